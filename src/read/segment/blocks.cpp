#include "read/segment/blocks.hpp"

#include <utility>

namespace pencilmark::read {

void Blocks::take(std::string_view line, std::uint64_t number) {
  for (bool is_taken = false; !is_taken && !text_.gave_up(); take_returned()) is_taken = offer(line, number);
}

void Blocks::close() {
  end();
  take_returned();
}

/// Returns false if the line only ended a block, and must come again.
bool Blocks::offer(std::string_view line, std::uint64_t number) {
  if (block_ && !block_->admits(line)) return end(), false;
  block_ ? feed(line, number) : route_(line, number);
  return true;
}

void Blocks::take_returned() {
  while (!returned_.empty() && !text_.gave_up()) {
    Returned& lines = returned_.back();
    const std::size_t stop = std::min(lines.text.find('\n', lines.at), lines.text.size());
    if (lines.at > stop) {
      returned_.pop_back();
    } else if (offer(std::string_view(lines.text).substr(lines.at, stop - lines.at), lines.number)) {
      lines.at = stop + 1;
      ++lines.number;
    }
  }
}

bool Blocks::start(Starter starter, std::string_view line, std::uint64_t number) {
  block_ = number > ruled_out_[starter] ? starter(line, number, context_) : nullptr;
  if (!block_) return false;
  starter_ = starter;
  const bool is_assignment =
      starter == start_brackets && line.find_first_of("=<") < line.find_first_of("{(\"");
  const std::string_view name = line.substr(0, line.find_first_of(is_assignment ? "=<" : ":"));
  label_ = is_assignment || starter == start_yaml ? context_.meaning_of(name).role : Role::other;
  // The cages of a program are no puzzle.
  std::optional<Heading> heading = is_assignment ? heading_of(line, context_) : std::nullopt;
  is_muted_ = heading && heading->scope != Heading::Scope::title;
  if (heading) text_.add_heading(*std::move(heading), number);
  feed(line, number);
  return true;
}

void Blocks::feed(std::string_view line, std::uint64_t number) {
  if (block_->text.size() + line.size() > kLongestDocument) {
    return text_.give_up(
        Error::of(Code::limit, "this document is larger than 16 MiB; the rest of the input is not read"),
        std::exchange(block_, nullptr)->first_line);
  }
  block_->text.append(block_->last_line != 0 ? "\n" : "").append(line);
  block_->last_line = number;
  Entries found;
  const bool ended = block_->take(line, found);
  if (!found.empty()) text_.add_document(std::move(found));
  if (ended) end();
}

void Blocks::end() {
  const std::unique_ptr<Block> block = std::move(block_);
  if (is_muted_) return;
  Entries found;
  try {
    if (!block->finish(found)) return give_back(*block);
  } catch (const Malformed& fault) {
    found.push_back({Error::of(fault.code, fault.cause), std::min(fault.line, block->last_line),
                     block->first_line == block->last_line});
  }
  if (block->json_layout) json_layout_ = std::move(block->json_layout);
  text_.add_document(std::move(found), block->is_code ? Setting::program : Setting::document, label_);
}

void Blocks::give_back(Block& block) {
  // A later line may open a statement of its own, where the first opened none. A few such guesses keep the
  // time linear.
  constexpr std::size_t kMostGuesses = 4;
  wrong_guesses_ = block.first_line <= reread_through_ ? wrong_guesses_ + 1 : 1;
  reread_through_ = std::max(reread_through_, block.last_line);
  const bool may_restart = starter_ == start_brackets && wrong_guesses_ < kMostGuesses;
  ruled_out_[starter_] = may_restart ? block.first_line : block.last_line;
  returned_.push_back({std::move(block.text), block.first_line});
}

}  // namespace pencilmark::read
