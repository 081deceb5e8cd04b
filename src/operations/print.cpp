#include "operations/print.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

/// A setter's text as one line.
std::string one_line(std::string_view text) {
  std::string line;
  for (const char byte : text) {
    const bool space = static_cast<unsigned char>(byte) <= ' ';
    if (!space || (!line.empty() && line.back() != ' ')) line += space ? ' ' : byte;
  }
  if (line.ends_with(' ')) line.pop_back();
  return line;
}

/// Its title and its setter.
std::string credit_of(const variants::Document& document) {
  const std::string title = one_line(document.title), author = one_line(document.author);
  return title + (title.empty() || author.empty() ? "" : " – ") + author;
}

class PrintJob final : public Job {
 public:
  PrintJob(PrintRequest request, BookDesign design, const Settings& settings)
      : request_(std::move(request)),
        design_(std::move(design)),
        options_(settings.options),
        groups_(design_.levels.size()) {}

  /// A small book with every word finds a bad title or a missing font before any input is spent. Its grids
  /// are the smallest, since the input's size is not known yet.
  std::optional<Error> trial() const {
    Book book = design_.book;
    book.words.boxes.clear();
    const variants::Grid blank(16);
    const Book::Variant smallest{*variants::Puzzle::make(*variants::Rules::make({2, 2}), blank),
                                 request_.answers ? blank : variants::Grid()};
    for (const std::string& level : design_.levels)
      book.entries.push_back({.label = level, .variant = smallest});
    if (request_.numbered())
      return request_.printer.write_grids(book, *request_.format(),
                                          [](const GridPictures&) { return false; });
    return rehearse(book);
  }

  InOrder answer(const Batch& batch, Output& output) override {
    const auto solutions = solve(batch, options_);
    auto printed = std::make_shared<std::vector<Printed>>();
    for (std::size_t i = 0; i < solutions.size(); ++i) {
      const auto grid =
          solutions.visit(i, [](const auto& solution) { return variants::GridView(solution.grid); });
      if (std::optional<Printed> one = entry_for(batch[i], solutions.status(i), grid, output))
        printed->push_back(*std::move(one));
    }
    return [this, printed](Output& later, const Pause& /*pause*/) {
      for (auto& [record, level, entry] : *printed) {
        if (!keep_settable_words(record, entry, later)) continue;
        groups_[request_.sections ? level : 0].push_back(std::move(entry));
        // The front end is about to add the whole batch, but this is done only when it is drawn.
        --later.made;
      }
    };
  }

  void finish(Output& output, const Pause& pause) override {
    Book book = design_.book;
    for (std::vector<Book::Entry>& group : groups_) {
      std::ranges::move(group, std::back_inserter(book.entries));
      group = std::vector<Book::Entry>();
    }
    // The reader and `answer` have already said why.
    if (book.entries.empty()) return;
    const std::optional<Error> error =
        request_.numbered() ? save_grids(book, output, pause) : stream(book, output, pause);
    if (error) output.notify(Notice::Kind::invalid, {}, error->message);
  }

 private:
  struct Printed {
    Record record;
    /// An index into the design's levels.
    std::size_t level;
    Book::Entry entry{};
  };

  /// Why the record is left out. A setter's prose can go on the page, but not the drawings that it speaks of.
  std::optional<Error> fault_of(const Record& record, Status status) const {
    if (record.candidates != nullptr) return variants::error_of(record, Status::invalid);
    if (variants::rules_of(record).geometry().overlapping())
      return Error::of(Code::unsupported, "overlapping grids cannot be drawn");
    if (status == Status::unique) return std::nullopt;
    const variants::Document* link = record.origin != nullptr ? record.origin->document.get() : nullptr;
    const bool whole =
        link == nullptr || !(link->ignored_drawings || link->ignored_colours || link->ignored_digits);
    if (std::optional<Error> refusal = variants::missing_rules(record, status))
      return whole ? std::nullopt : refusal;
    if (status == Status::multiple && !request_.answers && whole) return std::nullopt;
    return variants::error_of(record, status);
  }

