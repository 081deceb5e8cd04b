// A symbol or a number for each cell, and for a jigsaw a region label for each as well.

#include <algorithm>

#include "formats/forms.hpp"

namespace pencilmark::formats {
namespace {

constexpr std::string_view kLayoutNote = " layout=";
/// The one layout that its number of cells gives away.
constexpr std::size_t kSamuraiCells = 369;

std::string without_spaces(std::string_view text) {
  std::string symbols;
  for (const std::string_view part : words_between(text, is_white)) symbols += part;
  return symbols;
}

Document document_from(const Tokens& cells, const Geometry& geometry, Form form) {
  const Filling filling = fill(cells, geometry);
  if (!filling.fault.empty()) throw Refusal(filling.fault);
  return {filling.marks.empty() ? *variants::Puzzle::make(*Rules::on(geometry), filling.givens)
                                : puzzle_with_marks(geometry, filling.marks),
          form, filling.alphabet};
}

std::vector<int> labels_from(std::string_view symbols) {
  std::vector<int> labels(symbols.size());
  for (std::size_t cell = 0; cell < symbols.size(); ++cell)
    labels[cell] = static_cast<unsigned char>(symbols[cell]);
  return labels;
}

/// The givens in symbols that read back the same.
std::string givens_line(const Document& document, std::string_view form) {
  const Rules& rules = document.puzzle.rules();
  if (!rules.list().empty()) {
    throw Refusal(std::string(form) + " cannot hold the rule " +
                  in_double_quotes(to_string(rules.list()[0].kind)) + "; write it as fpuzzles");
  }
  return to_string(document.puzzle.givens(), readable_alphabet(document));
}

}  // namespace

Document read_line(std::string_view text, const Reading& reading) {
  Layout layout = reading.layout;
  if (const std::size_t at = text.find(kLayoutNote); at != std::string_view::npos) {
    layout = accepted(variants::layout_named(text.substr(at + kLayoutNote.size())));
    text = text.substr(0, at);
  }
  const std::vector<std::string_view> words = words_between(text, CharSet(" \t\r\n,"));
  std::string symbols;
  for (const std::string_view word : words) symbols += word;
  const bool numbers = (side_of(words.size()) != 0 || !layout.empty()) && symbols.size() > words.size() &&
                       symbols.size() <= 2 * words.size();
  const std::size_t cells = numbers ? words.size() : symbols.size();
  if (layout.empty() && cells == kSamuraiCells) layout = *variants::layout_named("samurai");
  const int size = layout.empty() ? side_of(cells) : 9;
  if (size == 0)
    throw Refusal("found " + std::to_string(cells) + " cells, which is no square from 4x4 to 25x25");
  const Geometry geometry =
      accepted(Geometry::make(reading.box.value_or(Box::usual(size)), std::move(layout)));
  if (cells != geometry.regions().size())
    throw Refusal("expected " + std::to_string(geometry.cell_count()) + " cells, found " +
                  std::to_string(cells));
  return document_from(numbers ? Tokens(words.begin(), words.end()) : tokens_of(symbols), geometry,
                       Form::line);
}

Document read_jigsaw(std::string_view text) {
  const std::string symbols = without_spaces(text);
  const std::size_t half = symbols.size() / 2;
  const int size = symbols.size() % 2 == 0 ? side_of(half) : 0;
  if (size == 0)
    throw Refusal("a jigsaw is N x N givens and N x N region labels, not " + std::to_string(symbols.size()) +
                  " characters");
  const Geometry geometry =
      accepted(Geometry::make(size, labels_from(std::string_view(symbols).substr(half))));
  return document_from(tokens_of(symbols.substr(0, half)), geometry, Form::jigsaw);
}

bool looks_like_jigsaw(std::string_view text) {
  const std::string symbols = without_spaces(text);
  const int size = symbols.size() % 2 == 0 ? side_of(symbols.size() / 2) : 0;
  if (size == 0) return false;
  // Read as regions, a solution is all in pieces.
  const std::vector<Cells> regions =
      cells_by_label(labels_from(std::string_view(symbols).substr(symbols.size() / 2)));
  return std::all_of(regions.begin(), regions.end(), [&](const Cells& region) {
    return region.empty() ||
           (std::ssize(region) == size && connected_parts(region, Geometry::usual(size)).size() == 1);
  });
}

std::string write_line(const Document& document) {
  const Rules& rules = document.puzzle.rules();
  if (rules.box() != Box::usual(rules.size()))
    throw Refusal("a line cannot hold regions other than the usual boxes; write it as jigsaw");
  const std::string layout = to_string(rules.geometry().layout());
  if (!layout.empty() && rules.size() != 9) throw Refusal("a line holds overlapping grids only of 9x9");
  const std::string line = givens_line(document, "a line");
  return layout.empty() || layout == "samurai" ? line : line + std::string(kLayoutNote) + layout;
}

std::string write_jigsaw(const Document& document) {
  const Rules& rules = document.puzzle.rules();
  if (has(rules.regions(), -1))
    throw Refusal("a jigsaw line cannot hold a cell in no region; write it as fpuzzles");
  Grid labels(rules.regions().size());
  for (std::size_t cell = 0; cell < labels.size(); ++cell) labels[cell] = rules.regions()[cell] + 1;
  return givens_line(document, "a jigsaw line") + " " + variants::to_string(labels);
}

}  // namespace pencilmark::formats
