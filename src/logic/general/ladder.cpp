#include "logic/general/ladder.hpp"

#include "logic/clues/blocking.hpp"
#include "logic/clues/exclusions.hpp"
#include "logic/clues/overlay.hpp"

namespace pencilmark::logic {
namespace {

using T = Technique;
using F = Family;

constexpr Tenths kAtAGlance = 12;
constexpr int kAny = variants::kMostCells;

bool find_box_singles(const GeneralSearch& search) {
  bool stopped = false;
  find_hidden_singles<General>({search.position, [&](const GeneralMove& move) {
                                  return move.rating > kAtAGlance || (stopped = search.visit(move));
                                }});
  return stopped;
}

/// A player pencils in the cells of a rule, and so sees when one is down to its last candidate.
bool find_marked_singles(const GeneralSearch& search) {
  return find_naked_singles<General>({search.position, [&](GeneralMove move) {
                                        move.rating = kAtAGlance;
                                        return search.position.grid().has_clue(move.cells.first()) &&
                                               search.visit(move);
                                      }});
}

constexpr GeneralRung pattern(FinderOn<General> finder, Technique technique, Tenths rating = 0,
                              Linking linking = Linking::none) {
  return {rating != 0 ? rating : info(technique).ratings.lowest, finder, technique, technique, linking};
}

constexpr GeneralRung look(Tenths rating, Family family, Look at, int most_open) {
  return {.rating = rating, .family = family, .look = at, .most_open = most_open};
}

constexpr auto kGeneralRungs = std::to_array<GeneralRung>({
    // Easy.
    pattern(find_last_cells, T::last_cell),
    look(11, F::stated, Look::last, 1),
    pattern(find_box_singles, T::hidden_single),
    pattern(find_marked_singles, T::naked_single, kAtAGlance),
    look(kAtAGlance, F::stated, Look::plain, 3),
    look(kAtAGlance, F::one_house, Look::last, 1),
    // Medium: each step stays inside one clue or one house.
    pattern(find_hidden_singles, T::hidden_single, 15),
    look(15, F::stated, Look::plain, kAny),
    look(15, F::stated, Look::exact, 4),
    look(15, F::one_house, Look::plain, 2),
    // Hard: a clue or a house acts on the cells around it.
    look(20, F::stated, Look::used_up, kAny),
    look(20, F::stated, Look::exact, kAny),
    look(22, F::several_houses, Look::last, 1),
    pattern(find_naked_singles, T::naked_single),
    look(24, F::stated, Look::required, kAny),
    {26, find_locks, T::pointing, T::claiming},
    look(28, F::one_house, Look::used_up, 2),
    pattern(find_common_peers, T::common_peer),
    // Expert.
    pattern(find_naked_subsets<2>, T::naked_pair),
    look(30, F::several_houses, Look::plain, 2),
    look(31, F::stated, Look::hidden, kAny),
    look(31, F::one_house, Look::exact, 4),
    look(31, F::one_house, Look::required, 4),
    pattern(find_fish<2>, T::x_wing),
    look(33, F::leftovers, Look::plain, 6),
    pattern(find_hidden_subsets<2>, T::hidden_pair),
    look(35, F::several_houses, Look::exact, 4),
    look(35, F::several_houses, Look::required, 3),
    look(35, F::leftovers, Look::required, 6),
    pattern(find_naked_subsets<3>, T::naked_triple),
    look(37, F::joined, Look::exact, 4),
    pattern(find_fish<3>, T::swordfish),
    pattern(find_common_eliminations, T::common_elimination, 39, Linking::stated),
    pattern(find_common_peers, T::common_peer, 39, Linking::stated),
    pattern(find_hidden_subsets<3>, T::hidden_triple),
    // Extreme.
    pattern(find_remote_pairs, T::remote_pair, 41),
    pattern(find_skyscrapers, T::skyscraper, 41),
    pattern(find_kites, T::two_string_kite),
    pattern(find_turbot_fish, T::turbot_fish),
    pattern(find_xy_wings, T::xy_wing),
    pattern(find_empty_rectangles, T::empty_rectangle),
    pattern(find_w_wings, T::w_wing),
    pattern(find_xyz_wings, T::xyz_wing),
    pattern(find_finned_fish<2, false>, T::finned_x_wing),
    pattern(find_finned_fish<2, true>, T::sashimi_x_wing),
    look(46, F::one_house, Look::exact, 8),
    look(46, F::one_house, Look::required, 8),
    look(46, F::one_house, Look::hidden, 8),
    look(46, F::several_houses, Look::exact, 7),
    look(46, F::several_houses, Look::required, 6),
    look(46, F::several_houses, Look::hidden, 6),
    look(46, F::leftovers, Look::plain, kAny),
    look(46, F::leftovers, Look::required, kAny),
    pattern(find_simple_colorings, T::simple_coloring),
    pattern(find_naked_subsets<4>, T::naked_quad),
    pattern(find_fish<4>, T::jellyfish),
    pattern(find_hidden_subsets<4>, T::hidden_quad),
    pattern(find_finned_fish<3, false>, T::finned_swordfish),
    pattern(find_finned_fish<3, true>, T::sashimi_swordfish),
    pattern(find_wxyz_wings, T::wxyz_wing),
    pattern(find_multi_colorings, T::multi_coloring),
    look(56, F::recounted, Look::exact, 5),
    pattern(find_common_eliminations, T::common_elimination, 58, Linking::all),
    pattern(find_common_peers, T::common_peer, 58, Linking::all),
    pattern(find_overlays<2>, T::pattern_overlay, 59, Linking::all),
    look(60, F::joined, Look::exact, 8),
    look(60, F::joined, Look::required, 8),
    pattern(find_finned_fish<4, false>, T::finned_jellyfish),
    pattern(find_finned_fish<4, true>, T::sashimi_jellyfish),
    pattern(find_x_cycles, T::x_cycle),
    pattern(find_y_cycles, T::y_cycle),
    pattern(find_x_chains, T::x_chain),
    pattern(find_xy_chains, T::xy_chain),
    pattern(find_als_xzs, T::als_xz),
    pattern(find_als_xy_wings, T::als_xy_wing),
    pattern(find_aics, T::aic, 0, Linking::all),
    pattern(find_aics_with_groups, T::grouped_aic, 0, Linking::all),
    pattern(find_als_chains, T::als_chain),
    pattern(find_death_blossoms, T::death_blossom),
    pattern(find_aics_with_sets, T::grouped_aic, 75, Linking::all),
    pattern(find_blocked_combinations, T::blocked_combination, 0, Linking::clues),
    pattern(find_overlays<3>, T::pattern_overlay, 77, Linking::all),
    pattern(find_overlays<4>, T::pattern_overlay, 78, Linking::all),
});

}  // namespace

std::span<const GeneralRung> general_rungs() { return kGeneralRungs; }

bool is_general(Technique technique) {
  return general_only(technique) || std::ranges::any_of(kGeneralRungs, [&](const GeneralRung& rung) {
           return technique >= rung.technique && technique <= rung.last;
         });
}

}  // namespace pencilmark::logic
