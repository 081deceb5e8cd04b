#include "text/cells.hpp"

#include <algorithm>

#include "core/givens.hpp"
#include "text/unicode.hpp"
#include "text/write.hpp"

namespace pencilmark::text {
namespace {

/// Forums flag cells and candidates with signs and letters.
std::optional<Slot> marks_of(std::string_view word) {
  static constexpr CharSet kSigns("*#@^+-%&$~<>");
  constexpr int kMostSigns = 3;
  DigitSet digits;
  int signs = 0;
  for (const char c : word) {
    if (is_given(c) && !digits.contains(c - '0')) {
      digits = digits | DigitSet::of(c - '0');
    } else if (!(kSigns(c) || is_letter(c)) || ++signs > kMostSigns) {
      return std::nullopt;
    }
  }
  const bool is_a_row = word.size() == 9 && all_cells(word) && !std::ranges::is_sorted(word);
  if (digits.empty() || is_a_row) return std::nullopt;
  return Slot{Slot::Kind::marks, digits};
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

Slot slot_of(char c) { return {is_given(c) ? Slot::Kind::given : Slot::Kind::blank, DigitSet::of(c - '0')}; }

std::optional<Slot> slot_of(std::string_view word) {
  if (word.empty()) return Slot{};
  if (word.size() == 1) return is_cell(word[0]) ? std::optional(slot_of(word[0])) : std::nullopt;
  if (is_digit(word[0]) && word.substr(1) == ".0") return slot_of(word[0]);
  if (word == "null" || word == "None" || word == "nil") return slot_of('.');
  // `.sdx` puts `u` before a digit that the player placed.
  if (word.size() == 2 && word[0] == 'u' && is_given(word[1])) return slot_of(word[1]);
  if (word == kNoCandidates) return Slot{Slot::Kind::marks};
  return marks_of(word);
}

Content content_of(std::span<const Slot> slots, bool are_marks) {
  std::array<DigitSet, kCellCount> sets;
  std::ranges::transform(slots, sets.begin(), &Slot::digits);
  const auto marks = std::ranges::find(slots, Slot::Kind::marks, &Slot::kind);
  const auto blank = std::ranges::find_if(slots, [](Slot slot) { return slot.kind <= Slot::Kind::blank; });
  if (marks == slots.end() && (!are_marks || blank != slots.end())) return core::singles_of(Candidates(sets));
  // With no cell left open, a sign is no flag: `-1` is more likely somebody's blank.
  const bool open = are_marks || std::ranges::any_of(sets, [](DigitSet set) { return set.size() != 1; });
  if (blank == slots.end() && open) return Candidates(sets);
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
  constexpr std::array<std::size_t, 5> kOtherSizes{16, 36, 144, 256, 625};
  const bool other_size = std::ranges::find(kOtherSizes, found) != kOtherSizes.end();
  const bool near_marks = found > 700 && found < 760;
  return std::string(near_marks ? "expected 729 candidates" : "expected 81 cells") + ", found " +
         std::to_string(found) + (other_size ? "; only 9x9 puzzles are read" : "");
}

}  // namespace pencilmark::text
