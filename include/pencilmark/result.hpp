#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace pencilmark {

/// Where in an input something is.
struct Place {
  /// The input's name, if it has one.
  std::string source{};
  /// From 1; 0 when no one line is meant.
  std::uint64_t line = 0;
};

/// "puzzles.txt:4", or as much of that as is known.
std::string to_string(const Place& place);

/// What kind of failure an Error is. Programs decide by this, and never by the message.
enum class Code : std::uint8_t {
  malformed,         ///< the input is no puzzle, or no request
  broken_rule,       ///< the puzzle has no solution, or its givens break a rule
  unsupported_rule,  ///< it has a rule that cannot be applied
  unsupported,       ///< this command or format does not take this kind of puzzle
  ambiguous,         ///< the input can be read in several ways, or the puzzle solved in several
  limit,             ///< past a stated limit of size or time
  usage,             ///< the options cannot be met
  io,                ///< a file could not be read or written
};

/// The enumerator's name, with a hyphen for an underscore.
std::string_view to_string(Code code);

/// An option that gets past an Error: {"variant", "diagonal", "applies it"}.
struct Advice {
  /// As the program names it, without the dashes.
  std::string option;
  std::string value{};
  std::string effect{};
};

/// Why an input was refused, in words fit to show to a user. It may gain members.
struct Error {
  /// It names no option, since each front end has its own.
  std::string message;
  Place place{};
  Code code = Code::malformed;
  std::vector<Advice> advice{};

  static Error of(Code code, std::string message, std::vector<Advice> advice = {}) {
    return {std::move(message), {}, code, std::move(advice)};
  }

  /// The same, with `context` before its message.
  [[nodiscard]] Error after(std::string_view context) const;
};

/// How a front end names an option.
enum class Spelling : std::uint8_t {
  key,   ///< ignore_rules
  flag,  ///< --ignore-rules
};

/// "--variant diagonal", or "variant=diagonal".
std::string spell(Spelling spelling, std::string_view option, std::string_view value = {});

/// The message, and then the advice.
std::string to_string(const Error& error, Spelling spelling = Spelling::key);

/// Users' text made safe for a message: control characters and malformed UTF-8 become escapes.
std::string printable(std::string_view text);

/// The end of a message: "; did you mean solve?", with `prefix` before the name. Empty if no name is near.
std::string suggestion(std::string_view word, std::span<const std::string_view> names,
                       std::string_view prefix = "");

/// A value, or the Error that stands in its place.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::move(value)) {}
  Result(Error error) : state_(std::move(error)) {}

  /// True when there is a value.
  explicit operator bool() const { return state_.index() == 0; }

  /// The value. Throws std::bad_variant_access when there is none.
  const T& operator*() const& { return std::get<0>(state_); }
  T& operator*() & { return std::get<0>(state_); }
  T operator*() && { return std::get<0>(std::move(state_)); }
  const T* operator->() const { return &std::get<0>(state_); }
  T* operator->() { return &std::get<0>(state_); }

  /// The error. Throws std::bad_variant_access when there is a value.
  const Error& error() const { return std::get<1>(state_); }

 private:
  std::variant<T, Error> state_;
};

}  // namespace pencilmark
