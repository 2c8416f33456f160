#include "core/checks/failures/failures.h"

#include <algorithm>

#include "core/checks/lab/subject.h"

namespace shufflelab::checks {

std::vector<Finding> explainFailure(const java::Program& program, java::FileSystem& files,
                                    const job::RunResult& result) {
  const job::Failure* failure = firstFailure(result);
  if (failure == nullptr || failure->kind != job::Failure::Kind::Exception || result.jobs.empty()) return {};
  const auto failed = std::ranges::find(result.jobs, false, &job::JobReport::succeeded);
  const job::JobReport& job = failed != result.jobs.end() ? *failed : result.jobs.back();
  const Code code(program);
  Accident accident{code, files, result, job, *failure, failure->message + '\n'};
  for (const std::string& cause : failure->causes) accident.text += cause + '\n';
  if (const auto frame = std::ranges::find(failure->stack, false, &job::Frame::library);
      frame != failure->stack.end()) {
    accident.source = {frame->file, frame->line};
  }
  for (const auto explain : {missingConstructor, typeMismatch, illegalPartition, badInputLine}) {
    auto finding = explain(accident);
    if (!finding) continue;
    finding->job = static_cast<int32_t>(&job - result.jobs.data());
    return {std::move(*finding)};
  }
  return {};
}

}  // namespace shufflelab::checks
