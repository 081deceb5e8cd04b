#include "logic/ladder.hpp"

#include <vector>

#include "logic/chains/prover.hpp"

namespace pencilmark::logic {
namespace {

using T = Technique;

bool find_longer_loops(const Search& search) {
  return find_unique_loops({search.position, [&](const Move& move) {
                              return move.technique == T::unique_loop && search.visit(move);
                            }});
}

/// Every ladder starts with these.
constexpr auto kBasics = std::to_array<Rung>({
    {T::last_cell, find_last_cells},
    {T::hidden_single, find_hidden_singles},
    {T::direct_pointing, find_direct_locks, 0, T::direct_claiming},
    {T::direct_hidden_pair, find_direct_hidden_subsets<2>},
    {T::naked_single, find_naked_singles},
    {T::direct_hidden_triple, find_direct_hidden_subsets<3>},
    {T::pointing, find_locks, 0, T::claiming},
    {T::naked_pair, find_naked_subsets<2>},
    {T::x_wing, find_fish<2>},
    {T::hidden_pair, find_hidden_subsets<2>},
    {T::naked_triple, find_naked_subsets<3>},
    {T::swordfish, find_fish<3>},
    {T::hidden_triple, find_hidden_subsets<3>},
});

/// Any change to these changes ratings.
constexpr auto kExplainer = std::to_array<Rung>({
    {T::xy_wing, find_xy_wings},
    {T::xyz_wing, find_xyz_wings},
    {T::unique_rectangle, find_unique_loops, 0, T::unique_loop},
    {T::naked_quad, find_naked_subsets<4>},
    {T::jellyfish, find_fish<4>},
    {T::hidden_quad, find_hidden_subsets<4>},
    {T::bivalue_universal_grave, find_graves},
    {T::aligned_pair_exclusion, find_aligned_pairs},
    {T::x_cycle, nullptr, kAlternating, T::mixed_chain},
    {T::aligned_triplet_exclusion, find_aligned_triplets},
});

constexpr auto kPlayer = std::to_array<Rung>({
    {T::remote_pair, find_remote_pairs},
    {T::skyscraper, find_skyscrapers},
    {T::two_string_kite, find_kites},
    {T::turbot_fish, find_turbot_fish},
    {T::xy_wing, find_xy_wings},
    {T::empty_rectangle, find_empty_rectangles},
    {T::w_wing, find_w_wings},
    {T::xyz_wing, find_xyz_wings},
    {T::unique_rectangle, find_unique_rectangles},
    {T::finned_x_wing, find_finned_fish<2, false>},
    {T::sashimi_x_wing, find_finned_fish<2, true>},
    {T::unique_loop, find_longer_loops},
    {T::hidden_rectangle, find_hidden_rectangles},
    {T::avoidable_rectangle, find_avoidable_rectangles},
    {T::simple_coloring, find_simple_colorings},
    {T::naked_quad, find_naked_subsets<4>},
    {T::jellyfish, find_fish<4>},
    {T::hidden_quad, find_hidden_subsets<4>},
    {T::finned_swordfish, find_finned_fish<3, false>},
    {T::sashimi_swordfish, find_finned_fish<3, true>},
    {T::wxyz_wing, find_wxyz_wings},
    {T::multi_coloring, find_multi_colorings},
    {T::bivalue_universal_grave, find_graves},
    {T::finned_jellyfish, find_finned_fish<4, false>},
    {T::sashimi_jellyfish, find_finned_fish<4, true>},
    {T::sue_de_coq, find_sue_de_coqs},
    {T::x_cycle, find_x_cycles},
    {T::y_cycle, find_y_cycles},
    {T::x_chain, find_x_chains},
    {T::xy_chain, find_xy_chains},
    {T::als_xz, find_als_xzs},
    {T::als_xy_wing, find_als_xy_wings},
    {T::aic, find_aics},
    {T::grouped_aic, find_aics_with_groups},
    {T::als_chain, find_als_chains},
    {T::death_blossom, find_death_blossoms},
    {T::grouped_aic, find_aics_with_sets},
});

/// Every ladder ends with these.
constexpr auto kForcing = std::to_array<Rung>({
    {T::nishio, nullptr, kNishio},
    {T::cell_forcing_chains, nullptr, kMultiple, T::region_forcing_chains},
    {T::dynamic_chains, nullptr, kDynamic},
    {T::dynamic_chains_plus, nullptr, kDynamicPlus},
});

std::vector<Rung> ladder_with(std::span<const Rung> middle) {
  std::vector<Rung> rungs(kBasics.begin(), kBasics.end());
  rungs.insert(rungs.end(), middle.begin(), middle.end());
  rungs.insert(rungs.end(), kForcing.begin(), kForcing.end());
  return rungs;
}

}  // namespace

std::span<const Rung> rungs_of(Ladder ladder) {
  static const std::array kLadders = {ladder_with(kExplainer), ladder_with(kPlayer)};
  return kLadders.at(static_cast<std::size_t>(ladder));
}

bool has_technique(Ladder ladder, Technique technique) {
  if (general_only(technique)) return ladder == Ladder::player;
  return technique == T::nested_chains ||
         std::ranges::any_of(rungs_of(ladder), [&](const Rung& rung) { return rung.finds(technique); });
}

}  // namespace pencilmark::logic

namespace pencilmark {

Result<Ladder> ladder_for(std::optional<Ladder> asked, std::optional<Technique> technique) {
  const bool se_only = technique && !logic::has_technique(Ladder::player, *technique);
  const Ladder ladder = asked.value_or(se_only ? Ladder::se : Ladder::player);
  if (!technique || logic::has_technique(ladder, *technique)) return ladder;
  return Error::of(Code::usage, std::string(to_string(*technique)) + " is not on the " +
                                    std::string(to_string(ladder)) + " ladder");
}

}  // namespace pencilmark
