// Rules that an input states in a schema of its own. Reading the givens alone would solve another puzzle.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/parse/tree.hpp"

namespace pencilmark::read {

struct Objection {
  Error error;
  /// The line to blame, if it is not the record's own.
  std::uint64_t line = 0;
  /// Whether it only names overlapping grids, which their cells may show for themselves.
  bool is_samurai = false;
};

/// Refuses the entry, unless its own form states its rules.
void object(Entry& entry, const std::optional<Objection>& objection);

/// Why a grid beside this member must be refused, if it must.
std::optional<Objection> objection_to(Node member, Context context);
std::optional<Objection> objection_to(std::string_view name, std::string_view value, Context context);
std::optional<Objection> objection_to_title(std::string_view title, Context context);
/// For members such as `box_height`, where they differ from the boxes that the grid was read with.
std::optional<Objection> objection_to_boxes(Node member, const variants::Geometry& geometry, Context context);

/// For a member whose name says nothing: whether its value, or an item of it, is plainly a rule.
std::optional<Objection> objection_within(Node member, Context context);

/// For a member of `rules` or `constraints`, which is a rule unless its name is that of a usual one, or it is
/// off.
std::optional<Objection> objection_among_rules(Node member, Context context);

/// Whether the member says no more than that a rule is off, or that the rules are the usual ones.
bool is_classic(Node member);

/// What a line of running text says about the rules of the puzzles near it.
struct Heading {
  enum class Scope : std::uint8_t {
    title,    ///< "Killer Sudoku 12": the puzzles that follow
    setting,  ///< `variant: diagonal`: those too, and one that it directly follows
    section,  ///< `cages:`, with data: the puzzle before it, if there is one
  };

  Scope scope = Scope::title;
  /// Nothing for a heading that declares the classic rules, or when rules are ignored.
  std::optional<Objection> objection{};
};

std::optional<Heading> heading_of(std::string_view line, Context context);

}  // namespace pencilmark::read
