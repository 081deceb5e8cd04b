#include "core/givens.hpp"
#include "pencilmark/read.hpp"
#include "pencilmark/text.hpp"
#include "pencilmark/variants_batch.hpp"

namespace pencilmark {
namespace {

Error at_line(const Record& record, const Error& cause) {
  Error error = cause.after("line " + std::to_string(record.line) + ": ");
  error.place = {{}, record.line};
  return error;
}

/// A batch of exactly one record, which is not invalid.
Result<Batch> read_one(std::string_view bytes) {
  Reader reader = Reader::of_text(std::string(bytes), {}, {.one_puzzle = true});
  Batch batch;
  if (!reader.read(batch, 1)) return Error{"no puzzle found"};
  if (batch.errors().empty()) reader.append(batch, 1);
  if (!batch.errors().empty()) return at_line(batch[batch.size() - 1], batch.errors()[0]);
  if (batch.size() > 1) return at_line(batch[batch.size() - 1], {"expected one puzzle, found a second"});
  return batch;
}

}  // namespace

Result<Puzzle> parse_puzzle(std::string_view text) {
  const auto batch = read_one(text);
  if (!batch) return batch.error();
  Result<Puzzle> puzzle = variants::classic_givens((*batch)[0]);
  return puzzle ? puzzle : at_line((*batch)[0], puzzle.error());
}

Result<Candidates> parse_candidates(std::string_view text) {
  const auto batch = read_one(text);
  if (!batch) return batch.error();
  if (!batch->candidates().empty()) return batch->candidates().front();
  const Result<Puzzle> puzzle = variants::classic_givens((*batch)[0]);
  if (!puzzle) return at_line((*batch)[0], puzzle.error());
  return core::as_candidates(*puzzle);
}

}  // namespace pencilmark
