// Sums with few open cells are solved exactly, and others by their bounds. Both that and bounding a sum by
// groups of cells that differ are ideas of sigh's Interactive Sudoku Solver.

#include "rules/propagators/sums.hpp"

#include <cstdlib>

#include "rules/board.hpp"
#include "rules/propagators/addends.hpp"

namespace pencilmark::variants {
namespace {

/// Any equation. A cell with a negative factor counts as `size + 1` less its digit, so that all are positive.
class Sum final : public Propagator {
 public:
  /// Cells that differ and have one factor.
  struct Part {
    Cells cells;
    int factor;
  };

  Sum(const Cells& members, std::vector<Part> parts, int total)
      : Propagator(members), parts_(std::move(parts)), total_(total) {
    for (const Part& part : parts_) {
      factors_.insert(factors_.end(), part.cells.size(), part.factor);
      unit_factors_ = unit_factors_ && std::abs(part.factor) == 1;
    }
  }

  bool narrow(Board& board) const override {
    // How far the total is above the least that the cells can make, and below the most.
    int above = total_, below = -total_, widest = 0, count = 0, left = total_;
    std::array<int, 4> open;
    for (int i = 0; i < std::ssize(cells); ++i) {
      const int low = factors_[i] * lowest(board[cells[i]]), high = factors_[i] * highest(board[cells[i]]);
      above -= std::min(low, high);
      below += std::max(low, high);
      widest = std::max(widest, std::abs(high - low));
      open[std::min(count, 3)] = i;
      count += low != high;
      left -= low & -static_cast<int>(low == high);
    }
    if (above < 0 || below < 0) return false;
    if (count == 0) return true;
    if (unit_factors_ && (count == 2 || count == 3)) return narrow_few(board, open, count, left);
    for (std::size_t i = 0; std::min(above, below) < widest && i < cells.size(); ++i) {
      const int factor = factors_[i], low = lowest(board[cells[i]]), high = highest(board[cells[i]]);
      const int up = share(factor > 0 ? above : below, factor),
                down = share(factor > 0 ? below : above, factor);
      if (!board.keep(cells[i], from_to(high - down, low + up))) return false;
    }
    return count == 1 || parts_.size() == cells.size() || narrow_parts(board);
  }

 private:
  int share(int slack, int factor) const { return unit_factors_ ? slack : slack / std::abs(factor); }

  bool narrow_few(Board& board, const std::array<int, 4>& open, int count, int total) const {
    const int mirror = board.model.size + 1;
    const auto turned = [&](int i, Mask mask) {
      return factors_[open[i]] > 0 ? mask : complements(mask, mirror);
    };
    const auto differ = [&](int i, int j) {
      return factors_[open[i]] == factors_[open[j]] && board.model.sees[cells[open[i]]][cells[open[j]]]
                 ? ~Mask{0}
                 : 0;
    };
    std::array<Mask, 3> masks{};
    for (int i = 0; i < count; ++i) {
      masks[i] = turned(i, board[cells[open[i]]]);
      total += factors_[open[i]] > 0 ? 0 : mirror;
    }
    if (count == 2 ? !narrow_two(masks.data(), total, differ(0, 1))
                   : !narrow_three(masks.data(), total, differ(0, 1), differ(0, 2), differ(1, 2))) {
      return false;
    }
    for (int i = 0; i < count; ++i) board.keep(cells[open[i]], turned(i, masks[i]));
    return true;
  }

  bool narrow_parts(Board& board) const {
    constexpr std::size_t kMostParts = 16;
    if (parts_.size() > kMostParts) return true;
    const int size = board.model.size;
    std::array<std::uint64_t, kMostParts> lows, highs;
    int above = total_, below = -total_;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      Least rising, falling;
      for (const int cell : parts_[i].cells) {
        rising.add(lowest(board[cell]));
        falling.add(size + 1 - highest(board[cell]));
      }
      const int factor = parts_[i].factor, least = rising.sum;
      const int most = static_cast<int>(parts_[i].cells.size()) * (size + 1) - falling.sum;
      above -= factor * (factor > 0 ? least : most);
      below += factor * (factor > 0 ? most : least);
      lows[i] = rising.digits;
      highs[i] = falling.digits;
    }
    if (above < 0 || below < 0) return false;
    for (std::size_t i = 0; std::min(above, below) < size - 1 && i < parts_.size(); ++i) {
      const int factor = parts_[i].factor;
      const Mask allowed =
          Least{lows[i]}.within(share(factor > 0 ? above : below, factor), size) &
          complements(Least{highs[i]}.within(share(factor > 0 ? below : above, factor), size), size + 1);
      for (const int cell : parts_[i].cells) {
        if (!board.keep(cell, allowed)) return false;
      }
    }
    return true;
  }

  std::vector<Part> parts_;
  /// One for each of `cells`.
  std::vector<int> factors_;
  int total_;
  bool unit_factors_ = true;
};

using Terms = std::vector<Equation::Term>;

/// Whether the cells all differ, and are all added or all taken away.
bool is_cage(const Model& model, const Terms& terms) {
  if (terms.empty() || std::ssize(terms) > model.size || std::abs(terms[0].factor) != 1) return false;
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    const auto is_seen = [&](Equation::Term other) { return model.sees[term->cell][other.cell]; };
    if (term->factor != terms[0].factor || !std::all_of(terms.begin(), term, is_seen)) return false;
  }
  return true;
}

std::vector<Sum::Part> parts_of(const Model& model, const Terms& terms) {
  std::vector<Sum::Part> parts;
  for (const Equation::Term& term : terms) {
    const auto part = std::find_if(parts.begin(), parts.end(), [&](const Sum::Part& other) {
      return other.factor == term.factor && std::ssize(other.cells) < model.size &&
             std::all_of(other.cells.begin(), other.cells.end(),
                         [&](int cell) { return model.sees[term.cell][cell]; });
    });
    if (part == parts.end()) {
      parts.push_back({{term.cell}, term.factor});
    } else {
      part->cells.push_back(term.cell);
    }
  }
  return parts;
}

}  // namespace

Equation& Equation::add(std::span<const int> cells, int factor) {
  for (const int cell : cells) {
    const auto term = std::find_if(terms.begin(), terms.end(), [&](const Term& t) { return t.cell == cell; });
    if (term == terms.end()) {
      terms.push_back({cell, factor});
    } else if ((term->factor += factor) == 0) {
      terms.erase(term);
    }
  }
  return *this;
}

Cells Equation::cells() const {
  Cells members(terms.size());
  std::ranges::transform(terms, members.begin(), &Term::cell);
  return members;
}

void add_equation(Model& model, const Equation& equation) {
  if (is_cage(model, equation.terms))
    return model.add(cage_of(model, equation.cells(), equation.total * equation.terms[0].factor));
  if (auto quick = equation.derived ? short_sum_of(model, equation) : nullptr)
    return model.add(std::move(quick));
  std::vector<Sum::Part> parts = parts_of(model, equation.terms);
  Cells cells;
  cells.reserve(equation.terms.size());
  for (const Sum::Part& part : parts) cells.insert(cells.end(), part.cells.begin(), part.cells.end());
  model.add(std::make_unique<Sum>(cells, std::move(parts), equation.total));
}

}  // namespace pencilmark::variants
