// WebAssembly runs no other program. A page reads pictures with scan.wasm.

#include "pencilmark/scan.hpp"

namespace pencilmark {

Scan scan(std::string_view /*file*/) { return {Error::of(Code::unsupported, "this is a picture, not text")}; }

}  // namespace pencilmark
