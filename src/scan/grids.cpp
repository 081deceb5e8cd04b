#include "scan/grids.hpp"

#include "scan/lines.hpp"
#include "scan/seeds.hpp"

namespace pencilmark::scanning {
namespace {

constexpr int kMostRows = 30;
/// The least strength of a line.
constexpr float kFaintest = 1;

/// The edge that leads down to a new row, and the strength of the same line just before.
struct Continuation {
  Edge edge;
  float before;
};

/// Adds a row below, and tells how each of the lines goes on into it.
std::vector<Continuation> add_row(const Pyramid& picture, Mesh& mesh) {
  mesh.extend();
  snap_row(picture, mesh, mesh.rows, Reach::far);
  mesh = mesh.transposed();
  std::vector<Continuation> lines;
  for (int line = 0; line <= mesh.rows; ++line) {
    const std::vector<Edge> edges = snap_row(picture, mesh, line, Reach::near, std::max(0, mesh.columns - 3));
    lines.push_back({edges.back(), std::min(edges.front().strength, edges[edges.size() - 2].strength)});
  }
  mesh = mesh.transposed();
  return lines;
}

bool mostly_go_on(const std::vector<Continuation>& lines) {
  std::vector<float> strengths;
  for (const auto& [edge, before] : lines) {
    if (edge.in_picture && before >= kFaintest) strengths.push_back(before);
  }
  if (strengths.size() < 2 || 2 * strengths.size() < lines.size()) return false;
  const float usual = quantile(strengths, 0.4F);
  const auto going_on = std::ranges::count_if(lines, [&](const Continuation& line) {
    return line.edge.in_picture && line.before >= kFaintest &&
           line.edge.strength >= std::max(0.3F * std::min(line.before, usual), kFaintest);
  });
  return going_on > 0.6F * strengths.size();
}

Mesh grown(const Pyramid& picture, Mesh mesh) {
  snap(picture, mesh, Reach::far);
  for (int idle_sides = 0; idle_sides < 4; mesh = mesh.turned()) {
    Mesh longer = mesh;
    const bool grows = mesh.rows < kMostRows && mostly_go_on(add_row(picture, longer));
    if (grows) mesh = std::move(longer);
    idle_sides = grows ? 0 : idle_sides + 1;
  }
  return mesh;
}

bool is_like(const Mesh& a, const Mesh& b) { return std::abs(std::log(a.pitch() / b.pitch())) < 0.35F; }

/// A grid gets a few tries, since one from a poor seed may stop short.
bool is_explored(const std::vector<Mesh>& meshes, const Mesh& seed) {
  int effort = 0;
  for (const Mesh& mesh : meshes) {
    if (!mesh.covers(seed.centre()) || !is_like(mesh, seed)) continue;
    effort += mesh.rows >= 9 && mesh.columns >= 9 ? 3 : 1;
  }
  return effort >= 4;
}

float usual_weight(const std::vector<Edge>& line, int first) {
  std::vector<float> weights;
  for (int i = first; i < first + 9; ++i) weights.push_back(line[i].weight);
  return quantile(weights, 0.3F);
}

/// By how much every third line of ten is heavier than the rest, along nine edges.
float box_contrast(const std::vector<std::vector<Edge>>& lines, int first_line, int first_edge) {
  float contrast = 0;
  for (int i = 0; i <= 9; ++i)
    contrast +=
        std::sqrt(usual_weight(lines[first_line + i], first_edge)) * (i % 3 == 0 ? 1 / 4.F : -1 / 6.F);
  return contrast;
}

}  // namespace

std::vector<Mesh> grids_in(const Pyramid& picture) {
  // These bound the time that a picture of tiles or windows takes.
  constexpr int kMostCellsOnLevel = 6000, kCostOfSeed = 10;
  constexpr std::size_t kCostlyLevel = 1'500'000;
  std::vector<Mesh> meshes;
  for (auto level = picture.levels().rbegin(); level != picture.levels().rend(); ++level) {
    const auto is_clear = [&](const Mesh& mesh) { return mesh.is(9) && mesh.pitch() > 60.F * level->scale; };
    if (level->pixels.size() > kCostlyLevel && std::ranges::any_of(meshes, is_clear)) break;
    int cells = 0;
    for (const Mesh& seed : seeds_in(*level)) {
      if (cells > kMostCellsOnLevel) break;
      if (is_explored(meshes, seed)) continue;
      meshes.push_back(grown(picture, seed));
      cells += kCostOfSeed + meshes.back().rows * meshes.back().columns;
    }
  }
  std::erase_if(meshes, [](const Mesh& mesh) { return std::min(mesh.rows, mesh.columns) < 3; });
  std::ranges::stable_sort(meshes, std::greater(), &Mesh::area);
  return meshes;
}

std::optional<Mesh> nine_by_nine(const Pyramid& picture, Mesh mesh) {
  if (mesh.is(3)) mesh = mesh.subdivided();
  if (mesh.rows < 9 || mesh.columns < 9) return std::nullopt;
  const Edges edges = snap(picture, mesh, Reach::near);
  if (mesh.is(9)) return mesh;
  std::optional<Mesh> best;
  float most = 0;
  for (int top = 0; top + 9 <= mesh.rows; ++top) {
    for (int left = 0; left + 9 <= mesh.columns; ++left) {
      const float contrast = box_contrast(edges.across, top, left) + box_contrast(edges.down, left, top);
      if (contrast <= most) continue;
      most = contrast;
      best = mesh.part(top, left, 9, 9);
    }
  }
  return best;
}

bool has_more_boxes(const Pyramid& picture, Mesh mesh) {
  for (int side = 0; side < 4; ++side, mesh = mesh.turned()) {
    Mesh longer = mesh;
    // A bit for each line that has gone on as strong as it was.
    unsigned lasting = ~0U;
    const auto holds_box = [&] { return (lasting & lasting >> 1 & lasting >> 2 & lasting >> 3 & 0111) != 0; };
    for (int row = 0; row < 3 && holds_box(); ++row) {
      const std::vector<Continuation> lines = add_row(picture, longer);
      for (int i = 0; i <= 9; ++i) {
        const auto& [edge, before] = lines[i];
        if (!edge.in_picture || edge.strength < std::max(0.6F * before, 2 * kFaintest)) lasting &= ~(1U << i);
      }
    }
    if (holds_box()) return true;
  }
  return false;
}

bool has_irregular_boxes(const Pyramid& picture, Mesh mesh) {
  const Edges edges = snap(picture, mesh, Reach::near);
  int misplaced = 0, missing = 0;
  for (const auto* lines : {&edges.across, &edges.down}) {
    std::vector<float> weights;
    for (int i = 1; i < 9; ++i) {
      for (const Edge& edge : (*lines)[i]) weights.push_back(edge.weight);
    }
    const float thin = quantile(weights, 0.25F), thick = quantile(weights, 0.85F);
    if (thick < 1.6F * thin) return false;
    for (int i = 1; i < 9; ++i) {
      const auto is_heavy = [&](const Edge& edge) { return edge.weight > (thin + thick) / 2; };
      const int heavy = static_cast<int>(std::ranges::count_if((*lines)[i], is_heavy));
      // A whole line may be heavy or light by the way that it falls on the pixels.
      if (heavy == 0 || heavy == 9) continue;
      i % 3 == 0 ? missing += 9 - heavy : misplaced += heavy;
    }
  }
  return misplaced >= 10 && missing >= 6;
}

}  // namespace pencilmark::scanning
