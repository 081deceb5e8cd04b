#include "read/entry.hpp"

#include <algorithm>

#include "core/givens.hpp"
#include "pencilmark/variants_text.hpp"

namespace pencilmark::text {

std::vector<std::uint8_t> Entry::digits() const {
  if (const Variant* variant = std::get_if<Variant>(&content)) return (*variant)->puzzle.givens();
  if (failed()) return {};
  const Puzzle* own = std::get_if<Puzzle>(&content);
  const Puzzle puzzle = own != nullptr ? *own : core::singles_of(std::get<Candidates>(content));
  variants::Grid grid(kCellCount);
  std::ranges::transform(puzzle.cells(), grid.begin(), &Cell::digit);
  return grid;
}

std::ptrdiff_t Entry::given_count() const { return std::ranges::count_if(digits(), std::identity()); }

bool Entry::full() const {
  if (const Puzzle* puzzle = std::get_if<Puzzle>(&content)) return !puzzle->first_blank();
  return std::holds_alternative<Variant>(content) && std::ranges::count(digits(), 0) == 0;
}

bool Entry::extends(const Entry& other) const {
  const variants::Grid own = digits();
  const variants::Grid fewer = other.digits();
  return own != fewer &&
         std::ranges::equal(own, fewer, [](int digit, int given) { return given == 0 || given == digit; });
}

bool Entry::same_givens(const Entry& other) const {
  return !failed() && content.index() == other.content.index() && digits() == other.digits();
}

void Entry::add_solution(const Entry& solution) {
  const Puzzle* grid = std::get_if<Puzzle>(&solution.content);
  if (grid != nullptr && solution.full()) beside().solution = *grid;
}

bool lacks_rules(const Entry& entry) {
  const Variant* variant = std::get_if<Variant>(&entry.content);
  return variant == nullptr ? !entry.failed() : (*variant)->form == variants::Form::line;
}

}  // namespace pencilmark::text
