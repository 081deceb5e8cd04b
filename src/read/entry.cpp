#include "read/entry.hpp"

#include <algorithm>

#include "core/givens.hpp"
#include "pencilmark/variants_batch.hpp"

namespace pencilmark::read {
namespace {

Outline outline_of(const ReadOptions& options) {
  if (!options.size) return {{}, options.layout};
  const auto [side, rows] = *options.size;
  return {rows > 0 ? variants::Box{rows, side / rows} : variants::Box::usual(side), options.layout};
}

}  // namespace

Session::Session(ReadOptions asked_for)
    : options(std::move(asked_for)), asked(outline_of(options)), outline(asked), side(asked.size()) {}

Content content_of(Result<variants::Document> document) {
  if (!document) return document.error();
  return std::make_shared<const variants::Document>(*std::move(document));
}

const variants::Document* Entry::variant() const {
  const Variant* own = std::get_if<Variant>(&content);
  return own != nullptr ? own->get() : nullptr;
}

variants::Document Entry::document() const {
  if (variant() != nullptr) return *variant();
  return variants::document_of({std::get_if<Puzzle>(&content), std::get_if<Candidates>(&content)});
}

const variants::Geometry& Entry::geometry() const {
  return variant() != nullptr ? variant()->puzzle.geometry() : variants::Geometry::usual(9);
}

variants::Grid Entry::digits() const {
  if (variant() != nullptr) return variant()->puzzle.givens();
  if (failed()) return {};
  const Puzzle* own = std::get_if<Puzzle>(&content);
  return variants::copy_of(own != nullptr ? *own : core::singles_of(std::get<Candidates>(content)));
}

std::ptrdiff_t Entry::given_count() const { return std::ranges::count_if(digits(), std::identity()); }

bool Entry::full() const {
  if (const Puzzle* puzzle = std::get_if<Puzzle>(&content)) return !puzzle->first_blank();
  return variant() != nullptr && std::ranges::count(variant()->puzzle.givens(), 0) == 0;
}

bool Entry::sound() const {
  if (variant() != nullptr)
    return check(*variants::Puzzle::make(*variants::Rules::on(geometry()), digits())).empty();
  return !failed() && !core::has_clash(variants::to_classic(digits()));
}

bool Entry::lacks_rules() const {
  return variant() == nullptr ? !failed() : variant()->form == variants::Form::line;
}

bool Entry::extends(const Entry& other) const {
  const variants::Grid own = digits();
  const variants::Grid fewer = other.digits();
  return own != fewer &&
         std::ranges::equal(own, fewer, [](int digit, int given) { return given == 0 || given == digit; });
}

bool Entry::same_givens(const Entry& other) const {
  return !failed() && content.index() == other.content.index() && digits() == other.digits();
}

void Entry::add_solution(const Entry& solution) {
  if (solution.full() && solution.digits().size() == digits().size()) beside().solution = solution.digits();
}

}  // namespace pencilmark::read
