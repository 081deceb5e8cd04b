// A classic puzzle from a photo or a screenshot. A Reader takes such a file too, and gives one record.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/puzzle.hpp"
#include "pencilmark/result.hpp"

namespace pencilmark {

inline constexpr std::uint64_t kMostPicturePixels = 100'000'000;
inline constexpr std::size_t kLargestPictureFile = std::size_t{256} << 20;

/// What a picture shows. It may gain members.
struct Scan {
  struct Point {
    float x = 0;
    float y = 0;
  };

  /// Why there is no puzzle. Without one, `reading` has exactly one solution, and no likely rival has
  /// another.
  std::optional<Error> error{};
  /// The likeliest givens. Of the errors, only Code::ambiguous has them.
  std::optional<Puzzle> reading{};
  /// The cells to compare with the picture, in order.
  std::vector<int> doubtful{};
  /// How many 9x9 grids were seen. The largest was read.
  int grids = 0;
  /// With a reading, the 10x10 crossings of its lines, row by row, in the pixels as the file stores them.
  std::vector<Point> crossings{};
};

/// Reads the bytes of a PNG, JPEG or WebP file, by running the program pencilmark-scan. That is looked for
/// beside this library, beside the running program, and on PATH.
Scan scan(std::string_view file);

/// What a user should know beside the reading: that there were several grids, and the doubtful cells.
std::string note_of(const Scan& scan);

/// One object, with no line break.
std::string to_json(const Scan& scan);

}  // namespace pencilmark
