// The shape of a puzzle: its cells, where they are, and the houses that hold each digit once.
//
// Cells are numbered from 0, row by row. Where overlapping grids leave a gap, no number is left out: a
// samurai has the cells 0 to 368, on 21 rows and 21 columns.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/result.hpp"

namespace pencilmark::variants {

inline constexpr int kSmallestSize = 4;
inline constexpr int kLargestSize = 25;
inline constexpr int kMostCells = 1024;
/// The most rows, and the most columns, of overlapping grids.
inline constexpr int kWidestLayout = 99;

/// A box's shape. The side of the grid is its area.
struct Box {
  int rows = 3;
  int columns = 3;

  /// The squarest box that is no taller than wide. For a prime size it is a row.
  static Box usual(int size);

  bool operator==(const Box&) const = default;
};

/// A row and a column, from 0. There may be no cell on it.
struct Square {
  int row = 0;
  int column = 0;

  friend Square operator+(Square a, Square b) { return {a.row + b.row, a.column + b.column}; }
  auto operator<=>(const Square&) const = default;
};

/// "r1c1".
std::string to_string(Square square);
/// In either case of letter.
std::optional<Square> square_named(std::string_view name);

/// The top left square of each grid. Empty for a single grid.
using Layout = std::vector<Square>;

/// From a name such as "samurai", or from squares: "r1c1,r7c7".
Result<Layout> layout_named(std::string_view text);
/// What `layout_named` takes: its name, if it has one.
std::string to_string(const Layout& layout);
std::vector<std::string_view> layout_names();

/// Cells that hold each digit once, in reading order.
struct House {
  enum class Type : std::uint8_t { row, column, region };

  Type type;
  std::span<const int> cells;
};

/// One square grid of a layout. Its houses are indexes into Geometry::houses().
struct Subgrid {
  Square corner{};
  /// In reading order.
  std::vector<int> cells{};
  std::vector<int> rows{};
  std::vector<int> columns{};
  /// Those that lie wholly inside it.
  std::vector<int> regions{};
};

/// It never changes, and copies share their data.
class Geometry {
 public:
  /// Classic 9x9.
  Geometry();
  /// Overlapping grids must share whole boxes.
  static Result<Geometry> make(Box box, Layout layout = {});
  /// `regions` has a label for each cell. Each label is used `size` times; a negative one means no region.
  /// With no labels at all, there are no regions.
  static Result<Geometry> make(int size, std::vector<int> regions, Layout layout = {});
  /// One grid with the usual boxes. The size must be in range.
  static const Geometry& usual(int size);

  /// The number of digits, which is the side of each grid.
  int size() const { return data_->size; }
  int rows() const { return data_->rows; }
  int columns() const { return data_->columns; }
  int cell_count() const { return static_cast<int>(data_->squares.size()); }

  /// In reading order.
  const std::vector<Subgrid>& grids() const { return data_->grids; }
  bool overlapping() const { return grids().size() > 1; }
  Layout layout() const;

  /// For each cell, numbered from 0 in the order of their first cells; -1 for a cell in none.
  const std::vector<int>& regions() const { return data_->regions; }
  /// The shape of the regions, if they are boxes.
  std::optional<Box> box() const { return data_->box; }
  /// The rows, then the columns, then the regions. Grids that share a house list it once.
  const std::vector<House>& houses() const { return data_->houses; }
  /// The index of a region's house.
  int house_of_region(int region) const { return data_->first_region + region; }

  Square square_of(int cell) const { return data_->squares[cell]; }
  /// -1 where there is none, also off the board.
  int cell_at(Square square) const;
  /// The cells that share an edge with it, in reading order.
  std::vector<int> adjacent(int cell) const;

  std::string name(int cell) const { return to_string(square_of(cell)); }
  std::string names(std::span<const int> cells, std::string_view between = ", ") const;
  /// "row 3", "box 5" or "region 5". Among overlapping grids, "row r7c7-r7c15".
  std::string house_name(int house) const;
  /// The first word of that.
  std::string_view house_word(int house) const;

  bool operator==(const Geometry& other) const;

 private:
  struct Data {
    int size = 0;
    int rows = 0;
    int columns = 0;
    int first_region = 0;
    std::optional<Box> box;
    std::vector<Subgrid> grids;
    std::vector<Square> squares;
    /// For each square in reading order, its cell or -1.
    std::vector<int> cells;
    std::vector<int> regions;
    std::vector<House> houses;
    /// What the houses' spans point into.
    std::vector<int> members;
  };
  class Builder;

  explicit Geometry(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  std::shared_ptr<const Data> data_;
};

}  // namespace pencilmark::variants
