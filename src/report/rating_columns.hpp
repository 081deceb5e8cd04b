#pragma once

#include "report/form.hpp"

namespace pencilmark::report {

inline const Rating& rating_of(const Rating& rating) { return rating; }
template <typename Outcome>
const Rating& rating_of(const Outcome& outcome) {
  return outcome.rating;
}

/// "7.1/1.2/1.2 extreme", or for a puzzle that is not classic "74/innies-outies hard".
std::string rating_text(const Record& record, const Rating& rating);

/// Sudoku Explainer's numbers are for classic puzzles. In JSON, another that has been rated has null.
template <double Rating::*kNumber, typename Outcome>
void put_explainer_number(Row& row, const Subject<Outcome>& of) {
  if (of.record.classic()) return row.rating(rating_of(of.result).*kNumber);
  if (Json* json = row.json()) json->Null();
}

/// A puzzle that is made to a level may not have been rated in full.
template <typename Outcome>
bool is_rated(const Subject<Outcome>& of) {
  return of.record.classic() || std::is_same_v<Outcome, Rating> || rating_of(of.result).effort > 0;
}

/// The fields of a rating, for any result that has one.
template <typename Outcome>
inline constexpr std::array kRatingColumns = {
    Column<Outcome>{{"er", Type::rating, "The hardest step"},
                    put_explainer_number<&Rating::er, Outcome>,
                    Survives::none,
                    is_rated<Outcome>},
    Column<Outcome>{{"ep", Type::rating, "The hardest step up to the first placement"},
                    put_explainer_number<&Rating::ep, Outcome>,
                    Survives::none,
                    is_rated<Outcome>},
    Column<Outcome>{{"ed", Type::rating, "The first step"},
                    put_explainer_number<&Rating::ed, Outcome>,
                    Survives::none,
                    is_rated<Outcome>},
    Column<Outcome>{{"level", Type::level, "From easy to extreme"},
                    [](Row& row, auto& of) { row.text(to_string(rating_of(of.result).level)); },
                    Survives::none,
                    [](auto& of) { return rating_of(of.result).status == Status::unique; }},
    Column<Outcome>{{"effort", Type::integer, "How much searching the solve takes"},
                    [](Row& row, auto& of) { row.integer(rating_of(of.result).effort); },
                    Survives::none,
                    is_rated<Outcome>},
    Column<Outcome>{{"technique", Type::technique, "That of the hardest step"},
                    [](Row& row, auto& of) { row.text(to_string(rating_of(of.result).technique)); },
                    Survives::none,
                    is_rated<Outcome>},
};

}  // namespace pencilmark::report
