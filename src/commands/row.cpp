#include "commands/row.hpp"

#include <algorithm>

#include "text/write.hpp"

namespace pencilmark::commands {

std::string csv_header(std::string_view columns) {
  return "puzzle," + std::string(columns) + (columns.empty() ? "" : ",") + "status,error\n";
}

Row::Row(Report& report, const Entry& entry, Status status)
    : out_(report.text),
      csv_(report.settings().format == Format::csv),
      status_(status),
      columns_left_(report.columns()),
      json_(report.text) {
  if (!csv_) json_.begin_object().key("status").string(to_string(status));
  if (entry.error != nullptr) return;
  if (!csv_) out_ += R"(,"puzzle":")";
  entry.visit([&](const auto& puzzle) { text::write_line(out_, puzzle); });
  if (!csv_) out_ += '"';
}

bool Row::seek(std::string_view name) {
  std::size_t commas = 0;
  for (std::string_view rest = columns_left_; csv_ && !rest.empty();) {
    const std::string_view column = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(rest.size(), column.size() + 1));
    ++commas;
    if (column != name) continue;
    out_.append(commas, ',');
    columns_left_ = rest;
    return true;
  }
  return false;
}

void Row::csv_text(std::string_view value) {
  const bool quoted = value.find_first_of(",\"\r\n") != std::string_view::npos;
  if (quoted) out_ += '"';
  // A spreadsheet would run a field that starts like this as a formula.
  if (value.find_first_of("=+-@\t\r") == 0) out_ += '\'';
  for (const char c : value) out_.append(c == '"' ? 2 : 1, c);
  if (quoted) out_ += '"';
}

Json* Row::nested(std::string_view name) { return csv_ ? nullptr : &json_.key(name); }

Row& Row::text(std::string_view name, std::string_view value) {
  if (Json* json = nested(name)) json->string(value);
  if (seek(name)) csv_text(value);
  return *this;
}

Row& Row::integer(std::string_view name, std::uint64_t value) {
  if (Json* json = nested(name)) json->integer(value);
  if (seek(name)) write_integer(out_, value);
  return *this;
}

Row& Row::decimal(std::string_view name, double value, int decimals) {
  if (Json* json = nested(name)) json->decimal(value, decimals);
  if (seek(name)) write_decimal(out_, value, decimals);
  return *this;
}

Row& Row::boolean(std::string_view name, bool value) {
  if (Json* json = nested(name)) json->boolean(value);
  if (seek(name)) out_ += value ? "true" : "false";
  return *this;
}

Row& Row::grid(std::string_view name, const Puzzle& value) {
  std::array<char, kCellCount> line;
  text::store_line(line.data(), value);
  if (Json* json = nested(name)) json->string({line.data(), line.size()});
  if (seek(name)) out_.append(line.data(), line.size());
  return *this;
}

Row& Row::cells(std::string_view name, std::span<const int> indices) {
  if (Json* json = nested(name)) {
    json->begin_array();
    for (const int index : indices) json->string(cell_name(index));
    json->end_array();
  }
  if (seek(name)) {
    for (const int& index : indices)
      out_.append(&index == indices.data() ? "" : " ").append(cell_name(index));
  }
  return *this;
}

void Row::end(std::string_view error) {
  if (csv_) {
    if (!columns_left_.empty()) out_.append(1 + std::ranges::count(columns_left_, ','), ',');
    out_.append(",").append(to_string(status_)).append(",");
    csv_text(error);
  } else {
    if (!error.empty()) json_.key("error").string(error);
    json_.end_object();
  }
  out_ += '\n';
}

}  // namespace pencilmark::commands
