#include <algorithm>
#include <unordered_set>
#include <utility>

#include "operations/operation.hpp"
#include "pencilmark/canon.hpp"
#include "pencilmark/datasets.hpp"

namespace pencilmark::operations {
namespace {

/// Two cells a byte, as --dedupe keeps one for every class.
using Packed = std::array<char, (kCellCount + 1) / 2>;

/// The last half byte, which no cell needs, tells the sizes and boxes apart.
Packed packed(variants::GridView form, variants::Box box) {
  Packed bytes{};
  for (std::size_t cell = 0; cell < form.size(); ++cell)
    bytes[cell / 2] = static_cast<char>(bytes[cell / 2] << 4 | form[cell]);
  bytes.back() = static_cast<char>(bytes.back() << 4 | box.rows << 2 | box.columns);
  return bytes;
}

struct HashPacked {
  std::size_t operator()(const Packed& bytes) const noexcept {
    return std::hash<std::string_view>()({bytes.data(), bytes.size()});
  }
};

enum class By : std::uint8_t { puzzle, solution };

struct CanonRequest {
  bool dedupe = false;
  std::optional<By> by;
  Records against;

  std::optional<std::string> fault(Spelling as) const {
    if (dedupe || (!by && !against)) return std::nullopt;
    return spell(as, "by") + " and " + spell(as, "against") + " go with " + spell(as, "dedupe");
  }
};

bool failed(Status status) { return status == Status::invalid || status == Status::timeout; }

using Forms = Results<Canonical, variants::Canonical>;

Packed packed(const Forms& forms, std::size_t index, const Record& record) {
  return forms.visit(index,
                     [&](const auto& each) { return packed(each.form, *variants::rules_of(record).box()); });
}

class CanonJob final : public Job {
 public:
  CanonJob(CanonRequest request, const Settings& settings)
      : request_(std::move(request)), settings_(settings) {}

  InOrder answer(const Batch& batch, Output& output) override {
    Forms results = forms_of(batch, shown_statuses(batch, settings_));
    if (!request_.dedupe) return output.write(settings_.style, batch, results), nullptr;
    Forms classes = request_.by == By::solution ? classes_of_solutions(batch) : results;
    return [this, &batch, all = std::move(results), keys = std::move(classes)](Output& in_order,
                                                                               const Pause& /*pause*/) {
      if (request_.against) take_as_seen(*std::exchange(request_.against, nullptr), in_order);
      for (std::size_t i = 0; i < batch.size(); ++i) write_if_new(batch[i], i, all, keys, in_order);
    };
  }

  bool succeeds(const Record& record, Status status) const override {
    return !variants::givens_of(record).empty() && has_canonical(variants::rules_of(record)) &&
           status != Status::invalid;
  }

  std::string stats() const override {
    return request_.dedupe ? "duplicates: " + std::to_string(duplicates_) + '\n' : "";
  }

 private:
  /// The forms of the records' `grid(i)`. A grid full of repeated givens can take a second, so failures get
  /// none.
  template <typename Grid>
  Forms forms_of(const Batch& batch, std::span<const Status> statuses, Grid grid) const {
    Forms results{std::vector<Canonical>(batch.size())};
    results.of_variants.resize(batch.has_variants() ? batch.size() : 0);
    std::vector<Puzzle> grids;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      results[i].status = batch[i].puzzle != nullptr ? statuses[i] : Status::invalid;
      if (!failed(results[i].status)) grids.push_back(variants::to_classic(grid(i)));
      if (batch[i].variant == nullptr) continue;
      const variants::Rules& rules = variants::rules_of(batch[i]);
      variants::Canonical& small = results.of_variants[i].emplace();
      small.status = has_canonical(rules) ? statuses[i] : Status::invalid;
      if (!failed(small.status)) small.form = *canonical(rules, grid(i));
    }
    const std::vector<std::optional<Puzzle>> forms = canonical_each(grids, settings_.options);
    auto next = forms.begin();
    for (Canonical& result : results) {
      if (failed(result.status)) continue;
      const std::optional<Puzzle>& form = *next++;
      result = form ? Canonical{result.status, *form} : Canonical{Status::timeout};
    }
    return results;
  }

