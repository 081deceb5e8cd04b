#include "read/select/claims.hpp"

#include "read/parse/cells.hpp"
#include "read/parse/shapes.hpp"
#include "read/select/objections.hpp"

namespace pencilmark::read {
namespace {

using Claims = std::vector<Claim*>;

void clear_cells(Entry& entry, const std::vector<bool>& mask, bool kept) {
  variants::Grid digits = entry.digits();
  for (std::size_t cell = 0; cell < digits.size(); ++cell)
    digits[cell] = mask[cell] == kept ? digits[cell] : 0;
  if (entry.variant() == nullptr) return void(entry.content = variants::to_classic(digits));
  variants::Document document = entry.document();
  document.puzzle = document.puzzle.with(digits);
  entry.content = content_of(std::move(document));
}

class Chooser {
 public:
  explicit Chooser(const Choice& choice)
      : context_(choice.context), is_row_(choice.is_row), wanted_(choice.wanted) {}

  Found settle(std::vector<Claim>& claims, std::optional<std::size_t> column) {
    Found found = choose(claims, column);
    if (!found.entries.empty()) account_for(claims, found);
    return found;
  }

 private:
  static Found refusal(const Claim& claim, Error cause) { return {{{std::move(cause), claim.node.line()}}}; }

  Found lacking(const Claim& claim) const {
    const std::string_view text = trim(claim.node.text());
    const std::string holds =
        text.empty() ? " is empty" : " holds " + in_quotes(text) + ", which is not 81 cells";
    if (is_row_) return refusal(claim, {"the " + claim.name() + " column" + holds});
    return refusal(claim, {claim.name() + (claim.node.scalar() ? holds : ": " + claim.found.why_none())});
  }

  /// The members that hold grids, less those that only describe one.
  static Claims grids_among(std::vector<Claim>& claims) {
    Claims grids;
    for (Claim& claim : claims) {
      if (!claim.found.entries.empty()) grids.push_back(&claim);
    }
    const auto describes = [](Claim* claim) {
      const Says says = claim->meaning->says;
      if (!claim->mask.empty() || says < Says::rule || says > Says::layout) return !claim->mask.empty();
      return !claim->first().sound() || (claim->full() && claim->first().lacks_rules());
    };
    if (!std::ranges::all_of(grids, describes)) std::erase_if(grids, describes);
    return grids;
  }

  /// A full grid beside a partial one is its solution, whatever their names. Returns one that it removed.
  static Claim* remove_solutions(Claims& grids) {
    Claim* solution = nullptr;
    const Claims all = grids;
    std::erase_if(grids, [&](Claim* claim) {
      const auto solves = [&](Claim* other) {
        if (other->full() || !other->readable() || other->role() == Role::solution) return false;
        const bool are_alike = other->meaning->stem == claim->meaning->stem || claim->meaning->is_level;
        return (!are_alike && other->role() >= claim->role()) || claim->first().extends(other->first());
      };
      const bool is_solution =
          all.size() <= kMostRelated && claim->full() && std::ranges::any_of(all, solves);
      if (is_solution && (solution == nullptr || claim->role() == Role::solution)) solution = claim;
      claim->used = is_solution;
      return is_solution;
    });
    return solution;
  }

  /// A grid that adds digits to another is a player's progress on it.
  static void remove_progress(Claims& grids) {
    if (grids.size() < 2) return;
    const Claims all = grids;
    for (Claim* claim : all) {
      const auto is_origin = [&](Claim* other) {
        const bool are_alike = other->meaning->stem == claim->meaning->stem || claim->meaning->is_level;
        if (other == claim || other->used || are_alike || !other->single() || other->role() <= Role::aside)
          return false;
        if (claim->first().same_givens(other->first())) return other->role() >= claim->role();
        return claim->first().extends(other->first()) &&
               (claim->role() < Role::givens || other->role() >= Role::givens) &&
               other->first().given_count() > 0;
      };
      claim->used = all.size() <= kMostRelated && claim->single() && std::ranges::any_of(all, is_origin);
    }
    std::erase_if(grids, [](Claim* claim) { return claim->used; });
  }

