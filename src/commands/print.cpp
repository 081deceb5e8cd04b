#include "pencilmark/print.hpp"

#include <algorithm>

#include "commands/command.hpp"
#include "commands/givens.hpp"
#include "logic/grade.hpp"

namespace pencilmark::commands {
namespace {

using Render = Result<std::string> (*)(const Book& book);

class Print final : public Run {
 public:
  Print(const Settings& settings, Book book, Render render, bool answers)
      : settings_(settings), book_(std::move(book)), render_(render), answers_(answers) {}

  InOrder answer(const text::Batch& batch, Report& report) override {
    const std::vector<Solution> solutions = solve_records(batch, settings_.options);
    std::vector<Book::Entry> printed;
    for (std::size_t i = 0; i < solutions.size(); ++i) {
      const Entry entry = Entry::of(batch, i);
      const auto& [status, solution] = solutions[i];
      if (entry.candidates != nullptr) {
        report.notify_failure(entry, Status::invalid, needs_givens("print"));
      } else if (status == Status::unique) {
        std::string level(to_string(logic::level_of(*entry.puzzle)));
        level[0] = static_cast<char>(level[0] - 'a' + 'A');
        printed.push_back({*entry.puzzle, level, answers_ ? std::optional(solution) : std::nullopt});
      } else if (status == Status::multiple && !answers_) {
        printed.push_back({.puzzle = *entry.puzzle});
        report.notify(Notice::several, entry.line, "more than one solution; printed without a level");
      } else {
        report.notify_failure(entry, status, cause_of(entry, status) + "; not printed");
      }
    }
    return [this, more = std::move(printed)](Report& /*in_order*/) {
      book_.entries.insert(book_.entries.end(), more.begin(), more.end());
    };
  }

  void finish(Report& report) override {
    // The reader and `answer` have already said why.
    if (book_.entries.empty()) return;
    Result<std::string> document = render_(book_);
    if (!document) return report.notify(Notice::invalid, 0, document.error().message);
    report.text = *std::move(document);
  }

 private:
  const Settings& settings_;
  Book book_;
  const Render render_;
  const bool answers_;
};

Render render_for(std::string_view path) {
  std::string ending(path.substr(path.size() - std::min<std::size_t>(path.size(), 4)));
  for (char& letter : ending)
    letter = static_cast<char>(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
  return ending == ".pdf" ? to_pdf : ending == ".svg" ? to_svg : nullptr;
}

Result<std::unique_ptr<Run>> start_print(const Arguments& arguments, const Settings& settings) {
  const Render render = render_for(arguments.text("output").value_or(""));
  if (render == nullptr) return Error{"print needs -o FILE.pdf or -o FILE.svg"};
  Book book{.entries = {Book::Entry{}}};
  if (const auto title = arguments.text("title")) book.title = *title;
  if (const auto count = arguments.text("per-page")) book.per_page = (*count)[0] - '0';
  if (const auto paper = arguments.text("paper")) {
    book.paper = *paper == "a4" ? Paper::a4 : *paper == "letter" ? Paper::letter : Paper::trade;
  }
  // A trial page finds a bad title or a missing library before any input is spent.
  if (const Result<std::string> trial = render(book); !trial) return trial.error();
  book.entries.clear();
  return std::unique_ptr<Run>(
      std::make_unique<Print>(settings, std::move(book), render, arguments.has("answers")));
}

using Kind = Option::Kind;
// clang-format off
constexpr std::array kPrintOptions = {
    Option{"output", 'o', Kind::path, "FILE", "The file to write, which must end in .pdf or .svg"},
    Option{.name = "per-page", .kind = Kind::choice, .value = "N", .help = "Puzzles on a page (default 1)",
           .choices = "1|2|4|6"},
    Option{.name = "paper", .kind = Kind::choice, .value = "P", .help = "Page size (default a4)",
           .choices = "a4|letter|6x9"},
    Option{.name = "answers", .help = "Add the solutions at the end"},
    Option{"title", 0, Kind::text, "T", "The heading of every page (default Sudoku)"},
};
// clang-format on

}  // namespace

const Command& print_command() {
  static constexpr Command kCommand{
      .name = "print",
      .summary = "Lay puzzles out as a sheet or a book, in PDF or SVG",
      .examples =
          "pencilmark print -o sheet.svg puzzle.txt\n"
          "pencilmark generate -n 100 --level hard | pencilmark print --per-page 4 --answers -o book.pdf\n",
      .options = kPrintOptions,
      .pace = {kLanePace.least, 512},
      .writes_records = false,
      .start = start_print,
  };
  return kCommand;
}

}  // namespace pencilmark::commands
