#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <span>
#include <string>
#include <utility>

namespace pencilmark::text {

/// Bytes from a file, a pipe or memory.
class Source {
 public:
  virtual ~Source() = default;

  /// Waits for at least one byte, and returns how many it stored; 0 at the end.
  /// Throws std::system_error when reading fails.
  virtual std::size_t read(std::span<char> into) = 0;

  /// Whether `read` would return at once, waiting up to `patience` for that to become true.
  virtual bool ready(std::chrono::milliseconds patience) = 0;
};

class MemorySource final : public Source {
 public:
  explicit MemorySource(std::string bytes) : bytes_(std::move(bytes)) {}

  std::size_t read(std::span<char> into) override {
    const std::size_t size = bytes_.copy(into.data(), into.size(), used_);
    used_ += size;
    return size;
  }

  bool ready(std::chrono::milliseconds /*patience*/) override { return true; }

 private:
  std::string bytes_;
  std::size_t used_ = 0;
};

}  // namespace pencilmark::text
