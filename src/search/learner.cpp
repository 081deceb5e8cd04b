// The cure for heavy tails: conflict-driven clause learning.
//
// A sparse grid can hide a small contradiction, such as four digits with three cells between them, among
// many free choices. A fixed branching rule then refutes it again under every combination of those choices.
// Learning a clause from each conflict, and deciding where conflicts have been, refutes it once.
//
// A variable says that a cell holds a digit. "At least one" is a clause for each cell, and for each digit
// in each unit. "At most one" needs no clauses: a true variable falsifies its rivals directly. That keeps
// set-up to microseconds, where a general SAT library would take in 10,000 clauses for every question.

#include "search/learner.hpp"

#include <algorithm>
#include <vector>

#include "core/units.hpp"

namespace pencilmark::search {
namespace {

constexpr int kVariables = 9 * kCellCount;

/// Twice the variable for "it holds", plus one for "it does not".
using Literal = int;
constexpr Literal holds(int cell, int digit_index) { return 2 * (9 * cell + digit_index); }
constexpr Literal negated(Literal literal) { return literal ^ 1; }
constexpr int variable_of(Literal literal) { return literal / 2; }

/// Why a literal is true: a clause whose other literals are false, or one false literal; neither for a
/// decision.
struct Reason {
  int clause = -1;
  Literal literal = -1;
};

struct Clause {
  int first;
  int size;
  /// For each of the two watched literals, the next clause that watches it.
  std::array<int, 2> next;
};

class Learner {
 public:
  explicit Learner(const Candidates& start) {
    first_watcher_.fill(-1);
    for (int cell = 0; cell < kCellCount; ++cell) {
      add_one_of([&](int i) { return holds(cell, i); });
      for (int i = 0; i < 9; ++i) {
        if (!start[cell].contains(i + 1)) assign(negated(holds(cell, i)), {});
        activity_[9 * cell + i] = 1.0 / (1 + start[cell].size());
      }
    }
    for (const auto& unit : core::kUnits) {
      for (int digit = 0; digit < 9; ++digit) add_one_of([&](int i) { return holds(unit[i], digit); });
    }
  }

  Finding run(std::uint64_t limit, const core::Deadline& deadline) {
    Finding found;
    for (std::uint64_t conflicts = 0, next_restart = 32;;) {
      if (!propagate()) {
        if (level() == 0) return found;
        assert_clause(analyse());
        if (++conflicts < next_restart) continue;
        next_restart += 32 + conflicts / 8;
        backtrack(0);
        found.timed_out = deadline.passed();
        if (found.timed_out) return found;
      } else if (!decide()) {
        if (found.count++ == 0) found.solution = solution();
        if (found.count == limit || level() == 0) return found;
        assert_clause(other_decisions());
      }
    }
  }

  std::uint64_t decisions = 0;

 private:
  int level() const { return static_cast<int>(level_starts_.size()); }
  bool is_false(Literal literal) const { return is_true_[negated(literal)]; }
  std::span<Literal> literals(int clause) {
    return std::span(pool_).subspan(clauses_[clause].first, clauses_[clause].size);
  }

  template <typename LiteralAt>
  void add_one_of(LiteralAt literal_at) {
    std::array<Literal, 9> clause{};
    for (int i = 0; i < 9; ++i) clause[i] = literal_at(i);
    add(clause);
  }

  int add(std::span<const Literal> clause) {
    const int index = static_cast<int>(clauses_.size());
    clauses_.push_back({static_cast<int>(pool_.size()),
                        static_cast<int>(clause.size()),
                        {first_watcher_[clause[0]], first_watcher_[clause[1]]}});
    first_watcher_[clause[0]] = first_watcher_[clause[1]] = index;
    pool_.insert(pool_.end(), clause.begin(), clause.end());
    return index;
  }

  void assign(Literal literal, Reason reason) {
    is_true_[literal] = true;
    level_of_[variable_of(literal)] = level();
    reason_of_[variable_of(literal)] = reason;
    trail_.push_back(literal);
  }

  void backtrack(int to_level) {
    if (level() <= to_level) return;
    for (; trail_.size() > level_starts_[to_level]; trail_.pop_back()) is_true_[trail_.back()] = false;
    level_starts_.resize(to_level);
    propagated_ = trail_.size();
  }

  /// False at a conflict, which is then in `conflict_`.
  bool propagate() {
    while (propagated_ < trail_.size()) {
      const Literal literal = trail_[propagated_++];
      if (literal % 2 == 0 && !falsify_rivals(literal)) return false;
      if (!visit_watchers(negated(literal))) return false;
    }
    return true;
  }

  bool falsify_rivals(Literal placed) {
    const int cell = variable_of(placed) / 9;
    const int digit = variable_of(placed) % 9;
    for (int i = 0; i < core::kPeerCount + 9; ++i) {
      const Literal rival = i < 9 ? holds(cell, i) : holds(core::kPeers[cell][i - 9], digit);
      if (rival == placed || is_false(rival)) continue;
      if (is_true_[rival]) {
        conflict_ = {negated(placed), negated(rival)};
        return false;
      }
      assign(negated(rival), {.literal = negated(placed)});
    }
    return true;
  }

