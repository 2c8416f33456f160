#include <algorithm>
#include <utility>

#include "core/java/natives/data_streams.h"
#include "core/job/task/running_task.h"

namespace shufflelab::job {
namespace {

using java::Object;
using java::String;
using java::Vm;

RunningTask& taskOf(Vm& vm) {
  RunningTask* task = RunningTask::in(vm);
  if (task == nullptr) RunningTask::refuseStale(vm);
  return *task;
}

// A copy, if it is a Text.
Object* freshText(Vm& vm, Object& value) {
  if (formatOf(*value.type) != shuffle::Format::Text) return &value;
  return vm.call(vm.image().method(value.type->name, "duplicate"), {java::Slot::of(&value)}).ref;
}

void addObserverNatives(java::Natives& natives, const std::string& host) {
  natives.add(host + "isObserved", [](Vm& vm) { return taskOf(vm).observer() != nullptr; });
  natives.add("shufflelab.job.ObservedGroups.reportAsked", [](Vm& vm, bool found) {
    if (Observer* observer = taskOf(vm).observer()) observer->askedForValue(taskOf(vm), found);
  });
  natives.add("shufflelab.job.ObservedGroups.reportCall", [](Vm& vm, Object& reducer) {
    if (Observer* observer = taskOf(vm).observer()) observer->callBegins(taskOf(vm), reducer);
  });
}

void addRecordNatives(java::Natives& natives, const std::string& host) {
  natives.add(host + "countInput", [](Vm& vm, bool found) {
    RunningTask& task = taskOf(vm);
    task.input().advance(found);
    task.counters()[Count::MapInputRecords] += static_cast<int64_t>(found);
    if (found && !task.readerRepeats()) vm.refillBudget();
    return found;
  });
  natives.add(host + "sawInput", [](Vm& vm, Object* key, Object* value) {
    RunningTask& task = taskOf(vm);
    if (!task.description().options.reuseObjects && value != nullptr) [[unlikely]] {
      value = freshText(vm, *value);
    }
    task.input().see(key, value);
    if (Tracer* tracer = task.tracer()) tracer->input();
    return value;
  });
  natives.add(host + "countOutput", [](Vm& vm, Object* key, Object* value) { taskOf(vm).countOutput(key, value); });
  natives.add(host + "progress", [](Vm& vm) { return static_cast<float>(taskOf(vm).progress()); });
  natives.add(host + "addToFrameworkCounter", [](Vm& vm, String& name, int64_t amount) {
    int64_t* value = taskOf(vm).counters().named(name.toUtf8());
    return value != nullptr ? *value += amount : 0;
  });
  natives.add(host + "reportCounter",
              [](Vm& vm, String& group, String& name, String& groupLabel, String& label, int64_t value) {
                taskOf(vm).reportCounter({group.toUtf8(), name.toUtf8(), groupLabel.toUtf8(), label.toUtf8(), value});
              });
}

void addShuffleNatives(java::Natives& natives, const std::string& host) {
  natives.add(host + "openShuffle", [](Vm& vm, Object& key, Object& value, Object& order, Object& configuration) {
    taskOf(vm).openShuffle(Vm::classOf(key), Vm::classOf(value), order, configuration);
  });
  natives.add(host + "openCollector", [](Vm& vm, int32_t bufferBytes, float spillPercent, int32_t mergeFactor,
                                         bool hasCombiner, int32_t fewestSpillsToCombine) {
    taskOf(vm).openCollector({.bufferBytes = bufferBytes,
                              .spillPercent = spillPercent,
                              .mergeFactor = static_cast<size_t>(mergeFactor),
                              .fewestSpillsToCombine = static_cast<size_t>(fewestSpillsToCombine)},
                             hasCombiner);
  });
  natives.add(host + "setPartitioner", [](Vm& vm, Object& partitioner, bool oldApi) {
    taskOf(vm).collector().setPartitioner(partitioner, oldApi);
  });
  natives.add(host + "collect", [](Vm& vm, Object* key, Object* value) {
    return std::to_underlying(taskOf(vm).collector().collect(key, value));
  });
  natives.add(host + "collectCombined",
              [](Vm& vm, Object* key, Object* value) { taskOf(vm).collector().collectCombined(key, value); });
  natives.add(host + "closeCollector", [](Vm& vm) { taskOf(vm).collector().close(); });
  natives.add(host + "advance", [](Vm& vm) { return std::to_underlying(taskOf(vm).advanceCollector()); });
  natives.add(host + "replaceComparator",
              [](Vm& vm, Object& order) { replaceComparator(*taskOf(vm).types().order, order); });
  natives.add(host + "merge", [](Vm& vm) { return taskOf(vm).merge(); });
  natives.add(host + "segmentCount", [](Vm& vm) { return static_cast<int32_t>(taskOf(vm).segmentCount()); });
  natives.add(host + "segmentPiece", [](Vm& vm, int32_t segment, int32_t offset) {
    constexpr size_t kPieceBytes = 16 << 10;
    const shuffle::ByteView rest = taskOf(vm).segment(segment).subspan(offset);
    vm.refillBudget();
    return java::newByteArray(vm, rest.first(std::min(rest.size(), kPieceBytes)));
  });
}

}  // namespace

void addTaskNatives(java::Natives& natives) {
  const std::string host = "shufflelab.job.TaskHost.";
  addRecordNatives(natives, host);
  addShuffleNatives(natives, host);
  addObserverNatives(natives, host);

  const std::string groups = "shufflelab.job.Groups.";
  natives.add(groups + "open", [](Vm& vm, Object& self, Object& grouping, bool oldApi) {
    taskOf(vm).openGroups(self, grouping, oldApi);
  });
  natives.add(groups + "nextKey", [](Vm& vm, Object& self) { return taskOf(vm).groups(self).nextKey(); });
  natives.add(groups + "nextRecord", [](Vm& vm, Object& self) { return taskOf(vm).groups(self).nextRecord(); });
  natives.add(groups + "next", [](Vm& vm, Object& self) { return taskOf(vm).groups(self).nextValue(); });
}

}  // namespace shufflelab::job
