#include "read/select/objections.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "read/parse/cells.hpp"

namespace pencilmark::read {
namespace {

std::optional<Objection> refusal_of(const std::string& subject, std::string_view variant, Context context) {
  if (context.options().ignore_rules || std::ranges::count(context.options().variants, variant) > 0)
    return std::nullopt;
  Error error = Error::of(Code::unsupported_rule, subject + " adds a rule that is not read from this form",
                          {{"ignore-rules", "", "reads the givens alone"}});
  const bool is_samurai = variant == "samurai";
  if (!variant.empty() && !is_samurai)
    error.advice.insert(error.advice.begin(), {"variant", std::string(variant), "applies it"});
  return Objection{std::move(error), 0, is_samurai};
}

/// Whether there is more to it than a name, and anything that is not classic.
bool has_details(Node rule) {
  for (std::size_t step = 1; rule.descendants() > 2 && step <= rule.descendants(); ++step) {
    const std::string_view text = rule.after(step).text();
    if (!Phrase(text).is_classic() || std::ranges::any_of(text, is_digit)) return true;
  }
  return false;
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
  const Phrase words(value);
  const auto subject = [&] { return in_quotes(name) + ", which is " + in_quotes(value) + ","; };
  if (says == Says::order || says == Says::layout) {
    const bool says_order = says == Says::order || context.meaning_of(name).stem == "layout";
    if (!says_order || !words.starts_with("column col boxe box block")) return std::nullopt;
    return Objection{Error::of(Code::unsupported, in_quotes(name) + " is " + in_quotes(value) +
                                                      ", but only grids listed by rows are read")};
  }
  const bool is_off =
      words.empty() ? value.find_first_of("123456789") == kNowhere : words.has_only(kOffWords);
  if (is_off) return std::nullopt;
  const bool is_on = words.empty() ? value == "1" : words.has_only(kOnWords);
  if (says == Says::rule || says == Says::rule_list) {
    if (says == Says::rule_list && !(is_on && !words.empty()) && count_cells(value) < 16) return std::nullopt;
    const bool is_half = name.ends_with('+') || name.ends_with('-');
    return refusal_of(in_quotes(name), is_on && !is_half ? Phrase(name).variant() : "", context);
  }
  const bool is_x = words.joined() == "x";
  const bool is_unknown = says == Says::variant && words.size() <= 2 && !words.is_classic();
  const bool is_rule =
      says == Says::title ? words.is_variant_title() : is_x || is_unknown || words.names_rule();
  return is_rule ? refusal_of(subject(), words.variant(), context) : std::nullopt;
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
                       !Phrase(name).variant().empty();
  if (member.scalar()) return objection_to(name, is_bare ? "true" : member.text(), context);
  const bool is_list = member.kind() != NodeKind::object;
  for (const Node child : member) {
    const auto is_off = [&] {
      return child.scalar() && child.text() != "0" && Phrase(child.text()).has_only(kOffWords) &&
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
    if (!objection && says == Says::variant && has_details(child))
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
    const Phrase words(item.text().substr(0, 400));
    if (words.is_only_a_rule() || words.states_rule())
      return refusal_of(in_quotes(member.key()) + ", which has " + in_quotes(item.text()) + ",",
                        words.variant(), context);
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

std::optional<Objection> objection_among_rules(Node member, Context context) {
  const Phrase name(member.key());
  const bool is_off = member.scalar() ? !member.text().empty() && is_classic(member) &&
                                            member.text().find_first_of("123456789") == kNowhere
                                      : member.descendants() == 0;
  return name.is_classic() || is_off ? std::nullopt
                                     : refusal_of(in_quotes(member.key()), name.variant(), context);
}

std::optional<Objection> objection_to_title(std::string_view title, Context context) {
  return refusal_of("the title " + in_quotes(title), Phrase(title).variant(), context);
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
         Phrase(member.text()).without(kOffWords).is_classic();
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
  if (line.size() > 30 && line.size() < 400 && line.ends_with('.') && Phrase(line).states_rule())
    return Heading{setting, refusal_of("the sentence " + in_quotes(line), "", context)};
  const std::size_t mark = line.substr(0, 48).find_first_of(":=<");
  if (mark == kNowhere && (line.size() > 60 || !has_prose(line))) return std::nullopt;
  const std::string_view name = trim(line.substr(0, mark), CharSet(" \t\"'[]"));
  const std::string_view value = mark == kNowhere ? "" : trim(line.substr(mark + 1), CharSet(" \t=-"));

  const Phrase words(name);
  if (mark == kNowhere && !is_remark && words.applies_variant())
    return Heading{setting, refusal_of("the line " + in_quotes(line), words.variant(), context)};
  if (words.empty() || words.size() > 5) return std::nullopt;
  if (words.is_variant_title() ||
      (mark == kNowhere && !name.ends_with('s') && !is_remark && words.is_only_a_rule()))
    return Heading{title, objection_to_title(name, context)};
  if (context.meaning_of(name).role >= Role::board && value.size() < 40 && Phrase(value).is_variant_title())
    return Heading{title, objection_to_title(value, context)};
  if (words.starts_with(kClassicWords) && words.is_classic()) return Heading{title};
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
