// The strong links of a position, and the graph that they make with the weak links between their terms.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "logic/patterns/figure.hpp"

namespace pencilmark::logic {

// Each of these appends its links in one direction only.

/// The digit's two places in a unit. Two cells that share a line and a box may be listed for each.
template <typename G>
void add_conjugate_links(const PositionOn<G>& position, DigitId digit, std::vector<StrongLinkOn<G>>& links);
/// The digit's three or more places in a unit, where they lie in two segments.
template <typename G>
void add_group_links(const PositionOn<G>& position, DigitId digit, std::vector<StrongLinkOn<G>>& links);
/// The two candidates of a cell.
template <typename G>
void add_cell_links(const PositionOn<G>& position, std::vector<StrongLinkOn<G>>& links);
/// Any two digits of an almost locked set of several cells, smallest sets first.
template <typename G>
void add_set_links(const PositionOn<G>& position, std::vector<StrongLinkOn<G>>& links);

/// A table of bits, which is square unless it is given a count of rows.
class BitMatrix {
 public:
  using Row = std::span<const std::uint64_t>;

  explicit BitMatrix(int size = 0) : BitMatrix(size, size) {}
  BitMatrix(int rows, int columns) : width_((columns + 63) / 64), words_(width_ * rows) {}

  Row row(int index) const { return {words_.data() + index * width_, width_}; }
  bool has(int index, int column) const { return ((row(index)[column / 64] >> (column % 64)) & 1) != 0; }
  void set(int index, int column) {
    words_[index * width_ + column / 64] |= std::uint64_t{1} << (column % 64);
  }
  void add(int index, Row other) {
    std::uint64_t* words = &words_[index * width_];
    for (std::size_t i = 0; i < other.size(); ++i) words[i] |= other[i];
  }
  void subtract(int index, Row other) {
    std::uint64_t* words = &words_[index * width_];
    for (std::size_t i = 0; i < other.size(); ++i) words[i] &= ~other[i];
  }

  /// The first column of the row that `accept` takes, or kNone.
  template <typename Accept>
  int find(int index, Accept accept) const {
    const Row words = row(index);
    for (std::size_t i = 0; i < words.size(); ++i) {
      for (std::uint64_t word = words[i]; word != 0; word &= word - 1) {
        const int column = static_cast<int>(64 * i) + std::countr_zero(word);
        if (accept(column)) return column;
      }
    }
    return kNone;
  }
  template <typename Visit>
  void for_each(int index, Visit visit) const {
    find(index, [&](int column) {
      visit(column);
      return false;
    });
  }

 private:
  std::size_t width_;
  std::vector<std::uint64_t> words_;
};

/// Its nodes are the links' terms, numbered as they first appear. So if simple links come first, a search
/// that takes the lowest number takes the simplest way.
template <typename G>
class LinkGraph {
 public:
  LinkGraph(const PositionOn<G>& position, std::vector<StrongLinkOn<G>> links, const Exclusions* exclusions);

  int size() const { return static_cast<int>(terms_.size()); }
  const TermOn<G>& term(int node) const { return terms_[node]; }
  const BitMatrix& strong() const { return strong_; }
  const BitMatrix& weak() const { return weak_; }
  /// The first link listed between the two nodes, which must have one.
  StrongLinkOn<G> link(int from, int to) const;
  /// Whether anything follows when one of the two is known to be true.
  bool conclusive(int a, int b) const;
  /// A candidate that both rule out, where a rule has a part in that; or kNone. Each would need a sentence of
  /// its own, so one is enough.
  int victim_by_rules(int a, int b) const;

 private:
  struct Edge {
    int from;
    int to;
    /// The next link with the same `from`, or kNone.
    int next;
  };

  int node_of(const TermOn<G>& term);
  void add_weak_links();
  void add_rule_links();

  const PositionOn<G>& position_;
  const Exclusions* exclusions_;
  std::vector<StrongLinkOn<G>> links_;
  std::vector<Edge> edges_;
  std::vector<TermOn<G>> terms_;
  /// For each node: the cells that lose its digit if it is true; the first link from it; and the next node
  /// with the same digit and first cell.
  std::vector<CellSetOn<G>> seen_;
  std::vector<int> first_edge_;
  std::vector<int> next_alike_;
  std::vector<int> first_alike_;
  BitMatrix strong_;
  BitMatrix weak_;
  /// With exclusions: the candidates that each node rules out, and the nodes that share one with it.
  std::vector<std::vector<int>> victims_;
  BitMatrix shares_victim_;
};

}  // namespace pencilmark::logic
