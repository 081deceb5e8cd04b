#include "report/steps.hpp"

#include <algorithm>

#include "core/givens.hpp"
#include "logic/catalog.hpp"
#include "report/page.hpp"

namespace pencilmark::report {

void write_candidate(Json& json, Candidate candidate) {
  json.StartObject();
  json.string("cell").string(cell_name(candidate.cell));
  json.string("digit").Int(candidate.digit);
  json.EndObject();
}

namespace {

void write_cells(Json& json, const std::vector<int>& cells) {
  json.string("cells").array(cells, [&](int cell) { json.string(cell_name(cell)); });
}

void write_digits(Json& json, DigitSet digits) {
  json.string("digits").array(digits, [&](Digit digit) { json.Int(digit); });
}

void write_link(Json& json, const Link& link) {
  json.StartObject();
  write_candidate(json.string("from"), link.from);
  write_candidate(json.string("to"), link.to);
  json.string("strong").Bool(link.strong);
  if (link.from_group >= 0) json.string("from_group").Int(link.from_group);
  if (link.to_group >= 0) json.string("to_group").Int(link.to_group);
  if (link.als >= 0) json.string("als").Int(link.als);
  json.EndObject();
}

void write_set(Json& json, const PatternSet& set) {
  json.StartObject();
  json.string("role").string(to_string(set.role));
  write_cells(json, set.cells);
  write_digits(json, set.digits);
  json.EndObject();
}

std::string heading(const Step& step) {
  std::string text = std::string(logic::info(step.technique).title) + " (";
  write_rating(text, step.rating);
  return text + "): ";
}

}  // namespace

void write_step(Json& json, const Step& step, Detail detail) {
  const auto unit = [&](int index) { json.string(core::unit_name(index)); };
  json.StartObject();
  if (detail >= Detail::technique) {
    json.string("technique").string(to_string(step.technique));
    json.string("name").string(logic::info(step.technique).title);
    write_rating(json.string("rating").raw(rapidjson::kNumberType), step.rating);
  }
  if (detail == Detail::all) {
    const auto candidate = [&](Candidate item) { write_candidate(json, item); };
    json.string("place").array(step.placements, candidate);
    json.string("eliminate").array(step.eliminations, candidate);
    write_cells(json, step.cells);
    write_digits(json, step.digits);
    json.string("links").array(step.links, [&](const Link& link) { write_link(json, link); });
    if (!step.fins.empty()) json.string("fins").array(step.fins, candidate);
    if (!step.cover.empty()) json.string("cover").array(step.cover, unit);
    if (!step.sets.empty())
      json.string("sets").array(step.sets, [&](const PatternSet& set) { write_set(json, set); });
    json.string("notation").string(step.notation);
  }
  json.string("units").array(step.units, unit);
  json.string("where").string(step.where);
  json.string("text").string(detail == Detail::all ? step.text : step.where);
  json.EndObject();
}

void write_steps(Json& json, std::span<const Step> steps, Detail detail) {
  json.array(steps, [&](const Step& step) { write_step(json, step, detail); });
}

std::string tell(const Step& step, Detail detail) {
  if (detail == Detail::where) return step.where;
  return heading(step) + (detail == Detail::all ? step.text : step.where);
}

std::string unbroken(std::string text) {
  // A line's indentation goes with its break.
  std::size_t size = 0;
  bool indenting = false;
  for (const char letter : text) {
    if (indenting && letter == ' ') continue;
    indenting = letter == '\n';
    text[size++] = indenting ? ' ' : letter;
  }
  text.resize(size);
  return text;
}

std::string notation(std::span<const Step> steps) {
  std::string text;
  const auto add = [&](const std::vector<Candidate>& candidates, const char* sign) {
    for (const auto [cell, digit] : candidates) text += " " + cell_name(cell) + sign + std::to_string(digit);
  };
  for (const Step& step : steps) {
    text.append(text.empty() ? "" : "; ").append(to_string(step.technique));
    add(step.placements, "=");
    add(step.eliminations, "<>");
  }
  return text;
}

}  // namespace pencilmark::report
