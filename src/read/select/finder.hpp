// Finds the puzzles in a tree, and accounts for everything beside them.
#pragma once

#include <optional>
#include <string>

#include "read/parse/tree.hpp"

namespace pencilmark::read {

struct Found {
  Entries entries{};
  /// Why there are none, if anything is to blame.
  std::string fault{};
  /// Of an object: the place of the one member that the entries came from.
  std::optional<std::size_t> chosen{};
  /// Whether a member stated a rule.
  bool objected = false;

  std::string why_none() const;
};

/// Throws Malformed past the limit on puzzles.
Found find_puzzles(Node root, Context context);

/// For a table's row, which holds one puzzle: in `column` if that is known.
Found find_in_row(Node row, std::optional<std::size_t> column, Context context);

/// Where one of two entries is the other's solution, drops the one that is not wanted.
bool pair_with_solution(Entries& entries, Context context);

/// Whether the text has a 0 or a 1 for each cell.
bool is_mask_text(std::string_view text);

}  // namespace pencilmark::read
