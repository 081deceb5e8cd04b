// A chunk of consecutive puzzles is one task. Its searches share each thinning until they climb, and then go
// one at a time, in order, so that a hopeless request costs one time limit and not one for each puzzle.
//
// A request with starting puzzles has no chunks. One climb finds many puzzles, and its rounds use the
// threads.

#include <atomic>
#include <set>

#include "core/records.hpp"
#include "generate/climb.hpp"
#include "generate/general/setter.hpp"
#include "generate/puzzle_search.hpp"
#include "pencilmark/variants_generate.hpp"
#include "runtime/pacer.hpp"
#include "runtime/tasks.hpp"
#include "symmetry/classes.hpp"

namespace pencilmark::generator {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds kDefaultTimeLimit{60};
/// Enough to keep the lanes full, and few enough to stay in the cache.
constexpr std::size_t kTrialsAtOnce = 4096;
/// The consecutive puzzles that share a climb from the starting puzzles. A portion that begins among them
/// repeats that climb as far as its first.
constexpr std::uint64_t kPuzzlesPerClimb = 256;

collect::ClassSet known_classes(const Request& request) {
  collect::ClassSet known;
  for (const std::span<const Puzzle> puzzles : {request.from, request.against}) {
    for (const Puzzle& puzzle : puzzles) known.insert(puzzle);
  }
  return known;
}

/// For the questions of a climb, which are quick and must be answered.
Options without_limits(const Options& options) { return {.kernel = options.kernel, .stats = options.stats}; }

/// Grades the puzzle if it is `wanted` and judging did not. A puzzle that the deadline cuts short is dropped.
void complete_grade(std::optional<Found>& found, bool wanted, const core::Deadline& deadline) {
  if (!found || !wanted || found->grade) return;
  found->grade = logic::grade(found->generated.puzzle, {.deadline = deadline});
  if (found->grade->outcome == logic::Grade::Outcome::timeout) found.reset();
}

NewPuzzle new_puzzle(const Found& found, std::uint64_t seed, bool rated) {
  return {found.generated.puzzle, found.generated.solution, seed,
          rated ? logic::to_rating(*found.grade) : Rating()};
}

struct Chunk {
  std::uint64_t first = 0;
  std::size_t size = 0;
  /// Fewer than `size` after a timeout.
  std::vector<NewPuzzle> found;
  /// Why the next could not be made, other than for lack of time.
  std::optional<Error> error;
};

class ChunkMaker {
 public:
  /// The request must not be known to be impossible.
  ChunkMaker(const Request& request, const Portion& portion, const Options& options)
      : request_(request),
        target_(request.classic() ? std::optional(*Target::of(request)) : std::nullopt),
        brief_(request.classic() ? std::nullopt : std::optional(*variants::Brief::of(request))),
        known_(known_classes(request)),
        options_(options),
        limit_(options.time_limit.value_or(kDefaultTimeLimit)),
        graded_(portion.rated),
        end_(portion.first + std::min(portion.count, UINT64_MAX - portion.first)) {}

  /// The number of the first puzzle that is not wanted, or that has run out of time.
  std::uint64_t end() const { return end_.load(std::memory_order_relaxed); }

  void make(Chunk& chunk) {
    chunk.found.clear();
    chunk.error.reset();
    if (brief_) return set_each(chunk);
    target_->tough() || request_.pattern ? climb_each(chunk) : thin_together(chunk);
  }

  /// No puzzle from `number` on is wanted.
  void end_at(std::uint64_t number) {
    for (std::uint64_t seen = end(); number < seen && !end_.compare_exchange_weak(seen, number);) continue;
  }

 private:
  struct Job {
    std::uint64_t number;
    PuzzleSearch search;
    Seconds spent{};
    std::optional<Found> found{};
  };

  void set_each(Chunk& chunk) {
    variants::Setter setter(*brief_, options_.stats);
    for (std::uint64_t number = chunk.first; chunk.found.size() < chunk.size && number < end(); ++number) {
      const core::Deadline deadline(limit_, options_.control);
      Result<NewPuzzle> made = setter.make(number, graded_, deadline);
      if (deadline.passed()) return end_at(number);
      if (!made) {
        chunk.error = made.error();
        return end_at(number);
      }
      chunk.found.push_back(*std::move(made));
    }
  }

  void climb_each(Chunk& chunk) {
    for (std::uint64_t number = chunk.first; chunk.found.size() < chunk.size && number < end(); ++number) {
      const core::Deadline deadline(limit_, options_.control);
      std::optional<Found> found = Climb(*target_, known_, number, without_limits(options_)).next(deadline);
      complete_grade(found, graded_, deadline);
      if (!found) return end_at(number);
      chunk.found.push_back(new_puzzle(*found, request_.seed, graded_));
    }
  }

