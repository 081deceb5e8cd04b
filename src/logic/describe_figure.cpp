// The words, links and sets of the patterns that have a figure.
#include "logic/describe.hpp"
#include "logic/grids.hpp"
#include "logic/patterns/figure.hpp"
#include "logic/words.hpp"

namespace pencilmark::logic {
namespace {

using T = Technique;
using Role = PatternSet::Role;

template <typename G>
std::string places_text(const Words<G>& say, const StrongLinkOn<G>& link) {
  return say.digit(link.from.digit) + " of " + say.unit(link.unit) + " is in " +
         say.cells(link.cells(), "or");
}

template <typename G>
std::string turbot_text(const Words<G>& say, const FigureOn<G>& figure) {
  const StrongLinkOn<G>& a = figure.links[0];
  const StrongLinkOn<G>& b = figure.links[1];
  const CellSetOn<G> joint = a.to.cells | b.from.cells;
  const UnitId shared = say.grid.unit_holding(joint);
  return "The " + places_text(say, a) + ", and the " + places_text(say, b) + ". At most one of " +
         say.cells(joint) + " is " + say.digit(a.to.digit) + ", as they share " + say.unit(shared) + "." +
         chain_verdict(say, figure);
}

template <typename G>
std::string w_wing_text(const Words<G>& say, const MoveOn<G>& move) {
  const std::vector<StrongLinkOn<G>>& links = move.figure->links;
  const StrongLinkOn<G>& middle = links[1];
  return say.cells(links[0].set | links[2].set) + " are each " + say.digits(move.digits, "or") + ". The " +
         say.digit(middle.to.digit) + " of " + say.unit(middle.unit) + " is in " +
         say.cells(middle.from.cells) + ", which sees " + say.cells(links[0].set) + ", or in " +
         say.cells(middle.to.cells) + ", which sees " + say.cells(links[2].set) +
         ", so those two are not both " + say.digit(middle.to.digit) + "." + chain_verdict(say, *move.figure);
}

template <typename G>
std::string remote_pair_text(const Words<G>& say, const MoveOn<G>& move) {
  std::vector<std::string> order;
  std::array<CellSetOn<G>, 2> alike{};
  for (const StrongLinkOn<G>& link : move.figure->links) {
    alike[order.size() % 2] |= link.set;
    order.push_back(say.cells(link.set));
  }
  return words::list(order) + " are each " + say.digits(move.digits, "or") + ", and each sees the next. So " +
         say.cells(alike[0]) + " hold one of those digits, and " + say.cells(alike[1]) +
         " hold the other. A cell that sees one of each holds neither.";
}

/// The first cell of color a that sees one of another color, or of its own: "r1c2 (a) sees r1c7 (c)".
template <typename G>
std::string sighting(const Words<G>& say, const std::vector<PartOn<G>>& colors, int other) {
  for (const CellId cell : colors[0].cells) {
    const CellSetOn<G> seen = say.grid.peers(cell) & colors[other].cells;
    if (!seen.empty())
      return say.cell(cell) + " (a) sees " + say.cell(seen.first()) + " (" + words::letter(other) + ")";
  }
  return "";
}

template <typename G>
std::string coloring_text(const Words<G>& say, const MoveOn<G>& move) {
  const std::vector<PartOn<G>>& colors = move.figure->parts;
  const std::string name = say.digits(move.digits);
  std::string text = "Where " + name + " has just two places in a unit, give them opposite colors.";
  for (int i = 0; i < std::ssize(colors); i += 2) {
    text += (i == 0 ? " Either" : " Likewise, either") + (" color " + words::letter(i)) + " (" +
            say.cells(colors[i].cells) + ") is " + name + " throughout, or color " + words::letter(i + 1) +
            " (" + say.cells(colors[i + 1].cells) + ") is.";
  }
  const bool trap = move.type == 1;
  const std::string neither = " cell that sees both colors is not " + name + ".";
  if (move.technique == T::simple_coloring)
    return text +
           (trap ? " A" + neither : " But " + sighting(say, colors, 0) + ", so color a is not " + name + ".");
  if (trap)
    return text + " As " + sighting(say, colors, 2) + ", color b or color d is " + name + ", and a" + neither;
  return text + " But " + sighting(say, colors, 2) + ", and " + sighting(say, colors, 3) +
         ", so color a is not " + name + ".";
}

std::string sue_de_coq_text(const Move& move) {
  const std::vector<PartOn<Classic>>& parts = move.figure->parts;
  const std::string line = kSay.unit(lowest_unit(move.units));
  const std::string box = kSay.units(move.units & (move.units - 1));
  const auto side = [&](const PartOn<Classic>& part, const std::string& unit) {
    return " In " + unit + ", " + kSay.cells(part.cells) + " can hold only " + kSay.digits(part.digits) + ".";
  };
  return kSay.cells(parts[0].cells) + " can hold only " + kSay.digits(parts[0].digits) + "." +
         side(parts[1], line) + side(parts[2], box) +
         " Those cells need every one of these digits, so they use up " +
         kSay.digits(parts[1].digits | (parts[0].digits & ~parts[2].digits)) + " in " + line +
         ", as well as " + kSay.digits(parts[2].digits | (parts[0].digits & ~parts[1].digits)) + " in " +
         box + ".";
}

template <typename G>
std::string reasoning(const PositionOn<G>& position, const MoveOn<G>& move, const Step& step,
                      std::size_t room) {
  const Words<G> say{position.grid()};
  switch (move.technique) {
    case T::skyscraper:
    case T::two_string_kite:
    case T::turbot_fish:
    case T::empty_rectangle: return turbot_text(say, *move.figure);
    case T::w_wing: return w_wing_text(say, move);
    case T::remote_pair: return remote_pair_text(say, move);
    case T::simple_coloring:
    case T::multi_coloring: return coloring_text(say, move);
    default: break;
  }
  if constexpr (!G::kHasRules) {
    if (move.technique == T::sue_de_coq) return sue_de_coq_text(move);
  }
  std::vector<CellSetOn<G>> sets;
  for (const PatternSet& set : step.sets) {
    if (set.role != Role::als) continue;
    CellSetOn<G>& members = sets.emplace_back();
    for (const int cell : set.cells) members.add(static_cast<CellId>(cell));
  }
  return tell_links(position, move, sets, room);
}

/// The index of the set among the step's, where it is added if it is new. -1 for no cells, or a group of one.
template <typename Cells>
int set_index(Step& step, Role role, const Cells& members, Mask held) {
  if (role == Role::group ? !members.several() : members.empty()) return -1;
  PatternSet set = to_public(role, members, held);
  const auto same = [&](const PatternSet& other) {
    return other.role == role && other.cells == set.cells && other.digits == set.digits;
  };
  const auto index = std::find_if(step.sets.begin(), step.sets.end(), same) - step.sets.begin();
  if (index == std::ssize(step.sets)) step.sets.push_back(std::move(set));
  return static_cast<int>(index);
}

template <typename G>
void add_links(const PositionOn<G>& position, const MoveOn<G>& move, Step& step) {
  const FigureOn<G>& figure = *move.figure;
  const auto add = [&](const TermOn<G>& from, const TermOn<G>& to, bool strong, CellSetOn<G> set) {
    step.links.push_back({{from.cells.first(), from.digit + 1},
                          {to.cells.first(), to.digit + 1},
                          strong,
                          set_index(step, Role::group, from.cells, bit(from.digit)),
                          set_index(step, Role::group, to.cells, bit(to.digit)),
                          set_index(step, Role::als, set, position.digits_in(set))});
  };
  // In a pattern that is made of sets, a cell with two candidates is one too.
  const bool of_sets =
      move.technique == T::wxyz_wing || (move.technique >= T::als_xz && move.technique <= T::death_blossom);
  const StrongLinkOn<G>* before = nullptr;
  for (const StrongLinkOn<G>& link : figure.links) {
    if (figure.form == Form::spokes) {
      add({link.from.digit, move.key_cells}, link.from, false, {});
    } else if (before != nullptr && figure.form != Form::web) {
      add(before->to, link.from, false, {});
    }
    add(link.from, link.to, true, of_sets || link.set.several() ? link.set : CellSetOn<G>());
    before = &link;
  }
  if (figure.form == Form::loop) add(figure.links.back().to, figure.links.front().from, false, {});
}

}  // namespace

template <typename G>
void describe_figure(const PositionOn<G>& position, const MoveOn<G>& move, std::size_t room, Step& step) {
  const Words<G> say{position.grid()};
  const FigureOn<G>& figure = *move.figure;
  for (const CellId cell : move.cells) step.cells.push_back(cell);
  step.digits = WideDigitSet::from_bits(move.digits);
  for (const PartOn<G>& part : figure.parts)
    step.sets.push_back(to_public(part.role, part.cells, part.digits));
  add_links(position, move, step);

  UnitSetOn<G> region = move.units;
  if (move.technique >= T::skyscraper && move.technique <= T::empty_rectangle) {
    region = G::only(figure.links[0].unit);
    region |= G::only(figure.links[1].unit);
  } else if (region == UnitSetOn<G>()) {
    region = G::only(
        say.grid.box_around((move.key_cells.empty() ? figure.links[0].from.cells : move.key_cells).first()));
  }
  int count = 0;
  for (const UnitId unit : G::each(region)) cite(say.grid, unit, step), ++count;
  step.where = "Look at the " + (single(move.digits) ? say.digits(move.digits) + "s" : "candidates") +
               (count > 1 ? " in " : ", starting in ") + say.units(region) + ".";
  step.text = reasoning(position, move, step, room);
}

template void describe_figure(const PositionOn<Classic>&, const MoveOn<Classic>&, std::size_t, Step&);
template void describe_figure(const PositionOn<General>&, const MoveOn<General>&, std::size_t, Step&);

}  // namespace pencilmark::logic
