#include "commands/command.hpp"
#include "commands/diagram.hpp"
#include "commands/steps.hpp"

namespace pencilmark::commands {
namespace {

constexpr std::string_view kNothingToDo = "The grid is already full.";

void write_numbered(const Entry& entry, const std::vector<Step>& steps, Report& report) {
  const Settings& settings = report.settings();
  Diagram diagram(entry, {}, settings.colour);
  report.begin_block();
  if (steps.empty()) report.text.append(kNothingToDo).append("\n");
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (settings.format == Format::pretty)
      report.text += (i > 0 ? "\n" : "") + diagram.draw(steps[i], Detail::all);
    const std::string number = std::to_string(i + 1) + ". ";
    report.text += number;
    for (const char letter : tell(steps[i], Detail::all)) {
      report.text += letter;
      if (letter == '\n') report.text.append(number.size(), ' ');
    }
    report.text += '\n';
  }
}

void write_explanation(const Entry& entry, const std::vector<Step>& steps, Report& report) {
  if (report.settings().structured()) {
    Row row(report, entry, Status::unique);
    if (Json* json = row.nested("steps")) {
      write_steps(*json, steps, Detail::all);
    } else {
      row.text("steps", notation(steps));
    }
    row.end();
  } else if (report.settings().format == Format::line) {
    report.line(entry, steps.empty() ? std::string(kNothingToDo) : notation(steps));
  } else {
    write_numbered(entry, steps, report);
  }
}

class Explain final : public Run {
 public:
  Explain(const Arguments& /*arguments*/, const Settings& settings) : options_(settings.options) {}

  InOrder answer(const text::Batch& batch, Report& report) override {
    for (std::size_t i = 0; i < batch.records.size(); ++i) {
      const Entry entry = Entry::of(batch, i);
      const Explanation explanation =
          entry.error != nullptr ? Explanation{Status::invalid, {}}
                                 : entry.visit([&](const auto& grid) { return explain(grid, options_); });
      if (explanation.status == Status::unique) {
        write_explanation(entry, explanation.steps, report);
      } else if (explanation.status == Status::multiple) {
        report.fail(entry, explanation.status, "more than one solution, so no steps lead to just one");
      } else {
        report.fail(entry, explanation.status);
      }
    }
    return {};
  }

 private:
  const Options& options_;
};

}  // namespace

const Command& explain_command() {
  static constexpr Command kCommand{
      .name = "explain",
      .summary = "Write every step to the solution, as a person would find them",
      .examples =
          "pencilmark explain puzzle.txt\n"
          "pencilmark explain --format pretty puzzle.txt\n"
          "pencilmark explain --format json puzzles.txt\n",
      .columns = "steps",
      .pace = kSlowPace,
      .start = start_plainly<Explain>,
  };
  return kCommand;
}

}  // namespace pencilmark::commands
