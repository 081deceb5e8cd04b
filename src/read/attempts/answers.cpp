#include <algorithm>
#include <utility>

#include "core/givens.hpp"
#include "pencilmark/read.hpp"
#include "pencilmark/variants_batch.hpp"
#include "read/parse/cells.hpp"

namespace pencilmark {
namespace {

/// No more lines than this are looked through for the next answer.
constexpr std::size_t kMostTitles = 1000;

bool maybe_title(const Record& record) {
  return record.error != nullptr && record.origin != nullptr && !record.origin->text.empty();
}

/// Empty for a record that could not be read.
variants::Grid givens_in(const Record& record) {
  if (record.candidates != nullptr) return variants::copy_of(core::singles_of(*record.candidates));
  return variants::copy_of(variants::givens_of(record));
}

/// Whether the answer has most of the givens. Another puzzle's answer has about a ninth of them.
bool belongs(const std::optional<Record>& answer, const variants::Grid& givens) {
  const variants::Grid digits = answer ? givens_in(*answer) : variants::Grid();
  if (digits.empty() || digits.size() != givens.size()) return false;
  int balance = 0;
  for (std::size_t cell = 0; cell < givens.size(); ++cell)
    balance += givens[cell] == 0 ? 0 : givens[cell] == digits[cell] ? 1 : -2;
  return balance >= 0;
}

/// "Solutions:", "answer" or "Grid 7", as against a sentence.
bool reads_as_title(const Record& record) {
  const std::string_view line = read::trim(record.origin->text, read::CharSet(" \t\n"));
  const read::Phrase words(line);
  return line.ends_with(':') ||
         (words.size() <= 2 &&
          words.starts_with(
              "solution answer puzzle grid sudoku attempt result output response reply prediction"));
}

std::span<const Member> columns_in(const Record& record) {
  return record.origin != nullptr ? record.origin->members : std::span<const Member>();
}

/// An answer that leaves it to an AttemptChooser to find the grid in its text.
void add_reply(Batch& batch, std::string_view text, std::uint64_t line) {
  batch.add(Error{"this is no grid", {batch.source, line}});
  batch.attach(std::make_shared<const Origin>(Origin{.members = {{"", std::string(text)}}}));
}

/// Whether the records are rows that may hold a key, or else a grid each on lines of their own.
bool are_separate_answers(const Batch& batch, const Record& puzzle) {
  bool is_list = true;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const std::span<const Member> columns = columns_in(batch[i]);
    const auto has_grid = [&](const Member& column) { return !attempt_in(column.value, puzzle).empty(); };
    if (columns.size() > 1 && std::ranges::any_of(columns, has_grid)) return true;
    is_list = is_list && batch[i].one_line && batch[i].error == nullptr;
  }
  return is_list;
}

}  // namespace

std::optional<Record> Answers::peek(std::size_t ahead) {
  while (used_ + ahead >= batch_.size()) {
    Batch rest;
    for (std::size_t i = used_; i < batch_.size(); ++i) rest.add(batch_[i]);
    batch_ = std::move(rest);
    used_ = 0;
    if (!reader_.append(batch_)) return std::nullopt;
  }
  return batch_[used_ + ahead];
}

std::size_t Answers::pass_titles(std::size_t ahead) {
  for (; ahead < kMostTitles; ++ahead) {
    const std::optional<Record> record = peek(ahead);
    if (!record || !maybe_title(*record)) break;
  }
  return ahead;
}

void Answers::unpack_lone_list() {
  const auto is_list = [](const Record& row) {
    return !columns_in(row).empty() && columns_in(row)[0].name == "item_1";
  };
  if (!peek(0) || !is_list(*peek(0)) || peek(1)) return;
  Batch items;
  items.source = batch_.source;
  for (const Member& item : columns_in(*peek(0))) add_reply(items, item.value, peek(0)->line);
  batch_ = std::move(items);
}

std::optional<Record> Answers::only(const Record& puzzle) {
  while (reader_.text_so_far() && reader_.append(batch_)) {
  }
  const std::string_view text = reader_.text_so_far().value_or("");
  const bool is_json = text.starts_with('{') || text.starts_with("[{") || text.starts_with("[\"");
  if (text.empty() || is_json || variants::givens_of(puzzle).empty() ||
      (!batch_.empty() && are_separate_answers(batch_, puzzle)) || attempt_in(text, puzzle).empty())
    return take(puzzle, false);
  batch_.clear();
  add_reply(batch_, text, 1);
  return batch_[used_++];
}

std::optional<Record> Answers::next(const Record& puzzle, bool repeats) {
  if (!std::exchange(has_begun_, true)) unpack_lone_list();
  return take(puzzle, repeats);
}

std::optional<Record> Answers::take(const Record& puzzle, bool repeats) {
  variants::Grid givens = givens_in(puzzle);
  has_repeats_ = has_repeats_ || repeats || (!givens.empty() && givens == last_givens_);
  const std::size_t titles = pass_titles(0);
  // Where puzzles repeat, or have no givens, an answer that fits proves nothing about the lines before it.
  const bool is_blank = std::ranges::count(givens, 0) == std::ssize(givens);
  std::size_t lost = 0;
  while (lost < titles && reads_as_title(*peek(lost))) ++lost;
  const std::optional<Record> first = peek(titles);
  const bool in_doubt = lost < titles && (!first || first->one_line) &&
                        (has_repeats_ || is_blank || belongs(peek(titles + 1), givens));
  std::size_t chosen = titles;
  if (in_doubt) {
    chosen = lost;

    blamed_ += has_repeats_ ? 0 : 1;
  } else if (titles + blamed_ == 0 || belongs(peek(titles), givens)) {
    // A title before the first answer may head the whole file.
    if (!last_givens_.empty() || lost < titles) usual_titles_ = std::min(titles, usual_titles_ + 1);
  } else if (const std::size_t later = blamed_ > 0 ? pass_titles(titles + 1) : 0;
             later > 0 && belongs(peek(later), givens)) {
    // What was taken for the last puzzle's answer was a title after all.
    chosen = later;
    --blamed_;
  } else if (const auto answer = peek(titles); titles > usual_titles_ && (!answer || answer->one_line)) {
    chosen = lost < titles ? std::max(lost, usual_titles_) : usual_titles_;
    ++blamed_;
  }
  if (const auto copy = peek(chosen);
      copy && !copy->one_line && !has_repeats_ && !is_blank && givens_in(*copy) == givens) {
    // The puzzle is restated before its answer.
    if (const std::size_t later = pass_titles(chosen + 1); belongs(peek(later), givens)) chosen = later;
  }
  last_givens_ = std::move(givens);
  const std::optional<Record> answer = peek(chosen);
  if (answer) used_ += chosen + 1;
  return answer;
}

std::optional<Record> Answers::surplus() {
  for (std::optional<Record> record; (record = peek(0)); ++used_) {
    if (!maybe_title(*record)) return record;
  }
  return std::nullopt;
}

}  // namespace pencilmark
