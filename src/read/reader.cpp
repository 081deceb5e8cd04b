#include "pencilmark/read.hpp"

#include <algorithm>
#include <deque>

#include "read/bytes/input.hpp"
#include "read/bytes/unicode.hpp"
#include "read/segment/segmenter.hpp"

namespace pencilmark {
namespace {

/// A small gzip file may expand without end. This much of it with no record ends the reading.
constexpr std::size_t kLongestBarrenRun = 2 * read::kMiB;
/// What a line costs beside its text, against that limit.
constexpr std::size_t kLineCost = 16;

static_assert(read::kLongestDocument <= read::kMostPending);

/// The typed form is for people, and a text that has a table or answers in it is not theirs.
bool reads_typed(const ReadOptions& options) {
  return options.column.empty() && options.prefer < Prefer::answers &&
         (options.format == InputFormat::automatic || options.format == InputFormat::typed);
}

read::Entry entry_of(const std::shared_ptr<const Scan>& picture) {
  read::Entry entry{picture->reading.value_or(Puzzle()), 1, false};
  entry.beside().scan = picture;
  if (!picture->error) return entry;
  Error error = *picture->error;
  if (picture->reading) error.message += "; the best reading is " + to_string(*picture->reading);
  if (const std::string note = note_of(*picture); !note.empty()) error.message += "; " + note;
  entry.content = std::move(error);
  return entry;
}

}  // namespace

namespace read {

/// The recent lines of an input, from which a grid gets its text.
class RecentLines {
 public:
  void add(std::uint64_t number, std::string_view line) {
    if (lines_.size() > 8 * read::kMostHeldRows || number != first_ + lines_.size()) {
      lines_.clear();
      first_ = number;
    }
    lines_.emplace_back(line.substr(0, read::kLongestField));
  }

  /// The lines from `first` to `last`, with the title and the frame that touch them. Earlier ones are
  /// dropped.
  std::string take(std::uint64_t first, std::uint64_t last) {
    const auto is_framing = [&](std::uint64_t number) {
      std::string scratch;
      return has_text(number) && read::is_frame(read::fold(lines_[number - first_], scratch));
    };
    while (is_framing(first - 1)) --first;
    if (has_text(first - 1) && read::has_prose(lines_[first - 1 - first_])) --first;
    if (is_framing(last + 1)) ++last;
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

}  // namespace read

class Reader::State {
 public:
  State(std::unique_ptr<Source> source, std::string name, const ReadOptions& options)
      : name_(std::move(name)),
        session_(options),
        input_(std::move(source), options.encoding),
        segmenter_({&session_, std::min(options.prefer, Prefer::solutions), 0, reads_typed(options)},
                   found_) {}

  const std::string& name() const { return name_; }
  std::optional<std::string_view> text_so_far() const { return text_; }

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
      if (const auto patience = segmenter_.patience();
          patience && !input_.ready(*patience) && segmenter_.release())
        continue;
      // Records in hand wait neither for input, nor behind input that brings no more of them.
      if (added() > 0 && (added() == added_at_last_fill || !input_.ready({}))) break;
      added_at_last_fill = added();
      input_.fill();
    }
    return added() > 0;
  }

 private:
  void deliver(read::Entry& entry, Batch& batch) {
    const ReadOptions& options = session_.options;
    // A grid and then its line, as in a forum post.
    if (options.one_puzzle && last_ && entry.one_line != last_->one_line && entry.same_givens(*last_)) return;
    if (options.one_puzzle) last_ = entry;
    if (options.with_text && entry.last_line != 0) {
      entry.beside().text = recent_.take(entry.first_line, entry.last_line);
    } else if (options.with_text) {
      recent_.drop_through(entry.line);
    }
    if (input_.guess()) withhold_doubtful_letters(entry);
    if (!entry.failed()) controls_ = 0;
    barren_ = 0;
    read::validate(entry, session_, batch);
  }

