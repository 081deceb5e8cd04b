// Uses every public declaration of release 0.1.0 in the ways that a user's program may. Structured bindings
// fix the members of the structs that functions return. Options, Request, Book, Error, Step and Link may gain
// members at their ends.

#include <algorithm>
#include <iostream>
#include <iterator>
#include <map>
#include <pencilmark/canon.hpp>
#include <pencilmark/generate.hpp>
#include <pencilmark/logic.hpp>
#include <pencilmark/pencilmark.hpp>
#include <pencilmark/print.hpp>
#include <pencilmark/puzzle.hpp>
#include <pencilmark/result.hpp>
#include <pencilmark/solve.hpp>
#include <pencilmark/text.hpp>
#include <type_traits>

using namespace pencilmark;
using namespace std::chrono_literals;

namespace {

constexpr std::string_view kEasy =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
constexpr std::string_view kSeveral =
    "1.3..6.8..5..8.12.7.91.3.56.3..67.9.5.78...3.8.1.3.5.7.4..78.1.6.8..2.4..12.45.78";
constexpr std::string_view kChained =
    ".....9..58...1...76..2........4...8671..32.............8.......17..5.3....59...2.";

constexpr Options kDefault;
constexpr Options kDesignated{.threads = 1, .time_limit = 600s, .kernel = Kernel(), .stats = nullptr};
constexpr Options kPositional{2, std::nullopt, Kernel{}, nullptr};
static_assert(kDefault.threads == 0 && !kDefault.time_limit && kDefault.stats == nullptr);

constexpr Request kRequest;
static_assert(kRequest.seed == 0 && kRequest.symmetry == Symmetry::rotate180);
static_assert(kRequest.min_clues == 17 && kRequest.max_clues == 80 && !kRequest.level && !kRequest.technique);

constexpr DigitSet kOdd = DigitSet::from_bits(0b101010101);
static_assert(kCellCount == 81 && std::is_same_v<Digit, int> && sizeof(Cell) == 1 && sizeof(Puzzle) == 81);
static_assert(std::is_trivially_copyable_v<Puzzle> && std::forward_iterator<DigitSet::Iterator>);
static_assert(kOdd.size() == 5 && kOdd.contains(3) && *kOdd.begin() == 1 && kOdd.begin() != kOdd.end());
static_assert((kOdd | DigitSet::of(2)).bits() == 0b101010111 && (kOdd & DigitSet::of(2)).empty());
static_assert((DigitSet::all() - kOdd).size() == 4 && (kOdd | DigitSet()) == kOdd);
static_assert(Cell().blank() && Cell(7).digit() == 7 && Cell() < Cell(1));
static_assert(Puzzle().with(80, Cell(4))[80] == Cell(4) && Puzzle() < Puzzle().with(0, Cell(1)));
static_assert(Puzzle(std::array<Cell, kCellCount>{Cell(2)}).cells()[0].digit() == 2);
static_assert(Candidates().with(3, kOdd)[3] == kOdd && Candidates(Candidates().sets()) == Candidates());
static_assert(Candidate{4, 5} == Candidate{.cell = 4, .digit = 5});
static_assert(Link{{1, 2}, {3, 4}, true} == Link{.from = {1, 2}, .to = {3, 4}, .strong = true});
static_assert(Solution{Status::unique, Puzzle()}.grid == Solution{.status = Status::unique, .grid = {}}.grid);
static_assert(Count{Status::multiple, 2, false}.solutions == 2 && Count{}.complete);
static_assert(Rating{Status::unique, 3.2, 1.2, 1.0, 9, Level::expert, Technique::x_wing}.ep == 1.2);
static_assert(Minimal{Status::unique, Puzzle()}.puzzle == Generated{Puzzle(), Puzzle()}.solution);

template <typename... Parts>
void say(const Parts&... parts) {
  ((std::cout << parts << ' '), ...);
  std::cout << "|\n";
}

/// With their numbers, which a program may have stored.
template <typename Enum>
void list(std::initializer_list<Enum> values) {
  for (const Enum value : values) {
    std::cout << static_cast<int>(value) << ' ';
    if constexpr (requires { to_string(value); }) std::cout << to_string(value) << ' ';
  }
  say();
}

void enumerators() {
  list({Status::unique, Status::multiple, Status::unsolvable, Status::invalid, Status::timeout});
  list({Level::easy, Level::medium, Level::hard, Level::expert, Level::extreme});
  list({Symmetry::none, Symmetry::rotate180, Symmetry::rotate90, Symmetry::mirror, Symmetry::flip,
        Symmetry::diagonal});
  list({Paper::a4, Paper::letter, Paper::trade});
  using T = Technique;
  list({T::last_cell, T::hidden_single, T::direct_pointing, T::direct_claiming, T::direct_hidden_pair});
  list({T::naked_single, T::direct_hidden_triple, T::pointing, T::claiming, T::naked_pair, T::x_wing});
  list({T::hidden_pair, T::naked_triple, T::swordfish, T::hidden_triple, T::xy_wing, T::xyz_wing});
  list({T::unique_rectangle, T::unique_loop, T::naked_quad, T::jellyfish, T::hidden_quad});
  list({T::bivalue_universal_grave, T::aligned_pair_exclusion, T::x_cycle, T::y_cycle, T::x_chain});
  list({T::mixed_cycle, T::mixed_chain, T::aligned_triplet_exclusion, T::nishio, T::cell_forcing_chains});
  list({T::region_forcing_chains, T::dynamic_chains, T::dynamic_chains_plus, T::nested_chains});
}

template <typename Exception, typename Action>
bool throws(Action action) {
  try {
    action();
  } catch (const Exception&) {
    return true;
  }
  return false;
}

Result<int> half(int number) {
  if (number % 2 != 0) return Error{"odd"};
  return number / 2;
}

void reading() {
  Result<Puzzle> read = parse_puzzle(kEasy);
  const Puzzle& puzzle = *read;
  say(to_string(puzzle), read->given_count(), puzzle.first_blank().value_or(-1), cell_name(80));
  say(puzzle.allows(2, 4), puzzle.allows(2, 5), (*parse_candidates(std::string(kEasy)))[2].size());
  const Result<Puzzle> bad = parse_puzzle("# a comment\n" + std::string(kEasy.substr(1)));
  say(static_cast<bool>(bad), bad.error().message.starts_with("line 2: "), !parse_candidates(""));
  say(*half(8), half(7).error().message, Error{.message = "mine"}.message);
  say(throws<std::bad_variant_access>([&] { return *bad; }),
      throws<std::bad_variant_access>([&] { return read.error(); }),
      throws<std::out_of_range>([] { return Cell(10); }));

  Result<Puzzle> (*const parse)(std::string_view) = &parse_puzzle;
  const std::vector<Puzzle> puzzles = {*parse(kEasy), *parse(kSeveral)};
  std::map<Puzzle, int> forms;
  for (const Puzzle& each : puzzles) ++forms[canonical(each)];
  for (const auto& [form, times] : forms) say(to_string(form), times);
}

void solving(const Puzzle& easy, const Puzzle& several) {
  const std::vector<Puzzle> puzzles = {easy, several, easy.with(2, Cell(1)), easy.with(2, Cell(5))};
  const std::array<Candidates, 2> marked = {marks(easy), marks(several, kPositional)};
  for (const auto& [status, grid] : solve(puzzles)) say(to_string(status), to_string(grid));
  for (const auto& [status, grid] : solve(marked, kDesignated)) say(to_string(status), to_string(grid));
  for (const auto& [status, found, complete] : count(puzzles, 3)) say(to_string(status), found, complete);
  for (const Count& each : count(marked, 0, {})) say(to_string(each.status), each.solutions, each.complete);
  say(to_string(solve(easy, {}).grid), to_string(solve(marked[1], {1}).grid));
  say(count(several, 0).solutions, count(marked[1], 2, {.threads = 2}).solutions);
  say(to_string(count(Puzzle(), 0, {.time_limit = 10ms}).status));

  const SolutionVisitor show = [](const Puzzle& solution) {
    say(to_string(solution));
    return true;
  };
  say(enumerate(several, show).solutions);
  say(enumerate(marked[1], std::not_fn(show), kDefault).solutions);

  Stats stats;
  Options options;
  options.stats = &stats;
  options.kernel = *Kernel::named("portable");
  say(to_string(solve(*parse_puzzle(kChained), options).status), options.kernel.name());
  say(stats.box_tasks.load(), stats.search_tasks + stats.branches + stats.rounds > 0);
  say(Kernel::available().front().name() == Kernel().name(), !Kernel::named("abacus"));
}

void show_step(const Step& step) {
  say(to_string(step.technique), step.rating, step.digits.bits(), step.where, step.text);
  for (const auto& [cell, digit] : step.placements) say("place", cell, digit);
  for (const Candidate& gone : step.eliminations) say("remove", gone.cell, gone.digit);
  for (const int cell : step.cells) say("cell", cell);
  for (const int unit : step.units) say("unit", unit);
  for (const Link& link : step.links) say("link", link.from.cell, link.from.digit, link.to.cell, link.strong);
}

void reasoning(const Puzzle& easy, const Puzzle& chained) {
  const std::vector<Puzzle> puzzles = {easy, chained};
  for (const auto& [status, er, ep, ed, effort, level, technique] : rate(puzzles, kPositional)) {
    say(to_string(status), er, ep, ed, effort, to_string(level), to_string(technique));
  }
  say(rate(chained).er, rate(chained, {}).effort, rate(marks(chained), kDesignated).er);

  const auto [status, steps] = explain(chained, {});
  say(to_string(status), steps.size(), explain(marks(chained)).steps.size());
  show_step(*std::ranges::find(steps, Technique::x_chain, &Step::technique));
  const Step made{Technique::pointing, 2.6, {}, {{1, 2}}, {3}, kOdd, {18}, {}, "Here.", "Because."};
  show_step(Explanation{Status::unique, {made}}.steps[0]);

  const auto [standing, mistakes, next] = hint(easy.with(2, Cell(1)), easy, {});
  say(to_string(standing), mistakes.at(0), next.size(), Hint{Status::invalid, {7}, {}}.mistakes[0]);
  show_step(hint(easy).steps.at(0));
  say(hint(easy, {}).steps.size(), hint(marks(easy), std::nullopt, kDefault).steps.size());
}

/// A seed's puzzles may change between releases, so only their properties are shown.
void generating(const Puzzle& easy, const Puzzle& several) {
  const Request designated{.seed = 1,
                           .level = Level::medium,
                           .min_rating = 1.0,
                           .max_rating = 9.0,
                           .technique = Technique::hidden_single,
                           .symmetry = Symmetry::mirror,
                           .min_clues = 26,
                           .max_clues = 34};
  const Request positional{.seed = 1,
                           .level = Level::medium,
                           .min_rating = 1.0,
                           .max_rating = 9.0,
                           .technique = Technique::hidden_single,
                           .symmetry = Symmetry::mirror,
                           .min_clues = 26,
                           .max_clues = 34};
  const std::vector<Generated> made = *generate(designated, 2);
  say(made.size(), generate(positional, 2, kPositional)->back().puzzle == made[1].puzzle);
  for (const auto& [puzzle, solution] : made) {
    say(to_string(rate(puzzle).level), solve(puzzle).grid == solution, puzzle.given_count() >= 26,
        puzzle.given_count() <= 34);
  }
  const auto make = &generate;
  say(make({}, 1, {})->size(), !generate({.level = Level::easy, .technique = Technique::x_wing}, 1));

  const std::vector<Puzzle> puzzles = {easy, several};
  for (const auto& [status, puzzle] : minimize(puzzles)) say(to_string(status), to_string(puzzle));
  say(to_string(minimize(easy, kDesignated).puzzle));
}

void printing(const Puzzle& easy) {
  const Book::Entry entry{.puzzle = easy, .label = "Easy", .answer = solve(easy).grid};
  const Book designated{.entries = {entry}, .title = "Weekend", .paper = Paper::letter, .per_page = 2};
  const Book positional{{{easy, "Easy", solve(easy).grid}}, "Weekend", Paper::letter, 2};
  say(Book().title, Book().per_page, Book().paper == Paper::a4, Book().entries.size());
  for (const auto render : {&to_pdf, &to_svg}) {
    const Result<std::string> document = render(designated);
    say(document->substr(0, 5), *document == *render(positional),
        !render({.entries = {entry}, .per_page = 0}));
  }
}

}  // namespace

int main() {
  const Puzzle easy = *parse_puzzle(kEasy);
  const Puzzle several = *parse_puzzle(kSeveral);
  std::cout << std::boolalpha;
  enumerators();
  reading();
  solving(easy, several);
  reasoning(easy, *parse_puzzle(kChained));
  generating(easy, several);
  printing(easy);
}
