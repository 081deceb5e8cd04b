#include "logic/general/course.hpp"

#include "logic/clues/looks.hpp"
#include "logic/general/prune.hpp"
#include "logic/move_list.hpp"
#include "rules/search.hpp"

namespace pencilmark::logic {

std::optional<GeneralMove> Course::advance(Tenths ceiling) {
  ceiling = std::min(ceiling, settings_.ceiling);
  if (walk_.solved()) return std::nullopt;
  const bool may_assume = ceiling > kHardestWithoutTrial;
  const Tenths before_trial = may_assume ? worth_climbing() : ceiling;
  std::optional<GeneralMove> move = walk_.find(before_trial);
  if (!move && may_assume) move = trial();
  if (!move && may_assume && before_trial < kHardestWithoutTrial) move = walk_.find(ceiling);
  if (!move || move->grounds.fails) return std::nullopt;
  if (move->grounds.trial) ++trial_count_, ++drought_;
  if (move->placed != kNone) drought_ = 0;
  walk_.play(*move);
  return move;
}

/// The chains are tried after one trial that places nothing, and after two, four, eight and so on.
Tenths Course::worth_climbing() const {
  constexpr int kFewTrials = 16;
  if (several(drought_)) return ratings_of(Level::expert).highest;
  return trial_count_ <= kFewTrials ? kHardestWithoutTrial : info(Technique::aic).ratings.highest;
}

std::optional<GeneralMove> Course::trial() {
  if (settings_.solution.empty() && settings_.unique &&
      settings_.ceiling >= info(Technique::trial).ratings.highest) {
    const variants::Model model(position().grid().rules(), variants::Strength::full);
    variants::Marks marks = model.start(position().entries());
    for (CellId cell{}; cell < std::ssize(marks); ++cell) marks[cell] &= position().marks(cell);
    variants::Found found = variants::find(model, marks, {.deadline = settings_.deadline});
    if (found.cut_short) throw OutOfTime();
    if (found.grids.empty()) return std::nullopt;
    settings_.solution = std::move(found.grids[0]);
  }
  if (!trials_) trials_.emplace(walk_.book(), settings_.deadline);
  return trials_->find(position(), settings_.solution);
}

std::vector<GeneralMove> hint_moves(const Rulebook& book, const GeneralPosition& start,
                                    const Course::Settings& settings, bool first_only) {
  Course course(book, start, settings);
  std::vector<GeneralMove> moves;
  while (moves.empty() || moves.back().placed == kNone) {
    // One step need not wait for trials to tell whether it is of use.
    std::optional<GeneralMove> move =
        course.advance(first_only && !moves.empty() ? kHardestWithoutTrial : kHighestRating);
    if (!move && (!first_only || moves.empty())) return {};
    if (!move) break;
    moves.push_back(*std::move(move));
  }
  moves = prune(start, std::span(moves).first(moves.back().placed != kNone ? moves.size() : 1), Keep::last);
  if (first_only) moves.resize(1);
  return moves;
}

std::vector<GeneralMove> survey(const Rulebook& book, const GeneralPosition& position,
                                const Course::Settings& settings, std::optional<Technique> wanted) {
  MoveList<General> list(wanted);
  if (position.blank_count() == 0) return {};
  Walk walk(book, position, settings.deadline);
  for (const GeneralRung& rung : general_rungs()) {
    const bool may_find = rung.finder != nullptr
                              ? wanted >= rung.technique && wanted <= rung.last
                              : wanted && general_only(*wanted) && wanted != Technique::trial;
    // Chains through clues are past counting, so as with trials only the first that apply are listed.
    const bool is_last_resort =
        rung.linking >= Linking::all || (rung.finder == nullptr && rung.family >= Family::recounted);
    if (wanted ? !may_find : is_last_resort && !list.empty()) continue;
    walk.climb(rung, [&](GeneralMove move) {
      if (settings.deadline.passed()) throw OutOfTime();
      move.rating = std::max(move.rating, rung.rating);
      if (move.grounds.clue == nullptr || move.grounds.look != Look::exact) return list.add(move), false;
      for (const int candidate : move.removed) list.add(look_again(position, move, candidate));
      return false;
    });
  }
  if (wanted == Technique::trial || (!wanted && list.empty())) {
    for (const GeneralMove& move : Trials(book, settings.deadline).all(position)) list.add(move);
    if (std::optional<GeneralMove> move =
            list.empty() ? Course(book, position, settings).advance() : std::nullopt)
      list.add(*move);
  }
  return list.take();
}

}  // namespace pencilmark::logic
