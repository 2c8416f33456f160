#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "core/java/vm/natives.h"
#include "core/job/driver/job_schedule.h"
#include "core/job/map_outputs.h"
#include "core/job/run.h"
#include "core/job/sandbox.h"
#include "core/job/task/execution.h"

namespace shufflelab::job {

// The inside of a Run: the Vm of the program's main method, and the job that it waits for.
class Driver {
 public:
  Driver(std::shared_ptr<java::Program> program, java::FileSystem& files, RunRequest request);

  // Null in a task's Vm.
  static Driver* of(java::Vm& vm);

  RunState advance(int64_t steps);
  // Null unless a job's tasks are awaited.
  JobSchedule* schedule() { return schedule_ && !schedule_->ended() ? &*schedule_ : nullptr; }
  std::vector<ConsoleChunk> takeConsole() { return std::exchange(console_, {}); }
  [[nodiscard]] RunProgress progress() const { return schedule_ ? schedule_->progress() : RunProgress(); }
  [[nodiscard]] const RunResult& result() const { return result_; }

  // For the natives.
  [[nodiscard]] const RunOptions& options() const { return request_.options; }
  // Those of the next job.
  [[nodiscard]] RunOptions jobOptions() const;
  [[nodiscard]] std::string resolve(std::string_view path) { return sandbox_.files().resolve(path); }
  bool bindMissingInput(const std::string& path);
  void submit(JobReport report, shuffle::Bytes configuration, std::vector<PlannedSplit> splits, int32_t reducers);
  [[nodiscard]] int64_t taskMillis() const { return schedule_ ? schedule_->taskMillis() : 0; }

 private:
  enum class Stage : uint8_t { Main, AfterMain, Finished };

  void runProgram(int64_t steps);
  void endMain(java::Object* uncaught);
  void finish(int32_t exitStatus);
  void runOwnTask(int64_t steps);
  void print(const ConsoleChunk& chunk);

  std::shared_ptr<java::Program> program_;
  java::FileSystem& files_;
  RunRequest request_;
  RunResult result_;
  std::vector<ConsoleChunk> console_;
  size_t keptConsoleBytes_ = 0;
  Sandbox sandbox_;
  java::Vm vm_;
  Stage stage_ = Stage::Main;
  int32_t nextTaskId_ = 0;
  std::optional<JobSchedule> schedule_;  // Of the last job.

  // In One JVM mode.
  std::deque<TaskOrder> ownOrders_;  // The first is running.
  std::unique_ptr<TaskExecution> ownTask_;
  MapOutputs ownOutputs_;
};

// JobHost's, and InputFiles'.
void addDriverNatives(java::Natives& natives);

}  // namespace shufflelab::job
