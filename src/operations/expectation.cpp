#include "operations/expectation.hpp"

#include <algorithm>

namespace pencilmark::operations {
namespace {

using variants::Alphabet;

/// A 16x16 with neither 0 nor G among its givens may be hexadecimal, and then our G is its 0.
bool same_in_hexadecimal(const variants::Document& puzzle, std::string ours, const std::string& theirs) {
  if (puzzle.alphabet != Alphabet::digits || std::ranges::count(puzzle.puzzle.givens(), 16) > 0) return false;
  std::ranges::replace(ours, 'G', '0');
  return ours == theirs;
}

}  // namespace

void Expectation::compare(const Record& record, variants::GridView solution, Output& output) {
  const std::optional<Record> expected = answers_.next(record, repeats_);
  if (solution.empty()) return;
  if (!expected)
    return output.notify(Notice::Kind::mismatch, record,
                         reader_.name() + " has no solution left to compare with");
  if (const Error* error = expected->error)
    return output.notices.push_back({Notice::Kind::invalid, error->place, to_string(*error, spelling_)});
  if (std::ranges::equal(solution, variants::givens_of(*expected))) return;

  const variants::Document ours = variants::document_of(record), theirs = variants::document_of(*expected);
  const variants::Grid& digits = theirs.puzzle.givens();
  if (same_in_hexadecimal(ours, to_string(solution), variants::to_string(digits, theirs.alphabet))) return;
  const auto differ = [&](const std::string& subject, const std::string& here, const std::string& there) {
    output.notify(Notice::Kind::mismatch, record,
                  subject + " is " + here + ", but " + to_string(Place{reader_.name(), expected->line}) +
                      " has " + there);
  };
  const variants::Geometry &shape = ours.puzzle.geometry(), &other = theirs.puzzle.geometry();
  if (shape.size() != other.size())
    return differ("the size", std::to_string(shape.size()), std::to_string(other.size()));
  if (solution.size() != digits.size())
    return differ("the number of cells", std::to_string(solution.size()), std::to_string(digits.size()));
  const auto [our_digit, their_digit] = std::ranges::mismatch(solution, digits);
  if (our_digit == solution.end()) return;
  differ(shape.name(static_cast<int>(our_digit - solution.begin())),
         variants::to_string(variants::Grid{*our_digit}, ours.alphabet),
         *their_digit == 0 ? "a blank" : variants::to_string(variants::Grid{*their_digit}, theirs.alphabet));
}

void Expectation::finish(Output& output) {
  if (const std::optional<Record> extra = answers_.surplus()) {
    output.notices.push_back(
        {Notice::Kind::mismatch, {reader_.name(), extra->line}, "more expected solutions than puzzles"});
  }
}

}  // namespace pencilmark::operations
