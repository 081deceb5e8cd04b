// A drawing takes no search, so a record that is drawn has no status.

#include "pencilmark/draw.hpp"

#include <array>

#include "operations/json_input.hpp"
#include "operations/operation.hpp"

namespace pencilmark::operations {
namespace {

/// In the order of the option's choices.
enum class Export : std::uint8_t { sudokupad, fpuzzles, typed };
constexpr std::array kExportFormats{Format::sudokupad, Format::fpuzzles, Format::typed};

struct DrawRequest {
  std::optional<Export> as;
  bool svg = false;
  bool kinds = false;
  drawing::Diagonals diagonals = drawing::Diagonals::shaded;
};

constexpr std::array<ResultField, 5> kDrawFields{{
    {"definition", ResultField::Type::definition, "The puzzle as data, into whose rules the drawing points",
     false},
    {"drawing", ResultField::Type::object, "Its cells, lines, shapes and labels, and its rules in words",
     false},
    {"svg", ResultField::Type::text, "With svg: the puzzle as one SVG image", false},
    {"text", ResultField::Type::text, "With text: the puzzle as a link, or in the typed form", false},
    {"kinds", ResultField::Type::list, "With kinds: every kind of rule, and whether this grid takes it",
     false},
}};

class DrawJob final : public Job {
 public:
  DrawJob(DrawRequest request, const Settings& settings) : request_(request), style_(settings.style) {
    style_.format = Format::json;
    style_.solving = settings.options;
  }

  InOrder answer(const Batch& batch, Output& output) override {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch[i];
      std::string text;
      if (const std::optional<Failure> failure = export_to(text, record)) {
        output.fail<Copy>(style_, record, failure->status, Error::of(failure->code, failure->cause));
        continue;
      }
      const Result<std::string> line =
          record.error != nullptr ? *record.error : line_for(variants::document_of(record), text);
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
  static std::string as_json(std::string_view text) {
    return spelling_of(rapidjson::Value(rapidjson::StringRef(text.data(), text.size())));
  }

  /// What convert writes in the format asked for, which a JSON call cannot choose. It may run out of time.
  std::optional<Failure> export_to(std::string& text, const Record& record) const {
    if (!request_.as || record.error != nullptr) return std::nullopt;
    Style style;
    style.format = kExportFormats.at(static_cast<std::size_t>(*request_.as));
    style.solving = style_.solving;
    std::optional<Failure> failure = Writer<Copy>(text, style).write(record, Copy());
    if (text.ends_with('\n')) text.pop_back();
    return failure;
  }

  Result<std::string> line_for(variants::Document document, std::string_view text) const {
    const drawing::Choices choices{.diagonals = request_.diagonals};
    document.form = variants::Form::definition;
    const Result<std::string> definition = variants::write(document);
    if (!definition) return definition.error();
    const Result<std::string> drawn = drawing::to_json(document, choices);
    if (!drawn) return drawn.error();
    std::string line = R"({"definition":)" + *definition + R"(,"drawing":)" + *drawn;
    if (request_.svg) line += R"(,"svg":)" + as_json(*drawing::to_svg(document, choices));
    if (request_.as) line += R"(,"text":)" + as_json(text);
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
      {.name = "text", .store = into<&DrawRequest::as>, .kind = Field::Kind::choice, .value = "F", .help = "Add the puzzle as text, for an app to export", .choices = {"sudokupad", "fpuzzles", "typed"}},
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
      .with_titles = true,
      .start = start_draw,
  };
}

}  // namespace pencilmark::operations
