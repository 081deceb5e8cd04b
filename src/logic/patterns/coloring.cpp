// Coloring. Where a digit has two places in a unit, exactly one holds it. Give those two opposite colors and
// spread out from them: in the cluster that results, one color holds the digit everywhere, and the other
// nowhere. So a cell that sees both colors loses the digit (a trap), as does a color that sees itself (a
// wrap). If colors of two clusters see each other, one of their opposites is true.
#include "logic/grids.hpp"
#include "logic/patterns/links.hpp"

namespace pencilmark::logic {
namespace {

template <typename G>
struct Cluster {
  std::array<CellSetOn<G>, 2> colors{};
  /// The candidates that see each color.
  std::array<CellSetOn<G>, 2> seen{};
  /// Enough links to reach every cell, each from a cell that is already colored.
  std::vector<StrongLinkOn<G>> links{};

  CellSetOn<G> cells() const { return colors[0] | colors[1]; }
};

template <typename G>
Cluster<G> spread_from(const PositionOn<G>& position, const TermOn<G>& start,
                       const std::vector<StrongLinkOn<G>>& links) {
  const G& grid = position.grid();
  Cluster<G> cluster = {{start.cells, CellSetOn<G>()}};
  for (CellSetOn<G> before; before != cluster.cells();) {
    before = cluster.cells();
    for (const StrongLinkOn<G>& listed : links) {
      const CellSetOn<G> known = listed.cells() & cluster.cells();
      if (!known.single()) continue;
      const StrongLinkOn<G> link = known == listed.from.cells ? listed : listed.reversed();
      cluster.colors[(known & cluster.colors[0]).empty() ? 0 : 1] |= link.to.cells;
      cluster.links.push_back(link);
    }
  }
  for (int color = 0; color < 2; ++color) {
    for (const CellId cell : cluster.colors[color])
      cluster.seen[color] |= grid.peers(cell) & position.cells_with(start.digit);
  }
  return cluster;
}

template <typename G>
std::vector<Cluster<G>> clusters_of(const PositionOn<G>& position, DigitId digit) {
  std::vector<StrongLinkOn<G>> links;
  add_conjugate_links(position, digit, links);
  std::vector<Cluster<G>> clusters;
  CellSetOn<G> colored;
  for (const StrongLinkOn<G>& link : links) {
    if (!(link.cells() & colored).empty()) continue;
    clusters.push_back(spread_from(position, link.from, links));
    colored |= clusters.back().cells();
  }
  return clusters;
}

/// A cluster, with the color that is told first.
template <typename G>
struct ToldCluster {
  const Cluster<G>& cluster;
  int color;
};

/// Type 1 is a trap. In type 2 the first color is false.
template <typename G>
bool offer(const SearchOn<G>& search, int type, DigitId digit, CellSetOn<G> victims,
           std::initializer_list<std::type_identity_t<ToldCluster<G>>> sides) {
  if (victims.empty()) return false;
  MoveOn<G> move = move_of<G>(sides.size() == 1 ? Technique::simple_coloring : Technique::multi_coloring);
  move.type = type;
  move.digits = bit(digit);
  move.removed.add(victims, digit);
  FigureOn<G> figure;
  for (const ToldCluster<G>& side : sides) {
    move.cells |= side.cluster.cells();
    figure.links.insert(figure.links.end(), side.cluster.links.begin(), side.cluster.links.end());
    for (const int color : {side.color, 1 - side.color})
      figure.parts.push_back({PatternSet::Role::color, side.cluster.colors[color], move.digits});
  }
  move.figure = std::make_shared<FigureOn<G>>(std::move(figure));
  return search.visit(move);
}

template <typename G>
bool offer_two(const SearchOn<G>& search, DigitId digit, const Cluster<G>& a, const Cluster<G>& b) {
  for (int own = 0; own < 2; ++own) {
    const auto meets = [&](int other) { return !(a.colors[own] & b.seen[other]).empty(); };
    if (meets(0) && meets(1) && offer(search, 2, digit, a.colors[own], {{a, own}, {b, 0}})) return true;
    for (int other = 0; other < 2; ++other) {
      const CellSetOn<G> victims = a.seen[1 - own] & b.seen[1 - other];
      if (&a < &b && meets(other) && offer(search, 1, digit, victims, {{a, own}, {b, other}})) return true;
    }
  }
  return false;
}

}  // namespace

template <typename G>
bool find_simple_colorings(const SearchOn<G>& search) {
  const G& grid = search.position.grid();
  for (DigitId digit{}; digit < grid.size(); ++digit) {
    for (const Cluster<G>& cluster : clusters_of(search.position, digit)) {
      if (cluster.links.size() < 2) continue;
      for (int color = 0; color < 2; ++color) {
        const bool wraps = !(cluster.colors[color] & cluster.seen[color]).empty();
        if (wraps && offer(search, 2, digit, cluster.colors[color], {{cluster, color}})) return true;
      }
      const CellSetOn<G> trapped = (cluster.seen[0] & cluster.seen[1]) - cluster.cells();
      if (offer(search, 1, digit, trapped, {{cluster, 0}})) return true;
    }
  }
  return false;
}

template <typename G>
bool find_multi_colorings(const SearchOn<G>& search) {
  const G& grid = search.position.grid();
  for (DigitId digit{}; digit < grid.size(); ++digit) {
    const std::vector<Cluster<G>> clusters = clusters_of(search.position, digit);
    for (const Cluster<G>& a : clusters) {
      for (const Cluster<G>& b : clusters) {
        if (&a != &b && offer_two(search, digit, a, b)) return true;
      }
    }
  }
  return false;
}

PENCILMARK_FINDER(find_simple_colorings);
PENCILMARK_FINDER(find_multi_colorings);

}  // namespace pencilmark::logic
