// The techniques and levels by name, and which ratings each can have.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "pencilmark/logic.hpp"

namespace pencilmark::logic {

/// A rating times ten.
using Tenths = int;

constexpr double to_number(Tenths rating) { return rating / 10.0; }

/// No step rates above this.
inline constexpr Tenths kHighestRating = 200;

struct RatingRange {
  Tenths lowest;
  Tenths highest;
};

struct TechniqueInfo {
  Technique technique;
  std::string_view name;   ///< "x-wing"
  std::string_view title;  ///< "X-wing"
  /// The ratings of its steps. For one of Sudoku Explainer's chains, `highest` is a generous guess.
  RatingRange ratings;
  /// False when no classic path uses it: it needs rules, or an easier technique always applies first.
  bool occurs = true;
};

/// In the order of the enumeration. Where claiming leaves a hidden single, so does pointing in the same band.
inline constexpr auto kTechniques = std::to_array<TechniqueInfo>({
    {Technique::last_cell, "last-cell", "Last cell", {10, 10}},
    {Technique::hidden_single, "hidden-single", "Hidden single", {12, 15}},
    {Technique::direct_pointing, "direct-pointing", "Direct pointing", {17, 17}},
    {Technique::direct_claiming, "direct-claiming", "Direct claiming", {19, 19}, false},
    {Technique::direct_hidden_pair, "direct-hidden-pair", "Direct hidden pair", {20, 20}},
    {Technique::naked_single, "naked-single", "Naked single", {23, 23}},
    {Technique::direct_hidden_triple, "direct-hidden-triple", "Direct hidden triple", {25, 25}},
    {Technique::pointing, "pointing", "Pointing", {26, 26}},
    {Technique::claiming, "claiming", "Claiming", {28, 28}},
    {Technique::naked_pair, "naked-pair", "Naked pair", {30, 30}},
    {Technique::x_wing, "x-wing", "X-wing", {32, 32}},
    {Technique::hidden_pair, "hidden-pair", "Hidden pair", {34, 34}},
    {Technique::naked_triple, "naked-triple", "Naked triple", {36, 36}},
    {Technique::swordfish, "swordfish", "Swordfish", {38, 38}},
    {Technique::hidden_triple, "hidden-triple", "Hidden triple", {40, 40}},
    {Technique::xy_wing, "xy-wing", "XY-wing", {42, 42}},
    {Technique::xyz_wing, "xyz-wing", "XYZ-wing", {44, 44}},
    {Technique::unique_rectangle, "unique-rectangle", "Unique rectangle", {45, 48}},
    {Technique::unique_loop, "unique-loop", "Unique loop", {46, 53}},
    {Technique::naked_quad, "naked-quad", "Naked quad", {50, 50}},
    {Technique::jellyfish, "jellyfish", "Jellyfish", {52, 52}},
    {Technique::hidden_quad, "hidden-quad", "Hidden quad", {54, 54}},
    {Technique::bivalue_universal_grave, "bivalue-universal-grave", "Bivalue universal grave", {56, 62}},
    {Technique::aligned_pair_exclusion, "aligned-pair-exclusion", "Aligned pair exclusion", {62, 62}},
    {Technique::x_cycle, "x-cycle", "X-cycle", {65, 75}},
    {Technique::y_cycle, "y-cycle", "Y-cycle", {65, 80}},
    {Technique::x_chain, "x-chain", "X-chain", {66, 76}},
    {Technique::mixed_cycle, "mixed-cycle", "Mixed cycle", {70, 90}},
    {Technique::mixed_chain, "mixed-chain", "Mixed chain", {70, 90}},
    {Technique::aligned_triplet_exclusion,
     "aligned-triplet-exclusion",
     "Aligned triplet exclusion",
     {75, 75}},
    {Technique::nishio, "nishio", "Nishio", {75, 90}},
    {Technique::cell_forcing_chains, "cell-forcing-chains", "Cell forcing chains", {80, 100}},
    {Technique::region_forcing_chains, "region-forcing-chains", "Region forcing chains", {80, 100}},
    {Technique::dynamic_chains, "dynamic-chains", "Dynamic chains", {85, 110}},
    {Technique::dynamic_chains_plus, "dynamic-chains-plus", "Dynamic chains plus", {90, 115}},
    {Technique::nested_chains, "nested-chains", "Nested chains", {95, kHighestRating}},
    {Technique::skyscraper, "skyscraper", "Skyscraper", {40, 40}},
    {Technique::two_string_kite, "two-string-kite", "Two-string kite", {41, 41}},
    {Technique::turbot_fish, "turbot-fish", "Turbot fish", {41, 41}},
    {Technique::empty_rectangle, "empty-rectangle", "Empty rectangle", {43, 43}},
    {Technique::simple_coloring, "simple-coloring", "Simple coloring", {49, 49}},
    {Technique::multi_coloring, "multi-coloring", "Multi-coloring", {55, 55}},
    {Technique::finned_x_wing, "finned-x-wing", "Finned X-wing", {45, 45}},
    {Technique::finned_swordfish, "finned-swordfish", "Finned swordfish", {55, 55}},
    {Technique::finned_jellyfish, "finned-jellyfish", "Finned jellyfish", {63, 63}},
    {Technique::sashimi_x_wing, "sashimi-x-wing", "Sashimi X-wing", {45, 45}},
    {Technique::sashimi_swordfish, "sashimi-swordfish", "Sashimi swordfish", {55, 55}},
    {Technique::sashimi_jellyfish, "sashimi-jellyfish", "Sashimi jellyfish", {63, 63}},
    {Technique::w_wing, "w-wing", "W-wing", {44, 44}},
    {Technique::wxyz_wing, "wxyz-wing", "WXYZ-wing", {55, 55}},
    {Technique::remote_pair, "remote-pair", "Remote pair", {40, 40}},
    {Technique::xy_chain, "xy-chain", "XY-chain", {66, 66}},
    {Technique::hidden_rectangle, "hidden-rectangle", "Hidden rectangle", {48, 48}},
    {Technique::avoidable_rectangle, "avoidable-rectangle", "Avoidable rectangle", {48, 48}},
    {Technique::sue_de_coq, "sue-de-coq", "Sue de Coq", {64, 64}},
    {Technique::als_xz, "als-xz", "ALS-XZ", {68, 68}},
    {Technique::als_xy_wing, "als-xy-wing", "ALS-XY-wing", {70, 70}},
    {Technique::als_chain, "als-chain", "ALS chain", {73, 73}},
    {Technique::death_blossom, "death-blossom", "Death blossom", {74, 74}},
    {Technique::aic, "aic", "Alternating inference chain", {71, 71}},
    {Technique::grouped_aic, "grouped-aic", "Grouped alternating inference chain", {72, 75}},
    {Technique::cage_combinations, "cage-combinations", "Cage combinations", {11, 20}, false},
    {Technique::required_digit, "required-digit", "Required digit", {20, 60}, false},
    {Technique::hidden_combination, "hidden-combination", "Hidden combination", {31, 46}, false},
    {Technique::innies_outies, "innies-outies", "Innies and outies", {12, 56}, false},
    {Technique::split_cage, "split-cage", "Split cage", {12, 46}, false},
    {Technique::joined_cages, "joined-cages", "Joined cages", {37, 60}, false},
    {Technique::law_of_leftovers, "law-of-leftovers", "Law of leftovers", {33, 46}, false},
    {Technique::odd_even, "odd-even", "Odd or even", {11, 12}, false},
    {Technique::given_candidates, "given-candidates", "Given candidates", {11, 12}, false},
    {Technique::kropki, "kropki", "Kropki dot", {11, 24}, false},
    {Technique::xv, "xv", "XV", {11, 24}, false},
    {Technique::negative_constraint, "negative-constraint", "Negative constraint", {11, 24}, false},
    {Technique::inequality, "inequality", "Inequality", {11, 24}, false},
    {Technique::equal_cells, "equal-cells", "Equal cells", {11, 24}, false},
    {Technique::quadruple, "quadruple", "Quadruple", {11, 24}, false},
    {Technique::indexing, "indexing", "Indexing", {11, 24}, false},
    {Technique::thermometer, "thermometer", "Thermometer", {11, 24}, false},
    {Technique::renban, "renban", "Renban", {11, 24}, false},
    {Technique::nabner, "nabner", "Nabner", {11, 24}, false},
    {Technique::whispers, "whispers", "Whispers", {11, 24}, false},
    {Technique::digit_classes, "digit-classes", "Digit classes", {11, 24}, false},
    {Technique::between_line, "between-line", "Between line", {11, 24}, false},
    {Technique::lockout_line, "lockout-line", "Lockout line", {11, 24}, false},
    {Technique::arrow_sum, "arrow-sum", "Arrow sum", {11, 24}, false},
    {Technique::equal_sums, "equal-sums", "Equal sums", {11, 24}, false},
    {Technique::little_killer, "little-killer", "Little killer", {11, 24}, false},
    {Technique::sandwich, "sandwich", "Sandwich", {11, 24}, false},
    {Technique::x_sum, "x-sum", "X-sum", {11, 24}, false},
    {Technique::skyscraper_clue, "skyscraper-clue", "Skyscraper clue", {11, 24}, false},
    {Technique::common_peer, "common-peer", "Common peer", {28, 58}, false},
    {Technique::common_elimination, "common-elimination", "Common elimination", {39, 58}, false},
    {Technique::joined_clues, "joined-clues", "Joined clues", {37, 60}, false},
    {Technique::pattern_overlay, "pattern-overlay", "Pattern overlay", {59, 78}, false},
    {Technique::blocked_combination, "blocked-combination", "Blocked combination", {76, 76}, false},
    {Technique::trial, "trial", "Trial", {85, 95}, false},
});

constexpr std::span<const TechniqueInfo> techniques() { return kTechniques; }
constexpr const TechniqueInfo& info(Technique technique) { return kTechniques[static_cast<int>(technique)]; }

/// Whether the technique is on the player's ladder alone, and so has no part in any ER.
constexpr bool player_only(Technique technique) { return technique > Technique::nested_chains; }

/// Whether only a puzzle that is not classic can need it.
constexpr bool general_only(Technique technique) { return technique > Technique::grouped_aic; }

/// Whether a puzzle that is not classic can have a step of this technique.
bool is_general(Technique technique);

/// No step that assumes nothing rates above this.
inline constexpr Tenths kHardestWithoutTrial = info(Technique::trial).ratings.lowest - 1;

std::optional<Technique> technique_named(std::string_view name);
std::optional<Level> level_named(std::string_view name);

/// No puzzle of this level has an ER outside the range.
RatingRange ratings_of(Level level);

/// False when no puzzle with a blank has this ER, as for 1.3 or 6.4.
bool is_possible_er(Tenths er);

class TechniqueSet {
 public:
  void add(Technique technique) { bits_[static_cast<std::size_t>(technique)] = true; }
  bool contains(Technique technique) const { return bits_[static_cast<std::size_t>(technique)]; }

 private:
  std::bitset<kTechniques.size()> bits_;
};

}  // namespace pencilmark::logic
