#include "core/givens.hpp"
#include "formats/symbols.hpp"
#include "pencilmark/variants_batch.hpp"

namespace pencilmark::variants {

void add_to(Batch& batch, Document document, std::uint64_t line, bool one_line, Origin origin) {
  origin.document = std::make_shared<const Document>(std::move(document));
  const auto shared = std::make_shared<const Origin>(std::move(origin));
  const Puzzle& puzzle = shared->document->puzzle;
  if (puzzle.rules().classic()) {
    batch.add(to_classic(puzzle.givens()), line, one_line);
    return batch.attach(shared);
  }
  batch.add_variant(shared, line, one_line);
}

Document document_of(const Record& record) {
  if (record.origin != nullptr && record.origin->document) return *record.origin->document;
  if (record.puzzle != nullptr) return {*Puzzle::make(Rules(), copy_of(*record.puzzle))};
  return {formats::puzzle_with_marks(Geometry::usual(9), marks_of(*record.candidates))};
}

const Rules& rules_of(const Record& record) {
  static const Rules kClassic;
  return record.variant != nullptr ? record.variant->puzzle.rules() : kClassic;
}

GridView givens_of(const Record& record) {
  if (record.variant != nullptr) return record.variant->puzzle.givens();
  return record.puzzle != nullptr ? GridView(*record.puzzle) : GridView();
}

bool is_invalid(const Record& record) {
  if (record.variant != nullptr) return !check(record.variant->puzzle).empty();
  return record.error != nullptr || (record.puzzle != nullptr && core::has_clash(*record.puzzle));
}

std::optional<Error> missing_rules(const Record& record, Status status) {
  if (record.origin == nullptr || !record.origin->document) return std::nullopt;
  return missing_rules(*record.origin->document, status);
}

Error error_of(const Record& record, Status status) {
  if (status == Status::multiple) return Error::of(Code::ambiguous, "more than one solution");
  if (status == Status::unsolvable) return Error::of(Code::broken_rule, "no solution");
  if (status == Status::timeout) return Error::of(Code::limit, "the time limit ran out");
  if (record.error != nullptr) return *record.error;
  if (record.candidates != nullptr)
    return Error::of(Code::unsupported, "this needs a puzzle's givens, and it is a grid of pencil marks");
  if (is_invalid(record)) return Error::of(Code::broken_rule, to_string(check(document_of(record).puzzle)));
  return Error::of(Code::unsupported,
                   "only classic 9x9 is supported here, and this puzzle is " + describe(rules_of(record)));
}

Result<pencilmark::Puzzle> classic_givens(const Record& record) {
  if (record.puzzle == nullptr) return error_of(record, Status::invalid);
  if (record.origin != nullptr && record.origin->document && record.origin->document->may_hide_rules()) {
    if (auto refusal = missing_rules(record, pencilmark::count(*record.puzzle, 2).status))
      return *std::move(refusal);
  }
  return *record.puzzle;
}

}  // namespace pencilmark::variants
