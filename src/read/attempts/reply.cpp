#include "read/attempts/reply.hpp"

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

/// The line as one reply, or as columns if it starts with a grid, which may be the key.
std::vector<Member> columns_of_reply(std::string_view line) {
  if (line.empty() || is_bare_grid(line) || starts_other_format(line)) return {};
  std::vector<Member> columns;
  const auto add = [&](std::string_view value) {
    columns.push_back({field_name(columns.size()), std::string(value)});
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
    if (!has_more) return {};
    return {Member{"", std::string(line)}};
  }
  if (!trim(rest).empty() && !trim(rest).starts_with('#')) add(trim(rest));
  return columns.size() > 1 ? columns : std::vector<Member>();
}

}  // namespace

std::optional<Entry> read_reply(std::string_view line, Context context) {
  const std::vector<Member> columns = columns_of_reply(line);
  for (int side = variants::kLargestSize; !columns.empty() && side >= variants::kSmallestSize; --side) {
    std::vector<variants::Grid> grids = grids_in_free_text(line, variants::Geometry::usual(side));
    std::erase_if(grids, [](const variants::Grid& grid) { return std::ranges::count(grid, 0) > 0; });
    if (grids.empty()) continue;
    Entry entry{read_run(variants::to_string(grids.back()), context)};
    entry.beside().members = columns;
    return entry;
  }
  return std::nullopt;
}

std::vector<Member> columns_of_grids(std::string_view line) {
  const Words words = words_between(line, CharSet(" \""));
  std::vector<Member> columns;
  for (const std::string_view word : std::ranges::count_if(words, is_bare_grid) > 1 ? words : Words()) {
    // Words between the grids are one column.
    if (!columns.empty() && !is_bare_grid(word) && !is_bare_grid(columns.back().value)) {
      columns.back().value.append(" ").append(word);
    } else {
      columns.push_back({field_name(columns.size()), std::string(word)});
    }
  }
  return columns;
}

}  // namespace pencilmark::read
