#include "report/row.hpp"

#include <algorithm>

#include "formats/choice.hpp"
#include "report/scanning.hpp"

namespace pencilmark {
namespace {

/// Digits with at most one point or comma, and perhaps an exponent.
bool is_number(std::string_view text) {
  const auto skip_digits = [&] {
    const std::size_t count = std::min(text.size(), text.find_first_not_of("0123456789"));
    text.remove_prefix(count);
    return count;
  };
  const auto skip_one_of = [&](std::string_view some) {
    const bool found = text.find_first_of(some) == 0;
    text.remove_prefix(found ? 1 : 0);
    return found;
  };
  std::size_t digits = skip_digits();
  if (skip_one_of(".,")) digits += skip_digits();
  if (digits > 0 && skip_one_of("eE")) {
    skip_one_of("+-");
    digits = skip_digits();
  }
  return digits > 0 && text.empty();
}

/// Whether a spreadsheet would run the field as a formula. A signed number is none.
bool is_formula(std::string_view value) {
  if (value.find_first_of("\t\r") == 0) return true;
  value.remove_prefix(std::min(value.size(), value.find_first_not_of(" \n")));
  if (value.find_first_of("=+-@") != 0) return false;
  if (value[0] == '=' || value[0] == '@' || value.find_first_of("0123456789.") != 1) return true;
  return !is_number(value.substr(1));
}

void write_field(std::string& out, std::string_view value) {
  const bool quoted = value.find_first_of(",\"\r\n") != std::string_view::npos;
  if (quoted) out += '"';
  if (is_formula(value)) out += '\'';
  for (const char c : value) out.append(c == '"' ? 2 : 1, c);
  if (quoted) out += '"';
}

/// The name under which a kept member is written; nothing if it is left out. `is_kept` knows the names of the
/// others. An earlier command of a pipeline left `input_status` beside its own `status`, and only the first
/// is the user's: the second gives way to this command's.
template <typename IsKept>
std::optional<std::string> free_name(std::string name, std::span<const ResultField> fields, IsKept is_kept,
                                     bool clashes = false) {
  if (!clashes && name != "puzzle" && name != "status" && name != "error" &&
      std::ranges::count(fields, name, &ResultField::name) == 0)
    return name;
  if (is_kept("input_" + name) && is_kept("status")) return std::nullopt;
  do {
    name.insert(0, "input_");
  } while (is_kept(name));
  return name;
}

std::optional<std::string> column_name(const std::string& name, std::span<const ResultField> fields,
                                       std::span<const std::string> kept) {
  return free_name(name, fields,
                   [&](const std::string& other) { return std::ranges::count(kept, other) > 0; });
}

}  // namespace

std::string csv_header(std::span<const ResultField> fields, std::span<const std::string> kept) {
  std::string header;
  for (const std::string& name : kept) {
    const std::optional<std::string> column = column_name(name, fields, kept);
    if (!column) continue;
    write_field(header, *column);
    header += ',';
  }
  header += "puzzle,";
  for (const ResultField& field : fields) {
    if (field.in_csv) header.append(field.name).append(",");
  }
  return header + "status,error\n";
}

namespace report {

void begin_table(std::string& out, Style& style, std::span<const ResultField> fields, const Batch& first) {
  if (!style.kept) style.kept = std::make_shared<std::vector<std::string>>(first.member_names());
  out += csv_header(fields, *style.kept);
  style.continues = true;
}

Row::Row(std::string& out, const Style& style, std::span<const ResultField> fields, const Record& record,
         Status status, const Error* error)
    : out_(out),
      record_(record),
      status_(status),
      error_(error),
      spelling_(style.spelling),
      notation_(notation_of(record)) {
  if (style.format == Format::json && record.origin != nullptr &&
      (error == nullptr || deserves_note(error->code)))
    note_ = note_of(record, status);
  const auto members =
      record.origin != nullptr ? std::span(record.origin->members) : std::span<const Member>();
  if (style.format == Format::json) {
    json_.emplace(out).StartObject();
    if (!members.empty()) keep_members(members, fields);
    json_->string("status").string(to_string(status));
  } else if (style.kept) {
    keep_columns(members, *style.kept, fields);
  }
  put_puzzle();
}

void Row::put_puzzle() {
  if (record_.puzzle != nullptr) {
    if (json_) json_->string("puzzle");
    return grid(*record_.puzzle);
  }
  std::string line;
  if (!write_puzzle_line(line, record_)) return;
  if (json_) json_->string("puzzle");
  text(line);
}

bool Row::ends_with(std::string_view name) const {
  if (name == "note") return !note_.empty();
  return error_ != nullptr && (name == "code" || (name == "cause" && !error_->advice.empty()));
}

void Row::keep_members(std::span<const Member> members, std::span<const ResultField> fields) {
  const auto is_kept = [&](const std::string& name) {
    return std::ranges::count(members, name, &Member::name) > 0;
  };
  for (const Member& member : members) {
    const std::optional<std::string> name = free_name(member.name, fields, is_kept, ends_with(member.name));
    if (!name) continue;
    json_->string(*name);
    member.is_json ? void(json_->raw(rapidjson::kObjectType) += member.value)
                   : void(json_->string(member.value));
  }
}

void Row::keep_columns(std::span<const Member> members, std::span<const std::string> names,
                       std::span<const ResultField> fields) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!column_name(names[i], fields, names)) continue;
    const bool in_place = i < members.size() && members[i].name == names[i];
    const auto member = in_place ? members.begin() + static_cast<std::ptrdiff_t>(i)
                                 : std::ranges::find(members, names[i], &Member::name);
    if (member != members.end() && !(member->is_json && member->value == "null"))
      write_field(out_, member->value);
    out_ += ',';
  }
}

