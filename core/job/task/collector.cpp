#include "core/job/task/collector.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/java/vm/machine.h"
#include "core/job/limits.h"
#include "core/job/task/running_task.h"

namespace shufflelab::job {

using java::Object;
using java::Slot;
using shuffle::MapOutput;

Collector::Collector(java::Vm& vm, RecordTypes& types, const shuffle::MapOutputSettings& settings,
                     FrameworkCounters& counters, Tracer* tracer, Observer* observer)
    : vm_(vm),
      types_(types),
      counters_(counters),
      tracer_(tracer),
      observer_(observer),
      partitions_(settings.partitions),
      spillCost_(std::min(0.5, static_cast<double>(settings.bufferBytes) / kMostBufferedBytesPerRecord)),
      partitioner_(vm, nullptr),
      output_(settings, *types.order) {}

void Collector::setPartitioner(Object& partitioner, bool oldApi) {
  const std::string package = oldApi ? "org.apache.hadoop.mapred." : "org.apache.hadoop.mapreduce.";
  partitioner_.reset(&partitioner);
  getPartition_ = &vm_.image().method(package + "Partitioner", "getPartition");
  partitionsByHash_ = partitioner.type->name == package + (oldApi ? "lib" : "lib.partition") + ".HashPartitioner";
}

Collector::Answer Collector::collect(Object* key, Object* value) {
  if (!output_.accepting()) [[unlikely]] {
    if (output_.complete()) vm_.raise("java.io.IOException", "The map's output is already closed");
    return Answer::Busy;
  }
  int32_t partition = 0;
  std::optional<int32_t> hash;
  if (partitionsByHash_ && key != nullptr) {
    hash = types_.key.hashOf(*key);
    partition = (*hash & std::numeric_limits<int32_t>::max()) % partitions_;
  } else if (getPartition_ != nullptr) {
    partition = vm_.callVirtual(*getPartition_,
                                {Slot::of(partitioner_.get()), Slot::of(key), Slot::of(value), Slot::of(partitions_)})
                    .i;
  }
  if (key == nullptr || key->type != &types_.key.type()) refuseType(key, types_.key, "key");
  if (value == nullptr || value->type != &types_.value.type()) refuseType(value, types_.value, "value");
  if (partition < 0 || partition >= partitions_) refusePartition(*key, partition);

  const shuffle::Record record{types_.key.write(*key), types_.value.write(*value)};
  // A key's own write method could have written to the context.
  if (!output_.accepting()) return Answer::Busy;
  if ((tracer_ != nullptr && tracer_->heeds(output_.nextId())) || observer_ != nullptr) [[unlikely]] {
    report(*key, *value, record, partition, hash);
  }
  ++counters_[Count::MapOutputRecords];
  counters_[Count::MapOutputBytes] += static_cast<int64_t>(record.size());
  return output_.add(partition, record) ? Answer::Taken : Answer::TakenAndFull;
}

void Collector::report(Object& key, Object& value, const shuffle::Record& record, int32_t partition,
                       std::optional<int32_t> hash) {
  if (tracer_ != nullptr) {
    const auto bytes = static_cast<int64_t>(record.size());
    tracer_->mapped({.id = output_.nextId(), .bytes = bytes, .partition = partition, .hash = hash}, &key, &value);
  }
  if (observer_ != nullptr) observer_->mapped(*RunningTask::in(vm_), key, value, record, partition);
}

void Collector::collectCombined(Object* key, Object* value) {
  if (key == nullptr || key->type != &types_.key.type()) refuseCombined(key, types_.key, "key");
  if (value == nullptr || value->type != &types_.value.type()) refuseCombined(value, types_.value, "value");
  const shuffle::Record record{types_.key.write(*key), types_.value.write(*value)};
  if (!output_.combining()) vm_.raise("java.io.IOException", "This combiner has already finished");
  if (tracer_ != nullptr) [[unlikely]] {
    tracer_->combined(
        {.id = output_.nextId(), .bytes = static_cast<int64_t>(record.size()), .partition = output_.partition()}, key,
        value);
  }
  if (observer_ != nullptr) [[unlikely]] {
    observer_->combined(*RunningTask::in(vm_), record);
  }
  ++counters_[Count::CombineOutputRecords];
  output_.addCombined(record);
}

void Collector::close() {
  if (!output_.accepting()) vm_.raise("java.io.IOException", "The mapper ended while another thread was writing");
  output_.close();
}

MapOutput::Step Collector::advance() {
  if (!mappersBudget_) mappersBudget_ = vm_.machine().budgetLeft();
  vm_.refillBudget();
  vm_.charge(kShuffleSliceSteps);
  if (tracer_ != nullptr) tracer_->endCombinerRun();
  const MapOutput::Step step = output_.advance(kShuffleSlice);
  vm_.offerPause();
  counters_[Count::SpilledRecords] = output_.spilledRecords();
  if (tracer_ != nullptr && step == MapOutput::Step::Sorted) tracer_->sorted(output_);
  if (tracer_ != nullptr && step == MapOutput::Step::Combine) tracer_->beginCombinerRun(output_);
  if (output_.accepting()) vm_.machine().setBudgetLeft(*std::exchange(mappersBudget_, std::nullopt) - spillCost_);
  return step;
}

shuffle::ByteView Collector::segment(size_t partition) {
  if (std::exchange(copiedPartition_, partition) != partition) {
    copy_.clear();
    shuffle::appendStored(output_.result().partition(partition), copy_);
  }
  return copy_;
}

FileContents Collector::finish(TaskSummary& summary) {
  FileContents file;
  for (int32_t partition = 0; partition < partitions_; ++partition) {
    const std::span<const shuffle::RecordRef> records = output_.result().partition(partition);
    const int64_t start = file.size();
    shuffle::forEachStretch(records, [&](std::span<const shuffle::RecordRef> stretch) {
      copy_.clear();
      shuffle::appendStored(stretch, copy_);
      file.append(copy_);
    });
    summary.segments.push_back({static_cast<uint32_t>(file.size() - start), static_cast<uint32_t>(records.size())});
    const int64_t length = file.size() - start + shuffle::kSegmentOverhead;
    summary.report.output.records += std::ssize(records);
    summary.report.output.bytes += length;
    if (tracer_ != nullptr) tracer_->segment(partition, records, length);
  }
  counters_[Count::MaterializedBytes] += summary.report.output.bytes;
  return file;
}

namespace {

void requireObject(java::Vm& vm, const Object* object, const std::string& role) {
  if (object != nullptr) return;
  vm.raise("java.lang.NullPointerException", R"m(Cannot invoke "Object.getClass()" because ")m" + role + "\" is null");
}

}  // namespace

void Collector::refuseType(Object* object, const Codec& codec, const char* role) {
  requireObject(vm_, object, role);
  vm_.raise("java.io.IOException", "Type mismatch in " + std::string(role) + " from map: expected " +
                                       codec.type().name + ", received " + object->type->name);
}

void Collector::refuseCombined(Object* object, const Codec& codec, const char* role) {
  requireObject(vm_, object, role);
  vm_.raise("java.io.IOException", "wrong " + std::string(role) + " class: class " + object->type->name +
                                       " is not class " + codec.type().name);
}

void Collector::refusePartition(Object& key, int32_t partition) {
  auto* text = static_cast<java::String*>(
      vm_.callVirtual(vm_.image().method("java.lang.Object", "toString()"), {Slot::of(&key)}).ref);
  vm_.raise("java.io.IOException", "Illegal partition for " + (text != nullptr ? text->toUtf8() : "null") + " (" +
                                       std::to_string(partition) + ")");
}

}  // namespace shufflelab::job
