// How a link shows its rules to a player: the drawings that the editors' scripts add, and sentences.
// The scripts' names and colours are those that players know.

#include <algorithm>

#include "formats/fpuzzles.hpp"
#include "formats/typed.hpp"

namespace pencilmark::formats {
namespace {

constexpr std::array kLinkLooks{
    LinkLook{Kind::greater, "", "Greater Than"},
    LinkLook{Kind::clone, "", "Clone"},
    LinkLook{Kind::odd, "Grey circle"},
    LinkLook{Kind::even, "Grey square"},
    LinkLook{Kind::maximum, "Arrowheads that point out"},
    LinkLook{Kind::minimum, "Arrowheads that point in"},
    LinkLook{Kind::row_indexer, "Green cell", "Row Indexer", "#7CC77C"},
    LinkLook{Kind::column_indexer, "Red cell", "Column Indexer", "#C77C7C"},
    LinkLook{Kind::box_indexer, "Blue cell", "Box Indexer", "#7C7CC7"},
    LinkLook{Kind::sandwich, "Plain number outside"},
    LinkLook{Kind::x_sum, "Number in a circle outside", "X Sum"},
    LinkLook{Kind::skyscraper, "Number in a box outside", "Skyscraper"},
    LinkLook{Kind::thermometer, "Grey"},
    LinkLook{Kind::slow_thermometer, "Blue, with a bulb", "Slow Thermometer", "#6495ED", 0.3},
    LinkLook{Kind::palindrome, "Grey, with no bulb"},
    LinkLook{Kind::renban, "Purple", "Renban", "#F067F0", 0.25},
    LinkLook{Kind::nabner, "Gold", "Nabner", "#C9C883", 0.25},
    LinkLook{Kind::whispers, "Green", "Whispers", "#67F067", 0.1875},
    LinkLook{Kind::between, "Grey, between circles"},
    LinkLook{Kind::lockout, "Between diamonds", "Lockout", "#AABEEF", 0.15},
    LinkLook{Kind::double_arrow, "Red, between circles", "Double Arrow", "#C54B8B", 0.15},
    LinkLook{Kind::zipper, "Lavender", "Zipper Line", "#CDB1EC", 0.15625},
    LinkLook{Kind::region_sum, "Light blue", "Region Sum Line", "#2ECBFF", 0.15625},
    LinkLook{Kind::entropic, "Peach", "Entropic Line", "#FFCCAA", 0.15625},
    LinkLook{Kind::modular, "Teal", "Modular Line", "#33BBBB", 0.15625},
};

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

/// "(1 2 3) (4 5 6) (7 8 9)".
std::string digit_groups(Kind kind, int size) {
  const int outer = (size + 1) / 3;
  std::array<std::string, 3> groups;
  for (int digit = 1; digit <= size; ++digit) {
    std::string& group =
        groups[kind == Kind::modular ? (digit - 1) % 3 : (digit > outer) + (digit > size - outer)];
    group += (group.empty() ? "(" : " ") + std::to_string(digit);
  }
  return groups[0] + ") " + groups[1] + ") " + groups[2] + ')';
}

/// What stands for `{}` in the sentence of a kind.
std::string link_filler(const Rule& rule, const Rules& rules) {
  const auto uses = [&](Kind kind) { return std::ranges::count(rules.list(), kind, &Rule::kind) > 0; };
  switch (rule.kind) {
    case Kind::nonconsecutive:
    case Kind::negative_ratio:
      return uses(Kind::difference) || uses(Kind::ratio) ? ", unless a dot is between them" : "";
    case Kind::negative_xv: return uses(Kind::xv) ? ", unless a V or an X is between them" : "";
    case Kind::cage: return " if it has one";
    case Kind::arrow: return ", and a long bulb reads as one number";
    case Kind::entropic:
    case Kind::modular: return digit_groups(rule.kind, rules.size());
    case Kind::lockout: return std::to_string(rules.size() / 2);
    default: return std::to_string(rule.value);
  }
}

std::string link_sentence(const Rule& rule, const Rules& rules) {
  const KindInfo& info = info_of(rule.kind);
  std::string sentence(info.sentence), mark(look_of(rule.kind).mark);
  if (const std::size_t at = sentence.find("{}"); at != std::string::npos)
    sentence.replace(at, 2, link_filler(rule, rules));
  if (rule.kind == Kind::xv) mark = rule.value == 10 ? "X" : "V";
  const bool is_dot = rule.kind == Kind::difference || rule.kind == Kind::ratio;
  const bool is_numbered = is_dot && rule.value != info.usual_value(rules.size());
  if (is_numbered) mark = "Dot with a " + std::to_string(rule.value);
  if (is_dot || rule.kind == Kind::xv) {
    const Kind negative = rule.kind == Kind::xv      ? Kind::negative_xv
                          : rule.kind == Kind::ratio ? Kind::negative_ratio
                                                     : Kind::nonconsecutive;
    const bool are_all = !is_numbered && std::ranges::count(rules.list(), negative, &Rule::kind) > 0;
    sentence += are_all ? " All such pairs are marked." : " Not all such pairs are marked.";
  }
  return mark.empty() ? sentence : mark + ". " + sentence;
}

}  // namespace

LinkLook look_of(Kind kind) {
  const auto found = std::ranges::find(kLinkLooks, kind, &LinkLook::kind);
  return found != kLinkLooks.end() ? *found : LinkLook{kind};
}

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
