#include "draw/idioms.hpp"

#include <algorithm>
#include <array>

namespace pencilmark::drawing {

Idiom idiom_of(variants::Kind kind) {
  using variants::Kind;
  using Filler = Idiom::Filler;
  static constexpr std::array kIdioms{
      Idiom{Kind::falling_diagonal, "Diagonal"},
      Idiom{Kind::rising_diagonal, "Diagonal"},
      Idiom{.kind = Kind::nonconsecutive, .filler = Filler::dots_excepted},
      Idiom{.kind = Kind::negative_ratio, .filler = Filler::dots_excepted},
      Idiom{.kind = Kind::negative_xv, .filler = Filler::numerals_excepted},
      Idiom{Kind::cage, "Killer", " + "},
      Idiom{.kind = Kind::difference, .genre = "Kropki", .negative = Kind::nonconsecutive},
      Idiom{.kind = Kind::ratio, .genre = "Kropki", .negative = Kind::negative_ratio},
      Idiom{.kind = Kind::xv, .genre = "XV", .sign = " + ", .negative = Kind::negative_xv},
      Idiom{Kind::greater, "Greater-Than", " > "},
      Idiom{Kind::odd, "Odd-Even"},
      Idiom{Kind::even, "Odd-Even"},
      Idiom{Kind::maximum, "Min-Max"},
      Idiom{Kind::minimum, "Min-Max"},
      Idiom{Kind::row_indexer, "Indexing"},
      Idiom{Kind::column_indexer, "Indexing"},
      Idiom{Kind::box_indexer, "Indexing"},
      Idiom{.kind = Kind::little_killer, .sign = " + "},
      Idiom{.kind = Kind::sandwich, .reversible = true},
      Idiom{.kind = Kind::thermometer, .sign = " < "},
      Idiom{.kind = Kind::slow_thermometer, .sign = " ≤ "},
      Idiom{.kind = Kind::whispers, .pairwise = true},
      Idiom{.kind = Kind::lockout, .genre = "Lockout", .filler = Filler::half_size},
      Idiom{Kind::zipper, "Zipper"},
      Idiom{Kind::region_sum, "Region Sum"},
      Idiom{.kind = Kind::entropic, .genre = "Entropic", .filler = Filler::thirds},
      Idiom{.kind = Kind::modular, .genre = "Modular", .filler = Filler::remainders},
  };
  const auto found = std::ranges::find(kIdioms, kind, &Idiom::kind);
  return found != kIdioms.end() ? *found : Idiom{kind};
}

}  // namespace pencilmark::drawing
