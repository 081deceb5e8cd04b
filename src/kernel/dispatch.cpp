#include "kernel/dispatch.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "kernel/cpu.hpp"

namespace pencilmark::kernel {

// clang-format off
#define PENCILMARK_DECLARE(isa) namespace isa {                                                              \
  namespace bands { RunBands run; } namespace lanes { RunLanes run; } namespace planes { RunPlanes run; }    \
  Disguise disguise; }
PENCILMARK_DECLARE(avx512) PENCILMARK_DECLARE(avx2) PENCILMARK_DECLARE(sse4)
PENCILMARK_DECLARE(neon) PENCILMARK_DECLARE(wasm) PENCILMARK_DECLARE(portable)

namespace {

#define PENCILMARK_ROW(isa, width) {#isa, isa::bands::run, isa::lanes::run, isa::planes::run, width, isa::disguise}
  // clang-format on

  constexpr Backend kBuilt[] = {
#ifdef PENCILMARK_WITH_AVX512
      PENCILMARK_ROW(avx512, 512),
#endif
#ifdef PENCILMARK_WITH_AVX2
      PENCILMARK_ROW(avx2, 256),
#endif
#ifdef PENCILMARK_WITH_SSE4
      PENCILMARK_ROW(sse4, 128),
#endif
#ifdef PENCILMARK_WITH_NEON
      PENCILMARK_ROW(neon, 128),
#endif
#ifdef PENCILMARK_WITH_WASM
      PENCILMARK_ROW(wasm, 128),
#endif
#ifdef PENCILMARK_WITH_PORTABLE
      PENCILMARK_ROW(portable, 128),
#endif
  };

  const Backend* built(std::string_view name) {
    const Backend* found = std::ranges::find(kBuilt, name, &Backend::name);
    return found == std::end(kBuilt) ? nullptr : found;
  }

  struct Runnable {
    std::array<Backend, std::size(kBuilt)> rows;
    std::size_t size = 0;
  };

  Runnable detect() {
    Runnable found;
    for_each_instruction_set([&](std::string_view name) {
      if (const Backend* backend = built(name)) found.rows[found.size++] = *backend;
    });
    if (found.size == 0) throw std::runtime_error("this build was made for another CPU; build it again here");
    return found;
  }

}  // namespace

std::span<const Backend> backends() {
  static const Runnable runnable = detect();
  return {runnable.rows.data(), runnable.size};
}

bool is_left_out(std::string_view name) {
  bool runnable = false;
  for_each_instruction_set([&](std::string_view each) { runnable = runnable || each == name; });
  return runnable && built(name) == nullptr;
}

}  // namespace pencilmark::kernel
