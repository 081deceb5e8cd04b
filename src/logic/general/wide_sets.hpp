// Sets of cells and of units, for a grid of any size.
#pragma once

#include <algorithm>
#include <vector>

#include "logic/sets.hpp"
#include "pencilmark/geometry.hpp"

namespace pencilmark::logic {

/// A CellSet with room for the largest puzzle. Its loops are compiled once: unrolled into every finder, they
/// would be much of the library.
class WideCellSet {
  static constexpr int kWords = variants::kMostCells / 64;

 public:
  class Iterator {
   public:
    explicit Iterator(const std::uint64_t* words) : words_(words), rest_(words[0]) { settle(); }

    CellId operator*() const { return static_cast<CellId>(64 * word_ + std::countr_zero(rest_)); }
    void operator++() {
      rest_ &= rest_ - 1;
      settle();
    }
    bool operator==(std::default_sentinel_t /*end*/) const { return rest_ == 0; }

   private:
    void settle() {
      while (rest_ == 0 && ++word_ < kWords) rest_ = words_[word_];
    }

    const std::uint64_t* words_;
    std::uint64_t rest_;
    int word_ = 0;
  };

  static WideCellSet of(CellId cell) {
    WideCellSet set;
    set.add(cell);
    return set;
  }

  bool empty() const { return !meets(*this); }
  bool meets(const WideCellSet& other) const;
  bool contains(CellId cell) const { return ((words_[cell >> 6] >> (cell & 63)) & 1) != 0; }
  int size() const;
  bool several() const { return size() > 1; }
  bool single() const { return size() == 1; }
  CellId first() const { return *begin(); }

  void add(CellId cell) { words_[cell >> 6] |= std::uint64_t{1} << (cell & 63); }
  void flip(CellId cell, bool really = true) {
    words_[cell >> 6] ^= static_cast<std::uint64_t>(really) << (cell & 63);
  }

  WideCellSet& operator|=(const WideCellSet& other);
  WideCellSet& operator&=(const WideCellSet& other);
  WideCellSet operator|(const WideCellSet& other) const;
  WideCellSet operator&(const WideCellSet& other) const;
  WideCellSet operator-(const WideCellSet& other) const;
  bool operator==(const WideCellSet&) const = default;

  Iterator begin() const { return Iterator(words_.data()); }
  static std::default_sentinel_t end() { return {}; }

 private:
  std::array<std::uint64_t, kWords> words_{};
};

/// A few candidates or units, ascending.
template <typename Item>
class SortedList {
 public:
  SortedList() = default;
  explicit SortedList(Item only) : items_{only} {}

  bool empty() const { return items_.empty(); }
  int size() const { return static_cast<int>(items_.size()); }
  bool contains(Item item) const;

  void insert(Item item);
  SortedList& operator|=(const SortedList& other);
  template <typename Unwanted>
  void erase_if(Unwanted unwanted) {
    std::erase_if(items_, unwanted);
  }
  bool operator==(const SortedList&) const = default;

  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  std::vector<Item> items_;
};

}  // namespace pencilmark::logic
