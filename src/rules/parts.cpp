#include "rules/parts.hpp"

#include "rules/board.hpp"

namespace pencilmark::variants {
namespace {

class Reasoner final : public Propagator {
 public:
  Reasoner(const Rule& source, const Reasoning& reasoning)
      : Propagator(source.cells), source_(source), reasoning_(reasoning) {}

  bool narrow(Board& board) const override {
    std::array<Mask, kLongestRule> marks;
    for (std::size_t i = 0; i < cells.size(); ++i) marks[i] = board[cells[i]];
    if (!reasoning_.narrow(source_, board.model.size, {marks.data(), cells.size()}, Depth::exact))
      return false;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (!board.keep(cells[i], marks[i])) return false;
    }
    return true;
  }

 private:
  const Rule source_;
  const Reasoning reasoning_;
};

/// A model takes every rule's groups before any of its other parts.
class ModelParts final : public Parts {
 public:
  ModelParts(Model& model, const Rule& rule, bool groups)
      : Parts(model.rules, model.strength == Strength::full), model_(model), rule_(rule), groups_(groups) {}

  void differ(const Cells& cells, std::string_view /*name*/) override {
    if (groups_) model_.add_distinct(cells);
  }
  bool sees(int a, int b) const override { return model_.sees[a][b]; }
  void only(const Cells& cells, Mask digits, const Wording& /*wording*/) override {
    for (std::size_t i = 0; !groups_ && i < cells.size(); ++i) model_.restrict(cells[i], digits);
  }
  void relate(int first, int second, Relation holds, const Wording& /*wording*/) override {
    if (!groups_) variants::relate(model_, first, second, holds);
  }
  void sum(const Equation& equation, const Wording& /*wording*/) override {
    if (!groups_) add_equation(model_, equation);
  }
  void reason(const Reasoning& reasoning, const Wording& /*wording*/) override {
    if (!groups_) model_.add(std::make_unique<Reasoner>(rule_, reasoning));
  }

 private:
  Model& model_;
  const Rule& rule_;
  const bool groups_;
};

}  // namespace

void separate_parts(Model& model, const Rule& rule) {
  ModelParts parts(model, rule, true);
  info_of(rule.kind).parts(parts, rule);
}

void add_parts(Model& model, const Rule& rule) {
  ModelParts parts(model, rule, false);
  info_of(rule.kind).parts(parts, rule);
}

std::vector<std::pair<int, int>> unmarked_neighbours(const Rules& rules, Kind mark, Kind other_mark) {
  const Geometry& geometry = rules.geometry();
  std::vector<Cells> marked(geometry.cell_count());
  for (const Rule& rule : rules.list()) {
    if (rule.kind != mark && rule.kind != other_mark) continue;
    marked[std::min(rule.cells[0], rule.cells[1])].push_back(std::max(rule.cells[0], rule.cells[1]));
  }
  std::vector<std::pair<int, int>> pairs;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    for (const int next : geometry.adjacent(cell)) {
      if (next > cell && !has(marked[cell], next)) pairs.emplace_back(cell, next);
    }
  }
  return pairs;
}

}  // namespace pencilmark::variants
