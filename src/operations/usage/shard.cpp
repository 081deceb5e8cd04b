#include "operations/usage/shard.hpp"

#include <algorithm>

#include "operations/field.hpp"
#include "pencilmark/text.hpp"

namespace pencilmark::usage {
namespace {

/// 0 for anything but a whole number that fits.
std::uint64_t whole_number(std::string_view text) {
  return operations::number_in<std::uint64_t>(text).value_or(0);
}

}  // namespace

Result<Shard> Shard::named(std::string_view value) {
  if (const std::size_t slash = value.find('/'); slash != std::string_view::npos) {
    const Shard shard{whole_number(value.substr(0, slash)), whole_number(value.substr(slash + 1))};
    if (shard.index >= 1 && shard.index <= shard.count) return shard;
  }
  return Error{"--shard takes I/N with I from 1 to N, as in 2/8, not '" + printable(value) + "'"};
}

Shard::Range Shard::part_of(std::uint64_t total) const {
  const auto after = [&](std::uint64_t parts) {
    return total / count * parts + std::min(parts, total % count);
  };
  return {after(index - 1), after(index)};
}

}  // namespace pencilmark::usage
