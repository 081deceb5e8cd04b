#include "read/cells.hpp"

#include <algorithm>

#include "core/givens.hpp"
#include "formats/grid_text.hpp"
#include "read/unicode.hpp"

namespace pencilmark::text {
namespace {

constexpr std::array<std::string_view, 7> kUnusualBlanks{"?", "-1", "NA", "NaN", "nan", "-1.0", "<NA>"};

/// Whether the digit that the word starts with is its value, as in `5.`, `5.0`, `5.000e+00` or `5u8`.
bool is_spelled_out(std::string_view word) {
  std::string_view rest = word.substr(1);
  if (!is_digit(word[0])) return false;
  if (rest == "u8" || rest == "i32" || rest == "L") return true;
  if (rest == "e+00" || rest == "E+00") return true;
  if (rest.ends_with("e+00") || rest.ends_with("E+00")) rest.remove_suffix(4);

  return rest.starts_with('.') && rest.find_first_not_of('0', 1) == kNowhere;
}

/// Rising digits with a dash before some, as in `1-2-56-78`.
bool is_struck_list(std::string_view word) {
  std::string digits(word);
  std::erase(digits, '-');
  return digits.size() >= 6 && std::ranges::is_sorted(digits);
}

/// Forums flag cells and candidates with signs and letters.
std::optional<Slot> marks_of(std::string_view word) {
  static constexpr CharSet kSigns("*#@^+-%&$~<>");
  constexpr int kMostSigns = 3;
  DigitSet digits;
  int signs = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const char c = word[at];
    // HoDoKu puts a dash before each candidate that a step removes.
    if (c == '-' && at + 1 < word.size() && is_given(word[at + 1])) continue;
    if (is_given(c) && !digits.contains(c - '0')) {
      digits = digits | DigitSet::of(c - '0');
    } else if (!(kSigns(c) || is_letter(c)) || ++signs > kMostSigns) {
      return std::nullopt;
    }
  }
  const bool is_flagged_list = word.starts_with('*') && word.find('-') != kNowhere;
  const bool is_a_row = word.size() == 9 && all_cells(word) && !std::ranges::is_sorted(word) &&
                        !is_flagged_list && !is_struck_list(word);
  if (digits.empty() || is_a_row) return std::nullopt;
  return Slot{Slot::Kind::marks, 0, digits};
}

}  // namespace

