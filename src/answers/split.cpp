#include <algorithm>

#include "core/random.hpp"
#include "pencilmark/datasets.hpp"
#include "pencilmark/variants_batch.hpp"
#include "runtime/tasks.hpp"
#include "symmetry/classes.hpp"

namespace pencilmark {
namespace {

bool is_solution_of(const variants::Puzzle& puzzle, const variants::Grid& grid) {
  const Result<variants::Puzzle> filled = variants::Puzzle::make(puzzle.rules(), grid);
  const auto keeps = [](std::uint8_t given, std::uint8_t digit) {
    return digit != 0 && (given == 0 || given == digit);
  };
  return filled && std::ranges::equal(puzzle.givens(), grid, keeps) && check(*filled).empty();
}

/// For a puzzle without exactly one solution. Its smallest would depend on its disguise.
symmetry::ClassKey class_of_open(const Record& record) {
  const variants::Document document = variants::document_of(record);
  const variants::Puzzle& puzzle = document.puzzle;
  const bool has_own = record.origin != nullptr && !record.origin->solution.empty();
  const variants::Grid& stated = has_own ? record.origin->solution : document.stored_solution;
  return is_solution_of(puzzle, stated) ? symmetry::class_of_solution(puzzle.geometry(), stated)
                                        : symmetry::class_of(puzzle.rules(), puzzle.givens());
}

std::size_t part_of(symmetry::ClassKey key, std::span<const Part> parts, std::uint64_t seed) {
  constexpr int kSteps = 1 << 30;
  double total = 0;
  for (const Part& part : parts) total += part.share;
  double place = total * core::Random(seed, key[0]).below(kSteps) / kSteps;
  std::size_t index = 0;
  for (; index + 1 < parts.size() && place >= parts[index].share; ++index) place -= parts[index].share;
  return index;
}

}  // namespace

std::vector<Placed> split(const Batch& batch, std::span<const Part> parts, std::uint64_t seed,
                          const Options& options) {
  const auto solutions = solve(batch, options);
  std::vector<Placed> placed(batch.size());
  runtime::with_threads(options.threads, [&] {
    runtime::parallel_for(batch.size(), [&](std::size_t i) {
      const Record record = batch[i];
      Status status = solutions.status(i);
      // Solving refuses a link that may hide rules, but it has a class all the same.
      if (status == Status::invalid && !variants::is_invalid(record)) status = Status::multiple;
      placed[i].status = status;
      if (status == Status::invalid || status == Status::timeout) return;
      const auto of_solution = [&](const auto& solved) {
        return symmetry::class_of_solution(variants::rules_of(record).geometry(), solved.grid);
      };
      const std::size_t part = part_of(
          status == Status::unique ? solutions.visit(i, of_solution) : class_of_open(record), parts, seed);
      placed[i] = {status, part, parts[part].name};
    });
  });
  return placed;
}

}  // namespace pencilmark
