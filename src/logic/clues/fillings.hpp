// The ways to fill the cells of one or more clues, with cells that see each other differing.
#pragma once

#include "logic/clues/clue.hpp"
#include "runtime/function_ref.hpp"

namespace pencilmark::logic {

class Filler {
 public:
  using Visit = runtime::FunctionRef<bool(const Filling& way)>;

  /// Between them, the `members` have just the cells of `whole`, which are at most Clue::kMostCells.
  Filler(const Clue& whole, std::vector<const Clue*> members);

  const std::vector<const Clue*>& members() const { return members_; }

  /// Calls `visit` with each way until it is false. Returns whether it came to the end, which it also does
  /// not if the ways take long to find.
  bool all_of(std::span<const Mask> marks, Visit visit) const;
  /// Takes out what the members forbid, each in turn until none has more to say. False if one cannot hold.
  bool narrow(std::span<Mask> marks) const;
  /// One turn of that. It stops at a member that cannot hold, and gives that; or else null.
  const Clue* narrow_once(Filling& marks) const;

 private:
  bool extend(Filling marks, Mask cleared, int& tries, Visit visit) const;
  bool settle(Filling& marks, Mask& cleared) const;
  const Clue* narrow_members(Filling& marks) const;

  std::vector<const Clue*> members_;
  /// For each cell of each member in turn, its place among those of the whole.
  std::vector<std::size_t> indexes_;
  /// For each cell, those that it sees.
  std::vector<Mask> sees_;
};

/// "1-5-2": the digits that the way has where the marks have several.
std::string way_text(const Words<General>& say, std::span<const Mask> marks, const Filling& way);

}  // namespace pencilmark::logic
