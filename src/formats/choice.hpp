// Choosing the form in which a puzzle is written.
#pragma once

#include "formats/forms.hpp"

namespace pencilmark::formats {

Result<std::string> write_as(Form form, Document document);

/// One line that reads back as the same puzzle. It leaves out the title and prose, where that spares a link.
Result<std::string> plainest_line(const Document& document);
/// In the form that it came in, if that can hold it, and otherwise the plainest.
Result<std::string> one_line(const Document& document);

}  // namespace pencilmark::formats
