#include "read/parse/shapes.hpp"

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

#include "read/bytes/unicode.hpp"
#include "read/parse/grid.hpp"

namespace pencilmark::read {
namespace {

using Nodes = std::vector<Node>;

/// Shorter lists are taken for ids, dates and the like.
constexpr std::size_t kShortestList = 30;
constexpr std::size_t kFewestClues = 8;

std::string word_of(Node node) {
  static constexpr CharSet kPadding(" \t\n\"'");
  if (!node.scalar()) return "[...]";
  std::string scratch;
  return std::string(node.text().size() == 1 && node.text()[0] > ' '
                         ? node.text()
                         : trim(fold(node.text().substr(0, 64), scratch), kPadding));
}

std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  for (const char *at = text.data(), *end = at + text.size(); (at = std::find_if(at, end, is_digit)) != end;)
    at = std::from_chars(at, end, numbers.emplace_back()).ptr;
  return numbers;
}

bool is_cell_node(Node node, int size, Context context) {
  if (node.scalar()) {
    if (node.text().size() <= 1) return true;
    const std::string word = word_of(node);
    // A number past the size may be pencil marks, but not in a list of numbers.
    const bool is_count = node.kind() == NodeKind::literal && number_in(word) > size &&
                          number_in(word) < 1000 && !std::ranges::is_sorted(word, std::less_equal());
    return word.size() <= 1 || (!is_count && (token_of(word).is_cell() || token_of(word, size).is_cell()));
  }
  if (node.kind() == NodeKind::list || node.descendants() > 60) return false;
  const Nodes members = node.children();
  return series_in(members, context).empty() &&
         std::ranges::none_of(members, [](Node member) { return member.text().size() >= kShortestList; });
}

bool mostly_cells(std::span<const Node> nodes, Context context) {
  const bool is_flat = nodes.size() >= kShortestList;
  const int size = is_flat ? std::max(9, side_of(nodes.size())) : variants::kLargestSize;
  const auto cells =
      std::ranges::count_if(nodes, [&](Node node) { return is_cell_node(node, size, context); });
  return nodes.size() >= 4 &&
         (is_flat ? 10 * cells > 9 * std::ssize(nodes) : 2 * cells > std::ssize(nodes)) &&
         std::ranges::none_of(nodes, [](Node node) { return node.text().size() >= kCellCount; });
}

/// What a row holds: its cells, or one string.
Nodes parts_of_row(Node row, Context context) {
  if (row.scalar()) return {row};
  Nodes parts = row.children(kShortestList);
  if (row.kind() != NodeKind::object) return parts;
  if (std::vector<Nodes> series = series_in(parts, context); !series.empty()) return series[0];
  std::erase_if(parts,
                [](Node part) { return part.scalar() && !part.key().empty() && part.text().size() < 9; });
  return parts.size() == 1 ? parts_of_row(parts[0], context) : Nodes();
}

bool is_row_text(const Nodes& parts) {
  if (parts.size() != 1 || parts[0].text().size() < 4 || parts[0].text().size() > 100) return false;
  std::string scratch;
  return read_row(trim(fold(parts[0].text(), scratch), CharSet(" \t\n")), 33).has_value();
}

Tokens words_of_nodes(const Nodes& cells) {
  Tokens words;
  words.reserve(cells.size());
  for (const Node cell : cells) words.push_back(word_of(cell));
  // An empty string is a blank, and not a margin of the grid.
  std::ranges::replace(words, std::string(), std::string("."));
  return words;
}

struct CellPlace {
  int row = -1;
  int column = -1;
};

/// From members such as `row` and `col`, a name such as `r1c2`, or a list of row, column and digit.
std::optional<CellPlace> place_of(Node cell, bool with_axes, Context context) {
  CellPlace place;
  const auto take_name = [&](std::string_view name) {
    const std::vector<int> numbers = count_cell_names(name) == 1 ? numbers_in(name) : std::vector<int>();
    if (numbers.size() == 2) place = {numbers[0], numbers[1]};
  };
  take_name(cell.key());
  for (const Node member : cell) {
    const std::string word = word_of(member);
    const std::optional<int> spelled = spelled_out(word);
    const std::vector<int> numbers = spelled ? std::vector{*spelled} : numbers_in(word);
    const std::string& name = context.meaning_of(member.key()).stem;
    take_name(member.text());
    if (numbers.size() != 1) continue;
    const bool is_triple = cell.kind() == NodeKind::list;
    if (is_triple ? member == cell.begin() : is_among(name, kRowNames) || (with_axes && name == "y"))
      place.row = numbers[0];
    if (is_triple ? member == cell.after(2) : is_among(name, kColumnNames) || (with_axes && name == "x"))
      place.column = numbers[0];
  }
  return place.row >= 0 && place.column >= 0 ? std::optional(place) : std::nullopt;
}

/// The cells in reading order, with nothing for those that are not listed. Empty unless each has a place.
std::vector<std::optional<Node>> placed(const Nodes& cells, Context context) {
  const int whole = side_of(cells.size());
  std::vector<CellPlace> places;
  std::set<int> numbers;
  for (const Node cell : cells) {
    // Programs differ on which of x and y is the row, so a whole grid keeps its order.
    const std::optional<CellPlace> place = place_of(cell, cells.size() != kCellCount, context);
    if (!place) return {};
    places.push_back(*place);
    numbers.insert({place->row, place->column});
  }
  const int side = whole != 0 && std::ssize(numbers) == whole ? whole
                   : context.outline().box                    ? context.outline().size()
                                                              : 9;
  const int base = *numbers.begin() == 0 ? 0 : 1;
  const std::uint64_t line = cells[0].line();
  if (*numbers.rbegin() - base >= side) throw Malformed{"a clue lies outside the grid", line};
  if (base == 1 && *numbers.rbegin() < side && count_cell_names(cells[0].key()) == 0)
    throw Malformed{"cannot tell whether the rows and columns of these clues count from 0 or from 1", line,
                    Code::ambiguous};
  std::vector<std::optional<Node>> grid(static_cast<std::size_t>(side) * side);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (std::exchange(grid[(places[i].row - base) * side + places[i].column - base], cells[i]))
      throw Malformed{"two clues are in one cell", cells[i].line()};
  }
  return grid;
}

