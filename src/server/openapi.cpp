#include "server/openapi.hpp"

#include <rapidjson/document.h>

#include <cctype>
#include <stdexcept>

#include "operations/json_input.hpp"
#include "pencilmark/version.hpp"
#include "server/assets.hpp"
#include "server/endpoints.hpp"
#include "server/limits.hpp"

namespace pencilmark::server {
namespace {

using Json = rapidjson::Value;
using operations::Field;

std::string capitalised(std::string_view name) {
  std::string text(name);
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text;
}

std::string record_name(const Endpoint& endpoint) { return capitalised(endpoint.operation->name) + "Record"; }

/// Builds the document as a tree. Every value lives in the memory of `components_`.
class Description {
 public:
  Description() {
    if (const auto error = operations::parse_object(openapi_components(), components_)) {
      throw std::logic_error("components.json: " + error->message);
    }
  }

  std::string text() && {
    Json kinds = array();
    for (const variants::Kind kind : variants::all_kinds())
      kinds.PushBack(value(keyword_of(kind)), components_.GetAllocator());
    add(components_["schemas"], "Kind", object("type", "string", "enum", kinds));
    Json paths = object(
        "/", object("get", operation("page", "The web board", content(typed("string"), "text/html")), "post",
                    post("/", "solveBoard", "Solve a board", content(shape("BoardRequest")),
                         shape("BoardReply"))));
    for (const Endpoint& endpoint : endpoints()) {
      add(paths, endpoint.path, object("post", post(endpoint)));
      if (!endpoint.batch()) add(components_["schemas"], record_name(endpoint), record(endpoint));
    }
    add(paths, kScanPath,
        object("post", post(kScanPath, "scan", "Read a classic puzzle from a PNG, JPEG or WebP file",
                            content(object(), "image/*"), shape("Scan"))));
    add(paths, "/healthz",
        object("get", operation("health", "Whether the server is up", content(shape("Health")))),
        "/openapi.json", object("get", operation("openapi", "This description", content(typed("object")))));
    Json info =
        object("title", "Pencilmark", "version", version(), "description",
               "Solves, checks, explains, rates and generates Sudoku puzzles. A well-formed request gets a "
               "200 whatever its puzzle, and `status` says how it went.");
    return operations::spelling_of(object("openapi", "3.1.0", "info", info, "paths", paths, "components",
                                          static_cast<Json&>(components_))) +
           '\n';
  }

 private:
  /// Takes a Json away from its owner, as RapidJSON does, and copies text.
  template <typename Item>
  Json value(Item&& item) {
    if constexpr (std::is_convertible_v<Item, std::string_view>) {
      const std::string_view text(item);
      return {text.data(), static_cast<rapidjson::SizeType>(text.size()), components_.GetAllocator()};
    } else if constexpr (std::is_arithmetic_v<std::decay_t<Item>>) {
      return Json(item);
    } else {
      return std::move(item.Move());
    }
  }

  /// Adds members, given as a name, its value, the next name, and so on.
  template <typename Item, typename... Rest>
  void add(Json& to, std::string_view name, Item&& item, Rest&&... rest) {
    to.AddMember(value(name), value(item), components_.GetAllocator());
    if constexpr (sizeof...(rest) > 0) add(to, rest...);
  }

  template <typename... Members>
  Json object(Members&&... members) {
    Json made(rapidjson::kObjectType);
    if constexpr (sizeof...(members) > 0) add(made, members...);
    return made;
  }

  template <typename... Items>
  Json array(Items&&... items) {
    Json made(rapidjson::kArrayType);
    (made.PushBack(value(items), components_.GetAllocator()), ...);
    return made;
  }

  Json typed(std::string_view type) { return object("type", type); }
  Json shape(const std::string& name) { return object("$ref", "#/components/schemas/" + name); }
  Json list_of(const std::string& name) { return object("type", "array", "items", shape(name)); }
  Json response(const std::string& name) { return object("$ref", "#/components/responses/" + name); }
  Json content(Json schema, std::string_view type = "application/json") {
    return object(type, object("schema", schema));
  }

  Json schema_of(const ResultField& field) {
    using Type = ResultField::Type;
    switch (field.type) {
      case Type::boolean: return typed("boolean");
      case Type::integer: return object("type", "integer", "minimum", 0);
      case Type::rating: return object("type", array("number", "null"));
      case Type::text:
      case Type::technique: return typed("string");
      case Type::puzzle: return shape("PuzzleLine");
      case Type::grid: return shape("Grid");
      case Type::cells: return list_of("Cell");
      case Type::candidates: return list_of("Candidate");
      case Type::marks: return shape("Marks");
      case Type::level: return shape("Level");
      case Type::step: return object("oneOf", array(shape("Step"), typed("null")));
      case Type::steps: return list_of("Step");
      case Type::breaches: return list_of("Breach");
      case Type::definition: return shape("Definition");
      default: break;
    }
    // An object or a list has the schema of its own name, if components.json has one.
    const std::string name = capitalised(field.name);
    if (components_["schemas"].HasMember(name.c_str())) return shape(name);
    return typed(field.type == Type::list ? "array" : "object");
  }

