#include "scan/recognise.hpp"

#include "scan/boxes.hpp"
#include "scan/cells.hpp"
#include "scan/decide.hpp"
#include "scan/grids.hpp"

namespace pencilmark::scanning {
namespace {

constexpr int kSmallestPicture = 60;
/// Reading one grid takes as long as finding them all.
constexpr int kMostViews = 8;
constexpr std::size_t kMostTriesAtPlace = 3;

Scan refusal(Code code, std::string cause) { return {Error::of(code, std::move(cause))}; }

Scan other_kind(Code code, const std::string& what) {
  return refusal(code, "the picture shows " + what + "; only classic 9x9 puzzles are read from pictures");
}

/// The share of the cells for which `is_so` holds.
template <typename Test>
float share_of(const View& view, Test is_so) {
  return static_cast<float>(std::ranges::count_if(view.cells, is_so)) / view.cells.size();
}

bool is_killer(const View& view) {
  return share_of(view, [](const Sight& cell) { return cell.caged > 0.7F; }) > 0.35F;
}

float share_of_digits(const View& view) {
  return share_of(view, [](const Sight& cell) { return cell.any_digit() > 0.9F; });
}

/// A crossword, a chessboard and a page of text have no such share.
bool has_digits(const View& view) {
  const float digits = share_of_digits(view);
  return digits > 0.1F && digits > share_of(view, [](const Sight& cell) { return cell.other > 0.5F; });
}

bool overlap(const Mesh& a, const Mesh& b) { return a.covers(b.centre()) || b.covers(a.centre()); }

/// Whether each crossing of one is near a crossing of the other, however they are numbered.
bool is_same(const Mesh& a, const Mesh& b) {
  const float near = 0.1F * a.pitch();
  return std::ranges::all_of(a.crossings, [&](Point own) {
    return std::ranges::any_of(b.crossings, [&](Point other) { return length(own - other) < near; });
  });
}

/// The meshes that were found in one place, the clearest first, but any of 9x9 before the rest.
using Place = std::vector<Mesh>;

/// The largest first.
std::vector<Place> places_of(const std::vector<Mesh>& meshes) {
  std::vector<Place> places;
  for (const Mesh& mesh : meshes) {
    const auto place =
        std::ranges::find_if(places, [&](const Place& other) { return overlap(other[0], mesh); });
    (place == places.end() ? places.emplace_back() : *place).push_back(mesh);
  }
  for (Place& place : places)
    std::stable_partition(place.begin(), place.end(), [](const Mesh& mesh) { return mesh.is(9); });
  std::ranges::stable_sort(places, std::greater(), [](const Place& place) { return place[0].area(); });
  return places;
}

/// Whether it is plainly a square of another size, rather than a puzzle's boxes, or a part of one.
bool is_other_size(const Mesh& mesh) { return mesh.rows == mesh.columns && !mesh.is(9) && !mesh.is(3); }

class Recogniser {
 public:
  explicit Recogniser(Image image) : picture_(std::move(image)) {}

  Scan run() {
    const std::vector<Place> places = places_of(grids_in(picture_));
    const auto is_nine = [](const Place& place) { return place[0].is(9); };
    for (auto place = places.begin(); place != places.end(); ++place) {
      std::optional<Scan> scan = read(*place);
      if (!scan) continue;
      // Beside a larger grid that could not be read, a full one is the answer to another day's puzzle.
      const auto is_grid = [](const Place& other) { return other[0].rows * other[0].columns >= 25; };
      if (scan->reading && scan->reading->given_count() > 72 && std::any_of(places.begin(), place, is_grid))
        break;
      if (scan->reading) scan->grids = 1 + static_cast<int>(std::count_if(place + 1, places.end(), is_nine));
      return *std::move(scan);
    }
    if (std::ranges::none_of(places, is_nine))
      return refusal(Code::malformed, "no Sudoku was found in the picture");
    return other_kind(Code::unsupported,
                      "a grid with hardly any legible digits, such as a killer or another variant");
  }

 private:
  /// Nothing if the place holds no puzzle of any kind.
  std::optional<Scan> read(const Place& place) {
    std::optional<Scan> first;
    std::vector<Mesh> tried;
    for (const Mesh& mesh : place) {
      if (views_ >= kMostViews || tried.size() >= kMostTriesAtPlace) break;
      const std::optional<Mesh> grid = nine_by_nine(picture_, mesh);
      if (!grid || !overlap(*grid, place[0])) continue;
      if (std::ranges::any_of(tried, [&](const Mesh& other) { return is_same(*grid, other); })) continue;
      tried.push_back(*grid);
      std::optional<Scan> scan = read_classic(*grid);
      if (scan && !scan->error) return scan;
      if (!first) first = std::move(scan);
      if (first && !first->reading) break;
    }
    const bool is_nine = place[0].is(9) || (first && !is_other_size(place[0]));
    return is_nine ? first : read_other_size(place[0]);
  }

  std::optional<Scan> read_classic(const Mesh& grid) {
    const View view = look_at(grid);
    if (is_killer(view)) return other_kind(Code::unsupported_rule, "a killer, with cages");
    if (!has_digits(view)) return std::nullopt;
    if (has_more_boxes(picture_, grid))
      return other_kind(Code::unsupported, "overlapping grids, as in a samurai");
    if (has_irregular_regions(picture_, grid))
      return other_kind(Code::unsupported_rule, "a jigsaw, with irregular regions");
    Scan scan = decide(view.cells);
    if (view.is_cut_off) scan.error = Error::of(Code::ambiguous, "part of the grid is outside the picture");
    for (const Point crossing : view.mesh.crossings) scan.crossings.push_back({crossing.x, crossing.y});
    return scan;
  }

  std::optional<Scan> read_other_size(const Mesh& mesh) {
    const auto [shorter, longer] = std::minmax(mesh.rows, mesh.columns);
    if (shorter < 4 || views_ >= kMostViews) return std::nullopt;
    const int rows = std::min(mesh.rows, 8), columns = std::min(mesh.columns, 8);
    const View view = look_at(mesh.part((mesh.rows - rows) / 2, (mesh.columns - columns) / 2, rows, columns));
    if (!has_digits(view) && !is_killer(view) && (shorter != longer || share_of_digits(view) < 0.05F))
      return std::nullopt;
    return other_kind(Code::unsupported, (shorter == longer ? "a grid of " : "a grid, or part of one, of ") +
                                             std::to_string(shorter) + "x" + std::to_string(longer) +
                                             " cells");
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
