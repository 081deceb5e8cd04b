// The public solving functions against the oracle, on every kernel and several thread counts.

#include <thread>

#include "core/givens.hpp"
#include "pencilmark/pencilmark.hpp"
#include "runtime/tasks.hpp"
#include "search/context.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

using namespace pencilmark;

namespace {

constexpr std::size_t kLimit = 300;

struct Sample {
  Puzzle puzzle;
  std::vector<std::string> solutions;
  Status status;
};

const std::vector<Sample>& mixture() {
  static const std::vector<Sample> made = [] {
    std::vector<Sample> all;
    for (const std::string& grid : samples::Maker(2).mixture(150)) {
      const auto found = oracle::solutions(grid, kLimit);
      const Status solvable = found.size() == 1 ? Status::unique : Status::multiple;
      const Status barren = oracle::consistent(grid) ? Status::unsolvable : Status::invalid;
      all.push_back({samples::puzzle(grid), found, found.empty() ? barren : solvable});
    }
    return all;
  }();
  return made;
}

std::vector<Puzzle> mixed_puzzles(std::size_t size) {
  std::vector<Puzzle> puzzles(size);
  for (std::size_t i = 0; i < size; ++i) puzzles[i] = mixture()[i % mixture().size()].puzzle;
  return puzzles;
}

bool agrees(const Solution& solution, const Sample& sample) {
  const Puzzle expected = sample.solutions.empty() ? Puzzle() : samples::puzzle(sample.solutions[0]);
  return solution.status == sample.status && solution.grid == expected;
}

bool agrees(const Count& count, const Sample& sample) {
  return count.status == sample.status && count.solutions == sample.solutions.size() &&
         count.complete == (sample.solutions.size() < kLimit);
}

/// For the results of mixed_puzzles.
template <typename Outcome>
std::size_t agreeing(const std::vector<Outcome>& outcomes) {
  std::size_t right = 0;
  for (std::size_t i = 0; i < outcomes.size(); ++i)
    right += agrees(outcomes[i], mixture()[i % mixture().size()]) ? 1 : 0;
  return right;
}

std::vector<std::string> first_solutions(const Puzzle& puzzle, std::size_t size, const Options& options) {
  std::vector<std::string> found;
  const auto keep = [&](const Puzzle& solution) {
    found.push_back(to_string(solution));
    return found.size() < size;
  };
  enumerate(puzzle, keep, options);
  return found;
}

/// A grid with its first 40 cells given: many solutions, which the oracle lists quickly.
std::string sparse_grid() {
  std::string grid = samples::Maker(3).full_grid();
  return grid.replace(40, 41, 41, '.');
}

}  // namespace

TEST_CASE("the mixture has every kind of puzzle") {
  for (const Status status : {Status::unique, Status::multiple, Status::unsolvable, Status::invalid}) {
    CHECK(std::ranges::count(mixture(), status, &Sample::status) >= 10);
  }
}

TEST_CASE("every kernel and thread count agrees with the oracle") {
  const Options options{.kernel = GENERATE(from_range(Kernel::available()))};
  const int threads = GENERATE(1, 2, 8);
  CAPTURE(options.kernel.name(), threads);
  runtime::with_process_threads(threads, [&] {
    // Few enough for the band kernel, for the lane kernel, and enough for several threads of the plane
    // kernel.
    for (const std::size_t size : {1, 2, 16, 40, 2100}) {
      const std::vector<Puzzle> puzzles = mixed_puzzles(size);
      CHECK(agreeing(solve(puzzles, options)) == size);
      CHECK(agreeing(count(puzzles, kLimit, options)) == size);
    }
    for (const Sample& sample : mixture()) {
      CAPTURE(sample.puzzle);
      CHECK(agrees(solve(sample.puzzle, options), sample));
      CHECK(agrees(count(sample.puzzle, kLimit, options), sample));
      if (threads == 1) CHECK(first_solutions(sample.puzzle, kLimit, options) == sample.solutions);
    }
  });
}

