// A clue is one thing that a player can look at: a part of a rule, or what a few houses and rules give
// together. All that the steps about it need to know is which candidates it allows.
#pragma once

#include "logic/clues/phrase.hpp"
#include "logic/general/position.hpp"
#include "logic/words.hpp"

namespace pencilmark::logic {

using variants::Depth;

/// A step about a clue. Both lists have an entry for each of the clue's cells.
struct Telling {
  Words<General> say;
  Depth depth;
  /// Digits that the cells are known to hold.
  Mask needed;
  std::vector<Mask> marks;
  std::vector<Mask> lost;

  /// "r1c1 is 4 or 5"; or if that is shorter, "r1c1 has no 7", for those of the digits `missed` that it
  /// lacks.
  std::string state(CellId cell, Mask has, Mask missed) const;
};

/// The part of a rule that a clue is.
struct Source {
  int rule;
  variants::Wording wording;
};

class Clue {
 public:
  /// The most cells whose sight of each other is taken into account.
  static constexpr std::size_t kMostCells = 32;

  Clue(const General& on, Technique named, std::vector<int> members)
      : grid(on), technique(named), cells(std::move(members)) {}
  virtual ~Clue() = default;

  /// Takes out of `marks`, which has an entry for each cell, candidates that the clue forbids. Returns false
  /// if it cannot hold. Only a clue whose cells `all_differ` heeds the digits that are `needed` among them.
  virtual bool narrow(std::span<Mask> marks, Depth depth, Mask needed) const = 0;
  /// The digits that its open cells cannot do without.
  virtual Mask required(std::span<const Mask> marks) const;
  virtual bool all_differ() const { return false; }

  /// "the 15 cage at r1c1".
  virtual std::string name() const = 0;
  /// The same, without giving away what has been worked out.
  virtual std::string place() const { return name(); }
  /// Sentences that say what it demands.
  virtual std::string law() const = 0;
  /// Those that lead from there to the step's outcome, each after a space.
  virtual std::string tell(const Telling& telling) const = 0;
  /// Adds the rules, houses and sets that it rests on.
  virtual void cite_in(Step& step) const = 0;

  CellId cell(std::size_t index) const { return static_cast<CellId>(cells[index]); }
  WideCellSet cell_set() const;
  /// Those of its first kMostCells that see the cell, by their indexes.
  Mask seen_from(CellId other) const;

  const General& grid;
  const Technique technique;
  /// None comes twice.
  const std::vector<int> cells;
  bool at_a_glance = false;
};

using Clues = std::vector<std::unique_ptr<Clue>>;

/// The marks of the cells of a clue that has few enough, or one way to fill them.
using Filling = std::array<Mask, Clue::kMostCells>;

/// A clue's cells, by their indexes, that have the digit among several.
Mask holders_of(std::span<const Mask> marks, DigitId digit);
/// The cells that have the digit, and see all of those `cells` of the clue.
WideCellSet seeing(const GeneralPosition& position, const Clue& clue, Mask cells, DigitId digit);

/// The marks of a clue's cells, to be narrowed.
class ClueMarks {
 public:
  ClueMarks(const GeneralPosition& position, const Clue& clue) : size_(clue.cells.size()) {
    for (std::size_t i = 0; i < size_; ++i) marks_[i] = position.marks(clue.cell(i));
  }
  explicit ClueMarks(std::span<const Mask> marks) : size_(marks.size()) {
    std::ranges::copy(marks, marks_.begin());
  }
  ClueMarks(const ClueMarks&) = delete;
  ClueMarks& operator=(const ClueMarks&) = delete;

  Mask& operator[](std::size_t index) { return marks_[index]; }
  std::span<Mask> all() { return {marks_.data(), size_}; }

 private:
  std::array<Mask, variants::kMostCells> marks_;
  std::size_t size_;
};

/// A clue that is a part of one rule.
class RuleClue : public Clue {
 public:
  RuleClue(const General& on, const Source& from, std::vector<int> members)
      : Clue(on, from.wording.technique, std::move(members)), source(from) {}

  std::string name() const override { return phrase().spell(source.wording.name); }
  std::string law() const override { return phrase().spell(source.wording.law); }
  void cite_in(Step& step) const override { step.rules.push_back(source.rule); }

  const Source source;

 protected:
  const variants::Rule& rule() const { return grid.rules().list()[source.rule]; }
  Phrase phrase() const { return {grid, rule(), cells, source.wording.x, source.wording.y}; }
};

// The clues that are no sums.

std::unique_ptr<Clue> limit_clue(const General& grid, const Source& source, const variants::Cells& cells,
                                 Mask digits);
std::unique_ptr<Clue> pair_clue(const General& grid, const Source& source, int first, int second,
                                variants::Relation holds);
std::unique_ptr<Clue> reasoned_clue(const General& grid, const Source& source,
                                    const variants::Reasoning& reasoning);
/// Clues that are filled together, with cells that see each other differing. They must outlive it.
std::unique_ptr<Clue> joined_clue(std::vector<const Clue*> members);
/// The relations along one line, for the links that they give between its far cells. No step looks at it.
std::unique_ptr<Clue> line_clue(std::vector<const Clue*> parts);
/// The law of leftovers, for each run of lines where it takes in few cells.
Clues leftover_clues(const General& grid);

}  // namespace pencilmark::logic
