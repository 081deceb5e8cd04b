// The typed form, which people write by hand: a line for each rule. The reader finds where a puzzle's lines
// start and end, and reads its givens as it does any grid. Here each other line is given its meaning.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "pencilmark/variants_text.hpp"

namespace pencilmark::formats {

struct Statement {
  /// Those from `layout` on change the rules, and those from `regions` on are about cells.
  enum class Type : std::uint8_t {
    empty,
    other,    ///< a line that is none of these
    opening,  ///< `puzzle`
    title,
    author,
    prose,
    size,
    givens,  ///< the heading alone
    layout,
    grid_rule,
    regions,
    cages,
    map,  ///< a row of labels
    sums,
    rule,  ///< one on cells, or what is nearly a rule
  };

  Type type = Type::other;
  std::string text{};
  std::uint64_t line = 0;
};

/// What a line is, on its own. Only after a map of cages can a line be `sums`.
Statement::Type type_of(std::string_view line, bool after_map);

/// The labels on a row of a map, which are its words or its characters.
std::vector<std::string_view> labels_in(std::string_view row);

/// The shape that a puzzle is said to have, where cells alone cannot show it.
struct Outline {
  std::optional<variants::Box> box{};
  variants::Layout layout{};

  int size() const { return box ? box->rows * box->columns : 0; }
  /// Takes in a `size` or a `layout`. One that is malformed is left for `assemble` to report.
  void take(const Statement& statement);
  /// 9x9 grids, unless it has a box.
  Result<variants::Geometry> geometry() const {
    return variants::Geometry::make(box.value_or(variants::Box()), layout);
  }
};

/// The puzzle of these lines, with the givens that stood among them. An Error has the line to blame. With
/// `ignore_rules`, a line that cannot be read is left out instead.
Result<variants::Document> assemble(std::span<const Statement> statements, const variants::Document* givens,
                                    const Outline& outline, bool ignore_rules);

/// It starts with the line `puzzle`, and its last line has no line break.
std::string write_typed(const variants::Document& document);
/// "cage 15 r1c4 r1c5".
std::string typed_line(const variants::Rule& rule, const variants::Geometry& geometry);

}  // namespace pencilmark::formats
