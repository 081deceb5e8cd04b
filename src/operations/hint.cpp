#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

struct HintRequest {
  std::optional<variants::Document> givens;
  Detail detail = Detail::all;
  std::optional<Ladder> ladder;
  bool all = false;
  std::optional<Technique> technique;

  std::optional<std::string> fault(Spelling as) const {
    if (givens && !givens->puzzle.rules().classic()) return "only classic 9x9 is supported as the givens";
    if (technique && !all)
      return spell(as, "technique") + " chooses among all the steps on offer, so it needs " +
             spell(as, "all");
    const Result<Ladder> chosen = ladder_for(ladder, technique);
    return chosen ? std::nullopt : std::optional(chosen.error().message);
  }
};

class HintJob final : public Job {
 public:
  HintJob(const HintRequest& request, const Settings& settings)
      : givens_(request.givens ? std::optional(variants::to_classic(request.givens->puzzle.givens()))
                               : std::nullopt),
        ladder_(*ladder_for(request.ladder, request.technique)),
        all_(request.all),
        technique_(request.technique),
        style_(settings.style),
        options_(settings.options) {
    style_.detail = request.detail;
    style_.givens = givens_.value_or(Puzzle());
  }

  InOrder answer(const Batch& batch, Output& output) override {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch[i];
      if (!record.classic()) {
        output.write(style_, record, Hint{Status::invalid, {}, {}});
      } else if (all_) {
        const auto ask = [&](const auto& grid) {
          return all_steps(ladder_, grid, technique_, givens_, options_);
        };
        write(record, record.visit(ask), output);
      } else {
        write(record, next_steps(record), output);
      }
    }
    return {};
  }

  bool succeeds(const Record& record, Status status) const override {
    return record.classic() && status <= Status::multiple && !variants::missing_rules(record, status);
  }

 private:
  Hint next_steps(const Record& record) const {
    Hint found = record.visit([&](const auto& grid) { return hint_with(ladder_, grid, givens_, options_); });
    // A player who asks only where to look is told where to start.
    if (ladder_ == Ladder::player && style_.detail == Detail::where && found.steps.size() > 1)
      found.steps.resize(1);
    return found;
  }

  template <typename Found>
  void write(const Record& record, const Found& found, Output& output) const {
    const bool refused = variants::missing_rules(record, found.status).has_value();
    if (found.status == Status::unsolvable && !refused)
      return output.fail<Found>(style_, record, found.status, Error::of(Code::broken_rule, why_unsolvable()));
    output.write(style_, record, found);
    if (found.status == Status::multiple && !refused && !found.steps.empty() && !style_.structured()) {
      output.notify(Notice::Kind::several, record, "more than one solution; this hint holds in all of them");
    }
  }

  std::string why_unsolvable() const {
    if (!givens_)
      return "no solution from this position; the original givens (" + spell(style_.spelling, "givens") +
             ") would show the mistake";
    const bool givens_fail = count(*givens_, 1, options_).status == Status::unsolvable;
    return givens_fail ? "the givens have no solution" : "no solution has all of these entries together";
  }

  const std::optional<Puzzle> givens_;
  const Ladder ladder_;
  const bool all_;
  const std::optional<Technique> technique_;
  Style style_;
  const Options& options_;
};

}  // namespace

Operation hint_operation() {
  return {
      .name = "hint",
      .summary = "Give the easiest next step from a position",
      .examples = {"pencilmark hint position.txt",
                   "pencilmark hint --givens puzzle.txt --detail 1 position.txt",
                   "pencilmark hint --all position.txt"},
      .request = HintRequest(),
      .fields = {{.name = "givens",
                  .store = into<&HintRequest::givens>,
                  .kind = Field::Kind::puzzle,
                  .value = "FILE",
                  .help = "The puzzle as it was set, or its file, so that a wrong entry is pointed out first",
                  .in_order = true},
                 {.name = "detail",
                  .store = into<&HintRequest::detail>,
                  .kind = Field::Kind::integer,
                  .value = "N",
                  .help = "1 says where to look, 2 adds the technique, 3 (default) gives all of it",
                  .least = 1,
                  .most = 3},
                 {.name = "ladder",
                  .store = into<&HintRequest::ladder>,
                  .kind = Field::Kind::choice,
                  .value = "L",
                  .help = "Named patterns first (player, the default), or Sudoku Explainer's techniques (se)",
                  .choices = names_up_to(Ladder::player, to_string)},
                 {.name = "all",
                  .store = into<&HintRequest::all>,
                  .help = "List every step that applies to the position as it stands, easiest first"},
                 {.name = "technique",
                  .store = into<&HintRequest::technique>,
                  .kind = Field::Kind::choice,
                  .value = "T",
                  .help = "With all, list only the steps of this technique, such as w-wing",
                  .choices = names_up_to(all_techniques().back(), to_string)}},
      .result = Writer<Hint>::fields(),
      .batches = kSlowBatches,
      .slow = true,
      .start = start<HintRequest, HintJob>,
  };
}

}  // namespace pencilmark::operations
