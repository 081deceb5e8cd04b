#include "print/plan.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "print/characters.hpp"
#include "print/legend.hpp"

namespace pencilmark::print {
namespace {

constexpr double kInch = 72;

/// By Paper.
constexpr std::array<Point, 5> kPapers = {
    {{595.276, 841.89}, {612, 792}, {432, 648}, {419.528, 595.276}, {576, 720}}};

/// A thicker book hides more of each page in its spine. docs/printing.md has the services' own figures.
double least_bound_margin(std::size_t pages) {
  return kInch * (pages <= 150 ? 0.75 : pages <= 400 ? 1 : pages <= 600 ? 1.125 : 1.25);
}

Sheet sheet_of(const Book& book, std::size_t pages) {
  const Point size = book.paper_size ? Point{book.paper_size->width, book.paper_size->height}
                                     : kPapers.at(static_cast<std::size_t>(book.paper));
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
  const double slack = headroom_of(sheet, table) - table.side - legend_height;
  table.first = {spare + (table.legend_width - table.side) / 2, 1.9 * table.caption + slack / 2};
  table.pitch = {table.legend_width + gap_of(sheet) + spare, slot.y};
}

Table table_of(const Sheet& sheet, int columns, int rows, bool noted) {
  const Point slot = slot_of(sheet, columns, rows);
  Table table{columns, rows};
  table.caption = std::max(std::clamp(std::min(slot.x, slot.y) / 21, 8.5, 15.0), sheet.least_size);
  table.legend = std::max(0.72 * table.caption, sheet.least_size);
  table.note = noted ? table.legend : 0;
  table.legend_width = table.side = std::min(slot.x, headroom_of(sheet, table));
  place(sheet, table, 0);
  return table;
}

/// The arrangement with the largest grids.
Table best_table(const Sheet& sheet, int grids, bool noted) {
  Table best = table_of(sheet, 1, grids, noted);
  for (int columns = 2; columns <= grids; ++columns) {
    if (grids % columns != 0) continue;
    const Table table = table_of(sheet, columns, grids / columns, noted);
    if (table.side > best.side) best = table;
  }
  return best;
}

/// For grids of this size. It decides the number of pages, so it must hold for the widest bound margin.
int answers_per_page(const Book& book, int size) {
  const Sheet thickest = sheet_of(book, SIZE_MAX);
  const double wanted = std::max(160.0, 14.0 * size);
  const auto fitting = [&](double room) { return std::max(static_cast<int>(room / wanted), 1); };
  int grids = fitting(thickest.size.x - 90) * fitting(thickest.size.y - 110);
  while (grids > 1 && best_table(thickest, grids, false).side < need_of(book, size).side) --grids;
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
      if (table.side + height(table.side) <= headroom + 0.01) return place(sheet, table, height(table.side));
    }
  }
  table.legend_width = widest;
  table.side = std::min(full, headroom - height(widest));
  place(sheet, table, height(widest));
}

/// Gives a page of puzzles its table, or says which of them has too little room.
std::optional<Error> fit_puzzles(const Book& book, const Sheet& sheet, Canvas& canvas, Page& page) {
  std::vector<Artwork> artworks;
  Need most{};
  std::size_t neediest = 0;
  for (std::size_t i = page.shown.begin; i < page.shown.end; ++i) {
    Result<Artwork> artwork = artwork_at(book, i);
    if (!artwork) return artwork.error();
    artworks.push_back(*std::move(artwork));
    if (Need need = need_of(book, {book.entries[i], artworks.back()}); need.side > most.side) {
      most = std::move(need);
      neediest = i;
    }
  }
  std::vector<Legend> legends;
  legends.reserve(artworks.size());
  for (const Artwork& artwork : artworks) legends.emplace_back(canvas, artwork.statements);
  if (canvas.fault) return canvas.fault;
  make_room(sheet, page.table, legends, most.side);
  if (page.table.side >= most.side) return std::nullopt;
  const bool worded =
      std::ranges::any_of(artworks, [](const Artwork& each) { return !each.statements.empty(); });
  const std::string which =
      !worded ? "a grid" : "the grid of puzzle " + std::to_string(book.first_number + neediest);
  Error error = too_small(book,
                          "with " + std::to_string(book.per_page) + " to a page" +
                              (worded ? " and words under each, " : ", ") + which,
                          page.table.side, most);
  if (book.per_page > 1) error.message += " or fewer to a page";
  return error;
}

