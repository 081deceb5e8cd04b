#include <algorithm>

#include "operations/copier.hpp"
#include "operations/operation.hpp"
#include "pencilmark/level.hpp"
#include "pencilmark/variants_logic.hpp"

namespace pencilmark::operations {
namespace {

struct FilterRequest {
  std::vector<Status> statuses;
  std::vector<Level> levels;
  std::optional<Range> rating;
  std::optional<Range> clues;
  std::optional<Technique> technique;
  std::optional<Ladder> ladder;
  bool minimal = false;
  bool invert = false;
  bool keep = false;

  std::optional<std::string> fault(Spelling /*as*/) const {
    for (const std::optional<Range>& range : {rating, clues}) {
      if (range && range->lowest && range->highest && range->lowest > range->highest)
        return "a range runs backwards";
    }
    const Result<Ladder> chosen = ladder_for(ladder, technique);
    return chosen ? std::nullopt : std::optional(chosen.error().message);
  }
};

bool within(const std::optional<Range>& range, double value) {
  // Ratings are tenths, which no double holds exactly.
  constexpr double kSlack = 1e-6;
  return !range || (value >= range->lowest.value_or(value) - kSlack &&
                    value <= range->highest.value_or(value) + kSlack);
}

bool has_clues_within(const std::optional<Range>& range, variants::GridView givens) {
  return !givens.empty() &&
         within(range, static_cast<double>(std::ssize(givens) - std::ranges::count(givens, 0)));
}

variants::GridView givens_left(const Minimal& found) { return found.puzzle; }
variants::GridView givens_left(const variants::Minimal& found) { return found.givens; }

template <typename Item>
bool among(const std::vector<Item>& wanted, Item item) {
  return wanted.empty() || std::ranges::count(wanted, item) > 0;
}

/// A record that ran out of time is undecided, and is written neither way.
enum class Verdict : std::uint8_t { passes, fails, undecided };

class FilterJob final : public Job {
 public:
  FilterJob(FilterRequest request, const Settings& settings)
      : request_(std::move(request)), options_(settings.options), settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    const std::vector<Verdict> verdicts = judge(batch);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const bool unreadable = batch[i].error != nullptr && request_.statuses.empty();
      if (!unreadable && verdicts[i] != Verdict::undecided) continue;
      const Status status = unreadable ? Status::invalid : Status::timeout;
      output.notify_failure(batch[i], status,
                            to_string(variants::error_of(batch[i], status), settings_.style.spelling));
    }
    if (settings_.style.structured()) return write_rows(batch, verdicts, output), nullptr;
    return [this, &batch, verdicts](Output& in_order, const Pause& /*pause*/) {
      for (std::size_t i = 0; i < batch.size(); ++i) {
        if (is_wanted(verdicts[i])) copier_.copy(batch[i], in_order.text);
      }
    };
  }

 private:
  bool is_wanted(Verdict verdict) const {
    return verdict == (request_.invert ? Verdict::fails : Verdict::passes);
  }

