// Gathers the lines of a document. How its first line starts is only a guess, so the lines of a block that
// turns out to be something else are read again.
#pragma once

#include <deque>
#include <functional>
#include <map>

#include "read/segment/block.hpp"
#include "read/segment/running_text.hpp"

namespace pencilmark::read {

class Blocks {
 public:
  using Starter = std::unique_ptr<Block> (*)(std::string_view, std::uint64_t, Context);
  using Route = std::function<void(std::string_view line, std::uint64_t number)>;

  /// Their records go to `text`, and each line that is outside them to `route`.
  Blocks(Context context, RunningText& text, Route route)
      : context_(context), text_(text), route_(std::move(route)) {}

  /// The block in hand, or null.
  const Block* open() const { return block_.get(); }
  /// That of the last line of JSON which had one.
  const std::shared_ptr<const JsonLayout>& json_layout() const { return json_layout_; }

  void take(std::string_view line, std::uint64_t number);
  /// For `route`: opens a block with the line, if one of this format starts there.
  bool start(Starter starter, std::string_view line, std::uint64_t number);
  /// Ends the block in hand. Lines that it gives back may open another.
  void close();

 private:
  /// The lines of a block that was not what it seemed, from `at` on.
  struct Returned {
    std::string text;
    std::uint64_t number;
    std::size_t at = 0;
  };

  bool offer(std::string_view line, std::uint64_t number);
  void take_returned();
  void feed(std::string_view line, std::uint64_t number);
  void end();
  void give_back(Block& block);

  Context context_;
  RunningText& text_;
  Route route_;
  std::shared_ptr<const JsonLayout> json_layout_;

  std::unique_ptr<Block> block_;
  Starter starter_ = nullptr;
  /// The role of the name before it, and whether it is a rule's data, which holds no puzzle.
  Role label_ = Role::other;
  bool is_muted_ = false;

  /// The latest is read first.
  std::deque<Returned> returned_;
  /// For each format, the last line that turned out not to have it. So no guess is made twice.
  std::map<Starter, std::uint64_t> ruled_out_;
  /// The last line that was read again, and how many wrong guesses have covered the lines up to it.
  std::uint64_t reread_through_ = 0;
  std::size_t wrong_guesses_ = 0;
};

}  // namespace pencilmark::read
