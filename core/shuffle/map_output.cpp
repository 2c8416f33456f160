#include "core/shuffle/map_output.h"

#include <array>
#include <utility>

namespace shufflelab::shuffle {

MapOutput::MapOutput(const MapOutputSettings& settings, KeyOrder& order)
    : settings_(settings),
      order_(order),
      cuts_(settings.bufferBytes, settings.spillPercent),
      held_(std::make_unique<Spill>(order, settings.partitions)) {}

[[gnu::noinline]] void MapOutput::beginSpillBefore(int32_t partition, const Record& record) {
  opener_ = {partition, nextId_++, {record.key.begin(), record.key.end()}, {record.value.begin(), record.value.end()}};
  if (held_->count() > 0) cuts_.cut();
  stage_ = Stage::Sorting;
}

void MapOutput::close() {
  closed_ = true;
  writesResult_ = spills_.empty();
  stage_ = Stage::Sorting;
}

MapOutput::Step MapOutput::advance(int64_t budget) {
  switch (stage_) {
    case Stage::Sorting:
      if (held_->count() == 0) return closed_ ? beginMerge() : endSpill();
      if (!held_->sort(budget)) return Step::Working;
      // Two bytes of lengths are the rule.
      if (settings_.combinerRunsPerSpill == 0 && !writesResult_) file_.reserve(heldBytes_ + size_t{2} * held_->count());
      stage_ = Stage::Writing;
      return Step::Sorted;
    case Stage::Writing: return writeNextPartition();
    case Stage::Combining: batch_ = ownBatch_ = std::exchange(combined_, {}); return combineOrWrite();
    case Stage::Merging: return mergeNextPartition(budget);
    case Stage::Collecting:
    case Stage::Complete: break;
  }
  return Step::Done;
}

MapOutput::Step MapOutput::writeNextPartition() {
  while (partition_ < settings_.partitions && sorted().partition(partition_).empty()) endPartition({});
  if (partition_ == settings_.partitions) {
    if (writesResult_) {
      stage_ = Stage::Complete;
      return Step::Done;
    }
    spills_.push_back(std::exchange(file_, {}));
    partition_ = 0;
    return closed_ ? beginMerge() : endSpill();
  }
  batch_ = sorted().partition(partition());
  combinerRunsLeft_ = settings_.combinerRunsPerSpill;
  return combineOrWrite();
}

MapOutput::Step MapOutput::combineOrWrite() {
  if (combinerRunsLeft_-- > 0) {
    stage_ = Stage::Combining;
    return Step::Combine;
  }
  endPartition(batch_);
  spilledRecords_ += static_cast<int64_t>(batch_.size());
  batch_ = ownBatch_ = {};
  if (!writesResult_) combinedStore_ = {};
  stage_ = merge_ ? Stage::Merging : Stage::Writing;
  if (merge_) merges_.push_back(*std::exchange(merge_, std::nullopt));
  return Step::Working;
}

void MapOutput::endPartition(std::span<const RecordRef> records) {
  ++partition_;
  if (!writesResult_) return file_.addSegment(records);
  result_.records.insert(result_.records.end(), records.begin(), records.end());
  result_.ends.push_back(static_cast<uint32_t>(result_.records.size()));
}

MapOutput::Step MapOutput::endSpill() {
  held_ = std::make_unique<Spill>(order_, settings_.partitions);
  heldBytes_ = 0;
  const Record record{opener_->key, opener_->value};
  if (cuts_.isOversize(record)) {
    spillAlone(opener_->partition, record, opener_->id);
  } else {
    hold(opener_->partition, record, opener_->id);
  }
  opener_.reset();
  stage_ = Stage::Collecting;
  return Step::Done;
}

void MapOutput::spillAlone(int32_t partition, const Record& record, uint32_t id) {
  RecordStore store;
  const RecordRef alone{store.add(record), id};
  SegmentFile& spill = spills_.emplace_back();
  for (int32_t index = 0; index < settings_.partitions; ++index)
    spill.addSegment({&alone, index == partition ? 1U : 0U});
  ++spilledRecords_;
}

MapOutput::Step MapOutput::beginMerge() {
  held_.reset();
  writesResult_ = true;
  stage_ = spills_.size() > 1 ? Stage::Merging : Stage::Complete;
  while (complete() && partition_ < settings_.partitions) {
    std::vector<RecordRef> records;
    if (!spills_.empty()) HeapMerge(std::array{spills_.front()[partition_]}, order_).advance(records, nextId_);
    endPartition(records);
  }
  return Step::Working;
}

MapOutput::Step MapOutput::mergeNextPartition(int64_t budget) {
  if (partition() == settings_.partitions) {
    stage_ = Stage::Complete;
    return Step::Done;
  }
  if (!merge_) {
    std::vector<SegmentView> segments;
    segments.reserve(spills_.size());
    for (const SegmentFile& spill : spills_) segments.push_back(spill[partition_]);
    merge_.emplace(std::move(segments), order_, settings_.mergeFactor);
    return Step::Merge;
  }
  if (!merge_->advance(budget)) return Step::Working;
  spilledRecords_ += merge_->rewritten();
  batch_ = ownBatch_ = std::move(merge_->merged());
  const auto fewest = settings_.fewestSpillsToCombine;
  combinerRunsLeft_ = fewest && spills_.size() >= *fewest ? 1 : 0;
  return combineOrWrite();
}

}  // namespace shufflelab::shuffle
