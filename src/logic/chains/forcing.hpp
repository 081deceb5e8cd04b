#pragma once

#include <vector>

#include "logic/chains/best_findings.hpp"
#include "logic/chains/consequences.hpp"
#include "logic/chains/sieves.hpp"

namespace pencilmark::logic {

/// One strength of forcing chain.
struct Forcing {
  /// Cell forcing chains stand for region forcing chains as well.
  Technique technique;
  Tenths base_rating;
  Rules rules;
};

/// Finds what every case of a cell, a unit or a candidate agrees on, and assumptions that contradict
/// themselves. It keeps its memory between searches.
class ForcingSearch {
 public:
  std::vector<Proof> run(const Graph& graph, const Forcing& forcing, Wanted wanted);

 private:
  struct Finding {
    Proof::Shape shape;
    /// The assumption of a contradiction, the node taken both ways, or the group whose cases are taken.
    int source;
    Claim conclusion;
    int length;
  };

  /// What one case has to show.
  struct Goal {
    Claim assumption;
    Claim claim;
  };

  bool is_source(int node) const;
  Consequences& follow(Claim assumption);
  void try_contradictions();
  void note_harmless(const Consequences& consistent);
  void try_short_groups_first();
  void try_cells();
  void try_cell(CellId cell);
  void try_cases(Proof::Shape shape, int source);
  void offer(Finding finding, std::span<const Goal> goals);
  int nested_length(std::span<const Goal> goals);
  int list_cases(Proof::Shape shape, int source, std::array<Goal, 9>& goals) const;
  Proof write(const Finding& finding);

  const Graph* graph_ = nullptr;
  const Forcing* forcing_ = nullptr;
  BestFindings<Finding>* best_ = nullptr;
  /// By assumption.
  std::vector<Consequences> followed_;
  std::vector<std::uint8_t> is_followed_;
  std::vector<std::uint8_t> is_harmless_;
  CaseSieve sieve_;
  /// Without dynamic links, the groups that can give only longer proofs than this are passed over.
  int longest_ = 0;
  BarrenDigits barren_;
  std::vector<const Lemma*> lemmas_;
};

}  // namespace pencilmark::logic
