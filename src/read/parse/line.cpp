#include "read/parse/line.hpp"

#include <algorithm>
#include <bit>

#include "core/encodings.hpp"
#include "core/units.hpp"
#include "formats/grid_text.hpp"
#include "read/parse/cells.hpp"

namespace pencilmark::read {
namespace {

constexpr std::size_t kCells = kCellCount;
/// Fewer cells than this on a line may be a row or a title.
constexpr std::size_t kFewestCells = 30;

constexpr CharSet kAroundRun(" \t,;|!\"'`[](){}:=/#<>&");
constexpr CharSet kAroundGroup(" \t,;|!\"'`[](){}:=/");

std::size_t count_characters(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; });
}

/// Whether the word is what a spreadsheet makes of a long number, such as `4.30021E+78`.
bool is_rounded(std::string_view word) {
  if (std::ranges::none_of(word, is_letter)) return false;
  const std::size_t mark = word.find_first_not_of("0123456789.");
  if (mark == 0 || mark == kNowhere || !is_digit(word[0]) || (word[mark] | 0x20) != 'e') return false;
  const bool has_sign = word.substr(mark + 1).starts_with('+');
  const int exponent = number_in(word.substr(mark + (has_sign ? 2 : 1))).value_or(0);
  return (has_sign || word[1] == '.') && exponent >= 30 && exponent <= kCellCount;
}

/// Whether the word is a puzzle or what is left of one, rather than a hash, a rule or a decorated title.
bool is_near_run(std::string_view word) {
  if (word.size() < kFewestCells) return is_rounded(word);
  if (word.find_first_not_of('_') == kNowhere) return word.size() == kCells;
  const std::size_t size = count_characters(word), cells = count_cells(word);
  const bool has_digit = std::ranges::any_of(word, is_digit);
  if (!has_digit && word.find_first_of("-*+~") != kNowhere && std::ranges::none_of(word, is_letter))
    return false;
  if (word.size() == kCells || (size >= kCells - 5 && size <= kCells + 5 && has_digit && cells >= 8))
    return true;
  const bool is_large = size > kCells && std::ranges::all_of(word, is_symbol);
  if (is_large && (is_bare_grid(word) || 4 * std::ranges::count(word, '.') >= std::ssize(word) ||
                   (size > 200 && std::ranges::none_of(word, is_lower))))
    return true;
  const bool decorated =
      trim(word, CharSet("-*_")).size() < 12 || (!has_digit && word.find_first_of("-*+~") != kNowhere);
  const bool hexadecimal = word.find_first_not_of("0123456789abcdefABCDEF-") == kNowhere && size >= cells + 2;
  return size >= kFewestCells && !decorated && !hexadecimal &&
         10 * (cells + std::ranges::count(word, '+')) >= 8 * size;
}

/// The pencil marks of a run that has a place for each digit of each cell, if each symbol is in its place.
std::optional<Tokens> marks_in(std::string_view run, std::size_t size, std::string& fault) {
  using enum variants::Alphabet;
  for (const auto alphabet : {digits, letters, hexadecimal}) {
    if ((alphabet != digits && size <= 9) || (alphabet == hexadecimal && size != 16)) continue;
    Tokens cells(run.size() / size);
    std::size_t at = 0;
    for (; at < run.size() && (run[at] == symbols_of(alphabet)[at % size] || is_blank(run[at])); ++at) {
      if (run[at] == symbols_of(alphabet)[at % size]) cells[at / size] += run[at];
    }
    std::ranges::replace(cells, std::string(), std::string(kNoCandidates));
    if (at == run.size()) return cells;
    if (run.size() == 9 * kCells)
      fault = "among 729 candidates, place " + std::to_string(at % 9 + 1) + " of " +
              cell_name(static_cast<int>(at / 9)) + " holds " + in_quotes(run.substr(at, 1));
  }
  return std::nullopt;
}

