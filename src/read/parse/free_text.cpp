// The text is cut into lines of words, each line is searched for a whole grid or one row, and rows that
// follow each other are put together.

#include "read/parse/free_text.hpp"

#include <algorithm>
#include <utility>

#include "formats/symbols.hpp"
#include "read/bytes/unicode.hpp"
#include "read/parse/cells.hpp"
#include "read/select/phrase.hpp"

namespace pencilmark::read {
namespace {

using variants::Grid;

constexpr std::string_view kRowWords = "row r line";
constexpr std::string_view kOtherHouseWords =
    "column col c box boxe block subgrid square region cage diagonal";

/// The length of the tag that starts the text, or 0.
std::size_t tag_length(std::string_view text) {
  constexpr std::size_t kLongestTag = 160;
  const std::size_t name = text.find_first_not_of("/|", 1);
  if (text[0] != '<' || name == kNowhere || name > 2 || !is_letter(text[name])) return 0;
  const std::size_t end = text.substr(0, kLongestTag).find_first_of("<>\n", 1);
  return end != kNowhere && text[end] == '>' ? end + 1 : 0;
}

/// A space within a row, a line break between rows, and for any other tag a word on a line of its own.
std::string_view in_place_of_tag(std::string_view tag) {
  const std::string name = in_lower_case(take_word(tag, CharSet("</| >")));
  if (is_among(name, "td th b i u em strong span sub sup mark cell")) return " ";
  return is_among(name, "tr br p li div row thead tbody") ? "\n" : "\ntag\n";
}

/// Without the markup of HTML and LaTeX, and with escaped line breaks made real.
std::string without_tags(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    std::size_t length = tag_length(text);
    if (length > 0) {
      plain += in_place_of_tag(text.substr(0, length));
    } else if (text.starts_with("\\\\") || text.starts_with("\\n")) {
      plain += '\n';
      length = 2;
    } else if (text[0] == '\\') {
      for (length = 1; length < text.size() && is_letter(text[length]);) ++length;
      plain += ' ';
    } else if (text.starts_with("->") || text.starts_with("→")) {
      plain += ':';
      length = text[0] == '-' ? 2 : 3;
    } else {
      plain += text[0];
      length = 1;
    }
    text.remove_prefix(length);
  }
  return plain;
}

/// What one line says. A row's label starts a new one, as all the rows may stand on one line.
struct FreeLine {
  /// Words of cells, which other words and colons part into runs.
  std::vector<Words> runs = {{}};
  bool has_words = false;
  /// The number after `Row`.
  std::optional<int> label{};
  /// Whether it mentions a column or a box, and whether it starts by naming one.
  bool mentions_house = false;
  bool names_house = false;
};

struct FreeRow {
  Grid cells;
  std::optional<int> label;
  /// Whether an empty line or a frame stands before it.
  bool after_gap;
};

class FreeText {
 public:
  FreeText(const variants::Geometry& geometry, variants::Alphabet alphabet, variants::GridView givens)
      : geometry_(geometry),
        symbols_(formats::symbols_of(alphabet).substr(0, geometry.size())),
        givens_(givens),
        widths_(geometry.rows()) {
    for (int cell = 0; cell < geometry.cell_count(); ++cell) ++widths_[geometry.square_of(cell).row];
  }

  void scan(std::string_view text) {
    FreeLine line;
    for (std::string_view word; !(word = next_word(text)).empty();) {
      const std::string stem = in_lower_case(word.substr(0, word.find_first_of("0123456789")));
      const bool is_row = is_among(stem, kRowWords), is_house = is_among(stem, kOtherHouseWords);
      // Past 9x9, `C1` may be two cells.
      const bool may_be_label = is_row || (is_house && !is_cells(word));
      const std::optional<int> number =
          may_be_label ? take_number(word.substr(stem.size()), text) : std::nullopt;
      if (number && is_row) {
        if (line.label || line.runs.size() > 1 || !line.runs[0].empty()) take(std::exchange(line, {}));
        line.label = number;
      } else if (is_cells(word)) {
        line.runs.back().push_back(word);
      } else {
        line.mentions_house |= is_house;
        line.names_house |= number && !line.label && line.runs.back().size() < 2;
        line.has_words |= word != ":";
        if (!line.runs.back().empty()) line.runs.emplace_back();
      }
    }
    take(line);
  }

  std::vector<Grid> finish() {
    end_rows();
    return std::move(grids_);
  }

 private:
  /// A colon, or letters, digits and blanks.
  static std::string_view next_word(std::string_view& text) {
    const auto is_part = [](char c) { return is_letter(c) || is_digit(c) || c == '.' || c == '_'; };
    while (!text.empty() && !is_part(text[0]) && text[0] != ':') text.remove_prefix(1);
    std::size_t length = text.empty() ? 0 : 1;
    while (length < text.size() && text[0] != ':' && is_part(text[length])) ++length;
    return std::exchange(text, text.substr(length)).substr(0, length);
  }

