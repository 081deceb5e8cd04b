#include "symmetry/classes.hpp"

#include <algorithm>

#include "pencilmark/canon.hpp"
#include "rules/kinds.hpp"
#include "symmetry/moves.hpp"

namespace pencilmark::symmetry {
namespace {

using variants::Box;
using variants::Geometry;
using variants::Grid;
using variants::GridView;
using variants::Rules;

// Order counts in a key that is `then` another, and not in a sum of keys.

std::uint64_t then(std::uint64_t first, std::uint64_t second) {
  return core::Random::mix(core::Random::mix(first + 0x9e3779b97f4a7c15) + second);
}

ClassKey then(ClassKey key, std::uint64_t item) { return {then(key[0], item), then(~key[1], key[0] ^ item)}; }

template <typename Items>
ClassKey then_all(ClassKey key, const Items& items) {
  for (const auto item : items) key = then(key, static_cast<std::uint64_t>(item));
  return then(key, items.size());
}

ClassKey sum_of(ClassKey one, ClassKey other) { return {one[0] + other[0], one[1] + other[1]}; }

/// The least key among the rigid moves. Where any relabelling is allowed, digits are numbered as they appear.
ClassKey least_of_turns(const Rules& rules, GridView givens) {
  ClassKey least{UINT64_MAX, UINT64_MAX};
  for (Move& move : rigid_moves(rules)) {
    if (move.change.digits == variants::Relabelling::any) {
      const Grid turned = move(givens);
      move.digits = {};
      std::uint8_t labels = 0;
      for (const std::uint8_t digit : turned) {
        if (digit != 0 && move.digits[digit] == 0) move.digits[digit] = ++labels;
      }
      // Digits that only rules list have no order, so they share a label.
      std::ranges::replace(std::span(move.digits).subspan(1), 0, static_cast<std::uint8_t>(labels + 1));
    }
    least = std::min(least, key_of(moved(rules, move), move(givens)));
  }
  return least;
}

/// Each cell takes on the colours of the cells that share a house or its digit, for a few rounds.
ClassKey colours_of(const Geometry& geometry, GridView givens) {
  std::vector<std::uint64_t> colours(givens.size());
  std::ranges::transform(givens, colours.begin(), [](std::uint8_t digit) { return then(0, digit != 0); });
  for (int round = 0; round < 6; ++round) {
    std::array<std::uint64_t, variants::kLargestSize + 1> of_digits{};
    for (std::size_t cell = 0; cell < givens.size(); ++cell) of_digits[givens[cell]] += colours[cell];
    std::vector<std::uint64_t> around(givens.size());
    for (const variants::House& house : geometry.houses()) {
      std::uint64_t colour = house.type == variants::House::Type::region ? 1 : 0;
      for (const int cell : house.cells) colour += colours[cell];
      for (const int cell : house.cells) around[cell] += then(colour, 0);
    }
    for (std::size_t cell = 0; cell < givens.size(); ++cell)
      colours[cell] = then(then(colours[cell], around[cell]), of_digits[givens[cell]]);
  }
  ClassKey key{};
  for (const std::uint64_t colour : colours) key = sum_of(key, then(ClassKey{}, colour));
  return key;
}

Grid transposed(GridView grid, int size) {
  Grid result(grid.size());
  for (int cell = 0; cell < size * size; ++cell) result[cell % size * size + cell / size] = grid[cell];
  return result;
}

/// Two rows of a full grid permute its columns. This is the length of each cycle, and the stacks that it
/// visits.
std::uint64_t cycles_between(GridView one, GridView other, int stack_width) {
  std::array<int, variants::kLargestSize + 1> column_of{};
  for (int column = 0; column < std::ssize(other); ++column) column_of[other[column]] = column;
  std::uint64_t key = 0;
  std::uint32_t seen = 0;
  for (int start = 0; start < std::ssize(one); ++start) {
    std::array<int, variants::kLargestSize> visits{};
    for (int column = start; (seen >> column & 1) == 0; column = column_of[one[column]]) {
      seen |= 1U << column;
      ++visits[column / stack_width];
    }
    std::uint64_t cycle = 0;
    for (const int count : visits) cycle += count == 0 ? 0 : then(count, 0);
    key += core::Random::mix(cycle);
  }
  return key;
}

ClassKey cycles_of_rows(GridView grid, Box box) {
  const int size = box.rows * box.columns;
  const auto row = [&](int number) { return GridView(grid.data() + number * size, size); };
  ClassKey key{};
  for (int band = 0; band < size; band += box.rows) {
    std::uint64_t of_band = 0;
    for (int one = band; one < band + box.rows; ++one) {
      std::uint64_t of_row = 0;
      for (int other = 0; other < size; ++other)
        of_row += then(cycles_between(row(one), row(other), box.columns), one / box.rows == other / box.rows);
      of_band += then(of_row, 0);
    }
    key = sum_of(key, then(ClassKey{}, of_band));
  }
  return key;
}

/// Of one plain grid.
ClassKey class_in_boxes(GridView grid, Box box, bool is_solution) {
  const int size = box.rows * box.columns;
  const Box across{box.columns, box.rows};
  if (box.rows > box.columns) return class_in_boxes(transposed(grid, size), across, is_solution);
  const Rules rules = *Rules::make(box);
  if (const std::optional<Grid> form = variants::canonical(rules, grid)) return then_all({}, *form);
  if (!is_solution) return colours_of(rules.geometry(), grid);
  return sum_of(cycles_of_rows(grid, box), cycles_of_rows(transposed(grid, size), across));
}

bool is_solution(const Rules& rules, GridView grid) {
  return std::ranges::count(grid, 0) == 0 && check(*variants::Puzzle::make(rules, copy_of(grid))).empty();
}

/// A jigsaw's solution may happen to fit the usual boxes, lying or standing.
ClassKey class_without_boxes(GridView grid, int size) {
  const Box usual = Box::usual(size);
  std::vector<ClassKey> keys;
  for (const Box box : {usual, Box{usual.columns, usual.rows}}) {
    if (usual.rows > 1 && is_solution(*Rules::make(box), grid))
      keys.push_back(class_in_boxes(grid, box, true));
  }
  return keys.empty() ? least_of_turns(*Rules::make(size, {}), grid) : std::ranges::min(keys);
}

}  // namespace

ClassKey key_of(const Rules& rules, GridView givens) {
  ClassKey key = then_all(then_all({}, rules.regions()), givens);
  for (variants::Rule rule : rules.list()) {
    const variants::KindInfo& info = variants::info_of(rule.kind);
    // A pair or a line is the same from either end, unless reversed digits would turn it round.
    const std::vector<int> backwards(rule.cells.rbegin(), rule.cells.rend());
    const bool has_ends = info.shape == variants::Shape::pair || info.shape == variants::Shape::line;
    if (has_ends && info.follow != variants::follows_order) rule.cells = std::min(rule.cells, backwards);
    const ClassKey head = then(then(ClassKey{}, static_cast<int>(rule.kind)), rule.value);
    key = sum_of(key, then_all(then_all(head, rule.cells), rule.digits));
  }
  return key;
}

ClassKey class_of(const Rules& rules, GridView givens) {
  if (!is_plain(rules)) return least_of_turns(rules, givens);
  if (is_solution(rules, givens)) return class_of_solution(rules.geometry(), givens);
  if (rules.geometry().overlapping()) return colours_of(rules.geometry(), givens);
  return class_in_boxes(givens, *rules.box(), false);
}

ClassKey class_of_solution(const Geometry& geometry, GridView solution) {
  ClassKey key{};
  for (const variants::Subgrid& subgrid : geometry.grids()) {
    Grid grid(subgrid.cells.size());
    std::ranges::transform(subgrid.cells, grid.begin(), [&](int cell) { return solution[cell]; });
    const std::optional<Box> box = geometry.box();
    key = sum_of(key, box ? class_in_boxes(grid, *box, true) : class_without_boxes(grid, geometry.size()));
  }
  return key;
}

}  // namespace pencilmark::symmetry
