#pragma once

// What happened in a run. wasm/host/src/protocol.ts has the same shapes for TypeScript, and explains each field.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/java/vm/environment.h"
#include "core/job/options.h"

namespace shufflelab::job {

// A key or value as text; nothing for null and NullWritable.
using Shown = std::optional<std::string>;

struct SourceLine {
  std::string file;
  int32_t line = 0;
  std::string method;
};

struct Counter {
  std::string group;
  std::string name;
  std::string groupLabel;
  std::string label;
  int64_t value = 0;
};

struct Volume {
  int64_t records = 0;
  int64_t bytes = 0;
};

struct TraceWindow {
  int64_t first = 0;
  int64_t count = 0;
};

// Starts a replay's window at a record: the first with this key, or else the one at this place in a segment.
// A map seeks a key from the window's first record on.
struct TraceSeek {
  std::optional<std::string> key;
  int32_t peer = 0;  // The reducer that a map sends the record to, or the map that a reducer has it from.
  int64_t position = 0;
};

struct TraceRequest {
  TraceWindow window;
  std::optional<TraceSeek> seek;
};

struct InputRecord {
  int64_t index = 0;
  std::optional<std::string> file;
  std::optional<int64_t> offset;
  std::optional<int64_t> line;
  Shown key;
  Shown value;
};

struct MapRecord {
  int64_t id = 0;
  Shown key;
  Shown value;
  int64_t bytes = 0;
  int32_t partition = 0;
  std::optional<int32_t> hash;
  std::optional<int64_t> input;
  std::optional<int32_t> combinerRun;
  std::optional<int64_t> call;
  std::optional<SourceLine> source;
};

struct Placed {
  int64_t id = 0;
  int64_t position = 0;
  std::optional<int32_t> comparison;
};

struct Grouped {
  int64_t id = 0;
  int64_t position = 0;
  std::optional<int32_t> verdict;
  std::optional<int64_t> call;
  bool read = false;
  Shown seenKey;
};

struct ReduceCall {
  int64_t index = 0;
  int64_t first = 0;
  int64_t records = 0;
  Shown key;
};

struct Spill {
  Volume volume;
  std::vector<Placed> sorted;
};

struct CombinerRun {
  std::optional<int32_t> spill;
  int32_t partition = 0;
  Volume input;
  Volume output;
  std::vector<Grouped> grouped;
  std::vector<ReduceCall> calls;
};

struct Segment {
  int32_t partition = 0;
  Volume volume;
  std::vector<Placed> placed;
};

struct OutputRecord {
  int64_t index = 0;
  Shown key;
  Shown value;
  std::optional<int64_t> cause;
  std::optional<std::string> file;
  std::optional<int64_t> line;
  std::optional<SourceLine> source;
};

struct MergedRecord {
  int64_t id = 0;
  int32_t map = 0;
  int64_t position = 0;
  Shown key;
  Shown value;
  int64_t bytes = 0;
  std::optional<int32_t> comparison;
};

struct HeavyKey {
  Shown key;
  int64_t first = 0;
  Volume volume;
};

struct TaskTrace {
  TraceWindow window;
  bool complete = true;
  std::vector<InputRecord> inputs;
  std::vector<MapRecord> records;
  std::vector<Spill> spills;
  std::vector<CombinerRun> combinerRuns;
  std::vector<Segment> segments;
  std::vector<MergedRecord> merged;
  std::vector<Grouped> grouped;
  std::vector<ReduceCall> calls;
  std::vector<HeavyKey> heaviestKeys;
  std::vector<OutputRecord> outputs;
};

struct Frame {
  std::string className;
  std::string method;
  std::string file;
  int32_t line = 0;
  bool library = false;
};

struct Failure {
  enum class Kind : uint8_t { Exception, OutOfSteps, Exit, Limit, Commit, WorkerLost, Internal };
  Kind kind = Kind::Exception;
  std::string message;
  std::vector<std::string> causes;
  std::vector<Frame> stack;
  std::optional<InputRecord> input;
  Shown key;
};

struct Split {
  std::string description;
  std::optional<std::string> file;
  int64_t start = 0;
  int64_t length = 0;
};

struct WrittenFile {
  std::string path;
  int64_t bytes = 0;
};

enum class TaskKind : uint8_t { Map, Reduce };

struct TaskReport {
  enum class State : uint8_t { NotRun, Succeeded, Failed };
  int32_t id = 0;
  TaskKind kind = TaskKind::Map;
  int32_t index = 0;
  State state = State::NotRun;
  int32_t attempts = 0;
  std::optional<Split> split;
  Volume input;
  Volume output;
  std::vector<WrittenFile> files;
  std::vector<Counter> counters;
  std::optional<Failure> failure;
  std::optional<TaskTrace> trace;
};

struct Setting {
  std::string name;
  std::string value;
};

struct JobClasses {
  std::string inputFormat;
  std::string mapper;
  std::string mapOutputKey;
  std::string mapOutputValue;
  std::string partitioner;
  std::optional<std::string> sortComparator;
  std::optional<std::string> combiner;
  std::optional<std::string> combinerGroupingComparator;
  std::optional<std::string> groupingComparator;
  std::string reducer;
  std::string outputKey;
  std::string outputValue;
  std::string outputFormat;
};

struct JobReport {
  std::string name;
  bool succeeded = false;
  bool oldMapApi = false;
  bool oldReduceApi = false;
  std::optional<SourceLine> source;
  std::optional<std::string> outputPath;
  JobClasses classes;
  std::vector<Setting> settings;
  std::vector<TaskReport> maps;
  std::vector<TaskReport> reduces;
  std::vector<Counter> counters;
};

struct ConsoleChunk {
  std::optional<int32_t> task;
  java::ConsoleStream stream = java::ConsoleStream::Out;
  std::string text;  // The bytes as printed, which need not be UTF-8.
};

struct RunResult {
  int32_t exitStatus = 0;
  std::optional<Failure> failure;
  std::vector<JobReport> jobs;
  std::vector<ConsoleChunk> console;
  bool consoleCut = false;
  std::vector<std::string> missingInputs;
  std::vector<PathBinding> automaticBindings;
};

// The failure of the first task that failed; null if none did.
const Failure* firstTaskFailure(const RunResult& result);

}  // namespace shufflelab::job
