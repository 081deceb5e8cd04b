#include "logic/checker/demands.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <unordered_set>
#include <utility>

namespace checker {
namespace {

using pencilmark::variants::Geometry;
using pencilmark::variants::Kind;
using pencilmark::variants::Rule;
using pencilmark::variants::Rules;
using Chosen = std::array<int, 4>;

int least_of(std::uint32_t domain) { return std::countr_zero(domain) + 1; }
int most_of(std::uint32_t domain) { return 32 - std::countl_zero(domain); }

/// A cell that is listed twice has one digit.
bool some_choice(const Cells& cells, const Domains& domains, const std::function<bool(const Chosen&)>& holds,
                 Chosen& chosen, std::size_t at) {
  if (at == cells.size()) return holds(chosen);
  const std::size_t first = std::find(cells.begin(), cells.end(), cells[at]) - cells.begin();
  for (std::uint32_t rest = first < at ? 1U << (chosen[first] - 1) : domains[cells[at]]; rest != 0;
       rest &= rest - 1) {
    chosen[at] = least_of(rest);
    if (some_choice(cells, domains, holds, chosen, at + 1)) return true;
  }
  return false;
}

Demand table(const Cells& cells, const std::function<bool(const Chosen&)>& holds) {
  const auto possible = [=](const Domains& domains) {
    Chosen chosen{};
    return some_choice(cells, domains, holds, chosen, 0);
  };
  return {cells, possible, cells.size() <= 2};
}

/// Cells that differ, read in order by a machine whose state starts at 0. A negative state is a dead end.
struct Reading {
  Cells cells;
  std::function<int(int state, int digit, int place)> next;
  std::function<bool(int state)> accepts;

  bool from(const Domains& domains, std::uint32_t used, int state,
            std::unordered_set<std::uint64_t>& dead) const {
    const int place = std::popcount(used);
    if (place == std::ssize(cells)) return accepts(state);
    if (!dead.insert(std::uint64_t{used} << 32 | state).second) return false;
    for (std::uint32_t rest = domains[cells[place]] & ~used; rest != 0; rest &= rest - 1) {
      const int after = next(state, least_of(rest), place);
      if (after >= 0 && from(domains, used | (rest & -rest), after, dead)) return true;
    }
    return false;
  }

  Demand demand() const {
    return {cells, [*this](const Domains& domains) {
              std::unordered_set<std::uint64_t> dead;
              return from(domains, 0, 0, dead);
            }};
  }
};

/// A state is 64 times a running sum or count, plus what else the clue has to remember.
Demand outside_clue(const Rule& rule, int size) {
  const int value = rule.value;
  if (rule.kind == Kind::skyscraper) {
    const auto next = [](int state, int digit, int) {
      return digit > state % 64 ? state / 64 * 64 + 64 + digit : state;
    };
    return Reading{rule.cells, next, [=](int state) { return state / 64 == value; }}.demand();
  }
  const auto sandwich = [=](int state, int digit, int) {
    if (digit == 1 || digit == size) return state % 64 == 1 && state / 64 != value ? -1 : state + 1;
    return state % 64 != 1 ? state : state / 64 + digit > value ? -1 : state + 64 * digit;
  };
  const auto x_sum = [=](int state, int digit, int place) {
    if (place > 0 && place >= state % 64) return state / 64 == value ? state : -1;
    return state + 64 * digit + (place == 0 ? digit : 0);
  };
  Reading reading = {rule.cells, sandwich, [=](int state) { return state / 64 == value; }};
  if (rule.kind == Kind::x_sum) reading.next = x_sum;
  return reading.demand();
}

Terms terms_of(const Cells& plus, const Cells& minus = {}) {
  std::map<int, int> factors;
  for (const int cell : plus) ++factors[cell];
  for (const int cell : minus) --factors[cell];
  return {factors.begin(), factors.end()};
}

std::vector<Demand> sums_of(const Geometry& geometry, const Rule& rule) {
  const Cells& cells = rule.cells;
  std::vector<Cells> pieces;
  if (rule.kind == Kind::arrow) {
    Cells bulb;
    for (int i = rule.value - 1, weight = 1; i >= 0; --i, weight *= 10)
      bulb.insert(bulb.end(), weight, cells[i]);
    pieces = {bulb, {cells.begin() + rule.value, cells.end()}};
  } else if (rule.kind == Kind::double_arrow) {
    pieces = {{cells.front(), cells.back()}, {cells.begin() + 1, cells.end() - 1}};
  } else if (rule.kind == Kind::zipper) {
    for (std::size_t a = 0, b = cells.size() - 1; a < (cells.size() + 1) / 2; ++a, --b)
      pieces.push_back(a == b ? Cells{cells[a]} : Cells{cells[a], cells[b]});
  } else {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (i == 0 || geometry.regions()[cells[i]] != geometry.regions()[cells[i - 1]]) pieces.emplace_back();
      pieces.back().push_back(cells[i]);
    }
  }
  std::vector<Demand> demands;
  for (std::size_t a = 0; a < pieces.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b)
      demands.push_back(adding_up(terms_of(pieces[a], pieces[b]), 0, false));
  }
  return demands;
}

