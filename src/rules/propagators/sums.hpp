// What the files about sums share.
#pragma once

#include <span>

#include "rules/model.hpp"

namespace pencilmark::variants {

/// Cells, each with a factor, that add up to a total.
struct Equation {
  struct Term {
    int cell;
    int factor;
    bool operator==(const Term&) const = default;
  };
  std::vector<Term> terms{};
  int total = 0;
  /// Whether it only follows from other rules.
  bool derived = false;

  /// A cell that is there already has its factor changed.
  Equation& add(std::span<const int> cells, int factor);
  /// Those of its terms.
  Cells cells() const;
  bool operator==(const Equation&) const = default;
};

void add_equation(Model& model, const Equation& equation);

/// In cages.cpp: cells that all differ, and add up to `total`.
std::unique_ptr<Propagator> cage_of(const Model& model, const Cells& cells, int total);
/// In short_sums.cpp: a quick propagator for the equation, or null if it is not of the kind for that.
std::unique_ptr<Propagator> short_sum_of(const Model& model, const Equation& equation);

/// Adds the sums that follow from the cages and the units together.
void add_derived_sums(Model& model);

/// Narrows the candidates of cells that differ and add up to `total`; false if they cannot. None may be
/// empty. `needed` gains digits that one of them must hold.
bool narrow_distinct(std::span<Mask> masks, int total, int size, Mask& needed);

}  // namespace pencilmark::variants
