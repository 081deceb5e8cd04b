#include "operations/print.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "operations/operation.hpp"
#include "operations/print_order.hpp"
#include "pencilmark/level.hpp"

namespace pencilmark::operations {
namespace {

const variants::Document* link_of(const Record& record) {
  return record.origin != nullptr ? record.origin->document.get() : nullptr;
}

class PrintJob final : public Job {
 public:
  PrintJob(PrintRequest request, BookDesign design, const Settings& settings)
      : request_(std::move(request)),
        design_(std::move(design)),
        options_(settings.options),
        spelling_(settings.style.spelling) {}

  /// A small book with every word finds a bad title or a missing font before any input is spent. Its grids
  /// are the smallest, since the input's size is not known yet.
  std::optional<Error> trial() const {
    Book book = design_.book;
    book.words.boxes.clear();
    const variants::Grid blank(16);
    const Book::Variant smallest{*variants::Puzzle::make(*variants::Rules::make({2, 2}), blank),
                                 request_.answers ? blank : variants::Grid()};
    const auto add = [&](const std::string& label, const std::string& chapter) {
      book.entries.push_back({.label = label, .variant = smallest, .chapter = chapter});
    };
    for (const std::string& level : design_.levels) add(level, "");
    for (const auto& [key, kind] : design_.kinds) add(kind, "");
    for (const std::string& chapter : request_.chapters) add("", chapter);
    book.entries.push_back({.variant = smallest, .caption = design_.caption.words()});
    if (request_.numbered())
      return request_.printer.write_grids(book, *request_.format(),
                                          [](const GridPictures&) { return false; });
    return rehearse(book);
  }

  InOrder answer(const Batch& batch, Output& output) override {
    const auto solutions = solve(batch, options_);
    const std::vector<std::optional<Level>> levels = levels_of(batch, solutions);
    auto printed = std::make_shared<std::vector<std::pair<Record, PrintedPuzzle>>>();
    for (std::size_t i = 0; i < solutions.size(); ++i) {
      const auto grid =
          solutions.visit(i, [](const auto& solution) { return variants::GridView(solution.grid); });
      const Status status = solutions.status(i);
      Result<PrintedPuzzle> puzzle = puzzle_for(batch[i], batch.source, status, grid, levels[i]);
      if (puzzle) {
        note_lack(batch[i], status, levels[i].has_value(), output);
        printed->emplace_back(batch[i], *std::move(puzzle));
      } else {
        const Code code = puzzle.error().code;
        output.report(batch[i], {0, deserves_note(code) && code != Code::usage ? status : Status::invalid,
                                 to_string(puzzle.error(), spelling_) + "; not printed", code});
      }
    }
    return [this, printed](Output& later, const Pause& /*pause*/) {
      for (auto& [record, puzzle] : *printed) {
        if (!keep_settable_words(record, puzzle.entry, later)) continue;
        puzzles_.push_back(std::move(puzzle));
        // The front end is about to add the whole batch, but this is done only when it is drawn.
        --later.made;
      }
    };
  }

  void finish(Output& output, const Pause& pause) override {
    Book book = design_.book;
    book.entries = entries_in_order(std::move(puzzles_), request_, design_);
    // The reader and `answer` have already said why.
    if (book.entries.empty()) return;
    const std::optional<Error> error =
        request_.numbered() ? save_grids(book, output, pause) : stream(book, output, pause);
    if (error) output.notify(Notice::Kind::invalid, {}, error->message);
  }

 private:
  /// Nothing for a puzzle that is not unique, or that ran out of time.
  std::vector<std::optional<Level>> levels_of(const Batch& batch, const auto& solutions) const {
    Batch unique;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (solutions.status(i) != Status::unique) continue;
      unique.add(batch[i]);
      places.push_back(i);
    }
    const std::vector<LevelRating> ratings = rate_level(unique, options_);
    std::vector<std::optional<Level>> levels(batch.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (ratings[i].status == Status::unique) levels[places[i]] = ratings[i].level;
    }
    return levels;
  }

