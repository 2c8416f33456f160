#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "core/shuffle/key_order.h"
#include "core/shuffle/segment.h"

namespace shufflelab::shuffle {

// Merges segments in one pass through a binary heap, as Hadoop does. Nothing breaks ties: the segment at the root keeps
// its place while its key is equal to another's. The segments and the order must outlive it.
class HeapMerge {
 public:
  HeapMerge(std::span<const SegmentView> segments, KeyOrder& order);

  // Appends up to `budget` records; true once there are no more.
  bool advance(std::vector<RecordRef>& merged, int64_t budget);

 private:
  struct Cursor {
    SegmentView segment;
    uint32_t position = 0;
    const uint8_t* stored = nullptr;
    Record record;
    // Only if the order normalizes.
    ByteView normal;
    uint64_t prefix = 0;
    Bytes scratch;
  };

  void normalize(Cursor& cursor);
  bool less(const Cursor& a, const Cursor& b);
  void enter(Cursor& cursor);
  void stepRoot();
  void sinkRoot();

  KeyOrder& order_;
  bool normalizes_;  // Every key so far.
  std::vector<Cursor> cursors_;
  size_t entered_ = 0;
  std::vector<Cursor*> heap_;
};

// Merges segments as Hadoop does: at most `factor` in a pass, the shortest first if one pass is not enough.
class Merge {
 public:
  Merge(std::vector<SegmentView> segments, KeyOrder& order, size_t factor);
  // A reducer takes the segments of all maps in one pass, by ascending length.
  static Merge forReducer(std::vector<SegmentView> segments, KeyOrder& order);

  // Moves about `budget` records; true once the merge is complete.
  bool advance(int64_t budget);
  // What the current pass has merged; in the end, every record. It may point into this object.
  std::vector<RecordRef>& merged() { return merged_; }
  // The records that passes before the last one wrote.
  [[nodiscard]] int64_t rewritten() const { return rewritten_; }

 private:
  void beginPass(size_t width);
  void queueResult();

  KeyOrder* order_;
  size_t factor_;
  std::deque<SegmentView> waiting_;
  std::deque<SegmentFile> results_;
  std::optional<HeapMerge> pass_;
  std::vector<RecordRef> merged_;
  int64_t rewritten_ = 0;
};

}  // namespace shufflelab::shuffle
