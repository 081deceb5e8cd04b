#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/part_files.hpp"
#include "operations/operation.hpp"

namespace pencilmark::cli {

/// What comes before a shard, so that its output continues that of the others.
struct Earlier {
  /// Whether the earlier shards write anything. Asked once at most, and only if the answer matters.
  std::function<bool()> wrote;
  /// The line in the whole input, for a line of this shard.
  std::function<std::uint64_t(std::uint64_t)> locate = std::identity();
};

/// Takes outputs in order: their text to the output, their notices to stderr and into the exit code.
class Sink {
 public:
  /// `header` goes before the first text.
  Sink(Output& output, Progress& progress, bool quiet, std::string header, Earlier earlier)
      : output_(output),
        progress_(progress),
        quiet_(quiet),
        header_(std::move(header)),
        earlier_(std::move(earlier)) {}

  /// Where the texts of parts go.
  void send_parts_to(PartFiles& files) { parts_ = &files; }
  /// Empties the output. `source` names the input that its lines refer to. A failed write ends the process.
  void take(operations::Output& part, std::string_view source);
  /// An input that could not be read.
  void fault(std::string_view message);
  /// Gives the total of each kind of notice that was cut short.
  void summarise();

  int exit_code() const;
  bool faulted() const { return faulted_; }
  bool timed_out() const { return totals_[static_cast<std::size_t>(operations::Notice::Kind::timeout)] > 0; }
  bool wrote() const { return wrote_; }

 private:
  void write(std::string_view text);

  Output& output_;
  Progress& progress_;
  const bool quiet_;
  const std::string header_;
  const Earlier earlier_;
  PartFiles* parts_ = nullptr;
  bool wrote_ = false;
  bool faulted_ = false;
  /// The notices of each kind.
  std::array<std::uint64_t, 7> totals_{};
};

}  // namespace pencilmark::cli