  void thin_together(Chunk& chunk) {
    std::vector<Job> jobs;
    jobs.reserve(chunk.size);
    for (std::size_t i = 0; i < chunk.size; ++i)
      jobs.push_back({chunk.first + i, PuzzleSearch(*target_, known_, chunk.first + i)});
    std::vector<TrialPuzzle> trials;
    while (round(jobs, trials)) trials.clear();
    for (std::size_t i = 0; i < jobs.size() && jobs[i].found; ++i)
      chunk.found.push_back(new_puzzle(*jobs[i].found, request_.seed, graded_));
  }

  /// Returns false when nothing is left to do.
  bool round(std::span<Job> jobs, std::vector<TrialPuzzle>& trials) {
    const Clock::time_point start = Clock::now();
    std::vector<std::pair<Job*, std::size_t>> shares;
    for (Job& job : jobs) {
      if (job.found || job.number >= end()) continue;
      const bool alone = job.search.climbing();
      if (alone && !shares.empty()) continue;
      const std::size_t before = trials.size();
      job.search.propose(trials, options_);
      shares.emplace_back(&job, trials.size() - before);
      if (alone || trials.size() >= kTrialsAtOnce) break;
    }
    if (shares.empty()) return false;
    thin(trials, target_->orbits, options_);
    const Seconds each = Seconds(Clock::now() - start) / static_cast<double>(trials.size());
    std::span<const TrialPuzzle> rest(trials);
    for (const auto& [job, size] : shares) {
      job->spent += each * static_cast<double>(size);
      if (job->number < end()) judge(*job, rest.first(size));
      rest = rest.subspan(size);
    }
    return true;
  }

  void judge(Job& job, std::span<const TrialPuzzle> trials) {
    const Clock::time_point start = Clock::now();
    const core::Deadline deadline(limit_ - job.spent, options_.control);
    job.found = job.search.judge(trials, deadline);
    complete_grade(job.found, graded_, deadline);
    if (job.found) return;
    job.spent += Clock::now() - start;
    if (deadline.passed()) end_at(job.number);
  }

  const Request& request_;
  /// A classic request has the first, and any other the second.
  const std::optional<Target> target_;
  const std::optional<variants::Brief> brief_;
  const collect::ClassSet known_;
  const Options& options_;
  const Seconds limit_;
  const bool graded_;
  std::atomic<std::uint64_t> end_;
};

Result<std::uint64_t> run(const Request& request, const Portion& portion, const PuzzleVisitor& visit,
                          const Options& options) {
  ChunkMaker maker(request, portion, options);
  const auto threads = static_cast<std::size_t>(runtime::concurrency());
  // Spare slots let the threads go on while one slow puzzle holds up the output.
  std::vector<Chunk> chunks(std::max(2 * threads, std::min<std::size_t>(16 * threads, 256)));
  runtime::Pacer pacer(1, kTrialsAtOnce, std::chrono::milliseconds(40));
  std::uint64_t next = portion.first;
  std::uint64_t made = 0;
  bool wanted = true;
  std::optional<Error> error;
  core::Meter meter(options.control, portion.count);
  const auto read = [&](std::size_t slot) {
    const std::uint64_t end = maker.end();
    if (next >= end || (options.control != nullptr && options.control->stopped())) return false;
    chunks[slot].first = next;
    chunks[slot].size = std::min<std::uint64_t>(pacer.size(), end - next);
    next += chunks[slot].size;
    return true;
  };
  const auto work = [&](std::size_t slot) {
    const Clock::time_point start = Clock::now();
    maker.make(chunks[slot]);
    pacer.observe(chunks[slot].size, Clock::now() - start);
  };
  const auto write = [&](std::size_t slot) {
    // A chunk that follows a timeout would leave a gap in the sequence.
    const std::vector<NewPuzzle>& found = chunks[slot].found;
    if (!wanted || chunks[slot].first != portion.first + made) return;
    error = chunks[slot].error;
    if (found.empty()) return void(wanted = false);
    made += found.size();
    wanted = visit(found) && !error;
    if (!wanted) maker.end_at(0);
    meter.add(found.size());
  };
  runtime::run_pipeline({chunks.size(), read, work, write});
  if (error) return *error;
  return made;
}

std::uint64_t run_from_starts(const Request& request, const Portion& portion, const PuzzleVisitor& visit,
                              const Options& options) {
  const Target target = *Target::of(request);
  collect::ClassSet known = known_classes(request);
  core::Meter meter(options.control, portion.count);
  std::optional<Climb> climb;
  std::uint64_t made = 0;
  for (std::uint64_t number = portion.first / kPuzzlesPerClimb * kPuzzlesPerClimb; made < portion.count;
       ++number) {
    if (number % kPuzzlesPerClimb == 0) climb.emplace(target, known, number, without_limits(options));
    const core::Deadline deadline(options.time_limit.value_or(kDefaultTimeLimit), options.control);
    std::optional<Found> found = climb->next(deadline);
    complete_grade(found, portion.rated && number >= portion.first, deadline);
    if (!found) break;
    known.insert(found->generated.puzzle);
    if (number < portion.first) continue;
    const NewPuzzle next = new_puzzle(*found, request.seed, portion.rated);
    ++made;
    if (!visit({&next, 1})) break;
    meter.add(1);
  }
  return made;
}

Result<std::uint64_t> run_any(const Request& request, const Portion& portion, const PuzzleVisitor& visit,
                              const Options& options) {
  if (request.from.empty()) return run(request, portion, visit, options);
  return run_from_starts(request, portion, visit, options);
}

/// The classes that a run has had.
class Classes {
 public:
  /// False if the puzzle's is among them.
  bool add(const NewPuzzle& made) {
    if (!made.variant) return classic_.insert(made.puzzle);
    return others_.insert(symmetry::class_of(made.variant->puzzle.rules(), made.variant->puzzle.givens()))
        .second;
  }