/// HoDoKu's cells and deleted candidates, each of which is a digit, a row and a column.
Content read_with_deletions(std::string_view run, std::string_view deletions, Context context) {
  Content content = read_run(trim(run), context);
  const Puzzle* puzzle = std::get_if<Puzzle>(&content);
  // As a puzzle, repeated givens are reported by name.
  if (puzzle == nullptr || !Entry{content}.sound()) return content;
  std::array<DigitSet, kCellCount> sets;
  for (int cell = 0; cell < kCellCount; ++cell) {
    DigitSet seen;
    for (const int peer : core::kPeers[cell]) seen = seen | DigitSet::of((*puzzle)[peer].digit());
    sets[cell] = (*puzzle)[cell].blank() ? DigitSet::all() - seen : DigitSet::of((*puzzle)[cell].digit());
  }
  for (const std::string_view word : words_between(deletions, is_space)) {
    if (word.size() != 3 || !std::ranges::all_of(word, is_given))
      return Error{"the deleted candidate " + in_quotes(word) + " is not a digit, a row and a column"};
    DigitSet& set = sets[9 * (word[1] - '1') + (word[2] - '1')];
    set = set - DigitSet::of(word[0] - '0');
  }
  return Candidates(sets);
}

/// What `line` format writes in place of a result.
std::optional<Content> read_placeholder(std::string_view text) {
  text = trim(text);
  for (const std::string_view failure : {"invalid", "no solution", "timeout", "multiple"}) {
    if (!text.starts_with(failure)) continue;
    const std::string_view rest = trim(text.substr(failure.size()));
    if (rest.empty() || rest == failure || rest.starts_with(':'))
      return Error{in_quotes(failure) + " stands in place of a grid"};
  }
  return std::nullopt;
}

bool is_regions_word(std::string_view word) {
  return draws_regions({reinterpret_cast<const std::uint8_t*>(word.data()), word.size()}) &&
         word.find('.') == kNowhere;
}

/// The run without Markdown's stars, or the mark that ends its sentence where that cannot be a blank.
std::string_view without_punctuation(std::string_view run) {
  const auto ends_alone = [&](char mark) { return run.find(mark) == run.size() - 1; };
  if ((run.size() == kCells + 1 || run.size() == kCells + 5) && (ends_alone('.') || ends_alone('?')))
    run.remove_suffix(1);
  const bool is_bold = run.size() == kCells + 4 && run.starts_with("**") && run.find('*', 2) == kCells + 2;
  return is_bold ? run.substr(2, kCells) : run;
}

/// Takes in a line's `layout=twodoku` or `box=3x2`.
std::optional<Error> take_notes(std::string_view notes, Outline& outline) {
  for (const std::string_view word :
       notes.find('=') == kNowhere ? Words() : words_between(notes, CharSet(" \t;\""))) {
    const std::string value(word.substr(word.find('=') + 1));
    // As a size, 4x4 would be the whole grid.
    if (word.starts_with("box=") && value != "4x4" && value != "5x5")
      outline.take({Statement::Type::size, "size " + value});
    if (!word.starts_with("layout=")) continue;
    const Result<variants::Layout> layout = variants::layout_named(trim(value, CharSet(",")));
    if (!layout) return layout.error();
    outline.layout = *layout;
  }
  return std::nullopt;
}

