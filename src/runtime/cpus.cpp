// oneTBB before 2022.3 ignores CPU quotas, and would start a thread for every core of a container's host.

#include "runtime/cpus.hpp"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <thread>

namespace pencilmark::runtime {
namespace {

std::string small_file(const std::string& path) {
  const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return {};
  std::array<char, 4096> bytes;
  const ssize_t size = ::read(file, bytes.data(), bytes.size());
  ::close(file);
  return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

/// From "QUOTA PERIOD", where a quota of "max" or -1 is none.
int cpus_in(const std::string& quota_and_period) {
  char* rest = nullptr;
  const long long quota = std::strtoll(quota_and_period.c_str(), &rest, 10);
  const long long period = std::strtoll(rest, nullptr, 10);
  return quota > 0 && period > 0 ? static_cast<int>(std::min((quota + period - 1) / period, 1LL << 20)) : 0;
}

int tighter(int a, int b) { return a == 0 || b == 0 ? a + b : std::min(a, b); }

}  // namespace

int quota_cpus(const std::string& membership, const std::string& root) {
  const std::string groups = '\n' + small_file(membership);
  const std::size_t unified = groups.find("\n0::");
  int cpus = 0;
  if (unified != std::string::npos) {
    // A quota may sit on the process's group or on any above it.
    const std::size_t start = unified + 4;
    std::string group = groups.substr(start, groups.find('\n', start) - start);
    if (group == "/") group.clear();
    for (;; group.erase(group.rfind('/'))) {
      cpus = tighter(cpus, cpus_in(small_file(root + group + "/cpu.max")));
      if (!group.starts_with('/')) break;
    }
  }
  if (groups.find(":cpu,") != std::string::npos || groups.find("cpu:") != std::string::npos) {
    cpus = tighter(cpus, cpus_in(small_file(root + "/cpu/cpu.cfs_quota_us") +
                                 small_file(root + "/cpu/cpu.cfs_period_us")));
  }
  return cpus;
}

int available_cpus() {
#ifdef __linux__
  cpu_set_t mask;
  if (sched_getaffinity(0, sizeof mask, &mask) == 0) {
    return tighter(CPU_COUNT(&mask), quota_cpus("/proc/self/cgroup", "/sys/fs/cgroup"));
  }
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace pencilmark::runtime
