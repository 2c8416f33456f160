#include "core/job/counters.h"

#include <algorithm>
#include <tuple>

namespace shufflelab::job {
namespace {

constexpr const char* kFrameworkGroup = "org.apache.hadoop.mapreduce.TaskCounter";

// Sets of TaskRoles.
constexpr unsigned kMapOnly = 1U << std::to_underlying(TaskRole::MapOnly);
constexpr unsigned kMap = 1U << std::to_underlying(TaskRole::Map);
constexpr unsigned kReduce = 1U << std::to_underlying(TaskRole::Reduce);
constexpr unsigned kAll = kMapOnly | kMap | kReduce;

struct Definition {
  std::string_view name;
  const char* label;
  unsigned roles;
};

constexpr std::array<Definition, FrameworkCounters::kSize> kDefinitions{{
    {"MAP_INPUT_RECORDS", "Map input records", kMapOnly | kMap},
    {"MAP_OUTPUT_RECORDS", "Map output records", kMapOnly | kMap},
    {"MAP_OUTPUT_BYTES", "Map output bytes", kMap},
    {"MAP_OUTPUT_MATERIALIZED_BYTES", "Map output materialized bytes", kMap},
    {"SPLIT_RAW_BYTES", "Input split bytes", kMapOnly | kMap},
    {"COMBINE_INPUT_RECORDS", "Combine input records", kMap | kReduce},
    {"COMBINE_OUTPUT_RECORDS", "Combine output records", kMap | kReduce},
    {"REDUCE_INPUT_GROUPS", "Reduce input groups", kReduce},
    {"REDUCE_SHUFFLE_BYTES", "Reduce shuffle bytes", kReduce},
    {"REDUCE_INPUT_RECORDS", "Reduce input records", kReduce},
    {"REDUCE_OUTPUT_RECORDS", "Reduce output records", kReduce},
    {"SPILLED_RECORDS", "Spilled Records", kAll},
    {"SHUFFLED_MAPS", "Shuffled Maps ", kReduce},
    {"FAILED_SHUFFLE", "Failed Shuffles", kAll},
    {"MERGED_MAP_OUTPUTS", "Merged Map outputs", kAll},
}};

size_t indexOf(std::string_view name) {
  return static_cast<size_t>(std::ranges::find(kDefinitions, name, &Definition::name) - kDefinitions.begin());
}

auto placeOf(const Counter& counter) {
  const size_t rank = counter.group == kFrameworkGroup ? indexOf(counter.name) : kDefinitions.size();
  return std::tuple(rank, std::string_view(counter.group), std::string_view(counter.name));
}

}  // namespace

int64_t* FrameworkCounters::named(std::string_view name) {
  const size_t index = indexOf(name);
  return index < kSize ? &values_[index] : nullptr;
}

std::vector<Counter> FrameworkCounters::list(TaskRole role) const {
  std::vector<Counter> counters;
  for (size_t index = 0; index < kSize; ++index) {
    const auto& [name, label, roles] = kDefinitions[index];
    if ((roles >> std::to_underlying(role) & 1) == 0) continue;
    counters.push_back({kFrameworkGroup, std::string(name), "Map-Reduce Framework", label, values_[index]});
  }
  if (role == TaskRole::Reduce) {
    for (const char* name : {"BAD_ID", "CONNECTION", "IO_ERROR", "WRONG_LENGTH", "WRONG_MAP", "WRONG_REDUCE"}) {
      counters.push_back({"Shuffle Errors", name, "Shuffle Errors", name, 0});
    }
  } else {
    counters.push_back({"org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter", "BYTES_READ",
                        "File Input Format Counters ", "Bytes Read", bytesRead});
  }
  if (role != TaskRole::Map) {
    counters.push_back({"org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter", "BYTES_WRITTEN",
                        "File Output Format Counters ", "Bytes Written", bytesWritten});
  }
  return counters;
}

void addCounters(std::vector<Counter>& totals, const std::vector<Counter>& more) {
  for (const Counter& counter : more) {
    const auto place = std::ranges::lower_bound(totals, placeOf(counter), {}, placeOf);
    if (place != totals.end() && placeOf(*place) == placeOf(counter)) {
      place->value += counter.value;
    } else {
      totals.insert(place, counter);
    }
  }
}

}  // namespace shufflelab::job