  /// A JSON call has no other channel for a failure, so that has a row too.
  void write_rows(const Batch& batch, std::span<const Verdict> verdicts, Output& output) const {
    Batch shown;
    std::vector<bool> undecided;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const bool failed =
          verdicts[i] == Verdict::undecided || (batch[i].error != nullptr && request_.statuses.empty());
      if (!failed && !is_wanted(verdicts[i])) continue;
      shown.add(batch[i]);
      undecided.push_back(verdicts[i] == Verdict::undecided);
    }
    const std::vector<Status> statuses = shown_statuses(shown, settings_);
    for (std::size_t i = 0; i < shown.size(); ++i)
      output.write(settings_.style, shown[i], Copy{undecided[i] ? Status::timeout : statuses[i]});
  }

  /// The cheap tests come first, and each sees only the records that are left.
  std::vector<Verdict> judge(const Batch& batch) const {
    std::vector<Verdict> verdicts(batch.size(), Verdict::passes);
    const auto test = [&](auto find, auto passes) {
      Batch left;
      for (std::size_t i = 0; i < batch.size(); ++i) {
        if (verdicts[i] == Verdict::passes) left.add(batch[i]);
      }
      const auto results = find(left);
      for (std::size_t i = 0, next = 0; i < batch.size(); ++i) {
        if (verdicts[i] != Verdict::passes) continue;
        const auto verdict_of = [&](const auto& result) {
          if (passes(batch[i], result)) return Verdict::passes;
          return result.status == Status::timeout ? Verdict::undecided : Verdict::fails;
        };
        if constexpr (requires { results.of_variants; }) {
          verdicts[i] = results.visit(next++, verdict_of);
        } else {
          verdicts[i] = verdict_of(results[next++]);
        }
      }
    };
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch[i];
      const bool clues_fit = !request_.clues || has_clues_within(request_.clues, variants::givens_of(record));
      if (!clues_fit || (record.error != nullptr && request_.statuses.empty())) verdicts[i] = Verdict::fails;
      if (record.variant != nullptr && request_.rating) verdicts[i] = Verdict::fails;
    }
    if (!request_.statuses.empty()) {
      test([&](const Batch& left) { return count(left, 2, options_); },
           [&](const Record&, const Count& found) { return among(request_.statuses, found.status); });
    }
    if (request_.minimal) {
      test([&](const Batch& left) { return minimize(left, options_); },
           [](const Record& record, const auto& found) {
             return found.status == Status::unique &&
                    std::ranges::equal(givens_left(found), variants::givens_of(record));
           });
    }
    if (!request_.levels.empty()) {
      test([&](const Batch& left) { return rate_level(left, options_); },
           [&](const Record&, const LevelRating& found) {
             return found.status == Status::unique && among(request_.levels, found.level);
           });
    }
    if (request_.rating) {
      test([&](const Batch& left) { return rate(left, options_); },
           [&](const Record&, const Rating& found) {
             return found.status == Status::unique && within(request_.rating, found.er);
           });
    }
    if (request_.technique) {
      test([&](const Batch& left) { return explain_each(left); },
           [&](const Record&, const Explanation& found) {
             return std::ranges::count(found.steps, *request_.technique, &Step::technique) > 0;
           });
    }
    return verdicts;
  }

  std::vector<Explanation> explain_each(const Batch& batch) const {
    std::vector<Explanation> explanations(batch.size());
    const Ladder ladder = *ladder_for(request_.ladder, request_.technique);
    for (std::size_t i = 0; i < batch.size(); ++i)
      explanations[i] = variants::explain(batch[i], ladder, options_);
    return explanations;
  }

  const FilterRequest request_;
  const Options& options_;
  const Settings& settings_;
  Copier copier_;
};

}  // namespace

Operation filter_operation() {
  using enum Field::Kind;
  using Asked = FilterRequest;
  return {
      .name = "filter",
      .summary = "Write the records that pass every test, as they came",
      .examples = {"pencilmark filter --status unique --clues -24 puzzles.csv",
                   "pencilmark filter --rating 4.5- --invert puzzles.txt"},
      .request = Asked(),
      .fields = {{.name = "status",
                  .store = into<&Asked::statuses>,
                  .kind = choice,
                  .value = "S",
                  .help = "With this status; repeat it for more",
                  .choices = names_up_to(Status::timeout, to_string)},
                 {.name = "level",
                  .store = into<&Asked::levels>,
                  .kind = choice,
                  .value = "L",
                  .help = "Of this level; repeat it for more",
                  .choices = names_up_to(Level::extreme, to_string)},
                 {"rating", into<&Asked::rating>, 0, ratings, "MIN-MAX",
                  "With an ER such as 3.2, 4.5-7 or 8-, which only classic puzzles have"},
                 {"clues", into<&Asked::clues>, 0, counts, "MIN-MAX", "With givens such as 30, 24-28 or -22"},
                 {.name = "technique",
                  .store = into<&Asked::technique>,
                  .kind = choice,
                  .value = "T",
                  .help = "Whose explanation uses this technique",
                  .choices = names_up_to(all_techniques().back(), to_string)},
                 {.name = "ladder",
                  .store = into<&Asked::ladder>,
                  .kind = choice,
                  .value = "L",
                  .help =
                      "The ladder of that explanation (default: player, unless only se has the technique)",
                  .choices = names_up_to(Ladder::player, to_string)},
                 {"minimal", into<&Asked::minimal>, 0, flag, "", "With one solution and no given to spare"},
                 {"invert", into<&Asked::invert>, 0, flag, "", "Write the other records instead"},
                 {.name = "keep",
                  .store = into<&Asked::keep>,
                  .help = "Changes nothing, since records are always written whole",
                  .reach = Field::Reach::program}},
      .result = Writer<Copy>::fields(),
      .batches = {1, 2048},
      .with_text = true,
      .copies_records = true,
      .any_number_of_records = true,
      .slow = true,
      .start = start<Asked, FilterJob>,
  };
}

}  // namespace pencilmark::operations
