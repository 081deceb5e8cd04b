#include "answers/diagnosis.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "rules/clues.hpp"
#include "runtime/tasks.hpp"

namespace pencilmark::answers {
namespace {

using variants::Found;
using variants::mask_of;

/// How unlikely it is that one digit was entered for the other. Nothing else is asked, because how hard or
/// how spare the repaired puzzle is picks the true repair of a published puzzle no better than chance.
int remoteness(int a, int b) {
  constexpr std::array kLookAlikes = {107, 207, 305, 308, 409, 506, 508, 608, 609, 809};
  const int apart = std::abs(a - b);
  if (apart == 1 || std::ranges::count(kLookAlikes, 100 * std::min(a, b) + std::max(a, b)) > 0) return 0;
  // The key above or below on a pad; then the same key on a pad that is the other way up, as a phone's is.
  return apart == 3 ? 1 : apart == 6 ? 2 : 3;
}

class Diagnosis {
 public:
  explicit Diagnosis(const Draft& draft)
      : draft_(draft),
        geometry_(draft.puzzle.geometry()),
        givens_(draft.puzzle.givens()),
        rules_(draft.puzzle.rules().list()),
        all_(variants::up_to(geometry_.size())) {}

  Check run() {
    check_.status = draft_.status;
    draft_.status == Status::multiple ? with_several() : without_solution();
    return late_ ? timed_out_check() : check_;
  }

 private:
  // Past these sizes, a search for each digit of each given, or for each rule, takes too long to be a help.
  bool tries_every_digit() const { return geometry_.cell_count() <= kCellCount; }
  bool tries_every_rule() const { return geometry_.size() <= 9; }

  /// Once time has run out, nothing more is found.
  std::vector<Found> search(std::span<const Change> changes, std::uint64_t limit) {
    std::vector<Found> found = late_ ? std::vector<Found>(changes.size()) : draft_.search(changes, limit);
    late_ = late_ || std::ranges::any_of(found, &Found::cut_short);
    return found;
  }

  void with_several() {
    find_ambiguous();
    check_.text = "multiple: a given may be missing; the solutions differ in " +
                  std::to_string(check_.ambiguous.size()) +
                  " cells: " + geometry_.names(check_.ambiguous, " ");
    if (tries_every_digit()) find_repairs(variants::run_of(0, 1, geometry_.cell_count()));
  }

  /// Each solution that is found settles every cell in which it differs from the first.
  void find_ambiguous() {
    const int cells = geometry_.cell_count();
    std::vector<bool> differs(cells);
    for (int next = 0; next < cells;) {
      std::vector<Change> changes;
      for (; next < cells && changes.size() < draft_.width; ++next) {
        const variants::Mask others = draft_.start[next] & ~mask_of(draft_.witness[next]);
        if (others != 0 && !differs[next]) changes.push_back({next, others});
      }
      for (const Found& found : search(changes, 1)) {
        for (int cell = 0; found.count > 0 && cell < cells; ++cell)
          differs[cell] = differs[cell] || found.grids[0][cell] != draft_.witness[cell];
      }
    }
    for (int cell = 0; cell < cells; ++cell) {
      if (differs[cell]) check_.ambiguous.push_back(cell);
    }
  }

  void find_repairs(const std::vector<int>& cells) {
    // No classic puzzle with fewer givens has one solution.
    constexpr int kFewestGivens = 17;
    const bool too_few =
        draft_.puzzle.rules().classic() && std::ranges::count(givens_, 0) > kCellCount - kFewestGivens;
    if (draft_.has_marks || too_few) return;
    // The digits that each cell's houses hold, its own among them.
    variants::Marks taken(givens_.size());
    for (const variants::House& house : geometry_.houses()) {
      variants::Mask held = 0;
      for (const int cell : house.cells) held |= givens_[cell] == 0 ? 0 : mask_of(givens_[cell]);
      for (const int cell : house.cells) taken[cell] |= held;
    }
    std::vector<Change> changes;
    for (const int cell : cells) {
      for (variants::Mask rest = givens_[cell] == 0 ? 0 : all_ & ~taken[cell]; rest != 0; rest &= rest - 1)
        changes.push_back({cell, variants::lowest_bit(rest)});
    }
    const std::vector<Found> found = search(changes, 2);
    for (std::size_t i = 0; i < changes.size(); ++i) {
      if (found[i].count == 1)
        check_.repairs.push_back({changes[i].cell, variants::lowest(changes[i].digits)});
    }
    std::ranges::stable_sort(check_.repairs, {},
                             [&](Repair repair) { return remoteness(givens_[repair.cell], repair.digit); });
  }

