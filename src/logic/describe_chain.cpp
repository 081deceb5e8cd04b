#include <algorithm>
#include <cctype>

#include "logic/chains/proof.hpp"
#include "logic/describe.hpp"
#include "logic/words.hpp"

namespace pencilmark::logic {
namespace {

using Reason = Fact::Reason;

bool alternates(const Proof& proof) {
  return proof.shape == Proof::Shape::x_loop || proof.shape == Proof::Shape::y_loop ||
         proof.shape == Proof::Shape::mixed_loop;
}

/// Tells a proof, and after it each chain nested in it as a numbered note.
class ProseWriter {
 public:
  std::string tell(const Proof& proof) {
    std::string text = argument(proof, "\n");
    // Telling a note may add more.
    for (std::size_t index = 0; index < notes_.size(); ++index) {
      const Proof& nested = *notes_[index]->proof;
      text += "\nNote " + std::to_string(index + 1) + ": " + argument(nested, " ");
    }
    return text;
  }

 private:
  std::string argument(const Proof& proof, const char* line_break) {
    std::string text;
    if (proof.shape == Proof::Shape::cell_cases) {
      text = "Try each candidate of " + cell_name(proof.group) + "." + line_break;
    } else if (proof.shape == Proof::Shape::unit_cases) {
      text = "Try each place for " + kSay.digit(digit_of_group(proof.group)) + " in " +
             kSay.unit(unit_of_group(proof.group)) + "." + line_break;
    }
    const bool has_cases = !alternates(proof) && proof.shape != Proof::Shape::contradiction;
    const auto opens = [](const Fact& fact) { return fact.reason == Reason::assumed; };
    for (auto begin = proof.facts.begin(); begin != proof.facts.end();) {
      const auto end = std::find_if(begin + 1, proof.facts.end(), opens);
      text += branch(proof, {begin, end}) + (has_cases ? line_break : " ");
      begin = end;
    }
    return text + verdict(proof);
  }

  /// Outside a plain chain, what a placement removes from its peers goes without saying.
  std::string branch(const Proof& proof, std::span<const Fact> facts) {
    const Fact& first = facts.front();
    std::vector<std::string> clauses;
    for (const Fact& fact : facts.subspan(1)) {
      if (fact.reason != Reason::rival || alternates(proof) || fact.candidate == facts.back().candidate) {
        clauses.push_back(kSay.claim(fact.candidate, fact.holds) + reason(proof, fact));
      }
    }
    const std::string supposition = "If " + kSay.claim(first.candidate, first.holds);
    return supposition +
           (clauses.empty() ? ", that is the outcome itself." : ", then " + words::list(clauses) + ".");
  }

  std::string reason(const Proof& proof, const Fact& fact) {
    if (fact.reason != Reason::lemma || !proof.lemmas[fact.source]->proof)
      return reason_for(proof, fact, Ladder::se);
    return " (note " + std::to_string(note_number(*proof.lemmas[fact.source])) + ")";
  }

  std::size_t note_number(const Lemma& lemma) {
    const auto known = std::find(notes_.begin(), notes_.end(), &lemma);
    if (known != notes_.end()) return known - notes_.begin() + 1;
    notes_.push_back(&lemma);
    return notes_.size();
  }

  static std::string verdict(const Proof& proof) {
    const std::string outcome = proof.placed != kNone
                                    ? kSay.claim(proof.placed, true)
                                    : kSay.removals({proof.removed.begin(), proof.removed.end()});
    if (proof.is_cycle()) {
      return "The cycle also runs backwards, with every \"is\" and \"is not\" exchanged. One of the two "
             "holds, "
             "and either way " +
             outcome + ".";
    }
    if (alternates(proof) || proof.shape == Proof::Shape::contradiction) {
      return "That is a contradiction, so " + outcome + ".";
    }
    return "In every case, " + outcome + ".";
  }

  std::vector<const Lemma*> notes_;
};

void add_links(const Position& position, const Fact& fact, std::vector<Link>& links) {
  const auto add = [&](int from) {
    const Link link = {to_public(from), to_public(fact.candidate), fact.holds};
    if (std::find(links.begin(), links.end(), link) == links.end()) links.push_back(link);
  };
  if (fact.reason == Reason::rival) add(fact.source);
  if (fact.reason != Reason::last_in_group) return;
  for (const int slot : Bits(position.slots(fact.source))) {
    if (kMembers[fact.source][slot] != fact.candidate) add(kMembers[fact.source][slot]);
  }
}

}  // namespace

std::string reason_for(const Proof& proof, const Fact& fact, Ladder ladder) {
  if (fact.reason == Reason::rival) return "";
  if (fact.reason == Reason::last_in_group) {
    if (is_cell_group(fact.source)) return " (its last candidate)";
    return " (the last place in " + kSay.unit(unit_of_group(fact.source)) + ")";
  }
  const Lemma& lemma = *proof.lemmas[fact.source];
  if (lemma.proof) return "";
  std::string name(info(lemma.technique).title);
  if (lemma.technique != Technique::x_wing) name[0] = static_cast<char>(std::tolower(name[0]));
  // The chain need not show which places within the cover are gone, so the cells may not be all that are
  // left.
  if (ladder == Ladder::player && lemma.cover != 0) {
    return " (" + name + ": every " + kSay.digits(lemma.digits) + " of " + kSay.units(lemma.units) +
           " is in " + kSay.units(lemma.cover) + ")";
  }
  return " (" + name + ": " + kSay.digits(lemma.digits) + " in " + kSay.cells(lemma.cells) + ")";
}

void describe_chain(const Position& position, const Proof& proof, Ladder ladder, Step& step) {
  CellSet cells;
  Mask digits = 0;
  for (const Fact& fact : proof.facts) {
    cells.add(cell_of(fact.candidate));
    digits |= bit(digit_of(fact.candidate));
    add_links(position, fact, step.links);
  }
  for (const CellId cell : cells) step.cells.push_back(cell);
  step.digits = WideDigitSet::from_bits(digits);

  const int start = proof.facts.front().candidate;
  const UnitId unit =
      proof.shape == Proof::Shape::unit_cases ? unit_of_group(proof.group) : box_around(cell_of(start));
  const std::string subject =
      proof.shape == Proof::Shape::cell_cases ? "candidates" : kSay.digit(digit_of(start)) + "s";
  step.units = {unit};
  step.where = "Look at what follows from the " + subject + " in " + kSay.unit(unit) + ".";
  step.text = ladder == Ladder::player ? tell_as_tree(proof) : ProseWriter().tell(proof);
}

}  // namespace pencilmark::logic
