#include "formats/typed_rule.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <map>
#include <utility>

#include "formats/forms.hpp"
#include "formats/typed.hpp"
#include "rules/kinds.hpp"

namespace pencilmark::formats {
namespace {

using variants::KindInfo, variants::Shape;

/// What a line's first words stand for.
struct Keyword {
  Kind kind;
  /// The number that the word carries, as `x` does.
  std::optional<int> value{};
  bool both_diagonals = false;
};

/// In lower case, and without what may or may not stand between words.
std::string squeezed(std::string_view words) {
  std::string key;
  for (const char c : words) {
    if (c != '-' && c != '_' && c != ' ') key += to_lower(c);
  }
  return key;
}

const std::map<std::string, Keyword>& keywords() {
  static const auto kKeywords = [] {
    const Keyword diagonals{Kind::falling_diagonal, {}, true};
    std::map<std::string, Keyword> known{{"x", {Kind::xv, 10}},
                                         {"v", {Kind::xv, 5}},
                                         {"diagonal", diagonals},
                                         {"diagonals", diagonals},
                                         {"whitedot", {Kind::difference}},
                                         {"blackdot", {Kind::ratio}},
                                         {"germanwhispers", {Kind::whispers}},
                                         {"dutchwhispers", {Kind::whispers, 4}}};
    for (const Kind kind : variants::all_kinds()) {
      const KindInfo& info = info_of(kind);
      Words names = words_between(info.aliases, is_space);
      names.insert(names.end(), {info.keyword, info.name});
      for (const std::string_view name : names) known.emplace(squeezed(name), Keyword{kind});
    }
    return known;
  }();
  return kKeywords;
}

bool is_square(std::string_view word) { return variants::square_named(word).has_value(); }
bool is_dash(std::string_view word) { return word == "-" || word == "->"; }
bool is_sign(std::string_view word) { return word == "+" || word == "<" || word == ">"; }

/// A sign is a word of its own, and so is a dash after a cell.
Words words_of_rule(std::string_view line) {
  static constexpr CharSet kSigns("=+<>");
  Words words;
  for (std::string_view rest : words_between(line, kBetweenTyped)) {
    for (std::size_t at = 0; at < rest.size();) {
      const bool is_dash_here = rest[at] == '-' && (at == 0 || is_square(rest.substr(0, at)));
      const std::size_t length = is_dash_here ? 1 + rest.substr(at).starts_with("->") : kSigns(rest[at]);
      if (length == 0) {
        ++at;
        continue;
      }
      if (at > 0) words.push_back(rest.substr(0, at));
      words.push_back(rest.substr(at, length));
      rest.remove_prefix(std::exchange(at, 0) + length);
    }
    if (!rest.empty()) words.push_back(rest);
  }
  return words;
}

/// A line as its keyword and the words after it.
struct RuleLine {
  explicit RuleLine(std::string_view line) : words(words_of_rule(line)) {
    std::string joined;
    std::size_t used = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(words.size(), 3) && is_letter(words[i][0]); ++i) {
      const auto found = keywords().find(joined += squeezed(words[i]));
      if (found != keywords().end()) keyword = found->second, used = i + 1;
    }
    if (!words.empty() && number_in(words[0])) keyword = {Kind::cage}, is_bare_cage = true;
    words.erase(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(used));
  }

  std::optional<Keyword> keyword;
  /// Whether it starts with a sum, as `15: r1c3 r1c4` does.
  bool is_bare_cage = false;
  Words words;
};

bool is_row_word(std::string_view word) { return squeezed(word) == "row"; }
bool is_column_word(std::string_view word) { return squeezed(word) == "column" || squeezed(word) == "col"; }

std::string suggestion_for(std::string_view word) {
  Words names{"diagonal", "givens", "regions", "layout", "puzzle", "title", "author", "size"};
  for (const Kind kind : variants::all_kinds()) {
    names.push_back(keyword_of(kind));
    std::ranges::copy(words_between(info_of(kind).aliases, is_space), std::back_inserter(names));
  }
  return suggestion(word, names);
}

/// Whether a lone word is a slip for a rule over the whole grid.
bool is_nearly_grid_rule(std::string_view word) {
  static const Words kNames = [] {
    Words names{"diagonal"};
    for (const Kind kind : variants::all_kinds()) {
      if (info_of(kind).shape == Shape::grid) names.push_back(keyword_of(kind));
    }
    return names;
  }();
  const auto in_name = [](char c) { return is_letter(c) || c == '-'; };
  return word.size() >= 7 && std::ranges::all_of(word, in_name) && !suggestion(word, kNames).empty();
}

/// Whether the words are cells in another notation, such as A1, 11 or (1,1). A date has too few numbers.
bool lists_places(const Words& words) {
  const auto is_place = [](std::string_view word) { return word.size() == 2 && is_given(word[1]); };
  const auto is_coordinate = [](std::string_view word) {
    return number_in(trim(word, CharSet("()[]"))).value_or(INT_MAX) < 1000;
  };
  return (words.size() > 2 && std::all_of(words.begin() + 1, words.end(), is_place)) ||
         (words.size() > 3 && std::ranges::all_of(words, is_coordinate));
}

/// The words after a keyword, sorted by what they are.
class RuleReader {
 public:
  RuleReader(const Keyword& keyword, const Geometry& geometry)
      : keyword_(keyword), info_(info_of(keyword.kind)), geometry_(geometry) {}

