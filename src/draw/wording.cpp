// The sentences under a grid: one for its digits and one for each family of rules, with any cells to list.

#include <algorithm>
#include <array>

#include "draw/sketch.hpp"
#include "rules/sentences.hpp"

namespace pencilmark::drawing {
namespace {

using variants::filled;

/// "1–6", or "1–9, A–G".
std::string range_of(const Sketch& sketch, int least, int most) {
  const std::string all = sketch.symbols(variants::run_of(least, 1, most - least + 1), "");
  const std::size_t letters = std::min(all.find_first_not_of("0123456789"), all.size());
  std::string text;
  for (const std::string& run : {all.substr(0, letters), all.substr(letters)})
    append(text, ", ", run.size() > 1 ? run.substr(0, 1) + "–" + run.back() : run);
  return text;
}

/// The kind's sentence, as it fits what was drawn.
std::string english_for(const Sketch& sketch, const Family& family) {
  std::string sentence = variants::english_for(family.info, family.value, sketch.puzzle.rules());
  if (family.info.look == Look::cage && sketch.has_links && family.drawn)
    sentence += " A stroke across a corner joins two parts of a cage.";
  constexpr std::string_view kLettered = ", which have the same letter,";
  const std::size_t at = sentence.find(kLettered);
  if (at != sentence.npos && family.listed.size() == family.rules.size())
    sentence.erase(at, kLettered.size());
  return sentence;
}

/// "r2c2–r4c4" for a rectangle, and otherwise every cell. They are in reading order.
std::string area_name(const Geometry& geometry, const Cells& cells) {
  const Square first = geometry.square_of(cells.front()), last = geometry.square_of(cells.back());
  const auto is_between = [&](int cell) {
    const int column = geometry.square_of(cell).column;
    return column >= first.column && column <= last.column;
  };
  const bool whole = std::ssize(cells) == (last.row - first.row + 1) * (last.column - first.column + 1) &&
                     std::ranges::all_of(cells, is_between);
  return whole ? geometry.names(std::array{cells.front(), cells.back()}, "–") : geometry.names(cells, " ");
}

/// A listing that says no more than the rule's shape does.
std::string listing_by_shape(const Sketch& sketch, const Rule& rule) {
  const KindInfo& info = variants::info_of(rule.kind);
  const Geometry& geometry = sketch.geometry;
  const std::span<const int> cells = rule.cells;
  std::string text;
  switch (info.shape) {
    case variants::Shape::grid:
      for (const Cells& area : sketch.areas_of(rule)) append(text, "; ", area_name(geometry, area));
      return text;
    case variants::Shape::arrow:
      return geometry.names(cells.first(rule.value), " ") + " = " +
             geometry.names(cells.subspan(rule.value), " + ");
    case variants::Shape::clone:
      for (std::size_t i = 0, half = cells.size() / 2; i < half; ++i)
        append(text, ", ", geometry.names(std::array{cells[i], cells[half + i]}, " = "));
      return text;
    case variants::Shape::outside:
      text = geometry.names(std::array{cells.front(), cells.back()}, " → ");
      break;
    default: text = geometry.names(cells, " ");
  }
  // The sentence of a pair or a line has its value.
  const bool valued =
      info.value.most > 0 && info.shape != variants::Shape::pair && info.shape != variants::Shape::line;
  if (valued) text += " (" + std::to_string(rule.value) + ')';
  return rule.digits.empty() ? text : text + " (" + sketch.symbols(rule.digits, " ") + ')';
}

std::string with_list(std::string sentence, const Words& words, const std::string& list) {
  if (list.empty()) return sentence;
  append(sentence, " ", words.listed);
  append(sentence, " ", list + '.');
  return sentence;
}

/// The grids by their corners, if the outline does not show them.
Statement grids_statement(const Sketch& sketch) {
  const Geometry& geometry = sketch.geometry;
  const Words& words = sketch.choices.words;
  std::string corners;
  for (const variants::Subgrid& grid : geometry.grids())
    append(corners, "; ", area_name(geometry, grid.cells));
  const bool evident = are_grids_evident(geometry);
  const std::string sentence = filled(words.grids, std::to_string(geometry.grids().size()));
  return {.text = with_list(sentence, words, evident ? "" : corners), .spare = evident};
}

/// The digits, and what the heavy lines cannot show of the grids and the regions.
void state_grid(const Sketch& sketch, std::vector<Statement>& statements) {
  const Geometry& geometry = sketch.geometry;
  const Words& words = sketch.choices.words;
  const std::string& sentence = !sketch.parted ? words.rows : geometry.box() ? words.boxes : words.regions;
  statements.push_back({.text = filled(sentence, range_of(sketch, 1, sketch.size)), .spare = true});
  if (geometry.overlapping()) {
    // The grids' sentence follows on from the first.
    Statement grids = grids_statement(sketch);
    statements.back().spare = grids.spare;
    statements.push_back(std::move(grids));
  }
  if (geometry.box()) return;
  std::string scattered;
  for (const Cells& region : variants::cells_by_label(geometry.regions())) {
    if (variants::connected_parts(region, geometry).size() > 1)
      append(scattered, "; ", geometry.names(region, " "));
  }
  if (!scattered.empty()) statements.push_back({with_list(words.scattered, words, scattered)});
  Cells loose;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (sketch.parted && geometry.regions()[cell] < 0) loose.push_back(cell);
  }
  if (!loose.empty()) statements.push_back({with_list(words.no_region, words, geometry.names(loose, " "))});
}

/// "A = 10, B = 11, … G = 16.", where a rule does more with the digits than keep them apart, and the symbols
/// are not their own values.
std::string values_of(const Sketch& sketch) {
  const auto counts = [](const Family& family) {
    return family.info.look == Look::cage ? std::ranges::any_of(family.rules, &Rule::value)
                                          : family.info.add != nullptr;
  };
  const int first = sketch.choices.alphabet == variants::Alphabet::digits ? 10 : 1;
  std::string text;
  for (int digit = first; digit <= sketch.size; ++digit) {
    if (digit > first + 1 && digit < sketch.size) continue;
    append(text, digit > first + 2 ? ", … " : ", ",
           sketch.symbols({&digit, 1}, "") + " = " + std::to_string(digit));
  }
  return !text.empty() && std::ranges::any_of(sketch.families, counts) ? text + '.' : "";
}

Result<Statement> statement_of(const Sketch& sketch, const Family& family) {
  const Words& words = sketch.choices.words;
  const KindInfo& info = family.info;
  std::string sentence = sentence_of(sketch, family);
  if (!words.rules.contains(info.kind))
    append(sentence, " ", variants::remark_on(info, family.value, sketch.puzzle.rules()));
  if (sentence.empty() && (!family.drawn || !family.listed.empty())) {
    return Error::of(Code::usage, "its " + std::string(info.name) +
                                      " rule cannot be drawn, so the sentence for it must not be empty");
  }
  const bool in_each_grid = sketch.geometry.overlapping() && info.shape == variants::Shape::grid &&
                            (info.look != Look::none || info.needs_regions);
  if (in_each_grid && !sentence.empty()) append(sentence, " ", words.each_grid);
  std::string list;
  for (const Rule* rule : family.listed) append(list, "; ", listing_of(sketch, *rule));
  const bool familiar = (info.look == Look::cage && !sketch.has_links) || info.look == Look::diagonal;
  Statement statement{with_list(sentence, words, list), family.sample,
                      familiar && !in_each_grid && list.empty()};
  for (const Rule* rule : family.rules) statement.rules.push_back(sketch.index_of(*rule));
  return statement;
}

}  // namespace

