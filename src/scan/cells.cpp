#include "scan/cells.hpp"

#include <numeric>
#include <utility>

#include "scan/lines.hpp"

namespace pencilmark::scanning {
namespace {

/// A cell with its paper as 0, and its ink above that whether it is darker or lighter.
struct Cutout {
  Patch patch{};
  /// Of the strongest ink near the middle, in grey levels.
  float contrast = 0;
  /// What the contrast is in proportion to, as the light changes.
  float light = 0;
};

/// The values that are more than so far from the sides.
std::vector<float> middle_of(const Patch& patch, int above, int beside) {
  std::vector<float> values;
  for (int y = above; y < kPatchSide - above; ++y)
    values.insert(values.end(), &patch[y * kPatchSide + beside], &patch[(y + 1) * kPatchSide - beside]);
  return values;
}

/// With `normalised`, this must agree with the function of that name in training/cells.py.
Cutout cut_out(const Pyramid& picture, const Mesh& mesh, int row, int column, float extent = 1) {
  const Image& image = picture.level_for(mesh.part(row, column, 1, 1).pitch(), kPatchSide);
  Cutout cell;
  constexpr int kSamples = 2 * kPatchSide;
  for (int y = 0; y < kSamples; ++y) {
    const float margin = (1 - extent) / 2, down = margin + extent * (y + 0.5F) / kSamples;
    const Point left = mesh.inside(row, column, down, margin),
                right = mesh.inside(row, column, down, 1 - margin);
    for (int x = y % 2; x < kSamples; x += 2)
      cell.patch[y / 2 * kPatchSide + x / 2] += image.at(between(left, right, (x + 0.5F) / kSamples)) / 2;
  }
  const float paper = quantile(middle_of(cell.patch, 3, 3), 0.5F);
  float darkness = 0;
  for (const float value : middle_of(cell.patch, 7, 8))
    darkness += (paper - value) * (paper - value) * (paper - value);
  for (float& value : cell.patch) value = darkness < 0 ? value - paper : paper - value;
  cell.contrast = std::ranges::max(middle_of(cell.patch, 7, 8));
  cell.light = 20 + (darkness < 0 ? paper + cell.contrast : paper);
  return cell;
}

/// Ink much fainter than the digits' stays faint, since it is grain or the back of the page.
Patch normalised(const Cutout& cell, float usual_contrast) {
  const float scale = 1 / std::max({cell.contrast, 0.5F * usual_contrast * cell.light, 4.F});
  Patch patch = cell.patch;
  for (float& value : patch) value = std::clamp(value * scale, -1.F, 1.5F);
  return patch;
}

/// One of the eight ways in which a grid can lie.
struct Pose {
  int turns;
  bool mirrored;
  /// The logarithm of its likelihood.
  float score;

  Mesh of(Mesh mesh) const {
    for (int i = 0; i < turns; ++i) mesh = mesh.turned();
    return mirrored ? mesh.transposed() : mesh;
  }

  Patch of(const Patch& patch) const {
    Patch posed{};
    for (int i = 0; i < kPatchSide * kPatchSide; ++i) {
      int y = i / kPatchSide, x = i % kPatchSide;
      if (mirrored) std::swap(x, y);
      for (int turn = 0; turn < turns; ++turn) x = std::exchange(y, kPatchSide - 1 - x);
      posed[i] = patch[y * kPatchSide + x];
    }
    return posed;
  }
};

/// Tries every pose on the cells with the most ink, and drops each that falls far behind.
Pose pose_of(const std::vector<Cutout>& cells, float usual_contrast, const Network& network) {
  constexpr float kHopeless = 14, kRarityOfMirrors = 4;
  constexpr std::size_t kMostCells = 30;
  std::vector<std::pair<float, const Cutout*>> by_ink;
  for (const Cutout& cell : cells) {
    const std::vector<float> middle = middle_of(normalised(cell, usual_contrast), 10, 11);
    by_ink.emplace_back(std::accumulate(middle.begin(), middle.end(), 0.F), &cell);
  }
  std::ranges::sort(by_ink, std::greater());
  std::vector<Pose> poses;
  poses.reserve(8);
  for (int i = 0; i < 8; ++i) poses.push_back({i % 4, i >= 4, i >= 4 ? -kRarityOfMirrors : 0});
  for (std::size_t i = 0; i < std::min(by_ink.size(), kMostCells) && poses.size() > 1; ++i) {
    const Patch patch = normalised(*by_ink[i].second, usual_contrast);
    for (Pose& pose : poses) pose.score += std::log(1.02F - network.look_at(pose.of(patch)).other);
    const float best = std::ranges::max(poses, {}, &Pose::score).score;
    std::erase_if(poses, [&](const Pose& pose) { return pose.score < best - kHopeless; });
  }
  return std::ranges::max(poses, {}, &Pose::score);
}

/// The geometric mean of several sights of one cell.
Sight consensus_of(const std::vector<Sight>& sights) {
  const auto mean = [&](auto probability) {
    float sum = 0;
    for (const Sight& sight : sights) sum += std::log(probability(sight) + 1e-12F);
    return std::exp(sum / sights.size());
  };
  Sight all = sights[0];
  float total = all.other = mean([](const Sight& sight) { return sight.other; });
  for (int digit = 0; digit <= 9; ++digit)
    total += all.holds[digit] = mean([&](const Sight& sight) { return sight.holds[digit]; });
  for (float& probability : all.holds) probability /= total;
  all.other /= total;
  return all;
}

}  // namespace

View view_of(const Pyramid& picture, const Mesh& mesh, const Network& network) {
  constexpr float kSure = 0.999F;
  std::vector<Cutout> cells;
  std::vector<float> contrasts;
  for (int i = 0; i < mesh.rows * mesh.columns; ++i) {
    cells.push_back(cut_out(picture, mesh, i / mesh.columns, i % mesh.columns));
    contrasts.push_back(cells.back().contrast / cells.back().light);
  }
  // At least a fifth of a puzzle's cells have a digit.
  const float usual_contrast = quantile(contrasts, 0.86F);

  View view{pose_of(cells, usual_contrast, network).of(mesh)};
  for (int i = 0; i < mesh.rows * mesh.columns; ++i) {
    const int row = i / view.mesh.columns, column = i % view.mesh.columns;
    if (!picture.contains(view.mesh.inside(row, column, 0.5F, 0.5F))) {
      view.cells.push_back({.other = 1});
      view.is_cut_off = true;
      continue;
    }
    // A cell that is in doubt gets two closer looks.
    std::vector<Sight> sights;
    for (const float extent : {1.F, 0.92F, 0.84F}) {
      sights.push_back(
          network.look_at(normalised(cut_out(picture, view.mesh, row, column, extent), usual_contrast)));
      if (std::ranges::max(sights[0].holds) > kSure) break;
    }
    view.cells.push_back(consensus_of(sights));
  }
  return view;
}

}  // namespace pencilmark::scanning
