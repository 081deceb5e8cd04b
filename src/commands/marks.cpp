#include "commands/command.hpp"
#include "text/write.hpp"

namespace pencilmark::commands {
namespace {

void write_row(const Entry& entry, Status status, const Candidates& candidates, Report& report) {
  Row row(report, entry, status);
  if (Json* json = row.nested("marks")) {
    json->begin_array();
    for (int cell = 0; cell < kCellCount; ++cell) {
      const bool given = entry.puzzle != nullptr && !(*entry.puzzle)[cell].blank();
      json->string(given ? "" : text::spell(candidates[cell]));
    }
    json->end_array();
  } else {
    std::string line;
    text::write_line(line, candidates);
    row.text("marks", line);
  }
  row.end();
}

class Marks final : public Run {
 public:
  Marks(const Arguments& /*arguments*/, const Settings& settings) : settings_(settings) {}

  InOrder answer(const text::Batch& batch, Report& report) override {
    answer_valid(batch, report, [&](const Entry& entry, std::optional<Status> status) {
      // Candidates have no givens, so they are their own pencil marks.
      const Candidates candidates =
          entry.puzzle != nullptr ? marks(*entry.puzzle, settings_.options) : *entry.candidates;
      if (status) return write_row(entry, *status, candidates, report);
      report.grid(entry, candidates);
    });
    return {};
  }

 private:
  const Settings& settings_;
};

}  // namespace

const Command& marks_command() {
  static constexpr Command kCommand{
      .name = "marks",
      .summary = "Write the pencil marks that follow from the givens alone",
      .examples = "pencilmark marks --format pretty puzzle.txt\n",
      .columns = "marks",
      .pace = {kLanePace.least, 512},
      .start = start_plainly<Marks>,
  };
  return kCommand;
}

}  // namespace pencilmark::commands
