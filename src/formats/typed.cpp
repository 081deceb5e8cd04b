#include "formats/typed.hpp"

#include <algorithm>
#include <map>

#include "formats/forms.hpp"
#include "formats/grid_text.hpp"
#include "formats/picture.hpp"
#include "formats/typed_rule.hpp"

namespace pencilmark::formats {
namespace {

using Type = Statement::Type;

constexpr CharSet kBetweenSums(" \t,;:=");
constexpr std::string_view kNoLabel = ".";

/// What follows the line's first word and any colon.
std::string_view rest_of(std::string_view line) {
  take_word(line, kBetweenTyped);
  return trim(line.substr(line.starts_with(':') ? 1 : 0));
}

/// From "6", "6x6", or a box's rows and columns, as in "3x2".
std::optional<Box> box_named(std::string_view text) {
  const Words parts = words_between(text, CharSet(" xX"));
  const int first = parts.empty() || parts.size() > 2 ? 0 : number_in(parts[0]).value_or(0);
  const int second = parts.size() == 2 ? number_in(parts[1]).value_or(0) : first;
  const bool is_side = first == second && (first >= variants::kSmallestSize || parts.size() == 1);
  const std::int64_t size = is_side ? first : std::int64_t{first} * second;
  if (size < variants::kSmallestSize || size > variants::kLargestSize) return std::nullopt;
  return is_side ? Box::usual(first) : Box{first, second};
}

Result<Layout> layout_in(std::string_view text) {
  std::string name;
  for (const std::string_view word : words_between(text, kBetweenTyped))
    name.append(name.empty() ? "" : ",").append(word);
  return variants::layout_named(in_lower_case(name));
}

bool are_sums(std::string_view line) {
  const Words words = words_between(line, kBetweenSums);
  bool fits = !words.empty() && words.size() % 2 == 0 &&
              (line.find_first_of("=:") != kNowhere || (is_letter(words[0][0]) && !is_blank(words[0][0])));
  for (std::size_t i = 0; fits && i < words.size(); i += 2)
    fits = words[i].size() <= 3 && (number_in(words[i + 1]) || words[i + 1] == "?");
  return fits;
}

/// The lines of one map. One with no heading is headed by its first row.
struct LabelMap {
  const Statement* heading = nullptr;
  std::vector<const Statement*> rows{};
  std::vector<const Statement*> sums{};
};

class Assembler {
 public:
  Assembler(std::span<const Statement> statements, const Document* givens, Outline outline, bool is_lenient)
      : statements_(statements), givens_(givens), outline_(std::move(outline)), is_lenient_(is_lenient) {}

  Document assemble() {
    for (const Statement& statement : statements_) attempt(statement, [&] { take_heading(statement); });
    const Geometry plain = geometry();
    document_.puzzle = *variants::Puzzle::make(*Rules::on(plain), Grid(plain.cell_count()));
    std::vector<int> regions = plain.regions();
    for (const Statement& statement : statements_) {
      const auto map = std::ranges::find(maps_, &statement, &LabelMap::heading);
      attempt(statement, [&] {
        if (map != maps_.end() && map->sums.empty() && statement.type != Type::cages) {
          regions = regions_in(*map);
        } else if (map != maps_.end()) {
          add_cages(*map);
        } else if (statement.type == Type::rule || statement.type == Type::grid_rule ||
                   statement.type == Type::other) {
          std::ranges::copy(rules_on(statement.text, plain), std::back_inserter(rules_));
        }
      });
    }
    line_ = 0;
    const Geometry whole = accepted(Geometry::make(plain.size(), regions, plain.layout()));
    document_.puzzle =
        accepted(variants::Puzzle::make(accepted(Rules::on(whole, std::move(rules_))),
                                        (givens_ != nullptr ? *givens_ : document_).puzzle.givens()));
    if (givens_ != nullptr) document_.alphabet = givens_->alphabet;
    return std::move(document_);
  }

  /// The line that a Refusal is about; 0 if it is about them all.
  std::uint64_t line() const { return line_; }

