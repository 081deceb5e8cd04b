// Files and memory as Sources.

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "pencilmark/read.hpp"
#include "pencilmark/text.hpp"

namespace pencilmark {
namespace {

class FileSource final : public Source {
 public:
  FileSource(int file, std::string name) : file_(file), name_(std::move(name)) {}
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;
  ~FileSource() override {
    if (file_ != STDIN_FILENO) ::close(file_);
  }

  std::size_t read(std::span<char> into) override {
    for (;;) {
      const ssize_t size = ::read(file_, into.data(), into.size());
      if (size >= 0) return static_cast<std::size_t>(size);
      if (errno == EAGAIN) {
        ready(std::chrono::milliseconds(-1));
      } else if (errno != EINTR) {
        throw std::system_error(errno, std::generic_category(), name_);
      }
    }
  }

  bool ready(std::chrono::milliseconds patience) override {
    pollfd watched{file_, POLLIN, 0};
    return ::poll(&watched, 1, static_cast<int>(patience.count())) > 0;
  }

 private:
  const int file_;
  const std::string name_;
};

class MemorySource final : public Source {
 public:
  explicit MemorySource(std::string bytes) : bytes_(std::move(bytes)) {}

  std::size_t read(std::span<char> into) override {
    const std::size_t size = bytes_.copy(into.data(), into.size(), used_);
    used_ += size;
    return size;
  }

 private:
  std::string bytes_;
  std::size_t used_ = 0;
};

}  // namespace

Result<Reader> Reader::open(std::string_view path, const ReadOptions& options) {
  const bool standard = path == "-";
  const std::string name = standard ? "stdin" : printable(path);
  const int file = standard ? STDIN_FILENO : ::open(std::string(path).c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return Error{name + ": " + std::generic_category().message(errno), {name}, Code::io};
  return Reader(std::make_unique<FileSource>(file, name), name, options);
}

Reader Reader::of_text(std::string text, std::string name, const ReadOptions& options) {
  return {std::make_unique<MemorySource>(std::move(text)), std::move(name), options};
}

}  // namespace pencilmark
