#include "report/scanning.hpp"

#include <cmath>

namespace pencilmark {

void report::write_members(Json& json, const Scan& scan, bool with_reading) {
  if (with_reading && scan.reading) json.string("reading").string(to_string(*scan.reading));
  json.string("doubtful").array(scan.doubtful, [&](int cell) { json.string(cell_name(cell)); });
}

std::string to_json(const Scan& scan) {
  std::string text;
  report::Json json(text);
  json.StartObject();
  json.string("status").string(scan.error ? "invalid" : "unique");
  if (scan.error)
    json.string("error").string(scan.error->message).string("code").string(to_string(scan.error->code));
  report::write_members(json, scan, true);
  json.string("grids").Int(scan.grids);
  if (scan.reading) {
    json.string("crossings").array(scan.crossings, [&](Scan::Point point) {
      json.array(std::array{point.x, point.y}, [&](float value) { json.Int64(std::lround(value)); });
    });
  }
  json.EndObject();
  return text;
}

}  // namespace pencilmark
