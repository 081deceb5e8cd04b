#include "operations/json_input.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "operations/field.hpp"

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

std::optional<Error> miscounted(const std::string& place, const rapidjson::Value& value, int count,
                                const char* parts) {
  if (value.IsArray() && static_cast<int>(value.Size()) == count) return std::nullopt;
  return Error{place + ": expected an array of " + std::to_string(count) + parts + ", found " +
               (value.IsArray() ? std::to_string(value.Size()) : shortened(spelling_of(value)))};
}

/// Rows have an item for each square, and a flat list has one for each cell.
Result<variants::Grid> digits_in(const std::string& key, const rapidjson::Value& json, bool flat,
                                 const variants::Geometry& geometry) {
  if (auto error =
          miscounted(key, json, flat ? geometry.cell_count() : geometry.rows(), flat ? " cells" : " rows"))
    return *std::move(error);
  variants::Grid digits(geometry.cell_count());
  for (int row = 0; row < geometry.rows(); ++row) {
    if (!flat) {
      if (auto error =
              miscounted(", row " + std::to_string(row + 1), json[row], geometry.columns(), " cells"))
        return error->after(key);
    }
    for (int column = 0; column < geometry.columns(); ++column) {
      const int cell = geometry.cell_at({row, column});
      if (flat && cell < 0) continue;
      const rapidjson::Value& item = flat ? json[cell] : json[row][column];
      const std::optional<std::uint64_t> digit = cell < 0 && item.IsNull() ? 0 : whole_number(item);
      const std::uint64_t highest = cell < 0 ? 0 : geometry.size();
      if (!digit || *digit > highest) {
        return Error{key + ", " + to_string(variants::Square{row, column}) + ": expected " +
                     (cell < 0 ? "0 or null, as there is no cell"
                               : "an integer from 0 to " + std::to_string(highest)) +
                     ", found " + shortened(spelling_of(item))};
      }
      if (cell >= 0) digits[cell] = static_cast<std::uint8_t>(*digit);
    }
  }
  return digits;
}

/// An array that is of no size is held to 9x9, whose message then says what is wrong with it.
int side_of(const rapidjson::Value& json, bool flat) {
  if (!json.IsArray()) return 9;
  for (int side = variants::kSmallestSize; side <= variants::kLargestSize; ++side) {
    if (static_cast<int>(json.Size()) != (flat ? side * side : side)) continue;
    if (flat || (json[0].IsArray() && json[0].Size() == json.Size())) return side;
  }
  return 9;
}

Result<variants::Geometry> geometry_of(const std::string& key, const rapidjson::Value& json, bool flat,
                                       const ReadOptions& reading) {
  using variants::Box;
  using variants::Geometry;
  if (reading.size || !reading.layout.empty()) {
    const auto [side, box_rows] = reading.size.value_or(Size());
    return Geometry::make(box_rows > 0 ? Box{box_rows, side / box_rows} : Box::usual(side), reading.layout);
  }
  // A samurai needs no option. Its 21 rows are also those of a 21x21, which would have a digit above 9.
  static const Geometry kSamurai = *Geometry::make(Box(), *variants::layout_named("samurai"));
  if (json.IsArray() && static_cast<int>(json.Size()) == (flat ? kSamurai.cell_count() : kSamurai.rows()) &&
      (flat || digits_in(key, json, flat, kSamurai)))
    return kSamurai;
  return Geometry::usual(side_of(json, flat));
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
  if (builder.too_deep())
    return Error::of(Code::limit, "the JSON nests more than " + std::to_string(kDeepest) + " deep");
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
  const Result<variants::Grid> digits = digits_in(key, rows, false, variants::Geometry::usual(9));
  if (!digits) return digits.error();
  return variants::to_classic(*digits);
}

Result<variants::Document> grid_in(const std::string& key, const rapidjson::Value& json, bool flat,
                                   const ReadOptions& reading) {
  const Result<variants::Geometry> geometry = geometry_of(key, json, flat, reading);
  if (!geometry) return geometry.error().after(key + ": ");
  Result<variants::Grid> digits = digits_in(key, json, flat, *geometry);
  if (!digits) return digits.error();
  Result<variants::Document> document =
      variants::Document{*variants::Puzzle::make(*variants::Rules::on(*geometry), *std::move(digits))};
  for (const std::string& name : reading.variants) {
    document = variants::with_rules(*std::move(document), *variants::variant_named(name));
    if (!document) return document.error().after(key + ": ");
  }
  return document;
}

}  // namespace pencilmark::operations
