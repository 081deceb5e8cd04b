// From rules to f-puzzles' JSON, in ASCII.

#include <algorithm>

#include "formats/fpuzzles.hpp"
#include "formats/json.hpp"

namespace pencilmark::variants {
namespace {

class Writer {
 public:
  explicit Writer(const Document& document)
      : document_(document), size_(document.puzzle.rules().size()), json_(buffer_) {
    for (const Rule& rule : document.puzzle.rules().list()) {
      if (rule.kind == Kind::greater) throw Refusal("a link cannot hold a greater-than sign");
      for (const Rule& part : rule.kind == Kind::windoku ? windows_of(size_) : std::vector{rule})
        rules_.push_back(part);
    }
  }

  std::string write() {
    json_.StartObject();
    json_.Key("size");
    json_.Int(size_);
    text("title", document_.title);
    text("author", document_.author);
    text("ruleset", document_.prose);
    write_grid();
    for (const KindInfo* key : kinds_with_keys()) write_key(*key);
    if (uses(Kind::negative_ratio) || uses(Kind::negative_xv)) {
      json_.Key("negative");
      json_.StartArray();
      if (uses(Kind::negative_ratio)) json_.String("ratio");
      if (uses(Kind::negative_xv)) json_.String("xv");
      json_.EndArray();
    }
    json_.EndObject();
    return buffer_.GetString();
  }

 private:
  bool uses(Kind kind) const {
    return std::any_of(rules_.begin(), rules_.end(), [&](const Rule& rule) { return rule.kind == kind; });
  }

  void text(const char* key, const std::string& value) { write_text(json_, key, value); }

  static std::string name(int row, int column) {
    return "R" + std::to_string(row + 1) + "C" + std::to_string(column + 1);
  }

  void names(std::span<const int> cells) {
    json_.StartArray();
    for (const int cell : cells) json_.String(name(cell / size_, cell % size_).c_str());
    json_.EndArray();
  }

  void numbers(const char* key, const std::vector<int>& digits) {
    json_.Key(key);
    json_.StartArray();
    for (const int digit : digits) json_.Int(digit);
    json_.EndArray();
  }

  void write_grid() {
    const std::vector<int> boxes = Geometry::usual(size_).regions();
    json_.Key("grid");
    json_.StartArray();
    for (int cell = 0; cell < size_ * size_; ++cell) {
      if (cell % size_ == 0) json_.StartArray();
      json_.StartObject();
      if (const int given = document_.puzzle.givens()[cell]; given != 0) {
        json_.Key("value");
        json_.Int(given);
        json_.Key("given");
        json_.Bool(true);
      }
      if (const int region = document_.puzzle.rules().regions()[cell]; region != boxes[cell]) {
        json_.Key("region");
        region < 0 ? json_.Null() : json_.Int(region);
      }
      write_candidates(cell);
      json_.EndObject();
      if (cell % size_ == size_ - 1) json_.EndArray();
    }
    json_.EndArray();
  }

  void write_candidates(int cell) {
    std::optional<std::vector<int>> digits;
    for (const Rule& rule : rules_) {
      if (rule.kind != Kind::candidates || rule.cells[0] != cell) continue;
      if (!digits) digits = rule.digits;
      std::erase_if(*digits, [&](int digit) { return !has(rule.digits, digit); });
    }
    if (digits && digits->empty())
      throw Refusal("a link cannot hold " + Geometry::usual(size_).name(cell) + ", which has no candidate");
    if (digits) numbers("givenPencilMarks", *digits);
  }

  void write_key(const KindInfo& key) {
    if (!uses(key.kind)) return;
    json_.Key(key.link_key.data());
    if (key.shape == Shape::grid) {
      json_.Bool(true);
      return;
    }
    json_.StartArray();
    for (const Rule& rule : rules_) {
      if (rule.kind != key.kind) continue;
      json_.StartObject();
      write_cells(rule, key.shape);
      write_value(rule, key.shape);
      json_.EndObject();
    }
    json_.EndArray();
  }

  void write_value(const Rule& rule, Shape shape) {
    if (rule.kind == Kind::quadruple) return numbers("values", rule.digits);
    if (rule.kind == Kind::xv) return text("value", rule.value == 10 ? "X" : "V");
    if (rule.kind == Kind::ratio && rule.value != 2 && uses(Kind::negative_ratio)) {
      throw Refusal("a link cannot hold a negative ratio beside a ratio other than 2");
    }
    const int unsaid = rule.kind == Kind::difference ? 1 : rule.kind == Kind::ratio ? 2 : 0;
    const bool needed = shape == Shape::outside || shape == Shape::diagonal || rule.kind == Kind::whispers;
    if (needed || (shape != Shape::arrow && rule.value != unsaid)) text("value", std::to_string(rule.value));
  }

  void write_cells(const Rule& rule, Shape shape) {
    std::span<const int> cells = rule.cells;
    if (shape == Shape::cell) return text("cell", name(cells[0] / size_, cells[0] % size_));
    if (shape == Shape::outside) {
      return text("cell",
                  name(2 * (cells[0] / size_) - cells[1] / size_, 2 * (cells[0] % size_) - cells[1] % size_));
    }
    if (shape == Shape::diagonal) write_direction(rule.cells);
    if (shape != Shape::line) {
      json_.Key("cells");
      names(cells.first(shape == Shape::arrow   ? rule.value
                        : shape == Shape::clone ? cells.size() / 2
                                                : cells.size()));
    }
    if (shape == Shape::clone) {
      json_.Key("cloneCells");
      names(cells.last(cells.size() / 2));
    } else if (shape == Shape::line || shape == Shape::arrow) {
      json_.Key("lines");
      json_.StartArray();
      names(cells.subspan(shape == Shape::arrow ? rule.value - 1 : 0));
      json_.EndArray();
    }
  }

  /// Cells that are not a whole diagonal have no direction, and are only listed.
  void write_direction(const Cells& cells) {
    const auto inside = [&](int row, int column) {
      return row >= 0 && row < size_ && column >= 0 && column < size_;
    };
    for (const char* direction : {"DR", "DL", "UR", "UL"}) {
      const int down = direction[0] == 'D' ? 1 : -1, across = direction[1] == 'R' ? 1 : -1;
      const int top = cells[0] / size_, left = cells[0] % size_;
      Cells ray;
      for (int row = top, column = left; inside(row, column); row += down, column += across)
        ray.push_back(row * size_ + column);
      if (ray != cells || inside(top - down, left - across)) continue;
      text("cell", name(top - down, left - across));
      return text("direction", direction);
    }
  }

  const Document& document_;
  const int size_;
  std::vector<Rule> rules_;
  rapidjson::StringBuffer buffer_;
  AsciiWriter json_;
};

}  // namespace

std::string write_fpuzzles_json(const Document& document) { return Writer(document).write(); }

}  // namespace pencilmark::variants
