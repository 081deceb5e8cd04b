// What each rule says of the givens on its own.

#include "rules/board.hpp"

namespace pencilmark::variants {
namespace {

/// "r1c1 and r1c2", "r1c1, r1c2 and r1c3".
std::string listed(const Geometry& geometry, const Cells& cells) {
  return geometry.names(std::span(cells).first(cells.size() - 1)) + " and " + geometry.name(cells.back());
}

/// Calls `note` with each digit that two or more of the cells hold, and with those cells.
void find_repeats(std::span<const int> cells, const Grid& givens, const auto& note) {
  Mask once = 0, twice = 0;
  for (const int cell : cells) {
    const Mask digit = givens[cell] == 0 ? 0 : mask_of(givens[cell]);
    twice |= once & digit;
    once |= digit;
  }
  for (; twice != 0; twice &= twice - 1) {
    Cells holders;
    std::ranges::copy_if(cells, std::back_inserter(holders),
                         [&](int cell) { return givens[cell] == lowest(twice); });
    note(std::to_string(lowest(twice)), holders);
  }
}

/// Cells that clash in both a line and a region are named once.
std::vector<Breach> breaches_of_houses(const Geometry& geometry, const Grid& givens) {
  std::vector<Breach> breaches;
  for (int house = 0; house < std::ssize(geometry.houses()); ++house) {
    find_repeats(geometry.houses()[house].cells, givens, [&](const std::string& digit, const Cells& holders) {
      if (std::ranges::count(breaches, holders, &Breach::cells) > 0) return;
      const std::string times = holders.size() == 2 ? "twice" : std::to_string(holders.size()) + " times";
      std::string text = digit;
      text.append(" is given ").append(times);
      text.append(" in ").append(geometry.house_name(house)).append(": ").append(listed(geometry, holders));
      breaches.push_back({std::nullopt, holders, text, geometry.house_word(house)});
    });
  }
  return breaches;
}

Breach breach_of(const Model& model, int rule, const Cells& cells, const std::string& how) {
  const std::string_view name = to_string(model.rules.list()[rule].kind);
  return {rule, cells, std::string(name) + ' ' + how + " at " + model.geometry.names(cells), name};
}

bool is_line(const Rule& rule) { return info_of(rule.kind).shape == Shape::line; }

using Propagators = std::span<const std::unique_ptr<Propagator>>;

/// The propagators that work together: those of a line, and any other alone.
std::vector<Propagators> teams_of(const Model& model) {
  std::vector<Propagators> teams;
  for (const auto& propagator : model.propagators) {
    if (propagator->rule < 0) continue;
    const bool joins = !teams.empty() && teams.back()[0]->rule == propagator->rule &&
                       is_line(model.rules.list()[propagator->rule]);
    if (!joins) teams.emplace_back(&propagator, 0);
    teams.back() = {teams.back().data(), teams.back().size() + 1};
  }
  return teams;
}

const Cells& cells_of(const Model& model, Propagators team) {
  const Rule& rule = model.rules.list()[team[0]->rule];
  return is_line(rule) || team[0]->cells.empty() ? rule.cells : team[0]->cells;
}

/// Leaves on the board what the team alone makes of `start`. False on a contradiction.
bool work_alone(Propagators team, const Marks& start, Board& board) {
  board.resume(start.data());
  for (Marks before; before != board.marks;) {
    before = board.marks;
    if (!std::ranges::all_of(team, [&](const auto& member) { return member->narrow(board); })) return false;
  }
  return true;
}

}  // namespace

std::vector<Breach> check(const Puzzle& puzzle) {
  const Grid& givens = puzzle.givens();
  std::vector<Breach> breaches = breaches_of_houses(puzzle.geometry(), givens);
  if (puzzle.rules().list().empty()) return breaches;
  const Model model(puzzle.rules(), Strength::plain);
  for (const Model::Group& group : std::span(model.groups).subspan(puzzle.geometry().houses().size())) {
    find_repeats(group.cells, givens, [&](const std::string& digit, const Cells& holders) {
      breaches.push_back(breach_of(model, group.rule, holders, "repeats " + digit));
    });
  }
  const Marks start = model.start(givens);
  Board board(model);
  for (const Propagators team : teams_of(model)) {
    if (!work_alone(team, start, board))
      breaches.push_back(breach_of(model, team[0]->rule, cells_of(model, team), "is broken"));
  }
  return breaches;
}

std::string to_string(const std::vector<Breach>& breaches) {
  constexpr std::size_t kMostShown = 3;
  std::string text;
  for (std::size_t i = 0; i < std::min(breaches.size(), kMostShown); ++i)
    text.append(i == 0 ? "" : "; ").append(breaches[i].message);
  return breaches.size() > kMostShown
             ? text + "; and " + std::to_string(breaches.size() - kMostShown) + " more"
             : text;
}

Marks marks(const Puzzle& puzzle) {
  const Model model(puzzle.rules(), Strength::plain);
  const Grid& givens = puzzle.givens();
  const Marks start = model.start(givens);
  Marks left = start;
  Board board(model);
  for (const Propagators team : teams_of(model)) {
    const bool holds = work_alone(team, start, board);
    for (const int cell : cells_of(model, team)) left[cell] &= holds ? board[cell] : 0;
  }
  for (int cell = 0; cell < model.cell_count; ++cell) {
    for (const int peer : model.peers[cell]) {
      if (givens[peer] != 0) left[cell] &= ~start[peer];
    }
    if (givens[cell] != 0) left[cell] = start[cell];
  }
  return left;
}

}  // namespace pencilmark::variants
