// The general logic engine's answers, once a search has found how many solutions there are.
#pragma once

#include "pencilmark/variants_logic.hpp"

namespace pencilmark::answers {

/// A puzzle that is not classic, and a position that fits it.
struct Playing {
  const variants::Puzzle& puzzle;
  const variants::Position& position;
  variants::Alphabet alphabet;
};

Rating rate_general(const variants::Puzzle& puzzle, bool level_only, const Options& options);
Explanation explain_general(const variants::Puzzle& puzzle, variants::Alphabet alphabet,
                            const Options& options);
Hint hint_general(const Playing& playing, const Options& options);
StepList list_general(const Playing& playing, std::optional<Technique> technique, const Options& options);
variants::CombinationList combinations_general(const Playing& playing);

}  // namespace pencilmark::answers
