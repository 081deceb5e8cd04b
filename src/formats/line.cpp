// A symbol or a number for each cell, and for a jigsaw a region label for each as well.

#include <algorithm>

#include "formats/forms.hpp"

namespace pencilmark::variants {
namespace {

constexpr std::string_view kBlanks = ".*-_?";
constexpr std::string_view kLayoutNote = " layout=";
/// The one layout that its number of cells gives away.
constexpr std::size_t kSamuraiCells = 369;

std::string_view symbols_of(Alphabet alphabet) {
  if (alphabet == Alphabet::letters) return "ABCDEFGHIJKLMNOPQRSTUVWXY";
  return alphabet == Alphabet::hexadecimal ? "0123456789ABCDEF" : "123456789ABCDEFGHIJKLMNOP";
}

/// The side of a grid of so many cells, or 0.
int side_of(std::size_t cells) {
  for (int size = kSmallestSize; size <= kLargestSize; ++size) {
    if (cells == static_cast<std::size_t>(size) * size) return size;
  }
  return 0;
}

std::string without_spaces(std::string_view text) {
  std::string symbols;
  for (const std::string_view part : split(text, kSpaces)) symbols += part;
  return symbols;
}

Alphabet alphabet_of(std::string_view symbols, int size) {
  const auto any_of = [&](std::string_view some) {
    return symbols.find_first_of(some) != std::string_view::npos;
  };
  if (size <= 9) return Alphabet::digits;
  if (!any_of(kDecimals)) return any_of(symbols_of(Alphabet::letters)) ? Alphabet::letters : Alphabet::digits;
  if (size != 16 || !any_of("0")) return Alphabet::digits;
  // Beside another blank, 0 is a symbol. It is one too in a full grid, which has sixteen and no G.
  const bool full = !any_of("G") && std::count(symbols.begin(), symbols.end(), '0') == size;
  return any_of(kBlanks) || full ? Alphabet::hexadecimal : Alphabet::digits;
}

Grid grid_from(std::string symbols, const Geometry& geometry, Alphabet& alphabet) {
  const int size = geometry.size();
  for (char& symbol : symbols)
    symbol = symbol >= 'a' && symbol <= 'z' ? static_cast<char>(symbol - 'a' + 'A') : symbol;
  alphabet = alphabet_of(symbols, size);
  const std::string_view known = symbols_of(alphabet).substr(0, size);
  const bool other_blank = symbols.find_first_of(kBlanks) != std::string::npos;
  Grid grid(symbols.size());
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    const char symbol = symbols[cell];
    if (const std::size_t index = known.find(symbol); index != std::string_view::npos) {
      grid[cell] = index + 1;
    } else if (symbol == '0' ? size > 9 && other_blank : kBlanks.find(symbol) == std::string_view::npos) {
      throw Refusal(geometry.name(cell) + " holds " + shown({&symbol, 1}) + ", which is none of " +
                    std::string(known));
    }
  }
  return grid;
}

Grid grid_from(const std::vector<std::string_view>& numbers, const Geometry& geometry) {
  const int size = geometry.size();
  // Where there is another blank, 0 may be the first digit.
  const bool other_blank = std::any_of(numbers.begin(), numbers.end(), [](std::string_view word) {
    return kBlanks.find(word[0]) != std::string_view::npos;
  });
  Grid grid(numbers.size());
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (numbers[cell].find_first_not_of(kBlanks) == std::string_view::npos) continue;
    const std::string name = geometry.name(cell);
    const int digit = number_of(numbers[cell], name);
    if (digit > size || (digit == 0 && other_blank)) {
      throw Refusal(name + " holds " + std::to_string(digit) + ", but digits are from 1 to " +
                    std::to_string(size));
    }
    grid[cell] = digit;
  }
  return grid;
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
    throw Refusal(std::string(form) + " cannot hold the rule " + shown(to_string(rules.list()[0].kind)) +
                  "; write it as fpuzzles");
  }
  const Grid& givens = document.puzzle.givens();
  for (const Alphabet alphabet : {document.alphabet, Alphabet::digits}) {
    std::string line = to_string(givens, alphabet);
    if (alphabet_of(line, rules.size()) == alphabet &&
        (alphabet != Alphabet::hexadecimal || rules.size() == 16))
      return line;
  }
  // No given is below 10, so the letters would be taken to start at 1.
  return to_string(givens, rules.size() > 9 ? Alphabet::letters : Alphabet::digits);
}

}  // namespace

std::string to_string(GridView grid, Alphabet alphabet) {
  const std::string_view symbols = symbols_of(alphabet);
  std::string line(grid.size(), '.');
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    if (grid[cell] != 0) line[cell] = grid[cell] <= symbols.size() ? symbols[grid[cell] - 1] : '?';
  }
  return line;
}

Document read_line(std::string_view text, const Reading& reading) {
  Layout layout = reading.layout;
  if (const std::size_t at = text.find(kLayoutNote); at != std::string_view::npos) {
    layout = accepted(layout_named(text.substr(at + kLayoutNote.size())));
    text = text.substr(0, at);
  }
  const std::vector<std::string_view> words = split(text, " \t\r\n,");
  std::string symbols;
  for (const std::string_view word : words) symbols += word;
  const bool numbers = (side_of(words.size()) != 0 || !layout.empty()) && symbols.size() > words.size() &&
                       symbols.size() <= 2 * words.size();
  const std::size_t cells = numbers ? words.size() : symbols.size();
  if (layout.empty() && cells == kSamuraiCells) layout = *layout_named("samurai");
  const int size = layout.empty() ? side_of(cells) : 9;
  if (size == 0)
    throw Refusal("found " + std::to_string(cells) + " cells, which is no square from 4x4 to 25x25");
  const Geometry geometry =
      accepted(Geometry::make(reading.box.value_or(Box::usual(size)), std::move(layout)));
  if (cells != geometry.regions().size())
    throw Refusal("expected " + std::to_string(geometry.cell_count()) + " cells, found " +
                  std::to_string(cells));
  Alphabet alphabet = Alphabet::digits;
  Grid givens = numbers ? grid_from(words, geometry) : grid_from(symbols, geometry, alphabet);
  return {*Puzzle::make(*Rules::on(geometry), std::move(givens)), Form::line, alphabet};
}

Document read_jigsaw(std::string_view text) {
  const std::string symbols = without_spaces(text);
  const std::size_t half = symbols.size() / 2;
  const int size = symbols.size() % 2 == 0 ? side_of(half) : 0;
  if (size == 0)
    throw Refusal("a jigsaw is N x N givens and N x N region labels, not " + std::to_string(symbols.size()) +
                  " characters");
  Alphabet alphabet = Alphabet::digits;
  Grid givens = grid_from(symbols.substr(0, half), Geometry::usual(size), alphabet);
  return {puzzle_of(size, labels_from(std::string_view(symbols).substr(half)), {}, std::move(givens)),
          Form::jigsaw, alphabet};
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
  return givens_line(document, "a jigsaw line") + " " + to_string(labels);
}

}  // namespace pencilmark::variants
