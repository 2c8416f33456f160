#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "core/job/map_outputs.h"
#include "core/job/run.h"
#include "core/job/task.h"

namespace shufflelab::job {

// Runs a program in this thread, one task after another. To cancel it, destroy it.
class InProcessRun {
 public:
  InProcessRun(const std::shared_ptr<java::Program>& program, java::FileSystem& files, RunRequest request)
      : program_(program), files_(files), run_(program, files, std::move(request)) {}

  // Runs the driver or one task for about `steps` steps, or until that task ends. True once the program has ended.
  bool advance(int64_t steps);

  std::vector<ConsoleChunk> takeConsole() { return run_.takeConsole(); }
  [[nodiscard]] const RunResult& result() const { return run_.result(); }

 private:
  std::shared_ptr<java::Program> program_;
  java::FileSystem& files_;
  Run run_;
  MapOutputs outputs_;
  std::deque<TaskOrder> orders_;  // The first is running.
  std::optional<Task> task_;
};

// Runs it to its end. The result's console is uncut.
RunResult runInProcess(const std::shared_ptr<java::Program>& program, java::FileSystem& files, RunRequest request);

}  // namespace shufflelab::job
