#include "operations/field.hpp"

#include <algorithm>
#include <cmath>

#include "pencilmark/variants_batch.hpp"

namespace pencilmark::operations {
namespace {

/// Reads "N", "MIN-MAX", "MIN-" or "-MAX".
template <typename Number>
std::optional<Value> range_in(std::string_view text) {
  const auto read = [](std::string_view part, std::optional<double>& bound) {
    if (part.empty()) return true;
    bound = number_in<Number>(part);
    return bound && part[0] >= '0' && part[0] <= '9';
  };
  const std::size_t dash = text.find('-');
  Range range;
  if (text.empty() || text == "-" || !read(text.substr(0, dash), range.lowest) ||
      !read(dash == std::string_view::npos ? text : text.substr(dash + 1), range.highest)) {
    return std::nullopt;
  }
  return range;
}

/// Reads "N" or "RxC".
std::optional<Value> side_or_box_in(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  const bool boxed = cross != std::string_view::npos;
  const int first = number_in<std::uint8_t>(text.substr(0, cross)).value_or(0);
  const int side = boxed ? first * number_in<std::uint8_t>(text.substr(cross + 1)).value_or(0) : first;
  if (side < variants::kSmallestSize || side > variants::kLargestSize) return std::nullopt;
  return Size{side, boxed ? first : 0};
}

std::optional<Value> names_in(std::string_view text, std::span<const std::string_view> choices) {
  Names names;
  for (std::size_t at = 0; at <= text.size(); at += names.back().size() + 1) {
    names.emplace_back(text.substr(at, text.find(',', at) - at));
    if (std::ranges::count(choices, names.back()) == 0) return std::nullopt;
  }
  return names;
}

}  // namespace

std::optional<Value> Field::read(std::string_view text) const {
  const auto checked = [&](auto number) {
    return number && admits(*number) ? std::optional<Value>(*number) : std::nullopt;
  };
  switch (kind) {
    case Kind::integer:
    case Kind::seed: return checked(number_in<std::uint64_t>(text));
    case Kind::seconds: return checked(number_in<double>(text));
    case Kind::choice: {
      const auto found = std::ranges::find(choices, text);
      if (found == choices.end()) return std::nullopt;
      return static_cast<std::uint64_t>(found - choices.begin());
    }
    case Kind::names: return names_in(text, choices);
    case Kind::size: return side_or_box_in(text);
    case Kind::layout: {
      Result<variants::Layout> layout = variants::layout_named(text);
      return layout ? std::optional<Value>(*std::move(layout)) : std::nullopt;
    }
    case Kind::ratings: return range_in<double>(text);
    case Kind::counts: return range_in<int>(text);
    case Kind::path:
      if (text.empty()) return std::nullopt;
      [[fallthrough]];
    default: return std::string(text);
  }
}

bool Field::admits(const Value& number) const {
  if (const auto* whole = std::get_if<std::uint64_t>(&number)) return *whole >= least && *whole <= most;
  return std::isfinite(std::get<double>(number)) && std::get<double>(number) > 0;
}

std::string Field::need() const {
  switch (kind) {
    case Kind::flag: return "true or false";
    case Kind::integer:
    case Kind::seed: return "a whole number from " + std::to_string(least) + " to " + std::to_string(most);
    case Kind::seconds: return "a number of seconds above 0";
    case Kind::choice:
    case Kind::names: {
      std::string list = kind == Kind::choice ? "one of " : "one or more, with commas between, of ";
      for (const std::string_view& choice : choices)
        list.append(&choice == choices.data() ? "" : "|").append(choice);
      return list;
    }
    case Kind::size: return "a side from 4 to 25, such as 6, or a box's rows and columns, such as 2x3";
    case Kind::layout:
      return "a layout such as samurai or twodoku, or its grids' top left cells, such as r1c1,r7c7";
    case Kind::text: return "text";
    case Kind::path: return "a file name";
    case Kind::ratings: return "a rating or a range, such as 3.2, 4.5-7 or 8-";
    case Kind::counts: return "a number or a range, such as 30, 24-28 or -22";
    case Kind::puzzle: return "a puzzle as text or as a board";
    case Kind::records: return "puzzles as text";
  }
  return {};
}

Result<variants::Document> only_puzzle(Reader& reader) {
  Batch batch;
  while (batch.size() < 2 && reader.append(batch, 1)) {
  }
  const auto refuse = [&](std::uint64_t line, const Error& cause) {
    Error error = cause.after(to_string(Place{reader.name(), line}) + ": ");
    error.place = {reader.name(), line};
    return error;
  };
  if (batch.empty()) return refuse(0, {"no puzzle to take as the givens"});
  const Record record = batch[0];
  if (record.candidates != nullptr || variants::is_invalid(record))
    return refuse(record.line, variants::error_of(record, Status::invalid));
  if (batch.size() > 1) return refuse(0, {"the givens must be one puzzle, but there is more"});
  return variants::document_of(record);
}

}  // namespace pencilmark::operations
