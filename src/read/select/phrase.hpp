// The English that the reader knows about rules. A list of words is a string with spaces between them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pencilmark::read {

/// Whether `word`, or its singular, is in the list.
bool is_among(std::string_view word, std::string_view list);

/// The words of `isAntiKing` or `Anti-King 2`, in lower case and without digits.
class Phrase {
 public:
  explicit Phrase(std::string_view text);

  std::size_t size() const { return words_.size(); }
  bool empty() const { return words_.empty(); }
  std::string joined() const;
  Phrase without(std::string_view list) const;
  bool has(std::string_view list) const;
  bool has_only(std::string_view list) const { return without(list).empty(); }
  bool starts_with(std::string_view list) const { return !empty() && is_among(words_.front(), list); }
  bool ends_with(std::string_view list) const { return !empty() && is_among(words_.back(), list); }

  /// Whether it names a rule beyond those of classic Sudoku.
  bool names_rule() const;
  /// "Anti-knight" or "Type: diagonal". Alone, "killer" may be a level.
  bool is_only_a_rule() const;
  /// "Killer Sudoku 12", "Sudoku X" or "Daily Futoshiki", but not "A killer of a puzzle".
  bool is_variant_title() const;
  /// "Normal rules apply. Anti-knight."
  bool applies_variant() const;
  /// "Cells a knight's move apart may not contain the same digit."
  bool states_rule() const;
  /// Whether each word is one such as "standard", "Sudoku" or "rows", which adds no rule.
  bool is_classic() const;
  /// The value of --variant that means the same, or "samurai". Empty if there is none.
  std::string_view variant() const;

 private:
  std::vector<std::string> words_;
};

inline constexpr std::string_view kOffWords = "false no off none null nil n f na nan";
inline constexpr std::string_view kOnWords = "true yes on y t both enabled";
inline constexpr std::string_view kClassicWords =
    "classic classical standard normal regular vanilla plain traditional ordinary basic";

}  // namespace pencilmark::read
