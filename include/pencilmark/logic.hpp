// Solving as a person does: hints, explanations and ratings. Ratings are on Sudoku Explainer's scale.
// variants_logic.hpp has the same for every other puzzle.
// Every function may be called from any number of threads at once, and always gives the same answer.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pencilmark/puzzle.hpp"
#include "pencilmark/result.hpp"
#include "pencilmark/solve.hpp"
#include "pencilmark/technique.hpp"

namespace pencilmark {

/// The techniques that a solve may use, and the order in which it tries them.
enum class Ladder : std::uint8_t {
  se,      ///< Sudoku Explainer's, which every Rating uses
  player,  ///< named patterns first, then alternating chains, and forcing chains as a last resort
};

/// Web Sudoku's four levels, `expert` being its Evil, and `extreme` beyond them.
enum class Level : std::uint8_t { easy, medium, hard, expert, extreme };

/// The enumerator's name, with hyphens for underscores: "x-wing".
std::string_view to_string(Technique technique);
std::string_view to_string(Level level);

/// Every Technique, in the order of the enumeration.
std::vector<Technique> all_techniques();

/// The enumerator's name.
std::string_view to_string(Ladder ladder);

/// The ladder asked for. Without one it is `player`, unless only `se` has the technique. It is an Error to
/// ask for a ladder that lacks the technique.
Result<Ladder> ladder_for(std::optional<Ladder> asked, std::optional<Technique> technique);

/// One digit in one cell.
struct Candidate {
  int cell = 0;
  Digit digit = 0;

  constexpr bool operator==(const Candidate&) const = default;
};

/// A set of digits up to 25. It converts to and from a DigitSet, which has only those up to 9.
class WideDigitSet {
 public:
  struct Iterator {
    using value_type = Digit;
    using difference_type = std::ptrdiff_t;

    std::uint32_t rest = 0;

    constexpr Digit operator*() const { return std::countr_zero(rest) + 1; }
    constexpr Iterator& operator++() { return rest &= rest - 1, *this; }
    constexpr Iterator operator++(int) { return {std::exchange(rest, rest & (rest - 1))}; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr WideDigitSet() = default;
  constexpr WideDigitSet(DigitSet digits) : bits_(digits.bits()) {}
  /// Bit 0 is the digit 1.
  static constexpr WideDigitSet from_bits(std::uint32_t bits) {
    WideDigitSet set;
    set.bits_ = bits;
    return set;
  }
  constexpr operator DigitSet() const { return DigitSet::from_bits(bits_); }

  constexpr std::uint32_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Digit digit) const {
    return digit >= 1 && digit <= 32 && (bits_ >> (digit - 1) & 1) != 0;
  }
  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {}; }

  constexpr bool operator==(const WideDigitSet&) const = default;
  constexpr bool operator==(const DigitSet& other) const { return bits_ == other.bits(); }

 private:
  std::uint32_t bits_ = 0;
};

/// One inference of a chain. Strong: as `from` is false, `to` is true. Weak: as it is true, `to` is false.
struct Link {
  Candidate from;
  Candidate to;
  bool strong = false;
  /// An end may be a group, which is true when any of its cells holds the digit. These are the groups'
  /// indexes in Step::sets, or -1. `from` or `to` then names the group's first cell.
  int from_group = -1;
  int to_group = -1;
  /// The index in Step::sets of the almost locked set that makes this link strong, or -1.
  int als = -1;

  constexpr bool operator==(const Link&) const = default;
};

/// Cells that act together in a pattern. It may gain members.
struct PatternSet {
  enum class Role : std::uint8_t {
    group,   ///< places for one digit, which are one end of a link
    als,     ///< an almost locked set: cells of one unit that have one more digit than cells
    color,   ///< places that all hold the digit, or none does. Two colors in a row are opposites
    pivot,   ///< a death blossom's stem, the crossing of a Sue de Coq, or a rectangle's corners with extras
    subset,  ///< cells that use up digits together with the pivot
    innies,  ///< cells of some houses that cages, or other houses, do not cover
    outies,  ///< the cells by which those stick out. Each set of innies, even an empty one, has these next
  };

  Role role = Role::group;
  std::vector<int> cells{};
  WideDigitSet digits{};
};

/// The enumerator's name.
std::string_view to_string(PatternSet::Role role);

/// Cells whose digits differ: a row, column or region, or a diagonal, cage or other group that a rule makes.
struct StepHouse {
  std::string name{};
  std::vector<int> cells{};
  /// Whether the step acts on it, as a fish does on its crossing lines.
  bool cover = false;
};

/// One deduction. To follow it, remove `eliminations`, then make `placements`, each of which also removes its
/// digit from the cell's peers: all the cells that must differ from it. It may gain members.
struct Step {
  Technique technique = Technique::last_cell;
  double rating = 0;
  std::vector<Candidate> placements;
  std::vector<Candidate> eliminations;
  /// The pattern.
  std::vector<int> cells;
  WideDigitSet digits;
  /// The units that the pattern lies in: 0 to 8 are the rows, 9 to 17 the columns, 18 to 26 the boxes. In any
  /// other puzzle they are indexes into Geometry::houses().
  std::vector<int> units;
  /// Empty for anything but a chain.
  std::vector<Link> links;
  /// Where to look, without giving the step away: "Look at box 5."
  std::string where;
  /// The whole reasoning.
  std::string text;
  /// A chain in Eureka notation, "(4)r1c2=r1c8-(4=7)r3c9 => r3c1<>7". For any other step, its outcome alone.
  std::string notation{};

