// A Reader's records in a form that tests can compare.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/read.hpp"
#include "pencilmark/text.hpp"

namespace transcript {

using pencilmark::Prefer;

struct Item {
  /// 81 or 729 characters, `invalid`, or `variant`.
  std::string value;
  std::string cause;
  std::uint64_t line = 0;
  bool one_line = true;

  bool operator==(const Item&) const = default;
};

using Items = std::vector<Item>;
using Values = std::vector<std::string>;

Items items_of(const pencilmark::Batch& batch);

/// Every record in `bytes`, which arrive `chunk` at a time.
Items read(std::string_view bytes, std::size_t chunk = SIZE_MAX, Prefer prefer = Prefer::puzzles);
Items read(std::string_view bytes, std::size_t chunk, const pencilmark::ReadOptions& options);
Values values(std::string_view bytes, Prefer prefer = Prefer::puzzles);

}  // namespace transcript
