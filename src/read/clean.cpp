#include "read/clean.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/bytes.hpp"
#include "core/givens.hpp"
#include "read/parse/cells.hpp"

namespace pencilmark::read {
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
  if (std::string_view(note, next).find("layout=") != kNowhere) return true;
  if (next - note <= kCellCount) return false;
  // Within a row of a solution, no digit is beside itself. A region has many such pairs.
  Bytes pairs{};
  for (int at = 0; at + kVectorSize < kCellCount; at += kVectorSize)
    pairs -= std::bit_cast<Bytes>(load(note + at) == load(note + at + 1));
  const auto halves = std::bit_cast<Halves>(pairs);
  return (halves[0] + halves[1]) * 0x0101010101010101 >> 56 > 8 ||
         (!has_character(cells, '.') && !has_character(cells, '0'));
}

/// Past a field's closing quote, given its first character; null if it has a line break or a control.
inline const char* skip_quoted(const char* at, const char* end) {
  for (; end - at > kVectorSize; at += kVectorSize) {
    const Bytes characters = load(at);
    const Bytes stops = at_most(characters, ' ' - 1) | equals(characters, '"');
    if (any(stops)) return at += first(stops), *at == '"' ? at + 1 : nullptr;
  }
  return nullptr;
}

/// Where the next row starts, given the end of a field; null if this row is not clean.
inline const char* next_row(const char* at, const char* end, char delimiter) {
  while (at != nullptr && end - at > kVectorSize && *at == delimiter) {
    if (at[1] == '"') {
      at = skip_quoted(at + 2, end);
      continue;
    }
    Bytes stops{};
    for (++at; end - at > kVectorSize; at += kVectorSize) {
      stops = at_most(load(at), ' ' - 1) | equals(load(at), '"') | equals(load(at), delimiter);
      if (any(stops)) break;
    }
    at = any(stops) ? at + first(stops) : nullptr;
  }
  return at != nullptr && at < end ? next_line(at, end, false) : nullptr;
}

/// Where the puzzle's field starts; null unless the fields before it are quoted, or plain numbers or names.
inline const char* skip_fields(const char* at, const char* end, const CleanLayout& layout) {
  for (std::size_t fields = 0; fields < layout.column; ++fields, ++at) {
    if (at < end && *at == '"') {
      at = skip_quoted(at + 1, end);
    } else {
      while (at < end && is_symbol(*at)) ++at;
    }
    if (at == nullptr || at == end || *at != layout.delimiter) return nullptr;
  }
  return end - at > kCellCount + 3 ? at : nullptr;
}

// Flattened, since among all the readers the compiler runs out of budget to inline Batch::add.
[[gnu::flatten]] CleanRun read_rows(std::string_view text, const CleanLayout& layout, std::uint64_t line,
                                    std::size_t most, Batch& batch) {
  const char* at = text.data();
  const char* const end = at + text.size();
  std::size_t rows = 0;
  for (; rows < most; ++rows) {
    const char* const field = skip_fields(at, end, layout);
    if (field == nullptr) break;
    const bool is_quoted = *field == '"';
    if (is_quoted && field[kCellCount + 1] != '"') break;
    const char* const next = next_row(field + kCellCount + (is_quoted ? 2 : 0), end, layout.delimiter);
    if (next == nullptr || !add_cells(field + (is_quoted ? 1 : 0), line + rows, batch)) break;
    at = next;
  }
  batch.attach(layout.origin, rows);
  return {rows, rows, static_cast<std::size_t>(at - text.data()), rows > 0 && end - at < kLongestPrefix};
}

/// Whether the text starts with a puzzle's line, after any empty lines. Nothing if it is too short to tell.
std::optional<bool> starts_with_cells(std::string_view text) {
  const std::size_t start = std::min(text.substr(0, 8).find_first_not_of("\r\n"), text.size());
  const std::string_view cells = text.substr(start, kCellCount);
  return !all_cells(cells) ? false : cells.size() == kCellCount ? std::optional(true) : std::nullopt;
}

