#pragma once

#include <memory>
#include <optional>

#include "core/java/vm/natives.h"
#include "core/job/counters.h"
#include "core/job/limits.h"
#include "core/job/messages.h"
#include "core/job/observer.h"
#include "core/job/task/collector.h"
#include "core/job/task/groups.h"
#include "core/job/task/input_cursor.h"
#include "core/job/task/reducer_input.h"
#include "core/job/trace/tracer.h"

namespace shufflelab::job {

// What the natives work on while a task runs in a Vm. TaskHost.java says in which order they come.
class RunningTask {
 public:
  RunningTask(java::Vm& vm, const TaskDescription& description, BoundFileSystem& files, shuffle::Bytes input,
              std::optional<TraceRequest> trace);
  RunningTask(const RunningTask&) = delete;
  RunningTask& operator=(const RunningTask&) = delete;
  ~RunningTask();

  // Null if the Vm is running none.
  static RunningTask* in(java::Vm& vm) { return vm.state<Slot>().task; }

  FrameworkCounters& counters() { return counters_; }
  InputCursor& input() { return input_; }
  // Null if there is no trace.
  Tracer* tracer() { return tracer_ ? &*tracer_ : nullptr; }

  // Null if there is none. The rest are for it.
  [[nodiscard]] Observer* observer() const { return description_.options.observer; }
  java::Vm& vm() { return vm_; }
  [[nodiscard]] const TaskDescription& description() const { return description_; }
  Display& display() { return display_; }
  RecordTypes& types() { return types_.value(); }
  // Those of the reducer, or of the combiner that is running; else null.
  Groups* currentGroups() { return groups_.get(); }

  // Whether a file has given more records than it can hold, as from a reader that never answers false.
  [[nodiscard]] bool readerRepeats() const {
    const auto& split = description_.report.split;
    return split && split->file && input_.count() - kMostRecordsBeyondSplit > split->length;
  }
  void countOutput(java::Object* key, java::Object* value);
  void reportCounter(Counter counter) { userCounters_.push_back(std::move(counter)); }
  void openShuffle(java::Class& key, java::Class& value, java::Object& comparator, java::Object& configuration);
  void openCollector(shuffle::MapOutputSettings settings, bool hasCombiner);
  Collector& collector() {
    if (!collector_) refuseStale();
    return *collector_;
  }
  shuffle::MapOutput::Step advanceCollector();
  bool merge();
  // A reducer's input, or a map's complete output.
  size_t segmentCount() {
    return collector_ ? collector_->output().result().ends.size() : reducerInput_.segments().size();
  }
  shuffle::ByteView segment(size_t index) {
    return collector_ ? collector_->segment(index) : reducerInput_.segments()[index].bytes;
  }
  void openGroups(java::Object& peer, java::Object& comparator, bool oldApi);
  Groups& groups(const java::Object& peer) {
    if (!groups_ || !groups_->serves(peer)) refuseStale();
    return *groups_;
  }

  [[nodiscard]] double progress();
  // Completes a summary that has the task's failure or its files, and returns a map's output.
  FileContents finish(TaskSummary& summary);

  // For a context or an iterator that a program has kept for too long.
  [[noreturn]] static void refuseStale(java::Vm& vm);

 private:
  struct Slot {
    explicit Slot(java::Vm& /*vm*/) {}
    RunningTask* task = nullptr;
  };

  [[noreturn]] void refuseStale() { refuseStale(vm_); }
  [[nodiscard]] TaskRole role() const;
  void locate(Failure& failure);
  void countReducerInput(TaskReport& report);
  void countFiles(TaskReport& report);

  java::Vm& vm_;
  const TaskDescription& description_;
  FrameworkCounters counters_;
  std::vector<Counter> userCounters_;
  Display display_;
  InputCursor input_;
  ReducerInput reducerInput_;
  std::optional<Tracer> tracer_;
  std::optional<RecordTypes> types_;
  std::optional<Collector> collector_;
  std::unique_ptr<Groups> groups_;
};

// TaskHost's and Groups'.
void addTaskNatives(java::Natives& natives);

}  // namespace shufflelab::job
