#include "generate/target.hpp"

#include <cmath>
#include <vector>

#include "generate/general/brief.hpp"
#include "logic/effort.hpp"
#include "logic/words.hpp"

namespace pencilmark::generator {
namespace {

using logic::Tenths;

constexpr int kMostClues = kCellCount - 1;
constexpr Tenths kLastCell = logic::info(Technique::last_cell).ratings.highest;

/// Rounds a bound inwards, forgiving the error in a decimal such as 2.3.
Tenths tenths(double rating, bool up) {
  const double scaled = std::clamp(rating * 10, 0.0, logic::kHighestRating + 1.0);
  return static_cast<Tenths>(up ? std::ceil(scaled - 1e-6) : std::floor(scaled + 1e-6));
}

Range asked_ratings(const Request& request) {
  return {tenths(request.min_rating.value_or(0), true),
          std::min(logic::kHighestRating, tenths(request.max_rating.value_or(HUGE_VAL), false))};
}

Range asked_clues(const Request& request) {
  return {request.min_clues.value_or(kFewestClues), request.max_clues.value_or(kMostClues)};
}

/// Empty if any number will do.
std::string clues_text(const Request& request) {
  if (!request.classic() && !(request.min_clues && request.max_clues)) {
    if (request.max_clues) return "at most " + std::to_string(*request.max_clues) + " clues";
    return request.min_clues ? "at least " + std::to_string(*request.min_clues) + " clues" : "";
  }
  const auto [fewest, most] = asked_clues(request);
  if (request.classic() && fewest == kFewestClues && most == kMostClues) return "";
  return (fewest == most ? "" : std::to_string(fewest) + " to ") + std::to_string(most) + " clues";
}

std::string decimal(Tenths rating) { return std::to_string(rating / 10) + '.' + std::to_string(rating % 10); }

std::string ratings_text(Tenths lowest, Tenths highest) {
  if (highest == logic::kHighestRating) return decimal(lowest) + " or more";
  return lowest == highest ? decimal(lowest) : decimal(lowest) + " to " + decimal(highest);
}

std::optional<std::string> narrow_clues(Target& target) {
  const Request& request = target.request;
  const auto [fewest, most] = asked_clues(request);
  if (most < kFewestClues) return "a puzzle with one solution has at least 17 clues";
  if (fewest > kMostClues) return "a puzzle with a blank has at most 80 clues";
  if (fewest > most) return "the range of clues runs backwards";
  Range& clues = target.clues = {std::max(fewest, kFewestClues), std::min(most, kMostClues)};
  if (request.symmetry != Symmetry::rotate90) return std::nullopt;
  while (clues.lowest % 4 > 1) ++clues.lowest;
  while (clues.highest % 4 > 1) --clues.highest;
  if (clues.lowest > clues.highest) return "its clues come in fours, with perhaps one more in the centre";
  return std::nullopt;
}

/// Whether two lines of one chute are blank, and so could change places in any solution.
bool has_twin_blank_lines(const Pattern& pattern) {
  std::array<int, 6> blank_lines{};
  for (int line = 0; line < core::kFirstBox; ++line)
    blank_lines[line / 3] +=
        std::ranges::none_of(core::kUnits[line], [&](int cell) { return pattern[cell]; });
  return std::ranges::max(blank_lines) > 1;
}

std::optional<std::string> narrow_to_pattern(Target& target) {
  if (!target.request.pattern) return std::nullopt;
  const Pattern& pattern = *target.request.pattern;
  const int cells = static_cast<int>(pattern.count());
  if (cells < kFewestClues) return "a puzzle with one solution has at least 17 clues";
  if (cells > kMostClues) return "a puzzle with a blank has at most 80 clues";
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (std::ranges::any_of(target.orbits.of(cell),
                            [&](int image) { return pattern[image] != pattern[cell]; }))
      return "the pattern lacks that symmetry";
  }
  if (target.clues.miss(cells) > 0) return "the pattern has another number of clues";
  if (has_twin_blank_lines(pattern))
    return "two blank rows of a band, or columns of a stack, can always change places";
  target.clues = {cells, cells};
  return std::nullopt;
}

std::optional<std::string> narrow_ratings(Target& target) {
  const Request& request = target.request;
  if (!(request.min_rating.value_or(0) <= request.max_rating.value_or(HUGE_VAL))) {
    return "the range of ratings runs backwards";
  }
  Range& ratings = target.ratings = asked_ratings(request);
  const auto narrow = [&](Tenths lowest, Tenths highest) {
    ratings = {std::max(ratings.lowest, lowest), std::min(ratings.highest, highest)};
    while (ratings.lowest <= ratings.highest && !logic::is_possible_er(ratings.lowest)) ++ratings.lowest;
    return ratings.lowest <= ratings.highest;
  };
  if (!narrow(kLastCell, logic::kHighestRating)) return "no technique has such a rating";
  std::string bounds;
  if (request.level) {
    const auto [lowest, highest] = logic::ratings_of(*request.level);
    bounds = std::string(to_string(*request.level)) + " puzzles rate " + ratings_text(lowest, highest);
    if (!narrow(lowest, highest)) return bounds;
    bounds += ", and ";
  }
  if (!request.technique) return std::nullopt;
  const logic::TechniqueInfo& technique = logic::info(*request.technique);
  if (logic::general_only(technique.technique))
    return "only other sizes and variants use " + std::string(technique.name);
  if (!technique.occurs) return "an easier technique always applies before " + std::string(technique.name);
  // The ladders agree up to the hidden triple. Past it, all that is known is that those do not suffice.
  const bool apart = target.ladder == Ladder::player && *request.technique > Technique::hidden_triple;
  const Tenths least = apart ? logic::ratings_of(Level::extreme).lowest : technique.ratings.lowest;
  if (narrow(least, logic::kHighestRating)) return std::nullopt;
  return bounds + (apart ? "a puzzle that needs " : "") + std::string(technique.name) + " rates at least " +
         decimal(least);
}

/// Whether nothing known rules out this number of blanks at any of the target's ratings.
bool may_have(const Target& target, int blanks) {
  // Each last cell completes a unit, and only 21 units are independent. It takes four blanks to leave no last
  // cell.
  const Tenths lowest = std::max(target.ratings.lowest, blanks > 21 ? kLastCell + 1 : 0);
  const Tenths highest = blanks < 4 ? kLastCell : target.ratings.highest;
  const std::optional<Level> level = target.request.level;
  for (Tenths er = lowest; er <= highest; ++er) {
    constexpr int kEndlessEffort = 1'000'000;
    if (!logic::is_possible_er(er)) continue;
    if (!level || logic::level_of(er, 0, blanks) == level) return true;
    if (logic::level_of(er, kEndlessEffort, blanks) == level) return true;
  }
  return false;
}

std::optional<std::string> narrow_together(Target& target) {
  Range possible{kFewestClues, kMostClues};
  while (possible.lowest < possible.highest && !may_have(target, kCellCount - possible.lowest))
    ++possible.lowest;
  while (possible.lowest < possible.highest && !may_have(target, kCellCount - possible.highest))
    --possible.highest;
  Range& clues = target.clues;
  if (clues.highest < possible.lowest)
    return "one so easy has at least " + std::to_string(possible.lowest) + " clues";
  if (clues.lowest > possible.highest)
    return "one so hard has at most " + std::to_string(possible.highest) + " clues";
  clues = {std::max(clues.lowest, possible.lowest), std::min(clues.highest, possible.highest)};
  return std::nullopt;
}

/// The player's ladder comes to forcing chains only when all its patterns fail, and either ladder comes to
/// dynamic chains plus at about the rating given here.
Tenths tough_rating_of(const Target& target) {
  const std::optional<Technique> technique = target.request.technique;
  const Tenths implied = technique == Technique::dynamic_chains_plus                         ? 96
                         : technique == Technique::nishio && target.ladder == Ladder::player ? kToughRating
                                                                                             : 0;
  const Tenths rating = std::max(implied, target.ratings.lowest);
  return rating >= kToughRating ? rating : 0;
}

std::optional<Error> fault_of_starts(const Request& request) {
  const std::vector<Count> counts = count(request.from, 2);
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const auto refusal = [&](Code code, const char* cause) {
      return Error::of(code, "starting puzzle " + std::to_string(i + 1) + cause);
    };
    if (counts[i].status == Status::multiple) return refusal(Code::ambiguous, " has more than one solution");
    if (counts[i].status != Status::unique) return refusal(Code::broken_rule, " has no solution");
    for (int cell = 0; request.pattern && cell < kCellCount; ++cell) {
      if (request.from[i][cell].blank() == (*request.pattern)[cell])
        return refusal(Code::usage, " does not have the pattern");
    }
  }
  return std::nullopt;
}

