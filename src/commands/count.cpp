#include "commands/command.hpp"

namespace pencilmark::commands {
namespace {

class CountRun final : public Run {
 public:
  CountRun(const Arguments& arguments, const Settings& settings)
      : settings_(settings), limit_(arguments.integer("limit").value_or(1'000'000)) {}

  InOrder answer(const text::Batch& batch, Report& report) override {
    const std::vector<Count> counts = count_records(batch, limit_, settings_.options);
    for (std::size_t i = 0; i < counts.size(); ++i) {
      const Entry entry = Entry::of(batch, i);
      const auto [status, solutions, complete] = counts[i];
      if (status == Status::invalid || status == Status::timeout) {
        report.fail(entry, status);
      } else if (settings_.structured()) {
        Row(report, entry, status).integer("count", solutions).boolean("complete", complete).end();
      } else {
        report.line(entry, std::to_string(solutions) + (complete ? "" : "+"));
      }
    }
    return {};
  }

 private:
  const Settings& settings_;
  const std::uint64_t limit_;
};

constexpr std::array kCountOptions = {
    Option{.name = "limit",
           .kind = Option::Kind::integer,
           .value = "N",
           .help = "Stop at N solutions and write N+ (default 1000000; 0 is no limit)"},
};

}  // namespace

const Command& count_command() {
  static constexpr Command kCommand{
      .name = "count",
      .summary = "Count each puzzle's solutions",
      .examples =
          "pencilmark count puzzle.txt\n"
          "pencilmark count --limit 2 --echo puzzles.txt\n",
      .options = kCountOptions,
      .columns = "count,complete",
      .pace = {16, kLanePace.most},
      .start = start_plainly<CountRun>,
  };
  return kCommand;
}

}  // namespace pencilmark::commands
