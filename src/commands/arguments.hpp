// Options as data. The command line, the help, the manual and the HTTP API all read the same rows.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/result.hpp"

namespace pencilmark::commands {

struct Option {
  enum class Kind : std::uint8_t {
    flag,
    integer,  ///< from `least` to `most`
    seconds,  ///< above zero
    choice,   ///< one of `choices`
    text,
    path,     ///< a file to write
    puzzles,  ///< more input, for Settings::open
  };

  std::string_view name;
  char letter = 0;
  Kind kind = Kind::flag;
  /// The value's name in the help, such as "N".
  std::string_view value{};
  std::string_view help;
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;
  /// Separated by `|`.
  std::string_view choices{};
};

/// The parts of a list such as Option::choices.
std::vector<std::string_view> split(std::string_view list, char separator);

/// The number that is the whole of `text`, if it fits.
template <typename Number>
std::optional<Number> number_in(std::optional<std::string_view> text) {
  if (!text) return std::nullopt;
  Number number{};
  const char* end = text->data() + text->size();
  const auto [stop, fault] = std::from_chars(text->data(), end, number);
  if (fault != std::errc() || stop != end) return std::nullopt;
  return number;
}

/// The options given, each valid for its kind. Of a repeated option, the last counts.
class Arguments {
 public:
  /// Returns why the value does not fit. A flag takes an empty value.
  std::optional<Error> add(const Option& option, std::string_view value);

  bool has(std::string_view name) const { return text(name).has_value(); }
  std::optional<std::string_view> text(std::string_view name) const;
  std::optional<std::uint64_t> integer(std::string_view name) const;
  std::optional<double> seconds(std::string_view name) const;
  /// Every value of an option that may be repeated.
  std::vector<std::string_view> all(std::string_view name) const;

 private:
  struct Given {
    std::string_view name;
    std::string value;
  };
  std::vector<Given> given_;
};

}  // namespace pencilmark::commands
