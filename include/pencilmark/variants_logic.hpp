// Hints, explanations and grades for every puzzle. A classic one gets the answers of logic.hpp. Every
// function may be called from any number of threads at once, and always gives the same answer.
#pragma once

#include <optional>
#include <vector>

#include "pencilmark/logic.hpp"
#include "pencilmark/variants_batch.hpp"

namespace pencilmark::variants {

/// A puzzle part-way through. Each member is empty, or has an item for each cell. The givens need not be
/// repeated.
struct Position {
  /// What has been entered, and 0 for a blank.
  Grid digits{};
  /// A cell with one mark counts as filled, unless a peer's marks still list that digit. A cell with every
  /// digit has not been marked.
  Marks marks{};
};

Rating rate(const Puzzle& puzzle, const Options& options = {});
/// Rating::level alone, which needs no step harder than `expert`. Nothing unless the puzzle is `unique`.
std::optional<Level> rate_level(const Puzzle& puzzle, const Options& options = {});

/// Each placement up to the solution, after the steps that it needs.
Explanation explain(const Puzzle& puzzle, const Options& options = {});

// For these, a position that does not fit the puzzle is `invalid`.

Hint hint(const Puzzle& puzzle, const Position& position = {}, const Options& options = {});
/// Trials, and the longest arguments about clues, are listed only when they are asked for by name or nothing
/// else applies.
StepList all_steps(const Puzzle& puzzle, const Position& position = {},
                   std::optional<Technique> technique = {}, const Options& options = {});

/// The sets of digits that each sum of cells which all differ, such as a cage, has left.
struct CombinationList {
  struct Item {
    /// An index into Rules::list().
    int rule = 0;
    std::vector<int> cells{};
    /// Each has a digit for every cell, filled or not.
    std::vector<WideDigitSet> sets{};
    /// False if there are too many to list, which takes a grid larger than 9x9. `sets` is then empty.
    bool complete = true;
  };

  /// `unchecked`, as there is no search: a mistake in the position is not given away.
  Status status = Status::unchecked;
  std::vector<Item> items{};
};

CombinationList combinations(const Puzzle& puzzle, const Position& position = {});

// The same for a record, whose steps name digits in its own symbols. One that could not be read is `invalid`,
// and so is a variant on Ladder::se.

Rating rate(const Record& record, const Options& options = {});
std::optional<Level> rate_level(const Record& record, const Options& options = {});
Explanation explain(const Record& record, Ladder ladder = Ladder::player, const Options& options = {});

/// What is asked of a record. It may gain members.
struct HintQuestion {
  /// The puzzle as it was set. The record is then just a position in it: cells, or pencil marks.
  const Document* givens = nullptr;
  Ladder ladder = Ladder::player;
};

Hint hint(const Record& record, const HintQuestion& question = {}, const Options& options = {});
StepList all_steps(const Record& record, const HintQuestion& question = {},
                   std::optional<Technique> technique = {}, const Options& options = {});
CombinationList combinations(const Record& record, const HintQuestion& question = {});

/// The record as one puzzle: the rules of the givens, with the record's digits, and its pencil marks as rules
/// of Kind::candidates. An Error if it does not fit them.
Result<Document> position_in(const Document& givens, const Record& record);

/// Gives each step of a classic record's explanation its `entries` and `marks`. Other puzzles' have them.
void add_states(const Record& record, Explanation& explanation);

}  // namespace pencilmark::variants