  /// Each clause that watched the literal watches another, or forces its last open literal, or is a conflict.
  bool visit_watchers(Literal falsified) {
    for (int* link = &first_watcher_[falsified]; *link >= 0;) {
      const int index = *link;
      Clause& clause = clauses_[index];
      const std::span<Literal> all = literals(index);
      if (all[0] == falsified) {
        std::swap(all[0], all[1]);
        std::swap(clause.next[0], clause.next[1]);
      }
      if (!is_true_[all[0]]) {
        const auto open = std::find_if(all.begin() + 2, all.end(), [&](Literal l) { return !is_false(l); });
        if (open != all.end()) {
          std::swap(all[1], *open);
          *link = clause.next[1];
          clause.next[1] = first_watcher_[all[1]];
          first_watcher_[all[1]] = index;
          continue;
        }
        if (is_false(all[0])) {
          conflict_.assign(all.begin(), all.end());
          return false;
        }
        assign(all[0], {.clause = index});
      }
      link = &clause.next[1];
    }
    return true;
  }

  /// Resolves the conflict back until one literal of the present level is left, which comes first.
  std::vector<Literal> analyse() {
    std::vector<Literal> learnt(1);
    std::array<bool, kVariables> seen{};
    int unresolved = 0;
    const auto include = [&](Literal literal) {
      const int variable = variable_of(literal);
      if (seen[variable] || level_of_[variable] == 0) return;
      seen[variable] = true;
      activity_[variable] += bump_;
      if (level_of_[variable] == level()) {
        ++unresolved;
      } else {
        learnt.push_back(literal);
      }
    };
    for (const Literal literal : conflict_) include(literal);
    for (auto step = trail_.rbegin();; ++step) {
      if (!seen[variable_of(*step)]) continue;
      if (--unresolved == 0) {
        learnt[0] = negated(*step);
        break;
      }
      const Reason reason = reason_of_[variable_of(*step)];
      if (reason.clause < 0) include(reason.literal);
      if (reason.clause >= 0) std::ranges::for_each(literals(reason.clause), include);
    }
    age_activity();
    return learnt;
  }

  /// Makes each conflict count for more than the one before.
  void age_activity() {
    bump_ *= 1.05;
    if (bump_ < 1e100) return;
    for (double& activity : activity_) activity /= bump_;
    bump_ = 1;
  }

  /// The clause that forbids the present solution, last decision first.
  std::vector<Literal> other_decisions() const {
    std::vector<Literal> clause(level_starts_.size());
    std::transform(level_starts_.rbegin(), level_starts_.rend(), clause.begin(),
                   [&](std::size_t start) { return negated(trail_[start]); });
    return clause;
  }

  /// Backs up to where all but the clause's first literal are false, and makes that one true.
  void assert_clause(std::vector<Literal> clause) {
    if (clause.size() == 1) {
      backtrack(0);
      return assign(clause[0], {});
    }
    const auto level_of = [&](Literal literal) { return level_of_[variable_of(literal)]; };
    std::swap(clause[1], *std::ranges::max_element(clause.begin() + 1, clause.end(), {}, level_of));
    backtrack(level_of(clause[1]));
    assign(clause[0], {.clause = add(clause)});
  }

  /// False when every variable has a value.
  bool decide() {
    int best = -1;
    for (int variable = 0; variable < kVariables; ++variable) {
      const Literal literal = 2 * variable;
      if (is_true_[literal] || is_false(literal)) continue;
      if (best < 0 || activity_[variable] > activity_[best]) best = variable;
    }
    if (best < 0) return false;
    ++decisions;
    level_starts_.push_back(trail_.size());
    assign(2 * best, {});
    return true;
  }

  Puzzle solution() const {
    std::array<Cell, kCellCount> cells;
    for (const Literal literal : trail_) {
      if (literal % 2 == 0) cells[variable_of(literal) / 9] = Cell(variable_of(literal) % 9 + 1);
    }
    return Puzzle(cells);
  }

  std::vector<Literal> pool_;
  std::vector<Clause> clauses_;
  std::array<int, std::size_t{2} * kVariables> first_watcher_{};
  std::array<bool, std::size_t{2} * kVariables> is_true_{};
  std::array<int, kVariables> level_of_{};
  std::array<Reason, kVariables> reason_of_{};
  std::array<double, kVariables> activity_{};
  double bump_ = 1;
  std::vector<Literal> trail_;
  std::vector<std::size_t> level_starts_;
  std::size_t propagated_ = 0;
  std::vector<Literal> conflict_;
};

}  // namespace

Finding learn(const Candidates& start, std::uint64_t limit, const core::Deadline& deadline,
              const Options& options) {
  Learner learner(start);
  const Finding found = learner.run(limit, deadline);
  if (options.stats != nullptr)
    options.stats->branches.fetch_add(learner.decisions, std::memory_order_relaxed);
  return found;
}

}  // namespace pencilmark::search
