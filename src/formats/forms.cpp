// Telling the forms apart, and what they share.

#include "formats/forms.hpp"

#include <algorithm>

#include "formats/symbols.hpp"
#include "formats/typed.hpp"

namespace pencilmark::variants {
namespace {

std::string_view trimmed(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  static constexpr formats::CharSet kAround(kSpaces);
  return formats::trim(text, kAround);
}

Form form_of(std::string_view text) {
  if (text.starts_with('{')) return Form::fpuzzles;
  for (const std::string_view line : split(text, "\r\n")) {
    if (formats::type_of(line, false) > formats::Statement::Type::other) return Form::typed;
  }
  for (const std::string_view start : {"N4Ig", "N4KA", "http", "www.", "fpuz", "scl", "scf", "ctc"}) {
    if (text.starts_with(start)) return Form::fpuzzles;
  }
  for (const std::string_view host : {".com/", ".app/"}) {
    if (text.find(host) != std::string_view::npos) return Form::fpuzzles;
  }
  if (text.find(" layout=") != std::string_view::npos) return Form::line;
  if (looks_like_killer(text)) return Form::killer;
  const std::size_t mark = text.find_first_of(":#");
  if (mark < 16 && kDecimals.find(text[0]) != std::string_view::npos) return Form::solo;
  return looks_like_jigsaw(text) ? Form::jigsaw : Form::line;
}

Document read_form(std::string_view text, const Reading& reading) {
  const bool is_line = !reading.layout.empty() && !text.starts_with('{');
  switch (reading.form.value_or(is_line ? Form::line : form_of(text))) {
    case Form::line: return read_line(text, reading);
    case Form::killer: return read_killer(text);
    case Form::jigsaw: return read_jigsaw(text);
    case Form::solo: return read_solo(text);
    case Form::typed: return accepted(read_typed(text, reading));
    default: return text.starts_with('{') ? read_json(text) : read_link(text);
  }
}

/// Whether it is an `scl` link with drawings, which only its own address holds, and nothing has changed.
bool is_as_it_came(const Document& document) {
  return document.ignored_drawings && document.link.starts_with("https:") &&
         read_link(document.link).puzzle == document.puzzle;
}

std::string write_form(const Document& document) {
  if (document.form == Form::definition) return write_definition(document);
  if (document.form == Form::typed) return formats::write_typed(document);
  if (document.form == Form::sudokupad && is_as_it_came(document)) return document.link;
  if (document.form != Form::line && document.puzzle.geometry().overlapping())
    throw Refusal("this form cannot hold overlapping grids");
  switch (document.form) {
    case Form::line: return write_line(document);
    case Form::killer: return write_killer(document.puzzle);
    case Form::jigsaw: return write_jigsaw(document);
    case Form::solo: return write_solo(document.puzzle);
    case Form::fpuzzles: return "https://www.f-puzzles.com/?load=" + compress(write_fpuzzles_json(document));
    default: return "https://sudokupad.app/fpuzzles" + compress(write_fpuzzles_json(document));
  }
}

bool contradicts_stored_solution(const Document& document) {
  const Grid& stored = document.stored_solution;
  if (stored.empty()) return false;
  const auto fits = [](int given, int digit) { return given == 0 || given == digit; };
  return !std::ranges::equal(document.puzzle.givens(), stored, fits) ||
         !check(document.puzzle.with(stored)).empty();
}

}  // namespace

std::string shown(std::string_view text, std::size_t most) {
  std::size_t end = std::min(most, text.size());
  while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) --end;
  return '"' + printable(text.substr(0, end)) + (end < text.size() ? "...\"" : "\"");
}

int number_of(std::string_view text, std::string_view what) {
  if (const std::optional<int> number = formats::number_in(text)) return *number;
  throw Refusal(std::string(what) + " must be a whole number, not " + shown(text));
}

int checked_size(int size) {
  if (size >= kSmallestSize && size <= kLargestSize) return size;
  throw Refusal("the size must be from 4 to 25, not " + std::to_string(size));
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
    parts.push_back(text.substr(at, text.find_first_of(separators, at) - at));
    at += parts.back().size();
  }
  return parts;
}

Puzzle puzzle_of(int size, std::vector<int> regions, std::vector<Rule> rules, Grid givens) {
  return accepted(
      Puzzle::make(accepted(Rules::make(size, std::move(regions), std::move(rules))), std::move(givens)));
}

std::vector<Rule> both_diagonals() { return {{Kind::falling_diagonal}, {Kind::rising_diagonal}}; }

