#include "operations/logic_job.hpp"

namespace pencilmark::operations {
namespace {

struct HintRequest {
  std::optional<variants::Document> givens;
  Detail detail = Detail::all;
  std::optional<Ladder> ladder;
  bool all = false;
  bool combinations = false;
  std::optional<Technique> technique;

  std::optional<std::string> fault(Spelling as) const {
    if (combinations && all)
      return "give only one of " + spell(as, "all") + " and " + spell(as, "combinations");
    if (technique && !all)
      return spell(as, "technique") + " chooses among all the steps on offer, so it needs " +
             spell(as, "all");
    const Result<Ladder> chosen = ladder_for(ladder, technique);
    return chosen ? std::nullopt : std::optional(chosen.error().message);
  }
};

class HintJob final : public Job {
 public:
  HintJob(HintRequest request, const Settings& settings)
      : request_(std::move(request)),
        question_{request_.givens ? &*request_.givens : nullptr,
                  *ladder_for(request_.ladder, request_.technique)},
        style_(settings.style),
        options_(settings.options) {
    style_.detail = request_.detail;
    if (request_.givens && request_.givens->puzzle.rules().classic())
      style_.givens = variants::to_classic(request_.givens->puzzle.givens());
  }

  InOrder answer(const Batch& batch, Output& output) override {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (request_.combinations) {
        answer_with(batch[i], output, [&] { return variants::combinations(batch[i], question_); });
      } else if (request_.all) {
        answer_with(batch[i], output,
                    [&] { return variants::all_steps(batch[i], question_, request_.technique, options_); });
      } else {
        answer_with(batch[i], output, [&] { return next_steps(batch[i]); });
      }
    }
    return {};
  }

  bool succeeds(const Record& record, Status status) const override {
    if (request_.givens || request_.combinations) return record.error == nullptr;
    return status <= Status::multiple && !variants::missing_rules(record, status);
  }

  std::optional<std::span<const ResultField>> fields() const override {
    return request_.combinations ? Writer<variants::CombinationList>::fields() : Writer<Hint>::fields();
  }

 private:
  Hint next_steps(const Record& record) const {
    Hint found = variants::hint(record, question_, options_);
    // A player who asks only where to look is told where to start.
    if (question_.ladder == Ladder::player && style_.detail == Detail::where && found.steps.size() > 1)
      found.steps.resize(1);
    return found;
  }

  /// A position in a variant is shown as that variant, with the position's digits.
  template <typename Ask>
  void answer_with(Record record, Output& output, Ask ask) const {
    using Found = decltype(ask());
    const bool classic = record.classic() && (!request_.givens || request_.givens->puzzle.rules().classic());
    std::optional<Result<variants::Document>> whole;
    if (!classic && request_.givens && record.error == nullptr) {
      if (!whole.emplace(variants::position_in(*request_.givens, record)))
        return output.fail<Found>(style_, record, Status::invalid, whole->error());
      record = {
          .line = record.line, .one_line = record.one_line, .origin = record.origin, .variant = &**whole};
    }
    const bool general = request_.givens ? !request_.givens->puzzle.rules().classic() : !classic;
    if (const auto refusal =
            general ? refusal_of(question_.ladder, variants::rules_of(record)) : std::nullopt)
      return output.fail<Found>(style_, record, Status::invalid, *refusal);
    if constexpr (std::is_same_v<Found, variants::CombinationList>) {
      if (const auto failure = Writer<Found>(output.text, style_).write(record, ask()))
        output.report(record, *failure);
    } else {
      write(record, ask(), output);
    }
  }

  template <typename Found>
  void write(const Record& record, const Found& found, Output& output) const {
    const bool refused = variants::missing_rules(record, found.status).has_value();
    if (found.status == Status::unsolvable && !refused)
      return output.fail<Found>(style_, record, found.status, why_unsolvable());
    output.write(style_, record, found);
    if (found.status == Status::multiple && !refused && !found.steps.empty() && !style_.structured()) {
      output.notify(Notice::Kind::several, record, "more than one solution; this hint holds in all of them");
    }
  }

  Error why_unsolvable() const {
    if (!request_.givens) {
      return Error::of(Code::broken_rule, "no solution from this position",
                       {{"givens", "", "with the original puzzle would show the mistake"}});
    }
    const bool givens_fail = count(request_.givens->puzzle, 1, options_).status == Status::unsolvable;
    return Error::of(Code::broken_rule, givens_fail ? "the givens have no solution"
                                                    : "no solution has all of these entries together");
  }

  const HintRequest request_;
  const variants::HintQuestion question_;
  Style style_;
  const Options& options_;
};

/// Givens that hide some of their rules would give wrong hints for every position.
Started start_hinting(const std::any& request, const Settings& settings) {
  const auto& asked = std::any_cast<const HintRequest&>(request);
  if (asked.givens && asked.givens->may_hide_rules() && !asked.combinations) {
    const Status status = count(asked.givens->puzzle, 2, settings.options).status;
    if (std::optional<Error> refusal = variants::missing_rules(*asked.givens, status))
      return *std::move(refusal);
  }
  return start<HintRequest, HintJob>(request, settings);
}

const variants::Document* givens_of_request(const std::any& request) {
  const std::optional<variants::Document>& givens = std::any_cast<const HintRequest&>(request).givens;
  return givens ? &*givens : nullptr;
}

std::span<const ResultField> hint_fields() {
  static const std::vector<ResultField> fields = [] {
    std::vector<ResultField> all;
    for (const auto some : {Writer<Hint>::fields(), Writer<variants::CombinationList>::fields()})
      all.insert(all.end(), some.begin(), some.end());
    return all;
  }();
  return fields;
}

}  // namespace

Operation hint_operation() {
  return {
      .name = "hint",
      .summary = "Give the easiest next step from a position",
      .examples = {"pencilmark hint position.txt",
                   "pencilmark hint --givens puzzle.txt --detail 1 position.txt",
                   "pencilmark hint --all position.txt"},
      .request = HintRequest(),
      .fields = {{.name = "givens",
                  .store = into<&HintRequest::givens>,
                  .kind = Field::Kind::puzzle,
                  .value = "FILE",
                  .help = "The puzzle as it was set, or its file. Its rules apply, and a wrong entry is "
                          "pointed out first",
                  .in_order = true},
                 {.name = "detail",
                  .store = into<&HintRequest::detail>,
                  .kind = Field::Kind::integer,
                  .value = "N",
                  .help = "1 says where to look, 2 adds the technique, 3 (default) gives all of it",
                  .least = 1,
                  .most = 3},
                 {.name = "ladder",
                  .store = into<&HintRequest::ladder>,
                  .kind = Field::Kind::choice,
                  .value = "L",
                  .help = "Named patterns first (player, the default), or Sudoku Explainer's techniques (se)",
                  .choices = names_up_to(Ladder::player, to_string)},
                 {.name = "all",
                  .store = into<&HintRequest::all>,
                  .help = "List every step that applies to the position as it stands, easiest first"},
                 {.name = "technique",
                  .store = into<&HintRequest::technique>,
                  .kind = Field::Kind::choice,
                  .value = "T",
                  .help = "With all, list only the steps of this technique, such as w-wing",
                  .choices = names_up_to(all_techniques().back(), to_string)},
                 {.name = "combinations",
                  .store = into<&HintRequest::combinations>,
                  .help = "In place of a hint, list the sets of digits that each cage has left"}},
      .result = hint_fields(),
      .batches = kSlowBatches,
      .slow = true,
      .start = start_hinting,
      .played_in = givens_of_request,
  };
}

}  // namespace pencilmark::operations
