// Agreement with Sudoku Explainer and with people. Each case prints its figures. The two slow ones take a
// sample unless PENCILMARK_FULL is set.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <numeric>
#include <sstream>

#include "logic/audit.hpp"
#include "logic/grade.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace {

using namespace pencilmark;

struct Row {
  std::string puzzle;
  std::vector<std::string> fields;
};

std::vector<Row> rows(const std::string& name, std::size_t sample_every = 1) {
  const std::size_t stride = std::getenv("PENCILMARK_FULL") != nullptr ? 1 : sample_every;
  const std::vector<std::string> lines = files::lines(files::corpus("rated/" + name));
  std::vector<Row> found;
  for (std::size_t index = 0; index < lines.size(); index += stride) {
    std::istringstream line(lines[index]);
    Row& row = found.emplace_back();
    line >> row.puzzle;
    for (std::string field; line >> field && field != "#";) row.fields.push_back(field);
  }
  return found;
}

/// Also checks that the explanation is sound and has the rating's hardest step.
void check_steps(const std::string& grid, const Rating& rating) {
  INFO(grid);
  const std::string solution = to_string(solve(samples::puzzle(grid)).grid);
  REQUIRE(oracle::solves(solution, grid));
  const std::vector<Step> steps = explain_with(Ladder::se, samples::puzzle(grid)).steps;
  const std::string fault = audit::faults(grid, solution, steps);
  if (!fault.empty()) FAIL(fault);
  double hardest = 0;
  for (const Step& step : steps) hardest = std::max(hardest, step.rating);
  REQUIRE(hardest == rating.er);
}

struct Agreement {
  double equal;
  double close;
};

Agreement agreement(const char* title, const std::vector<Row>& rated) {
  int equal = 0;
  int close = 0;
  int all_three = 0;
  double slowest = 0;
  for (const Row& row : rated) {
    const std::clock_t start = std::clock();
    const Rating rating = rate(samples::puzzle(row.puzzle), {.threads = 1});
    slowest = std::max(slowest, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    check_steps(row.puzzle, rating);
    const double er = std::stod(row.fields[0]);
    equal += static_cast<int>(rating.er == er);
    close += static_cast<int>(std::abs(rating.er - er) < 0.25);
    all_three +=
        static_cast<int>(row.fields.size() == 3 && rating.er == er && rating.ep == std::stod(row.fields[1]) &&
                         rating.ed == std::stod(row.fields[2]));
  }
  std::printf("%s: %zu puzzles, ER equal on %d, within 0.2 on %d", title, rated.size(), equal, close);
  if (rated[0].fields.size() == 3) std::printf(", ER, EP and ED equal on %d", all_three);
  std::printf("; slowest %.2f s\n", slowest);
  const auto size = static_cast<double>(rated.size());
  return {equal / size, close / size};
}

/// Ties share their mean rank.
std::vector<double> ranks(const std::vector<double>& values) {
  std::vector<double> sorted = values;
  std::sort(sorted.begin(), sorted.end());
  std::vector<double> result;
  for (const double value : values) {
    const auto [low, high] = std::equal_range(sorted.begin(), sorted.end(), value);
    result.push_back(static_cast<double>((low - sorted.begin()) + (high - sorted.begin()) - 1) / 2);
  }
  return result;
}

double spearman(const std::vector<double>& a, const std::vector<double>& b) {
  const std::vector<double> x = ranks(a);
  const std::vector<double> y = ranks(b);
  const double mean = static_cast<double>(a.size() - 1) / 2;
  const auto product = [mean](const std::vector<double>& p, const std::vector<double>& q) {
    return std::inner_product(p.begin(), p.end(), q.begin(), 0.0) -
           static_cast<double>(p.size()) * mean * mean;
  };
  return product(x, y) / std::sqrt(product(x, x) * product(y, y));
}

constexpr std::size_t kFolds = 5;

/// Puzzle i is in fold i % kFolds.
std::vector<double> part(const std::vector<double>& values, std::size_t fold, bool held_out) {
  std::vector<double> kept;
  for (std::size_t index = 0; index < values.size(); ++index) {
    if ((index % kFolds == fold) == held_out) kept.push_back(values[index]);
  }
  return kept;
}

struct Labelled {
  logic::Grade grade;
  int blanks;
  Level level;
};

int right(const std::vector<Labelled>& puzzles, const logic::LevelModel& model) {
  return static_cast<int>(std::count_if(puzzles.begin(), puzzles.end(), [&](const Labelled& puzzle) {
    return logic::level_of(puzzle.grade.er, puzzle.grade.effort, puzzle.blanks, model) == puzzle.level;
  }));
}

/// The thresholds bear on different puzzles, so each is fitted alone: the middle of the best values.
logic::LevelModel fit_levels(const std::vector<Labelled>& puzzles) {
  logic::LevelModel best = {0, 0, 0};
  for (const int per_blank : {0, 50, 100, 200}) {
    logic::LevelModel model = {per_blank, 0, 0};
    for (int* threshold : {&model.medium_load, &model.expert_load}) {
      int most = -1;
      std::vector<int> values;
      for (*threshold = 44 * per_blank; *threshold < 58 * per_blank + 700; *threshold += 10) {
        const int score = right(puzzles, model);
        if (score > most) values.clear();
        most = std::max(most, score);
        if (score == most) values.push_back(*threshold);
      }
      *threshold = values[values.size() / 2];
    }
    if (right(puzzles, model) > right(puzzles, best)) best = model;
  }
  return best;
}

}  // namespace

