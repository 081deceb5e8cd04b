// Files that tests read: the project's own, and the public corpus that PENCILMARK_CORPUS names.
#pragma once

#include <string>
#include <vector>

namespace files {

std::string testdata(const std::string& name);
/// Throws when PENCILMARK_CORPUS is not set. Only cases tagged [corpus] may call it.
std::string corpus(const std::string& name);

/// Throws when the file cannot be read.
std::string contents(const std::string& path);
/// The lines that are neither empty nor `#` comments.
std::vector<std::string> lines(const std::string& path);

}  // namespace files
