#include "pencilmark/geometry.hpp"

#include <algorithm>
#include <map>

#include "rules/cells.hpp"
#include "rules/mask.hpp"

namespace pencilmark::variants {

/// Places the cells, is given their regions, and then lists the houses.
class Geometry::Builder {
 public:
  std::optional<Error> place(std::int64_t size, Layout layout) {
    if (size < kSmallestSize || size > kLargestSize)
      return Error{"the size must be from 4 to 25, not " + std::to_string(size)};
    data_->size = static_cast<int>(size);
    if (layout.empty()) layout.emplace_back();
    std::ranges::sort(layout);
    if (std::optional<Error> fault = measure(layout)) return fault;
    const int side = data_->size, columns = data_->columns;
    std::vector<int>& cells = data_->cells;
    cells.assign(static_cast<std::size_t>(data_->rows) * columns, -1);
    for (const Square corner : layout) {
      for (int row = 0; row < side; ++row)
        std::fill_n(&cells[(corner.row + row) * columns + corner.column], side, 0);
    }
    for (int at = 0; at < std::ssize(cells); ++at) {
      if (cells[at] < 0) continue;
      cells[at] = made_.cell_count();
      data_->squares.push_back({at / columns, at % columns});
    }
    if (made_.cell_count() > kMostCells) return too_large();
    for (const Square corner : layout) {
      Subgrid& grid = data_->grids.emplace_back(Subgrid{corner});
      for (int i = 0; i < side * side; ++i)
        grid.cells.push_back(made_.cell_at(corner + Square{i / side, i % side}));
    }
    return std::nullopt;
  }

  int cell_count() const { return made_.cell_count(); }

  /// Empty unless every grid is made of whole boxes of this shape.
  std::vector<int> boxes(Box box) const {
    for (const Subgrid& grid : data_->grids) {
      if (grid.corner.row % box.rows != 0 || grid.corner.column % box.columns != 0) return {};
    }
    std::vector<int> labels(data_->squares.size());
    for (int cell = 0, next = 0; cell < made_.cell_count(); ++cell) {
      const auto [row, column] = made_.square_of(cell);
      const int first = made_.cell_at({row - row % box.rows, column - column % box.columns});
      labels[cell] = first == cell ? next++ : labels[first];
    }
    return labels;
  }

  Result<Geometry> finish(std::vector<int> regions) {
    const int size = data_->size;
    if (std::ssize(regions) != made_.cell_count()) {
      return Error{"expected " + std::to_string(made_.cell_count()) + " region labels, found " +
                   std::to_string(regions.size())};
    }
    std::map<int, int> numbers;
    for (int& label : regions)
      label = label < 0 ? -1 : numbers.try_emplace(label, numbers.size()).first->second;
    data_->regions = std::move(regions);
    for (int rows = 1; rows <= size && !data_->box; ++rows) {
      if (size % rows == 0 && data_->regions == boxes({rows, size / rows})) data_->box = {rows, size / rows};
    }
    // The spans need all the room from the start.
    data_->members.reserve((2 * data_->grids.size() * size + numbers.size()) * size);
    add_lines(House::Type::row, &Subgrid::rows, size, 1);
    add_lines(House::Type::column, &Subgrid::columns, 1, size);
    data_->first_region = static_cast<int>(data_->houses.size());
    for (const Cells& region : cells_by_label(data_->regions)) {
      if (std::ssize(region) != size) {
        return Error{"the region at " + made_.name(region[0]) + " has " + std::to_string(region.size()) +
                     " cells, not " + std::to_string(size)};
      }
      const int house = add_house(House::Type::region, region);
      for (Subgrid& grid : data_->grids) {
        if (std::ranges::includes(grid.cells, region)) grid.regions.push_back(house);
      }
    }
    return made_;
  }

  Result<Geometry> with_boxes(Box box, Layout layout) {
    if (box.rows < 1 || box.columns < 1) return Error{"a box needs at least one row and one column"};
    if (auto fault = place(std::int64_t{box.rows} * box.columns, std::move(layout))) return *std::move(fault);
    std::vector<int> labels = boxes(box);
    if (labels.empty())
      return Error{"the grids of the layout " + to_string(made_.layout()) + " do not share whole boxes"};
    return finish(std::move(labels));
  }

 private:
  static Error too_large() {
    return Error::of(Code::limit, "a layout may have up to " + std::to_string(kMostCells) +
                                      " cells, on up to " + std::to_string(kWidestLayout) +
                                      " rows and columns");
  }