std::vector<Section> sections_of(const Book& book, bool answers) {
  std::vector<Section> sections;
  for (std::size_t i = 0; i < book.entries.size(); ++i) {
    const std::string& label = book.entries[i].label;
    if (i == 0 || label != book.entries[i - 1].label)
      sections.push_back({label.empty() ? book.words.unrated : label, {i, i}});
    ++sections.back().entries.end;
  }
  if (answers) sections.push_back({book.words.answers, {}});
  return sections;
}

void add_pages(Plan& plan, Page::Kind kind, Run run, std::size_t each) {
  for (std::size_t first = run.begin; first < run.end; first += each)
    plan.pages.push_back({kind, {first, std::min(first + each, run.end)}});
}

void turn_to_right_hand(Plan& plan) {
  if (plan.pages.size() % 2 == 1) plan.pages.push_back({Page::Kind::blank});
}

/// A page holds as many answers as it can of the largest size on it.
void add_answer_pages(const Book& book, Plan& plan) {
  std::map<int, int> counts;
  plan.answer_pages.resize(book.entries.size());
  for (std::size_t i = 0; i < plan.answered.size(); ++i) {
    const int size = size_of(book.entries[plan.answered[i]]);
    if (!counts.contains(size)) counts[size] = answers_per_page(book, size);
    const int most = std::min(counts[size], plan.pages.back().slots);
    if (i == 0 || static_cast<int>(i - plan.pages.back().shown.begin) >= most) {
      plan.pages.push_back({Page::Kind::answers, {i, i}, counts[size]});
    } else {
      plan.pages.back().slots = most;
    }
    ++plan.pages.back().shown.end;
    plan.answer_pages[plan.answered[i]] = plan.pages.size();
  }
}

void paginate(const Book& book, Plan& plan) {
  using Kind = Page::Kind;
  if (book.title_page || !book.subtitle.empty() || !book.author.empty()) plan.pages.push_back({Kind::title});
  turn_to_right_hand(plan);
  if (book.sections) {
    const Sheet sheet = sheet_of(book, 1);
    plan.sections = sections_of(book, !plan.answered.empty());
    const double rows = std::max(sheet.height() / sheet.contents_pitch() - 3, 1.0);
    add_pages(plan, Kind::contents, {0, plan.sections.size()}, static_cast<std::size_t>(rows));
  } else {
    add_pages(plan, Kind::puzzles, {0, book.entries.size()}, book.per_page);
  }
  for (std::size_t i = 0; i < plan.sections.size(); ++i) {
    turn_to_right_hand(plan);
    plan.pages.push_back({Kind::heading, {i, i + 1}});
    plan.sections[i].page = plan.pages.size();
    add_pages(plan, Kind::puzzles, plan.sections[i].entries, book.per_page);
  }
  add_answer_pages(book, plan);
}

std::optional<Error> check_text(const std::string& name, std::string_view text, std::size_t most) {
  const Result<std::u32string> codes = decode_line(text);
  if (!codes) return Error{name + ' ' + codes.error().message};
  if (codes->size() <= most) return std::nullopt;
  return Error{name + " has " + std::to_string(codes->size()) + " characters, and only " +
               std::to_string(most) + " fit"};
}

std::optional<Error> check_texts(const Book& book) {
  struct Text {
    const char* name;
    const std::string& text;
    std::size_t most;
  };
  const Book::Words& words = book.words;
  for (const Text& each :
       {Text{"the title", book.title, 80}, Text{"the subtitle", book.subtitle, 80},
        Text{"the author", book.author, 80}, Text{"the font", book.font, 4096},
        Text{"the label 'puzzle'", words.puzzle, 40}, Text{"the label 'answers'", words.answers, 40},
        Text{"the label 'contents'", words.contents, 40},
        Text{"the label 'answer-page'", words.answer_page, 40},
        Text{"the label 'unrated'", words.unrated, 40}, Text{"the label 'boxes'", words.boxes, 400},
        Text{"the label 'regions'", words.regions, 400}, Text{"the label 'rows'", words.rows, 400},
        Text{"the label 'listed'", words.listed, 400}, Text{"the label 'no-region'", words.no_region, 400},
        Text{"the label 'scattered'", words.scattered, 400}, Text{"the label 'parts'", words.parts, 400}}) {
    if (auto error = check_text(each.name, each.text, each.most)) return error;
  }
  for (const auto& [kind, sentence] : words.rules) {
    if (auto error = check_text("the sentence for " + std::string(to_string(kind)), sentence, 400))
      return error;
  }
  return std::nullopt;
}

