#include "read/select/sequence.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "read/parse/cells.hpp"
#include "read/select/finder.hpp"

namespace pencilmark::read {
namespace {

using Type = Statement::Type;

/// A record waits through no more lines than this for a rule, and a typed puzzle has no more than this.
constexpr std::size_t kMostIdleLines = 1000;
constexpr std::size_t kMostTypedLines = 20'000;
constexpr std::size_t kSamuraiGrids = 5;

bool is_break(const Statement& line) { return line.type == Type::empty; }
bool is_grid_rule(const Statement& line) { return line.type == Type::grid_rule; }
bool is_on_cells(const Statement& line) { return line.type >= Type::regions; }
bool is_any_rule(const Statement& line) { return line.type >= Type::grid_rule; }
bool is_statement(const Statement& line) { return line.type > Type::other; }

/// Givens and a grid of their regions' labels, as one jigsaw.
Content jigsaw_of(const Entry& givens, const variants::Grid& labels) {
  variants::Document document = givens.document();
  const auto rules = variants::Rules::make(givens.geometry().size(), {labels.begin(), labels.end()});
  if (!rules) return rules.error();
  document.puzzle = *variants::Puzzle::make(*rules, givens.digits());
  document.form = variants::Form::jigsaw;
  return content_of(std::move(document));
}

}  // namespace

bool Sequence::is_settled() const {
  return types_ >> static_cast<int>(Type::opening) == 0 && !objection_ && !is_under_solution_ &&
         !is_under_samurai_ && (!givens_ || setting_ == Setting::text);
}

void Sequence::add(Entries entries, Setting setting, Role label) {
  if (entries.empty()) return;
  for (; !entries.empty(); entries.pop_front()) {
    Entry& entry = entries.front();
    objection_was_met_ = objection_was_met_ || !entry.failed() || !entry.origin || entry.origin->text.empty();
    const bool is_cells = entry.lacks_rules() || (entry.failed() && (is_typed() || !entry.one_line));
    if (join(entry, setting, label)) continue;
    if (setting == Setting::program || (setting == Setting::text && is_cells) ||
        (is_typed() && !givens_ && is_cells)) {
      add_held(std::move(entry), setting);
      continue;
    }
    close();
    object(entry, objection_);
    pass_on(std::move(entry));
    follows_record_ = true;
    was_released_ = false;
  }
  is_under_solution_ = false;
}

/// Whether the entry is part of the puzzle in hand: its solution, a player's progress on it, or its regions.
bool Sequence::join(Entry& entry, Setting setting, Role label) {
  const bool is_named_solution = (is_under_solution_ || label == Role::solution) && !context_.keeps_titles();
  const bool are_code = setting == Setting::program && setting_ == setting;
  if (!givens_ && is_named_solution && entry.full() && std::ranges::any_of(lines_, is_on_cells) &&
      !has(Type::givens)) {
    // A killer has no givens for its solution to extend.
    while (!is_statement(lines_.back())) lines_.pop_back();
    if (context_.prefer != Prefer::puzzles) return lines_.clear(), types_ = 0, false;
    close();
    if (context_.options().with_solution && !out_.empty()) out_.back().add_solution(entry);
    return true;
  }
  if (!givens_ || entry.failed() || givens_->failed()) return false;
  if (are_code && label == Role::aside && !entry.full() && entry.extends(*givens_)) return true;
  if (are_code || (is_named_solution && entry.full())) {
    Entries pair{*givens_, entry};
    if (!pair_with_solution(pair, context_)) return false;
    while (lines_.size() > givens_at_ && !is_statement(lines_.back())) lines_.pop_back();
    givens_ = std::move(pair.front());
    if (givens_->last_line != 0) givens_->last_line = std::max(givens_->last_line, entry.last_line);
    return true;
  }
  if (entry.one_line || givens_->one_line || !givens_->lacks_rules() ||
      entry.geometry() != givens_->geometry())
    return false;
  const bool regions_last = draws_regions(entry.digits());
  if (regions_last == draws_regions(givens_->digits())) return false;
  givens_->content = regions_last ? jigsaw_of(*givens_, entry.digits()) : jigsaw_of(entry, givens_->digits());
  givens_->last_line = entry.last_line;
  lines_.resize(givens_at_);
  close();
  return true;
}

void Sequence::add_held(Entry entry, Setting setting) {
  if (givens_) start_next();
  givens_ = std::move(entry);
  givens_at_ = lines_.size();
  setting_ = setting;
  own_objection_ = objection_;
  follows_record_ = false;
  map_rows_ = 0;
  idle_lines_ = 0;
  context_.session->outline = context_.session->asked;
}

void Sequence::add(Statement statement) {
  const Type type = statement.type;
  const bool is_once_only =
      (type >= Type::title && type <= Type::layout && type != Type::prose) || type == Type::regions;
  if (type != Type::opening && ((is_once_only && has(type)) || (type == Type::givens && givens_))) {
    start_next();
  } else if (type == Type::opening || (setting_ == Setting::program && givens_ && is_statement(statement))) {
    close();
  }
  // Givens that were passed on after a wait may be far above their rules.
  if ((type >= Type::opening && type <= Type::size) || (type <= Type::other && !was_released_))
    follows_record_ = false;
  if (type == Type::map && map_rows_ == INT_MAX) {
    // The first row shows how many there are.
    const Result<variants::Geometry> layout = context_.outline().geometry();
    const std::size_t width = labels_in(statement.text).size();
    const int rows = givens_ && !givens_->failed() ? givens_->geometry().rows()
                     : layout && (layout->overlapping() || context_.outline().box) ? layout->rows()
                                                                                   : static_cast<int>(width);
    map_rows_ = width > 45 || width == static_cast<std::size_t>(rows) * rows ? 1 : rows;
  }
  map_rows_ = type == Type::regions || type == Type::cages ? INT_MAX
              : type == Type::map                          ? map_rows_ - 1
              : type == Type::empty                        ? map_rows_
                                                           : 0;
  keep(std::move(statement));
  if (type == Type::other) find_bare_map();
  count_idle_line();
}

void Sequence::count_idle_line() {
  if (++idle_lines_ > kMostIdleLines && !is_typed()) idle_lines_ = 0, release();
}

void Sequence::keep(Statement statement) {
  if (is_break(statement) && !lines_.empty() && is_break(lines_.back()) &&
      lines_.size() > (givens_ ? givens_at_ : 0))
    return;
  if (lines_.size() >= kMostTypedLines || statement.text.size() > kLongestField) {
    if (is_typed())
      doubt_ = Error::of(Code::limit, "a typed puzzle has at most 20,000 lines, of up to 64 KiB each");
    return;
  }
  if (!givens_) context_.session->outline.take(statement);
  types_ |= 1U << static_cast<int>(statement.type);
  lines_.push_back(std::move(statement));
}

/// A square of letters with no heading is a map, if its labels run on from cell to cell.
void Sequence::find_bare_map() {
  const std::size_t side =
      context_.reads_typed ? labels_in(lines_.empty() ? std::string_view() : lines_.back().text).size() : 0;
  if (side_of(side * side) == 0) return;
  std::vector<Statement*> rows;
  Words below;
  std::size_t joined = 0;
  for (auto line = lines_.rbegin(); line != lines_.rend() && rows.size() < side; ++line) {
    if (is_break(*line)) continue;
    const Words labels = labels_in(line->text);
    const auto is_label = [](std::string_view word) {
      return word == "." || (word.size() <= 2 && is_letter(word[0]));
    };
    if (line->type != Type::other || labels.size() != side || !std::ranges::all_of(labels, is_label)) return;
    for (std::size_t i = 0; i < side; ++i)
      joined += (i > 0 && labels[i] == labels[i - 1]) + (!below.empty() && labels[i] == below[i]);
    below = labels;
    rows.push_back(&*line);
  }
  if (rows.size() < side || 3 * joined < side * side) return;
  for (Statement* row : rows) row->type = Type::map;
  types_ |= 1U << static_cast<int>(Type::map);
}

/// A second puzzle has begun, with no line `puzzle` before it. Some of the lines in hand may head it.
void Sequence::start_next() {
  const auto own = lines_.begin() + static_cast<std::ptrdiff_t>(givens_ ? givens_at_ : 0);
  const auto last_break = std::find_if(lines_.rbegin(), std::make_reverse_iterator(own), is_break).base();
  // Rules that touch the new puzzle, and not the old one, are the new one's.
  const auto end = givens_ && last_break != own ? last_break : lines_.end();
  const auto after_rules =
      std::find_if(std::make_reverse_iterator(end), std::make_reverse_iterator(own), is_any_rule).base();
  const auto gap = std::find_if(after_rules, lines_.end(), is_break);
  const auto cut = gap != lines_.end() ? gap : givens_ ? after_rules : lines_.end();
  Lines next(std::make_move_iterator(cut), std::make_move_iterator(lines_.end()));
  const bool rules_before = std::any_of(lines_.begin(), own, is_any_rule),
             rules_after = std::any_of(own, cut, is_any_rule);
  const bool float_between =
      rules_after && is_break(*own) && cut != lines_.end() && std::none_of(own, cut, is_on_cells);
  lines_.erase(cut, lines_.end());
  if (givens_ && !has(Type::opening) && !has(Type::size) && !has(Type::title) && rules_after &&
      (rules_before || float_between)) {
    const Error doubt =
        Error::of(Code::ambiguous,
                  "cannot tell which grid the rules here are for; put the line 'puzzle' before each puzzle");
    doubt_ = doubt;
    close();
    doubt_ = doubt;
  } else {
    close();
  }
  for (Statement& line : next) keep(std::move(line));
}

/// The record of the lines in hand, if they have one.
std::optional<Entry> Sequence::typed_entry() {
  const auto first = std::ranges::find_if(lines_, is_statement);
  const auto rule = std::ranges::find_if(lines_, is_any_rule);
  const auto own = lines_.begin() + static_cast<std::ptrdiff_t>(givens_ ? givens_at_ : 0);
  const bool is_opened = std::ranges::count(lines_, Type::opening, &Statement::type) > 0;
  const bool is_puzzle = givens_ || std::ranges::any_of(lines_, is_on_cells) ||
                         (rule != lines_.end() && (is_opened || has(Type::size)));
  // A rule at the head of a text may be meant for every puzzle in it.
  if (const auto head = std::find_if(lines_.begin(), givens_ ? own : lines_.end(), is_grid_rule);
      head != (givens_ ? own : lines_.end()) && !is_opened)
    apply({Heading::Scope::title, objection_to_title(trim(head->text), context_)}, head->line),
        objection_was_met_ = givens_.has_value();
  if (!is_puzzle) return std::nullopt;
  Entry entry = givens_ ? *std::move(givens_) : Entry{Error{}, first->line, false};
  const auto says_more = [](const Statement& line) {
    return line.type > Type::opening && line.type != Type::givens;
  };
  if (givens_ && (entry.failed() || (!doubt_ && std::ranges::none_of(lines_, says_more)))) return entry;

  // Before the first statement, other lines are titles. So are they all, where none states a rule.
  Lines used(givens_ ? std::min(first, own) : first, lines_.end());
  if (rule == lines_.end())
    std::erase_if(used, [](const Statement& line) { return line.type == Type::other; });
  const std::optional<variants::Document> givens = givens_ ? std::optional(entry.document()) : std::nullopt;
  Result<variants::Document> document =
      assemble(used, givens ? &*givens : nullptr, context_.session->asked, context_.options().ignore_rules);
  if (!givens && follows_record_ && document)
    document = Error::of(
        Code::ambiguous,
        "these rules follow a puzzle that has been answered; put the line 'puzzle' before the whole");
  if (doubt_) document = *doubt_;
  if (document && rule == lines_.end()) document->form = variants::Form::line;
  if (first != lines_.end()) {
    entry.last_line = std::max(
        {entry.last_line, entry.line, std::find_if(lines_.rbegin(), lines_.rend(), is_statement)->line});
    entry.first_line = std::min(entry.first_line != 0 ? entry.first_line : entry.line, first->line);
    entry.one_line = entry.one_line && rule == lines_.end();
  }
  entry.line = !document && document.error().place.line != 0 ? document.error().place.line
               : entry.one_line                              ? entry.line
                                                             : std::max<std::uint64_t>(entry.first_line, 1);
  entry.content = content_of(std::move(document));
  return entry;
}

void Sequence::close() {
  const std::optional<Objection> objection = std::exchange(own_objection_, std::nullopt);
  if (std::optional<Entry> entry =
          givens_ || types_ >> static_cast<int>(Type::opening) != 0 ? typed_entry() : std::nullopt) {
    // The parts of a samurai are judged together.
    if (!(is_under_samurai_ && objection && objection->is_samurai)) object(*entry, objection);
    pass_on(*std::move(entry));
  }
  lines_.clear();
  givens_.reset();
  doubt_.reset();
  types_ = map_rows_ = 0;
  context_.session->outline = context_.session->asked;
}

void Sequence::take_title(std::string_view text, std::uint64_t number) {
  const Phrase words(text.substr(0, 200));
  is_under_solution_ = is_under_solution_ || (words.size() <= 5 && words.has("solution solved answer"));
  if (std::optional<Heading> heading = heading_of(text, context_)) apply(*std::move(heading), number);
  if (words.has("samurai") && !is_under_samurai_ && !context_.options().ignore_rules &&
      !context_.keeps_titles()) {
    if (givens_) start_next();
    is_under_samurai_ = true;
  }
  count_idle_line();
}

void Sequence::apply(Heading heading, std::uint64_t number) {
  using enum Heading::Scope;
  const bool touches =
      std::none_of(lines_.begin() + static_cast<std::ptrdiff_t>(std::min(givens_at_, lines_.size())),
                   lines_.end(), is_break);
  const bool is_line = givens_ && givens_->one_line && setting_ == Setting::text;
  const bool looks_back =
      givens_ && (heading.scope == section || (heading.scope == setting && touches && !is_line));
  if (looks_back && heading.objection && !own_objection_) {
    own_objection_ = heading.objection;
    own_objection_->line = number;
  }
  // Headings that stand together add up, so `diagonal: no` does not undo `killer: yes`.
  if ((heading.scope == section && looks_back) ||
      (objection_ && !objection_was_met_ && !objection_->is_samurai))
    return;
  if (is_under_samurai_ && !heading.objection && heading.scope == title) {
    if (givens_) start_next();
    end_samurai();
    is_under_samurai_ = false;
  }
  unheeded_line_ = looks_back || heading.scope == title ? 0 : number;
  objection_ = std::move(heading.objection);
  objection_was_met_ = false;
}

void Sequence::pass_on(Entry entry) {
  if (!is_under_samurai_ || !std::holds_alternative<Puzzle>(entry.content)) {
    end_samurai();
    return out_.push_back(std::move(entry));
  }
  parts_.push_back(std::move(entry));
  if (parts_.size() == kSamuraiGrids) end_samurai();
}

/// Grids that make no samurai stand alone, unless a heading said that they are one.
void Sequence::end_samurai() {
  if (parts_.empty()) return;
  Entry whole{parts_.size() == kSamuraiGrids
                  ? samurai_of(parts_)
                  : Error{"a samurai is five grids, but here are " + std::to_string(parts_.size())},
              parts_[0].line,
              false,
              {},
              parts_[0].first_line,
              parts_.back().last_line};
  if (Error* error = std::get_if<Error>(&whole.content))
    error->advice = {{"ignore-rules", "", "reads each grid alone"}};
  if (whole.failed() && !(objection_ && objection_->is_samurai)) {
    std::ranges::move(parts_, std::back_inserter(out_));
  } else {
    out_.push_back(std::move(whole));
  }
  parts_.clear();
}

void Sequence::release(bool is_last) {
  // A rule that no puzzle follows belongs to the one before it.
  const bool is_unheeded = is_last && objection_ && !objection_was_met_ && unheeded_line_ != 0 && !is_typed();
  if (is_unheeded && givens_ && !(givens_->one_line && setting_ == Setting::text)) {
    own_objection_ = objection_;
    own_objection_->line = unheeded_line_;
  }
  const bool is_reported = own_objection_.has_value(), had_givens = givens_.has_value();
  close();
  if (had_givens) follows_record_ = was_released_ = true;
  if (is_last) end_samurai();
  if (is_unheeded && !is_reported && context_.depth == 0) out_.push_back({objection_->error, unheeded_line_});
}

}  // namespace pencilmark::read
