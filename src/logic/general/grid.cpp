#include "logic/general/grid.hpp"

#include "logic/clues/phrase.hpp"

namespace pencilmark::logic {

/// Takes the groups of every rule, and the cells of their other parts.
class General::Groups final : public variants::Parts {
 public:
  explicit Groups(General& grid) : Parts(grid.rules_, true), grid_(grid) {
    for (const variants::Rule& rule : rules.list()) {
      variants::info_of(rule.kind).parts(*this, rule);
      ++rule_;
    }
  }

  void differ(const variants::Cells& cells, std::string_view name) override {
    if (cells.size() < 2 || std::ssize(cells) > size || (cells.size() == 2 && sees(cells[0], cells[1])))
      return;
    grid_.add({cells, UnitType::other, rule_, name});
  }
  bool sees(int a, int b) const override { return grid_.peers_[a].contains(static_cast<CellId>(b)); }
  void only(const variants::Cells& cells, Mask /*digits*/, const variants::Wording& /*wording*/) override {
    mark(cells);
  }
  void relate(int first, int second, variants::Relation /*holds*/,
              const variants::Wording& /*wording*/) override {
    mark(std::array{first, second});
  }
  void sum(const variants::Equation& equation, const variants::Wording& /*wording*/) override {
    for (const variants::Equation::Term& term : equation.terms) mark({&term.cell, 1});
  }
  void reason(const variants::Reasoning& /*reasoning*/, const variants::Wording& /*wording*/) override {
    mark(rules.list()[rule_].cells);
  }

 private:
  void mark(std::span<const int> cells) {
    for (const int cell : cells) grid_.clued_.add(static_cast<CellId>(cell));
  }

  General& grid_;
  int rule_ = 0;
};

General::General(const variants::Rules& rules, std::string symbols)
    : rules_(rules),
      symbols_(std::move(symbols)),
      size_(rules.size()),
      peers_(rules.geometry().cell_count()) {
  units_.reserve(geometry().houses().size() + rules.list().size());
  for (const variants::House& house : geometry().houses())
    add({{house.cells.begin(), house.cells.end()}, static_cast<UnitType>(house.type)});
  const Groups groups(*this);
  index();
  if (const std::optional<variants::Box> box = geometry().box()) {
    for (int row = 0; row < size_; row += box->rows) bands_[0].push_back((bit(box->rows) - 1) << row);
    for (int column = 0; column < size_; column += box->columns)
      bands_[1].push_back((bit(box->columns) - 1) << column);
  }
}

void General::add(Unit unit) {
  for (const int cell : unit.members) unit.cells.add(static_cast<CellId>(cell));
  for (const int cell : unit.members) {
    peers_[cell] |= unit.cells;
    peers_[cell].flip(static_cast<CellId>(cell));
  }
  units_.push_back(std::move(unit));
}

void General::index() {
  const auto complete = [&](const Unit& unit) { return std::ssize(unit.members) == size_; };
  house_count_ =
      static_cast<int>(std::stable_partition(units_.begin(), units_.end(), complete) - units_.begin());
  around_.resize(cell_count());
  memberships_.resize(cell_count());
  for (CellId cell{}; cell < cell_count(); ++cell) {
    all_cells_.add(cell);
    around_[cell].reserve(4);
    memberships_[cell].reserve(4);
  }
  for (UnitId unit{}; unit < std::ssize(units_); ++unit) {
    order_.push_back(unit);
    for (int slot = 0; slot < length(unit); ++slot) {
      around_[cell_at(unit, slot)].push_back(unit);
      if (is_house(unit)) memberships_[cell_at(unit, slot)].push_back({unit, bit(slot)});
    }
  }
  std::stable_partition(order_.begin(), order_.end(),
                        [&](UnitId unit) { return type_of(unit) == UnitType::box; });
}

const General::Crossings& General::crossings_of(UnitId house) const {
  if (!crossings_.empty()) return crossings_[house];
  crossings_.resize(house_count_);
  std::vector<Mask> shared(units_.size());
  for (UnitId own{}; own < house_count_; ++own) {
    for (int slot = 0; slot < size_; ++slot) {
      for (const UnitId unit : around_[cell_at(own, slot)]) shared[unit] |= bit(slot);
    }
    for (UnitId unit{}; unit < std::ssize(units_); ++unit) {
      const Mask slots = std::exchange(shared[unit], 0);
      if (!several(slots) || size_of(slots) == length(unit)) continue;
      crossings_[own].segments.push_back(slots);
      crossings_[own].units.push_back(unit);
    }
  }
  return crossings_[house];
}

WideCellSet General::cells_at(UnitId unit, Mask slots) const {
  WideCellSet cells;
  for (const int slot : Bits(slots)) cells.add(cell_at(unit, slot));
  return cells;
}

UnitId General::box_around(CellId cell) const {
  const int region = geometry().regions()[cell];
  return region >= 0 ? static_cast<UnitId>(geometry().house_of_region(region)) : around_[cell].front();
}

UnitId General::unit_holding(const WideCellSet& cells) const {
  for (const UnitId unit : around_[cells.first()]) {
    if ((cells - cells_of(unit)).empty()) return unit;
  }
  return kNoUnit;
}

WideCellSet General::common_peers(const WideCellSet& cells) const {
  WideCellSet shared = all_cells_;
  for (const CellId cell : cells) shared &= peers_[cell];
  return shared;
}

std::string General::digit_name(DigitId digit) const {
  return symbols_.empty() ? std::to_string(digit + 1) : symbols_.substr(digit, 1);
}

std::string General::unit_name(UnitId unit) const {
  const Unit& own = units_[unit];
  if (own.rule == kNone) return geometry().house_name(unit);
  return Phrase{*this, rules_.list()[own.rule], own.members}.spell(own.name);
}

}  // namespace pencilmark::logic
