// What the public API offers beyond solving: records, writers, streams, and stopping and watching a call.

#include <algorithm>
#include <atomic>
#include <set>
#include <thread>

#include "pencilmark/pencilmark.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

using namespace pencilmark;

namespace {

Batch batch_of(const std::string& text) {
  Batch batch;
  Reader::of_text(text, "given.txt").read(batch);
  return batch;
}

template <typename Outcome>
std::vector<Status> statuses_of(const std::vector<Outcome>& results) {
  std::vector<Status> statuses(results.size());
  std::ranges::transform(results, statuses.begin(), &Outcome::status);
  return statuses;
}

}  // namespace

TEST_CASE("every call on a batch keeps each record's place") {
  Batch batch;
  std::vector<Status> expected;
  for (const std::string& grid : samples::Maker(11).mixture(45)) {
    const std::size_t solutions = oracle::solutions(grid, 2).size();
    if (batch.size() % 7 == 3) {
      batch.add(Error{"unreadable", {"", batch.size()}});
      expected.push_back(Status::invalid);
    }
    const bool consistent = oracle::consistent(grid);
    if (consistent && batch.size() % 3 == 0) {
      batch.add(marks(samples::puzzle(grid)));
    } else {
      batch.add(samples::puzzle(grid));
    }
    const Status barren = consistent ? Status::unsolvable : Status::invalid;
    expected.push_back(solutions == 0 ? barren : solutions == 1 ? Status::unique : Status::multiple);
  }
  CHECK(statuses_of(solve(batch)) == expected);
  CHECK(statuses_of(count(batch, 2)) == expected);
  CHECK(statuses_of(rate(batch)) == expected);
  const std::vector<Check> checks = check(batch);
  CHECK(statuses_of(checks) == expected);
  const std::vector<Minimal> minimal = minimize(batch);
  for (std::size_t i = 0; i < batch.size(); ++i) {
    CHECK(minimal[i].status == (batch[i].puzzle != nullptr ? expected[i] : Status::invalid));
    if (batch[i].error == nullptr)
      CHECK(checks[i].text == batch[i].visit([](auto& grid) { return check(grid); }).text);
  }
}

TEST_CASE("an error has its place") {
  const Batch batch =
      batch_of(std::string(samples::kTest1) + "\n\n" + std::string(samples::kTest1, 80) + "\n");
  REQUIRE(batch.errors().size() == 1);
  CHECK(to_string(batch[1].error->place) == "given.txt:3");
  CHECK(parse_puzzle("\n" + std::string(samples::kTest1, 80)).error().place.line == 2);
  CHECK(Reader::open("no/such/file").error().place.source == "no/such/file");
}

TEST_CASE("a writer gives one header, and parts grids, across calls") {
  const Batch batch = batch_of(samples::kTest1);
  std::string text;
  Writer<Count> csv(text, {.format = Format::csv});
  for (int i = 0; i < 2; ++i) CHECK(csv.write(batch, count(batch, 0)).empty());
  const std::string row = std::string(samples::kTest1) + ",4,true,multiple,\n";
  CHECK(text == "puzzle,count,complete,status,error\n" + row + row);

  text.clear();
  Writer<Solution> grids(text, {.format = Format::grid});
  CHECK(grids.write(batch[0], {Status::unsolvable, {}}).value_or(Failure()).cause == "no solution");
  grids.write(batch, solve(batch));
  const std::string first = std::exchange(text, {});
  grids.write(batch, solve(batch));
  CHECK(first.starts_with("1 2 3 4 5 6 7 8 9\n"));
  CHECK(text == '\n' + first);
}

TEST_CASE("another thread can stop an endless count, which tells how far it has come") {
  std::stop_source stop;
  std::atomic<std::uint64_t> seen{0};
  const Control control{.stop = stop.get_token(),
                        .progress = [&](const Progress& progress) { seen = progress.solutions; }};
  const std::jthread stopper([&] {
    while (seen < 10'000) std::this_thread::yield();
    stop.request_stop();
  });
  const Count counted = count(Puzzle(), 0, {.control = &control});
  CHECK(counted.status == Status::timeout);
  CHECK(counted.solutions >= 10'000);
}

TEST_CASE("a call that is already stopped settles nothing that takes a search") {
  const Control control{.until = std::chrono::steady_clock::now()};
  const Options options{.control = &control};
  Batch batch;
  const Puzzle puzzle = samples::puzzle(samples::Maker(12).unique());
  for (int i = 0; i < 600; ++i) batch.add(puzzle);
  const std::vector<Status> timeouts(batch.size(), Status::timeout);
  CHECK(statuses_of(solve(batch, options)) == timeouts);
  CHECK(statuses_of(count(batch, 0, options)) == timeouts);
  CHECK(statuses_of(check(batch, options)) == timeouts);
  CHECK(statuses_of(rate(batch, options)) == timeouts);
  CHECK(statuses_of(minimize(batch, options)) == timeouts);
  CHECK(hint(puzzle, {}, options).status == Status::timeout);
  CHECK(explain(puzzle, options).status == Status::timeout);
  CHECK(generate({}, 1000, options)->empty());
}

TEST_CASE("progress counts every record once") {
  const Batch batch = batch_of(std::string(samples::kTest1) + "\n" + std::string(samples::kTest1, 80) + "\n" +
                               samples::kTest1);
  std::vector<std::uint64_t> done;
  const Control control{.progress = [&](const Progress& progress) {
    if (progress.total == batch.size()) done.push_back(progress.done);
  }};
  check(batch, {.threads = 1, .control = &control});
  CHECK(done == std::vector<std::uint64_t>{1, 2, 3});
}

TEST_CASE("a stream of new puzzles equals the list, and stops when told") {
  const Request request{.seed = 5};
  const std::vector<Generated> listed = *generate(request, 30);
  std::vector<NewPuzzle> streamed;
  const auto keep = [&](std::span<const NewPuzzle> next) {
    streamed.insert(streamed.end(), next.begin(), next.end());
    return streamed.size() < 20;
  };
  const std::uint64_t made = *generate_each(request, {.first = 10, .count = UINT64_MAX, .rated = true}, keep);
  CHECK(made == streamed.size());
  REQUIRE(streamed.size() >= 20);
  for (std::size_t i = 0; i < 20; ++i) {
    CHECK(streamed[i].puzzle == listed[10 + i].puzzle);
    CHECK(streamed[i].rating.er == rate(streamed[i].puzzle).er);
    CHECK(rate_level(streamed[i].puzzle) == streamed[i].rating.level);
  }
  CHECK_FALSE(rate_level(Puzzle()));
}

TEST_CASE("different requests with one seed share no solution grid") {
  const std::vector<Request> requests = {{.seed = 1},
                                         {.seed = 1, .level = Level::easy},
                                         {.seed = 1, .level = Level::medium},
                                         {.seed = 1, .max_rating = 2.0},
                                         {.seed = 1, .min_rating = 1.5},
                                         {.seed = 1, .technique = Technique::hidden_single},
                                         {.seed = 1, .symmetry = Symmetry::none},
                                         {.seed = 1, .min_clues = 30},
                                         {.seed = 1, .max_clues = 40}};
  std::set<Puzzle> grids;
  for (const Request& request : requests) {
    for (const Generated& made : *generate(request, 20)) grids.insert(made.solution);
  }
  CHECK(grids.size() == 20 * requests.size());
}