/// The demands of a rule that is about one, two or three cells at a time.
class SmallDemands {
 public:
  SmallDemands(const Rules& rules, const Rule& rule)
      : rules_(rules), geometry_(rules.geometry()), rule_(rule), cells_(rule.cells) {}

  std::vector<Demand> make() {
    const int value = rule_.value, size = rules_.size(), length = static_cast<int>(cells_.size());
    switch (rule_.kind) {
      case Kind::difference: along(1, [=](int a, int b) { return std::abs(a - b) == value; }); break;
      case Kind::ratio: along(1, [=](int a, int b) { return a * value == b || b * value == a; }); break;
      case Kind::greater: along(1, std::greater()); break;
      case Kind::thermometer: along(1, std::less()); break;
      case Kind::slow_thermometer: along(1, std::less_equal()); break;
      case Kind::whispers: along(1, [=](int a, int b) { return std::abs(a - b) >= value; }); break;
      case Kind::clone: along(length / 2, std::equal_to()); break;
      case Kind::renban: all_pairs([=](int a, int b) { return std::abs(a - b) < length; }); break;
      case Kind::nabner: all_pairs([](int a, int b) { return std::abs(a - b) > 1; }); break;
      case Kind::nonconsecutive: unmarked(false, [](int a, int b) { return std::abs(a - b) != 1; }); break;
      case Kind::negative_ratio:
        unmarked(false, [](int a, int b) { return a != 2 * b && b != 2 * a; });
        break;
      case Kind::negative_xv: unmarked(true, [](int a, int b) { return a + b != 5 && a + b != 10; }); break;
      case Kind::maximum: around(std::greater()); break;
      case Kind::minimum: around(std::less()); break;
      case Kind::modular: classes([](int digit) { return digit % 3; }); break;
      case Kind::entropic:
        classes([=](int digit) {
          return digit <= (size + 1) / 3 ? 0 : digit > size - (size + 1) / 3 ? 2 : 1;
        });
        break;
      case Kind::palindrome:
        for (int i = 0; i < length / 2; ++i) pair(cells_[i], cells_[length - 1 - i], std::equal_to());
        break;
      case Kind::odd: return {table(cells_, [](const Chosen& d) { return d[0] % 2 == 1; })};
      case Kind::even: return {table(cells_, [](const Chosen& d) { return d[0] % 2 == 0; })};
      case Kind::candidates:
        return {table(cells_, [listed = rule_.digits](const Chosen& d) {
          return std::ranges::count(listed, d[0]) > 0;
        })};
      case Kind::quadruple:
        return {table(cells_, [listed = rule_.digits](const Chosen& d) {
          return std::ranges::all_of(
              listed, [&](int n) { return std::ranges::count(d, n) >= std::ranges::count(listed, n); });
        })};
      case Kind::between:
      case Kind::lockout: ends(); break;
      case Kind::row_indexer:
      case Kind::column_indexer:
      case Kind::box_indexer: indexers(); break;
      default: break;
    }
    return std::move(demands_);
  }

 private:
  using Holds = std::function<bool(int, int)>;

  void pair(int a, int b, const Holds& holds) {
    demands_.push_back(table({a, b}, [=](const Chosen& d) { return holds(d[0], d[1]); }));
  }
  void along(std::size_t gap, const Holds& holds) {
    for (std::size_t i = gap; i < cells_.size(); ++i) pair(cells_[i - gap], cells_[i], holds);
  }
  void all_pairs(const Holds& holds) {
    for (std::size_t gap = 1; gap < cells_.size(); ++gap) along(gap, holds);
  }
  void classes(const std::function<int(int)>& of) {
    for (const int gap : {1, 2, 3}) along(gap, [=](int a, int b) { return (of(a) == of(b)) == (gap == 3); });
  }
  void around(const Holds& holds) {
    for (const int next : geometry_.adjacent(cells_[0])) {
      if (std::ranges::count(rules_.list(), Rule{rule_.kind, {next}}) == 0) pair(cells_[0], next, holds);
    }
  }

