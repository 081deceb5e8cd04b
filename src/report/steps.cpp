#include "report/steps.hpp"

#include <algorithm>

#include "core/givens.hpp"
#include "logic/catalog.hpp"
#include "report/page.hpp"

namespace pencilmark::report {

void write_candidate(Json& json, Candidate candidate, const variants::Geometry& geometry) {
  json.StartObject();
  json.string("cell").string(geometry.name(candidate.cell));
  json.string("digit").Int(candidate.digit);
  json.EndObject();
}

namespace {

void write_digits(Json& json, WideDigitSet digits) {
  json.string("digits").array(digits, [&](Digit digit) { json.Int(digit); });
}

std::string heading(const Step& step) {
  std::string text = std::string(logic::info(step.technique).title) + " (";
  write_rating(text, step.rating);
  return text + "): ";
}

}  // namespace

const variants::Geometry& StepWriter::geometry() const { return variants::rules_of(record).geometry(); }

void StepWriter::write_cells(const std::vector<int>& cells) const {
  json.string("cells").array(cells, [&](int cell) { json.string(geometry().name(cell)); });
}

void StepWriter::write_link(const Link& link) const {
  json.StartObject();
  write_candidate(json.string("from"), link.from, geometry());
  write_candidate(json.string("to"), link.to, geometry());
  json.string("strong").Bool(link.strong);
  if (link.from_group >= 0) json.string("from_group").Int(link.from_group);
  if (link.to_group >= 0) json.string("to_group").Int(link.to_group);
  if (link.als >= 0) json.string("als").Int(link.als);
  json.EndObject();
}

void StepWriter::write_units(const Step& step, bool cover) const {
  std::vector<std::string> names;
  for (const StepHouse& house : step.houses) {
    if (house.cover == cover) names.push_back(house.name);
  }
  if (step.houses.empty())
    std::ranges::transform(cover ? step.cover : step.units, std::back_inserter(names), core::unit_name);
  if (!cover || !names.empty())
    json.string(cover ? "cover" : "units").array(names, [&](const std::string& name) { json.string(name); });
}

void StepWriter::write_pattern(const Step& step) const {
  const auto candidate = [&](Candidate item) { write_candidate(json, item, geometry()); };
  json.string("place").array(step.placements, candidate);
  json.string("eliminate").array(step.eliminations, candidate);
  write_cells(step.cells);
  write_digits(json, step.digits);
  json.string("links").array(step.links, [&](const Link& link) { write_link(link); });
  if (!step.fins.empty()) json.string("fins").array(step.fins, candidate);
  write_units(step, true);
  if (!step.sets.empty()) {
    json.string("sets").array(step.sets, [&](const PatternSet& set) {
      json.StartObject();
      json.string("role").string(to_string(set.role));
      write_cells(set.cells);
      write_digits(json, set.digits);
      json.EndObject();
    });
  }
  json.string("notation").string(step.notation);
  if (!step.assumed) return;
  json.string("assume");
  candidate(*step.assumed);
  json.string("steps");
  write(step.steps);
}

/// As `marks` writes them, with nothing for a given.
void StepWriter::write_marks(const Step& step) const {
  const GridView givens = variants::givens_of(record);
  const variants::Alphabet alphabet = notation_of(record).alphabet;
  json.string("marks").StartArray();
  for (std::size_t cell = 0; cell < step.marks.size(); ++cell)
    json.string(!givens.empty() && givens[cell] != 0 ? "" : formats::spell(step.marks[cell], alphabet));
  json.EndArray();
}

void StepWriter::write(const Step& step) const {
  json.StartObject();
  if (detail >= Detail::technique) {
    json.string("technique").string(to_string(step.technique));
    json.string("name").string(logic::info(step.technique).title);
    write_rating(json.string("rating").raw(rapidjson::kNumberType), step.rating);
  }
  if (detail == Detail::all) write_pattern(step);
  write_units(step, false);
  if (!step.houses.empty() || !step.rules.empty()) {
    json.string("houses").StartArray();
    for (const StepHouse& house : step.houses) {
      if (house.cover && detail != Detail::all) continue;
      json.StartObject();
      json.string("name").string(house.name);
      write_cells(house.cells);
      json.EndObject();
    }
    json.EndArray();
    json.string("rules").array(step.rules, [&](int rule) { json.Int(rule); });
  }
  json.string("where").string(step.where);
  json.string("text").string(detail == Detail::all ? step.text : step.where);
  if (states && !step.marks.empty()) write_marks(step);
  json.EndObject();
}

void StepWriter::write(std::span<const Step> steps) const {
  json.array(steps, [&](const Step& step) { write(step); });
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

std::string notation(const Record& record, std::span<const Step> steps) {
  const variants::Geometry& geometry = variants::rules_of(record).geometry();
  const variants::Alphabet alphabet =
      record.classic() ? variants::Alphabet::digits : notation_of(record).alphabet;
  std::string text;
  const auto add = [&](const std::vector<Candidate>& candidates, const char* sign) {
    for (const auto [cell, digit] : candidates)
      text += " " + geometry.name(cell) + sign + formats::spell(1U << (digit - 1), alphabet);
  };
  for (const Step& step : steps) {
    text.append(text.empty() ? "" : "; ").append(to_string(step.technique));
    add(step.placements, "=");
    add(step.eliminations, "<>");
  }
  return text;
}

}  // namespace pencilmark::report
