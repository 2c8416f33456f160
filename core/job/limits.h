#pragma once

// How much a program may ask of the job engine. docs/limits.md lists these for users.

#include <cstdint>

namespace shufflelab::job {

// Between two input records, a mapper may fill sort buffers of about this size in all.
inline constexpr int64_t kMostBufferedBytesPerRecord = int64_t{1} << 30;
// A file's reader is taken to repeat itself once it has given this many records more than its split has bytes.
inline constexpr int64_t kMostRecordsBeyondSplit = 1000;

// Iterative algorithms run tens of jobs, seldom hundreds.
inline constexpr int64_t kMostJobs = 1000;
// Every task has a report and an order in memory,
inline constexpr int64_t kMostTasks = 100'000;
// and every pair of a map and a reducer has a segment.
inline constexpr int64_t kMostSegments = 10'000'000;

// A line is in memory three times over: as read, as a Text and as a String.
inline constexpr int64_t kLongestLine = int64_t{128} << 20;

// These hold for the driver and for each task. A task's files and text wait in memory until it is committed.
inline constexpr int64_t kMostWrittenBytes = int64_t{1536} << 20;
inline constexpr int64_t kMostMadeFiles = 100'000;
inline constexpr int64_t kMostPrintedBytes = int64_t{256} << 20;

}  // namespace shufflelab::job
