#include "scan/decide.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "pencilmark/solve.hpp"

namespace pencilmark::scanning {
namespace {

// A cost is the natural logarithm of how many times less likely something is than the likeliest.

/// The most that a reading may cost.
constexpr float kDearestRepair = 7;
/// The least by which every reading with another solution must cost more.
constexpr float kMargin = 6;
/// The same for a reading with several solutions, which few printed puzzles have.
constexpr float kMarginOverOpen = 2;
/// A digit that is put into a blank costs so many times more in the reading that is taken. Almost any digit
/// may complete a puzzle that lacks a given, or has rules that are only drawn.
constexpr float kSuspicionOfNewGivens = 3;
/// A cell is doubtful if its second choice costs less.
constexpr float kDoubt = 3;
constexpr int kMostSteps = 20'000;
constexpr int kFewestGivens = 17;

struct Choices {
  /// Of a blank and of each digit.
  std::array<float, 10> cost{};
  Digit best = 0;
  float second_cost = 0;
};

using Costs = std::array<Choices, kCellCount>;

Choices choices_of(const Sight& sight) {
  Choices choices;
  for (Digit digit = 0; digit <= 9; ++digit)
    choices.cost[digit] = -std::log(sight.holds[digit] + sight.other * (digit == 0 ? 0.02F : 0.005F) + 1e-9F);
  choices.best = static_cast<Digit>(std::ranges::min_element(choices.cost) - choices.cost.begin());
  const float least = choices.cost[choices.best];
  for (float& cost : choices.cost) cost -= least;
  std::array<float, 10> sorted = choices.cost;
  std::ranges::sort(sorted);
  choices.second_cost = sorted[1];
  return choices;
}

Status status_of(const Puzzle& givens) { return count(givens, 2, {.threads = 1}).status; }

/// The likeliest reading that has this solution.
Puzzle reading_for(const Puzzle& solution, const Costs& costs) {
  Puzzle reading = solution;
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (costs[cell].cost[0] < costs[cell].cost[solution[cell].digit()]) reading = reading.with(cell, Cell());
  }
  return reading;
}

/// Finds every solution that a cheap enough reading has as its only one. It settles the surest cells first,
/// and stops wherever they already have one solution or none.
class Search {
 public:
  struct Find {
    Puzzle solution;
    Puzzle reading;
    float cost;
  };

  explicit Search(const Costs& costs) : costs_(costs) {
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, std::greater(), [&](int cell) { return costs[cell].second_cost; });
    visit({}, 0, 0, false);
    std::ranges::stable_sort(finds_, {}, &Find::cost);
  }

  /// The cheapest first. A solution may come more than once.
  const std::vector<Find>& finds() const { return finds_; }
  /// The least cost of a reading with several solutions.
  float cheapest_open() const { return cheapest_open_; }
  bool finished() const { return steps_ <= kMostSteps; }

 private:
  /// `is_open` says that these givens are known to have several solutions.
  void visit(const Puzzle& givens, int depth, float cost, bool is_open) {
    const bool is_last = depth == kCellCount;
    const bool branches = is_last || cost + costs_[order_[depth]].second_cost <= bound_;
    steps_ += branches ? 1 : 0;
    if (branches && !is_open && givens.given_count() >= kFewestGivens) {
      const Status status = status_of(givens);
      if (status == Status::unique) add(givens, solve(givens, {.threads = 1}).grid, depth, cost);
      if (status != Status::multiple) return;
      is_open = true;
    }
    if (is_last && is_open) cheapest_open_ = std::min(cheapest_open_, cost);
    if (is_last) return;
    const int cell = order_[depth];
    const Choices& choices = costs_[cell];
    for (int i = 0; i <= 9 && finished(); ++i) {
      const Digit digit = (choices.best + i) % 10;
      if (cost + choices.cost[digit] > bound_ || (digit != 0 && !givens.allows(cell, digit))) continue;
      visit(givens.with(cell, Cell(digit)), depth + 1, cost + choices.cost[digit], is_open && digit == 0);
    }
  }

  void add(Puzzle reading, const Puzzle& solution, int depth, float cost) {
    const Puzzle likeliest = reading_for(solution, costs_);
    for (; depth < kCellCount; ++depth) {
      const int cell = order_[depth];
      reading = reading.with(cell, likeliest[cell]);
      cost += costs_[cell].cost[reading[cell].digit()];
    }
    finds_.push_back({solution, reading, cost});
    bound_ = std::min(bound_, cost + kMargin);
  }

  const Costs& costs_;
  std::array<int, kCellCount> order_{};
  std::vector<Find> finds_;
  float bound_ = kDearestRepair + kMargin;
  float cheapest_open_ = kDearestRepair + kMargin;
  int steps_ = 0;
};

bool is_certain(const Search& search, const Costs& costs) {
  if (!search.finished() || search.finds().empty()) return false;
  const Search::Find& best = search.finds()[0];
  if (search.cheapest_open() < best.cost + kMarginOverOpen) return false;
  float cost = 0;
  for (int cell = 0; cell < kCellCount; ++cell)
    cost +=
        costs[cell].cost[best.reading[cell].digit()] * (costs[cell].best == 0 ? kSuspicionOfNewGivens : 1);
  return cost <= kDearestRepair && std::ranges::none_of(search.finds(), [&](const Search::Find& rival) {
           return rival.solution != best.solution && rival.cost < best.cost + kMargin;
         });
}

/// Of givens with no solution: those that repeat a digit, or else each whose removal leaves a solution.
std::vector<int> culprits_in(const Puzzle& givens) {
  std::vector<int> clashing, removable;
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (givens[cell].blank()) continue;
    const Puzzle rest = givens.with(cell, Cell());
    if (!rest.allows(cell, givens[cell].digit())) clashing.push_back(cell);
    if (status_of(rest) <= Status::multiple) removable.push_back(cell);
  }
  return clashing.empty() ? removable : clashing;
}

std::string refusal_of(Status status) {
  if (status == Status::unique) return "the picture can be read in ways that have different solutions";
  if (status == Status::multiple)
    return "the digits in the picture leave several solutions: one may be hidden, or the puzzle may have "
           "further rules, which are not read";
  return "the digits in the picture have no solution: one is misread, or was filled in wrongly";
}

}  // namespace

Scan decide(std::span<const Sight> cells) {
  Costs costs;
  std::ranges::transform(cells, costs.begin(), choices_of);
  Puzzle likeliest;
  for (int cell = 0; cell < kCellCount; ++cell) likeliest = likeliest.with(cell, Cell(costs[cell].best));

  const Search search(costs);
  Scan scan{.reading = likeliest};
  std::vector<int> suspects;
  if (is_certain(search, costs)) {
    scan.reading = search.finds()[0].reading;
  } else {
    const Status status = status_of(likeliest);
    scan.error = Error::of(Code::ambiguous, refusal_of(status));
    if (status > Status::multiple) suspects = culprits_in(likeliest);
  }
  for (int cell = 0; cell < kCellCount; ++cell) {
    const auto changes_it = [&](const Search::Find& find) {
      const bool counts = scan.error ? find.cost <= std::min(search.finds()[0].cost, kDearestRepair) + kMargin
                                     : &find == search.finds().data();
      return counts && find.reading[cell] != likeliest[cell];
    };
    if (costs[cell].second_cost < kDoubt || std::ranges::count(suspects, cell) > 0 ||
        std::ranges::any_of(search.finds(), changes_it))
      scan.doubtful.push_back(cell);
  }
  return scan;
}

}  // namespace pencilmark::scanning