  /// Why the record is left out. A setter's prose can go on the page, but not the drawings that it speaks of.
  std::optional<Error> fault_of(const Record& record, Status status) const {
    if (record.candidates != nullptr) return variants::error_of(record, Status::invalid);
    if (status == Status::unique) return std::nullopt;
    const variants::Document* link = link_of(record);
    const bool whole =
        link == nullptr || !(link->ignored_drawings || link->ignored_colours || link->ignored_digits);
    if (std::optional<Error> refusal = variants::missing_rules(record, status))
      return whole ? std::nullopt : refusal;
    if (status == Status::multiple && !request_.answers && whole) return std::nullopt;
    return variants::error_of(record, status);
  }

  bool is_in_chapter(const std::string& source) const {
    const auto has_it = [&](const auto& sources) { return std::ranges::count(sources, source) > 0; };
    return std::ranges::any_of(request_.chapter_sources, has_it);
  }

  /// The Error says why the record is left out.
  Result<PrintedPuzzle> puzzle_for(const Record& record, const std::string& source, Status status,
                                   variants::GridView solution, std::optional<Level> level) const {
    if (std::optional<Error> fault = fault_of(record, status)) return *std::move(fault);
    const bool in_chapters = !request_.chapters.empty();
    if (in_chapters && !is_in_chapter(source))
      return Error::of(Code::usage, "a chapter takes a file, not a puzzle");
    const bool hides_rules = variants::missing_rules(record, status).has_value();
    PrintedPuzzle puzzle{.kind = hides_rules && record.variant == nullptr
                                     ? design_.kinds.at("variant")
                                     : drawing::kind_of(variants::rules_of(record), design_.kinds),
                         .plain = record.variant == nullptr && !hides_rules,
                         .level = level ? static_cast<std::size_t>(*level) : design_.levels.size() - 1,
                         .source = in_chapters ? source : ""};
    Book::Entry& entry = puzzle.entry;
    const bool answered = request_.answers && status == Status::unique;
    if (record.variant != nullptr) {
      entry.variant = {record.variant->puzzle, answered ? copy_of(solution) : variants::Grid(),
                       record.variant->alphabet};
    } else {
      entry.puzzle = *record.puzzle;
      if (answered) entry.answer = to_classic(solution);
    }
    if (const variants::Document* link = link_of(record)) {
      entry.credit = drawing::credit_of(*link);
      if (status != Status::unique) entry.note = drawing::one_line(link->prose);
    }
    Result<Caption::Pieces> caption = design_.caption.fill(
        record, puzzle.kind, level ? design_.levels[puzzle.level] : design_.book.words.unrated);
    if (!caption) return caption.error();
    puzzle.caption = *std::move(caption);
    return puzzle;
  }

