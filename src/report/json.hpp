// RapidJSON's writer, appending to a string. Text must be UTF-8; users' text comes through `printable`.
#pragma once

#include <rapidjson/writer.h>

#include <string>
#include <string_view>

namespace pencilmark::report {

struct StringStream {
  using Ch = char;
  std::string& text;

  void Put(char letter) { text += letter; }
  void Flush() {}
};

class Json : public rapidjson::Writer<StringStream> {
 public:
  explicit Json(std::string& out) : stream_{out} { Reset(stream_); }

  /// A value, or a member's name.
  Json& string(std::string_view value) {
    String(value.empty() ? "" : value.data(), static_cast<rapidjson::SizeType>(value.size()));
    return *this;
  }

  /// Starts a value whose text the caller appends: a grid, which needs no escapes, or a rating's fixed
  /// decimals.
  std::string& raw(rapidjson::Type type) {
    RawValue("", 0, type);
    return stream_.text;
  }

  template <typename Items, typename Write>
  void array(const Items& items, Write write) {
    StartArray();
    for (const auto& item : items) write(item);
    EndArray();
  }

 private:
  StringStream stream_;
};

}  // namespace pencilmark::report
