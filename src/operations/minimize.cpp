#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

class MinimizeJob final : public Job {
 public:
  MinimizeJob(NoOptions /*request*/, const Settings& settings) : settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    output.write(settings_.style, batch, minimize(batch, settings_.options));
    return {};
  }

  bool succeeds(const Record& record, Status status) const override {
    return record.candidates == nullptr && status == Status::unique &&
           !variants::missing_rules(record, status);
  }

 private:
  const Settings& settings_;
};

}  // namespace

Operation minimize_operation() {
  return {
      .name = "minimize",
      .summary = "Take out givens until none can go without allowing another solution",
      .examples = {"pencilmark minimize puzzle.txt"},
      .request = NoOptions(),
      .result = Writer<Minimal>::fields(),
      .batches = {kKernelBatches.least, 4096},
      .start = start<NoOptions, MinimizeJob>,
  };
}

}  // namespace pencilmark::operations
