// Clues that share cells or a house, filled in together. It is one thought only while the ways to fill them
// are few, so with more the clue says nothing.
#include "logic/clues/fillings.hpp"

namespace pencilmark::logic {
namespace {

std::vector<int> cells_of_all(std::span<const Clue* const> members) {
  WideCellSet all;
  for (const Clue* member : members) all |= member->cell_set();
  std::vector<int> cells;
  for (const CellId cell : all) cells.push_back(cell);
  return cells;
}

Technique technique_of_all(std::span<const Clue* const> members) {
  const auto is_cage = [](const Clue* member) {
    return member->technique == Technique::cage_combinations ||
           member->technique == Technique::innies_outies || member->technique == Technique::split_cage;
  };
  return std::ranges::all_of(members, is_cage) ? Technique::joined_cages : Technique::joined_clues;
}

class JoinedClue : public Clue {
 public:
  explicit JoinedClue(std::vector<const Clue*> members)
      : Clue(members[0]->grid, technique_of_all(members), cells_of_all(members)),
        filler_(*this, std::move(members)) {}

  bool narrow(std::span<Mask> marks, Depth /*depth*/, Mask /*needed*/) const override {
    const std::optional<std::vector<Filling>> ways = fillings(marks);
    if (!ways) return true;
    std::ranges::fill(marks, 0);
    for (const Filling& way : *ways) {
      for (std::size_t i = 0; i < marks.size(); ++i) marks[i] |= way[i];
    }
    return !ways->empty();
  }

  Mask required(std::span<const Mask> marks) const override {
    const std::optional<std::vector<Filling>> ways = fillings(marks);
    if (!ways || ways->empty()) return 0;
    Mask every = ~Mask{0};
    for (const Filling& way : *ways) {
      Mask held = 0;
      for (std::size_t i = 0; i < marks.size(); ++i) held |= several(marks[i]) ? way[i] : 0;
      every &= held;
    }
    return every;
  }

  std::string name() const override {
    const std::string first = members_.front()->name(), last = members_.back()->name();
    return first == last ? first : first + " together with " + last;
  }

  std::string place() const override {
    const std::string first = members_.front()->place(), last = members_.back()->place();
    return first == last ? first : first + ", and at " + last;
  }

  std::string law() const override {
    if (members_.size() > 2)
      return members_[0]->law() + " The same goes all along " + members_[0]->name() + ".";
    return members_.size() == 1 ? members_[0]->law() : members_[0]->law() + " " + members_[1]->law();
  }

  std::string tell(const Telling& telling) const override {
    constexpr std::size_t kMostListed = 8;
    const std::vector<Filling> ways = fillings(telling.marks).value_or(std::vector<Filling>());
    WideCellSet open;
    for (std::size_t i = 0; i < cells.size(); ++i) open.flip(cell(i), several(telling.marks[i]));
    if (ways.empty() || ways.size() > kMostListed) return dead_ends(telling, open);
    std::vector<std::string> listed;
    listed.reserve(ways.size());
    for (const Filling& way : ways) listed.push_back(way_text(telling.say, telling.marks, way));
    return " Taken together and in that order, " + telling.say.cells(open) + " can only be " +
           words::list(listed, "or") + ".";
  }

  void cite_in(Step& step) const override {
    for (const Clue* member : members_) member->cite_in(step);
  }

 protected:
  const Filler& filler() const { return filler_; }

 private:
  /// Where the ways are too many to list: what each lost digit would leave the other cells, if that is short.
  std::string dead_ends(const Telling& telling, const WideCellSet& open) const {
    constexpr std::size_t kLongest = 200;
    std::string text;
    for (std::size_t own = 0; own < cells.size(); ++own) {
      for (const DigitId digit : Digits(telling.lost[own])) text += dead_end(telling, own, digit);
    }
    if (!text.empty() && text.size() <= kLongest) return text;
    return " " + telling.say.cells(open) +
           " must suit all of that at once, and differ where they see each other.";
  }

  std::string dead_end(const Telling& telling, std::size_t own, DigitId digit) const {
    const Words<General>& say = telling.say;
    Filling left{};
    std::ranges::copy(telling.marks, left.begin());
    left[own] = bit(digit);
    const Clue* broken = filler_.narrow_once(left);
    std::vector<int> kept;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (i == own || left[i] == telling.marks[i] ||
          (broken != nullptr && !broken->cell_set().contains(cell(i))))
        continue;
      for (const DigitId other : Digits(left[i])) kept.push_back(General::candidate_at(cell(i), other));
    }
    return " With " + say.digit(digit) + " in " + say.cell(cell(own)) + ", " +
           (kept.empty() ? "" : say.removals(kept, "can only be") + ", so ") +
           (broken != nullptr ? "nothing suits " + say.cells(broken->cell_set())
                              : "cells that see each other would clash") +
           ".";
  }

  /// Nothing if there are too many.
  std::optional<std::vector<Filling>> fillings(std::span<const Mask> marks) const {
    constexpr std::size_t kMostWays = 48, kMostWaysOfThree = 250;
    const std::size_t most = std::ranges::count_if(marks, several) <= 3 ? kMostWaysOfThree : kMostWays;
    std::vector<Filling> ways;
    const auto keep = [&](const Filling& way) {
      ways.push_back(way);
      return ways.size() <= most;
    };
    return filler_.all_of(marks, keep) ? std::optional(std::move(ways)) : std::nullopt;
  }

  const Filler filler_;
  const std::vector<const Clue*>& members_ = filler_.members();
};

/// It passes what one cell is along the line from neighbour to neighbour, however many ways there are.
class LineClue final : public JoinedClue {
 public:
  using JoinedClue::JoinedClue;

  bool narrow(std::span<Mask> marks, Depth /*depth*/, Mask /*needed*/) const override {
    return filler().narrow(marks);
  }
  Mask required(std::span<const Mask> /*marks*/) const override { return 0; }
};

}  // namespace

std::unique_ptr<Clue> joined_clue(std::vector<const Clue*> members) {
  return std::make_unique<JoinedClue>(std::move(members));
}

std::unique_ptr<Clue> line_clue(std::vector<const Clue*> parts) {
  return std::make_unique<LineClue>(std::move(parts));
}

}  // namespace pencilmark::logic
