// From f-puzzles' JSON to rules.

#include <algorithm>

#include "formats/fpuzzles.hpp"
#include "formats/json.hpp"

namespace pencilmark::variants {
namespace {

constexpr std::array<std::string_view, 5> kDrawings{"line", "circle", "rectangle", "text", "cage"};
/// Keys that state no rule, or are read by name.
constexpr std::array<std::string_view, 13> kOtherKeys{"size",
                                                      "grid",
                                                      "negative",
                                                      "title",
                                                      "author",
                                                      "ruleset",
                                                      "successMessage",
                                                      "disabledlogic",
                                                      "truecandidatesoptions",
                                                      "solution",
                                                      "fogofwar",
                                                      "foglight",
                                                      "highlightConflicts"};

/// The members of a rule that are read, or that only say how it is drawn.
constexpr std::array<std::string_view, 17> kSettings{
    "cell",      "cells", "cloneCells",     "lines",           "value",         "values",
    "direction", "baseC", "outlineC",       "fontC",           "width",         "height",
    "size",      "angle", "fromConstraint", "isNewConstraint", "isLLConstraint"};

class Reader {
 public:
  explicit Reader(const Json& root)
      : root_(root),
        size_(checked_size(number_of(text_of(member(root, "size")), "an f-puzzles \"size\""))),
        regions_(Geometry::usual(size_).regions()),
        givens_(regions_.size()) {}

  Document read() {
    const std::vector<const KindInfo*> keys = kinds_with_keys();
    bool drawings = false;
    for (const auto& entry : root_.GetObject()) {
      const std::string_view name = text_of(entry.name);
      if (is_off(entry.value) || std::find(kOtherKeys.begin(), kOtherKeys.end(), name) != kOtherKeys.end())
        continue;
      if (std::find(kDrawings.begin(), kDrawings.end(), name) != kDrawings.end()) {
        drawings = has_unmarked(entry.value, name) || drawings;
      } else if (std::ranges::count(keys, name, &KindInfo::link_key) == 0) {
        ignore("unknown rule " + shown(name));
      }
    }
    read_grid();
    for (const KindInfo* key : keys) read_key(*key);
    read_negatives();
    const auto text = [&](std::string_view key) { return std::string(text_of(member(root_, key))); };
    return {puzzle_of(size_, regions_, std::move(rules_), givens_),
            Form::fpuzzles,
            Alphabet::digits,
            text("title"),
            text("author"),
            prose(),
            drawings,
            ignored_values_,
            ignored_rule_,
            coloured_,
            stored_solution()};
  }

 private:
  void ignore(const std::string& rule) {
    if (ignored_rule_.empty()) ignored_rule_ = rule;
  }

  Grid stored_solution() const {
    std::vector<std::string_view> numbers;
    if (const Json& list = member(root_, "solution"); list.IsArray()) {
      for (const Json& number : list.GetArray()) numbers.push_back(text_of(number));
    }
    return full_grid(numbers, size_);
  }

  bool has_known_settings(const Json& item) {
    for (const auto& setting : item.GetObject()) {
      if (is_off(setting.value) || std::ranges::find(kSettings, text_of(setting.name)) != kSettings.end())
        continue;
      ignore("unknown setting " + shown(text_of(setting.name)) + " of " + key_);
      return false;
    }
    return true;
  }

  /// A drawn cage without cells may hold "name: text".
  static bool is_metadata(const Json& item) {
    return is_off(member(item, "cells")) &&
           text_of(member(item, "value")).find(": ") != std::string_view::npos;
  }

  std::string prose() const {
    constexpr std::string_view kLabel = "rules: ";
    std::string words(text_of(member(root_, "ruleset")));
    for (const Json& cage : items_of(member(root_, "cage"), "cage")) {
      if (const std::string_view text = text_of(member(cage, "value")); text.starts_with(kLabel))
        words.append(words.empty() ? "" : "\n").append(text.substr(kLabel.size()));
    }
    return words.find_first_not_of(kSpaces) == std::string::npos ? "" : words;
  }

  static bool has_unmarked(const Json& list, std::string_view name) {
    const auto items = items_of(list, name);
    return std::any_of(items.begin(), items.end(), [](const Json& item) {
      return !is_metadata(item) && is_off(member(item, "fromConstraint")) &&
             is_off(member(item, "isNewConstraint")) && is_off(member(item, "isLLConstraint"));
    });
  }

