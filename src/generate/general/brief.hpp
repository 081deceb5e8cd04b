// A request for other than classic puzzles, checked and worked out. Target is the same for classic ones.
#pragma once

#include "generate/general/shapes.hpp"
#include "logic/catalog.hpp"
#include "rules/kinds.hpp"

namespace pencilmark::variants {

struct Brief {
  /// The Error says why no puzzle can meet the request.
  static Result<Brief> of(const Request& request);

  Request request;
  /// Those that every puzzle has. A jigsaw's regions are still boxes.
  Rules rules;
  Frame frame;
  Bounds givens{};
  /// No step may rate higher.
  logic::Tenths ceiling = 0;
  /// The request's seed with all else that it asks mixed in, so that different requests share no grids.
  std::uint64_t seed = 0;

  int cell_count() const { return rules.geometry().cell_count(); }
  bool has_clues() const { return request.killer || !request.clue_kinds.empty(); }
  /// As a classic puzzle is, when nothing is asked of its steps. A larger one might take long to rate.
  bool wants_minimal() const {
    return !request.level && !request.technique && !has_clues() && cell_count() <= kCellCount;
  }
};

/// "6x6 jigsaw", "samurai killer", "9x9 diagonal, kropki".
std::string kind_asked(const Request& request);

}  // namespace pencilmark::variants
