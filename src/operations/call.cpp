#include "operations/call.hpp"

#include <algorithm>
#include <utility>

#include "operations/json_input.hpp"
#include "operations/position_input.hpp"
#include "operations/reading.hpp"

namespace pencilmark::operations {
namespace {

using Json = rapidjson::Value;
using Kind = Field::Kind;
using Shape = Terms::Shape;

constexpr std::string_view kTimeLimit = "time-limit";

Error unfit(const std::string& key, const std::string& need, const Json& json) {
  return Error::of(Code::usage, key + " takes " + need + ", not " + shortened(spelling_of(json)));
}

/// For the reader, which knows a definition among other objects by its `grids`.
std::string puzzle_text(const Json& json) {
  if (json.IsString()) return std::string(text_of(json));
  std::string text = spelling_of(json);
  if (json.HasMember("size") && json.HasMember("givens") && !json.HasMember("grids"))
    text.insert(1, R"("grids":["r1c1"],)");
  return text;
}

bool is_flat(const Json& json) { return json.IsArray() && !json.Empty() && !json[0].IsArray(); }

Result<variants::Document> givens_in(const std::string& key, const Json& json, const ReadOptions& reading) {
  if (!json.IsArray()) {
    Reader reader = Reader::of_text(puzzle_text(json), key, reading);
    return only_puzzle(reader);
  }
  Result<variants::Document> document = grid_in(key, json, is_flat(json), reading);
  if (!document) return document;
  const std::vector<variants::Breach> breaches = variants::check(document->puzzle);
  if (!breaches.empty()) return Error::of(Code::broken_rule, key + ": " + to_string(breaches));
  return document;
}

/// A list becomes JSON Lines, so that each item is one record whatever it holds. An object is a record
/// already.
std::optional<Value> records_in(const Field& field, const std::string& key, const Json& json,
                                const ReadOptions& reading) {
  if (!json.IsString() && !json.IsArray()) return std::nullopt;
  std::string text(json.IsString() ? text_of(json) : "");
  const char* start = field.prefer == Prefer::attempts ? R"({"attempt":)" : R"({"puzzle":)";
  for (rapidjson::SizeType i = 0; json.IsArray() && i < json.Size(); ++i)
    text.append(json[i].IsObject() ? spelling_of(json[i]) : start + spelling_of(json[i]) + '}').append("\n");
  return std::make_shared<Reader>(Reader::of_text(std::move(text), key, reading));
}

/// A number as the command line would give it. Null is the open end of a range.
std::optional<std::string> word_for(const Json& json) {
  if (json.IsNull()) return "";
  if (!json.IsNumber() || json.GetDouble() < 0) return std::nullopt;
  const std::optional<std::uint64_t> whole = whole_number(json);
  return whole ? std::to_string(*whole) : spelling_of(json);
}

std::optional<Value> ends_in(const Field& field, const Json& pair) {
  if (pair.Size() != 2) return std::nullopt;
  if (pair[0].IsNull() && pair[1].IsNull()) return Range();
  const std::optional<std::string> lowest = word_for(pair[0]), highest = word_for(pair[1]);
  return lowest && highest ? field.read(*lowest + '-' + *highest) : std::nullopt;
}

std::optional<Value> names_in(const Field& field, const Json& list) {
  Names names;
  for (const Json& item : list.GetArray()) {
    if (!item.IsString() || std::ranges::count(field.choices, text_of(item)) == 0) return std::nullopt;
    names.emplace_back(text_of(item));
  }
  return names;
}

/// For any kind that names no input.
std::optional<Value> value_in(const Field& field, const Json& json) {
  const auto checked = [&](auto number) {
    return field.admits(number) ? std::optional<Value>(number) : std::nullopt;
  };
  if (field.kind == Kind::flag) return json.IsBool() ? std::optional<Value>(json.GetBool()) : std::nullopt;
  if (field.kind == Kind::seconds) return json.IsNumber() ? checked(json.GetDouble()) : std::nullopt;
  if (field.kind == Kind::integer) {
    const std::optional<std::uint64_t> whole = whole_number(json);
    return whole ? checked(*whole) : std::nullopt;
  }
  if (json.IsArray() && field.kind == Kind::names) return names_in(field, json);
  if (json.IsArray() && (field.kind == Kind::ratings || field.kind == Kind::counts))
    return ends_in(field, json);
  // The rest are text, of which a number is one case: "clues": 30 beside "clues": "24-28".
  if (json.IsString()) return field.read(text_of(json));
  const std::optional<std::string> word = word_for(json);
  return word ? field.read(*word) : std::nullopt;
}

/// Appends the one record of `text`, unreadable or not. An Error is text with no record, or with several.
std::optional<Error> add_one(const std::string& key, std::string text, ReadOptions reading, Batch& batch) {
  reading.one_puzzle = true;
  Reader reader = Reader::of_text(std::move(text), {}, reading);
  const std::size_t before = batch.size();
  while (batch.size() < before + 2 && reader.append(batch, 1)) {
  }
  if (batch.size() == before) return Error{key + ": the text holds no puzzle"};
  if (batch.size() == before + 1) return std::nullopt;
  const Record blamed = batch[batch[before].error != nullptr ? before : before + 1];
  const Error cause =
      blamed.error != nullptr ? *blamed.error : Error{"a second puzzle starts here, but only one is taken"};
  Error error = cause.after(key + ", line " + std::to_string(blamed.line) + ": ");
  while (batch.size() > before) batch.pop_back();
  return error;
}

std::optional<Error> add_puzzle(const std::string& key, const Json& json, const ReadOptions& reading,
                                Batch& batch) {
  if (key != "board" && (json.IsString() || json.IsObject()))
    return add_one(key, puzzle_text(json), reading, batch);
  if (key != "board" && !json.IsArray())
    return Error{key + " takes text, a definition or rows of integers, not " + shortened(spelling_of(json))};
  Result<variants::Document> document = grid_in(key, json, key != "board" && is_flat(json), reading);
  if (!document) return document.error();
  if (document->puzzle.rules().classic()) {
    batch.add(variants::to_classic(document->puzzle.givens()), 1);
  } else {
    variants::add_to(batch, *std::move(document), 1);
  }
  return std::nullopt;
}

/// An item that is not one puzzle keeps its place, as a record that could not be read.
std::optional<Error> add_puzzles(const Json& json, std::uint64_t most, const ReadOptions& reading,
                                 Batch& batch) {
  const Error too_many = Error::of(Code::limit, "puzzles: a request takes at most " + std::to_string(most));
  if (json.IsString()) {
    Reader reader = Reader::of_text(std::string(text_of(json)), {}, reading);
    while (reader.append(batch)) {
      if (batch.size() > most) return too_many;
    }
    return batch.empty() ? std::optional(Error{"puzzles: the text holds no puzzle"}) : std::nullopt;
  }
  if (!json.IsArray()) return unfit("puzzles", "an array of puzzles, or text", json);
  if (json.Size() > most) return too_many;
  for (const Json& item : json.GetArray()) {
    if (auto error = add_puzzle("puzzles[" + std::to_string(batch.size()) + "]", item, reading, batch))
      batch.add(*std::move(error));
  }
  return std::nullopt;
}

struct Reading {
  ReadOptions reading;
};

/// A request on its way from JSON to its struct.
class Decoder {
 public:
  Decoder(const Operation& operation, const Terms& terms, bool has_puzzles)
      : request(operation.request),
        operation_(operation),
        terms_(terms),
        fields_(fields_of_call(operation, terms.shape)) {
    settings.style.format = Format::json;
    settings.options = terms.options;
    if (has_puzzles && terms.shape == Shape::one) puzzle_keys_ = {"board", "puzzle", "definition"};
    if (has_puzzles && terms.shape == Shape::many) puzzle_keys_ = {"puzzles"};
  }

