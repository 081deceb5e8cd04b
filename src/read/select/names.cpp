#include "read/select/names.hpp"

#include <algorithm>

#include "read/parse/cells.hpp"

namespace pencilmark::read {
namespace {

constexpr std::string_view kRuleLists =
    "region sum dot ratio odd even clone parity difference comparison quad";
constexpr std::string_view kLayouts = "box boxe block group shape area zone layout piece house";
/// `diagonal_symmetry` and `show_cages` turn no rule on.
constexpr std::string_view kLooks =
    "pattern symmetry symmetric symmetrical show highlight color colour theme count";
constexpr std::string_view kVariants = "variant variation constraint rule ruleset restriction modifier";
constexpr std::string_view kKinds =
    "type kind mode style category tag genre flavor flavour class family game option";
constexpr std::string_view kLevels =
    "easy medium hard expert evil simple moderate extreme beginner intermediate advanced normal master";
constexpr std::string_view kHarmless =
    "id uuid key index no number num seed difficulty level rating score source author by date created at "
    "updated time timestamp second elapsed size version status error count hash url link split label n er ep "
    "ed effort technique solution answer puzzle clue given move mistake minimal comment symmetry step unique "
    "dtype byrow nrow ncol definition";

constexpr std::string_view kAsides =
    "current state progress user player entry entrie entered attempt working saved note mark pencilmark "
    "pencil candidate history undo redo move color colour highlight url link source played reference video";
constexpr std::string_view kGivens =
    "given clue initial init original orig start starting input preset prefilled base";
constexpr std::string_view kGivenFlags =
    "fixed given locked lock readonly read initial clue original prefilled preset immutable disabled static "
    "revealed visible shown frozen constant permanent default";
constexpr std::string_view kOpenFlags =
    "editable mutable changeable modifiable writable user player entered entry entrie guess blank empty "
    "hidden removed hole";

Role role_of(std::string_view stem, const Phrase& words) {
  if (stem.ends_with('s')) stem.remove_suffix(1);
  const auto ends_with = [&](std::string_view endings) {
    return std::ranges::any_of(split(endings, ' '),
                               [&](std::string_view end) { return stem.ends_with(end); });
  };
  constexpr std::string_view kPuzzles = "puzzle quiz quizze question problem";
  if (is_among(stem, kPuzzles) || stem.starts_with("unsolved") || stem == "mission") return Role::puzzle;
  if (ends_with("solution answer") || stem.starts_with("solved") || stem.starts_with("solution"))
    return Role::solution;
  if (words.has(kGivens)) return Role::givens;
  if (words.has(kAsides)) return Role::aside;
  if (ends_with(kPuzzles)) return Role::some_puzzle;
  return ends_with("board grid sudoku") ? Role::board : Role::other;
}

Says says_of(std::string_view stem, const Phrase& words) {
  if (words.empty()) return Says::nothing;
  if (is_among(stem, "datatype order orientation")) return Says::order;
  if (!words.has(kLooks)) {
    if (words.names_rule() || is_among(stem, "isx xrule xvariant xmode king")) return Says::rule;
    if (words.has(kRuleLists)) return Says::rule_list;
    if (words.has(kVariants)) return Says::variant;
    if (words.ends_with(kKinds)) return Says::kind;
  }
  if (words.has(kLayouts) || words.has("color colour")) return Says::layout;
  if (words.has(kLooks)) return Says::nothing;
  if (is_among(stem, "title name")) return Says::title;
  return words.has_only(kHarmless) ? Says::nothing : Says::unknown;
}

}  // namespace

const Meaning& Names::meaning_of(std::string_view name) {
  constexpr std::size_t kLongestName = 48;
  // A number's digits change nothing, and ids would fill the table.
  static constexpr CharSet kNumbering("0123456789 ");
  name = name.size() > kLongestName ? "?" : trim(name, kNumbering);
  if (const auto found = known_.find(name); found != known_.end()) return found->second;
  const Phrase words(name);
  Meaning meaning{words.joined()};
  meaning.role = role_of(meaning.stem, words);
  meaning.says = says_of(meaning.stem, words);
  meaning.is_level = words.has(kLevels);
  const bool given = words.has(kGivenFlags);
  if (given != words.has(kOpenFlags) && !words.has("not non"))
    meaning.flag = given ? Flag::given : Flag::not_given;
  return known_.emplace(name, std::move(meaning)).first->second;
}

void Names::forget() {
  constexpr std::size_t kMostNames = 4096;
  if (known_.size() > kMostNames) known_.clear();
}

}  // namespace pencilmark::read
