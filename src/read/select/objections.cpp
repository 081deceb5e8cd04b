#include "read/select/objections.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "pencilmark/variants.hpp"
#include "read/parse/cells.hpp"

namespace pencilmark::read {
namespace {

constexpr std::string_view kSamurai = "samurai";
constexpr std::string_view kOff = "false no off none null nil n f na nan";
constexpr std::string_view kOn = "true yes on y t both enabled";
constexpr std::string_view kClassic =
    "classic classical standard normal regular vanilla plain traditional ordinary basic";
/// Beside those, these add no rule.
constexpr std::string_view kNeutral =
    "sudoku puzzle rule constraint variant apply is has use and default original row column col box boxe "
    "block "
    "subgrid square unique distinct easy medium hard expert evil daily";

bool all_among(const std::vector<std::string>& words, std::initializer_list<std::string_view> lists) {
  return std::ranges::all_of(words, [&](const std::string& word) {
    return std::ranges::any_of(lists, [&](std::string_view list) { return is_among(word, list); });
  });
}

/// The value of --variant that means the same as the words; empty if there is none.
std::string_view variant_for(const std::vector<std::string>& words) {
  constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {
      {kSamurai, kSamurai},
      {"diagonal", "diagonal x diagonalx"},
      {"windoku", "windoku hyper nrc"},
      {"disjoint", "disjoint disjointgroup"},
      {"anti-knight", "antiknight knight knightsmove"},
      {"anti-king", "antiking king kingsmove"},
      {"nonconsecutive", "nonconsecutive nonconsec"}};
  std::string joined;
  for (const std::string& word : words) joined += all_among({word}, {kClassic, kNeutral}) ? "" : word;
  for (const auto& [variant, spellings] : kSpellings) {
    if (is_among(joined, spellings)) return variant;
  }
  return {};
}

std::optional<Objection> refusal_of(const std::string& subject, std::string_view variant, Context context) {
  if (context.options().ignore_rules || std::ranges::count(context.options().variants, variant) > 0)
    return std::nullopt;
  Error error = Error::of(Code::unsupported_rule, subject + " adds a rule that is not read from this form",
                          {{"ignore-rules", "", "reads the givens alone"}});
  if (!variant.empty() && variant != kSamurai)
    error.advice.insert(error.advice.begin(), {"variant", std::string(variant), "applies it"});
  return Objection{std::move(error), 0, variant == kSamurai};
}

/// "Killer Sudoku 12" or "Sudoku X", but not "A killer of a puzzle".
bool is_variant_title(const std::vector<std::string>& words) {
  const auto names_game = [](const std::string& word) { return word.find("doku") != kNowhere; };
  return words.size() <= 5 && std::ranges::any_of(words, names_game) && names_rule(words) &&
         !(words.size() > 2 &&
           std::ranges::count(words, "level") + std::ranges::count(words, "difficulty") > 0);
}

/// "Anti-knight" or "Type: diagonal". Alone, "killer" may be a level.
bool is_only_a_rule(const std::vector<std::string>& words) {
  std::vector<std::string> rest = words;
  std::erase_if(rest, [](const std::string& word) {
    return is_among(word, kNeutral) || is_among(word, "type kind mode");
  });
  return words.size() <= 3 && !rest.empty() && rest[0] != "killer" &&
         (!variant_for(rest).empty() || rest.size() == 1) && names_rule(rest);
}

/// "Cells a knight's move apart may not contain the same digit."
bool states_rule(const std::vector<std::string>& words) {
  const auto has = [&](std::string_view some) {
    return std::ranges::any_of(words, [&](auto& word) { return is_among(word, some); });
  };
  return words.size() > 4 && has("digit cell number diagonal") && has("must cannot may sum contain") &&
         names_rule(words);
}

/// Whether the text gives each cell a region, or each region its cells, other than the usual boxes.
/// Nothing if it does neither.
std::optional<bool> redraws_boxes(Node member) {
  Words labels;
  for (std::size_t step = 0; step <= member.descendants() && labels.size() <= 2 * 625; ++step) {
    const Node leaf = member.after(step);
    const std::string_view text = leaf.text();
    if (text.size() < 9 && leaf.scalar()) labels.push_back(text);
    for (std::size_t at = 0; text.size() >= 9 && at < std::min<std::size_t>(text.size(), 2000); ++at) {
      if (!is_separator(text[at]) && text[at] != '\n') labels.push_back(text.substr(at, 1));
    }
  }
  for (int side = variants::kSmallestSize; side <= variants::kLargestSize; ++side) {
    const int cells = side * side;
    const bool pairs = std::ssize(labels) == 2 * cells;
    if (std::ssize(labels) != cells && !pairs) continue;
    const variants::Box box = variants::Box::usual(side);
    const bool places = pairs || std::ssize(std::set(labels.begin(), labels.end())) == cells;
    const int base = std::ranges::count(labels, "0") > 0 ? 0 : 1;
    const auto number = [&](int at) {
      short value = 0;
      std::from_chars(labels[at].data(), labels[at].data() + labels[at].size(), value);
      return value - base;
    };
    std::set<std::pair<std::string, int>> meetings;
    std::set<std::string> regions;
    for (int i = 0; i < cells; ++i) {
      const int cell = pairs ? number(2 * i) * side + number(2 * i + 1) : places ? number(i) : i;
      const std::string region = places ? std::to_string(i / side) : std::string(labels[i]);
      regions.insert(region);
      meetings.emplace(region, cell / side / box.rows * side + cell % side / box.columns);
    }
    if (std::ssize(regions) == side) return std::ssize(meetings) != side;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Objection> objection_to(std::string_view name, std::string_view value, Context context) {
  const Says says = context.meaning_of(name).says;
  if (says <= Says::nothing) return std::nullopt;
  value = trim(value.substr(0, 2000), CharSet(" \t\n\"',;"));
  const std::vector<std::string> words = words_in(value);
  const auto subject = [&] { return in_quotes(name) + ", which is " + in_quotes(value) + ","; };
  if (says == Says::order || says == Says::layout) {
    const bool says_order = says == Says::order || context.meaning_of(name).stem == "layout";
    if (!says_order || words.empty() || !is_among(words[0], "column col boxe box block")) return std::nullopt;
    return Objection{Error::of(Code::unsupported, in_quotes(name) + " is " + in_quotes(value) +
                                                      ", but only grids listed by rows are read")};
  }
  const bool is_off = words.empty() ? value.find_first_of("123456789") == kNowhere : all_among(words, {kOff});
  if (is_off) return std::nullopt;
  const bool is_on = words.empty() ? value == "1" : all_among(words, {kOn});
  if (says == Says::rule || says == Says::rule_list) {
    if (says == Says::rule_list && !(is_on && !words.empty()) && count_cells(value) < 16) return std::nullopt;
    const bool is_half = name.ends_with('+') || name.ends_with('-');
    return refusal_of(in_quotes(name), is_on && !is_half ? variant_for(words_in(name)) : "", context);
  }
  const bool is_x = words == std::vector<std::string>{"x"};
  const bool is_unknown =
      says == Says::variant && words.size() <= 2 && !all_among(words, {kClassic, kNeutral});
  const bool is_rule =
      says == Says::title ? is_variant_title(words) : is_x || is_unknown || names_rule(words);
  return is_rule ? refusal_of(subject(), variant_for(words), context) : std::nullopt;
}

std::optional<Objection> objection_to(Node member, Context context) {
  const std::string_view name = member.key();
  const Says says = context.meaning_of(name).says;
  if (says == Says::rule_list || says == Says::layout) {
    if (const std::optional<bool> redrawn = redraws_boxes(member))
      return *redrawn ? refusal_of(in_quotes(name), "", context) : std::nullopt;
  }
  // A bare key of YAML, or an empty element, turns its rule on.
  const bool is_bare = member.kind() == NodeKind::literal && member.text().empty() && says == Says::rule &&
                       !variant_for(words_in(name)).empty();
  if (member.scalar()) return objection_to(name, is_bare ? "true" : member.text(), context);
  const bool is_list = member.kind() != NodeKind::object;
  for (const Node child : member) {
    const auto is_off = [&] {
      return child.scalar() && child.text() != "0" && all_among(words_in(child.text()), {kOff}) &&
             count_cells(child.text()) == 0;
    };
    if ((says == Says::rule || says == Says::rule_list) && !is_off())
      return refusal_of(in_quotes(name), "", context);
    const bool lists_rules = says == Says::variant || says == Says::kind;
    std::optional<Objection> objection;
    if (!is_list || (lists_rules && !child.scalar())) objection = objection_to(child, context);
    if (!objection && lists_rules && child.scalar() &&
        (is_list || child.key().empty() || is_among(child.key(), "name")))
      objection = objection_to(name, child.text(), context);
    if (!objection && !is_list && says == Says::variant && child.text() == "true")
      objection = objection_to(name, child.key(), context);
    // A list of constraints that have cells is a list of rules, whatever they are called.
    if (!objection && says == Says::variant && child.descendants() > 2)
      objection = refusal_of(in_quotes(name), "", context);
    if (objection) return objection;
  }
  return std::nullopt;
}

std::optional<Objection> objection_within(Node member, Context context) {
  const Meaning& meaning = context.meaning_of(member.key());
  if ((meaning.says != Says::unknown && meaning.says != Says::layout) || meaning.role != Role::other)
    return std::nullopt;
  if (member.key() == "x" && member.text() == "true") return refusal_of("'x'", "diagonal", context);
  for (const Node item : member.scalar() ? std::vector{member} : member.children(16)) {
    const std::vector<std::string> words = words_in(item.text().substr(0, 400));
    if (is_only_a_rule(words) || states_rule(words))
      return refusal_of(in_quotes(member.key()) + ", which has " + in_quotes(item.text()) + ",",
                        variant_for(words), context);
    if (item.kind() != NodeKind::object || member.kind() != NodeKind::list) continue;
    const std::vector<Node> fields = item.children(16);
    const auto has = [&](std::string_view names) {
      return std::ranges::any_of(fields, [&](Node field) { return is_among(field.key(), names); });
    };
    if ((has("cell") && has("sum total")) || objection_to(item, context))
      return refusal_of(in_quotes(member.key()), "", context);
  }
  return std::nullopt;
}

std::optional<Objection> objection_to_title(std::string_view title, Context context) {
  return refusal_of("the title " + in_quotes(title), variant_for(words_in(title)), context);
}

std::optional<Objection> objection_to_boxes(Node member, const variants::Geometry& geometry,
                                            Context context) {
  const std::string& name = context.meaning_of(member.key()).stem;
  const auto has = [&](std::string_view part) { return name.find(part) != kNowhere; };
  if (!geometry.box() || member.descendants() > 2 || context.options().ignore_rules ||
      !(has("box") || has("block") || has("subgrid")))
    return std::nullopt;
  const std::string json = to_json(member);
  const Words numbers = words_between(json, CharSet("[],\"x "));
  const int side = geometry.size(), first = numbers.empty() ? 0 : number_in(numbers[0]).value_or(0);
  if (first == 0 || side % first != 0 || numbers.size() > 2) return std::nullopt;
  // `boxes_per_row` counts boxes, where `box_rows` counts cells.
  const bool is_height = has("height") || name.ends_with("rows") || name.ends_with("xh");
  const bool is_width =
      has("width") || name.ends_with("cols") || name.ends_with("columns") || name.ends_with("xw");
  const bool is_pair = numbers.size() == 2 && number_in(numbers[1]) == side / first;
  const int rows = is_width ? side / first : first;
  if (!(is_height || is_width || is_pair) || rows == geometry.box()->rows) return std::nullopt;
  return Objection{
      Error::of(Code::unsupported_rule, in_quotes(member.key()) + " gives boxes other than the usual ones",
                {{"size", std::to_string(rows) + "x" + std::to_string(side / rows), "reads them so"}})};
}

void object(Entry& entry, const std::optional<Objection>& objection) {
  if (!objection || !entry.lacks_rules() || (objection->is_samurai && entry.geometry().overlapping())) return;
  entry.content = objection->error;
  if (objection->line != 0) entry.line = objection->line;
}

bool is_classic(Node member) {
  return member.descendants() == 0 && member.text().size() < 40 &&
         all_among(words_in(member.text()), {kOff, kClassic, kNeutral});
}

std::optional<Heading> heading_of(std::string_view line, Context context) {
  using enum Heading::Scope;
  // A comment of a program may name a diagonal in passing.
  const bool is_remark = trim(line).starts_with("//") || line.starts_with(' ');
  const bool is_comment = line.find_first_of("#/%") == 0;
  line = trim(line, CharSet(" \t#/%;*"));
  // Where the typed form is not read, its lines are still rules. A table's header may name every cell.
  const int named = count_cell_names(line);
  if (named > 1 && named < kCellCount && !is_comment && type_of(line, false) == Statement::Type::rule)
    return Heading{section, refusal_of("the line " + in_quotes(line), "", context)};
  if (line.size() > 30 && line.size() < 400 && line.ends_with('.') && states_rule(words_in(line)))
    return Heading{setting, refusal_of("the sentence " + in_quotes(line), "", context)};
  const std::size_t mark = line.substr(0, 48).find_first_of(":=<");
  if (mark == kNowhere && (line.size() > 60 || !has_prose(line))) return std::nullopt;
  const std::string_view name = trim(line.substr(0, mark), CharSet(" \t\"'[]"));
  const std::string_view value = mark == kNowhere ? "" : trim(line.substr(mark + 1), CharSet(" \t=-"));

  const std::vector<std::string> words = words_in(name);
  if (words.empty() || words.size() > 5) return std::nullopt;
  if (is_variant_title(words) ||
      (mark == kNowhere && !name.ends_with('s') && !is_remark && is_only_a_rule(words)))
    return Heading{title, objection_to_title(name, context)};
  if (context.meaning_of(name).role >= Role::board && value.size() < 40 && is_variant_title(words_in(value)))
    return Heading{title, objection_to_title(value, context)};
  if (is_among(words[0], kClassic) && all_among(words, {kClassic, kNeutral})) return Heading{title};
  const Says says = words.size() > 3 ? Says::unknown : context.meaning_of(name).says;
  const bool is_data = says == Says::rule || says == Says::rule_list;
  // Alone, `Cages` opens a list, and `Killer` may be a level.
  if (mark == kNowhere && !(is_data && words.size() == 1 && name.ends_with('s'))) return std::nullopt;
  if (says == Says::rule && value.empty() && !name.ends_with('s'))
    return Heading{title, objection_to(name, "true", context)};
  const bool opens_list =
      value.empty() || (CharSet("[{(")(value[0]) && (value.size() == 1 || count_cells(value) > 3));
  if (is_data && (opens_list || count_cell_names(value) > 1))
    return Heading{section, refusal_of(in_quotes(name), "", context)};
  // A program computes such things as `diagonal = cross(rows, columns)`.
  const bool is_computed = mark != kNowhere && line[mark] != ':' && value.find_first_of("([") != kNowhere;
  if (says <= Says::nothing || is_computed || value.size() > 2 * kCellCount) return std::nullopt;
  std::optional<Objection> objection = objection_to(name, value, context);
  if (!objection && says != Says::variant && says != Says::rule) return std::nullopt;
  return Heading{says == Says::title ? title : setting, std::move(objection)};
}

}  // namespace pencilmark::read
