#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/job/trace.h"
#include "core/shuffle/bytes.h"

namespace shufflelab::job {

// Bytes `begin` to `end` of the TaskResult::output of the task with this id.
struct OutputRange {
  int32_t task = 0;
  uint32_t begin = 0;
  uint32_t end = 0;
};

// A TaskDescription for the journey; opaque to the host. A job's tasks share the configuration, which names every
// input.
struct PackedDescription {
  std::shared_ptr<const shuffle::Bytes> configuration;
  shuffle::Bytes rest;
};

struct TaskOrder {
  int32_t id = 0;   // Unique in the run; a retry keeps it.
  int32_t job = 0;  // From 0.
  TaskKind kind = TaskKind::Map;
  int32_t index = 0;
  int64_t bytes = 0;  // Of input: a measure of the work.
  std::vector<OutputRange> inputs;
  PackedDescription description;  // For Task; left out of the JSON.
};

}  // namespace shufflelab::job
