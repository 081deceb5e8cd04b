// A blank line ends a paragraph, and a form feed a page. Lines that an editor wrapped run on, while short
// ones and the items of a list keep their breaks.

#include "print/front.hpp"

#include <algorithm>

#include "draw/characters.hpp"
#include "draw/legend.hpp"

namespace pencilmark::print {
namespace {

constexpr std::size_t kLongestFront = 1 << 20;
/// A line with fewer characters than this was not broken for want of room.
constexpr std::size_t kWrappedLine = 55;

/// Text that starts a line.
struct Block {
  enum class Start : std::uint8_t { line, paragraph, page };

  std::string text;
  Start start;
  bool heading = false;
  /// A list's bullet or number.
  std::string mark{};
};

void append_utf8(std::string& text, char32_t code) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((more == 0 ? 0 : 0xff80 >> more) | code >> 6 * more);
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3f));
}

/// Without a byte order mark, which is what tells UTF-16.
std::string as_utf8(std::string_view bytes) {
  const bool big = bytes.starts_with("\xfe\xff");
  if (!big && !bytes.starts_with("\xff\xfe"))
    return std::string(bytes.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0));
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0;
    return static_cast<unsigned char>(bytes[at + (big ? 0 : 1)]) << 8 |
           static_cast<unsigned char>(bytes[at + (big ? 1 : 0)]);
  };
  std::string text;
  for (std::size_t at = 2; at < bytes.size(); at += 2) {
    const char32_t code = unit(at), next = unit(at + 2);
    const bool paired = code >> 10 == 0x36 && next >> 10 == 0x37;
    append_utf8(text, paired ? 0x10000 + ((code & 0x3ff) << 10 | (next & 0x3ff)) : code);
    at += paired ? 2 : 0;
  }
  return text;
}

/// Takes "- " or "12. " off the front of a line.
std::string take_mark(std::string& line) {
  const std::string word = line.substr(0, line.find(' '));
  const std::size_t digits = word.find_first_not_of("0123456789");
  const bool bullet = word == "-" || word == "*" || word == "•";
  const bool number = digits > 0 && digits < 3 && (word.substr(digits) == "." || word.substr(digits) == ")");
  if (word == line || (!bullet && !number)) return {};
  line.erase(0, word.size() + 1);
  return bullet ? "•" : word;
}

class BlockReader {
 public:
  /// `length` is that of the line as it was typed.
  void add(std::string line, std::size_t length) {
    const bool open = start_ == Block::Start::line;
    if (line.empty() || (line.size() >= 3 && line.find_first_not_of("=-") == line.npos)) {
      if (open && !line.empty()) blocks_.back().heading = true;
      start_ = std::max(start_, Block::Start::paragraph);
      return;
    }
    const std::size_t hashes = line.find_first_not_of('#');
    const bool heading = hashes > 0 && hashes != line.npos && line[hashes] == ' ';
    if (heading) line.erase(0, hashes + 1);
    std::string mark = heading ? "" : take_mark(line);
    if (open && runs_on_ && !heading && mark.empty()) {
      blocks_.back().text += ' ' + line;
    } else {
      blocks_.push_back({std::move(line), start_, heading, std::move(mark)});
    }
    start_ = heading ? Block::Start::paragraph : Block::Start::line;
    runs_on_ = length >= kWrappedLine;
  }

  void end_page() { start_ = Block::Start::page; }

  /// A page's first line is its heading too, if it stands alone above more text and is no sentence.
  std::vector<Block> finish() && {
    for (std::size_t i = 0; i + 1 < blocks_.size(); ++i) {
      Block& block = blocks_[i];
      block.heading |= block.start == Block::Start::page && blocks_[i + 1].start == Block::Start::paragraph &&
                       block.mark.empty() && block.text.size() < kWrappedLine && !block.text.ends_with('.') &&
                       !block.text.ends_with(',');
    }
    return std::move(blocks_);
  }

 private:
  std::vector<Block> blocks_;
  Block::Start start_ = Block::Start::page;
  bool runs_on_ = false;
};

Result<std::vector<Block>> blocks_of(std::string_view bytes, const std::string& name) {
  if (bytes.size() > kLongestFront) return Error::of(Code::limit, name + " is longer than 1 MiB");
  std::string text = as_utf8(bytes);
  std::ranges::replace(text, '\t', ' ');
  BlockReader reader;
  for (std::size_t at = 0, end = 0, number = 1; at < text.size(); at = end + 1) {
    end = std::min(text.find_first_of("\r\n\f", at), text.size());
    const std::string_view line = std::string_view(text).substr(at, end - at);
    const Result<std::u32string> codes = drawing::decode_line(line);
    if (!codes) return codes.error().after("line " + std::to_string(number) + " of " + name + ' ');
    reader.add(drawing::one_line(line), codes->size());
    if (text.compare(end, 2, "\r\n") == 0) ++end;
    text[end] == '\f' ? reader.end_page() : void(++number);
  }
  return std::move(reader).finish();
}

void set_blocks(std::span<const Block> blocks, Canvas& canvas, Point room, double size,
                std::vector<FrontPage>& pages) {
  constexpr double kPitch = 1.45;
  double y = 0;
  const auto turn_page = [&] { pages.emplace_back(), y = 0; };
  for (const Block& block : blocks) {
    const bool first = block.start == Block::Start::page;
    const double own = !block.heading ? size : first ? 2.2 * size : 1.25 * size;
    const double indent = block.mark.empty() ? 0 : 2 * size;
    if (block.start == Block::Start::paragraph) y += (block.heading ? 1.1 : 0.7) * size;
    // A heading keeps two lines under it.
    if (first || (block.heading && y + kPitch * (own + 3 * size) > room.y)) turn_page();
    std::string mark = block.mark;
    for (std::string& line : drawing::wrapped(canvas, block.text, block.heading, (room.x - indent) / own)) {
      if (y > 0 && y + kPitch * own > room.y) turn_page();
      y += kPitch * own;
      if (!mark.empty())
        pages.back().push_back({{indent - 0.5 * size, y}, std::move(mark), {own, false, Type::Align::right}});
      pages.back().push_back(
          {{indent, y}, std::move(line), {own, block.heading, Type::Align::left, room.x - indent}});
      mark = "";
    }
    if (block.heading) y += first ? 0.5 * size : -0.4 * size;
  }
}

}  // namespace

Result<std::vector<FrontPage>> set_front(std::span<const std::string> texts, Canvas& canvas, Point room,
                                         double size) {
  std::vector<FrontPage> pages;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const std::string name = texts.size() == 1 ? "the front text" : "front text " + std::to_string(i + 1);
    const Result<std::vector<Block>> blocks = blocks_of(texts[i], name);
    if (!blocks) return blocks.error();
    if (blocks->empty()) return Error{name + " is empty"};
    set_blocks(*blocks, canvas, room, size, pages);
  }
  if (canvas.fault) return *canvas.fault;
  return pages;
}

}  // namespace pencilmark::print
