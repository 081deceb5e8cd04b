#include "generate/shapes.hpp"

#include <algorithm>

namespace pencilmark::variants {
namespace {

int any_of(const Cells& cells, core::Random& random) {
  return cells[random.below(static_cast<int>(cells.size()))];
}

/// Grows a cage from one cell, through cells that `fits` accepts.
template <typename Fits>
Cells grown(int first, int wanted, int size, core::Random& random, Fits fits) {
  Cells cage{first};
  while (std::ssize(cage) < wanted) {
    Cells frontier;
    for (const int cell : cage) {
      for (const int next : Geometry::usual(size).adjacent(cell)) {
        if (!has(cage, next) && fits(cage, next)) frontier.push_back(next);
      }
    }
    if (frontier.empty()) break;
    cage.push_back(any_of(frontier, random));
  }
  std::sort(cage.begin(), cage.end());
  return cage;
}

}  // namespace

Cells shuffled(int count, core::Random& random) {
  Cells order = run_of(0, 1, count);
  for (int left = count; left > 1; --left) std::swap(order[left - 1], order[random.below(left)]);
  return order;
}

std::vector<int> jumbled(std::vector<int> regions, const Grid& grid, int size, int trades,
                         core::Random& random) {
  std::vector<Cells> members = cells_by_label(regions);
  const auto trade = [&](int a, int b) {
    std::iter_swap(std::find(members[regions[a]].begin(), members[regions[a]].end(), a),
                   std::find(members[regions[b]].begin(), members[regions[b]].end(), b));
    std::swap(regions[a], regions[b]);
  };
  const auto is_whole = [&](int cell) {
    return connected_parts(members[regions[cell]], Geometry::usual(size)).size() == 1;
  };
  for (int tries = 0; tries < 100 * size * size && trades > 0; ++tries) {
    const int cell = random.below(size * size),
              neighbour = regions[any_of(Geometry::usual(size).adjacent(cell), random)];
    if (neighbour == regions[cell]) continue;
    Cells alike = members[neighbour];
    std::erase_if(alike, [&](int other) { return grid[other] != grid[cell]; });
    const int other = any_of(alike, random);
    trade(cell, other);
    if (is_whole(cell) && is_whole(other)) {
      --trades;
    } else {
      trade(cell, other);
    }
  }
  return regions;
}

std::vector<Cells> random_cages(const Grid& solution, int size, int largest, core::Random& random) {
  std::vector<Cells> cages;
  std::vector<int> labels(solution.size(), -1);
  const auto is_new_digit = [&](const Cells& cage, int next) {
    return std::none_of(cage.begin(), cage.end(), [&](int cell) { return solution[cell] == solution[next]; });
  };
  for (const int first : shuffled(size * size, random)) {
    if (labels[first] >= 0) continue;
    const Cells cage =
        grown(first, random.between(2, largest), size, random,
              [&](const Cells& so_far, int next) { return labels[next] < 0 && is_new_digit(so_far, next); });
    int label = static_cast<int>(cages.size());
    // A cell that is left alone joins a neighbour if it can, since its sum would give it away.
    for (const int next : cage.size() == 1 ? Geometry::usual(size).adjacent(first) : Cells()) {
      if (labels[next] >= 0 && std::ssize(cages[labels[next]]) < largest &&
          is_new_digit(cages[labels[next]], first))
        label = labels[next];
    }
    if (label == std::ssize(cages)) cages.emplace_back();
    for (const int cell : cage) {
      labels[cell] = label;
      cages[label].insert(std::lower_bound(cages[label].begin(), cages[label].end(), cell), cell);
    }
  }
  return cages;
}

void cut_a_cage(std::vector<Cells>& cages, const Cells& open, int size, core::Random& random) {
  Cells* chosen = nullptr;
  int first = 0;
  for (const int index : shuffled(static_cast<int>(open.size()), random)) {
    Cells& cage = *std::find_if(cages.begin(), cages.end(),
                                [&](const Cells& cells) { return has(cells, open[index]); });
    if (chosen != nullptr && cage.size() <= chosen->size()) continue;
    chosen = &cage;
    first = open[index];
  }
  Cells rest = *chosen;
  *chosen = grown(first, static_cast<int>(rest.size()) / 2, size, random,
                  [&](const Cells&, int next) { return has(rest, next); });
  std::erase_if(rest, [&](int cell) { return has(*chosen, cell); });
  for (Cells& part : connected_parts(rest, Geometry::usual(size))) cages.push_back(std::move(part));
}

std::vector<std::vector<Cells>> ways_to_join(const std::vector<Cells>& cages, int cell, const Grid& solution,
                                             int size, int largest) {
  std::vector<std::vector<Cells>> ways;
  if (std::ranges::find(cages, Cells{cell}) == cages.end()) return ways;
  for (const int next : Geometry::usual(size).adjacent(cell)) {
    const Cells& cage = *std::ranges::find_if(cages, [&](const Cells& cells) { return has(cells, next); });
    const auto offer = [&](std::vector<Cells> parts) {
      std::sort(parts[0].begin(), parts[0].end());
      std::ranges::copy_if(cages, std::back_inserter(parts),
                           [&](const Cells& other) { return &other != &cage && other[0] != cell; });
      ways.push_back(std::move(parts));
    };
    Cells whole = cage, rest = cage;
    whole.push_back(cell);
    std::erase(rest, next);
    const auto clashes = [&](int other) { return solution[other] == solution[cell]; };
    if (std::ssize(cage) < largest && std::ranges::none_of(cage, clashes)) offer({whole});
    if (rest.size() > 1 && connected_parts(rest, Geometry::usual(size)).size() == 1)
      offer({{cell, next}, rest});
  }
  return ways;
}

}  // namespace pencilmark::variants
