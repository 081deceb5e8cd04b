#include "operations/operation.hpp"
#include "pencilmark/listing.hpp"

namespace pencilmark::operations {
namespace {

struct MarksRequest {
  bool only_true = false;
  bool counts = false;
  std::optional<std::uint64_t> limit;

  std::optional<std::string> fault(Spelling as) const {
    return limit && !counts ? std::optional(spell(as, "limit") + " goes with " + spell(as, "counts"))
                            : std::nullopt;
  }
};

class MarksJob final : public Job {
 public:
  MarksJob(MarksRequest request, const Settings& settings) : request_(request), settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    constexpr std::uint64_t kUsualLimit = 10'000;
    if (request_.counts) {
      const std::uint64_t limit = request_.limit.value_or(kUsualLimit);
      output.write(settings_.style, batch, variants::count_candidates(batch, limit, settings_.options));
    } else {
      request_.only_true ? write_true(batch, output) : write_plain(batch, output);
    }
    return {};
  }

  bool succeeds(const Record& /*record*/, Status status) const override {
    return request_.only_true || request_.counts ? status <= Status::multiple : status != Status::invalid;
  }

  std::optional<std::span<const ResultField>> fields() const override {
    return request_.counts ? Writer<variants::CandidateCounts>::fields() : Writer<Marked>::fields();
  }

 private:
  void write_plain(const Batch& batch, Output& output) const {
    const std::vector<Status> statuses = shown_statuses(batch, settings_);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch[i];
      const bool readable = statuses[i] != Status::invalid;
      output.write(
          settings_.style, record,
          Marked{statuses[i], readable ? variants::marks(record, settings_.options) : variants::Marks()});
      // Text shows no status, and a link that may hide rules can take minutes to solve.
      if (readable && !settings_.style.structured() && variants::missing_rules(record, Status::multiple))
        output.note_ignored(record, Status::multiple);
    }
  }

  void write_true(const Batch& batch, Output& output) const {
    const auto results = true_marks(batch, settings_.options);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Marked marked = results.visit(i, [](const auto& found) {
        return Marked{found.status, variants::marks_of(found.marks)};
      });
      if (marked.status == Status::unsolvable) {
        output.fail<Marked>(settings_.style, batch[i], marked.status,
                            variants::error_of(batch[i], marked.status));
      } else {
        output.write(settings_.style, batch[i], marked);
      }
    }
  }

  const MarksRequest request_;
  const Settings& settings_;
};

}  // namespace

Operation marks_operation() {
  return {
      .name = "marks",
      .summary = "Write the pencil marks that follow from the givens alone",
      .examples = {"pencilmark marks --format pretty puzzle.txt", "pencilmark marks --true draft.txt",
                   "pencilmark marks --counts --format grid draft.txt"},
      .request = MarksRequest(),
      .fields = {{.name = "true",
                  .store = into<&MarksRequest::only_true>,
                  .help = "Only the candidates that occur in some solution"},
                 {.name = "counts",
                  .store = into<&MarksRequest::counts>,
                  .help = "Those, each with its number of solutions"},
                 {.name = "limit",
                  .store = into<&MarksRequest::limit>,
                  .kind = Field::Kind::integer,
                  .value = "N",
                  .help = "With --counts, stop at N for each candidate (default 10000; 0 is no limit)"}},
      .result = Writer<variants::CandidateCounts>::fields(),
      .batches = {kKernelBatches.least, 512},
      .start = start<MarksRequest, MarksJob>,
  };
}

}  // namespace pencilmark::operations
