#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "cli/output.hpp"

namespace pencilmark::cli {

/// A file for each part of a command's output. None replaces an old one until all are on the disk, since old
/// and new parts do not belong together.
class PartFiles {
 public:
  /// `pattern` has %s for a part's name. A pattern that cannot be used, or that names one of the `inputs`,
  /// ends the process.
  PartFiles(const std::optional<std::string>& pattern, std::span<const std::string> names,
            std::span<const std::string> inputs);

  /// Appends each text to its part, and empties it.
  void take(std::vector<std::string>& texts);
  void commit();

 private:
  std::deque<Output> files_;
  std::vector<bool> begun_;
};

}  // namespace pencilmark::cli
