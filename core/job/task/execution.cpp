#include "core/job/task/execution.h"

#include <utility>

#include "core/java/natives/data_streams.h"
#include "core/job/failure.h"
#include "core/job/task/running_task.h"

namespace shufflelab::job {

using java::Outcome;
using java::Slot;

TaskExecution::TaskExecution(java::Image& image, java::FileSystem& files, TaskDescription description,
                             shuffle::Bytes input, std::optional<TraceRequest> trace, java::Vm* shared)
    : description_(std::move(description)),
      changes_(MemoryFileSystem::over(files)),
      sandbox_(changes_, description_.bindings, description_.report.id),
      ownVm_(shared != nullptr ? nullptr
                               : std::make_unique<java::Vm>(
                                     image, sandbox_, vmOptionsOf(description_.options, description_.report.id + 1))),
      vm_(shared != nullptr ? *shared : *ownVm_),
      summary_{.report = description_.report} {
  const int32_t records = description_.options.traceRecords;
  if (!trace && records > 0) trace = TraceRequest{.window = {.count = records}};
  running_ = std::make_unique<RunningTask>(vm_, description_, sandbox_.files(), std::move(input), std::move(trace));
  if (Observer* observer = running_->observer()) observer->taskBegins(*running_);
  const bool isMap = description_.report.kind == TaskKind::Map;
  vm_.start(
      image.method("shufflelab.job.Attempt", "run"),
      {Slot::of(java::newByteArray(vm_, description_.configuration)),
       Slot::of(isMap ? java::newByteArray(vm_, description_.split) : nullptr), Slot::of(description_.report.index)});
}

TaskExecution::~TaskExecution() = default;

bool TaskExecution::advance(int64_t steps) {
  if (!running_) return true;
  const auto outcome = runGuarded(vm_, steps);
  if (!outcome) {
    end(outcome.error());
  } else if (outcome->kind == Outcome::Kind::Returned) {
    end(std::nullopt);
  } else if (outcome->kind != Outcome::Kind::Paused) {
    if (outcome->kind == Outcome::Kind::Exited) summary_.exitStatus = outcome->value.i;
    end(failureOf(vm_, *outcome));
  }
  return !running_;
}

double TaskExecution::progress() const { return running_ ? running_->progress() : 1; }

void TaskExecution::end(std::optional<Failure> failure) {
  TaskReport& report = summary_.report;
  report.state = failure ? TaskReport::State::Failed : TaskReport::State::Succeeded;
  report.failure = std::move(failure);
  if (!report.failure) collectFiles();
  result_.output = running_->finish(summary_);
  summary_.console = sandbox_.takeConsole();
  if (ownVm_) summary_.millis = vm_.currentMillis() - description_.options.startMillis;
  running_.reset();
  ownVm_.reset();
}

void TaskExecution::collectFiles() {
  summary_.removed.assign(changes_.removed().begin(), changes_.removed().end());
  for (auto& [path, entry] : changes_.entries()) {
    if (entry.isDirectory) {
      summary_.folders.push_back(path);
    } else {
      if (entry.appendedFrom) {
        summary_.appended.push_back(path);
        entry.contents.append(std::exchange(entry.contents, {}).bytesFrom(*entry.appendedFrom));
      }
      summary_.report.files.push_back({path, entry.contents.size()});
      result_.files.push_back(std::move(entry.contents));
    }
  }
}

TaskResult TaskExecution::takeResult() {
  result_.summary = encode(summary_);
  return std::move(result_);
}

}  // namespace shufflelab::job
