#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "core/shuffle/key_order.h"
#include "core/shuffle/merge.h"
#include "core/shuffle/record_store.h"
#include "core/shuffle/segment.h"
#include "core/shuffle/spill.h"
#include "core/shuffle/spill_cuts.h"

namespace shufflelab::shuffle {

struct MapOutputSettings {
  int32_t partitions = 1;
  int32_t bufferBytes = 100 << 20;
  float spillPercent = 0.8F;
  size_t mergeFactor = 10;
  int32_t combinerRunsPerSpill = 0;
  std::optional<size_t> fewestSpillsToCombine;  // With this many, the combiner also runs on their merge.
};

// The map side of the shuffle: buffers a map task's records, sorts and spills them, and merges the spills into one
// segment per partition. The caller drives it, and runs the combiner when told to:
//
//   if (!output.add(...)) finish the work;   ...   output.close(); finish the work;   output.result()
//
// where finishing the work is calling advance() until it answers Done. Records are numbered from 0 as they are added,
// the combiner's too.
class MapOutput {
 public:
  enum class Step : uint8_t {
    Working,
    Sorted,   // A spill has been sorted: see sorted().
    Combine,  // Run the combiner over combinerInput(), giving what it writes to addCombined().
    Done,
    Merge,  // The merge of a partition's spills is about to make its first comparison.
  };

  // `order` must outlive it.
  MapOutput(const MapOutputSettings& settings, KeyOrder& order);

  [[nodiscard]] uint32_t nextId() const { return nextId_; }
  [[nodiscard]] bool accepting() const { return stage_ == Stage::Collecting; }
  // Requires accepting(). False if the record, which is kept all the same, has set off a spill.
  bool add(int32_t partition, const Record& record) {
    if (cuts_.cutsBefore(record) || cuts_.isOversize(record)) [[unlikely]] {
      beginSpillBefore(partition, record);
      return false;
    }
    hold(partition, record, nextId_++);
    return true;
  }
  // Requires accepting().
  void close();
  Step advance(int64_t budget);

  [[nodiscard]] const SortedSpill& sorted() const { return held_->sorted(); }
  // Of their keys and values.
  [[nodiscard]] size_t sortedBytes() const { return heldBytes_; }

  [[nodiscard]] bool combining() const { return stage_ == Stage::Combining; }
  [[nodiscard]] std::span<const RecordRef> combinerInput() const { return batch_; }
  [[nodiscard]] int32_t partition() const { return partition_; }
  // The spill being written; nothing during their merge.
  [[nodiscard]] std::optional<size_t> spill() const { return merge_ ? std::nullopt : std::optional(spills_.size()); }
  // Requires combining(). The record stays in the partition and in its place, whatever its key.
  void addCombined(const Record& record) { combined_.push_back({combinedStore_.add(record), nextId_++}); }

  [[nodiscard]] int64_t spilledRecords() const { return spilledRecords_; }
  [[nodiscard]] bool complete() const { return stage_ == Stage::Complete; }
  // Requires complete(). The records stay where they are, as most are only copied once more, to the host.
  [[nodiscard]] const SortedSpill& result() const { return result_; }

 private:
  enum class Stage : uint8_t { Collecting, Sorting, Writing, Combining, Merging, Complete };
  // The record that set off the spill, and opens the next.
  struct Opener {
    int32_t partition;
    uint32_t id;
    Bytes key;
    Bytes value;
  };

  void hold(int32_t partition, const Record& record, uint32_t id) {
    cuts_.add(record);
    held_->add(partition, record, id);
    heldBytes_ += record.size();
  }
  void beginSpillBefore(int32_t partition, const Record& record);

  Step writeNextPartition();
  Step combineOrWrite();
  void endPartition(std::span<const RecordRef> records);
  Step endSpill();
  void spillAlone(int32_t partition, const Record& record, uint32_t id);
  Step beginMerge();
  Step mergeNextPartition(int64_t budget);

  MapOutputSettings settings_;
  KeyOrder& order_;
  SpillCuts cuts_;
  Stage stage_ = Stage::Collecting;
  bool closed_ = false;
  uint32_t nextId_ = 0;
  int64_t spilledRecords_ = 0;

  std::unique_ptr<Spill> held_;
  size_t heldBytes_ = 0;
  std::optional<Opener> opener_;

  std::span<const RecordRef> batch_;  // The records of the partition being written.
  std::vector<RecordRef> ownBatch_;   // Where they are, if a merge or the combiner gave them.
  int32_t combinerRunsLeft_ = 0;
  RecordStore combinedStore_;
  std::vector<RecordRef> combined_;

  int32_t partition_ = 0;
  bool writesResult_ = false;  // The only spill, or the merge of them all.
  SegmentFile file_;           // Any other spill, while it is written.
  std::vector<SegmentFile> spills_;
  std::optional<Merge> merge_;
  std::list<Merge> merges_;  // The finished ones, which the result may point into.
  SortedSpill result_;
};

}  // namespace shufflelab::shuffle