  /// The member whose name promises the wanted grid, or that may hold it in a shape that is not known.
  const Claim* barren_among(const std::vector<Claim>& claims, const Claims& grids) const {
    const bool only_full = std::ranges::all_of(
        grids, [](Claim* claim) { return claim->full() || claim->role() == Role::solution; });
    const Role best = grids.empty() ? Role::other : grids[0]->role();
    const Claim* barren = nullptr;
    for (const Claim& claim : claims) {
      if (!claim.found.entries.empty() || !claim.mask.empty()) continue;
      if (context_.prefer != Prefer::puzzles) {
        const bool is_failure = claim.role() == Role::solution ||
                                (claim.node.key() == "error" && best == Role::puzzle && !is_row_);
        if (is_failure && claim.node.descendants() + claim.node.text().size() < 1000 &&
            !claim.meaning->stem.ends_with("count") && (grids.empty() || !only_full))
          return &claim;
        continue;
      }
      const std::string_view text = claim.node.text();
      const bool is_count =
          claim.role() == Role::givens && !text.empty() && text.size() < 5 && is_digit(text[0]);
      const bool promises =
          grids.empty()
              ? claim.role() >= Role::some_puzzle && (claim.node.scalar() || claim.node.descendants() < 200)
              : claim.role() >= Role::board && !is_count &&
                    (best == Role::solution || (claim.role() == Role::givens && best < Role::puzzle));
      const bool is_gap = is_row_ && !grids.empty() && best < Role::puzzle && text.empty() &&
                          claim.meaning->says == Says::unknown && claim.role() == Role::other;
      const bool may_hide = !grids.empty() && best < Role::puzzle && claim.node.descendants() > 16 &&
                            claim.role() >= Role::other &&
                            (claim.meaning->says == Says::unknown || claim.role() > Role::other) &&
                            claim.node.kind() == NodeKind::list;
      // A list of the givens' places, in a shape that is not read, may leave out some of the digits.
      const auto listed = std::ssize(claim.node.children(kMostItems));
      const bool lists_places = grids.size() == 1 && grids[0]->single() && listed > 0 &&
                                claim.node.kind() == NodeKind::list && claim.meaning->flag != Flag::unknown;
      const bool selects = lists_places && (claim.meaning->flag == Flag::given
                                                ? listed > 16 && listed < grids[0]->first().given_count()
                                                : only_full && best < Role::puzzle);
      if (selects) return &claim;
      if (only_full && (promises || may_hide || is_gap) &&
          (barren == nullptr || claim.role() > barren->role()))
        barren = &claim;
    }
    return barren;
  }

  Found choose(std::vector<Claim>& claims, std::optional<std::size_t> column) {
    Claims grids = grids_among(claims);
    Claim* solution = remove_solutions(grids);
    const auto named = std::ranges::find(grids, Role::solution, &Claim::role);
    if (solution == nullptr && named != grids.end()) solution = *named;
    if (column) {
      if (*column >= claims.size()) return {};
      if (claims[*column].found.entries.empty()) return lacking(claims[*column]);
      grids = {&claims[*column]};
    } else if (context_.prefer != Prefer::puzzles && solution != nullptr) {
      grids = solution->role() == Role::solution && grids.size() > kMostRelated ? grids : Claims{solution};
      std::erase_if(grids, [&](Claim* claim) { return claim->role() != solution->role(); });
    } else if (!grids.empty()) {
      remove_progress(grids);
    }
    Found all;
    const Role best =
        grids.empty() ? Role::other : (*std::ranges::max_element(grids, {}, &Claim::role))->role();
    std::erase_if(grids, [&](Claim* claim) {
      all.passed_over = all.passed_over || (claim->role() < best && claim->role() != Role::solution);
      return claim->role() < best;
    });
    if (const Claim* barren = column || !wanted_.empty() ? nullptr : barren_among(claims, grids))
      return lacking(*barren);
    if (is_row_ && std::ranges::any_of(grids, &Claim::readable))
      std::erase_if(grids, std::not_fn(&Claim::readable));
    if (is_row_ && grids.size() > 1) {
      if (grids[0]->readable())
        return refusal(*grids[0],
                       Error::of(Code::ambiguous,
                                 "both " + grids[0]->name() + " and " + grids[1]->name() + " hold a puzzle",
                                 {{"column", "", "chooses one"}}));
      grids.resize(1);
    }
    for (Claim* claim : grids)
      gather(*claim, grids.size() == 1 && solution != claim ? solution : nullptr, grids.size() > 1, all);
    if (grids.size() == 1 && grids[0]->series.empty()) all.chosen = grids[0]->place;
    if (grids.size() > 1) pair_with_solution(all.entries, context_);
    if (grids.empty() && !wanted_.empty()) all.fault = "no member is named " + in_quotes(wanted_);
    return all;
  }

  void gather(Claim& claim, Claim* solution, bool is_one_of_many, Found& all) const {
    const bool by_rows = claim.node.scalar() || !claim.series.empty() ||
                         !is_among(claim.meaning->stem, "column col boxe block");
    const auto objection =
        claim.meaning->says == Says::rule ? objection_to(claim.node.key(), "true", context_) : std::nullopt;
    const bool paired = solution != nullptr && solution->found.entries.size() == claim.found.entries.size();
    auto beside = paired ? solution->found.entries.begin() : Entries::iterator();
    for (Entry& entry : claim.found.entries) {
      if (paired && context_.options().with_solution) entry.add_solution(*beside++);
      if (!by_rows)
        entry.content = Error::of(Code::unsupported, claim.name() + " does not list the cells by rows");
      object(entry, objection);
      if (is_one_of_many && context_.options().keep)
        entry.beside().members.insert(entry.beside().members.begin(), {"key", std::string(claim.node.key())});
    }
    all.objected = all.objected || claim.found.objected;
    all.entries.splice(all.entries.end(), claim.found.entries);
    claim.chosen = true;
  }

