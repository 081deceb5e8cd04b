#include "operations/measure_job.hpp"
#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

class RateJob final : public Job {
 public:
  explicit RateJob(const Settings& settings) : settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    output.write(settings_.style, batch, rate(batch, settings_.options));
    return {};
  }

  bool succeeds(const Record& record, Status status) const override {
    return status == Status::unique && !variants::missing_rules(record, status);
  }

  std::optional<std::span<const ResultField>> fields() const override { return Writer<Rating>::fields(); }

 private:
  const Settings& settings_;
};

struct RateRequest {
  bool depth = false;
  bool backdoor = false;
};

Started start_rating(const std::any& request, const Settings& settings) {
  const auto [depth, backdoor] = std::any_cast<RateRequest>(request);
  if (!depth && !backdoor) return std::unique_ptr<Job>(std::make_unique<RateJob>(settings));
  return std::unique_ptr<Job>(std::make_unique<MeasureJob>(Measures{depth, backdoor}, settings));
}

/// Those of a rating, and of the measures that may take its place.
std::span<const ResultField> rate_fields() {
  static const std::vector<ResultField> fields = [] {
    std::vector<ResultField> all;
    for (const auto some : {Writer<Rating>::fields(), Writer<Measured>::fields()})
      all.insert(all.end(), some.begin(), some.end());
    return all;
  }();
  return fields;
}

}  // namespace

Operation rate_operation() {
  return {
      .name = "rate",
      .summary = "Rate each puzzle from easy to extreme; a classic one also with Sudoku Explainer's ER/EP/ED",
      .examples = {"pencilmark rate puzzle.txt", "pencilmark rate --format csv --time-limit 10 puzzles.txt"},
      .request = RateRequest(),
      .fields = {{.name = "depth",
                  .store = into<&RateRequest::depth>,
                  .help = "In place of the rating, give the depth of trial and error that it needs"},
                 {.name = "backdoor",
                  .store = into<&RateRequest::backdoor>,
                  .help = "In place of the rating, give the fewest placements after which singles solve it"}},
      .result = rate_fields(),
      .batches = kSlowBatches,
      .slow = true,
      .start = start_rating,
  };
}

}  // namespace pencilmark::operations
