#include "operations/logic_job.hpp"

namespace pencilmark::operations {
namespace {

struct ExplainRequest {
  Ladder ladder = Ladder::player;
  bool states = false;
};

class ExplainJob final : public Job {
 public:
  ExplainJob(const ExplainRequest& request, const Settings& settings)
      : request_(request), settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch[i];
      if (const std::optional<Error> refusal = refusal_of(request_.ladder, variants::rules_of(record))) {
        output.fail<Explanation>(settings_.style, record, Status::invalid, *refusal);
      } else {
        output.write(settings_.style, record, explanation_of(record));
      }
    }
    return {};
  }

  bool succeeds(const Record& record, Status status) const override {
    return status == Status::unique && !variants::missing_rules(record, status) &&
           !refusal_of(request_.ladder, variants::rules_of(record));
  }

 private:
  Explanation explanation_of(const Record& record) const {
    Explanation explanation = variants::explain(record, request_.ladder, settings_.options);
    if (request_.states) variants::add_states(record, explanation);
    for (Step& step : explanation.steps) {
      if (!request_.states && settings_.style.structured()) step.marks.clear();
    }
    return explanation;
  }

  const ExplainRequest request_;
  const Settings& settings_;
};

Started start_explaining(const std::any& request, const Settings& settings) {
  const auto& asked = std::any_cast<const ExplainRequest&>(request);
  if (asked.states && settings.style.format != Format::json) {
    const Spelling as = settings.style.spelling;
    return Error::of(Code::usage, spell(as, "states") + " needs " + spell(as, "format", "json") + "; " +
                                      spell(as, "format", "pretty") + " draws the marks of each step");
  }
  return start<ExplainRequest, ExplainJob>(request, settings);
}

}  // namespace

Operation explain_operation() {
  return {
      .name = "explain",
      .summary = "Write every step to the solution, as a person would find them",
      .examples = {"pencilmark explain puzzle.txt",
                   "pencilmark explain --ladder se --format pretty puzzle.txt",
                   "pencilmark explain --states --format json puzzles.txt"},
      .request = ExplainRequest(),
      .fields = {{.name = "ladder",
                  .store = into<&ExplainRequest::ladder>,
                  .kind = Field::Kind::choice,
                  .value = "L",
                  .help = "Named patterns first (player, the default), or Sudoku Explainer's techniques (se)",
                  .choices = names_up_to(Ladder::player, to_string)},
                 {.name = "states",
                  .store = into<&ExplainRequest::states>,
                  .help = "In JSON, give each step the marks that stand before it"}},
      .result = Writer<Explanation>::fields(),
      .batches = kSlowBatches,
      .slow = true,
      .start = start_explaining,
  };
}

}  // namespace pencilmark::operations
