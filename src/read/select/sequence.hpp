// Which grids of running text are puzzles, and what the lines around them mean for them. A grid is held until
// the next one, since rules, regions or its solution may follow it.
#pragma once

#include <optional>
#include <vector>

#include "read/select/objections.hpp"

namespace pencilmark::read {

/// Where records were found.
enum class Setting : std::uint8_t { document, program, text };

class Sequence {
 public:
  Sequence(Context context, Entries& out) : context_(context), out_(out) {}

  /// `label` is the role of the name that stands before them, as in `solution = ...`.
  void add(Entries entries, Setting setting, Role label = Role::other);
  /// A line of the typed form, an empty line, or any other line that holds no record.
  void add(Statement statement);
  /// What a title or a comment says about the puzzles near it.
  void take_title(std::string_view text, std::uint64_t number);
  void apply(Heading heading, std::uint64_t number);

  /// Whether lines in hand have shown a puzzle in the typed form, whose end only a later line can show.
  bool is_typed() const { return types_ >> static_cast<int>(Statement::Type::givens) != 0; }
  bool has_map() const { return has(Statement::Type::map); }
  /// Whether the next line is a row of a map.
  bool wants_map() const { return map_rows_ > 0; }
  /// The record that is held, if there is one.
  const Entry* held() const { return givens_ ? &*givens_ : nullptr; }
  /// Whether nothing that has been read bears on what follows, once any record held is passed on.
  bool is_settled() const;

  /// Passes on what is held. At the end of the input, `is_last` is set.
  void release(bool is_last = false);

 private:
  using Lines = std::vector<Statement>;

  bool has(Statement::Type type) const { return (types_ >> static_cast<int>(type) & 1) != 0; }
  void keep(Statement statement);
  void count_idle_line();
  void find_bare_map();
  void add_held(Entry entry, Setting setting);
  bool join(Entry& entry, Setting setting, Role label);
  void start_next();
  void close();
  std::optional<Entry> typed_entry();
  void pass_on(Entry entry);
  void end_samurai();

  Context context_;
  Entries& out_;

  /// The puzzle in hand: its lines, and its givens, which stand before the line at `givens_at_`.
  Lines lines_;
  unsigned types_ = 0;
  std::optional<Entry> givens_;
  std::size_t givens_at_ = 0;
  Setting setting_ = Setting::text;
  std::optional<Objection> own_objection_;
  /// Why it cannot be told which lines are its own.
  std::optional<Error> doubt_;
  int map_rows_ = 0;
  std::size_t idle_lines_ = 0;
  /// Whether a record has been passed on that the lines in hand may belong to.
  bool follows_record_ = false;
  bool was_released_ = false;
  bool is_under_solution_ = false;

  /// The refusal that a heading has laid on all that follows.
  std::optional<Objection> objection_;
  bool objection_was_met_ = false;
  /// The heading's line, if it must be reported even when no record follows.
  std::uint64_t unheeded_line_ = 0;

  /// Under a title that names a samurai, the grids that may be its parts.
  bool is_under_samurai_ = false;
  std::vector<Entry> parts_;
};

/// The samurai that five 9x9 grids make, if the boxes that they share agree in just one arrangement.
Content samurai_of(std::span<const Entry> grids);

}  // namespace pencilmark::read
