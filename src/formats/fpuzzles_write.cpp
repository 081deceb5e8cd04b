// From rules to f-puzzles' JSON, in ASCII. Of a link that the puzzle came in, whatever still holds is kept as
// it was: its drawings, its colours, and each kind of rule that has not changed.

#include <algorithm>
#include <deque>
#include <set>

#include "formats/fpuzzles.hpp"
#include "formats/json.hpp"

namespace pencilmark::formats {
namespace {

/// Members of a link that state no rule, and stay with it.
constexpr std::array<const char*, 4> kKeptKeys{"successMessage", "fogofwar", "foglight", "triggereffect"};

std::vector<Rule> of_kind(const Rules& rules, Kind kind) {
  std::vector<Rule> some;
  std::ranges::copy_if(rules.list(), std::back_inserter(some),
                       [&](const Rule& rule) { return rule.kind == kind; });
  return some;
}

/// The rules as a link holds them, which is as they read back.
Rules as_in_link(const Rules& rules) {
  std::vector<Rule> list;
  for (const Rule& rule : rules.list())
    std::ranges::copy(rule.kind == Kind::windoku ? windows_of(rules.size()) : std::vector{rule},
                      std::back_inserter(list));
  return accepted(Rules::on(rules.geometry(), std::move(list)));
}

class LinkWriter {
 public:
  explicit LinkWriter(const Document& document)
      : document_(document), rules_(as_in_link(document.puzzle.rules())), size_(rules_.size()) {
    root_.SetObject();
    if (!document.link.starts_with('{')) return;
    source_.Parse<rapidjson::kParseIterativeFlag | rapidjson::kParseFullPrecisionFlag>(document.link.c_str());
    const Rules before = read_fpuzzles_json(document.link).puzzle.rules();
    if (before.size() != size_) source_.SetNull();
    for (const Kind kind : all_kinds()) {
      if (source_.IsObject() && of_kind(before, kind) == of_kind(rules_, kind)) unchanged_.insert(kind);
    }
  }

  std::string write() {
    put(root_, "size", Json(size_));
    put_text(root_, "title", document_.title);
    put_text(root_, "author", document_.author);
    put_text(root_, "ruleset", ruleset());
    put(root_, "grid", grid());
    keep_drawings();
    for (const Kind kind : all_kinds()) write_kind(kind);
    for (const Json& name : items_of(member(source_, "negative"), "\"negative\"")) {
      if (text_of(name) == "foglight") append("negative", copy(name));
    }
    for (const char* key : kKeptKeys) {
      if (!is_off(member(source_, key))) put(root_, key, copy(member(source_, key)));
    }
    if (!document_.stored_solution.empty())
      put(root_, "solution", numbers({document_.stored_solution.begin(), document_.stored_solution.end()}));
    rapidjson::StringBuffer buffer;
    AsciiWriter writer(buffer);
    if (!root_.Accept(writer)) throw Refusal("the title, author or prose is not UTF-8");
    return buffer.GetString();
  }

 private:
  Json copy(const Json& value) { return {value, root_.GetAllocator()}; }
  void put(Json& object, std::string_view key, Json value) {
    object.AddMember(text(key), value, root_.GetAllocator());
  }
  void put_text(Json& object, std::string_view key, std::string_view words) {
    if (!words.empty()) put(object, key, text(words));
  }
  void push(Json& list, Json item) { list.PushBack(item, root_.GetAllocator()); }

  Json text(std::string_view words) {
    // The writer reads a whole character before it finds that the text ends inside one.
    const std::string& padded = texts_.emplace_back(std::string(words).append(3, '\0'));
    return Json(rapidjson::StringRef(padded.data(), words.size()));
  }

  /// Adds an item to a list of the root.
  void append(const char* key, Json item) {
    if (!root_.HasMember(key)) put(root_, key, Json(rapidjson::kArrayType));
    push(root_[key], std::move(item));
  }

  Json name(Square square) {
    return text("R" + std::to_string(square.row + 1) + "C" + std::to_string(square.column + 1));
  }
  Json name(int cell) { return name(rules_.geometry().square_of(cell)); }

  Json list_of(Json item) {
    Json list(rapidjson::kArrayType);
    push(list, std::move(item));
    return list;
  }

  Json names(std::span<const int> cells) {
    Json list(rapidjson::kArrayType);
    for (const int cell : cells) push(list, name(cell));
    return list;
  }

  Json numbers(const std::vector<int>& digits) {
    Json list(rapidjson::kArrayType);
    for (const int digit : digits) push(list, Json(digit));
    return list;
  }

  /// A setter's own words stand for the rules that came with them, and may even redefine them.
  std::string ruleset() const {
    const std::string_view before = text_of(member(source_, "ruleset"));
    const bool has_words = !document_.prose.empty() && source_.IsObject();
    const std::vector<std::string> added =
        sentences_of(rules_, [&](Kind kind) { return !unchanged_.contains(kind); });
    std::string words = document_.prose;
    for (const std::string& sentence : sentences_of(rules_)) {
      if (!has_words || before.find(sentence) != std::string_view::npos ||
          std::ranges::count(added, sentence) > 0)
        words.append(words.empty() ? "" : "\n").append(sentence);
    }
    return words;
  }

