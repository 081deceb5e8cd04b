#include "generate/general/proposers.hpp"

#include <numeric>

#include "pencilmark/variants_generate.hpp"
#include "rules/board.hpp"

namespace pencilmark::variants {
namespace {

using DigitList = std::vector<int>;

std::optional<int> value_if(bool holds, int value) { return holds ? std::optional(value) : std::nullopt; }

std::optional<int> sandwich_value(const DigitList& digits, int size) {
  const auto low = std::ranges::find(digits, 1), high = std::ranges::find(digits, size);
  return std::accumulate(std::min(low, high) + 1, std::max(low, high), 0);
}

constexpr auto kProposers = std::to_array<Proposer>({
    {.kind = Kind::thermometer,
     .variant = "thermometer",
     .technique = Technique::thermometer,
     .length = {3, 6}},
    {.kind = Kind::arrow, .variant = "arrow", .technique = Technique::arrow_sum, .length = {3, 4}},
    {.kind = Kind::renban,
     .variant = "renban",
     .technique = Technique::renban,
     .length = {3, 5},
     .blind_to = Blindness::reversal},
    {.kind = Kind::whispers,
     .variant = "whispers",
     .technique = Technique::whispers,
     .length = {3, 7},
     .blind_to = Blindness::reversal},
    {Kind::xv,
     "xv",
     Technique::xv,
     [](const DigitList& d, int) { return value_if(d[0] + d[1] == 5 || d[0] + d[1] == 10, d[0] + d[1]); },
     {},
     Blindness::partners},
    {Kind::ratio, "kropki", Technique::kropki,
     [](const DigitList& d, int) { return value_if(d[0] == 2 * d[1] || d[1] == 2 * d[0], 2); }},
    {Kind::difference, "kropki", Technique::kropki,
     [](const DigitList& d, int) { return value_if(std::abs(d[0] - d[1]) == 1, 1); }},
    {Kind::greater, "greater", Technique::inequality,
     [](const DigitList& d, int) { return value_if(d[0] > d[1], 0); }},
    {Kind::odd,
     "odd-even",
     Technique::odd_even,
     [](const DigitList& d, int) { return value_if(d[0] % 2 == 1, 0); },
     {},
     Blindness::parity},
    {Kind::even,
     "odd-even",
     Technique::odd_even,
     [](const DigitList& d, int) { return value_if(d[0] % 2 == 0, 0); },
     {},
     Blindness::parity},
    {Kind::sandwich, "sandwich", Technique::sandwich, sandwich_value, {}, Blindness::ends},
    {Kind::little_killer, "little-killer", Technique::little_killer,
     [](const DigitList& d, int) { return std::optional(std::accumulate(d.begin(), d.end(), 0)); }},
});

/// From each edge, the cells down to the left and down to the right. A clue for one cell would be a given.
std::vector<Cells> slants_of(const Geometry& geometry) {
  std::vector<Cells> slants;
  for (int first = 0; first < geometry.cell_count(); ++first) {
    for (const int way : {-1, 1}) {
      if (geometry.cell_at(geometry.square_of(first) + Square{-1, -way}) >= 0) continue;
      Cells slant;
      for (int cell = first; cell >= 0; cell = geometry.cell_at(geometry.square_of(cell) + Square{1, way}))
        slant.push_back(cell);
      if (slant.size() > 1 && std::ssize(slant) <= geometry.size()) slants.push_back(std::move(slant));
    }
  }
  return slants;
}

/// Where a clue of a shape other than a line can go. Each may also be read backwards.
std::vector<Cells> places_of(Shape shape, const Frame& frame) {
  const Geometry& geometry = frame.geometry();
  if (shape == Shape::diagonal) return slants_of(geometry);
  std::vector<Cells> places;
  for (const House& house : geometry.houses()) {
    if (shape == Shape::outside && house.type != House::Type::region)
      places.emplace_back(house.cells.begin(), house.cells.end());
  }
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (shape == Shape::cell) places.push_back({cell});
    for (const int next : frame.adjacent(cell)) {
      if (shape == Shape::pair && next > cell) places.push_back({cell, next});
    }
  }
  return places;
}

class Proposals {
 public:
  Proposals(Filling& filling, Workshop& shop, std::vector<ClueSet> lines)
      : filling_(filling),
        shop_(shop),
        frame_(shop.brief.frame),
        canvas_(frame_.geometry()),
        sets_(std::move(lines)) {
    for (const ClueSet& set : sets_) {
      for (const Rule& line : set.rules) canvas_.take_line(line.cells);
    }
  }

  /// The kinds take turns.
  void draw_lines(const std::vector<const Proposer*>& kinds, int coverage) {
    const int cells = shop_.brief.cell_count();
    const auto length_of = [](const ClueSet& set) {
      return static_cast<int>(set.rules.size() * set.rules[0].cells.size());
    };
    // Lines are kept when a stock is enriched, which takes many short tries, and gains by longer lines.
    const bool enriching = !sets_.empty();
    int bare = cells * coverage / 100, setbacks = enriching ? 3 : 8 + cells / 10;
    for (const ClueSet& set : sets_) bare -= length_of(set);
    for (int tries = 0; tries < 8 * cells && bare > 0 && setbacks > 0 && !shop_.deadline.passed(); ++tries) {
      const Proposer& proposer = *kinds[sets_.size() % kinds.size()];
      Canvas drawn = canvas_;
      ClueSet set = random_lines(proposer, proposer.length.most + (enriching ? 1 : 0), drawn);
      if (set.rules.empty()) continue;
      if (!suit_solution_to(set)) {
        --setbacks;
        continue;
      }
      bare -= length_of(set);
      canvas_ = std::move(drawn);
      sets_.push_back(std::move(set));
    }
  }

