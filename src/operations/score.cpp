#include <algorithm>
#include <tuple>
#include <utility>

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

/// No batch is smaller while there is more to read, so the result does not depend on the pace of the work.
constexpr std::size_t kLookAhead = kKernelBatches.least;

class ScoreJob final : public Job {
 public:
  ScoreJob(const ScoreRequest& request, const Settings& settings)
      : reader_(request.answers),
        answers_(*reader_),
        chooser_(request.answer_column),

        settings_(settings) {}

  InOrder answer(const Batch& batch, Output& /*output*/) override {
    return
        [this, &batch, solutions = solve(batch, settings_.options)](Output& output, const Pause& /*pause*/) {
          const bool is_first = !std::exchange(has_begun_, true);
          if (is_first && batch.size() == 1) return void(held_ = {batch, solutions});
          if (held_) mark_all(held_->puzzles, held_->solutions, true, output);
          mark_all(batch, solutions, is_first, output);
          held_.reset();
        };
  }

  void finish(Output& output, const Pause& /*pause*/) override {
    if (held_) {
      const Record record = held_->puzzles[0];
      const std::optional<Record> answer = answers_.only(record);
      missing_ += answer ? 0 : 1;
      mark(held_->puzzles, held_->solutions, 0, answer.value_or(Record()), output);
      for (Notice& notice : output.notices) notice.place.source = held_->puzzles.source;
    }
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
  using Solutions = Results<Solution, variants::Solution>;

  /// A first puzzle waits here until it is known whether another follows: see Answers::only.
  struct Held {
    Batch puzzles;
    Solutions solutions;
  };

  /// With `looks_ahead`, the chooser sees all the answers first, as one may show that another's only grid is
  /// the key.
  void mark_all(const Batch& batch, const Solutions& solutions, bool looks_ahead, Output& output) {
    Batch answers;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const std::optional<Record> answer = answers_.next(batch[i], repeats_at(batch, i));
      if (answer) answers.add(*answer);
      if (answer && looks_ahead && i < kLookAhead && !variants::givens_of(batch[i]).empty())
        std::ignore = chooser_.choose(*answer, batch[i]);
    }
    missing_ += batch.size() - answers.size();
    for (std::size_t i = 0; i < batch.size(); ++i)
      mark(batch, solutions, i, i < answers.size() ? answers[i] : Record(), output);
  }

  void mark(const Batch& batch, const Solutions& solutions, std::size_t index, const Record& answer,
            Output& output) {
    const Record record = batch[index];
    const variants::GridView givens = variants::givens_of(record);
    if (givens.empty()) return output.write(settings_.style, record, Score{Status::invalid});
    const Result<variants::Grid> attempt = chooser_.choose(answer, record);
    if (!attempt) {
      const std::string place = reader_->name() + ", line " + std::to_string(attempt.error().place.line);
      return output.fail<Score>(settings_.style, record, Status::invalid,
                                attempt.error().after(place + ": "));
    }
    const Score result = solutions.visit(index, [&](const auto& solved) {
      return variants::score(variants::document_of(record).puzzle,
                             {solved.status, variants::copy_of(solved.grid)}, *attempt, settings_.options);
    });
    output.write(settings_.style, record, result);
    if (result.status != Status::unique && result.status != Status::multiple) return;
    ++scored_;
    correct_ += result.correct ? 1 : 0;
    malformed_ += result.malformed ? 1 : 0;
    right_ += result.cells_right;
    blanks_ += std::ranges::count(givens, 0);
  }

  const Records reader_;
  Answers answers_;
  AttemptChooser chooser_;

  const Settings& settings_;
  bool has_begun_ = false;
  std::optional<Held> held_;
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
      .fields =
          {{.name = "answers",
            .store = into<&ScoreRequest::answers>,
            .kind = Field::Kind::records,
            .value = "FILE",
            .help = "The attempts: one line or record for each puzzle, in order, or one puzzle's whole reply",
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