 private:
  void attempt(const Statement& statement, const auto& read) {
    line_ = statement.line;
    try {
      read();
    } catch (Refusal& refusal) {
      if (is_lenient_ && refusal.error.code != Code::limit) return;
      if (givens_ != nullptr) refusal.error.advice = {{"ignore-rules", "", "reads the puzzle without it"}};
      throw;
    }
  }

  void take_heading(const Statement& statement) {
    const std::string_view rest = rest_of(statement.text);
    const Type last = statement.type == Type::empty ? last_ : std::exchange(last_, statement.type);
    const bool goes_on = last == Type::map || last == Type::regions || last == Type::cages;
    switch (statement.type) {
      case Type::title: document_.title = rest; break;
      case Type::author: document_.author = rest; break;
      case Type::prose: document_.prose.append(document_.prose.empty() ? "" : "\n").append(rest); break;
      case Type::layout: outline_.layout = accepted(layout_in(rest)); break;
      case Type::size: outline_.take(statement); break;
      case Type::givens:
        if (givens_ == nullptr) throw Refusal("'givens' heads a grid, but there is none");
        break;
      case Type::regions:
      case Type::cages: maps_.push_back({&statement}); break;
      case Type::map:
        if (!goes_on) maps_.push_back({&statement});
        maps_.back().rows.push_back(&statement);
        break;
      case Type::sums:
        if (maps_.empty() || maps_.back().heading->type == Type::regions)
          throw Refusal("these sums follow no map of cages");
        maps_.back().sums.push_back(&statement);
        break;
      default: break;
    }
  }

  /// With neither a size nor givens, a map shows the size, and so do cages that fill a square.
  int implied_size() const {
    if (!outline_.layout.empty()) return 9;
    if (!maps_.empty() && !maps_[0].rows.empty()) {
      const std::size_t width = labels_in(maps_[0].rows[0]->text).size(), height = maps_[0].rows.size();
      if (height == 1 || width == height) return side_of(width * height) != 0 ? side_of(width * height) : 9;
    }
    std::vector<Square> squares;
    for (const Statement& statement : statements_) {
      for (const std::string_view word : words_between(
               statement.type == Type::rule ? std::string_view(statement.text) : "", kBetweenSums)) {
        if (const auto square = variants::square_named(word)) squares.push_back(*square);
      }
    }
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    const int side = side_of(squares.size());
    const auto is_inside = [&](Square square) { return square.row < side && square.column < side; };
    return side != 0 && std::ranges::all_of(squares, is_inside) ? side : 9;
  }

  Geometry geometry() {
    line_ = 0;
    const Geometry* own = givens_ != nullptr ? &givens_->puzzle.geometry() : nullptr;
    if (!outline_.box)
      outline_.box = own != nullptr && own->box() ? *own->box()
                                                  : Box::usual(own != nullptr ? own->size() : implied_size());
    if (own != nullptr && outline_.layout.empty()) outline_.layout = own->layout();
    Geometry said = accepted(outline_.geometry());
    if (own != nullptr && (own->size() != said.size() || own->layout() != said.layout())) {
      throw Refusal("the givens are " + describe(*Rules::on(*own)) + ", but the puzzle is said to be " +
                    describe(*Rules::on(said)));
    }
    if (givens_ != nullptr) rules_ = givens_->puzzle.rules().list();
    return said;
  }

  /// The label of each cell.
  Tokens labels_of(const LabelMap& map) {
    const Geometry& shape = document_.puzzle.geometry();
    if (map.rows.empty()) {
      throw Refusal(in_quotes(trim(map.heading->text, kBetweenTyped)) +
                    " heads a map, with a letter for each cell" +
                    (map.heading->type == Type::cages ? "; a list of cages needs no heading" : ""));
    }
    Tokens labels;
    for (int row = 0; row < std::ssize(map.rows) && row < shape.rows(); ++row) {
      const Words words = labels_in(map.rows[row]->text);
      int width = 0;
      for (int column = 0; column < shape.columns(); ++column)
        width += shape.cell_at({row, column}) >= 0 ? 1 : 0;
      if (std::ssize(words) != width && !(map.rows.size() == 1 && std::ssize(words) == shape.cell_count())) {
        line_ = map.rows[row]->line;
        throw Refusal("row " + std::to_string(row + 1) + " of the map: expected " + std::to_string(width) +
                      " labels, found " + std::to_string(words.size()));
      }
      labels.insert(labels.end(), words.begin(), words.end());
    }
    if (std::ssize(labels) != shape.cell_count() || std::ssize(map.rows) > shape.rows())
      throw Refusal("expected " + std::to_string(shape.rows()) + " rows in the map, found " +
                    std::to_string(map.rows.size()));
    return labels;
  }

