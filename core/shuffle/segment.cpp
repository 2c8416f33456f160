#include "core/shuffle/segment.h"

#include <algorithm>
#include <utility>

namespace shufflelab::shuffle {

void SegmentFile::addSegment(std::span<const RecordRef> records) {
  // Sorted records lie all over memory, so each is visited once, and room is made a stretch at a time.
  constexpr size_t kStretch = size_t{64} << 10;
  size_t used = bytes_.size();
  for (size_t position = 0; position < records.size(); ++position) {
    fetchAhead(records, position);
    const RecordRef& record = records[position];
    const ByteView stored(record.stored, record.record().end());
    if (bytes_.size() - used < stored.size()) {
      bytes_.resize(used + std::max(stored.size(), std::min(kStretch, bytes_.capacity() - used)));
    }
    copyBytes(stored, bytes_.data() + used);
    used += stored.size();
    ids_.push_back(record.id);
  }
  bytes_.resize(used);
  ends_.push_back({used, ids_.size()});
}

SegmentView SegmentFile::operator[](size_t index) const {
  const End begin = index == 0 ? End{} : ends_[index - 1];
  const End end = ends_[index];
  return {.bytes = ByteView(bytes_).subspan(begin.bytes, end.bytes - begin.bytes),
          .records = static_cast<uint32_t>(end.records - begin.records),
          .ids = ids_.data() + begin.records};
}

Bytes SegmentFile::takeBytes() { return std::exchange(*this, {}).bytes_; }

}  // namespace shufflelab::shuffle
