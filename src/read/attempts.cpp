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
constexpr std::string_view kKeyWords = "expected gold true correct reference target";
constexpr std::string_view kAsideWords = "prompt instruction system name id";

bool has_any(const std::vector<std::string>& words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, list); });
}

struct Column {
  Column(const Member& member, Context context)
      : name(member.name),
        value(member.value),
        words(words_in(name.substr(name.rfind('.') + 1))),
        meaning(&context.meaning_of(name.substr(name.rfind('.') + 1))) {
    if (!is_bare_grid(value)) return;
    if (const Entry entry{read_run(value, context)}; entry.lacks_rules()) grid = entry.digits();
  }

  bool ends_with(std::string_view list) const { return !words.empty() && is_among(words.back(), list); }
  bool is_named_as_answer() const { return ends_with(kAttemptWords) || ends_with(kAnswerWords); }
  bool is_named_as_attempt() const { return has_any(words, kAttemptWords) && !has_any(words, kKeyWords); }
  bool is_named_as_puzzle() const { return meaning->role >= Role::board || ends_with(kAsideWords); }

  /// Whether its name or value shows it to be an id, a number or the like.
  bool describes_record(Names& names) const {
    if (grid || is_named_as_answer()) return false;
    if (name.empty() && value.empty()) return true;
    if (ends_with(kAsideWords) || (!words.empty() && meaning->says != Says::unknown)) return true;
    if (value.find_first_of(" \n") != kNowhere) return false;
    // A long run of cells is what is left of a grid.
    constexpr std::size_t kLongestNumber = 16;
    if (std::ranges::any_of(value, is_digit))
      return value.size() <= kLongestNumber || 10 * count_cells(value) < 9 * value.size();
    const Meaning& word = names.meaning_of(value);
    return word.is_level || word.stem == "true" || word.stem == "false";
  }

  std::string_view name;
  std::string_view value;
  std::vector<std::string> words;
  const Meaning* meaning;
  std::optional<variants::Grid> grid;
};

using Columns = std::vector<Column>;

std::string between_dots(std::string_view name) {
  std::string path = '.' + std::string(name) + '.';
  for (char& c : path) c = is_letter(c) ? static_cast<char>(c | 0x20) : c;
  return path;
}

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
    if (column.meaning->role == Role::puzzle) return !column.grid || std::ranges::count(*column.grid, 0) > 0;
    return column.grid == puzzle && column.is_named_as_puzzle();
  };
  if (std::erase_if(columns, is_puzzle) > 0) return;
  const auto copy = std::ranges::find_if(
      columns, [&](const Column& column) { return column.grid == puzzle && !column.is_named_as_answer(); });
  if (copy != columns.end() && columns.size() > 1) columns.erase(copy);
}

void keep_candidates(Columns& columns, const variants::Grid& puzzle, Names& names) {
  std::erase_if(columns, [&](const Column& column) { return column.describes_record(names); });
  remove_puzzle(columns, puzzle);
  if (std::ranges::none_of(columns, &Column::is_named_as_attempt)) return;
  // Beside a `response`, one word is a label, such as the model's name.
  std::erase_if(columns, [](const Column& column) {
    return !column.grid && !column.is_named_as_answer() && !column.is_named_as_attempt() &&
           column.value.find_first_of(" \n0123456789") == kNowhere;
  });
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

}  // namespace
}  // namespace read

Result<variants::Grid> AttemptChooser::choose(const Record& answer, variants::GridView givens) {
  using read::Column;
  const variants::Grid puzzle = variants::copy_of(givens);
  const auto if_it_fits = [&](const variants::Grid& grid) {
    return grid.size() == puzzle.size() ? grid : variants::Grid();
  };
  const variants::Grid whole = if_it_fits(variants::copy_of(variants::givens_of(answer)));
  if (answer.origin == nullptr || answer.origin->members.empty()) return whole;
  const std::vector<Member>& members = answer.origin->members;
  read::Session session({});
  read::Columns columns;
  for (const Member& member : members) columns.emplace_back(member, read::Context{&session});
  if (!column_.empty()) {
    columns = read::columns_called(column_, std::move(columns));
    if (columns.empty()) {
      return Error{"the answer's column " + read::in_quotes(column_) + " is none of " +
                       read::listed(members, &Member::name),
                   {{}, answer.line},
                   Code::usage};
    }
    if (columns.size() == 1) return if_it_fits(columns.front().grid.value_or(variants::Grid()));
  }
  read::keep_candidates(columns, puzzle, session.names);
  // A grid under the name `puzzle` may be an unfinished attempt that a program has written out.
  const bool has_failed = std::ranges::any_of(
      members, [](const Member& member) { return member.name == "error" && !member.value.empty(); });
  if (columns.empty()) return column_.empty() && whole != puzzle && !has_failed ? whole : variants::Grid();
  if (std::ranges::none_of(columns, [](const Column& column) { return column.grid.has_value(); }))
    return variants::Grid();
  if (columns.size() > 1) {
    rivals_.clear();
    for (const Column& column : columns) rivals_.emplace_back(column.name);
  }
  if (std::ranges::count(rivals_, columns.front().name) == 0) return if_it_fits(*columns.front().grid);
  return Error{"the attempt is ambiguous: it may be any of " + read::listed(rivals_, std::identity()),
               {{}, answer.line},
               Code::ambiguous,
               {{"answer-column", "", "chooses one"}}};
}

}  // namespace pencilmark
