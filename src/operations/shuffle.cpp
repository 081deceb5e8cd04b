#include "operations/operation.hpp"
#include "operations/seed.hpp"
#include "pencilmark/datasets.hpp"

namespace pencilmark::operations {
namespace {

struct ShuffleRequest {
  std::optional<std::uint64_t> seed;
  std::uint64_t count = 1;
};

/// A variant has one, and so has a classic puzzle that came with a title or drawings.
bool has_document(const Record& record) {
  return record.origin != nullptr && record.origin->document && !variants::givens_of(record).empty();
}

bool has_documents(const Batch& batch) {
  for (std::size_t i = 0; batch.has_origins() && i < batch.size(); ++i) {
    if (has_document(batch[i])) return true;
  }
  return false;
}

class ShuffleJob final : public Job {
 public:
  ShuffleJob(const ShuffleRequest& request, const Settings& settings)
      : seed_(seed_or_random(request.seed)), copies_(request.count), settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    // Plain text shows no status, and shuffling itself finds repeated givens.
    std::vector<Status> statuses = settings_.style.structured() ? shown_statuses(batch, settings_)
                                                                : std::vector(batch.size(), Status::unique);
    if (copies_ == 1 && !has_documents(batch)) return write_one_each(batch, statuses, output), nullptr;
    // More copies than this are made as they are written, so that memory stays flat.
    constexpr std::uint64_t kMostHeld = 8;
    if (copies_ <= kMostHeld) return write(batch, statuses, output, nullptr), nullptr;
    return [this, &batch, all = std::move(statuses)](Output& in_order, const Pause& pause) {
      write(batch, all, in_order, pause);
    };
  }

  bool succeeds(const Record& record, Status status) const override {
    return !variants::givens_of(record).empty() && status != Status::invalid &&
           !variants::missing_rules(record, status);
  }
  std::string stats() const override { return "seed: " + std::to_string(seed_) + '\n'; }

 private:
  Shuffled shuffled(const Record& record, Status status, std::uint64_t copy) const {
    static constexpr std::optional<Puzzle> kNoSolution;
    if (record.puzzle == nullptr) return {Status::invalid};
    if (record.origin == nullptr || record.origin->solution.size() != kCellCount)
      return shuffled(*record.puzzle, kNoSolution, status, copy);
    return shuffled(*record.puzzle, variants::to_classic(record.origin->solution), status, copy);
  }

  Shuffled shuffled(const Puzzle& puzzle, const std::optional<Puzzle>& solution, Status status,
                    std::uint64_t copy) const {
    Shuffled result = shuffle_puzzle(puzzle, seed_, copy, solution, settings_.options.kernel);
    if (result.status != Status::invalid) result.status = status;
    return result;
  }

  /// Returns false for a failure.
  bool write_copy(const Record& record, Status status, std::uint64_t copy, Output& output) const {
    const auto write = [&](const auto& result) {
      output.write(settings_.style, record, result);
      return result.status != Status::invalid && result.status != Status::timeout;
    };
    if (!has_document(record)) return write(shuffled(record, status, copy));
    variants::Shuffled result =
        variants::shuffle(*record.origin->document, seed_, copy, record.origin->solution);
    if (result.status != Status::invalid) result.status = status;
    return write(result) && !variants::missing_rules(record, status);
  }

  void write_one_each(const Batch& batch, std::span<const Status> statuses, Output& output) const {
    std::vector<Shuffled> results;
    results.reserve(batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) results.push_back(shuffled(batch[i], statuses[i], 0));
    output.write(settings_.style, batch, results);
  }

  /// A failure is written once.
  void write(const Batch& batch, std::span<const Status> statuses, Output& output, const Pause& pause) const {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch[i];
      // Only its solutions show whether a link has rules that a shuffle would break.
      const bool needs_count = has_document(record) && record.origin->document->may_hide_rules();
      const Status status =
          needs_count ? count(record.origin->document->puzzle, 2, settings_.options).status : statuses[i];
      for (std::uint64_t copy = 0; copy < copies_ && write_copy(record, status, copy, output); ++copy) {
        if (pause && output.text.size() >= kPauseAfter && !pause()) return;
      }
    }
  }

  const std::uint64_t seed_;
  const std::uint64_t copies_;
  const Settings& settings_;
};

}  // namespace

Operation shuffle_operation() {
  return {
      .name = "shuffle",
      .summary = "Write random equivalents of each puzzle: the same puzzle in disguise",
      .examples = {"pencilmark shuffle --seed 1 -n 8 train.txt",
                   "pencilmark shuffle --seed 1 --keep -f csv train.csv"},
      .request = ShuffleRequest(),
      .fields = {{"seed", into<&ShuffleRequest::seed>, 0, Field::Kind::seed, "S",
                  "The same seed gives the same disguises (default: a random one)"},
                 {.name = "count",
                  .store = into<&ShuffleRequest::count>,
                  .letter = 'n',
                  .kind = Field::Kind::integer,
                  .value = "K",
                  .help = "Write K of each puzzle (default 1)",
                  .least = 1,
                  .reach = Field::Reach::many_records}},
      .result = Writer<Shuffled>::fields(),
      .batches = {kKernelBatches.least, 2048},
      .with_solution = true,
      .with_titles = true,
      .start = start<ShuffleRequest, ShuffleJob>,
  };
}

}  // namespace pencilmark::operations
