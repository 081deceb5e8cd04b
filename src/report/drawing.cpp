// A drawing, and the table of kinds, as JSON. docs/drawing.md describes both.

#include "draw/figure.hpp"
#include "draw/sketch.hpp"
#include "draw/tools.hpp"
#include "report/json.hpp"

namespace pencilmark::drawing {
namespace {

/// A thousandth of a cell is less than a pixel.
constexpr int kJsonPlaces = 3;

std::string_view shape_name(variants::Shape shape) {
  switch (shape) {
    case variants::Shape::grid: break;
    case variants::Shape::cell: return "cell";
    case variants::Shape::pair: return "pair";
    case variants::Shape::corner: return "corner";
    case variants::Shape::area: return "area";
    case variants::Shape::line: return "line";
    case variants::Shape::arrow: return "arrow";
    case variants::Shape::clone: return "clone";
    case variants::Shape::diagonal: return "diagonal";
    case variants::Shape::outside: return "outside";
  }
  return "grid";
}

/// Two half circles, so that an app needs only one way to draw a shape.
std::string circle_data(Point centre, double radius) {
  const auto at = [&](double x) { return decimal(x, kJsonPlaces) + ' ' + decimal(centre.y, kJsonPlaces); };
  const std::string arc = 'A' + decimal(radius, kJsonPlaces) + ' ' + decimal(radius, kJsonPlaces) + " 0 0 1 ";
  return 'M' + at(centre.x - radius) + arc + at(centre.x + radius) + arc + at(centre.x - radius) + 'Z';
}

class DrawingJson : public report::Json {
 public:
  using Json::Json;

  void number(double value) { raw(rapidjson::kNumberType) += decimal(value, kJsonPlaces); }
  void member(std::string_view name, double value) { string(name), number(value); }
  void member(std::string_view name, std::string_view text) { string(name).string(text); }
  void member(std::string_view name, std::span<const int> numbers) {
    string(name).array(numbers, [&](int each) { Int(each); });
  }
  /// Null for -1.
  void index(std::string_view name, int value) { value < 0 ? string(name).Null() : string(name).Int(value); }

  /// An array with an object for each item, whose members `write` gives.
  void objects(std::string_view name, const auto& items, const auto& write) {
    string(name).array(items, [&](const auto& item) {
      StartObject();
      write(item);
      EndObject();
    });
  }

  void lines(std::string_view name, const std::vector<Line>& all) {
    string(name).array(all, [&](const Line& line) {
      numbers({line.from.x, line.from.y, line.to.x, line.to.y});
    });
  }

  void numbers(std::initializer_list<double> values) {
    array(values, [&](double value) { number(value); });
  }

  /// A label's patch is one more shape under the grid, and its place is that of its centre.
  void layers(const Drawing& drawing) {
    std::vector<Shape> under = drawing.under;
    for (const Label& label : drawing.labels) {
      if (label.patch) under.push_back(patch_of(label, label.size));
    }
    shapes("under", under);
    shapes("over", drawing.over);
    objects("labels", drawing.labels, [&](const Label& label) {
      const auto [from, to] = extent_of(label, label.size);
      index("rule", label.rule);
      member("role", label.role);
      member("text", label.text);
      member("x", (from.x + to.x) / 2);
      member("y", (from.y + to.y) / 2);
      member("size", label.size);
      member("tone", label.tone);
    });
  }

