// The commands: every operation, with the options that the program adds to it, and `serve`.
#pragma once

#include "operations/operation.hpp"

namespace pencilmark::usage {

using operations::Field;

/// What the program itself is asked, whatever the operation.
struct CommonRequest {
  std::optional<int> threads;
  Format format = Format::automatic;
  std::vector<std::string> puzzles;
  ReadOptions reading;
  std::optional<std::string> output;
  bool echo = false;
  std::optional<double> time_limit;
  std::optional<std::string> shard;
  std::optional<std::string> isa;
  bool stats = false;
  bool quiet = false;
  bool help = false;
  bool version = false;
};

struct ServeRequest {
  std::string host = "127.0.0.1";
  std::uint16_t port = 3002;
  std::vector<std::string> cors;
  std::optional<std::size_t> threads;
  double time_limit = 10;
  double idle_limit = 60;
  std::size_t connections = 2048;
  std::size_t queue = 64;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<std::string_view> examples;
  /// The request with nothing asked, and the fields that fill it in.
  std::any request;
  std::vector<Field> own;
  /// The fields of CommonRequest that apply.
  std::vector<Field> common{};
  /// Null for a command that `program`, beside this one, carries out.
  const operations::Operation* operation = nullptr;
  std::string_view program{};

  bool reads_files() const { return operation != nullptr && operation->reads_puzzles; }
  /// Whether it writes records as they came, so that no format can be chosen.
  bool copies_records() const { return operation != nullptr && operation->copies_records; }
  /// As a user sees them: its own, then the common ones that those do not stand for.
  std::vector<Field> options() const;
};

std::span<const Command> all_commands();
const Command* find_command(std::string_view name);
const Field* find_field(std::span<const Field> fields, std::string_view name);

}  // namespace pencilmark::usage
