#include "operations/operation.hpp"
#include "pencilmark/collect.hpp"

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

/// An Outcome is Measured or RatedMeasured.
template <typename Outcome>
class MeasureJob final : public Job {
 public:
  MeasureJob(Measures measures, const Settings& settings) : measures_(measures), settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    std::vector<Outcome> results(batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) {
      results[i].status = Status::invalid;
      if (batch[i].classic()) batch[i].visit([&](const auto& start) { work_out(start, results[i]); });
    }
    output.write(settings_.style, batch, results);
    return {};
  }

  std::optional<std::span<const ResultField>> fields() const override { return Writer<Outcome>::fields(); }

 private:
  template <typename Start>
  void work_out(const Start& start, Outcome& result) const {
    static_cast<Measured&>(result) = measure(start, measures_, settings_.options);
    if constexpr (std::is_same_v<Outcome, RatedMeasured>) {
      if (result.status == Status::unique)
        result.status = (result.rating = rate(start, settings_.options)).status;
    }
  }

  const Measures measures_;
  const Settings& settings_;
};

struct RateRequest {
  bool depth = false;
  bool backdoor = false;
  bool with_rating = false;
};

/// On the puzzles that the measures are for, a rating takes hundreds of times as long as they do.
Started start_rating(const std::any& request, const Settings& settings) {
  const auto [depth, backdoor, with_rating] = std::any_cast<RateRequest>(request);
  const Measures measures = {depth, backdoor};
  if (!depth && !backdoor) return std::unique_ptr<Job>(std::make_unique<RateJob>(settings));
  if (with_rating)
    return std::unique_ptr<Job>(std::make_unique<MeasureJob<RatedMeasured>>(measures, settings));
  return std::unique_ptr<Job>(std::make_unique<MeasureJob<Measured>>(measures, settings));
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
                  .help = "In place of the rating, give the fewest placements after which singles solve it"},
                 {.name = "with-rating",
                  .store = into<&RateRequest::with_rating>,
                  .help = "With depth or backdoor, give the rating too, which is far slower to find"}},
      .result = Writer<RatedMeasured>::fields(),
      .batches = kSlowBatches,
      .slow = true,
      .start = start_rating,
  };
}

}  // namespace pencilmark::operations