  /// Says why a puzzle that is printed has no level.
  static void note_lack(const Record& record, Status status, bool has_level, Output& output) {
    if (status == Status::multiple) {
      output.notify(Notice::Kind::several, record, "more than one solution; printed without a level");
      output.note_ignored(record, status);
    } else if (status != Status::unique) {
      output.notify(Notice::Kind::note, record,
                    "some of its rules stand only in its prose; printed with that, and with no answer");
    } else if (!has_level) {
      output.notify(Notice::Kind::note, record, "it could not be rated; printed without a level");
    }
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
  const Spelling spelling_;
  std::vector<PrintedPuzzle> puzzles_;
};

/// Why the options do not go together.
std::optional<std::string> clash_in(const PrintRequest& request, Spelling spelling) {
  const auto option = [&](std::string_view name, std::string_view value = {}) {
    return spell(spelling, name, value);
  };
  if (request.printer.write_book == nullptr) return "print needs a program that can write files";
  const std::string output = spelling == Spelling::flag ? "-o " : "output=";
  if (!request.format())
    return "print needs " + output + "FILE.pdf or " + output + "FILE.svg or " + output + "FILE.png";
  for (std::size_t i = 0; i < request.chapters.size(); ++i) {
    if (request.chapters[i].empty() || request.chapter_sources.at(i).empty())
      return option("chapter") + " takes a title and then a file, as in " +
             option("chapter", "Killers killers.txt");
  }
  const std::optional<NumberedName> name = request.numbered();
  if (!name) return std::nullopt;
  if (NumberedName::in(name->after)) return "a file's name has one place for its number, not two";
  const bool titled = request.title_page || !request.subtitle.empty() || !request.author.empty();
  for (const auto& [given, what] :
       {std::pair(request.per_page != 0, option("per-page")), std::pair(request.sections, option("sections")),
        std::pair(!request.chapters.empty(), option("chapter")),
        std::pair(!request.front.empty(), option("front")),
        std::pair(request.first_page != 1, option("first-page")),
        std::pair(titled, std::string("a title page"))}) {
    if (given) return "a name with %d gives each grid alone, so it cannot go with " + what;
  }
  return std::nullopt;
}

Started start_print(const std::any& any, const Settings& settings) {
  const auto& request = std::any_cast<const PrintRequest&>(any);
  if (auto clash = clash_in(request, settings.style.spelling))
    return Error::of(Code::usage, *std::move(clash));
  Result<BookDesign> design = BookDesign::of(request, settings.style.spelling);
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
      {"output", into<&Print::output>, 'o', path, "FILE", "The file to write, which must end in .pdf, .svg or .png; %d or %03d in its name gives a file for each puzzle"},
      {.name = "per-page", .store = into<&Print::per_page>, .kind = choice, .value = "N", .help = "Puzzles on a page (default 1)", .choices = {"1", "2", "4", "6"}},
      {.name = "paper", .store = into<&Print::paper>, .kind = text, .value = "P", .help = "Page size (default a4), as WxH with mm or in, or by name", .choices = {"a4", "a5", "letter", "6x9", "8x10"}},
      {"answers", into<&Print::answers>, 0, flag, "", "Add the solutions at the end, or beside each grid's file"},
      {"title", into<&Print::title>, 0, text, "T", "The heading of every page (default Sudoku)"},
      {"title-page", into<&Print::title_page>, 0, flag, "", "Start with a title page"},
      {"subtitle", into<&Print::subtitle>, 0, text, "T", "Add a title page with this subtitle"},
      {"author", into<&Print::author>, 0, text, "T", "Add a title page with this author"},
      {"sections", into<&Print::sections>, 0, flag, "", "Give each kind and level a chapter, with heading pages, contents and bookmarks"},
      {"chapter", into<&Print::chapters>, 0, text, "TITLE", "Start a chapter, with the puzzles of the FILE or files after it; repeat it for more"},
      {"caption", into<&Print::caption>, 0, text, "TEXT", "The line over each grid, with {number}, {kind}, {level} and any {column} of the input"},
      {"front", into<&Print::front_files>, 0, path, "FILE", "Plain text for the pages before the contents; repeat it for more"},
      {"label", into<&Print::labels>, 0, text, "KEY=TEXT", "Replace a printed word: puzzle, answers, answer-page, contents, unrated, a level, a name such as kind-killer, or the sentence for a rule such as killer-cage; repeat it for more"},
      {"font", into<&Print::font>, 0, text, "NAME", "A font family or a font file (default DejaVu Sans)"},
      {"large-print", into<&Print::large_print>, 0, flag, "", "Digits of at least 24 points, in the answers too"},
      {"first-number", into<&Print::first_number>, 0, integer, "N", "The first puzzle's number (default 1)", 0, 1'000'000'000},
      {"first-page", into<&Print::first_page>, 0, integer, "N", "The first page's number (default 1)", 1, 1'000'000},
      {.name = "diagonals", .store = into<&Print::diagonals>, .kind = choice, .value = "D", .help = "How diagonals are marked (default shaded)", .choices = {"shaded", "lines"}},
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
           "pencilmark print --answers -o grid-%03d.png puzzles.txt",
           "pencilmark print --chapter Killers killers.txt --chapter Samurai samurai.txt -o book.pdf",
           "pencilmark print --caption '{day}: {kind}, {level}' -o day-%d.pdf week.csv"},
      .request = Print(),
      .fields = std::move(fields),
      .batches = {kKernelBatches.least, 512},
      .start = start_print,
  };
}

}  // namespace pencilmark::operations
