#include "logic/clues/phrase.hpp"

#include <cctype>

#include "logic/words.hpp"

namespace pencilmark::logic {
namespace {

std::string meaning_of(const Phrase& phrase, std::string_view key) {
  const auto name = [&](int cell) { return phrase.grid.geometry().name(cell); };
  const std::span<const int> own = phrase.rule.cells.empty() ? phrase.cells : phrase.rule.cells;
  if (key == "v") return std::to_string(phrase.rule.value);
  if (key == "x" || key == "y") return std::to_string(key == "x" ? phrase.x : phrase.y);
  if (key == "size") return phrase.grid.digit_name(static_cast<DigitId>(phrase.grid.size() - 1));
  if (key == "at" || key == "end") return name(key == "at" ? own.front() : own.back());
  if (key == "a" || key == "b") return name(key == "a" ? phrase.cells.front() : phrase.cells.back());
  if (key == "equation") return phrase.equation;
  if (key == "line") {
    WideCellSet line;
    for (const int cell : own) line.add(static_cast<CellId>(cell));
    return phrase.grid.unit_name(phrase.grid.unit_holding(line));
  }
  std::vector<std::string> items;
  for (const int item : key == "digits" ? std::span<const int>(phrase.rule.digits) : phrase.cells)
    items.push_back(key == "digits" ? phrase.grid.digit_name(static_cast<DigitId>(item - 1)) : name(item));
  return words::list(items);
}

}  // namespace

std::string Phrase::spell(std::string_view text) const {
  std::string spelt;
  for (std::size_t open = 0; (open = text.find('{')) != std::string_view::npos;) {
    const std::size_t close = text.find('}');
    spelt.append(text.substr(0, open)).append(meaning_of(*this, text.substr(open + 1, close - open - 1)));
    text.remove_prefix(close + 1);
  }
  return spelt.append(text);
}

std::string capitalised(std::string text) {
  if (text.size() > 1 && std::isdigit(static_cast<unsigned char>(text[1])) == 0)
    text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

}  // namespace pencilmark::logic
