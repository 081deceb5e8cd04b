#include "commands/arguments.hpp"

#include <algorithm>
#include <cmath>

#include "text/write.hpp"

namespace pencilmark::commands {
namespace {

/// What the option takes, when `value` is not that.
std::optional<std::string> unmet_need(const Option& option, std::string_view value) {
  if (option.kind == Option::Kind::integer) {
    const auto number = number_in<std::uint64_t>(value);
    if (number && *number >= option.least && *number <= option.most) return std::nullopt;
    return "a whole number from " + std::to_string(option.least) + " to " + std::to_string(option.most);
  }
  if (option.kind == Option::Kind::seconds) {
    const auto number = number_in<double>(value);
    if (!number || !std::isfinite(*number) || *number <= 0) return "a number of seconds above 0";
  }
  if (option.kind == Option::Kind::choice && std::ranges::count(split(option.choices, '|'), value) == 0) {
    return "one of " + std::string(option.choices);
  }
  if (option.kind == Option::Kind::path && value.empty()) return "a file name";
  return std::nullopt;
}

}  // namespace

std::vector<std::string_view> split(std::string_view list, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start < list.size(); start += parts.back().size() + 1) {
    parts.push_back(list.substr(start, list.find(separator, start) - start));
  }
  return parts;
}

std::optional<Error> Arguments::add(const Option& option, std::string_view value) {
  if (const auto need = unmet_need(option, value)) {
    return Error{"--" + std::string(option.name) + " takes " + *need + ", not '" + text::printable(value) +
                 "'"};
  }
  given_.push_back({option.name, std::string(value)});
  return std::nullopt;
}

std::optional<std::string_view> Arguments::text(std::string_view name) const {
  const std::vector<std::string_view> values = all(name);
  if (values.empty()) return std::nullopt;
  return values.back();
}

std::optional<std::uint64_t> Arguments::integer(std::string_view name) const {
  return number_in<std::uint64_t>(text(name));
}

std::optional<double> Arguments::seconds(std::string_view name) const {
  return number_in<double>(text(name));
}

std::vector<std::string_view> Arguments::all(std::string_view name) const {
  std::vector<std::string_view> values;
  for (const Given& given : given_) {
    if (given.name == name) values.emplace_back(given.value);
  }
  return values;
}

}  // namespace pencilmark::commands
