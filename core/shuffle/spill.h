#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/shuffle/key_order.h"
#include "core/shuffle/record.h"

namespace shufflelab::shuffle {

struct SortedSpill {
  std::vector<RecordRef> records;
  std::vector<uint32_t> ends;  // Of each partition's records.

  [[nodiscard]] std::span<const RecordRef> partition(size_t index) const {
    return std::span(records).first(ends[index]).subspan(index == 0 ? 0 : ends[index - 1]);
  }
};

// Keeps the records of one spill, and sorts them by partition and key into the order that Hadoop leaves them in.
class Spill {
 public:
  // `order` must outlive it.
  static std::unique_ptr<Spill> open(KeyOrder& order, int32_t partitions);
  virtual ~Spill() = default;

  // From the second record on, each id is one more than the last.
  virtual void add(int32_t partition, const Record& record, uint32_t id) = 0;
  // Does about `budget` comparisons' worth of work; true once the records are sorted. Nothing may be added after it.
  virtual bool sort(int64_t budget) = 0;
  [[nodiscard]] const SortedSpill& sorted() const { return sorted_; }

 protected:
  SortedSpill sorted_;
};

// In a spill with more records than this, records whose bytes are all the same may swap places, which only their ids
// can show. It is more than a page draws in full.
inline constexpr size_t kMostRecordsWithExactIds = 10'000;

}  // namespace shufflelab::shuffle