[[gnu::flatten]] CleanRun read_lines(std::string_view text, const CleanLayout& layout, std::uint64_t line,
                                     std::size_t most, Batch& batch) {
  const char *at = text.data(), *last = at;
  const char* const end = at + text.size();
  std::size_t lines = 0;
  const bool zeros = layout.same_blank && end - at > kCellCount && has_character(at, '0');
  for (; lines < most && end - at > kCellCount; ++lines) {
    const char* const next = next_line(at + kCellCount, end, layout.notes);
    if (next == nullptr || (layout.same_blank && has_character(at, zeros ? '.' : '0'))) break;
    const bool has_note = at[kCellCount] != '\n' && at[kCellCount] != '\r';
    if ((has_note && note_matters(at, next)) || !add_cells(at, line + lines, batch)) break;
    last = std::exchange(at, next);
  }
  const std::optional<bool> goes_on = lines > 0 ? starts_with_cells({at, end}) : true;
  if (goes_on != true) {
    batch.pop_back();
    --lines;
    at = last;
  }
  batch.attach(zeros && lines > 0 ? std::make_shared<const Origin>(Origin{.blank = '0'}) : nullptr, lines);
  return {lines, lines, static_cast<std::size_t>(at - text.data()), !goes_on};
}

/// Nine rows of nine cells, which are together or a space apart.
class GridScanner {
 public:
  explicit GridScanner(std::string_view text)
      : text_(text), step_(text[1] == ' ' ? 2 : 1), width_(step_ == 2 ? 17 : 9) {
    pitch_ = width_ + (text[width_] == '\r' ? 2 : 1);
  }

  std::size_t grid_bytes() const { return 9 * pitch_; }
  std::size_t break_bytes() const { return pitch_ - width_; }
  bool has_room(std::size_t at) const { return at + grid_bytes() + 2 <= text_.size(); }
  bool is_break(std::size_t at) const {
    return text_[at + break_bytes() - 1] == '\n' && text_[at] == text_[width_];
  }

  /// False for anything else, and for digits that may be the labels of regions.
  bool scan(std::size_t at, Puzzle& grid) const {
    static constexpr auto kValues = [] {
      std::array<std::uint8_t, 256> values{};
      values.fill(0x80);
      for (const char c : std::string_view("_.0123456789"))
        values[static_cast<unsigned char>(c)] = is_given(c) ? c - '0' : 0;
      return values;
    }();
    constexpr Bytes kOdd{0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255};
    std::array<std::uint8_t, kCellCount> cells;
    unsigned seen = 0;
    Bytes strays{};
    const char* row = text_.data() + at;
    for (int first = 0; first < kCellCount; first += 9, row += pitch_) {
#pragma GCC unroll 9
      for (int i = 0; i < 9; ++i)
        seen |= cells[first + i] = kValues[static_cast<unsigned char>(row[i * step_])];
      if (step_ == 2) strays |= ~equals(load(row), ' ') & kOdd;
      // Together, underscores may be a frame, and zeros among dots a date.
      const bool is_odd =
          step_ == 1 &&
          (row[0] == '_' || (std::count(row, row + 9, '.') == 2 && std::count(row, row + 9, '0') > 0));
      if (is_odd || row[width_] != text_[width_] || row[pitch_ - 1] != '\n') return false;
    }
    int joined = 0;
    for (int cell = 0; cell < kCellCount - 1; ++cell)
      joined += static_cast<int>(cells[cell] == cells[cell + 1]) & static_cast<int>(cells[cell] != 0);
    for (int cell = 0; cell < kCellCount - 9; ++cell)
      joined += static_cast<int>(cells[cell] == cells[cell + 9]) & static_cast<int>(cells[cell] != 0);
    constexpr std::array<std::uint8_t, 9> kNumbering{0, 1, 2, 3, 4, 5, 6, 7, 8};
    grid = std::bit_cast<Puzzle>(cells);
    return seen != 0 && seen < 0x80 && !any(strays) && joined < 16 &&
           !std::equal(kNumbering.begin(), kNumbering.end(), cells.begin());
  }

 private:
  std::string_view text_;
  std::size_t step_, width_, pitch_;
};

/// With nothing between them, only so many grids that all keep the rules show that no row is missing above.
CleanRun read_touching_grids(std::string_view text, const GridScanner& scanner, std::uint64_t line,
                             std::size_t most, Batch& batch) {
  constexpr std::size_t kWitnesses = 64, kFewest = kMostHeldRows / 9 + kWitnesses;
  if (!scanner.has_room(kFewest * scanner.grid_bytes())) return {.is_starved = true};
  std::vector<Puzzle> grids;
  grids.reserve(text.size() / scanner.grid_bytes());
  for (Puzzle grid; grids.size() < std::max(kFewest, most + kWitnesses) &&
                    scanner.has_room(grids.size() * scanner.grid_bytes()) &&
                    scanner.scan(grids.size() * scanner.grid_bytes(), grid);)
    grids.push_back(grid);
  if (grids.size() < kFewest || std::any_of(grids.end() - kWitnesses, grids.end(), has_clash)) return {};
  const std::size_t count = std::min(most, grids.size() - kWitnesses);
  for (std::size_t i = 0; i < count; ++i) batch.add(grids[i], line + 9 * i, false);
  return {count, 9 * count, count * scanner.grid_bytes()};
}

