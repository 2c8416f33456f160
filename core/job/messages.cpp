#include "core/job/messages.h"

#include "core/job/wire.h"

namespace shufflelab::job {
namespace {

template <class T>
shuffle::Bytes bytesOf(const T& message) {
  shuffle::Bytes bytes;
  wire::put(bytes, message);
  return bytes;
}

}  // namespace

shuffle::Bytes encode(const TaskDescription& description) { return bytesOf(description); }
shuffle::Bytes encode(const TaskSummary& summary) { return bytesOf(summary); }

TaskDescription decodeDescription(const PackedDescription& packed) {
  shuffle::ByteView rest = packed.rest;
  auto description = wire::take<TaskDescription>(rest);
  description.configuration = *packed.configuration;
  return description;
}

TaskSummary decodeSummary(shuffle::ByteView bytes) { return wire::take<TaskSummary>(bytes); }

}  // namespace shufflelab::job
