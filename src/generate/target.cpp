#include "generate/target.hpp"

#include <cmath>
#include <vector>

#include "core/random.hpp"
#include "generate/setter.hpp"
#include "generate/thinning.hpp"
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

std::string decimal(Tenths rating) { return std::to_string(rating / 10) + '.' + std::to_string(rating % 10); }

std::string ratings_text(Tenths lowest, Tenths highest) {
  if (highest == logic::kHighestRating) return decimal(lowest) + " or more";
  return lowest == highest ? decimal(lowest) : decimal(lowest) + " to " + decimal(highest);
}

std::optional<std::string> narrow_clues(Target& target) {
  const Request& request = target.request;
  if (request.max_clues < kFewestClues) return "a puzzle with one solution has at least 17 clues";
  if (request.min_clues > kMostClues) return "a puzzle with a blank has at most 80 clues";
  if (request.min_clues > request.max_clues) return "the range of clues runs backwards";
  Range& clues =
      target.clues = {std::max(request.min_clues, kFewestClues), std::min(request.max_clues, kMostClues)};
  if (request.symmetry != Symmetry::rotate90) return std::nullopt;
  while (clues.lowest % 4 > 1) ++clues.lowest;
  while (clues.highest % 4 > 1) --clues.highest;
  if (clues.lowest > clues.highest) return "its clues come in fours, with perhaps one more in the centre";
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

std::uint64_t seed_of(const Request& request, Ladder ladder) {
  const auto code = [](const auto& choice) { return choice ? 1 + static_cast<int>(*choice) : 0; };
  const auto [lowest, highest] = asked_ratings(request);
  std::uint64_t seed = request.seed;
  for (const int part : {code(request.level), code(request.technique), lowest, highest,
                         static_cast<int>(request.symmetry), request.min_clues, request.max_clues}) {
    seed = core::Random::mix(seed) + static_cast<std::uint64_t>(part);
  }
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
  for (const auto narrow : {narrow_clues, narrow_ratings, narrow_together}) {
    if (const auto reason = narrow(target))
      return Error::of(Code::usage, "there is no " + to_string(request) + ": " + *reason);
  }
  return target;
}

}  // namespace pencilmark::generator

namespace pencilmark {

std::string_view to_string(Symmetry symmetry) {
  constexpr std::array<std::string_view, 6> kNames = {"none",   "rotate180", "rotate90",
                                                      "mirror", "flip",      "diagonal"};
  return kNames.at(static_cast<std::size_t>(symmetry));
}

std::optional<Error> why_impossible(const Request& request) {
  const auto fault_of = [](const auto& result) {
    return result ? std::nullopt : std::optional(result.error());
  };
  return request.classic() ? fault_of(generator::Target::of(request))
                           : fault_of(variants::rules_asked(request));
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
  if (request.min_clues != kFewestClues || request.max_clues != kMostClues) {
    const std::string from =
        request.min_clues == request.max_clues ? "" : std::to_string(request.min_clues) + " to ";
    parts.push_back(from + std::to_string(request.max_clues) + " clues");
  }
  if (request.symmetry != Symmetry::none)
    parts.push_back(std::string(to_string(request.symmetry)) + " symmetry");
  return parts.empty() ? "puzzle" : "puzzle with " + logic::words::list(parts);
}

}  // namespace pencilmark
