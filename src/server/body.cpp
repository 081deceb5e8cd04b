#include "server/body.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>

#include "text/write.hpp"

namespace pencilmark::server {
namespace {

using commands::Option;
using Value = nlohmann::json;

constexpr int kDeepest = 16;

/// What the parser does not tell: how deep the text nests, and how many keys its outermost object has.
struct Outline {
  explicit Outline(std::string_view json) {
    int open = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < json.size(); ++i) {
      const char letter = json[i];
      if (letter == '"') quoted = !quoted;
      if (letter == '\\') ++i;
      if (quoted) continue;
      if (letter == '[' || letter == '{') depth = std::max(depth, ++open);
      if (letter == ']' || letter == '}') --open;
      if (letter == ':' && open == 1) ++keys;
    }
  }

  int depth = 0;
  std::size_t keys = 0;
};

std::string shortened(std::string_view text, std::size_t most = 40) {
  return text::printable(text.substr(0, most)) + (text.size() > most ? "..." : "");
}

std::string shown(const Value& value) { return shortened(value.dump()); }

Result<Value> read_object(std::string_view body) {
  if (body.empty()) return Error{"the body is empty; it must be a JSON object"};
  // The parser would take one for the end of the text.
  if (body.find('\0') != std::string_view::npos) return Error{"malformed JSON: it has a zero byte"};
  const Outline outline(body);
  if (outline.depth > kDeepest)
    return Error{"the JSON nests more than " + std::to_string(kDeepest) + " deep"};
  try {
    Value value = Value::parse(body);
    if (!value.is_object()) return Error{"the body must be a JSON object, not " + shown(value)};
    if (value.size() != outline.keys) return Error{"the JSON object repeats a key"};
    return value;
  } catch (const Value::exception& error) {
    const std::string_view what = error.what();
    return Error{"malformed JSON: " + shortened(what.substr(what.find("] ") + 2), 200)};
  }
}

/// JSON has one kind of number, so 5.0 is 5.
std::optional<std::uint64_t> whole_number(const Value& value) {
  if (value.is_number_unsigned()) return value.get<std::uint64_t>();
  if (!value.is_number()) return std::nullopt;
  const double number = value.get<double>();
  if (number < 0 || number >= 0x1p53 || number != std::floor(number)) return std::nullopt;
  return static_cast<std::uint64_t>(number);
}

std::string not_nine(const Value& value, const std::string& parts) {
  return ": expected an array of 9 " + parts + ", found " +
         (value.is_array() ? std::to_string(value.size()) : shown(value));
}

Result<Puzzle> grid_in(const std::string& key, const Value& rows) {
  if (!rows.is_array() || rows.size() != 9) return Error{key + not_nine(rows, "rows")};
  std::array<Cell, kCellCount> cells;
  int index = 0;
  for (const Value& row : rows) {
    if (!row.is_array() || row.size() != 9) {
      return Error{key + ", row " + std::to_string(index / 9 + 1) + not_nine(row, "cells")};
    }
    for (const Value& cell : row) {
      const std::optional<std::uint64_t> digit = whole_number(cell);
      if (!digit || *digit > 9) {
        return Error{key + ", " + cell_name(index) + ": expected an integer from 0 to 9, found " +
                     shown(cell)};
      }
      cells[index++] = Cell(static_cast<Digit>(*digit));
    }
  }
  return Puzzle(cells);
}

Result<std::string> puzzle_text(const std::string& key, const Value& value) {
  if (key != "board" && value.is_string()) return value.get<std::string>();
  if (key != "board" && !value.is_array()) return Error{key + " takes a puzzle as text, not " + shown(value)};
  const Result<Puzzle> grid = grid_in(key, value);
  if (!grid) return grid.error();
  return to_string(*grid);
}

/// The value as it would be typed after the option.
Result<std::string> word_for(const Option& option, const std::string& key, const Value& value) {
  if (option.kind == Option::Kind::puzzles) return puzzle_text(key, value);
  if (const auto number = whole_number(value)) return std::to_string(*number);
  // JavaScript cannot hold every seed in a number.
  const bool numeric =
      (option.kind == Option::Kind::integer && option.name != "seed") || option.kind == Option::Kind::seconds;
  if (value.is_string() && !numeric) return value.get<std::string>();
  if (value.is_number()) return value.dump();
  return Error{key + " takes " + (numeric ? "a number" : "a string") + ", not " + shown(value)};
}

std::optional<Error> add_option(commands::Arguments& arguments, const Option& option, const std::string& key,
                                const Value& value) {
  if (option.kind == Option::Kind::flag) {
    if (!value.is_boolean()) return Error{key + " takes true or false, not " + shown(value)};
    return value.get<bool>() ? arguments.add(option, "") : std::nullopt;
  }
  const Result<std::string> word = word_for(option, key, value);
  if (!word) return word.error();
  std::optional<Error> error = arguments.add(option, *word);
  if (error) error->message.replace(0, error->message.find(' '), key);
  return error;
}

bool names(const std::string& key, const Option& option) {
  return key_of(key) == key_of(option.name) || (option.letter != 0 && key == std::string(1, option.letter));
}

Error unknown_key(const Endpoint& endpoint, const std::string& key) {
  std::string keys = endpoint.command->reads_puzzles ? ", board, puzzle" : "";
  for (const Option& option : endpoint.options) keys.append(", ").append(key_of(option.name));
  return {endpoint.path + " takes no '" + shortened(key) + "'; its keys are" + keys.substr(1)};
}

/// Reads the body that nearly every client sends, `{"board": [[5, 3, 0, ...], ...]}`, without building a
/// tree, which would cost as much as the solve. Anything else is left to the parser.
std::optional<Puzzle> plain_board(std::string_view body) {
  const auto next = [&] {
    char letter = ' ';
    for (; letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t'; body.remove_prefix(1)) {
      if (body.empty()) return '\0';
      letter = body.front();
    }
    return letter;
  };
  const auto takes = [&](char letter) { return next() == letter; };
  constexpr std::string_view kKey = "board\"";
  if (!takes('{') || !takes('"') || !body.starts_with(kKey)) return std::nullopt;
  body.remove_prefix(kKey.size());
  if (!takes(':') || !takes('[')) return std::nullopt;
  std::array<Cell, kCellCount> cells;
  for (int row = 0; row < 9; ++row) {
    if (!takes('[')) return std::nullopt;
    for (int column = 0; column < 9; ++column) {
      const char digit = next();
      if (digit < '0' || digit > '9' || !takes(column < 8 ? ',' : ']')) return std::nullopt;
      cells[row * 9 + column] = Cell(digit - '0');
    }
    if (!takes(row < 8 ? ',' : ']')) return std::nullopt;
  }
  if (!takes('}') || body.find_first_not_of(" \n\r\t") != std::string_view::npos) return std::nullopt;
  return Puzzle(cells);
}

}  // namespace

