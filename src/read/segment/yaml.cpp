// YAML to a tree, by libyaml. Headings such as `Level: hard` look the same, and are given back.

#include <yaml.h>

#include <algorithm>
#include <set>

#include "read/parse/row.hpp"
#include "read/segment/block.hpp"
#include "read/select/finder.hpp"

namespace pencilmark::read {
namespace {

/// The name that the line starts with, if a colon follows it.
std::string_view yaml_key(std::string_view line, bool with_spaces) {
  const std::size_t colon = line.substr(0, 64).find(':');
  if (colon == kNowhere || colon == 0 || (colon + 1 < line.size() && !is_space(line[colon + 1]))) return {};
  const std::string_view key = line.substr(0, colon);
  const auto in_name = [&](char c) {
    return is_letter(c) || is_digit(c) || CharSet("_-'\"")(c) || (c == ' ' && with_spaces);
  };
  return std::ranges::all_of(key, in_name) ? key : std::string_view();
}

bool is_yaml_item(std::string_view line) { return line == "-" || line.starts_with("- "); }

/// Such as `A: 1 2 . .`, or a row or a line whose first blank is a dash.
bool is_grid_row(std::string_view line) {
  if (line.starts_with("- ") && std::ranges::count(line, ' ') >= kCellCount - 1 &&
      line.find_first_of("[{:") == kNowhere)
    return true;
  const std::optional<Row> row = line.find_first_of("[{") == kNowhere ? read_row(line) : std::nullopt;
  // An item of a list is a dash and one word, and a row has more.
  return row && (row->cells.size() == 9 ? is_row_of_nine(line) && line.size() >= 10
                                        : row->is_spaced && line[0] == '-');
}

class YamlParser {
 public:
  YamlParser(const std::string& text, std::uint64_t line) : tree(line), first_line_(line) {
    if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  }
  YamlParser(const YamlParser&) = delete;
  YamlParser& operator=(const YamlParser&) = delete;
  ~YamlParser() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  /// The root lists the documents.
  void parse() {
    tree.open(NodeKind::list, first_line_);
    while (next() != YAML_STREAM_END_EVENT) {
      if (event_.type >= YAML_ALIAS_EVENT) read_node();
    }
    tree.close();
  }

  Tree tree;
  /// Whether it has a list or an object inside another, as headings do not.
  bool nested = false;
  /// Whether a value without quotes runs over lines, as an indented grid does.
  bool folded = false;
  bool expands = false;

 private:
  static std::string_view text_of(const yaml_char_t* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
  }
  std::uint64_t line() const { return first_line_ + event_.start_mark.line; }
  std::string_view scalar() const {
    return {reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length};
  }

  yaml_event_type_t next() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) != 0) return event_.type;
    throw Malformed{"malformed YAML: " + printable(parser_.problem == nullptr ? "" : parser_.problem),
                    first_line_ + parser_.problem_mark.line};
  }

  void read_node() {
    if (event_.type == YAML_ALIAS_EVENT) {
      const auto anchor = anchors_.find(std::string(text_of(event_.data.alias.anchor)));
      if (anchor == anchors_.end()) throw Malformed{"malformed YAML: an alias has no anchor", line()};
      return copy(tree.at(anchor->second));
    }
    const std::size_t index = tree.size();
    const bool is_object = event_.type == YAML_MAPPING_START_EVENT;
    const bool is_scalar = event_.type == YAML_SCALAR_EVENT;
    const std::string anchor(text_of(is_scalar   ? event_.data.scalar.anchor
                                     : is_object ? event_.data.mapping_start.anchor
                                                 : event_.data.sequence_start.anchor));
    if (is_scalar) {
      const bool plain = event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
      folded = folded || (plain && event_.end_mark.line > event_.start_mark.line && !has_prose(scalar()));
      // A puzzle of digits alone is no number.
      const bool is_literal = plain && scalar().size() < 16;
      tree.add(is_literal ? NodeKind::literal : NodeKind::string,
               plain && scalar() == "~" ? "null" : scalar(), line());
    } else {
      nested = nested || index > 1;
      tree.open(is_object ? NodeKind::object : NodeKind::list, line());
      while (next() != (is_object ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
        if (is_object && event_.type != YAML_SCALAR_EVENT)
          throw Malformed{"a name in YAML must be text", line()};
        if (is_object) tree.key(scalar()), next();
        read_node();
      }
      tree.close();
    }
    if (!anchor.empty()) anchors_[anchor] = index;
  }

  /// Writers use an alias for a row that repeats, so a little expansion is allowed.
  void copy(Node node) {
    copied_ += 16 + node.key().size() + node.text().size();
    expands = copied_ > kMiB;
    if (expands) throw Malformed{"the aliases of this YAML expand to more than 1 MiB", line(), Code::limit};
    if (node.scalar()) return tree.add(node.kind(), std::string(node.text()), line());
    tree.open(node.kind(), line());
    for (const Node child : node) {
      tree.key(child.key());
      copy(child);
    }
    tree.close();
  }

  std::uint64_t first_line_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::map<std::string, std::size_t> anchors_;
  std::size_t copied_ = 0;
};

