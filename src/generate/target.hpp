// A Request that is not known to be impossible, with its ranges narrowed to what its parts allow together.
#pragma once

#include <string>

#include "generate/orbits.hpp"
#include "logic/catalog.hpp"

namespace pencilmark::generator {

/// In the order of the enumeration.
inline constexpr std::string_view kSymmetryNames = "none|rotate180|rotate90|mirror|flip|diagonal";

struct Range {
  int lowest;
  int highest;

  /// How far outside the value lies.
  int miss(int value) const { return std::max({0, lowest - value, value - highest}); }
};

struct Target {
  /// The Error says why no puzzle can meet the request.
  static Result<Target> of(const Request& request);

  Request request;
  Orbits orbits;
  Range clues;
  /// In tenths.
  Range ratings;
  /// Whether a puzzle has to be rated to be judged.
  bool graded;
};

/// "puzzle with level hard, 24 to 26 clues and rotate180 symmetry".
std::string describe(const Request& request);

}  // namespace pencilmark::generator
