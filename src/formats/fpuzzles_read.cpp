// From f-puzzles' JSON to rules.

#include <algorithm>
#include <set>

#include "formats/fpuzzles.hpp"
#include "formats/link_facts.hpp"

namespace pencilmark::formats {
namespace {

/// Keys that state no rule, or are read by name.
constexpr std::array<std::string_view, 15> kOtherKeys{"size",
                                                      "metadata",
                                                      "triggereffect",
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

constexpr std::size_t kMostDrawings = 2000;

/// The members of a rule that are read, or that only say how it is drawn.
constexpr std::array<std::string_view, 17> kSettings{
    "cell",      "cells", "cloneCells",     "lines",           "value",         "values",
    "direction", "baseC", "outlineC",       "fontC",           "width",         "height",
    "size",      "angle", "fromConstraint", "isNewConstraint", "isLLConstraint"};

/// The source of a link is copied by recursion when it is written again.
void check_depth(const Json& value, int depth = 0) {
  if (depth > 32) throw Refusal("the link is nested more than 32 deep", Code::limit);
  if (value.IsArray()) {
    for (const Json& item : value.GetArray()) check_depth(item, depth + 1);
  } else if (value.IsObject()) {
    for (const auto& entry : value.GetObject()) check_depth(entry.value, depth + 1);
  }
}

/// The names of the cells that a rule or a drawing is on.
void gather_places(const Json& value, std::set<std::string_view>& places) {
  if (value.IsArray()) {
    for (const Json& item : value.GetArray()) gather_places(item, places);
  } else if (value.IsObject()) {
    for (const char* key : {"cell", "cells", "cloneCells", "lines"})
      gather_places(member(value, key), places);
  } else if (value.IsString()) {
    places.insert(text_of(value));
  }
}

class LinkReader {
 public:
  explicit LinkReader(const Json& root)
      : root_(root),
        size_(checked_size(number_of(text_of(member(root, "size")), "an f-puzzles \"size\""))),
        regions_(Geometry::usual(size_).regions()),
        givens_(regions_.size()) {}

  Document read() {
    facts_.take("rules", member(root_, "ruleset"));
    for (const auto& entry : root_.GetObject()) {
      const std::string_view name = text_of(entry.name);
      if (is_off(entry.value) || std::ranges::count(kOtherKeys, name) > 0) continue;
      if (std::ranges::count(kDrawingKeys, name) > 0) {
        for (const Json& item : items_of(entry.value, name)) read_drawing(item);
      } else if (kind_with_key(name) == nullptr) {
        facts_.ignore("unknown rule " + in_double_quotes(name));
      }
    }
    read_grid();
    for (const Kind kind : all_kinds()) {
      for (const std::string_view key : {info_of(kind).link.key, info_of(kind).link.own_key}) {
        if (!key.empty()) read_key(info_of(kind), key);
      }
    }
    read_negatives();
    facts_.take_all(member(root_, "metadata"));
    for (const char* key : {"title", "author", "solution"}) facts_.take(key, member(root_, key));
    Document document =
        facts_.complete({puzzle_of(size_, regions_, std::move(rules_), givens_), Form::fpuzzles});
    document.ignored_digits = ignored_values_;
    document.ignored_colours = coloured_;
    return document;
  }

 private:
  bool has_known_settings(const Json& item) {
    for (const auto& setting : item.GetObject()) {
      if (is_off(setting.value) || std::ranges::find(kSettings, text_of(setting.name)) != kSettings.end())
        continue;
      facts_.ignore("unknown setting " + in_double_quotes(text_of(setting.name)) + " of " + key_);
      return false;
    }
    return true;
  }

  void read_drawing(const Json& item) {
    const std::string_view value = text_of(member(item, "value"));
    const bool is_fog = value == "FOW" || value == "FOGLIGHT";
    if (is_fact(item)) {
      facts_.take_cage(value);
    } else if (!is_fog && !facts_.has_drawings) {
      // Each marked drawing is held against a whole key, which takes time.
      if ((checked_ += 1) > kMostDrawings)
        throw Refusal("the link has more than 2,000 drawings", Code::limit);
      facts_.has_drawings = !kind_drawn_by(item, root_);
    }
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
      throw Refusal(key_ + " names the cell " + in_double_quotes(name) + ", which is not like R1C1");
    return {number_of(name.substr(1, middle - 1), "a row in " + key_) - 1,
            number_of(name.substr(middle + 1), "a column in " + key_) - 1};
  }

  bool inside(Square at) const {
    return at.row >= 0 && at.row < size_ && at.column >= 0 && at.column < size_;
  }

  int cell_of(const Json& value) const {
    const Square at = position_of(value);
    if (!inside(at))
      throw Refusal(key_ + " has the cell " + in_double_quotes(text_of(value)) +
                    ", which is outside the grid");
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
      throw Refusal(key_ + " must stand outside the grid, not at " +
                    in_double_quotes(text_of(member(item, "cell"))));
    if (shape == Shape::outside)
      return ray(at, (at.row < 0) - (at.row >= size_), (at.column < 0) - (at.column >= size_));
    if (direction != "UL" && direction != "UR" && direction != "DL" && direction != "DR")
      throw Refusal(key_ + " has the unknown direction " + in_double_quotes(direction));
    Cells cells = ray(at, direction[0] == 'U' ? -1 : 1, direction[1] == 'L' ? -1 : 1);
    const Cells listed = cells_of(member(item, "cells"));
    if (!listed.empty() && !std::is_permutation(cells.begin(), cells.end(), listed.begin(), listed.end())) {
      throw Refusal(key_ + " at " + in_double_quotes(text_of(member(item, "cell"))) +
                    " lists cells other than those that it points at");
    }
    return cells;
  }

  /// None when the clue says nothing.
  std::optional<int> value_of(const Json& item, const KindInfo& key) {
    const Json& value = member(item, "value");
    const std::string_view text = text_of(value);
    if (key.kind == Kind::xv && !is_off(value)) {
      if (text == "X" || text == "x") return 10;
      if (text == "V" || text == "v") return 5;
      throw Refusal(key_ + " must have the value X or V, not " + in_double_quotes(text));
    }
    // The setter hides this number, and may say something about it in words.
    const bool is_hidden =
        key.kind == Kind::cage && !text.empty() && text.find_first_not_of('?') == std::string_view::npos;
    facts_.has_drawings = facts_.has_drawings || is_hidden;
    // Rules::make refuses a value on a rule that takes none.
    if (!is_off(value) && !is_hidden) return number_of(text, "the value of " + key_);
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
    if ((listed_ += rule.cells.size() + 1) > 2 * variants::kMostRuleCells)
      throw Refusal("the rules cover more than " + std::to_string(variants::kMostRuleCells) + " cells in all",
                    Code::limit);
    rules_.push_back(std::move(rule));
  }

  void read_key(const KindInfo& key, std::string_view name) {
    key_ = in_double_quotes(name);
    const Json& entry = member(root_, name);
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
        if (text_of(name) != "foglight")
          facts_.ignore("unknown negative rule " + in_double_quotes(text_of(name)));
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
  std::size_t checked_ = 0;
  LinkFacts facts_;
  /// The key being read, as messages show it.
  std::string key_;
};

}  // namespace

bool is_fact(const Json& cage) {
  const auto is_clear = [&](const char* key) {
    const std::string_view colour = text_of(member(cage, key));
    return colour.empty() || (colour.size() == 9 && colour.ends_with("00")) ||
           (colour.size() == 5 && colour.ends_with('0'));
  };
  return (is_off(member(cage, "cells")) || (is_clear("fontC") && is_clear("outlineC"))) &&
         LinkFacts().take_cage(text_of(member(cage, "value")));
}

std::optional<Kind> kind_drawn_by(const Json& drawing, const Json& root) {
  std::string script = is_off(member(drawing, "isLLConstraint")) ? "" : "lockout";
  for (const char c : text_of(member(drawing, "fromConstraint"))) {
    if (is_letter(c)) script += to_lower(c);
  }
  // An older script marks its drawings without naming itself.
  const bool is_unnamed = script.empty() && !is_off(member(drawing, "isNewConstraint"));
  std::set<std::string_view> drawn;
  gather_places(drawing, drawn);
  for (const Kind kind : all_kinds()) {
    const InLink& link = info_of(kind).link;
    const std::string_view key = link.key.empty() ? link.own_key : link.key;
    if (link.script.empty() || !(is_unnamed || script.find(key) != std::string::npos)) continue;
    std::set<std::string_view> ruled;
    gather_places(member(root, key), ruled);
    if (std::ranges::includes(ruled, drawn)) return kind;
  }
  return std::nullopt;
}

Document read_fpuzzles_json(std::string_view json) {
  rapidjson::Document root;
  parse_json(json, root);
  check_depth(root);
  Document document = LinkReader(root).read();
  document.link = json.substr(json.find('{'));
  return document;
}

}  // namespace pencilmark::formats
