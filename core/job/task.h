#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/java/compiler/program.h"
#include "core/java/vm/environment.h"
#include "core/job/file_contents.h"
#include "core/job/task_order.h"
#include "core/job/trace.h"
#include "core/shuffle/bytes.h"

namespace shufflelab::job {

class TaskExecution;

struct TaskResult {
  shuffle::Bytes summary;           // For Run::completeTask; opaque to the host.
  std::vector<FileContents> files;  // For Run::completeTask: the contents of the files that the task wrote.
  FileContents output;              // A map task's segments. The host keeps them until the run is discarded.
};

// One map or reduce task in a Java VM of its own. The same description, input and files always give the same result.
// It only reads `files`. To cancel it, destroy it.
class Task {
 public:
  // `input` is the TaskOrder's inputs, end to end. `trace` replaces the part of the task that its trace shows.
  Task(std::shared_ptr<java::Program> program, java::FileSystem& files, PackedDescription description,
       shuffle::Bytes input, std::optional<TraceRequest> trace = {});
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task();

  // Runs for about `steps` steps, of a few nanoseconds each. True once the task has ended, well or badly.
  bool advance(int64_t steps);
  // From 0 to 1.
  [[nodiscard]] double progress() const;

  // These require that the task has ended.
  [[nodiscard]] const TaskReport& report() const;
  TaskResult takeResult();

 private:
  void start(shuffle::Bytes input, std::optional<TraceRequest> trace);

  std::shared_ptr<java::Program> program_;
  java::FileSystem& files_;
  PackedDescription description_;
  bool seeksInSegment_ = false;
  std::unique_ptr<TaskExecution> execution_;
};

}  // namespace shufflelab::job
