// What a rule is made of: cells that differ, limits on a cell, relations between two cells, sums, and
// reasoning of its own. A kind declares its parts once. The search makes propagators of them, and the logic
// engine makes steps.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/technique.hpp"
#include "rules/propagators/pairs.hpp"
#include "rules/propagators/sums.hpp"

namespace pencilmark::variants {

/// What players call a part. In the texts, these stand for what differs:
///
///     {v}     the rule's value     {at}     its first cell, or else the part's     {line}  its row or column
///     {a} {b} the part's cells     {cells}  all of them                            {digits} the rule's
///     digits {x} {y} the numbers here     {size}   the largest digit {end}   its last cell        {equation}
///     a sum's two sides
struct Wording {
  Technique technique;
  /// "the {v} cage at {at}".
  std::string_view name;
  /// A sentence that says what the part demands.
  std::string_view law;
  int x = 0;
  int y = 0;
};

/// How hard a player looks at a part.
enum class Depth : std::uint8_t {
  plain,  ///< at the part as a whole: its bounds, its combinations, its ends
  exact,  ///< at each candidate of each cell
};

/// A step about one part, for its kind to put into words. Cells are indexes into those of the rule.
class Account {
 public:
  Account(const Rule& source, int digit_count, Depth looked)
      : rule(source), size(digit_count), depth(looked) {}
  virtual ~Account() = default;

  virtual std::string cell(std::size_t index) const = 0;
  virtual std::string digits(Mask mask, std::string_view conjunction) const = 0;
  virtual std::string list(const std::vector<std::string>& items, std::string_view conjunction) const = 0;
  /// "2+8 or 3+7", for cells that differ. Empty if there are too many ways to list.
  virtual std::string ways(std::span<const Mask> cells, int total) const = 0;
  std::string digit(int number) const { return digits(mask_of(number), ""); }

  const Rule& rule;
  const int size;
  const Depth depth;
  /// Each cell's candidates before the step, and those that it removes.
  std::vector<Mask> marks;
  std::vector<Mask> lost;
};

/// For a rule that is no mere sum or set of relations.
struct Reasoning {
  /// Takes out candidates of the rule's cells that it forbids, and returns false if it cannot hold. Fewer
  /// candidates must never leave more. At Depth::exact it must fail once single digits break the rule.
  bool (*narrow)(const Rule& rule, int size, std::span<Mask> marks, Depth depth);
  /// The sentences that lead from the law to the step's outcome.
  std::string (*tell)(const Account& account);
  /// Whether a player reads it at a glance, however many cells it has.
  bool at_a_glance = false;
};

/// Takes the parts of one rule after another.
class Parts {
 public:
  Parts(const Rules& source, bool with_implied)
      : rules(source), geometry(source.geometry()), size(source.size()), implied(with_implied) {}
  virtual ~Parts() = default;

  /// The name is as in a Wording.
  virtual void differ(const Cells& cells, std::string_view name) = 0;
  /// Whether what has been declared so far makes the two cells differ.
  virtual bool sees(int a, int b) const = 0;
  virtual void only(const Cells& cells, Mask digits, const Wording& wording) = 0;
  virtual void relate(int first, int second, Relation holds, const Wording& wording) = 0;
  virtual void sum(const Equation& equation, const Wording& wording) = 0;
  /// It covers all the cells of the rule.
  virtual void reason(const Reasoning& reasoning, const Wording& wording) = 0;

  /// Relates each cell to the one `gap` further on.
  void relate_along(const Cells& line, std::size_t gap, Relation holds, const Wording& wording) {
    for (std::size_t i = gap; i < line.size(); ++i) relate(line[i - gap], line[i], holds, wording);
  }

  const Rules& rules;
  const Geometry& geometry;
  const int size;
  /// Whether parts that only follow from the others are wanted too.
  const bool implied;
};

/// A row's `separate` and `add`, for a kind whose parts serve the search as they are.
void separate_parts(Model& model, const Rule& rule);
void add_parts(Model& model, const Rule& rule);

/// The cells that share an edge and have no mark of either kind between them, the lower first.
std::vector<std::pair<int, int>> unmarked_neighbours(const Rules& rules, Kind mark, Kind other_mark);

}  // namespace pencilmark::variants
