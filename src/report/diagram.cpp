#include "report/diagram.hpp"

#include <algorithm>

#include "core/units.hpp"
#include "logic/position.hpp"

namespace pencilmark::report {
namespace {

using text::Label;
using text::Labels;
using text::spell;

constexpr const char* kFilled = "1";
constexpr const char* kPlaced = "1;32";
constexpr const char* kPattern = "36";
constexpr const char* kWrong = "1;31";

std::string frame(const Labels& labels) {
  std::string out;
  text::write_picture(out, labels, {}, true);
  return out;
}

DigitSet in_cell(const std::vector<Candidate>& candidates, int cell) {
  DigitSet digits;
  for (const Candidate candidate : candidates) {
    if (candidate.cell == cell) digits = digits | DigitSet::of(candidate.digit);
  }
  return digits;
}

/// For a cell of the pattern: a fin's sign, the letter of its set, or else a star.
std::string sign_of(int cell, const Step& step) {
  if (!in_cell(step.fins, cell).empty()) return "#";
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
    : marks_(record.candidates != nullptr ? *record.candidates : Candidates()), colour_(colour) {
  const Puzzle filled = record.visit([&](const auto& grid) { return logic::filled_cells(grid, givens); });
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (!filled[cell].blank()) place({cell, filled[cell].digit()});
  }
}

void Diagram::place(Candidate candidate) {
  digits_ = digits_.with(candidate.cell, Cell(candidate.digit));
  for (const int peer : core::kPeers[candidate.cell]) {
    marks_ = marks_.with(peer, marks_[peer] - DigitSet::of(candidate.digit));
  }
}

void Diagram::add(Label& label, const std::string& text, const char* style) const {
  const std::string shown = colour_ && style != nullptr ? "\033[" + (style + ("m" + text)) + "\033[0m" : text;
  label.text += shown;
  label.unseen += shown.size() - text.size();
}

std::string Diagram::contents(int cell, bool with_marks) const {
  if (!digits_[cell].blank()) return std::to_string(digits_[cell].digit());
  return with_marks ? spell(marks_[cell]) : ".";
}

/// The step's eliminations have been made.
Label Diagram::label(int cell, const Step& step) const {
  const bool with_marks = step.technique > Technique::direct_hidden_triple;
  const DigitSet placed = in_cell(step.placements, cell);
  const DigitSet removed = in_cell(step.eliminations, cell);
  Label label;
  if (!placed.empty()) {
    add(label, "[" + spell(placed) + "]", kPlaced);
  } else if (std::find(step.cells.begin(), step.cells.end(), cell) != step.cells.end()) {
    add(label, sign_of(cell, step) + (with_marks ? contents(cell, true) : ""), kPattern);
  } else {
    add(label, contents(cell, with_marks), digits_[cell].blank() ? nullptr : kFilled);
  }
  if (!removed.empty()) add(label, "-" + spell(removed), kWrong);
  return label;
}

std::string Diagram::draw(const Step& step, Detail detail) {
  for (const auto [cell, digit] : step.eliminations)
    marks_ = marks_.with(cell, marks_[cell] - DigitSet::of(digit));
  // Short of the whole step, the pattern shown is every blank of the units to look at.
  Step veiled;
  for (const int unit : step.units) {
    for (const int cell : core::kUnits[unit]) {
      if (digits_[cell].blank()) veiled.cells.push_back(cell);
    }
  }
  Labels labels(kCellCount);
  for (int cell = 0; cell < kCellCount; ++cell)
    labels[cell] = label(cell, detail == Detail::all ? step : veiled);
  for (const Candidate candidate : step.placements) place(candidate);
  return frame(labels);
}

std::string Diagram::draw_mistakes(std::span<const int> cells) const {
  Labels labels(kCellCount);
  for (int cell = 0; cell < kCellCount; ++cell) {
    const bool wrong = std::find(cells.begin(), cells.end(), cell) != cells.end();
    add(labels[cell], (wrong ? "!" : "") + contents(cell, false), wrong ? kWrong : nullptr);
  }
  return frame(labels);
}

}  // namespace pencilmark::report
