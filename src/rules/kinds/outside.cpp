// Clues outside the grid. Their cells are listed as the clue sees them.

#include <map>
#include <numeric>

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

using LineMarks = std::array<Mask, kLargestSize>;

/// One way for a clue to hold: the cells from `first` up to `end` make `total`, on a line like this.
struct Stretch {
  LineMarks line;
  int first;
  int end;
  int total;

  std::span<Mask> cells() { return std::span(line).subspan(first, end - first); }

  /// Narrows the line, or returns false if the stretch cannot make its total.
  bool narrow(int size) {
    if (std::find(line.begin(), line.begin() + size, 0) != line.begin() + size) return false;
    Mask needed = 0;
    if (!narrow_distinct(cells(), total, size, needed)) return false;
    for (int i = 0; i < size; ++i) line[i] &= i >= first && i < end ? ~Mask{0} : ~needed;
    return true;
  }
};

bool keep_only(const LineMarks& possible, std::span<Mask> marks) {
  for (std::size_t i = 0; i < marks.size(); ++i) marks[i] &= possible[i];
  return std::ranges::count(marks, 0) == 0;
}

template <typename Visit>
void for_each_sandwich(const Rule& rule, int size, std::span<const Mask> marks, Visit visit) {
  LineMarks filling{};
  for (int i = 0; i < size; ++i) filling[i] = marks[i] & from_to(2, size - 1);
  for (int low = 0; low < size; ++low) {
    for (int high = 0; (marks[low] & 1) != 0 && high < size; ++high) {
      if (high == low || (marks[high] & mask_of(size)) == 0) continue;
      Stretch stretch = {filling, std::min(low, high) + 1, std::max(low, high), rule.value};
      stretch.line[low] = 1;
      stretch.line[high] = mask_of(size);
      if (stretch.narrow(size)) visit(stretch);
    }
  }
}

template <typename Visit>
void for_each_x_sum(const Rule& rule, int size, std::span<const Mask> marks, Visit visit) {
  for (Mask rest = marks[0]; rest != 0; rest &= rest - 1) {
    Stretch stretch = {{}, 1, lowest(rest), rule.value - lowest(rest)};
    for (int i = 0; i < size; ++i) stretch.line[i] = i == 0 ? lowest_bit(rest) : marks[i] & ~lowest_bit(rest);
    if (stretch.narrow(size)) visit(stretch);
  }
}

/// A candidate stays if some stretch allows it. While it is open which stretch that is, a plain look only
/// settles where it may start and end.
bool narrow_stretches(const Rule& rule, int size, std::span<Mask> marks, Depth depth) {
  const bool sandwich = rule.kind == Kind::sandwich;
  LineMarks possible{};
  Mask bounds = 0;
  const auto add = [&](const Stretch& stretch) {
    for (int i = 0; i < size; ++i) possible[i] |= stretch.line[i];
    bounds |= Mask{1} << stretch.first | Mask{1} << (stretch.end + 1);
  };
  sandwich ? for_each_sandwich(rule, size, marks, add) : for_each_x_sum(rule, size, marks, add);
  for (int i = 0; depth == Depth::plain && count_of(bounds) > 2 && i < size; ++i)
    possible[i] |= sandwich ? from_to(2, size - 1) : i > 0 ? up_to(size) : 0;
  return keep_only(possible, marks);
}

std::string tell_sandwich(const Account& account) {
  constexpr std::size_t kMostListed = 4;
  std::map<std::pair<int, int>, Stretch> stretches;
  for_each_sandwich(account.rule, account.size, account.marks, [&](const Stretch& stretch) {
    stretches.try_emplace({stretch.first, stretch.end}, stretch);
  });
  std::vector<std::string> places;
  Mask lengths = 0;
  for (auto& [bounds, stretch] : stretches) {
    const std::string ways = account.ways(stretch.cells(), stretch.total);
    places.push_back(account.cell(bounds.first - 1) + " and " + account.cell(bounds.second) +
                     (ways.empty() || stretches.size() > 2 ? "" : " (around " + ways + ")"));
    lengths |= Mask{1} << (bounds.second - bounds.first);
  }
  if (places.size() <= kMostListed) return " So those two can only be in " + account.list(places, "or") + ".";
  places.clear();
  for (; lengths != 0; lengths &= lengths - 1) places.push_back(std::to_string(lowest(lengths) - 1));
  return " That takes " + account.list(places, "or") + " cells, which must be able to make the sum.";
}