std::string_view trim(std::string_view text, const CharSet& unwanted) {
  while (!text.empty() && unwanted(text.front())) text.remove_prefix(1);
  while (!text.empty() && unwanted(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view take_word(std::string_view& text, const CharSet& separators) {
  std::size_t begin = 0;
  while (begin < text.size() && separators(text[begin])) ++begin;
  std::size_t end = begin;
  while (end < text.size() && !separators(text[end])) ++end;
  const std::string_view word = text.substr(begin, end - begin);
  text.remove_prefix(end);
  return word;
}

Words split(std::string_view text, char delimiter) {
  Words pieces;
  for (;;) {
    const std::size_t end = text.find(delimiter);
    pieces.push_back(text.substr(0, end));
    if (end == kNowhere) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::size_t count_cells(std::string_view text) { return std::ranges::count_if(text, std::cref(is_cell)); }

bool all_cells(std::string_view text) { return std::ranges::all_of(text, std::cref(is_cell)); }

bool has_prose(std::string_view text) {
  int run = 0;
  for (const char c : text) {
    // A character outside ASCII counts once, at its first byte.
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= 0x80 && byte < 0xc0) continue;
    run = (is_letter(c) && !is_blank(c)) || byte >= 0xc0 ? run + 1 : 0;
    if (run == 3) return true;
  }
  return false;
}

int count_cell_names(std::string_view text) {
  int count = 0;
  for (std::size_t at = 0; at + 3 < text.size(); ++at) {
    if ((text[at] | 0x20) != 'r' || !is_digit(text[at + 1])) continue;
    const std::size_t next = at + (is_digit(text[at + 2]) ? 3 : 2);
    count += next + 1 < text.size() && (text[next] | 0x20) == 'c' && is_digit(text[next + 1]) ? 1 : 0;
  }
  return count;
}

Slot slot_of(char c) {
  using enum Slot::Kind;
  return {is_given(c) ? given : c == '?' ? unusual : blank, 0, DigitSet::of(c - '0')};
}

std::optional<Slot> slot_of(std::string_view word) {
  if (word.empty()) return Slot{};
  if (word.size() == 1) return is_cell(word[0]) ? std::optional(slot_of(word[0])) : std::nullopt;
  if (is_spelled_out(word)) return slot_of(word[0]);
  if (word == "null" || word == "None" || word == "nil" || word == "NULL" || word == "NIL" ||
      word == "undefined" || word == "Nothing")
    return slot_of('.');
  if (const auto odd = std::ranges::find(kUnusualBlanks, word); odd != kUnusualBlanks.end())
    return Slot{Slot::Kind::unusual, static_cast<std::uint8_t>(odd - kUnusualBlanks.begin())};
  // `.sdx` puts `u` before a digit that the player placed.
  if (word.size() == 2 && word[0] == 'u' && is_given(word[1])) return slot_of(word[1]);
  if (word == kNoCandidates) return Slot{Slot::Kind::marks};
  return marks_of(word);
}

Content content_of(std::span<const Slot> slots, bool are_marks) {
  std::array<DigitSet, kCellCount> sets;
  std::ranges::transform(slots, sets.begin(), &Slot::digits);
  const auto marks = std::ranges::find(slots, Slot::Kind::marks, &Slot::kind);
  const auto unusual = std::ranges::find(slots, Slot::Kind::unusual, &Slot::kind);
  const auto blank = std::ranges::find_if(slots, [&](Slot slot) {
    return slot.kind <= Slot::Kind::blank ||
           (slot.kind == Slot::Kind::unusual && slot.spelling != unusual->spelling);
  });
  if (unusual != slots.end() && (blank != slots.end() || marks != slots.end())) {
    return Error{not_a_cell(kUnusualBlanks[unusual->spelling]) + " (" +
                 cell_name(static_cast<int>(unusual - slots.begin())) + ")"};
  }
  if (marks == slots.end() && (!are_marks || blank != slots.end())) return core::singles_of(Candidates(sets));
  // With no cell left open, a step may still flag a few. Many signs mean something else.
  const bool open = are_marks || std::ranges::any_of(sets, [](DigitSet set) { return set.size() != 1; });
  if (blank == slots.end() && open) return Candidates(sets);
  if (blank == slots.end() && std::ranges::count(slots, Slot::Kind::marks, &Slot::kind) <= 9)
    return core::singles_of(Candidates(sets));
  const std::string cause =
      cell_name(static_cast<int>(marks - slots.begin())) + " is not a digit from 1 to 9 or a blank";
  if (blank == slots.end()) return Error{cause};
  return Error{cause + ", and these are not pencil marks, since " +
               cell_name(static_cast<int>(blank - slots.begin())) + " is blank"};
}

std::string not_a_cell(std::string_view word) {
  return in_quotes(word) + " is not a digit from 1 to 9 or a blank";
}

std::string wrong_cell_count(std::size_t found) {
  constexpr std::array<std::size_t, 7> kOtherSizes{16, 36, 49, 64, 144, 256, 625};
  const bool other_size = std::ranges::find(kOtherSizes, found) != kOtherSizes.end();
  const bool near_marks = found > 700 && found < 760;
  return std::string(near_marks ? "expected 729 candidates" : "expected 81 cells") + ", found " +
         std::to_string(found) + (other_size ? "; --size reads puzzles other than 9x9" : "");
}

}  // namespace pencilmark::text
