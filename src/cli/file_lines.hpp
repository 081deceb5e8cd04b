#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace pencilmark::cli {

/// A regular file read at any offset, from any thread. Lines end in LF, CRLF or CR, as they do for the
/// readers. A failure throws std::system_error, naming the file.
class FileLines {
 public:
  /// Opens a file, or stdin for "-". It does not wait for a named pipe's writer.
  explicit FileLines(std::string_view path);
  FileLines(const FileLines&) = delete;
  FileLines& operator=(const FileLines&) = delete;
  ~FileLines();

  /// Safe to print.
  const std::string& name() const { return name_; }
  /// False for a pipe, a device, or a stdin that has been partly read. Nothing below works for those.
  bool seekable() const { return seekable_; }
  std::uint64_t size() const { return size_; }

  /// Fills all of `into`.
  void read(std::uint64_t offset, std::span<char> into) const;
  /// The bytes from `begin` up to `end` or the end of the file.
  std::string text(std::uint64_t begin, std::uint64_t end) const;
  /// The first start of a line beyond `offset`, or the size.
  std::uint64_t next_line(std::uint64_t offset) const;
  /// How many lines lie between two starts of lines.
  std::uint64_t count_lines(std::uint64_t begin, std::uint64_t end) const;

 private:
  std::string name_;
  int file_;
  bool seekable_ = false;
  std::uint64_t size_ = 0;
};

}  // namespace pencilmark::cli
