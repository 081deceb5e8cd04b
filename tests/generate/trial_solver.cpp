#include "generate/trial_solver.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace referee {
namespace {

using pencilmark::variants::Kind;
/// Bit `d` stands for digit `d`.
using Domains = std::vector<unsigned>;

int least(unsigned digits) { return std::countr_zero(digits); }
int most(unsigned digits) { return 31 - std::countl_zero(digits); }

bool may_add_to(const Domains& cells, std::size_t first, std::size_t end, int total) {
  int low = 0, high = 0;
  for (std::size_t i = first; i < end; ++i) low += least(cells[i]), high += most(cells[i]);
  return low <= total && total <= high;
}

bool may_be_sandwich(const Domains& cells, int total) {
  const auto top = static_cast<unsigned>(1 << cells.size());
  for (std::size_t low = 0; low < cells.size(); ++low) {
    for (std::size_t high = 0; high < cells.size() && (cells[low] & 2) != 0; ++high) {
      if (high == low || (cells[high] & top) == 0) continue;
      int fewest = 0, largest = 0;
      bool possible = true;
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const unsigned rest = cells[i] & ~(2 | top);
        possible = possible && (i == low || i == high || rest != 0);
        if (rest != 0 && i > std::min(low, high) && i < std::max(low, high))
          fewest += least(rest), largest += most(rest);
      }
      const int length = std::abs(static_cast<int>(high) - static_cast<int>(low)) - 1;
      const int steps = length * (length - 1) / 2;
      if (possible && std::max(fewest, 2 * length + steps) <= total &&
          total <= std::min(largest, (most(top) - 1) * length - steps))
        return true;
    }
  }
  return false;
}

bool fit(const Rule& rule, int a, int b) {
  switch (rule.kind) {
    case Kind::thermometer: return a < b;
    case Kind::greater: return a > b;
    case Kind::whispers: return std::abs(a - b) >= rule.value;
    case Kind::difference: return std::abs(a - b) == rule.value;
    case Kind::ratio: return a == b * rule.value || b == a * rule.value;
    case Kind::xv: return a + b == rule.value;
    case Kind::nonconsecutive: return std::abs(a - b) > 1;
    default: return true;
  }
}

/// False only if the rule cannot hold.
bool may_hold(const Rule& rule, const Domains& cells, int size) {
  switch (rule.kind) {
    case Kind::odd: return (cells[0] & 0xaaaaaaaa) != 0;
    case Kind::even: return (cells[0] & 0x55555555) != 0;
    case Kind::sandwich: return may_be_sandwich(cells, rule.value);
    case Kind::cage:
    case Kind::little_killer: return may_add_to(cells, 0, cells.size(), rule.value);
    default: break;
  }
  unsigned reached = cells[0];
  for (int digit = 1; digit <= size; ++digit) {
    const unsigned run = ((1U << cells.size()) - 1) << digit;
    if (rule.kind == Kind::arrow && (reached >> digit & 1) != 0 && may_add_to(cells, 1, cells.size(), digit))
      return true;
    if (rule.kind == Kind::renban &&
        std::ranges::all_of(cells, [&](unsigned own) { return (own & run) != 0; }))
      return true;
  }
  if (rule.kind == Kind::arrow || rule.kind == Kind::renban) return false;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    unsigned next = 0;
    for (unsigned a = reached; a != 0; a &= a - 1) {
      for (unsigned b = cells[i]; b != 0; b &= b - 1) next |= fit(rule, least(a), least(b)) ? b & -b : 0;
    }
    reached = next;
  }
  return reached != 0;
}

class TrialSolver {
 public:
  explicit TrialSolver(const Puzzle& puzzle) : puzzle_(puzzle), size_(puzzle.rules().size()) {
    for (const auto& house : puzzle.geometry().houses())
      groups_.emplace_back(house.cells.begin(), house.cells.end());
    for (const Rule& rule : puzzle.rules().list()) {
      if (rule.kind == Kind::cage || rule.kind == Kind::renban) groups_.push_back(rule.cells);
      rule.cells.empty() ? spell_out(rule.kind) : rules_.push_back(rule);
    }
    Domains domains;
    for (const int given : puzzle.givens()) domains.push_back(given != 0 ? 1U << given : (2U << size_) - 2);
    blame_.assign(domains.size(), 1);
    search(domains, Domains(domains.size()));
  }

  std::vector<Grid> found;

