// scan.wasm, for a page. The browser decodes the picture.

#include "scan/recognise.hpp"

/// Takes the bytes of an ImageData, and gives the text of to_json, which lasts until the next call.
extern "C" const char* pencilmark_scan(const std::uint8_t* rgba, int width, int height) {
  using namespace pencilmark::scanning;
  static std::string answer;
  answer = to_json(recognise(grey_of({rgba, width, height, 4})));
  return answer.c_str();
}
