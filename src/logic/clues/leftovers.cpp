// The law of leftovers. Some rows or columns hold the same digits as any as many regions do. So the cells
// that only the lines have hold the same digits as those that only the regions have.
#include <set>

#include "logic/clues/clue.hpp"
#include "logic/describe.hpp"

namespace pencilmark::logic {
namespace {

constexpr int kMostLeftovers = 6;

/// Its first half of cells are the lines' own, and the rest the regions'.
class LeftoversClue final : public Clue {
 public:
  LeftoversClue(const General& on, std::vector<int> members, General::UnitSet lines, General::UnitSet regions)
      : Clue(on, Technique::law_of_leftovers, std::move(members)),
        lines_(std::move(lines)),
        regions_(std::move(regions)) {}

  bool narrow(std::span<Mask> marks, Depth /*depth*/, Mask /*needed*/) const override {
    const std::span<Mask> inner = marks.first(marks.size() / 2), outer = marks.last(marks.size() / 2);
    const Side from_inner = offered(inner, outer), from_outer = offered(outer, inner);
    return match(inner, from_outer) && match(outer, from_inner);
  }

  std::string name() const override { return "the leftovers of " + place(); }
  std::string place() const override { return Words<General>{grid}.units(lines_); }

  std::string law() const override {
    const Words<General> say{grid};
    return capitalised(say.units(lines_)) + (lines_.size() == 1 ? " has" : " have") + " the same cells as " +
           say.units(regions_) + ", but for " + say.cells(half(0)) + " in place of " + say.cells(half(1)) +
           (cells.size() == 2 ? ". So those two are equal." : ". So those two sets hold the same digits.");
  }

  std::string tell(const Telling& telling) const override {
    std::string text;
    const std::size_t count = cells.size() / 2;
    for (const std::size_t own : {std::size_t{0}, count}) {
      Mask lost = 0, across = 0;
      for (std::size_t i = 0; i < count; ++i) {
        lost |= telling.lost[own + i];
        across |= telling.marks[count - own + i];
      }
      if (lost == 0) continue;
      if ((lost & across) == 0) {
        text += " There is no " + telling.say.digits(lost, "or") + " in " +
                telling.say.cells(half(own == 0 ? 1 : 0), "or") + '.';
        continue;
      }
      for (std::size_t i = count - own; i < 2 * count - own; ++i)
        text += (i == count - own ? " " : "; ") + telling.say.cell(cell(i)) + " is " +
                telling.say.digits(telling.marks[i], "or");
      text += '.';
    }
    return text;
  }

  void cite_in(Step& step) const override {
    for (const UnitId house : lines_) cite(grid, house, step);
    for (const UnitId house : regions_) cite(grid, house, step, true);
    step.sets.push_back(to_public(PatternSet::Role::innies, half(0), 0));
    step.sets.push_back(to_public(PatternSet::Role::outies, half(1), 0));
  }

 private:
  /// What one side holds, once the digits that both are known to have are struck out.
  struct Side {
    Mask certain = 0;
    int certain_count = 0;
    Mask possible = 0;
  };

  static Side offered(std::span<const Mask> own, std::span<const Mask> other) {
    Side side;
    Mask matched = 0;
    for (const Mask mask : own) {
      std::size_t twin = 0;
      while (twin < other.size() && (other[twin] != mask || (matched >> twin & 1) != 0)) ++twin;
      if (!single(mask)) {
        side.possible |= mask;
      } else if (twin < other.size()) {
        matched |= Mask{1} << twin;
      } else {
        side.certain |= mask;
        ++side.certain_count;
      }
    }
    return side;
  }

  static bool match(std::span<Mask> own, const Side& other) {
    const auto open = std::ranges::count_if(own, [](Mask mask) { return !single(mask); });
    if (open < other.certain_count) return false;
    Mask once = 0, twice = 0;
    for (const Mask mask : own) {
      twice |= single(mask) ? 0 : once & mask;
      once |= single(mask) ? 0 : mask;
    }
    for (Mask& mask : own) {
      if (single(mask)) continue;
      const Mask alone = mask & other.certain & ~twice;
      mask &= alone != 0                    ? alone
              : open == other.certain_count ? other.certain
                                            : other.certain | other.possible;
      if (mask == 0 || several(alone)) return false;
    }
    return (other.certain & ~once) == 0;
  }

  WideCellSet half(std::size_t which) const {
    WideCellSet set;
    for (std::size_t i = 0; i < cells.size() / 2; ++i) set.add(cell(which * cells.size() / 2 + i));
    return set;
  }

  General::UnitSet lines_;
  General::UnitSet regions_;
};

/// Houses, of which the first few are chosen.
struct SomeHouses {
  std::vector<int> houses;
  std::size_t count;

  std::span<const int> chosen() const { return std::span(houses).first(count); }
  void take_the_others() {
    std::ranges::reverse(houses);
    count = houses.size() - count;
  }
};

WideCellSet cells_in(const General& grid, const SomeHouses& some) {
  WideCellSet cells;
  for (const int house : some.chosen()) cells |= grid.cells_of(static_cast<UnitId>(house));
  return cells;
}

General::UnitSet units_in(const SomeHouses& some) {
  General::UnitSet units;
  for (const int house : some.chosen()) units.insert(static_cast<UnitId>(house));
  return units;
}

/// Against the regions that have the most cells in these lines.
void add_leftovers(const General& grid, SomeHouses lines, SomeHouses regions,
                   std::set<std::vector<int>>& made, Clues& clues) {
  WideCellSet in_lines = cells_in(grid, lines);
  std::vector<int> outside(grid.house_count());
  for (const int region : regions.houses)
    outside[region] = (grid.cells_of(static_cast<UnitId>(region)) - in_lines).size();
  std::ranges::stable_sort(regions.houses, {}, [&](int region) { return outside[region]; });
  // The other lines and regions have the same leftovers, and a player counts the fewer.
  if (2 * lines.count > lines.houses.size() && regions.houses.size() == lines.houses.size()) {
    lines.take_the_others();
    regions.take_the_others();
    in_lines = cells_in(grid, lines);
  }
  const WideCellSet in_regions = cells_in(grid, regions);
  std::vector<int> cells;
  for (const CellId cell : in_lines - in_regions) cells.push_back(cell);
  if (cells.empty() || std::ssize(cells) > kMostLeftovers) return;
  for (const CellId cell : in_regions - in_lines) cells.push_back(cell);
  std::vector<int> key = cells;
  std::ranges::sort(key);
  if (made.insert(std::move(key)).second)
    clues.push_back(
        std::make_unique<LeftoversClue>(grid, std::move(cells), units_in(lines), units_in(regions)));
}

}  // namespace

Clues leftover_clues(const General& grid) {
  Clues clues;
  if (grid.geometry().box()) return clues;
  std::set<std::vector<int>> made;
  for (const variants::Subgrid& square : grid.geometry().grids()) {
    const std::size_t size = square.rows.size();
    for (std::size_t count = 1; count <= std::min(square.regions.size(), size - 1); ++count) {
      for (int first = 0; first + count <= size; ++first) {
        for (std::vector<int> lines : {square.rows, square.columns}) {
          std::rotate(lines.begin(), lines.begin() + first, lines.end());
          add_leftovers(grid, {std::move(lines), count}, {square.regions, count}, made, clues);
        }
      }
    }
  }
  return clues;
}

}  // namespace pencilmark::logic
