// HoDoKu's regression library: positions, each with what one technique must find in it.
#include <algorithm>
#include <cstdio>
#include <map>
#include <set>
#include <sstream>

#include "logic/chains/prover.hpp"
#include "logic/survey.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/samples.hpp"

namespace {

using namespace pencilmark;
using namespace pencilmark::logic;

using Outcome = std::set<int>;

struct Case {
  std::string code;
  Position position;
  /// The candidates removed, or the one placed.
  Outcome outcome;
  /// The cells that were not given.
  CellSet open_cells{};
};

/// Triples of digit, row and column.
Outcome candidates_in(const std::string& field) {
  Outcome candidates;
  std::istringstream triples(field);
  for (std::string t; triples >> t;)
    candidates.insert(
        candidate_at(static_cast<CellId>((t[1] - '1') * 9 + t[2] - '1'), static_cast<DigitId>(t[0] - '1')));
  return candidates;
}

Case read_case(const std::string& line) {
  std::vector<std::string> fields;
  std::istringstream stream(line);
  for (std::string field; std::getline(stream, field, ':');) fields.push_back(field);
  fields.resize(8);
  std::string givens = fields[3];
  for (std::size_t at = 0; (at = givens.find('+')) != std::string::npos;) givens.replace(at, 2, ".");
  std::erase(fields[3], '+');
  Case result = {fields[1], Position(samples::puzzle(fields[3])), candidates_in(fields[5] + " " + fields[6])};
  result.open_cells = Position(samples::puzzle(givens)).blanks();
  for (const int gone : candidates_in(fields[4])) {
    if ((result.position.digits(cell_of(gone)) & bit(digit_of(gone))) != 0) result.position.remove(gone);
  }
  return result;
}

/// The outcome of each instance.
std::vector<Outcome> instances(const Position& position, Finder finder, int type) {
  std::vector<Outcome> found;
  finder({position,
          [&](const Move& move) {
            if (move.type != type) return false;
            Outcome& outcome = found.emplace_back();
            if (move.placed != kNone) outcome.insert(move.placed);
            move.removed.for_each([&](int candidate) { outcome.insert(candidate); });
            return false;
          },
          false});
  return found;
}

bool covers(const std::vector<Outcome>& found, const Outcome& wanted) {
  Outcome all;
  for (const Outcome& outcome : found) all.insert(outcome.begin(), outcome.end());
  return std::includes(all.begin(), all.end(), wanted.begin(), wanted.end());
}

/// How a code's cases are looked for.
struct Shared {
  Finder finder = nullptr;
  int type = 0;
  /// Whether a case may be several instances of ours, as a pair that lies in both a box and a line is.
  bool in_parts = false;
  /// With no finder, the hardest kind of alternating chain allowed.
  Technique chain = Technique::x_chain;
};

const std::map<std::string, Shared>& shared_techniques() {
  constexpr Shared kOneDigit = {};
  constexpr Shared kMixed = {.chain = Technique::mixed_chain};
  static const std::map<std::string, Shared> table = {
      {"0000", {find_last_cells}},
      {"0002", {find_hidden_singles}},
      {"0003", {find_naked_singles}},
      {"0100", {find_locks}},
      {"0101", {find_locks}},
      {"0110", {find_naked_subsets<2>, 0, true}},
      {"0111", {find_naked_subsets<3>, 0, true}},
      {"0200", {find_naked_subsets<2>}},
      {"0201", {find_naked_subsets<3>}},
      {"0202", {find_naked_subsets<4>}},
      {"0210", {find_hidden_subsets<2>}},
      {"0211", {find_hidden_subsets<3>}},
      {"0212", {find_hidden_subsets<4>}},
      {"0300", {find_fish<2>}},
      {"0301", {find_fish<3>}},
      {"0302", {find_fish<4>}},
      {"0400", kOneDigit},
      {"0401", kOneDigit},
      {"0403", kOneDigit},
      {"0404", kOneDigit},
      {"0600", {find_unique_loops, 1}},
      {"0601", {find_unique_loops, 2}},
      {"0602", {find_unique_loops, 3, true}},
      {"0603", {find_unique_loops, 4}},
      {"0604", {find_unique_loops, 2}},
      {"0610", {find_graves, 1}},
      {"0701", kOneDigit},
      {"0702", kMixed},
      {"0703", kMixed},
      {"0706", kMixed},
      {"0707", kMixed},
      {"0708", kMixed},
      {"0800", {find_xy_wings}},
      {"0801", {find_xyz_wings}},
  };
  return table;
}

bool is_found(const Case& test, const Shared& how) {
  if (how.finder != nullptr) {
    const std::vector<Outcome> found = instances(test.position, how.finder, how.type);
    if (test.outcome.empty()) return !found.empty();
    return how.in_parts ? covers(found, test.outcome)
                        : std::count(found.begin(), found.end(), test.outcome) > 0;
  }
  std::vector<Outcome> found;
  for (const Proof& proof : Prover({}, false).prove(test.position, kAlternating, Wanted::every)) {
    if (proof.technique <= how.chain) found.emplace_back(proof.removed.begin(), proof.removed.end());
  }
  return covers(found, test.outcome);
}

/// How the player's ladder has to find a code's cases.
struct Named {
  Technique technique;
  /// The type of rectangle or coloring, or 0 for any.
  int type = 0;
  /// For a siamese or dual pattern, which is two steps here, the other name that one of them may have.
  std::optional<Technique> twin{};
};

const std::map<std::string, Named>& player_techniques() {
  using T = Technique;
  static const std::map<std::string, Named> table = {
      {"0310", {T::finned_x_wing}},
      {"0311", {T::finned_swordfish}},
      {"03111", {T::finned_swordfish, 0, T::sashimi_swordfish}},
      {"0312", {T::finned_jellyfish}},
      {"03121", {T::finned_jellyfish, 0, T::sashimi_jellyfish}},
      {"0320", {T::sashimi_x_wing}},
      {"0321", {T::sashimi_swordfish}},
      {"03211", {T::sashimi_swordfish, 0, T::finned_swordfish}},
      {"0322", {T::sashimi_jellyfish}},
      {"03221", {T::sashimi_jellyfish, 0, T::finned_jellyfish}},
      {"0400", {T::skyscraper}},
      {"0401", {T::two_string_kite}},
      {"0402", {T::empty_rectangle}},
      {"0403", {T::turbot_fish}},
      {"0404", {T::two_string_kite, 0, T::two_string_kite}},
      {"0405", {T::empty_rectangle, 0, T::empty_rectangle}},
      {"0500", {T::simple_coloring, 1}},
      {"0501", {T::simple_coloring, 2}},
      {"0502", {T::multi_coloring, 1}},
      {"0503", {T::multi_coloring, 2}},
      {"0600", {T::unique_rectangle}},
      {"0601", {T::unique_rectangle}},
      {"0602", {T::unique_rectangle}},
      {"0603", {T::unique_rectangle}},
      {"0604", {T::unique_rectangle}},
      {"0605", {T::unique_rectangle}},
      {"0606", {T::hidden_rectangle}},
      {"0607", {T::avoidable_rectangle}},
      {"0608", {T::avoidable_rectangle}},
      {"0610", {T::bivalue_universal_grave, 1}},
      {"0701", {T::x_chain}},
      {"0702", {T::xy_chain}},
      {"0703", {T::remote_pair}},
      {"0706", {T::aic}},
      {"0707", {T::aic}},
      {"0708", {T::aic}},
      {"0709", {T::grouped_aic}},
      {"0710", {T::grouped_aic}},
      {"0711", {T::grouped_aic}},
      {"0800", {T::xy_wing}},
      {"0801", {T::xyz_wing}},
      {"0803", {T::w_wing}},
      {"0901", {T::als_xz}},
      {"0902", {T::als_xy_wing}},
      {"0903", {T::als_chain}},
      {"0904", {T::death_blossom}},
      {"1101", {T::sue_de_coq}},
  };
  return table;
}

/// What each step on offer removes. A placement removes the cell's other candidates.
std::vector<Outcome> on_offer(const Case& test, Technique technique, int type) {
  std::vector<Outcome> found;
  const Path::Settings settings = {.ladder = Ladder::player, .open_cells = test.open_cells};
  for (Move& move : survey(test.position, settings, technique).value_or(std::vector<Move>())) {
    if (type != 0 && move.type != type) continue;
    if (move.placed != kNone)
      move.removed.add_present(test.position, CellSet::of(cell_of(move.placed)), ~bit(digit_of(move.placed)));
    Outcome& outcome = found.emplace_back();
    move.removed.for_each([&](int candidate) { outcome.insert(candidate); });
  }
  return found;
}

std::string player_result(const Case& test, const Named& how) {
  std::vector<Outcome> found = on_offer(test, how.technique, how.type);
  if (test.code.ends_with("-x")) return found.empty() ? "rightly not found" : "wrongly found";
  if (std::ranges::count(found, test.outcome) > 0) return "exactly";
  const auto includes = [&](const Outcome& one) { return covers({one}, test.outcome); };
  if (std::ranges::any_of(found, includes)) return "with more";
  if (how.twin) std::ranges::copy(on_offer(test, *how.twin, 0), std::back_inserter(found));
  if (covers(found, test.outcome)) return how.twin ? "as twins" : "in parts";
  return "missed";
}

}  // namespace

