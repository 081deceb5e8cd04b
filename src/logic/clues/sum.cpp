// The open cells of a sum fall into groups that see each other. One group is a cage, and has combinations.
// Several bound each other's sums, and where the ways to fill them are few, each way is tried.
#include "logic/clues/sum.hpp"

#include "logic/clues/combinations.hpp"

namespace pencilmark::logic {
namespace {

int divided_down(int number, int divisor) {
  return number / divisor - static_cast<int>(number % divisor < 0);
}

/// The marks of a group's cells, side by side.
struct Gathered {
  Gathered(const OpenSum& sum, Mask members) {
    for (const int member : Bits(members)) marks[count++] = sum.marks[member];
  }
  std::span<const Mask> all() const { return {marks.data(), count}; }

  std::array<Mask, Clue::kMostCells> marks;
  std::size_t count = 0;
};

}  // namespace

OpenSum::OpenSum(const Clue& clue, const Equation& equation, std::span<const Mask> all_marks)
    : left(equation.total) {
  for (int i = 0; i < std::ssize(all_marks) && !too_long; ++i) {
    if (single(all_marks[i])) {
      left -= equation.terms[i].factor * (lowest(all_marks[i]) + 1);
      known |= all_marks[i];
    } else if (!(too_long = count == Clue::kMostCells)) {
      indexes[count++] = i;
    }
  }
  for (int own = 0; own < count && !too_long; ++own) {
    const WideCellSet& peers = clue.grid.peers(clue.cell(indexes[own]));
    factors[own] = equation.terms[indexes[own]].factor;
    marks[own] = all_marks[indexes[own]];
    for (std::size_t i = 0; (marks[own] & known) != 0 && i < all_marks.size(); ++i) {
      if (single(all_marks[i]) && peers.contains(clue.cell(i))) marks[own] &= ~all_marks[i];
    }
    sees[own] = 0;
    for (int other = 0; other < count; ++other)
      sees[own] |= peers.contains(clue.cell(indexes[other])) ? bit(other) : 0;
  }
  if (!too_long && count > 0) form_groups();
}

void OpenSum::form_groups() {
  for (Mask rest = ~Mask{0} >> (32 - count); rest != 0;) {
    Group& group = groups[group_count++];
    group.members = 0;
    group.factor = factors[lowest(rest)];
    for (const int cell : Bits(rest)) {
      if (factors[cell] == group.factor && (group.members & ~sees[cell]) == 0) group.members |= bit(cell);
    }
    rest &= ~group.members;
  }
}

bool OpenSum::weigh() {
  // How far the total is above the least that the groups can make, and below the most.
  int above = left, below = -left;
  for (Group& group : std::span(groups).first(group_count)) {
    const Gathered cells(*this, group.members);
    const Combinations combinations(cells.all());
    group.own = {combinations.extreme(true), combinations.extreme(false)};
    if (group.own.least == 0) return false;
    above -= group.factor * (group.factor > 0 ? group.own.least : group.own.most);
    below += group.factor * (group.factor > 0 ? group.own.most : group.own.least);
  }
  for (Group& group : std::span(groups).first(group_count)) {
    const int up = divided_down(group.factor > 0 ? above : below, std::abs(group.factor));
    const int down = divided_down(group.factor > 0 ? below : above, std::abs(group.factor));
    group.allowed = {std::max(group.own.least, group.own.most - down),
                     std::min(group.own.most, group.own.least + up)};
  }
  return above >= 0 && below >= 0;
}

bool OpenSum::narrow_groups(Depth depth, Mask needed) {
  if (is_cage()) {
    groups[0].own = {};
    groups[0].allowed = {sum(), sum()};
  } else if (!weigh()) {
    return false;
  }
  for (const Group& group : std::span(groups).first(group_count)) {
    if (group.allowed.least == group.own.least && group.allowed.most == group.own.most && !is_cage())
      continue;
    const Gathered cells(*this, group.members);
    std::array<Mask, Clue::kMostCells> kept{};
    const bool each = depth == Depth::exact || cells.count <= 2;
    const Combinations::Survey found =
        Combinations(cells.all())
            .survey(group.allowed.least, group.allowed.most, is_cage() ? needed & ~known : 0,
                    std::span(kept).first(each ? cells.count : 0));
    if (!found.complete) continue;
    if (found.any == 0) return false;
    int index = 0;
    for (const int member : Bits(group.members)) marks[member] &= each ? kept[index++] : found.any;
  }
  return true;
}

bool OpenSum::is_small() const {
  constexpr int kMostWays = 800;
  int ways = 1;
  for (int i = 0; i + 1 < count && ways <= kMostWays; ++i) ways *= General::size_of(marks[i]);
  return ways <= kMostWays;
}

template <typename Visit>
void OpenSum::fill(int at, int rest, std::array<int, Clue::kMostCells>& digits, Visit& visit) const {
  Mask choices = marks[at];
  for (const int before : Bits(sees[at] & (bit(at) - 1))) choices &= ~bit(digits[before]);
  if (at + 1 == count) {
    const int digit = factors[at] == 1 ? rest : rest / factors[at];
    if (digit * factors[at] != rest || (choices & variants::from_to(digit, digit)) == 0) return;
    digits[at] = digit - 1;
    return visit(std::span<const int>(digits.data(), count));
  }
  for (const int digit : Bits(choices)) {
    digits[at] = digit;
    fill(at + 1, rest - factors[at] * (digit + 1), digits, visit);
  }
}

void OpenSum::for_each_filling(runtime::FunctionRef<void(std::span<const int>)> visit) const {
  std::array<int, Clue::kMostCells> digits{};
  fill(0, left, digits, visit);
}

bool OpenSum::narrow_by_fillings() {
  std::array<int, Clue::kMostCells> digits;
  std::array<Mask, Clue::kMostCells> kept{};
  auto keep = [&](std::span<const int> filling) {
    for (int i = 0; i < count; ++i) kept[i] |= bit(filling[i]);
  };
  fill(0, left, digits, keep);
  marks = kept;
  return kept[0] != 0;
}

bool OpenSum::narrow(Depth depth, Mask needed) {
  if (count == 0) return left == 0;
  if (needed == 0 && (count <= 2 || (depth == Depth::exact && !is_cage() && is_small())))
    return narrow_by_fillings();
  return narrow_groups(depth, needed);
}

template <typename Base>
bool SumOver<Base>::narrow(std::span<Mask> marks, Depth depth, Mask needed) const {
  OpenSum sum(*this, equation, marks);
  if (sum.too_long) return true;
  if (!sum.narrow(depth, needed)) return false;
  for (int i = 0; i < sum.count; ++i) marks[sum.indexes[i]] = sum.marks[i];
  return true;
}

template <typename Base>
Mask SumOver<Base>::required(std::span<const Mask> marks) const {
  OpenSum sum(*this, equation, marks);
  if (sum.too_long || !sum.is_cage()) return Clue::required(marks);
  const Combinations::Survey found = Combinations(sum.open()).survey(sum.sum(), sum.sum(), 0);
  return found.complete ? found.every & found.any : 0;
}

template <typename Base>
bool SumOver<Base>::all_differ() const {
  for (int i = 0; i < std::ssize(this->cells); ++i) {
    if (i == Clue::kMostCells || equation.terms[i].factor != 1 ||
        ((bit(i) - 1) & ~this->seen_from(this->cell(i))) != 0)
      return false;
  }
  return true;
}

template <typename Base>
std::string SumOver<Base>::tell(const Telling& telling) const {
  return tell_sum(*this, equation, telling);
}

template class SumOver<Clue>;
template class SumOver<RuleClue>;

}  // namespace pencilmark::logic
