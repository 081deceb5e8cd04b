#include "generate/collect/class_set.hpp"

#include <numeric>
#include <utility>

#include "core/random.hpp"
#include "core/units.hpp"
#include "pencilmark/canon.hpp"

namespace pencilmark::collect {
namespace {

/// Colour refinement. Each given takes a new colour from the sums of the colours in its lines, chutes, box
/// and digit. Sums ignore order, and rows count just as columns do, so no disguise changes the result.
std::uint64_t fingerprint(const Puzzle& puzzle) {
  constexpr int kRounds = 3;
  constexpr auto mix = core::Random::mix;
  std::array<std::uint8_t, kCellCount> givens{};
  std::size_t count = 0;
  for (int cell = 0; cell < kCellCount; ++cell) {
    givens[count] = static_cast<std::uint8_t>(cell);
    count += puzzle[cell].blank() ? 0 : 1;
  }
  std::array<std::uint64_t, kCellCount> colours{};
  colours.fill(1);
  for (int round = 0; round < kRounds; ++round) {
    std::array<std::uint64_t, core::kUnitCount> houses{};
    std::array<std::uint64_t, 10> digits{};
    for (std::size_t i = 0; i < count; ++i) {
      for (const int house : core::units_of(givens[i])) houses[house] += colours[i];
      digits[puzzle[givens[i]].digit()] += colours[i];
    }
    for (int first = 0; first < core::kFirstBox; first += 3) {
      const std::uint64_t chute = mix(houses[first] + houses[first + 1] + houses[first + 2]);
      for (int line = first; line < first + 3; ++line) houses[line] = mix(houses[line] + chute);
    }
    for (std::size_t i = 0; i < count; ++i) {
      const auto [row, column, box] = core::units_of(givens[i]);
      colours[i] = mix(mix(colours[i] + (houses[box] << 8)) + houses[row] + houses[column] +
                       digits[puzzle[givens[i]].digit()]);
    }
  }
  return std::accumulate(colours.begin(), colours.begin() + count, std::uint64_t{0});
}

}  // namespace

bool ClassSet::insert(const Puzzle& puzzle) {
  auto [entry, is_new] = by_fingerprint_.try_emplace(fingerprint(puzzle), puzzle);
  if (std::optional<Puzzle>& only = entry->second; only != puzzle) {
    if (only) forms_.insert(canonical(*std::exchange(only, std::nullopt)));
    is_new = forms_.insert(canonical(puzzle)).second;
  }
  size_ += is_new ? 1 : 0;
  return is_new;
}

bool ClassSet::contains(const Puzzle& puzzle) const {
  if (size_ == 0) return false;
  const auto entry = by_fingerprint_.find(fingerprint(puzzle));
  if (entry == by_fingerprint_.end()) return false;
  const std::optional<Puzzle>& only = entry->second;
  if (!only) return forms_.contains(canonical(puzzle));
  return *only == puzzle || canonical(*only) == canonical(puzzle);
}

}  // namespace pencilmark::collect
