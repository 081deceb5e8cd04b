#include "core/givens.hpp"
#include "pencilmark/text.hpp"
#include "text/reader.hpp"

namespace pencilmark {
namespace {

Error at_line(const text::Record& record, const std::string& cause) {
  return {"line " + std::to_string(record.line) + ": " + cause};
}

/// A batch of exactly one record, which is not invalid.
Result<text::Batch> read_one(std::string_view bytes) {
  text::Reader reader(std::make_unique<text::MemorySource>(std::string(bytes)));
  text::Batch batch;
  if (!reader.read(batch, 1)) return Error{"no puzzle found"};
  if (batch.errors.empty()) reader.read(batch, 1);
  if (!batch.errors.empty()) return at_line(batch.records.back(), batch.errors.front());
  if (batch.records.size() > 1) return at_line(batch.records.back(), "expected one puzzle, found a second");
  return batch;
}

}  // namespace

Result<Puzzle> parse_puzzle(std::string_view text) {
  const auto batch = read_one(text);
  if (!batch) return batch.error();
  if (batch->puzzles.empty()) return at_line(batch->records.front(), "expected givens, found pencil marks");
  return batch->puzzles.front();
}

Result<Candidates> parse_candidates(std::string_view text) {
  const auto batch = read_one(text);
  if (!batch) return batch.error();
  return batch->puzzles.empty() ? batch->candidates.front() : core::as_candidates(batch->puzzles.front());
}

}  // namespace pencilmark
