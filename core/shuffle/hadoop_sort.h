#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace shufflelab::shuffle {

// Compares items by a number. As that has no other effect, the sort may ask in any order.
struct ByRank {
  int operator()(const auto& a, const auto& b) const { return static_cast<int>(a.rank - b.rank); }
};

// The sort of Hadoop's map side, with the same comparisons in the same order, and so the same order of equal items:
// a three-way quicksort that leaves short ranges to insertion and deep ones to a heap. It can stop and go on, and it
// stays within the items whatever the comparison answers.
template <class Item>
class HadoopSort {
 public:
  explicit HadoopSort(std::span<Item> items) : items_(items.data()), count_(items.size()) {
    const auto count = static_cast<uint32_t>(items.size());
    if (count > 1) pending_.push_back({0, count, 4 * std::bit_width(count - 1)});
  }

  // Makes about `budget` comparisons; true once the items are sorted. `compare(a, b)` answers as a Comparator does.
  template <class Compare>
  bool advance(Compare compare, int64_t budget) {
    while (budget > 0) {
      if (stage_ == Stage::Heap) {
        stepHeap(compare, budget);
      } else if (stage_ != Stage::Idle) {
        if constexpr (std::is_same_v<Compare, ByRank>) {
          budget -= range_.size();
          scanWithoutBranches();
        } else {
          scan(compare, budget);
        }
      } else if (pending_.empty()) {
        return true;
      } else {
        begin(compare, budget);
      }
    }
    return false;
  }

 private:
  static constexpr uint32_t kLongestInsertion = 12;
  static constexpr uint32_t kAnnounced = 32;

  enum class Stage : uint8_t { Idle, Upward, Downward, Heap };
  struct Range {
    uint32_t low;
    uint32_t high;  // Exclusive.
    int depth;      // The quicksort levels left.

    [[nodiscard]] uint32_t size() const { return high - low; }
  };

  template <class Compare>
  void begin(Compare& compare, int64_t& budget) {
    range_ = pending_.back();
    pending_.pop_back();
    const auto [low, high, depth] = range_;
    if (range_.size() <= kLongestInsertion) {
      for (uint32_t next = low + 1; next < high; ++next) {
        uint32_t at = next;
        while (at > low && order(compare, at - 1, at)) --at;
      }
      budget -= 3 * range_.size();
    } else if (depth == 0) {
      stage_ = Stage::Heap;
      level_ = node_ = std::bit_floor(range_.size()) / 2;
      heapSize_ = range_.size();
    } else {
      const uint32_t middle = (low + high) / 2;
      order(compare, middle, low);
      order(compare, middle, high - 1);
      order(compare, low, high - 1);
      stage_ = Stage::Upward;
      up_ = low;
      down_ = highEquals_ = high;
      lowEquals_ = low + 1;
    }
  }

  // Swaps the two items if the first is greater, and says whether it did.
  template <class Compare>
  bool order(Compare& compare, uint32_t first, uint32_t second) {
    if (compare(items_[first], items_[second]) <= 0) return false;
    std::swap(items_[first], items_[second]);
    return true;
  }

  // A comparison may want to fetch the items that it is about to get.
  template <class Compare>
  void announce(Compare& compare, uint32_t from, uint32_t to) {
    if constexpr (requires { compare.expect({}); }) compare.expect({items_ + from, items_ + to});
  }

  // Partitions the range around its first item. Items equal to it are parked at both ends.
  template <class Compare>
  void scan(Compare& compare, int64_t& budget) {
    Item* const items = items_;
    const Item pivot = items[range_.low];
    uint32_t up = up_;
    uint32_t down = down_;
    int64_t left = budget;
    const auto pause = [&](Stage stage) {
      stage_ = stage;
      up_ = up;
      down_ = down;
      budget = 0;
    };
    for (bool upward = stage_ == Stage::Upward;; upward = true) {
      while (upward) {
        if (--left < 0) return pause(Stage::Upward);
        if (++up >= down) break;
        if (up % kAnnounced == 0) announce(compare, up, std::min(up + kAnnounced, down));
        const int answer = compare(items[up], pivot);
        if (answer > 0) break;
        if (answer == 0) std::swap(items[lowEquals_++], items[up]);
      }
      while (true) {
        if (--left < 0) return pause(Stage::Downward);
        if (--down <= up) break;
        if (down % kAnnounced == 0) announce(compare, down - std::min(kAnnounced, down - up), down);
        const int answer = compare(pivot, items[down]);
        if (answer > 0) break;
        if (answer == 0) std::swap(items[--highEquals_], items[down]);
      }
      if (up >= down) break;
      std::swap(items[up], items[down]);
    }
    budget = left;
    divide(up);
  }

