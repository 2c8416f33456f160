#include "core/job/task.h"

#include "core/job/task/execution.h"

namespace shufflelab::job {

Task::Task(std::shared_ptr<java::Program> program, java::FileSystem& files, shuffle::ByteView description,
           shuffle::Bytes input, std::optional<TraceWindow> window)
    : program_(std::move(program)),
      execution_(std::make_unique<TaskExecution>(program_->image(), files, decodeDescription(description),
                                                 std::move(input), window, nullptr)) {}

Task::~Task() = default;

bool Task::advance(int64_t steps) { return execution_->advance(steps); }
double Task::progress() const { return execution_->progress(); }
const TaskReport& Task::report() const { return execution_->report(); }
TaskResult Task::takeResult() { return execution_->takeResult(); }

}  // namespace shufflelab::job
