// The results of neighbours, and of rate's --depth and --backdoor.

#include "pencilmark/collect.hpp"
#include "report/rating_columns.hpp"
#include "report/steps.hpp"

namespace pencilmark {
namespace report {
namespace {

/// "r1c2=5 r7c7=3".
std::string backdoor_text(const std::vector<Candidate>& placements) {
  std::string text;
  for (const auto [cell, digit] : placements)
    text.append(text.empty() ? "" : " ").append(cell_name(cell)).append("=").append(std::to_string(digit));
  return text;
}

template <typename Outcome>
void put_backdoor(Row& row, const Subject<Outcome>& of) {
  const std::vector<Candidate>& placements = *of.result.backdoor;
  Json* json = row.json();
  if (json == nullptr) return row.text(backdoor_text(placements));
  json->array(placements, [&](Candidate placement) { write_candidate(*json, placement); });
}

template <typename Outcome>
constexpr std::array kMeasureColumns = {
    Column<Outcome>{{"depth", Type::integer, "The depth of trial and error that it needs beside singles"},
                    [](Row& row, auto& of) { row.integer(*of.result.depth); },
                    Survives::none,
                    [](auto& of) { return of.result.depth.has_value(); }},
    Column<Outcome>{{"backdoor", Type::candidates, "The fewest placements after which singles solve it"},
                    put_backdoor<Outcome>,
                    Survives::none,
                    [](auto& of) { return of.result.backdoor.has_value(); }},
};

std::string measures_text(const Measured& result) {
  std::string line = result.depth ? std::to_string(*result.depth) : "";
  if (!result.backdoor) return line;
  return line.append(line.empty() ? "" : " ")
      .append(result.backdoor->empty() ? "none" : backdoor_text(*result.backdoor));
}

}  // namespace

/// Its record is the puzzle that was changed.
template <>
struct Form<Neighbour> : Plain<Neighbour> {
  static constexpr std::array kColumns = {
      Column<Neighbour>{{"solution", Type::grid, "The neighbour's only one"},
                        [](Row& row, auto& of) { row.grid(of.result.solution); }},
      Column<Neighbour>{{"source", Type::grid, "The puzzle whose neighbour it is"},
                        [](Row& row, auto& of) { row.grid(*of.record.puzzle); }},
  };

  static Status status(const Neighbour& /*result*/) { return Status::unique; }
  static std::optional<Error> failure(const Record& /*record*/, const Neighbour& /*result*/) { return {}; }

  static Record shown(Record record, const Neighbour& result, std::optional<Origin>& /*scratch*/) {
    record.puzzle = &result.puzzle;
    return record;
  }

  /// They are many, so they are lines however the puzzle came.
  static void text(Page& page, const Record& record, const Neighbour& result) {
    page.puzzle({.puzzle = record.puzzle}, result.puzzle);
  }
};

template <>
struct Form<Measured> : OfUnique<Measured> {
  static constexpr std::string_view kIfSeveral =
      ", so logic cannot finish it and it has no depth or backdoor";
  static constexpr auto kColumns = kMeasureColumns<Measured>;

  static void text(Page& page, const Record& record, const Measured& result) {
    page.line(record, measures_text(result));
  }
};

template <>
struct Form<RatedMeasured> : OfUnique<RatedMeasured> {
  static constexpr std::string_view kIfSeveral = Form<Measured>::kIfSeveral;
  static constexpr auto kColumns = [] {
    std::array<Column<RatedMeasured>,
               kRatingColumns<RatedMeasured>.size() + kMeasureColumns<RatedMeasured>.size()>
        columns{};
    std::ranges::copy(kMeasureColumns<RatedMeasured>,
                      std::ranges::copy(kRatingColumns<RatedMeasured>, columns.begin()).out);
    return columns;
  }();

  static void text(Page& page, const Record& record, const RatedMeasured& result) {
    page.line(record, rating_text(record, result.rating) + ' ' + measures_text(result));
  }
};

}  // namespace report

template class Writer<Neighbour>;
template class Writer<Measured>;
template class Writer<RatedMeasured>;

}  // namespace pencilmark
