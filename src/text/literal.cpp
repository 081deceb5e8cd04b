#include "text/literal.hpp"

#include <algorithm>
#include <charconv>

#include "text/unicode.hpp"

namespace pencilmark::text {
namespace {

constexpr CharSet kEndsWord(" \t,:[](){}\"'#/");
constexpr std::string_view kOpeners = "[{(";
constexpr std::string_view kClosers = "]})";

/// The length of the no-break space or byte-order mark at the start of `text`, if there is one.
std::size_t invisible(std::string_view text) {
  for (const std::string_view mark : {"\xc2\xa0", "\xa0", "\xef\xbb\xbf"}) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

std::string_view skip_blanks(std::string_view text) {
  while (!text.empty() && (is_space(text[0]) || invisible(text) > 0)) {
    text.remove_prefix(std::max<std::size_t>(invisible(text), 1));
  }
  return text;
}

/// Whether the bracket that `text` starts with opens data of more than one row.
bool opens_document(std::string_view text) {
  const std::string_view inside = skip_blanks(text.substr(1));
  if (inside.empty() || inside[0] == '[' || inside[0] == '{' || inside[0] == '(')
    return text[0] != '(' || !inside.empty();
  const std::string_view head = inside.substr(0, kCellCount);
  const std::size_t next = head.find_first_of(":[]{}()");
  const bool named = head.size() > 1 && head[0] == '"' && is_letter(head[1]) && !is_blank(head[1]);
  if (text[0] == '{' && (named || (next != kNowhere && head[next] == ':'))) return true;
  if (text[0] == '(' || (next != kNowhere && kClosers.find(head[next]) != kNowhere)) return false;
  return is_cell(head[0]) || head[0] == '"' || head[0] == '\'' || head[0] == '/' || head[0] == '#' ||
         head.starts_with("null") || head.starts_with("None");
}

/// Whether code could go on with an array after `prefix`.
bool introduces_array(std::string_view prefix) {
  prefix = trim(skip_blanks(prefix));
  if (prefix.empty() || prefix.ends_with('(') || prefix.ends_with(':')) return true;
  return prefix.find('=') != kNowhere && !prefix.ends_with(')');
}

}  // namespace

std::optional<std::size_t> LiteralReader::find_start(std::string_view line) {
  constexpr std::size_t kLongestPrefix = 76;
  const std::size_t indent = line.size() - skip_blanks(line).size();
  const std::string_view head = line.substr(0, indent + kLongestPrefix);
  if (line.size() < kLongestPrefix && trim(line) == "{}") return indent;
  for (std::size_t at = head.find_first_of(kOpeners); at != kNowhere;
       at = head.find_first_of(kOpeners, at + 1)) {
    // The parenthesis of a call, as in `array([`, is not part of the data.
    const bool is_call = line[at] == '(' && at > 0 && is_letter(line[at - 1]);
    if (!is_call && opens_document(line.substr(at)) && introduces_array(line.substr(0, at))) return at;
  }
  return std::nullopt;
}

LiteralReader::LiteralReader(std::string_view start, std::uint64_t number, Context context)
    : shapes_(context), opening_(start.substr(0, 2)), first_line_(number) {}

bool LiteralReader::is_interrupted_by(std::string_view line) const {
  const bool wants_value = after_ == After::key || (after_ != After::value && !levels_.back().is_object);
  return (opening_ == "{\"" || opening_ == "[[") && line.starts_with(opening_) && (failed_ || !wants_value);
}

std::optional<std::string_view> LiteralReader::take(std::string_view line, std::uint64_t number,
                                                    Entries& out) {
  line_ = number;
  const std::size_t length = line.size();
  for (skip_space(line); !line.empty(); skip_space(line)) {
    read_token(line);
    if (shapes_.size() > kMostPuzzlesInDocument)
      fail("this document holds more than 100,000 puzzles; use JSON Lines");
    if (depth_ == 0) break;
  }
  size_ += length - line.size() + 1;
  if (size_ > kLongestDocument) {
    failed_ = false;
    fail("this document is larger than 16 MiB; the rest of the input is not read");
    hopeless_ = true;
  }
  out.splice(out.end(), faults_);
  if (depth_ == 0 && !failed_) out.splice(out.end(), shapes_.take());
  // A broken line of JSON Lines is one record, and the next line is another.
  const bool broken_line = failed_ && number == first_line_ && opening_ == "{\"";
  if (broken_line || hopeless_) return std::string_view();
  return depth_ == 0 ? std::optional(line) : std::nullopt;
}

void LiteralReader::finish(Entries& out) {
  if (!failed_)
    out.push_back(
        {Error{in_quotes(opening_.substr(0, 1)) + " is never closed"}, first_line_, line_ == first_line_});
}

void LiteralReader::skip_space(std::string_view& text) {
  for (;;) {
    if (in_comment_) {
      const std::size_t end = text.find("*/");
      in_comment_ = end == kNowhere;
      text.remove_prefix(in_comment_ ? text.size() : end + 2);
    }
    text = skip_blanks(text);
    if (text.starts_with('#') || text.starts_with("//")) text.remove_prefix(text.size());
    if (!text.starts_with("/*")) return;
    text.remove_prefix(2);
    in_comment_ = true;
  }
}

std::string_view LiteralReader::read_string(std::string_view& text) {
  const char quote = text[0];
  string_.clear();
  for (std::size_t at = 1; at < text.size(); ++at) {
    char c = text[at];
    if (c == quote) {
      text.remove_prefix(at + 1);
      return string_;
    }
    const bool escaped = c == '\\' && at + 1 < text.size();
    if (escaped) c = text[++at];
    if (string_.size() > kLongestField) continue;
    if (escaped && c == 'u') {
      const std::string_view hex = text.substr(at + 1, 4);
      unsigned code = 0;
      at += std::from_chars(hex.data(), hex.data() + hex.size(), code, 16).ptr - hex.data();
      append_utf8(string_, code);
    } else {
      string_ += !escaped ? c : c == 'n' ? '\n' : c == 'r' ? '\r' : c == 't' ? '\t' : c;
    }
  }
  text.remove_prefix(text.size());
  fail("a quote is never closed");
  return {};
}

void LiteralReader::read_token(std::string_view& text) {
  const char c = text[0];
  std::string_view word;
  if (c == '"' || c == '\'') {
    word = read_string(text);
  } else if (!kEndsWord(c) || c == '/') {
    std::size_t size = 1;
    while (size < text.size() && !kEndsWord(text[size]) && !text.substr(size).starts_with("\xc2\xa0")) ++size;
    word = text.substr(0, size);
    text.remove_prefix(size);
  } else {
    text.remove_prefix(1);
    if (kOpeners.find(c) != kNowhere) return open(c);
    if (kClosers.find(c) != kNowhere) return close(c);
    if (c != ',' || after_ != After::value) return fail("unexpected " + in_quotes({&c, 1}));
    after_ = After::comma;
    return;
  }
  if (const std::string_view rest = skip_blanks(text); rest.starts_with(':')) {
    text = rest.substr(1);
    return key(word);
  }
  start_value();
  if (!failed_) shapes_.scalar(word, line_);
  after_ = After::value;
}

void LiteralReader::open(char bracket) {
  start_value();
  if (++depth_ > kDeepestNesting) fail("brackets are nested more than 64 deep");
  if (failed_) return;
  levels_.push_back({kClosers[kOpeners.find(bracket)], false});
  shapes_.open(line_);
  after_ = After::open;
}

void LiteralReader::close(char bracket) {
  --depth_;
  if (failed_) return;
  if (bracket != levels_.back().closer || after_ == After::key)
    return fail("unexpected " + in_quotes({&bracket, 1}));
  levels_.pop_back();
  shapes_.close(line_);
  after_ = After::value;
}

void LiteralReader::key(std::string_view name) {
  if (failed_) return;
  Level& level = levels_.back();
  if (level.closer != '}' || after_ != (level.is_object ? After::comma : After::open)) {
    return fail(level.is_object ? "expected a comma before " + in_quotes(name)
                                : "unexpected ':' after " + in_quotes(name));
  }
  level.is_object = true;
  shapes_.key(name);
  after_ = After::key;
}

void LiteralReader::start_value() {
  if (!levels_.empty() && levels_.back().is_object && after_ != After::key)
    fail("expected a name and a colon");
}

void LiteralReader::fail(std::string cause) {
  if (std::exchange(failed_, true)) return;
  faults_.push_back({Error{std::move(cause)}, line_, line_ == first_line_});
}

}  // namespace pencilmark::text