/// The name of a cell's member in the planes, where its digit is the board; empty for its place.
std::string_view plane_name(Node cell, Node member, Context context) {
  if (cell.kind() == NodeKind::list) return member.end() == cell.end() ? "board" : "";
  const std::string& name = context.meaning_of(member.key()).stem;
  if (count_cell_names(member.text()) > 0 ||
      is_among(name, "row r i y col column c j x id index rowindex colindex columnindex"))
    return "";
  return name.empty() || is_among(name, kValueNames) ? "board" : member.key();
}

std::optional<Tree> planes_of(const std::vector<std::optional<Node>>& cells, std::uint64_t line,
                              Context context) {
  constexpr std::size_t kMostPlanes = 32;
  std::map<std::string_view, std::vector<std::string_view>> planes;
  const auto put = [&](std::string_view name, std::size_t at, std::string_view text, bool outranks = false) {
    if (name.empty() || (planes.size() >= kMostPlanes && !planes.contains(name))) return;
    std::string_view& word = planes.try_emplace(name, cells.size(), "null").first->second[at];
    if (word == "null" || word.empty() || outranks) word = text;
  };
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (!cells[at]) continue;
    if (cells[at]->scalar()) put("board", at, cells[at]->text());
    for (const Node member : *cells[at]) {
      // As in `"type": "given"`.
      if (member.kind() == NodeKind::string && member.text().size() > 3 &&
          context.meaning_of(member.text()).flag == Flag::given)
        put("is given", at, "true");
      // A list is a player's notes, unless it is a rule.
      const Meaning& meaning = context.meaning_of(member.key());
      const bool is_rule = meaning.says == Says::rule && member.descendants() > 0;
      // Beside its `value`, a cell's `number` or `text` is something else.
      const bool is_value = !member.text().empty() && is_among(meaning.stem, "value val digit");
      if (member.scalar() || is_rule)
        put(plane_name(*cells[at], member, context), at, is_rule ? "true" : member.text(), is_value);
    }
  }
  const auto has_digits = [&](const auto& plane) {
    return context.meaning_of(plane.first).role != Role::other;
  };
  if (std::ranges::none_of(planes, has_digits)) return std::nullopt;
  Tree tree(line);
  tree.open(NodeKind::object, line);
  for (const auto& [name, words] : planes) {
    tree.key(name);
    tree.open(NodeKind::list, line);
    for (const std::string_view word : words) tree.add(NodeKind::literal, word, line);
    tree.close();
  }
  tree.close();
  return tree;
}

