// Long searches go to the clause learner, which gets a variable for each candidate that propagation leaves.

#include "rules/matching.hpp"
#include "rules/shared_search.hpp"
#include "search/clause_solver.hpp"

namespace pencilmark::variants {
namespace {

using search::ClauseSolver;
using search::Literal;
using search::negated;

/// Hard grids are like random formulas: a long memory and few restarts take a third of the conflicts.
constexpr search::budget::Learning kLearning{.conflicts_per_restart = 1000,
                                             .activity_growth = 1.0003F,
                                             .deepest_implication = 2,
                                             .first_clauses = 8000,
                                             .more_clauses = 300,
                                             .weighs_options = true,
                                             .merges_effects = true};
/// Turns end in a restart, and a chance to fork. They start short, and grow to the length of a restart.
constexpr std::uint64_t kFirstTurn = 50;
/// A search that lasts this many conflicts repays the clauses for pointing and claiming.
constexpr std::uint64_t kPlainConflicts = 4000;

/// The candidates as variables, and the rules in their terms.
class Encoding {
 public:
  Encoding(const Board& board, ClauseSolver& solver, const Query& query)
      : model_(board.model), marks_(board.marks), literals_(marks_.size()) {
    std::vector<Literal> options;
    for (int cell = 0; cell < model_.cell_count; ++cell) {
      options.clear();
      for (Mask rest = open(cell); rest != 0; rest &= rest - 1)
        options.push_back(literals_[cell][lowest(rest) - 1] =
                              solver.add_variable(urgency(query, cell, rest)));
      if (!options.empty()) solver.require_exactly(1, options);
    }
    add_groups(solver);
    Board scratch = board;
    for (const auto& propagator : model_.propagators) {
      if (propagator->rule >= 0 && !propagator->cells.empty()) add_relation(*propagator, scratch, solver);
    }
  }

  /// Where a line crosses a region, a digit is in the rest of the one just if it is in the rest of the other.
  void add_crossings(ClauseSolver& solver) const {
    const std::vector<Cells> regions = cells_by_label(model_.rules.regions());
    for (const Model::Group& line : std::span(model_.groups).first(model_.geometry.house_of_region(0))) {
      for (const Cells& region : regions) {
        std::array<Cells, 2> rests{line.cells, region};
        if (std::erase_if(rests[0], [&](int cell) { return has(region, cell); }) < 2) continue;
        std::erase_if(rests[1], [&](int cell) { return has(line.cells, cell); });
        for (int digit = 1; digit <= model_.size; ++digit) {
          const std::array sides{places(rests[0], digit), places(rests[1], digit)};
          if (places(region, digit).size() < sides[1].size() + 2) continue;
          // Where the digit has many places, the clauses would be many and seldom apply.
          if (std::ssize(sides[0]) + std::ssize(sides[1]) > 24) continue;
          for (const Literal place : sides[0]) imply(place, sides[1], solver);
          for (const Literal place : sides[1]) imply(place, sides[0], solver);
        }
      }
    }
  }

  /// After a search that was satisfied.
  Grid solution(const ClauseSolver& solver) const {
    Grid grid = grid_of(marks_);
    for (int cell = 0; cell < model_.cell_count; ++cell) {
      for (Mask rest = open(cell); rest != 0; rest &= rest - 1) {
        if (solver.is_true(holds(cell, rest))) grid[cell] = lowest(rest);
      }
    }
    return grid;
  }

 private:
  /// Of the lowest of the digits.
  static float urgency(const Query& query, int cell, Mask digits) {
    if (query.wanted != nullptr && ((*query.wanted)[cell] & lowest_bit(digits)) != 0) return 1;
    return query.random != nullptr ? static_cast<float>(128 + query.random->below(128)) / 256 : 0.5F;
  }

  /// The cell's digits that have variables.
  Mask open(int cell) const { return several(marks_[cell]) ? marks_[cell] : 0; }
  /// Of the lowest of the digits.
  Literal holds(int cell, Mask digits) const { return literals_[cell][lowest(digits) - 1]; }

  std::vector<Literal> places(const Cells& cells, int digit) const {
    std::vector<Literal> literals;
    literals.reserve(cells.size());
    for (const int cell : cells) {
      if ((open(cell) & mask_of(digit)) != 0) literals.push_back(holds(cell, mask_of(digit)));
    }
    return literals;
  }

  static void imply(Literal cause, std::vector<Literal> options, ClauseSolver& solver) {
    options.push_back(negated(cause));
    solver.require_any(options);
  }

  static void exclude(Literal one, Literal other, ClauseSolver& solver) {
    solver.require_any(std::array{negated(one), negated(other)});
  }