 private:
  /// Of a single grid. Windoku is of a 9x9.
  void spell_out(Kind kind) {
    const auto window = [](int line) { return line % 4 == 0 ? -1 : line / 4; };
    for (int a = 0; a < size_ * size_; ++a) {
      for (int b = 0; b < a; ++b) {
        const int row = a / size_, column = a % size_, other_row = b / size_, other_column = b % size_;
        const int down = row - other_row, across = std::abs(column - other_column);
        if (kind == Kind::nonconsecutive && down + across == 1) rules_.push_back({kind, {a, b}});
        if ((kind == Kind::falling_diagonal && row == column && other_row == other_column) ||
            (kind == Kind::rising_diagonal && row + column == size_ - 1 &&
             other_row + other_column == size_ - 1) ||
            (kind == Kind::anti_knight && down * across == 2) ||
            (kind == Kind::anti_king && down * across == 1) ||
            (kind == Kind::disjoint && size_ == 9 && down % 3 == 0 && across % 3 == 0) ||
            (kind == Kind::windoku && size_ == 9 && std::min(window(row), window(column)) >= 0 &&
             window(row) == window(other_row) && window(column) == window(other_column)))
          groups_.push_back({a, b});
      }
    }
  }

  bool narrow(const std::vector<int>& group, Domains& domains) const {
    unsigned fixed = 0, once = 0, twice = 0;
    for (const int cell : group) {
      if (std::has_single_bit(domains[cell]) &&
          (std::exchange(fixed, fixed | domains[cell]) & domains[cell]) != 0)
        return false;
      twice |= once & domains[cell];
      once |= domains[cell];
    }
    const unsigned alone = std::ssize(group) == size_ ? once & ~twice : 0;
    for (const int cell : group) {
      if (std::has_single_bit(domains[cell])) continue;
      domains[cell] &= (domains[cell] & alone) != 0 ? alone : ~fixed;
      if (domains[cell] == 0) return false;
    }
    return std::popcount(once) >= std::ssize(group);
  }

  bool narrow(const Rule& rule, Domains& domains) {
    own_.clear();
    for (const int cell : rule.cells) own_.push_back(domains[cell]);
    for (std::size_t i = 0; i < own_.size(); ++i) {
      unsigned kept = 0;
      for (unsigned rest = own_[i]; rest != 0; rest &= rest - 1) {
        own_[i] = rest & -rest;
        if (may_hold(rule, own_, size_)) kept |= own_[i];
      }
      if ((own_[i] = domains[rule.cells[i]] = kept) == 0) return false;
    }
    return true;
  }

  /// `settled` is how the domains stood when every rule last had its say.
  void search(Domains domains, Domains settled) {
    while (domains != settled) {
      const Domains before = std::exchange(settled, domains);
      const auto fails = [&](const std::vector<int>& cells, const auto& what) {
        const auto changed = [&](int cell) { return domains[cell] != before[cell]; };
        if (std::ranges::none_of(cells, changed) || narrow(what, domains)) return false;
        for (const int cell : cells) ++blame_[cell];
        return true;
      };
      if (std::ranges::any_of(groups_, [&](const auto& group) { return fails(group, group); }) ||
          std::ranges::any_of(rules_, [&](const Rule& rule) { return fails(rule.cells, rule); }))
        return;
    }
    int open = -1;
    const auto urgency = [&](int cell) { return blame_[cell] / std::popcount(domains[cell]); };
    for (int cell = 0; cell < std::ssize(domains); ++cell) {
      if (!std::has_single_bit(domains[cell]) && (open < 0 || urgency(cell) > urgency(open))) open = cell;
    }
    if (open < 0) {
      Grid grid(domains.size());
      std::ranges::transform(domains, grid.begin(), least);
      if (solves(puzzle_, grid)) found.push_back(grid);
      return;
    }
    for (unsigned rest = settled[open]; rest != 0 && found.size() < 2; rest &= rest - 1) {
      domains[open] = rest & -rest;
      search(domains, settled);
    }
  }

  const Puzzle& puzzle_;
  const int size_;
  std::vector<std::vector<int>> groups_;
  std::vector<Rule> rules_;
  /// For each cell, how often its groups and rules have failed.
  std::vector<double> blame_;
  Domains own_;
};

}  // namespace

std::vector<Grid> first_solutions(const Puzzle& puzzle) { return TrialSolver(puzzle).found; }

}  // namespace referee