  /// The number of a label, which is the end of its word or else the next word.
  static std::optional<int> take_number(std::string_view digits, std::string_view& text) {
    std::string_view rest = text;
    digits = trim(digits.empty() ? next_word(rest) : digits, CharSet("."));
    const std::optional<int> number = digits.size() <= 2 ? number_in(digits) : std::nullopt;
    if (number) text = rest;
    return number;
  }

  /// A digit that is too high is a cell too, so that its row is refused and not cut short.
  bool is_cells(std::string_view word) const {
    const bool may_be_lower = std::ssize(word) == 1 || std::ssize(word) >= geometry_.size();
    return std::ranges::all_of(word, [&](char c) {
      return is_digit(c) || c == '.' || c == '_' ||
             symbols_.find(may_be_lower ? formats::to_upper(c) : c) != kNowhere;
    });
  }

  /// Empty unless each word is a number that a cell may hold.
  Grid as_numbers(std::span<const std::string_view> words) const {
    Grid cells;
    for (std::string_view word : words) {
      word = trim(word.substr(0, word.ends_with(".0") ? word.size() - 2 : kNowhere), CharSet("._"));
      const std::optional<int> number = word.empty() ? 0 : number_in(word);
      if (!number || *number > geometry_.size() || word.size() > 2) return {};
      cells.push_back(static_cast<std::uint8_t>(*number));
    }
    return cells;
  }

  /// Empty unless each character is a symbol or a blank.
  Grid as_symbols(std::span<const std::string_view> words) const {
    Grid cells;
    for (const std::string_view word : words) {
      for (const char c : word) {
        const std::size_t place = symbols_.find(formats::to_upper(c));
        if (place == kNowhere && c != '.' && c != '_' && c != '0') return {};
        cells.push_back(static_cast<std::uint8_t>(place == kNowhere ? 0 : place + 1));
      }
    }
    return cells;
  }

  /// The run as a number of cells that `fits`, perhaps without a number before it or a full stop after it.
  template <typename Fits>
  Grid cells_in(std::span<const std::string_view> run, Fits fits) const {
    for (std::size_t first = 0; first < 2 && first < run.size(); ++first) {
      if (first == 1 && run[0].size() > 3) break;
      for (Grid cells : {as_numbers(run.subspan(first)), as_symbols(run.subspan(first))}) {
        const bool has_stop =
            !cells.empty() && run.back().ends_with('.') && std::ranges::count(cells, 0) == 1;
        if (has_stop && cells.back() == 0 && fits(std::ssize(cells) - 1)) cells.pop_back();
        if (fits(std::ssize(cells))) return cells;
      }
    }
    return {};
  }

  /// Returns false if the run holds none.
  bool take_whole_grids(std::span<const std::string_view> run) {
    const auto is_whole = [&](std::ptrdiff_t count) { return count == geometry_.cell_count(); };
    std::vector<Grid> found = {cells_in(run, is_whole)};
    for (std::size_t i = 0; found[0].empty() && i < run.size(); ++i) {
      if (std::ssize(run[i]) >= geometry_.cell_count())
        found.push_back(cells_in(run.subspan(i, 1), is_whole));
    }
    std::erase(found, Grid());
    if (!found.empty()) end_rows();
    for (Grid& grid : found) add(std::move(grid));
    return !found.empty();
  }

  void take(const FreeLine& line) {
    const auto is_row = [&](std::ptrdiff_t count) {
      return count == geometry_.columns() || (count > 0 && std::ranges::count(widths_, count) > 0);
    };
    Grid row;
    bool has_grid = false;
    mentions_house_ |= line.mentions_house && rows_.empty();
    for (const Words& run : line.runs) {
      has_grid |= take_whole_grids(run);
      if (Grid cells = cells_in(run, is_row); !cells.empty()) row = std::move(cells);
    }
    if (has_grid) return;
    if (!row.empty() && !line.names_house) return take_row(std::move(row), line);
    Grid piece = line.has_words ? Grid() : as_numbers(line.runs.back());
    if (!line.has_words && piece.empty()) piece = as_symbols(line.runs.back());
    if (!line.has_words && line.runs.back().empty()) return void(after_gap_ = true);
    if (piece.empty() || !rows_.empty() || (!pieces_.empty() && piece.size() != pieces_[0].size()))
      end_rows();
    if (!piece.empty()) pieces_.push_back(piece);
    mentions_house_ |= line.mentions_house;
  }

  void take_row(Grid cells, const FreeLine& line) {
    const std::optional<int> last = rows_.empty() ? std::nullopt : rows_.back().label;
    const bool goes_on = last ? line.label == *last + 1 : !line.label;
    if (!goes_on || !pieces_.empty()) end_rows();
    rows_.push_back({std::move(cells), line.label, std::exchange(after_gap_, false)});
  }

