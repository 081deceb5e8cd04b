// pencilmark-scan reads a picture's file from its input, and writes what it shows as JSON. The library runs
// it.

#include <sys/resource.h>

#include <array>
#include <cstdio>
#include <new>

#include "scan/decode.hpp"
#include "scan/recognise.hpp"

namespace pencilmark::scanning {
namespace {

/// The largest picture fits. What a file may hold beside its pixels, such as packed text, need not.
void cap_memory() {
#ifndef PENCILMARK_SANITIZED
  constexpr rlim_t kMostMemory = rlim_t{1536} << 20;
  rlimit limit{};
  ::getrlimit(RLIMIT_DATA, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, kMostMemory);
  ::setrlimit(RLIMIT_DATA, &limit);
#endif
}

Scan scan_input() {
  try {
    std::string file;
    std::array<char, 1 << 16> piece{};
    while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), stdin))
      file.append(piece.data(), size);
    Result<Image> image = decode(file);
    return image ? recognise(*std::move(image)) : Scan{image.error()};
  } catch (const std::bad_alloc&) {
    return {Error::of(Code::limit, "there is not enough memory to read the picture")};
  }
}

}  // namespace
}  // namespace pencilmark::scanning

int main(int argc, char** /*argv*/) {
  if (argc > 1) {
    std::fputs("Usage: pencilmark-scan < PICTURE\npencilmark runs this itself: try pencilmark hint PICTURE\n",
               stderr);
    return 2;
  }
  pencilmark::scanning::cap_memory();
  return std::puts(to_json(pencilmark::scanning::scan_input()).c_str()) < 0 ? 2 : 0;
}
