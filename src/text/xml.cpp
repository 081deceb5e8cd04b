#include "text/xml.hpp"

#include "text/cells.hpp"
#include "text/line.hpp"
#include "text/unicode.hpp"

namespace pencilmark::text {
namespace {

constexpr CharSet kAfterName(" \t=");

std::optional<std::string_view> attribute(std::string_view attributes, std::string_view wanted) {
  for (std::string_view name; !(name = take_word(attributes, kAfterName)).empty();) {
    const std::size_t open = attributes.find_first_of("\"'");
    const std::size_t close = open == kNowhere ? kNowhere : attributes.find(attributes[open], open + 1);
    if (close == kNowhere) break;
    if (name == wanted) return attributes.substr(open + 1, close - open - 1);
    attributes.remove_prefix(close + 1);
  }
  return std::nullopt;
}

/// A saved game is `version: N`, a line break, and `digit|notes|editable|` for each cell.
Content read_saved_game(std::string_view data) {
  const Words fields = split(data, '|');
  if (fields.size() != 3 * kCellCount + 1) return Error{wrong_cell_count(fields.size() / 3)};
  std::string givens;
  for (std::size_t at = 0; at + 1 < fields.size(); at += 3) {
    givens += fields[at + 2] == "1" ? '.' : fields[at].empty() ? '?' : fields[at].back();
  }
  return read_run(givens);
}

Content read_game(std::string_view attributes) {
  std::string scratch;
  const auto data = attribute(attributes, "data");
  if (!data) return Error{"this game has no data attribute"};
  return data->starts_with("version:") ? read_saved_game(*data) : read_run(trim(fold(*data, scratch)));
}

}  // namespace

bool XmlReader::starts_on(std::string_view line) {
  line = trim(line);
  return line.starts_with("<!--") || (line.starts_with('<') && (line.find("<opensudoku") != kNowhere ||
                                                                line.find("<game data") != kNowhere));
}

std::string_view XmlReader::find_markup(std::string_view text, std::uint64_t number) {
  const std::size_t open = text.find('<');
  if (open == kNowhere) return {};
  text.remove_prefix(open + 1);
  tag_line_ = number;
  skip_to_ = text.starts_with("!--") ? "-->" : text.starts_with("![CDATA[") ? "]]>" : "";
  in_tag_ = skip_to_.empty();
  tag_.clear();
  return text;
}

std::string_view XmlReader::extend_tag(std::string_view text, Entries& out) {
  std::size_t end = 0;
  // No tag holds a `<`, so one that was cut short ends at the next.
  for (; end < text.size() && text[end] != '<' && (quote_ != 0 || text[end] != '>'); ++end) {
    if (text[end] == quote_) {
      quote_ = 0;
    } else if (quote_ == 0 && (text[end] == '"' || text[end] == '\'')) {
      quote_ = text[end];
    }
  }
  if (tag_.size() < kLongestField) tag_.append(text.substr(0, std::min(end, kLongestField))).append(" ");
  if (end == text.size()) return {};
  in_tag_ = false;
  quote_ = 0;
  std::string_view attributes = tag_;
  const std::string_view name = take_word(attributes, is_space);
  if (name == "opensudoku" || name == "/opensudoku") in_root_ = name[0] != '/' && !trim(tag_).ends_with('/');
  if (name == "game" || name == "game/") {
    if (++games_on_line_ > kMostPuzzlesInDocument) {
      out.push_back(
          {Error{"more than 100,000 puzzles are on one line; the rest of it is not read"}, tag_line_, true});
      return {};
    }
    out.push_back(
        {text[end] == '>' ? read_game(attributes) : Error{"this tag is never closed"}, tag_line_, true});
  }
  return text.substr(end);
}

void XmlReader::take(std::string_view line, std::uint64_t number, Entries& out) {
  games_on_line_ = 0;
  last_line_ = number;
  while (!line.empty()) {
    if (!skip_to_.empty()) {
      const std::size_t end = line.find(skip_to_);
      if (end == kNowhere) return;
      line.remove_prefix(end);
      skip_to_ = {};
    } else {
      line = in_tag_ ? extend_tag(line, out) : find_markup(line, number);
    }
  }
}

void XmlReader::finish(Entries& out) {
  if (active()) out.push_back({Error{"the XML is cut short"}, last_line_, true});
  *this = {};
}

}  // namespace pencilmark::text
