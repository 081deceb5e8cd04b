#include "logic/clues/exclusions.hpp"

#include <numeric>

#include "logic/clues/rulebook.hpp"

namespace pencilmark::logic {
namespace {

/// More cases than this are no longer one thought.
constexpr int kMostCases = 6;

bool is_derived(const Clue& clue) {
  return clue.technique >= Technique::innies_outies && clue.technique <= Technique::law_of_leftovers;
}

bool are_rivals(const General& grid, int a, int b) {
  if (General::cell_of(a) == General::cell_of(b)) return a != b;
  return General::digit_of(a) == General::digit_of(b) &&
         grid.peers(General::cell_of(a)).contains(General::cell_of(b));
}

/// Offers what all the cases rule out with the help of a clue, one cell at a time.
bool offer_cases(const GeneralSearch& search, std::span<const int> cases, const GeneralMove& start) {
  const Exclusions& exclusions = *search.exclusions;
  const auto reached = [&](int from, int to) {
    return are_rivals(search.position.grid(), from, to) || exclusions.between(from, to) != nullptr;
  };
  SortedList<int> victims;
  for (const int one : cases) {
    for (const RuleLink& link : exclusions.of(one)) {
      const auto reaches = [&](int other) { return other == one || reached(other, link.to); };
      if (search.position.has(link.to) && std::ranges::all_of(cases, reaches)) victims.insert(link.to);
    }
  }
  for (const int victim : victims) {
    GeneralMove move = start;
    move.removed.insert(victim);
    for (const int one : cases) {
      if (const RuleLink* link = exclusions.between(one, victim)) move.grounds.links.push_back(*link);
    }
    if (search.visit(move)) return true;
  }
  return false;
}

}  // namespace

Exclusions::Exclusions(const GeneralPosition& position, std::span<const Clue* const> clues,
                       const Rulebook* book)
    : grid_(position.grid()), first_(grid_.candidate_count() + 1) {
  for (const Clue* clue : clues) add_links_of(position, *clue);
  index();
  if (book != nullptr) add_second_clues(*book);
}

void Exclusions::add_second_clues(const Rulebook& book) {
  std::vector<RuleLink> further;
  for (const RuleLink& first : forced_) {
    if (is_derived(*first.clue)) continue;
    for (const RuleLink& second : of(first.to)) {
      if (second.clue == first.clue || is_derived(*second.clue) || second.to == first.from ||
          are_rivals(grid_, first.from, second.to) || between(first.from, second.to) != nullptr)
        continue;
      const Clue* both = &book.both(*first.clue, *second.clue);
      further.insert(further.end(), {{first.from, second.to, both}, {second.to, first.from, both}});
    }
  }
  links_.insert(links_.end(), further.begin(), further.end());
  index();
}

void Exclusions::index() {
  std::ranges::fill(first_, 0);
  const auto key = [](const RuleLink& link) { return std::int64_t{link.from} << 32 | link.to; };
  std::ranges::stable_sort(links_, {}, key);
  links_.erase(std::unique(links_.begin(), links_.end(), [&](auto& a, auto& b) { return key(a) == key(b); }),
               links_.end());
  for (const RuleLink& link : links_) ++first_[link.from + 1];
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
}

void Exclusions::add_links_of(const GeneralPosition& position, const Clue& clue) {
  ClueMarks base(position, clue);
  if (clue.cells.size() > Clue::kMostCells || !clue.narrow(base.all(), Depth::exact, 0)) return;
  using Left = std::array<Mask, Clue::kMostCells>;
  // What is left when the cells `seen` lose the digit and the cell `own`, if any, has it.
  const auto left_by = [&](Mask seen, int own, DigitId digit) {
    Left left{}, all{};
    std::ranges::copy(base.all(), all.begin());
    for (int i = 0; i < std::ssize(clue.cells); ++i)
      left[i] = i == own ? bit(digit) : (seen & bit(i)) != 0 ? base[i] & ~bit(digit) : base[i];
    return clue.narrow({left.data(), clue.cells.size()}, Depth::exact, 0) ? left : all;
  };
  const auto link = [&](int from, const Left& left) {
    for (std::size_t i = 0; i < clue.cells.size(); ++i) {
      if (single(left[i]) && several(base[i]) && clue.cell(i) != General::cell_of(from))
        forced_.push_back({from, General::candidate_at(clue.cell(i), lowest_digit(left[i])), &clue});
      for (const DigitId digit : Digits(base[i] & ~left[i])) {
        const int to = General::candidate_at(clue.cell(i), digit);
        if (!are_rivals(grid_, from, to)) links_.insert(links_.end(), {{from, to, &clue}, {to, from, &clue}});
      }
    }
  };
  const WideCellSet own = clue.cell_set();
  for (DigitId digit{}; digit < grid_.size(); ++digit) {
    Mask holders = 0;
    WideCellSet watchers;
    for (int i = 0; i < std::ssize(clue.cells); ++i) {
      if (!several(base[i]) || (base[i] & bit(digit)) == 0) continue;
      holders |= bit(i);
      watchers |= grid_.peers(clue.cell(i));
      link(General::candidate_at(clue.cell(i), digit), left_by(clue.seen_from(clue.cell(i)), i, digit));
    }
    std::vector<std::pair<Mask, Left>> known;
    for (const CellId other : (watchers & position.cells_with(digit)) - own) {
      const Mask seen = clue.seen_from(other) & holders;
      auto same = std::ranges::find(known, seen, &std::pair<Mask, Left>::first);
      if (same == known.end()) same = known.emplace(same, seen, left_by(seen, kNone, digit));
      link(General::candidate_at(other, digit), same->second);
    }
  }
}

const RuleLink* Exclusions::between(int from, int to) const {
  const std::span<const RuleLink> own = of(from);
  const auto found = std::ranges::lower_bound(own, to, {}, &RuleLink::to);
  return found != own.end() && found->to == to ? &*found : nullptr;
}

bool Exclusions::rules_out(const TermOn<General>& term, int candidate) const {
  if (!term.cells.single())
    return term.digit == General::digit_of(candidate) &&
           (term.cells - grid_.peers(General::cell_of(candidate))).empty();
  const int own = General::candidate_at(term.cells.first(), term.digit);
  return are_rivals(grid_, own, candidate) || between(own, candidate) != nullptr;
}

std::vector<int> Exclusions::victims(const GeneralPosition& position, const TermOn<General>& a,
                                     const TermOn<General>& b) const {
  for (const auto& [own, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    const std::span<const RuleLink> links = of(General::candidate_at(own->cells.first(), own->digit));
    if (links.empty() || !own->cells.single()) continue;
    for (const RuleLink& link : links) {
      // Each needs its own sentence, so one is enough.
      if (position.has(link.to) && rules_out(*other, link.to)) return {link.to};
    }
  }
  return {};
}

void Exclusions::account_for(GeneralMove& move) const {
  const auto note = [&](const TermOn<General>& from, int to) {
    if (!from.cells.single()) return;
    if (const RuleLink* link = between(General::candidate_at(from.cells.first(), from.digit), to))
      move.grounds.links.push_back(*link);
  };
  const auto& links = move.figure->links;
  const bool loop = move.figure->form == Form::loop;
  for (std::size_t i = loop ? 0 : 1; i < links.size(); ++i) {
    const TermOn<General>& next = links[i].from;
    if (next.cells.single())
      note(links[(i + links.size() - 1) % links.size()].to,
           General::candidate_at(next.cells.first(), next.digit));
  }
  if (loop) return;
  for (const int victim : move.removed) {
    note(links.front().from, victim);
    note(links.back().to, victim);
  }
}

bool find_common_peers(const GeneralSearch& search) {
  const GeneralPosition& position = search.position;
  const General& grid = position.grid();
  std::vector<int> cases;
  for (const UnitId house : grid.houses_in_order()) {
    for (DigitId digit{}; digit < grid.size(); ++digit) {
      const Mask places = position.places(house, digit);
      if (!several(places) || (search.exclusions != nullptr && General::size_of(places) > kMostCases))
        continue;
      WideCellSet victims = position.cells_with(digit);
      cases.clear();
      for (const int slot : Bits(places)) {
        victims &= grid.peers(grid.cell_at(house, slot));
        cases.push_back(General::candidate_at(grid.cell_at(house, slot), digit));
      }
      if (search.exclusions == nullptr && victims.empty()) continue;
      GeneralMove move = move_of<General>(Technique::common_peer);
      move.cells = grid.cells_at(house, places);
      move.digits = bit(digit);
      move.units = General::only(house);
      if (search.exclusions == nullptr) move.removed.add(victims, digit);
      if (search.exclusions == nullptr ? search.visit(move) : offer_cases(search, cases, move)) return true;
    }
  }
  return false;
}

bool find_common_eliminations(const GeneralSearch& search) {
  std::vector<int> cases;
  for (const CellId cell : search.position.cells_with_up_to(kMostCases)) {
    GeneralMove move = move_of<General>(Technique::common_elimination);
    move.cells.add(cell);
    move.digits = search.position.digits(cell);
    cases.clear();
    for (const DigitId digit : Digits(move.digits)) cases.push_back(General::candidate_at(cell, digit));
    if (offer_cases(search, cases, move)) return true;
  }
  return false;
}

}  // namespace pencilmark::logic
