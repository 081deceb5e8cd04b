// What the tests of the forms share.
#pragma once

#include "read/spelling.hpp"
#include "read/transcript.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace spelling {

using transcript::Prefer;
using transcript::Values;

inline const std::string kA(kFirst);
inline const std::string kB(kSecond);
inline const std::string kSolved(kFirstSolution);
inline const std::string kBad = "invalid";

inline void reads(const std::string& text, const Values& expected, Prefer prefer = Prefer::puzzles) {
  CAPTURE(text);
  CHECK(transcript::values(text, prefer) == expected);
  CHECK(transcript::read(text, 1, prefer) == transcript::read(text, SIZE_MAX, prefer));
}

inline void refuses(const std::string& text, const std::string& cause, std::uint64_t line = 1) {
  const auto items = transcript::read(text);
  CAPTURE(text, cause, items.empty() ? "" : items[0].cause);
  reads(text, {kBad});
  CHECK((!items.empty() && items[0].cause.find(cause) != std::string::npos && items[0].line == line));
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

inline std::string zeros(const std::string& cells) { return lay_out("@", cells, "0"); }

/// Seeded puzzles, and some whose blank rows and edges look like frames and margins.
inline Values awkward_puzzles() {
  samples::Maker maker(5);
  const std::string row(9, '.');
  Values puzzles{kA,
                 kSolved,
                 row + kA.substr(9),
                 kA.substr(0, 72) + row,
                 row + kSolved.substr(9),
                 kA.substr(0, 27) + row + row + row + kA.substr(54),
                 repeat(row, 8) + "........5"};
  for (int i = 0; i < 40; ++i) puzzles.push_back(maker.with_givens(4 + 2 * i % 76));
  return puzzles;
}

}  // namespace spelling
