#include "rules/sentences.hpp"

namespace pencilmark::variants {

std::string filled(std::string sentence, std::string_view filler) {
  for (std::size_t at = sentence.find("{}"); at != sentence.npos;
       at = sentence.find("{}", at + filler.size()))
    sentence.replace(at, 2, filler);
  return sentence;
}

std::string english_for(const KindInfo& info, int value, const Rules& rules) {
  std::string sentence(info.sentence);
  if (info.clause != nullptr) return filled(std::move(sentence), info.clause(rules));
  constexpr std::string_view kTimes = "{} times";
  if (const std::size_t at = sentence.find(kTimes); value == 2 && at != sentence.npos)
    sentence.replace(at, kTimes.size(), "twice");
  return sentence;
}

std::string filler_for(const KindInfo& info, int value, int size, const DigitName& name) {
  return info.filler != nullptr ? info.filler(info.kind, size, name) : std::to_string(value);
}

std::string_view remark_on(const KindInfo& info, int value, const Rules& rules) {
  if (!info.negative) return "";
  const bool is_usual = info.usual_value == nullptr || value == info.usual_value(rules.size());
  return is_usual && uses(rules, *info.negative) ? "All such pairs are marked."
                                                 : "Not all such pairs are marked.";
}

}  // namespace pencilmark::variants
