#include "logic/survey.hpp"

#include "logic/chains/prover.hpp"
#include "logic/ladder.hpp"
#include "logic/move_list.hpp"

namespace pencilmark::logic {

std::optional<std::vector<Move>> survey(const Position& position, const Path::Settings& settings,
                                        std::optional<Technique> wanted) try {
  MoveList<Classic> list(wanted);
  if (position.blank_count() == 0) return list.take();
  const std::function<bool(const Move&)> keep = [&](const Move& move) {
    if (settings.deadline.passed()) throw TimedOut();
    list.add(move);
    return false;
  };
  const auto prover = std::make_unique<Prover>(settings.deadline, true);
  const auto add_chains = [&](int strength) {
    for (Proof& proof : prover->prove(position, strength, Wanted::every))
      list.add(move_of(std::move(proof), true));
  };
  for (const Rung& rung : rungs_of(settings.ladder)) {
    if (wanted ? !rung.finds(*wanted) : is_forcing(rung.technique) && !list.empty()) continue;
    if (!settings.unique && needs_uniqueness(rung.technique)) continue;
    if (rung.finder == nullptr) {
      add_chains(rung.strength);
    } else {
      rung.finder({position, keep, false, true, settings.open_cells});
    }
  }
  if (wanted && wanted != Technique::nested_chains) return list.take();
  // Deeper levels are tried only where they are sure to be needed.
  const Tenths ceiling =
      wanted ? std::min(settings.ceiling, base_rating(kFirstNested + 1)) : settings.ceiling;
  for (int strength = kFirstNested; list.empty() && base_rating(strength) <= ceiling; ++strength)
    add_chains(strength);
  return list.take();
} catch (const TimedOut&) {
  return std::nullopt;
}

}  // namespace pencilmark::logic
