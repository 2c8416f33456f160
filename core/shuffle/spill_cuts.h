#pragma once

#include <algorithm>
#include <cstdint>

#include "core/shuffle/record.h"

namespace shufflelab::shuffle {

// Decides where a map's output is cut into spills, by keeping the books of Hadoop's circular buffer.
class SpillCuts {
 public:
  SpillCuts(int32_t bufferBytes, float spillPercent)
      : capacity_(bufferBytes), softLimit_(static_cast<int64_t>(static_cast<float>(bufferBytes) * spillPercent)) {}

  // Whether the records held so far become a spill before this one is added.
  [[nodiscard]] bool cutsBefore(const Record& record) const {
    return holdsRecords_ && (used_ >= softLimit_ || used_ + kIndexBytes + sizeOf(record) > capacity_);
  }
  // Such a record is a spill of its own, and is not combined.
  [[nodiscard]] bool isOversize(const Record& record) const { return 2 * kIndexBytes + sizeOf(record) > capacity_; }

  void cut() {
    const int64_t free = capacity_ - used_;
    const int64_t indexRoom = std::min(free / 2, free / (kIndexBytes + totalBytes_ / totalRecords_) * kIndexBytes);
    position_ = (position_ + std::max(2 * kIndexBytes - 1, indexRoom)) % capacity_;
    used_ = kIndexBytes + position_ % kIndexBytes;
    holdsRecords_ = false;
  }

  void add(const Record& record) {
    if (position_ + static_cast<int64_t>(record.key.size()) > capacity_) {  // A key never wraps.
      used_ += capacity_ - position_;
      position_ = 0;
    }
    used_ += kIndexBytes + sizeOf(record);
    position_ += sizeOf(record);
    if (position_ > capacity_) position_ -= capacity_;
    totalBytes_ += sizeOf(record);
    ++totalRecords_;
    holdsRecords_ = true;
  }

 private:
  static constexpr int64_t kIndexBytes = 16;  // Hadoop's bookkeeping for each record.

  static int64_t sizeOf(const Record& record) { return static_cast<int64_t>(record.size()); }

  int64_t capacity_;
  int64_t softLimit_;
  int64_t position_ = 0;
  int64_t used_ = kIndexBytes;
  int64_t totalBytes_ = 0;
  int64_t totalRecords_ = 0;
  bool holdsRecords_ = false;
};

}  // namespace shufflelab::shuffle
