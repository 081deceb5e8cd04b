// XML to a tree, by expat. Attributes and elements are both members, and an element's text has no name.
// OpenSudoku's games are passed on one at a time, so such a file may be any length.

#include <expat.h>

#include <algorithm>
#include <utility>

#include "read/parse/cells.hpp"
#include "read/segment/block.hpp"
#include "read/select/finder.hpp"

namespace pencilmark::read {
namespace {

constexpr std::size_t kMostXmlNodes = 2'000'000;

/// A saved game is `version: N`, and then some fields for each cell: first its digit, last whether it is
/// editable.
std::string givens_of_saved_game(std::string_view data) {
  Words fields;
  for (std::string_view word; !(word = take_word(data, CharSet("| \t\r\n"))).empty();) fields.push_back(word);
  const std::size_t step = fields.size() / kCellCount;
  if (step < 2 || fields.size() != 2 + step * kCellCount) return "a saved game without 81 cells";
  std::string givens;
  for (std::size_t at = 2; at < fields.size(); at += step)
    givens += fields[at + step - 1] == "1" ? "0" : fields[at];
  return givens;
}

class Xml final : public Block {
 public:
  Xml(std::uint64_t line, Context where, bool is_certain)
      : Block(line, where), certain_(is_certain), tree_(line) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    // HTML's entities are then skipped. Nothing is ever fetched.
    XML_UseForeignDTD(parser_.get(), XML_TRUE);
    XML_SetElementHandler(parser_.get(), call<&Xml::start, const char*, const char**>,
                          call<&Xml::end, const char*>);
    XML_SetCharacterDataHandler(parser_.get(), call<&Xml::characters, const char*, int>);
    XML_SetEntityDeclHandler(parser_.get(),
                             [](void* self, auto... /*declaration*/) { call<&Xml::refuse_entity>(self); });
  }

  bool admits(std::string_view /*line*/) override { return true; }

  bool take(std::string_view line, Entries& out) override {
    // The parser may put off a tag that it gets in pieces, so a line waits for the one that ends its tag.
    if ((started_ || certain_) && line.find('>') == kNowhere && waiting_.size() + line.size() < kMiB) {
      waiting_.append(last_line == first_line ? trim(line) : line).append("\n");
      return false;
    }
    if (last_line == first_line) line = trim(line);
    const bool is_joined = !waiting_.empty();
    const bool parsed = parse(is_joined ? std::string_view(waiting_.append(line)) : line) && parse("\n");
    waiting_.clear();

    if (!parsed && !fault_) {
      fault_ = {std::string("malformed XML: ") + XML_ErrorString(XML_GetErrorCode(parser_.get())), last_line};
    }
    if (!games_.empty()) text.clear();
    out.splice(out.end(), games_);
    // A comment may stand anywhere in running text.
    const bool only_comment = !started_ && text.find("<!--") <= text.find('<') && trim(line).ends_with("-->");
    closed_ = closed_ || only_comment;
    return !parsed || closed_;
  }

  bool finish(Entries& out) override {
    if (!fault_ && !closed_)
      XML_Parse(parser_.get(), waiting_.data(), static_cast<int>(waiting_.size()), XML_TRUE);
    out.splice(out.end(), games_);
    if (!fault_ && !closed_) fault_ = {"the XML is cut short", last_line};
    if (fault_ && (certain_ || streams_)) throw Malformed(*fault_);
    if (fault_) return false;
    if (tree_.size() == 0) return true;
    Found found = find_puzzles(tree_.at(0), context);
    if (found.entries.empty() && certain_) throw Malformed{found.why_none(), first_line};
    const bool any = !found.entries.empty();
    out.splice(out.end(), found.entries);
    return any;
  }

 private:
  struct Element {
    std::string name;
    std::uint64_t line = 0;
    std::string text{};
    /// Until it has an attribute or a child, it is plain text and not yet in the tree.
    bool is_object = false;
  };

  /// The parser copies what it is given, so a long line goes in pieces.
  bool parse(std::string_view line) {
    for (std::string_view piece; !(piece = line.substr(0, kMiB)).empty(); line.remove_prefix(piece.size())) {
      if (XML_Parse(parser_.get(), piece.data(), static_cast<int>(piece.size()), XML_FALSE) != XML_STATUS_OK)
        return false;
    }
    return true;
  }

