// A killer's cages. They cover the grid, are connected, repeat no digit and have the frame's symmetry, since
// they only ever change by joining neighbours, or falling apart, together with their images.
#pragma once

#include "generate/general/shapes.hpp"
#include "rules/mask.hpp"

namespace pencilmark::variants {

class Cages {
 public:
  struct Style {
    int largest;
    /// The chance in percent that a new cage takes one more cell.
    int growth;
    /// How many candidates a cage must rule out to be sure of being preferred to one that rules out none.
    int whim;
    /// Whether a cage may be one cell.
    bool singles;
  };

  /// Each cell is a cage. The arguments must outlive it.
  Cages(const Frame& frame, const Grid& solution, const Style& style)
      : frame_(&frame), solution_(&solution), style_(style), next_(run_of(0, 1, std::ssize(solution))) {}

  /// These three prefer cages that rule out many of the `marks`. The first two are false if they leave a cage
  /// of one cell, and the style allows none.
  bool cover(const Marks& marks, core::Random& random);
  /// Makes new cages in place of the cell's and some of its neighbours'.
  bool recut(int cell, const Marks& marks, core::Random& random);
  /// Makes the cell a cage by itself. The style must allow that.
  void single_out(int cell, const Marks& marks, core::Random& random);

  /// Joins the cages of two neighbours. False, with nothing changed, if they are one or cannot be.
  bool join(int a, int b, int largest);

  const Style& style() const { return style_; }
  std::vector<Rule> rules() const;

 private:
  Mask digits_of(int cell) const;
  bool is_lone(int cell) const { return next_[cell] == cell; }
  bool together(int a, int b) const;
  void undo_join();
  void dissolve(int cell, Cells& freed);
  int yield(int cell, const Marks& marks) const;
  std::optional<int> worth(int a, int b, int largest, const Marks& marks, core::Random& random);
  bool join_best(int cell, bool lone_only, const Marks& marks, core::Random& random);
  void pair_up(const Cells& cells, const Marks& marks, core::Random& random);
  bool cover(Cells cells, const Marks& marks, core::Random& random);

  const Frame* frame_;
  const Grid* solution_;
  Style style_;
  /// The cells of a cage form a ring. Exchanging what follows two cells joins their rings, or parts them
  /// again.
  Cells next_;
  /// The exchanges of the last join.
  std::vector<std::pair<int, int>> joined_;
};

}  // namespace pencilmark::variants
