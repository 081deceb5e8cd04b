#include <algorithm>
#include <utility>

#include "operations/expectation.hpp"
#include "operations/operation.hpp"
#include "pencilmark/listing.hpp"

namespace pencilmark::operations {
namespace {

struct SolveRequest {
  bool unique = false;
  Records expect;
  bool all = false;
  std::optional<std::uint64_t> limit;

  std::optional<std::string> fault(Spelling as) const {
    if (all && (unique || expect))
      return spell(as, "all") + " goes with neither " + spell(as, "unique") + " nor " + spell(as, "expect");
    if (!all && limit)
      return spell(as, "limit") + " goes with " + spell(as, "all") + ", or with the count command";
    return std::nullopt;
  }
};

class SolveJob final : public Job {
 public:
  SolveJob(SolveRequest request, const Settings& settings)
      : request_(std::move(request)), settings_(settings) {
    if (request_.expect) expectation_.emplace(*request_.expect, settings.style.spelling);
  }

  InOrder answer(const Batch& batch, Output& output) override {
    // So few solutions of each puzzle can be held until they are written.
    constexpr std::uint64_t kMostHeld = 32;
    if (const std::uint64_t limit = request_.limit.value_or(0); limit > 0 && limit <= kMostHeld)
      return write_first(limit, batch, output), InOrder();
    if (request_.all) return answer_with_all(batch);
    auto solutions = solve(batch, settings_.options);
    if (!batch.has_variants() && std::ranges::count(solutions, Status::multiple, &Solution::status) == 0) {
      output.write(settings_.style, batch, solutions);
    } else {
      for (std::size_t i = 0; i < batch.size(); ++i)
        solutions.visit(i, [&](const auto& solution) { write(batch[i], solution, output); });
    }
    if (!expectation_) return {};
    return [this, &batch, found = std::move(solutions)](Output& in_order, const Pause& /*pause*/) {
      for (std::size_t i = 0; i < batch.size(); ++i) {
        const auto grid =
            found.visit(i, [](const auto& solution) { return variants::GridView(solution.grid); });
        expectation_->set_repeats(repeats_at(batch, i));
        expectation_->compare(batch[i], succeeds(batch[i], found.status(i)) ? grid : variants::GridView(),
                              in_order);
      }
    };
  }

  bool succeeds(const Record& record, Status status) const override {
    const bool solved = status == Status::unique || (status == Status::multiple && !request_.unique);
    return solved && !variants::missing_rules(record, status);
  }

  void finish(Output& output, const Pause& /*pause*/) override {
    if (expectation_) expectation_->finish(output);
  }

 private:
  template <typename Outcome>
  void write(const Record& record, const Outcome& solution, Output& output) const {
    if (solution.status == Status::multiple && request_.unique)
      return output.fail<Outcome>(settings_.style, record, solution.status,
                                  variants::error_of(record, solution.status));
    if (solution.status == Status::multiple)
      output.notify(Notice::Kind::several, record, "more than one solution; this is the smallest");
    output.write(settings_.style, record, solution);
  }

  /// One of a puzzle's several solutions. It has no note, since a puzzle gets only one.
  void put(const Record& record, const variants::Solution& solution, Output& output) const {
    if (const auto failure = Writer<variants::Solution>(output.text, settings_.style).write(record, solution))
      output.report(record, *failure);
  }

  /// After a puzzle's solutions: the failure that ended them, if any did, and its note.
  void conclude(const Record& record, Status status, Output& output) const {
    status <= Status::multiple ? output.note_ignored(record, status)
                               : output.write(settings_.style, record, Solution{status, {}});
  }

  void write_first(std::uint64_t limit, const Batch& batch, Output& output) const {
    const auto listings = list_solutions(batch, limit, settings_.options);
    variants::Solution next;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      next.status = listings.status(i) == Status::unique ? Status::unique : Status::multiple;
      listings.visit(i, [&](const auto& listing) {
        for (const variants::GridView grid : listing.solutions) {
          next.grid.assign(grid.begin(), grid.end());
          put(batch[i], next, output);
        }
      });
      conclude(batch[i], listings.status(i), output);
    }
  }