  Json record(const Endpoint& endpoint) {
    Json members = object("status", shape("Status"), "puzzle", shape("PuzzleLine"));
    for (const ResultField& field : *endpoint.operation->result) {
      Json schema = schema_of(field);
      add(schema, "description", field.help);
      add(members, field.name, schema);
    }
    add(members, "error", shape("Error"), "code", shape("Code"), "cause", shape("Cause"));
    if (endpoint.operation->reads_puzzles) add(members, "note", shape("Note"));
    return object("type", "object", "required", endpoint.searches() ? array("status") : array(), "properties",
                  members, "dependentRequired", object("error", array("code")));
  }

  Json schema_of(const Field& field) {
    using enum Field::Kind;
    switch (field.kind) {
      case flag: return typed("boolean");
      case integer:
      case seed: {
        Json schema = object("type", field.kind == seed ? array("integer", "string") : value("integer"),
                             "minimum", field.least);
        if (field.most != UINT64_MAX) add(schema, "maximum", field.most);
        return schema;
      }
      case seconds: return object("type", "number", "exclusiveMinimum", 0);
      case choice:
      case names: {
        Json choices = array();
        for (const std::string_view name : field.choices)
          choices.PushBack(value(name), components_.GetAllocator());
        Json one = object("type", "string", "enum", choices);
        if (field.kind == choice) return one;
        std::string any;
        for (const std::string_view name : field.choices) any.append(any.empty() ? "(" : "|").append(name);
        return object("type", array("string", "array"), "items", one, "pattern",
                      '^' + any + ")(," + any + "))*$");
      }
      case puzzle: return shape("PuzzleInput");
      case records: return object("type", array("string", "array"));
      case size: return object("type", array("string", "number"));
      case ratings:
      case counts: return shape("Range");
      default: return typed("string");
    }
  }

  Json request(const Endpoint& endpoint) {
    Json schema = object("type", "object", "additionalProperties", false);
    Json members = object();
    const bool reads = endpoint.operation->reads_puzzles;
    if (reads && endpoint.batch()) {
      Json list = list_of("PuzzleInput");
      add(list, "maxItems", std::uint64_t{kMostInBatch});
      add(schema, "required", array("puzzles"));
      add(members, "puzzles",
          object("description", "Text with any number of puzzles, or one puzzle in each item", "oneOf",
                 array(typed("string"), list)));
    } else if (reads) {
      add(schema, "oneOf",
          array(object("required", array("board")), object("required", array("puzzle")),
                object("required", array("definition"))));
      add(members, "board", shape("Rows"), "puzzle", shape("PuzzleInput"), "definition", shape("Definition"));
    }
    for (Field& field : fields_of_call(*endpoint.operation, endpoint.shape)) {
      if (!reads && field.name == "count") {
        field.least = endpoint.batch() ? field.least : 1;
        field.most = endpoint.batch() ? kMostInBatch : 1;
      }
      Json member = schema_of(field);
      add(member, "description", help_of(field));
      add(members, operations::key_of(field.name), member);
    }
    add(schema, "properties", members);
    return schema;
  }

  Json operation(std::string_view id, std::string_view summary, Json answer) {
    Json responses = object("200", object("description", "The answer", "content", answer), "503",
                            response("Busy"), "default", response("Refused"));
    return object("operationId", id, "summary", summary, "responses", responses);
  }

  Json post(std::string_view path, std::string_view id, std::string_view summary, Json body, Json answer) {
    Json made = operation(id, summary, content(std::move(answer)));
    add(made["responses"], "400", response("Malformed"), "403", response("Forbidden"), "413",
        response("TooLarge"));
    add(made, "requestBody",
        object("description", "At most " + size_name(largest_body(path)), "required", true, "content", body));
    return made;
  }

  Json post(const Endpoint& endpoint) {
    const std::string name(endpoint.operation->name);
    const std::string_view summary = endpoint.operation->summary;
    if (!endpoint.batch() && !endpoint.operation->any_number_of_records)
      return post(endpoint.path, name, summary, content(request(endpoint)), shape(record_name(endpoint)));
    Json answer = object("type", "object", "required", array("records"), "properties",
                         object("records", list_of(record_name(endpoint))));
    return post(endpoint.path, endpoint.batch() ? name + "Batch" : name, summary, content(request(endpoint)),
                std::move(answer));
  }

  rapidjson::Document components_;
};

}  // namespace

std::string openapi_document() { return Description().text(); }

}  // namespace pencilmark::server
