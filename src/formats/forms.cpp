#include "formats/forms.hpp"

#include <utility>

namespace pencilmark::formats {
std::string_view without_point(std::string_view number) {
  return number.substr(0, number.size() - (number.ends_with(".0") ? 2 : 0));
}

int number_of(std::string_view text, std::string_view what) {
  if (const std::optional<int> number = number_in(without_point(text))) return *number;
  throw Refusal(std::string(what) + " must be a whole number, not " + in_double_quotes(text));
}

int checked_size(int size) {
  if (size >= variants::kSmallestSize && size <= variants::kLargestSize) return size;
  throw Refusal("the size must be from 4 to 25, not " + std::to_string(size));
}

variants::Puzzle puzzle_of(int size, std::vector<int> regions, std::vector<Rule> rules, Grid givens) {
  return accepted(variants::Puzzle::make(accepted(Rules::make(size, std::move(regions), std::move(rules))),
                                         std::move(givens)));
}

std::vector<Rule> both_diagonals() { return {{Kind::falling_diagonal}, {Kind::rising_diagonal}}; }

Caged caged(const Rules& rules, std::string_view form) {
  const auto refusal = [&](std::string_view what) {
    return Refusal(std::string(form) + " cannot hold " + std::string(what) + "; write it as fpuzzles");
  };
  Caged parts{false, std::vector<int>(rules.regions().size(), -1), {}};
  bool rising = false;
  for (const Rule& rule : rules.list()) {
    if (rule.kind == Kind::falling_diagonal || rule.kind == Kind::rising_diagonal) {
      (rule.kind == Kind::rising_diagonal ? rising : parts.diagonals) = true;
      continue;
    }
    if (rule.kind != Kind::cage) throw refusal("the rule " + in_double_quotes(to_string(rule.kind)));
    if (rule.value == 0) throw refusal("a cage with no sum");
    for (const int cell : rule.cells) {
      if (std::exchange(parts.labels[cell], parts.sums.size()) >= 0) throw refusal("cages that overlap");
    }
    parts.sums.push_back(rule.value);
  }
  if (rising != parts.diagonals) throw refusal("one diagonal alone");
  return parts;
}

}  // namespace pencilmark::formats
