// A deduction in the engine's own terms, and the finders of those that are patterns.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <span>

#include "logic/catalog.hpp"
#include "logic/position.hpp"

namespace pencilmark::logic {

class Clue;
class Exclusions;
template <typename G>
struct FigureOn;
struct Proof;

template <typename G>
class CandidateSetOn;

/// A set of candidates, as the cells of each digit.
template <>
class CandidateSetOn<Classic> {
 public:
  void add(CellSet cells, DigitId digit) { cells_[digit] |= cells; }
  void add(const CandidateSetOn& other) {
    for (DigitId digit{}; digit < 9; ++digit) cells_[digit] |= other.cells_[digit];
  }
  /// Those of `digits` that are still candidates in `cells`.
  void add_present(const Position& position, CellSet cells, Mask digits) {
    for (const DigitId digit : Digits(digits & kAllNine)) add(cells & position.cells_with(digit), digit);
  }
  bool empty() const {
    return std::all_of(cells_.begin(), cells_.end(), [](CellSet cells) { return cells.empty(); });
  }
  CellSet cells_with(DigitId digit) const { return cells_[digit]; }
  Mask digits() const {
    Mask all = 0;
    for (DigitId digit{}; digit < 9; ++digit) all |= cells_[digit].empty() ? 0 : bit(digit);
    return all;
  }
  int size() const {
    int total = 0;
    for (const CellSet cells : cells_) total += cells.size();
    return total;
  }
  bool meets(const CandidateSetOn& other) const {
    CellSet shared;
    for (DigitId digit{}; digit < 9; ++digit) shared |= cells_[digit] & other.cells_[digit];
    return !shared.empty();
  }
  bool includes(const CandidateSetOn& other) const {
    CellSet missing;
    for (DigitId digit{}; digit < 9; ++digit) missing |= other.cells_[digit] - cells_[digit];
    return missing.empty();
  }
  template <typename Visit>
  void for_each(Visit visit) const {
    for (DigitId digit{}; digit < 9; ++digit) {
      for (const CellId cell : cells_[digit]) visit(candidate_at(cell, digit));
    }
  }

 private:
  std::array<CellSet, 9> cells_{};
};

template <typename G>
struct MoveOn {
  Technique technique = Technique::last_cell;
  Tenths rating = 0;
  /// A move places one candidate or removes some, never both.
  int placed = kNone;
  CandidateSetOn<G> removed{};

  /// The pattern, the units that confine it, and the units that it acts on.
  CellSetOn<G> cells{};
  Mask digits = 0;
  UnitSetOn<G> units{};
  UnitSetOn<G> cover{};
  /// The cells and digits that stand apart: a wing's pivot, a loop's or grave's extras, an exclusion's peers,
  /// a fish's fins.
  CellSetOn<G> key_cells{};
  Mask key_digits = 0;
  /// For a loop or grave: its type, and the subset of type 3 or the locked digit of type 4.
  int type = 0;
  CellSetOn<G> subset_cells{};
  Mask subset_digits = 0;
  bool hidden_subset = false;

  /// For one of Sudoku Explainer's chains.
  std::shared_ptr<const Proof> proof{};
  /// For a pattern that is made of links or sets.
  std::shared_ptr<const FigureOn<G>> figure{};
  [[no_unique_address]] typename G::Grounds grounds{};
};

/// What a finder looks at, and whom it tells.
template <typename G>
struct SearchOn {
  const PositionOn<G>& position;
  /// Returns true to stop.
  const std::function<bool(const MoveOn<G>&)>& visit;
  /// Whether to pass over a subset or fish whose smaller complement makes the same eliminations.
  bool skip_complements = true;
  /// Whether a chain finder goes on past the shortest chains that it finds.
  bool every_length = false;
  /// The cells that the puzzle as it was set leaves wholly open, if it is known to have one solution. A digit
  /// that is gone from such a cell went by deduction, so a uniqueness argument may still count on it.
  CellSetOn<G> open_cells{};
  /// The weak links that rules give, for the chains that may use them.
  const Exclusions* exclusions = nullptr;
  /// The clues, for a finder that sets one against another.
  std::span<const Clue* const> clues{};

