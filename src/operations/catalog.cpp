#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "operations/call.hpp"

namespace pencilmark::operations {
namespace {

std::string_view json_type_of(Field::Kind kind) {
  using enum Field::Kind;
  switch (kind) {
    case flag: return "flag";
    case integer:
    case seconds: return "number";
    case seed: return "seed";
    case choice: return "choice";
    case names: return "choices";
    case size: return "size";
    case layout: return "layout";
    case ratings:
    case counts: return "range";
    case puzzle: return "puzzle";
    case records: return "records";
    default: return "text";
  }
}

class CatalogWriter {
 public:
  std::string write() {
    json_.StartObject();
    text("commands").StartArray();
    for (const Operation& operation : all_operations()) {
      if (callable(operation)) command(operation);
    }
    json_.EndArray();
    text("kinds").StartArray();
    for (const variants::Kind kind : variants::all_kinds()) text(keyword_of(kind));
    json_.EndArray();
    json_.EndObject();
    return buffer_.GetString();
  }

 private:
  using JsonWriter = rapidjson::Writer<rapidjson::StringBuffer>;

  /// A value, or a member's name.
  JsonWriter& text(std::string_view value) {
    json_.String(std::string(value).c_str());
    return json_;
  }

  void command(const Operation& operation) {
    json_.StartObject();
    text("name"), text(operation.name);
    text("reads_puzzles").Bool(operation.reads_puzzles);
    text("options").StartArray();
    for (const Field& field : fields_of_call(operation, Terms::Shape::many)) option(field);
    json_.EndArray();
    json_.EndObject();
  }

  void option(const Field& field) {
    json_.StartObject();
    text("name"), text(key_of(field.name));
    text("type"), text(json_type_of(field.kind));
    text("help"), text(help_of(field));
    text("many_only").Bool(field.reach == Field::Reach::many_records);
    text("choices").StartArray();
    for (const std::string_view choice : field.choices) text(choice);
    json_.EndArray();
    json_.EndObject();
  }

  rapidjson::StringBuffer buffer_;
  JsonWriter json_{buffer_};
};

}  // namespace

std::string catalog_of_calls() { return CatalogWriter().write(); }

}  // namespace pencilmark::operations
