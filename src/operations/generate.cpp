#include <algorithm>

#include "operations/mask.hpp"
#include "operations/operation.hpp"
#include "operations/reading.hpp"
#include "operations/seed.hpp"
#include "pencilmark/variants_batch.hpp"
#include "pencilmark/variants_generate.hpp"

namespace pencilmark::operations {
namespace {

struct GenerateRequest {
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed;
  std::optional<Level> level;
  Range rating;
  std::optional<Technique> technique;
  std::optional<Symmetry> symmetry;
  Range clues;
  std::optional<Ladder> ladder;
  Size size;
  variants::Layout layout;
  Names variant;
  bool distinct = false;
  std::optional<std::string> pattern;
  Records from;
  Records against;

  Request with_seed(std::uint64_t chosen) const {
    const auto asked = [&](std::string_view name) { return std::ranges::count(variant, name) > 0; };
    const auto whole = [](std::optional<double> bound) {
      return bound ? std::optional(static_cast<int>(*bound)) : std::nullopt;
    };
    Request request{.seed = chosen,
                    .box = size.box_rows > 0 ? variants::Box{size.box_rows, size.side / size.box_rows}
                                             : variants::Box::usual(size.side),
                    .killer = asked("killer"),
                    .jigsaw = asked("jigsaw"),
                    .level = level,
                    .min_rating = rating.lowest,
                    .max_rating = rating.highest,
                    .technique = technique,
                    .symmetry = symmetry.value_or(pattern || from ? Symmetry::none : Request().symmetry),
                    .min_clues = whole(clues.lowest),
                    .max_clues = whole(clues.highest),
                    .ladder = ladder,
                    .layout = layout,
                    .distinct = distinct};
    // The order in which they are named changes nothing.
    for (const std::string_view name : variant_names()) {
      if (asked(name)) std::ranges::copy(*variants::variant_named(name), std::back_inserter(request.rules));
    }
    for (const std::string_view name : variants::clue_variant_names()) {
      if (asked(name))
        std::ranges::copy(variants::clue_kinds_named(name), std::back_inserter(request.clue_kinds));
    }
    // The usual symmetry gives way to a layout that lacks it, or to an odd number of givens with no centre.
    if (!symmetry && !request.classic() && why_impossible(request)) request.symmetry = Symmetry::none;
    return request;
  }
};

/// Every puzzle of an input. Passing over a record might let a known puzzle be made again, so one that is
/// not classic givens is an Error. With `must_be_unique`, so is one that has not exactly one solution.
Result<std::vector<Puzzle>> all_puzzles(Reader& reader, bool must_be_unique, const Options& options) {
  std::vector<Puzzle> puzzles;
  for (Batch batch; reader.read(batch);) {
    const std::vector<Count> counts = must_be_unique ? count(batch, 2, options) : std::vector<Count>();
    for (std::size_t i = 0; i < batch.size(); ++i) {
      Result<Puzzle> givens = variants::classic_givens(batch[i]);
      if (givens && must_be_unique && counts[i].status != Status::unique)
        givens = variants::error_of(batch[i], counts[i].status);
      if (!givens) return givens.error().after(to_string(Place{reader.name(), batch[i].line}) + ": ");
      puzzles.push_back(*givens);
    }
  }
  return puzzles;
}

class GenerateJob final : public Job {
 public:
  GenerateJob(const GenerateRequest& asked, const Settings& settings)
      : request_(asked.with_seed(seed_or_random(asked.seed))), size_(asked.count), settings_(settings) {}

  /// Reads what the request names, and says why it cannot be met.
  std::optional<Error> prepare(const GenerateRequest& asked) {
    if (const std::optional<Error> error = why_impossible(request_))
      return Error::of(Code::usage, error->message);
    if (asked.pattern) {
      const Result<Pattern> pattern = pattern_in(*asked.pattern);
      if (!pattern) return pattern.error().after(spell(settings_.style.spelling, "pattern") + ": ");
      request_.pattern = *pattern;
    }
    for (const auto& [reader, puzzles] : {std::pair{asked.from, &from_}, {asked.against, &against_}}) {
      if (!reader) continue;
      Result<std::vector<Puzzle>> read =
          all_puzzles(*reader, puzzles == &from_, {.control = settings_.options.control});
      if (!read) return read.error();
      *puzzles = *std::move(read);
    }
    if (asked.from && from_.empty()) return Error{asked.from->name() + ": no puzzle to start from"};
    request_.from = from_;
    request_.against = against_;
    return why_impossible(request_);
  }

  std::uint64_t size() const override { return size_; }

  void make(std::uint64_t first, std::uint64_t count, Output& output, const Pause& pause) override {
    Writer<NewPuzzle> writer(output.text, settings_.style);
    bool wanted = true;
    std::uint64_t made = 0;
    const auto write = [&](std::span<const NewPuzzle> next) {
      for (const NewPuzzle& each : next) {
        Batch one;
        if (each.variant) variants::add_to(one, {each.variant->puzzle}, 0, size_ != 1);
        const Record record = each.variant ? one[0] : Record{.puzzle = &each.puzzle, .one_line = size_ != 1};
        if (const std::optional<Failure> failure = writer.write(record, each))
          output.report(record, *failure);
      }
      made += next.size();
      output.made += next.size();
      return wanted = pause();
    };
    const auto run =
        generate_each(request_, {first, count, settings_.style.structured()}, write, settings_.options);
    if (made == count || !wanted) return;
    Error error = run ? Error::of(Code::limit, "found no " + to_string(request_) + " within the time limit")
                      : run.error();
    if (made > 0) error.message += ", after making " + std::to_string(made) + " of " + std::to_string(count);
    const Record missing{.error = &error};
    const Status status = error.code == Code::limit ? Status::timeout : Status::invalid;
    // Text output stays a list of puzzles, fit for the next command.
    if (settings_.style.structured()) writer.fail(missing, status, error, {.seed = request_.seed});
    output.notify_failure(missing, status, error.message);
  }

