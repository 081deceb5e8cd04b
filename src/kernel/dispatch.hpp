#pragma once

#include <span>
#include <string_view>

#include "kernel/kernel.hpp"

namespace pencilmark::kernel {

struct Backend {
  std::string_view name;
  Run* run = nullptr;
};

/// The kernels that this CPU can run, fastest first. Never empty.
std::span<const Backend> backends();

}  // namespace pencilmark::kernel