/// The record, given the first run on a line and the text after it.
Content choose_run(std::string_view first, std::string_view rest, Context context) {
  const bool wants_solution = context.prefer == Prefer::solutions;
  if (auto failure = wants_solution ? read_placeholder(rest) : std::nullopt) return *failure;
  if (rest.starts_with(':') && rest.size() > 3 && std::ranges::all_of(rest.substr(1, 3), is_given)) {
    // One number alone may be a count of solutions.
    const std::string_view list = trim(split(rest.substr(1), ':')[0]);
    const bool has_several =
        list.size() >= 7 && list[3] == ' ' && list.find_first_not_of("123456789 ") == kNowhere;
    if (has_several || (list.size() == 3 && first.find('+') != kNowhere))
      return read_with_deletions(first, list, context);
  }
  Outline noted = context.outline();
  if (std::optional<Error> fault = take_notes(rest, noted)) return *std::move(fault);
  context.noted = &noted;
  const Words words = words_between(rest, kAroundRun);
  const bool has_regions = !words.empty() && words[0].size() == first.size() && is_regions_word(words[0]);
  const bool is_jigsaw =
      has_regions || (first.size() % 2 == 0 && is_regions_word(first.substr(first.size() / 2)));
  Entry chosen{is_jigsaw ? read_encoded(std::string(first).append(has_regions ? words[0] : ""),
                                        variants::Form::jigsaw, context)
                         : read_run(without_punctuation(first), context)};
  int other_puzzles = 0;
  for (const std::string_view word : std::span(words).subspan(has_regions ? 1 : 0)) {
    if (!is_near_run(word) && !is_bare_grid(word)) continue;
    Entry other{read_run(word, context)};
    if (!other.failed() && !other.full() && ++other_puzzles > 1)
      return Error::of(Code::ambiguous, "several puzzles are on one line; give each a line of its own");
    const bool is_better =
        wants_solution ? !chosen.full() && (is_near_run(word) || word.size() == chosen.digits().size())
                       : chosen.full() && chosen.extends(other) && other.given_count() > 0;
    if (is_better) chosen = std::move(other);
  }
  return std::move(chosen.content);
}

/// Whether a run of 16 or 25 is a puzzle. Alone it may be a row, and beside other words a number.
bool is_small_puzzle(std::string_view word, std::string_view line, Context context) {
  const int side = side_of(word.size());
  if (side == 0 || !all_cells(word) || word.find_first_not_of("-*_") == kNowhere) return false;
  if (context.outline().size() == side) return true;
  const auto is_other = [&](const char& c) {
    return (is_digit(c) || is_letter(c)) && (&c < word.data() || &c >= word.data() + word.size());
  };
  if (!is_bare_grid(word) || context.outline().size() == side * side) return false;
  return context.session->side == side ||
         (std::ranges::any_of(word, is_given) && std::ranges::any_of(line, is_other));
}

/// A field for each cell, of which some are empty.
std::optional<Content> read_field_cells(std::string_view line, Context context) {
  for (const char delimiter : {',', ';', '\t', '|'}) {
    if (std::ranges::count(line, delimiter) < static_cast<std::ptrdiff_t>(kFewestCells)) continue;
    Tokens cells;
    for (const std::string_view field : split(line, delimiter)) {
      const std::string& word = cells.emplace_back(trim(field, is_separator));
      // Where blanks are spelled out, an empty field is only a stray delimiter.
      if ((!token_of(word).is_cell() && !token_of(word, 25).is_cell()) ||
          token_of(word).kind == Token::Kind::blank)
        return std::nullopt;
    }
    const auto empty = std::ranges::count(cells, "");
    if (cells.size() == kCells || (empty > 1 && empty < std::ssize(cells))) return content_of(cells, context);
  }
  return std::nullopt;
}

/// Whether bars, slashes or semicolons that divide only some of 81 cells fall between boxes.
bool divided_evenly(const Words& words) {
  bool everywhere = true, between_boxes = true;
  for (std::size_t i = 1; i < kCells; ++i) {
    const bool divided = std::string_view(words[i - 1].data() + words[i - 1].size(), words[i].data())
                             .find_first_of("|/;[({") != kNowhere;
    everywhere = everywhere && divided;
    between_boxes = between_boxes && (!divided || i % 3 == 0);
  }
  return everywhere || between_boxes;
}

