#include "cli/overwrite.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <fstream>

#include "pencilmark/text.hpp"

namespace pencilmark::cli {
namespace {

std::optional<FileId> input_named(const std::string& path) {
  return path == "-" ? FileId::of(STDIN_FILENO) : FileId::of(path);
}

/// A blank, or a word that only says that a puzzle follows.
bool says_nothing(std::string_view word) {
  constexpr std::array<std::string_view, 8> kLabels = {"puzzle", "puzzles", "quizzes",    "board",
                                                       "grid",   "sudoku",  "candidates", "null"};
  return word.find_first_not_of('x') == std::string_view::npos || std::ranges::count(kLabels, word) > 0;
}

/// Takes a character, which may be one of JSON's escapes, off the front. A character beyond ASCII gives one
/// `z` however it is spelled, and a byte order mark gives a space.
char take_symbol(std::string_view& text) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  if (text.starts_with(kByteOrderMark)) return text.remove_prefix(kByteOrderMark.size()), ' ';
  unsigned escaped = 0;
  const bool escape = text.size() >= 6 && text.starts_with("\\u") &&
                      std::from_chars(text.data() + 2, text.data() + 6, escaped, 16).ptr == text.data() + 6;
  const unsigned code = escape ? escaped : static_cast<unsigned char>(text[0]);
  text.remove_prefix(escape ? 6 : 1);
  // The rest of a character in UTF-8 is passed over here, so that a lone byte of another encoding still
  // counts.
  while (!escape && code >= 0xc0 && !text.empty() && (text[0] & 0xc0) == 0x80) text.remove_prefix(1);
  const bool ends_pair = code >= 0xdc00 && code < 0xe000;
  return ends_pair ? ' ' : code >= 0x80 ? 'z' : static_cast<char>(code);
}

/// Whether the line is one puzzle in this form, with no title, prose, drawing or note.
bool is_bare_puzzle(std::string_view line, variants::Form form) {
  const Result<variants::Document> document = variants::read(line, {.form = form});
  if (!document || !document->title.empty() || !document->author.empty() || !document->prose.empty())
    return false;
  if (form != variants::Form::fpuzzles && form != variants::Form::sudokupad) return true;
  // A link may hold any amount that is passed over, unless it is the one that would be written.
  const Result<std::string> link = variants::write({document->puzzle, document->form});
  return link && *link == line.substr(0, line.find_last_not_of('\r') + 1);
}

/// Whether the file is its records and punctuation alone. It knows no layout of cells, so no reader's guess
/// can mislead it: every digit must be one of the records', and so must every letter but those of a word that
/// says nothing.
bool holds_only(const std::string& path, const Contents& records) {
  std::ifstream file(path, std::ios::binary);
  Symbols found;
  std::uint64_t number = 0;
  for (std::string line; std::getline(file, line);) {
    const auto encoded = records.encoded.find(++number);
    if (encoded == records.encoded.end()) {
      found.add(line);
    } else if (!is_bare_puzzle(line, encoded->second)) {
      return false;
    }
  }
  return file.eof() && found.within(records.symbols);
}

void count_cells(const Record& record, Contents& contents) {
  const variants::Document* document = record.origin != nullptr ? record.origin->document.get() : nullptr;
  if (document != nullptr && document->form != variants::Form::line) {
    contents.encoded.emplace(record.line, document->form);
  } else if (document != nullptr) {
    for (const char symbol : variants::to_string(document->puzzle.givens(), document->alphabet)) {
      contents.symbols.digits += symbol >= '1' && symbol <= '9' ? 1 : 0;
      contents.symbols.letters += symbol >= 'A' ? 1 : 0;
      contents.symbols.places += symbol < 'A' ? 1 : 0;
    }
  } else if (record.puzzle != nullptr) {
    contents.symbols.digits += record.puzzle->given_count();
    contents.symbols.places += kCellCount;
  } else if (record.candidates != nullptr) {
    for (const DigitSet set : record.candidates->sets()) contents.symbols.digits += set.size();
    contents.symbols.places += 9 * kCellCount;
  }
}

void count_as_it_came(const Record& record, Contents& contents) {
  if (record.origin == nullptr || record.origin->text.empty()) return count_cells(record, contents);
  contents.symbols.add(record.origin->text);
  if (record.origin->header == contents.header) return;
  contents.header = record.origin->header;
  contents.symbols.add(contents.header);
}

}  // namespace

