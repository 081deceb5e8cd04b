// The sentences under a grid: one for its digits and one for each family of rules, with any cells to list.

#include <algorithm>
#include <array>

#include "print/sketch.hpp"
#include "rules/kinds.hpp"

namespace pencilmark::print {
namespace {

std::string filled(std::string sentence, const std::string& filler) {
  for (std::size_t at = sentence.find("{}"); at != sentence.npos;
       at = sentence.find("{}", at + filler.size()))
    sentence.replace(at, 2, filler);
  return sentence;
}

void append(std::string& text, std::string_view gap, std::string_view more) {
  text.append(text.empty() || more.empty() ? "" : gap).append(more);
}

/// "1–6", or "1–9, A–G".
std::string range_of(const Sketch& sketch, int least, int most) {
  const std::string all = sketch.symbols(variants::run_of(least, 1, most - least + 1), "");
  const std::size_t letters = std::min(all.find_first_not_of("0123456789"), all.size());
  std::string text;
  for (const std::string& run : {all.substr(0, letters), all.substr(letters)})
    append(text, ", ", run.size() > 1 ? run.substr(0, 1) + "–" + run.back() : run);
  return text;
}

std::string groups_of(const Sketch& sketch, Kind kind) {
  const int size = sketch.size, outer = (size + 1) / 3;
  const std::array bounds{0, outer, size - outer, size};
  std::string text;
  for (int group = 0; group < 3; ++group) {
    append(text, " ",
           '(' +
               (kind == Kind::entropic
                    ? range_of(sketch, bounds.at(group) + 1, bounds.at(group + 1))
                    : sketch.symbols(variants::run_of(group + 1, 3, (size - group + 2) / 3), " ")) +
               ')');
  }
  return text;
}

/// What is the same in any language.
std::string filler_of(const Sketch& sketch, const Family& family) {
  if (family.kind == Kind::entropic || family.kind == Kind::modular) return groups_of(sketch, family.kind);
  return std::to_string(family.kind == Kind::lockout ? sketch.size / 2 : family.value);
}

/// Some sentences have a clause that only some puzzles need.
std::string english_for(const Sketch& sketch, const Family& family) {
  std::string sentence(variants::info_of(family.kind).sentence);
  const auto has = [&](Kind kind) { return std::ranges::count(sketch.families, kind, &Family::kind) > 0; };
  const auto clause = [&](bool needed, const char* words) { return filled(sentence, needed ? words : ""); };
  switch (family.kind) {
    case Kind::nonconsecutive:
    case Kind::negative_ratio:
      return clause(has(Kind::difference) || has(Kind::ratio), ", unless a dot is between them");
    case Kind::negative_xv: return clause(has(Kind::xv), ", unless a V or an X is between them");
    case Kind::cage:
      return clause(!std::ranges::all_of(family.rules, &Rule::value), " if it has one") +
             (sketch.has_links ? " A stroke across a corner joins two parts of a cage." : "");
    case Kind::ratio:
      return family.value == 2 ? "Of the two digits at a black dot, one is twice the other." : sentence;
    case Kind::arrow:
      return clause(std::ranges::any_of(family.rules, [](const Rule* rule) { return rule->value > 1; }),
                    ", and a long bulb reads as one number");
    default: return sentence;
  }
}

std::string names(const Sketch& sketch, std::span<const int> cells, std::string_view gap) {
  std::string text;
  for (const int& cell : cells) append(text, gap, variants::Geometry::usual(sketch.size).name(cell));
  return text;
}

/// One rule in full, with signs in place of words: "r1c1 + r1c2 = 10".
std::string listing_of(const Sketch& sketch, const Rule& rule) {
  const std::span<const int> cells = rule.cells;
  const std::string value = std::to_string(rule.value);
  std::string plain = names(sketch, cells, " ");
  switch (rule.kind) {
    case Kind::cage: return rule.value == 0 ? plain : names(sketch, cells, " + ") + " = " + value;
    case Kind::xv:
    case Kind::little_killer: return names(sketch, cells, " + ") + " = " + value;
    case Kind::arrow:
      return names(sketch, cells.first(rule.value), " ") + " = " +
             names(sketch, cells.subspan(rule.value), " + ");
    case Kind::thermometer: return names(sketch, cells, " < ");
    case Kind::greater: return names(sketch, cells, " > ");
    case Kind::slow_thermometer: return names(sketch, cells, " ≤ ");
    case Kind::maximum: return plain + " > " + names(sketch, sketch.rivals(rule), ", ");
    case Kind::minimum: return plain + " < " + names(sketch, sketch.rivals(rule), ", ");
    case Kind::quadruple:
    case Kind::candidates: return plain + " (" + sketch.symbols(rule.digits, " ") + ')';
    case Kind::sandwich:
    case Kind::x_sum:
    case Kind::skyscraper:
      return names(sketch, std::array{cells.front(), cells.back()}, " → ") + " (" + value + ')';
    case Kind::clone: {
      std::string pairs;
      for (std::size_t i = 0, half = cells.size() / 2; i < half; ++i)
        append(pairs, ", ", names(sketch, std::array{cells[i], cells[half + i]}, " = "));
      return pairs;
    }
    default: return plain;
  }
}

std::string with_list(std::string sentence, const Book::Words& words, const std::string& list) {
  if (list.empty()) return sentence;
  append(sentence, " ", words.listed);
  append(sentence, " ", list + '.');
  return sentence;
}

/// The digits, and what the heavy lines cannot show of the regions.
void state_grid(const Sketch& sketch, const Book::Words& words, std::vector<Statement>& statements) {
  const variants::Rules& rules = sketch.variant.puzzle.rules();
  std::string scattered;
  for (const Cells& region : variants::cells_by_label(rules.regions())) {
    if (variants::connected_parts(region, variants::Geometry::usual(sketch.size)).size() > 1)
      append(scattered, "; ", names(sketch, region, " "));
  }
  const std::string& sentence = !sketch.artwork.walls ? words.rows
                                : rules.box()         ? words.boxes
                                                      : words.regions;
  statements.push_back({.text = filled(sentence, range_of(sketch, 1, sketch.size)), .spare = true});
  if (!scattered.empty()) statements.push_back({with_list(words.scattered, words, scattered)});
  Cells loose;
  for (int cell = 0; cell < sketch.size * sketch.size; ++cell) {
    if (sketch.artwork.walls && rules.regions()[cell] < 0) loose.push_back(cell);
  }
  if (!loose.empty()) statements.push_back({with_list(words.no_region, words, names(sketch, loose, " "))});
}

/// "A = 10, B = 11, … G = 16", where a rule does arithmetic with symbols that are not their own values.
std::string values_of(const Sketch& sketch) {
  const auto counts = [](const Family& family) {
    if (family.kind == Kind::cage) return std::ranges::any_of(family.rules, &Rule::value);
    return family.kind >= Kind::nonconsecutive && family.kind != Kind::extra_region;
  };
  const int first = sketch.variant.alphabet == variants::Alphabet::digits ? 10 : 1;
  std::string text;
  for (int digit = first; digit <= sketch.size; ++digit) {
    if (digit > first + 1 && digit < sketch.size) continue;
    append(text, digit > first + 2 ? ", … " : ", ",
           sketch.symbols({&digit, 1}, "") + " = " + std::to_string(digit));
  }
  return std::ranges::any_of(sketch.families, counts) ? text : "";
}

}  // namespace

Result<std::vector<Statement>> statements_of(const Sketch& sketch, const Book::Words& words) {
  std::vector<Statement> statements;
  state_grid(sketch, words, statements);
  statements.push_back({values_of(sketch)});
  for (const Family& family : sketch.families) {
    const auto own = words.rules.find(family.kind);
    const std::string sentence = filled(own != words.rules.end() ? own->second : english_for(sketch, family),
                                        filler_of(sketch, family));
    if (sentence.empty() && (!family.drawn || !family.listed.empty()))
      return Error{"its " + std::string(to_string(family.kind)) +
                   " rule cannot be drawn, so the sentence for it must not be empty"};
    std::string list;
    for (const Rule* rule : family.listed) append(list, "; ", listing_of(sketch, *rule));
    const bool familiar =
        (family.kind == Kind::cage && !sketch.has_links) || family.kind <= Kind::rising_diagonal;
    Statement statement{with_list(sentence, words, list), family.sample, familiar && list.empty()};
    const bool said =
        statement.sample.empty() && std::ranges::count(statements, statement.text, &Statement::text) > 0;
    if (!said) statements.push_back(std::move(statement));
  }
  if (sketch.has_parts) statements.push_back({words.parts});
  std::erase_if(statements, [](const Statement& statement) { return statement.text.empty(); });
  std::stable_partition(statements.begin(), statements.end(),
                        [](const Statement& statement) { return statement.sample.empty(); });
  return statements;
}

}  // namespace pencilmark::print
