#include "generate/general/shapes.hpp"

#include <algorithm>

#include "generate/orbits.hpp"

namespace pencilmark::variants {
namespace {

int any_of(const Cells& cells, core::Random& random) {
  return cells[random.below(static_cast<int>(cells.size()))];
}

/// Regions, whose cells change places.
class Trader {
 public:
  Trader(std::vector<int> regions, const Frame& frame)
      : frame_(frame),
        regions_(std::move(regions)),
        members_(cells_by_label(regions_)),
        grids_(regions_.size()),
        visited_(regions_.size()) {
    const std::vector<Subgrid>& grids = frame.geometry().grids();
    for (std::size_t grid = 0; grid < grids.size(); ++grid) {
      for (const int cell : grids[grid].cells) grids_[cell] |= std::uint64_t{1} << grid;
    }
    const auto is_carried = [&](const Cells& region) {
      return std::ranges::all_of(
          region, [&](int cell) { return regions_[frame.image(cell)] == regions_[frame.image(region[0])]; });
    };
    copies_ = std::ranges::all_of(members_, is_carried) ? frame.order() : 1;
  }

  /// Moves a cell into a neighbour's region, and one of that region's back. Gives the number of trades made.
  int try_trade(const Grid& grid, core::Random& random) {
    const int cell = random.below(static_cast<int>(regions_.size()));
    const int own = regions_[cell], other = regions_[any_of(frame_.adjacent(cell), random)];
    if (other == own) return 0;
    scratch_.clear();
    std::ranges::copy_if(members_[other], std::back_inserter(scratch_), [&](int back) {
      return grid[back] == grid[cell] && grids_[back] == grids_[cell] &&
             std::ranges::any_of(frame_.adjacent(back),
                                 [&](int next) { return next != cell && regions_[next] == own; });
    });
    if (scratch_.empty()) return 0;
    const int back = any_of(scratch_, random);
    traded_.clear();
    for (int a = cell, b = back; std::ssize(traded_) < 2 * copies_;
         a = frame_.image(a), b = frame_.image(b)) {
      if (has(traded_, a) || has(traded_, b) || grid[a] != grid[b]) return 0;
      traded_.insert(traded_.end(), {a, b});
    }
    swap_traded();
    if (is_whole(cell) && is_whole(back)) return copies_;
    swap_traded();
    return 0;
  }

  std::vector<int> take() { return std::move(regions_); }

 private:
  void swap_traded() {
    for (std::size_t i = 0; i < traded_.size(); i += 2) {
      const int a = traded_[i], b = traded_[i + 1];
      std::iter_swap(std::ranges::find(members_[regions_[a]], a),
                     std::ranges::find(members_[regions_[b]], b));
      std::swap(regions_[a], regions_[b]);
    }
  }

  bool is_whole(int first) {
    visited_[first] = ++visit_;
    scratch_.assign(1, first);
    for (std::size_t i = 0; i < scratch_.size(); ++i) {
      for (const int next : frame_.adjacent(scratch_[i])) {
        if (regions_[next] == regions_[first] && std::exchange(visited_[next], visit_) != visit_)
          scratch_.push_back(next);
      }
    }
    return scratch_.size() == members_[regions_[first]].size();
  }

  const Frame& frame_;
  std::vector<int> regions_;
  std::vector<Cells> members_;
  /// For each cell, a bit for each grid that it is in.
  std::vector<std::uint64_t> grids_;
  /// How many trades are made together, as images of each other.
  int copies_ = 1;
  /// Pairs of cells.
  Cells traded_;
  Cells scratch_;
  std::vector<int> visited_;
  int visit_ = 0;
};

}  // namespace

std::optional<Frame> Frame::of(const Geometry& geometry, Symmetry symmetry) {
  Frame frame(geometry, symmetry);
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    frame.images_.push_back(geometry.cell_at(
        generator::image_of(geometry.square_of(cell), symmetry, geometry.rows(), geometry.columns())));
    frame.adjacent_.push_back(geometry.adjacent(cell));
  }
  if (has(frame.images_, -1)) return std::nullopt;
  for (int first = 0; first < geometry.cell_count(); ++first) {
    Cells orbit;
    for (int cell = first; !has(orbit, cell); cell = frame.image(cell)) orbit.push_back(cell);
    if (std::ranges::min(orbit) == first) frame.orbits_.push_back(std::move(orbit));
  }
  return frame;
}

std::vector<Cells> Frame::images(const Cells& line, bool directed) const {
  for (std::vector<Cells> all{line};;) {
    Cells next = all.back();
    for (int& cell : next) cell = image(cell);
    if (next == line || (!directed && std::equal(next.rbegin(), next.rend(), line.begin()))) return all;
    all.push_back(std::move(next));
  }
}

std::vector<int> jumbled(std::vector<int> regions, const Grid& grid, const Frame& frame, int trades,
                         core::Random& random) {
  Trader trader(std::move(regions), frame);
  for (std::size_t tries = 0; tries < 40 * grid.size() && trades > 0; ++tries)
    trades -= trader.try_trade(grid, random);
  return trader.take();
}

bool Canvas::take_between(Square a, Square b) {
  if (!is_free(a, b)) return false;
  taken_[spot(a, b)] = true;
  return true;
}

bool Canvas::take_line(const Cells& line) {
  Canvas drawn = *this;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Square square = geometry_->square_of(line[i]);
    if (!drawn.take(square) || (i > 0 && !drawn.take_between(geometry_->square_of(line[i - 1]), square)))
      return false;
  }
  *this = std::move(drawn);
  return true;
}

Cells Canvas::wander(int first, int length, core::Random& random) const {
  constexpr std::array<Square, 8> kSteps{
      {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  // By the eighths of a circle that it turns, from a straight step and from a slanting one. A zigzag of
  // slanting steps looks like a scribble.
  constexpr std::array<std::array<int, 8>, 2> kOdds{{{8, 1, 3, 0, 0, 0, 3, 1}, {4, 1, 0, 0, 0, 0, 0, 1}}};
  Cells line{first};
  for (int heading = -1; std::ssize(line) < length;) {
    const Square from = geometry_->square_of(line.back());
    Cells ways;
    for (int way = 0; way < 8; ++way) {
      const Square to = from + kSteps[way];
      const int cell = geometry_->cell_at(to);
      if (cell < 0 || has(line, cell) || !is_free(to, to) || !is_free(from, to)) continue;
      ways.insert(ways.end(), heading < 0 ? 3 - way % 2 * 2 : kOdds[heading % 2][(way - heading + 8) % 8],
                  way);
    }
    if (ways.empty()) break;
    heading = any_of(ways, random);
    line.push_back(geometry_->cell_at(from + kSteps[heading]));
  }
  return line;
}

}  // namespace pencilmark::variants
