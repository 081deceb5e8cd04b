// Rules compiled for a search: which cells differ, and propagators for everything else.
#pragma once

#include <bitset>
#include <memory>
#include <vector>

#include "pencilmark/variants.hpp"
#include "rules/cells.hpp"
#include "rules/kinds.hpp"
#include "rules/mask.hpp"

namespace pencilmark::variants {

class Board;

/// Takes away candidates that no solution has. It need not find them all, but once its cells are all fixed
/// it must fail if they break its rule. It runs again whenever one of its cells changes.
class Propagator {
 public:
  explicit Propagator(Cells watched) : cells(std::move(watched)) {}
  virtual ~Propagator() = default;
  /// False on a contradiction.
  virtual bool narrow(Board& board) const = 0;

  const Cells cells;
  /// The index of the rule that it comes from, or -1.
  int rule = -1;
  /// Whether it runs after the others, because it seldom has anything to say.
  bool last = false;
};

enum class Strength : std::uint8_t {
  /// Each rule alone, as a beginner applies it.
  plain,
  /// With all that can be derived from several rules.
  full,
};

using CellSet = std::bitset<kMostCells>;

/// It does not change once made, so threads share it. The Rules must outlive it.
class Model {
 public:
  /// Cells that all differ.
  struct Group {
    Cells cells;
    int rule;
  };

  /// `further` is a demand beyond the rules. It counts as the rule after the last.
  Model(const Rules& source, Strength chosen, std::unique_ptr<Propagator> further = nullptr);

  void add(std::unique_ptr<Propagator> propagator);
  void add_distinct(const Cells& cells);
  /// Narrows the candidates that a cell starts with.
  void restrict(int cell, Mask mask);
  /// The givens as candidates. A cell may be left with none.
  Marks start(const Grid& givens) const;

  const Rules& rules;
  const Geometry& geometry;
  const Strength strength;
  const int size;
  const int cell_count;
  const Mask all;

  /// The geometry's houses come first.
  std::vector<Group> groups;
  std::vector<CellSet> sees;
  std::vector<std::vector<std::uint16_t>> peers;
  std::vector<std::unique_ptr<Propagator>> propagators;
  /// For each cell, `words` words with a bit for each propagator that watches it.
  std::vector<std::uint64_t> watchers;
  int words = 0;
  /// Whether every rule comes down to relations between two cells, and not too many for the clause learner.
  bool suits_learner = false;

 private:
  void add_rules(void (*KindInfo::*part)(Model&, const Rule&));
  void index();
  int rule_ = -1;
  Marks allowed_;
};

/// Both are in propagators/singles.cpp. A digit with one place left in the unit goes there.
std::unique_ptr<Propagator> hidden_singles(const Cells& unit);
std::unique_ptr<Propagator> only_digits(int cell, Mask mask);

}  // namespace pencilmark::variants
