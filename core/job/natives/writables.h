#pragma once

#include <cstdint>
#include <span>

#include "core/java/natives/data_streams.h"

namespace shufflelab::job {

// The hash of Text and BytesWritable.
inline int32_t hashBytes(std::span<const uint8_t> bytes) {
  uint32_t hash = 1;
  for (const uint8_t byte : bytes) hash = 31 * hash + static_cast<uint32_t>(static_cast<int8_t>(byte));
  return static_cast<int32_t>(hash);
}

void writeVLong(java::DataSink& sink, int64_t value);
int64_t readVLong(java::DataSource& source);
// Raises IOException for a number that needs a long.
int32_t readVInt(java::Vm& vm, java::DataSource& source);

// WritableUtils, WritableComparator and LineReader.
void addWritableNatives(java::Natives& natives);

}  // namespace shufflelab::job
