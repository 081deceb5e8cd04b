#include "read/select/finder.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "read/attempts/columns.hpp"
#include "read/bytes/unicode.hpp"
#include "read/parse/cells.hpp"
#include "read/parse/line.hpp"
#include "read/parse/shapes.hpp"
#include "read/select/objections.hpp"

namespace pencilmark::read {
namespace {

/// Under a name that does not promise a puzzle, a few numbers that break its rules are something else.
bool is_worth_reading(const Entry& entry) {
  return entry.geometry().size() >= 9 || !entry.one_line || !entry.lacks_rules() ||
         (entry.sound() && entry.given_count() > 0);
}

class Finder {
 public:
  Finder(Context context, bool is_row)
      : context_(context), is_row_(is_row), wanted_(is_row ? "" : context.column()) {}

  Found find(Node node) {
    Found found = node.scalar()                   ? in_scalar(node)
                  : node.kind() == NodeKind::list ? in_list(node)
                                                  : in_object(node, {});
    if (found.entries.size() > kMostPuzzlesInDocument)
      throw Malformed{"this document holds more than 100,000 puzzles; use JSON Lines", node.line(),
                      Code::limit};
    if (found.entries.size() != 1) return found;
    Entry& entry = found.entries.front();
    const bool wraps = node.kind() != NodeKind::object && entry.origin && !entry.origin->text.empty();
    if (context_.options().with_text && !wraps) entry.beside().text = to_json(node) + '\n';
    return found;
  }

  Found in_object(Node object, std::optional<std::size_t> column) {
    const std::vector<Node> members = object.children();
    if (wanted_.empty() && !is_row_ &&
        (context_.format() == InputFormat::fpuzzles || is_fpuzzles(object) || is_definition(object)))
      return {{{read_encoded(to_json(object), variants::Form::fpuzzles, context_), object.line(),
                object.one_line()}}};
    const auto definition = std::ranges::find(members, "definition", &Node::key);
    if (definition != members.end() && is_definition(*definition) && wanted_.empty() && !column &&
        context_.prefer == Prefer::puzzles)
      return in_record(members, definition - members.begin());
    if (object.kind() == NodeKind::call && wanted_.empty()) {
      if (Found grid = in_shape(members, object); !grid.entries.empty()) return grid;
    }
    column = wanted_.empty() ? column : place_of_wanted(members);
    const std::string_view wanted = column ? std::exchange(wanted_, {}) : wanted_;
    std::vector<Claim> claims = claims_of(members, column);
    wanted_ = wanted;
    return settle(claims, {context_, is_row_, column, wanted_, lists_rules(object)});
  }

 private:
  bool lists_rules(Node node) const { return context_.meaning_of(node.key()).says == Says::variant; }

  Found settle(std::vector<Claim>& claims, const Choice& choice) const {
    if (context_.lists_columns()) return list_columns(claims, is_row_);
    Found found = choose(claims, choice);
    if (!found.entries.empty()) account_for(claims, found, choice);
    return found;
  }

  /// A record as Pencilmark writes it. Its `definition` is the puzzle, and its `puzzle` must say the same.
  Found in_record(const std::vector<Node>& members, std::size_t place) {
    std::vector<Claim> claims = claims_of(members, place);
    const auto own = std::ranges::find(claims, place, &Claim::place);
    Entry& entry = own->found.entries.front();
    for (Claim& claim : claims) {
      claim.restates = is_among(claim.node.key(), "puzzle drawing svg kinds note cause code");
      if (claim.node.key() != "puzzle" || entry.failed()) continue;
      const Entries lines = find(claim.node).entries;
      if (lines.size() != 1 || lines.front().failed()) continue;
      const Entry& line = lines.front();
      variants::Document document = entry.document();
      const bool is_untitled = document.title.empty() && document.author.empty() && document.prose.empty();
      if (line.digits() != entry.digits()) {
        entry.content = Error::of(Code::ambiguous, "'puzzle' and 'definition' have different givens",
                                  {{"column", "", "chooses one"}});
      } else if (line.variant() == nullptr && line.document().puzzle == document.puzzle &&
                 (is_untitled || std::holds_alternative<Candidates>(line.content))) {
        entry.content = line.content;
      } else if (line.variant() != nullptr) {
        // Only a link has the drawings, and the solution that came with them.
        variants::Document whole = line.document();
        std::tie(whole.puzzle, whole.title, whole.author, whole.prose, whole.alphabet) =
            std::tie(document.puzzle, document.title, document.author, document.prose, document.alphabet);
        if (whole.form == variants::Form::line) whole.form = document.form;
        entry.content = content_of(std::move(whole));
      }
    }
    return settle(claims, {context_, is_row_, static_cast<std::size_t>(own - claims.begin())});
  }

  /// Among attempts, a text is one record however many grids it has, and the caller may know of more.
  Found in_scalar(Node node) const {
    constexpr std::size_t kSmallestGrid = 16;
    Found found = in_text(node);
    if (!context_.lists_columns() || (found.entries.empty() && count_cells(node.text()) < kSmallestGrid))
      return found;
    return list_reply(node, found.entries);
  }

