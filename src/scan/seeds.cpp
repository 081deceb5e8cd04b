#include "scan/seeds.hpp"

#include <array>
#include <optional>
#include <span>

namespace pencilmark::scanning {
namespace {

/// How much brightness may vary among nine pixels of a patch: on a screen, in a blurred photo, and in grain.
constexpr std::array kTolerances = {3, 7, 18};
constexpr int kSmallestPatch = 7;
constexpr int kLargestPatch = 110;
/// From the rim of a patch to the middle of the line beside it, in pixels.
constexpr float kRim = 2;

/// For each pixel, the range of brightness among it and its neighbours. The border has the most.
Image roughness_of(const Image& image) {
  const int width = image.width;
  Image roughness{width, image.height, std::vector<std::uint8_t>(image.pixels.size(), 255), image.scale};
  std::vector<std::uint8_t> lows(width), highs(width);
  std::uint8_t *const low = lows.data(), *const high = highs.data();
  for (int y = 1; y + 1 < image.height; ++y) {
    const std::uint8_t *above = image.row(y - 1), *own = image.row(y), *below = image.row(y + 1);
    for (int x = 0; x < width; ++x) low[x] = std::min(std::min(above[x], own[x]), below[x]);
    for (int x = 0; x < width; ++x) high[x] = std::max(std::max(above[x], own[x]), below[x]);
    std::uint8_t* out = roughness.row(y);
    for (int x = 1; x + 1 < width; ++x)
      out[x] = std::max(std::max(high[x - 1], high[x]), high[x + 1]) -
               std::min(std::min(low[x - 1], low[x]), low[x + 1]);
  }
  return roughness;
}

/// Smooth pixels side by side.
struct Run {
  int y;
  int begin;
  int end;
  /// An earlier run of the same patch, or this one if it is the first.
  int parent;
};

int root_of(std::vector<Run>& runs, int run) {
  while (runs[run].parent != run) run = runs[run].parent = runs[runs[run].parent].parent;
  return run;
}

/// In reading order, each with the first of its patch as its parent.
std::vector<Run> runs_in(const Image& roughness, int tolerance) {
  std::vector<Run> runs;
  for (int y = 0, above = 0; y < roughness.height; ++y) {
    const std::uint8_t* row = roughness.row(y);
    const int first = static_cast<int>(runs.size());
    for (int x = 0; x < roughness.width; ++x) {
      const int begin = x;
      while (row[x] <= tolerance) ++x;
      // Single pixels are most of the runs in grain, and add nothing to a patch.
      if (x - begin < 2) continue;
      const int own = static_cast<int>(runs.size());
      runs.push_back({y, begin, x, own});
      while (above < first && runs[above].end <= begin) ++above;
      for (int other = above; other < first && runs[other].begin < x; ++other) {
        const int a = root_of(runs, own), b = root_of(runs, other);
        runs[std::max(a, b)].parent = std::min(a, b);
      }
    }
    above = first;
  }
  for (Run& run : runs) run.parent = runs[run.parent].parent;
  return runs;
}

struct Seed {
  Mesh cell;
  /// How far it is from a parallelogram.
  float flaw;
};

/// `rows` has the patch's outermost pixels in each of its rows.
std::optional<Seed> seed_of(std::span<const Run> rows, int scale) {
  std::vector<Point> rim;
  float area = 0;
  for (const Run& row : rows) {
    rim.insert(rim.end(), {Point{row.begin + 0.F, row.y + 0.5F}, Point{row.end + 0.F, row.y + 0.5F}});
    area += row.end - row.begin;
  }
  Point centre;
  for (const Point place : rim) centre = centre + place * (1.F / rim.size());
  const auto best = [&](auto measure) { return std::ranges::max(rim, {}, measure); };
  const Point a = best([&](Point place) { return length(place - centre); });
  const Point c = best([&](Point place) { return length(place - a); });
  const Point b = best([&](Point place) { return cross(place - a, c - a); });
  const Point d = best([&](Point place) { return cross(c - a, place - a); });

  const Point right = (b - a + c - d) * 0.5F, down = (d - a + c - b) * 0.5F;
  const float shorter = std::min(length(right), length(down)), longer = std::max(length(right), length(down));
  if (shorter < kSmallestPatch || longer > kLargestPatch || longer > 1.8F * shorter) return std::nullopt;
  const float fill = area / cross(right, down), twist = length(a - b + c - d) / shorter;
  if (cross(right, down) < 0.75F * shorter * longer || fill > 1.35F || fill < 0.85F || twist > 0.35F)
    return std::nullopt;
  const Point middle = (a + b + c + d) * (0.25F * scale);
  const Point u = right * ((0.5F + kRim / length(right)) * scale);
  const Point v = down * ((0.5F + kRim / length(down)) * scale);
  return Seed{{1, 1, {middle - u - v, middle + u - v, middle - u + v, middle + u + v}},
              std::abs(fill - 1) + twist + 3 / shorter};
}

void add_seeds(const Image& roughness, int tolerance, std::vector<Seed>& seeds) {
  const std::vector<Run> runs = runs_in(roughness, tolerance);
  std::vector<int> areas(runs.size());
  for (const Run& run : runs) areas[run.parent] += run.end - run.begin;
  std::vector<std::vector<Run>> patches;
  std::vector<int> patch_of(runs.size(), -1);
  for (const Run& run : runs) {
    const int area = areas[run.parent];
    if (area < kSmallestPatch * kSmallestPatch || area > kLargestPatch * kLargestPatch) continue;
    if (patch_of[run.parent] < 0) {
      patch_of[run.parent] = static_cast<int>(patches.size());
      patches.emplace_back();
    }
    std::vector<Run>& rows = patches[patch_of[run.parent]];
    if (rows.empty() || rows.back().y != run.y) rows.push_back(run);
    rows.back().end = run.end;
  }
  for (const std::vector<Run>& rows : patches) {
    if (std::optional<Seed> seed = seed_of(rows, roughness.scale)) seeds.push_back(*std::move(seed));
  }
}

}  // namespace

std::vector<Mesh> seeds_in(const Image& image) {
  const Image roughness = roughness_of(image);
  std::vector<Seed> seeds;
  for (const int tolerance : kTolerances) add_seeds(roughness, tolerance, seeds);
  std::ranges::stable_sort(seeds, {}, &Seed::flaw);
  std::vector<Mesh> cells;
  cells.reserve(seeds.size());
  for (Seed& seed : seeds) cells.push_back(std::move(seed.cell));
  return cells;
}

}  // namespace pencilmark::scanning
