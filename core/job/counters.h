#pragma once

#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "core/job/trace.h"

namespace shufflelab::job {

// The counters of "Map-Reduce Framework", in the order that Hadoop prints them.
enum class Count : uint8_t {
  MapInputRecords,
  MapOutputRecords,
  MapOutputBytes,
  MaterializedBytes,
  SplitBytes,
  CombineInputRecords,
  CombineOutputRecords,
  ReduceInputGroups,
  ShuffleBytes,
  ReduceInputRecords,
  ReduceOutputRecords,
  SpilledRecords,
  ShuffledMaps,
  FailedShuffles,
  MergedMapOutputs,
};

enum class TaskRole : uint8_t { MapOnly, Map, Reduce };

// What the engine counts of one task.
class FrameworkCounters {
 public:
  static constexpr size_t kSize = std::to_underlying(Count::MergedMapOutputs) + 1;

  int64_t& operator[](Count count) { return values_[std::to_underlying(count)]; }
  // By its name in TaskCounter; null if it is not counted.
  int64_t* named(std::string_view name);
  // Those that such a task has.
  [[nodiscard]] std::vector<Counter> list(TaskRole role) const;

  int64_t bytesRead = 0;
  int64_t bytesWritten = 0;

 private:
  std::array<int64_t, kSize> values_{};
};

// Adds `more` to `totals`, keeping those in the order that Hadoop prints them.
void addCounters(std::vector<Counter>& totals, const std::vector<Counter>& more);

}  // namespace shufflelab::job