  void read_grid() {
    std::vector<const Json*> cells;
    const auto rows = items_of(member(root_, "grid"), "\"grid\"");
    for (const Json& row : rows) {
      if (std::ssize(items_of(row, "a row of \"grid\"")) != size_) break;
      for (const Json& cell : row.GetArray()) cells.push_back(&cell);
    }
    if (std::ssize(rows) != size_ || cells.size() != givens_.size()) {
      throw Refusal("\"grid\" must have " + std::to_string(size_) + " rows of " + std::to_string(size_) +
                    " cells");
    }
    for (int cell = 0; cell < size_ * size_; ++cell) read_cell(*cells[cell], cell);
  }

  void read_cell(const Json& fields, int cell) {
    const std::string name = Geometry::usual(size_).name(cell);
    if (!fields.IsObject()) throw Refusal(name + " must be an object");
    const Json &given = member(fields, "given"), &value = member(fields, "value");
    if (!given.IsNull() && !given.IsBool()) throw Refusal("\"given\" at " + name + " must be true or false");
    if (given.IsTrue() && !is_off(value)) {
      const int digit = number_of(text_of(value), name);
      if (digit > size_)
        throw Refusal(name + " holds " + std::to_string(digit) + ", but digits end at " +
                      std::to_string(size_));
      givens_[cell] = digit;
    }
    ignored_values_ = ignored_values_ || (!given.IsTrue() && !is_off(value));
    coloured_ = coloured_ || (!is_off(member(fields, "c")) && text_of(member(fields, "c")) != "#FFFFFF") ||
                !is_off(member(fields, "cArray"));
    if (fields.HasMember("region")) {
      const Json& region = member(fields, "region");
      regions_[cell] = region.IsNull() ? -1 : number_of(text_of(region), "the region of " + name);
    }
    if (std::vector<int> digits =
            digits_of(member(fields, "givenPencilMarks"), "the pencil marks of " + name);
        !digits.empty()) {
      add({Kind::candidates, {cell}, 0, std::move(digits)});
    }
  }

  static std::vector<int> digits_of(const Json& list, const std::string& what) {
    std::vector<int> digits;
    for (const Json& digit : items_of(list, what))
      digits.push_back(number_of(text_of(digit), "each of " + what));
    return digits;
  }

  Square position_of(const Json& value) const {
    const std::string_view name = text_of(value);
    const std::size_t middle = name.find_first_of("Cc");
    if (middle == std::string_view::npos || (name[0] != 'R' && name[0] != 'r'))
      throw Refusal(key_ + " names the cell " + shown(name) + ", which is not like R1C1");
    return {number_of(name.substr(1, middle - 1), "a row in " + key_) - 1,
            number_of(name.substr(middle + 1), "a column in " + key_) - 1};
  }

  bool inside(Square at) const {
    return at.row >= 0 && at.row < size_ && at.column >= 0 && at.column < size_;
  }

  int cell_of(const Json& value) const {
    const Square at = position_of(value);
    if (!inside(at))
      throw Refusal(key_ + " has the cell " + shown(text_of(value)) + ", which is outside the grid");
    return at.row * size_ + at.column;
  }

  Cells cells_of(const Json& list) const {
    Cells cells;
    for (const Json& name : items_of(list, "the cells of " + key_)) cells.push_back(cell_of(name));
    return cells;
  }

  Cells ray(Square at, int down, int across) const {
    Cells cells;
    while (inside(at = {at.row + down, at.column + across})) cells.push_back(at.row * size_ + at.column);
    return cells;
  }

  Cells seen_from(const Json& item, Shape shape) const {
    const std::string_view direction = text_of(member(item, "direction"));
    if (shape == Shape::diagonal && direction.empty()) return cells_of(member(item, "cells"));
    const Square at = position_of(member(item, "cell"));
    if (inside(at))
      throw Refusal(key_ + " must stand outside the grid, not at " + shown(text_of(member(item, "cell"))));
    if (shape == Shape::outside)
      return ray(at, (at.row < 0) - (at.row >= size_), (at.column < 0) - (at.column >= size_));
    if (direction != "UL" && direction != "UR" && direction != "DL" && direction != "DR")
      throw Refusal(key_ + " has the unknown direction " + shown(direction));
    Cells cells = ray(at, direction[0] == 'U' ? -1 : 1, direction[1] == 'L' ? -1 : 1);
    const Cells listed = cells_of(member(item, "cells"));
    if (!listed.empty() && !std::is_permutation(cells.begin(), cells.end(), listed.begin(), listed.end())) {
      throw Refusal(key_ + " at " + shown(text_of(member(item, "cell"))) +
                    " lists cells other than those that it points at");
    }
    return cells;
  }

