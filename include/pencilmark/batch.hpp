// Records in the order of their input. One that could not be read keeps its place, so results line up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pencilmark/puzzle.hpp"
#include "pencilmark/result.hpp"

namespace pencilmark {

struct Scan;

namespace variants {
struct Document;
}

enum class Status : std::uint8_t {
  unique,      ///< exactly one solution
  multiple,    ///< more than one
  unsolvable,  ///< none
  invalid,     ///< the record could not be read, its givens break a rule, or the call does not take it
  timeout,     ///< the time limit ran out, or the call was stopped
  unchecked,   ///< no rule is broken, and no search was asked for
};

/// The enumerator's name.
std::string_view to_string(Status status);

/// A column or member that came beside a puzzle.
struct Member {
  std::string name;
  /// UTF-8.
  std::string value;
  /// Whether `value` is JSON for a number, a truth value, null, a list or an object, rather than plain text.
  bool is_json = false;
};

/// What came with a record. The first three are filled in when ReadOptions asks. It may gain members.
struct Origin {
  std::vector<Member> members{};
  /// The full grid that stood beside the puzzle, as a digit for each cell, or empty. It is not checked.
  std::vector<std::uint8_t> solution{};
  /// The record as it came, in UTF-8 and ending in a line break. One that was part of a larger document is a
  /// line of JSON. `header` must be written once before it: a table's header, or nothing.
  std::string text{};
  std::string header{};
  /// The members or columns that were passed over and might hold further rules: "'shapes', 'extra'".
  std::string ignored{};
  /// With no `text`, the record came as a bare line of 81 cells with this for a blank.
  char blank = '.';
  /// The puzzle with its title and prose, if it came in a form for variants. It may be classic.
  std::shared_ptr<const variants::Document> document{};
  /// What was seen, if it came in a picture. An unreadable record has it too.
  std::shared_ptr<const Scan> scan{};
};

/// A view of one record. Exactly one of `puzzle`, `candidates`, `error` and `variant` is set. It may gain
/// members.
struct Record {
  const Puzzle* puzzle = nullptr;
  const Candidates* candidates = nullptr;
  const Error* error = nullptr;
  /// Where the record starts, or where its fault is. From 1; 0 when no line is to blame.
  std::uint64_t line = 0;
  /// Whether it came on one line, which picks the automatic output format.
  bool one_line = true;
  /// Null when nothing came with it.
  const Origin* origin = nullptr;
  /// A puzzle of another size or layout, or with further rules.
  const variants::Document* variant = nullptr;

  bool classic() const { return puzzle != nullptr || candidates != nullptr; }

  /// Calls `function` with the Puzzle or the Candidates. The record must be classic.
  template <typename Function>
  auto visit(Function function) const {
    return puzzle != nullptr ? function(*puzzle) : function(*candidates);
  }
};

/// One result for each record of a batch, where a classic puzzle's is a type that holds 81 cells and no more.
/// `visit` gives each record's own. The items of the vector alone serve classic puzzles: there a variant is
/// `invalid`.
template <typename Classic, typename General>
struct Results : std::vector<Classic> {
  /// Empty if the batch has no variant.
  std::vector<std::optional<General>> of_variants{};

  template <typename Function>
  auto visit(std::size_t index, Function function) const {
    return index < of_variants.size() && of_variants[index] ? function(*of_variants[index])
                                                            : function((*this)[index]);
  }

  Status status(std::size_t index) const {
    return visit(index, [](const auto& result) { return result.status; });
  }
};

class Batch {
 public:
  /// The input's name, for messages.
  std::string source;

  Batch() = default;

  std::size_t size() const { return slots_.size(); }
  bool empty() const { return slots_.empty(); }

  /// Valid until the batch changes.
  Record operator[](std::size_t index) const {
    const Slot& slot = slots_[index];
    const Origin* origin = runs_.empty() ? nullptr : origin_of(index);
    return {slot.kind == Kind::puzzle ? &puzzles_[slot.index] : nullptr,
            slot.kind == Kind::candidates ? &candidates_[slot.index] : nullptr,
            slot.kind == Kind::error ? &errors_[slot.index] : nullptr,
            slot.line,
            slot.one_line,
            origin,
            slot.kind == Kind::variant && origin != nullptr ? origin->document.get() : nullptr};
  }

  /// The records of each kind, in order.
  std::span<const Puzzle> puzzles() const { return puzzles_; }
  std::span<const Candidates> candidates() const { return candidates_; }
  std::span<const Error> errors() const { return errors_; }

  bool has_variants() const { return variants_ > 0; }
  bool has_origins() const { return !runs_.empty(); }

  void add(const Puzzle& puzzle, std::uint64_t line = 0, bool one_line = true) {
    add_slot(Kind::puzzle, puzzles_.size(), line, one_line);
    puzzles_.push_back(puzzle);
  }
  void add(const Candidates& candidates, std::uint64_t line = 0, bool one_line = true) {
    add_slot(Kind::candidates, candidates_.size(), line, one_line);
    candidates_.push_back(candidates);
  }
  void add(Error error, bool one_line = true) {
    add_slot(Kind::error, errors_.size(), error.place.line, one_line);
    errors_.push_back(std::move(error));
  }
  /// The origin has the document. `variants::add_to` makes it.
  void add_variant(std::shared_ptr<const Origin> origin, std::uint64_t line = 0, bool one_line = true);
  /// Copies a record of another batch.
  void add(const Record& record);
  /// Gives the last `count` records, which must have none yet, their origin.
  void attach(std::shared_ptr<const Origin> origin, std::size_t count = 1);

  /// The names of the records' members, in the order of their first appearance.
  std::vector<std::string> member_names() const;

  /// There must be a record.
  void pop_back();
  /// Removes every record, and keeps the memory.
  void clear();

 private:
  enum class Kind : std::uint8_t { puzzle, candidates, error, variant };
  struct Slot {
    std::uint64_t line;
    std::uint32_t index;
    Kind kind;
    bool one_line;
  };

  /// Records that share an origin.
  struct Run {
    std::size_t begin;
    std::size_t end;
    std::shared_ptr<const Origin> origin;
  };

  const Origin* origin_of(std::size_t index) const;

  void add_slot(Kind kind, std::size_t index, std::uint64_t line, bool one_line) {
    // Filled in place: a copy would wait on the narrow stores that made it.
    Slot& slot = slots_.emplace_back();
    slot.line = line;
    slot.index = static_cast<std::uint32_t>(index);
    slot.kind = kind;
    slot.one_line = one_line;
  }

  std::vector<Slot> slots_;
  // Each kind lies together, as the kernels want it.
  std::vector<Puzzle> puzzles_;
  std::vector<Candidates> candidates_;
  std::vector<Error> errors_;
  std::vector<Run> runs_;
  std::size_t variants_ = 0;
};

}  // namespace pencilmark
