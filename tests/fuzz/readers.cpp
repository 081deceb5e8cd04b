// Whatever the bytes: the records do not depend on how they arrive, every message is safe to print, and every
// puzzle survives each writer.

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "formats/grid_text.hpp"
#include "pencilmark/text.hpp"
#include "read/transcript.hpp"

namespace {

using namespace pencilmark;

void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", property);
  std::abort();
}

template <typename Grid>
void check_round_trip(const Result<Grid>& grid, const std::string& value) {
  require(static_cast<bool>(grid), "a record's line parses");
  std::string texts;
  const auto cells = [&] {
    if constexpr (std::is_same_v<Grid, Puzzle>) {
      return *grid;
    } else {
      return variants::marks_of(*grid);
    }
  }();
  formats::write_rows(texts, cells, false);
  formats::write_line(texts, cells);
  texts += '\n';
  formats::write_rows(texts, cells, true);
  require(transcript::values(texts) == transcript::Values(3, value), "what is written reads back");
}

/// A line that ends in a lone CR never takes the vector path, so the four passes must agree with it.
void check_vector_path(std::string_view bytes, const ReadOptions& options, const transcript::Items& items) {
  const bool may_be_wide =
      bytes.substr(0, 4).find_first_of(std::string_view("\0\xfe\xff\x1f", 4)) != bytes.npos;
  const bool may_have_code_page = std::ranges::any_of(bytes, [](char c) { return (c & 0x80) != 0; });
  if (may_be_wide || may_have_code_page || bytes.find('\r') != bytes.npos) return;
  std::string old_mac(bytes);
  std::ranges::replace(old_mac, '\n', '\r');
  require(transcript::read(old_mac, SIZE_MAX, options) == items,
          "the vector path agrees with the four passes");
}

/// Whatever is read comes back the same through the typed form, and a link that is written can be read.
void check_forms(std::string_view bytes) {
  Reader reader = Reader::of_text(std::string(bytes));
  Batch batch;
  if (!reader.read(batch, 1) || batch[0].variant == nullptr) return;
  variants::Document document = *batch[0].variant;
  for (const auto form : {variants::Form::typed, variants::Form::definition, variants::Form::fpuzzles}) {
    document.form = form;
    const Result<std::string> text = write(document);
    if (!text) continue;
    const Result<variants::Document> back = variants::read(*text, {.form = form});
    require(back || back.error().code == Code::limit, "what is written can be read");
    require(!back || form == variants::Form::fpuzzles || back->puzzle == document.puzzle,
            "a form gives back its puzzle");
  }
}

/// Half of all inputs get the defaults.
ReadOptions options_for(std::size_t size) {
  ReadOptions options;
  switch (size % 16) {
    case 1: options.prefer = Prefer::solutions; break;
    case 3: options.prefer = size / 16 % 2 == 0 ? Prefer::answers : Prefer::attempts; break;
    case 5: options.format = static_cast<InputFormat>(size / 16 % 14); break;
    case 7: options.column = size / 16 % 2 == 0 ? "puzzle" : "2"; break;
    case 9: options.keep = options.with_solution = options.with_text = true; break;
    case 11: options.size = Size{static_cast<int>(4 + size / 16 % 13)}; break;
    case 13: options.variants = {"diagonal"}; break;
    case 15: options.ignore_rules = true; break;
    default: break;
  }
  return options;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const ReadOptions options = options_for(size);
  const transcript::Items items = transcript::read(bytes, SIZE_MAX, options);

  require(transcript::read(bytes, 1 + size % 61, options) == items, "chunking changes nothing");
  check_vector_path(bytes, options, items);
  check_forms(bytes);
  for (const transcript::Item& item : items) {
    require(item.line >= 1 && (item.line <= size || bytes.starts_with("\x1f\x8b")), "a record has a line");
    require((item.value == "invalid") != item.cause.empty(), "an invalid record has a cause");
    require(item.cause == printable(item.cause) && item.cause.size() < 600, "a cause is safe to print");
  }
  const std::string last = items.empty() ? "" : items.back().value;
  if (last.size() == 81) check_round_trip(parse_puzzle(last), last);
  if (last.size() == 729) check_round_trip(parse_candidates(last), last);
  return 0;
}
