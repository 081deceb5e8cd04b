#include "logic/words.hpp"

#include <algorithm>

#include "logic/grids.hpp"

namespace pencilmark::logic {

std::string words::list(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : " " + std::string(conjunction) + " ";
    text += items[i];
  }
  return text;
}

std::string words::clauses(std::vector<std::string> items) {
  if (items.size() > 1) items[items.size() - 2] += ',';
  return list(items);
}

void words::Grouping::add(const std::string& heading, std::string item) {
  auto group = groups.begin();
  while (group != groups.end() && group->first != heading) ++group;
  if (group == groups.end()) group = groups.insert(group, {heading, {}});
  if (std::ranges::count(group->second, item) == 0) group->second.push_back(std::move(item));
}

std::string words::letter(int index) { return {static_cast<char>('a' + index)}; }

template <typename G>
std::string Words<G>::digits(Mask digits, std::string_view conjunction) const {
  std::vector<std::string> items;
  for (const DigitId index : Digits(digits)) items.push_back(digit(index));
  return words::list(items, conjunction);
}

template <typename G>
std::string Words<G>::cells(const CellSetOn<G>& cells, std::string_view conjunction) const {
  std::vector<std::string> items;
  for (const CellId member : cells) items.push_back(cell(member));
  return words::list(items, conjunction);
}

template <typename G>
std::string Words<G>::units(const UnitSetOn<G>& units) const {
  std::vector<UnitId> all;
  for (const UnitId member : G::each(units)) all.push_back(member);
  if (all.size() == 1) return unit(all[0]);
  std::vector<std::string> phrases;
  for (auto first = all.begin(); first != all.end();) {
    std::vector<std::string> numbers;
    auto end = first;
    for (; end != all.end() && grid.number_of(*end) != 0 && grid.type_of(*end) == grid.type_of(*first); ++end)
      numbers.push_back(std::to_string(grid.number_of(*end)));
    phrases.push_back(numbers.size() < 2
                          ? unit(*first)
                          : std::string(grid.plural_of(grid.type_of(*first))) + ' ' + words::list(numbers));
    first = std::max(end, first + 1);
  }
  return words::list(phrases);
}

template <typename G>
std::string Words<G>::compact(CellSetOn<G> cells) const {
  std::string text;
  if (cells.single() || !grid.has_short_names()) {
    for (const CellId member : cells) text += (text.empty() ? "" : ",") + cell(member);
    return text;
  }
  std::array<Mask, 9> columns{};
  for (const CellId member : cells) columns[member / grid.size()] |= bit(member % grid.size());
  for (const Mask shared : columns) {
    if (shared == 0) continue;
    text += text.empty() ? "r" : ",r";
    for (int row = 0; row < 9; ++row) {
      if (columns[row] != shared) continue;
      text += static_cast<char>('1' + row);
      columns[row] = 0;
    }
    text += 'c';
    for (const int column : Bits(shared)) text += static_cast<char>('1' + column);
  }
  return text;
}

template <typename G>
std::string Words<G>::claim(int candidate, bool holds) const {
  return cell(G::cell_of(candidate)) + (holds ? " is " : " is not ") + digit(G::digit_of(candidate));
}

template <typename G>
std::string Words<G>::removals(std::vector<int> candidates, std::string_view verb) const {
  std::ranges::sort(candidates);
  std::vector<std::pair<CellId, Mask>> lost;
  for (const int candidate : candidates) {
    if (lost.empty() || lost.back().first != G::cell_of(candidate))
      lost.emplace_back(G::cell_of(candidate), 0);
    lost.back().second |= bit(G::digit_of(candidate));
  }
  std::vector<std::string> clauses;
  for (auto first = lost.begin(); first != lost.end(); ++first) {
    const Mask shared = first->second;
    if (shared == 0) continue;
    CellSetOn<G> alike;
    for (auto other = first; other != lost.end(); ++other) {
      if (other->second != shared) continue;
      alike.add(other->first);
      other->second = 0;
    }
    clauses.push_back(cells(alike).append(" ").append(verb).append(" ").append(digits(shared, "or")));
  }
  return words::clauses(std::move(clauses));
}

template struct Words<Classic>;
template struct Words<General>;

}  // namespace pencilmark::logic
