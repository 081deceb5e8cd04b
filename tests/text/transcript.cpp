#include "text/transcript.hpp"

#include <algorithm>

namespace transcript {
namespace {

using namespace pencilmark;

class ChunkedSource final : public text::Source {
 public:
  ChunkedSource(std::string_view bytes, std::size_t chunk) : bytes_(bytes), chunk_(chunk) {}

  std::size_t read(std::span<char> into) override {
    const std::size_t size = bytes_.copy(into.data(), std::min(into.size(), chunk_));
    bytes_.remove_prefix(size);
    return size;
  }

  bool ready(std::chrono::milliseconds /*patience*/) override { return true; }

 private:
  std::string_view bytes_;
  std::size_t chunk_;
};

std::string spell(const Candidates& candidates) {
  std::string line;
  for (const DigitSet set : candidates.sets()) {
    for (Digit digit = 1; digit <= 9; ++digit)
      line += set.contains(digit) ? static_cast<char>('0' + digit) : '.';
  }
  return line;
}

}  // namespace

Items items_of(const text::Batch& batch) {
  Items items;
  for (const text::Record& record : batch.records) {
    Item& item = items.emplace_back(Item{"invalid", "", record.line, record.one_line});
    switch (record.kind) {
      case text::Record::Kind::digits: item.value = to_string(batch.puzzles.at(record.index)); break;
      case text::Record::Kind::candidates: item.value = spell(batch.candidates.at(record.index)); break;
      case text::Record::Kind::invalid: item.cause = batch.errors.at(record.index); break;
    }
  }
  return items;
}

Items read(std::string_view bytes, std::size_t chunk, Prefer prefer) {
  text::Reader reader(std::make_unique<ChunkedSource>(bytes, chunk), prefer);
  text::Batch batch;
  while (reader.read(batch, chunk % 7 + 1)) {
  }
  return items_of(batch);
}

Values values(std::string_view bytes, Prefer prefer) {
  Values found;
  for (const Item& item : read(bytes, SIZE_MAX, prefer)) found.push_back(item.value);
  return found;
}

}  // namespace transcript
