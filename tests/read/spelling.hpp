// Puzzles written out in the many ways that the tests need, sharing nothing with the writers.
#pragma once

#include <string>
#include <string_view>

namespace spelling {

inline constexpr std::string_view kFirst =
    "...3.9......7452...2.........4.13..2.15........9..45..9......3......26.4....6...1";
inline constexpr std::string_view kFirstSolution =
    "846329175391745286527186349684513792715298463239674518962451837178932654453867921";
inline constexpr std::string_view kSecond =
    ".....6.5.6..4.3.1.......4..5..1..3....8.7...47....82......6.....8.72...5.7...9...";

/// `pattern` with each `@` replaced by the next of `cells`, and `blank` for a dot. The pattern is repeated
/// until the cells run out.
inline std::string lay_out(std::string_view pattern, std::string_view cells, std::string_view blank = ".") {
  std::string text;
  while (!cells.empty()) {
    for (const char c : pattern) {
      if (c != '@') {
        text += c;
      } else if (!cells.empty()) {
        text += cells[0] == '.' ? blank : cells.substr(0, 1);
        cells.remove_prefix(1);
      }
    }
  }
  return text;
}

inline std::string grid(std::string_view cells) { return lay_out("@ @ @ @ @ @ @ @ @\n", cells, "_"); }

inline std::string repeat(std::string_view text, std::size_t times) {
  std::string repeated;
  while (times-- > 0) repeated += text;
  return repeated;
}

inline std::string json_rows(std::string_view cells, std::string_view blank = "0") {
  std::string rows = lay_out("[@,@,@,@,@,@,@,@,@],", cells, blank);
  rows.back() = ']';
  return "[" + rows;
}

}  // namespace spelling
