// Finding killers, Solo IDs and links on a line, which `variants::read` then parses.

#include <algorithm>

#include "read/parse/cells.hpp"
#include "read/parse/line.hpp"

namespace pencilmark::read {
namespace {

constexpr CharSet kAroundLink("<>(),'");

bool is_solo_id(std::string_view word) {
  const std::size_t mark = word.substr(0, 16).find_first_of(":#");
  if (mark == kNowhere || mark < 2 || !is_given(word[0]) || word.size() < mark + 2) return false;
  const std::string_view head = word.substr(0, mark);
  const std::string_view body = word.substr(mark + 1);
  const bool has_size =
      (head[1] == 'x' && head.size() > 2 && is_digit(head[2]) && (head[0] - '0') * (head[2] - '0') < 32) ||
      head.find('j') < 3;
  const auto in_id = [](char c) { return is_digit(c) || is_lower(c) || c == '_' || c == ','; };
  return has_size && std::ranges::all_of(head, in_id) && std::ranges::all_of(body, in_id) &&
         (body.size() != kCellCount || !all_cells(body)) &&
         (body.size() < 3 || std::ranges::any_of(body, is_digit));
}

bool is_killer(std::string_view word) {
  static constexpr CharSet kPointers("<>^v`'");
  if (word.starts_with("3x3::k:") || word.starts_with("3x3:d:k:")) return true;
  return word.size() >= 72 && word.size() <= 90 && std::ranges::count_if(word, std::cref(kPointers)) >= 12 &&
         std::ranges::count_if(word, is_letter) >= 4 && std::ranges::all_of(word, [](char c) {
           return is_digit(c) || is_letter(c) || CharSet("<>^`',.")(c);
         });
}

/// Whether the word holds a puzzle, on whatever host. Alone on its line, a short link is meant to.
bool is_link(std::string_view word, bool alone) {
  const auto has = [&](std::string_view part) { return word.substr(0, 200).find(part) != kNowhere; };
  if (word.size() < 16) return false;
  if (word.starts_with("N4Ig") || word.starts_with("N4KA") || has("solo.html#")) return true;
  for (const std::string_view start :
       {"/fpuzzlesN4", "/fpuzN4", "/sclN4", "/ctcN4", "?load=N4", "&load=N4"}) {
    if (word.starts_with(start.substr(1)) || has(start)) return true;
  }
  if (word.starts_with("scf")) return alone && word.size() > 20 && word.find_first_of("._/") == kNowhere;
  const bool known = has("f-puzzles.com/") || has("sudokupad.app/") || has("crackingthecryptic.com/");
  return (known && (has("N4") || has("/scf"))) || (alone && (known || has("tinyurl.com/")));
}

}  // namespace

Content read_encoded(std::string_view text, variants::Form form, Context context) {
  return content_of(
      variants::read(text, {.form = form, .ignore_unknown_rules = context.options().ignore_rules}));
}

std::optional<Content> read_encoded_line(std::string_view line, Context context) {
  using variants::Form;
  // A killer has commas among its cells.
  static constexpr CharSet kAroundForm(" \t\";");
  if (std::ranges::none_of(line, is_letter)) return std::nullopt;
  std::string_view rest = line;
  for (std::string_view word; !(word = take_word(rest, kAroundForm)).empty();) {
    if (word.size() < 5) continue;
    std::optional<Entry> entry;
    if (is_killer(word)) {
      entry = {read_encoded(word, Form::killer, context)};
    } else if (is_solo_id(word)) {
      entry = {read_encoded(trim(word, CharSet(",")), Form::solo, context)};
    } else if (is_link(trim(word, kAroundLink), word == trim(line, kAroundForm))) {
      entry = {read_encoded(trim(word, kAroundLink), Form::fpuzzles, context)};
      // A plus in a link may have become a space on its way.
      const std::string_view spaced(word.data(), word.size() + std::min(rest.find('\t'), rest.size()));
      if (entry->failed() && spaced != word) entry = {read_encoded(spaced, Form::fpuzzles, context)};
    }
    if (!entry) continue;
    const std::optional<Content> solution = context.prefer != Prefer::puzzles
                                                ? read_compact_line(std::string(rest) + " solved", context)
                                                : std::nullopt;
    return solution ? *solution : entry->content;
  }
  return std::nullopt;
}

std::optional<Content> read_foreign_link(std::string_view line) {
  constexpr std::size_t kShortestPayload = 60;
  line = trim(trim(line), kAroundLink);
  if (!line.starts_with("http") || line.find_first_of(" \t") != kNowhere) return std::nullopt;
  const std::string_view payload = line.substr(std::min(line.find_first_of("?#"), line.rfind('/') + 1));
  const auto capitals = std::ranges::count_if(payload, [](char c) { return is_letter(c) && !is_lower(c); });
  if (payload.size() < kShortestPayload || 5 * capitals < std::ssize(payload)) return std::nullopt;
  return Error::of(
      Code::unsupported,
      in_quotes(line) +
          " is a link to an editor whose puzzles are not read; export it for f-puzzles or SudokuPad");
}

}  // namespace pencilmark::read