TEST_CASE("ER agrees with Sudoku Explainer on random puzzles", "[corpus]") {
  CHECK(agreement("se-random", rows("se-random.txt", 10)).equal >= 0.99);
}

TEST_CASE("ER agrees with Sudoku Explainer for each technique", "[corpus]") {
  std::vector<Row> rated = rows("se-by-technique.txt");
  std::erase_if(rated, [](const Row& row) { return std::stod(row.fields[0]) > 9.0; });
  CHECK(agreement("se-by-technique, to 9.0", rated).equal >= 0.95);
}

TEST_CASE("ER is close to Sudoku Explainer's on the hardest puzzles", "[corpus]") {
  std::vector<Row> rated = rows("se-by-technique.txt", 12);
  std::erase_if(rated, [](const Row& row) { return std::stod(row.fields[0]) <= 9.0; });
  CHECK(agreement("se-by-technique, above 9.0", rated).close >= 70.0 / 76);
  CHECK(agreement("se-above-9", rows("se-above-9.txt", 10)).close >= 70.0 / 76);
}

TEST_CASE("effort follows players' times on puzzles that it was not fitted to", "[corpus]") {
  std::vector<logic::EffortModel> models;
  for (const auto& [box, line] : {std::pair{1, 1}, {2, 1}, {4, 1}, {4, 2}}) {
    for (const int burden : {0, 10, 30}) models.push_back({box, line, burden});
  }
  std::vector<double> seconds;
  std::vector<double> er;
  std::vector<double> shipped;
  std::vector<std::vector<double>> efforts(models.size());
  for (const Row& row : rows("human-times.txt")) {
    const logic::Position start(samples::puzzle(row.puzzle));
    std::vector<logic::Placement> path;
    const logic::Grade grade = logic::grade(start, {}, path);
    check_steps(row.puzzle, logic::to_rating(grade));
    seconds.push_back(std::stod(row.fields[1]));
    er.push_back(grade.er);
    shipped.push_back(grade.effort);
    for (std::size_t i = 0; i < models.size(); ++i)
      efforts[i].push_back(logic::effort_of(start, path, models[i]));
  }
  double validated = 0;
  for (std::size_t fold = 0; fold < kFolds; ++fold) {
    std::vector<double> scores;
    scores.reserve(efforts.size());
    for (const auto& effort : efforts)
      scores.push_back(spearman(part(effort, fold, false), part(seconds, fold, false)));
    const auto best = std::max_element(scores.begin(), scores.end()) - scores.begin();
    std::printf("  fold %zu fits box %d, line %d, burden %d%%\n", fold, models[best].box_weight,
                models[best].line_weight, models[best].burden_percent);
    validated += spearman(part(efforts[best], fold, true), part(seconds, fold, true)) / kFolds;
  }
  std::printf("human-times: %zu puzzles, Spearman %.3f cross-validated, %.3f as shipped, %.3f for ER\n",
              seconds.size(), validated, spearman(shipped, seconds), spearman(er, seconds));
  CHECK(validated >= 0.68);
  CHECK(spearman(shipped, seconds) >= 0.68);
}

TEST_CASE("level matches Web Sudoku on puzzles that it was not fitted to", "[corpus]") {
  std::vector<Labelled> puzzles;
  for (const Row& row : rows("websudoku.txt")) {
    const Puzzle puzzle = samples::puzzle(row.puzzle);
    puzzles.push_back({logic::grade(puzzle), kCellCount - puzzle.given_count(),
                       logic::level_named(row.fields[0]).value_or(Level::expert)});
    check_steps(row.puzzle, logic::to_rating(puzzles.back().grade));
  }
  int validated = 0;
  for (std::size_t fold = 0; fold < kFolds; ++fold) {
    std::array<std::vector<Labelled>, 2> parts;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
      parts[index % kFolds == fold ? 1 : 0].push_back(puzzles[index]);
    }
    validated += right(parts[1], fit_levels(parts[0]));
  }
  const logic::LevelModel fitted = fit_levels(puzzles);
  std::printf("websudoku: %zu puzzles, %d right cross-validated, %d as shipped; all of them fit %d, %d, %d\n",
              puzzles.size(), validated, right(puzzles, {}), fitted.per_blank, fitted.medium_load,
              fitted.expert_load);
  CHECK(validated * 10U >= puzzles.size() * 9);
  CHECK(right(puzzles, {}) * 10U >= puzzles.size() * 9);
}
