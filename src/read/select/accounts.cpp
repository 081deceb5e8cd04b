// Every member beside a puzzle is accounted for. It is a mask that is applied, a rule that refuses the
// puzzle, or plainly harmless. Otherwise it is listed as ignored, for the note on a puzzle that proves not to
// be unique.

#include "read/select/claims.hpp"
#include "read/select/objections.hpp"

namespace pencilmark::read {
namespace {

constexpr std::size_t kLongestIgnored = 200;

void keep_only(Entry& entry, const std::vector<bool>& mask, bool kept) {
  variants::Grid digits = entry.digits();
  for (std::size_t cell = 0; cell < digits.size(); ++cell)
    digits[cell] = mask[cell] == kept ? digits[cell] : 0;
  if (entry.variant() == nullptr) return void(entry.content = variants::to_classic(digits));
  variants::Document document = entry.document();
  document.puzzle = document.puzzle.with(digits);
  entry.content = content_of(std::move(document));
}

/// A mask says which digits are the givens, if its name says what true means.
void apply_mask(Claim& claim, Entry& entry, Context context) {
  // A grid of just the player's digits marks them too.
  if (claim.meaning->flag == Flag::not_given && claim.role() == Role::aside && claim.single() &&
      entry.extends(claim.first())) {
    const variants::Grid entered = claim.first().digits();
    claim.mask.assign(entered.begin(), entered.end());
  }
  if (claim.mask.empty() || claim.chosen || claim.says() >= Says::rule || context.prefer != Prefer::puzzles)
    return;
  const variants::Grid digits = entry.digits();
  if (digits.size() != claim.mask.size()) return;
  claim.used = true;
  const auto may_be_givens = [&](bool value) {
    for (std::size_t cell = 0; cell < digits.size(); ++cell) {
      if (claim.mask[cell] == value && digits[cell] == 0) return false;
    }
    const auto count = std::ranges::count(claim.mask, value);
    return 5 * count > std::ssize(digits) && count < entry.given_count();
  };
  const bool kept = claim.meaning->flag == Flag::given;
  if (claim.meaning->flag != Flag::unknown && std::ranges::count(claim.mask, kept) > 0) {
    if (entry.full() && context.options().with_solution) entry.add_solution(entry);
    keep_only(entry, claim.mask, kept);
  } else if (may_be_givens(true) || may_be_givens(false)) {
    entry.content = Error::of(Code::ambiguous,
                              "cannot tell whether " + claim.name() +
                                  " marks the givens or the other cells; rename it to 'given' or 'editable'");
  }
}

std::optional<Objection> objection_of(const Claim& claim, const Entry& entry, const Choice& choice) {
  std::optional<Objection> objection =
      entry.lacks_rules() ? objection_to_boxes(claim.node, entry.geometry(), choice.context) : std::nullopt;
  if (!objection && !(choice.is_row && claim.says() == Says::title))
    objection = objection_to(claim.node, choice.context);
  return objection || choice.is_row || claim.used ? objection : objection_within(claim.node, choice.context);
}

bool is_harmless(const Claim& claim, const Choice& choice) {
  const Says says = claim.says();
  const bool is_applied = claim.node.scalar() && (says == Says::rule || says == Says::variant) &&
                          !choice.context.options().variants.empty();
  return claim.used || says == Says::nothing || says == Says::title || claim.role() == Role::solution ||
         is_applied || (!choice.is_row && says >= Says::rule && is_classic(claim.node));
}

Member member_of(Node node) {
  const std::string json = node.kind() == NodeKind::string ? "\"" : to_json(node);
  return {std::string(node.key()), json[0] == '"' ? std::string(node.text()) : json, json[0] != '"'};
}

void add_to_list(std::string& list, const std::string& more) {
  if (list.size() < kLongestIgnored) list += (list.empty() ? "" : ", ") + more;
}

}  // namespace

void account_for(std::vector<Claim>& claims, Found& found, const Choice& choice) {
  const bool is_single = found.entries.size() == 1;
  // A mask whose name is understood goes first, since the others may then be seen to add nothing.
  std::stable_partition(claims.begin(), claims.end(), [](const Claim& claim) {
    return !claim.mask.empty() && claim.meaning->flag != Flag::unknown;
  });
  for (Claim& claim : is_single ? claims : std::span<Claim>())
    apply_mask(claim, found.entries.front(), choice.context);
  std::ranges::stable_sort(claims, {}, &Claim::place);
  std::optional<Objection> objection;
  std::vector<Member> kept;
  std::string ignored;
  for (const Claim& claim : claims) {
    if (claim.chosen || claim.restates) continue;
    if (!objection) objection = objection_of(claim, found.entries.front(), choice);
    const bool is_unread = !is_harmless(claim, choice);
    if (is_unread && choice.among_rules && !objection)
      objection = objection_among_rules(claim.node, choice.context);
    if (is_unread) add_to_list(ignored, claim.name());
    if (choice.context.options().keep && is_single)
      std::ranges::transform(claim.series.empty() ? std::vector{claim.node} : claim.series,
                             std::back_inserter(kept), member_of);
  }
  found.objected = found.objected || objection;
  for (Entry& entry : found.entries) {
    object(entry, objection);
    if (!kept.empty())
      entry.beside().members.insert(entry.beside().members.begin(), kept.begin(), kept.end());
    if (!ignored.empty()) add_to_list(entry.beside().ignored, ignored);
  }
}

}  // namespace pencilmark::read
