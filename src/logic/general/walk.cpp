#include "logic/general/walk.hpp"

#include "logic/clues/exclusions.hpp"
#include "logic/clues/looks.hpp"

namespace pencilmark::logic {

std::optional<GeneralMove> Walk::find(Tenths ceiling) {
  if (position_.gap()) return contradiction_at(*position_.gap());
  if (deadline_.passed()) throw OutOfTime();
  std::optional<GeneralMove> found;
  const Visit keep = [&](const GeneralMove& move) {
    found = move;
    return true;
  };
  for (const GeneralRung& rung : general_rungs()) {
    if (rung.rating > ceiling) break;
    if (!climb(rung, keep)) continue;
    found->rating = std::max(found->rating, rung.rating);
    break;
  }
  return found && found->rating <= ceiling ? std::move(found) : std::nullopt;
}

bool Walk::climb(const GeneralRung& rung, const Visit& visit) {
  if (rung.rating > ratings_of(Level::hard).highest && deadline_.passed()) throw OutOfTime();
  if (rung.finder == nullptr) return look_at_clues(rung, visit);
  if (rung.linking == Linking::none) return rung.finder({position_, visit});
  if (rung.linking != Linking::clues) return follow_links(rung, visit);
  const std::vector<const Clue*> clues = linking_clues(rung.linking);
  return rung.finder({.position = position_, .visit = visit, .clues = clues});
}

void Walk::play(const GeneralMove& move) {
  logic::play(move, position_);
  ++moves_;
}

void Walk::place(int candidate) {
  position_.place(candidate);
  ++moves_;
}

Walk::Watch& Walk::watch(Family family) {
  const Rulebook::Shelf& shelf = book_->shelf(family);
  Watch& own = watches_[static_cast<std::size_t>(family)];
  if (std::exchange(own.moves, moves_) == moves_) return own;
  own.digits.resize(shelf.of_cell.size());
  own.open.resize(shelf.clues.size());
  own.barren.resize(shelf.clues.size());
  for (CellId cell{}; cell < std::ssize(own.digits); ++cell) {
    const Mask now = position_.digits(cell), before = std::exchange(own.digits[cell], now);
    if (now == before) continue;
    for (const int clue : shelf.of_cell[cell]) {
      own.barren[clue] = 0;
      own.open[clue] += static_cast<int>(before == 0) - static_cast<int>(now == 0);
    }
  }
  return own;
}

bool Walk::look_at_clues(const GeneralRung& rung, const Visit& visit) {
  const Clues& clues = book_->shelf(rung.family).clues;
  if (clues.empty()) return false;
  Watch& seen = watch(rung.family);
  const auto own = static_cast<std::uint8_t>(bit(static_cast<int>(rung.look)));
  const int least_open = rung.look == Look::last ? 0 : rung.look <= Look::exact ? 1 : 2;
  for (std::size_t index = 0; index < clues.size(); ++index) {
    if ((seen.barren[index] & own) != 0 || seen.open[index] < least_open) continue;
    if (seen.open[index] > rung.most_open && !(rung.look == Look::plain && clues[index]->at_a_glance))
      continue;
    const std::optional<GeneralMove> move = look_at(position_, *clues[index], rung.look);
    if (move && visit(*move)) return true;
    // A hidden combination depends on cells outside the clue.
    if (!move && rung.look != Look::hidden) seen.barren[index] |= own;
  }
  return false;
}

std::vector<const Clue*> Walk::linking_clues(Linking linking) {
  constexpr int kMostDerivedOpen = 4;
  std::vector<const Clue*> linked;
  for (const Family family :
       {Family::stated, Family::lines, Family::one_house, Family::several_houses, Family::leftovers}) {
    if (family != Family::stated && linking == Linking::stated) break;
    const Clues& clues = book_->shelf(family).clues;
    const Watch& seen = watch(family);
    const bool derived = family != Family::stated && family != Family::lines;
    for (std::size_t index = 0; index < clues.size(); ++index) {
      if (seen.open[index] >= 2 && (!derived || seen.open[index] <= kMostDerivedOpen))
        linked.push_back(clues[index].get());
    }
  }
  return linked;
}

/// The links are dear to find, so old ones serve for as long as they give a move.
bool Walk::follow_links(const GeneralRung& rung, const Visit& visit) {
  Links& own = links_[rung.linking == Linking::stated ? 0 : 1];
  const auto search = [&] {
    return rung.finder({.position = position_, .visit = visit, .exclusions = own.exclusions.get()});
  };
  if (own.exclusions && own.moves != moves_ && search()) return true;
  if (std::exchange(own.moves, moves_) != moves_)
    own.exclusions = std::make_shared<Exclusions>(position_, linking_clues(rung.linking),
                                                  rung.linking == Linking::all ? book_ : nullptr);
  return search();
}

}  // namespace pencilmark::logic
