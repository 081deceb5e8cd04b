// The readers and writers of each form. They throw a Refusal, which `read` and `write` turn into an Error.
#pragma once

#include <exception>

#include "formats/symbols.hpp"
#include "rules/cells.hpp"

namespace pencilmark::formats {

using variants::Alphabet, variants::Box, variants::Cells, variants::Document, variants::Form,
    variants::Geometry, variants::Grid, variants::Kind, variants::Layout, variants::Reading, variants::Rule,
    variants::Rules, variants::Square;
using variants::cells_by_label, variants::has, variants::run_of;

struct Refusal : std::exception {
  explicit Refusal(Error cause) : error(std::move(cause)) {}
  explicit Refusal(std::string message, Code code = Code::malformed)
      : error(Error::of(code, std::move(message))) {}

  Error error;
};

template <typename T>
T accepted(Result<T> result) {
  if (!result) throw Refusal(result.error());
  return *std::move(result);
}

inline constexpr CharSet is_white(" \t\r\n");
inline constexpr std::string_view kDecimals = "0123456789";

/// "5" for "5.0". A data frame writes every number of a list so, once the list has a null.
std::string_view without_point(std::string_view number);
/// A decimal number of at most nine digits, or a refusal that names `what` was meant.
int number_of(std::string_view text, std::string_view what);
int checked_size(int size);
variants::Puzzle puzzle_of(int size, std::vector<int> regions, std::vector<Rule> rules, Grid givens);

/// The rules of a form that holds nothing but cages with sums and both diagonals.
struct Caged {
  bool diagonals = false;
  /// For each cell, the index of its cage or -1.
  std::vector<int> labels;
  std::vector<int> sums;
};
Caged caged(const Rules& rules, std::string_view form);
std::vector<Rule> both_diagonals();

Document read_line(std::string_view text, const Reading& reading);
Document read_jigsaw(std::string_view text);
bool looks_like_jigsaw(std::string_view text);
std::string write_line(const Document& document);
std::string write_jigsaw(const Document& document);

Document read_killer(std::string_view text);
bool looks_like_killer(std::string_view text);
std::string write_killer(const variants::Puzzle& puzzle);

/// The reader finds the givens of the typed form as it does any grid, so this is defined there.
Result<Document> read_typed(std::string_view text, const Reading& reading);

Document read_solo(std::string_view text);
std::string write_solo(const variants::Puzzle& puzzle);

/// Any address, or what follows its host.
Document read_link(std::string_view text);
Document read_fpuzzles_json(std::string_view json);
std::string write_fpuzzles_json(const Document& document);
Document read_scl(std::string_view text);
Document read_scf(std::string_view text);

/// f-puzzles' JSON or a definition, whichever it is.
Document read_json(std::string_view json);
std::string write_definition(const Document& document);

/// lz-string's base64 variant, from and to UTF-8.
std::string decompress(std::string_view payload);
/// `text` must be ASCII.
std::string compress(std::string_view text);

}  // namespace pencilmark::formats