  Json grid() {
    Json rows(rapidjson::kArrayType);
    for (int cell = 0; cell < size_ * size_; ++cell) {
      if (cell % size_ == 0) push(rows, Json(rapidjson::kArrayType));
      Json fields(rapidjson::kObjectType);
      if (const int given = document_.puzzle.givens()[cell]; given != 0) {
        put(fields, "value", Json(given));
        put(fields, "given", Json(true));
      }
      if (const int region = rules_.regions()[cell]; region != Geometry::usual(size_).regions()[cell])
        put(fields, "region", region < 0 ? Json() : Json(region));
      put_candidates(fields, cell);
      for (const char* key : {"c", "cArray"}) {
        const Json& colour =
            source_.IsObject() ? member(source_["grid"][cell / size_][cell % size_], key) : source_;
        if (!is_off(colour)) put(fields, key, copy(colour));
      }
      push(rows[cell / size_], std::move(fields));
    }
    return rows;
  }

  void put_candidates(Json& fields, int cell) {
    std::optional<std::vector<int>> digits;
    for (const Rule& rule : rules_.list()) {
      if (rule.kind != Kind::candidates || rule.cells[0] != cell) continue;
      if (!digits) digits = rule.digits;
      std::erase_if(*digits, [&](int digit) { return !has(rule.digits, digit); });
    }
    if (!digits) return;
    if (digits->empty())
      throw Refusal("a link cannot hold " + rules_.geometry().name(cell) + ", which has no candidate");
    // Solvers read the first, and SudokuPad shows the second.
    for (const char* key : {"givenPencilMarks", "centerPencilMarks"}) put(fields, key, numbers(*digits));
  }

  /// A script's drawing goes with its rule, if that has changed. Facts in cages are written under their keys.
  void keep_drawings() {
    for (const char* key : kDrawingKeys) {
      for (const Json& item : items_of(member(source_, key), key)) {
        const std::optional<Kind> kind = kind_drawn_by(item, source_);
        if (is_fact(item) || (kind && !unchanged_.contains(*kind))) continue;
        if (kind) drawn_.insert(*kind);
        append(key, copy(item));
      }
    }
  }

  void write_kind(Kind kind) {
    const KindInfo& info = info_of(kind);
    const std::vector<Rule> rules = of_kind(rules_, kind);
    const bool is_kept =
        unchanged_.contains(kind) && info.shape != Shape::grid && !is_off(member(source_, info.link.key));
    if (is_kept) put(root_, info.link.key, copy(member(source_, info.link.key)));
    if (rules.empty() || kind == Kind::candidates) return;
    if (kind == Kind::negative_ratio || kind == Kind::negative_xv)
      return append("negative", text(kind == Kind::negative_xv ? "xv" : "ratio"));
    if (info.shape == Shape::grid) return put(root_, info.link.key, Json(true));
    for (std::size_t i = 0; i < rules.size(); ++i) {
      const bool is_own =
          info.link.key.empty() || (info.shape == Shape::diagonal && !direction_of(rules[i].cells, size_));
      const bool is_listed = is_kept && !is_own;
      if (!is_listed) append((is_own ? info.link.own_key : info.link.key).data(), item_of(rules[i], info));
      if (!drawn_.contains(kind) && !info.link.script.empty()) draw(rules[i], info.link, i);
    }
  }

  /// Where the clue stands that sees these cells.
  Square outside(const Cells& cells) const {
    const Square first = rules_.geometry().square_of(cells[0]),
                 second = rules_.geometry().square_of(cells[1]);
    return {2 * first.row - second.row, 2 * first.column - second.column};
  }

  Json item_of(const Rule& rule, const KindInfo& info) {
    Json item(rapidjson::kObjectType);
    const std::span<const int> cells = rule.cells;
    if (const auto step = info.shape == Shape::diagonal ? direction_of(rule.cells, size_) : std::nullopt) {
      put(item, "cell", name(rules_.geometry().square_of(cells[0]) + Square{-step->row, -step->column}));
      put_text(item, "direction", std::string{step->row > 0 ? 'D' : 'U', step->column > 0 ? 'R' : 'L'});
    }
    if (info.shape == Shape::cell || info.shape == Shape::outside) {
      put(item, "cell", info.shape == Shape::cell ? name(cells[0]) : name(outside(rule.cells)));
    } else if (info.shape == Shape::line) {
      put(item, "lines", list_of(names(cells)));
    } else if (info.shape == Shape::arrow) {
      Cells shaft(cells.begin() + rule.value - 1, cells.end());
      shaft[0] = shaft_start(rule, size_);
      put(item, "cells", names(cells.first(rule.value)));
      put(item, "lines", list_of(names(shaft)));
      return item;
    } else {
      put(item, "cells", names(cells.first(info.shape == Shape::clone ? cells.size() / 2 : cells.size())));
    }
    if (info.shape == Shape::clone) put(item, "cloneCells", names(cells.last(cells.size() / 2)));
    if (info.most_digits > 0) put(item, "values", numbers(rule.digits));
    if (rule.kind == Kind::ratio && rule.value != 2 && !of_kind(rules_, Kind::negative_ratio).empty())
      throw Refusal("a link cannot hold a negative ratio beside a ratio other than 2");
    const bool is_usual =
        info.usual_value != nullptr && info.usual_value(size_) == rule.value && rule.kind != Kind::whispers;
    if (info.value.most > 0 && !is_usual)
      put_text(item, "value",
               rule.kind != Kind::xv ? std::to_string(rule.value)
               : rule.value == 10    ? "X"
                                     : "V");
    return item;
  }

