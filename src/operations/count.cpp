#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

struct CountRequest {
  std::uint64_t limit = 1'000'000;
};

std::vector<Count> count_each(const CountRequest& request, const Batch& batch, const Options& options) {
  return count(batch, request.limit, options);
}

}  // namespace

Operation count_operation() {
  return {
      .name = "count",
      .summary = "Count each puzzle's solutions",
      .examples = {"pencilmark count puzzle.txt", "pencilmark count --limit 2 --echo puzzles.txt"},
      .request = CountRequest(),
      .fields = {{.name = "limit",
                  .store = into<&CountRequest::limit>,
                  .kind = Field::Kind::integer,
                  .value = "N",
                  .help = "Stop at N solutions and write N+ (default 1000000; 0 is no limit)"}},
      .result = Writer<Count>::fields(),
      .batches = {16, kKernelBatches.most},
      .slow = true,
      .start = start<CountRequest, OneCall<CountRequest, count_each>>,
  };
}

}  // namespace pencilmark::operations