  /// None when the clue says nothing.
  std::optional<int> value_of(const Json& item, const KindInfo& key) const {
    const Json& value = member(item, "value");
    const std::string_view text = text_of(value);
    if (key.kind == Kind::xv && !is_off(value)) {
      if (text == "X" || text == "x") return 10;
      if (text == "V" || text == "v") return 5;
      throw Refusal(key_ + " must have the value X or V, not " + shown(text));
    }
    // Rules::make refuses a value on a rule that takes none.
    if (!is_off(value)) return number_of(text, "the value of " + key_);
    if (key.usual_value != nullptr) return key.usual_value(size_);
    return key.value.most == 0 ? std::optional(0) : std::nullopt;
  }

  void add(Rule rule) {
    if (const KindInfo& info = info_of(rule.kind); info.is_set && info.shape == Shape::line) {
      // These may be drawn as loops or with branches.
      Cells once;
      for (const int cell : rule.cells) {
        if (!has(once, cell)) once.push_back(cell);
      }
      rule.cells = once;
    }
    if ((listed_ += rule.cells.size() + 1) > 2 * kMostRuleCells)
      throw Refusal("the rules cover more than " + std::to_string(kMostRuleCells) + " cells in all",
                    Code::limit);
    rules_.push_back(std::move(rule));
  }

  void read_key(const KindInfo& key) {
    key_ = shown(key.link_key);
    const Json& entry = member(root_, key.link_key);
    if (key.shape == Shape::grid) {
      if (!is_off(entry) && !entry.IsTrue()) throw Refusal(key_ + " must be true or false");
      if (entry.IsTrue()) add({key.kind});
      return;
    }
    for (const Json& item : items_of(entry, key_)) {
      if (!item.IsObject()) throw Refusal(key_ + " must list objects");
      if (!has_known_settings(item)) continue;
      check_keys_differ(item);
      if (const std::optional<int> value = value_of(item, key)) read_item(key, item, *value);
    }
  }

  void read_item(const KindInfo& key, const Json& item, int value) {
    if (key.shape == Shape::cell) return add({key.kind, {cell_of(member(item, "cell"))}, value});
    if (key.shape == Shape::outside || key.shape == Shape::diagonal)
      return add({key.kind, seen_from(item, key.shape), value});
    Cells cells = cells_of(member(item, "cells"));
    if (key.shape == Shape::pair || key.shape == Shape::corner || key.shape == Shape::area)
      return add({key.kind, cells, value, digits_of(member(item, "values"), "the values of " + key_)});
    if (key.shape == Shape::clone) {
      const Cells copy = cells_of(member(item, "cloneCells"));
      if (copy.size() != cells.size()) throw Refusal(key_ + " has parts of different sizes");
      cells.insert(cells.end(), copy.begin(), copy.end());
      return add({key.kind, cells, value});
    }
    if (!member(item, "lines").IsArray()) throw Refusal(key_ + " must have a list of lines");
    for (const Json& names : member(item, "lines").GetArray()) {
      Cells line = cells_of(names);
      if (key.shape == Shape::line && !line.empty()) add({key.kind, line, value});
      if (key.shape != Shape::arrow || line.size() < 2) continue;
      if (!has(cells, line[0]))
        throw Refusal(key_ + " at " + Geometry::usual(size_).name(line[0]) + " does not start in its bulb");
      line.erase(line.begin());
      line.insert(line.begin(), cells.begin(), cells.end());
      add({key.kind, line, static_cast<int>(cells.size())});
    }
  }

  void read_negatives() {
    for (const Json& name : items_of(member(root_, "negative"), "\"negative\"")) {
      if (text_of(name) != "ratio" && text_of(name) != "xv") {
        ignore("unknown negative rule " + shown(text_of(name)));
        continue;
      }
      const bool ratio = text_of(name) == "ratio";
      // Solvers disagree on which ratios are then forbidden.
      if (ratio && std::any_of(rules_.begin(), rules_.end(), [](const Rule& rule) {
            return rule.kind == Kind::ratio && rule.value != 2;
          })) {
        throw Refusal("the negative rule \"ratio\" is ambiguous beside a ratio other than 2",
                      Code::ambiguous);
      }
      add({ratio ? Kind::negative_ratio : Kind::negative_xv});
    }
  }

  const Json& root_;
  const int size_;
  std::vector<int> regions_;
  Grid givens_;
  std::vector<Rule> rules_;
  std::size_t listed_ = 0;
  bool ignored_values_ = false;
  bool coloured_ = false;
  std::string ignored_rule_;
  /// The key being read, as messages show it.
  std::string key_;
};

}  // namespace

Document read_fpuzzles_json(std::string_view json) {
  rapidjson::Document document;
  parse_json(json, document);
  return Reader(document).read();
}

}  // namespace pencilmark::variants
