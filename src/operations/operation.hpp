// An operation is one file: a request, its table of fields, a Job that answers it, and a row in table.cpp.
// It uses the public API alone and touches no file or terminal, so every front end runs the same code.
#pragma once

#include <functional>
#include <span>

#include "operations/field.hpp"
#include "pencilmark/variants_answers.hpp"
#include "pencilmark/write.hpp"

namespace pencilmark::operations {

/// What the front end settles for every operation.
struct Settings {
  /// Its `continues` is set, since each Output is a part: the front end writes the CSV header, and drops a
  /// blank line that comes before everything else.
  Style style{.continues = true};
  Options options{};
  /// How the puzzles are read.
  ReadOptions reading{};
};

/// Something to tell the user beside the results.
struct Notice {
  enum class Kind : std::uint8_t { note, several, not_unique, unsolvable, mismatch, invalid, timeout };

  Kind kind;
  /// With no source, the line is in the batch's input.
  Place place;
  std::string text;
};

struct Output {
  std::string text;
  std::vector<Notice> notices;
  /// The records made by an operation that reads none.
  std::uint64_t made = 0;
  /// In place of `text`, for an operation that writes parts: the text of each.
  std::vector<std::string> parts;

  void notify(Notice::Kind kind, const Record& record, std::string message) {
    notices.push_back({kind, {{}, record.line}, std::move(message)});
  }
  void notify_failure(const Record& record, Status status, std::string cause);

  /// For a puzzle that is not unique: a note on what was passed over in its input, such as prose rules.
  void note_ignored(const Record& record, Status status);

  /// Writes one result for each record, with a notice for each failure. `results` are a vector or Results.
  template <typename Outcomes>
  void write(const Style& style, const Batch& batch, const Outcomes& results) {
    const std::vector<Failure> failures =
        Writer<typename Outcomes::value_type>(text, style).write(batch, results);
    auto failure = failures.begin();
    for (std::size_t i = 0; i < batch.size() && (batch.has_origins() || failure != failures.end()); ++i) {
      if (failure != failures.end() && failure->index == i) {
        report(batch[i], *failure++);
      } else if constexpr (requires { results.status(i); }) {
        note_ignored(batch[i], results.status(i));
      } else {
        note_ignored(batch[i], results[i].status);
      }
    }
  }
  template <typename Outcome>
  void write(const Style& style, const Record& record, const Outcome& result) {
    const std::optional<Failure> failure = Writer<Outcome>(text, style).write(record, result);
    failure ? report(record, *failure) : note_ignored(record, result.status);
  }
  /// A failure with the operation's own cause.
  template <typename Outcome>
  void fail(const Style& style, const Record& record, Status status, const Error& error) {
    report(record, Writer<Outcome>(text, style).fail(record, status, error));
  }
  /// The notices of a failure that has been written.
  void report(const Record& record, const Failure& failure);
};

/// Lets the front end take what has gathered, for output too long to hold. False when it wants no more.
using Pause = std::function<bool()>;
/// The bytes of text that are worth a Pause.
inline constexpr std::size_t kPauseAfter = 1 << 16;
inline constexpr std::size_t kMostParts = 16;

/// One request at work.
class Job {
 public:
  /// Work that must see batches one at a time, in input order. The batch is still alive when it runs.
  using InOrder = std::function<void(Output& output, const Pause& pause)>;

  virtual ~Job() = default;

  /// Answers a batch. Called for many batches at once, so only an InOrder step may change the Job.
  virtual InOrder answer(const Batch& /*batch*/, Output& /*output*/) { return {}; }
  /// Whether a record with this status gets a result, rather than a failure.
  virtual bool succeeds(const Record& record, Status status) const {
    return record.classic() && status == Status::unique && !variants::missing_rules(record, status);
  }

  /// The fields of its records, where the request chooses among those of the Operation.
  virtual std::optional<std::span<const ResultField>> fields() const { return {}; }

  /// For an operation that writes parts, their names.
  virtual std::vector<std::string> parts() const { return {}; }

