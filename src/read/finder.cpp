#include "read/finder.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "read/cells.hpp"
#include "read/claims.hpp"
#include "read/line.hpp"
#include "read/shapes.hpp"
#include "read/sizes.hpp"
#include "read/unicode.hpp"

namespace pencilmark::text {
namespace {

class Finder {
 public:
  Finder(Context context, bool is_row)
      : context_(context), is_row_(is_row), wanted_(is_row ? "" : context.column()) {}

  Found find(Node node) {
    Found found = node.scalar()                   ? in_text(node)
                  : node.kind() == NodeKind::list ? in_list(node)
                                                  : in_object(node, {});
    if (found.entries.size() > kMostPuzzlesInDocument)
      throw Malformed{"this document holds more than 100,000 puzzles; use JSON Lines", node.line()};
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
      return {{{read_variant(to_json(object), InputFormat::fpuzzles, context_), object.line(),
                object.one_line()}}};
    if (object.kind() == NodeKind::call && wanted_.empty()) {
      if (Found grid = in_shape(members, object); !grid.entries.empty()) return grid;
    }
    column = wanted_.empty() ? column : place_of_wanted(members);
    const std::string_view wanted = column ? std::exchange(wanted_, {}) : wanted_;
    std::vector<Claim> claims = claims_of(members, column);
    wanted_ = wanted;
    return settle(claims, {context_, is_row_, column, wanted_});
  }

 private:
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
    // A name makes up for --size.
    const int side = side_of(text.size());
    if (side != 0 && side < 9 && context_.meaning_of(node.key()).role >= Role::board && all_cells(text) &&
        context_.session->side != 9)
      return {{{read_symbols(std::vector{std::string(text)}, context_), node.line()}}};
    Found found{read_field(node.text(), node.line(), context_)};
    if (found.entries.size() == 1 && !found.entries.front().failed()) return found;
    // Prose with some numbers in it is no damaged grid.
    const bool is_short = text.size() < 30 || (has_prose(text) && count_cells(text) < kCellCount);
    const auto is_noise = [&](const Entry& entry) {
      std::string scratch;
      return entry.failed() && is_short && !read_compact_line(fold(text, scratch), Prefer::puzzles) &&
             !read_variant_line(text, context_);
    };
    std::erase_if(found.entries, is_noise);
    return found;
  }

  Found in_shape(std::span<const Node> items, Node whole) {
    Shape shape = shape_of(items, context_);
    Found found = shape.planes ? in_object(shape.planes->at(0), {}) : Found();
    if (shape.entry) found.entries.push_back(*std::move(shape.entry));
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
    Found all;
    std::size_t barren = 0;
    for (const Node item : list) {
      Found found = find(item);
      all.objected = all.objected || found.objected;
      if (all.fault.empty()) all.fault = found.fault;
      if (found.entries.empty() && all.entries.empty()) {
        ++barren;
        continue;
      }
      // In a list of puzzles, whatever is not one holds its place.
      barren = std::min(barren, kMostPuzzlesInDocument);
      for (Node early = list.begin(); barren > 0; --barren, ++early)
        all.entries.push_back({Error{Found().why_none()}, early.line()});
      if (found.entries.empty()) found.entries.push_back({Error{found.why_none()}, item.line()});
      all.entries.splice(all.entries.end(), found.entries);
      if (all.entries.size() > kMostPuzzlesInDocument) break;
    }
    pair_with_solution(all.entries, context_);
    return all;
  }

  std::optional<std::size_t> place_of_wanted(const std::vector<Node>& members) const {
    const auto member = std::ranges::find(members, wanted_, &Node::key);
    if (member != members.end()) return member - members.begin();
    std::size_t number = 0;
    const bool is_number = std::from_chars(wanted_.data(), wanted_.data() + wanted_.size(), number).ptr ==
                           wanted_.data() + wanted_.size();
    return is_number && number >= 1 && number <= members.size() ? std::optional(number - 1) : std::nullopt;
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
      if (!column || place == *column || context_.options().with_solution || is_mask_text(member.text()))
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
          claim.meaning->says <= Says::nothing)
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

}  // namespace pencilmark::text
