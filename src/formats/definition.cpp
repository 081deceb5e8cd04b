// A puzzle as data: JSON that holds every geometry and every kind of rule.

#include <algorithm>

#include "formats/json.hpp"
#include "rules/kinds.hpp"

namespace pencilmark::formats {
namespace {

using variants::KindInfo;

constexpr std::array<std::string_view, 3> kAlphabets{"digits", "letters", "hexadecimal"};

/// A member that is not known may be a rule, or a slip for one that matters.
void check_members(const Json& object, std::initializer_list<std::string_view> known,
                   const std::string& what) {
  if (!object.IsObject()) throw Refusal(what + " must be an object");
  check_keys_differ(object);
  for (const auto& entry : object.GetObject()) {
    if (std::ranges::count(known, text_of(entry.name)) == 0)
      throw Refusal(what + " has the unknown member " + in_double_quotes(text_of(entry.name)),
                    Code::unsupported_rule);
  }
}

Square square_in(const Json& name, const std::string& what) {
  const std::optional<Square> square = variants::square_named(text_of(name));
  if (!square)
    throw Refusal(what + " names the cell " + in_double_quotes(text_of(name)) + ", which is not like r1c1");
  return *square;
}

/// A number for each cell, from a list that has an item for each square.
std::vector<int> per_cell(const Json& root, const std::string& key, const Geometry& geometry) {
  const std::span<const Json> items = items_of(member(root, key), in_double_quotes(key));
  const int columns = geometry.columns(), squares = geometry.rows() * columns;
  if (std::ssize(items) != squares)
    throw Refusal(in_double_quotes(key) + " must have " + std::to_string(squares) + " entries, not " +
                  std::to_string(items.size()));
  std::vector<int> numbers;
  for (int at = 0; at < squares; ++at) {
    const Square square{at / columns, at % columns};
    const bool is_cell = geometry.cell_at(square) >= 0;
    const auto what = [&] { return in_double_quotes(key) + " at " + to_string(square); };
    if (!is_cell && !items[at].IsNull()) throw Refusal(what() + " must be null, as there is no cell");
    if (!is_cell) continue;
    const std::string_view text = text_of(items[at]);
    const std::optional<int> plain = key == "regions" && without_point(text) == "-1" ? -1 : number_in(text);
    numbers.push_back(plain ? *plain : number_of(text, what()));
  }
  return numbers;
}

Geometry geometry_in(const Json& root) {
  const int size = checked_size(number_of(text_of(member(root, "size")), "\"size\""));
  Layout layout;
  for (const Json& corner : items_of(member(root, "grids"), "\"grids\""))
    layout.push_back(square_in(corner, "\"grids\""));
  if (member(root, "regions").IsNull()) return accepted(Geometry::make(Box::usual(size), layout));
  const Geometry bare = accepted(Geometry::make(size, {}, layout));
  return accepted(Geometry::make(size, per_cell(root, "regions", bare), layout));
}

Rule rule_in(const Json& item, const Geometry& geometry, const std::string& what) {
  check_members(item, {"kind", "cells", "value", "digits"}, what);
  const std::string_view keyword = trim(text_of(member(item, "kind")));
  if (keyword.empty()) throw Refusal(what + " has no \"kind\"");
  const std::optional<Kind> kind = variants::kind_named(in_lower_case(keyword));
  if (!kind)
    throw Refusal(what + " is of the unknown kind " + in_double_quotes(keyword), Code::unsupported_rule);
  Rule rule{*kind};
  for (const Json& name : items_of(member(item, "cells"), "the cells of " + what)) {
    rule.cells.push_back(geometry.cell_at(square_in(name, what)));
    if (rule.cells.back() < 0)
      throw Refusal(what + " has the cell " + in_double_quotes(text_of(name)) +
                    ", which is outside the grid");
  }
  for (const Json& digit : items_of(member(item, "digits"), "the digits of " + what))
    rule.digits.push_back(number_of(text_of(digit), "each digit of " + what));
  const KindInfo& info = info_of(*kind);
  const Json& value = member(item, "value");
  if (value.IsNull() && info.usual_value != nullptr) {
    rule.value = info.usual_value(geometry.size());
  } else if (!value.IsNull() || info.value.most > 0) {
    rule.value = number_of(text_of(value), "the value of " + what);
  }
  return rule;
}

Document definition_in(const Json& root) {
  check_members(root,
                {"size", "rows", "columns", "grids", "givens", "regions", "rules", "title", "author", "prose",
                 "alphabet"},
                "a definition");
  const Geometry geometry = geometry_in(root);
  for (const auto& [key, count] :
       {std::pair("rows", geometry.rows()), std::pair("columns", geometry.columns())}) {
    if (!member(root, key).IsNull() && without_point(text_of(member(root, key))) != std::to_string(count))
      throw Refusal(in_double_quotes(key) + " must be " + std::to_string(count) + " for these grids");
  }
  std::vector<Rule> rules;
  for (const Json& item : items_of(member(root, "rules"), "\"rules\""))
    rules.push_back(rule_in(item, geometry, "rules[" + std::to_string(rules.size()) + "]"));
  Grid givens;
  for (const int digit : per_cell(root, "givens", geometry)) givens.push_back(std::min(digit, UINT8_MAX));
  const auto text = [&](std::string_view key) { return std::string(text_of(member(root, key))); };
  const auto alphabet =
      text("alphabet").empty() ? kAlphabets.begin() : std::ranges::find(kAlphabets, text("alphabet"));
  if (alphabet == kAlphabets.end() || (*alphabet == "hexadecimal" && geometry.size() != 16))
    throw Refusal("\"alphabet\" must be digits, letters, or for 16x16 hexadecimal");
  return {
      accepted(variants::Puzzle::make(accepted(Rules::on(geometry, std::move(rules))), std::move(givens))),
      Form::definition,
      static_cast<Alphabet>(alphabet - kAlphabets.begin()),
      text("title"),
      text("author"),
      text("prose")};
}

class DefinitionWriter {
 public:
  explicit DefinitionWriter(const Document& document)
      : document_(document), geometry_(document.puzzle.geometry()), json_(buffer_) {}