  /// One puzzle's solutions may be endless, so they are found as they are written, in order. Solving together
  /// first settles the classic puzzles that have no more than one. It gets no time, so that any other has all
  /// of its limit.
  InOrder answer_with_all(const Batch& batch) const {
    Options at_once = settings_.options;
    at_once.time_limit.emplace(0);
    return [this, &batch, firsts = solve(batch, at_once)](Output& output, const Pause& pause) {
      bool wanted = true;
      for (std::size_t i = 0; i < batch.size() && wanted; ++i) {
        if (const Status known = firsts.status(i); known == Status::multiple || known == Status::timeout) {
          wanted = write_all(batch[i], known, output, pause);
        } else {
          firsts.visit(i, [&](const auto& solution) { output.write(settings_.style, batch[i], solution); });
        }
      }
    };
  }

  /// Returns false when no more output is wanted.
  bool write_all(const Record& record, Status known, Output& output, const Pause& pause) const {
    // Each record shows the status, so until that is known the first solution waits to see if there is a
    // second.
    variants::Solution next{Status::multiple};
    bool held = false, wanted = true;
    std::uint64_t written = 0;
    const auto write_next = [&] {
      put(record, next, output);
      if (output.text.size() >= kPauseAfter) wanted = pause();
      return wanted && ++written != request_.limit.value_or(0);
    };
    const auto visit = [&](variants::GridView solution) {
      const bool is_first = written == 0 && !held;
      if (held && variants::missing_rules(record, Status::multiple)) return false;
      if (std::exchange(held, false) && !write_next()) return false;
      next.grid.assign(solution.begin(), solution.end());
      held = is_first && known != Status::multiple;
      return held || write_next();
    };
    const Status status = variants::enumerate(record, visit, settings_.options).status;
    if (status == Status::unique) next.status = status;
    if (held) put(record, next, output);
    if (!held || !variants::missing_rules(record, next.status)) conclude(record, status, output);
    return wanted;
  }

  const SolveRequest request_;
  const Settings& settings_;
  std::optional<Expectation> expectation_;
};

}  // namespace

Operation solve_operation() {
  return {
      .name = "solve",
      .summary = "Write each puzzle's solution; of several, the smallest",
      .examples = {"pencilmark < puzzle.txt", "pencilmark puzzle.txt --expect solution.txt",
                   "pencilmark --threads 8 --unique -o solutions.txt million.txt",
                   "pencilmark --all --limit 10 --format line puzzle.txt",
                   "pencilmark --size 6 --variant diagonal small.txt"},
      .request = SolveRequest(),
      .fields = {{.name = "unique",
                  .store = into<&SolveRequest::unique>,
                  .help = "Fail on a puzzle with more than one solution"},
                 {.name = "expect",
                  .store = into<&SolveRequest::expect>,
                  .kind = Field::Kind::records,
                  .value = "FILE",
                  .help = "Compare the solutions with those in FILE",
                  .reach = Field::Reach::program,
                  .in_order = true,
                  .prefer = Prefer::answers},
                 {.name = "all",
                  .store = into<&SolveRequest::all>,
                  .help = "Write every solution, in ascending order",
                  .reach = Field::Reach::many_records},
                 {.name = "limit",
                  .store = into<&SolveRequest::limit>,
                  .kind = Field::Kind::integer,
                  .value = "N",
                  .help = "With --all, stop after N solutions of a puzzle; 0 is no limit",
                  .reach = Field::Reach::many_records}},
      .result = Writer<Solution>::fields(),
      .start = start<SolveRequest, SolveJob>,
  };
}

}  // namespace pencilmark::operations
