#include "read/row.hpp"

#include <algorithm>

#include "formats/grid_text.hpp"

namespace pencilmark::text {
namespace {

/// A 25x25 grid is still a grid, though not one that can be read.
constexpr std::size_t kWidestRow = 29;

/// `text` with each digit as `9`.
std::string shape_of(std::string_view text) {
  std::string shape(text);
  std::ranges::replace_if(shape, is_digit, '9');
  return shape;
}

bool is_date(std::string_view word) {
  if (word.size() < 6 || word.size() > 10 || !is_digit(word[0])) return false;
  const auto is_year = [&](std::string_view part) {
    // With nine characters, `3.24.1987` is a row. No row has both a 0 and another blank.
    return part.size() == 4 && (part.starts_with("20") || (part.starts_with("19") && word.size() != 9));
  };
  if (shape_of(word) == "99999999") return is_year(word.substr(0, 4)) && word[4] <= '1' && word[6] <= '3';
  const auto is_short = [](std::string_view part) { return part.size() == 1 || part.size() == 2; };
  for (const char mark : {'-', '.', '/'}) {
    const Words parts = split(word, mark);
    if (parts.size() != 3 || !is_short(parts[1])) continue;
    if (std::ranges::count_if(word, is_digit) + 2 != std::ssize(word)) return false;
    return (is_short(parts[0]) && (is_short(parts[2]) || is_year(parts[2]))) ||
           (is_year(parts[0]) && is_short(parts[2]));
  }
  return false;
}

/// Whether the line is a date, or a puzzle's number or rating.
bool is_numeric_title(std::string_view line) {
  std::string_view rest = line;
  const std::string_view first = take_word(rest, is_separator);
  // `3-45-9` may also be the first of nine cells with flagged marks.
  if (is_date(first)) return count_cells(rest) < 8 || rest.find(':') != kNowhere || has_prose(rest);
  if (first.empty() || first.size() > 7 || trim(line).size() > first.size() + 2 ||
      std::ranges::count(line, '\t') > 2 || !is_given(first[0]))
    return false;
  const std::string shape = shape_of(first.ends_with('.') ? first.substr(0, first.size() - 1) : first);
  return shape.find_first_not_of('9') == kNowhere || shape == "99.9" || shape == "9.99";
}

Words words_of(std::string_view line) {
  static constexpr CharSet kBetweenCells(" \t,;|!");
  Words words;
  words.reserve(9);
  while (!(line = trim(line, kBetweenCells)).empty()) {
    if (line.starts_with(kNoCandidates)) {
      words.push_back(kNoCandidates);
      line.remove_prefix(kNoCandidates.size());
    } else if (const std::string_view word = take_word(line, kBetweenCells); !word.empty()) {
      const std::string_view cell = trim(word, is_separator);
      if (cell.find_first_not_of("+:=/\\&") != kNowhere) words.push_back(cell);
    }
  }
  return words;
}

/// Pencil marks may have brackets among their digits, as in `(12)7`.
std::optional<Slot> slot_in_row(std::string_view word) {
  if (word.size() < 3) return slot_of(word);
  std::string plain(word);
  std::erase_if(plain, CharSet("()[]"));
  return slot_of(plain);
}

/// The row of a spreadsheet, where a blank is an empty field.
std::optional<Row> read_fields(std::string_view line, std::size_t words) {
  static constexpr CharSet kPadding(" \t\"'");
  for (const char delimiter : {',', ';', '\t', '|'}) {
    const auto delimiters = static_cast<std::size_t>(std::ranges::count(line, delimiter));
    if (delimiters < (delimiter == ',' || delimiter == ';' ? 3 : 5)) continue;
    Words fields = split(line, delimiter);
    const bool framed =
        delimiter == '|' && fields.size() >= 11 && trim(line).starts_with('|') && trim(line).ends_with('|');
    if (framed) fields = Words(fields.begin() + 1, fields.end() - 1);
    Row row;
    for (const std::string_view field : fields) {
      const std::string_view word = trim(field, kPadding);
      const auto slot = slot_of(word);
      if (!slot && std::ranges::any_of(word, std::cref(is_separator))) return std::nullopt;
      if (!slot && row.fault.empty()) row.fault = not_a_cell(word);
      row.slots.push_back(slot.value_or(slot_of('.')));
    }
    // A delimiter at the end of a row whose blanks are spelled out is not one more blank.
    const auto is_empty = [](Slot slot) { return slot.kind == Slot::Kind::empty; };
    const auto first_empty = std::ranges::find_if(row.slots, is_empty);
    const bool spelled =
        row.fault.empty() && std::ranges::count(row.slots, Slot::Kind::blank, &Slot::kind) > 0;
    if ((spelled || words == 9) && std::all_of(first_empty, row.slots.end(), is_empty)) return std::nullopt;
    if (words == 9 && delimiter != ',' && delimiter != ';') return std::nullopt;
    return row;
  }
  return std::nullopt;
}

Row read_each_word(const Words& words) {
  Row row;
  row.slots.reserve(words.size());
  for (const std::string_view word : words) {
    const auto slot = slot_in_row(word);
    if (!slot && row.fault.empty()) row.fault = not_a_cell(word);
    row.slots.push_back(slot.value_or(slot_of('.')));
  }
  return row;
}

Row read_each_character(const Words& words) {
  Row row;
  const bool even = std::ranges::all_of(words, [&](auto word) { return word.size() == words[0].size(); });
  for (const std::string_view word : words) {
    const bool may_be_number = !even && shape_of(word).find("99") != kNowhere;
    if (row.fault.empty() && (may_be_number || !all_cells(word))) {
      const std::size_t at = std::ranges::find_if_not(word, std::cref(is_cell)) - word.begin();
      const bool one_byte = at < word.size() && static_cast<unsigned char>(word[at]) < 0x80;
      row.fault = not_a_cell(one_byte ? word.substr(at, 1) : word);
    }
    for (const char c : word) row.slots.push_back(slot_of(is_cell(c) ? c : '.'));
  }
  return row;
}

std::optional<Row> read_cells(std::string_view line) {
  const Words words = words_of(line);
  std::size_t size = 0;
  std::size_t cells = 0;
  std::size_t readable = 0;
  std::size_t prose = 0;
  for (const std::string_view word : words) {
    const bool is_slot = slot_in_row(word).has_value();
    prose += !is_slot && has_prose(word) ? 1 : 0;
    size += word.size();
    cells += count_cells(word);
    readable += is_slot ? 1 : 0;
  }
  // One word among cells, such as `NaN`, spoils a row. Any more make it a title.
  if (prose > 1) return std::nullopt;
  if (auto row = read_fields(line, words.size())) {
    if (prose > 0 && (readable < 2 || row->slots.size() != 9)) return std::nullopt;
    const bool plausible = words.empty() ? row->slots.size() >= 9 : 2 * readable >= words.size();
    return plausible && row->slots.size() <= kWidestRow ? row : std::nullopt;
  }
  if (words.size() > kWidestRow || (prose > 0 && (words.size() != 9 || readable != 8))) return std::nullopt;
  if (words.size() >= 7 && (size != 9 || words.size() == 9)) {
    // Nine groups of about nine cells are a whole puzzle, unless they are pencil marks.
    const bool plausible =
        size > 5 * words.size() ? readable + 1 >= words.size() : 3 * readable > words.size();
    return plausible ? std::optional(read_each_word(words)) : std::nullopt;
  }
  const bool boxed = std::ranges::count(line, '|') >= 2 && cells > 0;
  const bool mistyped =
      words.size() != 2 && (size >= 12 ? words.size() == 1 && 2 * cells > size : cells >= 7);
  const bool plausible = size == cells ? cells >= 4 || boxed : mistyped && line.find('/') == kNowhere;
  return plausible && size <= kWidestRow ? std::optional(read_each_character(words)) : std::nullopt;
}

/// A line without digits is a row only when it is about as long as one, and not drawn like a frame.
std::optional<Row> read_without_digits(std::string_view line) {
  if (line.find_first_of("+=~:") != kNowhere) return std::nullopt;
  unsigned symbols = 0;
  for (const char c : line) symbols |= bare_bit(c);
  const bool dotted = line.find_first_of(".xX?") != kNowhere;
  if (symbols != 0 && (dotted || !std::has_single_bit(symbols)) && line.find("--") != kNowhere)
    return std::nullopt;
  if (symbols != 0 && !dotted && std::has_single_bit(symbols)) {
    const std::size_t cells = count_cells(line);
    if (cells < 8 || cells > 10) return std::nullopt;
    if (!std::ranges::all_of(line, [](char c) { return is_cell(c) || is_separator(c); })) return std::nullopt;
    Row row;
    row.slots.assign(cells, slot_of('.'));
    row.bare = line[line.find_first_of("-*_")];
    return row;
  }
  auto row = read_cells(line);
  const bool is_ellipsis = row && dotted && (row->slots.size() < 6 || row->slots.size() > 12);
  return is_ellipsis ? std::nullopt : row;
}

/// A whole row behind a label such as `A` or `Row 1:`, or before a remark.
std::optional<Row> read_among_words(std::string_view line) {
  std::string_view rest = line;
  const std::string_view first = take_word(rest, is_separator);
  const bool labelled = !all_cells(first);
  const bool assigned = line.find('=') < line.find_first_of("[{(");
  if (labelled) {
    const std::size_t colon = line.find_first_of(":=");
    line = colon != kNowhere && count_cells(line.substr(0, colon)) < 4 ? line.substr(colon + 1) : rest;
  }
  rest = line;
  for (std::string_view word; !(word = take_word(rest, is_separator)).empty();) {
    if (slot_of(word) || all_cells(word)) continue;
    const std::string_view before(line.data(), word.data());
    if (!has_prose(line.substr(before.size())) && !trim(before).ends_with('|')) return std::nullopt;
    line = before;
    break;
  }
  // `Seed: 123456789` is a title.
  const std::string_view cells = trim(line, is_separator);
  auto row = std::ranges::all_of(cells, is_digit) ? std::nullopt : read_cells(line);
  // Beside empty fields, the label or remark may be a spoiled cell.
  if (!row || !row->whole() || std::ranges::count(row->slots, Slot::Kind::empty, &Slot::kind) > 0)
    return std::nullopt;
  row->labelled = labelled;
  row->assigned = assigned;
  return row;
}

/// A whole row behind a field such as `A` or `Row 1`. As the tenth field, that is no spoiled cell.
std::optional<Row> read_behind_heading(std::string_view line) {
  const bool is_worded = line.starts_with("Row ") || line.starts_with("row ");
  const std::size_t end = line.find_first_of(is_worded ? ",;\t " : ",;\t", is_worded ? 4 : 0);
  if (end == kNowhere) return std::nullopt;
  const std::string_view label = trim(line.substr(0, end), CharSet("\""));
  const bool is_heading = is_worded ? label.size() == 5 && is_digit(label[4])
                                    : label.size() == 1 && is_letter(label[0]) && (label[0] | 0x20) <= 'j';
  auto row = is_heading ? read_cells(line.substr(end + 1)) : std::nullopt;
  if (!row || !row->whole()) return std::nullopt;
  row->labelled = true;
  return row;
}

/// Nine fields, of which one holds something like `#DIV/0!`. That one alone in the first field is a title.
std::optional<Row> read_spoiled_fields(std::string_view line) {
  for (const char delimiter : {',', ';', '\t'}) {
    if (std::ranges::count(line, delimiter) != 8) continue;
    Words fields = split(line, delimiter);
    for (std::string_view& field : fields) field = trim(field, CharSet(" \""));
    const bool title = std::ranges::count(fields, "") == 8 && !fields[0].empty();
    const auto spoiled =
        std::ranges::count_if(fields, [](std::string_view field) { return !slot_of(field); });
    if (spoiled == 1 && !title) return read_each_word(fields);
  }
  return std::nullopt;
}

/// Three boxes between bars, where only its place tells which cell a digit is in.
std::optional<Row> read_spaced_frame(std::string_view line) {
  const auto bars = std::ranges::count(line, '|');
  if ((bars != 2 && bars != 4) || line.find_first_not_of(" |123456789") != kNowhere) return std::nullopt;
  const std::size_t bar = line.find('|', bars == 4 ? line.find('|') + 1 : 0);
  const std::size_t width = line.find('|', bar + 1) - bar - 1;
  if (width != 3 && width != 5 && width != 7 && width != 9) return std::nullopt;
  const std::size_t step = width == 3 ? 1 : width == 9 ? 3 : 2;
  const std::size_t margin = width >= 7 ? 1 : 0;
  if (bar + margin < width) return std::nullopt;
  if (bars == 4 && (line.find('|') + width + 1 != bar || line.rfind('|') != bar + 2 * width + 2))
    return std::nullopt;
  Row row;
  for (std::size_t cell = 0; cell < 9; ++cell) {
    const std::size_t at = bar + margin - width + cell / 3 * (width + 1) + cell % 3 * step;
    row.slots.push_back(slot_of(at < line.size() && is_given(line[at]) ? line[at] : '.'));
  }
  const auto givens = std::ranges::count(row.slots, Slot::Kind::given, &Slot::kind);
  if (givens == 9 || givens != std::ranges::count_if(line, is_given)) return std::nullopt;
  row.bare = givens == 0 ? ' ' : 0;
  row.symbols = kSpaceBit;
  return row;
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

std::optional<Row> read_row(std::string_view line) {
  constexpr std::size_t kLongestRow = 1024;
  const std::size_t comment = find_comment(line);
  const std::string_view remark = trim(line.substr(comment));
  line = line.substr(0, comment);
  if (line.size() > kLongestRow || is_numeric_title(line)) return std::nullopt;
  if (auto framed = read_spaced_frame(line)) return framed;
  const bool has_digit = std::ranges::any_of(line, is_digit);
  auto row = read_behind_heading(line);
  if (!row) row = has_digit ? read_cells(line) : read_without_digits(line);
  if (!row || (!row->whole() && row->bare == 0 && std::ranges::any_of(line, is_letter))) {
    if (auto inner = has_digit || !is_rule(line) ? read_among_words(line) : std::nullopt)
      row = std::move(inner);
  }
  if (!row) return read_spoiled_fields(line);
  row->says_marks = remark == kCandidatesNote;
  // A spreadsheet's `#N/A` in the last field is no comment.
  if (remark.size() > 1 && is_letter(remark[1]) && row->whole() &&
      row->slots.back().kind == Slot::Kind::empty)
    row->fault = not_a_cell(remark);
  if (row->bare == 0 && std::ranges::count(row->slots, Slot::Kind::blank, &Slot::kind) > 0) {
    for (const char c : line) row->symbols |= bare_bit(c);
  }
  return row;
}

std::optional<Row> read_plain_row(std::string_view line) {
  if (line.size() != 9 && line.size() != 17) return std::nullopt;
  const std::size_t step = line.size() / 8;
  // Nine characters may be a date, but not without a zero beside a dot or a dash.
  const bool may_be_date = step == 1 && line.find('0') != kNowhere && !std::ranges::all_of(line, is_digit);
  if (may_be_date || std::ranges::none_of(line, is_digit)) return std::nullopt;
  Row row;
  row.slots.resize(9);
  for (std::size_t i = 0; i < 9; ++i) {
    const char c = line[i * step];
    if (!is_cell(c) || (step == 2 && i > 0 && line[2 * i - 1] != ' ')) return std::nullopt;
    row.slots[i] = slot_of(c);
    row.symbols |= bare_bit(c);
  }
  return row;
}

std::string_view without_quoting(std::string_view line) {
  while (trim(line).starts_with('>')) {
    line.remove_prefix(line.find('>') + 1);
    if (line.starts_with(' ')) line.remove_prefix(1);
  }
  return line;
}

std::string_view without_markup(std::string_view line, std::string& scratch) {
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

bool is_rule(std::string_view line) {
  return std::ranges::none_of(line, [](char c) { return is_digit(c) || is_letter(c) || (c & 0x80) != 0; });
}

}  // namespace pencilmark::text