  std::string write() {
    json_.StartObject();
    text("title", document_.title);
    text("author", document_.author);
    text("prose", document_.prose);
    number("size", geometry_.size());
    number("rows", geometry_.rows());
    number("columns", geometry_.columns());
    if (document_.alphabet != Alphabet::digits)
      text("alphabet", std::string(kAlphabets.at(static_cast<std::size_t>(document_.alphabet))));
    list("grids", geometry_.grids(),
         [&](const variants::Subgrid& grid) { json_.String(to_string(grid.corner).c_str()); });
    squares("givens", document_.puzzle.givens());
    squares("regions", geometry_.regions());
    list("rules", document_.puzzle.rules().list(), [&](const Rule& rule) { write_rule(rule); });
    json_.EndObject();
    return buffer_.GetString();
  }

 private:
  void text(const char* key, const std::string& value) { write_text(json_, key, value); }

  void number(const char* key, int value) {
    json_.Key(key);
    json_.Int(value);
  }

  void list(const char* key, const auto& items, const auto& write_item) {
    json_.Key(key);
    json_.StartArray();
    for (const auto& item : items) write_item(item);
    json_.EndArray();
  }

  void squares(const char* key, const auto& numbers) {
    const int columns = geometry_.columns();
    list(key, run_of(0, 1, geometry_.rows() * columns), [&](int at) {
      const int cell = geometry_.cell_at({at / columns, at % columns});
      cell < 0 ? json_.Null() : json_.Int(numbers[cell]);
    });
  }

  void write_rule(const Rule& rule) {
    const KindInfo& info = info_of(rule.kind);
    json_.StartObject();
    text("kind", std::string(info.keyword));
    if (!rule.cells.empty())
      list("cells", rule.cells, [&](int cell) { json_.String(geometry_.name(cell).c_str()); });
    if (info.value.most > 0) number("value", rule.value);
    if (info.most_digits > 0) list("digits", rule.digits, [&](int digit) { json_.Int(digit); });
    json_.EndObject();
  }

  const Document& document_;
  const Geometry& geometry_;
  rapidjson::StringBuffer buffer_;
  AsciiWriter json_;
};

}  // namespace

Document read_json(std::string_view json) {
  rapidjson::Document root;
  parse_json(json, root);
  return root.HasMember("givens") && !root.HasMember("grid") ? definition_in(root) : read_fpuzzles_json(json);
}

std::string write_definition(const Document& document) { return DefinitionWriter(document).write(); }

}  // namespace pencilmark::formats
