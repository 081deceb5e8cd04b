#include "cli/shard_reader.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "pencilmark/variants_text.hpp"

namespace pencilmark::cli {
namespace {

using Range = usage::Shard::Range;

constexpr std::uint64_t kLongestPreamble = 1 << 20;
/// No longer line is a place to cut.
constexpr std::uint64_t kLongestLine = 1 << 20;
/// The first readable puzzle, which shows the file's form, must be among these.
constexpr std::size_t kMostLeadingRecords = 1000;

bool has_puzzle(const Batch& batch) { return batch.errors().size() < batch.size(); }

}  // namespace

Batch ShardReader::read_all(std::string bytes) const {
  Reader reader = Reader::of_text(std::move(bytes), {}, options_);
  Batch batch;
  while (reader.append(batch)) {
  }
  return batch;
}

std::optional<ShardReader::Grid> ShardReader::pop_puzzle(Batch& batch) {
  if (batch.empty()) return std::nullopt;
  const Record last = batch[batch.size() - 1];
  if (last.error != nullptr || !last.one_line) return std::nullopt;
  Grid grid = last.variant != nullptr ? last.variant->puzzle
                                      : last.visit([](const auto& each) { return Grid(each); });
  batch.pop_back();
  return grid;
}

/// Ranges of the file, one after another. No read spans two of them.
class ShardReader::Part final : public Source {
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

  bool exhausted() const { return ranges_.back().begin == ranges_.back().end; }

 private:
  const FileLines& file_;
  std::vector<Range> ranges_;
};

ShardReader::ShardReader(std::string_view path, usage::Shard shard, ReadOptions options)
    : file_(path), options_(std::move(options)) {
  if (!file_.seekable()) refuse("it is not a regular file; save it to one first");
  const std::string head = file_.text(0, 4);
  if (head.find('\0') != std::string::npos || head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff")) {
    refuse(
        "it is UTF-16, UTF-32 or binary; pencilmark convert --format line rewrites it in a form that can be "
        "split");
  }
  if (head.starts_with("\x1f\x8b")) refuse("it is compressed with gzip; unpack it first");
  find_preamble();
  const Range bytes = shard.part_of(file_.size() - preamble_.size());
  begin_ = cut_at(preamble_.size() + bytes.begin);
  end_ = cut_at(preamble_.size() + bytes.end);
  if (begin_ == end_) return;
  auto part = std::make_unique<Part>(
      file_, std::vector<Range>{{0, preamble_.size()}, {begin_, end_}, {end_, file_.next_line(end_)}});
  part_ = part.get();
  reader_.emplace(std::move(part), name(), options_);
}

void ShardReader::find_preamble() {
  Reader reader = whole();
  Batch batch;
  while (!has_puzzle(batch) && batch.size() < kMostLeadingRecords) {
    if (!reader.append(batch, 1)) break;
  }
  if (batch.empty()) throw std::runtime_error(name() + ": no puzzle in the input");
  if (batch[0].origin != nullptr && batch[0].origin->scan) refuse("it is a picture, of one puzzle");
  if (!has_puzzle(batch)) {
    refuse("it starts with no readable puzzle; line " + std::to_string(batch[0].line) + ": " +
           to_string(batch.errors()[0], Spelling::flag));
  }
  const auto start_of = [&](const Record& record) {
    std::uint64_t offset = 0;
    for (std::uint64_t line = 1; line < record.line; ++line) offset = file_.next_line(offset);
    return offset;
  };
  const std::uint64_t size = start_of(batch[0]);
  if (size > kLongestPreamble) refuse("more than 1 MiB comes before its first puzzle");
  preamble_ = file_.text(0, size);
  if (!read_all(preamble_).empty() || !puzzle_at(start_of(batch[batch.size() - 1]))) {
    refuse("the puzzle at line " + std::to_string(batch[batch.size() - 1].line) +
           " is not on one line of its own; pencilmark convert --format line rewrites it in a form that can "
           "be split");
  }
}

std::optional<ShardReader::Grid> ShardReader::puzzle_at(std::uint64_t offset) const {
  const std::uint64_t size = file_.next_line(offset) - offset;
  if (size > kLongestLine) return std::nullopt;
  Batch batch = read_all(preamble_ + file_.text(offset, offset + size));
  return batch.size() == 1 ? pop_puzzle(batch) : std::nullopt;
}

std::uint64_t ShardReader::cut_at(std::uint64_t offset) const {
  if (offset == preamble_.size()) return offset;
  offset = file_.next_line(offset - 1);
  while (offset < file_.size() && !puzzle_at(offset)) offset = file_.next_line(offset);
  return offset;
}

bool ShardReader::read(Batch& batch, std::size_t most) {
  if (!reader_) return false;
  const bool more = reader_->read(batch, most);
  if (end_ == file_.size() || (more && !part_->exhausted())) return more;
  while (reader_->append(batch, most)) {
  }
  const bool reached = part_->exhausted();
  reader_.reset();
  const auto found = pop_puzzle(batch);
  const auto expected = puzzle_at(end_);
  if (!reached || !found || found != expected) {
    refuse("how line " + std::to_string(file_.count_lines(0, end_) + 1) +
           " is read depends on the lines before it; pencilmark convert --format line rewrites it in a form "
           "that can be split");
  }
  return !batch.empty();
}

std::uint64_t ShardReader::locate(std::uint64_t line) {
  if (!lines_skipped_) lines_skipped_ = file_.count_lines(preamble_.size(), begin_);
  return line + *lines_skipped_;
}

Reader ShardReader::earlier() const {
  return {std::make_unique<Part>(file_, std::vector<Range>{{0, begin_}}), name(), options_};
}

Reader ShardReader::whole() const {
  return {std::make_unique<Part>(file_, std::vector<Range>{{0, file_.size()}}), name(), options_};
}

void ShardReader::refuse(const std::string& reason) const {
  throw std::runtime_error(name() + ": --shard cannot split this input: " + reason);
}

}  // namespace pencilmark::cli