  /// A mask says which digits are the givens, if its name says what true means.
  void apply_mask(Claim& claim, Entry& entry) const {
    const variants::Grid digits = entry.digits();
    if (digits.size() != claim.mask.size() || context_.prefer != Prefer::puzzles) return;
    claim.used = true;
    const auto filled = std::ssize(digits) - std::ranges::count(digits, 0);
    const auto selects = [&](bool value) {
      for (std::size_t cell = 0; cell < digits.size(); ++cell) {
        if (claim.mask[cell] == value && digits[cell] == 0) return false;
      }
      const auto count = std::ranges::count(claim.mask, value);
      return 5 * count > std::ssize(digits) && count < filled;
    };
    const bool kept = claim.meaning->flag == Flag::given;
    if (claim.meaning->flag != Flag::unknown && std::ranges::count(claim.mask, kept) > 0) {
      if (entry.full() && context_.options().with_solution) entry.add_solution(entry);
      clear_cells(entry, claim.mask, kept);
    } else if (selects(true) || selects(false)) {
      entry.content = Error::of(
          Code::ambiguous, "cannot tell whether " + claim.name() +
                               " marks the givens or the other cells; rename it to 'given' or 'editable'");
    }
  }

  /// Applies masks and rules, and notes or keeps the other members.
  void account_for(std::vector<Claim>& claims, Found& found) {
    const bool single = found.entries.size() == 1;
    std::optional<Objection> objection;
    std::vector<Member> kept;
    std::string ignored;
    std::stable_partition(claims.begin(), claims.end(), [](const Claim& claim) {
      return !claim.mask.empty() && claim.meaning->flag != Flag::unknown;
    });
    for (Claim& claim : claims) {
      // A grid of just the player's digits marks them too.
      if (single && claim.meaning->flag == Flag::not_given && claim.role() == Role::aside && claim.single() &&
          found.entries.front().extends(claim.first())) {
        const variants::Grid digits = claim.first().digits();
        claim.mask.assign(digits.begin(), digits.end());
      }
      if (single && !claim.mask.empty() && !claim.chosen && claim.meaning->says < Says::rule)
        apply_mask(claim, found.entries.front());
    }
    std::ranges::stable_sort(claims, {}, &Claim::place);
    for (const Claim& claim : claims) {
      const Node node = claim.node;
      const Says says = claim.meaning->says;
      if (claim.chosen || claim.restates) continue;
      if (!objection && found.entries.front().lacks_rules())
        objection = objection_to_boxes(node, found.entries.front().geometry(), context_);
      if (!objection && !(is_row_ && says == Says::title)) objection = objection_to(node, context_);
      if (!objection && !is_row_ && !claim.used) objection = objection_within(node, context_);
      const bool is_plain = says == Says::nothing || says == Says::title || claim.role() == Role::solution ||
                            (!is_row_ && says >= Says::rule && is_classic(node)) ||
                            (node.scalar() && (says == Says::rule || says == Says::variant) &&
                             !context_.options().variants.empty());
      if (!claim.used && !is_plain && ignored.size() < 200)
        ignored += (ignored.empty() ? "" : ", ") + claim.name();
      if (!context_.options().keep || !single) continue;
      for (const Node each : claim.series.empty() ? std::vector{node} : claim.series) {
        const std::string json = each.kind() == NodeKind::string ? "\"" : to_json(each);
        kept.push_back(
            {std::string(each.key()), json[0] == '"' ? std::string(each.text()) : json, json[0] != '"'});
      }
    }
    found.objected = found.objected || objection;
    for (Entry& entry : found.entries) {
      object(entry, objection);
      if (!kept.empty())
        entry.beside().members.insert(entry.beside().members.begin(), kept.begin(), kept.end());
      if (!ignored.empty() && entry.beside().ignored.size() < 200)
        entry.origin->ignored += (entry.origin->ignored.empty() ? "" : ", ") + ignored;
    }
  }

  Context context_;
  bool is_row_;
  std::string_view wanted_;
};

}  // namespace

Found settle(std::vector<Claim>& claims, const Choice& choice) {
  if (choice.context.lists_columns()) return list_columns(claims, choice.is_row);
  return Chooser(choice).settle(claims, choice.column);
}

}  // namespace pencilmark::read
