// What a puzzle is called: its grid's words, and then the genre of each kind of rule in it.

#include <algorithm>

#include "draw/sketch.hpp"

namespace pencilmark::drawing {
namespace {

using Parts = std::vector<std::string>;

/// With more genres than this, a puzzle is "Mixed".
constexpr std::size_t kMostGenres = 3;

std::string in_title_case(std::string_view name) {
  std::string title;
  for (const char letter : name) {
    const bool starts = title.empty() || title.back() == ' ' || title.back() == '-';
    title += starts && letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return title;
}

std::string key_for(std::string_view name) {
  std::string key;
  for (const char letter : name) {
    if (letter != ' ' && letter != '+') {
      key += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    } else if (!key.ends_with('-')) {
      key += '-';
    }
  }
  return key;
}

std::string genre_of(Kind kind) {
  const std::string_view genre = variants::info_of(kind).genre;
  return genre.empty() ? in_title_case(to_string(kind)) : std::string(genre);
}

std::string size_name(int size) { return std::to_string(size) + 'x' + std::to_string(size); }

Parts grid_words(const Geometry& geometry) {
  Parts words;
  if (geometry.size() != 9) words.push_back(size_name(geometry.size()));
  if (geometry.overlapping()) {
    const std::string layout = to_string(geometry.layout());
    const bool named = geometry.size() == 9 && layout.find(',') == layout.npos;
    words.push_back(named ? in_title_case(layout) : "Overlapping");
  }
  const std::optional<variants::Box> box = geometry.box();
  if (box ? std::min(box->rows, box->columns) == 1 : std::ranges::max(geometry.regions()) < 0) {
    words.emplace_back("Latin Square");
  } else if (!box) {
    words.emplace_back("Jigsaw");
  }
  return words;
}

/// A rule for the cells that have no mark between them belongs to the genre of those marks.
Parts genres_of(const variants::Rules& rules) {
  std::set<Kind> kinds;
  for (const Rule& rule : rules.list()) kinds.insert(rule.kind);
  Parts genres;
  for (const Kind kind : kinds) {
    const KindInfo& info = variants::info_of(kind);
    if (info.shape == variants::Shape::grid && info.clause != nullptr && !info.clause(rules).empty())
      continue;
    std::string genre = genre_of(kind);
    if (std::ranges::count(genres, genre) == 0) genres.push_back(std::move(genre));
  }
  return genres.size() > kMostGenres ? Parts{"Mixed"} : genres;
}

std::string translated(const std::string& name, const KindNames& names) {
  const auto found = names.find(key_for(name));
  return found != names.end() ? found->second : name;
}

std::string name_from(const Parts& grid, const Parts& genres, const KindNames& names) {
  const auto join = [&](const Parts& parts, std::string_view gap) {
    std::string text;
    for (const std::string& part : parts) append(text, gap, translated(part, names));
    return text;
  };
  std::string name = join(grid, " ");
  append(name, " ", join(genres, " + "));
  return name;
}

}  // namespace

std::string kind_of(const variants::Rules& rules, const KindNames& names) {
  Parts grid = grid_words(rules.geometry());
  const Parts genres = genres_of(rules);
  if (grid.empty() && genres.empty()) grid.emplace_back("Classic");
  const auto whole = names.find(key_for(name_from(grid, genres, {})));
  return whole != names.end() ? whole->second : name_from(grid, genres, names);
}

bool is_kind_key(std::string_view key) {
  Parts parts{"Classic", "Overlapping", "Latin Square", "Jigsaw", "Mixed"};
  for (int size = variants::kSmallestSize; size <= variants::kLargestSize; ++size)
    parts.push_back(size_name(size));
  for (const std::string_view layout : variants::layout_names()) parts.emplace_back(layout);
  for (const Kind kind : variants::all_kinds()) parts.push_back(genre_of(kind));
  // The places in the key at which a part may start.
  const std::string ended = std::string(key) + '-';
  std::set<std::size_t> starts{0};
  for (const std::size_t start : starts) {
    for (const std::string& part : parts) {
      const std::string word = key_for(part) + '-';
      if (ended.compare(start, word.size(), word) == 0) starts.insert(start + word.size());
    }
  }
  return starts.contains(ended.size());
}

}  // namespace pencilmark::drawing
