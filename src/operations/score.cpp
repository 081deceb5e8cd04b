#include "operations/expectation.hpp"
#include "operations/operation.hpp"
#include "pencilmark/datasets.hpp"

namespace pencilmark::operations {
namespace {

struct ScoreRequest {
  Records answers;
  std::string answer_column;

  std::optional<std::string> fault(Spelling as) const {
    return answers ? std::nullopt
                   : std::optional("score needs " + spell(as, "answers") + ": the attempts to mark");
  }
};

class ScoreJob final : public Job {
 public:
  ScoreJob(const ScoreRequest& request, const Settings& settings)
      : reader_(request.answers), answers_(*reader_), chooser_(request.answer_column), settings_(settings) {}

  InOrder answer(const Batch& batch, Output& /*output*/) override {
    return
        [this, &batch, solutions = solve(batch, settings_.options)](Output& output, const Pause& /*pause*/) {
          for (std::size_t i = 0; i < batch.size(); ++i)
            mark(batch[i], repeats_at(batch, i), solutions[i], output);
        };
  }

  void finish(Output& output, const Pause& /*pause*/) override {
    const auto mismatch = [&](std::uint64_t line, std::string text) {
      output.notices.push_back({Notice::Kind::mismatch, {reader_->name(), line}, std::move(text)});
    };
    if (const std::optional<Record> extra = answers_.surplus())
      mismatch(extra->line, "more answers than puzzles");
    if (missing_ > 0)
      mismatch(0, missing_ == 1 ? "the last puzzle has no answer"
                                : "the last " + std::to_string(missing_) + " puzzles have no answer");
    output.notify(Notice::Kind::note, {},
                  std::to_string(correct_) + " of " + std::to_string(scored_) + " correct; " +
                      std::to_string(right_) + " of " + std::to_string(blanks_) + " blanks right; " +
                      std::to_string(malformed_) + " malformed");
  }

 private:
  void mark(const Record& record, bool repeats, const Solution& solved, Output& output) {
    const std::optional<Record> answer = answers_.next(record, repeats);
    missing_ += answer ? 0 : 1;
    if (record.puzzle == nullptr) return output.write(settings_.style, record, Score{Status::invalid});
    const auto attempt = chooser_.choose(answer.value_or(Record()), *record.puzzle);
    if (!attempt) {
      const std::string place = reader_->name() + ", line " + std::to_string(attempt.error().place.line);
      return output.fail<Score>(settings_.style, record, Status::invalid,
                                attempt.error().after(place + ": "));
    }
    const Score result = score(
        *record.puzzle, solved,
        attempt->empty() ? std::nullopt : std::optional(variants::to_classic(*attempt)), settings_.options);
    output.write(settings_.style, record, result);
    if (result.status != Status::unique && result.status != Status::multiple) return;
    ++scored_;
    correct_ += result.correct ? 1 : 0;
    malformed_ += result.malformed ? 1 : 0;
    right_ += result.cells_right;
    blanks_ += kCellCount - record.puzzle->given_count();
  }

  const Records reader_;
  Answers answers_;
  AttemptChooser chooser_;
  const Settings& settings_;
  std::uint64_t scored_ = 0;
  std::uint64_t correct_ = 0;
  std::uint64_t malformed_ = 0;
  std::uint64_t missing_ = 0;
  std::uint64_t right_ = 0;
  std::uint64_t blanks_ = 0;
};

}  // namespace

Operation score_operation() {
  return {
      .name = "score",
      .summary = "Mark an attempt at each puzzle",
      .examples = {"pencilmark score test.txt --answers model.txt",
                   "pencilmark score test.csv --answers model.txt --keep -f csv",
                   "pencilmark score run.jsonl --answers run.jsonl --answer-column response"},
      .request = ScoreRequest(),
      .fields = {{.name = "answers",
                  .store = into<&ScoreRequest::answers>,
                  .kind = Field::Kind::records,
                  .value = "FILE",
                  .help = "The attempts: one line or record for each puzzle, in order",
                  .in_order = true,
                  .prefer = Prefer::attempts},
                 {.name = "answer-column",
                  .store = into<&ScoreRequest::answer_column>,
                  .kind = Field::Kind::text,
                  .value = "NAME",
                  .help = "The column or member that holds the attempt; a number counts columns from 1"}},
      .result = Writer<Score>::fields(),
      .start = start<ScoreRequest, ScoreJob>,
  };
}

}  // namespace pencilmark::operations