std::string tell_x_sum(const Account& account) {
  std::vector<Stretch> stretches;
  for_each_x_sum(account.rule, account.size, account.marks,
                 [&](const Stretch& one) { stretches.push_back(one); });
  std::vector<std::string> counts;
  for (Stretch& stretch : stretches) {
    const std::string ways = stretches.size() <= 3 ? account.ways(stretch.cells(), stretch.total) : "";
    counts.push_back(account.digit(stretch.end) + (ways.empty() ? "" : " (followed by " + ways + ")"));
  }
  return " For the cells after it to make the rest, " + account.cell(0) + " can only be " +
         account.list(counts, "or") + ".";
}

void stretch_parts(Parts& parts, const Rule& rule) {
  if (rule.kind == Kind::sandwich) {
    return parts.reason({narrow_stretches, tell_sandwich},
                        {Technique::sandwich, "the sandwich clue of {line}",
                         "In {line}, the digits between the 1 and the {size} add up to {v}."});
  }
  parts.reason({narrow_stretches, tell_x_sum},
               {Technique::x_sum, "the X-sum beside {at}",
                "In {line}, {at} says how many digits, from its own on, add up to {v}."});
}

/// Walks the line with the tallest digit so far as the state, and a bit for each count of cells seen.
bool narrow_skyline(const Rule& rule, int size, std::span<Mask> line) {
  LineMarks possible{};
  if (rule.value > size) return false;
  using Counts = std::array<std::uint32_t, kLargestSize + 1>;
  std::array<Counts, kLargestSize + 1> reached{};
  reached[0][0] = 1;
  for (int i = 0; i < size; ++i) {
    std::uint32_t lower = reached[i][0];
    // Digits differ, so the tallest of `i + 1` is at least that.
    for (int top = 1; top <= size; lower |= reached[i][top++]) {
      if (top <= i) continue;
      if ((line[i] & mask_of(top)) != 0) reached[i + 1][top] |= lower << 1;
      if ((line[i] & up_to(top - 1)) != 0) reached[i + 1][top] |= reached[i][top];
    }
  }
  Counts after{};
  after[size] = reached[size][size] & 1U << rule.value;
  for (int i = size - 1; i >= 0; --i) {
    Counts before{};
    for (int top = 0; top <= size; ++top) {
      if (const std::uint32_t hidden = reached[i][top] & after[top];
          hidden != 0 && (line[i] & up_to(top - 1)) != 0) {
        before[top] |= hidden;
        possible[i] |= up_to(top - 1);
      }
      for (Mask rest = line[i] & ~up_to(top); rest != 0; rest &= rest - 1) {
        const std::uint32_t seen = reached[i][top] & after[lowest(rest)] >> 1;
        before[top] |= seen;
        possible[i] |= seen != 0 ? lowest_bit(rest) : 0;
      }
    }
    after = before;
  }
  return keep_only(possible, line);
}

bool narrow_skyscraper(const Rule& rule, int size, std::span<Mask> marks, Depth depth) {
  if (depth == Depth::exact || rule.value == 1) return narrow_skyline(rule, size, marks);
  for (int i = 0; i < size; ++i) marks[i] &= up_to(size - rule.value + 1 + i);
  return std::ranges::count(marks, 0) == 0;
}

/// If it loses few candidates, the counts that they would allow.
std::string tell_skyline(const Account& account) {
  constexpr std::size_t kMostTold = 3;
  std::vector<std::string> told;
  Rule other = account.rule;
  for (std::size_t i = 0; i < account.lost.size(); ++i) {
    for (Mask rest = account.lost[i]; rest != 0; rest &= rest - 1) {
      std::vector<std::string> counts;
      for (other.value = 1; other.value <= account.size; ++other.value) {
        std::vector<Mask> line = account.marks;
        line[i] = lowest_bit(rest);
        if (narrow_skyline(other, account.size, line)) counts.push_back(std::to_string(other.value));
      }
      told.push_back(" With " + account.digit(lowest(rest)) + " in " + account.cell(i) +
                     ", the candidates allow " +
                     (counts.empty() ? "no count" : "only " + account.list(counts, "or")) + ".");
    }
  }
  if (told.size() > kMostTold) return " The other cells' candidates must be able to bring the count to that.";
  return std::accumulate(told.begin(), told.end(), std::string());
}

