// Candidates under propagation.
#pragma once

#include "core/deadline.hpp"
#include "rules/model.hpp"

namespace pencilmark::variants {

class Board {
 public:
  explicit Board(const Model& compiled, const core::Deadline& deadline = {})
      : model(compiled),
        marks(compiled.cell_count),
        deadline_(deadline),
        fixed_(2 * marks.size() + 1),
        due_(compiled.words) {}

  Mask operator[](int cell) const { return marks[cell]; }

  /// Leaves the cell only those of its candidates that are in `mask`. False if there are none.
  bool keep(int cell, Mask mask) {
    const Mask kept = marks[cell] & mask;
    if (kept == marks[cell]) return true;
    if (kept == 0) return false;
    change(cell, kept);
    return true;
  }

  /// Takes up candidates at which propagation had ended, or for a propagator to be run by hand.
  void resume(const Mask* from);
  /// Takes up any candidates, and propagates.
  bool load(const Marks& from);
  /// Applies every rule until none has more to say. False on a contradiction, or if it is late.
  bool propagate();
  bool solved() const { return std::none_of(marks.begin(), marks.end(), several); }

  const Model& model;
  Marks marks;
  /// After a contradiction, the propagator that met it, if one did.
  const Propagator* failed = nullptr;
  /// Whether the deadline passed during propagation, whose failure then proves nothing.
  bool late = false;

 private:
  void change(int cell, Mask kept) {
    marks[cell] = kept;
    fixed_[waiting_] = cell;
    waiting_ += static_cast<int>(!several(kept));
    const int words = model.words;
    const std::uint64_t* watchers = &model.watchers[cell * words];
    for (int word = 0; word < words; ++word) due_[word] |= watchers[word];
  }
  bool clear_peers();
  bool run(int index);

  core::Deadline deadline_;
  std::uint32_t runs_ = 0;
  /// The first `waiting_` are cells whose digit is yet to be taken from their peers. A cell is listed when
  /// it is fixed, and again if it is emptied.
  std::vector<std::uint16_t> fixed_;
  std::size_t waiting_ = 0;
  /// A bit for each propagator that must run.
  std::vector<std::uint64_t> due_;
};

/// The digits of the fixed cells.
Grid grid_of(const Marks& marks);
/// Each cell of a full grid as its one candidate.
Marks singles_of(const Grid& solution);

}  // namespace pencilmark::variants