  // Makes the same swaps as scan(). It first lists the items by their answers, which the processor cannot predict.
  [[gnu::noinline]] void scanWithoutBranches() {
    if (!places_) places_ = std::make_unique_for_overwrite<uint32_t[]>(3 * count_);
    Item* const items = items_;
    const auto [low, high, depth] = range_;
    uint32_t* const greater = places_.get();
    uint32_t* const smaller = greater + count_;
    uint32_t* const equal = smaller + count_;
    uint32_t* greaterEnd = greater;
    uint32_t* smallerEnd = smaller;
    uint32_t* equalEnd = equal;
    const auto pivot = items[low].rank;
    for (uint32_t at = low + 1; at < high; ++at) {
      const auto rank = items[at].rank;
      *greaterEnd = *smallerEnd = *equalEnd = at;
      greaterEnd += rank > pivot;
      smallerEnd += rank < pivot;
      equalEnd += rank == pivot;
    }
    uint32_t boundary = high;
    const uint32_t* up = greater;
    for (; up != greaterEnd && smallerEnd != smaller && *up < smallerEnd[-1]; ++up) {
      boundary = *--smallerEnd;
      std::swap(items[*up], items[boundary]);
    }
    if (up != greaterEnd) boundary = std::min(boundary, *up);
    const uint32_t* next = equal;
    for (; next != equalEnd && *next < boundary; ++next) std::swap(items[lowEquals_++], items[*next]);
    while (equalEnd != next) std::swap(items[--highEquals_], items[*--equalEnd]);
    divide(boundary);
  }

  // Brings the parked items to the boundary, and queues the two sides.
  void divide(uint32_t boundary) {
    const uint32_t lowCount = lowEquals_ - range_.low;
    const uint32_t highCount = range_.high - highEquals_;
    for (uint32_t moved = 1; moved <= lowCount; ++moved)
      std::swap(items_[lowEquals_ - moved], items_[boundary - moved]);
    for (uint32_t moved = 0; moved < highCount; ++moved)
      std::swap(items_[highEquals_ + moved], items_[boundary + moved]);
    Range first{boundary + highCount, range_.high, range_.depth - 1};
    Range second{range_.low, boundary - lowCount, range_.depth - 1};
    if (second.size() < first.size()) std::swap(first, second);
    if (second.size() > 1) pending_.push_back(second);
    if (first.size() > 1) pending_.push_back(first);
    stage_ = Stage::Idle;
  }

  // Sifts one node: first each in turn to build the heap, level by level; then the root after each removal.
  template <class Compare>
  void stepHeap(Compare& compare, int64_t& budget) {
    const auto item = [&](uint32_t node) -> Item& { return items_[range_.low + node - 1]; };
    uint32_t node = 1;
    if (level_ > 0) {
      node = node_++;
      if (node_ == 2 * level_) node_ = level_ /= 2;
    } else {
      std::swap(item(1), item(heapSize_--));
      if (heapSize_ == 1) stage_ = Stage::Idle;
    }
    for (uint32_t child = 2 * node; child <= heapSize_; node = child, child *= 2) {
      budget -= 2;
      if (child < heapSize_ && compare(item(child), item(child + 1)) < 0) ++child;
      if (compare(item(node), item(child)) >= 0) break;
      std::swap(item(node), item(child));
    }
  }

  Item* items_;
  size_t count_;
  std::unique_ptr<uint32_t[]> places_;  // The three lists of scanWithoutBranches().
  std::vector<Range> pending_;          // The last is next.
  Range range_{};
  Stage stage_ = Stage::Idle;

  uint32_t up_ = 0;
  uint32_t down_ = 0;
  uint32_t lowEquals_ = 0;   // The end of the items parked at the low end.
  uint32_t highEquals_ = 0;  // The start of those at the high end.

  uint32_t level_ = 0;  // The first node of the level being built; 0 once the heap stands.
  uint32_t node_ = 0;
  uint32_t heapSize_ = 0;
};

}  // namespace shufflelab::shuffle
