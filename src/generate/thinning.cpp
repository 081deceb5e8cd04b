// A given can go exactly when the others allow no solution with another digit in its cell. About half of the
// time the others show that at a glance, as a naked or hidden single. The rest are questions for the kernel.
//
// A given that cannot go now cannot go later, when there are fewer others, so one pass leaves none to spare.

#include "generate/thinning.hpp"

#include <utility>
#include <vector>

#include "search/search.hpp"

namespace pencilmark::generator {
namespace {

// Where a digit is given is one word, laid out so that each test finds its part with a shift:
//
//   bits 0 to 8     its rows
//   bits 9 to 17    its columns
//   bits 18 to 35   for each band, its three rows there and then its three boxes
//   bits 36 to 62   for each stack, the nine rows that its boxes there cover
constexpr int kColumnsAt = 9, kBandsAt = 18, kStacksAt = 36;

/// What the tests need to know of a cell. A band's 27 cells are the bits of a word, in row-major order.
struct Place {
  std::uint64_t in_digit;
  std::uint32_t in_band, rest_of_row, rest_of_box;
  std::uint16_t in_column;
  std::uint8_t row, column, box, band, band_at, stack_at;
};

constexpr std::uint32_t row_cells(int row) { return 0777U << 9 * row; }
constexpr std::uint32_t box_cells(int box) { return 07007007U << 3 * box; }

constexpr auto kPlaces = [] {
  std::array<Place, kCellCount> places{};
  for (int cell = 0; cell < kCellCount; ++cell) {
    Place& at = places[cell];
    at.row = cell / 9;
    at.column = cell % 9;
    at.band = at.row / 3;
    const int stack = at.column / 3;
    at.box = 3 * at.band + stack;
    at.band_at = kBandsAt + 6 * at.band;
    at.stack_at = kStacksAt + 9 * stack;
    at.in_digit = 1ULL << at.row | 1ULL << (kColumnsAt + at.column) |
                  (1ULL << at.row % 3 | 8ULL << stack) << at.band_at | 7ULL << (at.stack_at + 3 * at.band);
    at.in_band = 1U << cell % 27;
    at.rest_of_row = row_cells(at.row % 3) ^ at.in_band;
    at.rest_of_box = box_cells(stack) ^ at.in_band;
    at.in_column = 1U << at.row;
  }
  return places;
}();

/// The cells of a band that lie in some of its rows and boxes.
constexpr auto kCovered = [] {
  std::array<std::uint32_t, 64> covered{};
  for (int units = 0; units < 64; ++units) {
    for (int i = 0; i < 3; ++i)
      covered[units] |= (units >> i & 1) * row_cells(i) | (units >> (3 + i) & 1) * box_cells(i);
  }
  return covered;
}();

/// The givens, by unit and by digit. It starts as a full grid.
class Givens {
 public:
  Givens() {
    for (auto* digits : {&in_row_, &in_column_, &in_box_}) digits->fill(DigitSet::all().bits());
    places_.fill(~std::uint64_t{0});
  }

  /// Gives a blank its digit, or takes the digit away.
  void toggle(int cell, Digit digit) {
    const Place& at = kPlaces[cell];
    const unsigned bit = 1U << (digit - 1);
    in_row_[at.row] ^= bit;
    in_column_[at.column] ^= bit;
    in_box_[at.box] ^= bit;
    places_[digit - 1] ^= at.in_digit;
    band_blanks_[at.band] ^= at.in_band;
    column_blanks_[at.column] ^= at.in_column;
  }

  /// Whether the blank is a naked single, or the digit's only place in one of its units.
  bool force(int cell, Digit digit) const {
    const Place& at = kPlaces[cell];
    const std::uint64_t given = places_[digit - 1];
    const unsigned others = DigitSet::all().bits() ^
                            (in_row_[at.row] | in_column_[at.column] | in_box_[at.box] | 1U << (digit - 1));
    const std::uint32_t across = band_blanks_[at.band] & ~((given >> kColumnsAt & 0777) * 01001001 |
                                                           kCovered[given >> at.band_at & 63]);
    const unsigned down = column_blanks_[at.column] & ~(given | given >> at.stack_at | at.in_column);
    return std::min({others, across & at.rest_of_row, across & at.rest_of_box, down}) == 0;
  }

 private:
  std::array<std::uint64_t, 9> places_;
  std::array<std::uint32_t, 3> band_blanks_{};
  std::array<std::uint16_t, 9> column_blanks_{};
  /// The digits given in each unit.
  std::array<std::uint16_t, 9> in_row_, in_column_, in_box_;
};

/// One trial on its way. An orbit's cells go one by one, and all come back if one of them is needed.
class Thinner {
 public:
  Thinner(TrialPuzzle& trial, const Orbits& orbits) : trial_(trial), orbits_(orbits) {
    if (trial.puzzle == trial.solution) return;
    for (int cell = 0; cell < kCellCount; ++cell) {
      if (trial.puzzle[cell].blank()) take(cell);
    }
  }