Caged caged(const Rules& rules, std::string_view form) {
  const auto refusal = [&](std::string_view what) {
    return Refusal(std::string(form) + " cannot hold " + std::string(what) + "; write it as fpuzzles");
  };
  Caged parts{false, std::vector<int>(rules.regions().size(), -1), {}};
  bool rising = false;
  for (const Rule& rule : rules.list()) {
    if (rule.kind == Kind::falling_diagonal || rule.kind == Kind::rising_diagonal) {
      (rule.kind == Kind::rising_diagonal ? rising : parts.diagonals) = true;
      continue;
    }
    if (rule.kind != Kind::cage) throw refusal("the rule " + shown(to_string(rule.kind)));
    if (rule.value == 0) throw refusal("a cage with no sum");
    for (const int cell : rule.cells) {
      if (std::exchange(parts.labels[cell], parts.sums.size()) >= 0) throw refusal("cages that overlap");
    }
    parts.sums.push_back(rule.value);
  }
  if (rising != parts.diagonals) throw refusal("one diagonal alone");
  return parts;
}

Result<Document> read(std::string_view text, const Reading& reading) {
  if (text.size() > kLongestText)
    return Error::of(Code::limit, "the text is longer than " + std::to_string(kLongestText) + " bytes");
  text = trimmed(text);
  if (text.empty()) return Error{"there is no puzzle"};
  try {
    Document document = read_form(text, reading);
    if (!document.ignored_rule.empty() && !reading.ignore_unknown_rules)
      return Error::of(Code::unsupported_rule, document.ignored_rule,
                       {{"ignore-rules", "", "reads the puzzle without it"}});
    document.rules_waived = reading.ignore_unknown_rules;
    const Rules& rules = document.puzzle.rules();
    if (reading.box && std::int64_t{reading.box->rows} * reading.box->columns != rules.size()) {
      return Error{"the puzzle's size is " + std::to_string(rules.size()) +
                   ", which is not the size asked for"};
    }
    return with_rules(std::move(document), reading.rules);
  } catch (const Refusal& refusal) {
    return refusal.error;
  }
}

Result<std::string> write(const Document& document) {
  try {
    return write_form(document);
  } catch (const Refusal& refusal) {
    return Error::of(Code::unsupported, refusal.error.message, refusal.error.advice);
  }
}

std::optional<std::string> caveat(const Document& document) {
  std::string words = document.ignored_drawings ? "its drawings were ignored" : "";
  if (document.ignored_colours) words.append(words.empty() ? "" : "; ").append("its colours were ignored");
  if (document.ignored_digits)
    words.append(words.empty() ? "" : "; ").append("digits not marked as given were ignored");
  if (!document.ignored_rule.empty())
    words.append(words.empty() ? "" : "; ").append("the " + document.ignored_rule + " was ignored");
  std::string prose;
  for (const std::string_view word : split(document.prose, kSpaces))
    prose.append(prose.empty() ? "" : " ").append(word);
  if (!prose.empty()) {
    words += words.empty() ? "" : "; ";
    words += "rules that stand only in its prose were not applied: " + shown(prose, 1000);
  }
  return words.empty() ? std::nullopt : std::optional(words);
}

std::optional<Error> missing_rules(const Document& document, Status status) {
  if (!document.may_hide_rules() || status == Status::timeout) return std::nullopt;
  if (status == Status::unique && !contradicts_stored_solution(document)) return std::nullopt;
  const std::string lacking =
      contradicts_stored_solution(document) ? "the solution that it stores" : "exactly one solution";
  return Error::of(Code::unsupported_rule,
                   "this link seems to have rules that were not entered, since those that were do not give " +
                       lacking + "; " + *caveat(document),
                   {{"ignore-rules", "", "answers for the entered rules alone"}});
}

Result<Document> with_rules(Document document, std::span<const Rule> more) {
  if (more.empty()) return document;
  std::vector<Rule> list = document.puzzle.rules().list();
  for (const Rule& rule : more) {
    if (std::ranges::count(list, rule) == 0) list.push_back(rule);
  }
  Result<Rules> rules = Rules::on(document.puzzle.geometry(), std::move(list));
  if (!rules) return rules.error();
  document.puzzle = *Puzzle::make(*std::move(rules), document.puzzle.givens());
  return document;
}

Result<std::vector<Rule>> variant_named(std::string_view name) {
  if (name == "diagonal") return both_diagonals();
  for (const Kind kind :
       {Kind::windoku, Kind::disjoint, Kind::anti_knight, Kind::anti_king, Kind::nonconsecutive}) {
    if (name == to_string(kind)) return std::vector<Rule>{{kind}};
  }
  return Error::of(Code::usage,
                   "unknown variant " + shown(name) +
                       "; there are diagonal, windoku, disjoint, anti-knight, anti-king and nonconsecutive");
}

}  // namespace pencilmark::variants
