// The opposite of some rules, so that a search can look for a grid that tells two sets of rules apart.

#include "rules/board.hpp"
#include "rules/clues.hpp"

namespace pencilmark::variants {
namespace {

/// What one model demands of a grid.
struct Demands {
  /// Cells that differ.
  std::vector<std::array<int, 2>> pairs;
  std::vector<const Propagator*> propagators;
};

/// Fails as soon as every demand is sure to be met.
class Breaking final : public Propagator {
 public:
  Breaking(Cells watched, Demands demands) : Propagator(std::move(watched)), demands_(std::move(demands)) {}

  bool narrow(Board& board) const override {
    const auto may_repeat = [&](std::array<int, 2> pair) { return (board[pair[0]] & board[pair[1]]) != 0; };
    // With all its cells fixed, a propagator changes nothing and only judges.
    const auto may_fail = [&](const Propagator* demand) {
      return std::ranges::any_of(demand->cells, [&](int cell) { return several(board[cell]); }) ||
             !demand->narrow(board);
    };
    return std::ranges::any_of(demands_.pairs, may_repeat) ||
           std::ranges::any_of(demands_.propagators, may_fail);
  }

 private:
  const Demands demands_;
};

/// Whether the model has a propagator for an equal rule, on the same cells.
bool makes_demand(const Model& model, const Rule& rule, const Cells& cells) {
  for (int word = 0; word < model.words && !cells.empty(); ++word) {
    for (std::uint64_t rest = model.watchers[cells[0] * model.words + word]; rest != 0; rest &= rest - 1) {
      const Propagator& own = *model.propagators[word * 64 + std::countr_zero(rest)];
      if (own.rule >= 0 && model.rules.list()[own.rule] == rule &&
          std::ranges::is_permutation(own.cells, cells))
        return true;
    }
  }
  return false;
}

}  // namespace

std::unique_ptr<Propagator> breaking(const Model& premise, const Model& conclusion) {
  Demands further;
  CellSet involved;
  for (int cell = 0; cell < conclusion.cell_count; ++cell) {
    for (const int peer : conclusion.peers[cell]) {
      if (peer < cell || premise.sees[cell][peer]) continue;
      further.pairs.push_back({cell, peer});
      involved.set(cell).set(peer);
    }
  }
  for (const auto& demand : conclusion.propagators) {
    if (demand->rule < 0 || makes_demand(premise, conclusion.rules.list()[demand->rule], demand->cells))
      continue;
    further.propagators.push_back(demand.get());
    for (const int cell : demand->cells) involved.set(cell);
  }
  if (further.pairs.empty() && further.propagators.empty()) return nullptr;
  Cells watched = run_of(0, 1, conclusion.cell_count);
  std::erase_if(watched, [&](int cell) { return !involved[cell]; });
  return std::make_unique<Breaking>(std::move(watched), std::move(further));
}

}  // namespace pencilmark::variants
