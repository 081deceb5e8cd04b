#include "report/diagram.hpp"

#include <algorithm>

#include "core/units.hpp"
#include "logic/position.hpp"
#include "report/page.hpp"

namespace pencilmark::report {
namespace {

using formats::Label;
using formats::Labels;

constexpr const char* kFilled = "1";
constexpr const char* kPlaced = "1;32";
constexpr const char* kPattern = "36";
constexpr const char* kWrong = "1;31";

std::uint32_t bit_of(Digit digit) { return 1U << (digit - 1); }

std::uint32_t in_cell(const std::vector<Candidate>& candidates, int cell) {
  std::uint32_t digits = 0;
  for (const Candidate candidate : candidates) digits |= candidate.cell == cell ? bit_of(candidate.digit) : 0;
  return digits;
}

/// For a cell of the pattern: a fin's sign, the letter of its set, or else a star.
std::string sign_of(int cell, const Step& step) {
  if (in_cell(step.fins, cell) != 0) return "#";
  std::string letters;
  char letter = 'a';
  for (const PatternSet& set : step.sets) {
    if (set.role == PatternSet::Role::group || set.role == PatternSet::Role::pivot) continue;
    if (std::find(set.cells.begin(), set.cells.end(), cell) != set.cells.end()) letters += letter;
    ++letter;
  }
  return letters.empty() ? "*" : letters;
}

}  // namespace

Diagram::Diagram(const Record& record, const Puzzle& givens, bool colour)
    : notation_(notation_of(record)),
      digits_(variants::copy_of(variants::givens_of(record))),
      colour_(colour) {
  if (!record.classic()) return;
  digits_.assign(kCellCount, 0);
  marks_ = variants::marks_of(record.candidates != nullptr ? *record.candidates : Candidates());
  const Puzzle filled = record.visit([&](const auto& grid) { return logic::filled_cells(grid, givens); });
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (!filled[cell].blank()) place({cell, filled[cell].digit()});
  }
}

void Diagram::place(Candidate candidate) {
  digits_[candidate.cell] = static_cast<std::uint8_t>(candidate.digit);
  for (const int peer : core::kPeers[candidate.cell]) marks_[peer] &= ~bit_of(candidate.digit);
}

std::string Diagram::frame(const Labels& labels) const {
  std::string out;
  formats::write_picture(out, labels, notation_.geometry, true);
  return out;
}

void Diagram::add(Label& label, const std::string& text, const char* style) const {
  const std::string shown = colour_ && style != nullptr ? "\033[" + (style + ("m" + text)) + "\033[0m" : text;
  label.text += shown;
  label.unseen += shown.size() - text.size();
}

std::string Diagram::contents(int cell, bool with_marks) const {
  if (digits_[cell] != 0) return spelt(bit_of(digits_[cell]));
  return with_marks ? spelt(marks_[cell]) : ".";
}

/// The step's eliminations have been made.
Label Diagram::label(int cell, const Step& step) const {
  const bool with_marks = step.technique > Technique::direct_hidden_triple;
  const std::uint32_t placed = in_cell(step.placements, cell);
  const std::uint32_t removed = in_cell(step.eliminations, cell);
  Label label;
  if (placed != 0) {
    add(label, "[" + spelt(placed) + "]", kPlaced);
  } else if (std::find(step.cells.begin(), step.cells.end(), cell) != step.cells.end()) {
    add(label, sign_of(cell, step) + (with_marks ? contents(cell, true) : ""), kPattern);
  } else {
    add(label, contents(cell, with_marks), digits_[cell] == 0 ? nullptr : kFilled);
  }
  if (removed != 0) add(label, "-" + spelt(removed), kWrong);
  return label;
}

std::string Diagram::draw(const Step& step, Detail detail) {
  if (!step.marks.empty()) {
    digits_ = step.entries;
    marks_ = step.marks;
  }
  for (const auto [cell, digit] : step.eliminations) marks_[cell] &= ~bit_of(digit);
  // Short of the whole step, the pattern shown is every blank of the units, or else the clue, to look at.
  Step veiled;
  const auto veil = [&](const auto& cells) {
    std::ranges::copy_if(cells, std::back_inserter(veiled.cells),
                         [&](int cell) { return digits_[cell] == 0; });
  };
  for (const int unit : step.units) veil(notation_.geometry.houses()[unit].cells);
  for (const StepHouse& house : step.houses) {
    if (!house.cover) veil(house.cells);
  }
  if (step.units.empty() && step.houses.empty()) veil(step.cells);
  Labels labels(digits_.size());
  for (int cell = 0; cell < std::ssize(labels); ++cell)
    labels[cell] = label(cell, detail == Detail::all ? step : veiled);
  if (step.marks.empty() && !step.placements.empty()) place(step.placements[0]);
  return frame(labels);
}

std::string Diagram::draw_mistakes(std::span<const int> cells) const {
  Labels labels(digits_.size());
  for (int cell = 0; cell < std::ssize(labels); ++cell) {
    const bool wrong = std::find(cells.begin(), cells.end(), cell) != cells.end();
    add(labels[cell], (wrong ? "!" : "") + contents(cell, false), wrong ? kWrong : nullptr);
  }
  return frame(labels);
}

}  // namespace pencilmark::report
