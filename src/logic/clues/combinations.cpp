// Digits are chosen in ascending order, and each is seated in a cell at once, moving others on if need be. So
// a set that the cells cannot hold is given up as soon as a part of it does not fit.
#include "logic/clues/combinations.hpp"

#include "logic/words.hpp"

namespace pencilmark::logic {

template <typename Visit>
class Combinations::Enumeration {
 public:
  Enumeration(const Combinations& of, int low, int high, Mask needed, Visit visit)
      : of_(of), low_(low), high_(high), needed_(needed), visit_(visit) {
    for (const int digit : Bits(of.digits_)) {
      digits_[count_] = digit;
      before_[count_ + 1] = before_[count_] + digit + 1;
      ++count_;
    }
  }

  /// Returns false if it gave up.
  bool run() { return extend(0, static_cast<int>(of_.cells_.size()), 0, 0, Seating()); }

 private:
  /// Enough for any sum on a 9x9 grid, and for the short ones of a larger.
  static constexpr int kMostTries = 4000;

  bool extend(int from, int left, int sum, Mask chosen, const Seating& seating) {
    if (left == 0) {
      if (sum >= low_ && (needed_ & ~chosen) == 0) visit_(chosen, seating);
      return true;
    }
    const int most_after = before_[count_] - before_[std::max(0, count_ - left + 1)];
    for (int at = from; at + left <= count_ && sum + before_[at + left] - before_[at] <= high_; ++at) {
      const int digit = digits_[at];
      if (sum + digit + 1 + most_after < low_) continue;
      if (--tries_ < 0) return false;
      Seating wider = seating;
      Mask tried = 0;
      if (of_.seat(digit, wider, tried) &&
          !extend(at + 1, left - 1, sum + digit + 1, chosen | bit(digit), wider))
        return false;
    }
    return true;
  }

  const Combinations& of_;
  int low_;
  int high_;
  Mask needed_;
  Visit visit_;
  int tries_ = kMostTries;
  /// The digits on offer, and the sum of those before each.
  int count_ = 0;
  std::array<int, General::kMostDigits> digits_;
  std::array<int, General::kMostDigits + 1> before_{};
};

Combinations::Combinations(std::span<const Mask> cells) : cells_(cells) {
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    digits_ |= cells[cell];
    for (const int digit : Bits(cells[cell])) holders_[digit] |= bit(cell);
  }
}

bool Combinations::seat(int digit, Seating& seating, Mask& tried) const {
  Mask chair = holders_[digit] & ~seating.taken;
  while (chair == 0) {
    const Mask wanted = holders_[digit] & ~tried;
    if (wanted == 0) return false;
    tried |= bit(lowest(wanted));
    if (seat(seating.digit_in[lowest(wanted)], seating, tried)) chair = wanted;
  }
  seating.taken |= bit(lowest(chair));
  seating.digit_in[lowest(chair)] = static_cast<std::int8_t>(digit);
  return true;
}

/// A cell can take another's digit just if that one can move on in turn, and so on round to the first.
void Combinations::add_supported(const Seating& seating, std::span<Mask> kept) const {
  const int count = static_cast<int>(cells_.size());
  std::array<Mask, 32> reach;
  for (int cell = 0; cell < count; ++cell) reach[cell] = holders_[seating.digit_in[cell]];
  for (int via = 0; via < count; ++via) {
    for (int cell = 0; cell < count; ++cell) reach[cell] |= (reach[cell] & bit(via)) != 0 ? reach[via] : 0;
  }
  for (int cell = 0; cell < count; ++cell) {
    for (const int taker : Bits(holders_[seating.digit_in[cell]]))
      kept[taker] |= (reach[taker] & bit(cell)) != 0 ? bit(seating.digit_in[cell]) : 0;
  }
}

int Combinations::extreme(bool least) const {
  Seating seating{};
  int sum = 0, left = static_cast<int>(cells_.size());
  for (Mask rest = digits_; rest != 0 && left > 0;) {
    const int digit = least ? lowest(rest) : variants::highest(rest) - 1;
    rest ^= bit(digit);
    if (Mask tried = 0; !seat(digit, seating, tried)) continue;
    sum += digit + 1;
    --left;
  }
  return left == 0 ? sum : 0;
}

Combinations::Survey Combinations::survey(int low, int high, Mask needed, std::span<Mask> kept) const {
  Survey found;
  const auto add = [&](Mask digits, const Seating& seating) {
    found.any |= digits;
    found.every &= digits;
    if (!kept.empty()) add_supported(seating, kept);
  };
  found.complete = Enumeration<decltype(add)>(*this, low, high, needed, add).run();
  return found;
}

std::optional<std::vector<Mask>> Combinations::list(int total, Mask needed) const {
  std::vector<Mask> all;
  const auto add = [&](Mask digits, const Seating& /*seating*/) { all.push_back(digits); };
  if (!Enumeration<decltype(add)>(*this, total, total, needed, add).run()) return std::nullopt;
  return all;
}

std::string combinations_text(std::span<const Mask> cells, int total, Mask needed, std::size_t most) {
  const std::optional<std::vector<Mask>> all = Combinations(cells).list(total, needed);
  if (!all || all->size() > most) return "";
  std::vector<std::string> sums;
  for (const Mask digits : *all) {
    std::string& sum = sums.emplace_back();
    for (const int digit : Bits(digits)) sum += (sum.empty() ? "" : "+") + std::to_string(digit + 1);
  }
  return words::list(sums, "or");
}

}  // namespace pencilmark::logic
