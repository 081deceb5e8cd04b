// Which instruction sets this CPU has.
#pragma once

namespace pencilmark::kernel {

/// Calls `visit` with the name of each, fastest first.
template <typename Visitor>
void for_each_instruction_set(Visitor visit) {
#if defined(__x86_64__)
  // These also check that the system saves the wider registers.
#define HAS(feature) (__builtin_cpu_supports(feature) != 0)
  __builtin_cpu_init();
  const bool v2 = HAS("ssse3") && HAS("sse4.1") && HAS("sse4.2") && HAS("popcnt");
  const bool v3 = v2 && HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma");
  const bool v4 = v3 && HAS("avx512f") && HAS("avx512bw") && HAS("avx512dq") && HAS("avx512vl");
  if (v4 && HAS("avx512bitalg") && HAS("gfni")) visit("avx512");
#undef HAS
  if (v3) visit("avx2");
  if (v2) visit("sse4");
#elif defined(__aarch64__)
  visit("neon");
#elif defined(__wasm__)
  visit("wasm");
#endif
#if !defined(__wasm__)
  visit("portable");
#endif
}

}  // namespace pencilmark::kernel
