#include "pencilmark/canon.hpp"
#include "pencilmark/datasets.hpp"
#include "runtime/tasks.hpp"

namespace pencilmark {

std::vector<std::optional<Puzzle>> canonical_each(std::span<const Puzzle> puzzles, const Options& options) {
  std::vector<std::optional<Puzzle>> forms(puzzles.size());
  runtime::with_threads(options.threads, [&] {
    runtime::parallel_for(puzzles.size(), [&](std::size_t i) {
      if (options.control == nullptr || !options.control->stopped()) forms[i] = canonical(puzzles[i]);
    });
  });
  return forms;
}

}  // namespace pencilmark
