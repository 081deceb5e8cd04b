// The JSON of links and definitions. Numbers are read as their text, since links spell them either way.
#pragma once

#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "formats/forms.hpp"

namespace pencilmark::formats {

using Json = rapidjson::Value;

/// The text must be one object.
void parse_json(std::string_view text, rapidjson::Document& document);

/// Null when `object` is no object or lacks the key.
const Json& member(const Json& object, std::string_view key);
/// Empty for anything but a string or a number.
std::string_view text_of(const Json& value);
/// Null and false are empty lists. Anything else that is no list is refused.
std::span<const Json> items_of(const Json& value, std::string_view what);
/// Whether it is null, false or empty.
bool is_off(const Json& value);
/// Refuses an object that has a key twice.
void check_keys_differ(const Json& object);

using AsciiWriter = rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::ASCII<>>;

/// Writes a member, unless its text is empty.
void write_text(AsciiWriter& json, const char* key, const std::string& value);

}  // namespace pencilmark::formats
