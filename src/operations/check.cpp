#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

std::vector<Check> check_each(NoOptions /*request*/, const Batch& batch, const Options& options) {
  return check(batch, options);
}

}  // namespace

Operation check_operation() {
  return {
      .name = "check",
      .summary = "Say whether each puzzle has exactly one solution, and if not, what is wrong",
      .examples = {"pencilmark check copied.txt", "pencilmark check --format json puzzles.txt"},
      .request = NoOptions(),
      .result = Writer<Check>::fields(),
      .start = start<NoOptions, OneCall<NoOptions, check_each>>,
  };
}

}  // namespace pencilmark::operations