  /// Whether there is another given to try.
  bool goes_on() { return gone_ < orbit_.size() || next_orbit(); }

  /// Takes it out, and returns whether the others are seen to force it. If not, that is a question.
  bool take_next() {
    const int cell = orbit_[gone_++];
    take(cell);
    return givens_.force(cell, trial_.solution[cell].digit());
  }

  /// The puzzle has a solution that obeys the exclusion exactly when the last given taken is needed.
  const Puzzle& puzzle() const { return trial_.puzzle; }
  kernel::Exclusion exclusion() const {
    const std::uint8_t cell = orbit_[gone_ - 1];
    return {cell, static_cast<std::uint8_t>(trial_.solution[cell].digit())};
  }

  /// For when it is needed.
  void restore() {
    for (const int cell : orbit_.first(gone_)) set(cell, trial_.solution[cell]);
    count_ += static_cast<int>(gone_);
    gone_ = orbit_.size();
  }

 private:
  void take(int cell) {
    set(cell, Cell());
    --count_;
  }

  void set(int cell, Cell value) {
    givens_.toggle(cell, trial_.solution[cell].digit());
    // In place, since a copy for each change would be most of the work.
    reinterpret_cast<std::uint8_t*>(&trial_.puzzle)[cell] = static_cast<std::uint8_t>(value.digit());
  }

  bool next_orbit() {
    gone_ = 0;
    while (tried_ < trial_.tries) {
      const int leader = trial_.order[tried_++];
      orbit_ = orbits_.of(leader);
      if (!trial_.puzzle[leader].blank() && count_ - std::ssize(orbit_) >= trial_.floor) return true;
    }
    return false;
  }

  TrialPuzzle& trial_;
  const Orbits& orbits_;
  std::span<const std::uint8_t> orbit_;
  std::size_t gone_ = 0;
  int tried_ = 0;
  int count_ = kCellCount;
  Givens givens_;
};

/// As many thinners as stay in the nearest cache while they take turns, beside the next group.
constexpr std::size_t kGroup = 24;

template <typename Object>
void prefetch(const Object& object) {
  constexpr std::size_t kCacheLine = 64;
  for (std::size_t at = 0; at < sizeof object; at += kCacheLine)
    __builtin_prefetch(reinterpret_cast<const char*>(&object) + at);
}

/// Tells a group its answers, and moves each thinner on to its next question. Those that have one are written
/// to `asking`, which may be the group's own place or earlier. Returns how many there are.
///
/// No branch could predict an answer or a glance, so each only decides which list a thinner joins.
std::size_t advance(std::span<Thinner* const> group, const kernel::Answer* answers, Thinner** asking) {
  std::array<Thinner*, kGroup> moving;
  std::size_t size = 0;
  for (std::size_t i = 0; i < group.size(); ++i) {
    moving[size] = group[i];
    size += answers[i].count != 0 ? 1 : 0;
  }
  for (Thinner* thinner : std::span(moving).first(size)) thinner->restore();
  std::ranges::copy(group, moving.begin());
  std::size_t asked = 0;
  for (size = group.size(); size > 0;) {
    for (Thinner* thinner : std::span(moving).first(std::exchange(size, 0))) {
      if (!thinner->goes_on()) continue;
      const std::size_t forced = thinner->take_next() ? 1 : 0;
      moving[size] = asking[asked] = thinner;
      size += forced;
      asked += 1 - forced;
    }
  }
  return asked;
}

}  // namespace

void thin(std::span<TrialPuzzle> trials, const Orbits& orbits, const Options& options) {
  std::vector<Thinner> thinners;
  thinners.reserve(trials.size());
  std::vector<Thinner*> asking;
  for (TrialPuzzle& trial : trials) asking.push_back(&thinners.emplace_back(trial, orbits));
  std::vector<Puzzle> puzzles(trials.size());
  std::vector<kernel::Exclusion> exclusions(trials.size());
  std::vector<kernel::Answer> answers(trials.size());
  while (!asking.empty()) {
    std::size_t size = 0;
    for (std::size_t first = 0; first < asking.size(); first += kGroup) {
      const auto group = std::span(asking).subspan(first, std::min(kGroup, asking.size() - first));
      for (std::size_t i = first + kGroup; i < std::min(first + 2 * kGroup, asking.size()); ++i) {
        prefetch(*asking[i]);
        prefetch(trials[asking[i] - thinners.data()]);
      }
      for (const std::size_t end = size + advance(group, &answers[first], &asking[size]); size < end;
           ++size) {
        puzzles[size] = asking[size]->puzzle();
        exclusions[size] = asking[size]->exclusion();
      }
    }
    asking.resize(size);
    // A question is one given away from a unique puzzle, so it is quick, and it must be answered.
    answers =
        search::solvable_without(std::span(puzzles).first(size), std::span(exclusions).first(size), options);
  }
}

}  // namespace pencilmark::generator
