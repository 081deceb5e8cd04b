// Those that are marked stay calls even where the folder is compiled as one unit.
#include "logic/general/wide_sets.hpp"

namespace pencilmark::logic {

bool WideCellSet::meets(const WideCellSet& other) const {
  std::uint64_t shared = 0;
  for (int i = 0; i < kWords; ++i) shared |= words_[i] & other.words_[i];
  return shared != 0;
}

[[gnu::noinline]] int WideCellSet::size() const {
  int count = 0;
  for (const std::uint64_t word : words_) count += word != 0 ? std::popcount(word) : 0;
  return count;
}

WideCellSet& WideCellSet::operator|=(const WideCellSet& other) {
  for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
  return *this;
}

WideCellSet& WideCellSet::operator&=(const WideCellSet& other) {
  for (int i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
  return *this;
}

[[gnu::noinline]] WideCellSet WideCellSet::operator|(const WideCellSet& other) const {
  return WideCellSet(*this) |= other;
}
[[gnu::noinline]] WideCellSet WideCellSet::operator&(const WideCellSet& other) const {
  return WideCellSet(*this) &= other;
}

[[gnu::noinline]] WideCellSet WideCellSet::operator-(const WideCellSet& other) const {
  WideCellSet rest = *this;
  for (int i = 0; i < kWords; ++i) rest.words_[i] &= ~other.words_[i];
  return rest;
}

template <typename Item>
bool SortedList<Item>::contains(Item item) const {
  return std::binary_search(items_.begin(), items_.end(), item);
}

template <typename Item>
[[gnu::noinline]] void SortedList<Item>::insert(Item item) {
  if (items_.empty() || items_.back() < item) return items_.push_back(item);
  if (const auto at = std::lower_bound(items_.begin(), items_.end(), item); *at != item)
    items_.insert(at, item);
}

template <typename Item>
[[gnu::noinline]] SortedList<Item>& SortedList<Item>::operator|=(const SortedList& other) {
  std::vector<Item> both(items_.size() + other.items_.size());
  both.erase(std::set_union(begin(), end(), other.begin(), other.end(), both.begin()), both.end());
  items_ = std::move(both);
  return *this;
}

template class SortedList<int>;
template class SortedList<UnitId>;

}  // namespace pencilmark::logic
