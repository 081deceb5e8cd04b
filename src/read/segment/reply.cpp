#include "read/segment/reply.hpp"

#include <algorithm>

#include "read/parse/cells.hpp"
#include "read/parse/free_text.hpp"
#include "read/parse/line.hpp"
#include "read/select/names.hpp"

namespace pencilmark::read {
namespace {

/// Whether one element spans the line, and has others within it that may be its columns.
bool is_xml_row(std::string_view line) {
  std::string_view rest = line;
  const std::string_view name = take_word(rest, CharSet("< >"));
  return line.starts_with("<?") || (line.starts_with('<') && line.ends_with("</" + std::string(name) + '>') &&
                                    std::ranges::count(line, '<') > 2 && !is_among(name, "answer table"));
}

bool starts_other_format(std::string_view line) {
  const std::size_t colon = line.find(": ");
  const bool is_setting =
      colon != kNowhere && colon < line.find(' ') && is_bare_grid(trim(line.substr(colon + 1)));
  const bool is_bracketed = line.starts_with('{') || (line.starts_with('[') && !has_prose(line.substr(0, 4)));
  return is_setting || is_bracketed || line.starts_with('#') || line.starts_with("- ") ||
         line.starts_with("http") || line.starts_with('"') ||
         (line.find(",\"") != kNowhere && std::ranges::count(line, '"') % 2 == 1) || is_xml_row(line);
}

}  // namespace

std::vector<Member> columns_of_reply(std::string_view line) {
  if (line.empty() || is_bare_grid(line) || starts_other_format(line)) return {};
  std::vector<Member> columns;
  const auto add = [&](std::string_view value) {
    columns.push_back({"field_" + std::to_string(columns.size() + 1), std::string(value)});
  };
  std::string_view rest = line, after = line;
  std::string_view word = take_word(after, is_space);
  const bool has_id =
      !is_bare_grid(word) && std::ranges::any_of(word, is_digit) && word.size() < 40 && is_digit(word.back());
  if (has_id) add(word), word = take_word(after, is_space);
  const bool starts_with_grid = is_bare_grid(word);
  for (; is_bare_grid(word); word = take_word(after, is_space)) add(word), rest = after;
  if (!starts_with_grid) {
    const bool has_more = line.find_first_of("<>*`$\\") != kNowhere || has_prose(line) || line.ends_with('.');
    return has_more ? std::vector<Member>{{"", std::string(line)}} : std::vector<Member>();
  }
  if (!trim(rest).empty() && !trim(rest).starts_with('#')) add(trim(rest));
  return columns.size() > 1 ? columns : std::vector<Member>();
}

variants::Grid last_full_grid_in(std::string_view line) {
  for (int side = variants::kLargestSize; side >= variants::kSmallestSize; --side) {
    std::vector<variants::Grid> grids = grids_in_free_text(line, variants::Geometry::usual(side));
    std::erase_if(grids, [](const variants::Grid& grid) { return std::ranges::count(grid, 0) > 0; });
    if (!grids.empty()) return grids.back();
  }
  return {};
}

}  // namespace pencilmark::read