  /// Nothing for a record that is left out.
  std::optional<Printed> entry_for(const Record& record, Status status, variants::GridView solution,
                                   Output& output) const {
    if (std::optional<Error> fault = fault_of(record, status)) {
      output.report(record, {0, deserves_note(fault->code) ? status : Status::invalid,
                             to_string(*fault, Spelling::flag) + "; not printed", fault->code});
      return std::nullopt;
    }
    Printed printed{record, design_.levels.size() - 1};
    Book::Entry& entry = printed.entry;
    const bool answered = request_.answers && status == Status::unique;
    if (record.variant != nullptr) {
      entry.variant = {record.variant->puzzle, answered ? copy_of(solution) : variants::Grid(),
                       record.variant->alphabet};
    } else {
      entry.puzzle = *record.puzzle;
      if (answered) entry.answer = to_classic(solution);
      if (status == Status::unique)
        printed.level = static_cast<std::size_t>(rate_level(entry.puzzle).value_or(Level::extreme));
    }
    entry.label = design_.levels[printed.level];
    const variants::Document* link = record.origin != nullptr ? record.origin->document.get() : nullptr;
    if (link != nullptr) entry.credit = credit_of(*link);
    if (status == Status::unique) return printed;
    if (link != nullptr) entry.note = one_line(link->prose);
    if (status == Status::multiple) {
      output.notify(Notice::Kind::several, record, "more than one solution; printed without a level");
      output.note_ignored(record, status);
    } else {
      output.notify(Notice::Kind::note, record,
                    "some of its rules stand only in its prose; printed with that, and with no answer");
    }
    return printed;
  }

  /// Draws a book and throws it away. A PDF has the same fonts as a PNG, and no limit on its pages.
  std::optional<Error> rehearse(const Book& book) const {
    const BookFormat format = request_.format() == BookFormat::svg ? BookFormat::svg : BookFormat::pdf;
    return request_.printer.write_book(book, format, [](const BookPart&) { return true; });
  }

  /// Why the words of an entry cannot be set. Short ASCII always can.
  std::optional<Error> fault_of(const Book::Entry& words) const {
    const std::string text = words.credit + words.note;
    if (text.size() <= 200 && std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
      return std::nullopt;
    return rehearse({.entries = {words}, .paper_size = Book::Size{3600, 3600}, .font = design_.book.font});
  }

  /// One link's emoji must not stop a whole book. An entry can do without its credit, but not without its
  /// rules.
  bool keep_settable_words(const Record& record, Book::Entry& entry, Output& output) const {
    if (const std::optional<Error> error = fault_of({.note = entry.note})) {
      output.notify_failure(record, Status::invalid,
                            "its prose cannot be set: " + error->message + "; not printed");
      return false;
    }
    if (const std::optional<Error> error = fault_of({.credit = entry.credit})) {
      output.notify(Notice::Kind::note, record, "printed without its title and setter: " + error->message);
      entry.credit.clear();
    }
    return true;
  }

  std::optional<Error> stream(const Book& book, Output& output, const Pause& pause) const {
    std::uint64_t counted = 0;
    bool begun = false;
    std::optional<Error> error =
        request_.printer.write_book(book, *request_.format(), [&](const BookPart& part) {
          const std::uint64_t done = book.entries.size() * part.pages_done / part.pages;
          output.made += done - std::exchange(counted, done);
          output.text += part.bytes;
          begun |= !part.bytes.empty();
          return pause();
        });
    // After a mere notice, the front end would keep what it has been given.
    if (error && begun) throw std::runtime_error(error->message);
    return error;
  }

  std::optional<Error> save_grids(const Book& book, Output& output, const Pause& pause) const {
    const NumberedName name = *request_.numbered();
    return request_.printer.write_grids(book, *request_.format(), [&](const GridPictures& pictures) {
      request_.printer.save(name.with(pictures.number, false), pictures.puzzle);
      if (pictures.answer) request_.printer.save(name.with(pictures.number, true), *pictures.answer);
      ++output.made;
      return pause();
    });
  }

  const PrintRequest request_;
  const BookDesign design_;
  const Options& options_;
  /// The entries by level, or without sections all in the first.
  std::vector<std::vector<Book::Entry>> groups_;
};

Started start_print(const std::any& any, const Settings& settings) {
  const auto& request = std::any_cast<const PrintRequest&>(any);
  if (request.printer.write_book == nullptr) return Error{"print needs a program that can write files"};
  if (!request.format()) return Error{"print needs -o FILE.pdf or -o FILE.svg or -o FILE.png"};
  if (const std::optional<NumberedName> name = request.numbered()) {
    if (NumberedName::in(name->after)) return Error{"a file's name has one place for its number, not two"};
    if (request.per_page != 0 || request.sections || request.title_page || !request.subtitle.empty() ||
        !request.author.empty()) {
      return Error{
          "a name with %d gives each grid alone, so it cannot go with --per-page, --sections or a title "
          "page"};
    }
  }
  Result<BookDesign> design = BookDesign::of(request);
  if (!design) return design.error();
  auto job = std::make_unique<PrintJob>(request, *std::move(design), settings);
  if (std::optional<Error> error = job->trial()) return *std::move(error);
  return std::unique_ptr<Job>(std::move(job));
}

}  // namespace

