// Cells whose digit says where another digit is.

#include "rules/board.hpp"
#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

/// The digit in one cell of a unit is the place in that unit of the cell's own place number.
class Indexer final : public Propagator {
 public:
  Indexer(const Cells& unit, int cell)
      : Propagator(unit),
        cell_(cell),
        digit_(Mask{1} << (std::find(unit.begin(), unit.end(), cell) - unit.begin())) {}

  bool narrow(Board& board) const override {
    Mask places = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) places |= (board[cells[i]] & digit_) != 0 ? 1U << i : 0;
    if (!board.keep(cell_, places)) return false;
    places = board[cell_];
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if ((places >> i & 1) == 0 && !board.keep(cells[i], ~digit_)) return false;
    }
    return several(places) || board.keep(cells[lowest(places) - 1], digit_);
  }

 private:
  int cell_;
  Mask digit_;
};

/// Where grids overlap, a cell is in more than one row or column.
std::string_view among_several_grids(const Geometry& geometry, const Rule& /*rule*/) {
  return geometry.overlapping() ? "needs a single grid" : "";
}

/// A row indexer names a row, so it works down its column.
int indexed_house(const Geometry& geometry, Kind kind, int cell) {
  if (kind == Kind::box_indexer) return geometry.house_of_region(geometry.regions()[cell]);
  const auto [row, column] = geometry.square_of(cell);
  return kind == Kind::row_indexer ? geometry.grids()[0].columns[column] : geometry.grids()[0].rows[row];
}

void add_indexer(Model& model, const Rule& rule) {
  for (const int cell : rule.cells)
    model.add(
        std::make_unique<Indexer>(model.groups[indexed_house(model.geometry, rule.kind, cell)].cells, cell));
}

void indexer_parts(Parts& parts, const Rule& rule) {
  for (const int cell : rule.cells) {
    const std::span<const int> house =
        parts.geometry.houses()[indexed_house(parts.geometry, rule.kind, cell)].cells;
    const int own = static_cast<int>(std::ranges::find(house, cell) - house.begin()) + 1;
    for (int place = 1; place <= parts.size; ++place) {
      if (place == own) continue;
      parts.relate(cell, house[place - 1], [&](int a, int b) { return (a == place) == (b == own); },
                   {Technique::indexing, "the indexer {a}", "The indexer {a} is {x} just when {b} is {y}.",
                    place, own});
    }
  }
}

}  // namespace

KindRows indexer_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::row_indexer,
               .keyword = "row-indexer",
               .name = "row indexer",
               .genre = "Indexing",
               .link = {"rowindexer", "Green cell", "Row Indexer", "#7CC77C"},
               .shape = Shape::area,
               .cells = {1, kLongestRule},
               .sentence = "The digit says in which row its column holds the number of its own row.",
               .look = Look::initial,
               .fault = among_several_grids,
               .parts = indexer_parts,
               .add = add_indexer,
               .follow = follows_line_indexer},
      KindInfo{.kind = Kind::column_indexer,
               .keyword = "column-indexer",
               .name = "column indexer",
               .genre = "Indexing",
               .link = {"columnindexer", "Red cell", "Column Indexer", "#C77C7C"},
               .shape = Shape::area,
               .cells = {1, kLongestRule},
               .sentence = "The digit says in which column its row holds the number of its own column.",
               .look = Look::initial,
               .fault = among_several_grids,
               .parts = indexer_parts,
               .add = add_indexer,
               .follow = follows_line_indexer},
      KindInfo{.kind = Kind::box_indexer,
               .keyword = "box-indexer",
               .name = "box indexer",
               .genre = "Indexing",
               .link = {"boxindexer", "Blue cell", "Box Indexer", "#7C7CC7"},
               .shape = Shape::area,
               .cells = {1, kLongestRule},
               .needs_regions = true,
               .sentence = "The digit says at which place, in reading order, its region holds the number of "
                           "its own place.",
               .look = Look::initial,
               .fault = outside_regions,
               .parts = indexer_parts,
               .add = add_indexer,
               .follow = follows_box_indexer},
  };
  return kRows;
}

}  // namespace pencilmark::variants