  /// Among attempts, a short list of texts and grids may be a row that holds the key.
  Found in_row(Node list) {
    constexpr std::size_t kMostInRow = 16;
    const std::vector<Node> items = list.children(kMostInRow + 1);
    if (items.size() < 2 || items.size() > kMostInRow) return {};
    std::vector<Found> found;
    for (const Node item : items) {
      const bool is_text = item.scalar();
      found.push_back(is_text                         ? find(item)
                      : item.kind() == NodeKind::list ? in_shape(item.children(kMostItems + 1), item)
                                                      : Found());
      const bool is_grid = found.back().entries.size() == 1 && !found.back().entries.front().failed();
      if (!is_text && !is_grid && !find(item).entries.empty()) return {};
    }
    return std::ranges::all_of(found, [](const Found& each) { return each.entries.empty(); })
               ? Found()
               : list_items(items, found);
  }

  Found in_text(Node node) const {
    const std::string_view text = trim(node.text());
    const bool reports_failure = node.key().empty() || is_row_;
    // The words that hold a failure's place are also the values of `status`.
    if (!wanted_.empty() || (text.size() < 10 && !(reports_failure && text.size() > 5)) ||
        (text.size() < 12 && !is_digit(text[0]) &&
         (!reports_failure || context_.meaning_of(node.key()).role == Role::other) && !node.key().empty()))
      return {};
    if (text.size() > kLongestField && has_prose(text.substr(0, 100)) && count_cells(text) < text.size() / 2)
      return {};
    const bool is_named = context_.meaning_of(node.key()).role >= Role::board;
    const bool may_be_typed =
        text.find('\n') != kNowhere && (is_named || node.key().empty() || text.starts_with("puzzle"));
    Found found{read_field(node.text(), node.line(), context_, may_be_typed)};
    // A jigsaw's solution does not fit the usual boxes.
    const bool is_solution = context_.meaning_of(node.key()).role == Role::solution;
    if (found.entries.size() == 1 && !found.entries.front().failed())
      return is_named || is_solution || is_worth_reading(found.entries.front()) ? found : Found();
    // Prose with some numbers in it is no damaged grid.
    const bool is_short = text.size() < 30 || (has_prose(text) && count_cells(text) < kCellCount);
    const auto is_noise = [&](const Entry& entry) {
      std::string scratch;
      return entry.failed() && is_short && !read_compact_line(fold(text, scratch), context_) &&
             !read_encoded_line(text, context_);
    };
    std::erase_if(found.entries, is_noise);
    return found;
  }

  Found in_shape(std::span<const Node> items, Node whole) {
    Shape shape = shape_of(items, context_);
    Found found = shape.planes ? in_object(shape.planes->at(0), {}) : Found();
    const Meaning& meaning = context_.meaning_of(whole.key());
    const bool is_named =
        meaning.role >= Role::board || meaning.role == Role::solution || context_.outline().box;
    if (is_named || shape.entries.size() != 1 || is_worth_reading(shape.entries.front()))
      found.entries.splice(found.entries.end(), shape.entries);
    for (Entry& entry : found.entries) {
      entry.one_line = whole.one_line();
      entry.line = entry.failed() && !shape.planes ? std::max(entry.line, whole.line()) : whole.line();
      entry.first_line = entry.last_line = 0;
      if (entry.origin) entry.origin->members.clear(), entry.origin->text.clear();
    }
    return found;
  }

  Found in_list(Node list) {
    if (wanted_.empty()) {
      if (Found grid = in_shape(list.children(kMostItems + 1), list); !grid.entries.empty()) return grid;
    }
    if (const std::optional<Node> reply = context_.lists_columns() ? last_reply_in(list) : std::nullopt)
      return reply->scalar() ? list_reply(*reply, in_text(*reply).entries) : find(*reply);
    if (context_.lists_columns() && list.key().empty()) {
      if (Found row = in_row(list); !row.entries.empty()) return row;
    }
    Found all;
    std::vector<std::uint64_t> barren;
    std::optional<Objection> objection;
    for (const Node item : list) {
      Found found = find(item);
      all.objected = all.objected || found.objected;
      if (all.fault.empty()) all.fault = found.fault;
      if (found.entries.empty() && is_setting(item, lists_rules(list), objection)) continue;
      if (found.entries.empty() && all.entries.empty()) {
        if (barren.size() < kMostPuzzlesInDocument) barren.push_back(item.line());
        continue;
      }
      // In a list of puzzles, whatever is not one holds its place.
      for (const std::uint64_t line : std::exchange(barren, {}))
        all.entries.push_back({Error{Found().why_none()}, line});
      if (found.entries.empty()) found.entries.push_back({Error{found.why_none()}, item.line()});
      all.entries.splice(all.entries.end(), found.entries);
      if (all.entries.size() > kMostPuzzlesInDocument) break;
    }
    for (Entry& entry : all.entries) read::object(entry, objection);
    all.objected = all.objected || objection;
    pair_with_solution(all.entries, context_);
    return all;
  }

