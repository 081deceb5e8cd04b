#include "read/line.hpp"

#include <algorithm>
#include <bit>

#include "core/encodings.hpp"
#include "core/units.hpp"
#include "read/cells.hpp"
#include "read/unicode.hpp"

namespace pencilmark::text {
namespace {

constexpr std::size_t kCells = kCellCount;
constexpr std::size_t kCandidates = 9 * kCells;
/// Fewer cells than this on a line are a row or a title.
constexpr std::size_t kFewestCells = 30;

constexpr CharSet kAroundRun(" \t,;|!\"'`[](){}:=/#<>&");
constexpr CharSet kAroundGroup(" \t,;|!\"'`[](){}:=/");

std::size_t count_characters(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; });
}

/// Whether the word is what a spreadsheet makes of a long number, such as `4.30021E+78`.
bool is_rounded(std::string_view word) {
  const std::size_t mark = word.find_first_not_of("0123456789.");
  if (mark == 0 || mark == kNowhere || !is_digit(word[0]) || (word[mark] | 0x20) != 'e') return false;
  if (word.substr(mark + 1).starts_with('+')) {
    word.remove_prefix(mark + 2);
  } else {
    if (word[1] != '.') return false;
    word.remove_prefix(mark + 1);
  }
  if (word.starts_with('0')) word.remove_prefix(1);
  return word.size() == 2 && is_digit(word[1]) && word >= "30" && word <= "81";
}

/// Whether the word is a puzzle or what is left of one, rather than a hash, a rule or a decorated title.
bool is_near_run(std::string_view word) {
  if (word.size() < kFewestCells) return is_rounded(word);
  if (word.find_first_not_of('_') == kNowhere) return word.size() == kCells;
  const std::size_t size = count_characters(word);
  const std::size_t cells = count_cells(word);
  const bool has_digit = std::ranges::any_of(word, is_digit);
  if (!has_digit && word.find_first_of("-*+~") != kNowhere) return false;
  if (word.size() == kCells || (size >= kCells - 5 && size <= kCells + 5 && has_digit && cells >= 8))
    return true;
  const bool decorated = trim(word, CharSet("-*_")).size() < 12;
  const bool hexadecimal = word.find_first_not_of("0123456789abcdefABCDEF-") == kNowhere && size >= cells + 2;
  const std::size_t placed = std::ranges::count(word, '+');
  return size >= kFewestCells && !decorated && !hexadecimal && 10 * (cells + placed) >= 8 * size;
}

Puzzle puzzle_in(std::string_view run) {
  std::array<std::uint8_t, kCellCount> cells;
  std::ranges::transform(run, cells.begin(), [](char c) { return is_given(c) ? c - '0' : 0; });
  return std::bit_cast<Puzzle>(cells);
}

Content read_candidates(std::string_view word) {
  std::array<DigitSet, kCellCount> sets;
  for (int at = 0; at < 9 * kCellCount; ++at) {
    if (!is_given(word[at])) continue;
    if (word[at] - '1' != at % 9) {
      return Error{"among 729 candidates, place " + std::to_string(at % 9 + 1) + " of " + cell_name(at / 9) +
                   " holds " + word[at]};
    }
    sets[at / 9] = sets[at / 9] | DigitSet::of(word[at] - '0');
  }
  return Candidates(sets);
}

/// HoDoKu's cells and deleted candidates, each of which is a digit, a row and a column.
Content read_with_deletions(std::string_view run, std::string_view deletions) {
  Content content = read_run(trim(run));
  const Puzzle* puzzle = std::get_if<Puzzle>(&content);
  if (puzzle == nullptr) return content;
  std::array<DigitSet, kCellCount> sets;
  for (int cell = 0; cell < kCellCount; ++cell) {
    DigitSet seen;
    for (const int peer : core::kPeers[cell]) seen = seen | DigitSet::of((*puzzle)[peer].digit());
    const DigitSet own = DigitSet::of((*puzzle)[cell].digit());
    // As a puzzle, repeated givens are reported by name.
    if (!(own & seen).empty()) return content;
    sets[cell] = own.empty() ? DigitSet::all() - seen : own;
  }

  for (std::string_view word; !(word = take_word(deletions, is_space)).empty();) {
    if (word.size() != 3 || !std::ranges::all_of(word, is_given)) {
      return Error{"the deleted candidate " + in_quotes(word) + " is not a digit, a row and a column"};
    }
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
    if (rest.empty() || rest == failure || rest.starts_with(':')) {
      return Error{in_quotes(failure) + " stands in place of a grid"};
    }
  }
  return std::nullopt;
}

bool is_full(std::string_view run) { return std::ranges::all_of(run, is_given); }

bool solves(std::string_view solution, std::string_view puzzle) {
  return solution.size() == kCells && is_full(solution) &&
         std::ranges::equal(solution, puzzle,
                            [](char digit, char cell) { return cell == digit || is_blank(cell); }) &&
         std::ranges::any_of(puzzle, is_given);
}