[[gnu::flatten]] CleanRun read_grids(std::string_view text, std::uint64_t line, std::size_t most,
                                     Batch& batch) {
  const GridScanner scanner(text);
  Puzzle grid, next;
  if (!scanner.has_room(0) || !scanner.scan(0, grid)) return {};
  if (is_cell(text[scanner.grid_bytes()])) return read_touching_grids(text, scanner, line, most, batch);
  const std::size_t pitch = scanner.grid_bytes() + scanner.break_bytes();
  std::size_t count = 0;
  for (; count < most && scanner.is_break(count * pitch + scanner.grid_bytes()); ++count, grid = next) {
    if (!scanner.has_room((count + 1) * pitch)) return {count, 10 * count, count * pitch, true};
    if (!scanner.scan((count + 1) * pitch, next)) break;
    batch.add(grid, line + 10 * count, false);
  }
  return {count, 10 * count, count * pitch};
}

using JsonValue = JsonLayout::Value;

/// Past a number, or the text of a string; null if it is not of this kind.
inline const char* skip_value(const char* at, const char* end, JsonValue value) {
  const char* const start = at;
  const auto skip_digits = [&] { return std::exchange(at, std::find_if_not(at, end, is_digit)) != at; };
  if (value == JsonValue::number) {
    const bool is_whole = skip_digits() && (*start != '0' || at == start + 1);
    return is_whole && (at == end || *at != '.' || (++at, skip_digits())) && at - start < 24 ? at : nullptr;
  }
  if (value == JsonValue::puzzle || value == JsonValue::solution) {
    if (end - at <= kCellCount) return nullptr;
    Bytes highest = load(at + kCellCount - kVectorSize) - '1';
    for (int i = 0; i + kVectorSize < kCellCount; i += kVectorSize)
      highest |= ~at_most(load(at + i) - '1', 8);
    const bool is_full = !any(~at_most(highest, 8));
    // A puzzle of ones and zeros may be a mask.
    const bool fits = value == JsonValue::solution
                          ? is_full
                          : !is_full && std::any_of(at, at + kCellCount, [](char c) { return c > '1'; });
    return fits ? at + kCellCount : nullptr;
  }
  while (at < end && *at >= ' ' && *at <= '~' && *at != '"' && *at != '\\') ++at;
  const bool fits = at - start < (value == JsonValue::text ? 64 : 10) &&
                    (value != JsonValue::no_words || !has_prose({start, at}));
  return fits ? at : nullptr;
}

/// Past a list of numbers; null unless they are these cells.
inline const char* skip_givens(const char* at, const char* end, const char* cells) {
  if (end - at <= std::ptrdiff_t{2} * kCellCount) return nullptr;
  const int step = at[2] == ' ' ? 3 : 2, last = step * (kCellCount - 1);
  if (end - at <= last) return nullptr;
  for (int cell = 0, i = 0; i <= last; ++cell, i += step) {
    if (at[i] != std::max(cells[cell], '0') ||
        (i < last && (at[i + 1] != ',' || (step == 3 && at[i + 2] != ' '))))
      return nullptr;
  }
  return at + last + 1;
}

[[gnu::flatten]] CleanRun read_objects(std::string_view text, const JsonLayout& layout, std::uint64_t line,
                                       std::size_t most, Batch& batch) {
  const char* done = text.data();
  const char* const end = done + text.size();
  std::size_t lines = 0;
  for (; lines < most; ++lines) {
    const char *at = done, *cells = nullptr;
    for (const auto& [fixed, value] : layout.pieces) {
      at = std::string_view(at, end).starts_with(fixed) ? at + fixed.size() : nullptr;
      if (value == JsonValue::puzzle) cells = at;
      if (at != nullptr && value != JsonValue::none)
        at = value == JsonValue::givens ? skip_givens(at, end, cells) : skip_value(at, end, value);
      if (at == nullptr) break;
    }
    at = at != nullptr && at < end ? next_line(at, end, false) : nullptr;
    if (at == nullptr || !add_cells(cells, line + lines, batch)) break;
    done = at;
  }
  batch.attach(layout.origin, lines);
  return {lines, lines, static_cast<std::size_t>(done - text.data()),
          lines > 0 && end - done < kLongestPrefix};
}