TEST_CASE("the cases of the player's techniques are found, and the fail cases are not", "[corpus]") {
  std::map<std::string, std::map<std::string, int>> results;
  for (const std::string& line : files::lines(files::corpus("techniques/reglib-1.3.txt"))) {
    if (line[0] != ':') continue;
    const Case test = read_case(line);
    const auto how = player_techniques().find(test.code.substr(0, test.code.find('-')));
    if (how == player_techniques().end()) continue;
    const std::string result = player_result(test, how->second);
    ++results[result][test.code];
  }
  for (const auto& [result, codes] : results) {
    int total = 0;
    for (const auto& [code, count] : codes) total += count;
    std::printf("reglib, player: %d %s", total, result.c_str());
    for (const auto& [code, count] : codes) {
      if (result != "exactly") std::printf(", %s (%d)", code.c_str(), count);
    }
    std::printf("\n");
  }
  CHECK(results["wrongly found"].empty());
  CHECK(results["rightly not found"].size() == 2);
  // docs/logic.md gives the reasons.
  CHECK(results["missed"] == std::map<std::string, int>{{"0709-2", 1}, {"0903-1", 2}});
}

TEST_CASE("the cases of each technique shared with HoDoKu are found", "[corpus]") {
  std::map<std::string, int> missed;
  int total = 0;
  for (const std::string& line : files::lines(files::corpus("techniques/reglib-1.3.txt"))) {
    if (line[0] != ':') continue;
    const Case test = read_case(line);
    const auto how = shared_techniques().find(test.code.substr(0, 4));
    if (how == shared_techniques().end()) continue;
    ++total;
    if (is_found(test, how->second) == test.code.ends_with("-x")) ++missed[test.code];
  }
  std::printf("reglib: %d cases; missed:", total);
  for (const auto& [code, count] : missed) std::printf(" %s (%d)", code.c_str(), count);
  std::printf("\n");
  CHECK(total == 677);
  // Sudoku Explainer passes these over: rectangles that have lost a digit from a corner (variant 2), and one
  // whose naked subset fills more than half of its unit's blanks.
  const std::map<std::string, int> exceptions = {{"0600-2", 9}, {"0601-2", 2},  {"0602-1", 1},
                                                 {"0602-2", 1}, {"0603-2", 10}, {"0604-2", 1}};
  CHECK(missed == exceptions);
}