  /// A puzzle needs none of the letters around it, but they must not be written out wrong.
  void withhold_doubtful_letters(read::Entry& entry) const {
    const ReadOptions& options = session_.options;
    bool is_refused = false;
    const auto withhold = [&](std::string& text, bool is_written) {
      if (!input_.doubts(text)) return;
      is_refused = is_refused || is_written;
      std::ranges::replace_if(
          text, [](char c) { return (c & 0x80) != 0; }, '?');
    };
    if (entry.variant() != nullptr) {
      variants::Document document = entry.document();
      for (std::string* words : {&document.title, &document.author, &document.prose})
        withhold(*words, options.with_titles || options.keep);
      entry.content = read::content_of(std::move(document));
    }
    if (options.keep) {
      for (Member& member : entry.beside().members) withhold(member.name, true), withhold(member.value, true);
    }
    if (options.with_text) withhold(entry.beside().text, true), withhold(entry.beside().header, true);
    const Advice advice{"encoding", "", "names its encoding, such as WINDOWS-1252"};
    if (is_refused) {
      entry.content = Error::of(
          Code::ambiguous, "this text is not UTF-8, and may not be " + input_.guess()->encoding + " either",
          {advice});
    } else if (Error* error = std::get_if<Error>(&entry.content);
               error != nullptr && !read::is_ascii(error->message)) {
      error->message += "; the text is not UTF-8, and was read as " + input_.guess()->encoding;
      error->advice.push_back({"encoding", "", "names another"});
    }
  }

  /// Returns false if the next line is for the four passes.
  bool read_clean(Batch& batch, std::size_t most) {
    const ReadOptions& options = session_.options;
    const bool is_classic = options.variants.empty() && options.layout.empty() &&
                            session_.asked.box.value_or(variants::Box()) == variants::Box();
    const read::CleanLayout* layout = is_classic && !options.one_puzzle ? segmenter_.clean_layout() : nullptr;
    if (layout == nullptr) return false;
    // A record that is held comes first, if what follows it is clean.
    const bool only_looks = segmenter_.holds_record();
    Batch unused;
    const read::CleanRun run = read::read_clean(input_.pending(), *layout, line_ + 1, only_looks ? 1 : most,
                                                only_looks ? unused : batch);
    if (run.records == 0) {
      const bool can_go_on = run.is_starved && !input_.ended() && input_.ready({});
      if (can_go_on) input_.fill();
      return can_go_on;
    }
    if (only_looks) return segmenter_.release();
    remember(input_.pending().substr(0, run.bytes));
    input_.skip(run.bytes);
    line_ += run.lines;
    controls_ = barren_ = 0;
    session_.side = 9;
    if (run.is_starved && !input_.ended() && input_.ready({})) input_.fill();
    return true;
  }

  /// Returns false when it needs more input.
  bool read_line() {
    const auto line = input_.take_line();
    const std::string_view text = line.value_or(input_.pending());
    // A line need not have ended to show itself as binary.
    if (!line && text.size() <= read::kLongestDocument && !read::starts_as_binary(text)) {
      if (input_.ended()) line_ += input_.fault() ? 1 : 0, stop(input_.fault());
      return finished_;
    }
    ++line_;
    controls_ += read::count_controls(text);
    if (controls_ > read::kMostControls) {
      stop(Error::of(Code::malformed, "this is binary data, not text",
                     {{"encoding", "", "names it if it is UTF-16 with no byte-order mark"}}));
    } else if (text.size() > read::kLongestDocument) {
      stop(Error::of(Code::limit, "the line is longer than 16 MiB; the rest of the input is not read"));
    } else if (barren_ > kLongestBarrenRun) {
      stop(Error::of(Code::limit,
                     "2 MiB of this gzip data hold no puzzle; the rest of the input is not read"));
    } else {
      if (session_.options.with_text) recent_.add(line_, text);
      if (text_) remember(text), remember("\n");
      segmenter_.take(text, line_);
      finished_ = segmenter_.gave_up();
      session_.names.forget();
      if (input_.compressed() && (text.empty() || !segmenter_.in_block())) barren_ += text.size() + kLineCost;
    }
    return true;
  }

  void remember(std::string_view text) {
    constexpr std::size_t kLongestReply = 4 << 20;
    if (text_ && text_->size() + text.size() > kLongestReply) text_.reset();
    if (text_) *text_ += text;
  }

  void stop(const std::optional<Error>& cause) {
    segmenter_.finish();
    if (cause) found_.push_back({*cause, line_});
    if (input_.picture()) found_.push_back(entry_of(input_.picture()));
    finished_ = true;
  }

  const std::string name_;
  read::Session session_;
  read::Input input_;
  read::Entries found_;
  read::Segmenter segmenter_;
  read::RecentLines recent_;
  std::optional<read::Entry> last_;
  std::optional<std::string> text_ =
      session_.options.prefer == Prefer::attempts ? std::optional<std::string>("") : std::nullopt;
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
std::optional<std::string_view> Reader::text_so_far() const { return state_->text_so_far(); }

bool Reader::read(Batch& batch, std::size_t most) {
  batch.clear();
  return append(batch, most);
}

bool Reader::append(Batch& batch, std::size_t most) {
  batch.source = name();
  return state_->read(batch, std::max<std::size_t>(most, 1));
}

}  // namespace pencilmark
