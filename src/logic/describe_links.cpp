// A chain, a loop or a death blossom in words, one sentence for each strong link.
#include <algorithm>

#include "logic/clues/clue.hpp"
#include "logic/clues/exclusions.hpp"
#include "logic/describe.hpp"
#include "logic/eureka.hpp"
#include "logic/patterns/figure.hpp"
#include "logic/words.hpp"

namespace pencilmark::logic {
namespace {

/// "r1c2 or r1c3 is 4".
template <typename G>
std::string holds(const Words<G>& say, const TermOn<G>& term) {
  return say.cells(term.cells, "or") + " is " + say.digit(term.digit);
}

template <typename G>
std::string fails(const Words<G>& say, const TermOn<G>& term) {
  if (term.cells.single()) return say.cells(term.cells) + " is not " + say.digit(term.digit);
  return "there is no " + say.digit(term.digit) + " in " + say.cells(term.cells, "or");
}

template <typename G>
std::string one_holds(const Words<G>& say, const TermOn<G>& a, const TermOn<G>& b) {
  if (a.digit == b.digit) return holds(say, {a.digit, a.cells | b.cells});
  if (a.cells == b.cells)
    return say.cells(a.cells, "or") + " is " + say.digits(bit(a.digit) | bit(b.digit), "or");
  return holds(say, a) + ", or " + holds(say, b);
}

constexpr const char* kLoop =
    " The ends exclude each other, so this is a loop, which runs one way or the other.";

template <typename G>
struct LinkWriter {
  const PositionOn<G>& position;
  const MoveOn<G>& move;
  const FigureOn<G>& figure;
  std::span<const CellSetOn<G>> sets;
  const Words<G> say{position.grid()};

  /// "set a", or nothing for a link that is not within one of the sets.
  std::string set_name(const StrongLinkOn<G>& link) const {
    const auto found = std::ranges::find(sets, link.set);
    return found == sets.end() ? "" : "set " + words::letter(static_cast<int>(found - sets.begin()));
  }

  std::string introduce_sets() const {
    std::string text;
    for (int index = 0; index < std::ssize(sets); ++index) {
      text += "Set " + words::letter(index) + " (" + say.cells(sets[index]) + ") has only " +
              say.digits(position.digits_in(sets[index])) + ". ";
    }
    if (sets.empty()) return text;
    return text + (sets.size() == 1 ? "It" : "Each") + " needs all but one of its digits. ";
  }

  std::string premise(const StrongLinkOn<G>& link) const {
    const std::string set = set_name(link);
    return set.empty() ? fails(say, link.from) : set + " has no " + say.digit(link.from.digit);
  }

  /// ", by the white dot at r1c1", for a weak link that a rule makes.
  std::string by_rule([[maybe_unused]] const TermOn<G>& from, [[maybe_unused]] const TermOn<G>& to) const {
    std::vector<std::string> names;
    if constexpr (G::kHasRules) {
      for (const RuleLink& link : move.grounds.links) {
        if (is_in(from, link.from) && is_in(to, link.to) && std::ranges::count(names, link.clue->name()) == 0)
          names.push_back(link.clue->name());
      }
    }
    return names.empty() ? "" : ", by " + words::list(names);
  }

  /// How the ends of a chain rule out its victims, where they do not simply see them.
  std::string rules_at_ends() const {
    if constexpr (G::kHasRules) {
      for (const RuleLink& link : move.grounds.links) {
        if (!move.removed.contains(link.to)) continue;
        CandidateSetOn<General> ends;
        for (const TermOn<G>* end : {&figure.links.front().from, &figure.links.back().to})
          ends.add(end->cells, end->digit);
        if (ends.contains(link.from))
          return reasons_text(say.grid, move.grounds.links, std::vector(ends.begin(), ends.end()), link.to);
      }
    }
    return "";
  }

  /// What is true when the premise is.
  std::string consequence(const StrongLinkOn<G>& link) const {
    const std::string name = say.digit(link.to.digit);
    if (link.unit != kNoUnit)
      return "the " + name + " of " + say.unit(link.unit) + " is in " + say.cells(link.to.cells, "or");
    return set_name(link).empty() ? "it is " + name
                                  : "it has " + name + " in " + say.cells(link.to.cells, "or");
  }

