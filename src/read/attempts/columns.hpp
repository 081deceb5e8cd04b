// For Prefer::attempts: each row or object is one record, which lists its columns. Only a caller that has the
// puzzle can tell which of them is the attempt. Text is listed as it stands, and a grid of any other form as
// a line of its cells.
#pragma once

#include "read/select/claims.hpp"

namespace pencilmark::read {

/// The records of an object or of a table's row. It takes them from the claims.
Found list_columns(std::vector<Claim>& claims, bool is_row);
/// A short list as one row, with what was found in each item.
Found list_items(std::span<const Node> items, std::span<const Found> found);
/// A text as one reply, with the grids that were found in it.
Found list_reply(Node text, const Entries& grids);
/// The columns of a record that is a list of grids.
std::vector<Member> columns_of(const Entries& grids);
/// What the assistant said last, if the list is the messages of a chat.
std::optional<Node> last_reply_in(Node list);

}  // namespace pencilmark::read
