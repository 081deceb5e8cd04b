// Where a question about logic goes to the classic grid or to the general one.
#include "answers/logic.hpp"

#include <algorithm>

#include "logic/position.hpp"
#include "rules/mask.hpp"

namespace pencilmark::variants {
namespace {

/// A puzzle as it was set, and a position in it.
struct Situation {
  Puzzle puzzle;
  Position position;
  Alphabet alphabet = Alphabet::digits;
};

bool fits(const Puzzle& puzzle, const Position& position) {
  const int size = puzzle.rules().size();
  const auto has_cells = [&](const auto& items) {
    return items.empty() || items.size() == puzzle.givens().size();
  };
  return has_cells(position.digits) && has_cells(position.marks) &&
         std::ranges::all_of(position.digits, [&](int digit) { return digit <= size; }) &&
         std::ranges::all_of(position.marks, [&](Mask mask) { return (mask & ~up_to(size)) == 0; });
}

/// The record's cells are the position, and so are its rules of Kind::candidates that the givens lack. Any
/// other rule or irregular region that it brings counts as the puzzle's.
Result<Situation> situation_of(const Document& givens, const Record& record) {
  if (record.error != nullptr) return *record.error;
  const Rules& set = givens.puzzle.rules();
  const Rules& own = rules_of(record);
  if (own.size() != set.size() || own.geometry().layout() != set.geometry().layout())
    return Error{"the position is " + describe(*Rules::on(own.geometry())) + ", but the givens are " +
                 describe(set)};
  Position position = {copy_of(givens_of(record)),
                       record.candidates != nullptr ? marks_of(*record.candidates) : Marks()};
  std::vector<Rule> list = set.list();
  for (const Rule& rule : own.list()) {
    if (std::ranges::count(set.list(), rule) > 0) continue;
    if (rule.kind != Kind::candidates) {
      list.push_back(rule);
      continue;
    }
    position.marks.resize(position.digits.size(), up_to(set.size()));
    Mask listed = 0;
    for (const int digit : rule.digits) listed |= mask_of(digit);
    position.marks[rule.cells[0]] &= listed;
  }
  Result<Rules> rules = Rules::on(set.box() && !own.box() ? own.geometry() : set.geometry(), std::move(list));
  if (!rules) return rules.error();
  return Situation{*Puzzle::make(*std::move(rules), givens.puzzle.givens()), std::move(position),
                   givens.alphabet};
}

/// Calls `ask(position, givens)` in the classic engine's terms. Entries beside marks are checked first, since
/// they then clear their peers' marks.
template <typename Ask>
auto ask_classic(const Puzzle& puzzle, const Position& position, Ask ask) {
  const pencilmark::Puzzle givens = to_classic(puzzle.givens());
  const pencilmark::Puzzle entered = position.digits.empty() ? givens : to_classic(position.digits);
  if (position.marks.empty()) return ask(entered, givens);
  std::array<DigitSet, kCellCount> sets;
  std::ranges::transform(position.marks, sets.begin(), DigitSet::from_bits);
  if (position.digits.empty()) return ask(Candidates(sets), givens);
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (!entered[cell].blank()) sets[cell] = DigitSet::of(entered[cell].digit());
  }
  auto answer = ask(Candidates(sets), givens);
  if (!answer.mistakes.empty() || answer.status > Status::multiple) return answer;
  for (int cell = 0; cell < kCellCount; ++cell) {
    for (const Digit digit : entered[cell].blank() ? sets[cell] : DigitSet())
      sets[cell] = entered.allows(cell, digit) ? sets[cell] : sets[cell] - DigitSet::of(digit);
  }
  return ask(Candidates(sets), givens);
}

/// `classic(position, givens)` and `general(playing)` each give an Answer.
template <typename Answer, typename Classic, typename General>
Answer ask_at(const Situation& at, Ladder ladder, Classic classic, General general) {
  if (!fits(at.puzzle, at.position)) return {Status::invalid, {}, {}};
  if (at.puzzle.rules().classic()) return ask_classic(at.puzzle, at.position, classic);
  return ladder == Ladder::se ? Answer{Status::invalid, {}, {}}
                              : general({at.puzzle, at.position, at.alphabet});
}

Result<Situation> situation_of(const Record& record, const HintQuestion& question) {
  if (question.givens != nullptr) return situation_of(*question.givens, record);
  if (record.error != nullptr) return *record.error;
  const Document document = document_of(record);
  return Situation{document.puzzle, {}, document.alphabet};
}

Hint hint_at(const Situation& at, Ladder ladder, const Options& options) {
  return ask_at<Hint>(
      at, ladder,
      [&](const auto& grid, const auto& givens) { return hint_with(ladder, grid, givens, options); },
      [&](const answers::Playing& playing) { return answers::hint_general(playing, options); });
}

StepList list_at(const Situation& at, Ladder ladder, std::optional<Technique> technique,
                 const Options& options) {
  return ask_at<StepList>(
      at, ladder,
      [&](const auto& grid, const auto& givens) {
        return pencilmark::all_steps(ladder, grid, technique, givens, options);
      },
      [&](const answers::Playing& playing) { return answers::list_general(playing, technique, options); });
}

}  // namespace

Rating rate(const Puzzle& puzzle, const Options& options) {
  if (puzzle.rules().classic()) return pencilmark::rate(to_classic(puzzle.givens()), options);
  return answers::rate_general(puzzle, false, options);
}

