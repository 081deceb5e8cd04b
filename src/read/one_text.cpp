// Reading a text that is in memory, for callers that want no Reader.

#include <algorithm>

#include "core/givens.hpp"
#include "formats/forms.hpp"
#include "pencilmark/read.hpp"
#include "pencilmark/text.hpp"
#include "pencilmark/variants_batch.hpp"

#include "read/parse/free_text.hpp"

namespace pencilmark {
namespace {

Error at_line(const Record& record, const Error& cause) {
  Error error = cause.after("line " + std::to_string(record.line) + ": ");
  error.place = {{}, record.line};
  return error;
}

/// A batch of exactly one record, which is not invalid.
Result<Batch> read_one(std::string_view bytes, const ReadOptions& options = {.one_puzzle = true}) {
  Reader reader = Reader::of_text(std::string(bytes), {}, options);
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

Result<variants::Document> formats::read_typed(std::string_view text, const Reading& reading) {
  const auto batch = read_one(
      text,
      {.format = InputFormat::typed, .ignore_rules = reading.ignore_unknown_rules, .layout = reading.layout});
  if (!batch) return batch.error();
  Document document = variants::document_of((*batch)[0]);
  document.form = Form::typed;
  return document;
}

variants::Grid attempt_in(std::string_view text, const Record& puzzle) {
  const variants::Geometry& geometry = variants::rules_of(puzzle).geometry();
  if (std::ssize(text) < geometry.cell_count()) return {};
  const variants::Alphabet alphabet =
      puzzle.variant != nullptr ? puzzle.variant->alphabet : variants::Alphabet::digits;
  const variants::GridView givens = variants::givens_of(puzzle);
  std::vector<variants::Grid> grids = read::grids_in_free_text(text, geometry, alphabet, givens);
  if (grids.empty()) {
    // Links, other alphabets and unusual blanks are the reader's to know.
    Reader reader =
        Reader::of_text(std::string(text), {},
                        {.prefer = Prefer::solutions, .ignore_rules = true, .layout = geometry.layout()});
    for (Batch batch; reader.read(batch);) {
      for (std::size_t i = 0; i < batch.size(); ++i) {
        if (variants::givens_of(batch[i]).size() == givens.size())
          grids.push_back(copy_of(variants::givens_of(batch[i])));
      }
    }
  }
  for (const bool wants_full : {true, false}) {
    for (auto grid = grids.rbegin(); grid != grids.rend(); ++grid) {
      if (wants_full ? std::ranges::count(*grid, 0) == 0 : !std::ranges::equal(*grid, givens)) return *grid;
    }
  }
  return grids.empty() ? variants::Grid() : grids.back();
}

std::vector<variants::Grid> full_grids_in(std::string_view text) {
  std::vector<variants::Grid> grids;
  Reader reader = Reader::of_text(std::string(text), {}, {.prefer = Prefer::solutions, .ignore_rules = true});
  for (Batch batch; reader.read(batch);) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const variants::GridView digits = variants::givens_of(batch[i]);
      if (!digits.empty() && std::ranges::count(digits, 0) == 0) grids.push_back(variants::copy_of(digits));
    }
  }
  return grids;
}

}  // namespace pencilmark
