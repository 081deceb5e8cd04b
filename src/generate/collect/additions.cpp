// Givens are added in ascending order, one level at a time, and the questions of many branches go to the
// kernel together. Two things spare most questions:
//
// - Each given but the last must leave several solutions. With none the branch is dead, and with one any
//   further given could be spared. A given that fails this fails on every deeper level too.
// - Each answer comes with a solution, and two different solutions that hold all the added givens are an
//   unavoidable set that those givens miss.

#include "generate/collect/additions.hpp"

#include <algorithm>
#include <string_view>
#include <unordered_set>

#include "generate/collect/draft.hpp"
#include "search/search.hpp"

namespace pencilmark::collect {
namespace {

/// Indexes of a CandidateSet.
using Givens = std::vector<std::uint16_t>;

/// Enough questions to fill the widest kernel several times.
constexpr std::size_t kWave = 4096;

Puzzle with_given(const Puzzle& puzzle, int given) { return puzzle.with(given / 9, Cell(given % 9 + 1)); }

bool are_rivals(int a, int b) { return a / 9 == b / 9 || (a % 9 == b % 9 && core::are_peers(a / 9, b / 9)); }

Givens possible_givens(const Puzzle& puzzle) {
  const Draft draft(puzzle);
  Givens givens;
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (!draft.blank(cell)) continue;
    for (const Digit digit : draft.free_digits(cell))
      givens.push_back(static_cast<std::uint16_t>(9 * cell + digit - 1));
  }
  return givens;
}

/// Different solutions of one stump.
class Witnesses {
 public:
  void add(const Puzzle& solution) {
    // With more, looking through them costs what they save.
    constexpr std::size_t kMost = 1024;
    const std::string_view bytes(reinterpret_cast<const char*>(solution.cells().data()), kCellCount);
    if (sets_.size() == kMost || !hashes_.insert(std::hash<std::string_view>()(bytes)).second) return;
    CandidateSet& set = sets_.emplace_back();
    for (int cell = 0; cell < kCellCount; ++cell) set[9 * cell + solution[cell].digit() - 1] = true;
  }

  /// What two or more of them have, among those that have all of `added`.
  CandidateSet shared_beside(const Givens& added) const {
    CandidateSet once, twice;
    for (const CandidateSet& set : sets_) {
      if (!std::ranges::all_of(added, [&](int given) { return set[given]; })) continue;
      twice |= once & set;
      once |= set;
    }
    return twice;
  }

 private:
  /// A collision only loses a witness.
  std::unordered_set<std::size_t> hashes_;
  std::vector<CandidateSet> sets_;
};

/// A stump with some givens added. It has several solutions.
struct Branch {
  Puzzle puzzle;
  Givens added;
  /// Those that may come next.
  Givens open;
  /// Those known to leave several solutions.
  CandidateSet too_weak;
  Witnesses* witnesses;
};

class Adder {
 public:
  Adder(int count, UniqueReceiver receive, const core::Deadline& deadline, const Options& options)
      : count_(count), receive_(receive), deadline_(deadline), options_(options) {}

  /// The branches have equally many givens added. Returns false if the deadline passes first.
  bool grow(std::span<Branch> branches) {
    while (!branches.empty()) {
      if (deadline_.passed()) return false;
      const std::span<Branch> asked = ask(branches);
      branches = branches.subspan(asked.size());
      if (unique_.size() >= kWave) hand_over();
      for (const Branch& branch : asked) {
        if (is_last(branch)) break;
        std::vector<Branch> next = children_of(branch);
        if (!grow(next)) return false;
      }
    }
    return true;
  }

  void hand_over() {
    receive_(unique_);
    unique_.clear();
  }

 private:
  bool is_last(const Branch& branch) const { return std::ssize(branch.added) + 1 == count_; }

  /// Tries every open given of the first few branches, and returns those branches.
  std::span<Branch> ask(std::span<Branch> branches) {
    std::vector<Puzzle> questions;
    std::vector<std::pair<Branch*, int>> subjects;
    questions.reserve(kWave + CandidateSet().size());
    subjects.reserve(questions.capacity());
    std::size_t taken = 0;
    while (taken < branches.size() && questions.size() < kWave) {
      Branch& branch = branches[taken++];
      branch.too_weak |= branch.witnesses->shared_beside(branch.added);
      for (const int given : branch.open) {
        if (branch.too_weak[given]) continue;
        questions.push_back(with_given(branch.puzzle, given));
        subjects.emplace_back(&branch, given);
      }
    }
    const std::vector<search::Finding> findings = search::find(questions, 2, options_);
    for (std::size_t i = 0; i < findings.size(); ++i) {
      const auto [branch, given] = subjects[i];
      branch->too_weak[given] = findings[i].count > 1;
      if (findings[i].count == 1 && is_last(*branch)) unique_.push_back({questions[i], findings[i].solution});
      if (findings[i].count > 0 && count_ > 1) branch->witnesses->add(findings[i].solution);
    }
    return branches.first(taken);
  }

  static std::vector<Branch> children_of(const Branch& parent) {
    Givens viable = parent.open;
    std::erase_if(viable, [&](int given) { return !parent.too_weak[given]; });
    std::vector<Branch> children;
    children.reserve(viable.size());
    for (auto given = viable.begin(); given != viable.end(); ++given) {
      Branch child{
          with_given(parent.puzzle, *given), parent.added, {given + 1, viable.end()}, {}, parent.witnesses};
      child.added.push_back(*given);
      std::erase_if(child.open, [&](int later) { return are_rivals(*given, later); });
      children.push_back(std::move(child));
    }
    return children;
  }

  const int count_;
  const UniqueReceiver receive_;
  const core::Deadline& deadline_;
  const Options& options_;
  std::vector<Neighbour> unique_;
};

}  // namespace

std::vector<CandidateSet> weak_givens(std::span<const Puzzle> puzzles, const Options& options) {
  Witnesses none;
  std::vector<Branch> branches;
  branches.reserve(puzzles.size());
  for (const Puzzle& puzzle : puzzles) branches.push_back({puzzle, {}, possible_givens(puzzle), {}, &none});
  const core::Deadline never;
  const auto ignore = [](std::vector<Neighbour>& /*unique*/) {};
  Adder(1, ignore, never, options).grow(branches);
  std::vector<CandidateSet> weak(puzzles.size());
  std::ranges::transform(branches, weak.begin(), &Branch::too_weak);
  return weak;
}

bool add_givens(std::span<const Stump> stumps, int count, UniqueReceiver receive,
                const core::Deadline& deadline, const Options& options) {
  std::vector<Puzzle> puzzles(stumps.size());
  std::ranges::transform(stumps, puzzles.begin(), &Stump::puzzle);
  const std::vector<search::Finding> findings = search::find(puzzles, 2, options);
  std::vector<Neighbour> unique;
  std::vector<Witnesses> witnesses(stumps.size());
  std::vector<Branch> roots;
  for (std::size_t i = 0; i < stumps.size(); ++i) {
    if (count == 0 && findings[i].count == 1) unique.push_back({puzzles[i], findings[i].solution});
    if (count > 0 && findings[i].count > 1)
      roots.push_back({puzzles[i], {}, possible_givens(puzzles[i]), stumps[i].too_weak, &witnesses[i]});
  }
  if (count == 0) return receive(unique), !deadline.passed();
  Adder adder(count, receive, deadline, options);
  const bool complete = adder.grow(roots);
  adder.hand_over();
  return complete && !deadline.passed();
}

}  // namespace pencilmark::collect
