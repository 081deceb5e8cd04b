// What goes on which page, and how much room it has. It is all settled before the first page is drawn, since
// the contents and each puzzle name later pages, and the bound margin depends on how many there are.
#pragma once

#include <algorithm>

#include "print/entries.hpp"
#include "print/front.hpp"

namespace pencilmark::print {

/// The measures that every page shares. An odd page is a right-hand page.
struct Sheet {
  Point size;
  double inner_margin;
  double outer_margin;
  /// Above the running head and below the page number.
  double end_margin;
  /// The size of the running head, and of the smallest words.
  double head_size;
  double least_size;

  double width() const { return size.x - inner_margin - outer_margin; }
  /// The line under the running head, and the room for grids below it.
  double rule() const { return end_margin + 1.45 * head_size; }
  double top() const { return rule() + 0.4 * head_size; }
  double height() const { return size.y - end_margin - 1.4 * head_size - top(); }
  double text_size() const { return std::max({0.8 * head_size, least_size, 10.0}); }
  double contents_pitch() const { return 2.6 * head_size; }
};

/// A page's grids, which all have one side. Each has a caption over it, and may have a note and a legend
/// under it.
struct Table {
  int columns = 0;
  int rows = 0;
  double side = 0;
  /// The height of the tallest grid, for a side of 1.
  double aspect = 1;
  double caption = 0;
  /// The size of the note, or 0.
  double note = 0;
  /// The size of the legends, and their width, which is at least the side.
  double legend = 0;
  double legend_width = 0;
  /// The first grid's corner, from that of the room for grids, and how far it is to the next.
  Point first{};
  Point pitch{};

  /// From a grid's bottom to its legend's top.
  double below() const { return 1.5 * note; }
};

/// Indexes from `begin` up to `end`.
struct Run {
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Section {
  std::string name;
  /// Empty for the answers.
  Run entries;
  std::size_t page = 0;
};

struct Page {
  enum class Kind : std::uint8_t { blank, title, front, contents, heading, puzzles, answers };

  Kind kind;
  /// Of Book::entries for puzzles, of Plan::answered for answers, of Plan::front for the front, and otherwise
  /// of Plan::sections.
  Run shown{};
  /// For puzzles and answers, how many it has room for.
  int slots = 0;
  /// For puzzles and answers.
  Table table{};
};

struct Plan {
  Sheet sheet{};
  std::vector<Page> pages{};
  std::size_t first_page = 1;
  std::vector<FrontPage> front{};
  std::vector<Section> sections{};
  /// The entries that have an answer.
  std::vector<std::size_t> answered{};
  /// By entry: the number of its answer's page, or 0.
  std::vector<std::size_t> answer_pages{};

  /// The number of the last page so far.
  std::size_t last_page() const { return first_page + pages.size() - 1; }
};

/// The bottom right corner of a page.
Point paper_of(const Book& book);

/// For a book that has passed `check`. The canvas measures the legends.
Result<Plan> plan_of(const Book& book, Canvas& canvas);

}  // namespace pencilmark::print
