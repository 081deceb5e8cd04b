#include "commands/shard.hpp"

#include <algorithm>

#include "text/write.hpp"

namespace pencilmark::commands {
namespace {

/// 0 for anything but a whole number that fits.
std::uint64_t whole_number(std::string_view text) { return number_in<std::uint64_t>(text).value_or(0); }

}  // namespace

Result<Shard> Shard::of(const Arguments& arguments) {
  const std::string_view value = arguments.text("shard").value_or("1/1");
  if (const std::size_t slash = value.find('/'); slash != std::string_view::npos) {
    const Shard shard{whole_number(value.substr(0, slash)), whole_number(value.substr(slash + 1))};
    if (shard.index >= 1 && shard.index <= shard.count) return shard;
  }
  return Error{"--shard takes I/N with I from 1 to N, as in 2/8, not '" + text::printable(value) + "'"};
}

Shard::Range Shard::part_of(std::uint64_t total) const {
  const auto after = [&](std::uint64_t parts) {
    return total / count * parts + std::min(parts, total % count);
  };
  return {after(index - 1), after(index)};
}

}  // namespace pencilmark::commands
