#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/shuffle/key_order.h"
#include "core/shuffle/record.h"

namespace shufflelab::shuffle {

struct PartitionedRecord : RecordRef {
  int32_t partition = 0;
};

// Sorts the records of one spill by partition and key, into the order that Hadoop leaves them in.
class SpillSort {
 public:
  // `records` are in the order that they were written. They and `order` must outlive the sort.
  static std::unique_ptr<SpillSort> of(std::vector<PartitionedRecord>& records, KeyOrder& order);
  virtual ~SpillSort() = default;

  // Does about `budget` comparisons' worth of work; true once the records are sorted.
  virtual bool advance(int64_t budget) = 0;
};

// In a spill with more records than this, records whose bytes are all the same may swap places, which only their ids
// can show. It is more than a page draws in full.
inline constexpr size_t kMostRecordsWithExactIds = 10'000;

}  // namespace shufflelab::shuffle
