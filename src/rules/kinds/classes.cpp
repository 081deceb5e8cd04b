// Lines on which any three successive digits are of three classes.

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

/// How many digits are low, and how many are high.
int outer_third(int size) { return (size + 1) / 3; }

int class_of(int digit, Kind kind, int size) {
  const int outer = outer_third(size);
  return kind == Kind::modular ? (digit - 1) % 3 : (digit > outer) + (digit > size - outer);
}

/// "(1 2 3) (4 5 6) (7 8 9)".
std::string list_classes(Kind kind, int size, const DigitName& name) {
  std::array<std::string, 3> classes;
  for (int digit = 1; digit <= size; ++digit) {
    std::string& members = classes.at(class_of(digit, kind, size));
    members += (members.empty() ? "(" : " ") + name(digit);
  }
  return classes[0] + ") " + classes[1] + ") " + classes[2] + ')';
}

void class_parts(Parts& parts, const Rule& rule) {
  const bool modular = rule.kind == Kind::modular;
  const int outer = outer_third(parts.size);
  const auto differ = [&](int a, int b) {
    return class_of(a, rule.kind, parts.size) != class_of(b, rule.kind, parts.size);
  };
  Wording wording = {
      Technique::digit_classes, modular ? "the modular line from {at}" : "the entropic line from {at}",
      modular ? "On the modular line, {a} and {b} leave different remainders when divided by 3."
              : "On the entropic line, {a} and {b} differ in being low (to {x}), middle or high (from {y}).",
      outer, parts.size - outer + 1};
  parts.relate_along(rule.cells, 1, differ, wording);
  parts.relate_along(rule.cells, 2, differ, wording);
  wording.law =
      modular ? "{a} and {b} are three apart on the modular line, so they leave the same remainder when "
                "divided by 3."
              : "{a} and {b} are three apart on the entropic line, so they are alike in being low (to {x}), "
                "middle or high (from {y}).";
  if (parts.implied)
    parts.relate_along(
        rule.cells, 3, [&](int a, int b) { return !differ(a, b); }, wording);
}

}  // namespace

KindRows class_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::entropic,
               .keyword = "entropic",
               .name = "entropic line",
               .genre = "Entropic",
               .link = {"entropicline", "Peach", "Entropic Line", "#FFCCAA", 0.15625},
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence =
                   "Entropic: no three successive cells on a line hold two digits from one of the groups {}.",
               .filler = list_classes,
               .look = Look::line,
               .parts = class_parts,
               .add = add_parts,
               .follow = follows_distances},
      KindInfo{.kind = Kind::modular,
               .keyword = "modular",
               .name = "modular line",
               .genre = "Modular",
               .link = {"modularline", "Teal", "Modular Line", "#33BBBB", 0.15625},
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence =
                   "Modular: no three successive cells on a line hold two digits from one of the groups {}.",
               .filler = list_classes,
               .look = Look::line,
               .parts = class_parts,
               .add = add_parts,
               .follow = follows_distances},
  };
  return kRows;
}

}  // namespace pencilmark::variants
