// A draft starts with more help than it needs: every given and every clue that was proposed, or cages that
// have been recut until they suffice. Then one loop proposes to take some help away, and keeps the change if
// steps of the level still solve the puzzle. A draft that stays too easy is dropped for another.

#include "generate/general/setter.hpp"

#include <numeric>

#include "generate/general/cages.hpp"
#include "generate/general/judge.hpp"
#include "generate/general/proposers.hpp"
#include "rules/board.hpp"
#include "runtime/function_ref.hpp"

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
    {35, 10, {4, 10, 3, false}},
    {31, 4, {4, 30, 6, false}},
    {0, 0, {5, 45, 10, false}},
    {27, 0, {5, 50, 16, false}},
}};

const Custom& custom_of(const Brief& brief) {
  std::size_t level = 0;
  while (logic::ratings_of(static_cast<Level>(level)).highest < brief.ratings.highest) ++level;
  return kCustoms[level];
}

int givens_in(const Grid& grid) { return static_cast<int>(std::ssize(grid) - std::ranges::count(grid, 0)); }

/// What a player is told.
struct Draft {
  Grid givens;
  /// Indexes of the proposals.
  Cells clues;
  std::optional<Cages> cages;
  /// Of its rules. Drafts that differ only in their givens share it.
  std::shared_ptr<Judge> judge;
};

/// The ways to take help away. Each is numbered: an orbit of givens, a set of clues, or an edge between
/// cages.
enum class Help : std::uint8_t { givens, clues, walls };

class Setter {
 public:
  explicit Setter(Workshop& shop)
      : shop_(shop), brief_(shop.brief), request_(shop.brief.request), custom_(custom_of(shop.brief)) {}

  /// Starts on another solution. A round's lines may be denser than the last's.
  std::optional<Error> refill(int round) {
    Result<Filling> filled = fill(shop_);
    if (!filled) return filled.error();
    filling_ = *std::move(filled);
    if (!request_.clue_kinds.empty()) proposals_ = propose(filling_, 55 + round % 4 * 10, shop_);
    lined_.assign(brief_.cell_count(), false);
    for (const ClueSet& set : proposals_) {
      for (const Rule& rule : set.rules) {
        for (const int cell : rule.cells) lined_[cell] = lined_[cell] || set.lines;
      }
    }
    bare_ = std::make_shared<Judge>(filling_.rules, shop_);
    return std::nullopt;
  }

  /// Makes a draft, and says whether it is what was asked for.
  /// The more drafts have been `rejected` for their blemishes, the fewer givens it has.
  bool try_draft(int rejected) {
    const Tenths ceiling = brief_.ratings.highest;
    const Tenths quick = std::min(ceiling, logic::ratings_of(Level::expert).highest);
    if (!start(quick)) return false;
    const auto never = [] { return false; };
    const auto hard_enough = [&] { return is_hard_enough(); };
    const Help main = request_.killer ? Help::walls : Help::givens;
    Cells untried = offers(main);
    // The givens or cages give way first, so that the clues and the other rules have work to do.
    if (!request_.killer) {
      const int usual = usual_givens(rejected);
      loosen(main, untried, quick, usual,
             [&] { return givens_in(draft_.givens) < usual + brief_.frame.order(); });
    } else if (!proposals_.empty() || !request_.rules.empty()) {
      loosen(main, untried, quick, 0, never);
    }
    Cells clues = offers(Help::clues);
    loosen(Help::clues, clues, quick, 0, never);
    loosen(main, untried, ceiling, 0, hard_enough);
    for (const Help help : {main, Help::clues}) {
      if (ceiling > quick) loosen(help, untried = offers(help), ceiling, 0, hard_enough);
    }
    if (is_to_be_minimal()) loosen(main, untried = offers(main), logic::kHighestRating, 0, never);
    return is_hard_enough();
  }

