// A PNG, JPEG or WebP file as grey pixels.
#pragma once

#include <string_view>

#include "pencilmark/result.hpp"
#include "scan/image.hpp"

namespace pencilmark::scanning {

/// A picture with too many pixels is refused from its header.
Result<Image> decode(std::string_view file);

}  // namespace pencilmark::scanning
