#include "operations/operation.hpp"
#include "pencilmark/collect.hpp"
#include "pencilmark/variants_batch.hpp"

namespace pencilmark::operations {
namespace {

/// Reads "-2+1" or "{-2+1}". Either half may be left out.
std::optional<Moves> moves_in(std::string_view text) {
  if (text.starts_with('{') && text.ends_with('}')) text = text.substr(1, text.size() - 2);
  const auto half = [](std::string_view part, char sign) -> std::optional<std::uint8_t> {
    if (part.empty()) return 0;
    return part[0] == sign ? number_in<std::uint8_t>(part.substr(1)) : std::nullopt;
  };
  const std::size_t plus = std::min(text.find('+'), text.size());
  const auto removed = half(text.substr(0, plus), '-'), added = half(text.substr(plus), '+');
  if (text.empty() || !removed || !added) return std::nullopt;
  return Moves{*removed, *added};
}

struct NeighboursRequest {
  std::string moves = "-1+1";

  std::optional<std::string> fault(Spelling as) const {
    if (moves_in(moves)) return std::nullopt;
    return spell(as, "moves") + " takes the givens to take out and to add, such as -2+1, not '" +
           printable(moves) + "'";
  }
};

class NeighboursJob final : public Job {
 public:
  NeighboursJob(const NeighboursRequest& request, const Settings& settings)
      : moves_(*moves_in(request.moves)), settings_(settings) {}

  /// Small moves take a few milliseconds, so the threads take a puzzle each. For larger ones they share one
  /// puzzle, whose neighbours are written as they are found.
  InOrder answer(const Batch& batch, Output& output) override {
    if (moves_.added <= 1 && moves_.removed <= 2) return write(batch, output, [] { return true; }), nullptr;
    return [this, &batch](Output& in_order, const Pause& pause) { write(batch, in_order, pause); };
  }

  bool succeeds(const Record& record, Status /*status*/) const override {
    const Result<Puzzle> givens = variants::classic_givens(record);
    bool any = false;
    const auto note = [&](std::span<const Neighbour> /*found*/) { return any = true, false; };
    if (givens) static_cast<void>(neighbours(*givens, moves_, note, settings_.options));
    return any;
  }

 private:
  void write(const Batch& batch, Output& output, const Pause& pause) const {
    Writer<Neighbour> writer(output.text, settings_.style);
    bool wanted = true;
    for (std::size_t i = 0; i < batch.size() && wanted; ++i) {
      const Record record = batch[i];
      const auto write_each = [&](std::span<const Neighbour> found) {
        for (const Neighbour& neighbour : found) writer.write(record, neighbour);
        return wanted = pause();
      };
      const Result<Puzzle> givens = givens_of(record);
      const Result<std::uint64_t> run =
          givens ? neighbours(*givens, moves_, write_each, settings_.options) : givens.error();
      if (run) continue;
      const Status status = givens ? Status::timeout : Status::invalid;
      // Text output stays a list of puzzles, fit for the next command.
      if (settings_.style.structured()) writer.fail(record, status, run.error());
      output.notify_failure(record, status, to_string(run.error(), settings_.style.spelling));
    }
  }

  static Result<Puzzle> givens_of(const Record& record) {
    if (variants::is_invalid(record)) return variants::error_of(record, Status::invalid);
    return variants::classic_givens(record);
  }

  const Moves moves_;
  const Settings& settings_;
};

}  // namespace

Operation neighbours_operation() {
  return {
      .name = "neighbours",
      .summary = "List the minimal puzzles that come of taking out a few givens and adding others",
      .examples = {"pencilmark neighbours puzzle.txt",
                   "pencilmark neighbours --moves=-2+1 -o smaller.txt puzzles.txt"},
      .request = NeighboursRequest(),
      .fields = {{"moves", into<&NeighboursRequest::moves>, 0, Field::Kind::text, "-N+M",
                  "Take out N givens and add M (default -1+1)"}},
      .result = Writer<Neighbour>::fields(),
      .batches = kSlowBatches,
      .any_number_of_records = true,
      .slow = true,
      .start = start<NeighboursRequest, NeighboursJob>,
  };
}

}  // namespace pencilmark::operations
