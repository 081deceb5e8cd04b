// A draft starts with more help than it needs: every given and every clue that was proposed, or cages that
// have been recut until they suffice. Then one loop proposes to take some help away, and keeps the change if
// steps of the level still solve the puzzle. A draft that stays too easy is dropped.

#include "generate/general/drafter.hpp"

namespace pencilmark::variants {
namespace {

using logic::Tenths;

/// How puzzles of a level look in print.
struct Custom {
  /// The givens, in percent of the cells, at which a puzzle that is hard enough loses no more: without clues,
  /// and with them. Singles are hard to spot among few givens.
  int givens;
  int givens_among_clues;
  Cages::Style cages;
};

constexpr std::array<Custom, 5> kCustoms{{
    {42, 20, {3, 0, 2, true}},
    {35, 10, {4, 10, 2, false}},
    {31, 4, {4, 20, 40, false}},
    {0, 0, {5, 45, 10, false}},
    {27, 0, {5, 65, 30, false}},
}};

int givens_in(const Grid& grid) { return static_cast<int>(std::ssize(grid) - std::ranges::count(grid, 0)); }

/// Empty for a kind that is no clue.
std::string_view variant_of(Kind kind) {
  return proposer_of(kind) != nullptr ? proposer_of(kind)->variant : "";
}

enum class Help : std::uint8_t { givens, clues, walls };

/// Help of one sort that has yet to be tried, from the last. Each item is the number of an orbit of givens,
/// of a set of clues, or of an edge between cages: its orbit times 4, and which neighbour is across it.
struct Offers {
  Help help;
  Cells items;
};

class Drafter {
 public:
  Drafter(const Stock& stock, Workshop& shop)
      : stock_(stock),
        shop_(shop),
        brief_(shop.brief),
        request_(shop.brief.request),
        custom_(kCustoms[static_cast<std::size_t>(level_of(shop.brief.ceiling))]),
        solution_(stock.filling.solution),
        draft_(stock.fullest_draft()) {}

  std::optional<Draft> make(int rejected) {
    if (!start()) return std::nullopt;
    // Extreme steps are slow to try, so they wait until the others have done what they can.
    const Tenths ceiling = brief_.ceiling;
    const Tenths quick = std::min(ceiling, ceiling_of(Level::expert));
    const auto never = [] { return false; };
    const auto hard_enough = [&] { return is_hard_enough(); };
    Offers main = offers(request_.killer ? Help::walls : Help::givens);
    // The givens or cages give way first, so that the clues and the other rules have work to do.
    if (!request_.killer) {
      const int usual = usual_givens(rejected);
      loosen(
          main, quick, [&] { return givens_in(draft_.givens) < usual + brief_.frame.order(); }, usual);
    } else if (!stock_.proposals.empty() || !request_.rules.empty()) {
      loosen(main, quick, never);
    }
    Offers clues = offers(Help::clues);
    loosen(clues, quick, never);
    loosen(main, ceiling, hard_enough);
    if (ceiling > quick) {
      loosen(main = offers(main.help), ceiling, hard_enough);
      loosen(clues = offers(Help::clues), ceiling, hard_enough);
    }
    if (brief_.wants_minimal()) loosen(main = offers(main.help), logic::kHighestRating, never);
    if (!is_hard_enough()) return std::nullopt;
    if (!brief_.has_clues()) loosen(main, ceiling, [&] { return needless_variants(draft_, request_) == 0; });
    return is_hard_enough() ? std::optional(std::move(draft_)) : std::nullopt;
  }

 private:
  int usual_givens(int rejected) const {
    const int percent = (brief_.has_clues() ? custom_.givens_among_clues : custom_.givens) -
                        (request_.rules.empty() ? 0 : 5) - 3 * rejected;
    // A house of many digits takes longer to search.
    const int more = percent > 0 ? std::clamp(brief_.rules.size() - 9, 0, 10) : 0;
    return std::clamp(brief_.cell_count() * (percent + more) / 100, brief_.givens.least, brief_.givens.most);
  }

  bool has_its_level() const {
    const Level level = request_.level.value_or(Level::easy);
    if (draft_.levels.least >= level || draft_.levels.most < level) return draft_.levels.least >= level;
    return !draft_.judge->solve(draft_.givens, ceiling_of(static_cast<Level>(static_cast<int>(level) - 1)));
  }

  bool is_hard_enough() {
    if (!verdict_) {
      verdict_ = brief_.givens.contain(givens_in(draft_.givens)) && has_its_level() &&
                 (!request_.technique ||
                  draft_.judge->trace(draft_.givens, brief_.ceiling).used.contains(*request_.technique));
    }
    return *verdict_;
  }

  bool has_every_variant(const Draft& draft) const {
    return std::ranges::all_of(request_.clue_kinds, [&](Kind kind) {
      return std::ranges::any_of(
          draft.clues, [&](int index) { return stock_.proposals[index].variant == variant_of(kind); });
    });
  }

  /// Makes the draft one that steps of the level solve.
  bool start() {
    if (!has_every_variant(draft_)) return false;
    if (request_.killer) {
      for (const int orbit : offers(Help::givens).items) take_givens(orbit, 0, draft_.givens);
      const Marks marks(brief_.cell_count(), up_to(brief_.rules.size()));
      if (!draft_.cages.emplace(brief_.frame, solution_, custom_.cages).cover(marks, shop_.random))
        return false;
    }
    draft_.judge = stock_.judge_of(draft_, shop_);
    return !request_.killer || recut_until_solved(draft_, stock_, shop_);
  }

