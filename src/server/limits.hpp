// How large a request and its answer may be.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pencilmark::server {

inline constexpr std::size_t kKiB = 1024;
inline constexpr std::size_t kMiB = 1024 * kKiB;

inline constexpr std::size_t kLargestHead = 16 * kKiB;
inline constexpr std::size_t kLargestBody = 64 * kKiB;

/// The routes under this path take many puzzles, and have the limits below.
inline constexpr std::string_view kBatchRoot = "/api/v1/batch/";
inline constexpr std::size_t kMostInBatch = 10'000;
/// Holds that many puzzles as lines.
inline constexpr std::size_t kLargestBatchBody = kMiB;
/// An answer is held whole until it is sent, and one puzzle can have billions of solutions.
inline constexpr std::size_t kLargestBatchAnswer = 16 * kMiB;

/// The body of this route is a picture's file.
inline constexpr std::string_view kScanPath = "/api/v1/scan";
inline constexpr std::size_t kLargestPicture = 8 * kMiB;

inline std::size_t largest_body(std::string_view path) {
  if (path == kScanPath) return kLargestPicture;
  return path.starts_with(kBatchRoot) ? kLargestBatchBody : kLargestBody;
}

/// "64 KiB" or "1 MiB".
inline std::string size_name(std::size_t bytes) {
  return bytes < kMiB ? std::to_string(bytes / kKiB) + " KiB" : std::to_string(bytes / kMiB) + " MiB";
}

}  // namespace pencilmark::server
