#include "text/names.hpp"

#include <algorithm>
#include <initializer_list>

#include "text/cells.hpp"

namespace pencilmark::text {

std::string plain_name(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (is_letter(c)) letters += static_cast<char>(c | 0x20);
  }
  return letters;
}

Role role_of(std::string_view name, Prefer prefer) {
  constexpr std::size_t kLongestName = 40;
  if (name.size() > kLongestName) return Role::other;
  const std::string letters = plain_name(name);
  std::string_view stem = letters;
  if (stem.ends_with('s')) stem.remove_suffix(1);
  const auto ends_with = [&](std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return stem.ends_with(ending); });
  };
  if (stem.starts_with("unsolved")) return Role::puzzle;
  if (ends_with({"solution", "answer"}) || stem.starts_with("solved") || stem.starts_with("solution")) {
    return prefer == Prefer::solutions ? Role::wanted_solution : Role::unwanted_solution;
  }
  if (ends_with({"puzzle", "quiz", "quizze", "question", "problem"}) || stem == "mission")
    return Role::puzzle;
  return ends_with({"board", "grid", "sudoku"}) ? Role::board : Role::other;
}

}  // namespace pencilmark::text