Result<Puzzle> read_board(std::string_view body) {
  if (const std::optional<Puzzle> board = plain_board(body)) return *board;
  const Result<Value> object = read_object(body);
  if (!object) return object.error();
  const auto board = object->find("board");
  if (board == object->end()) return Error{"the body needs board: 9 rows of 9 integers, with 0 for a blank"};
  return grid_in("board", *board);
}

Result<Call> read_call(const Endpoint& endpoint, std::string_view body) {
  const bool reads = endpoint.command->reads_puzzles;
  const Result<Value> object = read_object(body.empty() && !reads ? "{}" : body);
  if (!object) return object.error();
  Call call;
  int puzzles = 0;
  for (auto item = object->begin(); item != object->end(); ++item) {
    const std::string& key = item.key();
    const bool is_puzzle = reads && (key == "board" || key == "puzzle");
    const auto option =
        std::ranges::find_if(endpoint.options, [&](const Option& row) { return names(key, row); });
    if (!is_puzzle && option == endpoint.options.end()) return unknown_key(endpoint, key);
    if (item->is_null()) continue;
    if (is_puzzle) {
      Result<std::string> text = puzzle_text(key, *item);
      if (!text) return text.error();
      call.puzzle = std::move(*text);
      ++puzzles;
    } else if (std::optional<Error> error = add_option(call.arguments, *option, key, *item)) {
      return *error;
    }
  }
  if (puzzles > 1) return Error{"give either board or puzzle, not both"};
  if (reads && puzzles == 0) return Error{"the body needs board (9 rows of 9 integers) or puzzle (text)"};
  return call;
}

}  // namespace pencilmark::server