 private:
  collect::ClassSet classic_;
  std::set<symmetry::ClassKey> others_;
};

/// The same run without its repeats. To know those, a portion makes all the puzzles before it too.
Result<std::uint64_t> run_distinct(const Request& request, const Portion& portion, const PuzzleVisitor& visit,
                                   const Options& options) {
  constexpr std::uint64_t kMostRepeats = 2000;
  const std::uint64_t end = portion.first + std::min(portion.count, UINT64_MAX - portion.first);
  Classes classes;
  std::uint64_t seen = 0, kept = 0, repeats = 0;
  bool wanted = portion.count > 0;
  const auto sift = [&](std::span<const NewPuzzle> next) {
    std::vector<NewPuzzle> fresh;
    for (std::size_t i = 0; i < next.size() && kept < end && repeats < kMostRepeats; ++i, ++seen) {
      repeats = classes.add(next[i]) ? 0 : repeats + 1;
      if (repeats == 0 && kept++ >= portion.first) fresh.push_back(next[i]);
    }
    return wanted = (fresh.empty() || visit(fresh)) && kept < end && repeats < kMostRepeats;
  };
  while (wanted) {
    const std::uint64_t count = std::max(end - kept, repeats);
    Result<std::uint64_t> made = run_any(request, {seen, count, portion.rated}, sift, options);
    if (!made && wanted) return made;
    wanted = wanted && *made == count;
  }
  if (repeats < kMostRepeats) return kept - std::min(kept, portion.first);
  return Error::of(Code::limit, "found no other distinct " + to_string(request) + ": the last " +
                                    std::to_string(kMostRepeats) +
                                    " were all repeats, so there are few or no more");
}

}  // namespace
}  // namespace pencilmark::generator

namespace pencilmark {

Result<std::uint64_t> generate_each(const Request& request, const Portion& portion,
                                    const PuzzleVisitor& visit, const Options& options) {
  if (std::optional<Error> fault = why_impossible(request)) return *std::move(fault);
  Result<std::uint64_t> made = 0;
  runtime::with_threads(options.threads, [&] {
    made =
        (request.distinct ? generator::run_distinct : generator::run_any)(request, portion, visit, options);
  });
  return made;
}

Result<std::vector<Generated>> generate(const Request& request, std::size_t count, const Options& options) {
  if (!request.classic())
    return Error::of(Code::unsupported, "other sizes and variants come from variants::generate");
  std::vector<Generated> puzzles;
  const auto keep = [&](std::span<const NewPuzzle> next) {
    for (const NewPuzzle& made : next) puzzles.push_back({made.puzzle, made.solution});
    return true;
  };
  if (const auto made = generate_each(request, {.count = count}, keep, options); !made) return made.error();
  return puzzles;
}

Result<std::vector<variants::Generated>> variants::generate(const Request& request, const Portion& portion,
                                                            const Options& options) {
  std::vector<Generated> puzzles;
  const auto keep = [&](std::span<const NewPuzzle> next) {
    for (const NewPuzzle& made : next)
      puzzles.push_back(made.variant
                            ? *made.variant
                            : Generated{*Puzzle::make({}, copy_of(made.puzzle)), copy_of(made.solution)});
    return true;
  };
  const Result<std::uint64_t> made = generate_each(request, {portion.first, portion.count}, keep, options);
  if (!made) return made.error();
  if (*made < portion.count) return Error::of(Code::limit, "time ran out before a puzzle was made");
  return puzzles;
}

}  // namespace pencilmark
