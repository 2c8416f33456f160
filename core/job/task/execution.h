#pragma once

#include <memory>
#include <optional>

#include "core/job/memory_file_system.h"
#include "core/job/messages.h"
#include "core/job/sandbox.h"
#include "core/job/task.h"

namespace shufflelab::job {

class RunningTask;

// Runs one task, in a Vm of its own or in the driver's, and keeps back what it writes. Task explains the methods.
class TaskExecution {
 public:
  // A `shared` Vm must be suspended, and must use sandbox() until the task has ended.
  TaskExecution(java::Image& image, java::FileSystem& files, TaskDescription description, shuffle::Bytes input,
                std::optional<TraceRequest> trace, java::Vm* shared);
  TaskExecution(const TaskExecution&) = delete;
  TaskExecution& operator=(const TaskExecution&) = delete;
  ~TaskExecution();

  Sandbox& sandbox() { return sandbox_; }

  bool advance(int64_t steps);
  [[nodiscard]] double progress() const;
  [[nodiscard]] const TaskReport& report() const { return summary_.report; }
  TaskResult takeResult();

 private:
  void end(std::optional<Failure> failure);
  void collectFiles();

  TaskDescription description_;
  MemoryFileSystem changes_;
  Sandbox sandbox_;
  std::unique_ptr<java::Vm> ownVm_;
  java::Vm& vm_;  // Only while `running_`.
  std::unique_ptr<RunningTask> running_;
  TaskSummary summary_;
  TaskResult result_;
};

}  // namespace shufflelab::job
