#include "read/select/names.hpp"

#include <algorithm>

#include "read/parse/cells.hpp"

namespace pencilmark::read {
namespace {

/// Each counts at the start of any word, and may run on into the next.
constexpr std::string_view kRuleStems =
    "cage killer sumdoku sumoku samunamupure kenken calcudoku thermo kropki sandwich whisper renban nabner "
    "palindrom "
    "jigsaw irregular squiggl nonomino chaos diagonal antidiagonal knight antiknight antiking kingsmove "
    "kingmove "
    "antiqueen antichess nontouch notouch touchless consec nonconsec orthadj windoku hypersudoku disjoint "
    "skyscraper magicsquare xsudoku sudokux xsum extraregion extragroup extrahouse extraunit betweenline "
    "lockout "
    "zipper entropic modularline regionsum quadruple inequalit greaterthan futoshiki oddeven evenodd oddcell "
    "evencell "
    "whitedot blackdot fortress asterisk girandola centerdot centredot argyle samurai toroidal indexer";
constexpr std::string_view kRuleWords = "arrow xv hyper nrc";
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
    "updated time "
    "timestamp second elapsed size version status error count hash url link split label n er ep ed effort "
    "technique "
    "solution answer puzzle clue given move mistake minimal comment symmetry step unique dtype byrow nrow "
    "ncol definition";

constexpr std::string_view kAsides =
    "current state progress user player entry entrie entered attempt working saved note mark pencilmark "
    "pencil "
    "candidate history undo redo move color colour highlight url link source played";
constexpr std::string_view kGivens =
    "given clue initial init original orig start starting input preset prefilled base";
constexpr std::string_view kGivenFlags =
    "fixed given locked lock readonly read initial clue original prefilled preset immutable disabled static "
    "revealed visible shown frozen constant permanent default";
constexpr std::string_view kOpenFlags =
    "editable mutable changeable modifiable writable user player entered entry entrie guess blank empty "
    "hidden removed hole";

bool is_listed(std::string_view word, std::string_view list) {
  for (std::size_t at = list.find(word); at != kNowhere && !word.empty(); at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

bool any_among(const std::vector<std::string>& words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, list); });
}

Role role_of(std::string_view stem, const std::vector<std::string>& words) {
  if (stem.ends_with('s')) stem.remove_suffix(1);
  const auto ends_with = [&](std::string_view endings) {
    return std::ranges::any_of(split(endings, ' '),
                               [&](std::string_view end) { return stem.ends_with(end); });
  };
  constexpr std::string_view kPuzzles = "puzzle quiz quizze question problem";
  if (is_among(stem, kPuzzles) || stem.starts_with("unsolved") || stem == "mission") return Role::puzzle;
  if (ends_with("solution answer") || stem.starts_with("solved") || stem.starts_with("solution"))
    return Role::solution;
  if (any_among(words, kGivens)) return Role::givens;
  if (any_among(words, kAsides)) return Role::aside;
  if (ends_with(kPuzzles)) return Role::some_puzzle;
  return ends_with("board grid sudoku") ? Role::board : Role::other;
}

Says says_of(std::string_view stem, const std::vector<std::string>& words) {
  if (words.empty()) return Says::nothing;
  if (is_among(stem, "datatype order orientation")) return Says::order;
  if (!any_among(words, kLooks)) {
    if (names_rule(words) || is_among(stem, "isx xrule xvariant xmode king")) return Says::rule;
    if (any_among(words, kRuleLists)) return Says::rule_list;
    if (any_among(words, kVariants)) return Says::variant;
    if (is_among(words.back(), kKinds)) return Says::kind;
  }
  if (any_among(words, kLayouts) || any_among(words, "color colour")) return Says::layout;
  if (any_among(words, kLooks)) return Says::nothing;
  if (is_among(stem, "title name")) return Says::title;
  const auto harmless = [](const std::string& word) { return is_among(word, kHarmless); };
  return std::ranges::all_of(words, harmless) ? Says::nothing : Says::unknown;
}

}  // namespace

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    // The letter in `9x9` is no word.
    const std::string_view before =
        trim(text.substr(at - std::min<std::size_t>(at, 2), std::min<std::size_t>(at, 2)));
    const bool is_times = (text[at] | 0x20) == 'x' && !before.empty() && is_digit(before.back()) &&
                          text.substr(at + 1, 2).find_first_of("0123456789") != kNowhere &&
                          !is_letter(text[at + 1]);
    if (!is_letter(text[at]) || is_times) continue;
    if (at == 0 || !is_letter(text[at - 1]) || (text[at] < 'a' && text[at - 1] >= 'a')) words.emplace_back();
    words.back() += static_cast<char>(text[at] | 0x20);
  }
  return words;
}

bool is_among(std::string_view word, std::string_view list) {
  return is_listed(word, list) || (word.ends_with('s') && is_listed(word.substr(0, word.size() - 1), list));
}

bool names_rule(const std::vector<std::string>& words) {
  static const Words kStems = split(kRuleStems, ' ');
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string pair = words[i] + (i + 1 < words.size() ? words[i + 1] : "");
    const auto opens = [&](std::string_view stem) {
      // `ca ge` and `sudoku xml` are no rules: a stem that reaches the next word takes all of it, or most.
      const std::size_t inside = stem.size() - std::min(stem.size(), words[i].size());
      return stem[0] == pair[0] && pair.starts_with(stem) && (inside == 0 || inside > 2 || stem == pair);
    };
    if (std::ranges::any_of(kStems, opens)) return true;
  }
  return any_among(words, kRuleWords);
}

const Meaning& Names::meaning_of(std::string_view name) {
  constexpr std::size_t kLongestName = 48;
  // A number's digits change nothing, and ids would fill the table.
  static constexpr CharSet kNumbering("0123456789 ");
  name = name.size() > kLongestName ? "?" : trim(name, kNumbering);
  if (const auto found = known_.find(name); found != known_.end()) return found->second;
  const std::vector<std::string> words = words_in(name);
  Meaning meaning;
  for (const std::string& word : words) meaning.stem += word;
  meaning.role = role_of(meaning.stem, words);
  meaning.says = says_of(meaning.stem, words);
  meaning.is_level = any_among(words, kLevels);
  const bool given = any_among(words, kGivenFlags);
  if (given != any_among(words, kOpenFlags) && !any_among(words, "not non"))
    meaning.flag = given ? Flag::given : Flag::not_given;
  return known_.emplace(name, std::move(meaning)).first->second;
}

void Names::forget() {
  constexpr std::size_t kMostNames = 4096;
  if (known_.size() > kMostNames) known_.clear();
}

}  // namespace pencilmark::read
