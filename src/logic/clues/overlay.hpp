// Pattern overlay in a few houses: a fish whose cells may clash in any way that the rules have.
#pragma once

#include "logic/general/position.hpp"

namespace pencilmark::logic {

/// The search must have exclusions.
bool find_overlays(const GeneralSearch& search, int house_count);

template <int kHouses>
bool find_overlays(const GeneralSearch& search) {
  return find_overlays(search, kHouses);
}

/// Cites the move's houses, and says all but its outcome.
void describe_overlay(const GeneralPosition& position, const GeneralMove& move, Step& step);

}  // namespace pencilmark::logic