  /// How far the draft is from what a person would set: 0 if every rule has work to do.
  int blemishes() {
    constexpr int kOfNeedlessRule = 100;
    int count = 0;
    const std::vector<Rule>& list = draft_.judge->rules().list();
    const auto is_needless = [&](auto goes) {
      std::vector<Rule> rest = list;
      std::erase_if(rest, goes);
      return Judge(*Rules::on(filling_.rules.geometry(), std::move(rest)), shop_).is_unique(draft_.givens);
    };
    for (const Rule& rule : request_.rules)
      count += is_needless([&](const Rule& other) { return other == rule; }) ? kOfNeedlessRule : 0;
    if (proposals_.empty()) return count;
    for (const Kind kind : request_.clue_kinds) {
      const auto is_alike = [&](const Rule& rule) {
        return proposer_of(rule.kind) != nullptr &&
               proposer_of(rule.kind)->variant == proposer_of(kind)->variant;
      };
      count += is_needless(is_alike) ? kOfNeedlessRule : 0;
    }
    const auto has_image = [&](int index) { return proposals_[index].rules.size() > 1; };
    if (std::ranges::none_of(draft_.clues, has_image)) return count;
    // A line may be there only for its image's sake.
    const Cells used = draft_.judge->trace(draft_.givens, brief_.ratings.highest).rules;
    for (int index = 0; index < std::ssize(list); ++index)
      count += static_cast<int>(proposer_of(list[index].kind) != nullptr && !has(used, index));
    return count;
  }

  /// Nothing if grading from the start disagrees with the short cuts that were taken on the way.
  std::optional<NewPuzzle> finish(bool rated) {
    const Tenths ceiling = is_to_be_minimal() ? logic::kHighestRating : brief_.ratings.highest;
    NewPuzzle made{.seed = request_.seed};
    if (rated || !is_to_be_minimal()) {
      const logic::GeneralGrade grade =
          rated ? draft_.judge->trace(draft_.givens, ceiling) : draft_.judge->grade(draft_.givens, ceiling);
      if (!is_solved(grade) || grade.rating < brief_.ratings.lowest) return std::nullopt;
      made.rating = {
          .status = Status::unique, .effort = grade.effort, .level = grade.level, .technique = grade.hardest};
    }
    made.variant = std::make_shared<const Generated>(
        Generated{*Puzzle::make(draft_.judge->rules(), draft_.givens), filling_.solution});
    return made;
  }

 private:
  /// As a classic puzzle is, when nothing is asked of its steps. A larger one might take long to rate.
  bool is_to_be_minimal() const {
    return !request_.level && !request_.technique && !brief_.has_clues() && brief_.cell_count() <= kCellCount;
  }

  int usual_givens(int rejected) const {
    const int percent = (brief_.has_clues() ? custom_.givens_among_clues : custom_.givens) -
                        (request_.rules.empty() ? 0 : 5) - 3 * rejected;
    // A house of many digits takes longer to search.
    const int more = percent > 0 ? std::clamp(brief_.rules.size() - 9, 0, 10) : 0;
    return std::clamp(brief_.cell_count() * (percent + more) / 100, brief_.givens.least, brief_.givens.most);
  }

  bool is_hard_enough() {
    if (!verdict_) {
      const auto [lowest, highest] = brief_.ratings;
      verdict_ = brief_.givens.contain(givens_in(draft_.givens)) &&
                 (lowest == 0 || !draft_.judge->solves(draft_.givens, lowest - 1)) &&
                 (!request_.technique ||
                  draft_.judge->trace(draft_.givens, highest).used.contains(*request_.technique));
    }
    return *verdict_;
  }

  /// The rules are in the order in which they read back, since the order decides between equal steps.
  std::shared_ptr<Judge> judge_of(const Draft& draft) const {
    std::vector<Rule> list = draft.cages ? draft.cages->rules() : std::vector<Rule>();
    for (const int index : draft.clues)
      list.insert(list.end(), proposals_[index].rules.begin(), proposals_[index].rules.end());
    if (!draft.clues.empty())
      std::ranges::sort(list, {}, [](const Rule& rule) { return std::tie(rule.kind, rule.cells); });
    list.insert(list.begin(), request_.rules.begin(), request_.rules.end());
    return std::make_shared<Judge>(*Rules::on(filling_.rules.geometry(), std::move(list)), shop_);
  }

  bool has_every_variant(const Draft& draft) const {
    return std::ranges::all_of(request_.clue_kinds, [&](Kind kind) {
      return std::ranges::any_of(
          draft.clues, [&](int index) { return proposals_[index].variant == proposer_of(kind)->variant; });
    });
  }

