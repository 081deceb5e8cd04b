#pragma once

#include <string_view>

#include "pencilmark/generate.hpp"

namespace pencilmark::operations {

/// The cells that are not blank: of 81 characters, or of one grid in any format, whose givens may be marks
/// such as `x` in place of digits.
Result<Pattern> pattern_in(std::string_view mask);

}  // namespace pencilmark::operations