std::uint64_t seed_of(const Request& request, Ladder ladder) {
  const auto code = [](const auto& choice) { return choice ? 1 + static_cast<int>(*choice) : 0; };
  const auto [lowest, highest] = asked_ratings(request);
  const auto [fewest, most] = asked_clues(request);
  std::uint64_t seed = request.seed;
  for (const int part : {code(request.level), code(request.technique), lowest, highest,
                         static_cast<int>(request.symmetry), fewest, most}) {
    seed = core::Random::mix(seed) + static_cast<std::uint64_t>(part);
  }
  for (int cell = 0; request.pattern && cell < kCellCount; ++cell)
    seed = core::Random::mix(seed) + ((*request.pattern)[cell] ? 1 : 0);
  return ladder == Ladder::se ? seed : core::Random::mix(seed) + static_cast<std::uint64_t>(ladder);
}

}  // namespace

Result<Target> Target::of(const Request& request) {
  if (std::isnan(request.min_rating.value_or(0) + request.max_rating.value_or(0))) {
    return Error::of(Code::usage, "a rating must be a number");
  }
  const bool graded = request.level || request.technique || request.min_rating || request.max_rating;
  const Result<Ladder> chosen = ladder_for(request.ladder, request.technique);
  if (!chosen) return chosen.error();
  const Ladder ladder = request.technique ? *chosen : Ladder::se;
  Target target{request, Orbits(request.symmetry), {}, {}, graded, seed_of(request, ladder), ladder};
  for (const auto narrow : {narrow_clues, narrow_to_pattern, narrow_ratings, narrow_together}) {
    if (const auto reason = narrow(target))
      return Error::of(Code::usage, "there is no " + to_string(request) + ": " + *reason);
  }
  target.tough_rating = tough_rating_of(target);
  return target;
}

