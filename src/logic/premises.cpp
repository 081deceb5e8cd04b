// A move says that some cells have no other candidates, and that some digits have no other places in a unit.
// It rests on just those earlier moves that removed a candidate from one of these groups.
#include "logic/premises.hpp"

#include "logic/chains/proof.hpp"
#include "logic/clues/clue.hpp"
#include "logic/general/trial.hpp"
#include "logic/patterns/figure.hpp"

namespace pencilmark::logic {
namespace {

using T = Technique;

template <typename G>
void read_cells(const G& grid, const CellSetOn<G>& cells, CandidateSetOn<G>& read) {
  for (DigitId digit{}; digit < grid.size(); ++digit) read.add(cells, digit);
}

template <typename G>
void read_units(const G& grid, const UnitSetOn<G>& units, Mask digits, CandidateSetOn<G>& read) {
  for (const UnitId unit : G::each(units)) {
    for (const DigitId digit : Digits(digits)) read.add(grid.cells_of(unit), digit);
  }
}

void read_group(int group, CandidateSet& read) {
  if (is_cell_group(group)) return read_cells(kClassic, CellSet::of(cell_of_group(group)), read);
  read.add(kUnitCells[unit_of_group(group)], digit_of_group(group));
}

void read_proof(const Proof& proof, CandidateSet& read) {
  if (proof.group != kNone) read_group(proof.group, read);
  for (const Fact& fact : proof.facts) {
    if (fact.reason == Fact::Reason::last_in_group) read_group(fact.source, read);
  }
  for (const auto& lemma : proof.lemmas) {
    for (const Lemma::Premise premise : lemma->premises) read_group(premise.group, read);
  }
}

template <typename G>
void read_figure(const G& grid, const FigureOn<G>& figure, CandidateSetOn<G>& read) {
  for (const StrongLinkOn<G>& link : figure.links) {
    read_cells(grid, link.set, read);
    if (link.unit != kNoUnit) read.add(grid.cells_of(link.unit), link.from.digit);
  }
  for (const PartOn<G>& part : figure.parts) {
    if (part.role != PatternSet::Role::color) read_cells(grid, part.cells, read);
  }
}

template <typename G>
void read_pattern(const G& grid, const MoveOn<G>& move, CandidateSetOn<G>& read) {
  if (move.figure) return read_figure(grid, *move.figure, read);
  switch (move.technique) {
    case T::naked_single:
    case T::naked_pair:
    case T::naked_triple:
    case T::naked_quad:
    case T::xy_wing:
    case T::xyz_wing: return read_cells(grid, move.cells, read);
    default: return read_units(grid, move.units, move.digits, read);
  }
}

void read_move(const Move& move, CandidateSet& read) {
  if (move.proof) return read_proof(*move.proof, read);
  switch (move.technique) {
    case T::bivalue_universal_grave: return read_cells(kClassic, kAllCells, read);
    case T::direct_pointing:
    case T::direct_claiming:
      return read_units(kClassic, move.units | bit(unit_like(lowest_unit(move.units), cell_of(move.placed))),
                        move.digits, read);
    case T::direct_hidden_pair:
    case T::direct_hidden_triple:
      return read_units(kClassic, move.units, move.digits | bit(digit_of(move.placed)), read);
    case T::hidden_rectangle:
      read_cells(kClassic, move.cells - move.key_cells - kPeerCells[move.key_cells.first()], read);
      return read_units(kClassic, move.units, move.subset_digits, read);
    case T::unique_rectangle:
    case T::unique_loop:
    case T::avoidable_rectangle:
      read_cells(kClassic, move.hidden_subset ? move.cells : move.cells | move.subset_cells, read);
      return read_units(kClassic, move.type != 3 || move.hidden_subset ? move.units : 0, move.subset_digits,
                        read);
    default: return read_pattern(kClassic, move, read);
  }
}

}  // namespace

CandidateSet premises_of(const Move& move) {
  CandidateSet read;
  read_move(move, read);
  return read;
}

CandidateSetOn<General> premises_of(const General& grid, const MoveOn<General>& move) {
  CandidateSetOn<General> read;
  if (move.grounds.trial) return move.grounds.trial->premises;
  if (move.grounds.clue != nullptr || move.grounds.blocking) {
    for (const auto& [house, digit] : move.grounds.locks) read.add(grid.cells_of(house), digit);
    read_cells(grid, move.cells, read);
  } else if (!move.figure && move.units.empty()) {
    read_cells(grid, move.cells, read);
  } else {
    read_pattern(grid, move, read);
  }
  for (const RuleLink& link : move.grounds.links) read_cells(grid, link.clue->cell_set(), read);
  return read;
}

}  // namespace pencilmark::logic
