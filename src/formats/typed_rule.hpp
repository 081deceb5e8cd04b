// One rule of the typed form. Its words come from the table of kinds.
#pragma once

#include "formats/symbols.hpp"

namespace pencilmark::formats {

/// Letter case, a colon and commas do not matter.
inline constexpr CharSet kBetweenTyped(" \t,;:");

enum class Likeness : std::uint8_t { none, grid_rule, rule };

/// Whether the line is a rule, or so nearly one that it must not pass for a title.
Likeness likeness_of(std::string_view line);

/// The rules on a line, of which there are several for `diagonal`, or for `odd` with several cells.
/// Throws Refusal.
std::vector<variants::Rule> rules_on(std::string_view line, const variants::Geometry& geometry);

}  // namespace pencilmark::formats
