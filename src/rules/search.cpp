// Backtracking that branches where contradictions have lately been, as dom/wdeg does (Boussemart and others).
//
// An early bad guess can hide every solution behind a long refutation. So a search that finds nothing for a
// while sets its subtree aside and goes on from the other side of its first guess. That is as good as a
// restart, and loses no work.

#include "rules/search.hpp"

#include <deque>

#include "rules/board.hpp"
#include "rules/shared_search.hpp"

namespace pencilmark::variants {
namespace {

/// How often a search looks at the clock and offers work to other threads.
constexpr std::uint64_t kGuessesPerPause = 128;
constexpr std::uint64_t kPausesPerReport = 128;
/// The pauses without a solution before a subtree is first set aside. Each time it waits that much longer, so
/// few are ever held.
constexpr std::uint64_t kFirstPatience = 16;
/// Each contradiction counts this much more than the one before.
constexpr float kWeightGrowth = 1.001F;

/// Part of a search tree.
struct Subtree {
  struct Choice {
    int cell;
    Mask digit;
  };
  /// The guesses whose alternatives are still to be tried, and the candidates before each.
  std::vector<Choice> choices{};
  Marks saved{};

  /// Takes out the oldest alternative, which is likely to be the largest.
  Subtree split() {
    const auto end = saved.begin() + std::ssize(saved) / std::ssize(choices);
    Subtree oldest{{choices.front()}, Marks(saved.begin(), end)};
    saved.erase(saved.begin(), end);
    choices.erase(choices.begin());
    return oldest;
  }
};

/// Each cell's share in recent contradictions.
class Blame {
 public:
  /// Before there are contradictions to go by, cells under many small rules come first.
  explicit Blame(const Model& model) : weights_(model.cell_count, 1) {
    for (const auto& propagator : model.propagators) add(propagator->cells, 4);
  }

  void note(int guessed, const Propagator* failed) {
    weights_[guessed] += failed == nullptr ? bump_ : bump_ / 8;
    if (failed != nullptr) add(failed->cells, bump_);
    constexpr float kLargest = 1e9F;
    if ((bump_ *= kWeightGrowth) < kLargest) return;
    // No weight may reach zero, or its cell would never be chosen.
    for (float& weight : weights_) weight = std::max(weight / kLargest, 1 / kLargest);
    bump_ /= kLargest;
  }

  /// The open cell with the most blame for its number of candidates, or -1.
  int choose(const Marks& marks) const {
    static constexpr auto kShare = [] {
      std::array<float, kLargestSize + 1> share{};
      for (int count = 2; count <= kLargestSize; ++count)
        share[count] = 1 / static_cast<float>(count * (count + 2));
      return share;
    }();
    // Positive floats are in the order of their bits.
    std::uint64_t best = 0;
    for (std::size_t cell = 0; cell < marks.size(); ++cell) {
      const auto score = std::bit_cast<std::uint32_t>(weights_[cell] * kShare[count_of(marks[cell])]);
      best = std::max(best, std::uint64_t{score} << 32 | static_cast<std::uint32_t>(~cell));
    }
    return best >> 32 == 0 ? -1 : static_cast<int>(~static_cast<std::uint32_t>(best));
  }

 private:
  void add(const Cells& cells, float weight) {
    for (const int cell : cells) weights_[cell] += weight / static_cast<float>(cells.size());
  }

  std::vector<float> weights_;
  float bump_ = 1;
};

class Descent final : public runtime::Task {
 public:
  Descent(SharedSearch& shared, const Model& model, Blame blame, Subtree tree)
      : shared_(shared),
        board_(model, shared.query.deadline),
        blame_(std::move(blame)),
        tree_(std::move(tree)) {}

  void begin_at(const Marks& start) { alive_ = board_.load(start); }

  void run() override {
    while (!shared_.over() && !board_.late) {
      int cell = alive_ ? choose_cell() : -1;
      if (alive_ && cell < 0) record();
      if (cell >= 0) {
        guess(cell);
      } else if (cell = take_alternative(); cell < 0) {
        break;
      }
      alive_ = board_.propagate();
      if (!alive_) blame_.note(cell, board_.failed);
    }
    if (board_.late) shared_.give_up();
    shared_.add_branches(guesses_ % kGuessesPerPause);
    shared_.retire();
  }

 private:
  int choose_cell() const {
    if (!shared_.query.ascending) return blame_.choose(board_.marks);
    const auto open = std::ranges::find_if(board_.marks, several);
    return open == board_.marks.end() ? -1 : static_cast<int>(open - board_.marks.begin());
  }