  /// Whether an item of a list is one member about the rules, which then holds for the puzzles
  /// beside it.
  bool is_setting(Node item, bool among_rules, std::optional<Objection>& objection) const {
    if (item.kind() != NodeKind::object || item.descendants() == 0 || item.begin().end() != item.end())
      return false;
    const Says says = context_.meaning_of(item.begin().key()).says;
    if (!objection) objection = objection_to(item.begin(), context_);
    if (!objection && among_rules && says != Says::nothing)
      objection = objection_among_rules(item.begin(), context_);
    return among_rules || (says >= Says::rule && says <= Says::variant);
  }

  std::optional<std::size_t> place_of_wanted(const std::vector<Node>& members) const {
    const auto member = std::ranges::find(members, wanted_, &Node::key);
    if (member != members.end()) return member - members.begin();
    return place_numbered(wanted_, members.size());
  }

  std::vector<Claim> claims_of(const std::vector<Node>& members, std::optional<std::size_t> column) {
    std::vector<Claim> claims;
    std::vector<Node> taken;
    for (std::vector<Node>& series :
         column || !wanted_.empty() ? std::vector<std::vector<Node>>() : series_in(members, context_)) {
      Found found = in_shape(series, series[0]);
      if (found.entries.empty()) continue;
      found.entries.front().one_line = series[0].line() == series.back().line();
      taken.insert(taken.end(), series.begin(), series.end());
      claims.push_back(
          {series[0], SIZE_MAX, &context_.meaning_of(series[0].key()), std::move(found), std::move(series)});
    }
    std::ranges::sort(taken);
    std::size_t total = 0;
    for (std::size_t place = 0; place < members.size() && total <= 2 * kMostPuzzlesInDocument; ++place) {
      const Node member = members[place];
      if (std::ranges::binary_search(taken, member)) continue;
      Claim& claim = claims.emplace_back(Claim{member, place, &context_.meaning_of(member.key())});
      if (!column || place == *column ||
          (context_.options().with_solution && member.descendants() < 2 * kMostItems) ||
          is_mask_text(member.text()))
        claim.found = find(member);
      total += claim.found.entries.size();
      claim.mask = mask_in(member);
      const Puzzle* puzzle = claim.single() ? std::get_if<Puzzle>(&claim.first().content) : nullptr;
      if (puzzle != nullptr &&
          std::ranges::all_of(puzzle->cells(), [](Cell cell) { return cell.digit() <= 1; }) &&
          puzzle->given_count() > 9) {
        for (const Cell cell : puzzle->cells()) claim.mask.push_back(!cell.blank());
      }
      // In a large collection, only puzzles and rules are worth their memory.
      if (members.size() > 2 * kMostItems && !column && claim.found.entries.empty() &&
          claim.says() <= Says::nothing)
        claims.pop_back();
    }
    return claims;
  }

  Context context_;
  bool is_row_;
  /// The name of --column, until a member has it.
  std::string_view wanted_;
};

/// A name may repeat in XML, and at several depths of any tree. A record keeps each under a name of its own.
Found with_distinct_names(Found found) {
  for (Entry& entry : found.entries) {
    if (!entry.origin || entry.origin->members.size() < 2) continue;
    std::map<std::string, int> seen;
    for (Member& member : entry.origin->members) {
      for (const std::string name = member.name; ++seen[member.name] > 1;)
        member.name = name + "_" + std::to_string(seen[name]);
    }
  }
  return found;
}

}  // namespace

bool is_mask_text(std::string_view text) {
  return text.size() == kCellCount && text.find_first_not_of("01") == kNowhere;
}

bool pair_with_solution(Entries& entries, Context context) {
  if (entries.size() != 2) return false;
  const bool solution_first = entries.front().full();
  Entry& solution = solution_first ? entries.front() : entries.back();
  Entry& puzzle = solution_first ? entries.back() : entries.front();
  if (!solution.full() || !solution.extends(puzzle)) return false;
  if (context.options().with_solution) puzzle.add_solution(solution);
  if (puzzle.origin) puzzle.origin->text.clear();
  // The partial grid may be an attempt, and the full one the key.
  if (context.lists_columns()) solution.beside().members = columns_of(entries);
  solution_first == (context.prefer == Prefer::puzzles) ? entries.pop_front() : entries.pop_back();
  return true;
}

std::string Found::why_none() const {
  return fault.empty() ? "found no puzzle here: expected 9 lists of 9 cells, or a list or string of 81"
                       : fault;
}

Found find_puzzles(Node root, Context context) {
  return with_distinct_names(Finder(context, false).find(root));
}

Found find_in_row(Node row, std::optional<std::size_t> column, Context context) {
  return with_distinct_names(Finder(context, true).in_object(row, column));
}

}  // namespace pencilmark::read
