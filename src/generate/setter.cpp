// A puzzle starts as a random solution. Givens are then taken away, or cages cut up, while a search with a
// budget proves it unique. Budgets count steps and never time, so a seed always gives the same puzzle.

#include "generate/setter.hpp"

#include "generate/shapes.hpp"
#include "rules/board.hpp"
#include "rules/search.hpp"

namespace pencilmark::variants {
namespace {

/// Where a symmetry takes a cell.
int image_of(int cell, int size, Symmetry symmetry) {
  const int row = cell / size, column = cell % size, last = size - 1;
  switch (symmetry) {
    case Symmetry::rotate180: return size * size - 1 - cell;
    case Symmetry::rotate90: return column * size + last - row;
    case Symmetry::mirror: return row * size + last - column;
    case Symmetry::flip: return (last - row) * size + column;
    case Symmetry::diagonal: return column * size + row;
    default: return cell;
  }
}

/// The seed with all else that is asked mixed in, so that different requests share no grids.
std::uint64_t seed_of(const Request& request) {
  std::vector<int> parts{request.box.rows,
                         request.box.columns,
                         request.killer,
                         request.jigsaw,
                         request.level ? 1 + static_cast<int>(*request.level) : 0,
                         static_cast<int>(request.symmetry)};
  for (const Rule& rule : request.rules) {
    // By its name, which stays when kinds are added.
    for (const char letter : to_string(rule.kind)) parts.push_back(letter);
    parts.push_back(rule.value);
    parts.insert(parts.end(), rule.cells.begin(), rule.cells.end());
    parts.insert(parts.end(), rule.digits.begin(), rule.digits.end());
  }
  std::uint64_t seed = request.seed;
  for (const int part : parts) seed = core::Random::mix(seed) + static_cast<std::uint64_t>(part);
  return seed;
}

/// Makes one puzzle.
class Setter {
 public:
  Setter(const Request& request, Rules rules, std::uint64_t number, const core::Deadline& deadline,
         Stats* stats)
      : request_(request),
        rules_(std::move(rules)),
        size_(rules_.size()),
        easy_(request.level.has_value()),
        random_(seed_of(request), number),
        deadline_(deadline),
        stats_(stats) {}

  Result<Generated> make() {
    if (auto error = fill()) return *std::move(error);
    Grid givens(solution_.size());
    if (!request_.killer) givens = dig();
    if (auto error = request_.killer ? add_cages() : std::nullopt) return *std::move(error);
    if (deadline_.passed()) return out_of_time();
    return Generated{*Puzzle::make(rules_, std::move(givens)), solution_};
  }

 private:
  static Error out_of_time() { return Error::of(Code::limit, "time ran out before a puzzle was made"); }

  /// Finds the solution, and a jigsaw's regions.
  std::optional<Error> fill() {
    constexpr int kAttempts = 200;
    const std::vector<int> boxes = Geometry::usual(size_).regions();
    int trades = size_ <= 16 || Box::usual(size_).rows == 1 ? 2 * size_ * size_ : 0;
    for (int attempt = 1; attempt <= kAttempts && solution_.empty(); ++attempt) {
      if (request_.jigsaw) set_regions(jumbled(boxes, Grid(boxes.size()), size_, trades, random_));
      // On a small grid, the trades may happen to make boxes again.
      if (request_.jigsaw && size_ <= 9 && rules_.box()) continue;
      // The wilder the regions of a large grid, the harder it is to fill.
      if (size_ > 9) trades = trades * 2 / 3;
      const Model model(rules_, Strength::full);
      const std::uint64_t budget =
          std::uint64_t{4} * boxes.size() * (request_.jigsaw && trades > 0 ? 4 : attempt);
      Found found = find(model, model.start(Grid(boxes.size())), {1, 1, deadline_, stats_, budget, &random_});
      if (deadline_.passed()) return out_of_time();
      if (found.count > 0) solution_ = std::move(found.grids[0]);
      if (found.count == 0 && !found.cut_short && !request_.jigsaw)
        return Error::of(Code::usage, "no grid of this size obeys these rules");
    }
    if (solution_.empty())
      return Error::of(Code::usage, "no grid that obeys these rules was found, and there may be none");
    if (request_.jigsaw && size_ > 9) stir_regions();
    return std::nullopt;
  }

  /// Trades cells that hold the same digit, which keeps the solution. Few do, so between rounds a third of
  /// the digits are placed afresh.
  void stir_regions() {
    for (int round = 0; round < size_ && !deadline_.passed(); ++round) {
      set_regions(jumbled(rules_.regions(), solution_, size_, size_, random_));
      const Cells ranks = shuffled(size_, random_);
      Grid rest = solution_;
      std::ranges::replace_if(
          rest, [&](int digit) { return ranks[digit - 1] < size_ / 3; }, 0);
      const Model model(rules_, Strength::full);
      Found found = find(model, model.start(rest), {1, 1, deadline_, stats_, rest.size(), &random_});
      if (found.count > 0) solution_ = std::move(found.grids[0]);
    }
  }

  void set_regions(std::vector<int> regions) {
    rules_ = *Rules::make(size_, std::move(regions), rules_.list());
  }

  Strength strength() const { return easy_ ? Strength::plain : Strength::full; }

  Found search(const Model& model, const Marks& start, std::uint64_t limit) const {
    const std::uint64_t budget = size_ <= 9 ? 20000 : size_ <= 16 ? 1000 : 100;
    return find(model, start, {limit, limit, deadline_, stats_, budget});
  }