  /// Reports a move that removes something.
  bool offer(const MoveOn<G>& move) const { return !move.removed.empty() && visit(move); }
};

/// Reports every instance of a technique, and returns true if it was told to stop.
template <typename G>
using FinderOn = bool (*)(const SearchOn<G>& search);

using CandidateSet = CandidateSetOn<Classic>;
using Move = MoveOn<Classic>;
using Search = SearchOn<Classic>;
using Finder = FinderOn<Classic>;

// A finder that is no template is for classic puzzles alone. Its technique is either one that only Sudoku
// Explainer's ratings need, or a uniqueness argument, or a case of a more general one.

template <typename G = Classic>
bool find_last_cells(const SearchOn<G>& search);
template <typename G = Classic>
bool find_hidden_singles(const SearchOn<G>& search);
template <typename G = Classic>
bool find_naked_singles(const SearchOn<G>& search);

bool find_direct_locks(const Search& search);
template <typename G = Classic>
bool find_locks(const SearchOn<G>& search);

template <int kSize>
bool find_direct_hidden_subsets(const Search& search);
template <int kSize, typename G = Classic>
bool find_hidden_subsets(const SearchOn<G>& search);
template <int kSize, typename G = Classic>
bool find_naked_subsets(const SearchOn<G>& search);
template <int kSize, typename G = Classic>
bool find_fish(const SearchOn<G>& search);

template <typename G = Classic>
bool find_xy_wings(const SearchOn<G>& search);
template <typename G = Classic>
bool find_xyz_wings(const SearchOn<G>& search);

/// These two hold only in a puzzle with one solution. Loops come in no order of rating.
bool find_unique_loops(const Search& search);
bool find_graves(const Search& search);

bool find_aligned_pairs(const Search& search);
bool find_aligned_triplets(const Search& search);

// The rest are on the player's ladder alone.

template <typename G = Classic>
bool find_skyscrapers(const SearchOn<G>& search);
template <typename G = Classic>
bool find_kites(const SearchOn<G>& search);
template <typename G = Classic>
bool find_turbot_fish(const SearchOn<G>& search);
template <typename G = Classic>
bool find_empty_rectangles(const SearchOn<G>& search);
template <typename G = Classic>
bool find_simple_colorings(const SearchOn<G>& search);
template <typename G = Classic>
bool find_multi_colorings(const SearchOn<G>& search);

template <int kSize, bool kIsSashimi, typename G = Classic>
bool find_finned_fish(const SearchOn<G>& search);

template <typename G = Classic>
bool find_w_wings(const SearchOn<G>& search);
template <typename G = Classic>
bool find_remote_pairs(const SearchOn<G>& search);

/// These three hold only in a puzzle with one solution.
bool find_unique_rectangles(const Search& search);
bool find_hidden_rectangles(const Search& search);
bool find_avoidable_rectangles(const Search& search);

bool find_sue_de_coqs(const Search& search);
template <typename G = Classic>
bool find_wxyz_wings(const SearchOn<G>& search);
template <typename G = Classic>
bool find_als_xzs(const SearchOn<G>& search);
template <typename G = Classic>
bool find_als_xy_wings(const SearchOn<G>& search);
template <typename G = Classic>
bool find_death_blossoms(const SearchOn<G>& search);

template <typename G = Classic>
bool find_x_cycles(const SearchOn<G>& search);
template <typename G = Classic>
bool find_y_cycles(const SearchOn<G>& search);
template <typename G = Classic>
bool find_x_chains(const SearchOn<G>& search);
template <typename G = Classic>
bool find_xy_chains(const SearchOn<G>& search);
template <typename G = Classic>
bool find_als_chains(const SearchOn<G>& search);
template <typename G = Classic>
bool find_aics(const SearchOn<G>& search);
template <typename G = Classic>
bool find_aics_with_groups(const SearchOn<G>& search);
template <typename G = Classic>
bool find_aics_with_sets(const SearchOn<G>& search);

/// A move at its technique's lowest rating.
template <typename G = Classic>
MoveOn<G> move_of(Technique technique) {
  return {.technique = technique, .rating = info(technique).ratings.lowest};
}

/// A single: in the unit, or with kNoUnit in its cell.
template <typename G>
MoveOn<G> placing(Technique technique, int candidate, UnitId unit) {
  MoveOn<G> move = move_of<G>(technique);
  move.placed = candidate;
  move.cells.add(G::cell_of(candidate));
  move.digits = bit(G::digit_of(candidate));
  if (unit != kNoUnit) move.units = G::only(unit);
  return move;
}

}  // namespace pencilmark::logic