  /// The kinds are those of one variant.
  void read_off(const std::vector<const Proposer*>& kinds) {
    const Shape shape = info_of(kinds[0]->kind).shape;
    std::vector<Cells> places = places_of(shape, frame_);
    for (const int index : shuffled(static_cast<int>(places.size()), shop_.random)) {
      Cells& cells = places[index];
      // A sandwich's clue stands to the left or above if there is room, and a little killer's at either end.
      if (shape == Shape::diagonal && shop_.random.below(2) == 0) std::ranges::reverse(cells);
      if (add_clue(kinds, cells)) continue;
      std::ranges::reverse(cells);
      add_clue(kinds, cells);
    }
  }

  std::vector<ClueSet> take() { return std::move(sets_); }

 private:
  /// A line and its images, drawn on the canvas. None if they do not fit.
  ClueSet random_lines(const Proposer& proposer, int longest_on_nine, Canvas& canvas) {
    const int size = frame_.geometry().size();
    const int longest = std::max(3, longest_on_nine * std::min(size, 12) / 9);
    const int shortest = size == 4 && proposer.kind != Kind::arrow ? 2 : proposer.length.least;
    const int length = shop_.random.between(shortest, longest);
    const Cells line = canvas.wander(shop_.random.below(shop_.brief.cell_count()), length, shop_.random);
    if (std::ssize(line) < shortest) return {};
    const KindInfo& info = info_of(proposer.kind);
    ClueSet set{proposer.variant, {}, true};
    const bool directed = info.look == Look::bulb_line || info.look == Look::arrow;
    for (Cells& image : frame_.images(line, directed)) {
      if (!canvas.take_line(image)) return {};
      set.rules.push_back(
          {proposer.kind, std::move(image), info.usual_value != nullptr ? info.usual_value(size) : 0});
    }
    return set;
  }

  /// Looks for a solution near the present one that obeys these clues too.
  bool suit_solution_to(const ClueSet& more) {
    std::vector<Rule> list = filling_.rules().list();
    for (const ClueSet& set : sets_) list.insert(list.end(), set.rules.begin(), set.rules.end());
    list.insert(list.end(), more.rules.begin(), more.rules.end());
    const Marks wanted = singles_of(filling_.solution);
    Found found = Judge(*Rules::on(filling_.rules().geometry(), std::move(list)), shop_)
                      .any_solution(Grid(wanted.size()), 2 * wanted.size(), &wanted);
    if (found.count > 0) filling_.solution = std::move(found.grids[0]);
    return found.count > 0;
  }

  bool add_clue(const std::vector<const Proposer*>& kinds, const Cells& cells) {
    DigitList digits;
    for (const int cell : cells) digits.push_back(filling_.solution[cell]);
    for (const Proposer* proposer : kinds) {
      const std::optional<int> value = proposer->value(digits, frame_.geometry().size());
      if (!value || !take_spot(*proposer, cells)) continue;
      sets_.push_back({proposer->variant, {Rule{proposer->kind, cells, *value}}});
      return true;
    }
    return false;
  }

  bool take_spot(const Proposer& proposer, const Cells& cells) {
    const Geometry& geometry = filling_.rules().geometry();
    const Square first = geometry.square_of(cells[0]);
    if (cells.size() == 1) return canvas_.take(first);
    const Square second = geometry.square_of(cells[1]);
    if (info_of(proposer.kind).shape == Shape::pair) {
      // A sign is hard to read on a region's wall, where the custom is to have none.
      const bool on_wall = geometry.regions()[cells[0]] != geometry.regions()[cells[1]];
      return !(proposer.kind == Kind::greater && on_wall) && canvas_.take_between(first, second);
    }
    const Square before{2 * first.row - second.row, 2 * first.column - second.column};
    // Two arrows that meet at one point of the edge would run together.
    return geometry.cell_at(before) < 0 && canvas_.is_free(before, first) && canvas_.take(before) &&
           canvas_.take_between(before, first);
  }

  Filling& filling_;
  Workshop& shop_;
  const Frame& frame_;
  Canvas canvas_;
  std::vector<ClueSet> sets_;
};

}  // namespace

const Proposer* proposer_of(Kind kind) {
  const auto row = std::ranges::find(kProposers, kind, &Proposer::kind);
  return row != kProposers.end() ? &*row : nullptr;
}

std::vector<ClueSet> propose(Filling& filling, int coverage, Workshop& shop, std::vector<ClueSet> kept) {
  std::vector<const Proposer*> lines;
  std::vector<std::vector<const Proposer*>> others;
  for (const Kind kind : shop.brief.request.clue_kinds) {
    const Proposer* proposer = proposer_of(kind);
    if (proposer->value == nullptr) {
      lines.push_back(proposer);
    } else if (!others.empty() && others.back()[0]->variant == proposer->variant) {
      others.back().push_back(proposer);
    } else {
      others.push_back({proposer});
    }
  }
  Proposals proposals(filling, shop, std::move(kept));
  if (!lines.empty()) proposals.draw_lines(lines, coverage);
  for (const std::vector<const Proposer*>& kinds : others) proposals.read_off(kinds);
  return proposals.take();
}

std::vector<std::string_view> clue_variant_names() {
  std::vector<std::string_view> names;
  for (const Proposer& proposer : kProposers) {
    if (names.empty() || names.back() != proposer.variant) names.push_back(proposer.variant);
  }
  return names;
}

std::vector<Kind> clue_kinds_named(std::string_view variant) {
  std::vector<Kind> kinds;
  for (const Proposer& proposer : kProposers) {
    if (proposer.variant == variant) kinds.push_back(proposer.kind);
  }
  return kinds;
}

}  // namespace pencilmark::variants
