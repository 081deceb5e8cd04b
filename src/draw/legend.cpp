#include "draw/legend.hpp"

#include <algorithm>

#include "core/encodings.hpp"
#include "draw/figure.hpp"

namespace pencilmark::drawing {
namespace {

/// For a size of 1.
constexpr double kAbove = 0.6;
constexpr double kPitch = 1.35;
constexpr double kSampleCell = 1.15;
constexpr double kIndent = 2 * kSampleCell + 0.4;

/// The length of the first word. Chinese and Japanese break between any two letters, and whatever else runs
/// on without a space breaks when it is long. An equals sign holds on to both its sides.
std::size_t word_length(std::string_view text) {
  constexpr int kLongest = 32;
  std::size_t length = 0;
  const auto is_break = [&] {
    return text[length] == ' ' &&
           !(length > 0 && (text.substr(length).starts_with(" = ") || text[length - 1] == '='));
  };
  for (int count = 0; length < text.size() && !is_break(); ++count) {
    const auto [code, size] = core::decode_utf8(text.substr(length));
    const bool ideograph = (code >= 0x3041 && code < 0x3099) || (code >= 0x30a1 && code < 0xa000);
    const bool accent = code >= 0x300 && code < 0x370;
    if (count > 0 && (ideograph || (count >= kLongest && !accent))) break;
    length += size;
  }
  return length;
}

double indent_of(const Statement& statement) { return statement.sample.empty() ? 0 : kIndent; }

}  // namespace

Legend::Legend(Canvas& canvas, std::span<const Statement> statements) : canvas_(canvas) {
  const auto plain = [](const Statement& statement) { return statement.sample.empty() && !statement.bold; };
  for (const Statement& statement : statements) {
    if (paragraphs_.empty() || !plain(statement) || !plain(*paragraphs_.back().first))
      paragraphs_.push_back({&statement});
    bool spaced = true;
    for (std::string_view rest = statement.text; !rest.empty();) {
      const std::string word(rest.substr(0, word_length(rest)));
      if (!word.empty())
        paragraphs_.back().words.push_back({word, canvas.width(word, statement.bold), spaced});
      spaced = word.empty();
      rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
  }
  if (!paragraphs_.empty()) space_ = canvas.width(" ", false);
}

std::vector<std::size_t> Legend::breaks(const Paragraph& paragraph, double room) const {
  std::vector<std::size_t> ends;
  double used = 0;
  for (const Word& word : paragraph.words) {
    used += word.width + (word.spaced ? space_ : 0);
    if (ends.empty() || used > room - indent_of(*paragraph.first)) {
      ends.push_back(ends.empty() ? 0 : ends.back());
      used = word.width;
    }
    ++ends.back();
  }
  return ends;
}

std::vector<std::string> Legend::lines(const Paragraph& paragraph, double room) const {
  std::vector<std::string> texts;
  std::size_t next = 0;
  for (const std::size_t end : breaks(paragraph, room)) {
    std::string& line = texts.emplace_back();
    for (; next < end; ++next) {
      const Word& word = paragraph.words[next];
      line.append(word.spaced && !line.empty() ? " " : "").append(word.text);
    }
  }
  return texts;
}

std::vector<std::string> Legend::lines(double room) const {
  std::vector<std::string> texts;
  for (const Paragraph& paragraph : paragraphs_)
    std::ranges::move(lines(paragraph, room), std::back_inserter(texts));
  return texts;
}

double Legend::height(double width, double size) const {
  std::size_t lines = 0;
  for (const Paragraph& paragraph : paragraphs_) lines += breaks(paragraph, width / size).size();
  return lines == 0 ? 0 : size * (kAbove + kPitch * static_cast<double>(lines));
}

void Legend::draw(Point corner, double width, double size) const {
  double top = corner.y + kAbove * size;
  for (const Paragraph& paragraph : paragraphs_) {
    const double indent = size * indent_of(*paragraph.first);
    draw_sample(canvas_, paragraph.first->sample, {corner.x, top + 0.08 * size}, kSampleCell * size);
    for (const std::string& line : lines(paragraph, width / size)) {
      canvas_.text({corner.x + indent, top + size}, line,
                   {size, paragraph.first->bold, Type::Align::left, width - indent});
      top += kPitch * size;
    }
  }
}

std::vector<std::string> wrapped(Canvas& canvas, const std::string& text, bool bold, double room) {
  const Statement statement{.text = text, .bold = bold};
  return Legend(canvas, {&statement, 1}).lines(room);
}

void spread(Canvas& canvas, Point start, double length, const std::string& first, const std::string& second,
            double size) {
  const double gap = second.empty() ? 0 : std::min(size, 0.1 * length);
  const double room = std::max(0.4 * length, length - gap - size * canvas.width(first, true));
  const double taken = std::min(room, size * canvas.width(second, false));
  canvas.text(start, first, {size, true, Type::Align::left, length - gap - taken});
  canvas.text({start.x + length, start.y}, second, {size, false, Type::Align::right, room});
}

}  // namespace pencilmark::drawing
