#include "read/attempts/columns.hpp"

namespace pencilmark::read {
namespace {

std::string path_of(const std::string& outer, std::string_view inner) {
  return inner.empty() ? outer : outer + '.' + std::string(inner);
}

void list_text(const std::string& name, Node node, std::vector<Member>& columns) {
  if (node.kind() == NodeKind::object && node.descendants() > 0) {
    for (const Node member : node) list_text(path_of(name, member.key()), member, columns);
  } else {
    columns.push_back({name, node.scalar() ? std::string(trim(node.text())) : to_json(node)});
  }
}

/// `entry` is what was found in the node, if anything was.
void list_value(const std::string& name, std::optional<Node> node, const Entry* entry,
                std::vector<Member>& columns) {
  if (entry != nullptr && entry->origin && !entry->origin->members.empty()) {
    for (const Member& inner : entry->origin->members)
      columns.push_back({path_of(name, inner.name), inner.value});
  } else if (entry != nullptr && entry->lacks_rules() &&
             !std::holds_alternative<Candidates>(entry->content)) {
    columns.push_back({name, variants::to_string(entry->digits())});
  } else if (node) {
    list_text(name, *node, columns);
  } else {
    columns.push_back({name, {}});
  }
}

/// A record keeps in step with its puzzle by the fullest of its grids.
void take_if_fuller(Entry& record, const Entry& entry) {
  if (record.failed() || entry.given_count() > record.given_count()) record.content = entry.content;
}

Entry empty_record(Node node) { return {Error{"no column holds a grid"}, node.line()}; }

Found one_record(const std::vector<Claim>& claims) {
  Entry record = empty_record(claims.front().node);
  for (const Claim& claim : claims) {
    const Entry* last = nullptr;
    for (const Entry& entry : claim.found.entries) last = last == nullptr || !entry.failed() ? &entry : last;
    list_value(std::string(claim.node.key()), claim.node, last, record.beside().members);
    if (last != nullptr) take_if_fuller(record, *last);
  }
  return {{std::move(record)}};
}

/// Whether each member is another puzzle's, as in `{"p1": ..., "p2": ...}`.
bool is_collection(const std::vector<Claim>& claims) {
  static constexpr CharSet kDigits("0123456789");
  const auto is_alike = [&](const Claim& claim) {
    return claim.meaning->is_level || trim(claim.node.key(), kDigits) == trim(claims[0].node.key(), kDigits);
  };
  const auto grids = static_cast<std::size_t>(std::ranges::count_if(claims, &Claim::readable));
  return grids > kMostRelated || (claims.size() > 1 && std::ranges::all_of(claims, is_alike));
}

Found each_member(std::vector<Claim>& claims) {
  Found all;
  for (Claim& claim : claims) {
    if (claim.found.entries.empty()) all.entries.push_back(empty_record(claim.node));
    all.entries.splice(all.entries.end(), claim.found.entries);
  }
  return all;
}

std::size_t rows_in(const Claim& claim) { return claim.node.scalar() ? 0 : claim.found.entries.size(); }

bool has_rows(const Claim& claim, std::size_t rows) {
  return rows_in(claim) == rows || claim.node.children(rows + 1).size() == rows;
}

/// From members that each list one column of all the records. Any other member describes the whole file.
Found by_columns(const std::vector<Claim>& claims, const Claim& longest) {
  const std::size_t rows = rows_in(longest);
  Found all;
  for (const Entry& entry : longest.found.entries) all.entries.push_back({entry.content, entry.line});
  for (const Claim& claim : claims) {
    if (!has_rows(claim, rows)) continue;
    const std::vector<Node> items = claim.node.children();
    const bool has_entries = rows_in(claim) == rows;
    auto entry = claim.found.entries.begin();
    std::size_t row = 0;
    for (Entry& record : all.entries) {
      const Entry* found = has_entries ? &*entry++ : nullptr;
      const std::optional<Node> item = items.size() == rows ? std::optional(items[row++]) : std::nullopt;
      list_value(std::string(claim.node.key()), item, found, record.beside().members);
      if (found != nullptr) take_if_fuller(record, *found);
    }
  }
  return all;
}

}  // namespace

Found list_items(std::span<const Node> items, std::span<const Found> found) {
  Entry record = empty_record(items.front());
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Entry* entry = found[i].entries.empty() ? nullptr : &found[i].entries.front();
    list_value("item_" + std::to_string(i + 1), items[i], entry, record.beside().members);
    if (entry != nullptr) take_if_fuller(record, *entry);
  }
  return {{std::move(record)}};
}

Found list_reply(Node text, const Entries& grids) {
  Entry record = empty_record(text);
  for (const Entry& grid : grids) take_if_fuller(record, grid);
  record.beside().members = {{"", std::string(trim(text.text()))}};
  return {{std::move(record)}};
}

std::vector<Member> columns_of(const Entries& grids) {
  std::vector<Member> columns;
  for (const Entry& grid : grids) list_value(field_name(columns.size()), std::nullopt, &grid, columns);
  return columns;
}

std::optional<Node> last_reply_in(Node list) {
  std::optional<Node> reply;
  for (const Node item : list) {
    if (item.kind() != NodeKind::object) return std::nullopt;
    const std::vector<Node> members = item.children();
    const auto role = std::ranges::find(members, "role", &Node::key);
    const auto content = std::ranges::find(members, "content", &Node::key);
    if (role == members.end() || content == members.end()) return std::nullopt;
    if (role->text() == "assistant") reply = *content;
  }
  return list.key().empty() ? std::nullopt : reply;
}

Found list_columns(std::vector<Claim>& claims, bool is_row) {
  if (std::ranges::all_of(claims, [](const Claim& claim) { return claim.found.entries.empty(); })) return {};
  if (!is_row && is_collection(claims)) return each_member(claims);
  Claim& longest = *std::ranges::max_element(claims, {}, rows_in);
  if (rows_in(longest) <= 1) return one_record(claims);
  const auto is_column = [&](const Claim& claim) { return has_rows(claim, rows_in(longest)); };
  return std::ranges::count_if(claims, is_column) > 1 ? by_columns(claims, longest)
                                                      : std::move(longest.found);
}

}  // namespace pencilmark::read
