// SudokuPad's own two forms. In `scl`, only givens, regions, cages and flags are rules; the rest is drawn.

#include <algorithm>
#include <utility>

#include "formats/fpuzzles.hpp"
#include "formats/link_facts.hpp"

namespace pencilmark::formats {
namespace {

/// Copies the string that starts at `at` in double quotes, and moves past it.
void copy_string(std::string_view text, std::size_t& at, std::string& json) {
  const char quote = text[at];
  json += '"';
  for (++at; at < text.size() && text[at] != quote; ++at) {
    if (text[at] == '\\' && at + 1 < text.size()) {
      if (text[++at] != '\'') json += '\\';
    } else if (text[at] == '"') {
      json += '\\';
    }
    json += text[at];
  }
  json += '"';
  ++at;
}

/// Makes JSON of the shortened text. A bare word becomes a string, and a gap in a list an empty object.
std::string lengthened(std::string_view text) {
  std::string json;
  for (std::size_t at = 0; at < text.size();) {
    const char symbol = text[at], last = json.empty() ? ' ' : json.back();
    if (symbol == '"' || symbol == '\'') {
      copy_string(text, at, json);
    } else if (std::string_view("{}[]:,").find(symbol) != std::string_view::npos) {
      if ((symbol == ',' && (last == '[' || last == ',')) || (symbol == ']' && last == ',')) json += "{}";
      json += text[at++];
    } else if (is_white(symbol)) {
      ++at;
    } else {
      const std::string_view word = text.substr(at, text.find_first_of("{}[]:,'\" \t\r\n", at) - at);
      at += word.size();
      const bool is_key = at < text.size() && text[at] == ':';
      if (!is_key && (word == "t" || word == "true" || word == "f" || word == "false" || word == "null")) {
        json += word[0] == 't' ? "true" : word[0] == 'f' ? "false" : "null";
      } else {
        json.append("\"").append(word).append("\"");
      }
    }
  }
  return json;
}

const Json& either(const Json& object, std::string_view key, std::string_view short_key) {
  return member(object, key).IsNull() ? member(object, short_key) : member(object, key);
}

Cells cells_of(const Json& list, int size) {
  Cells cells;
  for (const Json& pair : items_of(list, "the cells of a region or cage")) {
    const auto place = items_of(pair, "a cell");
    if (place.size() != 2) throw Refusal("a cell must be a row and a column");
    const int row = number_of(text_of(place[0]), "a row"), column = number_of(text_of(place[1]), "a column");
    if (row >= size || column >= size) throw Refusal("a region or cage has a cell outside the grid");
    cells.push_back(row * size + column);
  }
  return cells;
}

Grid givens_of(std::span<const Json> rows, int size) {
  Grid givens;
  for (const Json& row : rows) {
    if (std::ssize(items_of(row, "a row")) != size) throw Refusal("the grid is not square");
    for (const Json& fields : row.GetArray()) {
      const int cell = static_cast<int>(givens.size());
      const Json& value = either(fields, "value", "v");
      const int digit = is_off(value) ? 0 : number_of(text_of(value), Geometry::usual(size).name(cell));
      if (digit > size || (digit == 0 && !is_off(value))) {
        throw Refusal(Geometry::usual(size).name(cell) + " holds " + std::to_string(digit) +
                      ", but digits are from 1 to " + std::to_string(size));
      }
      givens.push_back(digit);
    }
  }
  return givens;
}

/// With none listed there are no boxes.
std::vector<int> regions_in(const Json& root, int size) {
  std::vector<int> regions(size * size, -1);
  int label = 0;
  for (const Json& region : items_of(either(root, "regions", "re"), "\"regions\"")) {
    for (const int cell : cells_of(region, size)) {
      if (std::exchange(regions[cell], label) >= 0)
        throw Refusal(Geometry::usual(size).name(cell) + " is in two regions");
    }
    ++label;
  }
  return regions;
}

/// Members that are read by name, or that state no rule.
constexpr std::array<std::string_view, 23> kPadKeys{
    "id",       "cellSize", "cs",       "cells",    "ce",       "regions",  "re",           "cages",
    "ca",       "global",   "metadata", "metaData", "title",    "t",        "author",       "rules",
    "solution", "settings", "videos",   "vd",       "foglight", "fogofwar", "triggereffect"};
constexpr std::array<std::string_view, 8> kPadDrawings{"overlays", "o", "lines",     "l",
                                                       "arrows",   "a", "underlays", "u"};

/// `is_converted` says that the link was made from f-puzzles' JSON, where each real cage is marked `unique`.
void read_cage(const Json& cage, int size, bool is_converted, LinkFacts& facts, std::vector<Rule>& rules) {
  const Cells cells = cells_of(either(cage, "cells", "ce"), size);
  std::string_view value = text_of(either(cage, "value", "v"));
  if (facts.take_cage(value) || cells.empty() || value == "FOW" || value == "FOGLIGHT") return;
  const Json& unique = member(cage, "unique");
  if (member(cage, "hidden").IsTrue() && unique.IsFalse() && value.empty()) return;
  // The sum of an extra region is only nominal.
  if (text_of(member(cage, "style")) == "extraregion" && unique.IsTrue())
    return rules.push_back({Kind::extra_region, cells});
  if (!is_off(member(cage, "sum"))) value = text_of(member(cage, "sum"));
  const bool has_sum = !value.empty() && value.find_first_not_of(kDecimals) == std::string_view::npos;
  // An outline that is not said to hold different digits, and has no sum, may mean anything.
  const bool is_killer = unique.IsTrue() || (has_sum && unique.IsNull() && !is_converted);
  if (is_killer) rules.push_back({Kind::cage, cells, has_sum ? number_of(value, "a cage's sum") : 0});
  facts.has_drawings = facts.has_drawings || !is_killer || (!value.empty() && !has_sum);
}

std::vector<Rule> global_rules(const Json& root, LinkFacts& facts) {
  constexpr std::pair<std::string_view, Kind> kNames[] = {
      {"antiknight", Kind::anti_knight},   {"antiking", Kind::anti_king},
      {"disjoint", Kind::disjoint},        {"nonconsecutive", Kind::nonconsecutive},
      {"antiratio", Kind::negative_ratio}, {"antixv", Kind::negative_xv}};
  std::vector<Rule> rules;
  for (const Json& name : items_of(member(root, "global"), "\"global\"")) {
    const auto* known = std::ranges::find(kNames, text_of(name), &std::pair<std::string_view, Kind>::first);
    if (known == std::end(kNames)) {
      facts.ignore("unknown rule " + in_double_quotes(text_of(name)));
    } else if (known->second >= Kind::nonconsecutive && !is_off(either(root, "overlays", "o"))) {
      facts.ignore("rule " + in_double_quotes(text_of(name)) + ", whose exceptions are only drawn");
    } else {
      rules.push_back({known->second});
    }
  }
  return rules;
}

}  // namespace

Document read_scl(std::string_view text) {
  rapidjson::Document root;
  parse_json(lengthened(text), root);
  const auto rows = items_of(either(root, "cells", "ce"), "\"cells\"");
  const int size = checked_size(static_cast<int>(rows.size()));
  LinkFacts facts;
  for (const auto& entry : std::as_const(root).GetObject()) {
    const std::string_view name = text_of(entry.name);
    if (is_off(entry.value) || std::ranges::count(kPadKeys, name) > 0) continue;
    std::ranges::count(kPadDrawings, name) > 0 ? void(facts.has_drawings = true)
                                               : facts.ignore("unknown rule " + in_double_quotes(name));
  }
  std::vector<Rule> rules = global_rules(root, facts);
  const bool is_converted = text_of(member(root, "id")).starts_with("fpuzzle");
  for (const Json& cage : items_of(either(root, "cages", "ca"), "\"cages\""))
    read_cage(cage, size, is_converted, facts, rules);
  facts.take_all(either(root, "metadata", "metaData"));
  for (const char* key : {"title", "t", "author", "rules", "solution"}) facts.take(key, member(root, key));
  return facts.complete(
      {puzzle_of(size, regions_in(root, size), std::move(rules), givens_of(rows, size)), Form::sudokupad});
}

Document read_scf(std::string_view text) {
  constexpr std::string_view kPacked = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  Grid givens;
  for (; !text.empty() && text[0] != '*' && givens.size() < kCellCount; text.remove_prefix(1)) {
    const std::size_t index = kPacked.find(text[0]);
    if (index == std::string_view::npos)
      throw Refusal("the link is damaged: it holds " + in_double_quotes(text.substr(0, 1)));
    givens.push_back(index % 10);
    givens.resize(givens.size() + index / 10);
  }
  if (text.empty() && givens.size() < kCellCount)
    throw Refusal("the link is cut short; copy the whole of it");
  givens.resize(kCellCount);
  std::vector<Rule> rules;
  std::string title, author, ignored;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char flag = text[at];
    if (flag == 'x') {
      for (const Rule& diagonal : both_diagonals()) rules.push_back(diagonal);
    } else if (flag == 'w') {
      rules.push_back({Kind::windoku});
    } else if (flag == 't' || flag == 'a') {
      // Two stars stand for one.
      for (++at; at < text.size() && (text[at] != '*' || text.substr(at).starts_with("**")); ++at) {
        (flag == 't' ? title : author) += text[at] == '+' ? ' ' : text[at];
        at += text[at] == '*' ? 1 : 0;
      }
    } else if (flag != '*' && ignored.empty()) {
      ignored = "unknown rule " + in_double_quotes({&flag, 1}) + " in an scf link";
    }
  }
  return {.puzzle = puzzle_of(9, Geometry().regions(), std::move(rules), std::move(givens)),
          .form = Form::sudokupad,
          .title = title,
          .author = author,
          .ignored_rule = ignored};
}

}  // namespace pencilmark::formats
