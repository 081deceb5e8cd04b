#include "generate/general/cages.hpp"

#include <tuple>

#include "rules/propagators/sums.hpp"

namespace pencilmark::variants {

Mask Cages::digits_of(int cell) const {
  Mask digits = mask_of((*solution_)[cell]);
  for (int other = next_[cell]; other != cell; other = next_[other]) digits |= mask_of((*solution_)[other]);
  return digits;
}

bool Cages::together(int a, int b) const {
  int cell = next_[a];
  while (cell != a && cell != b) cell = next_[cell];
  return cell == b;
}

bool Cages::join(int a, int b, int largest) {
  joined_.clear();
  for (int copy = 0; copy < frame_->order(); ++copy, a = frame_->image(a), b = frame_->image(b)) {
    if (together(a, b)) continue;
    const Mask own = digits_of(a), other = digits_of(b);
    if ((own & other) != 0 || count_of(own | other) > largest) {
      undo_join();
      return false;
    }
    std::swap(next_[a], next_[b]);
    joined_.emplace_back(a, b);
  }
  return !joined_.empty();
}

void Cages::undo_join() {
  for (; !joined_.empty(); joined_.pop_back())
    std::swap(next_[joined_.back().first], next_[joined_.back().second]);
}

void Cages::dissolve(int cell, Cells& freed) {
  for (int copy = 0; copy < frame_->order(); ++copy, cell = frame_->image(cell)) {
    for (int at = cell; !has(freed, at) || !is_lone(at); at = std::exchange(next_[at], at)) {
      if (!has(freed, at)) freed.push_back(at);
    }
  }
}

/// How many of the marks the cell's cage and its images rule out. A lone cell is not yet a cage.
int Cages::yield(int cell, const Marks& marks) const {
  int lost = 0;
  for (int copy = 0; copy < frame_->order() && !is_lone(cell); ++copy, cell = frame_->image(cell)) {
    std::array<Mask, kLargestSize> own{};
    std::size_t count = 0;
    int total = 0;
    for (int at = cell; count == 0 || at != cell; at = next_[at]) {
      lost += count_of(own[count++] = marks[at]);
      total += (*solution_)[at];
    }
    Mask needed = 0;
    narrow_distinct(std::span(own).first(count), total, frame_->geometry().size(), needed);
    for (const Mask left : std::span(own).first(count)) lost -= count_of(left);
  }
  return lost;
}

/// How good it would be to join the two. Nothing if they cannot be joined.
std::optional<int> Cages::worth(int a, int b, int largest, const Marks& marks, core::Random& random) {
  const int before = yield(a, marks) + yield(b, marks);
  if (!join(a, b, largest)) return std::nullopt;
  const int after = yield(a, marks);
  undo_join();
  return 4 * (after - before) + random.below(4 * style_.whim);
}

bool Cages::join_best(int cell, bool lone_only, const Marks& marks, core::Random& random) {
  // The centre of a turn can only join all its neighbours at once.
  const int largest = std::max(style_.largest, frame_->image(cell) == cell ? 1 + frame_->order() : 0);
  std::optional<int> most;
  int best = -1;
  for (const int next : frame_->adjacent(cell)) {
    if (lone_only && !is_lone(next)) continue;
    if (const std::optional<int> own = worth(cell, next, largest, marks, random); own > most)
      std::tie(most, best) = std::pair(own, next);
  }
  return most && join(cell, best, largest);
}

void Cages::pair_up(const Cells& cells, const Marks& marks, core::Random& random) {
  std::vector<std::array<int, 3>> pairs;
  for (const int cell : cells) {
    for (const int next : frame_->adjacent(cell)) {
      if (next < cell || !is_lone(cell) || !has(cells, next) || !is_lone(next)) continue;
      if (const std::optional<int> own = worth(cell, next, style_.largest, marks, random))
        pairs.push_back({-*own, cell, next});
    }
  }
  std::ranges::sort(pairs);
  for (const auto& [rank, a, b] : pairs) {
    if (!is_lone(a) || !is_lone(b) || !join(a, b, style_.largest)) continue;
    for (int end = a; random.below(100) < style_.growth; end = next_[end])
      join_best(end, true, marks, random);
  }
}

bool Cages::cover(Cells cells, const Marks& marks, core::Random& random) {
  for (std::size_t setbacks = 4 + cells.size() / 4; setbacks > 0; --setbacks) {
    pair_up(cells, marks, random);
    std::erase_if(cells, [&](int cell) { return !is_lone(cell) || join_best(cell, false, marks, random); });
    std::erase_if(cells, [&](int cell) { return !is_lone(cell); });
    if (cells.empty() || style_.singles) return true;
    const Cells& around = frame_->adjacent(cells[0]);
    dissolve(around[random.below(static_cast<int>(around.size()))], cells);
    join_best(cells[0], true, marks, random);
  }
  return false;
}

bool Cages::cover(const Marks& marks, core::Random& random) {
  return cover(shuffled(static_cast<int>(next_.size()), random), marks, random);
}

bool Cages::recut(int cell, const Marks& marks, core::Random& random) {
  Cells freed;
  dissolve(cell, freed);
  for (const int next : frame_->adjacent(cell)) {
    if (random.below(3) > 0) dissolve(next, freed);
  }
  return cover(std::move(freed), marks, random);
}

void Cages::single_out(int cell, const Marks& marks, core::Random& random) {
  Cells freed;
  dissolve(cell, freed);
  for (int copy = 0; copy < frame_->order(); ++copy, cell = frame_->image(cell)) std::erase(freed, cell);
  pair_up(freed, marks, random);
}

std::vector<Rule> Cages::rules() const {
  std::vector<Rule> list;
  list.reserve(next_.size() / 2);
  std::vector<bool> listed(next_.size());
  for (int first = 0; first < std::ssize(next_); ++first) {
    if (listed[first]) continue;
    Rule& cage = list.emplace_back(Rule{Kind::cage});
    cage.cells.reserve(style_.largest);
    for (int cell = first; !listed[cell]; cell = next_[cell]) {
      listed[cell] = true;
      cage.cells.push_back(cell);
      cage.value += (*solution_)[cell];
    }
    std::ranges::sort(cage.cells);
  }
  return list;
}

}  // namespace pencilmark::variants
