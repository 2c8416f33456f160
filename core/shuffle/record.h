#pragma once

// A record is stored as Hadoop's map output files have it: the lengths of the key and the value as vints, then both.

#include <bit>
#include <cstdint>

#include "core/shuffle/bytes.h"

namespace shufflelab::shuffle {

inline constexpr size_t kMaxVintBytes = 9;

// Hadoop's variable-length integer: one byte for -112 to 127; else a tag with the sign and width, then the magnitude.
inline size_t vintSize(uint8_t first) {
  const int tag = static_cast<int8_t>(first);
  if (tag >= -112) return 1;
  return static_cast<size_t>(tag < -120 ? -119 - tag : -111 - tag);
}

// Both return the address after the number.
inline uint8_t* writeVint(uint8_t* out, int64_t value) {
  if (value >= -112 && value <= 127) {
    *out++ = static_cast<uint8_t>(value);
    return out;
  }
  const auto magnitude = static_cast<uint64_t>(value < 0 ? ~value : value);
  const int width = (std::bit_width(magnitude) + 7) / 8;
  *out++ = static_cast<uint8_t>((value < 0 ? -120 : -112) - width);
  for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) *out++ = static_cast<uint8_t>(magnitude >> shift);
  return out;
}

inline const uint8_t* readVint(const uint8_t* in, int64_t& value) {
  const auto tag = static_cast<int8_t>(*in);
  if (tag >= -112) {
    value = tag;
    return in + 1;
  }
  const uint8_t* end = in + vintSize(*in);
  uint64_t magnitude = 0;
  while (++in != end) magnitude = magnitude << 8 | *in;
  value = static_cast<int64_t>(tag < -120 ? ~magnitude : magnitude);
  return end;
}

struct Record {
  ByteView key;
  ByteView value;

  [[gnu::always_inline]] static Record at(const uint8_t* stored) {
    if (((stored[0] | stored[1]) & 0x80) == 0) [[likely]] {
      return {{stored + 2, stored[0]}, {stored + 2 + stored[0], stored[1]}};
    }
    int64_t keySize = 0;
    int64_t valueSize = 0;
    const uint8_t* key = readVint(readVint(stored, keySize), valueSize);
    return {{key, static_cast<size_t>(keySize)}, {key + keySize, static_cast<size_t>(valueSize)}};
  }

  [[nodiscard]] size_t size() const { return key.size() + value.size(); }
  // Of a stored record: where the next one starts.
  [[nodiscard]] const uint8_t* end() const { return value.data() + value.size(); }

  // Needs room for size() and two vints; returns the address after the record.
  [[gnu::always_inline]] uint8_t* store(uint8_t* out) const {
    out = writeVint(writeVint(out, static_cast<int64_t>(key.size())), static_cast<int64_t>(value.size()));
    return copyBytes(value, copyBytes(key, out));
  }
};

// A stored record, with a number that follows it through sorts and merges.
struct RecordRef {
  const uint8_t* stored = nullptr;
  uint32_t id = 0;

  [[nodiscard]] Record record() const { return Record::at(stored); }
};

// WebAssembly has no prefetch instruction. Adding up scattered bytes makes their waits overlap, if the sum is kept.
inline void keepFetched(uint8_t sum) { [[maybe_unused]] const volatile uint8_t kept = sum; }

// Sorted records lie all over memory. Called with each position in turn, this fetches them a batch at a time.
inline void fetchAhead(std::span<const RecordRef> records, size_t position) {
  constexpr size_t kBatch = 32;
  if (position % kBatch != 0) return;
  uint8_t sum = 0;
  for (size_t at = position; at < std::min(position + kBatch, records.size()); ++at) sum += *records[at].stored;
  keepFetched(sum);
}

}  // namespace shufflelab::shuffle
