#include "scan/recognise.hpp"

#include "scan/cells.hpp"
#include "scan/decide.hpp"
#include "scan/grids.hpp"

namespace pencilmark::scanning {
namespace {

constexpr int kSmallestPicture = 60;
/// Reading a grid takes as long as finding them all.
constexpr int kMostViews = 6;
constexpr std::string_view kOnlyClassic = "; only classic 9x9 puzzles are read from pictures";

Scan refusal(Code code, std::string cause) { return {Error::of(code, std::move(cause))}; }

Scan other_kind(Code code, const std::string& what) {
  return refusal(code, "the picture shows " + what + std::string(kOnlyClassic));
}

/// The share of the cells for which `is_so` holds.
template <typename Test>
float share_of(const View& view, Test is_so) {
  return static_cast<float>(std::ranges::count_if(view.cells, is_so)) / view.cells.size();
}

bool is_killer(const View& view) {
  return share_of(view, [](const Sight& cell) { return cell.caged > 0.8F; }) > 0.4F;
}

/// A crossword, a chessboard and a page of text have no such share.
bool has_digits(const View& view) {
  const float digits = share_of(view, [](const Sight& cell) { return cell.any_digit() > 0.9F; });
  return digits > 0.08F && digits > share_of(view, [](const Sight& cell) { return cell.other > 0.5F; }) / 2;
}

bool overlap(const Mesh& a, const Mesh& b) { return a.covers(b.centre()) || b.covers(a.centre()); }

bool is_same(const Mesh& a, const Mesh& b) {
  return length(a.centre() - b.centre()) < 0.1F * a.pitch() && std::abs(a.pitch() / b.pitch() - 1) < 0.02F;
}

/// The meshes that were found in one place, with the most cells first, but any of 9x9 before those.
using Place = std::vector<Mesh>;

/// The largest first.
std::vector<Place> places_of(const std::vector<Mesh>& meshes) {
  std::vector<Place> places;
  for (const Mesh& mesh : meshes) {
    // A frame or a table may hold a small grid, which is no part of it.
    const auto place = std::ranges::find_if(places, [&](const Place& other) {
      return overlap(other[0], mesh) &&
             (other[0].area() < 1.6F * mesh.area() || other[0].pitch() < 1.4F * mesh.pitch());
    });
    (place == places.end() ? places.emplace_back() : *place).push_back(mesh);
  }
  for (Place& place : places) {
    std::ranges::stable_sort(place, std::greater(), [](const Mesh& mesh) {
      return std::pair(mesh.is(9), mesh.rows * mesh.columns);
    });
  }
  return places;
}

class Recogniser {
 public:
  explicit Recogniser(Image image) : picture_(std::move(image)) {}

  Scan run() {
    const std::vector<Place> places = places_of(grids_in(picture_));
    for (const Place& place : places) {
      std::optional<Scan> scan = read(place);
      if (!scan) continue;
      const auto is_other_grid = [&](const Place& other) { return &other != &place && other[0].is(9); };
      scan->grids = static_cast<int>(std::ranges::count_if(places, is_other_grid)) + (scan->reading ? 1 : 0);
      return *std::move(scan);
    }
    if (std::ranges::any_of(places, [](const Place& place) { return place[0].is(9); }))
      return refusal(Code::malformed,
                     "the grid in the picture has too few legible digits to be a classic puzzle");
    return refusal(Code::malformed, "no Sudoku grid was found in the picture");
  }

 private:
  /// Nothing if the place holds no puzzle of any kind.
  std::optional<Scan> read(const Place& place) {
    std::optional<Scan> first;
    std::vector<Mesh> tried;
    for (const Mesh& mesh : place) {
      const std::optional<Mesh> grid = views_ < kMostViews ? nine_by_nine(picture_, mesh) : std::nullopt;
      if (!grid || std::ranges::any_of(tried, [&](const Mesh& other) { return is_same(*grid, other); }))
        continue;
      tried.push_back(*grid);
      std::optional<Scan> scan = read_classic(*grid);
      if (scan && !scan->error) return scan;
      if (!first && (place[0].is(9) || place[0].is(3))) first = std::move(scan);
      if (first && first->error->code != Code::ambiguous) break;
    }
    return first || place[0].is(9) ? first : read_other_size(place[0]);
  }

  std::optional<Scan> read_classic(const Mesh& grid) {
    const View view = look_at(grid);
    if (is_killer(view)) return other_kind(Code::unsupported_rule, "a killer, with cages");
    if (!has_digits(view)) return std::nullopt;
    if (has_more_boxes(picture_, grid))
      return other_kind(Code::unsupported, "overlapping grids, as in a samurai");
    if (has_irregular_boxes(picture_, grid))
      return other_kind(Code::unsupported_rule, "a jigsaw, with irregular regions");
    Scan scan = decide(view.cells);
    for (const Point crossing : view.mesh.crossings) scan.crossings.push_back({crossing.x, crossing.y});
    return scan;
  }

  std::optional<Scan> read_other_size(const Mesh& mesh) {
    if (std::min(mesh.rows, mesh.columns) < 4 || views_ >= kMostViews) return std::nullopt;
    const int rows = std::min(mesh.rows, 8), columns = std::min(mesh.columns, 8);
    const View view = look_at(mesh.part((mesh.rows - rows) / 2, (mesh.columns - columns) / 2, rows, columns));
    if (!has_digits(view) && !is_killer(view)) return std::nullopt;
    const std::string size = std::to_string(std::min(mesh.rows, mesh.columns)) + "x" +
                             std::to_string(std::max(mesh.rows, mesh.columns));
    return other_kind(Code::unsupported, "a grid of " + size + " cells" +
                                             (mesh.rows == mesh.columns ? "" : ", which may be part of one"));
  }

  View look_at(const Mesh& mesh) {
    ++views_;
    return view_of(picture_, mesh, network_);
  }

  const Pyramid picture_;
  const Network network_;
  int views_ = 0;
};

}  // namespace

Scan recognise(Image image) {
  if (std::min(image.width, image.height) < kSmallestPicture)
    return refusal(Code::malformed, "the picture is too small or too narrow to show a puzzle");
  return Recogniser(std::move(image)).run();
}

}  // namespace pencilmark::scanning
