// A path takes whatever is easiest, and most of that has nothing to do with the digit that it ends by
// placing. So from each position on the way, look for one move that would end it, and count the earlier moves
// that this rests on. Then play the fewest again from the start, leaving out each that the rest can do
// without.
#include "logic/short_hint.hpp"

#include "logic/chains/prover.hpp"
#include "logic/ladder.hpp"
#include "logic/patterns/figure.hpp"
#include "logic/premises.hpp"

namespace pencilmark::logic {
namespace {

using Moves = std::vector<PlayedMove>;

/// The easiest placement that needs no pencil marks crossed out first.
std::optional<Move> plain_placement(const Position& position) {
  Path path(position, {.ceiling = info(Technique::direct_hidden_triple).ratings.highest});
  const Move* move = path.find();
  return move != nullptr ? std::optional(*move) : std::nullopt;
}

/// Whether the position has just the same candidates wherever the played move's reasoning looks.
bool still_holds(const PlayedMove& played, const Position& position) {
  CandidateSet changed;
  for (DigitId digit{}; digit < 9; ++digit) {
    changed.add(position.cells_with(digit) - played.position.cells_with(digit), digit);
    changed.add(played.position.cells_with(digit) - position.cells_with(digit), digit);
  }
  return !premises_of(played.move).meets(changed);
}

/// The same chain or loop in another position. A finder may stop at shorter ones.
std::optional<Move> same_chain(const Move& old, const Position& position) {
  if (!old.figure || old.technique == Technique::remote_pair) return std::nullopt;
  const Form form = old.figure->form;
  if (form != Form::chain && form != Form::loop) return std::nullopt;
  std::vector<StrongLink> links = old.figure->links;
  for (StrongLink& link : links) {
    // A link in a line may hold in its box too. That would change a named pattern's shape.
    if (link.unit != kNoUnit && old.technique >= Technique::aic && !has_link(position, link))
      link.unit = box_around(link.from.cells.first());
    if (!has_link(position, link)) return std::nullopt;
  }
  Move move = chain_move(position, old.technique, links, form);
  move.rating = old.rating;
  return move.figure ? std::optional(move) : std::nullopt;
}

class HintShortener {
 public:
  HintShortener(const Moves& path, const Path::Settings& settings) : path_(path), settings_(settings) {}

  Moves run() {
    offer(path_.size() - 1, path_.back().move);
    Tenths hardest = 0;
    for (const PlayedMove& played : best_) hardest = std::max(hardest, played.move.rating);
    for (std::size_t taken = 0; taken + 1 < path_.size() && best_.size() > 2; ++taken)
      try_endings(taken, hardest);
    // A move may remove more than it did, and so spoil a later one. The path itself is then cut down instead.
    Moves moves = replay({}, path_.front().position, best_).value_or(path_);
    for (std::size_t index = 0; index + 1 < moves.size();) {
      const std::span<const PlayedMove> all(moves);
      std::optional<Moves> fewer = replay(all.first(index), moves[index].position, all.subspan(index + 1));
      index = fewer ? 0 : index + 1;
      if (fewer) moves = std::move(*fewer);
    }
    return moves;
  }

 private:
  void find(const Rung& rung, const Position& position, const std::function<bool(const Move&)>& visit) const {
    if (settings_.deadline.passed()) throw TimedOut();
    if (rung.finder != nullptr && (settings_.unique || !needs_uniqueness(rung.technique)))
      rung.finder({.position = position, .visit = visit, .open_cells = settings_.open_cells});
  }

  void try_endings(std::size_t taken, Tenths hardest) {
    for (const Rung& rung : rungs_of(settings_.ladder)) {
      if (info(rung.technique).ratings.lowest > hardest) return;
      find(rung, path_[taken].position, [&](const Move& move) {
        if (move.rating <= hardest) offer(taken, move);
        return false;
      });
    }
  }

  /// Keeps the hint that ends with this move, made after `taken` of the path's, if it is the best so far.
  void offer(std::size_t taken, const Move& move) {
    // These are gathered from the last to the first.
    Moves needed;
    const Position& before = path_[taken].position;
    if (move.placed == kNone) {
      Position after = before;
      play(move, after);
      const std::optional<Move> single = after.has_single() ? plain_placement(after) : std::nullopt;
      if (!single) return;
      needed.push_back({after, *single});
    }
    needed.push_back({before, move});
    CandidateSet read = premises_of(needed.front().move);
    read.add(premises_of(move));
    while (taken-- > 0) {
      if (!path_[taken].move.removed.meets(read)) continue;
      read.add(premises_of(path_[taken].move));
      needed.push_back(path_[taken]);
    }
    if (best_.empty() || length_of(needed) < length_of(best_)) best_.assign(needed.rbegin(), needed.rend());
  }

  /// The number of moves, then how hard they are, then how many cells they take in.
  static std::array<int, 3> length_of(const Moves& moves) {
    std::array<int, 3> length = {static_cast<int>(moves.size()), 0, 0};
    for (const PlayedMove& played : moves) {
      length[1] += played.move.rating;
      length[2] += played.move.cells.size();
    }
    return length;
  }

  /// The move as it is in another position, where it may remove more, or one like it that does as much.
  std::optional<Move> again(const PlayedMove& played, const Position& position) const {
    if (std::optional<Move> chain = same_chain(played.move, position)) return chain;
    Move old = played.move;
    old.removed = {};
    for (DigitId digit{}; digit < 9; ++digit)
      old.removed.add_present(position, played.move.removed.cells_with(digit), bit(digit));
    std::optional<Move> found;
    for (const Rung& rung : rungs_of(settings_.ladder)) {
      if (!rung.finds(old.technique)) continue;
      find(rung, position, [&](const Move& move) {
        if (move.technique == old.technique && move.rating <= old.rating && move.placed == old.placed &&
            move.removed.includes(old.removed) && (!found || move.cells.size() < found->cells.size()))
          found = move;
        return false;
      });
    }
    const bool whole = old.removed.includes(played.move.removed);
    return !found && whole && still_holds(played, position) ? old : found;
  }

  /// `done`, which leads to `position`, and then `rest` as far as the first placement. Nothing if one fails.
  std::optional<Moves> replay(std::span<const PlayedMove> done, Position position,
                              std::span<const PlayedMove> rest) const {
    Moves moves(done.begin(), done.end());
    for (const PlayedMove& played : rest) {
      std::optional<Move> move = plain_placement(position);
      if (!move) move = again(played, position);
      if (!move) return std::nullopt;
      moves.push_back({position, *move});
      if (move->placed != kNone) break;
      play(*move, position);
    }
    return moves;
  }

  const Moves& path_;
  const Path::Settings& settings_;
  Moves best_;
};

}  // namespace

bool shorten_hint(Moves& moves, const Path::Settings& settings) try {
  if (moves.size() > 1) moves = HintShortener(moves, settings).run();
  return true;
} catch (const TimedOut&) {
  return false;
}

}  // namespace pencilmark::logic