  /// "4 in r1c23 (row 1)".
  std::string brief_consequence(const StrongLinkOn<G>& link) const {
    const std::string placed = say.digit(link.to.digit) + " in " + say.compact(link.to.cells);
    if (link.unit != kNoUnit) return placed + " (" + say.unit(link.unit) + ")";
    return link.set.single() ? placed : placed + " (set " + say.compact(link.set) + ")";
  }

  /// Those of a loop's consequences that remove something.
  std::string loop_verdict() const {
    std::vector<std::string> truths;
    for (std::size_t i = 0; i < figure.links.size(); ++i) {
      const StrongLinkOn<G>& link = figure.links[i];
      const TermOn<G>& next = figure.links[(i + 1) % figure.links.size()].from;
      if (const Mask locked = victims_of_locked(position, link).digits(); locked != 0)
        truths.push_back(set_name(link) + " has " + say.digits(locked));
      if (!victims_of(position, link.to, next).empty()) truths.push_back(one_holds(say, link.to, next));
    }
    std::string text = kLoop;
    if (const std::string rule = by_rule(figure.links.back().to, figure.links.front().from); !rule.empty())
      text.insert(text.find(','), rule);
    for (const std::string& truth : truths)
      text += (&truth == truths.data() ? " Either way, " : "; ") + truth;
    return text + '.';
  }

  std::string chain(bool brief) const {
    const bool loop = figure.form == Form::loop;
    if (brief) {
      std::vector<std::string> truths(figure.links.size());
      std::ranges::transform(figure.links, truths.begin(),
                             [this](const StrongLinkOn<G>& link) { return brief_consequence(link); });
      return "If " + fails(say, figure.links.front().from) + ", that puts " + words::list(truths) + "." +
             (loop ? kLoop : chain_verdict(say, figure));
    }
    std::string text = introduce_sets();
    for (const StrongLinkOn<G>& link : figure.links) {
      text += &link == figure.links.data()
                  ? "If " + premise(link) + ", "
                  : " Then " + premise(link) + by_rule((&link - 1)->to, link.from) + ", so ";
      text += consequence(link) + ".";
    }
    return text + (loop ? loop_verdict() : chain_verdict(say, figure) + rules_at_ends());
  }

  std::string blossom(bool brief) const {
    const std::string stem = say.cells(move.key_cells);
    std::string text = (brief ? "" : introduce_sets()) + stem + " is " +
                       say.digits(position.digits_in(move.key_cells), "or") + ".";
    TermOn<G> outcome = {figure.links[0].to.digit, {}};
    outcome.cells = move.key_cells & position.cells_with(outcome.digit);
    for (const StrongLinkOn<G>& link : figure.links) {
      text += " If it is " + say.digit(link.from.digit) + ", " +
              (brief ? "that puts " + brief_consequence(link) : premise(link) + ", so " + consequence(link)) +
              ".";
      outcome.cells |= link.to.cells;
    }
    return text + " So " + holds(say, outcome) + ".";
  }
};

}  // namespace

template <typename G>
std::string chain_verdict(const Words<G>& say, const FigureOn<G>& figure) {
  const TermOn<G>& first = figure.links.front().from;
  const TermOn<G>& last = figure.links.back().to;
  return (first == last ? " That is a contradiction, so " : " So ") + one_holds(say, first, last) + ".";
}

template <typename G>
std::string tell_links(const PositionOn<G>& position, const MoveOn<G>& move,
                       std::span<const CellSetOn<G>> sets, std::size_t room) {
  const LinkWriter<G> writer = {position, move, *move.figure, sets};
  for (const bool brief : {false, true}) {
    std::string text = move.figure->form == Form::spokes ? writer.blossom(brief) : writer.chain(brief);
    // The brief form has no place for a rule.
    if (text.size() <= room || G::kHasRules) return text;
  }
  return "Follow " + eureka_links(position.grid(), move) + ".";
}

template std::string chain_verdict(const Words<Classic>&, const FigureOn<Classic>&);
template std::string chain_verdict(const Words<General>&, const FigureOn<General>&);
template std::string tell_links(const PositionOn<Classic>&, const MoveOn<Classic>&,
                                std::span<const CellSetOn<Classic>>, std::size_t);
template std::string tell_links(const PositionOn<General>&, const MoveOn<General>&,
                                std::span<const CellSetOn<General>>, std::size_t);

}  // namespace pencilmark::logic
