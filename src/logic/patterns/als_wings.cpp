// Two almost locked sets cannot both hold a digit x if every x of one sees every x of the other. The one that
// goes without holds all its other digits. So if both have z, one of them holds it (ALS-XZ, or with four
// cells and four digits, a WXYZ-wing). With two such digits each set goes without one, and all the rest are
// locked. In an ALS-XY-wing, a third set between the two passes the x of one on as the y of the other.
#include "logic/grids.hpp"
#include "logic/patterns/als.hpp"

namespace pencilmark::logic {
namespace {

/// Finds the sets that cannot hold a digit together with a given set.
template <typename G>
class Rivals {
 public:
  Rivals(const PositionOn<G>& position, const std::vector<AlmostLockedSetOn<G>>& sets)
      : sets_(sets), first_(position.grid().candidate_count()) {
    for (int index = 0; index < std::ssize(sets); ++index) {
      for (const DigitId digit : Digits(sets[index].digits)) {
        if (sets[index].seen[digit].empty()) continue;
        const CellSetOn<G> places = sets[index].cells & position.cells_with(digit);
        int& first = first_[G::candidate_at(places.first(), digit)];
        entries_.push_back({places, index, first});
        first = static_cast<int>(entries_.size()) - 1;
      }
    }
  }

  /// Calls `visit(index)` for each, until it is true.
  template <typename Visit>
  bool any(int index, DigitId digit, Visit visit) const {
    const CellSetOn<G> seen = sets_[index].seen[digit];
    for (const CellId cell : seen) {
      for (int at = first_[G::candidate_at(cell, digit)]; at != 0; at = entries_[at].next) {
        if ((entries_[at].places - seen).empty() && visit(entries_[at].set)) return true;
      }
    }
    return false;
  }

 private:
  struct Places {
    CellSetOn<G> places;
    int set;
    int next;
  };

  const std::vector<AlmostLockedSetOn<G>>& sets_;
  /// Lists by digit and first place. Entry 0 ends them.
  std::vector<Places> entries_{1};
  std::vector<int> first_;
};

template <typename G>
bool offer_pair(const SearchOn<G>& search, Technique technique, const AlmostLockedSetOn<G>& a,
                const AlmostLockedSetOn<G>& b, DigitId x) {
  const PositionOn<G>& position = search.position;
  for (const DigitId z : Digits(a.digits & b.digits & ~bit(x))) {
    const bool doubly =
        technique == Technique::als_xz && ((b.cells & position.cells_with(z)) - a.seen[z]).empty();
    if (doubly ? z < x : (a.seen[z] & b.seen[z]).empty()) continue;
    const std::array links = {a.link(position, z, x), b.link(position, x, z)};
    if (offer_chain(search, technique, links, doubly ? Form::loop : Form::chain)) return true;
  }
  return false;
}

template <typename G, typename Fits>
bool find_pairs(const SearchOn<G>& search, Technique technique, int most_cells, Fits fits) {
  const std::vector<AlmostLockedSetOn<G>> sets = almost_locked_sets(search.position, most_cells);
  const Rivals<G> rivals(search.position, sets);
  for (int first = 0; first < std::ssize(sets); ++first) {
    const AlmostLockedSetOn<G>& a = sets[first];
    for (const DigitId x : Digits(a.digits)) {
      const auto stops = [&](int second) {
        const AlmostLockedSetOn<G>& b = sets[second];
        return second > first && fits(a, b) && offer_pair(search, technique, a, b, x);
      };
      if (rivals.any(first, x, stops)) return true;
    }
  }
  return false;
}

/// The sets that one digit of the middle set leads to, and all the candidates that any of them would remove.
template <typename G>
struct Wings {
  std::vector<const AlmostLockedSetOn<G>*> sets;
  std::array<CellSetOn<G>, G::kMostDigits> reach{};
};

template <typename G>
bool offer_wings(const SearchOn<G>& search, const AlmostLockedSetOn<G>& middle, DigitId x, DigitId y,
                 const std::vector<Wings<G>>& wings) {
  const G& grid = search.position.grid();
  const PositionOn<G>& position = search.position;
  for (const DigitId z : Digits(grid.all_digits() & ~bit(x) & ~bit(y))) {
    const CellSetOn<G> victims = wings[x].reach[z] & wings[y].reach[z];
    if (victims.empty()) continue;
    for (const AlmostLockedSetOn<G>* a : wings[x].sets) {
      if ((a->seen[z] & victims).empty()) continue;
      for (const AlmostLockedSetOn<G>* b : wings[y].sets) {
        if ((a->seen[z] & b->seen[z]).empty() || (a->cells - b->cells).empty() ||
            (b->cells - a->cells).empty())
          continue;
        const std::array links = {a->link(position, z, x), middle.link(position, x, y),
                                  b->link(position, y, z)};
        if (offer_chain(search, Technique::als_xy_wing, links)) return true;
      }
    }
  }
  return false;
}

}  // namespace

template <typename G>
bool find_wxyz_wings(const SearchOn<G>& search) {
  const G& grid = search.position.grid();
  return find_pairs(search, Technique::wxyz_wing, 3,
                    [&](const AlmostLockedSetOn<G>& a, const AlmostLockedSetOn<G>& b) {
                      return G::size_of(a.digits | b.digits) == 4 && (a.cells | b.cells).size() == 4 &&
                             (a.cells & b.cells).empty() && grid.unit_holding(a.cells | b.cells) == kNoUnit;
                    });
}

template <typename G>
bool find_als_xzs(const SearchOn<G>& search) {
  const G& grid = search.position.grid();
  // Two sets in one unit are a naked subset.
  return find_pairs(search, Technique::als_xz, G::kMostDigits,
                    [&](const AlmostLockedSetOn<G>& a, const AlmostLockedSetOn<G>& b) {
                      return grid.unit_holding(a.cells | b.cells) == kNoUnit;
                    });
}

template <typename G>
bool find_als_xy_wings(const SearchOn<G>& search) {
  const G& grid = search.position.grid();
  const std::vector<AlmostLockedSetOn<G>> sets = almost_locked_sets(search.position);
  const Rivals<G> rivals(search.position, sets);
  std::vector<Wings<G>> wings(grid.size());
  for (int index = 0; index < std::ssize(sets); ++index) {
    const AlmostLockedSetOn<G>& middle = sets[index];
    for (const DigitId x : Digits(middle.digits)) {
      wings[x].sets.clear();
      std::fill_n(wings[x].reach.begin(), grid.size(), CellSetOn<G>());
      rivals.any(index, x, [&](int other) {
        wings[x].sets.push_back(&sets[other]);
        for (DigitId z{}; z < grid.size(); ++z) wings[x].reach[z] |= sets[other].seen[z];
        return false;
      });
      for (const DigitId y : Digits(middle.digits & (bit(x) - 1))) {
        if (offer_wings(search, middle, x, y, wings)) return true;
      }
    }
  }
  return false;
}

PENCILMARK_FINDER(find_wxyz_wings);
PENCILMARK_FINDER(find_als_xzs);
PENCILMARK_FINDER(find_als_xy_wings);

}  // namespace pencilmark::logic
