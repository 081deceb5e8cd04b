// One result for each of many classic puzzles, which share the kernel's lanes. A Start is a Puzzle or
// Candidates.
#pragma once

#include "core/records.hpp"
#include "pencilmark/listing.hpp"

namespace pencilmark::search {

template <typename Start>
std::vector<Solution> solve_each(std::span<const Start> starts, const Options& options, core::Meter& meter);

template <typename Start>
std::vector<Count> count_each(std::span<const Start> starts, std::uint64_t asked, const Options& options,
                              core::Meter& meter);

template <typename Start>
std::vector<Listing> list_each(std::span<const Start> starts, std::uint64_t limit, const Options& options,
                               core::Meter& meter);

template <typename Start>
std::vector<TrueMarks> true_marks_each(std::span<const Start> starts, const Options& options,
                                       core::Meter& meter);

}  // namespace pencilmark::search
