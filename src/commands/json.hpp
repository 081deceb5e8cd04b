// The one JSON writer. It appends to a string and builds no tree, so a record costs no allocation.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pencilmark::commands {

/// Appends a number with a fixed count of decimals, whatever the locale.
void write_decimal(std::string& out, double value, int decimals);
void write_integer(std::string& out, std::uint64_t value);

class Json {
 public:
  explicit Json(std::string& out) : out_(out) {}

  Json& begin_object() { return open('{'); }
  Json& end_object() { return close('}'); }
  Json& begin_array() { return open('['); }
  Json& end_array() { return close(']'); }
  Json& key(std::string_view name);

  /// `value` must be UTF-8; users' text comes through text::printable.
  Json& string(std::string_view value);
  Json& integer(std::uint64_t value);
  Json& decimal(double value, int decimals);
  Json& boolean(bool value) { return literal(value ? "true" : "false"); }
  Json& null() { return literal("null"); }

 private:
  void separate();
  Json& literal(std::string_view text);
  Json& open(char bracket);
  Json& close(char bracket);

  std::string& out_;
  bool after_value_ = false;
};

}  // namespace pencilmark::commands
