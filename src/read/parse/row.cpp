#include "read/parse/row.hpp"

#include <algorithm>
#include <set>

#include "formats/grid_text.hpp"

namespace pencilmark::read {
namespace {

using Doubt = Row::Doubt;

/// Whether the line is a date, or a puzzle's number or rating.
bool is_numeric_title(std::string_view line) {
  std::string_view rest = line;
  std::string shape(take_word(rest, is_separator));
  if (shape.empty() || shape.size() > 10 || !is_digit(shape[0])) return false;
  // With nine characters, `3.24.1987` is a row. No row has both a 0 and another blank.
  const auto is_year = [&](std::string_view part) {
    return part.size() == 4 && (part.starts_with("20") || (part.starts_with("19") && shape.size() != 9));
  };
  const auto is_short = [](std::string_view part) { return part.size() <= 2; };
  const Words parts = words_between(shape, CharSet("-./"));
  const bool has_three =
      parts.size() == 3 && std::ranges::count_if(shape, is_digit) + 2 == std::ssize(shape) &&
      shape.size() >= 6 && shape[parts[0].size()] == shape[shape.size() - parts[2].size() - 1] &&
      is_short(parts[1]);
  const bool is_date = has_three ? (is_short(parts[0]) && (is_short(parts[2]) || is_year(parts[2]))) ||
                                       (is_year(parts[0]) && is_short(parts[2]))
                                 : shape.size() == 8 && number_in(shape) && is_year(shape.substr(0, 4)) &&
                                       shape[4] <= '1' && shape[6] <= '3';
  // `3-45-9` may also be the first of nine cells with flagged marks.
  if (is_date) return count_cells(rest) < 8 || rest.find(':') != kNowhere || has_prose(rest);
  // A size, as in `16 16`.
  if (shape.size() == 2 && number_in(shape) && trim(rest).size() == 2 && number_in(trim(rest))) return true;
  if (shape.size() > 7 || trim(line).size() > shape.size() + 2 || std::ranges::count(line, '\t') > 2 ||
      shape[0] == '0')
    return false;
  if (shape.ends_with('.')) shape.pop_back();
  std::ranges::replace_if(shape, is_digit, '9');
  return shape.find_first_not_of('9') == kNowhere || shape == "99.9" || shape == "9.99";
}

Words words_of(std::string_view line) {
  static constexpr CharSet kBetweenCells(" \t,;|!");
  Words words;
  words.reserve(9);
  for (std::string_view word; !(word = take_word(line, kBetweenCells)).empty();) {
    const std::string_view cell = word == kNoCandidates ? word : trim(word, is_separator);
    if (cell.find_first_not_of("+:=/\\&") != kNowhere) words.push_back(cell);
  }
  return words;
}

/// Whether a word may be one cell of a row about so wide. With `is_strict`, pencil marks rise and have no
/// signs, and so differ from a group of cells.
bool is_one_cell(std::string_view word, std::size_t width, bool is_strict = false) {
  const int size = static_cast<int>(std::min<std::size_t>(width + 1, variants::kLargestSize));
  if (width > 9 && token_of(word, size).is_cell()) return true;
  const Token token = token_of(word);
  if (token.kind != Token::Kind::list) return token.is_cell();
  const bool is_plain =
      word == kNoCandidates || (std::ranges::all_of(word, is_given) && std::ranges::is_sorted(word));
  return is_strict || width < 7 ? is_plain && token.digits >> std::min<std::size_t>(width, 9) == 0 : true;
}

/// The row of a spreadsheet, where a blank is an empty field. Nothing if a field holds several cells.
std::optional<Row> read_fields(std::string_view line, char delimiter) {
  static constexpr CharSet kPadding(" \t\"'");
  Words fields = split(line, delimiter);
  Row row{.is_spaced = true};
  row.is_barred = delimiter == '|' && trim(fields.front()).empty() && trim(fields.back()).empty();
  if (row.is_barred) fields = Words(fields.begin() + 1, fields.end() - 1);
  const bool are_boxes = delimiter == '|' && fields.size() < 6 &&
                         std::ranges::any_of(fields, [](auto field) { return field.size() > 3; });
  if (fields.size() < variants::kSmallestSize || are_boxes) return std::nullopt;
  std::size_t spoiled = 0, readable = 0, prose = 0;
  bool spells_blanks = false;
  for (const std::string_view field : fields) {
    const std::string_view word = trim(field, kPadding);
    const bool is_label = row.cells.empty() && word.size() == 1;
    row.cells.emplace_back(word);
    if (word.empty()) continue;
    const bool is_readable = is_label || is_one_cell(word, std::max<std::size_t>(fields.size(), 9));
    if (!is_readable && !has_prose(word) &&
        (all_cells(word) ? word.size() > 2 : std::ranges::any_of(word, std::cref(is_separator))))
      return std::nullopt;
    ++(is_readable ? readable : spoiled);
    prose += !is_readable && has_prose(word) ? 1 : 0;
    spells_blanks = spells_blanks || token_of(word).kind == Token::Kind::blank;
  }
  // One field such as `#DIV/0!` spoils a row. Alone in the first field, it is a title.
  const bool is_title = readable == 0 && !row.cells[0].empty();
  const bool is_spoiled_row =
      (spoiled == 1 && fields.size() == 9) || (readable >= spoiled && prose <= (readable >= 3 ? 1 : 0));
  if (spoiled > 0 && (is_title || !is_spoiled_row)) return std::nullopt;
  // A delimiter at the end of a row whose blanks are spelled out is not one more blank.
  const auto first_empty = std::ranges::find(row.cells, "");
  if (spells_blanks && std::all_of(first_empty, row.cells.end(), std::mem_fn(&std::string::empty)))
    row.cells.erase(first_empty, row.cells.end());
  return row;
}

/// From words that are runs of cells, with any short label before them.
std::optional<Row> read_characters(Words words, std::string_view line) {
  Row row;
  if (words.size() > 1 && words[0].size() <= 2 && words[1].size() > 2 &&
      words.back().size() == words[1].size()) {
    row.cells.emplace_back(words[0]);
    words.erase(words.begin());
  }
  const bool even = std::ranges::all_of(words, [&](auto word) { return word.size() == words[0].size(); });
  std::string run;
  for (const std::string_view word : words) {
    run += word;
    // Among groups of other lengths, `12` may be one mistyped cell.
    const bool may_be_number = !even && std::ranges::adjacent_find(word, [](char a, char b) {
                                          return is_digit(a) && is_digit(b);
                                        }) != word.end();
    for (std::size_t at = 0, step = 1; at < word.size(); at += step) {
      for (step = may_be_number ? word.size() : 1;
           at + step < word.size() && (word[at + step] & 0xc0) == 0x80;)
        ++step;
      row.cells.emplace_back(word.substr(at, step));
    }
  }
  const std::size_t cells = count_cells(run);
  if (cells == run.size())
    return cells >= 4 || (cells > 0 && std::ranges::count(line, '|') >= 2) ? std::optional(row)
                                                                           : std::nullopt;
  const bool is_large =
      even && run.size() > 9 && run.size() <= variants::kLargestSize && std::ranges::all_of(run, [&](char c) {
        return is_one_cell({&c, 1}, run.size());
      });
  if (is_large && std::ranges::count_if(run, std::cref(is_blank)) < 2) row.doubt = Doubt::title;
  const bool is_mistyped = words.size() != 2 && line.find('/') == kNowhere && !has_prose(run) &&
                           run.size() < 30 &&
                           (run.size() >= 12 ? words.size() == 1 && 2 * cells > run.size() : cells >= 7);
  return is_large || is_mistyped ? std::optional(row) : std::nullopt;
}

/// A word is one cell if the words are cells enough, and otherwise each character is.
std::optional<Row> read_cells(std::string_view line) {
  const bool is_list = line.find_first_of("[]()") != kNowhere;
  for (const char delimiter : {',', ';', '\t', '|'}) {
    if (auto row = !is_list && std::ranges::count(line, delimiter) >= 3 ? read_fields(line, delimiter)
                                                                        : std::nullopt)
      return row;
  }
  const Words words = words_of(line);
  const std::size_t count = words.size();
  std::size_t size = 0, cells = 0, readable = 0, prose = 0;
  bool are_groups = count > 0 && words[0].size() > 1, all_strict = true;
  for (const std::string_view word : words) {
    const bool is_readable = is_one_cell(word, count);
    size += word.size();
    cells += count_cells(word);
    readable += is_readable ? 1 : 0;
    prose += !is_readable && has_prose(word) ? 1 : 0;
    are_groups = are_groups && word.size() == words[0].size() && std::ranges::all_of(word, is_symbol);
    all_strict = all_strict && are_groups && is_one_cell(word, count, true);
  }
  are_groups = are_groups && !all_strict;
  if (count < 7 || are_groups || (size == 9 && count != 9)) {
    const bool by_words =
        count >= 4 && !are_groups && (readable == count || (size == count && 2 * cells > count));
    if (!by_words) return count > 0 ? read_characters(words, line) : std::nullopt;
  } else if (prose > 0 || size > 5 * count || count > 29 ? readable + 1 < count || (prose > 0 && count < 9)
                                                         : 3 * readable <= count) {
    // One word among cells, such as `NaN`, spoils a row. Any more make it a title.
    return std::nullopt;
  }
  return Row{.cells = {words.begin(), words.end()}, .is_spaced = true};
}

bool is_clean(const Row& row) {
  return std::ranges::all_of(row.cells,
                             [&](const std::string& word) { return is_one_cell(word, row.cells.size()); });
}

/// A row behind a label such as `Row 1:`, or before a remark.
std::optional<Row> read_among_words(std::string_view line) {
  std::string_view rest = line;
  const std::string_view first = take_word(rest, is_separator);
  const bool is_labelled = !all_cells(first), is_assigned = line.find('=') < line.find_first_of("[{(");
  const bool is_numbered = (first == "Row" || first == "row") && rest.starts_with(' ') &&
                           number_in(take_word(rest, CharSet(" \t,;:\"")));
  const std::size_t colon = line.find_first_of(":=");
  if (is_labelled)
    line = colon != kNowhere && count_cells(line.substr(0, colon)) < 4 ? line.substr(colon + 1) : rest;
  if (is_numbered && line == rest)
    line.remove_prefix(std::min<std::size_t>(line.size(), line.starts_with('"') ? 2 : 1));
  rest = line;
  for (std::string_view word; !(word = take_word(rest, is_separator)).empty();) {
    if (all_cells(word) || is_one_cell(word, line.size() < 24 ? 9 : 25)) continue;
    const std::string_view before(line.data(), word.data());
    if (!has_prose(line.substr(before.size())) && !trim(before).ends_with('|')) return std::nullopt;
    line = before;
    break;
  }
  // `Seed: 123456789` is a title.
  auto row = std::ranges::all_of(trim(line, is_separator), is_digit) && !is_numbered ? std::nullopt
                                                                                     : read_cells(line);
  // Beside empty fields, the label or remark may be a spoiled cell.
  if (!row || row->cells.size() < variants::kSmallestSize || !is_clean(*row) ||
      (!is_numbered && std::ranges::count(row->cells, "") > 0))
    return std::nullopt;
  row->is_labelled = is_labelled;
  if (is_assigned || (row->cells.size() != 9 && !is_numbered)) row->doubt = Doubt::title;
  return row;
}

/// Whether bars stand at equal steps, with nothing between them but spaces and digits.
bool is_drawing(std::string_view line) {
  const std::size_t first = line.find('|'), second = line.find('|', first + 1), step = second - first;
  if (second == kNowhere || step < 3 || std::ranges::count(line, '|') > 6) return false;
  for (std::size_t at = 0, last = line.rfind('|'); at < line.size(); ++at) {
    const bool is_bar = at >= first && at <= last && (at - first) % step == 0;
    if (is_bar ? line[at] != '|'
               : line[at] != ' ' &&
                     (!(is_digit(line[at]) || is_letter(line[at])) ||
                      (is_lower(line[at]) && at > 0 && is_letter(line[at - 1])) || to_upper(line[at]) == 'X'))
      return false;
  }
  return true;
}

/// Says what else a row with no digit may be. Returns false if it is surely a frame or a title.
bool weigh_without_digits(Row& row, std::string_view line) {
  const bool has_letter = std::ranges::any_of(line, [](char c) { return is_letter(c) && !is_blank(c); });
  if (!has_letter && line.find_first_of("+=~:") != kNowhere) return false;
  const std::size_t width = row.cells.size();
  const std::set<std::string_view> kinds(row.cells.begin(), row.cells.end());
  if (has_letter) {
    const bool has_blank =
        std::ranges::any_of(row.cells, [](const std::string& word) { return token_of(word).is_open(); });
    if (std::ranges::count_if(row.cells, [&](const std::string& word) { return !is_one_cell(word, width); }) >
        1)
      return false;
    if (!has_blank) row.doubt = Doubt::title;
    return has_blank || kinds.size() == width || row.cells[0].size() > 1;
  }
  const auto strokes = std::ranges::count_if(
      kinds, [](auto word) { return word.find_first_of("-*_") != kNowhere && word != "-1"; });
  if (strokes > 0 && kinds.size() > 1 && line.find("--") != kNowhere) return false;
  const bool is_lone = width < 6 || width > 12 || kinds.rbegin()->empty();
  row.doubt = strokes > 0 && kinds.size() == 1 ? Doubt::stroke : is_lone ? Doubt::filler : Doubt::none;
  return true;
}

std::size_t find_comment(std::string_view line) {
  for (std::size_t at = 1; at < line.size(); ++at) {
    const char next = at + 1 < line.size() ? line[at + 1] : ' ';
    const bool hash = line[at] == '#' && is_space(line[at - 1]) && !is_given(next);
    if (hash || (line[at] == '/' && (next == '/' || (next == '*' && is_separator(line[at - 1]))))) return at;
  }
  return line.size();
}

}  // namespace

std::optional<Row> read_row(std::string_view line, std::size_t widest) {
  constexpr std::size_t kLongestRow = 2048;
  const std::size_t comment = find_comment(line);
  const std::string_view remark = trim(line.substr(comment));
  line = line.substr(0, comment);
  if (line.size() > kLongestRow) return std::nullopt;
  std::optional<Row> row = read_cells(line);
  if ((!row || !is_clean(*row)) && !is_frame(line)) {
    std::optional<Row> inner = read_among_words(line);
    if (inner && (!row || inner->doubt == Doubt::none || inner->cells.size() == 9)) row = std::move(inner);
  }
  if (row && (row->cells.size() > widest ||
              (std::ranges::none_of(line, is_digit) && !weigh_without_digits(*row, line))))
    row.reset();
  if (is_drawing(line) && !(row && row->is_barred)) {
    if (!row) row = Row{.doubt = is_frame(line) ? Doubt::filler : Doubt::none};
    row->drawing = line;
  }
  if (!row) return std::nullopt;
  if (is_numeric_title(line)) {
    if (row->cells.size() >= 9) return std::nullopt;
    row->doubt = Doubt::title;
  }
  if (row->doubt == Doubt::title) {
    Census census;
    census.take(row->cells);
    if (static_cast<std::size_t>(census.highest) > row->cells.size()) return std::nullopt;
  }
  row->says_marks = remark == kCandidatesNote;
  // A spreadsheet's `#N/A` in the last field is no comment.
  if (remark.size() > 1 && is_letter(remark[1]) && !row->cells.empty() && row->cells.back().empty())
    row->cells.back() = remark;
  return row;
}

std::optional<Row> read_plain_row(std::string_view line) {
  if (line.size() != 9 && line.size() != 17) return std::nullopt;
  const std::size_t step = line.size() / 8;
  // Nine characters may be a date, but not without a zero beside a dot or a dash.
  const bool may_be_date = step == 1 && line.find('0') != kNowhere && !std::ranges::all_of(line, is_digit);
  if (may_be_date || std::ranges::none_of(line, is_digit)) return std::nullopt;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (at % step == 0 ? !is_cell(line[at]) : line[at] != ' ') return std::nullopt;
  }
  Row row{.cells = Tokens(9), .is_spaced = step == 2};
  for (std::size_t i = 0; i < 9; ++i) row.cells[i] += line[i * step];
  return row;
}

