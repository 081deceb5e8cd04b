#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "pencilmark/solve.hpp"
#include "text/source.hpp"

namespace pencilmark::commands {

/// `automatic` is `line` for a puzzle that came on one line, and `grid` for any other.
enum class Format : std::uint8_t { automatic, grid, line, pretty, csv, json };

struct Input {
  std::string name;
  std::unique_ptr<text::Source> source;
};

/// What the front end settles for every command.
struct Settings {
  Format format = Format::automatic;
  bool echo = false;
  /// Whether the results go to a terminal, and whether they may use colour.
  bool terminal = false;
  bool colour = false;
  Options options{};
  /// Opens the value of an Option::Kind::puzzles: a file's name in the program, the text itself in the
  /// server.
  std::function<Result<Input>(std::string_view value)> open{};

  /// Whether records are rows of fields, which include the status.
  bool structured() const { return format == Format::csv || format == Format::json; }
};

}  // namespace pencilmark::commands
