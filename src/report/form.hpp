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

#include "report/page.hpp"
#include "report/row.hpp"

namespace pencilmark {
namespace report {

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
  bool (*has)(const Subject<Outcome>& of) = nullptr;
};

template <typename Outcome>
struct Form;

inline std::optional<Error> failure_unless(bool fine, const Record& record, Status status) {
  return fine ? std::nullopt : std::optional(variants::error_of(record, status));
}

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
  static std::optional<Error> failure(const Record& record, const Outcome& result) {
    return failure_unless(result.status <= Status::multiple, record, result.status);
  }
  /// A quicker way to write a whole batch that has no failure. Returns false, writing nothing, if there is
  /// none.
  static bool at_once(const Page& /*page*/, const Batch& /*batch*/, std::span<const Outcome> /*results*/) {
    return false;
  }
};

/// For a result that stands whatever the solutions are.
template <typename Outcome>
struct Unsearched : Plain<Outcome> {
  static std::optional<Error> failure(const Record& record, const Outcome& result) {
    return failure_unless(result.status <= Status::unsolvable, record, result.status);
  }
};

/// For a result that only a puzzle with one solution has.
template <typename Outcome>
struct OfUnique : Plain<Outcome> {
  static constexpr bool kNeedsEveryRule = true;
  /// What follows from several solutions.
  static constexpr std::string_view kIfSeveral{};

  static std::optional<Error> failure(const Record& record, const Outcome& result) {
    std::optional<Error> error = failure_unless(result.status == Status::unique, record, result.status);
    if (error && result.status == Status::multiple) error->message += Form<Outcome>::kIfSeveral;
    return error;
  }
};

/// A result, or with an `error` a failure. Gives the fault if the format cannot hold the result.
template <typename Outcome>
std::optional<Page::Fault> write_one(std::string& out, Style& style, const Record& record,
                                     const Outcome& result, Status status, const Error* error) {
  const std::size_t before = out.size();
  Page page{out, style};
  if (style.structured()) {
    if (style.format == Format::csv && !style.continues) {
      Batch first;
      first.add(record);
      begin_table(out, style, Writer<Outcome>::fields(), first);
    }
    std::optional<Origin> scratch;
    const Record shown = error == nullptr ? Form<Outcome>::shown(record, result, scratch) : record;
    const Subject<Outcome> subject{record, result, style};
    Row row(out, style, Writer<Outcome>::fields(), shown, status, error);
    for (const Column<Outcome>& column : Form<Outcome>::kColumns) {
      const bool present = error == nullptr || column.survives == Survives::all ||
                           (column.survives == Survives::timeout && status == Status::timeout);
      if (row.begin(column.field, present && (column.has == nullptr || column.has(subject))))
        column.put(row, subject);
    }
    row.end();
  } else if (error == nullptr || Form<Outcome>::kTellsFailures) {
    Form<Outcome>::text(page, record, result);
  } else {
    page.failure(record, status);
  }
  style.continues = style.continues || out.size() != before;
  return page.fault;
}

}  // namespace report

template <typename Outcome>
std::span<const ResultField> Writer<Outcome>::fields() {
  static constexpr auto kFields = [] {
    const auto& columns = report::Form<Outcome>::kColumns;
    std::array<ResultField, report::Form<Outcome>::kColumns.size()> fields{};
    std::ranges::transform(columns, fields.begin(), &report::Column<Outcome>::field);
    return fields;
  }();
  return kFields;
}

template <typename Outcome>
std::optional<Failure> Writer<Outcome>::write(const Record& record, const Outcome& result) {
  using Form = report::Form<Outcome>;
  const Status status = Form::status(result);
  if (Form::kNeedsEveryRule && record.origin != nullptr) {
    if (const auto refusal = variants::missing_rules(record, status))
      return fail(record, Status::invalid, *refusal);
  }
  if (const std::optional<Error> error = Form::failure(record, result))
    return fail(record, status, *error, result);
  const auto fault = report::write_one(out_, style_, record, result, status, nullptr);
  if (!fault) return std::nullopt;
  return Failure{0, fault->status, to_string(fault->error, style_.spelling), fault->error.code};
}

template <typename Outcome>
void Writer<Outcome>::begin(const Batch& batch, std::size_t results) {
  if (results != batch.size()) throw std::invalid_argument("a batch needs one result for each record");
  if (style_.format == Format::csv && !style_.continues && !batch.empty())
    report::begin_table(out_, style_, fields(), batch);
}

template <typename Outcome>
std::vector<Failure> Writer<Outcome>::write(const Batch& batch, std::span<const Outcome> results) {
  begin(batch, results.size());
  std::vector<Failure> failures;
  if (!batch.empty() && report::Form<Outcome>::at_once({out_, style_}, batch, results)) {
    style_.continues = true;
    return failures;
  }
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (std::optional<Failure> failure = write(batch[i], results[i]))
      failures.emplace_back(*std::move(failure)).index = i;
  }
  return failures;
}

template <typename Outcome>
Failure Writer<Outcome>::fail(const Record& record, Status status, const Error& error,
                              const Outcome& partial) {
  report::write_one(out_, style_, record, partial, status, &error);
  return {0, status, to_string(error, style_.spelling), error.code};
}

}  // namespace pencilmark