  /// A unit is a rule for each digit while its cells can join more rules. Other cells differ pair by pair.
  void add_groups(ClauseSolver& solver) const {
    std::vector<int> rules(model_.cell_count, 1);
    std::vector<CellSet> covered(model_.cell_count);
    const auto has_room = [&](int cell) { return rules[cell] < ClauseSolver::kMostRulesOfVariable; };
    for (const Model::Group& unit : model_.groups) {
      if (std::ssize(unit.cells) != model_.size || !std::ranges::all_of(unit.cells, has_room)) continue;
      for (int digit = 1; digit <= model_.size; ++digit) {
        if (const auto options = places(unit.cells, digit); !options.empty())
          solver.require_exactly(1, options);
      }
      CellSet members;
      for (const int cell : unit.cells) members[cell] = true;
      for (const int cell : unit.cells) {
        ++rules[cell];
        covered[cell] |= members;
      }
    }
    for (int cell = 0; cell < model_.cell_count; ++cell) {
      for (const int peer : model_.peers[cell]) {
        if (peer < cell || covered[cell][peer]) continue;
        for (Mask rest = open(cell) & open(peer); rest != 0; rest &= rest - 1)
          exclude(holds(cell, rest), holds(peer, rest), solver);
      }
    }
  }

  /// Asks a propagator of one or two cells about each pair of digits.
  void add_relation(const Propagator& propagator, Board& scratch, ClauseSolver& solver) const {
    const std::array ends{propagator.cells.front(), propagator.cells.back()};
    for (int end = 0; end < 2; ++end) {
      const int cell = ends[end], other = ends[1 - end];
      for (Mask digits = open(cell); digits != 0; digits &= digits - 1) {
        std::vector<Literal> partners;
        bool allowed = false;
        for (Mask rest = other == cell ? lowest_bit(digits) : marks_[other]; rest != 0; rest &= rest - 1) {
          scratch.marks[cell] = lowest_bit(digits);
          scratch.marks[other] = lowest_bit(rest);
          if (!propagator.narrow(scratch)) continue;
          allowed = true;
          if (open(other) != 0) partners.push_back(holds(other, rest));
        }
        if (!allowed || (other != cell && open(other) != 0 && std::ssize(partners) < count_of(marks_[other])))
          imply(holds(cell, digits), std::move(partners), solver);
      }
    }
  }

  const Model& model_;
  const Marks marks_;
  std::vector<std::array<Literal, kLargestSize>> literals_;
};

/// A solver with some variables decided for good. It forks by deciding one more, and keeps all it has learnt.
class LearningTask final : public runtime::Task {
 public:
  LearningTask(SharedSearch& shared, const Encoding& encoding, ClauseSolver solver)
      : shared_(shared), encoding_(encoding), solver_(std::move(solver)) {}

  void run() override {
    using enum ClauseSolver::Outcome;
    const Query& query = shared_.query;
    while (!shared_.over()) {
      const std::uint64_t before = solver_.conflicts(), decisions = solver_.decisions();
      const std::uint64_t turn = std::min(kFirstTurn + before / 4, kLearning.conflicts_per_restart);
      const auto outcome =
          solver_.search(std::nullopt, std::min(before + turn, query.budget), query.deadline);
      shared_.add_branches(solver_.decisions() - decisions);
      if (outcome == refuted) break;
      if (outcome == undecided && turn == kLearning.conflicts_per_restart) shared_.report();
      if (outcome == satisfied) {
        shared_.record([&] { return encoding_.solution(solver_); });
        solver_.forbid_assignment();
      }
      if (query.deadline.passed() || solver_.conflicts() >= query.budget) shared_.give_up();
      if (before < kPlainConflicts && solver_.conflicts() >= kPlainConflicts)
        encoding_.add_crossings(solver_);
      if (outcome == undecided && before >= kLearning.conflicts_per_restart && shared_.wants_task()) fork();
    }
    shared_.retire();
  }

 private:
  void fork() {
    const std::optional<Literal> choice = solver_.best_choice();
    if (!choice) return;
    ClauseSolver twin = solver_;
    twin.require(negated(*choice));
    solver_.require(*choice);
    shared_.fork(std::make_unique<LearningTask>(shared_, encoding_, std::move(twin)));
  }

  SharedSearch& shared_;
  const Encoding& encoding_;
  ClauseSolver solver_;
};

}  // namespace

Found learn(const Model& model, const Marks& start, const Query& query) {
  if (query.deadline.passed()) return {.cut_short = true};
  Board board(model, query.deadline);
  if (!board.load(start) || !match_units(board)) return {.cut_short = board.late};
  ClauseSolver solver(model.cell_count * 4, kLearning);
  const Encoding encoding(board, solver, query);
  SharedSearch shared(query);
  LearningTask root(shared, encoding, std::move(solver));
  return shared.run(root);
}

}  // namespace pencilmark::variants
