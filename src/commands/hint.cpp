#include "commands/command.hpp"
#include "commands/diagram.hpp"
#include "commands/steps.hpp"
#include "text/reader.hpp"

namespace pencilmark::commands {
namespace {

std::string tell_mistakes(const Entry& entry, const std::vector<int>& cells) {
  std::string text;
  for (const int cell : cells) {
    const DigitSet digits =
        entry.puzzle != nullptr ? DigitSet::of((*entry.puzzle)[cell].digit()) : (*entry.candidates)[cell];
    text += text.empty() ? "" : " ";
    text += digits.size() == 1
                ? "The " + std::to_string(*digits.begin()) + " in " + cell_name(cell) + " is wrong."
                : "The marks in " + cell_name(cell) + " lack the right digit.";
  }
  return text;
}

class HintRun final : public Run {
 public:
  HintRun(const Settings& settings, const std::optional<Puzzle>& givens, Detail detail)
      : settings_(settings), givens_(givens), detail_(detail) {}

  InOrder answer(const text::Batch& batch, Report& report) override {
    for (std::size_t i = 0; i < batch.records.size(); ++i) {
      const Entry entry = Entry::of(batch, i);
      const auto ask = [&](const auto& grid) { return hint(grid, givens_, settings_.options); };
      const Hint found = entry.error != nullptr ? Hint{Status::invalid, {}, {}} : entry.visit(ask);
      if (found.status == Status::unique || found.status == Status::multiple) {
        write(entry, found, report);
      } else {
        report.fail(entry, found.status, cause(found.status));
      }
    }
    return {};
  }

 private:
  /// Empty for the usual one.
  std::string cause(Status status) const {
    if (status != Status::unsolvable) return {};
    if (!givens_)
      return "no solution from this position; the original givens (--givens) would show the mistake";
    const bool givens_fail = count(*givens_, 1, settings_.options).status == Status::unsolvable;
    return givens_fail ? "the givens have no solution" : "no solution has all of these entries together";
  }

  std::string words(const Entry& entry, const Hint& found) const {
    if (!found.mistakes.empty()) return tell_mistakes(entry, found.mistakes);
    if (found.steps.empty()) {
      return found.status == Status::unique ? "The grid is already full."
                                            : "No step was found: from here there is more than one solution.";
    }
    std::string text;
    for (const Step& step : found.steps) {
      text += (text.empty() ? "" : detail_ == Detail::all ? "\n" : "\nThen: ") + tell(step, detail_);
    }
    return text;
  }

  void write(const Entry& entry, const Hint& found, Report& report) const {
    if (settings_.structured()) return write_row(entry, found, report);
    if (found.status == Status::multiple && !found.steps.empty()) {
      report.notify(Notice::several, entry.line, "more than one solution; this hint holds in all of them");
    }
    const bool draws =
        settings_.format == Format::pretty || (settings_.format == Format::automatic && settings_.terminal);
    if (!draws && report.format_of(entry) == Format::line)
      return report.line(entry, unbroken(words(entry, found)));
    report.begin_block();
    if (draws && !found.steps.empty()) {
      Diagram diagram(entry, givens_.value_or(Puzzle()), settings_.colour);
      for (const Step& step : found.steps) {
        if (&step != found.steps.data()) report.text += '\n';
        report.text += diagram.draw(step, detail_) + tell(step, detail_) + '\n';
      }
      return;
    }
    if (draws) report.text += Diagram(entry, {}, settings_.colour).draw_mistakes(found.mistakes);
    report.text += words(entry, found) + '\n';
  }

  void write_row(const Entry& entry, const Hint& found, Report& report) const {
    Row row(report, entry, found.status);
    if (Json* json = row.nested("step")) {
      if (found.steps.empty()) {
        json->null();
      } else {
        write_step(*json, found.steps.back(), detail_);
      }
      write_steps(*row.nested("steps"), found.steps, detail_);
    } else if (detail_ == Detail::all) {
      row.text("step", notation(found.steps));
    }
    const std::string text = words(entry, found);
    row.cells("mistakes", found.mistakes)
        .text("text", settings_.format == Format::csv ? unbroken(text) : text)
        .end();
  }

  const Settings& settings_;
  const std::optional<Puzzle> givens_;
  const Detail detail_;
};

Result<Puzzle> read_givens(Input input) {
  text::Reader reader(std::move(input.source));
  text::Batch batch;
  while (batch.records.size() < 2 && reader.read(batch, 1)) {
  }
  if (batch.records.empty()) return Error{input.name + ": no puzzle to take as the givens"};
  const Entry entry = Entry::of(batch, 0);
  const std::string place = input.name + (entry.line > 0 ? ":" + std::to_string(entry.line) : "") + ": ";
  if (entry.invalid()) return Error{place + cause_of(entry, Status::invalid)};
  if (entry.puzzle == nullptr) return Error{place + "the givens must be digits, not a candidate grid"};
  if (batch.records.size() > 1)
    return Error{input.name + ": the givens must be one puzzle, but there is more"};
  return *entry.puzzle;
}

Result<std::unique_ptr<Run>> start_hint(const Arguments& arguments, const Settings& settings) {
  std::optional<Puzzle> givens;
  if (const auto name = arguments.text("givens")) {
    Result<Input> input = settings.open(*name);
    if (!input) return input.error();
    const Result<Puzzle> puzzle = read_givens(std::move(*input));
    if (!puzzle) return puzzle.error();
    givens = *puzzle;
  }
  const auto detail = static_cast<Detail>(arguments.integer("detail").value_or(3));
  return std::unique_ptr<Run>(std::make_unique<HintRun>(settings, givens, detail));
}

constexpr std::array kHintOptions = {
    Option{.name = "givens",
           .kind = Option::Kind::puzzles,
           .value = "FILE",
           .help = "The puzzle as it was set, so that a wrong entry is pointed out first"},
    Option{.name = "detail",
           .kind = Option::Kind::integer,
           .value = "N",
           .help = "1 says where to look, 2 adds the technique, 3 (default) gives all of it",
           .least = 1,
           .most = 3},
};

}  // namespace

const Command& hint_command() {
  static constexpr Command kCommand{
      .name = "hint",
      .summary = "Give the easiest next step from a position",
      .examples =
          "pencilmark hint position.txt\n"
          "pencilmark hint --givens puzzle.txt --detail 1 position.txt\n",
      .options = kHintOptions,
      .columns = "step,mistakes,text",
      .pace = kSlowPace,
      .start = start_hint,
  };
  return kCommand;
}

}  // namespace pencilmark::commands
