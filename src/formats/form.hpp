// How one kind of result is written. A new kind specialises Form, and instantiates its Writer:
//
//   template <> struct Form<Rating> : Plain<Rating> {
//     static constexpr std::array kColumns = {...};                      its table of fields
//     static void text(Page&, const Record&, const Rating&);             in line, grid and pretty
//   };
//   template class Writer<Rating>;
#pragma once

#include <algorithm>
#include <array>

#include "formats/page.hpp"
#include "formats/row.hpp"
#include "pencilmark/variants_text.hpp"

namespace pencilmark {
namespace formats {

using Type = ResultField::Type;

/// What a field's value is taken from.
template <typename Outcome>
struct Subject {
  const Record& record;
  const Outcome& result;
  const Style& style;
};

/// The failures that still have a field.
enum class Survives : std::uint8_t { none, timeout, all };

template <typename Outcome>
struct Column {
  ResultField field;
  void (*put)(Row& row, const Subject<Outcome>& of);
  Survives survives = Survives::none;
  /// For a field that only some results have.
  bool (*has)(const Outcome& result) = nullptr;
};

template <typename Outcome>
struct Form;

/// What a Form need not say.
template <typename Outcome>
struct Plain {
  /// Whether `text` puts a failure into words as well.
  static constexpr bool kTellsFailures = false;

  /// Whether the result would be wrong for a link that hides some of its rules.
  static constexpr bool kNeedsEveryRule = false;

  static Status status(const Outcome& result) { return result.status; }
  /// The record whose puzzle and kept columns begin a result's row. It may point into `scratch`.
  static Record shown(const Record& record, const Outcome& /*result*/, std::optional<Origin>& /*scratch*/) {
    return record;
  }
  /// Empty unless the result is a failure.
  static std::string failure(const Record& record, const Outcome& result) {
    return result.status == Status::multiple ? std::string() : cause_of(record, result.status);
  }
  /// A quicker way to write a whole batch that has no failure. Returns false, writing nothing, if there is
  /// none.
  static bool at_once(Page /*page*/, const Batch& /*batch*/, std::span<const Outcome> /*results*/) {
    return false;
  }
};

/// For a result that stands whatever the solutions are.
template <typename Outcome>
struct Unsearched : Plain<Outcome> {
  static std::string failure(const Record& record, const Outcome& result) {
    return result.status == Status::unsolvable ? std::string() : Plain<Outcome>::failure(record, result);
  }
};

/// For a command that works on a puzzle's givens.
inline std::string needs_givens(std::string_view command) {
  return std::string(command) + " needs a puzzle's givens, and this is a grid of pencil marks";
}

/// A result, or with a `cause` a failure.
template <typename Outcome>
void write_one(std::string& out, Style& style, const Record& record, const Outcome& result, Status status,
               std::string_view cause, std::string* fault = nullptr) {
  const std::size_t before = out.size();
  Page page{out, style, fault};
  if (style.structured()) {
    if (style.format == Format::csv && !style.continues) {
      Batch first;
      first.add(record);
      begin_table(out, style, Writer<Outcome>::fields(), first);
    }
    std::optional<Origin> scratch;
    const Record shown = cause.empty() ? Form<Outcome>::shown(record, result, scratch) : record;
    Row row(out, style, Writer<Outcome>::fields(), shown, status);
    for (const Column<Outcome>& column : Form<Outcome>::kColumns) {
      const bool present = cause.empty() || column.survives == Survives::all ||
                           (column.survives == Survives::timeout && status == Status::timeout);
      if (row.begin(column.field, present && (column.has == nullptr || column.has(result))))
        column.put(row, {record, result, style});
    }
    row.end(cause);
  } else if (cause.empty() || Form<Outcome>::kTellsFailures) {
    Form<Outcome>::text(page, record, result);
  } else {
    page.failure(record, status);
  }
  style.continues = style.continues || out.size() != before;
}

}  // namespace formats

template <typename Outcome>
std::span<const ResultField> Writer<Outcome>::fields() {
  static constexpr auto kFields = [] {
    const auto& columns = formats::Form<Outcome>::kColumns;
    std::array<ResultField, formats::Form<Outcome>::kColumns.size()> fields{};
    std::ranges::transform(columns, fields.begin(), &formats::Column<Outcome>::field);
    return fields;
  }();
  return kFields;
}

template <typename Outcome>
std::string Writer<Outcome>::write(const Record& record, const Outcome& result) {
  using Form = formats::Form<Outcome>;
  if (Form::kNeedsEveryRule && record.origin != nullptr && record.origin->document) {
    if (const auto refusal = missing_rules(*record.origin->document, Form::status(result)))
      return fail(record, Status::invalid, refusal->message), refusal->message;
  }
  std::string cause = Form::failure(record, result);
  formats::write_one(out_, style_, record, result, Form::status(result), cause,
                     cause.empty() ? &cause : nullptr);
  return cause;
}

template <typename Outcome>
std::vector<Failure> Writer<Outcome>::write(const Batch& batch, std::span<const Outcome> results) {
  if (results.size() != batch.size()) throw std::invalid_argument("a batch needs one result for each record");
  std::vector<Failure> failures;
  if (style_.format == Format::csv && !style_.continues && !batch.empty())
    formats::begin_table(out_, style_, fields(), batch);
  if (!batch.empty() && !batch.has_origins() &&
      formats::Form<Outcome>::at_once({out_, style_}, batch, results)) {
    style_.continues = true;
    return failures;
  }
  for (std::size_t i = 0; i < results.size(); ++i) {
    std::string cause = write(batch[i], results[i]);
    if (!cause.empty()) failures.push_back({i, formats::Form<Outcome>::status(results[i]), std::move(cause)});
  }
  return failures;
}

template <typename Outcome>
void Writer<Outcome>::fail(const Record& record, Status status, std::string_view cause,
                           const Outcome& partial) {
  formats::write_one(out_, style_, record, partial, status, cause.empty() ? to_string(status) : cause);
}

}  // namespace pencilmark
