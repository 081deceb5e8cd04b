#include <random>

#include "commands/command.hpp"
#include "commands/rating_fields.hpp"
#include "commands/shard.hpp"
#include "generate/run.hpp"
#include "text/write.hpp"

namespace pencilmark::commands {
namespace {

class Generate final : public Run {
 public:
  Generate(const Settings& settings, const generator::Target& target, const generator::Order& order, bool one)
      : settings_(settings), target_(target), order_(order), one_(one) {}

  void finish(Report& report) override {
    const std::uint64_t made = generator::run(target_, order_, settings_.options, [&](auto next) {
      for (const generator::Found& found : next) write(found, report);
      report.made += next.size();
      report.flush();
    });
    if (made == order_.count) return;
    std::string cause = "found no " + generator::describe(target_.request) + " within the time limit";
    if (made > 0) cause += ", after making " + std::to_string(made) + " of " + std::to_string(order_.count);
    const Entry entry{.error = &cause};
    // Text output stays a list of puzzles, fit for the next command.
    if (settings_.structured())
      Row(report, entry, Status::timeout).integer("seed", target_.request.seed).end(cause);
    report.notify_failure(entry, Status::timeout, cause);
  }

  std::string stats() const override { return "seed: " + std::to_string(target_.request.seed) + '\n'; }

 private:
  void write(const generator::Found& found, Report& report) const {
    const Entry entry{.puzzle = &found.generated.puzzle, .one_line = !one_};
    const bool echoed = settings_.echo && report.format_of(entry) == Format::line;
    if (!settings_.structured())
      return report.grid(entry, echoed ? found.generated.solution : found.generated.puzzle);
    Row row(report, entry, Status::unique);
    row.grid("solution", found.generated.solution).integer("seed", target_.request.seed);
    add_rating(row, logic::to_rating(*found.grade));
    row.end();
  }

  const Settings& settings_;
  const generator::Target target_;
  const generator::Order order_;
  const bool one_;
};

/// Reads "N", "MIN-MAX", "MIN-" or "-MAX". An end left out keeps its value.
template <typename Number, typename Bound>
bool read_range(std::string_view text, Bound& lowest, Bound& highest) {
  const auto read = [](std::string_view part, Bound& bound) {
    if (part.empty()) return true;
    const std::optional<Number> number = number_in<Number>(part);
    if (number) bound = *number;
    return number && part[0] >= '0' && part[0] <= '9';
  };
  const std::size_t dash = text.find('-');
  if (text.empty() || text == "-") return false;
  return read(text.substr(0, dash), lowest) &&
         read(dash == std::string_view::npos ? text : text.substr(dash + 1), highest);
}

/// Below 2^53, so that it survives a JSON reader that has only doubles.
std::uint64_t random_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53) - 1)(device);
}

Result<Request> request_of(const Arguments& arguments) {
  Request request;
  const auto seed = arguments.integer("seed");
  request.seed = seed ? *seed : random_seed();
  if (const auto name = arguments.text("level")) request.level = logic::level_named(*name);
  if (const auto name = arguments.text("symmetry")) {
    const auto names = split(generator::kSymmetryNames, '|');
    request.symmetry = static_cast<Symmetry>(std::ranges::find(names, *name) - names.begin());
  }
  if (const auto name = arguments.text("technique");
      name && !(request.technique = logic::technique_named(*name))) {
    std::string message = "--technique " + text::printable(*name) + ": expected one of";
    for (const logic::TechniqueInfo& technique : logic::techniques()) {
      if (technique.occurs) message.append(" ").append(technique.name);
    }
    return Error{message};
  }
  if (const auto range = arguments.text("rating");
      range && !read_range<double>(*range, request.min_rating, request.max_rating)) {
    return Error{"--rating " + text::printable(*range) +
                 ": expected a rating or a range, such as 3.2, 4.5-7 or 8-"};
  }
  if (const auto range = arguments.text("clues");
      range && !read_range<int>(*range, request.min_clues, request.max_clues)) {
    return Error{"--clues " + text::printable(*range) +
                 ": expected a number or a range, such as 30, 24-28 or -22"};
  }
  return request;
}

Result<std::unique_ptr<Run>> start_generate(const Arguments& arguments, const Settings& settings) {
  const Result<Request> request = request_of(arguments);
  if (!request) return request.error();
  const Result<generator::Target> target = generator::Target::of(*request);
  if (!target) return target.error();
  const std::uint64_t count = arguments.integer("count").value_or(1);
  const Result<Shard> shard = Shard::of(arguments);
  if (!shard) return shard.error();
  if (arguments.has("shard") && !arguments.has("seed"))
    return Error{"--shard needs --seed, so that the shards are parts of one run"};
  const auto [begin, end] = shard->part_of(count);
  const generator::Order order{begin, end - begin, settings.structured()};
  return std::unique_ptr<Run>(std::make_unique<Generate>(settings, *target, order, count == 1));
}

using Kind = Option::Kind;
// clang-format off
constexpr std::array kGenerateOptions = {
    Option{"count", 'n', Kind::integer, "N", "Make N puzzles (default 1)"},
    Option{"seed", 0, Kind::integer, "S", "The same seed gives the same puzzles (default: a random one)"},
    Option{.name = "level", .kind = Kind::choice, .value = "L", .help = "The level that rate gives",
           .choices = "easy|medium|hard|expert|extreme"},
    Option{"rating", 0, Kind::text, "MIN-MAX", "The ER that rate gives, such as 3.2, 4.5-7 or 8-"},
    Option{"technique", 0, Kind::text, "T", "A technique that explain uses, such as x-wing"},
    Option{.name = "symmetry", .kind = Kind::choice, .value = "Y", .help = "Of the givens (default rotate180)",
           .choices = generator::kSymmetryNames},
    Option{"clues", 0, Kind::text, "MIN-MAX", "The number of givens, such as 30, 24-28 or -22"},
    Option{"shard", 0, Kind::text, "I/N", "Make only the I-th of N parts of a seeded run"},
    Option{.name = "echo", .help = "In line format, follow each puzzle with its solution"},
    Option{"time-limit", 0, Kind::seconds, "SECONDS", "Stop when one puzzle takes this long (default 60)"},
};
// clang-format on

}  // namespace

const Command& generate_command() {
  static constexpr Command kCommand{
      .name = "generate",
      .summary = "Make puzzles with one solution, by level, rating, technique, symmetry and clues",
      .examples =
          "pencilmark generate --level hard\n"
          "pencilmark generate -n 20 --technique x-wing --clues 24-30 --format json\n"
          "pencilmark generate -n 1000000 --symmetry none --seed 1 -o minimal.txt\n",
      .options = kGenerateOptions,
      .columns = "solution,seed,er,ep,ed,level,effort,technique",
      .reads_puzzles = false,
      .start = start_generate,
  };
  return kCommand;
}

}  // namespace pencilmark::commands
