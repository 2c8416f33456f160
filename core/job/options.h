#pragma once

// What a run is asked to do. wasm/host/src/protocol.ts has the same shapes for TypeScript.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace shufflelab::job {

class Observer;

// Makes `path`, and all below it, another name for `target`. `path` is written as a program would write it:
// "hdfs://host/user/in", "D:\in", "in". Relative paths start at the working directory. The longest match wins.
struct PathBinding {
  std::string path;
  std::string target;
};

// The order in which a reducer gets records whose keys sort as equal.
enum class TieOrder : uint8_t { Hadoop, Reversed, Shuffled };

// The defaults give Hadoop's result. The rest are freedoms that Hadoop has too, or that show what a job relies on.
struct RunOptions {
  bool oneJvm = false;                  // Tasks share the driver's static fields, as in Hadoop's local mode.
  std::optional<int64_t> splitBytes;    // Replaces the split size of every FileInputFormat.
  std::optional<int32_t> reducers;      // Replaces the number of reducers of every job that has any.
  std::optional<int32_t> combinerRuns;  // How often the combiner runs over each spill; never on their merge.
  TieOrder tieOrder = TieOrder::Hadoop;
  // If false, a reducer gets a fresh value per record and a fresh key per call, and a new-API mapper a fresh Text.
  bool reuseObjects = true;
  bool exactTextBytes = false;       // Text.getBytes gives an array of the text's own length.
  Observer* observer = nullptr;      // Only where tasks run in the driver's process.
  std::optional<int32_t> variedJob;  // If set, the options from splitBytes to here hold for this job alone, from 0.

  bool stillClock = false;   // Only sleep advances the clock, so runs that do unequal work read the same times.
  uint32_t seed = 0;         // For identity hashes, unseeded Random and TieOrder::Shuffled.
  int64_t startMillis = 0;   // The clock of the driver starts here.
  int32_t traceRecords = 0;  // The most records that one task's trace shows; 0 for no trace.
  std::optional<int64_t> stepBudget;  // Replaces the VM's default.
  std::optional<uint32_t> hotHeat;    // Replaces the VM's default, which changes only the speed.
  bool collectAlways = false;         // For tests of the natives: see VmOptions.
};

struct RunRequest {
  std::string mainClass;  // A binary name.
  std::vector<std::string> arguments;
  std::vector<PathBinding> bindings;
  // If set, a job's input path that does not exist is bound to this, and the result says so.
  std::optional<std::string> fallbackInput;
  RunOptions options;
};

}  // namespace shufflelab::job
