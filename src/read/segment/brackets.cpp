// Text in brackets. One lexer serves every programming language: it finds where a statement ends, and makes
// the tree of one that is not JSON.

#include <algorithm>
#include <utility>

#include "read/bytes/unicode.hpp"
#include "read/parse/cells.hpp"
#include "read/segment/block.hpp"
#include "read/select/finder.hpp"

namespace pencilmark::read {
namespace {

constexpr std::string_view kOpeners = "[{(";
constexpr std::string_view kClosers = "]})";
constexpr CharSet kPunctuation("[](){},;|:=");
constexpr CharSet kEndsWord(" \t[](){},;|:=\"'`#/<>@\\");

struct Token {
  /// A character of kPunctuation, `w` for a word, `"` for a string, `!` for an unclosed one, or 0 at the end.
  char kind = 0;
  std::string_view text{};
};

class Lexer {
 public:
  /// Removes a token from the line.
  Token next(std::string_view& line) {
    for (; skip_comments(line); line.remove_prefix(1)) {
      const char c = line[0];
      if (kPunctuation(c)) return take(line, c, 1);
      if (!kEndsWord(c))
        return take(line, 'w', std::ranges::find_if(line, std::cref(kEndsWord)) - line.begin());
      // Lisp quotes a list, and MATLAB transposes one, with a lone apostrophe.
      if (c != '"' && (c != '\'' || line.starts_with("'(") || has_lone_apostrophe_)) continue;
      std::size_t end = 1;
      while (end < line.size() && line[end] != c) end += line[end] == '\\' ? 2 : 1;
      if (end < line.size()) return take(line, '"', end + 1);
      if (c == '"') return take(line, '!', line.size());
      has_lone_apostrophe_ = true;
    }
    has_lone_apostrophe_ = false;
    return {};
  }

 private:
  static Token take(std::string_view& line, char kind, std::size_t size) {
    return {kind, std::exchange(line, line.substr(size)).substr(0, size)};
  }

  static bool starts_comment(std::string_view line) {
    const std::string_view rest = line.substr(1, 200);
    switch (line[0]) {
      case '#': return !rest.starts_with('(') && !rest.starts_with('[');
      // MATLAB continues a line with three dots.
      case '.': return trim(rest) == ".." || rest.starts_with(".. %");
      case '/': return rest.starts_with('/');
      case '%': return !rest.starts_with("w[");
      case '-': return rest.starts_with("- ") && has_prose(rest);
      case ';':
        return rest.starts_with(';') ||
               (has_prose(rest.substr(0, 5)) && rest.find_first_of("[]{}();") == kNowhere);
      default: return false;
    }
  }

  /// Returns false at the end of the line.
  bool skip_comments(std::string_view& line) {
    while (!line.empty() && (in_comment_ || line.starts_with("/*"))) {
      const std::size_t end = line.find("*/", in_comment_ ? 0 : 2);
      in_comment_ = end == kNowhere;
      line.remove_prefix(in_comment_ ? line.size() : end + 2);
    }
    return !line.empty() && !starts_comment(line);
  }

  bool in_comment_ = false;
  /// Whether one on this line found no partner, so that the rest need not look.
  bool has_lone_apostrophe_ = false;
};

std::string unquoted(std::string_view token) {
  std::string text;
  for (std::size_t at = 1; at + 1 < token.size(); ++at) {
    const bool escaped = token[at] == '\\';
    const char c = token[at += escaped ? 1 : 0];
    text += !escaped ? c : c == 'n' ? '\n' : c == 'r' ? '\r' : c == 't' ? '\t' : c;
  }
  return text;
}

/// Adds what is in a statement's brackets to the tree's open node.
class CodeParser {
 public:
  CodeParser(Tree& tree, std::uint64_t line) : tree_(tree), line_(line) {}