  /// No exception may pass through the parser.
  template <auto kHandler, typename... Arguments>
  static void call(void* self, Arguments... arguments) {
    Xml& xml = *static_cast<Xml*>(self);
    try {
      if (!xml.fault_) (xml.*kHandler)(arguments...);
    } catch (const Malformed& fault) {
      xml.fault_ = fault;
      XML_StopParser(xml.parser_.get(), XML_FALSE);
    }
  }

  void refuse_entity() {
    certain_ = true;
    throw Malformed{"XML that declares an entity is not read", last_line, Code::limit};
  }

  std::uint64_t here() const { return first_line + XML_GetCurrentLineNumber(parser_.get()) - 1; }

  void start(const char* tag, const char** attributes) {
    const std::string_view name = tag;
    if (!std::exchange(started_, true)) streams_ = name == "opensudoku";
    if (path_.size() >= kDeepestNesting)
      throw Malformed{"this is nested more than 64 deep", here(), Code::limit};
    if (tree_.size() > kMostXmlNodes) {
      certain_ = true;
      throw Malformed{"this XML has more than 2,000,000 elements and attributes", here(), Code::limit};
    }
    if (streams_ && name == "game") add_game(attributes);
    if (!streams_ && !path_.empty()) open(path_.back());
    path_.push_back({tag, here()});
    for (; !streams_ && *attributes != nullptr; attributes += 2) {
      open(path_.back());
      add_attribute(tree_, attributes[0], attributes[1]);
    }
  }

  void add_attribute(Tree& tree, std::string_view name, std::string_view value) const {
    tree.key(name);
    const bool is_saved = value.starts_with("version:") && name.ends_with("data");
    tree.add(NodeKind::string, is_saved ? givens_of_saved_game(value) : value, here());
  }

  void add_game(const char** attributes) {
    Tree game(here());
    game.open(NodeKind::object, here());
    std::optional<std::size_t> data;
    for (; *attributes != nullptr; attributes += 2) {
      if (std::string_view(*attributes).ends_with("data")) data = game.size() - 1;
      add_attribute(game, attributes[0], attributes[1]);
    }
    game.close();
    if (games_.size() >= kMostPuzzlesInDocument)
      throw Malformed{"more than 100,000 puzzles are on one line", here(), Code::limit};
    if (!data) return games_.push_back({Error{"this game has no data attribute"}, here()});
    games_.splice(games_.end(), find_in_row(game.at(0), data, context).entries);
  }

  void open(Element& element) {
    if (std::exchange(element.is_object, true)) return;
    tree_.key(element.name);
    tree_.open(NodeKind::object, element.line);
  }

  void characters(const char* piece, int size) {
    if (!streams_) path_.back().text.append(piece, static_cast<std::size_t>(size));
  }

  void end(const char* /*tag*/) {
    const Element& element = path_.back();
    const bool has_text = element.text.find_first_not_of(" \t\n") != kNowhere;
    if (!streams_ && !element.is_object) tree_.key(element.name);
    if (!streams_ && (has_text || !element.is_object))
      tree_.add(has_text ? NodeKind::string : NodeKind::literal, trim(element.text, CharSet("\n")),
                element.line);
    if (element.is_object) tree_.close();
    path_.pop_back();
    closed_ = path_.empty();
  }

  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate("UTF-8"),
                                                                        XML_ParserFree};
  bool certain_;
  Tree tree_;
  std::vector<Element> path_;
  std::string waiting_;
  Entries games_;
  std::optional<Malformed> fault_;
  bool started_ = false;
  bool streams_ = false;
  bool closed_ = false;
};

}  // namespace

std::unique_ptr<Block> start_xml(std::string_view line, std::uint64_t number, Context context) {
  line = trim(line);
  const bool certain = (context.format() == InputFormat::xml && !line.empty()) || line.starts_with("<?xml");
  const bool is_tag = line.size() > 2 && line[0] == '<' && (is_letter(line[1]) || line[1] == '!') &&
                      (line.ends_with('>') || line.find('>') == kNowhere);
  if (!certain && !is_tag) return nullptr;
  // These of HTML wrap running text, or are never closed.
  if (!certain && line.find("<table") == kNowhere &&
      Phrase(line.substr(0, 16)).starts_with("html head body meta link br hr p pre code div img"))
    return nullptr;
  return std::make_unique<Xml>(number, context, certain);
}

}  // namespace pencilmark::read
