// A forcing chain for a player: the conclusion, under it each case, under that what follows in order, and
// under a fact that rests on a nested chain, that chain's own tree.
#include <algorithm>

#include "logic/chains/proof.hpp"
#include "logic/describe.hpp"
#include "logic/words.hpp"

namespace pencilmark::logic {
namespace {

using Shape = Proof::Shape;

std::string grounds(const Proof& proof) {
  if (proof.is_cycle()) return "whether this cycle runs forwards or backwards";
  switch (proof.shape) {
    case Shape::cell_cases: return "whichever digit " + cell_name(proof.group) + " takes";
    case Shape::unit_cases:
      return "wherever the " + kSay.digit(digit_of_group(proof.group)) + " of " +
             kSay.unit(unit_of_group(proof.group)) + " goes";
    case Shape::both_ways: return "whether or not " + kSay.claim(proof.facts.front().candidate, true);
    default: return "because the opposite leads to a contradiction";
  }
}

class TreeWriter {
 public:
  std::string write(const Proof& proof) {
    add_proof(proof, 0, "");
    return std::move(text_);
  }

 private:
  void add_line(int depth, const std::string& line) {
    if (!text_.empty()) text_ += '\n';
    text_.append(2 * depth, ' ') += line;
  }

  void add_proof(const Proof& proof, int depth, const std::string& label) {
    const std::string outcome = proof.placed != kNone
                                    ? kSay.claim(proof.placed, true)
                                    : kSay.removals({proof.removed.begin(), proof.removed.end()});
    add_line(depth, label + outcome + ", " + grounds(proof) + ".");
    const auto opens = [](const Fact& fact) { return fact.reason == Fact::Reason::assumed; };
    for (auto begin = proof.facts.begin(); begin != proof.facts.end();) {
      const auto end = std::find_if(begin + 1, proof.facts.end(), opens);
      add_case(proof, {begin, end}, depth + 1);
      begin = end;
    }
  }

  /// What a placement removes from its peers goes without saying, unless it is where the case ends.
  void add_case(const Proof& proof, std::span<const Fact> facts, int depth) {
    const Fact& last = facts.back();
    add_line(depth, "If " + kSay.claim(facts[0].candidate, facts[0].holds) +
                        (facts.size() == 1 ? ", that is the outcome itself." : ":"));
    for (const Fact& fact : facts.subspan(1)) {
      const bool by_rival = fact.reason == Fact::Reason::rival;
      if (by_rival && fact.candidate != last.candidate) continue;
      std::string line =
          kSay.claim(fact.candidate, fact.holds) + (by_rival ? " (as " + kSay.claim(fact.source, true) + ")"
                                                             : reason_for(proof, fact, Ladder::player));
      const Proof* nested =
          fact.reason == Fact::Reason::lemma ? proof.lemmas[fact.source]->proof.get() : nullptr;
      if (nested == nullptr) {
        add_line(depth + 1, line + '.');
        continue;
      }
      const auto index = std::ranges::find(told_, nested) - told_.begin();
      const std::string number = std::to_string(index + 1);
      const bool fresh = index == std::ssize(told_);
      add_line(depth + 1, line.append(" (chain ").append(number).append(fresh ? ")." : ", above)."));
      if (!fresh) continue;
      told_.push_back(nested);
      add_proof(*nested, depth + 2, "Chain " + number + ": ");
    }
    if (proof.shape == Shape::contradiction) {
      add_line(depth + 1, "So " + cell_name(cell_of(last.candidate)) + " both is and is not " +
                              kSay.digit(digit_of(last.candidate)) + ".");
    }
  }

  std::string text_;
  /// The nested chains, which are numbered from 1 in this order.
  std::vector<const Proof*> told_;
};

}  // namespace

std::string tell_as_tree(const Proof& proof) { return TreeWriter().write(proof); }

}  // namespace pencilmark::logic
