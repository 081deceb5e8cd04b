// The statements under a grid, set as text.
#pragma once

#include "draw/canvas.hpp"

namespace pencilmark::drawing {

/// Plain sentences run on as one paragraph. One with a sample starts a line, and hangs beside its sample.
class Legend {
 public:
  /// It measures each word once. The canvas and the statements outlive it.
  Legend(Canvas& canvas, std::span<const Statement> statements);

  /// With the space above it; 0 if there is nothing to say.
  double height(double width, double size) const;
  void draw(Point corner, double width, double size) const;
  /// The text of each line, for a size of 1.
  std::vector<std::string> lines(double room) const;

 private:
  /// What a line may start with. Widths are for a size of 1.
  struct Word {
    std::string text;
    double width;
    bool spaced;
  };
  struct Paragraph {
    const Statement* first;
    std::vector<Word> words{};
  };

  /// For each line, the index after its last word.
  std::vector<std::size_t> breaks(const Paragraph& paragraph, double room) const;
  std::vector<std::string> lines(const Paragraph& paragraph, double room) const;

  Canvas& canvas_;
  double space_ = 0;
  std::vector<Paragraph> paragraphs_;
};

/// Breaks text into lines no wider than `room`, where its words allow. For a size of 1.
std::vector<std::string> wrapped(Canvas& canvas, const std::string& text, bool bold, double room);

/// A bold text and a plain one, at the ends of one line. The second is set smaller before it takes more than
/// its share.
void spread(Canvas& canvas, Point start, double length, const std::string& first, const std::string& second,
            double size);

}  // namespace pencilmark::drawing