void Symbols::add(std::string_view text) {
  std::string word;
  const auto end_word = [&] {
    letters += says_nothing(word) ? 0 : word.size();
    word.clear();
  };
  while (!text.empty()) {
    const char letter = take_symbol(text);
    digits += letter >= '1' && letter <= '9' ? 1 : 0;
    places += (letter >= '0' && letter <= '9') || letter == '.' ? 1 : 0;
    const auto lower = static_cast<char>(letter | 0x20);
    if (lower >= 'a' && lower <= 'z') {
      word += lower;
    } else {
      end_word();
    }
  }
  end_word();
}

bool Symbols::within(const Symbols& other) const {
  return digits <= other.digits && letters <= other.letters && places <= other.places;
}

bool is_among(const std::string& path, std::span<const std::string> inputs) {
  const std::optional<FileId> file = FileId::of(path);
  return file && std::ranges::count(inputs, file, input_named) > 0;
}

Overwrite::Kept Overwrite::kept_by(const usage::CommandLine& line) {
  const Format format = line.common.format;
  if (line.command->copies_records()) return Kept::whole_record;
  if (line.command->name == "convert" || line.given.contains("dedupe") || Style{format}.structured())
    return Kept::puzzle;
  if (!line.common.echo || format == Format::grid || format == Format::pretty || format == Format::typed)
    return Kept::nothing;
  return format == Format::automatic ? Kept::puzzle_if_on_one_line : Kept::puzzle;
}

Result<Overwrite> Overwrite::of(const usage::CommandLine& line, std::span<const std::string> files,
                                const Output& output) {
  const std::optional<FileId> written = output.destination();
  const auto is_written = [&](const std::string& path) { return written && input_named(path) == written; };
  for (const auto& [field, path] : line.inputs) {
    if (!is_written(path)) continue;
    return Error{printable(path) + " is both the output and the file of --" + std::string(field->name) +
                 ", so it is left as it was"};
  }
  const auto input = std::ranges::find_if(files, is_written);
  Overwrite overwrite;
  if (input == files.end()) return overwrite;
  overwrite.source_ = *input == "-" ? "stdin" : printable(*input);
  if (!output.replaces_file()) {
    return Error{
        overwrite.source_ +
        ": the input is also the output, which would be read back without end; -o FILE can replace it"};
  }
  if (line.shard) return Error{"a shard's output cannot replace its input, which the other shards need"};
  const std::string refusal = output.name() + " is also the input, and is left as it was";
  // Its records would be accounted for twice, which could hide what stands beside them.
  if (std::ranges::count_if(files, is_written) > 1)
    return Error{refusal + ", since it is read more than once"};
  overwrite.kept_ = kept_by(line);
  if (overwrite.kept_ == Kept::nothing)
    return Error{refusal + " so that its puzzles are not lost; write to another file"};
  overwrite.path_ = output.target();
  return overwrite;
}

void Overwrite::account_for(const Batch& batch) {
  if (path_.empty() || batch.source != source_) return;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const Record record = batch[i];
    is_picture_ |= record.origin != nullptr && record.origin->scan;
    drops_puzzle_ |= kept_ == Kept::puzzle_if_on_one_line && !record.one_line;
    kept_ == Kept::whole_record ? count_as_it_came(record, contents_) : count_cells(record, contents_);
  }
}

std::optional<std::string> Overwrite::loss(bool any_failed, bool any_written) const {
  if (path_.empty()) return std::nullopt;
  if (is_picture_) return "the picture is not lost";
  if (any_failed) return "its failed records are not lost";
  if (!any_written) return "it is not emptied";
  if (drops_puzzle_) return "its puzzles are not lost";
  if (!holds_only(path_, contents_)) return "its other columns, notes or titles are not lost";
  return std::nullopt;
}

}  // namespace pencilmark::cli
