#pragma once

#include <cstdint>
#include <span>

#include "core/bytes/blocks.h"
#include "core/java/natives/data_streams.h"

namespace shufflelab::job {

// The hash of Text and BytesWritable.
inline int32_t hashBytes(std::span<const uint8_t> ofArray) { return hashBy31<int8_t>(1, ofArray); }

void writeVLong(java::DataSink& sink, int64_t value);
int64_t readVLong(java::DataSource& source);
// Raises IOException for a number that needs a long.
int32_t readVInt(java::Vm& vm, java::DataSource& source);

// WritableUtils, WritableComparator and LineReader.
void addWritableNatives(java::Natives& natives);

}  // namespace shufflelab::job