Shape shape_of_cells(const Nodes& cells, Context context) {
  const std::uint64_t line = cells[0].line();
  // A table's row with nothing in it is no blank puzzle.
  if (std::ranges::all_of(
          cells, [](Node cell) { return cell.scalar() && cell.text().empty() && !cell.key().empty(); }))
    return {};
  if (const auto grid = placed(cells, context); !grid.empty())
    return {.planes = planes_of(grid, line, context)};
  if (std::ranges::all_of(
          cells, [](Node cell) { return cell.kind() != NodeKind::object && cell.kind() != NodeKind::call; }))
    return {{{content_of(words_of_nodes(cells), context), line}}};
  if (side_of(cells.size()) == 0) return {};
  return {.planes = planes_of({cells.begin(), cells.end()}, line, context)};
}

Shape shape_of_rows(std::span<const Node> items, const std::vector<Nodes>& parts, Context context) {
  const auto is_square = [&](const Nodes& row) { return row.size() == parts.size(); };
  const std::uint64_t line = items[0].line();
  const std::string& name = context.meaning_of(items[0].key()).stem;
  // That is how pandas writes a table: by columns.
  const bool numbered = name.empty() && !items[0].key().empty() && !parts[0].empty() &&
                        !parts[0][0].key().empty() && is_digit(parts[0][0].key()[0]);
  if (is_among(name, "c col column box boxe block") || numbered)
    throw Malformed{"these cells are listed by columns or boxes, or may be; only rows are read", line,
                    Code::unsupported};
  Nodes cells;
  for (const Nodes& row : parts) cells.insert(cells.end(), row.begin(), row.end());
  const bool plain =
      std::ranges::all_of(cells, [](Node cell) { return cell.scalar() || cell.kind() == NodeKind::list; });
  if (std::ranges::all_of(parts, is_square) && !plain) return shape_of_cells(cells, context);
  if (const auto grid = plain ? std::vector<std::optional<Node>>() : placed(cells, context); !grid.empty())
    return {.planes = planes_of(grid, line, context)};
  Rows rows;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    // Where cells are objects, only the lengths of the rows are left to judge.
    rows.push_back({plain ? words_of_nodes(parts[i]) : Tokens(parts[i].size(), "."), items[i].line()});
    rows.back().is_spaced = true;
  }
  Entries entries = grids_in(std::move(rows), context).entries;
  if (entries.empty() || (!plain && !entries.front().failed())) return {};
  return {std::move(entries)};
}

Shape find_shape(std::span<const Node> items, Context context) {
  const auto is_triple = [](Node item) {
    return item.kind() == NodeKind::list && item.descendants() == 3 && item.after(3).text().size() == 1 &&
           is_given(item.after(3).text()[0]);
  };
  if (items.size() > 2 * kFewestClues && std::ranges::all_of(items, is_triple)) {
    if (const auto grid = placed({items.begin(), items.end()}, context); !grid.empty())
      return {.planes = planes_of(grid, items[0].line(), context)};
  }
  const bool is_long = items.size() >= kShortestList ||
                       (side_of(items.size()) != 0 && items[0].scalar() && items[0].text().size() < 5);
  const bool are_clues =
      items.size() >= kFewestClues && items[0].kind() != NodeKind::list && place_of(items[0], true, context);
  if ((is_long || are_clues) && mostly_cells(items, context)) {
    Shape shape = shape_of_cells({items.begin(), items.end()}, context);
    // A short list of numbers that is no small grid is no damaged 9x9 either.
    const bool is_small =
        side_of(items.size()) != 0 && side_of(items.size()) < 9 && !are_clues && !context.outline().box;
    return is_small && !shape.entries.empty() && shape.entries.front().failed() ? Shape() : std::move(shape);
  }
  if (items.size() >= kShortestList) return {};
  std::vector<Nodes> parts;
  for (const Node item : items) parts.push_back(parts_of_row(item, context));
  const auto is_row = [&](const Nodes& row) {
    return row.size() < kShortestList && mostly_cells(row, context);
  };
  const auto are_most = [&](auto test) {
    const auto count = std::ranges::count_if(parts, test);
    return count >= 4 && 2 * count >= std::ssize(parts);
  };
  if (are_most(is_row)) return shape_of_rows(items, parts, context);
  if (!are_most([&](const Nodes& row) { return is_row_text(row); })) return {};
  std::string text;
  for (const Nodes& row : parts)
    text.append(row.size() == 1 ? trim(row[0].text(), CharSet("\n")) : "?").append("\n");
  Entries entries = read_field(text, items[0].line(), context);
  if (entries.size() > 1 && !entries.front().one_line)
    return {{{Error{"these rows do not make one grid"}, items[0].line()}}};
  return {std::move(entries)};
}

}  // namespace

