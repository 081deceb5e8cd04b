#include "read/transcript.hpp"

#include <algorithm>

namespace transcript {
namespace {

using namespace pencilmark;

class ChunkedSource final : public Source {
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

Items items_of(const Batch& batch) {
  Items items;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const Record record = batch[i];
    Item& item = items.emplace_back(Item{"invalid", "", record.line, record.one_line});
    if (record.puzzle != nullptr) item.value = to_string(*record.puzzle);
    if (record.candidates != nullptr) item.value = spell(*record.candidates);
    if (record.error != nullptr) item.cause = record.error->message;
    if (record.variant != nullptr) item.value = "variant";
  }
  return items;
}

Items read(std::string_view bytes, std::size_t chunk, Prefer prefer) {
  return read(bytes, chunk, ReadOptions{prefer});
}

Items read(std::string_view bytes, std::size_t chunk, const ReadOptions& options) {
  Reader reader(std::make_unique<ChunkedSource>(bytes, chunk), "", options);
  Batch batch;
  while (reader.append(batch, chunk % 7 + 1)) {
  }
  return items_of(batch);
}

Values values(std::string_view bytes, Prefer prefer) {
  Values found;
  for (const Item& item : read(bytes, SIZE_MAX, prefer)) found.push_back(item.value);
  return found;
}

}  // namespace transcript
