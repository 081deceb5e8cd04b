// Nothing is searched for, so a record that is drawn has no status.

#include "pencilmark/draw.hpp"

#include <array>

#include "operations/json_input.hpp"
#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

struct DrawRequest {
  bool svg = false;
  bool kinds = false;
  drawing::Diagonals diagonals = drawing::Diagonals::shaded;
};

constexpr std::array<ResultField, 4> kDrawFields{{
    {"definition", ResultField::Type::definition, "The puzzle as data, into whose rules the drawing points",
     false},
    {"drawing", ResultField::Type::object, "Its cells, lines, shapes and labels, and its rules in words",
     false},
    {"svg", ResultField::Type::text, "With svg: the puzzle as one SVG image", false},
    {"kinds", ResultField::Type::list, "With kinds: every kind of rule, and whether this grid takes it",
     false},
}};

class DrawJob final : public Job {
 public:
  DrawJob(DrawRequest request, const Settings& settings) : request_(request), style_(settings.style) {
    style_.format = Format::json;
  }

  InOrder answer(const Batch& batch, Output& output) override {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch[i];
      const Result<std::string> line =
          record.error != nullptr ? *record.error : line_for(variants::document_of(record));
      if (line) {
        output.text += *line;
      } else {
        output.fail<Copy>(style_, record, Status::invalid, line.error());
      }
    }
    return {};
  }

  bool succeeds(const Record& record, Status /*status*/) const override { return record.error == nullptr; }

 private:
  Result<std::string> line_for(variants::Document document) const {
    const drawing::Choices choices{.diagonals = request_.diagonals};
    document.form = variants::Form::definition;
    const Result<std::string> definition = variants::write(document);
    if (!definition) return definition.error();
    const Result<std::string> drawn = drawing::to_json(document, choices);
    if (!drawn) return drawn.error();
    std::string line = R"({"definition":)" + *definition + R"(,"drawing":)" + *drawn;
    if (request_.svg) {
      const std::string svg = *drawing::to_svg(document, choices);
      line += R"(,"svg":)" + spelling_of(rapidjson::Value(rapidjson::StringRef(svg.data(), svg.size())));
    }
    if (request_.kinds) line += R"(,"kinds":)" + drawing::kinds_to_json(document.puzzle.geometry());
    return line + "}\n";
  }

  const DrawRequest request_;
  Style style_;
};

Started start_draw(const std::any& request, const Settings& settings) {
  const Style& style = settings.style;
  if (style.format != Format::automatic && style.format != Format::json)
    return Error::of(Code::usage, "draw writes only JSON");
  if (settings.reading.keep)
    return Error::of(Code::usage, "draw does not take " + spell(style.spelling, "keep"));
  return start<DrawRequest, DrawJob>(request, settings);
}

}  // namespace

Operation draw_operation() {
  // clang-format off
  std::vector<Field> fields = {
      {.name = "svg", .store = into<&DrawRequest::svg>, .help = "Add the puzzle as an SVG image"},
      {.name = "kinds", .store = into<&DrawRequest::kinds>, .help = "Add the table of the kinds of rule, for an editor's tools"},
      {.name = "diagonals", .store = into<&DrawRequest::diagonals>, .kind = Field::Kind::choice, .value = "D", .help = "How diagonals are marked (default shaded)", .choices = {"shaded", "lines"}},
  };
  // clang-format on
  return {
      .name = "draw",
      .summary = "Describe each puzzle as shapes and sentences, in JSON, for an app to show",
      .examples = {"pencilmark draw killer.txt", "pencilmark draw --svg --kinds draft.json"},
      .request = DrawRequest(),
      .fields = std::move(fields),
      .result = kDrawFields,
      .batches = kSlowBatches,
      .start = start_draw,
  };
}

}  // namespace pencilmark::operations
