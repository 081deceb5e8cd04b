// Pictures are read by pencilmark-scan, which keeps their decoders and the network out of every other
// process.

#include <rapidjson/document.h>

#include <algorithm>
#include <system_error>

#include "pencilmark/scan.hpp"
#include "runtime/helpers.hpp"

namespace pencilmark {
namespace {

Code code_named(std::string_view name) {
  Code code = Code::malformed;
  while (code != Code::io && to_string(code) != name) code = static_cast<Code>(static_cast<int>(code) + 1);
  return code;
}

/// The reverse of to_json.
Scan scan_in(const rapidjson::Value& json) {
  Scan scan{.grids = json["grids"].GetInt()};
  if (json.HasMember("error"))
    scan.error = Error::of(code_named(json["code"].GetString()), json["error"].GetString());
  if (!json.HasMember("reading")) return scan;
  const std::string_view line = json["reading"].GetString();
  const auto doubtful = json["doubtful"].GetArray();
  Puzzle reading;
  for (int cell = 0; cell < kCellCount; ++cell) {
    reading = reading.with(cell, Cell(std::max(line.at(cell) - '0', 0)));
    const auto names_it = [&](const rapidjson::Value& name) { return cell_name(cell) == name.GetString(); };
    if (std::any_of(doubtful.begin(), doubtful.end(), names_it)) scan.doubtful.push_back(cell);
  }
  scan.reading = reading;
  for (const rapidjson::Value& point : json["crossings"].GetArray())
    scan.crossings.push_back({point[0].GetFloat(), point[1].GetFloat()});
  return scan;
}

}  // namespace

Scan scan(std::string_view file) {
  if (file.size() > kLargestPictureFile)
    return {Error::of(Code::limit, "the picture's file is larger than 256 MiB")};
  std::string answer;
  try {
    answer = runtime::ask_helper("pencilmark-scan", file);
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory)
      return {Error::of(Code::io, "cannot run pencilmark-scan: " + error.code().message())};
    return {Error::of(Code::unsupported,
                      "this is a picture, and pencilmark-scan, which reads those, is not installed; in a "
                      "checkout, ./dev run PICTURE builds it")};
  }
  rapidjson::Document json;
  if (json.Parse(answer.c_str()).HasParseError() || !json.IsObject() || !json.HasMember("grids"))
    return {Error::of(Code::io, "pencilmark-scan stopped before it had read the picture")};
  return scan_in(json);
}

}  // namespace pencilmark
