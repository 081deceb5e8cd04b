#include "logic/checker/general.hpp"

#include <algorithm>
#include <cmath>

#include "logic/checker/demands.hpp"
#include "logic/checker/grid.hpp"

namespace checker {
namespace {

using pencilmark::Candidate;
using pencilmark::PatternSet;
using pencilmark::StepHouse;
namespace variants = pencilmark::variants;
using Peers = std::vector<std::vector<std::pair<int, int>>>;

std::uint32_t digit_bit(int digit) { return 1U << (digit - 1); }

/// Linear equations, each as a factor for every cell and then its total.
class Equations {
 public:
  explicit Equations(int cells) : width_(cells + 1) {}

  void add(const Cells& cells, int total) {
    std::vector<double> row = reduced(cells, {}, total);
    const auto pivot = std::find_if(row.begin(), row.end() - 1, is_some);
    if (pivot != row.end() - 1) rows_.emplace_back(pivot - row.begin(), std::move(row));
  }

  /// What the first cells less the second must come to, if the equations settle that.
  std::optional<int> difference(const Cells& plus, const Cells& minus) const {
    const std::vector<double> row = reduced(plus, minus, 0);
    if (std::any_of(row.begin(), row.end() - 1, is_some)) return std::nullopt;
    return static_cast<int>(std::lround(-row.back()));
  }

 private:
  static bool is_some(double factor) { return std::abs(factor) > 1e-6; }

  std::vector<double> reduced(const Cells& plus, const Cells& minus, int total) const {
    std::vector<double> row(width_);
    for (const int cell : plus) ++row[cell];
    for (const int cell : minus) --row[cell];
    row.back() = total;
    for (const auto& [pivot, known] : rows_) {
      const double times = row[pivot] / known[pivot];
      for (int i = 0; times != 0 && i < width_; ++i) row[i] -= times * known[i];
    }
    return row;
  }

  int width_;
  std::vector<std::pair<std::ptrdiff_t, std::vector<double>>> rows_;
};

/// All that a step cites. Of any other cell it knows only the digit, if that is down to one.
class Citation {
 public:
  Citation(const variants::Rules& rules, const Peers& peers, const Domains& marks, const Step& step)
      : rules_(rules), peers_(peers), marks_(marks), step_(step), domains_(marks), open_(step.cells) {
    for (int cell = 0; cell < std::ssize(marks); ++cell) {
      if (!is_open(cell) && !std::has_single_bit(marks[cell])) domains_[cell] = (1U << rules.size()) - 1;
    }
    for (const int a : open_) {
      for (const int b : open_) {
        if (a < b && (marks[a] & marks[b]) != 0 && differ(a, b)) demands_.push_back(differing(a, b));
      }
    }
    for (const StepHouse& house : step.houses) read_house(house.cells);
    for (const int rule : step.rules) {
      for (Demand& demand : demands_of(rules, rules.list().at(rule))) {
        const auto known = [&](int cell) { return is_open(cell) || std::has_single_bit(marks[cell]); };
        if (std::ranges::all_of(demand.cells, known)) demands_.push_back(std::move(demand));
      }
    }
    read_innies();
  }

  /// Whether the cell can be one of these digits.
  bool allows(int cell, std::uint32_t digits) {
    Domains domains = domains_;
    domains[cell] = marks_[cell] & digits;
    for (const int other : is_open(cell) ? Cells() : open_)
      domains[other] &= differ(cell, other) ? ~digits : ~0U;
    return domains[cell] != 0 && satisfiable(std::move(domains), open_, demands_);
  }
  bool allows_anything() { return satisfiable(domains_, open_, demands_); }

 private:
  bool is_open(int cell) const { return std::ranges::count(open_, cell) > 0; }

  bool differ(int a, int b) const {
    for (auto at = std::ranges::lower_bound(peers_[a], std::pair(b, -1));
         at != peers_[a].end() && at->first == b; ++at) {
      if (at->second < 0 || std::ranges::count(step_.rules, at->second) > 0) return true;
    }
    return false;
  }

  bool all_differ(const Cells& cells) const {
    return std::ranges::all_of(cells, [&](int a) {
      return std::ranges::all_of(cells, [&](int b) { return a >= b || differ(a, b); });
    });
  }

  void read_house(const Cells& cells) {
    require(all_differ(cells), "a house's cells need not differ");
    for (int digit = 1; std::ssize(cells) == rules_.size() && digit <= rules_.size(); ++digit) {
      Cells places;
      std::ranges::copy_if(cells, std::back_inserter(places),
                           [&](int cell) { return (marks_[cell] & digit_bit(digit)) != 0; });
      if (std::ranges::all_of(places, [&](int cell) { return is_open(cell); }))
        demands_.push_back(somewhere(places, digit));
    }
  }

