#pragma once

#include <atomic>
#include <cstdint>

#include "pencilmark/puzzle.hpp"

namespace pencilmark::boxes {

/// The pencil marks, from nine tasks, one for each box. Each adds one to `tasks_run`, if there is one.
Candidates pencil_marks(const Puzzle& puzzle, std::atomic<std::uint64_t>* tasks_run);

}  // namespace pencilmark::boxes