  void without_solution() {
    const std::vector<variants::Breach> breaches = check(draft_.puzzle);
    check_.conflicts = conflicts_of(breaches);
    const std::string cures = find_suspects();
    find_repairs(check_.suspects);
    if (tries_every_rule()) find_suspect_rules();
    check_.text = draft_.status == Status::invalid ? "invalid: " : "no solution: ";
    if (!breaches.empty()) check_.text += to_string(breaches) + "; ";
    check_.text += blame() + (cures.empty() ? "" : "; " + cures + " makes it unique");
  }

  /// Gives the digit of each suspect whose freeing leaves exactly one solution: "r1c1=5 or r2c3=7".
  std::string find_suspects() {
    std::vector<Change> changes;
    for (int cell = 0; cell < geometry_.cell_count(); ++cell) {
      if (draft_.start[cell] != all_) changes.push_back({cell, all_});
    }
    const std::vector<Found> found = search(changes, 2);
    std::string cures;
    for (std::size_t i = 0; i < changes.size(); ++i) {
      const int cell = changes[i].cell;
      if (found[i].count > 0) check_.suspects.push_back(cell);
      if (found[i].count == 1)
        cures += (cures.empty() ? "" : " or ") + geometry_.name(cell) + '=' +
                 std::to_string(found[i].grids[0][cell]);
    }
    return cures;
  }

  void find_suspect_rules() {
    std::vector<Found> found(late_ ? 0 : rules_.size());
    runtime::parallel_for(found.size(), [&](std::size_t index) {
      found[index].cut_short = draft_.deadline.passed();
      if (found[index].cut_short) return;
      const variants::Rules rules = without_rule(draft_.puzzle.rules(), index);
      const variants::Model model(rules, variants::Strength::full);
      found[index] = find(model, model.start(givens_), {1, 0, draft_.deadline});
    });
    for (std::size_t index = 0; index < found.size(); ++index) {
      late_ = late_ || found[index].cut_short;
      if (found[index].count > 0) check_.suspect_rules.push_back(index);
    }
  }

  /// A given is likelier to be mistyped than a rule, so rules are named only when no given is to blame.
  std::string blame() const {
    variants::Clues blamed{check_.suspects};
    if (blamed.givens.empty()) blamed.rules = check_.suspect_rules;
    const std::string list = names_of(blamed, draft_.puzzle.rules());
    if (list.empty() && draft_.has_marks) return "no one cell's marks are to blame";
    if (list.empty() && rules_.empty()) return "more than one given must be wrong";
    if (list.empty())
      return tries_every_rule() ? "no one given or rule is to blame" : "no one given is to blame";
    const bool several = blamed.givens.size() + blamed.rules.size() > 1;
    return std::string(draft_.has_marks ? "allowing every digit in " : "removing ") +
           (several ? "any one of " : "") + list + " restores a solution";
  }

  const Draft& draft_;
  const variants::Geometry& geometry_;
  const variants::Grid& givens_;
  const std::vector<variants::Rule>& rules_;
  const variants::Mask all_;
  Check check_;
  bool late_ = false;
};

}  // namespace

std::vector<int> conflicts_of(const std::vector<variants::Breach>& breaches) {
  std::set<int> cells;
  for (const variants::Breach& breach : breaches) cells.insert(breach.cells.begin(), breach.cells.end());
  return {cells.begin(), cells.end()};
}

std::string names_of(const variants::Clues& clues, const variants::Rules& rules) {
  std::string list = rules.geometry().names(clues.givens, " ");
  for (const std::size_t index : clues.rules) {
    const variants::Rule& rule = rules.list()[index];
    list.append(list.empty() ? "" : ", ").append("the ").append(to_string(rule.kind));
    list += rule.cells.empty() ? " rule" : " at " + rules.geometry().names(rule.cells, " ");
  }
  return list;
}

Check diagnose(const Draft& draft) { return Diagnosis(draft).run(); }
Check unique_check() { return {Status::unique, "unique: it has exactly one solution"}; }
Check timed_out_check() { return {Status::timeout, "timeout: the time limit ran out"}; }

}  // namespace pencilmark::answers
