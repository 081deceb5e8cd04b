#include "scan/smoothing.hpp"

#include <array>

#include "scan/lines.hpp"

namespace pencilmark::scanning {
namespace {

using Terms = std::array<float, 10>;

/// By rising degree.
Terms terms_of(const Mesh& mesh, std::size_t crossing) {
  const int row = static_cast<int>(crossing) / (mesh.columns + 1);
  const int column = static_cast<int>(crossing) % (mesh.columns + 1);
  const float u = 2.F * column / mesh.columns - 1, v = 2.F * row / mesh.rows - 1;
  return {1, u, v, u * u, u * v, v * v, u * u * u, u * u * v, u * v * v, v * v * v};
}

/// Weighted least squares, by the normal equations.
Mesh fitted(Mesh mesh, const std::vector<float>& weights, int count) {
  std::array<Terms, 10> matrix{};
  std::array<Point, 10> sums{};
  for (std::size_t crossing = 0; crossing < weights.size(); ++crossing) {
    const Terms terms = terms_of(mesh, crossing);
    for (int i = 0; i < count; ++i) {
      for (int j = 0; j < count; ++j) matrix[i][j] += weights[crossing] * terms[i] * terms[j];
      sums[i] = sums[i] + mesh.crossings[crossing] * (weights[crossing] * terms[i]);
    }
  }
  // The matrix is positive definite, so no rows need be swapped.
  for (int pivot = 0; pivot < count; ++pivot) {
    for (int i = 0; i < count; ++i) {
      const float factor = i == pivot ? 0 : matrix[i][pivot] / matrix[pivot][pivot];
      for (int j = 0; j < count; ++j) matrix[i][j] -= factor * matrix[pivot][j];
      sums[i] = sums[i] - sums[pivot] * factor;
    }
  }
  for (std::size_t crossing = 0; crossing < weights.size(); ++crossing) {
    const Terms terms = terms_of(mesh, crossing);
    Point place;
    for (int i = 0; i < count; ++i) place = place + sums[i] * (terms[i] / matrix[i][i]);
    mesh.crossings[crossing] = place;
  }
  return mesh;
}

Mesh surface_of(const Mesh& mesh, int degree) {
  constexpr int kRounds = 4;
  const float pitch = mesh.pitch() + 1;
  std::vector<float> weights(mesh.crossings.size(), 1), misses(weights.size());
  for (int round = 1;; ++round) {
    Mesh surface = fitted(mesh, weights, (degree + 1) * (degree + 2) / 2);
    if (round == kRounds) return surface;
    for (std::size_t i = 0; i < misses.size(); ++i)
      misses[i] = length(mesh.crossings[i] - surface.crossings[i]);
    const float usual = quantile(misses, 0.5F) + 0.01F * pitch;
    for (std::size_t i = 0; i < misses.size(); ++i)
      weights[i] = 0.002F + 1 / (1 + misses[i] * misses[i] / (usual * usual));
  }
}

}  // namespace

float gather_strays(Mesh& mesh, int degree, float tolerance) {
  const Mesh surface = surface_of(mesh, degree);
  const float farthest = tolerance * mesh.pitch();
  float strays = 0;
  for (std::size_t i = 0; i < mesh.crossings.size(); ++i) {
    if (length(mesh.crossings[i] - surface.crossings[i]) <= farthest) continue;
    mesh.crossings[i] = surface.crossings[i];
    ++strays;
  }
  return strays / mesh.crossings.size();
}

}  // namespace pencilmark::scanning
