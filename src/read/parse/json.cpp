// JSON to and from a tree, by RapidJSON.

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

// After the others, so that they are known by their plain paths.
#include <rapidjson/error/en.h>

#include <algorithm>

#include "read/parse/cells.hpp"
#include "read/parse/tree.hpp"

namespace pencilmark::read {
namespace {

class JsonEvents : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonEvents> {
 public:
  using Size = rapidjson::SizeType;

  JsonEvents(const std::string& text, std::uint64_t line, Tree& tree)
      : stream(text.data(), text.size()),
        text_(text),
        line_(line),
        next_break_(text.find('\n')),
        tree_(tree) {}

  bool Null() { return add(NodeKind::literal, "null"); }
  bool Bool(bool value) { return add(NodeKind::literal, value ? "true" : "false"); }
  bool RawNumber(const char* text, Size size, bool /*copy*/) { return add(NodeKind::literal, {text, size}); }
  bool String(const char* text, Size size, bool /*copy*/) { return add(NodeKind::string, {text, size}); }
  bool Key(const char* text, Size size, bool /*copy*/) { return tree_.key({text, size}), true; }
  bool StartObject() { return tree_.open(NodeKind::object, line()), true; }
  bool StartArray() { return tree_.open(NodeKind::list, line()), true; }
  bool EndObject(Size /*size*/) { return tree_.close(), true; }
  bool EndArray(Size /*size*/) { return tree_.close(), true; }

  std::uint64_t line() {
    for (; next_break_ < stream.Tell(); ++line_) next_break_ = text_.find('\n', next_break_ + 1);
    return line_;
  }

  rapidjson::MemoryStream stream;

 private:
  bool add(NodeKind kind, std::string_view text) { return tree_.add(kind, text, line()), true; }

  std::string_view text_;
  std::uint64_t line_;
  std::size_t next_break_;
  Tree& tree_;
};

/// A literal of YAML or of a program need not be one of JSON.
bool is_json_literal(std::string_view text) {
  if (text == "true" || text == "false" || text == "null") return true;
  rapidjson::MemoryStream stream(text.data(), text.size());
  rapidjson::BaseReaderHandler<> ignored;
  // The parser would take a zero byte for the end of the text.
  return !text.empty() && (is_digit(text[0]) || text[0] == '-') && text.find('\0') == kNowhere &&
         !rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, ignored).IsError();
}

void write_json(Node node, rapidjson::Writer<rapidjson::StringBuffer>& writer) {
  const auto write_string = [&](std::string_view text) {
    writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
  };
  if (node.kind() == NodeKind::literal && is_json_literal(node.text())) {
    writer.RawValue(node.text().data(), node.text().size(), rapidjson::kNumberType);
  } else if (node.scalar()) {
    write_string(node.text());
  } else {
    const bool is_object = node.kind() == NodeKind::object;
    is_object ? writer.StartObject() : writer.StartArray();
    for (const Node child : node) {
      if (is_object) write_string(child.key());
      write_json(child, writer);
    }
    is_object ? writer.EndObject() : writer.EndArray();
  }
}

}  // namespace

void parse_json(const std::string& text, std::uint64_t line, Tree& tree) {
  constexpr unsigned kFlags = rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag |
                              rapidjson::kParseValidateEncodingFlag;
  JsonEvents events(text, line, tree);
  rapidjson::Reader reader;
  for (;;) {
    while (CharSet(" \t\n,")(events.stream.Peek())) events.stream.Take();
    if (events.stream.Tell() == text.size()) return;
    const rapidjson::ParseResult result = reader.Parse<kFlags>(events.stream, events);
    if (result.IsError())
      throw Malformed{std::string("malformed JSON: ") + GetParseError_En(result.Code()), events.line()};
  }
}

std::string to_json(Node node) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer<rapidjson::StringBuffer> writer(buffer);
  write_json(node, writer);
  return {buffer.GetString(), buffer.GetSize()};
}

}  // namespace pencilmark::read
