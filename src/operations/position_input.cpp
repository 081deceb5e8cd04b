#include "operations/position_input.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

namespace pencilmark::operations {
namespace {

/// The digits of an item that holds marks. Nothing if it is no such thing.
std::optional<std::vector<int>> marks_in(const rapidjson::Value& item, std::string_view symbols) {
  std::vector<int> digits;
  if (item.IsString()) {
    for (const char symbol : text_of(item))
      digits.push_back(static_cast<int>(symbols.find(
                           static_cast<char>(std::toupper(static_cast<unsigned char>(symbol))))) +
                       1);
  } else if (item.IsArray()) {
    for (const rapidjson::Value& digit : item.GetArray())
      digits.push_back(
          static_cast<int>(std::min<std::uint64_t>(whole_number(digit).value_or(0), symbols.size() + 1)));
  } else if (!item.IsNull()) {
    return std::nullopt;
  }
  std::ranges::sort(digits);
  digits.erase(std::unique(digits.begin(), digits.end()), digits.end());
  if (!digits.empty() && (digits.front() < 1 || digits.back() > std::ssize(symbols))) return std::nullopt;
  return digits;
}

}  // namespace

bool lists_cells(const rapidjson::Value& array, const variants::Document& givens) {
  const auto is_list = [](const rapidjson::Value& item) { return item.IsArray(); };
  return array.IsArray() &&
         (array.Size() == givens.puzzle.givens().size() || !std::all_of(array.Begin(), array.End(), is_list));
}

std::optional<Error> add_position(const std::string& key, const rapidjson::Value& cells,
                                  const variants::Document& givens, Batch& batch) {
  const variants::Geometry& geometry = givens.puzzle.geometry();
  if (cells.Size() != givens.puzzle.givens().size()) {
    return Error{key + ": expected an item for each of " + std::to_string(geometry.cell_count()) +
                 " cells, found " + std::to_string(cells.Size())};
  }
  variants::Grid digits(geometry.size());
  std::iota(digits.begin(), digits.end(), 1);
  const std::string symbols = variants::to_string(digits, givens.alphabet);
  digits.assign(geometry.cell_count(), 0);
  std::vector<variants::Rule> marks;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    const std::optional<std::uint64_t> entry = whole_number(cells[cell]);
    if (entry && *entry <= symbols.size()) {
      digits[cell] = static_cast<std::uint8_t>(*entry);
    } else if (std::optional<std::vector<int>> listed = marks_in(cells[cell], symbols)) {
      if (!listed->empty()) marks.push_back({variants::Kind::candidates, {cell}, 0, *std::move(listed)});
    } else {
      return Error{key + ", " + geometry.name(cell) + ": expected a number from 0 to " +
                   std::to_string(symbols.size()) + ", or marks, found " +
                   shortened(spelling_of(cells[cell]))};
    }
  }
  variants::Document position = {
      *variants::Puzzle::make(*variants::Rules::on(geometry, std::move(marks)), std::move(digits))};
  position.alphabet = givens.alphabet;
  variants::add_to(batch, std::move(position), 1);
  return std::nullopt;
}

}  // namespace pencilmark::operations
