// What `rate` does when it is asked for a depth or a backdoor. It then leaves out the rating, which would
// take hundreds of times as long on the puzzles that such measures are for.
#pragma once

#include "operations/operation.hpp"
#include "pencilmark/collect.hpp"

namespace pencilmark::operations {

class MeasureJob final : public Job {
 public:
  MeasureJob(Measures measures, const Settings& settings) : measures_(measures), settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    const auto measured = [&](const auto& start) { return measure(start, measures_, settings_.options); };
    std::vector<Measured> results(batch.size(), {Status::invalid});
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (batch[i].classic()) results[i] = batch[i].visit(measured);
    }
    output.write(settings_.style, batch, results);
    return {};
  }

  std::optional<std::span<const ResultField>> fields() const override { return Writer<Measured>::fields(); }

 private:
  const Measures measures_;
  const Settings& settings_;
};

}  // namespace pencilmark::operations
