#pragma once

// What a Run and a Task tell each other, inside the bytes that the host carries.

#include <string>
#include <vector>

#include "core/job/options.h"
#include "core/job/task_order.h"
#include "core/job/trace.h"
#include "core/shuffle/bytes.h"

namespace shufflelab::job {

struct SegmentSize {
  uint32_t bytes = 0;
  uint32_t records = 0;
};

struct TaskDescription {
  TaskReport report;  // Which task it is; nothing has happened yet.
  int32_t job = 0;
  int32_t reducers = 0;
  RunOptions options;  // With the task's own clock and share of the trace.
  std::vector<PathBinding> bindings;
  shuffle::Bytes configuration;
  shuffle::Bytes split;
  std::vector<SegmentSize> segments;  // A reducer's input, by map.
};

struct TaskSummary {
  TaskReport report;  // Its `files` name those of the TaskResult.
  std::vector<ConsoleChunk> console;
  std::vector<std::string> removed;
  std::vector<std::string> folders;
  std::vector<std::string> appended;  // The files whose contents are only what the task added to their ends.
  std::vector<SegmentSize> segments;  // A map's output, by partition.
  int32_t exitStatus = 0;             // If it called System.exit.
  int64_t millis = 0;                 // By its own clock.
};

shuffle::Bytes encode(const TaskDescription& description);
shuffle::Bytes encode(const TaskSummary& summary);
TaskDescription decodeDescription(const PackedDescription& packed);
TaskSummary decodeSummary(shuffle::ByteView bytes);

}  // namespace shufflelab::job
