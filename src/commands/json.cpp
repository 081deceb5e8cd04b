#include "commands/json.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace pencilmark::commands {

void write_decimal(std::string& out, double value, int decimals) {
  std::array<char, 400> digits;
  out.append(digits.data(),
             std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, decimals).ptr);
}

void write_integer(std::string& out, std::uint64_t value) {
  std::array<char, 20> digits;
  out.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
}

Json& Json::key(std::string_view name) {
  string(name);
  out_ += ':';
  after_value_ = false;
  return *this;
}

Json& Json::string(std::string_view value) {
  const auto needs_escape = [](char c) {
    return c == '"' || c == '\\' || static_cast<unsigned char>(c) < 0x20;
  };
  literal("\"");
  while (!value.empty()) {
    const auto plain = static_cast<std::size_t>(std::ranges::find_if(value, needs_escape) - value.begin());
    out_ += value.substr(0, plain);
    if (plain == value.size()) break;
    const char c = value[plain];
    if (c == '"' || c == '\\' || c == '\n') {
      out_ += {'\\', c == '\n' ? 'n' : c};
    } else {
      out_ += {'\\', 'u', '0', '0', static_cast<char>('0' + c / 16), "0123456789abcdef"[c % 16]};
    }
    value.remove_prefix(plain + 1);
  }
  out_ += '"';
  return *this;
}

Json& Json::integer(std::uint64_t value) {
  separate();
  write_integer(out_, value);
  return *this;
}

Json& Json::decimal(double value, int decimals) {
  separate();
  write_decimal(out_, value, decimals);
  return *this;
}

void Json::separate() {
  if (after_value_) out_ += ',';
  after_value_ = true;
}

Json& Json::literal(std::string_view text) {
  separate();
  out_ += text;
  return *this;
}

Json& Json::open(char bracket) {
  literal({&bracket, 1});
  after_value_ = false;
  return *this;
}

Json& Json::close(char bracket) {
  out_ += bracket;
  after_value_ = true;
  return *this;
}

}  // namespace pencilmark::commands
