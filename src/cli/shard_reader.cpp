#include "cli/shard_reader.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace pencilmark::cli {
namespace {

using Range = commands::Shard::Range;
using text::Record;

constexpr std::uint64_t kLongestPreamble = text::kMiB;
/// The first readable puzzle, which shows the file's form, must be among these.
constexpr std::size_t kMostLeadingRecords = 1000;

text::Batch read_all(std::string bytes) {
  text::Reader reader(std::make_unique<text::MemorySource>(std::move(bytes)));
  text::Batch batch;
  while (reader.read(batch, kMostLeadingRecords)) {
  }
  return batch;
}

/// Removes the last record, if it is a puzzle on one line.
std::optional<text::Content> pop_puzzle(text::Batch& batch) {
  if (batch.records.empty()) return std::nullopt;
  const Record last = batch.records.back();
  if (last.kind == Record::Kind::invalid || !last.one_line) return std::nullopt;
  batch.records.pop_back();
  const auto pop = [](auto& items) {
    text::Content item = items.back();
    items.pop_back();
    return item;
  };
  return last.kind == Record::Kind::digits ? pop(batch.puzzles) : pop(batch.candidates);
}

template <typename Grid>
bool same(const text::Content& one, const text::Content& other) {
  return std::holds_alternative<Grid>(one) && std::holds_alternative<Grid>(other) &&
         std::get<Grid>(one) == std::get<Grid>(other);
}

}  // namespace

/// Ranges of the file, one after another. No read spans two of them.
class ShardReader::Part final : public text::Source {
 public:
  Part(const FileLines& file, std::vector<Range> ranges) : file_(file), ranges_(std::move(ranges)) {}

  std::size_t read(std::span<char> into) override {
    for (Range& range : ranges_) {
      if (range.begin == range.end) continue;
      const std::size_t size = std::min<std::uint64_t>(into.size(), range.end - range.begin);
      file_.read(range.begin, into.first(size));
      range.begin += size;
      return size;
    }
    return 0;
  }

  bool ready(std::chrono::milliseconds /*patience*/) override { return true; }

  bool exhausted() const { return ranges_.back().begin == ranges_.back().end; }

 private:
  const FileLines& file_;
  std::vector<Range> ranges_;
};

ShardReader::ShardReader(std::string_view path, commands::Shard shard) : file_(path) {
  if (!file_.seekable()) refuse("it is not a regular file; save it to one first");
  const std::string head = file_.text(0, 4);
  if (head.find('\0') != std::string::npos || head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff")) {
    refuse(
        "it is UTF-16, UTF-32 or binary; pencilmark convert --format line rewrites it in a form that can be "
        "split");
  }
  find_preamble();
  const Range bytes = shard.part_of(file_.size() - preamble_.size());
  begin_ = cut_at(preamble_.size() + bytes.begin);
  end_ = cut_at(preamble_.size() + bytes.end);
  if (begin_ == end_) return;
  auto part = std::make_unique<Part>(
      file_, std::vector<Range>{{0, preamble_.size()}, {begin_, end_}, {end_, file_.next_line(end_)}});
  part_ = part.get();
  reader_.emplace(std::move(part));
}

void ShardReader::find_preamble() {
  text::Reader reader(std::make_unique<Part>(file_, std::vector<Range>{{0, file_.size()}}));
  text::Batch batch;
  while (batch.errors.size() == batch.records.size() && batch.records.size() < kMostLeadingRecords) {
    if (!reader.read(batch, 1)) break;
  }
  if (batch.records.empty()) throw std::runtime_error(name() + ": no puzzle in the input");
  if (batch.errors.size() == batch.records.size()) {
    refuse("it starts with no readable puzzle; line " + std::to_string(batch.records[0].line) + ": " +
           batch.errors[0]);
  }
  const auto start_of = [&](const Record& record) {
    std::uint64_t offset = 0;
    for (std::uint64_t line = 1; line < record.line; ++line) offset = file_.next_line(offset);
    return offset;
  };
  const std::uint64_t size = start_of(batch.records.front());
  if (size > kLongestPreamble) refuse("more than 1 MiB comes before its first puzzle");
  preamble_ = file_.text(0, size);
  if (!read_all(preamble_).records.empty() || !puzzle_at(start_of(batch.records.back()))) {
    refuse("the puzzle at line " + std::to_string(batch.records.back().line) +
           " is not on one line of its own; pencilmark convert --format line rewrites it in a form that can "
           "be split");
  }
}

std::optional<text::Content> ShardReader::puzzle_at(std::uint64_t offset) const {
  const std::uint64_t size = file_.next_line(offset) - offset;
  if (size < kCellCount || size > text::kLongestLine) return std::nullopt;
  text::Batch batch = read_all(preamble_ + file_.text(offset, offset + size));
  return batch.records.size() == 1 ? pop_puzzle(batch) : std::nullopt;
}

std::uint64_t ShardReader::cut_at(std::uint64_t offset) const {
  if (offset == preamble_.size()) return offset;
  offset = file_.next_line(offset - 1);
  while (offset < file_.size() && !puzzle_at(offset)) offset = file_.next_line(offset);
  return offset;
}

bool ShardReader::read(text::Batch& batch, std::size_t most) {
  if (!reader_) return false;
  const bool more = reader_->read(batch, most);
  if (end_ == file_.size() || (more && !part_->exhausted())) return more;
  while (reader_->read(batch, most)) {
  }
  const bool reached = part_->exhausted();
  reader_.reset();
  const auto found = pop_puzzle(batch);
  const auto expected = puzzle_at(end_);
  if (!reached || !found || !expected ||
      !(same<Puzzle>(*found, *expected) || same<Candidates>(*found, *expected))) {
    refuse("how line " + std::to_string(file_.count_lines(0, end_) + 1) +
           " is read depends on the lines before it; pencilmark convert --format line rewrites it in a form "
           "that can be split");
  }
  return !batch.records.empty();
}

std::uint64_t ShardReader::locate(std::uint64_t line) {
  if (!lines_skipped_) lines_skipped_ = file_.count_lines(preamble_.size(), begin_);
  return line + *lines_skipped_;
}

std::unique_ptr<text::Source> ShardReader::earlier() const {
  return std::make_unique<Part>(file_, std::vector<Range>{{0, begin_}});
}

void ShardReader::refuse(const std::string& reason) const {
  throw std::runtime_error(name() + ": --shard cannot split this input: " + reason);
}

}  // namespace pencilmark::cli