  Forms forms_of(const Batch& batch, std::span<const Status> statuses) const {
    return forms_of(batch, statuses, [&](std::size_t i) { return variants::givens_of(batch[i]); });
  }

  /// A puzzle without exactly one solution stands for itself: its smallest would depend on its disguise.
  Forms classes_of_solutions(const Batch& batch) const {
    const auto solutions = solve(batch, settings_.options);
    std::vector<Status> statuses(batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) statuses[i] = solutions.status(i);
    return forms_of(batch, statuses, [&](std::size_t i) {
      if (statuses[i] != Status::unique) return variants::givens_of(batch[i]);
      return solutions.visit(i, [](const auto& solved) { return variants::GridView(solved.grid); });
    });
  }

  /// A record that cannot be compared might hide a duplicate, so it is an error.
  void take_as_seen(Reader& reader, Output& output) {
    bool any = false;
    for (Batch batch; reader.read(batch); any = true) {
      const Forms classes = request_.by == By::solution ? classes_of_solutions(batch)
                                                        : forms_of(batch, shown_statuses(batch, {}));
      for (std::size_t i = 0; i < batch.size(); ++i) {
        if (!failed(classes.status(i))) seen_.insert(packed(classes, i, batch[i]));
      }
      std::string unused;
      for (Failure& failure :
           Writer<Canonical>(unused, {.spelling = settings_.style.spelling}).write(batch, classes))
        output.notices.push_back(
            {Notice::Kind::invalid, {reader.name(), batch[failure.index].line}, std::move(failure.cause)});
    }
    if (!any) output.notify(Notice::Kind::invalid, {}, reader.name() + ": no puzzle in the input");
  }

  void write_if_new(const Record& record, std::size_t index, const Forms& results, const Forms& keys,
                    Output& output) {
    const auto write = [&](const auto& result) { output.write(settings_.style, record, result); };
    if (failed(results.status(index)) || failed(keys.status(index))) {
      (failed(results.status(index)) ? results : keys).visit(index, write);
    } else if (!seen_.insert(packed(keys, index, record)).second) {
      ++duplicates_;
    } else if (settings_.style.structured()) {
      results.visit(index, write);
    } else {
      write(Copy());
    }
  }

  CanonRequest request_;
  const Settings& settings_;
  std::unordered_set<Packed, HashPacked> seen_;
  std::uint64_t duplicates_ = 0;
};

}  // namespace

Operation canon_operation() {
  return {
      .name = "canon",
      .summary = "Write the smallest equivalent of each puzzle, or drop disguised copies",
      .examples = {"pencilmark canon puzzle.txt", "pencilmark canon --dedupe -o distinct.txt puzzles.txt",
                   "pencilmark canon --dedupe --by solution --against test.txt train.txt"},
      .request = CanonRequest(),
      .fields = {{.name = "dedupe",
                  .store = into<&CanonRequest::dedupe>,
                  .help = "Write only the first of each class of equivalent puzzles, as it came",
                  .reach = Field::Reach::many_records,
                  .in_order = true},
                 {.name = "by",
                  .store = into<&CanonRequest::by>,
                  .kind = Field::Kind::choice,
                  .value = "WHAT",
                  .help = "With --dedupe, what must be equivalent (default puzzle)",
                  .choices = {"puzzle", "solution"},
                  .reach = Field::Reach::many_records},
                 {.name = "against",
                  .store = into<&CanonRequest::against>,
                  .kind = Field::Kind::records,
                  .value = "FILE",
                  .help = "With --dedupe, also drop what is equivalent to a record of FILE",
                  .reach = Field::Reach::many_records,
                  .in_order = true}},
      .result = Writer<Canonical>::fields(),
      .batches = {16, 512},
      .slow = true,
      .start = start<CanonRequest, CanonJob>,
  };
}

}  // namespace pencilmark::operations