  void parse(std::string_view text) {
    Lexer lexer;
    std::string scratch;
    for (std::size_t start = 0, end = 0; end != kNowhere; start = end + 1, ++line_) {
      end = text.find('\n', start);
      std::string_view line = fold(text.substr(start, end - start), scratch);
      for (Token token; (token = lexer.next(line)).kind != 0;) read(token, line);
    }
    if (!levels_.empty())
      throw Malformed{in_quotes({&levels_[0].opener, 1}) + " is never closed", levels_[0].line};
  }

 private:
  struct Level {
    char opener = 0;
    std::uint64_t line = 0;
    /// The word before the bracket.
    std::string callee;
    bool has_names = false;
    bool has_words = false;
    bool has_lists = false;
    bool has_strings = false;
    bool by_columns = false;
    /// The items since the last `;` or `|`, and in the row before that.
    std::size_t in_row = 0;
    std::size_t row_size = 0;
    bool ragged = false;
  };

  void read(Token token, std::string_view rest) {
    const char before = std::exchange(last_, token.kind);
    if (token.kind == '!') throw Malformed{"a quote is never closed", line_};
    if (kOpeners.find(token.kind) != kNowhere) return open(token.kind);
    if (kClosers.find(token.kind) != kNowhere) return close(token.kind, rest);
    if (token.kind == 'w' || token.kind == '"') return read_value(token, rest);
    if (token.kind == ',' && before == ',') throw Malformed{"unexpected ','", line_};
    if ((token.kind == ';' || token.kind == '|') && !levels_.empty()) end_row(levels_.back());
  }

  void read_value(Token token, std::string_view rest) {
    const bool is_word = token.kind == 'w';
    const std::string text = is_word ? std::string(token.text) : unquoted(token.text);
    const bool is_name =
        is_word && !token_of(text).is_cell() && (is_letter(text[0]) || text[0] == '*' || text[0] == '%');
    if (is_name && !rest.empty() && kOpeners.find(rest[0]) != kNowhere) {
      callee_ = text;
      return;
    }
    if (levels_.empty()) return;
    Level& level = levels_.back();
    rest = trim(rest);
    if (rest.starts_with(':') || rest.starts_with('=')) {
      level.has_names = true;
      return tree_.key(text);
    }
    level.by_columns = level.by_columns && text != "TRUE" && text != "T";
    level.has_words = level.has_words || is_name;
    level.has_strings = level.has_strings || !is_word;
    ++level.in_row;
    tree_.add(is_word ? NodeKind::literal : NodeKind::string, text, line_);
  }

  void open(char opener) {
    if (!levels_.empty()) {
      Level& outer = levels_.back();
      const bool transposed = levels_.size() > 1 && levels_[levels_.size() - 2].callee == "t";
      outer.has_lists = true;
      outer.by_columns =
          outer.by_columns || outer.callee == "cbind" || outer.callee == "reshape" ||
          (callee_ == "c" && !transposed && (outer.callee == "matrix" || outer.callee == "array"));
    }
    tree_.open(NodeKind::list, line_);
    levels_.push_back({opener, line_, std::exchange(callee_, {})});
  }

  void close(char closer, std::string_view rest) {
    if (levels_.empty()) return;
    Level& level = levels_.back();
    if (closer != kClosers[kOpeners.find(level.opener)])
      throw Malformed{"unexpected " + in_quotes({&closer, 1}), line_};
    end_row(level);
    const bool transposed = closer == ']' && level.row_size > 3 && rest.starts_with('\'');
    if ((level.by_columns || transposed) && tree_.size() > kCellCount)
      throw Malformed{"this fills the grid by columns; list it by rows, in R with byrow = TRUE", level.line,
                      Code::unsupported};
    if (level.ragged && !level.has_words && !level.has_lists && level.row_size > 3)
      throw Malformed{"the rows here differ in length", level.line};
    if (level.has_names && level.opener != '(') {
      tree_.become(NodeKind::object);
    } else if (level.has_names || (level.has_lists && level.has_words) ||
               (level.opener == '(' && (level.has_strings || !level.callee.empty()))) {
      tree_.become(NodeKind::call);
    }
    tree_.close();
    levels_.pop_back();
  }