class Yaml final : public Block {
 public:
  using Block::Block;

  bool admits(std::string_view line) override {
    // A stream of documents, of items or of repeated members is read a piece at a time.
    if (line.starts_with("---")) return !has_content_ && trim(line) == "---";
    if (is_list_ && is_yaml_item(line) && text.size() > kLongestField) return false;
    const std::string_view key =
        line.empty() || is_space(line[0]) || is_yaml_item(line) ? "" : yaml_key(line, true);
    if (!key.empty() && (keys_.contains(key) || (keys_.size() >= 1000 && !indented_))) return false;
    if (is_named() || line.empty() || line[0] == '#' || is_space(line[0])) return true;
    if (!key.empty()) return !is_list_ && !is_grid_row(line);
    return (is_yaml_item(line) && !is_grid_row(line)) || (line == "]" && indented_);
  }

  bool take(std::string_view line, Entries& /*out*/) override {
    if (line.empty() || line[0] == '#' || line == "---") return false;
    is_list_ = is_list_ || (!has_content_ && is_yaml_item(line));
    has_content_ = true;
    if (is_space(line[0]) || is_yaml_item(line)) {
      indented_ = true;
    } else if (const std::string_view key = yaml_key(line, true); !key.empty()) {
      keys_.emplace(key);
    }
    return false;
  }

  // `Puzzle: ...` may be all that a caller writes before it waits. A document is read to its end.
  bool may_end() const override {
    return !is_named() && (!indented_ || is_grid_row(text.substr(text.rfind('\n') + 1)));
  }

  bool finish(Entries& out) override {
    if (!is_named() && !indented_ && text.size() < 60 && count_cells(text) < 4) return false;
    YamlParser parser(text, first_line);
    try {
      parser.parse();
    } catch (const Malformed&) {
      if (is_named() || parser.expands) throw;
      return false;
    }
    const Node root = parser.tree.at(0);
    if (root.descendants() == 0 || (parser.folded && !is_named())) return is_named();
    Found found = find_puzzles(root.begin().end() == root.end() ? root.begin() : root, context);
    if (found.entries.empty() && is_named()) throw Malformed{found.why_none(), first_line};
    // Among headings, text says best what is wrong, and a line of answers must keep its place.
    const bool read = std::ranges::any_of(found.entries, [](const Entry& entry) { return !entry.failed(); });
    if (!is_named() && (found.entries.empty() || !(read || parser.nested || found.objected))) return false;
    out.splice(out.end(), found.entries);
    return true;
  }

 private:
  bool is_named() const { return context.format() == InputFormat::yaml; }

  std::set<std::string, std::less<>> keys_;
  bool has_content_ = false;
  bool is_list_ = false;
  bool indented_ = false;
};

}  // namespace

std::unique_ptr<Block> start_yaml(std::string_view line, std::uint64_t number, Context context) {
  const std::string_view item = is_yaml_item(line) ? trim(line.substr(1)) : std::string_view();
  const bool opens_item =
      !item.empty() && (CharSet("[{'\"&")(item[0]) || is_yaml_item(item) || !yaml_key(item, false).empty() ||
                        (item.size() == 9 && all_cells(item)));
  const bool starts =
      context.format() == InputFormat::yaml
          ? !trim(line).empty()
          : (line == "---" || opens_item || !yaml_key(line, false).empty()) && !is_grid_row(line);
  return starts ? std::make_unique<Yaml>(number, context) : nullptr;
}

}  // namespace pencilmark::read