std::optional<Error> check_entry(const Book::Entry& entry, const std::string& of_puzzle) {
  if (auto error = check_text("the label" + of_puzzle, entry.label, 40)) return error;
  if (auto error = check_text("the credit" + of_puzzle, entry.credit, 200)) return error;
  if (auto error = check_text("the note" + of_puzzle, entry.note, 4000)) return error;
  if (!entry.variant) return std::nullopt;
  const int size = size_of(entry);
  const variants::Grid& answer = entry.variant->answer;
  if (!answer.empty() && (std::ssize(answer) != size * size || std::ranges::max(answer) > size))
    return Error{"the answer" + of_puzzle + " does not fit its grid"};
  if (entry.variant->alphabet == variants::Alphabet::hexadecimal && size > 16)
    return Error{"the alphabet" + of_puzzle + " has too few symbols"};
  return std::nullopt;
}

}  // namespace

std::optional<Error> check(const Book& book) {
  if (book.entries.empty()) return Error{"there is no puzzle to print"};
  if (book.per_page != 1 && book.per_page != 2 && book.per_page != 4 && book.per_page != 6) {
    return Error{"a page holds 1, 2, 4 or 6 puzzles"};
  }
  const auto possible = [](double side) { return side >= kInch && side <= 100 * kInch; };
  if (book.paper_size && !(possible(book.paper_size->width) && possible(book.paper_size->height)))
    return Error{"each side of the paper must be from 1 to 100 inches (25.4 to 2540 mm)"};
  if (book.dpi < 10 || book.dpi > 2400) return Error{"a picture has from 10 to 2400 dots to the inch"};
  for (std::size_t i = 0; i < book.entries.size(); ++i) {
    if (auto error = check_entry(book.entries[i], " of puzzle " + std::to_string(i + 1))) return error;
  }
  return check_texts(book);
}

Result<Artwork> artwork_at(const Book& book, std::size_t entry) {
  Result<Artwork> artwork = artwork_of(book, book.entries[entry]);
  if (artwork) return artwork;
  return Error{"puzzle " + std::to_string(book.first_number + entry) + ": " + artwork.error().message};
}

Error too_small(const Book& book, const std::string& grids, double side, const Need& need) {
  const auto millimetres = [](double points) { return std::max(points, 0.0) * 25.4 / kInch; };
  return {grids + " would be " + std::to_string(std::lround(std::floor(millimetres(side)))) +
          " mm wide, and " + (book.large_print ? "large print's " : "") + need.cause + " need " +
          std::to_string(std::lround(std::ceil(millimetres(need.side)))) + " mm; use larger paper"};
}

Result<Plan> plan_of(const Book& book, Canvas& canvas) {
  Plan plan;
  for (std::size_t i = 0; i < book.entries.size(); ++i) {
    if (has_answer(book.entries[i])) plan.answered.push_back(i);
  }
  paginate(book, plan);
  plan.sheet = sheet_of(book, plan.pages.size());
  // A single sheet is not bound.
  if (plan.pages.size() == 1)
    plan.sheet.inner_margin = plan.sheet.outer_margin = (plan.sheet.size.x - plan.sheet.width()) / 2;
  for (Page& page : plan.pages) {
    if (page.kind == Page::Kind::answers) page.table = best_table(plan.sheet, page.slots, false);
    if (page.kind != Page::Kind::puzzles) continue;
    page.table = best_table(plan.sheet, book.per_page, !plan.answered.empty());
    if (auto error = fit_puzzles(book, plan.sheet, canvas, page)) return *error;
  }
  return plan;
}

}  // namespace pencilmark::print
