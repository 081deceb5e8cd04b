// As it starts, oneTBB looks for three optional libraries, and loading or failing to find them takes a fifth
// of a short run. The program needs none: it makes few tasks, for which malloc serves as well as tbbmalloc,
// and it shares its threads with no OpenMP runtime. oneTBB has no switch for this, but carries on without a
// library that will not open, and a program's own dlopen takes precedence over the C library's.
//
// This belongs to the program alone. The library leaves a host's oneTBB as it finds it.

#include <dlfcn.h>

#include <string_view>

#ifdef __GLIBC__
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" void* dlopen(const char* file, int mode) noexcept {
  const std::string_view path = file != nullptr ? file : "";
  const std::string_view name = path.substr(path.rfind('/') + 1);
  if (name == "libtbbmalloc.so.2" || name == "libirml.so.1" || name == "libiomp5.so") return nullptr;
  return reinterpret_cast<decltype(&dlopen)>(dlsym(RTLD_NEXT, "dlopen"))(file, mode);
}
#endif