/// From words of one cell each, and any note.
Content read_single_cells(const Words& words, Context context) {
  const int size = words.size() < 100 ? 9 : variants::kLargestSize;
  Tokens cells;
  for (const std::string_view word : words) {
    const bool is_readable = token_of(word).is_cell() || token_of(word, size).is_cell();
    const bool is_note = cells.size() == kCells && size == 9 &&
                         (word[0] == '#' || (word.size() > 1 && (!is_readable || word[1] == '.')));
    if (is_note || (!is_readable && has_prose(word))) break;
    cells.emplace_back(word);
  }
  if (cells.size() == kCells && !divided_evenly(words))
    return Error{"the rows on this line are not all nine cells long"};
  return content_of(cells, context);
}

/// From groups of equally many cells, and any note.
Content read_groups(const Words& words, Context context) {
  std::string run;
  bool even = true;
  for (const std::string_view word : words) {
    const bool is_odd = word.size() != words[0].size() || (word.size() <= 9 && !all_cells(word));
    if (is_odd && (run.size() >= kCells || has_prose(word))) break;
    even = even && word.size() == words[0].size();
    run += word;
  }
  if (run.size() == kCells && !even) return Error{"the groups of cells on this line differ in length"};
  return read_run(run, context);
}

/// From cells apart or in groups, with any label before and note after.
std::optional<Content> read_words(std::string_view line, Context context) {
  const std::size_t label = line.find_first_of(":=");
  if (label != kNowhere && count_cells(line.substr(0, label)) < 9) line.remove_prefix(label);
  const auto is_prose = [](std::string_view word) {
    return has_prose(word) && !token_of(word).is_cell() &&
           (word.size() < 10 || std::ranges::any_of(word, is_lower));
  };
  Words words = words_between(line, kAroundGroup);
  words.erase(words.begin(), std::ranges::find_if_not(words, is_prose));
  const auto count = std::ranges::find_if(words, is_prose) - words.begin();
  std::size_t cells = 0, size = 0, symbols = 0;
  for (const std::string_view word : std::span(words).first(count)) {
    cells += count_cells(word);
    size += count_characters(word);
    symbols += std::ranges::count_if(word, [](char c) { return is_symbol(c) && !is_lower(c); });
  }
  const bool mostly_cells = cells >= kFewestCells &&
                            (4 * cells >= 3 * size || size == kCells || (symbols == size && size > kCells));
  if (count < 2 || (!mostly_cells && (count < kCellCount - 9 || cells < 8 || size > kCells + 9)))
    return std::nullopt;
  const bool are_groups = count <= kCellCount / 2 ||
                          (size == count * words[0].size() && words[0].size() > 3 && count != kCellCount);
  return are_groups ? read_groups(words, context) : read_single_cells(words, context);
}

/// The last resort: a long line that is nearly all cells and separators is no title, whatever else it is.
std::optional<Content> read_wreck(std::string_view line) {
  constexpr std::ptrdiff_t kFewestNumbers = 8;
  line = trim(line);
  const std::size_t tidy = std::ranges::count_if(line, [](char c) { return is_cell(c) || is_separator(c); });
  if (tidy < kCells - 9 || 10 * tidy < 9 * line.size()) return std::nullopt;
  const Words words = words_between(line, is_separator);
  if (std::ranges::count_if(words, [](auto word) { return std::ranges::any_of(word, is_digit); }) <
      kFewestNumbers)
    return std::nullopt;
  const auto stray = std::ranges::find_if(words, [](auto word) { return !token_of(word).is_cell(); });
  return Error{stray == words.end() ? "this line is nearly a puzzle, but does not have 81 cells"
                                    : in_quotes(*stray) + " is not a digit from 1 to 9 or a blank"};
}

}  // namespace

bool is_bare_grid(std::string_view word) {
  const int side = side_of(word.size());
  const auto fits = [&](char c) {
    return side > 9 ? token_of({&c, 1}, side).is_cell() : is_cell(c) && (!is_digit(c) || c - '0' <= side);
  };
  return (side != 0 && std::ranges::all_of(word, fits)) ||
         (word.size() > 2 * kCells && word.size() % 9 == 0 && word.size() != 9 * kCells && all_cells(word));
}

