// Every puzzle: a geometry, rules and givens. Every function may be called from any number of threads at
// once, and gives the same answer on every thread count.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pencilmark/geometry.hpp"
#include "pencilmark/listing.hpp"
#include "pencilmark/result.hpp"
#include "pencilmark/solve.hpp"

namespace pencilmark::variants {

/// The most rules of one puzzle, and the most cells that they may list in all.
inline constexpr std::size_t kMostRuleCells = 10000;

/// docs/variants.md says what each means, and which members of a Rule it uses.
enum class Kind : std::uint8_t {
  // Over the whole grid: these list no cells.
  falling_diagonal,
  rising_diagonal,
  windoku,
  disjoint,
  anti_knight,
  anti_king,
  nonconsecutive,
  negative_ratio,
  negative_xv,
  // On cells.
  cage,
  extra_region,
  arrow,
  difference,
  ratio,
  xv,
  greater,
  quadruple,
  clone,
  odd,
  even,
  candidates,
  maximum,
  minimum,
  row_indexer,
  column_indexer,
  box_indexer,
  // Clues outside the grid: the cells are listed as the clue sees them.
  little_killer,
  sandwich,
  x_sum,
  skyscraper,
  // Lines.
  thermometer,
  slow_thermometer,
  palindrome,
  renban,
  nabner,
  whispers,
  between,
  lockout,
  double_arrow,
  zipper,
  region_sum,
  entropic,
  modular,
};

/// "anti-knight", "killer cage" and so on.
std::string_view to_string(Kind kind);
/// The enumerator's name, with hyphens for underscores.
std::string_view keyword_of(Kind kind);
std::optional<Kind> kind_named(std::string_view keyword);
/// In the order of the enumeration.
std::vector<Kind> all_kinds();

struct Rule {
  Kind kind = Kind::cage;
  std::vector<int> cells{};
  /// A sum, difference, ratio or count. For an arrow, how many of the first cells are its bulb.
  int value = 0;
  /// For `quadruple` and `candidates`.
  std::vector<int> digits{};

  bool operator==(const Rule&) const = default;
};

/// A geometry, and the rules besides those of its houses.
class Rules {
 public:
  /// Classic 9x9.
  Rules() = default;
  static Result<Rules> on(Geometry geometry, std::vector<Rule> list = {});
  /// These two are `on` a single grid that Geometry::make gives.
  static Result<Rules> make(Box box, std::vector<Rule> list = {});
  static Result<Rules> make(int size, std::vector<int> regions, std::vector<Rule> list = {});

  const Geometry& geometry() const { return geometry_; }
  const std::vector<Rule>& list() const { return list_; }

  int size() const { return geometry_.size(); }
  const std::vector<int>& regions() const { return geometry_.regions(); }
  std::optional<Box> box() const { return geometry_.box(); }
  /// Whether this is one 9x9 with its usual boxes and no further rule.
  bool classic() const { return list_.empty() && geometry_ == Geometry::usual(9); }

  bool operator==(const Rules&) const = default;

 private:
  Rules(Geometry geometry, std::vector<Rule> list) : geometry_(std::move(geometry)), list_(std::move(list)) {}
  Geometry geometry_;
  std::vector<Rule> list_;
};

/// "6x6 jigsaw", "samurai", "9x9 with killer cage, thermometer".
std::string describe(const Rules& rules);

/// A Grid, or the cells of a classic puzzle. It must not outlive them.
struct GridView : std::span<const std::uint8_t> {
  using span::span;
  GridView(const pencilmark::Puzzle& classic)
      : span(reinterpret_cast<const std::uint8_t*>(&classic), kCellCount) {}
};

/// The grid must have 81 cells, of 0 to 9.
pencilmark::Puzzle to_classic(GridView grid);
inline Grid copy_of(GridView grid) { return {grid.begin(), grid.end()}; }

class Puzzle {
 public:
  /// Givens that break a rule are left for `check` and `solve` to report.
  static Result<Puzzle> make(Rules rules, Grid givens);

  const Rules& rules() const { return rules_; }
  const Geometry& geometry() const { return rules_.geometry(); }
  const Grid& givens() const { return givens_; }

  /// The same rules with other givens, which must fit them.
  [[nodiscard]] Puzzle with(GridView givens) const { return *make(rules_, copy_of(givens)); }

  bool operator==(const Puzzle&) const = default;

 private:
  Puzzle(Rules rules, Grid givens) : rules_(std::move(rules)), givens_(std::move(givens)) {}
  Rules rules_;
  Grid givens_;
};

struct Breach {
  /// An index into Rules::list(); none for a row, column or region.
  std::optional<std::size_t> rule{};
  std::vector<int> cells{};
  /// "thermometer is broken at r1c1, r1c2".
  std::string message{};
  /// What is broken: "row", "column", "box", "region", or the name of the rule's kind.
  std::string_view subject{};
};

/// The breaches in one line, of which a long list is cut short.
std::string to_string(const std::vector<Breach>& breaches);

/// Where the givens break a rule on its own, without any search. A full grid with no breach is a solution.
std::vector<Breach> check(const Puzzle& puzzle);

Solution solve(const Puzzle& puzzle, const Options& options = {});

/// Counts solutions up to `limit`; 0 is no limit.
Count count(const Puzzle& puzzle, std::uint64_t limit, const Options& options = {});

/// Calls `visit` with every solution in ascending order, one call at a time, until it returns false.
/// The Count is of the calls made.
Count enumerate(const Puzzle& puzzle, const std::function<bool(const Grid& solution)>& visit,
                const Options& options = {});

Marks marks_of(const Candidates& classic);
inline const Marks& marks_of(const Marks& marks) { return marks; }

/// The candidates that each rule on its own leaves, given the givens. They include the true candidates.
Marks marks(const Puzzle& puzzle);

/// The candidates that occur in some solution.
TrueCandidates true_candidates(const Puzzle& puzzle, const Options& options = {});

struct Minimal {
  Status status = Status::unsolvable;
  /// For `unique`, givens of which none can be spared. Otherwise empty.
  Grid givens{};
};

/// Takes givens away while the solution stays unique. The rules stay as they are.
Minimal minimize(const Puzzle& puzzle, const Options& options = {});

/// Some of a puzzle's givens, by their cells, and some of its rules, by their indexes. Both ascend.
struct Clues {
  std::vector<int> givens{};
  std::vector<std::size_t> rules{};

  bool operator==(const Clues&) const = default;
};

struct MinimalClues {
  Status status = Status::unsolvable;
  /// For `unique`, a puzzle with the same solution and no clue to spare.
  std::optional<Puzzle> puzzle{};
  Clues removed{};
};

/// Takes away givens, then rules on cells, and then rules over the whole grid.
MinimalClues minimize_clues(const Puzzle& puzzle, const Options& options = {});

/// Its `solutions` and `complete` are what `count` gives with the same limit.
struct CandidateCounts : Count {
  /// For `unique` and `multiple`, how many solutions have each digit in each cell: `counts[cell][digit - 1]`.
  std::vector<std::vector<std::uint64_t>> counts{};

  /// The candidates that occur in some solution.
  Marks marks() const;
};

/// Counts up to `limit` solutions for each candidate; 0 is no limit.
CandidateCounts count_candidates(const Puzzle& puzzle, std::uint64_t limit, const Options& options = {});

}  // namespace pencilmark::variants
