#include "formats/choice.hpp"

#include <algorithm>

namespace pencilmark::formats {
namespace {

/// Nothing if the form cannot hold the puzzle, or if the text would be taken for another.
std::optional<std::string> faithfully_as(Form form, const Document& document) {
  Result<std::string> text = write_as(form, document);
  if (!text) return std::nullopt;
  if (form == Form::jigsaw) {
    const Result<Document> back = variants::read(*text);
    if (!back || back->puzzle != document.puzzle) return std::nullopt;
  }
  return *std::move(text);
}

}  // namespace

Result<std::string> write_as(Form form, Document document) {
  document.form = form;
  return write(document);
}

Result<std::string> plainest_line(const Document& document) {
  using enum Form;
  const Rules& rules = document.puzzle.rules();
  const Form own = document.form >= definition ? line : document.form;
  const bool has_cages = std::ranges::count(rules.list(), Kind::cage, &Rule::kind) > 0;
  // Boxes are written as regions only if they came so.
  for (const Form form : {own == jigsaw ? own : line, rules.box() ? line : jigsaw, own,
                          rules.list().empty() ? solo
                          : has_cages          ? killer
                                               : fpuzzles,
                          fpuzzles}) {
    if (std::optional<std::string> text = faithfully_as(form, document)) return *std::move(text);
  }
  return write_as(definition, document);
}

Result<std::string> one_line(const Document& document) {
  if (document.form == Form::typed) return plainest_line(document);
  if (std::optional<std::string> text = faithfully_as(document.form, document)) return *std::move(text);
  return plainest_line(document);
}

}  // namespace pencilmark::formats
