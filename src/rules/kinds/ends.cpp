// Lines whose two ends bound the digits between them.

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

/// Calls `visit` with each two digits that the ends can hold, and the digits that they leave the inner cells.
template <typename Visit>
void for_each_ends(const Rule& rule, int size, std::span<const Mask> marks, Visit visit) {
  const bool lockout = rule.kind == Kind::lockout;
  const auto inner = marks.subspan(1, marks.size() - 2);
  for (Mask first = marks.front(); first != 0; first &= first - 1) {
    for (Mask end = marks.back(); end != 0; end &= end - 1) {
      const int low = std::min(lowest(first), lowest(end)), high = std::max(lowest(first), lowest(end));
      if (lockout && high - low < size / 2) continue;
      const Mask allowed = lockout ? ~from_to(low, high) : from_to(low + 1, high - 1);
      if (std::ranges::all_of(inner, [&](Mask mask) { return (mask & allowed) != 0; }))
        visit(lowest_bit(first), lowest_bit(end), allowed);
    }
  }
}

bool narrow_ends(const Rule& rule, int size, std::span<Mask> marks, Depth /*depth*/) {
  Mask firsts = 0, lasts = 0, inners = 0;
  for_each_ends(rule, size, marks, [&](Mask first, Mask last, Mask allowed) {
    firsts |= first;
    lasts |= last;
    inners |= allowed;
  });
  for (Mask& mask : marks) mask &= &mask == &marks.front() ? firsts : &mask == &marks.back() ? lasts : inners;
  return firsts != 0;
}

std::string tell_ends(const Account& account) {
  constexpr std::size_t kMostListed = 6;
  const std::size_t last = account.marks.size() - 1;
  std::vector<std::string> pairs;
  Mask inners = 0;
  for_each_ends(account.rule, account.size, account.marks, [&](Mask first, Mask end, Mask allowed) {
    pairs.push_back(account.digits(first, "") + '-' + account.digits(end, ""));
    inners |= allowed;
  });
  if (pairs.size() <= kMostListed)
    return " To leave every cell on it a digit, those ends can only be " + account.list(pairs, "or") + ".";
  std::string text;
  for (const std::size_t end : {std::size_t{0}, last}) {
    if (account.lost[end] == 0) continue;
    text += " With " + account.digits(account.lost[end], "or") + " in " + account.cell(end) +
            ", no candidate of " + account.cell(last - end) + " would suit the whole line.";
  }
  Mask lost = 0;
  for (std::size_t i = 1; i < last; ++i) lost |= account.lost[i] & ~inners;
  return lost == 0
             ? text
             : text + " No two digits that the ends can have allow " + account.digits(lost, "or") + " on it.";
}

void ends_parts(Parts& parts, const Rule& rule) {
  constexpr Reasoning kReasoning = {narrow_ends, tell_ends};
  if (rule.kind == Kind::between) {
    return parts.reason(kReasoning,
                        {Technique::between_line, "the between line from {at}",
                         "The digits on the line from {at} to {end} lie between those of its ends."});
  }
  parts.reason(kReasoning,
               {Technique::lockout_line, "the lockout line from {at}",
                "The ends {at} and {end} of the lockout line differ by at least {x}, and no digit on "
                "it is in their range.",
                parts.size / 2});
}

}  // namespace

KindRows ends_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::between,
               .keyword = "between",
               .name = "between line",
               .link = {"betweenline", "Grey, between circles"},
               .shape = Shape::line,
               .cells = {2, kLongestRule},
               .sentence = "Between: the digits on a line lie strictly between those at its ends.",
               .look = Look::ringed_line,
               .parts = ends_parts,
               .add = add_parts,
               .follow = follows_distances},
      KindInfo{.kind = Kind::lockout,
               .keyword = "lockout",
               .name = "lockout line",
               .genre = "Lockout",
               .link = {"lockout", "Between diamonds", "Lockout", "#AABEEF", 0.15},
               .shape = Shape::line,
               .cells = {2, kLongestRule},
               .sentence = "Lockout: a line’s ends differ by at least {}, and each digit on it is below both "
                           "or above both.",
               .filler = [](Kind /*kind*/, int size,
                            const DigitName& /*name*/) { return std::to_string(size / 2); },
               .look = Look::diamond_line,
               .parts = ends_parts,
               .add = add_parts,
               .follow = follows_distances},
  };
  return kRows;
}

}  // namespace pencilmark::variants
