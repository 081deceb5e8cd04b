// The ways in which a part of a tree spells one grid.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/parse/tree.hpp"

namespace pencilmark::read {

/// No list of more items is one grid.
inline constexpr std::size_t kMostItems = 1100;

struct Shape {
  /// The grid, or what is wrong with something that is nearly one. Rows of 16 may each be a puzzle.
  Entries entries{};
  /// Where cells are objects: an object with a list of all the cells for each of their members.
  std::optional<Tree> planes{};
};

/// From items that are rows, cells or placed clues.
Shape shape_of(std::span<const Node> items, Context context);

/// The members that belong together as a list does: `row1` to `row9`, `A1` to `I9`, or one name repeated.
std::vector<std::vector<Node>> series_in(std::span<const Node> members, Context context);

/// A truth value for each cell; empty if the node is anything else.
std::vector<bool> mask_in(Node node);

/// Whether an object has the grid of f-puzzles.
bool is_fpuzzles(Node object);
/// Whether it has a `size` and a flat list of `givens`, beside what only a definition has.
bool is_definition(Node object);

}  // namespace pencilmark::read
