#include "pencilmark/result.hpp"

#include <algorithm>
#include <vector>

namespace pencilmark {
namespace {

/// How many letters must be added, dropped, changed or swapped with a neighbour. Case is free.
std::size_t slips_between(std::string_view a, std::string_view b) {
  const auto same = [&](std::size_t i, std::size_t j) { return (a[i - 1] | 0x20) == (b[j - 1] | 0x20); };
  std::vector<std::vector<std::size_t>> slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& least = slips[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      least =
          std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1, slips[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
        least = std::min(least, slips[i - 2][j - 2] + 1);
    }
  }
  return slips[a.size()][b.size()];
}

}  // namespace

std::string suggestion(std::string_view word, std::span<const std::string_view> names,
                       std::string_view prefix) {
  constexpr std::size_t kLongestWord = 40;
  if (word.size() < 2 || word.size() > kLongestWord) return {};
  std::string_view best;
  std::size_t fewest = word.size() < 6 ? 2 : 3;
  for (const std::string_view name : names) {
    const bool is_start =
        std::min(word.size(), name.size()) >= 3 &&
        (name.starts_with(word) || (word.starts_with(name) && word.size() <= name.size() + 4));
    const std::size_t slips = std::min(slips_between(word, name), is_start ? std::size_t{1} : fewest);
    if (slips < fewest) best = name;
    fewest = slips;
  }
  return best.empty() ? "" : "; did you mean " + std::string(prefix) + std::string(best) + "?";
}

}  // namespace pencilmark
