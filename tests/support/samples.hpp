// Seeded puzzles, made with the oracle alone. They are the same on every standard library.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "pencilmark/puzzle.hpp"

namespace samples {

/// testdata/test1.txt, which has four solutions, and the smallest of them.
inline constexpr const char* kTest1 =
    "1.3..6.8..5..8.12.7.91.3.56.3..67.9.5.78...3.8.1.3.5.7.4..78.1.6.8..2.4..12.45.78";
inline constexpr const char* kTest1Solution =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

/// From 81 characters; anything but 1 to 9 is a blank.
pencilmark::Puzzle puzzle(const std::string& line);

class Maker {
 public:
  explicit Maker(std::uint64_t seed) : random_(seed) {}

  /// From 0 to `bound` - 1.
  int below(int bound);
  std::string full_grid();
  /// A solvable puzzle: most have one solution at 45 givens, and thousands at 25.
  std::string with_givens(int givens);
  /// A puzzle with one solution, thinned until it is minimal or down to `fewest_givens`.
  std::string unique(int fewest_givens = 28);
  /// One given changed to a digit that clashes with nothing, which often leaves no solution.
  std::string mistyped(const std::string& grid);
  /// The same puzzle with its digits, lines, bands and stacks permuted, and perhaps transposed.
  std::string scrambled(const std::string& grid);
  /// Puzzles with no, one and many solutions, and some with repeated givens.
  std::vector<std::string> mixture(int size);

 private:
  std::vector<int> permutation(int size);
  std::vector<int> line_order();

  std::mt19937_64 random_;
};

}  // namespace samples
