#include "operations/print_order.hpp"

#include <algorithm>

namespace pencilmark::operations {
namespace {

/// "Killer · Hard".
std::string dotted(const std::string& first, const std::string& second) {
  return first + (first.empty() || second.empty() ? "" : " · ") + second;
}

/// Kinds keep the order in which they first came, and each rises from its easiest. Gives how many there are.
std::size_t sort_into_sections(std::vector<PrintedPuzzle>& puzzles) {
  std::map<std::string, std::size_t> places;
  for (const PrintedPuzzle& puzzle : puzzles) places.try_emplace(puzzle.kind, places.size());
  std::ranges::stable_sort(
      puzzles, {}, [&](const PrintedPuzzle& puzzle) { return std::pair(places[puzzle.kind], puzzle.level); });
  return places.size();
}

}  // namespace

std::vector<Book::Entry> entries_in_order(std::vector<PrintedPuzzle> puzzles, const PrintRequest& request,
                                          const BookDesign& design) {
  // In a book of nothing else, "Classic" goes without saying.
  const bool with_kinds = request.numbered() || !std::ranges::all_of(puzzles, &PrintedPuzzle::plain);
  std::vector<Book::Entry> entries;
  const auto add_chapter = [&](const std::string& title, std::vector<PrintedPuzzle> members) {
    const std::size_t kinds = request.sections ? sort_into_sections(members) : 0;
    for (PrintedPuzzle& puzzle : members) {
      const std::string& level = design.levels[puzzle.level];
      const std::string kind = with_kinds ? puzzle.kind : "";
      Book::Entry& entry = entries.emplace_back(std::move(puzzle.entry));
      entry.label = dotted(kind, level);
      entry.caption = Caption::join(puzzle.caption, design.book.first_number + entries.size() - 1);
      entry.chapter = title;
      if (!request.sections) continue;
      const std::string section =
          dotted(title.empty() || kinds > 1 ? kind : "", level.empty() ? design.book.words.unrated : level);
      entry.chapter = dotted(title, section);
    }
  };
  for (std::size_t i = 0; i < request.chapters.size(); ++i) {
    std::vector<PrintedPuzzle> members;
    for (const std::string& source : request.chapter_sources[i])
      std::ranges::copy_if(puzzles, std::back_inserter(members),
                           [&](const PrintedPuzzle& puzzle) { return puzzle.source == source; });
    add_chapter(request.chapters[i], std::move(members));
  }
  if (request.chapters.empty()) add_chapter("", std::move(puzzles));
  return entries;
}

}  // namespace pencilmark::operations