  void unmarked(bool by_xv, const Holds& holds) {
    for (int cell = 0; cell < geometry_.cell_count(); ++cell) {
      for (const int next : geometry_.adjacent(cell)) {
        const auto marks = [&](const Rule& other) {
          return (by_xv ? other.kind == Kind::xv
                        : other.kind == Kind::difference || other.kind == Kind::ratio) &&
                 std::min(other.cells[0], other.cells[1]) == cell &&
                 std::max(other.cells[0], other.cells[1]) == next;
        };
        if (next > cell && std::ranges::none_of(rules_.list(), marks)) pair(cell, next, holds);
      }
    }
  }

  void ends() {
    const bool lockout = rule_.kind == Kind::lockout;
    if (lockout)
      pair(cells_.front(), cells_.back(),
           [gap = rules_.size() / 2](int a, int b) { return std::abs(a - b) >= gap; });
    for (std::size_t i = 1; i + 1 < cells_.size(); ++i) {
      demands_.push_back(table({cells_.front(), cells_.back(), cells_[i]}, [=](const Chosen& d) {
        const int product = (d[2] - d[0]) * (d[2] - d[1]);
        return lockout ? product > 0 : product < 0;
      }));
    }
  }

  void indexers() {
    for (const int cell : cells_) {
      Cells house;
      for (int other = 0; other < geometry_.cell_count(); ++other) {
        const auto a = geometry_.square_of(cell), b = geometry_.square_of(other);
        if (rule_.kind == Kind::box_indexer   ? geometry_.regions()[cell] == geometry_.regions()[other]
            : rule_.kind == Kind::row_indexer ? a.column == b.column
                                              : a.row == b.row)
          house.push_back(other);
      }
      const int own = static_cast<int>(std::ranges::find(house, cell) - house.begin()) + 1;
      for (int place = 1; place <= std::ssize(house); ++place)
        pair(cell, house[place - 1], [=](int a, int b) { return (a == place) == (b == own); });
    }
  }

  const Rules& rules_;
  const Geometry& geometry_;
  const Rule& rule_;
  const Cells& cells_;
  std::vector<Demand> demands_;
};

/// The group of a square's cell under a rule over the whole grid, or -1.
int group_at(Kind kind, int size, int row, int column) {
  if (kind == Kind::falling_diagonal) return row == column ? 0 : -1;
  if (kind == Kind::rising_diagonal) return row + column == size - 1 ? 0 : -1;
  // The lines between the windows make further groups, which the windows and the lines imply.
  const int period = pencilmark::variants::Box::usual(size).rows + 1;
  return (row % period == 0 ? 0 : row / period + 1) * size + (column % period == 0 ? 0 : column / period + 1);
}

bool narrow(Domains& domains, const Demand& demand, bool& changed) {
  if (!demand.possible(domains)) return false;
  for (const int cell : demand.filters ? demand.cells : Cells()) {
    const std::uint32_t before = domains[cell];
    std::uint32_t kept = std::has_single_bit(before) ? before : 0;
    for (std::uint32_t rest = before & ~kept; rest != 0; rest &= rest - 1) {
      domains[cell] = rest & -rest;
      kept |= demand.possible(domains) ? domains[cell] : 0;
    }
    domains[cell] = kept;
    changed = changed || kept != before;
    if (kept == 0) return false;
  }
  return true;
}

}  // namespace

std::vector<Cells> groups_of(const Rules& rules, const Rule& rule) {
  const Geometry& geometry = rules.geometry();
  const Kind kind = rule.kind;
  if (kind == Kind::cage || kind == Kind::extra_region || kind == Kind::renban || kind == Kind::nabner ||
      kind == Kind::thermometer)
    return {rule.cells};
  std::vector<Cells> groups;
  for (int a = 0; (kind == Kind::anti_knight || kind == Kind::anti_king) && a < geometry.cell_count(); ++a) {
    for (int b = 0; b < a; ++b) {
      const int down = std::abs(geometry.square_of(a).row - geometry.square_of(b).row);
      const int across = std::abs(geometry.square_of(a).column - geometry.square_of(b).column);
      if (kind == Kind::anti_knight ? down * across == 2 : std::max(down, across) == 1)
        groups.push_back({a, b});
    }
  }
  for (const auto& square :
       kind <= Kind::disjoint ? geometry.grids() : std::vector<pencilmark::variants::Subgrid>()) {
    std::map<int, Cells> numbered;
    const int size = rules.size();
    for (int at = 0; kind != Kind::disjoint && at < size * size; ++at)
      numbered[group_at(kind, size, at / size, at % size)].push_back(square.cells[at]);
    for (const int region : kind == Kind::disjoint ? square.regions : Cells()) {
      for (int place = 0; place < size; ++place)
        numbered[place].push_back(geometry.houses()[region].cells[place]);
    }
    numbered.erase(-1);
    for (const auto& [number, group] : numbered) groups.push_back(group);
  }
  return groups;
}

