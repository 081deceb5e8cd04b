// What the ending of an output file's name promises about its contents.
#pragma once

#include <optional>
#include <string_view>

#include "pencilmark/write.hpp"

namespace pencilmark::usage {

/// The format that the name's ending chooses, in any letter case: `csv` for out.CSV, and none for out.txt.
std::optional<Format> format_named_by(std::string_view path);

/// The refusal of a name such as out.pdf or out.gz, which other programs would not open if it held text.
std::optional<Error> refusal_of_ending(std::string_view command, std::string_view path);

/// For a command that writes records as they came: the refusal of a batch that is not in the format that the
/// output's name chooses.
std::optional<Error> refusal_of_copies(const Batch& batch, std::string_view path);

}  // namespace pencilmark::usage