  /// The sums of the cited houses and cages must settle the innies less the outies. Where the houses alone
  /// do, they do so for each digit.
  void read_innies() {
    const auto is_innies = [](const PatternSet& set) { return set.role == PatternSet::Role::innies; };
    if (std::ranges::none_of(step_.sets, is_innies)) return;
    const int size = rules_.size();
    Equations of_houses(rules_.geometry().cell_count());
    for (const StepHouse& house : step_.houses) {
      if (std::ssize(house.cells) == size) of_houses.add(house.cells, size * (size + 1) / 2);
    }
    Equations of_all = of_houses;
    for (const int index : step_.rules) {
      const variants::Rule& rule = rules_.list()[index];
      const bool sums = rule.kind == variants::Kind::cage || rule.kind == variants::Kind::xv ||
                        rule.kind == variants::Kind::little_killer;
      if (sums && rule.value != 0) of_all.add(rule.cells, rule.value);
    }
    for (std::size_t i = 0; i < step_.sets.size(); ++i) {
      if (!is_innies(step_.sets[i])) continue;
      const Cells &innies = step_.sets[i].cells, &outies = step_.sets.at(i + 1).cells;
      const std::optional<int> difference = of_all.difference(innies, outies);
      require(difference.has_value(), "the houses and cages do not give the innies and outies");
      Terms terms;
      for (const int cell : innies) terms.emplace_back(cell, 1);
      for (const int cell : outies) terms.emplace_back(cell, -1);
      demands_.push_back(adding_up(terms, *difference, outies.empty() && all_differ(innies)));
      if (of_houses.difference(innies, outies) == 0) demands_.push_back(same_digits(innies, outies, size));
    }
  }

  const variants::Rules& rules_;
  const Peers& peers_;
  const Domains& marks_;
  const Step& step_;
  Domains domains_;
  const Cells& open_;
  std::vector<Demand> demands_;
};

}  // namespace

Sheet::Sheet(const variants::Puzzle& puzzle)
    : rules_(&puzzle.rules()),
      marks_(puzzle.givens().size(), (1U << rules_->size()) - 1),
      digits_(marks_.size()) {
  auto peers = std::make_shared<Peers>(marks_.size());
  const auto add = [&](std::span<const int> group, int rule) {
    for (const int a : group) {
      for (const int b : group) {
        if (a != b) (*peers)[a].emplace_back(b, rule);
      }
    }
  };
  for (const variants::House& house : puzzle.geometry().houses()) add(house.cells, -1);
  for (int rule = 0; rule < std::ssize(rules_->list()); ++rule) {
    for (const Cells& group : groups_of(*rules_, rules_->list()[rule])) add(group, rule);
  }
  for (auto& own : *peers) std::ranges::sort(own);
  peers_ = std::move(peers);
  for (int cell = 0; cell < std::ssize(marks_); ++cell) {
    if (puzzle.givens()[cell] != 0) place({cell, puzzle.givens()[cell]});
  }
}

void Sheet::place(Candidate candidate) {
  digits_[candidate.cell] = static_cast<std::uint8_t>(candidate.digit);
  marks_[candidate.cell] = digit_bit(candidate.digit);
  for (const auto& [peer, rule] : (*peers_)[candidate.cell]) marks_[peer] &= ~digit_bit(candidate.digit);
}

void Sheet::follow(const Step& step) {
  for (const auto [cell, digit] : step.eliminations) marks_[cell] &= ~digit_bit(digit);
  for (const Candidate candidate : step.placements) place(candidate);
}

void Sheet::check_trial(const Step& step) const {
  require(step.assumed && step.placements.empty() && step.eliminations == std::vector{*step.assumed},
          "a trial removes something else");
  Sheet assuming = *this;
  assuming.place(*step.assumed);
  for (const Step& inner : step.steps) {
    const bool ends = inner.placements.empty() && inner.eliminations.empty();
    require(ends == (&inner == &step.steps.back()), "a trial does not end at its contradiction");
    require(std::ranges::includes(step.rules, inner.rules), "a trial leaves out a rule");
    require(step.text.find(inner.text.substr(0, inner.text.find('\n'))) != std::string::npos,
            "a trial's text leaves out a step");
    assuming.check(inner);
    assuming.follow(inner);
  }
  require(!step.steps.empty(), "a trial has no refutation");
}

void Sheet::check(const Step& step) const {
  require(step.houses.size() + step.rules.size() > 0 && !step.where.empty() && step.text.ends_with('.'),
          "it has no words, or no place");
  for (const auto* outcome : {&step.placements, &step.eliminations}) {
    for (const auto [cell, digit] : *outcome) {
      require(digits_.at(cell) == 0 && (marks_[cell] & digit_bit(digit)) != 0,
              "its outcome is not among the candidates");
      require(step.text.find(rules_->geometry().name(cell)) != std::string::npos,
              "its text leaves out a cell");
    }
  }
  if (step.assumed) return check_trial(step);
  Citation citation(*rules_, *peers_, marks_, step);
  for (const auto [cell, digit] : step.eliminations)
    require(!citation.allows(cell, digit_bit(digit)), "an elimination does not follow");
  for (const auto [cell, digit] : step.placements) {
    require(std::ranges::count(step.cells, cell) > 0 && !citation.allows(cell, ~digit_bit(digit)),
            "a placement does not follow");
  }
  if (step.placements.empty() && step.eliminations.empty())
    require(!citation.allows_anything(), "there is no contradiction");
}

std::string Sheet::fault(const Step& step) const try {
  require(step.marks == marks_ && step.entries == digits_, "it shows another position");
  check(step);
  return "";
} catch (const Fault& found) {
  return found.cause;
}

std::string faults(const variants::Puzzle& puzzle, const std::vector<Step>& steps) {
  Sheet sheet(puzzle);
  for (const Step& step : steps) {
    if (const std::string fault = sheet.fault(step); !fault.empty())
      return fault + ": " + std::string(to_string(step.technique)) + ": " + step.text;
    sheet.follow(step);
  }
  return std::ranges::count(sheet.digits(), 0) == 0 ? "" : "the steps leave a blank";
}

}  // namespace checker
