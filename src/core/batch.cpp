#include "pencilmark/batch.hpp"

#include <algorithm>
#include <set>
#include <string_view>

namespace pencilmark {

void Batch::add(const Record& record) {
  auto origin = record.origin != nullptr ? std::make_shared<const Origin>(*record.origin) : nullptr;
  if (record.variant != nullptr) return add_variant(std::move(origin), record.line, record.one_line);
  if (record.error != nullptr) {
    add(*record.error, record.one_line);
  } else {
    record.visit([&](const auto& grid) { add(grid, record.line, record.one_line); });
  }
  attach(std::move(origin));
}

void Batch::add_variant(std::shared_ptr<const Origin> origin, std::uint64_t line, bool one_line) {
  add_slot(Kind::variant, variants_++, line, one_line);
  attach(std::move(origin));
}

void Batch::attach(std::shared_ptr<const Origin> origin, std::size_t count) {
  if (origin && count > 0) runs_.push_back({size() - count, size(), std::move(origin)});
}

const Origin* Batch::origin_of(std::size_t index) const {
  const auto run = std::ranges::upper_bound(runs_, index, {}, &Run::end);
  return run != runs_.end() && run->begin <= index ? run->origin.get() : nullptr;
}

std::vector<std::string> Batch::member_names() const {
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const Run& run : runs_) {
    for (const Member& member : run.origin->members) {
      if (seen.insert(member.name).second) names.push_back(member.name);
    }
  }
  return names;
}

void Batch::pop_back() {
  switch (slots_.back().kind) {
    case Kind::puzzle: puzzles_.pop_back(); break;
    case Kind::candidates: candidates_.pop_back(); break;
    case Kind::variant: --variants_; break;
    case Kind::error: errors_.pop_back(); break;
  }
  slots_.pop_back();
  if (!runs_.empty() && runs_.back().end > size() && --runs_.back().end == runs_.back().begin)
    runs_.pop_back();
}

void Batch::clear() {
  slots_.clear();
  puzzles_.clear();
  candidates_.clear();
  errors_.clear();
  runs_.clear();
  variants_ = 0;
}

}  // namespace pencilmark