/// The easier levels keep about as many givens as published puzzles do. Otherwise, as few as are allowed.
int Target::usual_floor(core::Random& random) const {
  constexpr std::array kByLevel = {34, 29, 27, kFewestClues, kFewestClues};
  constexpr int kSpread = 3;
  const auto [fewest, most] = clues;
  const std::optional<Level> level = request.level;
  const int floor = std::clamp(level ? kByLevel[static_cast<int>(*level)] : kFewestClues, fewest, most);
  return floor == kFewestClues ? floor : random.between(floor, std::min(floor + kSpread, most));
}

TrialPuzzle Target::trial_of(const Generated& unique, int floor, core::Random& random) const {
  TrialPuzzle trial{.puzzle = unique.puzzle, .solution = unique.solution, .floor = floor};
  for (const std::uint8_t leader : orbits.leaders()) {
    if (!unique.puzzle[leader].blank()) trial.order[trial.tries++] = leader;
  }
  random.shuffle(std::span(trial.order).first(trial.tries));
  return trial;
}

}  // namespace pencilmark::generator

namespace pencilmark {

std::string_view to_string(Symmetry symmetry) {
  constexpr std::array<std::string_view, 6> kNames = {"none",   "rotate180", "rotate90",
                                                      "mirror", "flip",      "diagonal"};
  return kNames.at(static_cast<std::size_t>(symmetry));
}

std::optional<Error> why_impossible(const Request& request) {
  if (request.classic()) {
    const Result<generator::Target> target = generator::Target::of(request);
    return target ? generator::fault_of_starts(request) : target.error();
  }
  if (request.pattern || !request.from.empty() || !request.against.empty()) {
    return Error::of(Code::unsupported,
                     "only classic 9x9 puzzles can follow a pattern, start from others or avoid others");
  }
  const Result<variants::Brief> brief = variants::Brief::of(request);
  return brief ? std::nullopt : std::optional(brief.error());
}

std::string to_string(const Request& request) {
  using namespace generator;
  std::vector<std::string> parts;
  if (request.level) parts.push_back("level " + std::string(to_string(*request.level)));
  if (request.min_rating || request.max_rating) {
    const auto [lowest, highest] = asked_ratings(request);
    const bool between_tenths = lowest == highest + 1 && request.min_rating <= request.max_rating;
    parts.push_back(between_tenths ? "a rating between " + decimal(highest) + " and " + decimal(lowest)
                                   : "rating " + ratings_text(lowest, highest));
  }
  if (request.technique) parts.push_back("technique " + std::string(to_string(*request.technique)));
  if (std::string clues = clues_text(request); !clues.empty()) parts.push_back(std::move(clues));
  if (request.pattern)
    parts.push_back("that pattern of " + std::to_string(request.pattern->count()) + " cells");
  if (request.symmetry != Symmetry::none)
    parts.push_back(std::string(to_string(request.symmetry)) + " symmetry");
  const std::string noun = request.classic() ? "puzzle" : variants::kind_asked(request) + " puzzle";
  return parts.empty() ? noun : noun + " with " + logic::words::list(parts);
}

}  // namespace pencilmark
