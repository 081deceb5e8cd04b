#include "operations/json_input.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "operations/field.hpp"
#include "pencilmark/text.hpp"

namespace pencilmark::operations {
namespace {

constexpr int kDeepest = 16;

/// Passes the parser's events to a Document, and stops it where the text nests too deep.
class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
 public:
  explicit Builder(rapidjson::Document& document) : document_(document) {}

  bool too_deep() const { return depth_ > kDeepest; }

  bool Null() { return document_.Null(); }
  bool Bool(bool value) { return document_.Bool(value); }
  bool String(const char* text, rapidjson::SizeType size, bool copy) {
    return document_.String(text, size, copy);
  }
  bool StartObject() { return ++depth_ <= kDeepest && document_.StartObject(); }
  bool StartArray() { return ++depth_ <= kDeepest && document_.StartArray(); }
  bool EndObject(rapidjson::SizeType size) { return --depth_, document_.EndObject(size); }
  bool EndArray(rapidjson::SizeType size) { return --depth_, document_.EndArray(size); }
  /// RapidJSON's own conversion is either inexact or unsafe on extreme exponents.
  bool RawNumber(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    if (const auto whole = number_in<std::uint64_t>({text, size})) return document_.Uint64(*whole);
    if (const auto negative = number_in<std::int64_t>({text, size})) return document_.Int64(*negative);
    const auto number = number_in<double>({text, size});
    return number && document_.Double(*number);
  }

 private:
  rapidjson::Document& document_;
  int depth_ = 0;
};

bool repeats_a_key(const rapidjson::Value& object) {
  std::vector<std::string_view> keys;
  for (const auto& member : object.GetObject()) keys.push_back(text_of(member.name));
  std::sort(keys.begin(), keys.end());
  return std::ranges::adjacent_find(keys) != keys.end();
}

std::string not_nine(const rapidjson::Value& value, const std::string& parts) {
  return ": expected an array of 9 " + parts + ", found " +
         (value.IsArray() ? std::to_string(value.Size()) : shortened(spelling_of(value)));
}

}  // namespace

std::optional<Error> parse_object(std::string_view json, rapidjson::Document& document) {
  if (json.empty()) return Error{"the body is empty; it must be a JSON object"};
  // The parser would take one for the end of the text.
  if (json.find('\0') != std::string_view::npos) return Error{"malformed JSON: it has a zero byte"};
  rapidjson::MemoryStream bytes(json.data(), json.size());
  rapidjson::EncodedInputStream<rapidjson::UTF8<>, rapidjson::MemoryStream> text(bytes);
  Builder builder(document);
  rapidjson::ParseResult parsed;
  auto parse = [&](rapidjson::Document& /*document*/) {
    constexpr unsigned kFlags = rapidjson::kParseValidateEncodingFlag | rapidjson::kParseNumbersAsStringsFlag;
    parsed = rapidjson::Reader().Parse<kFlags>(text, builder);
    return !parsed.IsError();
  };
  document.Populate(parse);
  if (builder.too_deep()) return Error{"the JSON nests more than " + std::to_string(kDeepest) + " deep"};
  if (parsed.IsError()) {
    const char* cause = parsed.Code() == rapidjson::kParseErrorTermination ? "A number is out of range."
                                                                           : GetParseError_En(parsed.Code());
    return Error{"malformed JSON at byte " + std::to_string(parsed.Offset() + 1) + ": " + cause};
  }
  if (!document.IsObject())
    return Error{"the body must be a JSON object, not " + shortened(spelling_of(document))};
  if (repeats_a_key(document)) return Error{"the JSON object repeats a key"};
  return std::nullopt;
}

std::string spelling_of(const rapidjson::Value& value) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer<rapidjson::StringBuffer> writer(buffer);
  value.Accept(writer);
  return {buffer.GetString(), buffer.GetSize()};
}

std::string shortened(std::string_view text) {
  constexpr std::size_t kMost = 40;
  return printable(text.substr(0, kMost)) + (text.size() > kMost ? "..." : "");
}

std::optional<std::uint64_t> whole_number(const rapidjson::Value& value) {
  if (value.IsUint64()) return value.GetUint64();
  if (!value.IsNumber()) return std::nullopt;
  const double number = value.GetDouble();
  if (number < 0 || number >= 0x1p53 || number != std::floor(number)) return std::nullopt;
  return static_cast<std::uint64_t>(number);
}

Result<Puzzle> board_in(const std::string& key, const rapidjson::Value& rows) {
  if (!rows.IsArray() || rows.Size() != 9) return Error{key + not_nine(rows, "rows")};
  std::array<Cell, kCellCount> cells;
  int index = 0;
  for (const rapidjson::Value& row : rows.GetArray()) {
    if (!row.IsArray() || row.Size() != 9)
      return Error{key + ", row " + std::to_string(index / 9 + 1) + not_nine(row, "cells")};
    for (const rapidjson::Value& cell : row.GetArray()) {
      const std::optional<std::uint64_t> digit = whole_number(cell);
      if (!digit || *digit > 9) {
        return Error{key + ", " + cell_name(index) + ": expected an integer from 0 to 9, found " +
                     shortened(spelling_of(cell))};
      }
      cells[index++] = Cell(static_cast<Digit>(*digit));
    }
  }
  return Puzzle(cells);
}

}  // namespace pencilmark::operations
