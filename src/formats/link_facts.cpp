#include "formats/link_facts.hpp"

#include <algorithm>

#include "formats/fpuzzles.hpp"

namespace pencilmark::formats {

bool LinkFacts::take_cage(std::string_view value) {
  const std::size_t colon = value.find(':');
  const std::string_view name = value.substr(0, colon);
  if (colon == std::string_view::npos || name.empty() || !std::ranges::all_of(name, is_letter)) return false;
  take_text(name, trim(value.substr(colon + 1)));
  return true;
}

void LinkFacts::take_all(const Json& metadata) {
  if (!metadata.IsObject()) return;
  for (const auto& fact : metadata.GetObject()) take(text_of(fact.name), fact.value);
}

void LinkFacts::take(std::string_view name, const Json& value) {
  if (!value.IsArray()) return take_text(name, value.IsTrue() ? "true" : text_of(value));
  if (name == "solution") solution_.clear();
  for (const Json& item : value.GetArray())
    name == "solution" ? solution_.push_back(std::string(text_of(item)))
                       : take_text(name, item.IsTrue() ? "true" : text_of(item));
}

void LinkFacts::ignore(const std::string& rule) {
  if (ignored_.empty()) ignored_ = rule;
}

void LinkFacts::take_text(std::string_view name, std::string_view text) {
  // SudokuPad's converter fills in a sentence where there are no rules.
  if (words_between(text, is_white).empty() || text.starts_with("No rules provided for this puzzle.")) return;
  if (name == "title" || name == "t") {
    title_ = text;
  } else if (name == "author") {
    author_ = text;
  } else if (name == "rules") {
    prose_.append(prose_.empty() ? "" : "\n").append(text);
  } else if (name == "solution") {
    const std::vector<std::string_view> numbers = words_between(text, CharSet(","));
    solution_ = numbers.size() > 1 ? Tokens(numbers.begin(), numbers.end()) : tokens_of(text);
  } else if (name == "bgimage") {
    has_drawings = true;
  } else if (text == "true") {
    const KindInfo* info = kind_with_key(name);
    if (info == nullptr || info->shape != Shape::grid)
      return ignore("unknown rule " + in_double_quotes(name));
    if (std::ranges::count(flags_, info->kind, &Rule::kind) == 0) flags_.push_back({info->kind});
  }
}

Document LinkFacts::complete(Document document) const {
  document = accepted(with_rules(std::move(document), flags_));
  document.title = title_;
  document.author = author_;
  document.ignored_rule = ignored_;
  document.ignored_drawings = has_drawings;
  const std::vector<std::string> own = sentences_of(document.puzzle.rules());
  for (const std::string_view line : split(prose_, '\n')) {
    if (std::ranges::count(own, line) == 0)
      document.prose.append(document.prose.empty() ? "" : "\n").append(line);
  }
  if (words_between(document.prose, is_white).empty()) document.prose.clear();
  const int size = document.puzzle.rules().size();
  for (const std::string& number : solution_)
    document.stored_solution.push_back(std::min(number_in(number).value_or(0), size + 1));
  const auto is_digit = [&](int digit) { return digit >= 1 && digit <= size; };
  if (std::ssize(solution_) != size * size || !std::ranges::all_of(document.stored_solution, is_digit))
    document.stored_solution.clear();
  return document;
}

}  // namespace pencilmark::formats
