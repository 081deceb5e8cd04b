// Checks that the library's answers are the referee's.
#pragma once

#include "pencilmark/variants_answers.hpp"
#include "support/catch.hpp"
#include "variants/planter.hpp"
#include "variants/referee.hpp"

namespace pencilmark::variants {

inline constexpr Options kOneThread{.threads = 1};

/// One line that the program reads, for a failure's message.
std::string text_of(const Puzzle& puzzle);
Puzzle empty_grid(int size, std::vector<Rule> rules = {});
std::vector<Grid> first_solutions(const Puzzle& puzzle, std::size_t most,
                                  const Options& options = kOneThread);

/// Its solutions, their number, its breaches, and its candidates with their counts.
void check_answers(const planter::Case& planted);
/// The cells that are ambiguous, and the clues that are to blame.
Check check_diagnosis(const planter::Case& planted);
/// The clues that could go, which it gives.
Clues check_redundant(const Puzzle& puzzle, const std::vector<Grid>& solutions);

}  // namespace pencilmark::variants
