#include "core/job/task/running_task.h"

#include <algorithm>
#include <limits>

#include "core/java/vm/machine.h"
#include "core/job/paths.h"

namespace shufflelab::job {
namespace {

// A smaller task gains little from a proven order, and its trace is to show the comparator's own answers.
constexpr int64_t kLeastBytesForProofs = int64_t{64} << 10;

// Hadoop counts the checksum file that it writes beside each file.
int64_t checksumBytes(int64_t fileBytes) {
  constexpr int64_t kChunk = 512;
  return 8 + 4 * ((fileBytes + kChunk - 1) / kChunk);
}

double share(auto part, auto whole) {
  return whole > 0 ? std::clamp(static_cast<double>(part) / static_cast<double>(whole), 0.0, 1.0) : 0;
}

}  // namespace

RunningTask::RunningTask(java::Vm& vm, const TaskDescription& description, BoundFileSystem& files, shuffle::Bytes input,
                         std::optional<TraceRequest> trace)
    : vm_(vm),
      description_(description),
      display_(vm, description.configuration),
      input_(vm, files),
      reducerInput_(description, std::move(input)) {
  vm.state<Slot>().task = this;
  if (description.options.stillClock) vm.machine().stillClock();
  if (observer() != nullptr) {
    vm.machine().decodingListener() = [this](std::string_view bytes) { observer()->decoded(*this, bytes); };
  }
  counters_[Count::SplitBytes] = static_cast<int64_t>(description.split.size());
  if (trace) tracer_.emplace(vm, display_, input_, std::move(*trace), role());
}

RunningTask::~RunningTask() {
  vm_.state<Slot>().task = nullptr;
  vm_.machine().decodingListener() = nullptr;
}

void RunningTask::refuseStale(java::Vm& vm) {
  vm.raise("java.lang.IllegalStateException", "This context belongs to a task or a combiner run that has ended");
}

TaskRole RunningTask::role() const {
  if (description_.report.kind == TaskKind::Reduce) return TaskRole::Reduce;
  return description_.reducers == 0 ? TaskRole::MapOnly : TaskRole::Map;
}

void RunningTask::countOutput(java::Object* key, java::Object* value) {
  ++counters_[description_.reducers == 0 ? Count::MapOutputRecords : Count::ReduceOutputRecords];
  if (tracer_) tracer_->output(key, value);
}

void RunningTask::openShuffle(java::Class& key, java::Class& value, java::Object& comparator,
                              java::Object& configuration) {
  const auto& split = description_.report.split;
  const int64_t inputBytes = split ? split->length : reducerInput_.volume().bytes;
  types_.emplace(vm_, key, value, comparator, &configuration, inputBytes >= kLeastBytesForProofs);
  display_.setTypes(*types_);
}

void RunningTask::openCollector(shuffle::MapOutputSettings settings, bool hasCombiner) {
  const std::optional<int32_t> runs = description_.options.combinerRuns;
  settings.partitions = description_.reducers;
  settings.combinerRunsPerSpill = hasCombiner ? runs.value_or(1) : 0;
  if (!hasCombiner || runs) settings.fewestSpillsToCombine.reset();
  collector_.emplace(vm_, types_.value(), settings, counters_, tracer(), observer());
}

shuffle::MapOutput::Step RunningTask::advanceCollector() {
  groups_.reset();
  return collector().advance();
}

bool RunningTask::merge() {
  vm_.refillBudget();
  vm_.charge(kShuffleSliceSteps);
  const bool isMerged = reducerInput_.advance(*types_.value().order, kShuffleSlice);
  vm_.offerPause();
  if (!isMerged) return false;
  if (tracer_) tracer_->merged(reducerInput_.records(), reducerInput_.segments());
  return true;
}

void RunningTask::openGroups(java::Object& peer, java::Object& comparator, bool oldApi) {
  const bool combines = collector_.has_value();
  groups_ = Groups::open({.vm = vm_,
                          .peer = peer,
                          .comparator = comparator,
                          .types = types_.value(),
                          .records = combines ? collector_->output().combinerInput() : reducerInput_.records(),
                          .reuseObjects = description_.options.reuseObjects,
                          .recordCount = counters_[combines ? Count::CombineInputRecords : Count::ReduceInputRecords],
                          .groupCount = combines ? nullptr : &counters_[Count::ReduceInputGroups],
                          .tracer = tracer_ ? tracer_->groups() : nullptr},
                         oldApi);
}

double RunningTask::progress() {
  // Roughly what reading takes of a map's time, and merging of a reducer's.
  constexpr double kReading = 0.7;
  constexpr double kMerging = 0.3;
  if (const auto& split = description_.report.split) {
    return (collector_ ? kReading : 1) * share(input_.offset() - split->start, split->length);
  }
  const int64_t records = reducerInput_.volume().records;
  return kMerging * share(reducerInput_.records().size(), records) +
         (1 - kMerging) * share(groups_ ? groups_->position() : 0, records);
}

FileContents RunningTask::finish(TaskSummary& summary) {
  TaskReport& report = summary.report;
  FileContents output;
  if (observer() != nullptr) observer()->taskEnds(*this);
  if (report.failure) locate(*report.failure);
  if (report.split) {
    report.input = {input_.count(), report.split->length};
    counters_.bytesRead = report.split->file ? report.split->length : 0;
  } else {
    countReducerInput(report);
  }
  if (role() != TaskRole::Map) countFiles(report);
  if (collector_ && !report.failure) output = collector_->finish(summary);
  report.counters = counters_.list(role());
  addCounters(report.counters, userCounters_);
  if (tracer_) report.trace = tracer_->finish();
  return output;
}

void RunningTask::locate(Failure& failure) {
  if (const auto key = groups_ ? groups_->keyOfCall() : std::nullopt) {
    failure.key = display_.showKey(*key);
  } else if (input_.index()) {
    failure.input = input_.describe(display_, std::numeric_limits<int64_t>::max());
  }
}

void RunningTask::countReducerInput(TaskReport& report) {
  report.input = reducerInput_.volume();
  counters_[Count::ShuffleBytes] += report.input.bytes;
  counters_[Count::ShuffledMaps] = counters_[Count::MergedMapOutputs] =
      static_cast<int64_t>(reducerInput_.segments().size());
  // Hadoop counts the records of its merged file once it has read to the end, one record ahead of the reducer.
  if (groups_ && std::cmp_equal(groups_->position(), report.input.records))
    counters_[Count::SpilledRecords] = report.input.records;
}

void RunningTask::countFiles(TaskReport& report) {
  report.output.records = counters_[Count::MapOutputRecords] + counters_[Count::ReduceOutputRecords];
  for (const WrittenFile& file : report.files) {
    report.output.bytes += file.bytes;
    if (nameOf(file.path).starts_with("part-")) counters_.bytesWritten += file.bytes + checksumBytes(file.bytes);
  }
}

}  // namespace shufflelab::job
