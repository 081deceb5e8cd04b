// Reading a request's JSON.
#pragma once

#include <rapidjson/document.h>

#include <optional>
#include <string>
#include <string_view>

#include "pencilmark/read.hpp"
#include "pencilmark/variants_text.hpp"

namespace pencilmark::operations {

/// Fills `document` with an object that repeats no key and nests no more than 16 deep.
std::optional<Error> parse_object(std::string_view json, rapidjson::Document& document);

inline std::string_view text_of(const rapidjson::Value& string) {
  return {string.GetString(), string.GetStringLength()};
}
/// The value as JSON.
std::string spelling_of(const rapidjson::Value& value);
/// The start of the text, made safe for a message.
std::string shortened(std::string_view text);

/// JSON has one kind of number, so 5.0 is 5.
std::optional<std::uint64_t> whole_number(const rapidjson::Value& value);

/// Nine rows of nine integers, with 0 for a blank. An Error starts with `key`.
Result<Puzzle> board_in(const std::string& key, const rapidjson::Value& rows);

/// The same for any size or layout, which `reading` may name, and with its rules. With `flat`, the cells are
/// one list.
Result<variants::Document> grid_in(const std::string& key, const rapidjson::Value& json, bool flat,
                                   const ReadOptions& reading);

}  // namespace pencilmark::operations
