// Reading any number of puzzles, in every form that the program reads, in constant memory.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pencilmark/batch.hpp"
#include "pencilmark/result.hpp"
#include "pencilmark/source.hpp"
#include "pencilmark/variants.hpp"

namespace pencilmark {

/// Which grid is the record where a puzzle comes with its solution. `answers` is `solutions` for an
/// Answers: each line that would be skipped, but for a comment, is an unreadable record as well, with the
/// line as its Origin::text.
/// `attempts` is `answers` for an AttemptChooser: a row or object lists all its columns in Origin::members,
/// and an empty line among lines is an unreadable record.
enum class Prefer : std::uint8_t { puzzles, solutions, answers, attempts };

/// A named format is strict: whatever is in another is an unreadable record. It may gain enumerators.
enum class InputFormat : std::uint8_t {
  automatic,
  line,
  grid,
  candidates,
  csv,
  json,
  yaml,
  xml,
  code,
  killer,
  jigsaw,
  solo,
  fpuzzles,
  typed
};

struct Size {
  /// 4 to 25.
  int side = 9;
  /// The height of a box, which divides the side; 0 for the usual boxes.
  int box_rows = 0;
};

/// It may gain members.
struct ReadOptions {
  /// With `solutions`, a record that reports a failure in place of its solution is unreadable.
  Prefer prefer = Prefer::puzzles;
  InputFormat format = InputFormat::automatic;
  /// The column or member that holds the puzzle. A number counts columns from 1.
  std::string column{};
  /// Read the givens alone from an input that carries rules which are not supported.
  bool ignore_rules = false;
  /// What to put in each record's Origin: its `members`, its `solution`, and its `text` and `header`.
  bool keep = false;
  bool with_solution = false;
  bool with_text = false;
  /// A puzzle of another size is an unreadable record.
  std::optional<Size> size{};
  /// Rules added to every puzzle, by the names that variants::variant_named knows.
  std::vector<std::string> variants{};
  /// The text is meant to hold one puzzle, so a grid and the line that repeats it are one record.
  bool one_puzzle = false;
  /// Every puzzle is overlapping grids in this layout.
  variants::Layout layout{};
  /// As iconv names it, such as "UTF-16LE" or "WINDOWS-1251". If it is empty, it is told from the bytes.
  std::string encoding{};
  /// The caller will write out titles, authors and prose. Where their encoding cannot be told, the record is
  /// then unreadable, as with `keep` and `with_text`. Otherwise their doubtful letters become question marks.
  bool with_titles = false;
};

/// One thread at a time may use a Reader.
class Reader {
 public:
  static constexpr std::size_t kUsualBatch = 8192;

  /// `name` is for messages.
  Reader(std::unique_ptr<Source> source, std::string name, const ReadOptions& options = {});
  /// Opens a file, or the standard input for "-".
  static Result<Reader> open(std::string_view path, const ReadOptions& options = {});
  static Reader of_text(std::string text, std::string name = {}, const ReadOptions& options = {});

  Reader(Reader&& other) noexcept;
  Reader& operator=(Reader&& other) noexcept;
  ~Reader();

  const std::string& name() const;

  /// Replaces the batch's records with the next one to `most`, or returns false at the end of the input.
  /// Once it has a record it does not wait for more input, so a caller that writes one and waits is answered.
  /// A malformed record is a Record with an error. A failure of the Source is thrown on.
  bool read(Batch& batch, std::size_t most = kUsualBatch);
  /// The same, keeping the records that the batch has.
  bool append(Batch& batch, std::size_t most = kUsualBatch);

 private:
  friend class Answers;
  /// With Prefer::attempts, all the lines read so far. Nothing once they are too many to be one reply.
  std::optional<std::string_view> text_so_far() const;

  class State;
  std::unique_ptr<State> state_;
};

/// Every grid with no blank in a text, of any size and in any form, in order.
std::vector<variants::Grid> full_grids_in(std::string_view text);

/// The attempt at a puzzle in free text, such as a language model's reply: the last full grid of the puzzle's
/// shape, or else the last one with blanks. Empty if there is none.
variants::Grid attempt_in(std::string_view text, const Record& puzzle);

/// Pairs puzzles with the answers in another input, and stays in step when an answer is garbled beyond
/// recognition. Such a line is a title if the next answer belongs to the puzzle, and otherwise its answer.
class Answers {
 public:
  /// The reader has Prefer::answers or Prefer::attempts, and outlives this.
  explicit Answers(Reader& reader) : reader_(reader) {}

  /// The answer to the next puzzle, readable or not; nothing when none is left. Valid until the next call.
  /// `repeats` says that the puzzle after this one is the same, if the caller knows.
  std::optional<Record> next(const Record& puzzle, bool repeats = false);
  /// In place of `next`, where there is no other puzzle. With Prefer::attempts, an input that is neither a
  /// table nor a list of grids is then one answer, whose one member is its text.
  std::optional<Record> only(const Record& puzzle);
  /// After the last puzzle: the first answer that is left over.
  std::optional<Record> surplus();

 private:
  /// An input that is one short list was read as a row. For several puzzles, its items are the answers.
  void unpack_lone_list();
  std::optional<Record> take(const Record& puzzle, bool repeats);
  /// The record that lies `ahead` places past those used.
  std::optional<Record> peek(std::size_t ahead);
  /// The first place from `ahead` on that holds no possible title.
  std::size_t pass_titles(std::size_t ahead);

  Reader& reader_;
  Batch batch_;
  std::size_t used_ = 0;
  bool has_begun_ = false;
  /// The number of titles that an answer in this input has above it.
  std::size_t usual_titles_ = 0;
  /// The lines that were taken for lost answers, and may yet prove to be titles.
  std::size_t blamed_ = 0;
  /// The last puzzle's givens, and whether any puzzle has come twice running.
  std::vector<std::uint8_t> last_givens_;
  bool has_repeats_ = false;
};

/// Tells the attempt from the puzzle and the answer key, in the records of one input.
class AttemptChooser {
 public:
  /// `column` is the attempt's name, or its number from 1. If it is empty, a record must leave no doubt.
  explicit AttemptChooser(std::string column = {}) : column_(std::move(column)) {}

  /// `answer` was read with Prefer::attempts. Gives an empty grid for an attempt that is no grid of the
  /// puzzle's size, and an Error for a record that lacks the column or has several candidates.
  Result<variants::Grid> choose(const Record& answer, const Record& puzzle);

 private:
  std::string column_;
  /// The candidates of the last ambiguous record. A later one that has only one of them is as doubtful.
  std::vector<std::string> rivals_;
};

}  // namespace pencilmark
