#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

struct ExplainRequest {
  Ladder ladder = Ladder::player;
};

std::vector<Explanation> explain_each(ExplainRequest request, const Batch& batch, const Options& options) {
  std::vector<Explanation> explanations(batch.size(), {Status::invalid, {}});
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (batch[i].classic())
      explanations[i] =
          batch[i].visit([&](const auto& grid) { return explain_with(request.ladder, grid, options); });
  }
  return explanations;
}

}  // namespace

Operation explain_operation() {
  return {
      .name = "explain",
      .summary = "Write every step to the solution, as a person would find them",
      .examples = {"pencilmark explain puzzle.txt",
                   "pencilmark explain --ladder se --format pretty puzzle.txt",
                   "pencilmark explain --format json puzzles.txt"},
      .request = ExplainRequest(),
      .fields = {{.name = "ladder",
                  .store = into<&ExplainRequest::ladder>,
                  .kind = Field::Kind::choice,
                  .value = "L",
                  .help = "Named patterns first (player, the default), or Sudoku Explainer's techniques (se)",
                  .choices = names_up_to(Ladder::player, to_string)}},
      .result = Writer<Explanation>::fields(),
      .batches = kSlowBatches,
      .slow = true,
      .start = start<ExplainRequest, OneCall<ExplainRequest, explain_each>>,
  };
}

}  // namespace pencilmark::operations
