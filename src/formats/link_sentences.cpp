// The sentences by which a link tells a player its rules, and which rules its drawings cannot show.

#include <algorithm>

#include "formats/fpuzzles.hpp"
#include "formats/typed.hpp"
#include "rules/sentences.hpp"

namespace pencilmark::formats {
namespace {

bool cells_touch(int first, int second, int size) {
  return first != second && std::abs(first / size - second / size) <= 1 &&
         std::abs(first % size - second % size) <= 1;
}

/// Whether its drawing shows which cells it is about, and with what number.
bool is_plain_to_see(const Rule& rule, const Rules& rules) {
  const int size = rules.size();
  const Cells& cells = rule.cells;
  const auto apart = [&](int first, int second) { return !cells_touch(first, second, size); };
  const auto differs = [&](const Rule& other) {
    return other.kind == rule.kind && other.value != rule.value;
  };
  switch (info_of(rule.kind).shape) {
    case Shape::pair: return has(rules.geometry().adjacent(cells[0]), cells[1]);
    case Shape::corner:
      return cells.size() == 4 && std::ranges::max(cells) == std::ranges::min(cells) + size + 1 &&
             std::ranges::none_of(cells, [&](int cell) { return cell != cells[0] && apart(cell, cells[0]); });
    case Shape::diagonal: return direction_of(cells, size).has_value();
    case Shape::area:
      return !info_of(rule.kind).is_set || connected_parts(cells, rules.geometry()).size() == 1;
    case Shape::arrow:
      return std::adjacent_find(cells.begin() + rule.value, cells.end(), apart) == cells.end() &&
             !apart(shaft_start(rule, size), cells[rule.value]) &&
             std::is_sorted(cells.begin(), cells.begin() + rule.value);
    case Shape::line:
      return cells.size() > 1 && std::ranges::adjacent_find(cells, apart) == cells.end() &&
             (rule.value == (size + 1) / 2 || rule.kind != Kind::whispers ||
              std::ranges::none_of(rules.list(), differs));
    default: return true;
  }
}

std::string link_sentence(const Rule& rule, const Rules& rules) {
  const KindInfo& info = info_of(rule.kind);
  const auto name = [](int digit) { return std::to_string(digit); };
  std::string sentence = variants::filled(english_for(info, rule.value, rules),
                                          filler_for(info, rule.value, rules.size(), name));
  if (info.negative) sentence.append(" ").append(remark_on(info, rule.value, rules));
  std::string mark(info.link.mark);
  if (info.look == variants::Look::numeral) {
    mark = rule.value == 10 ? "X" : "V";
  } else if (info.negative && rule.value != info.usual_value(rules.size())) {
    mark = "Dot with a " + std::to_string(rule.value);
  }
  return mark.empty() ? sentence : mark + ". " + sentence;
}

}  // namespace

std::optional<Square> direction_of(const Cells& cells, int size) {
  const Geometry& geometry = Geometry::usual(size);
  const Square first = geometry.square_of(cells[0]);
  for (const Square step : {Square{1, 1}, Square{1, -1}, Square{-1, 1}, Square{-1, -1}}) {
    Cells ray;
    for (Square at = first; geometry.cell_at(at) >= 0; at = at + step) ray.push_back(geometry.cell_at(at));
    if (ray == cells && geometry.cell_at({first.row - step.row, first.column - step.column}) < 0) return step;
  }
  return std::nullopt;
}

int shaft_start(const Rule& arrow, int size) {
  const int next = arrow.cells[arrow.value];
  return std::ranges::min(std::span(arrow.cells).first(arrow.value), {}, [&](int cell) {
    const int down = cell / size - next / size, across = cell % size - next % size;
    return down * down + across * across;
  });
}

std::vector<std::string> sentences_of(const Rules& rules, const std::function<bool(Kind)>& is_wanted) {
  std::vector<std::string> sentences;
  const auto say = [&](std::string sentence) {
    if (std::ranges::count(sentences, sentence) == 0) sentences.push_back(std::move(sentence));
  };
  const bool has_regions = std::ranges::max(rules.regions()) >= 0;
  if (!is_wanted) {
    say(std::string(!has_regions  ? "Each row and column"
                    : rules.box() ? "Each row, column and box"
                                  : "Each row, column and region") +
        " holds the digits 1 to " + std::to_string(rules.size()) + ", once each.");
  }
  for (const Kind kind : all_kinds()) {
    for (const Rule& rule : rules.list()) {
      if (rule.kind != kind || (is_wanted && !is_wanted(kind))) continue;
      const bool is_seen = is_plain_to_see(rule, rules);
      if (is_seen || kind != Kind::whispers) say(link_sentence(rule, rules));
      if (is_seen) continue;
      const std::string listed = "This holds too: " + typed_line(rule, rules.geometry()) + '.';
      sentences.push_back(kind == Kind::whispers ? listed + ' ' + link_sentence(rule, rules) : listed);
    }
  }
  return sentences;
}

}  // namespace pencilmark::formats