  /// The layout is sorted.
  std::optional<Error> measure(const Layout& layout) {
    constexpr std::size_t kMostGrids = 64;
    const auto [left, right] = std::ranges::minmax(layout, {}, &Square::column);
    if (layout.front().row != 0 || left.column != 0)
      return Error{"a layout must start in row 1 and in column 1"};
    if (std::max(layout.back().row, right.column) > kWidestLayout - data_->size || layout.size() > kMostGrids)
      return too_large();
    if (const auto twice = std::ranges::adjacent_find(layout); twice != layout.end())
      return Error{"the layout has two grids at " + to_string(*twice)};
    data_->rows = layout.back().row + data_->size;
    data_->columns = right.column + data_->size;
    return std::nullopt;
  }

  int add_house(House::Type type, const Cells& cells) {
    const auto first = data_->members.insert(data_->members.end(), cells.begin(), cells.end());
    data_->houses.push_back({type, {first, cells.size()}});
    return static_cast<int>(data_->houses.size()) - 1;
  }

  /// Among a grid's cells, lines start `apart` from each other, and each goes on by `step`.
  void add_lines(House::Type type, std::vector<int> Subgrid::*lines, int apart, int step) {
    std::vector<int> starting_at(data_->squares.size(), -1);
    Cells cells(data_->size);
    for (Subgrid& grid : data_->grids) {
      for (int line = 0; line < data_->size; ++line) {
        for (int i = 0; i < data_->size; ++i) cells[i] = grid.cells[line * apart + i * step];
        if (starting_at[cells[0]] < 0) starting_at[cells[0]] = add_house(type, cells);
        (grid.*lines).push_back(starting_at[cells[0]]);
      }
    }
  }

  std::shared_ptr<Data> data_ = std::make_shared<Data>();
  Geometry made_{data_};
};

Box Box::usual(int size) {
  int rows = 1;
  for (int divisor = 2; divisor <= size / divisor; ++divisor) {
    if (size % divisor == 0) rows = divisor;
  }
  return {rows, size / rows};
}

Geometry::Geometry() : Geometry(usual(9)) {}

const Geometry& Geometry::usual(int size) {
  return *with_constant<kSmallestSize, kLargestSize>(size, [](auto side) {
    static const Geometry kMade = *Builder().with_boxes(Box::usual(side), {});
    return &kMade;
  });
}

Result<Geometry> Geometry::make(Box box, Layout layout) {
  const std::int64_t size = std::int64_t{box.rows} * box.columns;
  const bool in_range = size >= kSmallestSize && size <= kLargestSize;
  if (layout.empty() && in_range && box == Box::usual(static_cast<int>(size)))
    return usual(static_cast<int>(size));
  return Builder().with_boxes(box, std::move(layout));
}

Result<Geometry> Geometry::make(int size, std::vector<int> regions, Layout layout) {
  if (layout.empty() && size >= kSmallestSize && size <= kLargestSize && regions == usual(size).regions())
    return usual(size);
  Builder builder;
  if (std::optional<Error> fault = builder.place(size, std::move(layout))) return *std::move(fault);
  if (regions.empty()) regions.assign(builder.cell_count(), -1);
  return builder.finish(std::move(regions));
}

Layout Geometry::layout() const {
  Layout corners(overlapping() ? grids().size() : 0);
  for (std::size_t i = 0; i < corners.size(); ++i) corners[i] = grids()[i].corner;
  return corners;
}

int Geometry::cell_at(Square square) const {
  const auto [row, column] = square;
  return row < 0 || row >= rows() || column < 0 || column >= columns()
             ? -1
             : data_->cells[row * columns() + column];
}

std::vector<int> Geometry::adjacent(int cell) const {
  Cells cells;
  cells.reserve(4);
  for (const Square step : {Square{-1, 0}, Square{0, -1}, Square{0, 1}, Square{1, 0}}) {
    if (const int next = cell_at(square_of(cell) + step); next >= 0) cells.push_back(next);
  }
  return cells;
}

std::string Geometry::names(std::span<const int> cells, std::string_view between) const {
  std::string text;
  for (const int cell : cells) text.append(text.empty() ? "" : between).append(name(cell));
  return text;
}

std::string_view Geometry::house_word(int house) const {
  const House::Type type = houses()[house].type;
  if (type == House::Type::region) return box() ? "box" : "region";
  return type == House::Type::row ? "row" : "column";
}

std::string Geometry::house_name(int house) const {
  const std::span<const int> cells = houses()[house].cells;
  return std::string(house_word(house)) + ' ' +
         (overlapping() ? name(cells.front()) + '-' + name(cells.back())
                        : std::to_string(house % size() + 1));
}

bool Geometry::operator==(const Geometry& other) const {
  return data_ == other.data_ ||
         (size() == other.size() && regions() == other.regions() && layout() == other.layout());
}

}  // namespace pencilmark::variants
