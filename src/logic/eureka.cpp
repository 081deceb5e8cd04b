// Eureka notation writes a term as "(4)r1c2", a strong link as "=" and a weak one as "-". Links within one
// cell or set go inside the brackets, as in "(4=7)r3c9", and a digit is left out where it has not changed.
#include "logic/eureka.hpp"

#include "logic/chains/proof.hpp"
#include "logic/grids.hpp"
#include "logic/patterns/figure.hpp"
#include "logic/words.hpp"

namespace pencilmark::logic {
namespace {

/// Unbroken chains, with a semicolon between one and the next.
template <typename G>
class Notation {
 public:
  explicit Notation(const G& grid) : say_{grid} {}

  /// `sign` joins the term to the one before, and is 0 at the start of a chain.
  void add(char sign, Mask digits, CellSetOn<G> cells) {
    std::string spelt;
    for (const DigitId digit : Digits(digits)) spelt += say_.digit(digit);
    if (sign != 0 && cells == cells_ && lone_ && (sign == '=' || cells.single())) {
      inner_ += sign + spelt;
      lone_ = false;
      return;
    }
    flush();
    if (sign == 0) previous_.clear();
    text_ += sign != 0 ? std::string(1, sign) : text_.empty() ? "" : "; ";
    inner_ = spelt;
    lone_ = single(digits);
    cells_ = cells;
  }
  void add(char sign, int candidate) {
    add(sign, bit(G::digit_of(candidate)), CellSetOn<G>::of(G::cell_of(candidate)));
  }
  void add(char sign, const StrongLinkOn<G>& link) {
    // A set keeps both of its digits in one bracket.
    if (!link.set.empty()) flush();
    add(sign, bit(link.from.digit), link.set.empty() ? link.from.cells : link.set);
    add('=', bit(link.to.digit), link.set.empty() ? link.to.cells : link.set);
  }
  /// Starts a chain from something that is not a term.
  void start_with(std::string_view name) {
    flush();
    previous_.clear();
    text_.append(text_.empty() ? "[" : "; [").append(name) += ']';
  }

  std::string take() {
    flush();
    return std::move(text_);
  }

 private:
  void flush() {
    if (inner_.empty()) return;
    if (inner_ != previous_ || !lone_) text_ += '(' + inner_ + ')';
    text_ += say_.compact(cells_);
    previous_ = std::move(inner_);
    inner_.clear();
    lone_ = false;
  }

  Words<G> say_;
  std::string text_;
  /// The last term, which is not yet written, and the digits of the one before.
  std::string inner_;
  CellSetOn<G> cells_;
  std::string previous_;
  /// Whether the last term has just one digit.
  bool lone_ = false;
};

/// Starts a chain from all the other candidates of the fact's group.
void start_from_rest(const Position& position, const Fact& fact, Notation<Classic>& notation) {
  const CellSet own = CellSet::of(cell_of(fact.candidate));
  const DigitId digit = digit_of(fact.candidate);
  if (is_cell_group(fact.source)) return notation.add(0, position.slots(fact.source) & ~bit(digit), own);
  notation.add(0, bit(digit), (position.cells_with(digit) & kUnitCells[unit_of_group(fact.source)]) - own);
}

/// A forcing chain breaks off wherever a fact does not follow from the one before it alone.
std::string proof_links(const Position& position, const Proof& proof) {
  std::span<const Fact> facts = proof.facts;
  const bool linear = proof.technique < Technique::nishio;
  // The candidate that a plain chain removes is not a part of it.
  if (linear && !proof.is_cycle() && facts.front().holds) facts = facts.subspan(1, facts.size() - 2);
  Notation<Classic> notation(kClassic);
  const Fact* last = nullptr;
  for (const Fact& fact : facts) {
    const bool opens = last == nullptr || fact.reason == Fact::Reason::assumed;
    if (!opens && !linear) {
      if (fact.reason == Fact::Reason::lemma) {
        notation.start_with(to_string(proof.lemmas[fact.source]->technique));
      } else if (fact.reason == Fact::Reason::rival) {
        if (!last->holds || last->candidate != fact.source) notation.add(0, fact.source);
      } else {
        const auto& members = kMembers[fact.source];
        const bool follows = !last->holds && last->candidate != fact.candidate &&
                             size_of(position.slots(fact.source)) == 2 &&
                             std::find(members.begin(), members.end(), last->candidate) != members.end();
        if (!follows && several(position.slots(fact.source))) start_from_rest(position, fact, notation);
      }
    }
    notation.add(opens ? '\0' : fact.holds ? '=' : '-', fact.candidate);
    last = &fact;
  }
  return notation.take();
}

}  // namespace

template <typename G>
std::string eureka_links(const G& grid, const MoveOn<G>& move) {
  const FigureOn<G>& figure = *move.figure;
  Notation<G> notation(grid);
  char sign = 0;
  for (const StrongLinkOn<G>& link : figure.links) {
    if (figure.form == Form::spokes) {
      notation.add(0, bit(link.from.digit), move.key_cells);
      sign = '-';
    }
    notation.add(sign, link);
    if (figure.form != Form::web) sign = '-';
  }
  if (figure.form == Form::loop) {
    notation.add('-', bit(figure.links[0].from.digit), figure.links[0].from.cells);
  }
  return notation.take();
}

template <typename G>
std::string eureka(const PositionOn<G>& position, const MoveOn<G>& move) {
  const Words<G> say{position.grid()};
  std::string text = move.figure ? eureka_links(say.grid, move) : "";
  if constexpr (!G::kHasRules) {
    if (move.proof) text = proof_links(position, *move.proof);
  }
  const char* gap = text.empty() ? "" : " => ";
  if (move.placed != kNone)
    return text + gap + say.cell(G::cell_of(move.placed)) + '=' + say.digit(G::digit_of(move.placed));
  move.removed.for_each([&](int candidate) {
    text += gap + say.cell(G::cell_of(candidate)) + "<>" + say.digit(G::digit_of(candidate));
    gap = ", ";
  });
  return text;
}

template std::string eureka_links(const Classic&, const MoveOn<Classic>&);
template std::string eureka_links(const General&, const MoveOn<General>&);
template std::string eureka(const PositionOn<Classic>&, const MoveOn<Classic>&);
template std::string eureka(const PositionOn<General>&, const MoveOn<General>&);

}  // namespace pencilmark::logic
