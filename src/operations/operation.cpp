#include "operations/operation.hpp"

#include <array>

namespace pencilmark::operations {

void Output::notify_failure(const Record& record, Status status, std::string cause) {
  using enum Notice::Kind;
  // A unique puzzle that an operation cannot take is bad input.
  constexpr std::array kByStatus = {invalid, not_unique, unsolvable, invalid, timeout};
  notify(kByStatus[static_cast<std::size_t>(status)], record, std::move(cause));
}

void Output::report(const Record& record, const Failure& failure) {
  notify_failure(record, failure.status, failure.cause);
  if (deserves_note(failure.code)) note_ignored(record, failure.status);
}

void Output::note_ignored(const Record& record, Status status) {
  if (record.origin == nullptr) return;
  std::string note = note_of(record, status);
  const bool repeated =
      !notices.empty() && notices.back().place.line == record.line && notices.back().text == note;
  if (!note.empty() && !repeated) notify(Notice::Kind::note, record, std::move(note));
}

ReadOptions reading_for(const Operation& operation, const std::any& request, ReadOptions asked) {
  const variants::Document* givens = operation.played_in != nullptr ? operation.played_in(request) : nullptr;
  if (givens == nullptr || asked.size || !asked.layout.empty()) return asked;
  const variants::Geometry& geometry = givens->puzzle.geometry();
  asked.layout = geometry.layout();
  if (geometry.size() != 9) asked.size = Size{geometry.size()};
  return asked;
}

ReadOptions reading_for(const Operation& operation, ReadOptions asked) {
  asked.with_solution = operation.with_solution;
  asked.with_text = operation.with_text;
  // A book or a drawing shows the titles.
  asked.with_titles = operation.with_titles || !operation.result;
  return asked;
}

std::vector<Status> shown_statuses(const Batch& batch, const Settings& settings) {
  const auto counts = settings.style.structured() ? count(batch, 2, settings.options) : std::vector<Count>();
  std::vector<Status> statuses(batch.size());
  for (std::size_t i = 0; i < batch.size(); ++i) {
    statuses[i] = !counts.empty()                  ? counts[i].status
                  : variants::is_invalid(batch[i]) ? Status::invalid
                                                   : Status::unique;
  }
  return statuses;
}

}  // namespace pencilmark::operations
