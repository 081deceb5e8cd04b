#include "commands/command.hpp"

namespace pencilmark::commands {
namespace {

class Convert final : public Run {
 public:
  Convert(const Arguments& /*arguments*/, const Settings& /*settings*/) {}

  InOrder answer(const text::Batch& batch, Report& report) override {
    answer_valid(batch, report, [&](const Entry& entry, std::optional<Status> status) {
      if (status) return Row(report, entry, *status).end();
      entry.visit([&](const auto& puzzle) { report.grid(entry, puzzle); });
    });
    return {};
  }
};

}  // namespace

const Command& convert_command() {
  static constexpr Command kCommand{
      .name = "convert",
      .summary = "Write the puzzles in another format",
      .examples =
          "pencilmark convert --format line p096_sudoku.txt\n"
          "pencilmark convert --format pretty board.json\n",
      .start = start_plainly<Convert>,
  };
  return kCommand;
}

}  // namespace pencilmark::commands