 private:
  void shapes(std::string_view name, const std::vector<Shape>& all) {
    objects(name, all, [&](const Shape& shape) {
      index("rule", shape.rule);
      member("role", shape.role);
      member("path",
             shape.radius > 0 ? circle_data(shape.paths[0][0], shape.radius) : path_data(shape, kJsonPlaces));
      if (shape.fill) member("fill", *shape.fill);
      const Pen& pen = shape.pen;
      if (pen.width == 0) return;
      string("stroke").StartObject();
      member("tone", pen.tone);
      member("width", pen.width);
      member("cap", pen.round() ? "round" : "butt");
      if (pen.gap > 0) string("dashes"), numbers({pen.dash, pen.gap});
      EndObject();
    });
  }
};

void write_artwork(DrawingJson& json, const Artwork& artwork) {
  json.member("rows", artwork.rows);
  json.member("columns", artwork.columns);
  json.member("margin", artwork.margin);
  json.lines("lines", artwork.lines);
  json.lines("walls", artwork.walls);
  json.layers(artwork.drawing);
  json.objects("statements", artwork.statements, [&](const Statement& statement) {
    json.member("text", statement.text);
    json.member("rules", statement.rules);
    if (statement.sample.empty()) return;
    json.string("sample").StartObject();
    json.layers(statement.sample);
    json.EndObject();
  });
}

void write_guide(DrawingJson& json, const variants::Puzzle& puzzle, const Guide& guide) {
  const Geometry& geometry = puzzle.geometry();
  json.objects("cells", variants::run_of(0, 1, geometry.cell_count()), [&](int cell) {
    json.member("name", geometry.name(cell));
    json.member("x", geometry.square_of(cell).column);
    json.member("y", geometry.square_of(cell).row);
    json.member("given", puzzle.givens()[cell]);
    json.index("region", geometry.regions()[cell]);
    json.objects("rules", guide.touches[cell], [&](const Guide::Touch& touch) {
      json.member("rule", touch.rule);
      json.member("text", touch.text);
    });
  });
  json.objects("rules", guide.rules, [&](const Guide::Rule& rule) {
    json.member("text", rule.text);
    json.member("cells", rule.cells);
  });
  json.objects("groups", guide.groups, [&](const Guide::Group& group) {
    json.member("name", group.name);
    json.index("rule", group.rule);
    json.member("cells", group.cells);
  });
}

void write_kind(DrawingJson& json, const KindInfo& info, const Geometry& geometry) {
  const Tool tool = tool_for(info.kind, geometry);
  const auto begin_bounds = [&](std::string_view name, variants::Bounds bounds) {
    json.string(name).StartObject();
    json.member("least", bounds.least);
    json.member("most", bounds.most);
  };
  json.StartObject();
  json.member("keyword", info.keyword);
  json.member("name", info.name);
  json.member("shape", shape_name(info.shape));
  json.member("look", role_of(info.look));
  json.string("allowed").Bool(tool.allowed);
  begin_bounds("cells", info.cells);
  json.string("distinct").Bool(info.is_set);
  json.EndObject();
  if (info.value.most > 0) {
    begin_bounds("value", info.value);
    json.index("usual", info.usual_value != nullptr ? info.usual_value(geometry.size()) : -1);
    if (!tool.values.empty()) json.member("choices", tool.values);
    json.EndObject();
  } else {
    json.string("value").Null();
  }
  json.member("digits", std::min(info.most_digits, geometry.size()));
  json.member("sentence", tool.sentence);
  json.string("sample").StartObject();
  json.string("view"), json.numbers({tool.corner.x, tool.corner.y, tool.side, tool.side});
  json.layers(tool.sample);
  json.EndObject();
  json.EndObject();
}

}  // namespace

Result<std::string> to_json(const variants::Document& document, Choices choices) {
  const variants::Puzzle& puzzle = document.puzzle;
  choices.alphabet = document.alphabet;
  Result<Artwork> artwork = artwork_of(puzzle, choices);
  if (!artwork) return artwork.error();
  for (Statement& statement : artwork->statements) statement.text = one_line(statement.text);
  const Cells digits = variants::run_of(1, 1, puzzle.rules().size());
  std::string out;
  DrawingJson json(out);
  json.StartObject();
  json.member("kind", kind_of(puzzle.rules()));
  json.member("symbols", to_string(variants::Grid(digits.begin(), digits.end()), document.alphabet));
  write_artwork(json, *artwork);
  write_guide(json, puzzle, guide_to(puzzle, document.alphabet));
  json.EndObject();
  return out;
}

std::string kinds_to_json(const Geometry& geometry) {
  std::string out;
  DrawingJson json(out);
  json.array(variants::all_kinds(), [&](Kind kind) { write_kind(json, variants::info_of(kind), geometry); });
  return out;
}

}  // namespace pencilmark::drawing
