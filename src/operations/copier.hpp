#pragma once

#include <algorithm>
#include <string>

#include "pencilmark/batch.hpp"

namespace pencilmark::operations {

/// Writes records to one output as they came, each table's header before its first row.
class Copier {
 public:
  /// The record was read with ReadOptions::with_text.
  void copy(const Record& record, std::string& text) {
    static const Origin kBare;
    const Origin& origin = record.origin != nullptr ? *record.origin : kBare;
    if (!record.one_line) text += '\n';
    if (origin.header != header_) text += header_ = origin.header;
    text += origin.text;
    if (!origin.text.empty() || record.puzzle == nullptr) return;
    text.resize(text.size() + kCellCount + 1, '\n');
    std::ranges::transform(record.puzzle->cells(), text.end() - kCellCount - 1,
                           [blank = origin.blank](Cell cell) {
                             return cell.blank() ? blank : static_cast<char>('0' + cell.digit());
                           });
  }

  /// The last that was written.
  const std::string& header() const { return header_; }

 private:
  std::string header_;
};

}  // namespace pencilmark::operations
