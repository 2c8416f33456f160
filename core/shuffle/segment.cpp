#include "core/shuffle/segment.h"

#include <algorithm>

namespace shufflelab::shuffle {

[[gnu::noinline]] void appendStored(std::span<const RecordRef> records, Bytes& bytes) {
  // Sorted records lie all over memory, so each is visited once, and room is made a stretch at a time.
  constexpr size_t kStretch = size_t{16} << 10;
  size_t used = bytes.size();
  for (size_t position = 0; position < records.size(); ++position) {
    fetchAhead(records, position);
    const ByteView stored(records[position].stored, records[position].record().end());
    if (bytes.size() - used < stored.size()) {
      bytes.resize(used + std::max(stored.size(), std::min(kStretch, bytes.capacity() - used)));
    }
    copyBytes(stored, bytes.data() + used);
    used += stored.size();
  }
  bytes.resize(used);
}

void SegmentFile::addSegment(std::span<const RecordRef> records) {
  forEachStretch(records, [this](std::span<const RecordRef> stretch) { appendStored(stretch, bytes_); });
  for (const RecordRef& record : records) ids_.push_back(record.id);
  ends_.push_back({bytes_.size(), ids_.size()});
}

SegmentView SegmentFile::operator[](size_t index) const {
  const End begin = index == 0 ? End{} : ends_[index - 1];
  const End end = ends_[index];
  return {.bytes = ByteView(bytes_).subspan(begin.bytes, end.bytes - begin.bytes),
          .records = static_cast<uint32_t>(end.records - begin.records),
          .ids = ids_.data() + begin.records};
}

}  // namespace shufflelab::shuffle
