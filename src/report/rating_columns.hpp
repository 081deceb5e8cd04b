#pragma once

#include "report/form.hpp"

namespace pencilmark::report {

inline const Rating& rating_of(const Rating& rating) { return rating; }
inline const Rating& rating_of(const NewPuzzle& made) { return made.rating; }

template <typename Outcome>
bool is_classic(const Subject<Outcome>& of) {
  return of.record.classic();
}

/// The fields of a rating, for any result that has one.
template <typename Outcome>
inline constexpr std::array kRatingColumns = {
    Column<Outcome>{{"er", Type::rating, "The hardest step"},
                    [](Row& row, auto& of) { row.rating(rating_of(of.result).er); },
                    Survives::none,
                    is_classic<Outcome>},
    Column<Outcome>{{"ep", Type::rating, "The hardest step up to the first placement"},
                    [](Row& row, auto& of) { row.rating(rating_of(of.result).ep); },
                    Survives::none,
                    is_classic<Outcome>},
    Column<Outcome>{{"ed", Type::rating, "The first step"},
                    [](Row& row, auto& of) { row.rating(rating_of(of.result).ed); },
                    Survives::none,
                    is_classic<Outcome>},
    Column<Outcome>{{"level", Type::level, "From easy to extreme"},
                    [](Row& row, auto& of) { row.text(to_string(rating_of(of.result).level)); },
                    Survives::none,
                    [](auto& of) { return rating_of(of.result).status == Status::unique; }},
    Column<Outcome>{{"effort", Type::integer, "How much searching the solve takes"},
                    [](Row& row, auto& of) { row.integer(rating_of(of.result).effort); },
                    Survives::none,
                    is_classic<Outcome>},
    Column<Outcome>{{"technique", Type::technique, "That of the hardest step"},
                    [](Row& row, auto& of) { row.text(to_string(rating_of(of.result).technique)); },
                    Survives::none,
                    is_classic<Outcome>},
};

}  // namespace pencilmark::report