  Grid dig() {
    const Model model(rules_, strength());
    Board board(model);
    Grid givens = solution_;
    // Singles are hard to spot among few givens, so an easy puzzle keeps as many as a newspaper's does.
    const int most_blanks = !easy_       ? model.cell_count
                            : size_ <= 9 ? model.cell_count * 5 / 8
                                         : model.cell_count / 2;
    for (const int first : shuffled(model.cell_count, random_)) {
      Cells orbit;
      for (int cell = first; !has(orbit, cell); cell = image_of(cell, size_, request_.symmetry))
        orbit.push_back(cell);
      if (first != *std::min_element(orbit.begin(), orbit.end()) || deadline_.passed()) continue;
      Grid fewer = givens;
      for (const int cell : orbit) fewer[cell] = 0;
      if (std::ranges::count(fewer, 0) > most_blanks) continue;
      Marks start = model.start(fewer);
      // Another solution would differ in the orbit, as the puzzle was unique with it.
      const auto is_forced = [&](int cell) {
        start[cell] &= ~mask_of(solution_[cell]);
        const Found other = search(model, start, 1);
        start[cell] = mask_of(solution_[cell]);
        return other.count == 0 && !other.cut_short;
      };
      if (easy_ ? board.load(start) && board.solved() : std::all_of(orbit.begin(), orbit.end(), is_forced))
        givens = fewer;
    }
    return givens;
  }

  Result<Rules> rules_with(std::vector<Cells> cages) const {
    std::sort(cages.begin(), cages.end());
    std::vector<Rule> list = rules_.list();
    for (const Cells& cage : cages) {
      list.push_back({Kind::cage, cage});
      for (const int cell : cage) list.back().value += solution_[cell];
    }
    return Rules::make(size_, rules_.regions(), std::move(list));
  }

  /// The cells that the cages are not known to settle.
  Cells unsettled(const std::vector<Cells>& cages) const {
    const Rules rules = *rules_with(cages);
    const Model model(rules, strength());
    Board board(model);
    board.load(model.start(Grid(solution_.size())));
    Marks open = board.marks;
    if (const Found found = easy_ ? Found{.cut_short = true} : search(model, open, 2); !found.cut_short) {
      for (int cell = 0; cell < model.cell_count; ++cell)
        open[cell] = mask_of(found.grids.front()[cell]) | mask_of(found.grids.back()[cell]);
    }
    Cells cells;
    for (int cell = 0; cell < model.cell_count; ++cell) {
      if (several(open[cell])) cells.push_back(cell);
    }
    return cells;
  }

  /// A cage of one cell is a given in disguise, so each is joined to a neighbour if the puzzle can bear it.
  void join_lone_cells(std::vector<Cells>& cages, int largest) {
    for (const int cell : shuffled(size_ * size_, random_)) {
      for (std::vector<Cells>& joined : ways_to_join(cages, cell, solution_, size_, largest)) {
        if (deadline_.passed() || !unsettled(joined).empty()) continue;
        cages = std::move(joined);
        break;
      }
    }
  }

  /// Keeps the try that has the fewest cages of one cell.
  std::optional<Error> add_cages() {
    const int largest = easy_ || size_ < 9 ? 3 : 5, tries = size_ <= 9 ? 4 : 1;
    const auto lone = [](const std::vector<Cells>& cages) {
      return std::ranges::count(cages, 1, &Cells::size);
    };
    std::vector<Cells> best;
    for (int i = 0; i < tries && (best.empty() || lone(best) > 0); ++i) {
      std::vector<Cells> cages = random_cages(solution_, size_, largest, random_);
      if (const Result<Rules> rules = rules_with(cages); !rules)
        return Error::of(Code::usage, rules.error().message);
      for (Cells open; !deadline_.passed() && !(open = unsettled(cages)).empty();)
        cut_a_cage(cages, open, size_, random_);
      join_lone_cells(cages, largest + 1);
      if (best.empty() || lone(cages) < lone(best)) best = std::move(cages);
    }
    rules_ = *rules_with(best);
    return std::nullopt;
  }

  const Request& request_;
  Rules rules_;
  const int size_;
  const bool easy_;
  core::Random random_;
  const core::Deadline deadline_;
  Stats* stats_;
  Grid solution_;
};

}  // namespace

Result<Rules> rules_asked(const Request& request) {
  const auto refusal = [](std::string message) { return Error::of(Code::usage, std::move(message)); };
  const Request usual;
  if (request.min_rating || request.max_rating || request.technique || request.ladder ||
      request.min_clues != usual.min_clues || request.max_clues != usual.max_clues)
    return refusal("a rating, a technique, a ladder or a number of clues is for classic 9x9 alone");
  if (request.level && request.level != Level::easy) {
    return refusal("the level " + std::string(to_string(*request.level)) +
                   " is for classic 9x9 alone; ask for easy, or for no level");
  }
  Result<Rules> rules = Rules::make(request.box, request.rules);
  if (!rules) return refusal(rules.error().message);
  for (const Rule& rule : request.rules) {
    if (request.jigsaw && info_of(rule.kind).needs_regions) {
      return refusal("a jigsaw cannot be made with the rule " + std::string(to_string(rule.kind)) +
                     ", which depends on its regions");
    }
  }
  return rules;
}

Result<Generated> set_puzzle(const Request& request, std::uint64_t number, const core::Deadline& deadline,
                             Stats* stats) {
  return Setter(request, *rules_asked(request), number, deadline, stats).make();
}

}  // namespace pencilmark::variants
