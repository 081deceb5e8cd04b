// Rules and puzzles are valid by construction: nothing past this file checks a cell or a value.

#include <algorithm>
#include <array>

#include "rules/cells.hpp"
#include "rules/kinds.hpp"

namespace pencilmark::variants {
namespace {

/// What is wrong with a rule whose cells are on the grid; empty if nothing is.
std::string fault_of(const Rule& rule, const Geometry& geometry) {
  const KindInfo& info = info_of(rule.kind);
  if (!info.cells.contain(std::ssize(rule.cells)))
    return "cannot have " + std::to_string(rule.cells.size()) + " cells";
  if (!info.value.contain(rule.value)) return "cannot have the value " + std::to_string(rule.value);
  if (std::ssize(rule.digits) > std::min(info.most_digits, geometry.size())) return "lists too many digits";
  for (const int digit : rule.digits) {
    if (digit < 1 || digit > geometry.size())
      return "lists " + std::to_string(digit) + ", which is no digit of this grid";
  }
  for (std::size_t i = 0; info.is_set && i < rule.cells.size(); ++i) {
    if (has(std::span(rule.cells).first(i), rule.cells[i])) return "lists a cell twice";
  }
  return std::string(info.fault != nullptr ? info.fault(geometry, rule) : "");
}

std::optional<Error> first_fault(const std::vector<Rule>& list, const Geometry& geometry) {
  static const Kind kLastKind = all_kinds().back();
  std::size_t listed = 0;
  for (const Rule& rule : list) {
    // A rule over the whole grid costs as much as one that lists every cell.
    listed += rule.cells.empty() ? geometry.regions().size() : rule.cells.size();
    if (listed > kMostRuleCells)
      return Error::of(Code::limit,
                       "the rules cover more than " + std::to_string(kMostRuleCells) + " cells in all");
    if (rule.kind > kLastKind) return Error::of(Code::unsupported_rule, "a rule is of no known kind");
    const auto is_off = [&](int cell) { return cell < 0 || cell >= geometry.cell_count(); };
    if (std::ranges::any_of(rule.cells, is_off))
      return Error{std::string(to_string(rule.kind)) + " has a cell outside the grid"};
    const std::string fault = fault_of(rule, geometry);
    if (fault.empty()) continue;
    std::string message(to_string(rule.kind));
    if (!rule.cells.empty()) message += " at " + geometry.name(rule.cells[0]);
    return Error{message.append(" ").append(fault)};
  }
  return std::nullopt;
}

Result<Rules> on_made(Result<Geometry> geometry, std::vector<Rule> list) {
  if (!geometry) return geometry.error();
  return Rules::on(*std::move(geometry), std::move(list));
}

}  // namespace

Result<Rules> Rules::on(Geometry geometry, std::vector<Rule> list) {
  if (std::optional<Error> fault = first_fault(list, geometry)) return *std::move(fault);
  return Rules(std::move(geometry), std::move(list));
}

Result<Rules> Rules::make(Box box, std::vector<Rule> list) {
  return on_made(Geometry::make(box), std::move(list));
}

Result<Rules> Rules::make(int size, std::vector<int> regions, std::vector<Rule> list) {
  return on_made(Geometry::make(size, std::move(regions)), std::move(list));
}

std::string describe(const Rules& rules) {
  const Geometry& geometry = rules.geometry();
  const std::string side = std::to_string(rules.size());
  std::string text = geometry.overlapping() ? to_string(geometry.layout()) : side + 'x' + side;
  if (!rules.box()) text += " jigsaw";
  std::vector<Kind> kinds;
  for (const Rule& rule : rules.list()) {
    if (std::ranges::count(kinds, rule.kind) > 0) continue;
    text.append(kinds.empty() ? " with " : ", ").append(to_string(rule.kind));
    kinds.push_back(rule.kind);
  }
  return text == "9x9" && !rules.classic() ? text + " without 3x3 boxes" : text;
}

Result<Puzzle> Puzzle::make(Rules rules, Grid givens) {
  const Geometry& geometry = rules.geometry();
  if (std::ssize(givens) != geometry.cell_count()) {
    return Error{"expected " + std::to_string(geometry.cell_count()) + " cells, found " +
                 std::to_string(givens.size())};
  }
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (givens[cell] <= geometry.size()) continue;
    return Error{geometry.name(cell) + " holds " + std::to_string(givens[cell]) + ", but digits end at " +
                 std::to_string(geometry.size())};
  }
  return Puzzle(std::move(rules), std::move(givens));
}

pencilmark::Puzzle to_classic(GridView grid) {
  std::array<Cell, kCellCount> cells;
  for (int cell = 0; cell < kCellCount; ++cell) cells[cell] = Cell(grid[cell]);
  return pencilmark::Puzzle(cells);
}

Marks marks_of(const Candidates& classic) {
  Marks marks(kCellCount);
  std::ranges::transform(classic.sets(), marks.begin(), &DigitSet::bits);
  return marks;
}

}  // namespace pencilmark::variants
