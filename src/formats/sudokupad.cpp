// SudokuPad's own two forms. In `scl`, only givens, regions and cages are rules; the rest is drawn.

#include <algorithm>

#include "formats/fpuzzles.hpp"
#include "formats/json.hpp"

namespace pencilmark::variants {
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
    } else if (kSpaces.find(symbol) != std::string_view::npos) {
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

/// Takes in one fact of the metadata.
void note(Document& document, std::string_view name, std::string_view text, std::vector<Rule>& rules) {
  if (name == "title") document.title = text;
  if (name == "author") document.author = text;
  if (name == "solution") {
    std::vector<std::string_view> digits(text.size());
    for (std::size_t cell = 0; cell < text.size(); ++cell) digits[cell] = text.substr(cell, 1);
    document.stored_solution = full_grid(digits, document.puzzle.rules().size());
  }
  if (name == "rules" && !split(text, kSpaces).empty())
    document.prose.append(document.prose.empty() ? "" : "\n").append(text);
  for (const KindInfo* key : kinds_with_keys()) {
    if (key->shape == Shape::grid && key->link_key == name && text == "true") rules.push_back({key->kind});
  }
}

void read_cage(const Json& cage, int size, Document& document, std::vector<Rule>& rules) {
  const Cells cells = cells_of(either(cage, "cells", "ce"), size);
  std::string_view value = text_of(either(cage, "value", "v"));
  if (const std::size_t colon = value.find(": "); colon != std::string_view::npos) {
    return note(document, value.substr(0, colon), value.substr(colon + 2), rules);
  }
  if (cells.empty()) return;
  if (!is_off(member(cage, "sum"))) value = text_of(member(cage, "sum"));
  const bool has_sum = !value.empty() && value.find_first_not_of(kDecimals) == std::string_view::npos;
  const Json& unique = member(cage, "unique");
  // An outline that is not said to hold different digits, and has no sum, may mean anything.
  if (unique.IsTrue() || (has_sum && unique.IsNull()))
    rules.push_back({Kind::cage, cells, has_sum ? number_of(value, "a cage's sum") : 0});
  if (!unique.IsTrue() && !(has_sum && unique.IsNull())) document.ignored_drawings = true;
  if (!value.empty() && !has_sum) document.ignored_drawings = true;
}

}  // namespace

Document read_scl(std::string_view text) {
  rapidjson::Document root;
  parse_json(lengthened(text), root);
  const auto rows = items_of(either(root, "cells", "ce"), "\"cells\"");
  const int size = checked_size(static_cast<int>(rows.size()));
  Document document{puzzle_of(size, regions_in(root, size), {}, givens_of(rows, size)), Form::sudokupad};
  std::vector<Rule> rules;
  for (const Json& cage : items_of(either(root, "cages", "ca"), "\"cages\""))
    read_cage(cage, size, document, rules);
  if (const Json& metadata = either(root, "metadata", "metaData"); metadata.IsObject()) {
    for (const auto& fact : metadata.GetObject())
      note(document, text_of(fact.name), fact.value.IsTrue() ? "true" : text_of(fact.value), rules);
  }
  for (const char* key : {"lines", "l", "arrows", "a", "overlays", "o", "underlays", "u"}) {
    document.ignored_drawings = document.ignored_drawings || !is_off(member(root, key));
  }
  document.puzzle =
      puzzle_of(size, document.puzzle.rules().regions(), std::move(rules), document.puzzle.givens());
  return document;
}

Document read_scf(std::string_view text) {
  constexpr std::string_view kPacked = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  Grid givens;
  for (; !text.empty() && text[0] != '*' && givens.size() < kCellCount; text.remove_prefix(1)) {
    const std::size_t index = kPacked.find(text[0]);
    if (index == std::string_view::npos)
      throw Refusal("the link is damaged: it holds " + shown(text.substr(0, 1)));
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
      ignored = "unknown rule " + shown({&flag, 1}) + " in an scf link";
    }
  }
  return {.puzzle = puzzle_of(9, Geometry().regions(), std::move(rules), std::move(givens)),
          .form = Form::sudokupad,
          .title = title,
          .author = author,
          .ignored_rule = ignored};
}

}  // namespace pencilmark::variants
