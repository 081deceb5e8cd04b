// Each engine's part in `check`: the status, and the searches that a diagnosis asks for.

#include "answers/check.hpp"

#include "answers/diagnosis.hpp"
#include "pencilmark/variants_answers.hpp"
#include "rules/board.hpp"
#include "search/decide.hpp"
#include "search/single.hpp"

namespace pencilmark {
namespace answers {
namespace {

template <typename Start>
Check check_classic(const Start& start, std::optional<Status> known, const Options& options) {
  const core::Deadline deadline = search::deadline_for(options);
  const auto [status, witness] =
      known && known != Status::multiple ? Solution{*known, {}} : search::solve_by(start, deadline, options);
  if (status == Status::unique) return unique_check();
  if (status == Status::timeout) return timed_out_check();
  const Candidates marks = search::candidates_of(start);
  const auto search_changed = [&](std::span<const Change> changes, std::uint64_t limit) {
    std::vector<Candidates> changed;
    for (const auto [cell, digits] : changes)
      changed.push_back(marks.with(cell, DigitSet::from_bits(digits)));
    std::vector<variants::Found> found;
    for (const auto& [count, timed_out, solution] : search::decide(changed, limit, deadline, options)) {
      found.push_back({count, {}, timed_out});
      if (count > 0) found.back().grids.push_back(variants::copy_of(solution));
    }
    return found;
  };
  return diagnose({*variants::Puzzle::make({}, variants::copy_of(core::singles_of(marks))),
                   variants::marks_of(marks), std::is_same_v<Start, Candidates>, status,
                   variants::copy_of(witness), deadline, search_changed, kCellCount});
}

Check check_general(const variants::Puzzle& puzzle, const Options& options) {
  using namespace variants;
  const core::Deadline deadline = search::deadline_for(options);
  const Model model(puzzle.rules(), Strength::full);
  const Marks start = model.start(puzzle.givens()), allowed = model.start(Grid(start.size()));
  const Found first = find(model, start, {2, 1, deadline, options.stats});
  if (first.cut_short) return timed_out_check();
  if (first.count == 1) return unique_check();
  // A solution that is far from the first shows many cells to be ambiguous.
  Marks others = first.count > 0 ? singles_of(first.grids[0]) : Marks(start.size());
  for (Mask& digits : others) digits = ~digits;
  const auto search_changed = [&](std::span<const Change> changes, std::uint64_t limit) {
    std::vector<Found> found(changes.size());
    runtime::parallel_for(changes.size(), [&](std::size_t i) {
      Marks changed = start;
      changed[changes[i].cell] = allowed[changes[i].cell] & changes[i].digits;
      found[i] = find(model, changed,
                      {.limit = limit, .deadline = deadline, .stats = options.stats, .wanted = &others});
    });
    return found;
  };
  Marks given;
  for (const int digit : puzzle.givens()) given.push_back(digit == 0 ? model.all : mask_of(digit));
  const Status status = first.count > 0         ? Status::multiple
                        : check(puzzle).empty() ? Status::unsolvable
                                                : Status::invalid;
  return diagnose({puzzle, given, false, status, first.count > 0 ? first.grids[0] : Grid(), deadline,
                   search_changed, static_cast<std::size_t>(runtime::concurrency())});
}

}  // namespace

template <typename Start>
std::vector<Check> check_each(std::span<const Start> starts, const Options& options, core::Meter& meter) {
  return search::after_triage(starts, options, meter, check_classic<Start>);
}

template std::vector<Check> check_each(std::span<const Puzzle>, const Options&, core::Meter&);
template std::vector<Check> check_each(std::span<const Candidates>, const Options&, core::Meter&);

}  // namespace answers

Check check(const Puzzle& puzzle, const Options& options) {
  return answers::check_classic(puzzle, {}, options);
}
Check check(const Candidates& candidates, const Options& options) {
  return answers::check_classic(candidates, {}, options);
}

Check variants::diagnose(const Puzzle& puzzle, const Options& options) {
  if (puzzle.rules().classic()) return pencilmark::check(to_classic(puzzle.givens()), options);
  Check found;
  runtime::with_threads(options.threads, [&] { found = answers::check_general(puzzle, options); });
  return found;
}

}  // namespace pencilmark
