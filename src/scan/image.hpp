// Grey pixels. A pixel's centre is half a step from its whole coordinates, at every scale.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace pencilmark::scanning {

struct Point {
  float x = 0;
  float y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
};

inline float length(Point a) { return std::sqrt(a.x * a.x + a.y * a.y); }
inline float cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline Point between(Point a, Point b, float share) { return a + (b - a) * share; }

struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels{};
  /// How many of the original's pixels lie along one of these.
  int scale = 1;

  static Image blank(int width, int height, int scale) {
    return {width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height), scale};
  }

  std::uint8_t* row(int y) { return pixels.data() + static_cast<std::size_t>(y) * width; }
  const std::uint8_t* row(int y) const { return pixels.data() + static_cast<std::size_t>(y) * width; }

  /// The place is in the original's pixels. Beyond the border, the nearest pixel goes on. Needs 2x2 pixels.
  float at(Point place) const {
    const float shrink = 1.F / scale;
    const float x = std::min(width - 1.F, std::max(0.F, place.x * shrink - 0.5F));
    const float y = std::min(height - 1.F, std::max(0.F, place.y * shrink - 0.5F));
    const int left = std::min(static_cast<int>(x), width - 2),
              top = std::min(static_cast<int>(y), height - 2);
    const std::uint8_t* above = row(top) + left;
    const std::uint8_t* below = above + width;
    const float upper = above[0] + (above[1] - above[0]) * (x - left);
    const float lower = below[0] + (below[1] - below[0]) * (x - left);
    return upper + (lower - upper) * (y - top);
  }
};

/// Rows of pixels with no gaps. The channels are grey, grey and alpha, RGB, or RGBA.
struct Pixels {
  const std::uint8_t* bytes;
  int width;
  int height;
  int channels;
};

/// By how much a picture is shrunk before it is looked at: 1, 2, 4 or 8.
int shrinkage_of(std::uint64_t pixels);

/// Shrunk by that much. What is transparent becomes a ground on which the rest shows.
Image grey_of(const Pixels& pixels);

/// A picture at its own size, at half of that, and so on.
class Pyramid {
 public:
  /// The image has at least 2x2 pixels.
  explicit Pyramid(Image image);

  const std::vector<Image>& levels() const { return levels_; }
  /// The smallest on which something of this size still has so many pixels, or else the largest.
  const Image& level_for(float size, float pixels) const;
  bool contains(Point place) const;

 private:
  std::vector<Image> levels_;
};

}  // namespace pencilmark::scanning
