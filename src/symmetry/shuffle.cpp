#include <algorithm>
#include <bit>
#include <cstring>

#include "core/random.hpp"
#include "pencilmark/datasets.hpp"
#include "pencilmark/read.hpp"
#include "search/context.hpp"

namespace pencilmark {
namespace {

using core::Random;

/// A cell needs four bits, so two words of cells make one. They are scrambled side by side, not in a chain.
std::uint64_t key_of(const Puzzle& puzzle, std::uint64_t seed, std::uint64_t copy) {
  static_assert(std::endian::native == std::endian::little, "the same seed must give the same puzzles");
  std::array<std::uint64_t, 10> words;
  std::memcpy(words.data(), &puzzle, sizeof words);
  std::uint64_t key = Random::mix(Random::mix(seed) + copy) + static_cast<std::uint64_t>(puzzle[80].digit());
#pragma GCC unroll 5
  for (std::size_t i = 0; i < words.size(); i += 2)
    key += Random::mix((words[i] | words[i + 1] << 4) + 0x9e3779b97f4a7c15 * (i + 1));
  return key;
}

/// Returns false if digits repeat.
bool disguise(const Puzzle& from, Puzzle& to, std::uint64_t key, Kernel kernel) {
  return search::backend_of(kernel).disguise(reinterpret_cast<const std::uint8_t*>(&from),
                                             reinterpret_cast<std::uint8_t*>(&to), Random::mix(key),
                                             Random::mix(~key));
}

bool is_given(char c) { return c >= '1' && c <= '9'; }

/// Disguises the full grid wherever the members spell it, whatever stands between its digits: it may be a
/// list of lists, or have a column for each cell. The digits are found in `from`, and written to `to`.
void disguise_in_place(const Puzzle& grid, std::uint64_t key, std::span<const Member> from,
                       std::span<Member> to) {
  std::vector<int> digits;
  std::vector<char*> places;
  for (std::size_t i = 0; i < from.size(); ++i) {
    for (std::size_t at = 0; at < from[i].value.size(); ++at) {
      if (!is_given(from[i].value[at])) continue;
      digits.push_back(from[i].value[at] - '0');
      places.push_back(&to[i].value[at]);
    }
  }
  Puzzle changed;
  disguise(grid, changed, key, {});
  for (std::size_t at = 0; at + kCellCount <= digits.size();) {
    if (!std::ranges::equal(std::span(digits).subspan(at, kCellCount), grid.cells(), {}, {}, &Cell::digit)) {
      ++at;
      continue;
    }
    for (const Cell cell : changed.cells()) *places[at++] = static_cast<char>('0' + cell.digit());
  }
}

std::vector<Puzzle> classic_grids_in(const std::string& text) {
  std::vector<Puzzle> grids;
  for (const variants::Grid& grid : full_grids_in(text)) {
    if (grid.size() == kCellCount) grids.push_back(variants::to_classic(grid));
  }
  return grids;
}

}  // namespace

Shuffled shuffle_puzzle(const Puzzle& puzzle, std::uint64_t seed, std::uint64_t copy,
                        const std::optional<Puzzle>& solution, Kernel kernel) {
  const std::uint64_t key = key_of(puzzle, seed, copy);
  // Copying is quicker than clearing.
  Shuffled shuffled{Status::unique, puzzle, solution, key};
  if (!disguise(puzzle, shuffled.puzzle, key, kernel)) shuffled.status = Status::invalid;
  if (solution) disguise(*solution, *shuffled.solution, key, kernel);
  return shuffled;
}

std::vector<Member> shuffle_members(const Origin& origin, const Shuffled& shuffled) {
  std::vector<Member> members = origin.members;
  if (!origin.solution.empty())
    disguise_in_place(variants::to_classic(origin.solution), shuffled.key, origin.members, members);
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Member& old = origin.members[i];
    const auto digits = std::ranges::count_if(old.value, is_given);
    if (digits < kCellCount || (digits == kCellCount && members[i].value != old.value)) continue;
    const std::vector<Puzzle> grids = classic_grids_in(old.value);
    for (const Puzzle& grid : grids) disguise_in_place(grid, shuffled.key, {&old, 1}, {&members[i], 1});
    if (!grids.empty() && members[i].value == old.value) members[i] = {old.name, "null", true};
  }
  return members;
}

}  // namespace pencilmark