bool Row::begin(const ResultField& field, bool present) {
  if (json_ && present) json_->string(field.name);
  if (!json_ && field.in_csv) out_ += ',';
  return present && (json_ || field.in_csv);
}

void Row::text(std::string_view value) { json_ ? void(json_->string(value)) : write_field(out_, value); }

void Row::integer(std::uint64_t value) {
  json_ ? void(json_->Uint64(value)) : void(out_ += std::to_string(value));
}

void Row::rating(double value) { write_rating(json_ ? json_->raw(rapidjson::kNumberType) : out_, value); }

void Row::boolean(bool value) { json_ ? void(json_->Bool(value)) : void(out_ += value ? "true" : "false"); }

void Row::grid(GridView digits) {
  if (json_) json_->raw(rapidjson::kStringType) += '"';
  formats::write_line(out_, digits, notation_);
  if (json_) out_ += '"';
}

void Row::puzzle(GridView givens) {
  std::string line;
  record_.variant != nullptr&& write_puzzle_line(line, record_, givens) ? text(line) : grid(givens);
}

void Row::marks(const variants::Marks& value) {
  if (!json_) return formats::write_line(out_, value, notation_);
  const GridView givens = variants::givens_of(record_);
  json_->StartArray();
  for (std::size_t cell = 0; cell < value.size(); ++cell)
    json_->string(!givens.empty() && givens[cell] != 0 ? ""
                                                       : formats::spell(value[cell], notation_.alphabet));
  json_->EndArray();
}

void Row::definition() {
  const Result<std::string> data =
      formats::write_as(variants::Form::definition, variants::document_of(record_));
  json()->raw(rapidjson::kObjectType) += data ? *data : "null";
}

void Row::cells(std::span<const int> indices) {
  if (json_) return json_->array(indices, [&](int index) { json_->string(name_of(index)); });
  for (const int& index : indices) out_.append(&index == indices.data() ? "" : " ").append(name_of(index));
}

void Row::end() {
  const std::string error = error_ != nullptr ? to_string(*error_, spelling_) : "";
  if (json_) {
    if (error_ != nullptr)
      json_->string("error").string(error).string("code").string(to_string(error_->code));
    if (error_ != nullptr && ends_with("cause")) json_->string("cause").string(error_->message);
    if (record_.origin != nullptr && record_.origin->scan)
      write_members(*json_, *record_.origin->scan, record_.error != nullptr);
    if (ends_with("note")) json_->string("note").string(note_);
    json_->EndObject();
  } else {
    out_ += ',';
    out_ += to_string(status_);
    out_ += ',';
    if (!error.empty()) write_field(out_, error);
  }
  out_ += '\n';
}

}  // namespace report
}  // namespace pencilmark
