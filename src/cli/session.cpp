// One run of a command: inputs -> batches -> Job::answer on every thread -> the sink, in order.

#include "cli/session.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>
#include <utility>

#include "cli/inputs.hpp"
#include "cli/overwrite.hpp"
#include "cli/sink.hpp"
#include "operations/usage/ending.hpp"
#include "pencilmark/text.hpp"
#include "runtime/cpus.hpp"
#include "runtime/pacer.hpp"
#include "runtime/tasks.hpp"

namespace pencilmark::cli {
namespace {

using operations::Job;
using operations::Settings;
using usage::CommandLine;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

template <typename T>
T or_die(Result<T> result) {
  if (!result) die(to_string(result.error(), Spelling::flag));
  return *std::move(result);
}

Settings settings_for(const usage::CommonRequest& common, const Output& output) {
  Settings settings;
  settings.style.format = common.format;
  settings.reading = common.reading;
  settings.style.spelling = Spelling::flag;
  settings.style.echo = common.echo;
  settings.style.draw = output.terminal();
  const char* no_colour = std::getenv("NO_COLOR");
  settings.style.colour = output.terminal() && (no_colour == nullptr || *no_colour == 0);
  if (common.time_limit) settings.options.time_limit = Seconds(*common.time_limit);
  if (common.isa) {
    const Result<Kernel> kernel = Kernel::named(*common.isa);
    if (!kernel) die("--isa " + printable(*common.isa) + ": " + kernel.error().message);
    settings.options.kernel = *kernel;
  }
  settings.style.solving = settings.options;
  return settings;
}

/// The contents of the file that the word names. A long word that names none stands for itself.
std::string text_or_file(const std::string& word) {
  constexpr std::size_t kShortestText = 60;
  constexpr std::streamsize kLongestFile = 1 << 16;
  std::ifstream file(word == "-" ? "/dev/stdin" : word, std::ios::binary);
  if (!file && word.size() >= kShortestText && word.find('/') == std::string::npos) return word;
  std::string text(kLongestFile, 0);
  if (file.read(text.data(), kLongestFile)) die(printable(word) + ": expected a file of under 64 KB");
  if (!file.eof()) die(printable(word) + ": " + std::generic_category().message(errno));
  return text.substr(0, file.gcount());
}

/// The request, with the files that its options name.
std::any whole_request(const CommandLine& line) {
  std::any request = line.request;
  for (const auto& [field, path] : line.inputs) {
    if (field->or_file) {
      field->store(request, text_or_file(path));
      continue;
    }
    const bool one = field->kind == operations::Field::Kind::puzzle;
    ReadOptions options = reading_for(*field, line.common.reading);
    options.one_puzzle = one;
    auto reader = std::make_shared<Reader>(or_die(open_file_or_puzzle(path, options)));
    field->store(request, one ? operations::Value(or_die(operations::only_puzzle(*reader))) : reader);
  }
  return request;
}

/// Small batches get more slots, so that the threads go on while a slow one holds up the output.
std::size_t slot_count(operations::BatchSizes sizes) {
  const auto threads = static_cast<std::size_t>(runtime::concurrency());
  if (threads == 1) return 1;
  return std::max(2 * threads, std::min<std::size_t>(threads, 32) * 8192 / sizes.most);
}

struct Slot {
  Batch batch;
  std::string fault;
  operations::Output output;
  Job::InOrder in_order;
};

/// A member that the first records lacked has no column in CSV, and must not vanish unnoticed.
void report_homeless(const Batch& batch, const Style& style, Sink& sink, std::set<std::string>& reported) {
  if (!style.kept) return;
  for (const std::string& name : batch.member_names()) {
    if (std::ranges::count(*style.kept, name) > 0 || reported.size() >= 20 || !reported.insert(name).second)
      continue;
    sink.fault(batch.source + ": --keep has no column for '" + printable(name) +
               "', which the first records lack; --format json keeps it");
  }
}

void answer_all(const CommandLine& line, const Style& style, Job& job, Inputs& inputs, Overwrite& overwrite,
                Sink& sink) {
  const operations::BatchSizes sizes = line.command->operation->batches;
  runtime::Pacer pacer(sizes.least, sizes.most, std::chrono::milliseconds(5));
  std::vector<Slot> slots(slot_count(sizes));
  std::set<std::string> homeless;
  const auto read = [&](std::size_t index) {
    return inputs.read(slots[index].batch, pacer.size(), slots[index].fault);
  };
  const auto work = [&](std::size_t index) {
    Slot& slot = slots[index];
    if (slot.batch.empty()) return;
    const Clock::time_point start = Clock::now();
    slot.in_order = job.answer(slot.batch, slot.output);
    pacer.observe(slot.batch.size(), Clock::now() - start);
  };
  const auto write = [&](std::size_t index) {
    Slot& slot = slots[index];
    if (line.command->copies_records() && line.common.output) {
      if (const auto refusal = usage::refusal_of_copies(slot.batch, *line.common.output))
        die(refusal->message);
    }
    const operations::Pause send = [&] { return sink.take(slot.output, slot.batch.source), true; };
    if (slot.in_order) std::exchange(slot.in_order, nullptr)(slot.output, send);
    slot.output.made += slot.batch.size();
    send();
    overwrite.account_for(slot.batch);
    report_homeless(slot.batch, style, sink, homeless);
    if (!slot.fault.empty()) sink.fault(slot.fault);
  };
  runtime::run_pipeline({slots.size(), read, work, write});
}

/// Whether any of these records takes room in the output. In `grid` and `pretty` a failure takes none, which
/// its status alone decides. The first record nearly always settles it.
bool any_takes_room(Reader records, const Job& job, Settings settings) {
  settings.options.stats = nullptr;
  for (Batch one; records.read(one, 1);) {
    if (settings.style.format_of(one[0]) == Format::line ||
        job.succeeds(one[0], count(one, 2, settings.options)[0].status))
      return true;
  }
  return false;
}

Sink sink_for(const CommandLine& line, const Job& job, const Settings& settings, Inputs& inputs,
              Output& output, Progress& progress) {
  const bool first = !line.shard || line.shard->index == 1;
  Earlier earlier;
  if (ShardReader* shard = inputs.shard()) {
    earlier.wrote = [&job, &settings, shard] { return any_takes_room(shard->earlier(), job, settings); };
    earlier.locate = [shard](std::uint64_t own) { return shard->locate(own); };
  } else {
    earlier.wrote = [first] { return !first; };
  }
  // The first shard has the first record, and in CSV every record writes a row.
  const auto fields = job.fields() ? job.fields() : line.command->operation->result;
  const auto kept = settings.style.kept ? *settings.style.kept : std::vector<std::string>();
  std::string header =
      first && fields && settings.style.format == Format::csv ? csv_header(*fields, kept) : "";
  return {output, progress, line.common.quiet, std::move(header), std::move(earlier)};
}

std::string stats_text(std::uint64_t puzzles, Seconds took, int threads, const Options& options) {
  std::string out = "puzzles: " + std::to_string(puzzles) + "\nseconds: " + std::to_string(took.count());
  out += "\nthreads: " + std::to_string(threads) + "\nkernel: " + std::string(options.kernel.name());
  out += "\nbox tasks: " + std::to_string(options.stats->box_tasks);
  out += "\nsearch tasks: " + std::to_string(options.stats->search_tasks);
  out += "\nbranches: " + std::to_string(options.stats->branches);
  return out + "\nrounds: " + std::to_string(options.stats->rounds) + '\n';
}

/// Replaces the output file, unless that would trade it for less than was asked for or lose input.
/// A shard's file is written even when empty: that it exists shows that the shard is done.
/// Returns false when the old file stays.
bool conclude(Output& output, bool is_shard, const Overwrite& overwrite, const Sink& sink) {
  if (!output.replaces_file()) return true;
  if (sink.faulted() || (sink.exit_code() != 0 && !sink.wrote() && !is_shard)) {
    say(output.name() + " was not written");
  } else if (const std::optional<std::string> loss = overwrite.loss(sink.exit_code() != 0, sink.wrote())) {
    say(output.name() + " is also the input, and is left as it was so that " + *loss +
        "; write to another file");
  } else {
    output.commit();
    return true;
  }
  return false;
}

/// Parts that lack a record, or have one that may be in the wrong part, are worse than none.
bool conclude(PartFiles& parts, const Sink& sink) {
  if (sink.faulted() || sink.timed_out()) return say("no part was written"), false;
  parts.commit();
  return true;
}

}  // namespace

int run_session(const CommandLine& line) {
  const Clock::time_point start = Clock::now();
  const operations::Operation& operation = *line.command->operation;
  const usage::CommonRequest& common = line.common;
  Output output(operation.writes_parts ? std::nullopt : common.output);
  Stats stats;
  Settings settings = settings_for(common, output);
  const std::any request = whole_request(line);
  CommandLine positioned = line;
  positioned.common.reading = reading_for(operation, request, common.reading);
  positioned.common.reading.with_titles |=
      settings.style.links() || settings.style.structured() || common.format == Format::typed;
  Inputs inputs(positioned);
  if (common.reading.keep && common.format == Format::csv)
    settings.style.kept = std::make_shared<std::vector<std::string>>(inputs.first_member_names());
  const std::unique_ptr<Job> job = or_die(operation.start(request, settings));
  if (operation.any_number_of_records && !operation.copies_records && common.output &&
      is_among(*common.output, inputs.files())) {
    die(output.name() +
        " is also the input, and is left as it was so that its puzzles are not lost; write to another file");
  }
  std::optional<PartFiles> parts;
  if (operation.writes_parts) parts.emplace(common.output, job->parts(), inputs.files());
  Overwrite overwrite = or_die(Overwrite::of(line, inputs.files(), output));
  if (inputs.typed() && !common.quiet) {
    say("type a puzzle as nine rows or one line of 81 cells, with _ for a blank; Ctrl-D ends, --help "
        "explains");
  }

  const int threads = common.threads ? *common.threads : runtime::available_cpus();
  Progress progress(!common.quiet && !inputs.typed(), stats.branches);
  if (common.stats || progress.ticks()) settings.options.stats = &stats;
  Sink sink = sink_for(line, *job, settings, inputs, output, progress);
  if (parts) sink.send_parts_to(*parts);
  runtime::with_process_threads(threads, [&] {
    operations::Output last;
    const operations::Pause send = [&] { return sink.take(last, ""), true; };
    if (operation.reads_puzzles) {
      answer_all(line, settings.style, *job, inputs, overwrite, sink);
    } else {
      const auto [begin, end] = line.shard.value_or(usage::Shard()).part_of(job->size());
      job->make(begin, end - begin, last, send);
    }
    job->finish(last, send);
    send();
  });
  sink.summarise();

  const auto hidden = progress.hide();
  const bool written =
      parts ? conclude(*parts, sink) : conclude(output, line.shard.has_value(), overwrite, sink);
  if (common.stats)
    write_all(STDERR_FILENO,
              stats_text(progress.puzzles, Clock::now() - start, threads, settings.options) + job->stats());
  return !written && sink.exit_code() == 0 ? 2 : sink.exit_code();
}

}  // namespace pencilmark::cli
