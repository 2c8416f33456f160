#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/java/compiler/program.h"
#include "core/java/vm/environment.h"
#include "core/job/file_contents.h"
#include "core/job/options.h"
#include "core/job/task_order.h"
#include "core/job/trace.h"
#include "core/shuffle/bytes.h"

namespace shufflelab::job {

class Driver;

enum class RunState : uint8_t {
  Running,  // Call advance() again.
  Waiting,  // The driver waits for a job: take its orders, and call advance() after each task's answer.
  Finished,
};

struct RunProgress {
  int32_t job = 0;  // The number of jobs submitted so far.
  int32_t maps = 0;
  int32_t mapsDone = 0;
  int32_t reduces = 0;
  int32_t reducesDone = 0;
};

// One run of a program's main method, with the jobs that it submits, one at a time. All of a run's writing goes
// through `files` here, and a task must see what was written before its order was taken. To cancel it, destroy it.
class Run {
 public:
  // Requires a program without errors.
  Run(std::shared_ptr<java::Program> program, java::FileSystem& files, RunRequest request);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run();

  // Runs the driver, and in One JVM mode the tasks, for about `steps` steps of a few nanoseconds each.
  RunState advance(int64_t steps);

  // The tasks that have become ready, longest first. They may run in any order and at the same time.
  std::vector<TaskOrder> takeOrders();
  // Takes the summary and files of a TaskResult. Files and console text are committed in task order.
  void completeTask(int32_t id, shuffle::ByteView summary, std::vector<FileContents> files);
  // Says that the task's worker died. The task is ordered once more, and fails the second time.
  void loseTask(int32_t id, std::string reason);

  // False once the job has ended, which may be before all its tasks have: their answers are then ignored.
  [[nodiscard]] bool awaitsTasks() const;

  // All that was printed since the last call, uncut.
  std::vector<ConsoleChunk> takeConsole();
  [[nodiscard]] RunProgress progress() const;
  // What has happened so far.
  [[nodiscard]] const RunResult& result() const;

 private:
  std::unique_ptr<Driver> driver_;
};

}  // namespace shufflelab::job
