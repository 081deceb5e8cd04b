// Which column of a record is the attempt. Marking the answer key by mistake gives full marks to anyone, and
// an attempt need not be a grid, so a column is a candidate unless something shows that it is not.

#include <algorithm>
#include <functional>

#include "pencilmark/variants_batch.hpp"
#include "read/parse/cells.hpp"
#include "read/parse/line.hpp"

namespace pencilmark {
namespace read {
namespace {

constexpr std::string_view kAttemptWords =
    "attempt response resp reply prediction pred predicted completion guess generation submission";
/// Either an attempt or the key.
constexpr std::string_view kAnswerWords = "answer solution output";
constexpr std::string_view kKeyWords = "expected gold true truth correct reference target";
constexpr std::string_view kPromptWords = "prompt instruction system";
// The last words of names that account for a number, for one word, and for several words.
constexpr std::string_view kMeasureWords =
    "id uuid index idx no number num seed rating score difficulty level er ep ed effort clue given blank "
    "count size token time timestamp second ms latency elapsed duration cost temperature date at line "
    "unnamed";
constexpr std::string_view kLabelWords =
    "id uuid name source status error code difficulty level split part type kind variant symmetry url reason";
constexpr std::string_view kPhraseWords = "title author technique date time timestamp at";

struct Column {
  Column(const Member& member, const Record& puzzle, Names& names)
      : name(member.name),
        value(member.value),
        words(name.substr(name.rfind('.') + 1)),
        meaning(&names.meaning_of(name.substr(name.rfind('.') + 1))),
        grid(attempt_in(value, puzzle)),
        holds_grid(!grid.empty() || is_bare_grid(value)) {}

  bool is_named_as_answer() const { return words.ends_with(kAttemptWords) || words.ends_with(kAnswerWords); }
  bool is_named_as_key() const {
    return words.has(kKeyWords) || words.joined() == "key" ||
           (words.has(kAnswerWords) && words.ends_with("key"));
  }
  bool is_named_as_attempt() const { return words.has(kAttemptWords) && !is_named_as_key(); }
  bool is_named_as_puzzle() const { return meaning->role >= Role::board || words.ends_with(kPromptWords); }
  bool is_one_word() const { return value.find_first_of(" \n") == kNowhere; }
  bool is_mark(Names& names) const {
    const Meaning& word = names.meaning_of(value);
    return is_one_word() && (word.is_level || word.stem == "true" || word.stem == "false");
  }

  /// Whether its name or its value suggests an id, a number or the like.
  bool may_describe_record(Names& names) const {
    if (name.starts_with("definition.") || (words.ends_with(kPromptWords) && !is_bare_grid(value)))
      return true;
    if (holds_grid || is_named_as_answer()) return false;
    if (name.empty() && value.empty()) return true;
    if (words.ends_with(kLabelWords) || words.ends_with(kMeasureWords) ||
        (!words.empty() && meaning->says != Says::unknown))
      return true;
    if (!is_one_word()) return false;
    // A long run of cells is what is left of a grid.
    constexpr std::size_t kLongestNumber = 16;
    if (std::ranges::any_of(value, is_digit))
      return value.size() <= kLongestNumber || 10 * count_cells(value) < 9 * value.size();
    return is_mark(names);
  }

  /// Whether its name and its value agree on that. Either alone may be those of an attempt that failed.
  bool surely_describes_record(Names& names) const {
    if (!may_describe_record(names)) return false;
    if (name.starts_with("definition.") || words.ends_with(kPromptWords) || words.ends_with(kPhraseWords) ||
        is_mark(names))
      return true;
    const bool has_digit = std::ranges::any_of(value, is_digit),
               has_letter = std::ranges::any_of(value, is_letter);
    if (has_digit && has_letter)
      return is_one_word() ||
             (words.ends_with(kLabelWords) && !has_prose(value.substr(value.find_first_of("0123456789"))));
    if (has_letter)
      return is_one_word() &&
             (words.ends_with(kLabelWords) || (value == "null" && words.ends_with(kMeasureWords)));
    // A row with no names may start with its number.
    const bool is_row_number = words.empty() || (has_digit && (name == "field_1" || name == "item_1"));
    return is_row_number || words.ends_with(kMeasureWords) || (!has_digit && words.ends_with(kLabelWords));
  }

