// Which member is the puzzle. Digits decide where they can: a grid that adds to another is its solution, or a
// player's progress. Names decide the rest.

#include "read/select/claims.hpp"

#include "read/parse/cells.hpp"
#include "read/parse/shapes.hpp"
#include "read/select/objections.hpp"

namespace pencilmark::read {
namespace {

using Claims = std::vector<Claim*>;

/// A mask, or the digits of a rule such as `regions`.
bool only_describes(const Claim* claim) {
  const bool is_rule = claim->says() >= Says::rule && claim->says() <= Says::layout;
  return !claim->mask.empty() ||
         (is_rule && (!claim->first().sound() || (claim->full() && claim->first().lacks_rules())));
}

/// `p1` and `p2`, or `easy` and `hard`, are two puzzles of a collection.
bool are_peers(const Claim& claim, const Claim& other) {
  return claim.meaning->stem == other.meaning->stem || claim.meaning->is_level;
}

bool solves(const Claim& claim, const Claim& other) {
  if (!claim.full() || other.full() || !other.readable() || other.role() == Role::solution) return false;
  return (!are_peers(claim, other) && other.role() >= claim.role()) || claim.first().extends(other.first());
}

bool is_progress_on(const Claim& claim, const Claim& other) {
  if (other.used || are_peers(claim, other) || !claim.single() || !other.single() ||
      other.role() <= Role::aside)
    return false;
  if (claim.first().same_givens(other.first())) return other.role() >= claim.role();
  return claim.first().extends(other.first()) && other.first().given_count() > 0 &&
         (claim.role() < Role::givens || other.role() >= Role::givens);
}

/// Takes out each grid that has this relation to another, and gives those that it took.
Claims remove_related(Claims& grids, bool (*is_related)(const Claim&, const Claim&)) {
  Claims removed;
  for (Claim* claim : grids.size() <= kMostRelated ? grids : Claims()) {
    claim->used = std::ranges::any_of(grids, [&](Claim* other) { return is_related(*claim, *other); });
    if (claim->used) removed.push_back(claim);
  }
  std::erase_if(grids, std::mem_fn(&Claim::used));
  return removed;
}

/// Takes the solutions out of `grids`, and gives the likeliest.
Claim* remove_solutions(Claims& grids) {
  const Claims solutions = remove_related(grids, solves);
  const Claims& among = solutions.empty() ? grids : solutions;
  const auto named = std::ranges::find(among, Role::solution, &Claim::role);
  return named != among.end() ? *named : solutions.empty() ? nullptr : solutions[0];
}

bool are_all_solved(const Claims& grids) {
  return std::ranges::all_of(grids,
                             [](Claim* claim) { return claim->full() || claim->role() == Role::solution; });
}

// The next three are about a member that holds no grid. `grids` are those of the best role.

/// Where a solution is wanted: whether it reports that there is none.
bool reports_failure(const Claim& claim, const Claims& grids, bool is_row) {
  const bool is_error =
      claim.node.key() == "error" && !is_row && !grids.empty() && grids[0]->role() == Role::puzzle;
  return (claim.role() == Role::solution || is_error) && !claim.meaning->stem.ends_with("count") &&
         claim.node.descendants() + claim.node.text().size() < 1000 &&
         (grids.empty() || !are_all_solved(grids));
}

/// Whether it may list the places of the givens, or of the holes, in a shape that is not read.
bool may_select_cells(const Claim& claim, const Claims& grids) {
  if (grids.size() != 1 || !grids[0]->single() || claim.node.kind() != NodeKind::list) return false;
  const auto listed = std::ssize(claim.node.children(kMostItems));
  if (claim.meaning->flag == Flag::given) return listed > 16 && listed < grids[0]->first().given_count();
  return claim.meaning->flag == Flag::not_given && listed > 0 && are_all_solved(grids) &&
         grids[0]->role() < Role::puzzle;
}

/// Whether the puzzle may belong in it, so that a solution must not stand in for that.
bool may_be_puzzle(const Claim& claim, const Claims& grids, bool is_row) {
  const Node node = claim.node;
  if (grids.empty()) return claim.role() >= Role::some_puzzle && node.descendants() < 200;
  if (!are_all_solved(grids) || grids[0]->role() == Role::puzzle || claim.role() < Role::other) return false;
  const bool is_count = claim.role() == Role::givens && node.text().size() < 5 && !node.text().empty() &&
                        is_digit(node.text()[0]);
  const bool is_named = claim.role() > Role::other;
  if (is_named && !is_count && (grids[0]->role() == Role::solution || claim.role() == Role::givens))
    return true;
  if (node.kind() == NodeKind::list)
    return node.descendants() > 16 && (is_named || claim.says() == Says::unknown);
  return is_row && node.text().empty() && !is_named && claim.says() == Says::unknown;
}

/// The member that should hold what is wanted, and does not.
const Claim* barren_among(const std::vector<Claim>& claims, const Claims& grids, const Choice& choice) {
  const Claim* barren = nullptr;
  const bool wants_puzzle = choice.context.prefer == Prefer::puzzles;
  for (const Claim& claim : claims) {
    if (!claim.found.entries.empty() || !claim.mask.empty()) continue;
    if (wants_puzzle ? may_select_cells(claim, grids) : reports_failure(claim, grids, choice.is_row))
      return &claim;
    if (wants_puzzle && may_be_puzzle(claim, grids, choice.is_row) &&
        (barren == nullptr || claim.role() > barren->role()))
      barren = &claim;
  }
  return barren;
}

Found lacking(const Claim& claim, bool is_row) {
  const std::string_view text = trim(claim.node.text());
  const std::string holds =
      text.empty() ? " is empty" : " holds " + in_quotes(text) + ", which is not 81 cells";
  const Error cause{is_row ? "the " + claim.name() + " column" + holds
                           : claim.name() + (claim.node.scalar() ? holds : ": " + claim.found.why_none())};
  return {{{cause, claim.node.line()}}};
}

/// Moves the claim's records to `all`.
void gather(Claim& claim, const Claim* solution, bool is_one_of_many, Context context, Found& all) {
  const bool by_rows =
      claim.node.scalar() || !claim.series.empty() || !is_among(claim.meaning->stem, "column col boxe block");
  const auto objection =
      claim.says() == Says::rule ? objection_to(claim.node.key(), "true", context) : std::nullopt;
  const bool is_paired = solution != nullptr && solution->found.entries.size() == claim.found.entries.size();
  auto beside = is_paired ? solution->found.entries.begin() : Entries::const_iterator();
  for (Entry& entry : claim.found.entries) {
    if (is_paired && context.options().with_solution) entry.add_solution(*beside++);
    if (!by_rows)
      entry.content = Error::of(Code::unsupported, claim.name() + " does not list the cells by rows");
    object(entry, objection);
    if (is_one_of_many && context.options().keep)
      entry.beside().members.insert(entry.beside().members.begin(), {"key", std::string(claim.node.key())});
  }
  all.objected = all.objected || claim.found.objected;
  all.entries.splice(all.entries.end(), claim.found.entries);
  claim.chosen = true;
}

}  // namespace

Found choose(std::vector<Claim>& claims, const Choice& choice) {
  const auto [context, is_row, column, wanted, among_rules] = choice;
  Claims grids;
  for (Claim& claim : claims) {
    if (!claim.found.entries.empty()) grids.push_back(&claim);
  }
  if (!std::ranges::all_of(grids, only_describes)) std::erase_if(grids, only_describes);
  Claim* const solution = remove_solutions(grids);
  if (column) {
    if (*column >= claims.size()) return {};
    if (claims[*column].found.entries.empty()) return lacking(claims[*column], is_row);
    grids = {&claims[*column]};
  } else if (context.prefer == Prefer::puzzles || solution == nullptr) {
    remove_related(grids, is_progress_on);
  } else if (grids.size() > kMostRelated) {
    std::erase_if(grids, [](Claim* claim) { return claim->role() != Role::solution; });
  } else {
    grids = {solution};
  }
  const Role best = grids.empty() ? Role::other : std::ranges::max(grids, {}, &Claim::role)->role();
  std::erase_if(grids, [&](Claim* claim) { return claim->role() < best; });
  if (const Claim* barren = column || !wanted.empty() ? nullptr : barren_among(claims, grids, choice))
    return lacking(*barren, is_row);
  // Beside a puzzle, what is only nearly one holds its place, unless it is a column or the numbers of a rule.
  const auto is_no_puzzle = [&](const Claim* claim) {
    const bool lists_rules = claim->says() == Says::variant && !claim->node.scalar();
    return lists_rules ? !claim->first().sound()
                       : (choice.is_row || choice.among_rules) && !claim->readable();
  };
  if (std::ranges::any_of(grids,
                          [&](const Claim* claim) { return claim->readable() && !is_no_puzzle(claim); }))
    std::erase_if(grids, is_no_puzzle);
  if (is_row && grids.size() > 1) {
    if (grids[0]->readable()) {
      const std::string cause = "both " + grids[0]->name() + " and " + grids[1]->name() + " hold a puzzle";
      return {{{Error::of(Code::ambiguous, cause, {{"column", "", "chooses one"}}), grids[0]->node.line()}}};
    }
    grids.resize(1);
  }
  Found all;
  for (Claim* claim : grids)
    gather(*claim, grids.size() == 1 && solution != claim ? solution : nullptr, grids.size() > 1, context,
           all);
  if (grids.size() == 1 && grids[0]->series.empty()) all.chosen = grids[0]->place;
  if (grids.size() > 1) pair_with_solution(all.entries, context);
  if (grids.empty() && !wanted.empty()) all.fault = "no member is named " + in_quotes(wanted);
  return all;
}

}  // namespace pencilmark::read
