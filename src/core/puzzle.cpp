#include "pencilmark/puzzle.hpp"

#include <algorithm>
#include <type_traits>

#include "core/units.hpp"

namespace pencilmark {

// The vector paths read and write these types as plain arrays.
static_assert(sizeof(Cell) == 1 && sizeof(Puzzle) == kCellCount && std::is_trivially_copyable_v<Puzzle>);
static_assert(sizeof(Candidates) == sizeof(std::uint16_t) * kCellCount);
static_assert(std::is_trivially_copyable_v<Candidates>);

bool Puzzle::allows(int index, Digit digit) const {
  const auto holds_digit = [&](int peer) { return (*this)[peer].digit() == digit; };
  return DigitSet::all().contains(digit) && (*this)[index].blank() &&
         std::none_of(core::kPeers[index].begin(), core::kPeers[index].end(), holds_digit);
}

std::optional<int> Puzzle::first_blank() const {
  for (int index = 0; index < kCellCount; ++index) {
    if ((*this)[index].blank()) return index;
  }
  return std::nullopt;
}

int Puzzle::given_count() const {
  return kCellCount - static_cast<int>(std::count(cells_.begin(), cells_.end(), Cell()));
}

std::string to_string(const Puzzle& puzzle) {
  std::string text(kCellCount, '.');
  for (int index = 0; index < kCellCount; ++index) {
    if (!puzzle[index].blank()) text[index] = static_cast<char>('0' + puzzle[index].digit());
  }
  return text;
}

std::string cell_name(int index) {
  return {'r', static_cast<char>('1' + core::row_of(index)), 'c',
          static_cast<char>('1' + core::column_of(index))};
}

}  // namespace pencilmark
