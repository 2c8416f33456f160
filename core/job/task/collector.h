#pragma once

#include <optional>

#include "core/job/counters.h"
#include "core/job/file_contents.h"
#include "core/job/messages.h"
#include "core/job/task/record_types.h"
#include "core/job/trace/tracer.h"
#include "core/shuffle/map_output.h"

namespace shufflelab::job {

// Partitions, checks and serializes what a mapper and its combiner write, for a shuffle::MapOutput.
class Collector {
 public:
  // As in TaskHost.java.
  enum class Answer : uint8_t { Taken, TakenAndFull, Busy };

  // The tracer and the observer may be null.
  Collector(java::Vm& vm, RecordTypes& types, const shuffle::MapOutputSettings& settings, FrameworkCounters& counters,
            Tracer* tracer, Observer* observer);

  void setPartitioner(java::Object& partitioner, bool oldApi);
  Answer collect(java::Object* key, java::Object* value);
  void collectCombined(java::Object* key, java::Object* value);
  void close();
  shuffle::MapOutput::Step advance();

  [[nodiscard]] const shuffle::MapOutput& output() const { return output_; }
  // These require that the output is complete. The bytes are valid until another partition's are asked for.
  shuffle::ByteView segment(size_t partition);
  // Describes the segments and returns their bytes.
  FileContents finish(TaskSummary& summary);

 private:
  [[noreturn, gnu::noinline]] void refuseType(java::Object* object, const Codec& codec, const char* role);
  [[noreturn, gnu::noinline]] void refuseCombined(java::Object* object, const Codec& codec, const char* role);
  [[noreturn, gnu::noinline]] void refusePartition(java::Object& key, int32_t partition);

  [[gnu::noinline]] void report(java::Object& key, java::Object& value, const shuffle::Record& record,
                                int32_t partition, std::optional<int32_t> hash);

  java::Vm& vm_;
  RecordTypes& types_;
  FrameworkCounters& counters_;
  Tracer* tracer_;
  Observer* observer_;
  int32_t partitions_;
  // Shares of the step budget. A spill is not the mapper's progress, or one that writes for ever would never be
  // stopped.
  double spillCost_;
  std::optional<double> mappersBudget_;  // While it waits for a spill.
  java::Handle partitioner_;
  java::Method* getPartition_ = nullptr;
  bool partitionsByHash_ = false;
  shuffle::MapOutput output_;
  std::optional<size_t> copiedPartition_;
  shuffle::Bytes copy_;
};

}  // namespace shufflelab::job
