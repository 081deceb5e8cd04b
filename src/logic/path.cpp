#include "logic/path.hpp"

#include <tuple>

#include "logic/chains/prover.hpp"

namespace pencilmark::logic {
namespace {

struct Rung {
  /// The easiest technique that this rung finds.
  Technique technique;
  /// A pattern's finder, or else a strength of chain.
  Finder finder = nullptr;
  int strength = 0;
};

using T = Technique;

/// The order in which techniques are tried. The levels of nested chains follow.
constexpr auto kLadder = std::to_array<Rung>({
    {T::last_cell, find_last_cells},
    {T::hidden_single, find_hidden_singles},
    {T::direct_pointing, find_direct_locks},
    {T::direct_hidden_pair, find_direct_hidden_subsets<2>},
    {T::naked_single, find_naked_singles},
    {T::direct_hidden_triple, find_direct_hidden_subsets<3>},
    {T::pointing, find_locks},
    {T::naked_pair, find_naked_subsets<2>},
    {T::x_wing, find_fish<2>},
    {T::hidden_pair, find_hidden_subsets<2>},
    {T::naked_triple, find_naked_subsets<3>},
    {T::swordfish, find_fish<3>},
    {T::hidden_triple, find_hidden_subsets<3>},
    {T::xy_wing, find_xy_wings},
    {T::xyz_wing, find_xyz_wings},
    {T::unique_rectangle, find_unique_loops},
    {T::naked_quad, find_naked_subsets<4>},
    {T::jellyfish, find_fish<4>},
    {T::hidden_quad, find_hidden_subsets<4>},
    {T::bivalue_universal_grave, find_graves},
    {T::aligned_pair_exclusion, find_aligned_pairs},
    {T::x_cycle, nullptr, kAlternating},
    {T::aligned_triplet_exclusion, find_aligned_triplets},
    {T::nishio, nullptr, kNishio},
    {T::cell_forcing_chains, nullptr, kMultiple},
    {T::dynamic_chains, nullptr, kDynamic},
    {T::dynamic_chains_plus, nullptr, kDynamicPlus},
});

}  // namespace

Path::Path(const Position& start, const Settings& settings) : position_(start), settings_(settings) {}

Path::~Path() = default;

const Move* Path::find() {
  try {
    for (const Rung& rung : kLadder) {
      if (info(rung.technique).ratings.lowest > settings_.ceiling) return nullptr;
      const bool loops = rung.technique == T::unique_rectangle;
      if (!settings_.unique && (loops || rung.technique == T::bivalue_universal_grave)) continue;
      if (rung.finder != nullptr ? find_pattern(rung.finder, loops) : find_chain(rung.strength))
        return &move_;
    }
    for (int strength = kFirstNested; base_rating(strength) <= settings_.ceiling; ++strength) {
      if (find_chain(strength)) return &move_;
    }
  } catch (const TimedOut&) {
    timed_out_ = true;
  }
  return nullptr;
}

/// Takes the first instance, or if `ranked`, the first of the lowest rating and type.
bool Path::find_pattern(Finder finder, bool ranked) {
  if (!ranked) {
    return finder({position_, [this](const Move& move) {
                     move_ = move;
                     return true;
                   }});
  }
  bool found = false;
  finder({position_, [this, &found](const Move& move) {
            if (!found || std::tie(move.rating, move.type) < std::tie(move_.rating, move_.type)) move_ = move;
            found = true;
            return false;
          }});
  return found;
}

bool Path::find_chain(int strength) {
  if (!prover_) prover_ = std::make_unique<Prover>(settings_.deadline, settings_.explaining);
  std::vector<Proof> proofs = prover_->prove(position_, strength, Wanted::best);
  if (proofs.empty()) return false;
  Proof& proof = proofs.front();
  move_ = {.technique = proof.technique, .rating = proof.rating, .placed = proof.placed};
  if (proof.placed == kNone) {
    for (const int candidate : proof.removed)
      move_.removed.add(CellSet::of(cell_of(candidate)), digit_of(candidate));
  }
  if (settings_.explaining) move_.proof = std::make_shared<Proof>(std::move(proof));
  return true;
}

void Path::play(const Move& move) {
  if (move.placed != kNone) {
    position_.place(move.placed);
  } else {
    move.removed.for_each([this](int candidate) { position_.remove(candidate); });
  }
}

}  // namespace pencilmark::logic