  /// Makes a draft that steps up to the ceiling solve.
  bool start(Tenths ceiling) {
    verdict_.reset();
    draft_ = {filling_.solution, run_of(0, 1, std::ssize(proposals_)), std::nullopt, bare_};
    if (!has_every_variant(draft_)) return false;
    if (!request_.killer) {
      if (!proposals_.empty()) draft_.judge = judge_of(draft_);
      return true;
    }
    for (const int orbit : offers(Help::givens)) take(Help::givens, orbit, brief_.givens.least, draft_);
    const Marks marks = Marks(brief_.cell_count(), up_to(brief_.rules.size()));
    if (!draft_.cages.emplace(brief_.frame, filling_.solution, custom_.cages).cover(marks, shop_.random))
      return false;
    draft_.judge = judge_of(draft_);
    return recut_until_solved(ceiling);
  }

  /// Recuts cages where the solve gets stuck, and keeps the cuts with which it gets as far or further.
  bool recut_until_solved(Tenths ceiling) {
    const auto doubt = [](const logic::GeneralGrade& grade) {
      return std::transform_reduce(grade.marks.begin(), grade.marks.end(), 0, std::plus(), count_of);
    };
    logic::GeneralGrade stuck = draft_.judge->grade(draft_.givens, ceiling);
    const int patience = brief_.cell_count() / 2;
    for (int failures = 0; !is_solved(stuck); ++failures) {
      if (failures > patience || shop_.deadline.passed()) return false;
      Draft next = draft_;
      bool whole = true;
      for (int cuts = 1 + static_cast<int>(stuck.unsolved.size()) / (100 + 50 * failures); cuts > 0; --cuts) {
        const int cell = stuck.unsolved[shop_.random.below(static_cast<int>(stuck.unsolved.size()))];
        whole &= custom_.cages.singles && failures % 4 == 3
                     ? next.cages->single_out(cell, stuck.marks, shop_.random)
                     : next.cages->recut(cell, stuck.marks, shop_.random);
      }
      if (!whole) continue;
      next.judge = judge_of(next);
      if (next.judge->rules() == draft_.judge->rules()) continue;
      logic::GeneralGrade grade = next.judge->grade(next.givens, ceiling);
      // Cages that need the harder steps which were asked for are rare, so none that turn up are passed over.
      const bool lucky = ceiling < brief_.ratings.highest && !is_solved(grade) &&
                         next.judge->solves(grid_of(grade.marks), brief_.ratings.highest);
      if (lucky) return draft_ = std::move(next), true;
      if (doubt(grade) > doubt(stuck)) continue;
      if (doubt(grade) < doubt(stuck)) failures = -1;
      draft_ = std::move(next);
      stuck = std::move(grade);
    }
    return true;
  }

  /// In a random order, and tried from the last. An edge is an orbit times 4, and which neighbour is across
  /// it.
  Cells offers(Help help) {
    const std::vector<Cells>& orbits = brief_.frame.orbits();
    const std::size_t count = help == Help::givens  ? orbits.size()
                              : help == Help::walls ? 4 * orbits.size()
                                                    : proposals_.size();
    Cells items = shuffled(static_cast<int>(count), shop_.random);
    // Lines are what a player sees first, so the givens on them go early, and they themselves go late.
    if (help == Help::givens)
      std::stable_partition(items.begin(), items.end(), [&](int orbit) { return !lined_[orbits[orbit][0]]; });
    if (help == Help::clues)
      std::stable_partition(items.begin(), items.end(), [&](int set) { return proposals_[set].lines; });
    return items;
  }

