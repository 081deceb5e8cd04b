#pragma once

#include <string>

#include "logic/move.hpp"

namespace pencilmark::logic {

/// The links of a move that has a figure.
template <typename G>
std::string eureka_links(const G& grid, const MoveOn<G>& move);

/// The move's links in Eureka notation, if it is a chain, and then its outcome.
template <typename G>
std::string eureka(const PositionOn<G>& position, const MoveOn<G>& move);

}  // namespace pencilmark::logic