  std::vector<int> regions_in(const LabelMap& map) {
    const Tokens labels = labels_of(map);
    std::vector<int> regions;
    for (const std::string& label : labels)
      regions.push_back(
          label == kNoLabel ? -1 : static_cast<int>(std::ranges::find(labels, label) - labels.begin()));
    const Geometry& shape = document_.puzzle.geometry();
    const Result<Geometry> made = Geometry::make(shape.size(), regions, shape.layout());
    if (!made && map.heading->type == Type::map)
      throw Refusal(made.error().after("no sums follow this map, so it is regions, but "));
    return accepted(made).regions();
  }

  void add_cages(const LabelMap& map) {
    const Tokens labels = labels_of(map);
    std::map<std::string, Cells> waiting;
    for (int cell = 0; cell < std::ssize(labels); ++cell) {
      if (labels[cell] != kNoLabel) waiting[labels[cell]].push_back(cell);
    }
    for (const Statement* sums : map.sums) {
      line_ = sums->line;
      const Words words = words_between(sums->text, kBetweenSums);
      for (std::size_t i = 0; i < words.size(); i += 2) {
        auto label = std::ranges::find(labels, words[i]);
        if (label == labels.end()) label = std::ranges::find(labels, in_lower_case(words[i]), in_lower_case);
        if (label == labels.end()) throw Refusal("the map has no cage " + in_quotes(words[i]));
        const auto cage = waiting.extract(*label);
        if (!cage) throw Refusal("the cage " + in_quotes(words[i]) + " has two sums");
        const Rule rule{Kind::cage, cage.mapped(), number_in(words[i + 1]).value_or(0)};
        rules_.push_back(accepted(Rules::on(document_.puzzle.geometry(), {rule})).list()[0]);
      }
    }
    if (waiting.empty()) return;
    const auto& [label, cells] = *waiting.begin();
    throw Refusal("the cage " + in_quotes(label) + " at " + document_.puzzle.geometry().name(cells[0]) +
                  " has no sum; give it ? if that is meant");
  }

