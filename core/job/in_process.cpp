#include "core/job/in_process.h"

#include "core/job/sandbox.h"

namespace shufflelab::job {

bool InProcessRun::advance(int64_t steps) {
  if (orders_.empty()) {
    const RunState state = run_.advance(steps);
    for (TaskOrder& order : run_.takeOrders()) orders_.push_back(std::move(order));
    return state == RunState::Finished;
  }
  const TaskOrder& order = orders_.front();
  if (!task_) task_.emplace(program_, files_, order.description, outputs_.gather(order));
  if (!task_->advance(steps)) return false;
  TaskResult result = task_->takeResult();
  task_.reset();
  outputs_.keep(order, std::move(result.output));
  run_.completeTask(order.id, result.summary, std::move(result.files));
  orders_.pop_front();
  if (!run_.awaitsTasks()) orders_.clear();
  return false;
}

RunResult runInProcess(const std::shared_ptr<java::Program>& program, java::FileSystem& files, RunRequest request) {
  constexpr int64_t kSlice = 10'000'000;
  InProcessRun run(program, files, std::move(request));
  std::vector<ConsoleChunk> console;
  for (bool ended = false; !ended;) {
    ended = run.advance(kSlice);
    for (const ConsoleChunk& chunk : run.takeConsole()) appendChunk(console, chunk);
  }
  RunResult result = run.result();
  result.console = std::move(console);
  result.consoleCut = false;
  return result;
}

}  // namespace shufflelab::job
