// The text forms of other sizes and variants. Every function may be called from any number of threads at
// once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/result.hpp"
#include "pencilmark/variants.hpp"

namespace pencilmark::variants {

/// The most bytes of one puzzle's text, and the most characters that a link may expand to.
inline constexpr std::size_t kLongestText = std::size_t{1} << 20;

enum class Form : std::uint8_t {
  line,        ///< a symbol for each cell, or numbers between spaces; then any `layout=NAME`
  killer,      ///< the short form with pointers, or the long one that starts `3x3:`
  jigsaw,      ///< N x N symbols, then N x N region labels
  solo,        ///< a game ID of Simon Tatham's Solo
  fpuzzles,    ///< a link, its payload or the JSON inside
  sudokupad,   ///< a link that holds the whole puzzle
  definition,  ///< JSON that holds any puzzle as data
  typed,       ///< a line for each rule, as people write it
};

enum class Alphabet : std::uint8_t {
  digits,       ///< 1 to 9, then A to P
  letters,      ///< A to Y
  hexadecimal,  ///< 0 to 9, then A to F; for 16x16 alone
};

/// What the caller knows that the text may not say.
struct Reading {
  /// Otherwise it is told from the text.
  std::optional<Form> form{};
  /// The boxes of a `line`, if they are not the usual ones. A puzzle of another size is refused.
  std::optional<Box> box{};
  /// Rules to add, such as `variant_named` gives.
  std::vector<Rule> rules{};
  /// Leaves out the rules that are not known, instead of refusing the puzzle, and sets
  /// Document::rules_waived.
  bool ignore_unknown_rules = false;
  /// The grids of a `line`, if they overlap and it does not say so.
  Layout layout{};
};

struct Document {
  Puzzle puzzle;
  Form form = Form::line;
  Alphabet alphabet = Alphabet::digits;
  std::string title{};
  std::string author{};
  /// The rules in the setter's words. They are not applied.
  std::string prose{};
  /// Whether it has drawings that no rule accounts for.
  bool ignored_drawings = false;
  /// Whether it has digits that are not marked as given, which are taken for a player's progress.
  bool ignored_digits = false;
  /// With Reading::ignore_unknown_rules, the first rule that was left out: `unknown rule "fortress"`.
  std::string ignored_rule{};
  /// Whether any cell is coloured, which may be the only sign of a rule.
  bool ignored_colours = false;
  /// The solution that a link stores, if it is a full grid. It is never taken for the answer.
  Grid stored_solution{};
  /// Whether the reader was told to take the entered rules for all there are.
  bool rules_waived = false;
  /// The link that it came in, as f-puzzles' JSON or as an address, from which a written link keeps its
  /// drawings.
  std::string link{};

  /// Whether it has prose, colours or drawings, any of which may state a rule that was not entered.
  bool may_hide_rules() const {
    return !rules_waived && (ignored_drawings || ignored_colours || !prose.empty());
  }
};

/// The one puzzle in `text`. A rule that is not known is an error that names it.
Result<Document> read(std::string_view text, const Reading& reading = {});

/// The document with these rules too, unless it has them already.
Result<Document> with_rules(Document document, std::span<const Rule> more);

/// What to tell the user when the puzzle is not unique and may have rules that were not applied.
std::optional<std::string> caveat(const Document& document);

/// Why the entered rules cannot be all of the puzzle, if they have this status: it may hide rules, and either
/// they do not give exactly one solution, or the link stores another.
std::optional<Error> missing_rules(const Document& document, Status status);

/// Text that `read` gives back as the same puzzle, or an error that names what the form cannot hold.
/// `definition` and `typed` hold every puzzle, and only `typed` takes several lines.
Result<std::string> write(const Document& document);

/// One symbol for each cell, and `.` for a blank.
std::string to_string(GridView grid, Alphabet alphabet = Alphabet::digits);

/// The rules of `diagonal`, `windoku`, `disjoint`, `anti-knight`, `anti-king` or `nonconsecutive`.
Result<std::vector<Rule>> variant_named(std::string_view name);

}  // namespace pencilmark::variants
