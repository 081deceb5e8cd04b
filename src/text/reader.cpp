#include "text/reader.hpp"

#include <cstring>

#include "text/clean_lines.hpp"
#include "text/write.hpp"

namespace pencilmark::text {

class Reader::State {
 public:
  explicit State(std::unique_ptr<Source> source) : source_(std::move(source)) {}

  bool read(Batch& batch, std::size_t most) {
    const std::size_t before = batch.records.size();
    const auto added = [&] { return batch.records.size() - before; };
    while (added() < most) {
      if (rows_ == 0) {
        const CleanRun run = read_clean_lines(pending(), line_ + 1, most - added(), batch);
        begin_ += run.bytes;
        line_ += run.lines;
        if (added() == most) break;
      }
      const std::size_t size = pending().find('\n');
      if (size != std::string_view::npos || (ended_ && begin_ < end_)) {
        take_line(pending().substr(0, size), batch);
      } else if (ended_) {
        end_grid(batch);
        break;
      } else if (added() > 0 && !source_->ready({})) {
        break;
      } else {
        fill(batch);
      }
    }
    return added() > 0;
  }

 private:
  static constexpr std::size_t kBufferSize = std::size_t{64} << 10;

  std::string_view pending() const { return {buffer_.get() + begin_, end_ - begin_}; }

  void fill(Batch& batch) {
    std::memmove(buffer_.get(), buffer_.get() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
    if (end_ == kBufferSize) {
      batch.add_invalid("the line is longer than 64 KiB", line_ + 1, true);
      end_ = 0;
      ended_ = true;
      return;
    }
    const std::size_t size = source_->read({buffer_.get() + end_, kBufferSize - end_});
    end_ += size;
    ended_ = size == 0;
  }

  void take_line(std::string_view text, Batch& batch) {
    std::string cells;
    std::string fault;
    for (const char c : text) {
      if (c == ' ' || c == '\t' || c == '\r') continue;
      if (cells.empty() && c == '#') break;
      if (c != '_' && c != '.' && (c < '0' || c > '9') && fault.empty()) {
        fault = "'" + printable({&c, 1}) + "' is not a digit or a blank";
      }
      cells += c;
    }
    if (rows_ > 0 && (cells.empty() || cells.size() > 40)) return end_grid(batch);
    const std::size_t word = text.find_first_of(" \t,;:");
    if (word == kCellCount && text.find_first_not_of("0123456789._") == word) {
      cells = text.substr(0, word);
      fault.clear();
    }
    begin_ = std::min(end_, begin_ + text.size() + 1);
    ++line_;
    if (cells.empty()) return;
    const std::size_t wanted = cells.size() > 40 ? kCellCount : 9;
    if (fault.empty() && cells.size() != wanted) {
      fault = "expected " + std::to_string(wanted) + " cells, found " + std::to_string(cells.size());
    }
    if (wanted == kCellCount) return add(batch, cells, fault, line_, true);
    if (rows_++ == 0 || (fault_.empty() && !fault.empty())) grid_line_ = line_;
    if (fault_.empty()) fault_ = fault;
    grid_ += cells;
    if (rows_ == 9) end_grid(batch);
  }

  void end_grid(Batch& batch) {
    if (rows_ == 0) return;
    if (rows_ != 9 && fault_.empty()) fault_ = "expected 9 rows, found " + std::to_string(rows_);
    add(batch, std::exchange(grid_, {}), std::exchange(fault_, {}), grid_line_, false);
    rows_ = 0;
  }

  static void add(Batch& batch, const std::string& text, const std::string& fault, std::uint64_t line,
                  bool one_line) {
    if (!fault.empty()) return batch.add_invalid(fault, line, one_line);
    std::array<Cell, kCellCount> cells;
    for (int cell = 0; cell < kCellCount; ++cell) {
      if (text[cell] >= '1' && text[cell] <= '9') cells[cell] = Cell(text[cell] - '0');
    }
    batch.add(Puzzle(cells), line, one_line);
  }

  std::unique_ptr<Source> source_;
  std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(kBufferSize);
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  std::uint64_t line_ = 0;
  std::string grid_;
  std::string fault_;
  int rows_ = 0;
  std::uint64_t grid_line_ = 0;
};

Reader::Reader(std::unique_ptr<Source> source) : state_(std::make_unique<State>(std::move(source))) {}

Reader::~Reader() = default;

bool Reader::read(Batch& batch, std::size_t most) { return state_->read(batch, most); }

}  // namespace pencilmark::text
