#include "kernel/dispatch.hpp"

#include <array>

namespace pencilmark::kernel {

// clang-format off
namespace avx512 { Run run; }
namespace avx2 { Run run; }
namespace sse4 { Run run; }
namespace neon { Run run; }
namespace portable { Run run; }
// clang-format on

namespace {

struct Runnable {
  std::array<Backend, 4> rows;
  std::size_t size = 0;

  void add(std::string_view name, Run* run, bool runnable = true) {
    if (runnable) rows[size++] = {name, run};
  }
};

Runnable detect() {
  Runnable found;
#if defined(__x86_64__)
  // These also check that the system saves the wider registers.
#define HAS(feature) (__builtin_cpu_supports(feature) != 0)
  __builtin_cpu_init();
  const bool v2 = HAS("ssse3") && HAS("sse4.1") && HAS("sse4.2") && HAS("popcnt");
  const bool v3 = v2 && HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma");
  const bool v4 = v3 && HAS("avx512f") && HAS("avx512bw") && HAS("avx512dq") && HAS("avx512vl");
  const bool ice_lake = v4 && HAS("avx512bitalg");
#undef HAS
  found.add("avx512", avx512::run, ice_lake);
  found.add("avx2", avx2::run, v3);
  found.add("sse4", sse4::run, v2);
#elif defined(__aarch64__)
  found.add("neon", neon::run);
#endif
  found.add("portable", portable::run);
  return found;
}

}  // namespace

std::span<const Backend> backends() {
  static const Runnable runnable = detect();
  return {runnable.rows.data(), runnable.size};
}

}  // namespace pencilmark::kernel