std::optional<Level> rate_level(const Puzzle& puzzle, const Options& options) {
  if (puzzle.rules().classic()) return pencilmark::rate_level(to_classic(puzzle.givens()), options);
  const Rating rating = answers::rate_general(puzzle, true, options);
  return rating.status == Status::unique ? std::optional(rating.level) : std::nullopt;
}

Explanation explain(const Puzzle& puzzle, const Options& options) {
  if (puzzle.rules().classic()) return pencilmark::explain(to_classic(puzzle.givens()), options);
  return answers::explain_general(puzzle, Alphabet::digits, options);
}

Hint hint(const Puzzle& puzzle, const Position& position, const Options& options) {
  return hint_at({puzzle, position}, Ladder::player, options);
}

StepList all_steps(const Puzzle& puzzle, const Position& position, std::optional<Technique> technique,
                   const Options& options) {
  return list_at({puzzle, position}, Ladder::player, technique, options);
}

CombinationList combinations(const Puzzle& puzzle, const Position& position) {
  if (!fits(puzzle, position)) return {Status::invalid};
  return answers::combinations_general({puzzle, position, Alphabet::digits});
}

Rating rate(const Record& record, const Options& options) {
  if (record.variant != nullptr) return rate(record.variant->puzzle, options);
  if (!record.classic()) return {Status::invalid};
  return record.visit([&](const auto& grid) { return pencilmark::rate(grid, options); });
}

std::optional<Level> rate_level(const Record& record, const Options& options) {
  if (record.variant != nullptr) return rate_level(record.variant->puzzle, options);
  if (record.puzzle != nullptr) return pencilmark::rate_level(*record.puzzle, options);
  const Rating rating = rate(record, options);
  return rating.status == Status::unique ? std::optional(rating.level) : std::nullopt;
}

Explanation explain(const Record& record, Ladder ladder, const Options& options) {
  if (record.classic())
    return record.visit([&](const auto& grid) { return explain_with(ladder, grid, options); });
  if (record.variant == nullptr || ladder == Ladder::se) return {Status::invalid, {}};
  return answers::explain_general(record.variant->puzzle, record.variant->alphabet, options);
}

Hint hint(const Record& record, const HintQuestion& question, const Options& options) {
  if (record.classic() && question.givens == nullptr)
    return record.visit([&](const auto& grid) { return hint_with(question.ladder, grid, {}, options); });
  const Result<Situation> at = situation_of(record, question);
  return at ? hint_at(*at, question.ladder, options) : Hint{Status::invalid, {}, {}};
}

StepList all_steps(const Record& record, const HintQuestion& question, std::optional<Technique> technique,
                   const Options& options) {
  if (record.classic() && question.givens == nullptr) {
    return record.visit([&](const auto& grid) {
      return pencilmark::all_steps(question.ladder, grid, technique, {}, options);
    });
  }
  const Result<Situation> at = situation_of(record, question);
  return at ? list_at(*at, question.ladder, technique, options) : StepList{Status::invalid};
}

CombinationList combinations(const Record& record, const HintQuestion& question) {
  const Result<Situation> at = situation_of(record, question);
  return at ? combinations(at->puzzle, at->position) : CombinationList{Status::invalid};
}

Result<Document> position_in(const Document& givens, const Record& record) {
  const Result<Situation> at = situation_of(givens, record);
  if (!at) return at.error();
  const auto& [entered, marks] = at->position;
  const int size = at->puzzle.rules().size();
  Grid digits = at->puzzle.givens();
  std::vector<Rule> list = at->puzzle.rules().list();
  for (int cell = 0; cell < std::ssize(digits); ++cell) {
    const Mask own = !entered.empty() && entered[cell] != 0 ? mask_of(entered[cell])
                     : marks.empty()                        ? up_to(size)
                                                            : marks[cell];
    if (own != 0 && !several(own)) {
      digits[cell] = static_cast<std::uint8_t>(lowest(own));
    } else if (own != 0 && own != up_to(size)) {
      const WideDigitSet listed = WideDigitSet::from_bits(own);
      list.push_back({Kind::candidates, {cell}, 0, {listed.begin(), listed.end()}});
    }
  }
  Result<Rules> rules = Rules::on(at->puzzle.geometry(), std::move(list));
  if (!rules) return rules.error();
  Document document = givens;
  document.puzzle = *Puzzle::make(*std::move(rules), std::move(digits));
  return document;
}

void add_states(const Record& record, Explanation& explanation) {
  if (!record.classic() || explanation.steps.empty()) return;
  logic::Position position = record.visit([](const auto& grid) { return logic::Position(grid); });
  const auto index_of = [](Candidate candidate) { return 9 * candidate.cell + candidate.digit - 1; };
  for (Step& step : explanation.steps) {
    for (logic::CellId cell{}; cell < kCellCount; ++cell) {
      const int entry = position.blanks().contains(cell) ? 0 : position.entry(cell) + 1;
      step.entries.push_back(static_cast<std::uint8_t>(entry));
      step.marks.push_back(entry != 0 ? mask_of(entry) : position.digits(cell));
    }
    for (const Candidate candidate : step.eliminations) position.remove(index_of(candidate));
    for (const Candidate candidate : step.placements) position.place(index_of(candidate));
  }
}

}  // namespace pencilmark::variants