  /// In a random order. But lines are what a player sees first, so the givens on them go early, and they
  /// themselves go late.
  Offers offers(Help help) {
    const std::vector<Cells>& orbits = brief_.frame.orbits();
    const std::vector<ClueSet>& sets = stock_.proposals;
    const std::size_t count = help == Help::givens  ? orbits.size()
                              : help == Help::walls ? 4 * orbits.size()
                                                    : sets.size();
    Cells items = shuffled(static_cast<int>(count), shop_.random);
    if (help == Help::clues)
      std::stable_partition(items.begin(), items.end(), [&](int set) { return sets[set].lines; });
    if (help != Help::givens || sets.empty()) return {help, std::move(items)};
    CellSet lined;
    for (const ClueSet& set : sets) {
      for (const Rule& rule : set.rules) {
        for (const int cell : rule.cells) lined[cell] = lined[cell] || set.lines;
      }
    }
    std::stable_partition(items.begin(), items.end(), [&](int orbit) { return !lined[orbits[orbit][0]]; });
    return {help, std::move(items)};
  }

  // These three are false, with nothing changed, if that help has gone already or must stay.

  bool take_givens(int orbit, int fewest, Grid& givens) const {
    const Cells& cells = brief_.frame.orbits()[orbit];
    if (givens[cells[0]] == 0 ||
        givens_in(givens) - std::ssize(cells) < std::max(fewest, brief_.givens.least))
      return false;
    for (const int cell : cells) givens[cell] = 0;
    // Above 9x9, a reader tells the size and the alphabet by the largest digit.
    const int size = brief_.rules.size();
    if (size <= 9 || brief_.has_clues() || std::ranges::count(givens, size) > 0) return true;
    for (const int cell : cells) givens[cell] = solution_[cell];
    return false;
  }

  bool take_clues(int set, Draft& draft) const {
    if (std::erase(draft.clues, set) == 0) return false;
    if (has_every_variant(draft)) return true;
    draft.clues.push_back(set);
    return false;
  }

  bool take_wall(int edge, Cages& cages) const {
    const int cell = brief_.frame.orbits()[edge / 4][0];
    const Cells& around = brief_.frame.adjacent(cell);
    const int largest = std::min(custom_.cages.largest + 1, brief_.rules.size() - 1);
    return edge % 4 < std::ssize(around) && around[edge % 4] > cell &&
           cages.join(cell, around[edge % 4], largest);
  }

  /// `next` is the draft with less of that help. It gets its judge and its levels.
  bool is_solved_without(Help help, Draft& next, Tenths ceiling) {
    if (help != Help::givens) next.judge = stock_.judge_of(next, shop_);
    // A clue that stays must be needed, but a wall that could go does no harm.
    const std::optional<Levels> levels =
        help == Help::givens
            ? next.judge->solve_fewer(next.givens, ceiling, draft_.givens, draft_.levels)
            : next.judge->solve(next.givens, ceiling, help == Help::walls ? Care::hasty : Care::thorough);
    if (levels) next.levels = *levels;
    return levels.has_value();
  }

  /// Takes away each of the offers that the ceiling can do without, until it is `enough`. While the puzzle
  /// has help to spare, much goes at once.
  void loosen(Offers& untried, Tenths ceiling, runtime::FunctionRef<bool()> enough, int fewest_givens = 0) {
    const Help help = untried.help;
    const bool plenty = help == Help::givens && draft_.givens == solution_;
    std::size_t at_once = plenty ? 1 + untried.items.size() / 3 : 1;
    for (int streak = 0; !untried.items.empty() && !shop_.deadline.passed();) {
      // What is not enough stays so until the draft changes.
      if (streak >= 0 && enough()) return;
      Draft next = draft_;
      std::size_t left = untried.items.size(), taken = 0;
      while (left > 0 && taken < at_once) {
        const int item = untried.items[--left];
        taken += static_cast<std::size_t>(help == Help::givens ? take_givens(item, fewest_givens, next.givens)
                                          : help == Help::clues ? take_clues(item, next)
                                                                : take_wall(item, *next.cages));
      }
      if (taken == 0) return;
      const bool solves = is_solved_without(help, next, ceiling);
      if (solves || taken == 1) untried.items.resize(left);
      streak = solves ? std::max(streak, 0) + 1 : -1;
      at_once = !solves || taken > 2                ? (taken + 1) / 2
                : streak > 3 && help != Help::walls ? taken + 1
                                                    : taken;
      if (!solves) continue;
      draft_ = std::move(next);
      verdict_.reset();
    }
  }

  const Stock& stock_;
  Workshop& shop_;
  const Brief& brief_;
  const Request& request_;
  const Custom& custom_;
  const Grid& solution_;
  Draft draft_;
  /// Whether the draft is hard enough, once that is known.
  std::optional<bool> verdict_;
};

}  // namespace

std::optional<Draft> try_draft(const Stock& stock, int rejected, Workshop& shop) {
  return Drafter(stock, shop).make(rejected);
}

int needless_variants(const Draft& draft, const Request& request) {
  const auto can_lose = [&](auto goes) { return draft.judge->without(goes)->is_unique(draft.givens); };
  int count = 0;
  for (const Rule& rule : request.rules)
    count += static_cast<int>(can_lose([&](const Rule& other) { return other == rule; }));
  // The kinds of one variant are side by side.
  std::string_view last;
  for (const Kind kind : request.clue_kinds) {
    if (std::exchange(last, variant_of(kind)) == variant_of(kind)) continue;
    count += static_cast<int>(can_lose([&](const Rule& rule) { return variant_of(rule.kind) == last; }));
  }
  return count;
}

}  // namespace pencilmark::variants