  std::vector<Rule> read(const Words& words) {
    for (std::size_t at = 0; at < words.size(); ++at) {
      const bool names_line =
          info_.shape == Shape::outside && (is_row_word(words[at]) || is_column_word(words[at]));
      if (names_line && at + 1 < words.size()) {
        take_line(is_row_word(words[at]), words[at + 1]);
        ++at;
      } else if (is_dash(words[at])) {
        check_dash(words, at);
      } else {
        take(words[at]);
      }
    }
    if (keyword_.both_diagonals && words.empty()) return both_diagonals();
    const Rule rule{info_.kind, cells_, value(), digits_};
    if (info_.shape != Shape::cell || cells_.size() < 2) return {rule};
    std::vector<Rule> each(cells_.size(), {info_.kind, {}, rule.value, digits_});
    for (std::size_t i = 0; i < each.size(); ++i) each[i].cells = {cells_[i]};
    return each;
  }

 private:
  Refusal fault(const std::string& what) const {
    const std::string place = cells_.empty() ? "" : " at " + geometry_.name(cells_[0]);
    return Refusal(std::string(info_.name) + place + " " + what);
  }

  /// Between cells that are apart, a dash may stand for those between them.
  void check_dash(const Words& words, std::size_t at) const {
    const std::optional<Square> from = at > 0 ? variants::square_named(words[at - 1]) : std::nullopt,
                                to = at + 1 < words.size() ? variants::square_named(words[at + 1])
                                                           : std::nullopt;
    if (!from || !to || std::abs(from->row - to->row) > 1 || std::abs(from->column - to->column) > 1)
      throw fault("has a dash that is not between two neighbours; list every cell, and the number apart");
  }

  void take(std::string_view word) {
    const std::string plain = squeezed(word);
    const bool is_outside = info_.shape == Shape::outside && !cells_.empty();
    if (const std::optional<Square> square = variants::square_named(word)) {
      if (geometry_.cell_at(*square) < 0)
        throw fault("has the cell " + to_string(*square) + ", which is outside the grid");
      cells_.push_back(geometry_.cell_at(*square));
    } else if (const std::optional<int> number = number_in(word)) {
      take_number(*number, word);
    } else if (word == "=" && !before_sign_) {
      before_sign_ = static_cast<int>(cells_.size());
    } else if (is_outside && plain == (is_row_ ? "right" : "bottom")) {
      std::ranges::reverse(cells_);
    } else if (!(is_outside && (plain == "from" || plain == (is_row_ ? "left" : "top"))) &&
               word != trim(info_.sign) && !(word == "+" && info_.shape == Shape::arrow)) {
      throw fault("has " + in_quotes(word) + ", which is no cell such as r1c1");
    }
  }

  void take_number(int number, std::string_view word) {
    if (info_.most_digits > 0 && geometry_.size() <= 9) {
      for (const char digit : word) digits_.push_back(digit - '0');
    } else if (info_.most_digits > 0) {
      digits_.push_back(number);
    } else if (number_ || keyword_.value || info_.value.most == 0 || info_.shape == Shape::arrow) {
      throw fault("has no use for the number " + std::string(word));
    } else {
      number_ = number;
    }
  }

  void take_line(bool is_row, std::string_view word) {
    const int number = number_in(word).value_or(0);
    if (geometry_.overlapping()) throw fault("must list its cells, since the grids overlap");
    if (number < 1 || number > geometry_.size() || !cells_.empty())
      throw fault("needs one row or column from 1 to " + std::to_string(geometry_.size()));
    const variants::Subgrid& grid = geometry_.grids()[0];
    const std::span<const int> line =
        geometry_.houses()[(is_row ? grid.rows : grid.columns)[number - 1]].cells;
    cells_.assign(line.begin(), line.end());
    is_row_ = is_row;
  }

