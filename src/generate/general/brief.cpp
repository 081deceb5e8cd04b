#include "generate/general/brief.hpp"

#include <algorithm>
#include <bitset>

#include "generate/general/proposers.hpp"
#include "logic/general/ladder.hpp"

namespace pencilmark::variants {
namespace {

/// Why the request is impossible; empty if that is not known.
using Reason = std::string;

/// Two digits that are never given could change places, unless a rule tells them apart.
int fewest_for_digits(const Brief& brief) {
  const std::vector<Kind>& kinds = brief.request.clue_kinds;
  const auto is_a_group = [](const Rule& rule) { return info_of(rule.kind).add == nullptr; };
  if (brief.request.killer || !std::ranges::all_of(brief.request.rules, is_a_group)) return 0;
  if (kinds.empty()) return brief.rules.size() - 1;
  const Blindness first = proposer_of(kinds[0])->blind_to;
  const bool shared =
      std::ranges::all_of(kinds, [&](Kind kind) { return proposer_of(kind)->blind_to == first; });
  return !shared || first == Blindness::none ? 0 : first == Blindness::parity ? brief.rules.size() - 2 : 1;
}

/// If all the rules stay as they are under a half turn, the turned solution is one too. On an odd size it is
/// another, and only givens off the centre rule it out.
int fewest_for_lines(const Brief& brief) {
  const Request& request = brief.request;
  const auto is_line = [](Kind kind) { return proposer_of(kind)->value == nullptr; };
  const bool turns = request.symmetry == Symmetry::rotate180 || request.symmetry == Symmetry::rotate90;
  const bool alike = !request.killer && !request.jigsaw && std::ranges::all_of(request.clue_kinds, is_line) &&
                     std::ranges::all_of(request.rules, &Cells::empty, &Rule::cells);
  return turns && alike && brief.rules.size() % 2 == 1 && !brief.rules.geometry().overlapping() ? 2 : 0;
}

Reason narrow_givens(Brief& brief) {
  const Request& request = brief.request;
  if (request.min_clues && request.max_clues && *request.min_clues > *request.max_clues)
    return "the range of clues runs backwards";
  const int cells = brief.cell_count();
  const int fewest = std::max(fewest_for_digits(brief), fewest_for_lines(brief));
  Bounds& givens = brief.givens = {std::max(fewest, request.min_clues.value_or(0)),
                                   std::min(cells - 1, request.max_clues.value_or(cells))};
  if (givens.least >= cells) return "one with a blank has at most " + std::to_string(cells - 1) + " clues";
  if (givens.most < givens.least)
    return "one with one solution has at least " + std::to_string(fewest) +
           (fewest == 1 ? " clue" : " clues");
  std::bitset<kMostCells + 1> possible = 1;
  for (const Cells& orbit : brief.frame.orbits()) possible |= possible << orbit.size();
  while (!possible[givens.least]) ++givens.least;
  while (!possible[givens.most]) --givens.most;
  return givens.least <= givens.most ? "" : "no pattern with that symmetry has that many cells";
}

/// Whether the request may have the rules that the technique is about.
bool has_rules_for(const Brief& brief, Technique technique) {
  const Request& request = brief.request;
  const auto lists_cells = [](const Rule& rule) { return !rule.cells.empty(); };
  if (!logic::general_only(technique) || std::ranges::any_of(request.rules, lists_cells)) return true;
  const bool negative = std::ranges::any_of(request.rules, [](const Rule& rule) {
    return rule.kind == Kind::nonconsecutive || rule.kind == Kind::negative_ratio ||
           rule.kind == Kind::negative_xv;
  });
  switch (technique) {
    case Technique::common_peer:
    case Technique::common_elimination:
    case Technique::pattern_overlay:
    case Technique::trial: return true;
    case Technique::law_of_leftovers: return request.jigsaw || !request.rules.empty();
    case Technique::negative_constraint: return negative;
    case Technique::cage_combinations: return request.killer;
    case Technique::required_digit:
    case Technique::blocked_combination:
    case Technique::joined_clues: return negative || brief.has_clues();
    case Technique::hidden_combination:
    case Technique::innies_outies:
    case Technique::split_cage:
    case Technique::joined_cages: return brief.has_clues();
    default:
      return std::ranges::any_of(request.clue_kinds,
                                 [&](Kind kind) { return proposer_of(kind)->technique == technique; });
  }
}

logic::RatingRange ratings_of_steps(Technique technique) {
  logic::RatingRange ratings = logic::info(technique).ratings;
  for (const logic::GeneralRung& rung : logic::general_rungs()) {
    if (rung.finder != nullptr && technique >= rung.technique && technique <= rung.last)
      ratings = {std::min(ratings.lowest, rung.rating), std::max(ratings.highest, rung.rating)};
  }
  return ratings;
}

Reason narrow_steps(Brief& brief) {
  const Request& request = brief.request;
  logic::Tenths& ceiling = brief.ceiling =
      std::min(logic::ratings_of(request.level.value_or(Level::expert)).highest, logic::kHardestWithoutTrial);
  bool beyond_singles = request.level >= Level::expert;
  if (const std::optional<Technique> technique = request.technique) {
    const std::string name(to_string(*technique));
    if (!logic::is_general(*technique)) return "only classic 9x9 puzzles use " + name;
    if (!has_rules_for(brief, *technique)) return "it has no rule that " + name + " is about";
    const logic::RatingRange own = ratings_of_steps(*technique);
    if (!request.level) ceiling = own.highest;
    if (request.level == Level::extreme) ceiling = std::max(ceiling, own.highest);
    if (own.lowest > ceiling) return "a puzzle that needs " + name + " is harder than that";
    beyond_singles |= own.lowest > logic::info(Technique::naked_single).ratings.highest;
  }
  const bool plain_four = brief.rules.size() == 4 && !brief.rules.geometry().overlapping() &&
                          brief.rules.box() == Box{2, 2} && request.rules.empty() && !request.jigsaw &&
                          !brief.has_clues();
  return plain_four && beyond_singles ? "singles solve every 4x4" : "";
}

std::uint64_t mixed_seed(const Request& request, const Geometry& geometry) {
  const auto code = [](const auto& choice) { return choice ? 1 + static_cast<int>(*choice) : 0; };
  std::vector<int> parts{request.box.rows,        request.box.columns,    request.killer,
                         request.jigsaw,          code(request.level),    static_cast<int>(request.symmetry),
                         code(request.min_clues), code(request.max_clues)};
  // Kinds and techniques go by their names, which stay when others are added.
  std::string names = to_string(geometry.layout());
  if (request.technique) names.append(" using ").append(to_string(*request.technique));
  for (const Kind kind : request.clue_kinds) names.append(" of ").append(keyword_of(kind));
  for (const Rule& rule : request.rules) {
    names.append(" with ").append(keyword_of(rule.kind));
    parts.push_back(rule.value);
    parts.insert(parts.end(), rule.cells.begin(), rule.cells.end());
    parts.insert(parts.end(), rule.digits.begin(), rule.digits.end());
  }
  parts.insert(parts.end(), names.begin(), names.end());
  std::uint64_t seed = request.seed;
  for (const int part : parts) seed = core::Random::mix(seed) + static_cast<std::uint64_t>(part);
  return seed;
}

Result<Rules> rules_asked(const Request& request) {
  if (request.min_rating || request.max_rating || request.ladder == Ladder::se)
    return Error{"a rating, or Sudoku Explainer's ladder, is for classic 9x9 alone; ask for a level"};
  for (const Kind kind : request.clue_kinds) {
    if (proposer_of(kind) == nullptr) return Error{"no puzzle can be made of clues of one of those kinds"};
  }
  const Result<Geometry> geometry = Geometry::make(request.box, request.layout);
  if (!geometry) return geometry.error();
  Result<Rules> rules = Rules::on(*geometry, request.rules);
  for (const Rule& rule : request.rules) {
    if (rules && request.jigsaw && info_of(rule.kind).needs_regions) {
      return Error{"a jigsaw cannot be made with the rule " + std::string(to_string(rule.kind)) +
                   ", which depends on its regions"};
    }
  }
  return rules;
}

}  // namespace

Result<Brief> Brief::of(const Request& request) {
  const Result<Rules> rules = rules_asked(request);
  if (!rules) return Error::of(Code::usage, rules.error().message);
  const auto refusal = [&](const Reason& reason) {
    return Error::of(Code::usage, "there is no " + to_string(request) + ": " + reason);
  };
  std::optional<Frame> frame = Frame::of(rules->geometry(), request.symmetry);
  if (!frame) return refusal("the layout lacks that symmetry");
  Brief brief{request, *rules, *std::move(frame)};
  std::vector<Kind>& kinds = brief.request.clue_kinds;
  std::ranges::sort(kinds, {}, proposer_of);
  kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
  for (const auto narrow : {narrow_givens, narrow_steps}) {
    if (const Reason reason = narrow(brief); !reason.empty()) return refusal(reason);
  }
  brief.seed = mixed_seed(brief.request, rules->geometry());
  return brief;
}

std::string kind_asked(const Request& request) {
  const std::string side = std::to_string(std::int64_t{request.box.rows} * request.box.columns);
  std::string text = request.layout.size() > 1 ? to_string(request.layout) : side + 'x' + side;
  std::vector<std::string_view> names;
  if (request.jigsaw) names.emplace_back("jigsaw");
  if (request.killer) names.emplace_back("killer");
  for (const Rule& rule : request.rules) {
    const bool diagonal = rule.kind == Kind::falling_diagonal || rule.kind == Kind::rising_diagonal;
    names.push_back(diagonal ? "diagonal" : keyword_of(rule.kind));
  }
  for (const Kind kind : request.clue_kinds)
    names.push_back(proposer_of(kind) != nullptr ? proposer_of(kind)->variant : keyword_of(kind));
  names.erase(std::unique(names.begin(), names.end()), names.end());
  for (std::size_t i = 0; i < names.size(); ++i) text.append(i == 0 ? " " : ", ").append(names[i]);
  return text;
}

}  // namespace pencilmark::variants
