#pragma once

#include <cstdint>
#include <vector>

#include "core/shuffle/record.h"

namespace shufflelab::shuffle {

// What Hadoop adds to each segment: an end marker and a checksum.
inline constexpr int64_t kSegmentOverhead = 6;

// One partition of a spill or of a map's output: stored records, end to end.
struct SegmentView {
  ByteView bytes;
  uint32_t records = 0;
  const uint32_t* ids = nullptr;  // If null, the records are numbered from `firstId`.
  uint32_t firstId = 0;

  [[nodiscard]] int64_t length() const { return static_cast<int64_t>(bytes.size()) + kSegmentOverhead; }
  [[nodiscard]] uint32_t idAt(uint32_t position) const { return ids != nullptr ? ids[position] : firstId + position; }
};

// Copies the records as they are stored.
void appendStored(std::span<const RecordRef> records, Bytes& bytes);

// V8 optimizes a function only for its next call, so a long copy is fast only if it is made of many.
template <class Visit>
void forEachStretch(std::span<const RecordRef> records, Visit visit) {
  constexpr size_t kStretch = 2048;
  for (size_t at = 0; at < records.size(); at += kStretch)
    visit(records.subspan(at, std::min(kStretch, records.size() - at)));
}

// Segments, one after another in one buffer.
class SegmentFile {
 public:
  // Copies the records, as the next segment.
  void addSegment(std::span<const RecordRef> records);

  [[nodiscard]] size_t size() const { return ends_.size(); }
  [[nodiscard]] SegmentView operator[](size_t index) const;
  void reserve(size_t bytes) { bytes_.reserve(bytes); }

 private:
  struct End {
    size_t bytes = 0;
    size_t records = 0;
  };

  Bytes bytes_;
  std::vector<uint32_t> ids_;
  std::vector<End> ends_;
};

}  // namespace shufflelab::shuffle
