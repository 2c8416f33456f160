#include "core/job/trace.h"

namespace shufflelab::job {

const Failure* firstTaskFailure(const RunResult& result) {
  for (const JobReport& job : result.jobs) {
    for (const auto* phase : {&job.maps, &job.reduces}) {
      for (const TaskReport& task : *phase) {
        if (task.failure) return &*task.failure;
      }
    }
  }
  return nullptr;
}

}  // namespace shufflelab::job
