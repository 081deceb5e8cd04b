// A geometry under a symmetry, and the random shapes that are drawn on it.
#pragma once

#include "core/random.hpp"
#include "pencilmark/generate.hpp"
#include "rules/search.hpp"

namespace pencilmark::variants {

/// Applying the symmetry `order()` times leaves every cell where it was.
class Frame {
 public:
  /// Nothing if the symmetry takes a cell to where there is none.
  static std::optional<Frame> of(const Geometry& geometry, Symmetry symmetry);

  const Geometry& geometry() const { return geometry_; }
  int order() const { return symmetry_ == Symmetry::none ? 1 : symmetry_ == Symmetry::rotate90 ? 4 : 2; }
  int image(int cell) const { return images_[cell]; }
  /// The line itself, and then its other images. Unless it is `directed`, it is the same line backwards.
  std::vector<Cells> images(const Cells& line, bool directed) const;
  /// The sets of cells that are each other's images.
  const std::vector<Cells>& orbits() const { return orbits_; }
  const Cells& adjacent(int cell) const { return adjacent_[cell]; }

 private:
  Frame(Geometry geometry, Symmetry symmetry) : geometry_(std::move(geometry)), symmetry_(symmetry) {}

  Geometry geometry_;
  Symmetry symmetry_;
  Cells images_;
  std::vector<Cells> orbits_;
  std::vector<Cells> adjacent_;
};

/// Makes connected regions irregular by up to `trades` trades of two cells that hold the same digit in
/// `grid`, which may be blank. Regions that have the frame's symmetry keep it, and none leaves its grids.
std::vector<int> jumbled(std::vector<int> regions, const Grid& grid, const Frame& frame, int trades,
                         core::Random& random);

/// Where clues are drawn, so that no two touch. It counts in half cells: a spot is a cell's centre, the
/// middle of an edge, a corner, or the centre of a square just outside the grid.
class Canvas {
 public:
  explicit Canvas(const Geometry& geometry)
      : geometry_(&geometry), taken_((2 * geometry.rows() + 3) * (2 * geometry.columns() + 3)) {}

  bool is_free(Square a, Square b) const { return !taken_[spot(a, b)]; }
  /// Each of these takes its spots if all are free, and says whether they were.
  bool take(Square square) { return take_between(square, square); }
  bool take_between(Square a, Square b);
  bool take_line(const Cells& line);

  /// A free line of up to `length` cells from `first`, which mostly runs straight and never turns back.
  Cells wander(int first, int length, core::Random& random) const;

 private:
  int spot(Square a, Square b) const {
    return (a.row + b.row + 2) * (2 * geometry_->columns() + 3) + a.column + b.column + 2;
  }

  const Geometry* geometry_;
  std::vector<bool> taken_;
};

}  // namespace pencilmark::variants
