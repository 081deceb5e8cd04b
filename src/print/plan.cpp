#include "print/plan.hpp"

#include <algorithm>
#include <array>

#include "draw/legend.hpp"

namespace pencilmark::print {
namespace {

using drawing::Legend;

/// By Paper.
constexpr std::array<Point, 5> kPapers = {
    {{595.276, 841.89}, {612, 792}, {432, 648}, {419.528, 595.276}, {576, 720}}};

/// A thicker book hides more of each page in its spine. docs/printing.md has the services' own figures.
double least_bound_margin(std::size_t pages) {
  return kInch * (pages <= 150 ? 0.75 : pages <= 400 ? 1 : pages <= 600 ? 1.125 : 1.25);
}

Sheet sheet_of(const Book& book, std::size_t pages) {
  const Point size = paper_of(book);
  Sheet sheet = std::min(size.x, size.y) >= 7.5 * kInch ? Sheet{size, 68, 45, 45, 14, 7.5}
                                                        : Sheet{size, 54, 36, 36, 11, 7};
  sheet.inner_margin = std::max(sheet.inner_margin, least_bound_margin(pages));
  if (book.large_print) sheet.head_size = sheet.least_size = 16;
  return sheet;
}

double gap_of(const Sheet& sheet) { return 0.05 * sheet.width(); }

/// The room for one grid and all that goes with it.
Point slot_of(const Sheet& sheet, int columns, int rows) {
  return {(sheet.width() - gap_of(sheet) * (columns - 1)) / columns, sheet.height() / rows};
}

/// The height that a grid and its legend share.
double headroom_of(const Sheet& sheet, const Table& table) {
  return slot_of(sheet, table.columns, table.rows).y - 2.4 * table.caption - table.below();
}

/// Centres each grid in its slot, above a legend of this height. Spare width is shared out between the
/// columns.
void place(const Sheet& sheet, Table& table, double legend_height) {
  const Point slot = slot_of(sheet, table.columns, table.rows);
  const double spare = (slot.x - table.legend_width) * table.columns / (table.columns + 1);
  const double slack = headroom_of(sheet, table) - table.aspect * table.side - legend_height;
  table.first = {spare + (table.legend_width - table.side) / 2, 1.9 * table.caption + slack / 2};
  table.pitch = {table.legend_width + gap_of(sheet) + spare, slot.y};
}

Table table_of(const Sheet& sheet, int columns, int rows, bool noted, double aspect) {
  const Point slot = slot_of(sheet, columns, rows);
  Table table{.columns = columns, .rows = rows, .aspect = aspect};
  table.caption = std::max(std::clamp(std::min(slot.x, slot.y) / 21, 8.5, 15.0), sheet.least_size);
  table.legend = std::max(0.72 * table.caption, sheet.least_size);
  table.note = noted ? table.legend : 0;
  table.legend_width = table.side = std::min(slot.x, headroom_of(sheet, table) / aspect);
  place(sheet, table, 0);
  return table;
}

/// The arrangement with the largest grids.
Table best_table(const Sheet& sheet, int grids, bool noted = false, double aspect = 1) {
  Table best = table_of(sheet, 1, grids, noted, aspect);
  for (int columns = 2; columns <= grids; ++columns) {
    if (grids % columns != 0) continue;
    const Table table = table_of(sheet, columns, grids / columns, noted, aspect);
    if (table.side > best.side) best = table;
  }
  return best;
}

/// For answers like this one. It decides the number of pages, so it must hold for the widest bound margin.
int answers_per_page(const Book& book, const Figure& answer) {
  const Sheet thickest = sheet_of(book, SIZE_MAX);
  // Cages' sums need larger cells.
  const double wanted = std::max(160.0, (answer.artwork.drawing.labels.empty() ? 14 : 22) * answer.extent());
  const auto fitting = [&](double room) { return std::max(static_cast<int>(room / wanted), 1); };
  const double least = answer.need().side;
  int grids = fitting(thickest.size.x - 90) * fitting(thickest.size.y - 110);
  while (grids > 1 && best_table(thickest, grids).side < least) --grids;
  return grids;
}

/// Shrinks a page's grids until their legends fit under them. Legends are set smaller, and then wider than
/// their grids, before a grid gives up much of its side.
void make_room(const Sheet& sheet, Table& table, std::span<const Legend> legends, double least_side) {
  const double headroom = headroom_of(sheet, table), widest = slot_of(sheet, table.columns, table.rows).x;
  const auto height = [&](double width) {
    double tallest = 0;
    for (const Legend& legend : legends) tallest = std::max(tallest, legend.height(width, table.legend));
    return tallest;
  };
  const double full = table.side;
  for (const double size : {table.legend, sheet.least_size}) {
    table.legend = size;
    for (int percent = 100; percent >= 80 && full * percent / 100 >= least_side; --percent) {
      table.legend_width = table.side = full * percent / 100;
      if (table.aspect * table.side + height(table.side) <= headroom + 0.01)
        return place(sheet, table, height(table.side));
    }
  }
  table.legend_width = widest;
  table.side = std::min(full, (headroom - height(widest)) / table.aspect);
  place(sheet, table, height(widest));
}

/// Gives a page of puzzles its table, or says which of them has too little room.
std::optional<Error> fit_puzzles(const Book& book, const Plan& plan, Canvas& canvas, Page& page) {
  std::vector<Figure> figures;
  Need most{};
  std::size_t neediest = 0;
  double aspect = 0;
  for (std::size_t i = page.shown.begin; i < page.shown.end; ++i) {
    Result<Figure> figure = figure_of(book, i);
    if (!figure) return figure.error();
    aspect = std::max(aspect, figure->aspect());
    if (Need need = figure->need(); need.side > most.side) {
      most = std::move(need);
      neediest = i;
    }
    figures.push_back(*std::move(figure));
    // Measuring finds a character that the font lacks, before any page is handed over.
    canvas.width(book.entries[i].caption, true);
  }
  std::vector<Legend> legends;
  legends.reserve(figures.size());
  for (const Figure& figure : figures) legends.emplace_back(canvas, figure.artwork.statements);
  if (canvas.fault) return canvas.fault;
  page.table = best_table(plan.sheet, page.slots, !plan.answered.empty(), aspect);
  make_room(plan.sheet, page.table, legends, most.side);
  if (page.table.side >= most.side) return std::nullopt;
  const bool worded =
      std::ranges::any_of(figures, [](const Figure& each) { return !each.artwork.statements.empty(); });
  const std::string which =
      !worded ? "a grid" : "the grid of puzzle " + std::to_string(book.first_number + neediest);
  Error error = too_small(book,
                          "with " + std::to_string(page.slots) + " to a page" +
                              (worded ? " and words under each, " : ", ") + which,
                          page.table.side, most);
  if (page.slots > 1) error.message += " or fewer to a page";
  return error;
}

std::vector<Section> sections_of(const Book& book, bool answers) {
  std::vector<Section> sections;
  for (std::size_t i = 0; i < book.entries.size(); ++i) {
    const Book::Entry& entry = book.entries[i];
    const std::string& name = !entry.chapter.empty() ? entry.chapter
                              : !entry.label.empty() ? entry.label
                                                     : book.words.unrated;
    if (i == 0 || name != sections.back().name) sections.push_back({name, {i, i}});
    ++sections.back().entries.end;
  }
  if (answers) sections.push_back({book.words.answers, {}});
  return sections;
}

void add_pages(Plan& plan, Page::Kind kind, Run run, std::size_t each) {
  for (std::size_t first = run.begin; first < run.end; first += each)
    plan.pages.push_back({kind, {first, std::min(first + each, run.end)}});
}

/// A book's first page stays on the side that its number gives it.
void turn_to_right_hand(Plan& plan) {
  if (!plan.pages.empty() && plan.last_page() % 2 == 1) plan.pages.push_back({Page::Kind::blank});
}

/// A samurai would be too small to fill in at the size of a single grid.
bool is_sprawling(const Book::Entry& entry) {
  const variants::Geometry& geometry = geometry_of(entry);
  return geometry.overlapping() && std::max(geometry.rows(), geometry.columns()) > 12;
}

/// `mixed` says that the book has single grids, among which a sprawling puzzle gets a page to itself.
void add_puzzle_pages(const Book& book, Plan& plan, Run run, bool mixed) {
  for (std::size_t i = run.begin; i < run.end; ++i) {
    const int slots = mixed && is_sprawling(book.entries[i]) ? 1 : book.per_page;
    const bool joins = i > run.begin && plan.pages.back().slots == slots &&
                       static_cast<int>(i - plan.pages.back().shown.begin) < slots;
    if (!joins) plan.pages.push_back({Page::Kind::puzzles, {i, i}, slots});
    ++plan.pages.back().shown.end;
  }
}

/// For each of Plan::answered, how many like it fit on a page.
Result<std::vector<int>> answer_slots(const Book& book, const Plan& plan) {
  std::map<std::pair<double, double>, int> known;
  std::vector<int> slots;
  for (const std::size_t entry : plan.answered) {
    Result<Figure> figure = figure_of(book, entry);
    if (!figure) return figure.error();
    const Figure answer = answer_of(book.entries[entry], *std::move(figure));
    const auto [found, is_new] = known.try_emplace({answer.extent(), answer.need().side});
    if (is_new) found->second = answers_per_page(book, answer);
    slots.push_back(found->second);
  }
  return slots;
}

/// A page holds as many answers as it can of the largest on it.
void add_answer_pages(Plan& plan, std::span<const int> slots) {
  for (std::size_t i = 0; i < plan.answered.size(); ++i) {
    const int most = std::min(slots[i], plan.pages.back().slots);
    if (i == 0 || static_cast<int>(i - plan.pages.back().shown.begin) >= most) {
      plan.pages.push_back({Page::Kind::answers, {i, i}, slots[i]});
    } else {
      plan.pages.back().slots = most;
    }
    ++plan.pages.back().shown.end;
    plan.answer_pages[plan.answered[i]] = plan.last_page();
  }
}

void paginate(const Book& book, Plan& plan, std::span<const int> slots) {
  using Kind = Page::Kind;
  plan.pages.clear();
  if (book.title_page || !book.subtitle.empty() || !book.author.empty()) plan.pages.push_back({Kind::title});
  turn_to_right_hand(plan);
  add_pages(plan, Kind::front, {0, plan.front.size()}, 1);
  const bool mixed = !std::ranges::all_of(book.entries, is_sprawling);
  if (book.sections) {
    turn_to_right_hand(plan);
    plan.sections = sections_of(book, !plan.answered.empty());
    const double rows = std::max(plan.sheet.height() / plan.sheet.contents_pitch() - 3, 1.0);
    add_pages(plan, Kind::contents, {0, plan.sections.size()}, static_cast<std::size_t>(rows));
  } else {
    add_puzzle_pages(book, plan, {0, book.entries.size()}, mixed);
  }
  for (std::size_t i = 0; i < plan.sections.size(); ++i) {
    turn_to_right_hand(plan);
    plan.pages.push_back({Kind::heading, {i, i + 1}});
    plan.sections[i].page = plan.last_page();
    add_puzzle_pages(book, plan, plan.sections[i].entries, mixed);
  }
  add_answer_pages(plan, slots);
}

}  // namespace

Point paper_of(const Book& book) {
  return book.paper_size ? Point{book.paper_size->width, book.paper_size->height}
                         : kPapers.at(static_cast<std::size_t>(book.paper));
}

Result<Plan> plan_of(const Book& book, Canvas& canvas) {
  Plan plan{.first_page = book.first_page, .answer_pages = std::vector<std::size_t>(book.entries.size())};
  for (std::size_t i = 0; i < book.entries.size(); ++i) {
    if (has_answer(book.entries[i])) plan.answered.push_back(i);
  }
  const Result<std::vector<int>> slots = answer_slots(book, plan);
  if (!slots) return slots.error();
  // More pages widen the bound margin, which may push the front text onto more pages.
  do {
    plan.sheet = sheet_of(book, plan.last_page());
    const Point room{plan.sheet.width(), plan.sheet.height()};
    Result<std::vector<FrontPage>> front = set_front(book.front, canvas, room, plan.sheet.text_size());
    if (!front) return front.error();
    plan.front = *std::move(front);
    paginate(book, plan, *slots);
  } while (sheet_of(book, plan.last_page()).inner_margin > plan.sheet.inner_margin);
  // A single sheet is not bound.
  if (plan.last_page() == 1)
    plan.sheet.inner_margin = plan.sheet.outer_margin = (plan.sheet.size.x - plan.sheet.width()) / 2;
  for (Page& page : plan.pages) {
    if (page.kind == Page::Kind::answers) page.table = best_table(plan.sheet, page.slots);
    if (page.kind != Page::Kind::puzzles) continue;
    if (auto error = fit_puzzles(book, plan, canvas, page)) return *error;
  }
  return plan;
}

}  // namespace pencilmark::print
