// The sieves only spare work, so they must agree with plain searches and change no step.
#include "logic/chains/sieves.hpp"

#include <algorithm>
#include <memory>
#include <sstream>

#include "logic/path.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace {

using namespace pencilmark;
using logic::CaseSieve;
using logic::Graph;
using logic::Position;

/// The puzzles of the fixtures that need aligned exclusion or a chain.
std::vector<std::string> chain_puzzles() {
  std::vector<std::string> grids;
  for (const std::string& line : files::lines(files::testdata("techniques.txt"))) {
    std::string grid;
    std::string skipped;
    double rating = 0;
    std::istringstream(line) >> grid >> skipped >> skipped >> rating;
    if (rating >= 6.2 && rating < 9) grids.push_back(grid);
  }
  return grids;
}

/// For each puzzle, the first position in which no technique short of a chain applies.
std::vector<Position> stuck_positions() {
  std::vector<Position> positions;
  for (const std::string& grid : chain_puzzles()) {
    logic::Path path(Position(samples::puzzle(grid)), {.ceiling = 62});
    while (const logic::Move* move = path.solved() ? nullptr : path.find()) path.play(*move);
    if (!path.solved()) positions.push_back(path.position());
  }
  return positions;
}

/// For each node, the length of the shortest chain from the source's truth to its falsehood, or 0. It reads
/// only the position's groups.
std::vector<int> denials_from(const Graph& graph, int source) {
  std::vector<int> denied(graph.size());
  std::vector<int> affirmed(graph.size());
  affirmed[source] = 1;
  const auto each_neighbour = [&](int node, auto visit) {
    for (const logic::Membership in : logic::kMemberships[graph.candidate(node)]) {
      const logic::Mask others = graph.position().slots(in.group) & ~in.slot_bit;
      for (const int slot : logic::Bits(others)) visit(graph.member(in.group, slot), logic::single(others));
    }
  };
  std::vector<int> queue = {source};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int length = affirmed[queue[next]];
    each_neighbour(queue[next], [&](int rival, bool /*strong*/) {
      if (denied[rival] != 0) return;
      denied[rival] = length + 1;
      each_neighbour(rival, [&](int partner, bool strong) {
        if (!strong || affirmed[partner] != 0) return;
        affirmed[partner] = length + 2;
        queue.push_back(partner);
      });
    });
  }
  return denied;
}

int shortest_by_cases(const Graph& graph, const std::vector<std::vector<int>>& denials, int group) {
  int shortest = CaseSieve::kNever;
  for (int victim = 0; victim < graph.size(); ++victim) {
    int length = 0;
    bool denied = graph.members(group).size() >= 2;
    for (const int member : graph.members(group)) {
      length += denials[member][victim];
      denied = denied && denials[member][victim] != 0;
    }
    if (denied) shortest = std::min(shortest, length);
  }
  return shortest;
}

TEST_CASE("the sieves measure chains as a search from each candidate does") {
  const auto graph = std::make_unique<Graph>();
  const auto loops = std::make_unique<logic::LoopSieve>();
  const auto cases = std::make_unique<CaseSieve>();
  int largest = 0;
  for (const Position& position : stuck_positions()) {
    graph->build(position);
    largest = std::max(largest, graph->size());
    REQUIRE(loops->start(*graph, {}, logic::kAllNine));
    loops->measure_chains(true);
    std::vector<std::vector<int>> denials;
    for (int node = 0; node < graph->size(); ++node) {
      denials.push_back(denials_from(*graph, node));
      CHECK(loops->chain_length(node) == denials[node][node]);
    }
    const int measured = cases->measure(*graph);
    int shortest = CaseSieve::kNever;
    for (int group = 0; group < logic::kGroupCount; ++group) {
      const int length = shortest_by_cases(*graph, denials, group);
      CHECK(cases->least_length(group) <= length);
      shortest = std::min(shortest, length);
    }
    CHECK(measured == shortest);
  }
  CHECK(largest > 2 * logic::kLaneBits);
}

// Of equal proofs the first is taken, so each scrambled copy has a path of its own. The numbers are those of
// searches from every source, with no sieve.
TEST_CASE("the paths of scrambled puzzles keep their signature") {
  samples::Maker maker(23);
  std::uint64_t signature = 0;
  int chains = 0;
  const auto add = [&](int number) {
    signature = (signature + 1 + number) * 0x9e3779b97f4a7c15 + (signature >> 32);
  };
  for (const std::string& grid : chain_puzzles()) {
    for (int copy = 0; copy < 6; ++copy) {
      for (const Step& step : explain_with(Ladder::se, samples::puzzle(maker.scrambled(grid))).steps) {
        add(static_cast<int>(step.technique));
        for (const Candidate& gone : step.eliminations) add(gone.cell * 9 + gone.digit);
        for (const Link& link : step.links) add(link.to.cell * 9 + link.to.digit);
        chains += static_cast<int>(!step.links.empty());
      }
    }
  }
  CHECK(chains == 939);
  CHECK(signature == 0xbe126fc99facb4b);
}

TEST_CASE("forcing chains are listed in a position that still has a naked single") {
  int listed = 0;
  for (const std::string& grid : chain_puzzles()) {
    if (Position(samples::puzzle(grid)).lone(Position::cell_block).empty()) continue;
    const std::string solution = oracle::solutions(grid, 1).at(0);
    for (const Technique technique : {Technique::region_forcing_chains, Technique::dynamic_chains}) {
      for (const Step& step : all_steps(Ladder::se, samples::puzzle(grid), technique).steps) {
        ++listed;
        for (const Candidate& gone : step.eliminations) CHECK(solution[gone.cell] != '0' + gone.digit);
        for (const Candidate& placed : step.placements) CHECK(solution[placed.cell] == '0' + placed.digit);
      }
    }
  }
  CHECK(listed > 0);
}

}  // namespace
