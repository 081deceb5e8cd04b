#include "symmetry/moves.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "rules/kinds.hpp"

namespace pencilmark::symmetry {
namespace {

using variants::Change;
using variants::Geometry;
using variants::Relabelling;
using variants::Rule;
using variants::Rules;
using variants::Square;

Square turned(Square square, const Change& change, const Geometry& geometry) {
  if (change.reverses_rows) square.row = geometry.rows() - 1 - square.row;
  if (change.reverses_columns) square.column = geometry.columns() - 1 - square.column;
  return change.transposes ? Square{square.column, square.row} : square;
}

/// A move keeps the layout and the shape of the boxes, so that the puzzle can be written as it came.
bool keeps_shape(const Change& change, const Geometry& geometry) {
  const std::optional<variants::Box> box = geometry.box();
  if (change.transposes && box && box->rows != box->columns) return false;
  return std::ranges::all_of(geometry.grids(), [&](const variants::Subgrid& grid) {
    const Square one = turned(grid.corner, change, geometry);
    const Square other = turned(geometry.square_of(grid.cells.back()), change, geometry);
    const Square corner{std::min(one.row, other.row), std::min(one.column, other.column)};
    return std::ranges::count(geometry.grids(), corner, &variants::Subgrid::corner) > 0;
  });
}

Move move_of(const Change& change, const Geometry& geometry) {
  Move move{change, std::vector<int>(geometry.cell_count())};
  for (int cell = 0; cell < geometry.cell_count(); ++cell)
    move.cells[cell] = geometry.cell_at(turned(geometry.square_of(cell), change, geometry));
  const auto digits = std::span(move.digits).subspan(1, geometry.size());
  std::iota(digits.begin(), digits.end(), 1);
  if (change.digits == Relabelling::reversed) std::ranges::reverse(digits);
  return move;
}

/// Returns false if no rule says of the moved grid what this one said before.
bool carry(Rule& rule, const Move& move, const Geometry& geometry) {
  const variants::KindInfo& info = variants::info_of(rule.kind);
  for (int& cell : rule.cells) cell = move.cells[cell];
  for (int& digit : rule.digits) digit = move.digits[digit];
  std::ranges::sort(rule.digits);
  if (info.shape == variants::Shape::area || info.shape == variants::Shape::corner)
    std::ranges::sort(rule.cells);
  return info.follow != nullptr ? info.follow(rule, move.change, geometry)
                                : move.change.digits == Relabelling::none;
}

bool allows(const Rules& rules, const Move& move) {
  return std::ranges::all_of(rules.list(), [&](Rule rule) { return carry(rule, move, rules.geometry()); });
}

/// Where each row goes, or each column. `width` of them make a band or a stack.
std::vector<int> line_order(const Geometry& geometry, int Square::*axis, int lines, int width,
                            core::Random& random) {
  std::map<std::vector<bool>, std::vector<std::uint8_t>> starts_by_grids;
  for (int start = 0; start < lines; start += width) {
    std::vector<bool> grids;
    for (const variants::Subgrid& grid : geometry.grids())
      grids.push_back(start >= grid.corner.*axis && start < grid.corner.*axis + geometry.size());
    starts_by_grids[grids].push_back(static_cast<std::uint8_t>(start));
  }
  std::vector<int> order(lines);
  std::vector<std::uint8_t> within(width);
  for (const auto& [grids, starts] : starts_by_grids) {
    std::vector<std::uint8_t> targets = starts;
    random.shuffle(targets);
    for (std::size_t i = 0; i < starts.size(); ++i) {
      std::iota(within.begin(), within.end(), targets[i]);
      random.shuffle(within);
      std::ranges::copy(within, order.begin() + starts[i]);
    }
  }
  return order;
}

}  // namespace

variants::Grid Move::operator()(variants::GridView grid) const {
  variants::Grid result(grid.size());
  for (std::size_t cell = 0; cell < grid.size(); ++cell) result[cells[cell]] = digits[grid[cell]];
  return result;
}

std::vector<Move> rigid_moves(const Rules& rules) {
  const Geometry& geometry = rules.geometry();
  std::vector<Move> moves;
  for (int turn = 0; turn < 8; ++turn) {
    Change change{(turn & 1) != 0, (turn & 2) != 0, (turn & 4) != 0};
    if (!keeps_shape(change, geometry)) continue;
    for (const Relabelling digits : {Relabelling::any, Relabelling::none, Relabelling::reversed}) {
      change.digits = digits;
      Move move = move_of(change, geometry);
      if (!allows(rules, move) && (turn != 0 || digits != Relabelling::none)) continue;
      moves.push_back(std::move(move));
      if (digits == Relabelling::any) break;
    }
  }
  return moves;
}

void reorder_lines(Move& move, const Geometry& geometry, core::Random& random) {
  const variants::Box box = *geometry.box();
  const std::vector<int> rows = line_order(geometry, &Square::row, geometry.rows(), box.rows, random);
  const std::vector<int> columns =
      line_order(geometry, &Square::column, geometry.columns(), box.columns, random);
  for (int& cell : move.cells) {
    const Square square = geometry.square_of(cell);
    cell = geometry.cell_at({rows[square.row], columns[square.column]});
  }
}

Rules moved(const Rules& rules, const Move& move) {
  const Geometry& geometry = rules.geometry();
  std::vector<Rule> list = rules.list();
  for (Rule& rule : list) carry(rule, move, geometry);
  if (geometry.box()) return *Rules::on(geometry, std::move(list));
  std::vector<int> regions(geometry.cell_count());
  for (int cell = 0; cell < geometry.cell_count(); ++cell)
    regions[move.cells[cell]] = geometry.regions()[cell];
  return *Rules::on(*Geometry::make(geometry.size(), std::move(regions), geometry.layout()), std::move(list));
}

}  // namespace pencilmark::symmetry
