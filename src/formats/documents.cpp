// The public calls, which tell the forms apart and turn a Refusal into an Error.

#include <algorithm>

#include "formats/forms.hpp"
#include "formats/typed.hpp"

namespace pencilmark::variants {
namespace {

std::string_view trimmed(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  return formats::trim(text, formats::is_white);
}

Form form_of(std::string_view text) {
  if (text.starts_with('{')) return Form::fpuzzles;
  for (const std::string_view line : formats::words_between(text, formats::CharSet("\r\n"))) {
    if (formats::type_of(line, false) > formats::Statement::Type::other) return Form::typed;
  }
  for (const std::string_view start : {"N4Ig", "N4KA", "http", "www.", "fpuz", "scl", "scf", "ctc"}) {
    if (text.starts_with(start)) return Form::fpuzzles;
  }
  for (const std::string_view host : {".com/", ".app/"}) {
    if (text.find(host) != std::string_view::npos) return Form::fpuzzles;
  }
  if (text.find(" layout=") != std::string_view::npos) return Form::line;
  if (formats::looks_like_killer(text)) return Form::killer;
  const std::size_t mark = text.find_first_of(":#");
  if (mark < 16 && formats::kDecimals.find(text[0]) != std::string_view::npos) return Form::solo;
  return formats::looks_like_jigsaw(text) ? Form::jigsaw : Form::line;
}

Document read_form(std::string_view text, const Reading& reading) {
  const bool is_line = !reading.layout.empty() && !text.starts_with('{');
  switch (reading.form.value_or(is_line ? Form::line : form_of(text))) {
    case Form::line: return formats::read_line(text, reading);
    case Form::killer: return formats::read_killer(text);
    case Form::jigsaw: return formats::read_jigsaw(text);
    case Form::solo: return formats::read_solo(text);
    case Form::typed: return formats::accepted(formats::read_typed(text, reading));
    default: return text.starts_with('{') ? formats::read_json(text) : formats::read_link(text);
  }
}

/// Whether it is an `scl` link with drawings, which only its own address holds, and nothing has changed.
bool is_as_it_came(const Document& document) {
  return document.ignored_drawings && document.link.starts_with("https:") &&
         formats::read_link(document.link).puzzle == document.puzzle;
}

std::string write_form(const Document& document) {
  if (document.form == Form::definition) return formats::write_definition(document);
  if (document.form == Form::typed) return formats::write_typed(document);
  if (document.form == Form::sudokupad && is_as_it_came(document)) return document.link;
  if (document.form != Form::line && document.puzzle.geometry().overlapping())
    throw formats::Refusal("this form cannot hold overlapping grids");
  switch (document.form) {
    case Form::line: return formats::write_line(document);
    case Form::killer: return formats::write_killer(document.puzzle);
    case Form::jigsaw: return formats::write_jigsaw(document);
    case Form::solo: return formats::write_solo(document.puzzle);
    case Form::fpuzzles:
      return "https://www.f-puzzles.com/?load=" + formats::compress(formats::write_fpuzzles_json(document));
    default:
      return "https://sudokupad.app/fpuzzles" + formats::compress(formats::write_fpuzzles_json(document));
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
  } catch (const formats::Refusal& refusal) {
    return refusal.error;
  }
}

Result<std::string> write(const Document& document) {
  try {
    return write_form(document);
  } catch (const formats::Refusal& refusal) {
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
  for (const std::string_view word : formats::words_between(document.prose, formats::is_white))
    prose.append(prose.empty() ? "" : " ").append(word);
  if (!prose.empty()) {
    words += words.empty() ? "" : "; ";
    words += "rules that stand only in its prose were not applied: " + formats::in_double_quotes(prose, 1000);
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
  if (name == "diagonal") return formats::both_diagonals();
  for (const Kind kind :
       {Kind::windoku, Kind::disjoint, Kind::anti_knight, Kind::anti_king, Kind::nonconsecutive}) {
    if (name == to_string(kind)) return std::vector<Rule>{{kind}};
  }
  return Error::of(Code::usage,
                   "unknown variant " + formats::in_double_quotes(name) +
                       "; there are diagonal, windoku, disjoint, anti-knight, anti-king and nonconsecutive");
}

std::string to_string(GridView grid, Alphabet alphabet) {
  const std::string_view symbols = formats::symbols_of(alphabet);
  std::string line(grid.size(), '.');
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    if (grid[cell] != 0) line[cell] = grid[cell] <= symbols.size() ? symbols[grid[cell] - 1] : '?';
  }
  return line;
}

}  // namespace pencilmark::variants
