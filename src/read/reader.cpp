#include "pencilmark/read.hpp"

#include <algorithm>
#include <deque>

#include "pencilmark/variants_batch.hpp"
#include "read/detector.hpp"
#include "read/input.hpp"

#include "read/unicode.hpp"

namespace pencilmark {
namespace {

/// How long a finished grid waits for a tenth row, or a rule, that would spoil it.
constexpr std::chrono::milliseconds kPatience(20);
/// More control characters than this, with no puzzle among them, are binary data.
constexpr std::size_t kMostControls = 16;
constexpr std::size_t kReadAhead = 256;
/// A small gzip file may expand without end. This much of it with no record ends the reading.
constexpr std::size_t kLongestBarrenRun = 2 * text::kMiB;
/// What a line costs beside its text, against that limit.
constexpr std::size_t kLineCost = 16;

static_assert(text::kLongestDocument <= input::kMostPending);

std::size_t count_controls(std::string_view text) {
  // Tabs, form feeds and a terminal's escapes do turn up in text.
  unsigned count = 0;
  for (const unsigned char c : text) count += (c < '\t') | ((c > '\r') & (c < ' ') & (c != 0x1b));
  return count;
}

std::string size_named(int side) { return std::to_string(side) + "x" + std::to_string(side); }

/// Adds the entry's record, with the rules of the named variants.
void add_entry(Batch& batch, text::Entry& entry, std::span<const std::string> names) {
  const Puzzle* puzzle = std::get_if<Puzzle>(&entry.content);
  const Candidates* candidates = std::get_if<Candidates>(&entry.content);
  const auto* read = std::get_if<text::Variant>(&entry.content);
  const auto refuse = [&](Error error) {
    error.place = {batch.source, entry.line};
    batch.add(std::move(error), entry.one_line);
  };
  if (Error* error = std::get_if<Error>(&entry.content)) {
    refuse(std::move(*error));
  } else if (read != nullptr || !names.empty()) {
    Result<variants::Document> document =
        read != nullptr ? **read : variants::document_of({puzzle, candidates});
    for (std::size_t i = 0; i < names.size() && document; ++i) {
      const auto named = variants::variant_named(names[i]);
      document = named ? variants::with_rules(*std::move(document), *named) : named.error();
    }
    if (document)
      return variants::add_to(batch, *std::move(document), entry.line, entry.one_line, entry.beside());
    refuse(document.error());
  } else if (puzzle != nullptr) {
    batch.add(*puzzle, entry.line, entry.one_line);
  } else {
    batch.add(*candidates, entry.line, entry.one_line);
  }
  batch.attach(entry.origin);
}

}  // namespace

namespace text {

/// The recent lines of an input, from which a grid gets its text.
class RecentLines {
 public:
  void add(std::uint64_t number, std::string_view line) {
    if (lines_.size() > 8 * text::kMostHeldRows || number != first_ + lines_.size()) {
      lines_.clear();
      first_ = number;
    }
    lines_.emplace_back(line.substr(0, text::kLongestField));
  }

  /// The lines from `first` to `last`, with the title and the frame that touch them. Earlier ones are
  /// dropped.
  std::string take(std::uint64_t first, std::uint64_t last) {
    const auto is_frame = [&](std::uint64_t number) {
      std::string scratch;
      return has_text(number) && text::is_rule(text::fold(lines_[number - first_], scratch));
    };
    while (is_frame(first - 1)) --first;
    if (has_text(first - 1) && text::has_prose(lines_[first - 1 - first_])) --first;
    if (is_frame(last + 1)) ++last;
    std::string text;
    for (; first_ <= last && !lines_.empty(); ++first_, lines_.pop_front()) {
      if (first_ >= first) text += lines_.front() + '\n';
    }
    return text;
  }

  void drop_through(std::uint64_t last) {
    for (; first_ <= last && !lines_.empty(); ++first_) lines_.pop_front();
  }

 private:
  bool has_text(std::uint64_t number) const {
    return number >= first_ && number - first_ < lines_.size() && !lines_[number - first_].empty();
  }

  std::deque<std::string> lines_;
  std::uint64_t first_ = 1;
};

}  // namespace text

class Reader::State {
 public:
  State(std::unique_ptr<Source> source, std::string name, const ReadOptions& options)
      : name_(std::move(name)),
        session_{options, options.size ? options.size->side : 0},
        input_(std::move(source)),
        detector_({&session_, std::min(options.prefer, Prefer::solutions)}, found_) {}

  const std::string& name() const { return name_; }

  bool read(Batch& batch, std::size_t most) {
    const std::size_t before = batch.size();
    const auto added = [&] { return batch.size() - before; };
    std::size_t added_at_last_fill = 0;
    while (added() < most) {
      if (!found_.empty()) {
        deliver(found_.front(), batch);
        found_.pop_front();
        continue;
      }
      if (finished_) break;
      if (read_clean(batch, most - added()) || read_line()) continue;
      if (detector_.holds_record() && !input_.ready(kPatience)) {
        do detector_.release();
        while (detector_.holds_record());
        continue;
      }
      // Records in hand wait neither for input, nor behind input that brings no more of them.
      if (added() > 0 && (added() == added_at_last_fill || !input_.ready({}))) break;
      added_at_last_fill = added();
      input_.fill();
    }
    return added() > 0;
  }

