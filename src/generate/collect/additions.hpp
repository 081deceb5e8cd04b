// Every way to add some givens that leaves one solution.
#pragma once

#include <bitset>
#include <vector>

#include "core/deadline.hpp"
#include "pencilmark/collect.hpp"
#include "runtime/function_ref.hpp"

namespace pencilmark::collect {

/// A bit for each digit of each cell, at 9 * cell + digit - 1.
using CandidateSet = std::bitset<9 * kCellCount>;

/// Givens to add to.
struct Stump {
  Puzzle puzzle;
  /// Some of the givens that are known to leave it several solutions, when one of them is added alone.
  CandidateSet too_weak{};
};

/// For each puzzle, every given that leaves it several solutions.
std::vector<CandidateSet> weak_givens(std::span<const Puzzle> puzzles, const Options& options);

/// Takes some puzzles with one solution, and may change the list.
using UniqueReceiver = runtime::FunctionRef<void(std::vector<Neighbour>& unique)>;

/// Hands over puzzles that `count` more givens make of the stumps, in a fixed order. Every minimal one is
/// among them, unless the deadline passes first: then it returns false.
bool add_givens(std::span<const Stump> stumps, int count, UniqueReceiver receive,
                const core::Deadline& deadline, const Options& options);

}  // namespace pencilmark::collect