  std::string stats() const override { return "seed: " + std::to_string(request_.seed) + '\n'; }

 private:
  /// The request views these.
  std::vector<Puzzle> from_;
  std::vector<Puzzle> against_;
  Request request_;
  const std::uint64_t size_;
  const Settings& settings_;
};

Started start_generating(const std::any& request, const Settings& settings) {
  const auto& asked = std::any_cast<const GenerateRequest&>(request);
  auto job = std::make_unique<GenerateJob>(asked, settings);
  if (std::optional<Error> error = job->prepare(asked)) return *std::move(error);
  return std::unique_ptr<Job>(std::move(job));
}

std::vector<Field> generate_fields() {
  std::vector<std::string_view> kinds = variant_names();
  kinds.insert(kinds.end(), {"killer", "jigsaw"});
  std::ranges::copy(variants::clue_variant_names(), std::back_inserter(kinds));
  using enum Field::Kind;
  using Asked = GenerateRequest;
  return {
      {"count", into<&Asked::count>, 'n', integer, "N", "Make N puzzles (default 1)"},
      {"seed", into<&Asked::seed>, 0, seed, "S",
       "The same seed gives the same puzzles (default: a random one)"},
      {"size", into<&Asked::size>, 0, size, "N|RxC",
       "The grid's side, 4 to 25, or a box's rows and columns (default 9)"},
      {.name = "layout",
       .store = into<&Asked::layout>,
       .kind = layout,
       .value = "L",
       .help = "Overlapping grids, by name or by their top left cells, such as r1c1,r7c7",
       .choices = variants::layout_names()},
      {.name = "variant",
       .store = into<&Asked::variant>,
       .kind = names,
       .value = "V[,V...]",
       .help = "The rules that every puzzle has, and the kinds of clue that it is made of",
       .choices = kinds},
      {.name = "level",
       .store = into<&Asked::level>,
       .kind = choice,
       .value = "L",
       .help = "The level that rate gives",
       .choices = names_up_to(Level::extreme, to_string)},
      {"rating", into<&Asked::rating>, 0, ratings, "MIN-MAX",
       "The ER that rate gives a classic puzzle, such as 3.2, 4.5-7 or 8-"},
      {.name = "technique",
       .store = into<&Asked::technique>,
       .kind = choice,
       .value = "T",
       .help = "A technique that explain uses, such as x-wing",
       .choices = names_up_to(all_techniques().back(), to_string)},
      {.name = "ladder",
       .store = into<&Asked::ladder>,
       .kind = choice,
       .value = "L",
       .help = "The ladder that must use the technique (default player, if it has it)",
       .choices = names_up_to(Ladder::player, to_string)},
      {.name = "symmetry",
       .store = into<&Asked::symmetry>,
       .kind = choice,
       .value = "Y",
       .help = "Of the givens, cages and lines (default rotate180, or none with --from or --pattern)",
       .choices = names_up_to(Symmetry::diagonal, to_string)},
      {"clues", into<&Asked::clues>, 0, counts, "MIN-MAX", "The number of givens, such as 30, 24-28 or -22"},
      {.name = "distinct",
       .store = into<&Asked::distinct>,
       .help = "Leave out each puzzle that is equivalent to an earlier one"},
      {.name = "pattern",
       .store = into<&Asked::pattern>,
       .kind = text,
       .value = "MASK",
       .help = "Put givens exactly where these 81 characters, or this file's grid, are not blank",
       .or_file = true},
      {"from", into<&Asked::from>, 0, records, "FILE",
       "Climb from these puzzles to new ones that meet the request"},
      {"against", into<&Asked::against>, 0, records, "FILE",
       "Make nothing that is equivalent to a puzzle of FILE"},
      {.name = "shard", .help = "Make only the I-th of N parts of a seeded run"},
      {.name = "echo", .help = "In line format, follow each puzzle with its solution"},
      {.name = "time-limit", .help = "Stop when one puzzle takes this long (default 60)"},
  };
}

}  // namespace

Operation generate_operation() {
  return {
      .name = "generate",
      .summary =
          "Make puzzles with one solution, by size, variant, level, rating, technique, symmetry and clues",
      .examples = {"pencilmark generate --level hard",
                   "pencilmark generate -n 20 --technique x-wing --clues 24-30 --format json",
                   "pencilmark generate -n 1000000 --symmetry none --seed 1 -o minimal.txt",
                   "pencilmark generate -n 100 --rating 10- --from hard.txt --against known.txt",
                   "pencilmark generate -n 10 --size 6 --level easy --distinct",
                   "pencilmark generate --layout samurai --level hard",
                   "pencilmark generate --variant thermometer,kropki --level medium --format fpuzzles"},
      .request = GenerateRequest(),
      .fields = generate_fields(),
      .result = Writer<NewPuzzle>::fields(),
      .reads_puzzles = false,
      .slow = true,
      .start = start_generating,
  };
}

}  // namespace pencilmark::operations
