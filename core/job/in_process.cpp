#include "core/job/in_process.h"

#include "core/job/map_outputs.h"
#include "core/job/sandbox.h"
#include "core/job/task.h"

namespace shufflelab::job {

RunResult runInProcess(const std::shared_ptr<java::Program>& program, java::FileSystem& files, RunRequest request) {
  constexpr int64_t kSlice = 10'000'000;
  Run run(program, files, std::move(request));
  MapOutputs outputs;
  std::vector<ConsoleChunk> console;
  for (RunState state = RunState::Running; state != RunState::Finished;) {
    state = run.advance(kSlice);
    for (const TaskOrder& order : run.takeOrders()) {
      Task task(program, files, order.description, outputs.gather(order));
      while (!task.advance(kSlice)) {
      }
      TaskResult result = task.takeResult();
      outputs.keep(order, std::move(result.output));
      run.completeTask(order.id, result.summary, std::move(result.files));
      if (!run.awaitsTasks()) break;
    }
    for (const ConsoleChunk& chunk : run.takeConsole()) appendChunk(console, chunk);
  }
  RunResult result = run.result();
  result.console = std::move(console);
  result.consoleCut = false;
  return result;
}

}  // namespace shufflelab::job