Operation print_operation() {
  using enum Field::Kind;
  using Print = PrintRequest;
  // clang-format off
  std::vector<Field> fields = {
      {"output", into<&Print::output>, 'o', path, "FILE", "The file to write, which must end in .pdf, .svg or .png; %d or %03d in an SVG's or PNG's name gives a file for each grid"},
      {.name = "per-page", .store = into<&Print::per_page>, .kind = choice, .value = "N", .help = "Puzzles on a page (default 1)", .choices = {"1", "2", "4", "6"}},
      {.name = "paper", .store = into<&Print::paper>, .kind = text, .value = "P", .help = "Page size (default a4), as WxH with mm or in, or by name", .choices = {"a4", "a5", "letter", "6x9", "8x10"}},
      {"answers", into<&Print::answers>, 0, flag, "", "Add the solutions at the end, or beside each grid's file"},
      {"title", into<&Print::title>, 0, text, "T", "The heading of every page (default Sudoku)"},
      {"title-page", into<&Print::title_page>, 0, flag, "", "Start with a title page"},
      {"subtitle", into<&Print::subtitle>, 0, text, "T", "Add a title page with this subtitle"},
      {"author", into<&Print::author>, 0, text, "T", "Add a title page with this author"},
      {"sections", into<&Print::sections>, 0, flag, "", "Group by level, with heading pages, contents and bookmarks"},
      {"label", into<&Print::labels>, 0, text, "KEY=TEXT", "Replace a printed word: puzzle, answers, answer-page, contents, unrated, a level, or the sentence for a rule such as killer-cage; repeat it for more"},
      {"font", into<&Print::font>, 0, text, "NAME", "A font family or a font file (default DejaVu Sans)"},
      {"large-print", into<&Print::large_print>, 0, flag, "", "Digits of at least 24 points, in the answers too"},
      {"first-number", into<&Print::first_number>, 0, integer, "N", "The first puzzle's number (default 1)", 0, 1'000'000'000},
      {"marks", into<&Print::marks>, 0, flag, "", "Print the pencil marks"},
      {"dpi", into<&Print::dpi>, 0, integer, "N", "A PNG's pixels to the inch (default 300)", 10, 2400},
  };
  // clang-format on
  return {
      .name = "print",
      .summary = "Lay puzzles out as a sheet, a book or pictures, in PDF, SVG or PNG",
      .examples =
          {"pencilmark print -o sheet.svg puzzle.txt",
           "pencilmark generate -n 100 --level hard | pencilmark print --per-page 4 --answers -o book.pdf",
           "pencilmark print --answers -o grid-%03d.png puzzles.txt"},
      .request = Print(),
      .fields = std::move(fields),
      .batches = {kKernelBatches.least, 512},
      .start = start_print,
  };
}

}  // namespace pencilmark::operations