  static void end_row(Level& level) {
    if (level.in_row == 0) return;
    level.ragged = level.ragged || (level.row_size != 0 && level.row_size != level.in_row);
    level.row_size = std::exchange(level.in_row, 0);
  }

  Tree& tree_;
  std::uint64_t line_;
  std::vector<Level> levels_;
  std::string callee_;
  char last_ = 0;
};

class Brackets final : public Block {
 public:
  using Block::Block;

  bool admits(std::string_view line) override {
    if (line.empty() || context.format() != InputFormat::automatic) return !starts_next_value(line);
    // A bracket in prose may never close.
    return !starts_next_value(line) &&
           (line.size() < kCellCount || text[0] == '[' || !all_cells(line.substr(0, kCellCount)));
  }

  bool take(std::string_view line, Entries& /*out*/) override {
    // A line of JSON Lines needs no lexing.
    if (last_line == first_line && line.starts_with("{\"") && line.ends_with('}') && parse_as_json())
      return true;
    for (Token token; (token = lexer_.next(line)).kind != 0; last_ = token.kind) {
      if (token.kind == '!') return true;
      if (kOpeners.find(token.kind) != kNowhere) open_ += token.kind;
      if (kClosers.find(token.kind) != kNowhere && !open_.empty()) open_.pop_back();
    }
    return open_.empty();
  }

  bool finish(Entries& out) override {
    const InputFormat format = context.format();
    const bool is_json = format != InputFormat::code && (tree_ || parse_as_json());
    if (!is_json && format == InputFormat::json) throw Malformed(json_fault_);
    is_code = !is_json;
    const bool is_data =
        starts_as_json() || text == "{" || format == InputFormat::json || format == InputFormat::fpuzzles;
    if (is_code && !parse_as_code(is_data)) return false;
    const Node root = tree_->at(0);
    const bool alone = root.descendants() > 0 && root.begin().end() == root.end();
    Found found = find_puzzles(alone ? root.begin() : root, context);
    if (found.entries.empty()) {
      // `[3]` is a footnote, and a flat list may be one row of a grid.
      const bool nested =
          alone && is_json &&
          (root.begin().kind() == NodeKind::object || text.find('[', text.find('[') + 1) != kNowhere);
      if (!is_data && !nested) return format == InputFormat::code;
      throw Malformed{found.why_none(), first_line};
    }
    if (context.options().with_text && is_json && found.entries.size() == 1 && last_line == first_line)
      found.entries.front().beside().text = text + '\n';
    const ReadOptions& options = context.options();
    const bool wants_more =
        options.keep || options.with_solution || options.with_text || options.prefer != Prefer::puzzles;
    if (is_json && alone && found.chosen && found.entries.size() == 1 && !found.objected && !wants_more &&
        context.depth == 0 && last_line == first_line && text[0] == '{')
      json_layout = json_layout_of(text, *found.chosen, found.entries.front(), context);
    out.splice(out.end(), found.entries);
    return true;
  }

 private:
  /// Whether the line starts the next value of a stream, so that this one was cut short.
  bool starts_next_value(std::string_view line) const {
    const bool wants_value = last_ == ':' || (open_.ends_with('[') && (last_ == ',' || last_ == '['));
    return !wants_value && (line.starts_with("{\"") || line.starts_with("[[")) &&
           (text.starts_with(line.substr(0, 2)) || (text == "{" && line.find("\":") != kNowhere));
  }