Shape shape_of(std::span<const Node> items, Context context) {
  if (items.size() < 4 || items.size() > kMostItems) return {};
  try {
    return find_shape(items, context);
  } catch (const Malformed& fault) {
    return {{{Error::of(fault.code, fault.cause), fault.line}}};
  }
}

std::vector<std::vector<Node>> series_in(std::span<const Node> members, Context context) {
  if (members.size() < 4 || members.size() > 2 * kMostItems) return {};
  std::map<std::string_view, Nodes> by_stem;
  for (const Node member : members) {
    if (!member.key().empty()) by_stem[context.meaning_of(member.key()).stem].push_back(member);
  }
  std::vector<Nodes> series;
  const auto is_letter_stem = [](const auto& group) { return group.first.size() == 1; };
  if (std::ranges::count_if(by_stem, is_letter_stem) >= 9) {
    // Rows A to I, or cells A1 to I9, are taken in the order written.
    std::erase_if(by_stem, is_letter_stem);
    std::ranges::copy_if(members, std::back_inserter(series.emplace_back()),
                         [&](Node member) { return context.meaning_of(member.key()).stem.size() == 1; });
  }
  for (auto& [stem, nodes] : by_stem) {
    if (nodes.size() < 4) continue;
    const auto number = [](Node node) { return numbers_in(node.key()); };
    if (!std::ranges::is_sorted(nodes, {}, number)) std::ranges::stable_sort(nodes, {}, number);
    series.push_back(std::move(nodes));
  }
  return series;
}

std::vector<bool> mask_in(Node node) {
  std::vector<bool> mask;
  std::size_t truths = 0;
  for (std::size_t step = 1; step <= node.descendants() && step < kMostItems; ++step) {
    const Node leaf = node.after(step);
    if (!leaf.scalar()) continue;
    const std::string_view text = leaf.text();
    const bool is_true = text == "true" || text == "True" || text == "TRUE";
    if (!is_true && text != "false" && text != "False" && text != "FALSE" && text != "null") return {};
    truths += text == "null" ? 0 : 1;
    mask.push_back(is_true);
  }
  return truths > 0 && side_of(mask.size()) != 0 ? mask : std::vector<bool>();
}

bool is_definition(Node object) {
  const Nodes members = object.kind() == NodeKind::object ? object.children(16) : Nodes();
  const auto find = [&](std::string_view key) { return std::ranges::find(members, key, &Node::key); };
  const auto has = [&](std::string_view key) { return find(key) != members.end(); };
  const auto has_kind = [](Node rule) { return std::ranges::count(rule.children(), "kind", &Node::key) > 0; };
  if (!has("size") || !has("givens") || find("givens")->descendants() == 0 ||
      !find("givens")->begin().scalar())
    return false;
  const auto is_own = [](Node member) {
    return is_among(member.key(), "size rows columns givens regions rules title author prose alphabet");
  };
  const bool has_only_own =
      std::ranges::all_of(members, is_own) && find("givens")->begin().text().size() <= 4 &&
      (has("regions") ? find("regions")->descendants() > 0 && find("regions")->begin().scalar()
                      : has("rules") && find("rules")->descendants() == 0 && !find("rules")->scalar());
  return has("grids") || has_only_own ||
         (has("rules") && std::ranges::any_of(find("rules")->children(), has_kind));
}

bool is_fpuzzles(Node object) {
  constexpr std::string_view kFields =
      "value given region c cArray parity highlight highlightArray centerPencilMarks cornerPencilMarks "
      "givenPencilMarks";
  bool has_size = false;
  bool has_open_cell = false;
  bool has_given = false;
  bool spells_blank = false;
  for (const Node member : object) {
    has_size = has_size || member.key() == "size";
    if (member.key() != "grid") continue;
    for (const Node row : member) {
      for (const Node cell : row) {
        const Nodes fields = cell.children();
        if (cell.kind() != NodeKind::object ||
            !std::ranges::all_of(fields, [&](Node field) { return is_among(field.key(), kFields); }))
          return false;
        const auto value = std::ranges::find(fields, "value", &Node::key);
        has_open_cell = has_open_cell || value == fields.end();
        has_given = has_given || std::ranges::count(fields, "given", &Node::key) > 0;
        spells_blank =
            spells_blank || (value != fields.end() && (value->text().empty() || !is_given(value->text()[0])));
      }
    }
  }
  return has_size && (has_open_cell || (has_given && !spells_blank));
}

}  // namespace pencilmark::read
