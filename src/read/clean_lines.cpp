#include "read/clean_lines.hpp"

#include <algorithm>
#include <array>

#include "core/bytes.hpp"
#include "read/cells.hpp"

namespace pencilmark::text {
namespace {

using namespace core;

/// Too short to hide two more puzzles.
constexpr std::ptrdiff_t kLongestNote = 144;
constexpr std::ptrdiff_t kLongestPrefix = 256;

/// Each digit's value, 0 for a dot, and more than 9 for anything else.
inline Bytes digits_at(const char* text) {
  const Bytes characters = load(text);
  return (characters - '0') & ~equals(characters, '.');
}

/// Adds the puzzle if each of the 81 characters is a digit or a dot.
inline bool add_cells(const char* text, std::uint64_t line, Batch& batch) {
  std::array<std::uint8_t, kCellCount> cells;
  Bytes highest{};
#pragma GCC unroll 5
  for (int at = 0; at + kVectorSize < kCellCount; at += kVectorSize) {
    const Bytes digits = digits_at(text + at);
    highest = highest > digits ? highest : digits;
    store(&cells[at], digits);
  }
  // A store that overlapped the last vector would stall the copy below.
  const char last = text[kCellCount - 1];
  cells.back() = static_cast<std::uint8_t>((last - '0') * static_cast<int>(last != '.'));
  if (any(~at_most(highest, 9)) || cells.back() > 9) return false;
  batch.add(std::bit_cast<Puzzle>(cells), line);
  return true;
}

/// Where the next line starts, given what follows the cells; null if this line is not clean.
inline const char* next_line(const char* at, const char* end, bool notes) {
  if (*at == '\n') return at + 1;
  if (notes && (*at == ',' || *at == ' ' || *at == '\t' || *at == ';' || *at == ':')) {
    const char* const last = at + std::min(end - at - kVectorSize, kLongestNote);
    for (;; at += kVectorSize) {
      if (at > last) return nullptr;
      const Bytes characters = load(at);
      const Bytes stops =
          (at_most(characters, ' ' - 1) & ~equals(characters, '\t')) | equals(characters, '"');
      if (any(stops)) {
        at += first(stops);
        break;
      }
    }
    if (*at == '\n') return at + 1;
  }
  return end - at >= 2 && at[0] == '\r' && at[1] == '\n' ? at + 2 : nullptr;
}

inline bool has_character(const char* cells, char wanted) {
  Bytes found = equals(load(cells + kCellCount - kVectorSize), wanted);
  for (int at = 0; at + kVectorSize < kCellCount; at += kVectorSize)
    found |= equals(load(cells + at), wanted);
  return any(found);
}

/// Whether the note after the cells may change what they mean: as deleted candidates, as a jigsaw's regions,
/// or as the puzzle that they solve.
inline bool note_matters(const char* cells, const char* next) {
  const char* const note = cells + kCellCount + 1;
  if (next - note > 7 && note[-1] == ':' && note[3] == ' ') return true;
  if (next - note <= kCellCount) return false;
  // Within a row of a solution, no digit is beside itself. A region has many such pairs.
  Bytes pairs{};
  for (int at = 0; at + kVectorSize < kCellCount; at += kVectorSize)
    pairs -= std::bit_cast<Bytes>(load(note + at) == load(note + at + 1));
  const auto halves = std::bit_cast<Halves>(pairs);
  return (halves[0] + halves[1]) * 0x0101010101010101 >> 56 > 8 ||
         (!has_character(cells, '.') && !has_character(cells, '0'));
}

/// Where the cells start; null unless the fields before them are plain numbers or names.
const char* skip_fields(const char* at, const char* end, const CleanLayout& layout) {
  const char* const last = at + std::min(end - at, kLongestPrefix);
  for (std::size_t fields = 0; at < last; ++at) {
    if (*at == layout.delimiter) {
      if (++fields == layout.column) return end - at > kCellCount + 1 ? at + 1 : nullptr;
    } else if (!is_cell(*at) && !is_letter(*at)) {
      break;
    }
  }
  return nullptr;
}

}  // namespace

// Flattened, since among all the readers the compiler runs out of budget to inline Batch::add.
[[gnu::flatten]] CleanRun read_clean_lines(std::string_view text, const CleanLayout& layout,
                                           std::uint64_t line, std::size_t most, Batch& batch) {
  const char* at = text.data();
  const char* const end = at + text.size();
  std::size_t lines = 0;
  const bool zeros = layout.same_blank && end - at > kCellCount && has_character(at, '0');

  for (; lines < most && end - at > kCellCount; ++lines) {
    const char* const cells = layout.column == 0 ? at : skip_fields(at, end, layout);
    if (cells == nullptr) break;
    const char* const next = next_line(cells + kCellCount, end, layout.notes);
    if (next == nullptr || (layout.same_blank && has_character(cells, zeros ? '.' : '0'))) break;
    // In a table, whatever comes before the delimiter is part of the puzzle's field.
    const bool has_note = cells[kCellCount] != '\n' && cells[kCellCount] != '\r';
    if (has_note && (layout.in_table ? cells[kCellCount] != layout.delimiter : note_matters(cells, next)))
      break;
    if (!add_cells(cells, line + lines, batch)) break;
    at = next;
  }
  batch.attach(zeros && lines > 0 ? std::make_shared<const Origin>(Origin{.blank = '0'}) : layout.origin,
               lines);
  return {lines, static_cast<std::size_t>(at - text.data())};
}

}  // namespace pencilmark::text