bool is_row_of_nine(std::string_view line) {
  const std::optional<Row> row = read_row(line);
  return row && row->cells.size() == 9 && is_clean(*row);
}

std::string_view without_markup(std::string_view line, std::string& scratch) {
  while (trim(line).starts_with('>')) {
    line.remove_prefix(line.find('>') + 1);
    if (line.starts_with(' ')) line.remove_prefix(1);
  }
  const std::string_view text = trim(line);
  if (text.starts_with('|') && text.ends_with("|.") && std::ranges::count(text, '|') == 10)
    return text.substr(0, text.size() - 1);
  if (text.starts_with("\\hline") && text.find('&') == kNowhere) return "---";
  if (std::ranges::count(text, '&') < 3 || count_cells(text) > kCellCount / 2) return line;
  scratch.clear();
  const std::string_view cells = text.substr(0, text.find("\\\\"));
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at] == '\\') {
      while (at + 1 < cells.size() && is_letter(cells[at + 1])) ++at;
    } else if (!CharSet("{}$~ ")(cells[at])) {
      scratch += cells[at] == '&' ? ',' : cells[at];
    }
  }
  return has_prose(scratch) ? line : scratch;
}

bool is_frame(std::string_view line) {
  return std::ranges::none_of(line, [](char c) { return is_digit(c) || is_letter(c) || (c & 0x80) != 0; });
}

}  // namespace pencilmark::read
