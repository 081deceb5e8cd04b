#pragma once

#include <span>
#include <string_view>

#include "kernel/kernel.hpp"

namespace pencilmark::kernel {

struct Backend {
  std::string_view name;
  RunBands* bands = nullptr;
  RunLanes* lanes = nullptr;
  RunPlanes* planes = nullptr;
  /// The plane kernel's lanes.
  std::size_t width = 0;
  Disguise* disguise = nullptr;
};

/// The kernels of this build that this CPU can run, fastest first. Never empty: it throws std::runtime_error
/// if the build was made for another CPU alone.
std::span<const Backend> backends();

/// Whether this CPU could run the kernel of this name, had it been built.
bool is_left_out(std::string_view name);

}  // namespace pencilmark::kernel
