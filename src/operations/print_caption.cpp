#include "operations/print_caption.hpp"

#include <algorithm>

#include "pencilmark/draw.hpp"

namespace pencilmark::operations {
namespace {

bool is_own_field(const std::string& name) { return name == "number" || name == "kind" || name == "level"; }

/// As with `keep`, `input_level` is the column that `level` hides. Every record has a title and an author,
/// which may be empty.
Result<std::string> column_of(const Record& record, const std::string& name) {
  const auto members =
      record.origin != nullptr ? std::span(record.origin->members) : std::span<const Member>();
  const std::string folded = lower_case(name);
  auto found = std::ranges::find(members, name, &Member::name);
  if (found == members.end()) {
    found = std::ranges::find_if(members, [&](const Member& member) {
      const std::string own = lower_case(member.name);
      return own == folded || (is_own_field(own) && "input_" + own == folded);
    });
  }
  if (found != members.end())
    return found->is_json && found->value == "null" ? "" : drawing::one_line(found->value);
  if (folded == "title" || folded == "author") return std::string();
  std::string known = "{number}, {kind}, {level}";
  for (const Member& member : members.first(std::min<std::size_t>(members.size(), 20)))
    known += ", {" + member.name + '}';
  return Error::of(Code::usage,
                   printable("the caption names {" + name + "}, but this record has only " + known));
}

}  // namespace

std::string lower_case(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
  return text;
}

Result<Caption> Caption::of(std::string_view pattern) {
  Caption caption;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const std::string_view rest = pattern.substr(at);
    const bool doubled = rest.starts_with("{{") || rest.starts_with("}}");
    if (doubled || rest[0] != '{') {
      caption.parts_.back() += rest[0];
      at += doubled ? 1 : 0;
      continue;
    }
    const std::size_t end = rest.find('}');
    if (end == rest.npos || end == 1)
      return Error::of(Code::usage, "the caption has a { with no name and } after it; write {{ for a brace");
    caption.parts_.emplace_back(rest.substr(1, end - 1));
    caption.parts_.emplace_back();
    at += end;
  }
  return caption;
}

bool Caption::needs_columns() const {
  for (std::size_t i = 1; i < parts_.size(); i += 2) {
    if (!is_own_field(parts_[i])) return true;
  }
  return false;
}

std::string Caption::words() const {
  std::string all;
  for (std::size_t i = 0; i < parts_.size(); i += 2) all += parts_[i];
  return all;
}

Result<Caption::Pieces> Caption::fill(const Record& record, const std::string& kind,
                                      const std::string& level) const {
  Pieces pieces{parts_[0]};
  for (std::size_t i = 1; i < parts_.size(); i += 2) {
    const std::string& name = parts_[i];
    if (name == "number") {
      pieces.emplace_back();
    } else {
      const Result<std::string> value = name == "kind"    ? kind
                                        : name == "level" ? level
                                                          : column_of(record, name);
      if (!value) return value.error();
      pieces.back() += *value;
    }
    pieces.back() += parts_[i + 1];
  }
  return pieces;
}

std::string Caption::join(const Pieces& pieces, std::uint64_t number) {
  std::string text;
  for (const std::string& piece : pieces)
    text.append(&piece == pieces.data() ? "" : std::to_string(number)).append(piece);
  return text;
}

}  // namespace pencilmark::operations