  std::optional<Error> decode(std::string_view text) {
    rapidjson::Document object;
    if (auto error = parse_object(text.empty() && puzzle_keys_.empty() ? "{}" : text, object)) return error;
    for (const Turn turn : {Turn::options, Turn::inputs, Turn::puzzles}) {
      for (const auto& member : std::as_const(object).GetObject()) {
        if (auto error = take(turn, std::string(text_of(member.name)), member.value)) return error;
      }
      settings.reading = reading_for(operation_, std::any_cast<Reading&>(reading_).reading);
      settings.reading = reading_for(operation_, request, settings.reading);
    }
    if (has_puzzles_ || puzzle_keys_.empty()) return std::nullopt;
    return Error{terms_.shape == Shape::one
                     ? "the body needs board (rows of integers), puzzle (text) or definition (an object)"
                     : "the body needs puzzles: an array of them, or text"};
  }

  std::any request;
  Settings settings;
  Batch batch;

 private:
  /// The options say how inputs are read, wherever they stand in the object.
  enum class Turn : std::uint8_t { options, inputs, puzzles };

  std::optional<Error> take(Turn turn, const std::string& key, const Json& json) {
    if (std::ranges::count(puzzle_keys_, key) > 0)
      return turn == Turn::puzzles && !json.IsNull() ? take_puzzles(key, json) : std::nullopt;
    const auto field = std::ranges::find_if(fields_, [&](const Field& row) {
      return key_of(key) == key_of(row.name) || (row.letter != 0 && key == std::string(1, row.letter));
    });
    if (field == fields_.end()) return unknown(key);
    if (json.IsNull() || turn != (field->names_input() ? Turn::inputs : Turn::options)) return std::nullopt;
    const ReadOptions reading = reading_for(*field, settings.reading);
    if (field->kind == Kind::puzzle) {
      if (!json.IsString() && !json.IsArray() && !json.IsObject()) return unfit(key, field->need(), json);
      const Result<variants::Document> puzzle = givens_in(key, json, reading);
      if (!puzzle) return puzzle.error();
      return field->store(request, *puzzle), std::nullopt;
    }
    std::optional<Value> value =
        field->kind == Kind::records ? records_in(*field, key, json, reading) : value_in(*field, json);
    if (!value) return unfit(key, field->need(), json);
    const bool is_own = std::ranges::any_of(operation_.fields, [&](const Field& row) {
      return row.name == field->name && row.store == field->store;
    });
    if (field->name != kTimeLimit)
      return field->store(is_own ? request : reading_, *std::move(value)), std::nullopt;
    const std::chrono::duration<double> asked(std::get<double>(*value));
    settings.options.time_limit = std::min(asked, terms_.options.time_limit.value_or(asked));
    return std::nullopt;
  }