std::string tell_skyscraper(const Account& account) {
  if (account.rule.value == 1) return " Only the tallest hides all the others.";
  if (account.depth == Depth::exact) return tell_skyline(account);
  return " To leave enough taller ones, " + account.cell(0) + " is at most " +
         account.digit(account.size - account.rule.value + 1) +
         ", and that limit rises by one with each cell.";
}

void skyscraper_parts(Parts& parts, const Rule& /*rule*/) {
  parts.reason(
      {narrow_skyscraper, tell_skyscraper},
      {Technique::skyscraper_clue, "the skyscraper clue beside {at}",
       "Looking along {line} from {at}, the count of digits that are taller than all before them is {v}."});
}

std::string_view not_a_line(const Geometry& geometry, const Rule& rule) {
  const Cells backwards(rule.cells.rbegin(), rule.cells.rend());
  const auto is_it = [&](const House& house) {
    return house.type != House::Type::region &&
           (std::ranges::equal(house.cells, rule.cells) || std::ranges::equal(house.cells, backwards));
  };
  return std::ranges::any_of(geometry.houses(), is_it) ? "" : "must list a whole row or column in order";
}

void little_killer_parts(Parts& parts, const Rule& rule) {
  parts.sum(Equation{.total = rule.value}.add(rule.cells, 1),
            {Technique::little_killer, "the {v} diagonal from {at}",
             rule.cells.size() == 1 ? "The diagonal through the corner {at} adds up to {v}."
                                    : "The diagonal from {at} to {end} adds up to {v}."});
}

}  // namespace

KindRows outside_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::little_killer,
               .keyword = "little-killer",
               .name = "little killer",
               .link = {.key = "littlekillersum", .own_key = "littlekillercells"},
               .shape = Shape::diagonal,
               .cells = {1, kWidestLayout},
               .value = kAnySum,
               .sentence = "A number with an arrow is the sum of that diagonal, whose digits may repeat.",
               .sign = " + ",
               .look = Look::diagonal_clue,
               .parts = little_killer_parts,
               .add = add_parts,
               .follow = follows_sum},
      KindInfo{.kind = Kind::sandwich,
               .keyword = "sandwich",
               .name = "sandwich",
               .link = {"sandwichsum", "Plain number outside"},
               .shape = Shape::outside,
               .cells = {1, kLargestSize},
               .value = kAnySum,
               .is_reversible = true,
               .sentence = "Sandwich: a clue is the sum of the digits between the lowest and the highest of "
                           "its row or column.",
               .look = Look::outside_clue,
               .fault = not_a_line,
               .parts = stretch_parts,
               .add = add_parts},
      KindInfo{
          .kind = Kind::x_sum,
          .keyword = "x-sum",
          .name = "X-sum",
          .link = {"xsum", "Number in a circle outside", "X Sum"},
          .shape = Shape::outside,
          .cells = {1, kLargestSize},
          .value = kAnySum,
          .sentence = "X-sum: a clue is the sum of the first X digits from it, where X is the first of them.",
          .look = Look::outside_clue,
          .fault = not_a_line,
          .parts = stretch_parts,
          .add = add_parts},
      KindInfo{
          .kind = Kind::skyscraper,
          .keyword = "skyscraper",
          .name = "skyscraper",
          .aliases = "skyscrapers",
          .link = {"skyscraper", "Number in a box outside", "Skyscraper"},
          .shape = Shape::outside,
          .cells = {1, kLargestSize},
          .value = kAnySum,
          .sentence = "Skyscrapers: a clue counts the digits, seen from it, that exceed all before them.",
          .look = Look::outside_clue,
          .fault = not_a_line,
          .parts = skyscraper_parts,
          .add = add_parts},
  };
  return kRows;
}

}  // namespace pencilmark::variants
