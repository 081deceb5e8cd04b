#include "formats/grid_text.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/bytes.hpp"
#include "formats/picture.hpp"

namespace pencilmark::formats {
namespace {

using variants::GridView;

bool is_classic(GridView grid, const Notation& notation) {
  return grid.size() == kCellCount && notation.geometry.columns() == 9 &&
         notation.alphabet == variants::Alphabet::digits;
}

/// The Go Challenge's form, which whole files are converted to.
void write_classic_rows(std::string& out, GridView grid) {
  std::array<char, 2 * kCellCount> rows;
  for (int cell = 0; cell < kCellCount; ++cell) {
    rows[2 * cell] = grid[cell] == 0 ? '_' : static_cast<char>('0' + grid[cell]);
    rows[2 * cell + 1] = cell % 9 == 8 ? '\n' : ' ';
  }
  out.append(rows.data(), rows.size());
}

}  // namespace

void store_line(char* out, const Puzzle& puzzle) {
  using namespace core;
  const auto* cells = reinterpret_cast<const unsigned char*>(&puzzle);
  // The last vector overlaps the one before it. A comparison gives -1, and '.' is '0' - 2.
#pragma GCC unroll 6
  for (const int at : {0, 16, 32, 48, 64, kCellCount - kVectorSize}) {
    const Bytes digits = load(cells + at);
    const Bytes blanks = equals(digits, 0);
    store(out + at, digits + '0' + blanks + blanks);
  }
}

std::string spell(std::uint32_t marks, variants::Alphabet alphabet) {
  std::array<std::uint8_t, 32> digits;
  std::size_t count = 0;
  for (; marks != 0; marks &= marks - 1) digits[count++] = std::countr_zero(marks) + 1;
  return to_string(GridView(digits.data(), count), alphabet);
}

void write_line(std::string& out, GridView grid, const Notation& notation) {
  if (!is_classic(grid, notation)) return void(out += to_string(grid, notation.alphabet));
  std::array<char, kCellCount> line;
  store_line(line.data(), *reinterpret_cast<const Puzzle*>(grid.data()));
  out.append(line.data(), line.size());
}

void write_line(std::string& out, const variants::Marks& marks, const Notation& notation) {
  const std::string symbols = spell((1U << notation.geometry.size()) - 1, notation.alphabet);
  std::size_t at = out.size();
  out.append(symbols.size() * marks.size(), '.');
  for (std::uint32_t set : marks) {
    for (; set != 0; set &= set - 1) out[at + std::countr_zero(set)] = symbols[std::countr_zero(set)];
    at += symbols.size();
  }
}

void write_rows(std::string& out, GridView grid, bool framed, const Notation& notation) {
  if (!framed && is_classic(grid, notation)) return write_classic_rows(out, grid);
  Labels labels;
  for (const char symbol : to_string(grid, notation.alphabet))
    labels.push_back({{symbol == '.' && !framed ? '_' : symbol}});
  write_picture(out, labels, notation.geometry, framed);
}

void write_rows(std::string& out, const variants::Marks& marks, bool framed, const Notation& notation) {
  Labels labels;
  for (const std::uint32_t set : marks)
    labels.push_back({set == 0 ? std::string(kNoCandidates) : spell(set, notation.alphabet)});
  // With one digit in every cell, only a note tells pencil marks from givens.
  const bool all_single = std::ranges::all_of(marks, std::has_single_bit<std::uint32_t>);
  write_picture(out, labels, notation.geometry, framed,
                all_single ? "  " + std::string(kCandidatesNote) : "");
}

}  // namespace pencilmark::formats
