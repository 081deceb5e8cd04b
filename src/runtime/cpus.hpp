#pragma once

#include <string>

namespace pencilmark::runtime {

/// The CPUs that this process may use: its affinity mask, capped by its control groups' quotas.
int available_cpus();

/// The CPUs that the quotas allow, rounded up; 0 when there is no quota. `membership` is the file that lists
/// the process's control groups, and `root` the folder where they are mounted.
int quota_cpus(const std::string& membership, const std::string& root);

}  // namespace pencilmark::runtime