  std::optional<Error> take_puzzles(const std::string& key, const Json& json) {
    if (std::exchange(has_puzzles_, true))
      return Error::of(Code::usage, "give only one of board, puzzle and definition");
    const variants::Document* givens =
        operation_.played_in != nullptr ? operation_.played_in(request) : nullptr;
    if (terms_.shape == Shape::one && givens != nullptr && lists_cells(json, *givens))
      return add_position(key, json, *givens, batch);
    return terms_.shape == Shape::one ? add_puzzle(key, json, settings.reading, batch)
                                      : add_puzzles(json, terms_.most_records, settings.reading, batch);
  }

  Error unknown(const std::string& key) const {
    std::string keys;
    for (const std::string_view name : puzzle_keys_) keys.append(", ").append(name);
    for (const Field& field : fields_) keys.append(", ").append(key_of(field.name));
    return Error::of(Code::usage, std::string(operation_.name) + " takes no '" + shortened(key) +
                                      "'; its keys are" + keys.substr(1));
  }

  const Operation& operation_;
  const Terms& terms_;
  const std::vector<Field> fields_;
  std::vector<std::string_view> puzzle_keys_;
  std::any reading_ = Reading();
  bool has_puzzles_ = false;
};

/// From JSON Lines, in which no record has a line break of its own.
std::string as_records(std::string lines) {
  if (!lines.empty()) lines.pop_back();
  std::ranges::replace(lines, '\n', ',');
  return R"({"records":[)" + lines + "]}\n";
}

/// Answers the batch a part at a time, so that output past the limit is noticed soon.
void answer_in_parts(Job& job, const Batch& batch, std::size_t most, Output& output, const Pause& pause) {
  Batch part;
  for (std::size_t next = 0; next < batch.size() && pause(); part.clear()) {
    for (; next < batch.size() && part.size() < most; ++next) part.add(batch[next]);
    if (const Job::InOrder in_order = job.answer(part, output)) in_order(output, pause);
  }
}

}  // namespace

Result<Answer> call(const Operation& operation, std::string_view json, const Terms& terms) {
  if (!callable(operation))
    return Error::of(Code::usage, std::string(operation.name) + " writes a document, not records");
  Decoder decoder(operation, terms, operation.reads_puzzles);
  if (std::optional<Error> error = decoder.decode(json)) return *std::move(error);
  if (terms.defer_variants && decoder.batch.has_variants()) return Answer{.json = {}, .deferred = true};
  const Started started = operation.start(decoder.request, decoder.settings);
  if (!started) return started.error();
  Job& job = **started;

  Output output;
  const Pause within_limit = [&] { return output.text.size() <= terms.most_bytes; };
  if (operation.reads_puzzles) {
    // Some work notices only between parts that it has been stopped.
    const std::size_t part =
        terms.options.control != nullptr ? operation.batches.least : operation.batches.most;
    answer_in_parts(job, decoder.batch, part, output, within_limit);
  } else if (terms.shape == Shape::one && job.size() != 1) {
    return Error::of(Code::usage, "count takes only 1 here, as this request makes one puzzle");
  } else if (job.size() > terms.most_records) {
    return Error::of(Code::limit, "count: a request makes at most " + std::to_string(terms.most_records));
  } else {
    job.make(0, job.size(), output, within_limit);
  }
  job.finish(output, within_limit);
  if (!within_limit())
    return Error::of(Code::limit, "the answer is longer than " + std::to_string(terms.most_bytes) +
                                      " bytes; ask for less");
  // An answer that is left over shows that the others may have been paired with the wrong puzzles.
  for (const Notice& notice : output.notices) {
    if (notice.kind == Notice::Kind::mismatch && notice.place.line != 0)
      return Error{notice.place.source + ", line " + std::to_string(notice.place.line) + ": " + notice.text};
  }
  const bool timed_out = std::ranges::count(output.notices, Notice::Kind::timeout, &Notice::kind) > 0;
  const bool one_record = terms.shape == Shape::one && !operation.any_number_of_records;
  return Answer{one_record ? std::move(output.text) : as_records(std::move(output.text)), timed_out};
}

Result<std::string> read_as_lines(std::string bytes, std::string_view json) {
  const Terms terms;
  Decoder decoder(*find_operation("convert"), terms, false);
  if (std::optional<Error> error = decoder.decode(json)) return *std::move(error);
  Reader reader = Reader::of_text(std::move(bytes), {}, decoder.settings.reading);
  std::string lines;
  Writer<Copy> writer(lines, {});
  for (Batch batch; reader.read(batch);) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      Record record = batch[i];
      record.one_line = true;
      const auto at_line = [&](const Error& error) {
        return error.after(to_string(Place{{}, record.line}) + ": ");
      };
      if (record.error != nullptr) return at_line(*record.error);
      if (record.puzzle != nullptr) {
        const Result<Puzzle> givens = variants::classic_givens(record);
        if (!givens) return at_line(givens.error());
        lines.append(to_string(*givens)).append("\n");
      } else if (const std::optional<Failure> failure = writer.write(record, Copy())) {
        return at_line(Error::of(failure->code, failure->cause));
      }
    }
  }
  if (lines.empty()) return Error{"no puzzle found"};
  return lines;
}

std::vector<Field> fields_of_call(const Operation& operation, Shape shape) {
  const Field::Reach reach = shape == Shape::one ? Field::Reach::every_call : Field::Reach::many_records;
  std::vector<Field> fields;
  std::ranges::copy_if(operation.fields, std::back_inserter(fields),
                       [&](const Field& field) { return field.store != nullptr && field.reach <= reach; });
  fields.push_back(
      {.name = kTimeLimit, .kind = Kind::seconds, .help = "Give up on a puzzle after this many seconds"});
  if (operation.reads_puzzles) std::ranges::copy(reading_fields<Reading>(true), std::back_inserter(fields));
  return fields;
}

std::string key_of(std::string_view name) {
  std::string key(name);
  std::ranges::replace(key, '-', '_');
  return key;
}

std::string help_of(const Field& field) {
  std::string help(field.help);
  for (std::size_t at = help.find("--"); at != std::string::npos; at = help.find("--", at)) {
    const std::size_t end = std::min(help.find_first_of(" ,;)", at), help.size());
    help.replace(at, end - at, key_of(help.substr(at + 2, end - at - 2)));
  }
  return help;
}

}  // namespace pencilmark::operations
