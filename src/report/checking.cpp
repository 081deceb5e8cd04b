// The results of count and check.

#include <charconv>

#include "report/clues.hpp"
#include "report/form.hpp"

namespace pencilmark {
namespace report {

using variants::BreachCheck;
using variants::ClueCheck;

template <>
struct Form<Count> : Plain<Count> {
  static constexpr std::array kColumns = {
      Column<Count>{
          {"count", Type::integer, "The solutions, up to the limit; after a timeout, those found in time"},
          [](Row& row, auto& of) { row.integer(of.result.solutions); },
          Survives::timeout},
      Column<Count>{
          {"complete", Type::boolean, "False when counting stopped at the limit or ran out of time"},
          [](Row& row, auto& of) { row.boolean(of.result.complete); },
          Survives::timeout},
  };

  static bool fails(const Count& result) {
    return result.status == Status::invalid || result.status == Status::timeout;
  }

  static std::optional<Error> failure(const Record& record, const Count& result) {
    std::optional<Error> error = failure_unless(!fails(result), record, result.status);
    if (error && result.status == Status::timeout)
      error->message +=
          " after " + std::to_string(result.solutions) + (result.solutions == 1 ? " solution" : " solutions");
    return error;
  }

  static void text(Page& page, const Record& record, const Count& result) {
    page.line(record, std::to_string(result.solutions) + (result.complete ? "" : "+"));
  }

  static bool at_once(const Page& page, const Batch& /*batch*/, std::span<const Count> results) {
    if (page.style.structured() || page.style.echo || std::ranges::any_of(results, fails)) return false;
    constexpr std::size_t kMostDigits = 20;
    const std::size_t before = page.text.size();
    page.text.resize(before + results.size() * (kMostDigits + 2));
    char* out = page.text.data() + before;
    for (const Count& each : results) {
      out = std::to_chars(out, out + kMostDigits, each.solutions).ptr;
      if (!each.complete) *out++ = '+';
      *out++ = '\n';
    }
    page.text.resize(static_cast<std::size_t>(out - page.text.data()));
    return true;
  }
};

static void put_repairs(Row& row, const Check& check) {
  Json& json = *row.json();
  json.array(check.repairs, [&](Repair repair) {
    json.StartObject();
    json.string("cell").string(row.name_of(repair.cell)).string("digit").Int(repair.digit);
    json.EndObject();
  });
}

static void put_breaches(Row& row, const Record& record, const Check& check) {
  Json& json = *row.json();
  const auto breaches = check.conflicts.empty() ? std::vector<variants::Breach>()
                                                : variants::check(variants::document_of(record).puzzle);
  json.array(breaches, [&](const variants::Breach& breach) {
    json.StartObject();
    json.string("rule").string(breach.subject);
    if (breach.rule) json.string("index").Uint64(*breach.rule);
    json.string("cells");
    row.cells(breach.cells);
    json.string("text").string(breach.message).EndObject();
  });
}

template <typename Outcome>
constexpr Column<Outcome> kConflicts{
    {"conflicts", Type::cells, "The cells that repeat a digit in a row, column or box, or break a rule"},
    [](Row& row, auto& of) { row.cells(of.result.conflicts); },
    Survives::all};
template <typename Outcome>
constexpr Column<Outcome> kVerdict{{"text", Type::text, "All of it in one line"},
                                   [](Row& row, auto& of) { row.text(of.result.text); },
                                   Survives::all};
template <typename Outcome>
constexpr Column<Outcome> kBreaches{
    {"breaches", Type::breaches, "Each rule that the givens break, with its cells", false},
    [](Row& row, auto& of) { put_breaches(row, of.record, of.result); },
    Survives::all};

template <typename Outcome>
struct Checked : Plain<Outcome> {
  static constexpr bool kTellsFailures = true;
  static constexpr std::array kColumns = {
      kConflicts<Outcome>,
      Column<Outcome>{{"suspects", Type::cells, "With no solution, each given whose removal restores one"},
                      [](Row& row, auto& of) { row.cells(of.result.suspects); },
                      Survives::all},
      Column<Outcome>{{"ambiguous", Type::cells, "With several solutions, the cells that differ among them"},
                      [](Row& row, auto& of) { row.cells(of.result.ambiguous); },
                      Survives::all},
      kVerdict<Outcome>,
      Column<Outcome>{{"repairs", Type::candidates,
                       "Every change of one given that makes the puzzle unique, likeliest first", false},
                      [](Row& row, auto& of) { put_repairs(row, of.result); },
                      Survives::all},
      kBreaches<Outcome>,
      Column<Outcome>{{"suspect_rules", Type::list,
                       "With no solution, each rule whose removal restores one, as an index into the "
                       "definition's rules",
                       false},
                      [](Row& row, auto& of) { put_indexes(*row.json(), of.result.suspect_rules); },
                      Survives::all},
  };

  static std::optional<Error> failure(const Record& record, const Check& result) {
    return failure_unless(result.status == Status::unique, record, result.status);
  }
  static void text(Page& page, const Record& record, const Check& result) { page.line(record, result.text); }
};

template <>
struct Form<Check> : Checked<Check> {};

template <>
struct Form<ClueCheck> : Checked<ClueCheck> {
  static constexpr auto kColumns = [] {
    std::array<Column<ClueCheck>, Checked::kColumns.size() + 1> columns{};
    std::ranges::copy(Checked::kColumns, columns.begin());
    columns.back() = {
        {"redundant", Type::object,
         "If asked for: the givens, as cells, and the rules, as indexes, each of which could go "
         "alone",
         false},
        [](Row& row, auto& of) { put_clues(row, of.result.redundant); },
        Survives::all,
        [](auto& of) { return of.result.status != Status::timeout; }};
    return columns;
  }();
};

template <>
struct Form<BreachCheck> : Checked<BreachCheck> {
  static constexpr std::array kColumns = {kConflicts<BreachCheck>, kVerdict<BreachCheck>,
                                          kBreaches<BreachCheck>};

  static std::optional<Error> failure(const Record& record, const Check& result) {
    return failure_unless(result.status != Status::invalid, record, result.status);
  }
};

}  // namespace report

template class Writer<Count>;
template class Writer<Check>;
template class Writer<variants::ClueCheck>;
template class Writer<variants::BreachCheck>;

}  // namespace pencilmark
