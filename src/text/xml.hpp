// OpenSudoku's XML: each `game` element's `data` attribute is a record. It is read a tag at a time, so a
// collection may be any length, and no entity is ever expanded.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/entry.hpp"

namespace pencilmark::text {

class XmlReader {
 public:
  static bool starts_on(std::string_view line);

  /// Whether the next line belongs to it too.
  bool active() const { return in_root_ || in_tag_ || !skip_to_.empty(); }

  void take(std::string_view line, std::uint64_t number, Entries& out);
  void finish(Entries& out);

 private:
  /// Each of these returns the text that it left unread.
  std::string_view find_markup(std::string_view text, std::uint64_t number);
  std::string_view extend_tag(std::string_view text, Entries& out);

  bool in_root_ = false;
  bool in_tag_ = false;
  char quote_ = 0;
  /// The end of the comment or section that it is in.
  std::string_view skip_to_;
  std::string tag_;
  std::uint64_t tag_line_ = 0;
  std::uint64_t last_line_ = 0;
  std::size_t games_on_line_ = 0;
};

}  // namespace pencilmark::text