std::string sentence_of(const Sketch& sketch, const Family& family) {
  const std::map<Kind, std::string>& translated = sketch.choices.words.rules;
  const auto own = translated.find(family.info.kind);
  const auto name = [&](int digit) { return sketch.symbols({&digit, 1}, ""); };
  return filled(own != translated.end() ? own->second : english_for(sketch, family),
                variants::filler_for(family.info, family.value, sketch.size, name));
}

std::string listing_of(const Sketch& sketch, const Rule& rule) {
  const Geometry& geometry = sketch.geometry;
  const Look look = look_of(rule);
  if (look == Look::points_out || look == Look::points_in) {
    std::string text = geometry.name(rule.cells[0]);
    append(text, look == Look::points_out ? " > " : " < ", geometry.names(sketch.rivals(rule)));
    return text;
  }
  if (look == Look::cage && rule.value == 0) return geometry.names(rule.cells, " ");
  const std::string_view sign = variants::info_of(rule.kind).sign;
  if (sign == " ") return listing_by_shape(sketch, rule);
  return geometry.names(rule.cells, sign) + (sign == " + " ? " = " + std::to_string(rule.value) : "");
}

Result<std::vector<Statement>> statements_of(const Sketch& sketch) {
  std::vector<Statement> statements;
  state_grid(sketch, statements);
  statements.push_back({values_of(sketch)});
  for (const Family& family : sketch.families) {
    Result<Statement> statement = statement_of(sketch, family);
    if (!statement) return statement.error();
    const auto said = std::ranges::find(statements, statement->text, &Statement::text);
    if (said != statements.end() && statement->sample.empty()) {
      said->rules.insert(said->rules.end(), statement->rules.begin(), statement->rules.end());
    } else {
      statements.push_back(*std::move(statement));
    }
  }
  if (sketch.has_parts) statements.push_back({sketch.choices.words.parts});
  std::erase_if(statements, [](const Statement& statement) { return statement.text.empty(); });
  std::stable_partition(statements.begin(), statements.end(),
                        [](const Statement& statement) { return statement.sample.empty(); });
  return statements;
}

}  // namespace pencilmark::drawing