  int value() const {
    if (info_.shape == Shape::arrow) return before_sign_.value_or(1);
    if (info_.shape == Shape::clone && before_sign_ && 2 * *before_sign_ != std::ssize(cells_))
      throw fault("has parts of different sizes");
    if (number_ || keyword_.value) return number_ ? *number_ : *keyword_.value;
    if (info_.usual_value != nullptr) return info_.usual_value(geometry_.size());
    if (info_.value.most > 0) throw fault("needs a number");
    return 0;
  }

  const Keyword& keyword_;
  const KindInfo& info_;
  const Geometry& geometry_;
  Cells cells_;
  std::vector<int> digits_;
  std::optional<int> number_;
  /// How many cells stand before `=`.
  std::optional<int> before_sign_;
  bool is_row_ = false;
};

/// "row 3", or "column 2 bottom".
std::string line_named(const Cells& cells, const Geometry& geometry) {
  const Square first = geometry.square_of(cells.front()), last = geometry.square_of(cells.back());
  const bool is_row = first.row == last.row;
  return (is_row ? " row " : " column ") + std::to_string(1 + (is_row ? first.row : first.column)) +
         (first < last ? ""
          : is_row     ? " right"
                       : " bottom");
}

}  // namespace

Likeness likeness_of(std::string_view line) {
  // A solver's step names cells too, and then what follows for them.
  if (line.find("=>") != kNowhere || line.find("<>") != kNowhere) return Likeness::none;
  const RuleLine typed(line);
  const Words& words = typed.words;
  const auto cells = std::ranges::count_if(words, is_square);
  const auto others = std::ranges::count_if(words, [](auto word) {
    return !is_square(word) && !number_in(word) && word != "=" && !is_sign(word) && !is_dash(word);
  });
  if (!typed.keyword) {
    // A sum or a comparison of cells, whose kind is not named.
    if (others == 0 && cells > 1 && std::ranges::any_of(words, is_sign)) return Likeness::rule;
    const bool is_slip = others == 1 && is_letter(words[0][0]) && !is_square(words[0]) &&
                         !(cells > 0 && number_in(words.back())) &&
                         (cells > 1 || (cells == 1 && !suggestion_for(words[0]).empty()));
    return is_slip || (words.size() == 1 && is_nearly_grid_rule(words[0])) ? Likeness::rule : Likeness::none;
  }
  const Shape shape = info_of(typed.keyword->kind).shape;
  if (shape == Shape::grid) return words.empty() ? Likeness::grid_rule : Likeness::none;
  if (typed.is_bare_cage)
    return words.size() > 1 && cells > 0 && others <= 1 && !number_in(words.back()) ? Likeness::rule
                                                                                    : Likeness::none;
  const bool names_line = shape == Shape::outside && (std::ranges::any_of(words, is_row_word) ||
                                                      std::ranges::any_of(words, is_column_word));
  // A row may start with the blank `x`.
  const bool has_places = typed.keyword->kind != Kind::xv && lists_places(words);
  return cells > 0 || names_line || has_places ? Likeness::rule : Likeness::none;
}

std::vector<Rule> rules_on(std::string_view line, const Geometry& geometry) {
  const RuleLine typed(line);
  if (!typed.keyword || likeness_of(line) == Likeness::none) {
    const std::string near = typed.keyword || typed.words.empty() ? "" : suggestion_for(typed.words[0]);
    const std::string hint = "; a remark starts with #, and the line 'puzzle' starts another puzzle";
    throw Refusal(
        in_quotes(trim(line, kBetweenTyped)) + " is not a rule with its cells" + (near.empty() ? hint : near),
        typed.keyword ? Code::malformed : Code::unsupported_rule);
  }
  std::vector<Rule> rules = RuleReader(*typed.keyword, geometry).read(typed.words);
  accepted(Rules::on(geometry, rules));
  return rules;
}

std::string typed_line(const Rule& rule, const Geometry& geometry) {
  const KindInfo& info = info_of(rule.kind);
  const bool is_usual = info.usual_value != nullptr && info.usual_value(geometry.size()) == rule.value;
  std::string line(rule.kind != Kind::xv ? info.keyword : rule.value == 10 ? "x" : "v");
  if (info.value.most > 0 && !is_usual && rule.kind != Kind::xv && info.shape != Shape::arrow)
    line += ' ' + std::to_string(rule.value);
  for (const int digit : rule.digits) line += ' ' + std::to_string(digit);
  if (info.shape == Shape::outside && !geometry.overlapping()) return line + line_named(rule.cells, geometry);
  const std::size_t sign = info.shape == Shape::arrow   ? rule.value
                           : info.shape == Shape::clone ? rule.cells.size() / 2
                                                        : kNowhere;
  for (std::size_t i = 0; i < rule.cells.size(); ++i)
    line.append(i == sign ? " = " : " ").append(geometry.name(rule.cells[i]));
  return line;
}

}  // namespace pencilmark::formats