 private:
  void deliver(text::Entry& entry, Batch& batch) {
    const ReadOptions& options = session_.options;
    // A grid and then its line, as in a forum post.
    if (options.one_puzzle && last_ && entry.one_line != last_->one_line && entry.same_givens(*last_)) return;
    if (options.one_puzzle) last_ = entry;
    if (text::lacks_rules(entry)) check_size(entry);
    if (options.with_text && entry.last_line != 0) {
      entry.beside().text = recent_.take(entry.first_line, entry.last_line);
    } else if (options.with_text) {
      recent_.drop_through(entry.line);
    }
    if (const auto* variant = options.keep ? std::get_if<text::Variant>(&entry.content) : nullptr) {
      for (Member credit : {Member{"title", (*variant)->title}, Member{"author", (*variant)->author}}) {
        const bool is_new = std::ranges::count(entry.beside().members, credit.name, &Member::name) == 0;
        if (is_new && !credit.value.empty()) entry.beside().members.push_back(std::move(credit));
      }
    }
    if (!entry.failed()) controls_ = 0;
    barren_ = 0;
    add_entry(batch, entry, options.variants);
  }

  /// The first puzzle in a form that does not state its size sets the size of all others.
  void check_size(text::Entry& entry) {
    const auto* variant = std::get_if<text::Variant>(&entry.content);
    const int side = variant != nullptr ? (*variant)->puzzle.rules().size() : 9;
    const std::optional<Size> asked = session_.options.size;
    if (session_.side == 0) session_.side = side;
    if (side != session_.side && (asked || session_.options.prefer == Prefer::puzzles)) {
      entry.content = Error{"this puzzle is " + size_named(side) + ", but " +
                            (asked ? "--size is " : "the first is ") + size_named(session_.side)};
    } else if (!session_.options.layout.empty() &&
               (variant == nullptr || !(*variant)->puzzle.geometry().overlapping())) {
      entry.content = Error{"this puzzle is one grid, not " + to_string(session_.options.layout)};
    } else if (variant == nullptr && asked && asked->box_rows != 0 && asked->box_rows != 3) {
      entry.content = Error{"the boxes of a 9x9 puzzle are 3x3"};
    }
  }

  bool read_clean(Batch& batch, std::size_t most) {
    const ReadOptions& options = session_.options;
    const bool is_classic = options.variants.empty() && options.layout.empty() &&
                            (session_.side == 9 || session_.side == 0) &&
                            (!options.size || options.size->box_rows == 0 || options.size->box_rows == 3);
    const auto layout = is_classic && !options.one_puzzle ? detector_.clean_layout() : std::nullopt;
    if (!layout) return false;
    const text::CleanRun run = text::read_clean_lines(input_.pending(), *layout, line_ + 1, most, batch);
    if (run.lines == 0) return false;
    input_.skip(run.bytes);
    line_ += run.lines;
    controls_ = barren_ = 0;
    session_.side = 9;
    return true;
  }

  /// Returns false when it needs more input.
  bool read_line() {
    const auto line = input_.take_line();
    const std::string_view text = line.value_or(input_.pending());
    // A line need not have ended to show itself as binary.
    if (!line && text.size() <= text::kLongestDocument &&
        count_controls(text.substr(0, kReadAhead)) <= kMostControls) {
      if (input_.ended()) line_ += input_.fault().empty() ? 0 : 1, stop(input_.fault());
      return finished_;
    }
    ++line_;
    controls_ += count_controls(text);
    if (controls_ > kMostControls) {
      stop("this is binary data, not text");
    } else if (text.size() > text::kLongestDocument) {
      stop("the line is longer than 16 MiB; the rest of the input is not read");
    } else if (barren_ > kLongestBarrenRun) {
      stop("2 MiB of this gzip data hold no puzzle; the rest of the input is not read");
    } else {
      if (session_.options.with_text) recent_.add(line_, text);
      detector_.take(text, line_);
      finished_ = detector_.gave_up();
      session_.names.forget();
      if (input_.compressed() && (text.empty() || !detector_.in_block())) barren_ += text.size() + kLineCost;
    }
    return true;
  }

  void stop(const std::string& cause) {
    detector_.finish();
    if (!cause.empty()) found_.push_back({Error{cause}, line_});
    finished_ = true;
  }

  const std::string name_;
  text::Session session_;
  input::Input input_;
  text::Entries found_;
  text::Detector detector_;
  text::RecentLines recent_;
  std::optional<text::Entry> last_;
  std::uint64_t line_ = 0;
  std::size_t controls_ = 0;
  std::size_t barren_ = 0;
  bool finished_ = false;
};

Reader::Reader(std::unique_ptr<Source> source, std::string name, const ReadOptions& options)
    : state_(std::make_unique<State>(std::move(source), std::move(name), options)) {}

Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

const std::string& Reader::name() const { return state_->name(); }

bool Reader::read(Batch& batch, std::size_t most) {
  batch.clear();
  return append(batch, most);
}

bool Reader::append(Batch& batch, std::size_t most) {
  batch.source = name();
  return state_->read(batch, std::max<std::size_t>(most, 1));
}

}  // namespace pencilmark
