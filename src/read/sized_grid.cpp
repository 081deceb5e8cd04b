// Rows that are not nine cells wide, gathered into grids of another size.

#include <algorithm>
#include <set>

#include "pencilmark/variants_text.hpp"
#include "read/block.hpp"
#include "read/row.hpp"
#include "read/sizes.hpp"
#include "read/unicode.hpp"

namespace pencilmark::text {
namespace {

/// Whether rows wider than nine hold a symbol past 9. If not, they are a 9x9 grid with margins or headings.
class LargeSymbols {
 public:
  bool seen() const { return inside_ || (at_edge_ && !has_labels_); }

  void take(std::vector<std::string> row) {
    const bool is_ten_wide = row.size() == 10;
    const auto is_large = [&](const std::string& word) {
      return word >= "A" || (word.size() == 2 && (word > "10" || (is_ten_wide && word == "10")));
    };
    std::erase_if(row, [](const std::string& word) { return word == "0" || is_blank_word(word); });
    std::string letters;
    for (const std::string& word : row) letters += static_cast<char>(word[0] | 0x20);
    if (row.empty() || are_labels(letters)) return;
    firsts_ = firsts_.substr(firsts_.size() == 9 ? 1 : 0) + letters[0];
    has_labels_ = has_labels_ || are_labels(firsts_);
    // A title in capitals looks like a row, but repeats its letters.
    if (std::set(row.begin(), row.end()).size() < row.size()) return;
    at_edge_ = at_edge_ || is_large(row.front()) || is_large(row.back());
    inside_ = inside_ || (row.size() > 2 && std::any_of(row.begin() + 1, row.end() - 1, is_large));
  }

 private:
  static bool are_labels(std::string_view letters) {
    return letters == "abcdefghi" || letters == "abcdefghj";
  }

  /// How the last nine rows start.
  std::string firsts_;
  bool has_labels_ = false;
  bool at_edge_ = false;
  bool inside_ = false;
};

class SizedGrids final : public Block {
 public:
  SizedGrids(std::uint64_t line, Context where, std::size_t side) : Block(line, where), side_(side) {}

  bool admits(std::string_view line) override {
    const std::size_t width = row_of(line).size();
    if (whole()) return width == side_ && rows_.size() < kMostHeldRows;
    if (width == 0) return is_rule(fold(line, scratch_)) && last_line - rows_.back().line < 4;
    return width == side_ || (rows_.size() > 1 && width + 2 >= side_ && width <= side_ + 2);
  }

  bool take(std::string_view line, Entries& /*out*/) override {
    if (std::vector<std::string> symbols = row_of(line); !symbols.empty()) {
      if (symbols.size() == side_) large_.take(symbols);
      rows_.push_back({std::move(symbols), last_line});
    }
    return false;
  }

  bool may_end() const override { return whole() || doubtful(); }

  bool finish(Entries& out) override {
    if (doubtful() ||
        (!whole() && (2 * rows_.size() <= side_ || (!known() && side_ < 9 && rows_.size() % 9 == 0))))
      return false;
    for (std::size_t first = 0; first + side_ / 2 < rows_.size(); first += side_)
      out.push_back(grid_at(first));
    return true;
  }

 private:
  struct SizedRow {
    std::vector<std::string> symbols;
    std::uint64_t line;
  };

  bool known() const { return static_cast<std::size_t>(context.session->side) == side_; }
  bool whole() const { return rows_.size() % side_ == 0; }
  bool doubtful() const { return side_ > 9 && !large_.seen() && !known(); }

  std::vector<std::string> row_of(std::string_view line) {
    return symbols_of(without_quoting(fold(line, scratch_)));
  }

  Entry grid_at(std::size_t first) const {
    const std::string side = std::to_string(side_);
    Entry entry{Error{"expected " + side + " rows, found " + std::to_string(rows_.size())}, rows_[first].line,
                false};
    entry.first_line = entry.line;
    entry.last_line = rows_[std::min(first + side_, rows_.size()) - 1].line;
    std::vector<std::string> symbols;
    for (std::size_t i = 0; i < side_ && whole(); ++i) {
      const SizedRow& row = rows_[first + i];
      if (row.symbols.size() != side_) {
        entry.content = Error{"row " + std::to_string(i + 1) + ": expected " + side + " cells, found " +
                              std::to_string(row.symbols.size())};
        entry.line = row.line;
        return entry;
      }
      symbols.insert(symbols.end(), row.symbols.begin(), row.symbols.end());
    }
    if (whole()) entry.content = read_symbols(symbols, context);
    return entry;
  }

  std::size_t side_;
  std::vector<SizedRow> rows_;
  LargeSymbols large_;
  std::string scratch_;
};

}  // namespace

std::unique_ptr<Block> start_sized(std::string_view line, std::uint64_t number, Context context) {
  const int known = context.session->side;
  if ((known == 9 && context.options().prefer == Prefer::puzzles) || line.size() > 1024) return nullptr;
  std::string scratch;
  const std::vector<std::string> symbols = symbols_of(without_quoting(fold(line, scratch)));
  const int side = static_cast<int>(symbols.size());
  const auto fits = [&](const std::string& word) {
    return side > 9 || (word.size() == 1 && (word[0] <= '0' + side || word[0] == '_'));
  };
  if (side < variants::kSmallestSize || side > variants::kLargestSize || side == 9 ||
      !(side == known || std::ranges::all_of(symbols, fits)))
    return nullptr;
  // In a 4x4 input, 16 cells are a whole puzzle.
  if ((side == known * known && context.options().prefer == Prefer::puzzles) ||
      (side == 16 && context.options().prefer != Prefer::puzzles &&
       std::ranges::all_of(symbols,
                           [](auto& word) { return word >= "1" && word <= "4" && word.size() == 1; })))
    return nullptr;
  return std::make_unique<SizedGrids>(number, context, symbols.size());
}

}  // namespace pencilmark::text
