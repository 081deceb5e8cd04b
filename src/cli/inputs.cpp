#include "cli/inputs.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

#include "cli/file_source.hpp"

namespace pencilmark::cli {

Inputs::Inputs(const CommandLine& line) : items_(line.files), literal_(line.arguments.has("puzzle")) {
  for (const std::string_view puzzle : line.arguments.all("puzzle")) items_.emplace_back(puzzle);
  if (items_.empty() && line.command->reads_puzzles) items_.emplace_back("-");
  if (line.shard && !items_.empty()) shard_ = std::make_unique<ShardReader>(items_[0], *line.shard);
}

bool Inputs::read_shard(text::Batch& batch, std::size_t most, std::string& fault) {
  if (next_ > 0) return false;
  try {
    batch.source = shard_->name();
    return shard_->read(batch, most);
  } catch (const std::runtime_error& error) {
    batch.clear();
    fault = error.what();
    ++next_;
    return true;
  }
}

Result<commands::Input> Inputs::open_next() {
  const std::string& item = items_[next_++];
  if (literal_) return commands::Input{"--puzzle", std::make_unique<text::MemorySource>(item)};
  return open_input(item);
}

bool Inputs::read(text::Batch& batch, std::size_t most, std::string& fault) {
  batch.clear();
  fault.clear();
  if (shard_) return read_shard(batch, most, fault);
  for (; fault.empty(); reader_.reset()) {
    if (!reader_) {
      if (next_ == items_.size()) return false;
      Result<commands::Input> input = open_next();
      if (!input) {
        fault = input.error().message;
        break;
      }
      name_ = input->name;
      any_record_ = false;
      reader_.emplace(std::move(input->source));
    }
    try {
      batch.source = name_;
      if (reader_->read(batch, most)) return any_record_ = true;
      if (!any_record_) fault = name_ + ": no puzzle in the input";
    } catch (const std::system_error& error) {
      fault = error.what();
    }
  }
  return true;
}

bool Inputs::typed() const {
  return !literal_ && std::ranges::count(items_, "-") > 0 && ::isatty(STDIN_FILENO) != 0;
}

bool Inputs::includes(const std::string& path) const {
  struct stat target {};
  if (literal_ || ::stat(path.c_str(), &target) != 0 || !S_ISREG(target.st_mode)) return false;
  return std::ranges::any_of(items_, [&](const std::string& item) {
    struct stat input {};
    const int failed = item == "-" ? ::fstat(STDIN_FILENO, &input) : ::stat(item.c_str(), &input);
    return failed == 0 && input.st_dev == target.st_dev && input.st_ino == target.st_ino;
  });
}

}  // namespace pencilmark::cli