TEST_CASE("a span of several blocks keeps its order, from many callers at once") {
  const std::vector<Puzzle> puzzles = mixed_puzzles(70'000);
  std::array<std::vector<Solution>, 3> results;
  std::vector<std::thread> callers;
  callers.reserve(results.size());
  for (int i = 0; i < 3; ++i) callers.emplace_back([&, i] { results[i] = solve(puzzles, {.threads = i}); });
  for (std::thread& caller : callers) caller.join();
  for (const auto& solutions : results) CHECK(agreeing(solutions) == puzzles.size());
  CHECK(solve(std::span<const Puzzle>()).empty());
}

TEST_CASE("nine box workers give the pencil marks") {
  Stats stats;
  const Puzzle test1 = samples::puzzle(samples::kTest1);
  const Candidates found = marks(test1, {.stats = &stats});
  CHECK(stats.box_tasks == 9);
  CHECK(found[0] == DigitSet::of(1));
  CHECK(found[1] == DigitSet::of(2));
  CHECK(found[9] == DigitSet::of(4));
  CHECK(found[11] == (DigitSet::of(4) | DigitSet::of(6)));
  CHECK(found[19] == (DigitSet::of(2) | DigitSet::of(8)));
  for (int cell = 0; cell < kCellCount; ++cell) {
    for (Digit digit = 1; digit <= 9 && test1[cell].blank(); ++digit) {
      CHECK(found[cell].contains(digit) == oracle::consistent(to_string(test1.with(cell, Cell(digit)))));
    }
  }
}

TEST_CASE("a batch of one takes the box workers, and a call on one puzzle gives the same without them") {
  const Kernel kernel = GENERATE(from_range(Kernel::available()));
  for (const Sample& sample : mixture()) {
    CAPTURE(kernel.name(), sample.puzzle);
    Batch one;
    one.add(sample.puzzle);
    Stats batched;
    Stats alone;
    CHECK(agrees(solve(one, {.kernel = kernel, .stats = &batched})[0], sample));
    CHECK(agrees(count(one, kLimit, {.kernel = kernel, .stats = &batched})[0], sample));
    CHECK(agrees(solve(sample.puzzle, {.kernel = kernel, .stats = &alone}), sample));
    CHECK(batched.box_tasks == 18);
    CHECK(alone.box_tasks == 0);
  }
}

TEST_CASE("a call on one puzzle heeds a limit that leaves it no time") {
  const Puzzle test1 = samples::puzzle(samples::kTest1);
  const Options no_time{.time_limit = std::chrono::seconds(0)};
  CHECK(solve(test1, no_time).status == Status::timeout);
  CHECK(count(test1, 0, no_time).status == Status::timeout);
}

TEST_CASE("the smallest solution of a sparse grid is the oracle's") {
  const Options options{.kernel = GENERATE(from_range(Kernel::available()))};
  samples::Maker maker(11);
  for (int givens = 0; givens < 12; ++givens) {
    // Givens at the top keep the oracle quick.
    const std::string grid = maker.full_grid().replace(givens, 81, 81 - givens, '.');
    CHECK(to_string(solve(samples::puzzle(grid), options).grid) == oracle::solutions(grid, 1)[0]);
  }
}

TEST_CASE("a call on one thread keeps its tasks there, and leaves the caller's threads as they were") {
  runtime::with_process_threads(3, [] {
    runtime::with_threads(1, [] {
      CHECK(runtime::concurrency() == 1);
      runtime::with_threads(2, [] { CHECK(runtime::concurrency() == 2); });
      runtime::with_threads(0, [] { CHECK(runtime::concurrency() == 1); });
    });
    CHECK(runtime::concurrency() == 3);
  });
}

TEST_CASE("candidates restrict the search") {
  const Puzzle test1 = samples::puzzle(samples::kTest1);
  const std::vector<std::string> all = oracle::solutions(samples::kTest1, 9);
  REQUIRE(all.size() == 4);
  const int cell = static_cast<int>(std::ranges::mismatch(all[0], all[3]).in1 - all[0].begin());
  const Candidates open = marks(test1);
  const std::vector<Candidates> starts = {open.with(cell, open[cell] - DigitSet::of(all[0][cell] - '0')),
                                          open.with(80, {})};
  const auto survivor =
      std::ranges::find_if(all, [&](const std::string& each) { return each[cell] != all[0][cell]; });
  CHECK(to_string(solve(starts[0]).grid) == *survivor);
  CHECK(to_string(solve(starts)[0].grid) == *survivor);
  CHECK(solve(starts[1]).status == Status::unsolvable);
  CHECK(count(starts, 0)[1].solutions == 0);
}

TEST_CASE("a limit of one still tells unique from multiple") {
  const Count several = count(samples::puzzle(samples::kTest1), 1);
  CHECK((several.status == Status::multiple && several.solutions == 1 && !several.complete));
  CHECK(count(samples::puzzle(samples::kTest1Solution), 1).status == Status::unique);
}

TEST_CASE("a long search forks, and loses no solution") {
  const std::string grid = sparse_grid();
  const std::vector<std::string> all = oracle::solutions(grid, SIZE_MAX);
  REQUIRE(all.size() > 10'000);
  Stats stats;
  const Options options{.kernel = GENERATE(from_range(Kernel::available())), .stats = &stats};
  runtime::with_process_threads(GENERATE(2, 5), [&] {
    CHECK(count(samples::puzzle(grid), 0, options).solutions == all.size());
    CHECK(stats.search_tasks > 1);
    CHECK(count(Puzzle(), 12'345, options).solutions == 12'345);
  });
}

TEST_CASE("pencil marks that placements cannot express are still counted right") {
  const std::string grid = sparse_grid();
  const std::vector<std::string> all = oracle::solutions(grid, SIZE_MAX);
  const Candidates open = marks(samples::puzzle(grid));
  const char struck = all[0][80];
  const auto left = std::ranges::count_if(all, [&](const std::string& each) { return each[80] != struck; });
  REQUIRE(left > 8192);
  CHECK(count(open, 0).solutions == all.size());
  CHECK(count(open.with(80, open[80] - DigitSet::of(struck - '0')), 0).solutions ==
        static_cast<std::uint64_t>(left));
}

TEST_CASE("a few long counts move from the lanes to the planes") {
  const std::string grid = sparse_grid();
  const std::uint64_t solutions = oracle::solutions(grid, SIZE_MAX).size();
  std::vector<Puzzle> puzzles = mixed_puzzles(60);
  for (std::size_t i = 0; i < puzzles.size(); i += 2) puzzles[i] = samples::puzzle(grid);
  const std::vector<Count> counts = count(puzzles, 0, {.kernel = GENERATE(from_range(Kernel::available()))});
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (i % 2 == 0) CHECK(counts[i].solutions == solutions);
    if (i % 2 == 1)
      CHECK(std::min<std::uint64_t>(counts[i].solutions, kLimit) == mixture()[i].solutions.size());
  }
}

TEST_CASE("a straggler in a span is counted whole") {
  const std::string grid = sparse_grid();
  const std::vector<Puzzle> puzzles = {samples::puzzle(samples::kTest1), samples::puzzle(grid)};
  const std::vector<Count> counts = count(puzzles, 0, {.time_limit = std::chrono::hours(1)});
  CHECK(counts[0].solutions == 4);
  CHECK(counts[1].solutions == oracle::solutions(grid, SIZE_MAX).size());
}

TEST_CASE("enumeration ascends across many parts") {
  const std::string grid = GENERATE(std::string(81, '.'), sparse_grid());
  CHECK((first_solutions(samples::puzzle(grid), 9000, {}) == oracle::solutions(grid, 9000)));
}

TEST_CASE("a listing has each puzzle's smallest solutions") {
  Batch batch;
  for (const Sample& sample : mixture()) batch.add(sample.puzzle);
  const std::size_t limit = GENERATE(1, 2, 32, 33);
  const std::vector<Listing> listings = list_solutions(batch, limit);
  for (std::size_t i = 0; i < batch.size(); ++i) {
    std::vector<std::string> expected = mixture()[i].solutions;
    expected.resize(std::min(expected.size(), limit));
    CHECK(listings[i].status == mixture()[i].status);
    CHECK(std::ranges::equal(listings[i].solutions, expected, {}, {}, samples::puzzle));
  }
}

TEST_CASE("a listing that runs out of time keeps what it found") {
  Batch batch;
  batch.add(Puzzle());
  const Listing listing = list_solutions(batch, 0, {.time_limit = std::chrono::milliseconds(200)})[0];
  CHECK(listing.status == Status::timeout);
  CHECK(std::ranges::is_sorted(listing.solutions));
}

TEST_CASE("a time limit ends an endless search") {
  const Options options{.time_limit = std::chrono::milliseconds(20)};
  const std::vector<Puzzle> puzzles = {Puzzle(), samples::puzzle(samples::kTest1)};
  CHECK(count(Puzzle(), 0, options).status == Status::timeout);
  CHECK_FALSE(count(Puzzle(), 0, options).complete);
  CHECK(count(puzzles, 0, options)[0].status == Status::timeout);
  CHECK(count(puzzles, 0, options)[1].solutions == 4);
  std::vector<Puzzle> many(600, puzzles[1]);
  many[300] = Puzzle();
  const std::vector<Count> counts = count(many, 0, options);
  CHECK(counts[300].status == Status::timeout);
  CHECK(std::ranges::count(counts, 4U, &Count::solutions) == 599);
  CHECK(enumerate(
            Puzzle(), [](const Puzzle&) { return true; }, options)
            .status == Status::timeout);
}

TEST_CASE("only a runnable kernel can be named") {
  CHECK(Kernel::named("portable")->name() == "portable");
  CHECK(Kernel().name() == Kernel::available().at(0).name());
  CHECK(Kernel::named("mmx").error().message.find("portable") != std::string::npos);
}

TEST_CASE("the branch signature changes only on purpose") {
  // An exhaustive search visits the same tree whatever the lanes steal, so each kernel has one signature on
  // every instruction set. A change to propagation or branching moves it; a change that only tunes must not.
  samples::Maker maker(8);
  std::vector<Puzzle> puzzles(400);
  for (Puzzle& puzzle : puzzles) puzzle = samples::puzzle(maker.with_givens(28));
  for (const Kernel kernel : Kernel::available()) {
    Stats bands;
    for (std::size_t i = 0; i < 40; ++i) {
      search::run_kernel(search::band_job(puzzles[i], search::kNoLimit, UINT32_MAX, nullptr),
                         {.kernel = kernel, .stats = &bands});
    }
    CHECK(bands.branches.load() == 15485);
    Stats lanes;
    Stats planes;
    std::vector<Candidates> marked;
    for (std::size_t i = 0; i < 40; ++i) marked.push_back(core::as_candidates(puzzles[i]));
    count(marked, 0, {.threads = 1, .kernel = kernel, .stats = &lanes});
    count(puzzles, 0, {.threads = 1, .kernel = kernel, .stats = &planes});
    CHECK(lanes.branches.load() == 16961);
    CHECK(planes.branches.load() == 188364);
  }
}
