// What the name of a column, a member or a heading says about its value.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "read/select/phrase.hpp"

namespace pencilmark::read {

/// In rising order of a grid's claim to be the puzzle. `aside` is a player's progress, or a link.
enum class Role : std::uint8_t { solution, aside, other, board, givens, some_puzzle, puzzle };

/// How a member can change the rules.
enum class Says : std::uint8_t {
  unknown,
  nothing,    ///< an id, a date, a rating
  rule,       ///< `cages`, `anti_king`: a rule, unless it is off
  rule_list,  ///< `regions`, `dots`: a rule if it is a list, or true
  layout,     ///< `boxes`, `groups`: a rule if it divides the cells otherwise than into boxes
  variant,    ///< `variant`, `rules`: a rule, unless its value is known to mean none
  kind,       ///< `type`, `mode`: a rule if its value names one
  title,      ///< a rule if it is like "Killer Sudoku"
  order,      ///< whether the cells are listed by rows
};

/// What true means in a grid of truth values.
enum class Flag : std::uint8_t { unknown, given, not_given };

struct Meaning {
  /// The letters alone, in lower case, which `row1` shares with `Row_2`.
  std::string stem;
  Role role = Role::other;
  Says says = Says::unknown;
  Flag flag = Flag::unknown;
  bool is_level = false;
};

/// The names of a clue's members.
inline constexpr std::string_view kRowNames = "row r i rowindex";
inline constexpr std::string_view kColumnNames = "col column c j colindex columnindex";
inline constexpr std::string_view kValueNames = "value val v digit number num n d text content cell entry";

class Names {
 public:
  /// The result lasts until `forget`.
  const Meaning& meaning_of(std::string_view name);
  /// Keeps memory bounded where names never repeat.
  void forget();

 private:
  std::map<std::string, Meaning, std::less<>> known_;
};

}  // namespace pencilmark::read
