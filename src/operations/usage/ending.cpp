#include "operations/usage/ending.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "pencilmark/text.hpp"

namespace pencilmark::usage {
namespace {

constexpr auto kPrinted = std::to_array<std::string_view>({".pdf", ".png", ".svg"});
constexpr auto kCompressed = std::to_array<std::string_view>(
    {".7z", ".br", ".bz2", ".gz", ".gzip", ".lz4", ".lzma", ".rar", ".tar", ".tgz", ".xz", ".zip", ".zst"});
constexpr auto kForeign = std::to_array<std::string_view>(
    {".arrow", ".avif",   ".bmp",  ".db",   ".doc",     ".docx",   ".eps", ".epub", ".feather", ".gif",
     ".h5",    ".hdf5",   ".heic", ".htm",  ".html",    ".jpeg",   ".jpg", ".npy",  ".npz",     ".ods",
     ".odt",   ".pickle", ".pkl",  ".pptx", ".parquet", ".sqlite", ".ps",  ".rtf",  ".tif",     ".tiff",
     ".toml",  ".webp",   ".xls",  ".xlsx", ".xml",     ".yaml",   ".yml"});

/// From the last dot of the file's own name, in lower case. Empty if it has none.
std::string ending_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  std::string ending(dot == std::string_view::npos || path[dot] == '/' ? "" : path.substr(dot));
  for (char& letter : ending) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter | 0x20);
  }
  return ending;
}

/// `json` for a JSON value, `csv` for a row of a table, and nothing for any other record.
std::optional<Format> format_as_it_came(const Record& record) {
  if (record.origin == nullptr) return std::nullopt;
  if (!record.origin->header.empty()) return Format::csv;
  if (!record.one_line) return std::nullopt;
  const std::string& text = record.origin->text;
  const std::size_t start = text.find_first_not_of(" \t");
  if (start != std::string::npos && (text[start] == '{' || text[start] == '[')) return Format::json;
  return text.find_first_of(",;\t") != std::string::npos ? std::optional(Format::csv) : std::nullopt;
}

}  // namespace

std::optional<Format> format_named_by(std::string_view path) {
  const std::string ending = ending_of(path);
  if (ending == ".csv") return Format::csv;
  if (ending == ".json" || ending == ".jsonl" || ending == ".ndjson") return Format::json;
  return std::nullopt;
}

std::optional<Error> refusal_of_ending(std::string_view command, std::string_view path) {
  const std::string ending = ending_of(path);
  const auto refuse = [&](const char* advice) {
    return Error{printable(path) + ": " + std::string(command) + " cannot write a " + ending + " file; " +
                 advice};
  };
  if (std::ranges::count(kPrinted, ending) > 0) return refuse("pencilmark print can");
  if (std::ranges::count(kCompressed, ending) > 0) return refuse("pipe the output to a compressor");
  if (std::ranges::count(kForeign, ending) > 0) return refuse("end the name in .txt, .csv, .json or .jsonl");
  return std::nullopt;
}

std::optional<Error> refusal_of_copies(const Batch& batch, std::string_view path) {
  const std::optional<Format> format = format_named_by(path);
  // A table of one column and no header looks like plain lines, so its name has to tell.
  if (!format || format == format_named_by(batch.source)) return std::nullopt;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (batch[i].error != nullptr || format_as_it_came(batch[i]) == format) continue;
    return Error{printable(path) + ": the records are written as they came, and those of " + batch.source +
                 " are not " + (format == Format::csv ? "CSV" : "JSON") +
                 "; choose another ending, or pipe them to pencilmark convert"};
  }
  return std::nullopt;
}

}  // namespace pencilmark::usage
