// Prints the fastest instruction set of this CPU, for a build with PENCILMARK_KERNELS=native.

#include <cstdio>

#include "kernel/cpu.hpp"

int main() {
  const char* fastest = nullptr;
  pencilmark::kernel::for_each_instruction_set([&](const char* name) {
    if (fastest == nullptr) fastest = name;
  });
  std::fputs(fastest, stdout);
}
