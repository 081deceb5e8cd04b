// `--shard I/N`: one of N contiguous parts of a job, whose outputs concatenate to the whole job's.
#pragma once

#include <cstdint>
#include <string_view>

#include "pencilmark/result.hpp"

namespace pencilmark::usage {

struct Shard {
  /// From `begin` up to but not including `end`.
  struct Range {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
  };

  /// From 1 to `count`.
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  /// From "I/N".
  static Result<Shard> named(std::string_view value);

  /// This shard's part of the items 0 to `total` - 1. Sizes differ by one at most and the larger parts come
  /// first, so item 0 is always the first shard's, and the shards after an empty one are empty too.
  Range part_of(std::uint64_t total) const;
};

}  // namespace pencilmark::usage
