// The two one-line forms of a 9x9 killer.

#include <algorithm>
#include <map>

#include "formats/forms.hpp"

namespace pencilmark::formats {
namespace {

constexpr std::string_view kSums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// Each lies where it points, in a 3x3 square.
constexpr std::string_view kPointers = "`^'< >,v.";
constexpr std::string_view kPlain = "3x3::k:", kDiagonal = "3x3:d:k:";
constexpr int kLabels = 256;

Document killer_of(const std::map<int, Rule>& cages, std::vector<Rule> rules) {
  for (const auto& labelled : cages) rules.push_back(labelled.second);
  return {puzzle_of(9, Geometry().regions(), std::move(rules), Grid(kCellCount)), Form::killer};
}

/// The cell that holds the sum of a cell's cage.
int head_of(std::string_view text, int first) {
  int cell = first;
  for (int steps = 0; kSums.find(text[cell]) == std::string_view::npos; ++steps) {
    const std::size_t pointer = kPointers.find(text[cell]);
    if (pointer == std::string_view::npos) {
      throw Refusal(Geometry::usual(9).name(cell) + " holds " + in_double_quotes(text.substr(cell, 1)) +
                    ", which is neither a sum nor a pointer");
    }
    const int row = cell / 9 + static_cast<int>(pointer) / 3 - 1,
              column = cell % 9 + static_cast<int>(pointer) % 3 - 1;
    if (row < 0 || row > 8 || column < 0 || column > 8)
      throw Refusal(Geometry::usual(9).name(cell) + " points off the grid");
    if (steps > kCellCount)
      throw Refusal("the pointers from " + Geometry::usual(9).name(first) + " go round in a circle");
    cell = row * 9 + column;
  }
  return cell;
}

Document read_short(std::string_view text) {
  std::string symbols;
  for (const std::string_view part : words_between(text, is_white)) symbols += part;
  if (symbols.size() != kCellCount)
    throw Refusal("a killer has 81 cells, not " + std::to_string(symbols.size()));
  std::map<int, Rule> cages;
  for (int cell = 0; cell < kCellCount; ++cell) {
    const int head = head_of(symbols, cell);
    cages[head].cells.push_back(cell);
    cages[head].value = static_cast<int>(kSums.find(symbols[head]));
  }
  return killer_of(cages, {});
}

Document read_long(std::string_view text, bool diagonals) {
  const std::vector<std::string_view> numbers = words_between(text, CharSet(": \t\r\n"));
  if (numbers.size() != kCellCount)
    throw Refusal("a killer has 81 cells, not " + std::to_string(numbers.size()));
  std::map<int, Rule> cages;
  for (int cell = 0; cell < kCellCount; ++cell) {
    const int number = number_of(numbers[cell], Geometry::usual(9).name(cell));
    if (number < kLabels) continue;
    Rule& cage = cages[number % kLabels];
    if (!cage.cells.empty() && cage.value != number / kLabels)
      throw Refusal("the cage at " + Geometry::usual(9).name(cell) + " has two sums");
    cage.cells.push_back(cell);
    cage.value = number / kLabels;
  }
  return killer_of(cages, diagonals ? both_diagonals() : std::vector<Rule>());
}

/// It needs cages that cover the grid and hang together by edges, and no other rule.
std::optional<std::string> short_form(const std::vector<Rule>& cages) {
  std::string line(kCellCount, ' ');
  for (const Rule& cage : cages) {
    if (cage.kind != Kind::cage || cage.value >= std::ssize(kSums)) return std::nullopt;
    if (std::ranges::any_of(cage.cells, [&](int cell) { return line[cell] != ' '; })) return std::nullopt;
    Cells reached{std::ranges::min(cage.cells)};
    line[reached[0]] = kSums[cage.value];
    for (std::size_t i = 0; i < reached.size(); ++i) {
      const int from = reached[i];
      for (const int next : Geometry::usual(9).adjacent(from)) {
        if (line[next] != ' ' || !has(cage.cells, next)) continue;
        line[next] = kPointers[4 + 3 * (from / 9 - next / 9) + from % 9 - next % 9];
        reached.push_back(next);
      }
    }
    if (reached.size() < cage.cells.size()) return std::nullopt;
  }
  if (line.find(' ') != std::string::npos || !looks_like_killer(line)) return std::nullopt;
  return line;
}

}  // namespace

bool looks_like_killer(std::string_view text) {
  // A full stop is a blank in other forms, and a comma a separator.
  return text.starts_with(kPlain) || text.starts_with(kDiagonal) ||
         (text.find(':') == std::string_view::npos &&
          text.find_first_of("<>^v`'") != std::string_view::npos && text.size() < 256);
}

Document read_killer(std::string_view text) {
  if (text.starts_with(kPlain)) return read_long(text.substr(kPlain.size()), false);
  return text.starts_with(kDiagonal) ? read_long(text.substr(kDiagonal.size()), true) : read_short(text);
}

std::string write_killer(const variants::Puzzle& puzzle) {
  if (puzzle.rules().regions() != Geometry().regions() || puzzle.givens() != Grid(kCellCount)) {
    throw Refusal("a killer line holds only a 9x9 with boxes and no givens; write it as fpuzzles");
  }
  if (auto line = short_form(puzzle.rules().list())) return *std::move(line);
  const Caged parts = caged(puzzle.rules(), "a killer line");
  std::string line(parts.diagonals ? kDiagonal : kPlain);
  for (const int label : parts.labels)
    line += std::to_string(label < 0 ? 0 : parts.sums[label] * kLabels + label) + ":";
  return line;
}

}  // namespace pencilmark::formats
