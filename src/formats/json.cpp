#include "formats/json.hpp"

#include <rapidjson/error/en.h>

#include <algorithm>

namespace pencilmark::formats {

void parse_json(std::string_view text, rapidjson::Document& document) {
  // The parser would take one for the end of the text.
  if (text.find('\0') != std::string_view::npos) throw Refusal("malformed JSON: it has a zero byte");
  // The iterative parser needs no stack for deep nesting, and a Document is freed without recursion.
  constexpr unsigned kFlags = rapidjson::kParseIterativeFlag | rapidjson::kParseValidateEncodingFlag |
                              rapidjson::kParseNumbersAsStringsFlag;
  if (document.Parse<kFlags>(text.data(), text.size()).HasParseError()) {
    throw Refusal("malformed JSON at byte " + std::to_string(document.GetErrorOffset() + 1) + ": " +
                  GetParseError_En(document.GetParseError()));
  }
  if (!document.IsObject()) throw Refusal("the JSON must be an object");
  check_keys_differ(document);
}

void check_keys_differ(const Json& object) {
  std::vector<std::string_view> keys;
  for (const auto& entry : object.GetObject()) keys.push_back(text_of(entry.name));
  std::sort(keys.begin(), keys.end());
  const auto twice = std::adjacent_find(keys.begin(), keys.end());
  if (twice != keys.end()) throw Refusal("the JSON repeats the key " + in_double_quotes(*twice));
}

const Json& member(const Json& object, std::string_view key) {
  static const Json null;
  if (!object.IsObject()) return null;
  for (const auto& entry : object.GetObject()) {
    if (text_of(entry.name) == key) return entry.value;
  }
  return null;
}

std::string_view text_of(const Json& value) {
  return value.IsString() ? std::string_view(value.GetString(), value.GetStringLength()) : std::string_view();
}

std::span<const Json> items_of(const Json& value, std::string_view what) {
  if (value.IsArray()) return {value.Begin(), value.Size()};
  if (is_off(value)) return {};
  throw Refusal(std::string(what) + " must be a list");
}

bool is_off(const Json& value) {
  return value.IsNull() || value.IsFalse() || (value.IsArray() && value.Empty()) ||
         (value.IsString() && value.GetStringLength() == 0);
}

void write_text(AsciiWriter& json, const char* key, const std::string& value) {
  if (value.empty()) return;
  json.Key(key);
  // The writer reads a whole character before it finds that the text ends inside one.
  const std::string padded = value + std::string(3, '\0');
  if (!json.String(padded.c_str(), value.size())) throw Refusal(std::string("the ") + key + " is not UTF-8");
}

}  // namespace pencilmark::formats
