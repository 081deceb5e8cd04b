#include "scan/image.hpp"

namespace pencilmark::scanning {
namespace {

int brightness_of(const std::uint8_t* pixel, int channels) {
  return channels < 3 ? pixel[0] : (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) >> 8;
}

/// Black under a drawing that is mostly transparent and otherwise light, and white under all else.
int ground_for(const Pixels& pixels) {
  const std::size_t count = static_cast<std::size_t>(pixels.width) * pixels.height;
  std::uint64_t opacity = 0, light = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint8_t* pixel = pixels.bytes + i * pixels.channels;
    const int alpha = pixel[pixels.channels - 1];
    opacity += alpha;
    light += brightness_of(pixel, pixels.channels) > 140 ? alpha : 0;
  }
  return opacity < count * 64 && 2 * light > opacity ? 0 : 255;
}

Image halved(const Image& image) {
  const int width = image.width / 2;
  Image half = Image::blank(width, image.height / 2, image.scale * 2);
  for (int y = 0; y < half.height; ++y) {
    const std::uint8_t *above = image.row(2 * y), *below = image.row(2 * y + 1);
    std::uint8_t* out = half.row(y);
    for (int x = 0; x < width; ++x)
      out[x] = (above[2 * x] + above[2 * x + 1] + below[2 * x] + below[2 * x + 1] + 2) / 4;
  }
  return half;
}

}  // namespace

int shrinkage_of(std::uint64_t pixels) {
  constexpr std::uint64_t kMostUsed = 6'000'000;
  int shrinkage = 1;
  for (; pixels > kMostUsed; pixels /= 4) shrinkage *= 2;
  return shrinkage;
}

Image grey_of(const Pixels& pixels) {
  const auto [bytes, width, height, channels] = pixels;
  const bool has_alpha = channels % 2 == 0;
  const int ground = has_alpha ? ground_for(pixels) : 0;
  Image image = Image::blank(width, height, 1);
  const std::size_t count = image.pixels.size();
  std::uint8_t* const out = image.pixels.data();
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint8_t* pixel = bytes + i * channels;
    const int brightness = brightness_of(pixel, channels);
    out[i] = has_alpha ? ground + (brightness - ground) * pixel[channels - 1] / 255 : brightness;
  }
  while (image.scale < shrinkage_of(count)) image = halved(image);
  return image;
}

Pyramid::Pyramid(Image image) {
  constexpr int kSmallestSide = 40;
  levels_.push_back(std::move(image));
  while (std::min(levels_.back().width, levels_.back().height) >= 2 * kSmallestSide)
    levels_.push_back(halved(levels_.back()));
}

const Image& Pyramid::level_for(float size, float pixels) const {
  std::size_t level = 0;
  while (level + 1 < levels_.size() && size >= pixels * levels_[level + 1].scale) ++level;
  return levels_[level];
}

bool Pyramid::contains(Point place) const {
  const Image& image = levels_[0];
  return place.x >= 0 && place.y >= 0 && place.x < image.width * image.scale &&
         place.y < image.height * image.scale;
}

}  // namespace pencilmark::scanning
