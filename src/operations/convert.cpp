#include <algorithm>

#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

class ConvertJob final : public Job {
 public:
  ConvertJob(NoOptions /*request*/, const Settings& settings) : settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    const std::vector<Status> statuses = shown_statuses(batch, settings_);
    std::vector<Copy> copies(statuses.size());
    std::ranges::transform(statuses, copies.begin(), [](Status status) { return Copy{status}; });
    output.write(settings_.style, batch, copies);
    if (batch.has_origins() && !settings_.style.structured() && !settings_.style.links())
      note_losses(batch, statuses, output);
    return {};
  }

  bool succeeds(const Record& /*record*/, Status status) const override { return status != Status::invalid; }

 private:
  /// Text shows no status, but what is passed over is lost from the copy, which matters if it is not unique.
  void note_losses(const Batch& batch, std::span<const Status> statuses, Output& output) const {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch[i];
      if (statuses[i] == Status::invalid || note_of(record, Status::multiple).empty()) continue;
      if (record.classic()) {
        output.note_ignored(
            record, record.visit([&](const auto& grid) { return count(grid, 2, settings_.options); }).status);
      } else if (record.variant->ignored_drawings) {
        // A variant keeps its prose, and may take minutes to solve.
        output.note_ignored(record, Status::multiple);
      }
    }
  }

  const Settings& settings_;
};

}  // namespace

Operation convert_operation() {
  return {
      .name = "convert",
      .summary = "Write the puzzles in another format",
      .examples = {"pencilmark convert --format line p096_sudoku.txt",
                   "pencilmark convert --format pretty board.json",
                   "pencilmark convert --variant diagonal --format fpuzzles puzzles.txt"},
      .request = NoOptions(),
      .result = Writer<Copy>::fields(),
      .with_titles = true,
      .start = start<NoOptions, ConvertJob>,
  };
}

}  // namespace pencilmark::operations
