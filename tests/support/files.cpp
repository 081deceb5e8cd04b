#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace files {

std::string testdata(const std::string& name) { return PENCILMARK_TESTDATA "/" + name; }

std::string corpus(const std::string& name) {
  const char* folder = std::getenv("PENCILMARK_CORPUS");
  if (folder == nullptr) throw std::runtime_error("PENCILMARK_CORPUS is not set");
  return std::string(folder) + "/" + name;
}

std::string contents(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<std::string> lines(const std::string& path) {
  std::istringstream text(contents(path));
  std::vector<std::string> found;
  for (std::string line; std::getline(text, line);) {
    if (!line.empty() && line.back() == '\r') line.pop_back();
    if (!line.empty() && line[0] != '#') found.push_back(line);
  }
  return found;
}

}  // namespace files
