#include "rules/cells.hpp"

#include <algorithm>

namespace pencilmark::variants {

Cells run_of(int first, int step, int count) {
  Cells cells(count);
  for (int i = 0; i < count; ++i) cells[i] = first + i * step;
  return cells;
}

std::vector<Cells> cells_by_label(std::span<const int> labels) {
  std::vector<Cells> groups;
  for (int cell = 0; cell < std::ssize(labels); ++cell) {
    if (labels[cell] >= std::ssize(groups)) groups.resize(labels[cell] + 1);
    if (labels[cell] >= 0) groups[labels[cell]].push_back(cell);
  }
  return groups;
}

std::vector<Cells> connected_parts(const Cells& cells, const Geometry& geometry) {
  std::vector<bool> waiting(geometry.cell_count());
  for (const int cell : cells) waiting[cell] = true;
  std::vector<Cells> parts;
  for (const int first : cells) {
    if (!waiting[first]) continue;
    waiting[first] = false;
    Cells part{first};
    for (std::size_t i = 0; i < part.size(); ++i) {
      for (const int next : geometry.adjacent(part[i])) {
        if (waiting[next]) part.push_back(next);
        waiting[next] = false;
      }
    }
    std::sort(part.begin(), part.end());
    parts.push_back(std::move(part));
  }
  return parts;
}

bool has(std::span<const int> items, int item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

}  // namespace pencilmark::variants