  /// False, with nothing changed, if that help has gone already or must stay.
  bool take(Help help, int item, int fewest_givens, Draft& draft) const {
    if (help == Help::clues) {
      if (std::erase(draft.clues, item) == 0) return false;
      if (has_every_variant(draft)) return true;
      draft.clues.push_back(item);
      return false;
    }
    if (help == Help::walls) {
      const int cell = brief_.frame.orbits()[item / 4][0];
      const Cells& around = brief_.frame.adjacent(cell);
      const int largest = std::min(custom_.cages.largest + 1, brief_.rules.size() - 1);
      return item % 4 < std::ssize(around) && around[item % 4] > cell &&
             draft.cages->join(cell, around[item % 4], largest);
    }
    const Cells& orbit = brief_.frame.orbits()[item];
    if (draft.givens[orbit[0]] == 0 ||
        givens_in(draft.givens) - std::ssize(orbit) < std::max(fewest_givens, brief_.givens.least))
      return false;
    for (const int cell : orbit) draft.givens[cell] = 0;
    // Above 9x9, a reader tells the size and the alphabet by the largest digit.
    const int size = brief_.rules.size();
    if (size <= 9 || brief_.has_clues() || std::ranges::count(draft.givens, size) > 0) return true;
    for (const int cell : orbit) draft.givens[cell] = filling_.solution[cell];
    return false;
  }

  /// Takes away each of the `untried`, from the last, that the ceiling can do without, until it is `enough`.
  /// While the puzzle has help to spare, much goes at once.
  void loosen(Help help, Cells& untried, Tenths ceiling, int fewest_givens,
              runtime::FunctionRef<bool()> enough) {
    const bool plenty = help == Help::givens && draft_.givens == filling_.solution;
    std::size_t at_once = plenty ? 1 + untried.size() / 3 : 1;
    for (int streak = 0; !untried.empty() && !enough() && !shop_.deadline.passed();) {
      Draft next = draft_;
      std::size_t left = untried.size(), taken = 0;
      while (left > 0 && taken < at_once) taken += take(help, untried[--left], fewest_givens, next) ? 1 : 0;
      if (taken == 0) return;
      if (help != Help::givens) next.judge = judge_of(next);
      const bool solves = next.judge->solves(next.givens, ceiling);
      if (solves || taken == 1) untried.resize(left);
      streak = solves ? streak + 1 : 0;
      at_once = !solves || taken > 2                ? (taken + 1) / 2
                : streak > 3 && help != Help::walls ? taken + 1
                                                    : taken;
      if (!solves) continue;
      draft_ = std::move(next);
      verdict_.reset();
    }
  }

  Workshop& shop_;
  const Brief& brief_;
  const Request& request_;
  const Custom& custom_;
  Filling filling_;
  std::vector<ClueSet> proposals_;
  /// For each cell, whether a line was proposed through it.
  std::vector<bool> lined_;
  /// Of the filling's rules alone.
  std::shared_ptr<Judge> bare_;
  Draft draft_;
  /// Whether the draft is hard enough, once that is known.
  std::optional<bool> verdict_;
};

}  // namespace

Result<NewPuzzle> set_puzzle(const Brief& brief, std::uint64_t number, bool rated,
                             const core::Deadline& deadline, Stats* stats) {
  constexpr int kDraftsPerFilling = 4;
  // A small grid has few puzzles, so one that has not turned up by then is unlikely to exist.
  const int most_drafts = brief.cell_count() <= 25 ? 4000 : 100'000;
  const int choices = brief.cell_count() <= kCellCount ? 8 : 2;
  int rejected = 0, fewest = INT32_MAX, last = most_drafts;
  Workshop shop{brief, core::Random(brief.seed, number), deadline, stats};
  Setter setter(shop);
  std::optional<NewPuzzle> best;
  for (int draft = 0; draft < last && fewest > 0 && rejected < choices && !deadline.passed(); ++draft) {
    if (draft % kDraftsPerFilling == 0) {
      if (std::optional<Error> error = setter.refill(draft / kDraftsPerFilling)) return *std::move(error);
    }
    if (!setter.try_draft(rejected)) continue;
    const int blemishes = setter.blemishes();
    if (std::optional<NewPuzzle> made = blemishes < fewest ? setter.finish(rated) : std::nullopt) {
      // A rare puzzle is not worth many times the wait for a neater one.
      if (!best) last = std::min(last, 2 * draft + 24);
      best = std::move(made);
      fewest = blemishes;
    }
    if (best) ++rejected;
  }
  if (best) return *std::move(best);
  return Error::of(Code::limit, "found no " + to_string(brief.request) + " in " +
                                    std::to_string(most_drafts) + " tries, and there may be none");
}

}  // namespace pencilmark::variants
