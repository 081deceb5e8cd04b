// Clues that share cells or a house, filled in together. It is one thought only while the ways to fill them
// are few, so with more the clue says nothing.
#include "logic/clues/clue.hpp"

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

class JoinedClue final : public Clue {
 public:
  explicit JoinedClue(std::vector<const Clue*> members)
      : Clue(members[0]->grid, technique_of_all(members), cells_of_all(members)),
        members_(std::move(members)) {
    for (const Clue* member : members_) {
      for (const int own : member->cells) indexes_.push_back(std::ranges::find(cells, own) - cells.begin());
    }
    for (std::size_t i = 0; i < cells.size(); ++i) sees_.push_back(seen_from(cell(i)));
  }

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
    if (ways.empty() || ways.size() > kMostListed)
      return " " + telling.say.cells(open) +
             " must suit all of that at once, and differ where they see each other.";
    std::vector<std::string> listed;
    for (const Filling& way : ways) {
      std::string& text = listed.emplace_back();
      for (std::size_t i = 0; i < cells.size(); ++i) {
        if (several(telling.marks[i])) text += (text.empty() ? "" : "-") + telling.say.digits(way[i]);
      }
    }
    return " Taken together and in that order, " + telling.say.cells(open) + " can only be " +
           words::list(listed, "or") + ".";
  }

  void cite_in(Step& step) const override {
    for (const Clue* member : members_) member->cite_in(step);
  }

 private:
  using Filling = std::array<Mask, kMostCells>;

  /// Nothing if there are too many.
  std::optional<std::vector<Filling>> fillings(std::span<const Mask> marks) const {
    constexpr std::size_t kMostWays = 48, kMostWaysOfThree = 250;
    constexpr int kMostTries = 600;
    Filling start{};
    std::ranges::copy(marks, start.begin());
    std::vector<Filling> ways;
    int tries = kMostTries;
    const std::size_t most = std::ranges::count_if(marks, several) <= 3 ? kMostWaysOfThree : kMostWays;
    return extend(start, 0, most, tries, ways) ? std::optional(std::move(ways)) : std::nullopt;
  }

  /// `cleared` are the cells whose digit has been taken from those that they see.
  bool extend(Filling marks, Mask cleared, std::size_t most, int& tries, std::vector<Filling>& ways) const {
    if (--tries < 0) return false;
    if (!settle(marks, cleared)) return true;
    const auto open = std::find_if(marks.begin(), marks.begin() + std::ssize(cells), several);
    if (open == marks.begin() + std::ssize(cells)) {
      ways.push_back(marks);
      return ways.size() <= most;
    }
    for (const int digit : Bits(*open)) {
      *open = bit(digit);
      if (!extend(marks, cleared, most, tries, ways)) return false;
    }
    return true;
  }

  /// The members have the last word, so that a filling which it accepts suits them all.
  bool settle(Filling& marks, Mask& cleared) const {
    for (bool fresh = true; fresh;) {
      for (int i = 0; i < std::ssize(cells); ++i) {
        if (several(marks[i]) || (cleared & bit(i)) != 0) continue;
        cleared |= bit(i);
        for (const int other : Bits(sees_[i])) marks[other] &= ~marks[i];
      }
      if (std::count(marks.begin(), marks.begin() + std::ssize(cells), 0) > 0 || !narrow_members(marks))
        return false;
      fresh = false;
      for (int i = 0; i < std::ssize(cells); ++i)
        fresh = fresh || (!several(marks[i]) && (cleared & bit(i)) == 0);
    }
    return true;
  }

  bool narrow_members(Filling& marks) const {
    const std::size_t* indexes = indexes_.data();
    for (const Clue* member : members_) {
      Filling own;
      const std::size_t count = member->cells.size();
      for (std::size_t i = 0; i < count; ++i) own[i] = marks[indexes[i]];
      if (!member->narrow({own.data(), count}, Depth::exact, 0)) return false;
      for (std::size_t i = 0; i < count; ++i) marks[indexes[i]] = own[i];
      indexes += count;
    }
    return true;
  }

  std::vector<const Clue*> members_;
  /// For each cell of each member in turn, its place among this clue's.
  std::vector<std::size_t> indexes_;
  std::vector<Mask> sees_;
};

}  // namespace

std::unique_ptr<Clue> joined_clue(std::vector<const Clue*> members) {
  return std::make_unique<JoinedClue>(std::move(members));
}

}  // namespace pencilmark::logic