Content read_run(std::string_view word, Context context) {
  if (word.size() == kCells && !context.outline().box &&
      std::ranges::all_of(word, [](char c) { return is_digit(c) || c == '.'; })) {
    std::array<std::uint8_t, kCellCount> cells;
    std::ranges::transform(word, cells.begin(), [](char c) { return c == '.' ? 0 : c - '0'; });
    return std::bit_cast<Puzzle>(cells);
  }
  if (is_rounded(word))
    return Error{in_quotes(word) + " is a puzzle that a spreadsheet has rounded; export that column as text"};
  if (word.size() > kLongestField) return wrong_cell_count(word.size(), context);
  std::string fault;
  for (std::size_t size = variants::kSmallestSize; size <= variants::kLargestSize; ++size) {
    // 64 places are an 8x8 unless they fit nothing but the marks of a 4x4.
    const bool overlaps = size == 9 && word.size() > variants::kMostCells && word.size() % 9 == 0;
    const bool may_be =
        (word.size() == size * size * size || overlaps) &&
        (size > 4 || (std::ranges::count_if(word, is_given) >= 16 && context.outline().size() != 8));
    if (const auto marks = may_be ? marks_in(word, size, fault) : std::nullopt)
      return content_of(*marks, context, true);
  }
  if (!fault.empty()) return Error{fault};
  Tokens cells;
  for (std::size_t at = 0, step = 1; at < word.size(); at += step) {
    step = std::max<std::size_t>(core::decode_utf8(word.substr(at)).size, 1);
    // HoDoKu puts a plus before a digit that the player placed.
    if (word[at] != '+' || word.size() <= kCells || at + 1 == word.size() || !is_given(word[at + 1]))
      cells.emplace_back(word.substr(at, step));
  }
  return content_of(cells, context);
}

std::optional<Content> read_compact_line(std::string_view line, Context context, bool among_rows) {
  if (auto placeholder = read_placeholder(line)) return placeholder;
  if (const std::string_view text = trim(line); text.size() > 1 && text[0] == ':' && is_digit(text[1])) {
    // `:technique:digits:cells:deleted candidates:...`
    if (const Words fields = split(text, ':'); fields.size() > 3 && fields[1].size() >= 4)
      return read_with_deletions(fields[3], fields.size() > 4 ? fields[4] : "", context);
  }
  const Result<variants::Geometry> layout =
      context.outline().layout.empty() ? variants::Geometry() : context.outline().geometry();
  std::size_t cells_before = 0;
  std::string_view rest = line, fragment, small;
  for (std::string_view word; cells_before < kCells - 9 && !(word = take_word(rest, kAroundRun)).empty();) {
    if (is_near_run(word) &&
        !(layout && word.size() >= kFewestCells && std::ssize(word) <= layout->columns())) {
      // A solution must not pass for the damaged puzzle before it.
      const bool is_solution =
          context.prefer == Prefer::puzzles && std::ranges::all_of(word, is_given) && !fragment.empty();
      return is_solution ? wrong_cell_count(fragment.size(), context) : choose_run(word, rest, context);
    }
    if (small.empty() && !among_rows && is_small_puzzle(word, line, context)) small = word;
    if (!all_cells(word) || word.find_first_not_of("-*") == kNowhere) continue;
    if (word.size() >= 16) fragment = word;
    cells_before += word.size();
  }
  // Many short runs are the groups of a larger puzzle.
  if (small.empty() || count_cells(line) > 6 * small.size()) return std::nullopt;
  return choose_run(small, line.substr(small.data() + small.size() - line.data()), context);
}

std::optional<Content> read_spread_line(std::string_view line, Context context) {
  if (auto content = read_field_cells(line, context)) return content;
  if (auto content = read_words(line, context)) return content;
  return read_wreck(line);
}

}  // namespace pencilmark::read