  std::span<const Statement> statements_;
  const Document* givens_;
  Outline outline_;
  bool is_lenient_;
  Document document_{*variants::Puzzle::make({}, Grid(kCellCount)), Form::typed};
  std::vector<LabelMap> maps_;
  std::vector<Rule> rules_;
  Type last_ = Type::empty;
  std::uint64_t line_ = 0;
};

void write_regions(std::string& text, const Geometry& geometry) {
  Labels labels;
  for (const int region : geometry.regions()) {
    const std::string label =
        geometry.overlapping() ? std::to_string(region + 1) : std::string(1, static_cast<char>('a' + region));
    labels.push_back({region < 0 ? std::string(kNoLabel) : label});
  }
  write_picture(text += "regions\n", labels, geometry, false);
}

}  // namespace

Statement::Type type_of(std::string_view line, bool after_map) {
  constexpr std::size_t kLongestStatement = 20'000;
  std::string_view after = line;
  const std::string first = in_lower_case(take_word(after, kBetweenTyped).substr(0, 8));
  if (first.empty() || line.size() > kLongestStatement || !(is_letter(first[0]) || is_digit(first[0])))
    return Type::other;
  // With a comma or a tab after it, the word names a table's column.
  const std::string_view rest = rest_of(line);
  if ((after.empty() || after[0] == ' ' || after[0] == ':') && !rest.starts_with('=')) {
    if (first == "puzzle" && rest.empty()) return Type::opening;
    if (first == "givens" && rest.empty()) return Type::givens;
    if (first == "regions" && rest.empty()) return Type::regions;
    if (first == "cages" && rest.empty()) return Type::cages;
    if (first == "size" && box_named(rest)) return Type::size;
    if (first == "layout" &&
        (layout_in(rest) || (!rest.empty() && after[0] == ' ' && rest.find(' ') == kNowhere)))
      return Type::layout;
    if (first == "title" || first == "author") return first == "title" ? Type::title : Type::author;
    if (first == "prose") return Type::prose;
  }
  if (after_map && are_sums(line)) return Type::sums;
  if (std::ranges::none_of(line, is_letter)) return Type::other;
  const Likeness likeness = likeness_of(line);
  return likeness == Likeness::none ? Type::other : likeness == Likeness::rule ? Type::rule : Type::grid_rule;
}

std::vector<std::string_view> labels_in(std::string_view row) {
  Words words = words_between(row, CharSet(" \t,;|"));
  if (words.size() >= variants::kSmallestSize &&
      std::ranges::any_of(words, [](auto word) { return word.size() < 4; }))
    return words;
  Words characters;
  for (const std::string_view word : words) {
    for (std::size_t at = 0; at < word.size(); ++at) characters.push_back(word.substr(at, 1));
  }
  return characters;
}

void Outline::take(const Statement& statement) {
  const std::string_view rest = rest_of(statement.text);
  const std::optional<Box> named = statement.type == Type::size ? box_named(rest) : std::nullopt;
  // A side alone leaves the boxes as they were said to be.
  if (named && (named->rows * named->columns != size() || named != Box::usual(size()))) box = named;
  if (statement.type != Type::layout) return;
  if (Result<Layout> corners = layout_in(rest)) layout = *std::move(corners);
}

Result<Document> assemble(std::span<const Statement> statements, const Document* givens,
                          const Outline& outline, bool ignore_rules) {
  Assembler assembler(statements, givens, outline, ignore_rules);
  try {
    Document document = assembler.assemble();
    document.rules_waived = ignore_rules;
    return document;
  } catch (Refusal& refusal) {
    refusal.error.place.line = assembler.line();
    return std::move(refusal.error);
  }
}

std::string write_typed(const Document& document) {
  static constexpr CharSet kBreaks("\r\n");
  const Geometry& geometry = document.puzzle.geometry();
  const std::vector<Rule>& rules = document.puzzle.rules().list();
  std::string text = "puzzle\n";
  for (auto [heading, words] : {std::pair("title ", document.title), std::pair("author ", document.author)}) {
    std::ranges::replace_if(words, kBreaks, ' ');
    if (!words.empty()) text += heading + words + '\n';
  }
  for (std::string_view piece : document.prose.empty() ? Words() : split(document.prose, '\n')) {
    std::string words(trim(piece, kBreaks));
    std::ranges::replace_if(words, kBreaks, ' ');
    text.append(words.empty() ? "prose" : "prose ").append(words) += '\n';
  }
  const Box usual = Box::usual(geometry.size()), box = geometry.box().value_or(usual);
  text += "size " +
          (box == usual ? std::to_string(geometry.size())
                        : std::to_string(box.rows) + 'x' + std::to_string(box.columns)) +
          '\n';
  if (geometry.overlapping()) text += "layout " + to_string(geometry.layout()) + '\n';
  if (rules.empty() || std::ranges::any_of(document.puzzle.givens(), std::identity())) {
    Labels labels;
    for (const char symbol : to_string(document.puzzle.givens(), readable_alphabet(document)))
      labels.push_back({{symbol}});
    write_picture(text += "givens\n", labels, geometry, false);
  }
  if (!geometry.box()) write_regions(text, geometry);
  for (const Rule& rule : rules) text += typed_line(rule, geometry) + '\n';
  text.pop_back();
  return text;
}

}  // namespace pencilmark::formats