  void record() {
    shared_.record([&] { return grid_of(board_.marks); });
    barren_pauses_ = 0;
  }

  void guess(int cell) {
    if (++guesses_ % kGuessesPerPause == 0) pause();
    Mask digits = board_[cell];
    if (const Marks* wanted = shared_.query.wanted; wanted != nullptr && (digits & (*wanted)[cell]) != 0)
      digits &= (*wanted)[cell];
    core::Random* random = shared_.query.random;
    for (int skip = random != nullptr ? random->below(count_of(digits)) : 0; skip > 0; --skip)
      digits &= digits - 1;
    tree_.saved.insert(tree_.saved.end(), board_.marks.begin(), board_.marks.end());
    tree_.choices.push_back({cell, lowest_bit(digits)});
    board_.keep(cell, lowest_bit(digits));
  }

  /// Goes back to a guess and rules its digit out. Gives its cell, or -1 if none is left.
  int take_alternative() {
    if (barren_pauses_ >= patience_ && tree_.choices.size() > 1 && !shared_.query.ascending) {
      set_aside_.push_back(tree_.split());
      std::swap(set_aside_.back(), tree_);
      barren_pauses_ = 0;
      patience_ += kFirstPatience;
    }
    if (tree_.choices.empty()) {
      if (set_aside_.empty()) return -1;
      tree_ = take_set_aside();
    }
    if (++taken_back_ > shared_.query.budget) shared_.give_up();
    const Subtree::Choice choice = tree_.choices.back();
    tree_.choices.pop_back();
    const std::size_t top = tree_.choices.size() * board_.marks.size();
    board_.resume(&tree_.saved[top]);
    tree_.saved.resize(top);
    board_.keep(choice.cell, ~choice.digit);
    return choice.cell;
  }

  Subtree take_set_aside() {
    Subtree first = std::move(set_aside_.front());
    set_aside_.pop_front();
    return first;
  }

  void pause() {
    ++barren_pauses_;
    shared_.add_branches(kGuessesPerPause);
    if (guesses_ % (kGuessesPerPause * kPausesPerReport) == 0) shared_.report();
    if (shared_.query.deadline.passed()) shared_.give_up();
    if (!shared_.wants_task() || (tree_.choices.empty() && set_aside_.empty())) return;
    Subtree spare = set_aside_.empty() ? tree_.split() : take_set_aside();
    shared_.fork(std::make_unique<Descent>(shared_, board_.model, blame_, std::move(spare)));
  }

  SharedSearch& shared_;
  Board board_;
  /// Whether the board is a node yet to be searched.
  bool alive_ = false;
  Blame blame_;
  Subtree tree_;
  std::deque<Subtree> set_aside_;
  std::uint64_t guesses_ = 0;
  std::uint64_t taken_back_ = 0;
  std::uint64_t barren_pauses_ = 0;
  std::uint64_t patience_ = kFirstPatience;
};

}  // namespace

Cells shuffled(int count, core::Random& random) {
  Cells order = run_of(0, 1, count);
  for (int left = count; left > 1; --left) std::swap(order[left - 1], order[random.below(left)]);
  return order;
}

Found backtrack(const Model& model, const Marks& start, const Query& query) {
  if (query.deadline.passed()) return {.cut_short = true};
  SharedSearch shared(query);
  Descent root(shared, model, Blame(model), {});
  root.begin_at(start);
  return shared.run(root);
}

Found find(const Model& model, const Marks& start, const Query& query) {
  if (!model.suits_learner) return backtrack(model, start, query);
  const auto briefly = [&](Query brief, std::uint64_t budget) {
    brief.budget = std::min(query.budget, budget);
    return backtrack(model, start, brief);
  };
  // Backtracking has about as long as the learner needs to start, and on a small grid several times that.
  const bool small = model.size <= 9;
  Found found = briefly(query, small ? 500 : 100);
  if (!found.cut_short) return found;
  // The learner keeps a clause for each solution, so long counts go back to backtracking. On a large grid, a
  // few quick solutions do not yet show that the count is long.
  constexpr std::uint64_t kMostLearntSolutions = 1000, kPlentiful = 10;
  if (!small || found.count < kPlentiful) {
    Query few = query;
    few.limit = std::min(query.limit, kMostLearntSolutions);
    if (found.count >= kPlentiful) found = briefly(few, 3 * few.limit);
    if (found.cut_short) found = learn(model, start, few);
    if (found.count < few.limit || few.limit == query.limit) return found;
  }
  Found many = backtrack(model, start, query);
  many.count = std::max(many.count, found.count);
  return many;
}

}  // namespace pencilmark::variants
