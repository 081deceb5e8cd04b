#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

struct CheckRequest {
  bool redundant = false;
  bool breaches = false;

  std::optional<std::string> fault(Spelling as) const {
    if (!redundant || !breaches) return std::nullopt;
    return spell(as, "breaches") + " makes no search, so it does not go with " + spell(as, "redundant");
  }
};

class CheckJob final : public Job {
 public:
  CheckJob(CheckRequest request, const Settings& settings) : request_(request), settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    if (request_.breaches) {
      output.write(settings_.style, batch, variants::check_breaches(batch));
    } else if (request_.redundant) {
      output.write(settings_.style, batch, variants::check_clues(batch, settings_.options));
    } else {
      output.write(settings_.style, batch, check(batch, settings_.options));
    }
    return {};
  }

  std::optional<std::span<const ResultField>> fields() const override {
    return request_.breaches    ? Writer<variants::BreachCheck>::fields()
           : request_.redundant ? Writer<variants::ClueCheck>::fields()
                                : Writer<Check>::fields();
  }

 private:
  const CheckRequest request_;
  const Settings& settings_;
};

}  // namespace

Operation check_operation() {
  return {
      .name = "check",
      .summary = "Say whether each puzzle has exactly one solution, and if not, what is wrong",
      .examples = {"pencilmark check copied.txt", "pencilmark check --format json puzzles.txt",
                   "pencilmark check --redundant draft.txt"},
      .request = CheckRequest(),
      .fields = {{.name = "redundant",
                  .store = into<&CheckRequest::redundant>,
                  .help = "Also name each given and rule that could go alone"},
                 {.name = "breaches",
                  .store = into<&CheckRequest::breaches>,
                  .help = "Only name the rules that the digits break, with no search"}},
      .result = Writer<variants::ClueCheck>::fields(),
      .start = start<CheckRequest, CheckJob>,
  };
}

}  // namespace pencilmark::operations
