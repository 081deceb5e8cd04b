// Runs during the build, and writes its files to the current folder.

#include "packaging/describe.hpp"

#include <cstdio>

namespace {

bool save(const char* name, const std::string& text) {
  std::FILE* file = std::fopen(name, "wb");
  const bool written = file != nullptr && std::fputs(text.c_str(), file) >= 0;
  if (file != nullptr && std::fclose(file) == 0 && written) return true;
  std::perror(name);
  return false;
}

}  // namespace

int main() {
  using namespace pencilmark::packaging;
  const bool saved = save("pencilmark.1", manual_page()) && save("pencilmark.bash", bash_completion()) &&
                     save("_pencilmark", zsh_completion()) && save("pencilmark.fish", fish_completion());
  return saved ? 0 : 1;
}
