#include "scan/grids.hpp"

#include "scan/lines.hpp"
#include "scan/seeds.hpp"
#include "scan/smoothing.hpp"

namespace pencilmark::scanning {
namespace {

bool mostly_go_on(const std::vector<Continuation>& lines) {
  std::vector<float> strengths;
  for (const auto& [edge, before] : lines) {
    if (edge.in_picture && before >= kFaintestLine) strengths.push_back(before);
  }
  if (strengths.size() < 2 || 2 * strengths.size() < lines.size()) return false;
  const float usual = quantile(strengths, 0.4F);
  const auto going_on = std::ranges::count_if(lines, [&](const Continuation& line) {
    return line.edge.in_picture && line.before >= kFaintestLine &&
           line.edge.strength >= std::max(0.3F * std::min(line.before, usual), kFaintestLine);
  });
  return going_on > 0.6F * strengths.size();
}

Mesh grown(const Pyramid& picture, Mesh mesh) {
  constexpr int kMostRows = 30;
  snap(picture, mesh, Reach::far);
  for (int idle_sides = 0; idle_sides < 4; mesh = mesh.turned()) {
    Mesh longer = mesh;
    const bool grows = mesh.rows < kMostRows && mostly_go_on(add_row(picture, longer));
    idle_sides = grows ? 0 : idle_sides + 1;
    if (!grows) continue;
    mesh = std::move(longer);
    // Text and grain lead a mesh on in no order.
    if (std::min(mesh.rows, mesh.columns) >= 3 && gather_strays(mesh, 2, 0.15F) > 0.3F) break;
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

bool has_square_cells(const Mesh& mesh) {
  const float width = length(mesh.at(1, mesh.columns) - mesh.at(1, 0)) / mesh.columns;
  const float height = length(mesh.at(mesh.rows, 1) - mesh.at(0, 1)) / mesh.rows;
  return std::max(width, height) < 1.9F * std::min(width, height) &&
         mesh.pitch() > 0.6F * std::max(width, height);
}

/// The fainter edges decide, since a mesh of half cells lies on the true lines too.
float clarity_of(const Pyramid& picture, Mesh& mesh) {
  const Edges edges = snap(picture, mesh, Reach::near);
  float clarity = mesh.rows * mesh.columns;
  for (const auto* lines : {&edges.across, &edges.down}) {
    std::vector<float> strengths;
    for (const std::vector<Edge>& line : *lines) {
      for (const Edge& edge : line) strengths.push_back(edge.strength);
    }
    clarity *= std::sqrt(quantile(strengths, 0.25F));
  }
  return clarity;
}

std::vector<Mesh> grown_from_seeds(const Pyramid& picture) {
  // These bound the time that a picture of tiles or windows takes.
  constexpr int kMostCellsOnLevel = 4000, kCostOfSeed = 10;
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
  return meshes;
}

}  // namespace

std::vector<Mesh> grids_in(const Pyramid& picture) {
  std::vector<std::pair<float, Mesh>> found;
  for (Mesh& mesh : grown_from_seeds(picture)) {
    if (std::min(mesh.rows, mesh.columns) < 3 || !has_square_cells(mesh)) continue;
    const float clarity = clarity_of(picture, mesh);
    found.emplace_back(clarity, std::move(mesh));
  }
  std::ranges::stable_sort(found, std::greater(), [](const auto& each) { return each.first; });
  std::vector<Mesh> meshes;
  meshes.reserve(found.size());
  for (auto& each : found) meshes.push_back(std::move(each.second));
  return meshes;
}

}  // namespace pencilmark::scanning
