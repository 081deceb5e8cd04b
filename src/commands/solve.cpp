#include "commands/command.hpp"
#include "commands/expectation.hpp"
#include "text/write.hpp"

namespace pencilmark::commands {
namespace {

void write_solution(const Entry& entry, Status status, const Puzzle& solution, Report& report) {
  if (!report.settings().structured()) return report.grid(entry, solution);
  Row(report, entry, status).grid("solution", solution).end();
}

/// The usual big job: every puzzle unique, and answered on a bare line. False, writing nothing, for any
/// other.
bool write_plain_lines(const text::Batch& batch, std::span<const Solution> solutions, Report& report) {
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    if (solutions[i].status != Status::unique || report.format_of(Entry::of(batch, i)) != Format::line)
      return false;
  }
  constexpr std::size_t kLine = kCellCount + 1;
  const std::size_t start = report.text.size();
  report.text.append(solutions.size() * kLine, '\n');
  char* out = report.text.data() + start;
  for (std::size_t i = 0; i < solutions.size(); ++i) text::store_line(out + i * kLine, solutions[i].grid);
  return true;
}

class Solve final : public Run {
 public:
  Solve(const Settings& settings, bool unique, std::unique_ptr<Expectation> expectation)
      : settings_(settings), unique_(unique), expectation_(std::move(expectation)) {}

  InOrder answer(const text::Batch& batch, Report& report) override {
    std::vector<Solution> solutions = solve_records(batch, settings_.options);
    const bool written = !settings_.echo && write_plain_lines(batch, solutions, report);
    for (std::size_t i = 0; !written && i < solutions.size(); ++i) {
      const Entry entry = Entry::of(batch, i);
      const Status status = solutions[i].status;
      if (!succeeds(status)) {
        report.fail(entry, status);
        continue;
      }
      write_solution(entry, status, solutions[i].grid, report);
      if (status == Status::multiple) {
        report.notify(Notice::several, entry.line, "more than one solution; this is the smallest");
      }
    }
    if (!expectation_) return {};
    return [this, &batch, found = std::move(solutions)](Report& in_order) {
      for (std::size_t i = 0; i < found.size(); ++i) {
        expectation_->compare(Entry::of(batch, i), succeeds(found[i].status) ? &found[i].grid : nullptr,
                              in_order);
      }
    };
  }

  void finish(Report& report) override {
    if (expectation_) expectation_->finish(report);
  }

 private:
  bool succeeds(Status status) const {
    return status == Status::unique || (status == Status::multiple && !unique_);
  }

  const Settings& settings_;
  const bool unique_;
  const std::unique_ptr<Expectation> expectation_;
};

/// One puzzle's solutions may be endless, so they are found as they are written, in order.
class SolveAll final : public Run {
 public:
  SolveAll(const Arguments& arguments, const Settings& settings)
      : settings_(settings), limit_(arguments.integer("limit").value_or(0)) {}

  InOrder answer(const text::Batch& batch, Report& /*report*/) override {
    return [this, &batch, firsts = solve_records(batch, settings_.options)](Report& report) {
      for (std::size_t i = 0; i < firsts.size(); ++i) write_all(Entry::of(batch, i), firsts[i], report);
    };
  }

 private:
  void write_all(const Entry& entry, const Solution& first, Report& report) const {
    if (first.status == Status::unique) return write_solution(entry, first.status, first.grid, report);
    if (first.status != Status::multiple) return report.fail(entry, first.status);
    std::uint64_t written = 0;
    const auto write = [&](const Puzzle& solution) {
      write_solution(entry, Status::multiple, solution, report);
      if (report.text.size() >= std::size_t{1} << 16) report.flush();
      return ++written != limit_;
    };
    const Count count =
        entry.visit([&](const auto& start) { return enumerate(start, write, settings_.options); });
    if (count.status == Status::timeout) report.fail(entry, count.status);
  }

  const Settings& settings_;
  const std::uint64_t limit_;
};

Result<std::unique_ptr<Run>> start_solve(const Arguments& arguments, const Settings& settings) {
  if (arguments.has("all")) {
    if (arguments.has("unique") || arguments.has("expect"))
      return Error{"--all goes with neither --unique nor --expect"};
    return start_plainly<SolveAll>(arguments, settings);
  }
  if (arguments.has("limit")) return Error{"--limit goes with --all, or with the count command"};
  std::unique_ptr<Expectation> expectation;
  if (const auto name = arguments.text("expect")) {
    Result<Input> input = settings.open(*name);
    if (!input) return input.error();
    expectation = std::make_unique<Expectation>(std::move(*input));
  }
  return std::unique_ptr<Run>(
      std::make_unique<Solve>(settings, arguments.has("unique"), std::move(expectation)));
}

constexpr std::array kSolveOptions = {
    Option{.name = "unique", .help = "Fail on a puzzle with more than one solution"},
    Option{.name = "expect",
           .kind = Option::Kind::puzzles,
           .value = "FILE",
           .help = "Compare the solutions with those in FILE"},
    Option{.name = "all", .help = "Write every solution, in ascending order"},
    Option{.name = "limit",
           .kind = Option::Kind::integer,
           .value = "N",
           .help = "With --all, stop after N solutions of a puzzle; 0 is no limit"},
};

}  // namespace

const Command& solve_command() {
  static constexpr Command kCommand{
      .name = "solve",
      .summary = "Write each puzzle's solution; of several, the smallest",
      .examples =
          "pencilmark < puzzle.txt\n"
          "pencilmark puzzle.txt --expect solution.txt\n"
          "pencilmark --threads 8 --unique -o solutions.txt million.txt\n"
          "pencilmark --all --limit 10 --format line puzzle.txt\n",
      .options = kSolveOptions,
      .columns = "solution",
      .start = start_solve,
  };
  return kCommand;
}

}  // namespace pencilmark::commands
