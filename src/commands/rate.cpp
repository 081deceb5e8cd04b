#include "commands/command.hpp"
#include "commands/rating_fields.hpp"
#include "logic/grade.hpp"

namespace pencilmark::commands {
namespace {

void write_rating(const Entry& entry, const Rating& rating, Report& report) {
  if (report.settings().structured()) {
    Row row(report, entry, rating.status);
    return add_rating(row, rating).end();
  }
  std::string line;
  for (const double number : {rating.er, rating.ep, rating.ed}) {
    write_decimal(line.append(line.empty() ? "" : "/"), number, 1);
  }
  report.line(entry, line.append(" ").append(to_string(rating.level)));
}

class Rate final : public Run {
 public:
  Rate(const Arguments& /*arguments*/, const Settings& settings) : options_(settings.options) {}

  InOrder answer(const text::Batch& batch, Report& report) override {
    const std::vector<Count> counts = count_records(batch, 2, options_);
    for (std::size_t i = 0; i < counts.size(); ++i) {
      const Entry entry = Entry::of(batch, i);
      Rating rating = {.status = counts[i].status};
      if (rating.status == Status::unique) {
        const logic::Position start = entry.visit([](const auto& grid) { return logic::Position(grid); });
        rating = logic::rate_unique(start, core::Deadline(options_.time_limit));
      }
      if (rating.status == Status::unique) {
        write_rating(entry, rating, report);
      } else if (rating.status == Status::multiple) {
        report.fail(entry, rating.status,
                    "more than one solution, so logic cannot finish it and it has no rating");
      } else {
        report.fail(entry, rating.status);
      }
    }
    return {};
  }

 private:
  const Options& options_;
};

}  // namespace

const Command& rate_command() {
  static constexpr Command kCommand{
      .name = "rate",
      .summary = "Rate each puzzle: Sudoku Explainer's ER/EP/ED, and a level from easy to extreme",
      .examples =
          "pencilmark rate puzzle.txt\n"
          "pencilmark rate --format csv --time-limit 10 puzzles.txt\n",
      .columns = "er,ep,ed,level,effort,technique",
      .pace = kSlowPace,
      .start = start_plainly<Rate>,
  };
  return kCommand;
}

}  // namespace pencilmark::commands
