// Which of an object's members holds the puzzle, and what the others mean for it.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "read/select/finder.hpp"

namespace pencilmark::read {

/// A member, or a series of them, and what it holds.
struct Claim {
  Node node;
  std::size_t place;
  const Meaning* meaning;
  Found found{};
  /// The members that it stands for, beside `node`.
  std::vector<Node> series{};
  std::vector<bool> mask{};
  bool chosen = false;
  /// Whether it is accounted for, as a solution, progress or a mask.
  bool used = false;
  /// Whether it only says again what the chosen member does, so that it is not kept either.
  bool restates = false;

  Role role() const { return meaning->role; }
  Says says() const { return meaning->says; }
  const Entry& first() const { return found.entries.front(); }
  bool single() const { return found.entries.size() == 1 && !found.entries.front().failed(); }
  bool full() const { return !found.entries.empty() && std::ranges::all_of(found.entries, &Entry::full); }
  bool readable() const { return !std::ranges::all_of(found.entries, &Entry::failed); }
  std::string name() const { return in_quotes(node.key()); }
};

/// Among more members than this that hold grids, each is a puzzle of a collection.
inline constexpr std::size_t kMostRelated = 8;

struct Choice {
  Context context;
  /// A table's row holds one puzzle, where an object may hold many.
  bool is_row = false;
  /// The place of the claim that must be chosen, if that is settled.
  std::optional<std::size_t> column{};
  /// The name of --column, while no member has had it.
  std::string_view wanted{};
  /// Whether the object is named as the rules, so that each member beside the givens is one.
  bool among_rules = false;
};

/// The records of an object. It takes them from the claims.
Found choose(std::vector<Claim>& claims, const Choice& choice);
/// Applies to those records what the other members say.
void account_for(std::vector<Claim>& claims, Found& found, const Choice& choice);

}  // namespace pencilmark::read