  /// Empty unless each row is as long as the layout's, with its gaps or without them.
  Grid grid_of(std::span<const FreeRow> rows) const {
    Grid grid;
    for (int row = 0; row < geometry_.rows(); ++row) {
      const Grid& cells = rows[row].cells;
      const bool shows_gaps = std::ssize(cells) == geometry_.columns();
      if (!shows_gaps && std::ssize(cells) != widths_[row]) return {};
      for (int column = 0; column < std::ssize(cells); ++column) {
        if (!shows_gaps || geometry_.cell_at({row, column}) >= 0) grid.push_back(cells[column]);
      }
    }
    return grid;
  }

  /// How well a grid that starts at this row is placed: by the givens that it has, and then by gaps around
  /// it.
  std::pair<int, int> fit_of(const Grid& grid, std::size_t first) const {
    int agreeing = 0;
    for (std::size_t cell = 0; cell < givens_.size(); ++cell)
      agreeing += givens_[cell] != 0 && givens_[cell] == grid[cell];
    const auto is_edge = [&](std::size_t row) {
      return row == 0 || row == rows_.size() || rows_[row].after_gap;
    };
    const bool has_most = 2 * agreeing > std::ssize(givens_) - std::ranges::count(givens_, 0);
    const bool is_heading = counts_up(rows_[first].cells) && rows_.size() % widths_.size() != 0;
    return {has_most, is_heading ? -1 : 2 * is_edge(first) + is_edge(first + widths_.size())};
  }

  static bool counts_up(const Grid& cells) {
    return std::ranges::adjacent_find(cells, [](int a, int b) { return b != a + 1; }) == cells.end();
  }

  /// Rows that make no whole number of grids have a heading or a quoted row among them. Of the places where
  /// the next grid may then start, the best is taken.
  void end_rows() {
    const std::size_t height = widths_.size();
    for (std::size_t next = 0; next + height <= rows_.size();) {
      const std::size_t spare =
          geometry_.overlapping() ? rows_.size() - next - height : (rows_.size() - next) % height;
      Grid best;
      std::size_t start = next;
      for (std::size_t first = next; first <= next + std::min(spare, height - 1); ++first) {
        Grid grid = grid_of(std::span(rows_).subspan(first, height));
        if (grid.empty() || (!best.empty() && fit_of(grid, first) <= fit_of(best, start))) continue;
        best = std::move(grid);
        start = first;
      }
      if (!best.empty()) add(std::move(best));
      next = start + height;
    }
    rows_.clear();
    // Lines of one length that are no rows, such as a band or a cell each.
    Grid joined;
    for (const Grid& piece : std::exchange(pieces_, {}))
      joined.insert(joined.end(), piece.begin(), piece.end());
    const int cells = geometry_.cell_count();
    if (std::ssize(joined) % cells != 0) return;
    for (auto first = joined.begin(); first != joined.end(); first += cells) add(Grid(first, first + cells));
  }

  /// Whether the grid only checks the one before it, by listing its columns or its boxes, or sorted digits.
  bool checks_last(const Grid& grid) const {
    if (grids_.empty()) return false;
    const int size = geometry_.size();
    const auto row_at = [&](int row) {
      return Grid(grid.begin() + row * size, grid.begin() + (row + 1) * size);
    };
    if (counts_up(row_at(0)) && counts_up(row_at(1))) return true;
    for (const auto type : {variants::House::Type::column, variants::House::Type::region}) {
      Grid listed;
      for (const variants::House& house : geometry_.houses()) {
        for (const int cell : house.type == type ? house.cells : std::span<const int>())
          listed.push_back(grids_.back()[cell]);
      }
      if (mentions_house_ && listed == grid) return true;
    }
    return false;
  }

  void add(Grid grid) {
    if (!checks_last(grid)) grids_.push_back(std::move(grid));
    mentions_house_ = false;
  }

  const variants::Geometry& geometry_;
  const std::string_view symbols_;
  const variants::GridView givens_;
  /// The number of cells in each row.
  std::vector<int> widths_;
  std::vector<Grid> grids_;
  std::vector<FreeRow> rows_;
  std::vector<Grid> pieces_;
  bool after_gap_ = false;
  /// Whether the words since the last grid speak of columns or boxes.
  bool mentions_house_ = false;
};

}  // namespace

std::vector<Grid> grids_in_free_text(std::string_view text, const variants::Geometry& geometry,
                                     variants::Alphabet alphabet, variants::GridView givens) {
  if (std::ssize(text) < geometry.cell_count()) return {};
  FreeText finder(geometry, alphabet, givens);
  const std::string plain = without_tags(text);
  std::string scratch;
  for (const std::string_view line : split(plain, '\n')) finder.scan(fold(line, scratch));
  return finder.finish();
}

}  // namespace pencilmark::read
