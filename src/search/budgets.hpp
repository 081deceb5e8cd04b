// Every number that decides how long the search tries one method before the next, or how it cuts up its work.
// None of them changes an answer. A patience counts branches in a row without a solution.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace pencilmark::search::budget {

// One puzzle, or a few, on the band kernel.

/// After this many branches in all, the lane kernel takes the open nodes. Twice as many would gain a fifth on
/// top1465 and lose an eighth on the hardest puzzles.
inline constexpr std::uint32_t kBandBranches = 12;
/// The same for one of several starts, which fill the lanes sooner.
inline constexpr std::uint32_t kSharedBandBranches = 8;
/// Up to this many starts are answered sooner one by one than side by side in the lanes.
inline constexpr std::size_t kMostBandStarts = 16;
/// The band kernel reads no clock, so it is left out of a call whose time limit it could overrun.
inline constexpr std::chrono::microseconds kLongestUnwatched{100};

// Many puzzles at once.

/// A puzzle that outlasts this is asked again alone, where the deadline and the learner can reach it.
inline constexpr std::uint32_t kBulkPatience = 1024;
/// A count with this many solutions is asked again alone, since it is worth forking.
inline constexpr std::uint64_t kBulkSolutions = 1 << 17;
/// The same where the call may have to stop, which a count among others would not notice.
inline constexpr std::uint64_t kWatchedSolutions = 1 << 10;
/// The starts in one task of the lane kernel, or of a Receiver: enough to keep the lanes full.
inline constexpr std::size_t kSlice = 2048;
/// The starts that justify another thread on the plane kernel: enough to fill its widest lanes twice.
inline constexpr std::size_t kStartsPerThread = kSlice / 2;
/// The starts whose answers are held at once.
inline constexpr std::size_t kBlock = 32 * kSlice;
/// The same where the call may be stopped, which is noticed between blocks.
inline constexpr std::size_t kWatchedBlock = 4 * kSlice;
/// Counts that take the lane kernel this long, about a millisecond, are long enough to fill the plane kernel.
inline constexpr std::uint64_t kLaneRounds = 1024;
/// Work done puzzle by puzzle is cut into at most this many tasks: enough to even out the threads' loads.
inline constexpr std::size_t kMostTasks = 256;

// One puzzle over many threads.

/// Before the branching rule is distrusted: several times what the hardest known puzzles take, and about half
/// a millisecond.
inline constexpr std::uint64_t kForkingPatience = 4096;
/// The conflicts of the learner's first turn, about 4 ms. Grids with a hidden contradiction end within it.
inline constexpr std::uint64_t kFirstTurn = 256;
/// Each turn of the kernel repeats the last, so turns grow quickly.
inline constexpr std::uint64_t kTurnGrowth = 4;
/// Gives the kernel about as much time as the learner has had.
inline constexpr std::uint64_t kBranchesPerConflict = 512;
/// A task of a long count that finds nothing for this many patiences has the learner weed its open nodes.
/// Weeding asks many questions, so it must be rarer than the first handover.
inline constexpr std::uint64_t kBarrenPatiences = 16;
/// The solutions that a count must have found, and have left to find, to be worth moving to the plane kernel.
inline constexpr std::uint64_t kLongCount = 4096;

// Related questions about one puzzle, and solutions in order.

/// If one question is slow its relatives are too, so each goes early to the learner.
inline constexpr std::uint32_t kRelatedPatience = 256;
/// A first solution in row-major order takes a few dozen branches, unless the search has gone astray.
inline constexpr std::uint32_t kRowMajorPatience = 256;
/// The solutions that an enumeration takes from row-major branching before it visits any. Each after the
/// smallest adds only a few branches, and a caller that stops early most often wants two.
inline constexpr std::size_t kFirstAscending = 3;
/// Up to this many solutions of each puzzle come from one row-major run over all the puzzles, which must
/// have room for that many of each.
inline constexpr std::uint64_t kMostListedTogether = 32;
/// Collecting this many solutions costs about as much as visiting a grid's many small parts, so it is tried
/// first.
inline constexpr std::size_t kFewSolutions = 512;
/// A part with fewer solutions than this is collected and sorted, in 162 KB; a larger one is split.
inline constexpr std::size_t kMostSorted = 2048;
/// Giving up on collecting a part wastes what was found so far, so it waits longer.
inline constexpr std::uint32_t kCollectingPatience = 2048;

// The learner.

/// Most questions end within this many conflicts, and so never pay for the variables of the splits.
inline constexpr std::uint64_t kPlainConflicts = 64;
/// The sets of digits that get variables of their own. Marks may hide several counting arguments at once, but
/// each set slows every conflict. Variables for triads were measured too, and did not pay.
inline constexpr int kSplits = 4;

struct Learning {
  /// The deadline is read at each restart.
  std::uint64_t conflicts_per_restart;
  /// How much more each conflict counts than the one before, in choosing a variable.
  float activity_growth;
  /// How far back to look for a proof that a literal of a learnt clause is needless.
  int deepest_implication;
  /// The clauses held before the worse half is forgotten, and how many more are allowed each time. Reading
  /// clauses is most of a long search, and the growth guarantees that it ends.
  std::size_t first_clauses;
  std::size_t more_clauses;
  /// Whether a variable is likelier to be chosen when one of its rules has few options left.
  bool weighs_options;
  /// Whether a learnt clause names a placement instead of the candidates that it removed.
  bool merges_effects;
};
/// A restart comes about once a millisecond. The growth is MiniSat's, and looking deeper was no faster.
inline constexpr Learning kClassicLearning{64, 1.05F, 1, 1000, 100, false, false};

}  // namespace pencilmark::search::budget
