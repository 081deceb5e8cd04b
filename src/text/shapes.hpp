// Finds the puzzles in a tree of lists and objects as it streams past. Only the path to the current value is
// kept, and the puzzles found so far.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/entry.hpp"
#include "text/grid.hpp"
#include "text/names.hpp"

namespace pencilmark::text {

class Shapes {
 public:
  explicit Shapes(Context context) : context_(context) {}

  void open(std::uint64_t line);
  /// Names the next value, and makes the innermost container an object.
  void key(std::string_view name);
  void scalar(std::string_view text, std::uint64_t line);
  void close(std::uint64_t line);

  /// How many records it holds.
  std::size_t size() const { return size_; }
  /// After the outermost container has closed: its records, of which there is at least one.
  Entries take();

 private:
  /// What a finished value amounts to.
  struct Value {
    Entries entries;
    std::optional<Row> row;
    /// Why it is not a puzzle.
    std::string fault;
    std::uint64_t line = 0;
  };

  struct Container {
    std::uint64_t line = 0;
    /// Inside a member that a better one has outranked already.
    bool ignored = false;
    bool is_object = false;
    Entries entries;

    // A list: as cells, as rows, and as a list of puzzles.
    std::size_t count = 0;
    std::size_t cell_count = 0;
    Row cells;
    std::size_t row_count = 0;
    Rows rows;

    // An object.
    std::string key;
    Role key_role = Role::other;
    Role entries_role = Role::unwanted_solution;
    /// The best-named member that held no puzzle.
    Role barren_role = Role::other;
    std::string barren_fault;
    /// A member that forbids reading the grid as a plain Sudoku.
    std::string objection;
    bool has_error = false;
  };

  bool ignoring() const;
  void add(Value value);
  void add_element(Container& list, Value value);
  void add_member(Container& object, Value value);
  void add_fault(Entries& entries, std::string cause, std::uint64_t line);
  Value close_list(Container& list, std::uint64_t line);
  Value close_object(Container& object);

  Context context_;
  std::vector<Container> path_;
  Value root_;
  std::size_t size_ = 0;
  std::string scratch_;
};

}  // namespace pencilmark::text