std::vector<Demand> demands_of(const Rules& rules, const Rule& rule) {
  switch (rule.kind) {
    case Kind::cage:
      if (rule.value == 0) return {};
      [[fallthrough]];
    case Kind::xv:
    case Kind::little_killer: return {adding_up(terms_of(rule.cells), rule.value, rule.kind == Kind::cage)};
    case Kind::sandwich:
    case Kind::x_sum:
    case Kind::skyscraper: return {outside_clue(rule, rules.size())};
    case Kind::arrow:
    case Kind::double_arrow:
    case Kind::zipper:
    case Kind::region_sum: return sums_of(rules.geometry(), rule);
    default: return SmallDemands(rules, rule).make();
  }
}

Demand differing(int a, int b) {
  return {
      {a, b},
      [=](const Domains& domains) { return domains[a] != domains[b] || !std::has_single_bit(domains[a]); },
      true};
}

Demand adding_up(const Terms& terms, int total, bool distinct) {
  Cells cells(terms.size());
  std::ranges::transform(terms, cells.begin(), &std::pair<int, int>::first);
  if (distinct && cells.size() > 4) {
    const auto next = [=](int sum, int digit, int) { return sum + digit > total ? -1 : sum + digit; };
    return Reading{cells, next, [=](int sum) { return sum == total; }}.demand();
  }
  const auto possible = [=](const Domains& domains) {
    int least = 0, most = 0;
    for (const auto& [cell, factor] : terms) {
      least += factor * (factor > 0 ? least_of(domains[cell]) : most_of(domains[cell]));
      most += factor * (factor > 0 ? most_of(domains[cell]) : least_of(domains[cell]));
    }
    return least <= total && total <= most;
  };
  return {cells, possible, true};
}

Demand somewhere(const Cells& cells, int digit) {
  const auto possible = [=](const Domains& domains) {
    return std::ranges::any_of(cells, [&](int cell) { return (domains[cell] >> (digit - 1) & 1) != 0; });
  };
  return {cells, possible, true};
}

Demand same_digits(const Cells& some, const Cells& others, int size) {
  Cells cells = some;
  cells.insert(cells.end(), others.begin(), others.end());
  const auto possible = [=](const Domains& domains) {
    for (std::uint32_t digit = 1; digit >> size == 0; digit <<= 1) {
      const auto is = [&](int cell) { return domains[cell] == digit; };
      const auto may = [&](int cell) { return (domains[cell] & digit) != 0; };
      if (std::ranges::count_if(some, is) > std::ranges::count_if(others, may) ||
          std::ranges::count_if(others, is) > std::ranges::count_if(some, may))
        return false;
    }
    return true;
  };
  return {cells, possible, true};
}

bool satisfiable(Domains domains, const Cells& open, std::vector<Demand>& demands) {
  if (std::ranges::any_of(open, [&](int cell) { return domains[cell] == 0; })) return false;
  for (bool changed = true; std::exchange(changed, false);) {
    for (Demand& demand : demands) {
      if (!narrow(domains, demand, changed)) return ++demand.failures, false;
    }
  }
  // The cells of the demands that fail most often are tried first.
  std::vector<double> weights(domains.size());
  for (const Demand& demand : demands) {
    for (const int cell : demand.cells) weights[cell] += static_cast<double>(demand.failures);
  }
  const auto urgency = [&](int cell) {
    return std::has_single_bit(domains[cell]) ? -1 : weights[cell] / std::popcount(domains[cell]);
  };
  const auto cell = std::ranges::max_element(open, {}, urgency);
  if (cell == open.end() || urgency(*cell) < 0) return true;
  for (std::uint32_t rest = domains[*cell]; rest != 0; rest &= rest - 1) {
    domains[*cell] = rest & -rest;
    if (satisfiable(domains, open, demands)) return true;
  }
  return false;
}

}  // namespace checker
