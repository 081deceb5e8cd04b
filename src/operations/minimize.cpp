#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

struct MinimizeRequest {
  bool rules = false;
};

class MinimizeJob final : public Job {
 public:
  MinimizeJob(MinimizeRequest request, const Settings& settings) : request_(request), settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    if (request_.rules) {
      output.write(settings_.style, batch, variants::minimize_clues(batch, settings_.options));
    } else {
      output.write(settings_.style, batch, minimize(batch, settings_.options));
    }
    return {};
  }

  bool succeeds(const Record& record, Status status) const override {
    return (request_.rules || record.candidates == nullptr) && status == Status::unique &&
           !variants::missing_rules(record, status);
  }

  std::optional<std::span<const ResultField>> fields() const override {
    return request_.rules ? Writer<variants::MinimalClues>::fields() : Writer<Minimal>::fields();
  }

 private:
  const MinimizeRequest request_;
  const Settings& settings_;
};

}  // namespace

Operation minimize_operation() {
  return {
      .name = "minimize",
      .summary = "Take out givens until none can go without allowing another solution",
      .examples = {"pencilmark minimize puzzle.txt", "pencilmark minimize --rules draft.txt"},
      .request = MinimizeRequest(),
      .fields = {{.name = "rules",
                  .store = into<&MinimizeRequest::rules>,
                  .help = "Then take out cages, lines, dots and other rules too"}},
      .result = Writer<variants::MinimalClues>::fields(),
      .batches = {kKernelBatches.least, 4096},
      .with_titles = true,
      .start = start<MinimizeRequest, MinimizeJob>,
  };
}

}  // namespace pencilmark::operations
