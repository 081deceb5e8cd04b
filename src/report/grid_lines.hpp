// The direct path from a batch's grids to lines of text.
#pragma once

#include "formats/grid_text.hpp"
#include "report/page.hpp"

namespace pencilmark::report {

/// A Form::at_once for results whose text is one grid.
template <typename Outcome>
bool write_grid_lines(const Page& page, const Batch& batch, std::span<const Outcome> results,
                      Puzzle Outcome::*grid) {
  if (page.style.echo || (page.style.format != Format::line && page.style.format != Format::automatic))
    return false;
  // Lines are made in a small buffer, which spares filling the whole text before it is written.
  constexpr std::size_t kLine = kCellCount + 1;
  std::array<char, 64 * kLine> lines;
  lines.fill('\n');
  const std::size_t before = page.text.size();
  page.text.reserve(before + results.size() * kLine);
  bool plain = true;
  for (std::size_t i = 0; plain && i < results.size();) {
    std::size_t used = 0;
    for (; used < lines.size() && i < results.size(); used += kLine, ++i) {
      plain &= results[i].status <= Status::multiple && page.style.format_of(batch[i]) == Format::line;
      formats::store_line(&lines[used], results[i].*grid);
    }
    page.text.append(lines.data(), used);
  }
  if (!plain) page.text.resize(before);
  return plain;
}

}  // namespace pencilmark::report