  /// If so, a fault is reported. Read as text, a document that was cut short would lose its rules.
  bool starts_as_json() const {
    static constexpr CharSet kSpaces(" \t\n");
    const std::string_view start = trim(text, kSpaces);
    const std::string_view next = start.empty() ? start : trim(start.substr(1), kSpaces);
    if (start.starts_with('['))
      return next.empty() || next[0] == '{' || (next[0] == '"' && last_line > first_line);
    const bool has_name = next.size() > 1 && is_letter(next[1]) && !is_blank(next[1]);
    return start.starts_with('{') && next.starts_with('"') && (has_name || next.find(':') != kNowhere);
  }

  void start_tree(NodeKind kind) {
    tree_.emplace(first_line);
    tree_->open(kind, first_line);
  }

  bool parse_as_json() {
    const std::string_view start = trim(text);
    if (context.format() != InputFormat::json && !start.starts_with('{') && !start.starts_with('['))
      return false;
    start_tree(NodeKind::list);
    try {
      parse_json(text, first_line, *tree_);
      tree_->close();
    } catch (const Malformed& fault) {
      json_fault_ = fault;
      tree_.reset();
    }
    return tree_.has_value();
  }

  bool parse_as_code(bool is_data) {
    start_tree(NodeKind::call);
    try {
      CodeParser(*tree_, first_line).parse(text);
    } catch (const Malformed& fault) {
      // A string of a program may go on over lines, and hold a grid.
      const bool has_cells =
          (tree_->size() > kCellCount / 2 || (fault.cause == "unexpected ','" && text.starts_with("[["))) &&
          !fault.cause.starts_with("a quote");
      if (is_data || has_cells || context.format() == InputFormat::code) throw;
      return false;
    }
    tree_->close();
    return true;
  }

  Lexer lexer_;
  std::string open_;
  char last_ = 0;
  std::optional<Tree> tree_;
  Malformed json_fault_;
};

/// Whether the line may hold an array of more than one row, or the start of one.
bool opens_data(std::string_view line) {
  constexpr std::size_t kLongestHead = 120;
  static constexpr CharSet kIsOpener(kOpeners);
  const std::string_view head = line.substr(0, kLongestHead);
  const std::size_t start = std::ranges::find_if(head, std::cref(kIsOpener)) - head.begin();
  if (start == head.size() || count_cells(line.substr(0, start)) > 16) return false;
  const bool starts_line = trim(line.substr(0, start)).empty();
  if (starts_line && line[start] == '{' && (trim(line) == "{}" || line.find_first_of(":\"") != kNowhere))
    return true;
  Lexer lexer;
  std::size_t depth = 0;
  std::size_t size = 0;
  bool assigns = starts_line;
  // A parenthesis after a space or a colon is prose, unless it opens rows.
  const bool is_aside =
      !starts_line && line[start] == '(' && CharSet(" :;-")(line[start - 1]) && line.find('=') > start;
  Token last;
  for (Token token; size < kCellCount && (token = lexer.next(line)).kind != 0; last = token) {
    if (token.kind == '!') return false;
    assigns = assigns || token.kind == '=' || token.kind == ':' || token.kind == '[';
    depth += kOpeners.find(token.kind) != kNowhere ? 1 : 0;
    depth -= depth > 0 && kClosers.find(token.kind) != kNowhere ? 1 : 0;
    size += depth > 0 ? token.text.size() : 0;
    // The body of a function or a class is not data.
    if (token.kind == '{' && depth == 1 && (!assigns || last.kind == ')')) return false;
  }
  // Sixteen cells and their brackets are the least that makes a grid.
  return size >= 24 ||
         (depth > (is_aside ? 1 : 0) &&
          (last.kind != 'w' || starts_line || !has_prose(last.text) || token_of(last.text).is_cell()));
}

}  // namespace

std::unique_ptr<Block> start_brackets(std::string_view line, std::uint64_t number, Context context) {
  const bool starts = context.format() == InputFormat::json ? !trim(line).empty() : opens_data(line);
  return starts ? std::make_unique<Brackets>(number, context) : nullptr;
}

}  // namespace pencilmark::read
