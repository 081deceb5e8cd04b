#pragma once

#include "core/deadline.hpp"
#include "logic/general/ladder.hpp"

namespace pencilmark::logic {

/// Thrown out of a walk or a trial when its deadline passes.
struct OutOfTime {};

/// A position, and what is known to be fruitless in it. A copy goes its own way.
class Walk {
 public:
  using Visit = std::function<bool(const GeneralMove&)>;

  /// The rulebook must outlive it.
  Walk(const Rulebook& book, GeneralPosition start, const core::Deadline& deadline)
      : book_(&book), deadline_(deadline), position_(std::move(start)) {}

  const Rulebook& book() const { return *book_; }
  const GeneralPosition& position() const { return position_; }
  bool solved() const { return position_.blank_count() == 0; }

  /// The first move of the first rung up to the ceiling that has one; or the contradiction, if there is one.
  std::optional<GeneralMove> find(Tenths ceiling);
  /// Calls `visit` with each move of the rung until it is true.
  bool climb(const GeneralRung& rung, const Visit& visit);

  void play(const GeneralMove& move);
  void place(int candidate);

 private:
  /// What has been seen of one family. A clue need not be looked at again until one of its cells changes.
  struct Watch {
    std::vector<Mask> digits;
    /// For each clue: its blanks, and a bit for each Look that has found nothing.
    std::vector<std::uint16_t> open;
    std::vector<std::uint8_t> barren;
    int moves = kNone;
  };
  struct Links {
    std::shared_ptr<const Exclusions> exclusions;
    int moves = kNone;
  };

  Watch& watch(Family family);
  bool look_at_clues(const GeneralRung& rung, const Visit& visit);
  bool follow_links(const GeneralRung& rung, const Visit& visit);
  std::vector<const Clue*> linking_clues(Linking linking);

  const Rulebook* book_;
  core::Deadline deadline_;
  GeneralPosition position_;
  int moves_ = 0;
  std::array<Watch, kFamilyCount> watches_;
  std::array<Links, 2> links_;
};

}  // namespace pencilmark::logic
