// Of several drafts that are what was asked for, the first is taken that looks set by a person.

#include "generate/general/setter.hpp"

#include "generate/general/drafter.hpp"

namespace pencilmark::variants {
namespace {

/// Lines grow denser from round to round, and few givens that did not come by chance are worked for.
Result<Stock> new_stock(const std::shared_ptr<Judge>& boxed, int round, Workshop& shop) {
  Result<Filling> filling = fill(boxed, shop);
  if (!filling) return filling.error();
  Stock stock{*std::move(filling)};
  const Request& request = shop.brief.request;
  if (!request.clue_kinds.empty()) stock.proposals = propose(stock.filling, 55 + round % 4 * 10, shop);
  stock.givens = stock.filling.solution;
  if (request.clue_kinds.empty() || request.killer || !request.max_clues || round % 2 == 0) return stock;
  Stock richer = stock;
  return enrich(richer, shop) ? richer : stock;
}

/// How far the draft is from what a person would set: 0 if every rule has work to do.
int blemishes_of(const Draft& draft, const Stock& stock, const Brief& brief) {
  constexpr int kOfNeedlessVariant = 100;
  int count = kOfNeedlessVariant * needless_variants(draft, brief.request);
  const auto has_image = [&](int index) { return stock.proposals[index].rules.size() > 1; };
  if (std::ranges::none_of(draft.clues, has_image)) return count;
  // A line may be there only for its image's sake.
  const std::vector<Rule>& list = draft.judge->rules().list();
  const Cells used = draft.judge->trace(draft.givens, brief.ceiling).rules;
  for (int index = 0; index < std::ssize(list); ++index)
    count += static_cast<int>(proposer_of(list[index].kind) != nullptr && !has(used, index));
  return count;
}

/// Nothing if grading as `rate` does disagrees with the short cuts that were taken on the way.
std::optional<NewPuzzle> finished(const Draft& draft, const Stock& stock, const Brief& brief, bool rated) {
  const Request& request = brief.request;
  NewPuzzle made{.seed = request.seed};
  if (rated || !brief.wants_minimal()) {
    const logic::Tenths ceiling = brief.wants_minimal() ? logic::kHighestRating : brief.ceiling;
    const logic::GeneralGrade grade =
        rated ? draft.judge->trace(draft.givens, ceiling) : draft.judge->grade(draft.givens, ceiling);
    if (!is_solved(grade) || grade.level != request.level.value_or(grade.level)) return std::nullopt;
    made.rating = {
        .status = Status::unique, .effort = grade.effort, .level = grade.level, .technique = grade.hardest};
  }
  made.variant = std::make_shared<const Generated>(
      Generated{*Puzzle::make(draft.judge->rules(), draft.givens), stock.filling.solution});
  return made;
}

}  // namespace

Setter::Setter(const Brief& brief, Stats* stats)
    : shop_{brief, stats}, boxed_(std::make_shared<Judge>(brief.rules, shop_)) {}

Result<NewPuzzle> Setter::make(std::uint64_t number, bool rated, const core::Deadline& deadline) {
  constexpr int kDraftsPerStock = 4;
  const Brief& brief = shop_.brief;
  shop_.random = core::Random(brief.seed, number);
  shop_.deadline = deadline;
  // A small grid has few puzzles, so one that has not turned up by then is unlikely to exist.
  const int most_drafts = brief.cell_count() <= 25 ? 4000 : 100'000;
  const int choices = brief.cell_count() <= kCellCount ? 8 : 2;
  int rejected = 0, fewest = INT32_MAX, last = most_drafts;
  Result<Stock> stock = Stock();
  std::optional<NewPuzzle> best;
  for (int tries = 0; tries < last && fewest > 0 && rejected < choices && !deadline.passed(); ++tries) {
    if (tries % kDraftsPerStock == 0) stock = new_stock(boxed_, tries / kDraftsPerStock, shop_);
    if (!stock) return stock.error();
    const std::optional<Draft> draft = try_draft(*stock, rejected, shop_);
    if (!draft) continue;
    const int blemishes = blemishes_of(*draft, *stock, brief);
    if (auto made = blemishes < fewest ? finished(*draft, *stock, brief, rated) : std::nullopt) {
      // A rare puzzle is not worth many times the wait for a neater one.
      if (!best) last = std::min(last, 2 * tries + 24);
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