  /// For an operation that reads nothing: how many records were asked for, and making some of them.
  virtual std::uint64_t size() const { return 0; }
  virtual void make(std::uint64_t /*first*/, std::uint64_t /*count*/, Output& /*output*/,
                    const Pause& /*pause*/) {}

  /// Called once, at the end.
  virtual void finish(Output& /*output*/, const Pause& /*pause*/) {}
  /// More `name: value` lines for --stats.
  virtual std::string stats() const { return {}; }
};

/// The range of a batch's size, inside which the program aims at a few milliseconds of work.
struct BatchSizes {
  std::size_t least;
  std::size_t most;
};
/// For work that fills a kernel's lanes across puzzles, and for work that may take seconds on one.
inline constexpr BatchSizes kKernelBatches{64, Reader::kUsualBatch};
inline constexpr BatchSizes kSlowBatches{1, 64};

/// An Error is a request that cannot be met.
using Started = Result<std::unique_ptr<Job>>;

struct Operation {
  std::string_view name;
  /// One line, with no full stop.
  std::string_view summary;
  /// Command lines.
  std::vector<std::string_view> examples;
  /// The request with nothing asked, which front ends copy and fill in through `fields`.
  std::any request;
  std::vector<Field> fields{};
  /// The fields that its records may have. Nothing for an operation that writes one document instead.
  std::optional<std::span<const ResultField>> result{};
  BatchSizes batches = kKernelBatches;
  bool reads_puzzles = true;
  /// What it needs in each record's Origin: see ReadOptions.
  bool with_solution = false;
  bool with_text = false;
  bool with_titles = false;
  /// Whether the program writes records as they came, in whatever format that was. A JSON call gets its
  /// `result` all the same.
  bool copies_records = false;
  /// Whether it deals them out to several files.
  bool writes_parts = false;
  /// Whether one puzzle may give any number of records, or none.
  bool any_number_of_records = false;
  /// Whether one ordinary puzzle may take more than a few milliseconds.
  bool slow = false;
  /// The Settings outlive the Job.
  Started (*start)(const std::any& request, const Settings& settings) = nullptr;
  /// For an operation whose records may be positions in a puzzle that the request gives: that puzzle, or
  /// null.
  const variants::Document* (*played_in)(const std::any& request) = nullptr;
};

/// The request of an operation that has no options.
struct NoOptions {};

/// An Operation::start for a Job made from `(request, settings)`. A request may have
/// `std::optional<std::string> fault(Spelling)`, which says why it cannot be met.
template <typename Request, typename Concrete>
Started start(const std::any& request, const Settings& settings) {
  const auto& typed = std::any_cast<const Request&>(request);
  if constexpr (requires { typed.fault(Spelling()); }) {
    if (auto fault = typed.fault(settings.style.spelling)) return Error::of(Code::usage, *std::move(fault));
  }
  return std::unique_ptr<Job>(std::make_unique<Concrete>(typed, settings));
}

/// A Job that answers each batch with one call of the library.
template <typename Request, auto kAnswer>
class OneCall final : public Job {
 public:
  OneCall(Request request, const Settings& settings) : request_(std::move(request)), settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    output.write(settings_.style, batch, kAnswer(request_, batch, settings_.options));
    return {};
  }

 private:
  const Request request_;
  const Settings& settings_;
};

/// For results that need no search. Only CSV and JSON show the status, so only they pay for finding it;
/// elsewhere every record that is not `invalid` counts as `unique`.
std::vector<Status> shown_statuses(const Batch& batch, const Settings& settings);

/// What the user asked, with what the operation needs.
ReadOptions reading_for(const Operation& operation, ReadOptions asked);
/// With the size or layout of the puzzle that the records are positions in, if there is one.
ReadOptions reading_for(const Operation& operation, const std::any& request, ReadOptions asked);
/// For an input that a field names.
inline ReadOptions reading_for(const Field& field, const ReadOptions& asked) {
  return {
      .prefer = field.prefer, .ignore_rules = asked.ignore_rules, .size = asked.size, .layout = asked.layout};
}

std::span<const Operation> all_operations();
const Operation* find_operation(std::string_view name);

}  // namespace pencilmark::operations
