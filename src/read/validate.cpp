#include <algorithm>

#include "pencilmark/variants_batch.hpp"
#include "read/entry.hpp"

namespace pencilmark::read {
namespace {

/// What a named format of plain text has against a record; null if nothing.
const char* misfit(const Entry& entry, InputFormat format) {
  using enum InputFormat;
  const bool has_marks = entry.variant() != nullptr
                             ? entry.lacks_rules() && !entry.variant()->puzzle.rules().list().empty()
                             : std::holds_alternative<Candidates>(entry.content);
  if (format == candidates) return has_marks ? nullptr : "expected pencil marks, found a puzzle";
  if (format == typed && !entry.lacks_rules() && entry.variant()->form != variants::Form::typed)
    return "expected the typed form";
  if (format != line && format != grid) return nullptr;
  if (has_marks || !entry.lacks_rules()) return "expected plain givens";
  if (entry.one_line == (format == line)) return nullptr;
  return format == line ? "expected a puzzle on one line, found a grid"
                        : "expected a grid, found a puzzle on one line";
}

std::optional<Error> fault_of(const Entry& entry, const Session& session) {
  if (const char* cause = misfit(entry, session.options.format))
    return Error::of(Code::malformed, cause, {{"input-format", "auto", "reads this"}});
  const variants::Geometry& geometry = entry.geometry();
  const auto named = [](int side) { return std::to_string(side) + "x" + std::to_string(side); };
  const Outline& asked = session.asked;
  if (asked.box && asked.size() != geometry.size())
    return Error{"this puzzle is " + named(geometry.size()) + ", but the size asked for is " +
                 named(asked.size())};
  if (!asked.layout.empty() && entry.lacks_rules() && !geometry.overlapping())
    return Error{"this puzzle is one grid, not " + to_string(asked.layout)};
  return std::nullopt;
}

/// With --keep, a puzzle's title and author are carried through as columns are.
void add_credits(Entry& entry) {
  for (Member credit : {Member{"title", entry.variant()->title}, Member{"author", entry.variant()->author}}) {
    const bool is_new = std::ranges::count(entry.beside().members, credit.name, &Member::name) == 0;
    if (is_new && !credit.value.empty()) entry.beside().members.push_back(std::move(credit));
  }
}

Content with_variants(const Entry& entry, std::span<const std::string> names) {
  Result<variants::Document> document = entry.document();
  for (std::size_t i = 0; i < names.size() && document; ++i) {
    const auto named = variants::variant_named(names[i]);
    document = named ? variants::with_rules(*std::move(document), *named) : named.error();
  }
  return content_of(std::move(document));
}

}  // namespace

void validate(Entry& entry, Session& session, Batch& batch) {
  const ReadOptions& options = session.options;
  if (std::optional<Error> fault = entry.failed() ? std::nullopt : fault_of(entry, session))
    entry.content = *std::move(fault);
  if (entry.lacks_rules()) session.side = entry.geometry().size();
  if (options.keep && entry.variant() != nullptr) add_credits(entry);
  if (!entry.failed() && !options.variants.empty()) entry.content = with_variants(entry, options.variants);

  if (entry.variant() != nullptr)
    return variants::add_to(batch, *entry.variant(), entry.line, entry.one_line, entry.beside());
  if (Error* error = std::get_if<Error>(&entry.content)) {
    error->place = {batch.source, entry.line};
    batch.add(std::move(*error), entry.one_line);
  } else if (const Puzzle* puzzle = std::get_if<Puzzle>(&entry.content)) {
    batch.add(*puzzle, entry.line, entry.one_line);
  } else {
    batch.add(std::get<Candidates>(entry.content), entry.line, entry.one_line);
  }
  batch.attach(entry.origin);
}

}  // namespace pencilmark::read
