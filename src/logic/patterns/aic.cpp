// Alternating inference chains: strong and weak links by turns, so that one of the two ends is true. The
// techniques here differ only in which strong links they may use. The search lengthens the chains from every
// node together, so the shortest come first, and it finds one chain for each pair of ends.
#include <algorithm>

#include "logic/clues/exclusions.hpp"
#include "logic/grids.hpp"
#include "logic/patterns/links.hpp"

namespace pencilmark::logic {
namespace {

/// A longer chain is more than a person can hold in mind, and more than a short text can tell.
constexpr int kMostStrongLinks = 12;

/// The shortest way between two ends may pass a node twice. The search for one that does not tries this many
/// nodes, and when listing every chain, allows this many more strong links.
constexpr int kMostTries = 200;
constexpr int kMostDetour = 3;

/// The search takes time as the cube of the links.
constexpr std::size_t kMostLinksOnLargeGrid = 4000;

/// How a chain may end.
enum class Ends : std::uint8_t { same_digit, loop, any };

template <typename G>
struct ChainKind {
  Technique technique;
  /// Whether a chain has the shape that the name promises.
  bool (*fits)(LinksOn<G> links) = [](LinksOn<G>) { return true; };
  Ends ends = Ends::same_digit;
  Tenths surcharge = 0;
};

/// A chain that removes nothing but its own terms has a part that does as much.
template <typename G>
bool removes_only_its_own(const MoveOn<G>& move) {
  CandidateSetOn<G> own;
  for (const StrongLinkOn<G>& link : move.figure->links) {
    for (const TermOn<G>& term : {link.from, link.to}) {
      if (term.cells.single()) own.add(term.cells, term.digit);
    }
  }
  return move.placed == kNone && own.includes(move.removed);
}

template <typename G>
class ChainSearch {
 public:
  ChainSearch(const SearchOn<G>& search, const ChainKind<G>& kind, std::vector<StrongLinkOn<G>> links)
      : search_(search),
        kind_(kind),
        graph_(search.position, std::move(links), search.exclusions),
        hops_(graph_.size()),
        newest_(graph_.strong()),
        levels_{graph_.strong()} {
    for (int node = 0; node < graph_.size(); ++node) {
      graph_.weak().for_each(node, [&](int rival) { hops_.add(node, graph_.strong().row(rival)); });
    }
  }

  /// Returns true if told to stop.
  bool run() {
    while (std::ssize(levels_) < kMostStrongLinks && (search_.every_length || !found_) && lengthen()) {
      for (int start = 0; start < graph_.size(); ++start) {
        // A chain reads the same from either end.
        const auto stops = [&](int end) { return end >= start && try_ends(start, end); };
        if (newest_.find(start, stops) != kNone) return true;
      }
    }
    return false;
  }

 private:
  /// Adds a level, and returns whether it reaches anything new.
  bool lengthen() {
    BitMatrix next(graph_.size());
    BitMatrix reached = levels_.back();
    bool grew = false;
    for (int start = 0; start < graph_.size(); ++start) {
      newest_.for_each(start, [&](int node) { next.add(start, hops_.row(node)); });
      next.subtract(start, reached.row(start));
      reached.add(start, next.row(start));
      grew = grew || next.find(start, [](int) { return true; }) != kNone;
    }
    levels_.push_back(std::move(reached));
    newest_ = std::move(next);
    return grew;
  }

  bool try_ends(int start, int end) {
    if (kind_.ends == Ends::same_digit && graph_.term(start).digit != graph_.term(end).digit) return false;
    const int also = G::kHasRules ? graph_.victim_by_rules(start, end) : kNone;
    const bool closed = kind_.ends != Ends::same_digit && also == kNone && graph_.weak().has(start, end);
    if (!closed && also == kNone && (kind_.ends == Ends::loop || !graph_.conclusive(start, end)))
      return false;
    if (!trace(start, end) || !kind_.fits(chain_)) return false;
    MoveOn<G> move =
        chain_move(search_.position, kind_.technique, chain_, closed ? Form::loop : Form::chain, also);
    if (!move.figure || removes_only_its_own(move)) return false;
    if constexpr (G::kHasRules) {
      if (search_.exclusions != nullptr) search_.exclusions->account_for(move);
    }
    move.rating += kind_.surcharge;
    found_ = true;
    return search_.visit(move);
  }

  /// Sets `chain_` to one that passes no node twice, or returns false.
  bool trace(int start, int end) {
    const int shortest = static_cast<int>(levels_.size());
    const int longest = std::min(kMostStrongLinks, shortest + (search_.every_length ? kMostDetour : 0));
    tries_left_ = kMostTries;
    for (length_ = shortest; length_ <= longest; ++length_) {
      nodes_[0] = start;
      nodes_[2 * length_ - 1] = end;
      if (!trace_back(length_ - 1)) continue;
      chain_.clear();
      for (int link = 0; link < length_; ++link)
        chain_.push_back(graph_.link(nodes_[2 * link], nodes_[2 * link + 1]));
      return true;
    }
    return false;
  }

  /// Fills in the nodes before the end of this strong link.
  bool trace_back(int link) {
    if (link == 0) return true;
    const int to = nodes_[2 * link + 1];
    const auto unused = [&](int node) {
      const auto last = nodes_.begin() + 2 * length_;
      return node != nodes_[0] && std::find(nodes_.begin() + 2 * link + 1, last, node) == last;
    };
    const auto leads_here = [&](int before) {
      if (!hops_.has(before, to) || --tries_left_ < 0 || !unused(before)) return false;
      const auto joins = [&](int from) { return graph_.strong().has(from, to) && unused(from); };
      nodes_[2 * link - 1] = before;
      nodes_[2 * link] = graph_.weak().find(before, joins);
      return nodes_[2 * link] != kNone && trace_back(link - 1);
    };
    const BitMatrix& near_enough = levels_[std::min<std::size_t>(link, levels_.size()) - 1];
    return near_enough.find(nodes_[0], leads_here) != kNone;
  }

