#include "operations/mask.hpp"

#include <algorithm>

#include "pencilmark/read.hpp"
#include "pencilmark/variants_batch.hpp"

namespace pencilmark::operations {
namespace {

bool is_among(char symbol, std::string_view symbols) {
  return symbols.find(symbol) != std::string_view::npos;
}

/// Nothing unless there are 81 characters and one of the usual blanks is among them.
std::optional<Pattern> bare_pattern(std::string_view mask) {
  std::string cells(mask);
  std::erase_if(cells, [](char symbol) { return is_among(symbol, " \t\r\n"); });
  if (cells.size() != kCellCount) return std::nullopt;
  Pattern pattern;
  for (int cell = 0; cell < kCellCount; ++cell) pattern[cell] = !is_among(cells[cell], ".0_-");
  return pattern.all() ? std::nullopt : std::optional(pattern);
}

Result<Pattern> pattern_of_grid(std::string text) {
  Reader reader = Reader::of_text(std::move(text), {}, {.one_puzzle = true});
  Batch batch;
  while (batch.size() < 2 && reader.append(batch, 1)) {
  }
  if (batch.empty()) return Error{"expected 81 characters, such as x for a given and . for a blank"};
  const Result<Puzzle> givens = variants::classic_givens(batch[0]);
  if (!givens) return givens.error();
  if (batch.size() > 1) return Error{"expected one grid, but there is more"};
  Pattern pattern;
  for (int cell = 0; cell < kCellCount; ++cell) pattern[cell] = !(*givens)[cell].blank();
  return pattern;
}

/// With a digit for each mark, in the lines that hold nothing but marks, blanks and what parts them.
std::string with_digits(std::string_view mask) {
  constexpr std::string_view kMarks = "xXoO*#";
  std::string text;
  while (!mask.empty()) {
    std::string line(mask.substr(0, mask.find('\n')));
    mask.remove_prefix(std::min(mask.size(), line.size() + 1));
    const bool is_row = line.find_first_not_of("xXoO*#.0_|,; \t\r\xef\xbb\xbf") == std::string::npos;
    std::ranges::replace_if(
        line, [&](char symbol) { return is_row && is_among(symbol, kMarks); }, '1');
    text.append(line).append("\n");
  }
  return text;
}

}  // namespace

Result<Pattern> pattern_in(std::string_view mask) {
  if (const std::optional<Pattern> bare = bare_pattern(mask)) return *bare;
  return pattern_of_grid(with_digits(mask));
}

}  // namespace pencilmark::operations