  /// Adds a drawing, which is marked as its script's. Its sizes are in cells.
  void add_drawing(const char* key, const InLink& look, Json place,
                   std::initializer_list<std::pair<const char*, std::string_view>> texts,
                   std::initializer_list<std::pair<const char*, double>> sizes) {
    Json item(rapidjson::kObjectType);
    put(item, key == std::string_view("line") ? "lines" : "cells", std::move(place));
    for (const auto& [field, words] : texts) put_text(item, field, words);
    for (const auto& [field, size] : sizes) put(item, field, Json(size));
    put_text(item, "fromConstraint", look.script);
    append(key, std::move(item));
  }

  void add_label(const InLink& look, Json place, std::string_view words, double size) {
    add_drawing("text", look, std::move(place), {{"value", words}, {"fontC", "#000000"}}, {{"size", size}});
  }

  void draw(const Rule& rule, const InLink& look, std::size_t index) {
    const Cells& cells = rule.cells;
    const Shape shape = info_of(rule.kind).shape;
    if (shape == Shape::line) return draw_line(rule, look);
    if (shape == Shape::area)
      return add_drawing("cage", look, names(cells), {{"outlineC", look.colour}, {"fontC", "#000000"}}, {});
    if (shape == Shape::outside) {
      add_label(look, list_of(name(outside(cells))), rule.kind == Kind::x_sum ? "◯" : "▯", 1.2);
      return add_label(look, list_of(name(outside(cells))), std::to_string(rule.value), 0.6);
    }
    if (shape == Shape::clone) {
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::string label =
            static_cast<char>('A' + index % 26) + std::to_string(1 + i % (cells.size() / 2));
        add_label(look, list_of(name(cells[i])), label, 0.3);
      }
    } else if (has(rules_.geometry().adjacent(cells[0]), cells[1])) {
      const bool is_across = std::abs(cells[0] - cells[1]) == 1;
      add_label(look, names(cells),
                is_across             ? (cells[0] < cells[1] ? ">" : "<")
                : cells[0] < cells[1] ? "∨"
                                      : "∧",
                0.7);
    }
  }

  void draw_line(const Rule& rule, const InLink& look) {
    const bool has_bulb = rule.kind == Kind::slow_thermometer, has_diamonds = rule.kind == Kind::lockout;
    add_drawing("line", look, list_of(names(rule.cells)), {{"outlineC", look.colour}},
                {{"width", look.width}});
    if (!has_bulb && !has_diamonds && rule.kind != Kind::double_arrow) return;
    // A fill that is partly clear lets the digit show.
    const std::string fill = std::string(has_bulb ? look.colour : "#EAEAEA") + "80";
    for (const int end :
         has_bulb ? Cells{rule.cells.front()} : Cells{rule.cells.front(), rule.cells.back()}) {
      const double side = has_diamonds ? 0.55 : 0.8;
      add_drawing(has_diamonds ? "rectangle" : "circle", look, list_of(name(end)),
                  {{"baseC", fill}, {"outlineC", look.colour}},
                  {{"width", side}, {"height", side}, {"angle", has_diamonds ? 45 : 0}});
    }
  }

  const Document& document_;
  const Rules rules_;
  const int size_;
  /// Null unless the puzzle came in f-puzzles' JSON.
  rapidjson::Document source_;
  std::set<Kind> unchanged_;
  /// The kinds whose drawings came with the link.
  std::set<Kind> drawn_;
  std::deque<std::string> texts_;
  rapidjson::Document root_;
};

}  // namespace

std::string write_fpuzzles_json(const Document& document) {
  const bool is_solved = std::ranges::count(document.puzzle.givens(), 0) == 0;
  if (document.ignored_drawings && !document.link.starts_with('{') && !document.rules_waived && !is_solved)
    throw Refusal(Error::of(Code::unsupported, "this link's drawings cannot be written anew",
                            {{"ignore-rules", "", "leaves them out"}}));
  return LinkWriter(document).write();
}

}  // namespace pencilmark::formats