  const SearchOn<G>& search_;
  const ChainKind<G>& kind_;
  LinkGraph<G> graph_;
  /// For each node, those that its truth makes true by a weak link and then a strong one.
  BitMatrix hops_;
  /// For each node, those that its falsehood makes true: those that the last level added, and all of them by
  /// the greatest number of strong links less one.
  BitMatrix newest_;
  std::vector<BitMatrix> levels_;
  /// The chain being traced, and how many more nodes the trace may try.
  std::array<int, 2 * kMostStrongLinks> nodes_{};
  int length_ = 0;
  int tries_left_ = 0;
  std::vector<StrongLinkOn<G>> chain_;
  bool found_ = false;
};

template <typename G>
bool has_group(LinksOn<G> links) {
  return std::any_of(links.begin(), links.end(), [](const StrongLinkOn<G>& link) {
    return link.from.cells.several() || link.to.cells.several();
  });
}

template <typename G>
bool has_set(LinksOn<G> links) {
  return std::any_of(links.begin(), links.end(),
                     [](const StrongLinkOn<G>& link) { return link.set.several(); });
}

template <typename G>
std::vector<StrongLinkOn<G>> plain_links(const PositionOn<G>& position) {
  const G& grid = position.grid();
  std::vector<StrongLinkOn<G>> links;
  add_cell_links(position, links);
  for (DigitId digit{}; digit < grid.size(); ++digit) add_conjugate_links(position, digit, links);
  return links;
}

template <typename G>
std::vector<StrongLinkOn<G>> grouped_links(const PositionOn<G>& position) {
  const G& grid = position.grid();
  std::vector<StrongLinkOn<G>> links = plain_links(position);
  for (DigitId digit{}; digit < grid.size(); ++digit) add_group_links(position, digit, links);
  return links;
}

/// With two strong links it is a pair or an X-wing.
template <typename G>
bool has_three_links(LinksOn<G> links) {
  return links.size() >= 3;
}

template <typename G>
bool find_on_one_digit(const SearchOn<G>& search, const ChainKind<G>& kind) {
  const G& grid = search.position.grid();
  for (DigitId digit{}; digit < grid.size(); ++digit) {
    std::vector<StrongLinkOn<G>> links;
    add_conjugate_links(search.position, digit, links);
    if (links.size() > 1 && ChainSearch<G>(search, kind, std::move(links)).run()) return true;
  }
  return false;
}

template <typename G>
bool find_through_cells(const SearchOn<G>& search, const ChainKind<G>& kind) {
  std::vector<StrongLinkOn<G>> links;
  add_cell_links(search.position, links);
  return ChainSearch<G>(search, kind, std::move(links)).run();
}

}  // namespace

template <typename G>
bool find_x_cycles(const SearchOn<G>& search) {
  return find_on_one_digit(search, {Technique::x_cycle, has_three_links<G>, Ends::loop});
}

template <typename G>
bool find_x_chains(const SearchOn<G>& search) {
  return find_on_one_digit(search, {Technique::x_chain});
}

template <typename G>
bool find_y_cycles(const SearchOn<G>& search) {
  return find_through_cells(search, {Technique::y_cycle, has_three_links<G>, Ends::loop});
}

template <typename G>
bool find_xy_chains(const SearchOn<G>& search) {
  return find_through_cells(search, {Technique::xy_chain, has_three_links<G>});
}

template <typename G>
bool find_als_chains(const SearchOn<G>& search) {
  std::vector<StrongLinkOn<G>> links;
  add_cell_links(search.position, links);
  add_set_links(search.position, links);
  if (G::kHasRules && links.size() > kMostLinksOnLargeGrid) return false;
  const auto fits = [](LinksOn<G> chain) { return chain.size() >= 4 && has_set<G>(chain); };
  return ChainSearch<G>(search, {Technique::als_chain, fits}, std::move(links)).run();
}

template <typename G>
bool find_aics(const SearchOn<G>& search) {
  return ChainSearch<G>(search, {.technique = Technique::aic, .ends = Ends::any},
                        plain_links(search.position))
      .run();
}

template <typename G>
bool find_aics_with_groups(const SearchOn<G>& search) {
  return ChainSearch<G>(search, {Technique::grouped_aic, has_group<G>, Ends::any},
                        grouped_links(search.position))
      .run();
}

template <typename G>
bool find_aics_with_sets(const SearchOn<G>& search) {
  constexpr RatingRange kRatings = info(Technique::grouped_aic).ratings;
  std::vector<StrongLinkOn<G>> links = grouped_links(search.position);
  add_set_links(search.position, links);
  if (G::kHasRules && links.size() > kMostLinksOnLargeGrid) return false;
  const ChainKind<G> kind = {Technique::grouped_aic, has_set<G>, Ends::any,
                             kRatings.highest - kRatings.lowest};
  return ChainSearch<G>(search, kind, std::move(links)).run();
}

PENCILMARK_FINDER(find_x_cycles);
PENCILMARK_FINDER(find_x_chains);
PENCILMARK_FINDER(find_y_cycles);
PENCILMARK_FINDER(find_xy_chains);
PENCILMARK_FINDER(find_als_chains);
PENCILMARK_FINDER(find_aics);
PENCILMARK_FINDER(find_aics_with_groups);
PENCILMARK_FINDER(find_aics_with_sets);

}  // namespace pencilmark::logic
