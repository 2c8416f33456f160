#include "core/job/task.h"

#include <utility>

#include "core/job/task/execution.h"

namespace shufflelab::job {

Task::Task(std::shared_ptr<java::Program> program, java::FileSystem& files, PackedDescription description,
           shuffle::Bytes input, std::optional<TraceRequest> trace)
    : program_(std::move(program)), files_(files), description_(std::move(description)) {
  seeksInSegment_ = trace && trace->seek && !trace->seek->key;
  start(std::move(input), std::move(trace));
}

Task::~Task() = default;

void Task::start(shuffle::Bytes input, std::optional<TraceRequest> trace) {
  execution_ = std::make_unique<TaskExecution>(program_->image(), files_, decodeDescription(description_),
                                               std::move(input), std::move(trace), nullptr);
}

bool Task::advance(int64_t steps) {
  if (!execution_->advance(steps)) return false;
  if (!std::exchange(seeksInSegment_, false) || report().kind != TaskKind::Map) return true;
  // Only at its end does a map know which record lies where, so it runs again to show that one.
  const std::optional<TaskTrace>& found = report().trace;
  if (!found || found->window.count == 0) return true;
  start({}, TraceRequest{.window = found->window});
  return false;
}

double Task::progress() const { return execution_->progress(); }
const TaskReport& Task::report() const { return execution_->report(); }
TaskResult Task::takeResult() { return execution_->takeResult(); }

}  // namespace shufflelab::job
