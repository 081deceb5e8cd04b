// The part of libharu that is used, loaded at run time.
#pragma once

#include <dlfcn.h>
#include <hpdf.h>

#include "pencilmark/result.hpp"

// clang-format off
#define PENCILMARK_HARU_FUNCTIONS(X)                                                                   \
  X(New) X(Free) X(GetError) X(SetCompressionMode) X(SetPagesConfiguration) X(SetInfoAttr) X(GetFont)  \
  X(AddPage) X(SaveToStream) X(GetStreamSize) X(ResetStream) X(ReadFromStream) X(Font_TextWidth)       \
  X(Page_SetWidth) X(Page_SetHeight) X(Page_SetLineCap) X(Page_SetLineWidth) X(Page_SetGrayStroke)     \
  X(Page_MoveTo) X(Page_LineTo) X(Page_Stroke) X(Page_SetGrayFill) X(Page_BeginText) X(Page_EndText)   \
  X(Page_SetFontAndSize) X(Page_TextOut)
// clang-format on

namespace pencilmark::print {

struct Haru {
  /// The library stays loaded until the process ends.
  static Result<Haru> load() {
    void* library = ::dlopen(PENCILMARK_HPDF, RTLD_NOW);
    if (library == nullptr) library = ::dlopen(PENCILMARK_HPDF_PATH, RTLD_NOW);
    if (library == nullptr)
      return Error{"PDF needs libharu, and " PENCILMARK_HPDF
                   " cannot be loaded; install it, or print to SVG"};
    Haru haru;
    bool complete = true;
#define X(name) \
  complete &= (haru.name = reinterpret_cast<decltype(haru.name)>(::dlsym(library, "HPDF_" #name))) != nullptr;
    PENCILMARK_HARU_FUNCTIONS(X)
#undef X
    if (!complete) return Error{"PDF needs libharu, and " PENCILMARK_HPDF " lacks some of its functions"};
    return haru;
  }

#define X(name) decltype(&HPDF_##name) name = nullptr;  // NOLINT(bugprone-macro-parentheses)
  PENCILMARK_HARU_FUNCTIONS(X)
#undef X
};

}  // namespace pencilmark::print
