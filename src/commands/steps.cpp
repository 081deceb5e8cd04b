#include "commands/steps.hpp"

#include <algorithm>

#include "core/givens.hpp"
#include "logic/catalog.hpp"

namespace pencilmark::commands {
namespace {

void write_candidate(Json& json, Candidate candidate) {
  json.begin_object().key("cell").string(cell_name(candidate.cell));
  json.key("digit").integer(candidate.digit).end_object();
}

template <typename Items, typename Write>
void write_array(Json& json, std::string_view key, const Items& items, Write write) {
  json.key(key).begin_array();
  for (const auto& item : items) write(item);
  json.end_array();
}

std::string heading(const Step& step) {
  std::string text = std::string(logic::info(step.technique).title) + " (";
  write_decimal(text, step.rating, 1);
  return text + "): ";
}

}  // namespace

void write_step(Json& json, const Step& step, Detail detail) {
  json.begin_object();
  if (detail >= Detail::technique) {
    json.key("technique").string(to_string(step.technique));
    json.key("name").string(logic::info(step.technique).title);
    json.key("rating").decimal(step.rating, 1);
  }
  if (detail == Detail::all) {
    const auto candidate = [&](Candidate item) { write_candidate(json, item); };
    write_array(json, "place", step.placements, candidate);
    write_array(json, "eliminate", step.eliminations, candidate);
    write_array(json, "cells", step.cells, [&](int cell) { json.string(cell_name(cell)); });
    write_array(json, "digits", step.digits, [&](Digit digit) { json.integer(digit); });
    write_array(json, "links", step.links, [&](const Link& link) {
      write_candidate(json.begin_object().key("from"), link.from);
      write_candidate(json.key("to"), link.to);
      json.key("strong").boolean(link.strong).end_object();
    });
  }
  write_array(json, "units", step.units, [&](int unit) { json.string(core::unit_name(unit)); });
  json.key("where").string(step.where);
  json.key("text").string(detail == Detail::all ? step.text : step.where).end_object();
}

void write_steps(Json& json, std::span<const Step> steps, Detail detail) {
  json.begin_array();
  for (const Step& step : steps) write_step(json, step, detail);
  json.end_array();
}

std::string tell(const Step& step, Detail detail) {
  if (detail == Detail::where) return step.where;
  return heading(step) + (detail == Detail::all ? step.text : step.where);
}

std::string unbroken(std::string text) {
  std::replace(text.begin(), text.end(), '\n', ' ');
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

}  // namespace pencilmark::commands
