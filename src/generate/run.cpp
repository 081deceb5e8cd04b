// A chunk of consecutive puzzles is one task. Its searches share each thinning until they climb, and then go
// one at a time, in order, so that a hopeless request costs one time limit and not one for each puzzle.

#include <atomic>

#include "core/records.hpp"
#include "generate/puzzle_search.hpp"
#include "generate/setter.hpp"
#include "runtime/pacer.hpp"
#include "runtime/tasks.hpp"

namespace pencilmark::generator {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds kDefaultTimeLimit{60};
/// Enough to keep the lanes full, and few enough to stay in the cache.
constexpr std::size_t kTrialsAtOnce = 4096;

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
        options_(options),
        limit_(options.time_limit.value_or(kDefaultTimeLimit)),
        graded_(portion.rated),
        end_(portion.first + std::min(portion.count, UINT64_MAX - portion.first)) {}

  /// The number of the first puzzle that is not wanted, or that has run out of time.
  std::uint64_t end() const { return end_.load(std::memory_order_relaxed); }

  void make(Chunk& chunk) {
    chunk.found.clear();
    chunk.error.reset();
    target_ ? thin_together(chunk) : set_each(chunk);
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
    for (std::uint64_t number = chunk.first; chunk.found.size() < chunk.size && number < end(); ++number) {
      Result<variants::Generated> made =
          variants::set_puzzle(request_, number, core::Deadline(limit_, options_.control), options_.stats);
      if (!made) {
        if (made.error().code != Code::limit) chunk.error = made.error();
        return end_at(number);
      }
      const Rating rating =
          request_.level ? Rating{.status = Status::unique, .level = *request_.level} : Rating();
      chunk.found.push_back(
          {{}, {}, request_.seed, rating, std::make_shared<const variants::Generated>(*std::move(made))});
    }
  }

  void thin_together(Chunk& chunk) {
    std::vector<Job> jobs;
    jobs.reserve(chunk.size);
    for (std::size_t i = 0; i < chunk.size; ++i)
      jobs.push_back({chunk.first + i, PuzzleSearch(*target_, chunk.first + i)});
    std::vector<TrialPuzzle> trials;
    while (round(jobs, trials)) trials.clear();
    for (std::size_t i = 0; i < jobs.size() && jobs[i].found; ++i) {
      const auto& [generated, grade] = *jobs[i].found;
      chunk.found.push_back({generated.puzzle, generated.solution, request_.seed,
                             graded_ ? logic::to_rating(*grade) : Rating()});
    }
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
    if (job.found && graded_ && !job.found->grade) {
      job.found->grade = logic::grade(job.found->generated.puzzle, {.deadline = deadline});
      if (job.found->grade->outcome == logic::Grade::Outcome::timeout) job.found.reset();
    }
    if (job.found) return;
    job.spent += Clock::now() - start;
    if (deadline.passed()) end_at(job.number);
  }

  const Request& request_;
  /// Of a classic request.
  const std::optional<Target> target_;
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

}  // namespace
}  // namespace pencilmark::generator

namespace pencilmark {

Result<std::uint64_t> generate_each(const Request& request, const Portion& portion,
                                    const PuzzleVisitor& visit, const Options& options) {
  if (std::optional<Error> fault = why_impossible(request)) return *std::move(fault);
  Result<std::uint64_t> made = 0;
  runtime::with_threads(options.threads, [&] { made = generator::run(request, portion, visit, options); });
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
