// The band search: one depth-first search, with its present node in registers and its open nodes on the call
// stack. It needs no set-up, so an ordinary puzzle ends before another kernel would have begun.

#include "kernel/bands/branch.hpp"
#include "kernel/bands/grids.hpp"
#include "kernel/bands/sweep.hpp"

namespace pencilmark::kernel::PENCILMARK_ISA::bands {
namespace {

/// Placement branching goes less deep than this, and row-major branching seldom leaves so many nodes open. A
/// search that needs more gives up. They take 30 KB, which a small thread's call stack can spare.
constexpr int kMostOpenNodes = 160;
static_assert(kMostOpenNodes > kMostLaneDepth + 9);

HWY_INLINE void load(const BandJob& job, Node& node, NoMarks& /*marks*/) { load_digits(job.digits, node); }
HWY_INLINE void load(const BandJob& job, Node& node, Marks& marks) {
  load_candidates(job.candidates, node, marks);
}

/// With every digit placed in every box and no cell empty, each cell holds one digit.
HWY_INLINE bool is_solved(const Node& node) {
  Part undecided = none();
  PENCILMARK_EACH_WAY(way) { PENCILMARK_EACH_PART(p) undecided = undecided | node.undecided(way, p); }
  return !any(undecided);
}

/// Replaces the top node with one for each digit of its first open cell, and returns the smallest's, on top.
template <typename AnyMarks>
HWY_NOINLINE Node* split_first_cell(Node* top, const AnyMarks& marks) {
  const auto [index, digits] = first_open_cell(*top, marks);
  Node* const smallest = top + __builtin_popcount(digits) - 1;
  Node* child = smallest;
  for (unsigned rest = digits; rest != 0; rest &= rest - 1) {
    copy(*top, *child);
    place_digit(*child--, index, rest & -rest);
  }
  return smallest;
}

/// The deepest first, which is the order in which they would have been searched.
template <typename AnyMarks>
HWY_NOINLINE void hand_over(const Node* bottom, const Node* end, const AnyMarks& marks, const Heir& heir) {
  for (CellNode cells{}; end != bottom; heir.take(heir.self, cells)) store_candidates(*--end, marks, cells);
}

template <typename AnyMarks>
HWY_NOINLINE BandResult search(const BandJob& job) {
  Node stack[kMostOpenNodes];
  Node* top = stack;
  Node node;
  AnyMarks marks;
  load(job, node, marks);
  std::uint64_t count = 0;
  Work work{};
  for (;;) {
    const bool alive = propagate(node, marks, work.rounds);
    if (alive && !is_solved(node)) {
      copy(node, *top);
      if (HWY_UNLIKELY(work.branches == job.most_branches || top + 9 > stack + kMostOpenNodes)) break;
      ++work.branches;
      if (job.branching == Branching::placements) {
        split_triads(node, *top++);
      } else {
        top = split_first_cell(top, marks);
        copy(*top, node);
      }
      continue;
    }
    if (alive && count++ == 0 && job.solution != nullptr) store_digits(node, job.solution);
    if (count == job.limit || top == stack) return {count, false, work};
    copy(*--top, node);
  }
  if (job.heir != nullptr) hand_over(stack, top + 1, marks, *job.heir);
  return {count, true, work};
}

}  // namespace

BandResult run(const BandJob& job) {
  return job.digits != nullptr ? search<NoMarks>(job) : search<Marks>(job);
}

}  // namespace pencilmark::kernel::PENCILMARK_ISA::bands
