// A table with a row for each clue, under a header such as `row,col,value`.

#include <algorithm>

#include "read/segment/block.hpp"
#include "read/segment/table.hpp"
#include "read/select/finder.hpp"

namespace pencilmark::read {
namespace {

class Clues final : public Block {
 public:
  Clues(std::uint64_t line, Context where, std::vector<std::string> names, char delimiter)
      : Block(line, where), names_(std::move(names)), delimiter_(delimiter), tree_(line) {
    tree_.open(NodeKind::list, line);
  }

  bool admits(std::string_view line) override {
    return trim(line).empty() ||
           (line.find(delimiter_) != kNowhere && line != std::string_view(text).substr(0, text.find('\n')));
  }

  bool take(std::string_view line, Entries& /*out*/) override {
    if (last_line == first_line) return false;
    const std::vector<std::string> values = fields_of(trim(line, CharSet(" ")), delimiter_).values;
    if (std::ranges::all_of(values, &std::string::empty)) return false;
    tree_.open(NodeKind::object, last_line);
    for (std::size_t i = 0; i < std::min(values.size(), names_.size()); ++i) {
      tree_.key(trim(names_[i]));
      tree_.add(NodeKind::literal, trim(values[i]), last_line);
    }
    tree_.close();
    return false;
  }

  bool finish(Entries& out) override {
    tree_.close();
    Found found = find_puzzles(tree_.at(0), context);
    if (found.entries.empty())
      throw Malformed{"these clues make no grid: each needs a row, a column and a digit", first_line};
    out.splice(out.end(), found.entries);
    return true;
  }

 private:
  std::vector<std::string> names_;
  char delimiter_;
  Tree tree_;
};

}  // namespace

std::unique_ptr<Block> start_clues(std::string_view line, std::uint64_t number, Context context) {
  if (line.size() > 80 || count_cells(line) > 4) return nullptr;
  const std::size_t mark = line.find_first_of(",;\t");
  if (mark == kNowhere) return nullptr;
  std::vector<std::string> names = fields_of(line, line[mark]).values;
  const auto has = [&](std::string_view list) {
    return std::ranges::any_of(
        names, [&](const std::string& name) { return is_among(context.meaning_of(name).stem, list); });
  };
  const bool lists_clues = has(kRowNames) && has(kColumnNames) && has(kValueNames) && names.size() <= 5 &&
                           !has("puzzle grid board");
  return lists_clues ? std::make_unique<Clues>(number, context, std::move(names), line[mark]) : nullptr;
}

}  // namespace pencilmark::read
