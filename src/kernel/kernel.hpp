// The kernel's interface: a Job goes in and Answers come out, on the calling thread.
//
// The kernel is compiled once for each instruction set. An inline function shared with other files could be
// linked from the AVX copy for everybody, so this header holds plain data and the kernel calls nothing in
// core or the standard library.
#pragma once

#include <cstddef>
#include <cstdint>

namespace pencilmark::kernel {

inline constexpr int kCells = 81;
inline constexpr std::uint16_t kAllDigits = 0x1ff;

/// A search node: each cell's candidates, padded to whole cache lines.
struct alignas(64) Node {
  std::uint16_t cells[96];
};

/// A stack grows only by putting a digit inside a triad, at most twice for each digit in each of six chutes,
/// or by filling a cell.
inline constexpr int kMostDepth = 2 * 9 * 6 + 1;
inline constexpr int kMostLanes = 32;

/// Scratch memory for one run. It needs no initialising, and only the levels reached are touched.
struct Stacks {
  Node nodes[kMostDepth * kMostLanes];
};

struct Answer {
  std::uint64_t count;  ///< never above the job's limit
  std::uint32_t patience;
  bool gave_up;                   ///< `count` is then only a lower bound
  std::uint8_t solution[kCells];  ///< the first found, when `count` is not 0
};

struct Work {
  std::uint64_t rounds;
  std::uint64_t branches;
};

/// What a supervised search does next.
enum class Order : std::uint8_t {
  carry_on,
  share,      ///< give away the shallowest open node of every other lane
  surrender,  ///< give away every open node, and return
  stop,
};

/// Watches a long search. Neither function may run the kernel on the same Stacks.
struct Supervisor {
  void* self;
  /// Called every few dozen rounds with the run's totals.
  Order (*poll)(void* self, std::uint64_t solutions, std::uint64_t branches);
  /// Receives the `size` nodes that an order gave away.
  void (*take)(void* self, const Node* const* nodes, std::size_t size);
};

enum class Branching : std::uint8_t {
  placements,  ///< the smallest search trees
  row_major,   ///< the smallest solution first
};

struct Job {
  /// The starts: `size` of either, 81 values each. A digit of 0 is a blank.
  const std::uint8_t* digits;
  const std::uint16_t* candidates;
  std::size_t size;
  /// One for each start; with a supervisor, the starts are disjoint parts of one search and share one.
  Answer* answers;
  /// At least 1.
  std::uint64_t limit;
  /// A search gives up after this many branches in a row without a solution.
  std::uint32_t patience;
  Branching branching;
  const Supervisor* supervisor;
  /// For a single start: room for `limit` solutions of 81 digits, or null.
  std::uint8_t* every_solution;
};

using Run = Work(const Job& job, Stacks& stacks);

}  // namespace pencilmark::kernel
