#include "pencilmark/result.hpp"

#include <algorithm>
#include <array>

namespace pencilmark {

std::string to_string(const Place& place) {
  if (place.line == 0) return place.source;
  return (place.source.empty() ? "line " : place.source + ':') + std::to_string(place.line);
}

std::string_view to_string(Code code) {
  constexpr std::array<std::string_view, 8> kNames{
      "malformed", "broken-rule", "unsupported-rule", "unsupported", "ambiguous", "limit", "usage", "io"};
  return kNames.at(static_cast<std::size_t>(code));
}

Error Error::after(std::string_view context) const {
  Error longer = *this;
  longer.message.insert(0, context);
  return longer;
}

std::string spell(Spelling spelling, std::string_view option, std::string_view value) {
  const bool flag = spelling == Spelling::flag;
  std::string words = (flag ? "--" : "") + std::string(option);
  if (!flag) std::ranges::replace(words, '-', '_');
  return value.empty() ? words : words.append(flag ? " " : "=").append(value);
}

std::string to_string(const Error& error, Spelling spelling) {
  std::string words = error.message;
  for (const Advice& advice : error.advice) {
    words.append(&advice == error.advice.data() ? "; " : ", and ");
    words.append(spell(spelling, advice.option, advice.value)).append(" ").append(advice.effect);
  }
  return words;
}

}  // namespace pencilmark
