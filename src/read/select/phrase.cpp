#include "read/select/phrase.hpp"

#include <algorithm>

#include "formats/symbols.hpp"

namespace pencilmark::read {

using namespace formats;

namespace {

/// Each counts at the start of any word, and may run on into the next.
constexpr std::string_view kRuleStems =
    "cage killer sumdoku sumoku samunamupure kenken calcudoku thermo kropki sandwich whisper renban nabner "
    "palindrom jigsaw irregular squiggl nonomino chaos diagonal antidiagonal knight antiknight antiking "
    "kingsmove kingmove antiqueen antichess nontouch notouch touchless consec nonconsec orthadj windoku "
    "hypersudoku disjoint skyscraper magicsquare xsudoku sudokux xsum extraregion extragroup extrahouse "
    "extraunit betweenline lockout zipper entropic modularline regionsum quadruple inequalit greaterthan "
    "futoshiki oddeven evenodd oddcell evencell whitedot blackdot fortress asterisk girandola centerdot "
    "centredot argyle samurai toroidal indexer kakuro";
constexpr std::string_view kRuleWords = "arrow xv hyper nrc";
/// Parts of the names of games in a square of digits.
constexpr std::array kGames{"doku", "futoshiki", "kenken", "kakuro"};
constexpr std::string_view kNeutralWords =
    "sudoku puzzle rule constraint variant apply applies is has use and default original row column col box "
    "boxe "
    "block subgrid square unique distinct easy medium hard expert evil daily";

bool is_listed(std::string_view word, std::string_view list) {
  for (std::size_t at = list.find(word); at != kNowhere && !word.empty(); at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

}  // namespace

bool is_among(std::string_view word, std::string_view list) {
  return is_listed(word, list) || (word.ends_with('s') && is_listed(word.substr(0, word.size() - 1), list));
}

Phrase::Phrase(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_letter(text[at])) continue;
    // The letter in `9x9` is no word.
    const std::string_view before =
        trim(text.substr(at - std::min<std::size_t>(at, 2), std::min<std::size_t>(at, 2)));
    if (to_lower(text[at]) == 'x' && !before.empty() && is_digit(before.back()) &&
        text.substr(at + 1, 2).find_first_of("0123456789") != kNowhere && !is_letter(text[at + 1]))
      continue;
    if (at == 0 || !is_letter(text[at - 1]) || (!is_lower(text[at]) && is_lower(text[at - 1])))
      words_.emplace_back();
    words_.back() += to_lower(text[at]);
  }
}

std::string Phrase::joined() const {
  std::string all;
  for (const std::string& word : words_) all += word;
  return all;
}

Phrase Phrase::without(std::string_view list) const {
  Phrase rest = *this;
  std::erase_if(rest.words_, [&](const std::string& word) { return is_among(word, list); });
  return rest;
}

bool Phrase::has(std::string_view list) const {
  return std::ranges::any_of(words_, [&](const std::string& word) { return is_among(word, list); });
}

bool Phrase::names_rule() const {
  static const Words kStems = split(kRuleStems, ' ');
  for (std::size_t i = 0; i < size(); ++i) {
    const std::string pair = words_[i] + (i + 1 < size() ? words_[i + 1] : "");
    const auto opens = [&](std::string_view stem) {
      // `ca ge` and `sudoku xml` are no rules: a stem that reaches the next word takes all of it, or most.
      const std::size_t inside = stem.size() - std::min(stem.size(), words_[i].size());
      return stem[0] == pair[0] && pair.starts_with(stem) && (inside == 0 || inside > 2 || stem == pair);
    };
    if (std::ranges::any_of(kStems, opens)) return true;
  }
  return has(kRuleWords);
}

bool Phrase::is_only_a_rule() const {
  const Phrase rest = without(kNeutralWords).without("type kind mode");
  return size() <= 3 && !rest.starts_with("killer") && (rest.size() == 1 || !rest.variant().empty()) &&
         rest.names_rule();
}

bool Phrase::is_variant_title() const {
  const auto is_named = [&](const char* game) { return joined().find(game) != kNowhere; };
  return size() <= 5 && std::ranges::any_of(kGames, is_named) && names_rule() &&
         !(size() > 2 && has("level difficulty"));
}

bool Phrase::applies_variant() const {
  return has("rule constraint apply applies") && names_rule() && !variant().empty();
}

bool Phrase::states_rule() const {
  return size() > 4 && has("digit cell number diagonal") && has("must cannot may sum contain") &&
         names_rule();
}

bool Phrase::is_classic() const { return without(kClassicWords).has_only(kNeutralWords); }

std::string_view Phrase::variant() const {
  constexpr std::pair<std::string_view, std::string_view> kVariantNames[] = {
      {"samurai", "samurai"},
      {"diagonal", "diagonal x diagonalx"},
      {"windoku", "windoku hyper nrc"},
      {"disjoint", "disjoint disjointgroup"},
      {"anti-knight", "antiknight knight knightsmove"},
      {"anti-king", "antiking king kingsmove"},
      {"nonconsecutive", "nonconsecutive nonconsec"}};
  const std::string name = without(kClassicWords).without(kNeutralWords).joined();
  for (const auto& [option, spellings] : kVariantNames) {
    if (is_among(name, spellings)) return option;
  }
  return {};
}

}  // namespace pencilmark::read
