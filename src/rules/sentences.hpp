// A kind's sentence as it stands for one puzzle, on paper, on the board and in a link.
#pragma once

#include "rules/kinds.hpp"

namespace pencilmark::variants {

/// The sentence with `filler` for every `{}`.
std::string filled(std::string sentence, std::string_view filler);

/// For the rules of one kind that have this value. A `{}` that is left takes `filler_for` them.
std::string english_for(const KindInfo& info, int value, const Rules& rules);
std::string filler_for(const KindInfo& info, int value, int size, const DigitName& name);

/// Players expect to be told whether two cells with no dot or numeral between them may still fit one. Empty
/// for other kinds.
std::string_view remark_on(const KindInfo& info, int value, const Rules& rules);

}  // namespace pencilmark::variants
