// What follows from an assumption, by the steps that a trial may take.
#pragma once

#include "logic/clues/rulebook.hpp"

namespace pencilmark::logic {

/// A Walk takes the easiest step each time, and so looks for each afresh. This takes every single and every
/// step of a stated clue that is on offer, and then those that they open. So it is quick, and comes to a
/// contradiction by a short way. Only when those run out does it look at a digit's common peers, at required
/// digits, and at short innies, outies and leftovers.
class Follower {
 public:
  /// The rulebook must outlive it.
  explicit Follower(const Rulebook& book);

  // Each changes the position, follows that as far as it goes, and returns false at a contradiction.
  // `moves`, unless it is null, gains the steps after the change itself.

  bool assume(GeneralPosition& position, int candidate, std::vector<GeneralMove>* moves);
  bool deny(GeneralPosition& position, int candidate, std::vector<GeneralMove>* moves);

  /// How many steps the last of those took.
  int steps() const { return steps_; }

 private:
  /// The lists of clues that have changed since they were last looked at in that way.
  enum Agenda : std::uint8_t { kStated, kRequired, kDerived, kAgendaCount };

  /// What a clue was found to say with certain marks. Trials meet the same ones again and again.
  struct Memo {
    std::uint64_t key = 0;
    Mask finding = 0;
  };

  void begin(GeneralPosition& position, std::vector<GeneralMove>* moves);
  bool follow();
  void take_singles();
  void take_common_peers();
  void take_clues(Agenda agenda);
  void note_changes();
  Mask finding_of(int index, Agenda agenda, std::span<const Mask> marks);
  void take_clue(int index, Agenda agenda);
  void narrow(const Clue& clue, std::span<Mask> marks);
  void take(GeneralMove move);
  bool failed() const { return broken_ || position_->gap(); }

  /// The stated ones come first.
  std::vector<const Clue*> clues_;
  int stated_count_;
  std::vector<std::vector<int>> clues_of_;
  std::vector<Memo> memos_;

  GeneralPosition* position_ = nullptr;
  std::vector<GeneralMove>* moves_ = nullptr;
  int steps_ = 0;
  /// Whether a clue cannot hold.
  bool broken_ = false;
  /// The marks and the count of steps when the agendas were last brought up to date.
  std::vector<Mask> noted_;
  int noted_steps_ = kNone;
  /// The places of each digit in each house when their common peers were last looked at.
  std::vector<Mask> noted_places_;
  std::array<std::vector<int>, kAgendaCount> due_;
  /// For each clue, a bit for each agenda that it is on.
  std::vector<std::uint8_t> listed_;
  std::vector<std::pair<int, UnitId>> singles_;
};

}  // namespace pencilmark::logic
