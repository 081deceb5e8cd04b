#pragma once

#include <string>

namespace oracle {

/// The least of all 3,359,232 rearrangements, each with its digits numbered as they first appear.
/// A blank is `.`, which sorts before the digits.
std::string smallest_equivalent(const std::string& grid);

}  // namespace oracle
