// Each operation that writes records has two routes: one for a single puzzle, and one for many.
#pragma once

#include <string>
#include <vector>

#include "operations/call.hpp"

namespace pencilmark::server {

struct Endpoint {
  /// "/api/v1/solve" or "/api/v1/batch/solve"
  std::string path;
  const operations::Operation* operation;
  operations::Terms::Shape shape;

  bool batch() const { return shape == operations::Terms::Shape::many; }
  /// Whether a request goes straight to the slow threads.
  bool slow() const { return batch() || operation->slow; }
  /// Whether a player is waiting for it, so that it must not queue behind other slow work.
  bool hint() const { return !batch() && operation->name == "hint"; }
  /// False where a variant takes no longer than a classic puzzle.
  bool searches() const { return operation->name != "draw"; }
};

std::vector<Endpoint> endpoints();

}  // namespace pencilmark::server
