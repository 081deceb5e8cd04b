#include "logic/clues/exclusions.hpp"

#include <numeric>

#include "logic/clues/rulebook.hpp"

namespace pencilmark::logic {
namespace {

/// More cases than this are no longer one thought.
constexpr int kMostCases = 6;
/// A larger group in a chain rules out only what it sees.
constexpr int kLargestLinkedGroup = 3;

bool is_derived(const Clue& clue) {
  return clue.technique >= Technique::innies_outies && clue.technique <= Technique::law_of_leftovers;
}

TermOn<General> term_of(int candidate) {
  return {General::digit_of(candidate), WideCellSet::of(General::cell_of(candidate))};
}

GeneralMove move_about_places(const GeneralPosition& position, UnitId house, DigitId digit) {
  GeneralMove move = move_of<General>(Technique::common_peer);
  move.cells = position.grid().cells_at(house, position.places(house, digit));
  move.digits = bit(digit);
  move.units = General::only(house);
  return move;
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

bool are_rivals(const General& grid, int a, int b) {
  if (General::cell_of(a) == General::cell_of(b)) return a != b;
  return General::digit_of(a) == General::digit_of(b) &&
         grid.peers(General::cell_of(a)).contains(General::cell_of(b));
}

/// Finds the links of one clue.
class Exclusions::Linker {
 public:
  Linker(Exclusions& into, const GeneralPosition& position, const Clue& clue, bool outward)
      : into_(into), position_(position), clue_(clue), own_(clue.cell_set()), outward_(outward) {}

  void run() {
    if (clue_.cells.size() > Clue::kMostCells) return;
    for (std::size_t i = 0; i < clue_.cells.size(); ++i) base_[i] = position_.marks(clue_.cell(i));
    if (!clue_.narrow(span_of(base_), Depth::exact, 0)) return;
    for (DigitId digit{}; digit < clue_.grid.size(); ++digit) link_digit(digit);
  }

 private:
  /// What a candidate does through the clue: those that it rules out, and those that it makes true.
  struct Effect {
    std::vector<int> gone;
    std::vector<int> forced;
  };

  std::span<Mask> span_of(Filling& marks) const { return {marks.data(), clue_.cells.size()}; }

  void link_digit(DigitId digit) {
    const Mask holders = holders_of(span_of(base_), digit);
    WideCellSet watchers;
    for (const int i : Bits(holders)) {
      watchers |= clue_.grid.peers(clue_.cell(i));
      link(General::candidate_at(clue_.cell(i), digit), effect_of(digit, clue_.seen_from(clue_.cell(i)), i));
    }
    std::vector<std::pair<Mask, Effect>> known;
    for (const CellId other : (watchers & position_.cells_with(digit)) - own_) {
      const Mask seen = clue_.seen_from(other) & holders;
      auto same = std::ranges::find(known, seen, &std::pair<Mask, Effect>::first);
      if (same == known.end()) same = known.emplace(same, seen, effect_of(digit, seen, kNone));
      link(General::candidate_at(other, digit), same->second);
    }
  }

  /// The cells `seen` lose the digit, and the cell `holder`, if there is one, has it.
  Effect effect_of(DigitId digit, Mask seen, int holder) const {
    Filling left = base_;
    for (const int i : Bits(seen)) left[i] &= ~bit(digit);
    if (holder != kNone) left[holder] = bit(digit);
    Effect effect;
    if (!clue_.narrow(span_of(left), Depth::exact, 0)) return effect;
    for (int i = 0; i < std::ssize(clue_.cells); ++i) {
      if (single(left[i]) && several(base_[i]) && i != holder)
        effect.forced.push_back(General::candidate_at(clue_.cell(i), lowest_digit(left[i])));
      for (const DigitId lost : Digits(base_[i] & ~left[i]))
        effect.gone.push_back(General::candidate_at(clue_.cell(i), lost));
    }
    if (!outward_ || holder != kNone) return effect;
    for (const DigitId needed : Digits(clue_.required(span_of(left)))) {
      for (const CellId cell : seeing(position_, clue_, holders_of(span_of(left), needed), needed) - own_)
        effect.gone.push_back(General::candidate_at(cell, needed));
    }
    for (const int forced : effect.forced) {
      const DigitId settled = General::digit_of(forced);
      for (const CellId cell :
           (clue_.grid.peers(General::cell_of(forced)) & position_.cells_with(settled)) - own_)
        effect.gone.push_back(General::candidate_at(cell, settled));
    }
    return effect;
  }

  void link(int from, const Effect& effect) {
    for (const int to : effect.forced) into_.forced_.push_back({from, to, &clue_});
    for (const int to : effect.gone) {
      if (to == from || are_rivals(clue_.grid, from, to)) continue;
      into_.links_.push_back({from, to, &clue_});
      into_.links_.push_back({to, from, &clue_});
    }
  }

  Exclusions& into_;
  const GeneralPosition& position_;
  const Clue& clue_;
  const WideCellSet own_;
  const bool outward_;
  /// What the clue allows its cells as things stand.
  Filling base_{};
};

Exclusions::Exclusions(const GeneralPosition& position, std::span<const Clue* const> clues,
                       const Rulebook* book)
    : grid_(position.grid()), first_(grid_.candidate_count() + 1) {
  for (const Clue* clue : clues) Linker(*this, position, *clue, book != nullptr).run();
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

/// Two counting sorts keep the earlier of equal links first.
void Exclusions::index() {
  std::vector<RuleLink> sorted(links_.size());
  const auto count_by = [&](int RuleLink::*key) {
    std::ranges::fill(first_, 0);
    for (const RuleLink& link : links_) ++first_[link.*key + 1];
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
  };
  for (const auto key : {&RuleLink::to, &RuleLink::from}) {
    count_by(key);
    for (const RuleLink& link : links_) sorted[first_[link.*key]++] = link;
    links_.swap(sorted);
  }
  const auto same = [](const RuleLink& a, const RuleLink& b) { return a.from == b.from && a.to == b.to; };
  links_.erase(std::unique(links_.begin(), links_.end(), same), links_.end());
  count_by(&RuleLink::from);
}

const RuleLink* Exclusions::between(int from, int to) const {
  const std::span<const RuleLink> own = of(from);
  const auto found = std::ranges::lower_bound(own, to, {}, &RuleLink::to);
  return found != own.end() && found->to == to ? &*found : nullptr;
}

std::vector<int> Exclusions::victims(const GeneralPosition& position, const TermOn<General>& term) const {
  std::vector<int> shared, own;
  for (const CellId cell : term.cells) {
    const int member = General::candidate_at(cell, term.digit);
    own.clear();
    position.for_each_displaced(member, [&](int rival) { own.push_back(rival); });
    std::erase(own, member);
    for (const RuleLink& link :
         term.cells.size() <= kLargestLinkedGroup ? of(member) : std::span<RuleLink>()) {
      if (position.has(link.to)) own.push_back(link.to);
    }
    std::ranges::sort(own);
    if (cell == term.cells.first()) shared = own;
    std::erase_if(shared, [&](int victim) { return !std::ranges::binary_search(own, victim); });
  }
  return shared;
}

void Exclusions::add_between(const TermOn<General>& from, const TermOn<General>& to,
                             std::vector<RuleLink>& links) const {
  for (const CellId a : from.cells) {
    for (const CellId b : to.cells) {
      if (const RuleLink* link =
              between(General::candidate_at(a, from.digit), General::candidate_at(b, to.digit)))
        links.push_back(*link);
    }
  }
}

void Exclusions::account_for(GeneralMove& move) const {
  const auto& links = move.figure->links;
  const bool loop = move.figure->form == Form::loop;
  for (std::size_t i = loop ? 0 : 1; i < links.size(); ++i)
    add_between(links[(i + links.size() - 1) % links.size()].to, links[i].from, move.grounds.links);
  if (loop) return;
  for (const int victim : move.removed) {
    add_between(links.front().from, term_of(victim), move.grounds.links);
    add_between(links.back().to, term_of(victim), move.grounds.links);
  }
}

std::string reasons_text(const General& grid, std::span<const RuleLink> links, std::span<const int> cases,
                         int victim) {
  const Words<General> say{grid};
  const auto all_share = [&](auto part) {
    return std::ranges::all_of(cases, [&](int one) { return part(one) == part(cases[0]); });
  };
  const bool one_cell = all_share(General::cell_of), one_digit = all_share(General::digit_of);
  words::Grouping by_reason;
  for (const int one : cases) {
    const auto link = std::ranges::find_if(
        links, [&](const RuleLink& some) { return some.from == one && some.to == victim; });
    const std::string digit = say.digit(General::digit_of(one)), cell = say.cell(General::cell_of(one));
    by_reason.add(link != links.end()                                 ? "by " + link->clue->name()
                  : General::cell_of(one) == General::cell_of(victim) ? "by taking its place"
                                                                      : "by sight",
                  one_cell    ? digit
                  : one_digit ? cell
                              : (digit + " in ").append(cell));
  }
  std::string text =
      " Each rules out " + say.digit(General::digit_of(victim)) + " in " + say.cell(General::cell_of(victim));
  if (by_reason.groups.size() == 1) return text + ", " + by_reason.groups[0].first + '.';
  const char* gap = ": ";
  for (const auto& [reason, items] : by_reason.groups)
    text += std::exchange(gap, "; ") + words::list(items) + ' ' + reason;
  return text + '.';
}

std::optional<GeneralMove> common_peers_of(const GeneralPosition& position, UnitId house, DigitId digit) {
  const General& grid = position.grid();
  const Mask places = position.places(house, digit);
  if (!several(places)) return std::nullopt;
  WideCellSet victims = position.cells_with(digit);
  for (const int slot : Bits(places)) victims &= grid.peers(grid.cell_at(house, slot));
  if (victims.empty()) return std::nullopt;
  GeneralMove move = move_about_places(position, house, digit);
  move.removed.add(victims, digit);
  return move;
}

bool find_common_peers(const GeneralSearch& search) {
  const GeneralPosition& position = search.position;
  const General& grid = position.grid();
  std::vector<int> cases;
  for (const UnitId house : grid.houses_in_order()) {
    for (DigitId digit{}; digit < grid.size(); ++digit) {
      const Mask places = position.places(house, digit);
      if (!several(places)) continue;
      if (search.exclusions == nullptr) {
        const std::optional<GeneralMove> move = common_peers_of(position, house, digit);
        if (move && search.visit(*move)) return true;
      } else if (General::size_of(places) <= kMostCases) {
        cases.clear();
        for (const int slot : Bits(places))
          cases.push_back(General::candidate_at(grid.cell_at(house, slot), digit));
        if (offer_cases(search, cases, move_about_places(position, house, digit))) return true;
      }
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
