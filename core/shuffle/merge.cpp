#include "core/shuffle/merge.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace shufflelab::shuffle {

HeapMerge::HeapMerge(std::span<const SegmentView> segments, KeyOrder& order)
    : order_(order), normalizes_(order.normalizes()) {
  for (const SegmentView& segment : segments) {
    if (segment.records == 0) continue;
    cursors_.push_back(
        {.segment = segment, .stored = segment.bytes.data(), .record = Record::at(segment.bytes.data())});
  }
}

[[gnu::noinline]] bool HeapMerge::advance(std::vector<RecordRef>& merged, int64_t budget) {
  while (entered_ < cursors_.size()) enter(cursors_[entered_++]);
  for (; budget > 0 && !heap_.empty(); --budget) {
    const Cursor& root = *heap_.front();
    merged.push_back({root.stored, root.segment.idAt(root.position)});
    stepRoot();
  }
  return heap_.empty();
}

void HeapMerge::normalize(Cursor& cursor) {
  if (!normalizes_) return;
  cursor.normal = order_.normalize(cursor.record.key, cursor.scratch);
  cursor.prefix = prefixOf(cursor.normal);
  normalizes_ = order_.normalizes();
}

bool HeapMerge::less(const Cursor& a, const Cursor& b) {
  if (!normalizes_) return order_.compare(a.record.key, b.record.key) < 0;
  return a.prefix != b.prefix ? a.prefix < b.prefix : compareBytes(a.normal, b.normal) < 0;
}

[[gnu::noinline]] void HeapMerge::enter(Cursor& cursor) {
  if (cursors_.size() > 1) normalize(cursor);
  heap_.push_back(&cursor);
  for (size_t at = heap_.size() - 1; at > 0 && less(cursor, *heap_[(at - 1) / 2]); at = (at - 1) / 2) {
    std::swap(heap_[at], heap_[(at - 1) / 2]);
  }
}

void HeapMerge::stepRoot() {
  Cursor& root = *heap_.front();
  if (++root.position == root.segment.records) {
    heap_.front() = heap_.back();
    heap_.pop_back();
  } else {
    const ByteView previous = root.record.key;
    root.stored = root.record.end();
    root.record = Record::at(root.stored);
    if (heap_.size() == 1 || (normalizes_ && sameBytes(previous, root.record.key))) return;
    normalize(root);
  }
  sinkRoot();
}

void HeapMerge::sinkRoot() {
  for (size_t at = 0, child = 1; child < heap_.size(); at = child, child = 2 * child + 1) {
    if (child + 1 < heap_.size() && less(*heap_[child + 1], *heap_[child])) ++child;
    if (!less(*heap_[child], *heap_[at])) break;
    std::swap(heap_[at], heap_[child]);
  }
}

Merge::Merge(std::vector<SegmentView> segments, KeyOrder& order, size_t factor)
    : order_(&order), factor_(std::max<size_t>(factor, 2)) {
  size_t width = factor_;
  if (segments.size() > factor_) {
    std::ranges::stable_sort(segments, {}, &SegmentView::length);
    // The first pass takes just enough for all later ones to be full.
    if (const size_t extra = (segments.size() - 1) % (factor_ - 1); extra != 0) width = extra + 1;
  }
  waiting_.assign(segments.begin(), segments.end());
  beginPass(width);
}

Merge Merge::forReducer(std::vector<SegmentView> segments, KeyOrder& order) {
  std::ranges::stable_sort(segments, {}, &SegmentView::length);
  return {std::move(segments), order, std::numeric_limits<size_t>::max()};
}

[[gnu::noinline]] void Merge::beginPass(size_t width) {
  std::vector<SegmentView> taken;
  size_t records = 0;
  for (; taken.size() < width && !waiting_.empty(); waiting_.pop_front()) {
    if (waiting_.front().records > 0) taken.push_back(waiting_.front());
    records += waiting_.front().records;
  }
  merged_.clear();
  merged_.reserve(records);
  pass_.emplace(taken, *order_);
}

bool Merge::advance(int64_t budget) {
  if (!pass_->advance(merged_, budget)) return false;
  if (waiting_.empty()) return true;
  queueResult();
  beginPass(factor_);
  return false;
}

// Among segments of the same length, the place is wherever Java's binary search first meets one.
[[gnu::noinline]] void Merge::queueResult() {
  SegmentFile& file = results_.emplace_back();
  file.addSegment(merged_);
  const SegmentView result = file[0];
  rewritten_ += result.records;
  size_t low = 0;
  for (size_t high = waiting_.size(); low < high;) {
    const size_t middle = (low + high - 1) / 2;
    if (waiting_[middle].length() < result.length()) {
      low = middle + 1;
    } else {
      high = middle;
      if (waiting_[middle].length() == result.length()) low = middle;
    }
  }
  waiting_.insert(waiting_.begin() + static_cast<ptrdiff_t>(low), result);
}

}  // namespace shufflelab::shuffle