/// The run without Markdown's stars, or the mark that ends its sentence where that cannot be a blank.
std::string_view without_punctuation(std::string_view run) {
  const auto ends_alone = [&](char mark) { return run.find(mark) == run.size() - 1; };
  if ((run.size() == kCells + 1 || run.size() == kCells + 5) && (ends_alone('.') || ends_alone('?')))
    run.remove_suffix(1);
  return run.size() == kCells + 4 && run.starts_with("**") && run.find('*', 2) == kCells + 2
             ? run.substr(2, kCells)
             : run;
}

/// The record, given the first run on a line and the text after it.
Content choose_run(std::string_view first, std::string_view rest, Prefer prefer) {
  const bool wants_solution = prefer == Prefer::solutions;
  if (auto failure = wants_solution ? read_placeholder(rest) : std::nullopt) return *failure;
  if (rest.starts_with(':') && rest.size() > 3 && std::ranges::all_of(rest.substr(1, 3), is_given)) {
    // One number alone may be a count of solutions.
    const std::string_view list = trim(split(rest.substr(1), ':')[0]);
    const bool has_several =
        list.size() >= 7 && list[3] == ' ' && list.find_first_not_of("123456789 ") == kNowhere;
    if (has_several || (list.size() == 3 && first.find('+') != kNowhere))
      return read_with_deletions(first, list);
  }
  std::string_view chosen = first;
  int other_puzzles = 0;
  for (std::string_view word; !(word = take_word(rest, kAroundRun)).empty();) {
    if (word.size() >= kCells && all_cells(word) && !is_full(word)) ++other_puzzles;
    if (wants_solution ? !is_full(chosen) && is_near_run(word) : solves(chosen, word)) chosen = word;
  }
  if (other_puzzles > 1) return Error{"several puzzles are on one line; give each a line of its own"};
  return read_run(without_punctuation(chosen));
}

/// 81 fields, of which some are empty.
std::optional<Content> read_fields(std::string_view line) {
  for (const char delimiter : {',', ';', '\t', '|'}) {
    if (std::ranges::count(line, delimiter) < static_cast<std::ptrdiff_t>(kFewestCells)) continue;
    Slots slots;
    for (const std::string_view field : split(line, delimiter)) {
      const auto slot = slot_of(trim(field, is_separator));
      if (!slot) return std::nullopt;
      slots.push_back(*slot);
    }
    // Where blanks are spelled out, an empty field is only a stray delimiter.
    if (std::ranges::count(slots, Slot::Kind::blank, &Slot::kind) > 0) return std::nullopt;
    if (slots.size() == kCells) return content_of(slots);
    if (std::ranges::all_of(slots, [](Slot slot) { return slot.kind == Slot::Kind::empty; })) continue;
    if (std::ranges::count(slots, Slot::Kind::empty, &Slot::kind) > 1)
      return Error{wrong_cell_count(slots.size())};
  }
  return std::nullopt;
}

/// Whether bars, slashes or semicolons that divide only some of the cells fall between boxes.
bool divided_evenly(const Words& words) {
  bool everywhere = true;
  bool between_boxes = true;
  for (std::size_t i = 1; i < kCells; ++i) {
    const char* const begin = words[i - 1].data() + words[i - 1].size();
    const bool divided = std::string_view(begin, words[i].data()).find_first_of("|/;[({") != kNowhere;
    everywhere = everywhere && divided;
    between_boxes = between_boxes && (!divided || i % 3 == 0);
  }
  return everywhere || between_boxes;
}

/// From 81 words of one cell each, and any note.
Content read_single_cells(const Words& words) {
  Slots slots;
  for (const std::string_view word : words) {
    const auto slot = slot_of(word);
    const bool is_note =
        slots.size() == kCells && (word[0] == '#' || (word.size() > 1 && (!slot || word[1] == '.')));
    if (is_note || (!slot && has_prose(word))) break;
    if (!slot) return Error{not_a_cell(word)};
    slots.push_back(*slot);
  }
  if (slots.size() != kCells) return Error{wrong_cell_count(slots.size())};
  if (!divided_evenly(words)) return Error{"the rows on this line are not all nine cells long"};
  return content_of(slots);
}

/// From groups of equally many cells, and any note.
Content read_groups(const Words& words) {
  std::string run;
  bool even = true;
  for (const std::string_view word : words) {
    if (has_prose(word) || (run.size() >= kCells && (word.size() != words[0].size() || !all_cells(word))))
      break;
    even = even && word.size() == words[0].size();
    run += word;
  }
  if (run.size() == kCells && !even) return Error{"the groups of cells on this line differ in length"};
  return read_run(run);
}

