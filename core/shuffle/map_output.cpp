#include "core/shuffle/map_output.h"

#include <utility>

namespace shufflelab::shuffle {

MapOutput::MapOutput(const MapOutputSettings& settings, KeyOrder& order)
    : settings_(settings), order_(order), cuts_(settings.bufferBytes, settings.spillPercent) {}

void MapOutput::beginSpillBefore(int32_t partition, const Record& record) {
  opener_ = {partition, nextId_++, {record.key.begin(), record.key.end()}, {record.value.begin(), record.value.end()}};
  if (!held_.empty()) cuts_.cut();
  beginSpill();
}

void MapOutput::close() {
  closed_ = true;
  beginSpill();
}

void MapOutput::beginSpill() {
  stage_ = Stage::Sorting;
  written_ = 0;
}

MapOutput::Step MapOutput::advance(int64_t budget) {
  switch (stage_) {
    case Stage::Sorting:
      if (held_.empty()) return endSpill();
      if (!sort_) sort_ = SpillSort::of(held_, order_);
      if (!sort_->advance(budget)) return Step::Working;
      sort_.reset();
      // Two bytes of lengths are the rule.
      if (settings_.combinerRunsPerSpill == 0) file_.reserve(heldBytes_ + 2 * held_.size());
      stage_ = Stage::Writing;
      return Step::Sorted;
    case Stage::Writing: return writeNextPartition();
    case Stage::Combining: batch_ = std::exchange(combined_, {}); return combineOrWrite();
    case Stage::Merging: return mergeNextPartition(budget);
    case Stage::Collecting:
    case Stage::Complete: break;
  }
  return Step::Done;
}

MapOutput::Step MapOutput::writeNextPartition() {
  const int32_t next = written_ < held_.size() ? held_[written_].partition : settings_.partitions;
  while (partition() < next) file_.addSegment({});
  if (next == settings_.partitions) {
    spills_.push_back(std::exchange(file_, {}));
    return endSpill();
  }
  for (; written_ < held_.size() && held_[written_].partition == next; ++written_) batch_.push_back(held_[written_]);
  combinerRunsLeft_ = settings_.combinerRunsPerSpill;
  return combineOrWrite();
}

MapOutput::Step MapOutput::combineOrWrite() {
  if (combinerRunsLeft_-- > 0) {
    stage_ = Stage::Combining;
    return Step::Combine;
  }
  file_.addSegment(batch_);
  spilledRecords_ += static_cast<int64_t>(batch_.size());
  batch_.clear();
  combinedStore_ = {};
  stage_ = merge_ ? Stage::Merging : Stage::Writing;
  merge_.reset();
  return Step::Working;
}

MapOutput::Step MapOutput::endSpill() {
  held_.clear();
  store_ = {};
  heldBytes_ = 0;
  if (closed_) {
    held_.shrink_to_fit();
    beginMerge();
    return Step::Working;
  }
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

void MapOutput::beginMerge() {
  if (spills_.size() > 1) {
    stage_ = Stage::Merging;
    return;
  }
  if (!spills_.empty()) file_ = std::move(spills_.front());
  while (partition() < settings_.partitions) file_.addSegment({});
  stage_ = Stage::Complete;
}

MapOutput::Step MapOutput::mergeNextPartition(int64_t budget) {
  if (partition() == settings_.partitions) {
    spills_.clear();
    stage_ = Stage::Complete;
    return Step::Done;
  }
  if (!merge_) {
    std::vector<SegmentView> segments;
    segments.reserve(spills_.size());
    for (const SegmentFile& spill : spills_) segments.push_back(spill[file_.size()]);
    merge_.emplace(std::move(segments), order_, settings_.mergeFactor);
    return Step::Merge;
  }
  if (!merge_->advance(budget)) return Step::Working;
  spilledRecords_ += merge_->rewritten();
  batch_ = std::move(merge_->merged());
  const auto fewest = settings_.fewestSpillsToCombine;
  combinerRunsLeft_ = fewest && spills_.size() >= *fewest ? 1 : 0;
  return combineOrWrite();
}

}  // namespace shufflelab::shuffle