  // Only Ladder::player sets the rest.

  /// A finned fish's candidates that lie outside `cover`.
  std::vector<Candidate> fins{};
  /// The units that a fish, pointing or claiming acts on, numbered as `units` is.
  std::vector<int> cover{};
  std::vector<PatternSet> sets{};

  // Only a puzzle that is not classic sets the rest.

  /// The indexes in Rules::list() of the rules that it rests on, ascending.
  std::vector<int> rules{};
  /// Those of `units` and `cover`, and the groups that rules make.
  std::vector<StepHouse> houses{};
  /// For a trial: what is assumed, and the steps that refute it. The last of those only states the
  /// contradiction.
  std::optional<Candidate> assumed{};
  std::vector<Step> steps{};
  /// The position before the step, except inside a trial: each cell's digit or 0, and its candidates as bits.
  std::vector<std::uint8_t> entries{};
  std::vector<std::uint32_t> marks{};
};

/// The fields after `status` are set only when it is `unique`. A full grid rates 0, and so does a puzzle that
/// is not classic in `er`, `ep` and `ed`.
struct Rating {
  Status status = Status::unsolvable;
  double er = 0;  ///< the hardest step
  double ep = 0;  ///< the hardest step up to the first placement
  double ed = 0;  ///< the first step
  /// How much searching the solve takes; it grows with the time that people need.
  int effort = 0;
  Level level = Level::easy;
  /// The technique of the first step that rates `er`.
  Technique technique = Technique::last_cell;
};

struct Explanation {
  Status status = Status::unsolvable;
  /// For `unique`, every step to the solution. For `timeout`, those found in time.
  std::vector<Step> steps;
};

struct Hint {
  /// Of the position; but of the givens when there are mistakes, or they have no solution themselves.
  /// A position with several solutions gets the steps that hold in all of them.
  Status status = Status::unsolvable;
  /// The cells with a wrong entry, or whose marks lack the right digit. Found only with the original givens.
  std::vector<int> mistakes;
  /// From digits alone, the steps up to and including the next placement; from candidates, the next step.
  /// Empty when there are mistakes, the grid is full, or nothing more follows.
  std::vector<Step> steps;
};

/// Alternatives, each of which applies to the same position. It may gain members.
struct StepList {
  /// These two are as in a Hint.
  Status status = Status::unsolvable;
  std::vector<int> mistakes{};
  /// Easiest first. Of the steps of one technique that have the same outcome, only the simplest is listed.
  std::vector<Step> steps{};
};

// In Candidates, a cell with one digit counts as filled unless a peer's marks still list that digit.

Rating rate(const Puzzle& puzzle, const Options& options = {});
Rating rate(const Candidates& candidates, const Options& options = {});
/// One Rating for each puzzle, in order.
std::vector<Rating> rate(std::span<const Puzzle> puzzles, const Options& options = {});
std::vector<Rating> rate(const Batch& batch, const Options& options = {});
/// Rating::level alone, which takes microseconds even for the hardest. Nothing unless the puzzle is `unique`.
std::optional<Level> rate_level(const Puzzle& puzzle, const Options& options = {});

/// Every step to the solution, on Ladder::player.
Explanation explain(const Puzzle& puzzle, const Options& options = {});
Explanation explain(const Candidates& candidates, const Options& options = {});

/// The easiest way on from a position, on Ladder::player. `givens` is the puzzle as it was set.
Hint hint(const Puzzle& position, const std::optional<Puzzle>& givens = {}, const Options& options = {});
Hint hint(const Candidates& position, const std::optional<Puzzle>& givens = {}, const Options& options = {});

/// `explain` and `hint` on a chosen ladder. On Ladder::player, a hint from digits keeps only the steps that
/// its placement needs.
Explanation explain_with(Ladder ladder, const Puzzle& puzzle, const Options& options = {});
Explanation explain_with(Ladder ladder, const Candidates& candidates, const Options& options = {});
Hint hint_with(Ladder ladder, const Puzzle& position, const std::optional<Puzzle>& givens = {},
               const Options& options = {});
Hint hint_with(Ladder ladder, const Candidates& position, const std::optional<Puzzle>& givens = {},
               const Options& options = {});

/// Every step of the ladder that applies to the position as it stands, or those of one technique. Forcing
/// chains are listed only when they are asked for by name, or nothing else applies.
StepList all_steps(Ladder ladder, const Puzzle& position, std::optional<Technique> technique = {},
                   const std::optional<Puzzle>& givens = {}, const Options& options = {});
StepList all_steps(Ladder ladder, const Candidates& position, std::optional<Technique> technique = {},
                   const std::optional<Puzzle>& givens = {}, const Options& options = {});

}  // namespace pencilmark