/// From cells apart or in groups, with any label before and note after.
std::optional<Content> read_words(std::string_view line) {
  const std::size_t label = line.find_first_of(":=");
  if (label != kNowhere && count_cells(line.substr(0, label)) < 9) line.remove_prefix(label);
  Words words;
  for (std::string_view word; !(word = take_word(line, kAroundGroup)).empty();) {
    if (!words.empty() || !has_prose(word)) words.push_back(word);
  }
  const auto prose =
      std::ranges::find_if(words, [](std::string_view word) { return has_prose(word) && !slot_of(word); });
  std::size_t cells = 0;
  std::size_t size = 0;
  for (const std::string_view word : std::span(words.begin(), prose)) {
    cells += count_cells(word);
    size += count_characters(word);
  }
  const auto count = prose - words.begin();
  const bool mostly_cells = cells >= kFewestCells && (4 * cells >= 3 * size || size == kCells);
  if (count < 2 || (!mostly_cells && (count < kCellCount - 9 || cells < 8 || size > kCells + 9)))
    return std::nullopt;
  return count > kCellCount / 2 ? read_single_cells(words) : read_groups(words);
}

/// The last resort: a long line that is nearly all cells and separators is no title, whatever else it is.
std::optional<Content> read_wreck(std::string_view line) {
  constexpr std::size_t kFewestNumbers = 8;
  line = trim(line);
  const std::size_t tidy = std::ranges::count_if(line, [](char c) { return is_cell(c) || is_separator(c); });
  if (tidy < kCells - 9 || 10 * tidy < 9 * line.size()) return std::nullopt;
  std::size_t numbers = 0;
  std::string_view stray;
  for (std::string_view word; !(word = take_word(line, is_separator)).empty();) {
    numbers += std::ranges::any_of(word, is_digit) ? 1 : 0;
    if (stray.empty() && !slot_of(word)) stray = word;
  }
  if (numbers < kFewestNumbers) return std::nullopt;
  return Error{stray.empty() ? "this line is nearly a puzzle, but does not have 81 cells"
                             : not_a_cell(stray)};
}

}  // namespace

Content read_run(std::string_view word) {
  if (word.size() == kCells && std::ranges::all_of(word, [](char c) { return is_digit(c) || c == '.'; }))
    return puzzle_in(word);
  if (is_rounded(word)) {
    return Error{in_quotes(word) + " is a puzzle that a spreadsheet has rounded; export that column as text"};
  }
  std::string run;
  for (std::size_t at = 0; at < word.size(); ++at) {
    // HoDoKu puts a plus before a digit that the player placed.
    if (word[at] == '+' && word.size() > kCells && at + 1 < word.size() && is_given(word[at + 1])) continue;
    if (!is_cell(word[at])) {
      const std::size_t size = count_characters(word);
      if (size > 2 * kCells && size < kCandidates - kCells) return Error{wrong_cell_count(size)};
      const std::string_view character =
          word.substr(at, std::max<std::size_t>(core::decode_utf8(word.substr(at)).size, 1));
      return Error{not_a_cell(character) + " (cell " + std::to_string(run.size() + 1) + ")"};
    }
    run += word[at];
  }
  if (run.size() == kCandidates) return read_candidates(run);
  if (run.size() != kCells) return Error{wrong_cell_count(run.size())};
  if (const std::size_t at = run.find('?'); at != kNowhere && std::ranges::any_of(run, std::cref(is_blank)))
    return Error{not_a_cell("?") + " (cell " + std::to_string(at + 1) + ")"};
  return puzzle_in(run);
}

std::optional<Content> read_compact_line(std::string_view line, Prefer prefer) {
  if (auto placeholder = read_placeholder(line)) return placeholder;
  if (const std::string_view text = trim(line); text.size() > 1 && text[0] == ':' && is_digit(text[1])) {
    if (const Words fields = split(text, ':'); fields.size() > 3 && fields[1].size() >= 4) {
      // `:technique:digits:cells:deleted candidates:...`
      return read_with_deletions(fields[3], fields.size() > 4 ? fields[4] : "");
    }
  }
  std::size_t cells_before = 0;
  std::string_view fragment;
  for (std::string_view word; !(word = take_word(line, kAroundRun)).empty();) {
    if (is_near_run(word)) {
      // A solution must not pass for the damaged puzzle before it.
      const bool is_solution = prefer == Prefer::puzzles && is_full(word) && !fragment.empty();
      return choose_run(is_solution ? fragment : word, line, prefer);
    }
    if (!all_cells(word) || word.find_first_not_of("-*") == kNowhere) continue;
    if (word.size() >= 16) fragment = word;
    cells_before += word.size();
    if (cells_before >= kCells - 9) break;
  }
  return std::nullopt;
}

std::optional<Content> read_spread_line(std::string_view line) {
  if (auto content = read_fields(line)) return content;
  if (auto content = read_words(line)) return content;
  return read_wreck(line);
}

}  // namespace pencilmark::text