/// How a member's value may vary while the puzzle is read the same.
JsonValue freedom_of(const Meaning& meaning, std::string_view value, bool is_string) {
  if (meaning.role == Role::solution && value.size() == kCellCount)
    return is_string ? JsonValue::solution : JsonValue::none;
  const bool is_harmless = meaning.says == Says::nothing;
  if (!is_harmless && meaning.says != Says::unknown && meaning.says != Says::title) return JsonValue::none;
  if (!is_string)
    return is_digit(value[0]) && meaning.role != Role::puzzle ? JsonValue::number : JsonValue::none;
  if (!is_harmless) return has_prose(value) ? JsonValue::none : JsonValue::no_words;
  return meaning.role <= Role::other ? JsonValue::text : JsonValue::short_text;
}

/// The numbers in the `givens` of a definition, given the rest of the line from its key. Empty if another
/// member follows the definition.
std::string_view givens_in(std::string_view rest) {
  const std::size_t first = rest.find('[', rest.find("\"givens\""));
  if (first == kNowhere || trim(rest.substr(rest.find('}'))) != "}}") return {};
  return rest.substr(first + 1, rest.find(']', first) - first - 1);
}

}  // namespace

std::shared_ptr<const JsonLayout> json_layout_of(std::string_view line, std::size_t place, const Entry& entry,
                                                 Context context) {
  const std::string_view flat = line.substr(0, line.find("\"definition\":"));
  const std::string_view givens = givens_in(line.substr(flat.size()));
  const bool is_defined = flat.size() < line.size();
  if (flat.find_first_of("[{", 1) != kNowhere || line.find('\\') != kNowhere ||
      (is_defined && givens.empty()) || !std::holds_alternative<Puzzle>(entry.content) || entry.full())
    return nullptr;
  auto layout = std::make_shared<JsonLayout>();
  std::size_t used = 0, member = 0;
  const auto vary = [&](std::string_view value, JsonValue freedom) {
    layout->pieces.push_back({std::string(line.data() + used, value.data()), freedom});
    used = static_cast<std::size_t>(value.data() - line.data()) + value.size();
  };
  for (std::size_t at = flat.find('"'); at != kNowhere; at = flat.find('"', at), ++member) {
    const std::size_t key_end = line.find('"', at + 1), first = line.find_first_not_of(" \t:", key_end + 1);
    const bool is_string = line[first] == '"';
    const std::size_t start = first + (is_string ? 1 : 0),
                      end = line.find_first_of(is_string ? "\"" : " \t,}", start);
    const std::string_view key = line.substr(at + 1, key_end - at - 1),
                           value = line.substr(start, end - start);
    const Meaning& meaning = context.meaning_of(key);
    const bool is_puzzle = is_defined ? key == "puzzle" : member == place;
    const JsonValue freedom = is_puzzle ? JsonValue::puzzle : freedom_of(meaning, value, is_string);
    const bool is_plain = is_puzzle ? is_string && value.size() == kCellCount && meaning.role >= Role::board
                                    : freedom == JsonValue::solution || count_cells(value) < 64;
    if (!is_plain) return nullptr;
    if (freedom != JsonValue::none) vary(value, freedom);
    at = end + 1;
  }
  if (is_defined) {
    if (member != place ||
        std::ranges::count(layout->pieces, JsonValue::puzzle, &JsonLayout::Piece::value) != 1)
      return nullptr;
    vary(givens, JsonValue::givens);
  }
  layout->pieces.push_back({std::string(line.substr(used)), JsonValue::none});
  layout->origin = entry.origin;
  return layout;
}

CleanRun read_clean(std::string_view text, const CleanLayout& layout, std::uint64_t line, std::size_t most,
                    Batch& batch) {
  if (layout.in_table) return read_rows(text, layout, line, most, batch);
  if (text.size() <= kCellCount) return {};
  if (text[0] == '{') return layout.json ? read_objects(text, *layout.json, line, most, batch) : CleanRun();
  const bool is_row = text[1] == ' ' || text[9] == '\n' || text[9] == '\r';
  if (is_row) return layout.grids ? read_grids(text, line, most, batch) : CleanRun();
  return layout.lines ? read_lines(text, layout, line, most, batch) : CleanRun();
}

}  // namespace pencilmark::read
