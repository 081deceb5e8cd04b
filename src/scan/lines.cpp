#include "scan/lines.hpp"

#include <array>

namespace pencilmark::scanning {
namespace {

constexpr int kStepsInCell = 32;
/// A line is compared with what lies up to so many steps to each side.
constexpr int kFlank = 5;
constexpr int kFarthest = static_cast<int>(Reach::far);
/// The place of the edge itself in a Profile.
constexpr int kOnEdge = kFarthest + kFlank + 1;

/// A value for each step across an edge.
using Profile = std::array<float, 2 * kOnEdge + 1>;

/// The brightness across the edge from `a` to `b`, for each third of its length.
std::array<Profile, 3> profiles_of(const Image& image, Point a, Point b, Point step, int reach) {
  const int low = kOnEdge - reach - kFlank, high = kOnEdge + reach + kFlank;
  std::array<Profile, 3> thirds{};
  for (int third = 0; third < 3; ++third) {
    Profile sums{};
    for (int i = 0; i < 3; ++i) {
      const Point start = between(a, b, 0.14F + 0.09F * (3 * third + i));
      for (int at = low - 1; at <= high + 1; ++at) sums[at] += image.at(start + step * (at - kOnEdge));
    }
    for (int at = low; at <= high; ++at)
      thirds[third][at] = (sums[at - 1] + 2 * sums[at] + sums[at + 1]) / 12;
  }
  return thirds;
}

/// The level of the ground beside a line at `at`, times `sign`: 1 for a dark line, and -1 for a light one.
float ground_beside(const Profile& profile, int at, float sign) {
  float before = sign * profile[at], after = before;
  for (int i = 1; i <= kFlank; ++i) {
    before = std::max(before, sign * profile[at - i]);
    after = std::max(after, sign * profile[at + i]);
  }
  return std::min(before, after);
}

/// For each step, the strength of a line that runs through all three thirds there.
Profile strengths_of(const std::array<Profile, 3>& thirds, int reach) {
  Profile strengths{};
  for (const float sign : {1.F, -1.F}) {
    std::array<Profile, 3> depths{};
    for (int third = 0; third < 3; ++third) {
      const Profile& profile = thirds[third];
      for (int at = kOnEdge - reach; at <= kOnEdge + reach; ++at) {
        const float ridge = ground_beside(profile, at, sign) - sign * profile[at];
        depths[third][at] = std::max(ridge, 0.2F * sign * (profile[at + 2] - profile[at - 2]));
      }
    }
    // The edge may be a little askew.
    for (int at = kOnEdge - reach; at <= kOnEdge + reach; ++at) {
      for (const int tilt : {-1, 0, 1}) {
        const float faintest = std::min({depths[0][at - tilt], depths[1][at], depths[2][at + tilt]});
        strengths[at] = std::max(strengths[at], faintest);
      }
    }
  }
  return strengths;
}

float weight_of(const Profile& profile, int at) {
  float weight = 0;
  for (const float sign : {1.F, -1.F}) {
    const float ground = ground_beside(profile, at, sign);
    float sum = 0;
    for (int i = -kFlank; i <= kFlank; ++i) sum += std::max(0.F, ground - sign * profile[at + i]);
    if (ground > sign * profile[at]) weight = std::max(weight, sum / (sign > 0 ? ground + 20 : 255));
  }
  return weight;
}

/// A step for each edge, such that the lines there are strong, near, and join smoothly: Viterbi's algorithm.
std::vector<int> best_path(const std::vector<Profile>& strengths, int reach) {
  constexpr float kGrain = 2, kBendCost = 0.04F, kShiftCost = 0.004F;
  const int low = kOnEdge - reach, high = kOnEdge + reach;
  std::vector<Profile> scores(strengths.size());
  const auto arrival = [&](std::size_t edge, int from, int to) {
    return scores[edge][from] - kBendCost * (from - to) * (from - to);
  };
  const auto best_before = [&](std::size_t edge, int to) {
    int best = low;
    for (int from = low; from <= high; ++from) {
      if (arrival(edge - 1, from, to) > arrival(edge - 1, best, to)) best = from;
    }
    return best;
  };
  for (std::size_t edge = 0; edge < strengths.size(); ++edge) {
    const float strongest = std::ranges::max(strengths[edge]);
    for (int at = low; at <= high; ++at) {
      scores[edge][at] = strengths[edge][at] / (strongest + kGrain) -
                         kShiftCost * (at - kOnEdge) * (at - kOnEdge) +
                         (edge == 0 ? 0 : arrival(edge - 1, best_before(edge, at), at));
    }
  }
  std::vector<int> path(strengths.size());
  const Profile& last = scores.back();
  path.back() =
      static_cast<int>(std::max_element(last.begin() + low, last.begin() + high + 1) - last.begin());
  for (std::size_t edge = path.size() - 1; edge > 0; --edge) path[edge - 1] = best_before(edge, path[edge]);
  return path;
}

/// How far a crossing moves, in steps, given those of the edges. The two at the ends follow the line's slant.
float shift_of(const std::vector<int>& path, int crossing) {
  const int last = static_cast<int>(path.size()) - 1;
  if (crossing > 0 && crossing <= last) return (path[crossing - 1] + path[crossing]) / 2.F - kOnEdge;
  const int end = crossing == 0 ? path[0] : path[last];
  const int inner = crossing == 0 ? path[std::min(1, last)] : path[std::max(last - 1, 0)];
  return end + (end - inner) / 2.F - kOnEdge;
}

/// Snaps one line across the mesh. Gives its edges from column `first` on, and leaves the crossings before
/// that.
std::vector<Edge> snap_row(const Pyramid& picture, Mesh& mesh, int row, Reach reach, int first = 0) {
  const int above = std::max(row - 1, 0), below = std::min(row + 1, mesh.rows),
            steps = static_cast<int>(reach);
  const auto step_at = [&](int column) {
    return (mesh.at(below, column) - mesh.at(above, column)) * (1.F / ((below - above) * kStepsInCell));
  };
  std::vector<Edge> edges;
  std::vector<Profile> middles, strengths;
  for (int column = first; column < mesh.columns; ++column) {
    const Point a = mesh.at(row, column), b = mesh.at(row, column + 1);
    const Point step = between(step_at(column), step_at(column + 1), 0.5F);
    const Image& image = picture.level_for(length(step) * kStepsInCell, 24);
    const std::array<Profile, 3> thirds = profiles_of(image, a, b, step, steps);
    middles.push_back(thirds[1]);
    strengths.push_back(strengths_of(thirds, steps));
    const Point middle = between(a, b, 0.5F);
    edges.push_back(
        {.in_picture = picture.contains(middle + step * 4) || picture.contains(middle - step * 4)});
  }
  const std::vector<int> path = best_path(strengths, steps);
  for (std::size_t i = 0; i < edges.size(); ++i) {
    edges[i].strength = strengths[i][path[i]];
    edges[i].weight = weight_of(middles[i], path[i]);
  }
  for (int column = first + (first > 0); column <= mesh.columns; ++column)
    mesh.at(row, column) = mesh.at(row, column) + step_at(column) * shift_of(path, column - first);
  return edges;
}

}  // namespace

Edges snap(const Pyramid& picture, Mesh& mesh, Reach reach) {
  Edges edges;
  for (auto* lines : {&edges.across, &edges.down}) {
    for (int row = 0; row <= mesh.rows; ++row) lines->push_back(snap_row(picture, mesh, row, reach));
    mesh = mesh.transposed();
  }
  return edges;
}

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

float quantile(std::vector<float> values, float share) {
  const auto place = values.begin() + std::lround(share * (values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

}  // namespace pencilmark::scanning