  std::string_view name;
  std::string_view value;
  Phrase words;
  const Meaning* meaning;
  /// Empty unless it holds one of the puzzle's shape.
  variants::Grid grid;
  bool holds_grid;
};

using Columns = std::vector<Column>;

std::string between_dots(std::string_view name) { return '.' + in_lower_case(name) + '.'; }

/// By name, by number, or by a part of the path in either case.
Columns columns_called(const std::string& wanted, Columns columns) {
  if (const auto named = std::ranges::find(columns, wanted, &Column::name); named != columns.end())
    return {*named};
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (std::to_string(i + 1) == wanted) return {columns[i]};
  }
  std::erase_if(columns, [&](const Column& column) {
    return between_dots(column.name).find(between_dots(wanted)) == kNowhere;
  });
  return columns;
}

/// Where no name points to the puzzle, only one copy of it goes: another may be an attempt that adds nothing.
void remove_puzzle(Columns& columns, const variants::Grid& puzzle) {
  const auto is_puzzle = [&](const Column& column) {
    if (column.meaning->role == Role::puzzle)
      return column.grid.empty() || std::ranges::count(column.grid, 0) > 0;
    return column.grid == puzzle && column.is_named_as_puzzle();
  };
  if (std::erase_if(columns, is_puzzle) > 0) return;
  const auto copy = std::ranges::find_if(
      columns, [&](const Column& column) { return column.grid == puzzle && !column.is_named_as_answer(); });
  if (copy != columns.end() && columns.size() > 1) columns.erase(copy);
}

/// A column that is named as the attempt always stays, so beside one the key can never be all that is left.
void keep_candidates(Columns& columns, const variants::Grid& puzzle, Names& names) {
  const bool is_named = std::ranges::any_of(columns, [&](const Column& column) {
    return column.is_named_as_attempt() && !column.may_describe_record(names);
  });
  std::erase_if(columns, [&](const Column& column) {
    return is_named ? column.may_describe_record(names) : column.surely_describes_record(names);
  });
  remove_puzzle(columns, puzzle);
  // Beside a `response`, one word is a label, such as the model's name.
  std::erase_if(columns, [&](const Column& column) {
    return is_named && !column.holds_grid && !column.is_named_as_answer() && !column.is_named_as_attempt() &&
           column.value.find_first_of(" \n0123456789") == kNowhere;
  });
}

/// The puzzle among words is a reply that restates it, and no attempt.
variants::Grid attempt_of(const Column& column, const variants::Grid& puzzle) {
  return column.grid == puzzle && has_prose(column.value) ? variants::Grid() : column.grid;
}

template <typename List, typename Name>
std::string listed(const List& items, Name name_of) {
  constexpr std::size_t kLongestList = 200;
  std::string text;
  for (const auto& item : items) {
    if (text.size() > kLongestList) return text + ", ...";
    text += (text.empty() ? "" : ", ") + in_quotes(std::invoke(name_of, item));
  }
  return text;
}

Error in_doubt(const Record& answer, const std::string& cause) {
  return {"the attempt is ambiguous: " + cause,
          {{}, answer.line},
          Code::ambiguous,
          {{"answer-column", "", "chooses one"}}};
}

}  // namespace
}  // namespace read

Result<variants::Grid> AttemptChooser::choose(const Record& answer, const Record& puzzle) {
  using read::Column;
  const variants::Grid givens = variants::copy_of(variants::givens_of(puzzle));
  variants::Grid whole = variants::copy_of(variants::givens_of(answer));
  if (whole.size() != givens.size()) whole.clear();
  if (answer.origin == nullptr) return whole;
  const std::vector<Member>& members = answer.origin->members;
  if (members.empty()) return whole.empty() ? attempt_in(answer.origin->text, puzzle) : whole;
  read::Names names;
  read::Columns columns;
  for (const Member& member : members) columns.emplace_back(member, puzzle, names);
  if (members.size() == 1 && members[0].name.empty()) return read::attempt_of(columns.front(), givens);
  if (!column_.empty()) {
    columns = read::columns_called(column_, std::move(columns));
    if (columns.empty()) {
      return Error{"the answer's column " + read::in_quotes(column_) + " is none of " +
                       read::listed(members, &Member::name),
                   {{}, answer.line},
                   Code::usage};
    }
    if (columns.size() == 1) return read::attempt_of(columns.front(), givens);
  }
  read::keep_candidates(columns, givens, names);
  // A grid under the name `puzzle` may be an unfinished attempt that a program has written out.
  const bool has_failed = std::ranges::any_of(
      members, [](const Member& member) { return member.name == "error" && !member.value.empty(); });
  const bool is_unfinished =
      column_.empty() && whole != givens && std::ranges::count(whole, 0) > 0 && !has_failed;
  if (columns.empty()) return is_unfinished ? whole : variants::Grid();
  if (std::ranges::none_of(columns, &Column::holds_grid)) return variants::Grid();
  if (columns.size() > 1) {
    rivals_.clear();
    for (const Column& column : columns) rivals_.emplace_back(column.name);
  }
  const Column& only = columns.front();
  if (std::ranges::count(rivals_, only.name) > 0)
    return read::in_doubt(answer, "it may be any of " + read::listed(rivals_, std::identity()));
  if (column_.empty() && only.is_named_as_key())
    return read::in_doubt(answer,
                          "the only grid is " + read::in_quotes(only.name) + ", which is named as the key");
  return read::attempt_of(only, givens);
}

}  // namespace pencilmark
