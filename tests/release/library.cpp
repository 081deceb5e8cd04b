// The examples of the release's manual, each with its `main` renamed, and then the other names that it shows.

#include <oneapi/tbb/global_control.h>

#include <iostream>
#include <pencilmark/pencilmark.hpp>
#include <thread>

namespace {

int solving() {
  const auto puzzle = pencilmark::parse_puzzle(
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
  if (!puzzle) {
    std::cerr << puzzle.error().message << '\n';
    return 1;
  }
  const pencilmark::Solution solution = pencilmark::solve(*puzzle);
  std::cout << to_string(solution.status) << '\n' << to_string(solution.grid) << '\n';

  std::cout << pencilmark::cell_name(2) << " may be";
  for (const pencilmark::Digit digit : pencilmark::marks(*puzzle)[2]) std::cout << ' ' << digit;

  // A Puzzle is immutable: `with` makes a copy.
  std::cout << '\n' << to_string(pencilmark::solve(puzzle->with(2, pencilmark::Cell(1))).status) << '\n';
  std::cout << pencilmark::count(pencilmark::Puzzle(), 1000).solutions << " at the limit\n";
  return 0;
}

int threads() {
  constexpr auto kThreads = tbb::global_control::max_allowed_parallelism;
  const tbb::global_control limit(kThreads, 3);

  const std::vector<pencilmark::Puzzle> puzzles(500);
  const pencilmark::Options options{.threads = 2, .time_limit = std::chrono::seconds(60)};
  std::cout << pencilmark::count(puzzles, 2, options).size() << " counted\n";

  pencilmark::enumerate(
      puzzles[0],
      [&](const pencilmark::Puzzle& solution) {
        std::cout << to_string(solution).substr(0, 18) << "... comes first\n";
        std::cout << "the host's limit is still " << tbb::global_control::active_value(kThreads) << '\n';
        return false;
      },
      options);
  return 0;
}

int files() {
  namespace pm = pencilmark;
  // Reader::open(path) reads a file.
  pm::Reader reader = pm::Reader::of_text(
      "id,puzzle\n"
      "a,53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
      "b,53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7\n"
      "c,.................................................................................\n");
  std::stop_source stop;
  const pm::Control control{.stop = stop.get_token()};

  std::string json;
  pm::Writer<pm::Check> writer(json, {.format = pm::Format::json});
  for (pm::Batch batch; reader.read(batch, 2);) {
    for (const pm::Failure& failure : writer.write(batch, pm::check(batch, {.control = &control}))) {
      std::cout << "line " << batch[failure.index].line << " is " << to_string(failure.status) << '\n';
    }
    // Any thread may do this at any moment. Here it is between two batches, so that the output is always the
    // same.
    std::jthread([&] { stop.request_stop(); }).join();
  }
  std::cout << json.substr(0, 40) << "...\n";
  return 0;
}

int hints() {
  const pencilmark::Puzzle givens = *pencilmark::parse_puzzle(
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
  const pencilmark::Rating rating = pencilmark::rate(givens);
  std::cout << rating.er << ' ' << to_string(rating.technique) << '\n';
  std::cout << pencilmark::explain(givens).steps.size() << " steps\n";

  const pencilmark::Puzzle position = givens.with(2, pencilmark::Cell(1));
  for (const int cell : pencilmark::hint(position, givens).mistakes) {
    std::cout << pencilmark::cell_name(cell) << " is wrong\n";
  }
  return 0;
}

int generating() {
  const auto made = pencilmark::generate({.seed = 7, .level = pencilmark::Level::hard}, 2);
  if (!made) {
    std::cerr << made.error().message << '\n';
    return 1;
  }
  for (const auto& [puzzle, solution] : *made) {
    const pencilmark::Puzzle minimal = pencilmark::minimize(puzzle).puzzle;
    std::cout << to_string(pencilmark::rate(puzzle).level) << ' '
              << (pencilmark::solve(minimal).grid == solution ? "same" : "other") << ' '
              << to_string(pencilmark::canonical(solution)).substr(0, 9) << '\n';
  }
  return 0;
}

int other_sizes() {
  namespace variants = pencilmark::variants;
  const auto document = variants::read("2x2:a2c1d1c3a");
  if (!document) return 1;
  std::cout << variants::to_string(variants::solve(document->puzzle).grid) << '\n';

  const auto rules = variants::Rules::make({2, 2}, {{variants::Kind::thermometer, {0, 1, 2, 3}}});
  const auto puzzle = variants::Puzzle::make(*rules, variants::Grid(16));
  std::cout << variants::count(*puzzle, 0).solutions << '\n';
  return 0;
}

void other_names() {
  using namespace pencilmark;
  const std::string text =
      "1.3..6.8..5..8.12.7.91.3.56.3..67.9.5.78...3.8.1.3.5.7.4..78.1.6.8..2.4..12.45.78";
  const Puzzle several = *parse_puzzle(text);
  Stats stats;
  const Options options{.kernel = Kernel::available().back(), .stats = &stats};
  const auto [status, grid] = solve(*parse_candidates(text), options);
  std::cout << to_string(status) << ' ' << int{grid.cells()[1].digit()} << ' ' << !version().empty() << '\n';

  Batch batch;
  Reader::of_text(text + "\n123\n" + text.substr(1) + '\n').read(batch);
  std::cout << batch[1].error->place.line << ' ' << to_string(solve(batch)[0].grid) << ' '
            << count(batch, 0)[0].solutions << ' ' << to_string(rate(batch)[1].status) << ' '
            << to_string(minimize(batch)[0].status) << ' ' << list_solutions(batch, 3)[0].solutions.size()
            << ' ' << true_marks(batch)[0].marks[54].size() << ' ' << !Reader::open("no such file") << '\n';

  const Puzzle easy =
      *parse_puzzle("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
  std::cout << hint_with(Ladder::se, easy).steps.size() << ' '
            << explain_with(Ladder::player, easy).steps.size() << ' '
            << all_steps(Ladder::player, easy, Technique::naked_single).steps.size() << '\n';
  std::cout << *generate_each({.seed = 1}, {.count = 3}, [](std::span<const NewPuzzle>) { return true; })
            << ' ' << to_svg(Book{.entries = {{.puzzle = several}}})->substr(0, 5) << '\n';

  const variants::Puzzle small = variants::read("2x2:a2c1d1c3a")->puzzle;
  std::cout << variants::check(small).size() << ' ' << variants::marks(small).size() << ' '
            << variants::true_candidates(small).marks[0] << ' ' << to_string(variants::minimize(small).status)
            << ' ' << variants::enumerate(small, [](const variants::Grid&) { return true; }).solutions << ' '
            << to_string(variants::diagnose(small).status) << ' '
            << variants::generate({.seed = 1, .box = {2, 2}})->size() << '\n';
}

}  // namespace

int main() {
  for (const auto example : {solving, threads, files, hints, generating, other_sizes}) {
    if (example() != 0) return 1;
  }
  other_names();
}
