#include "core/checks/lab/subject.h"

#include <algorithm>

#include "core/checks/lab/text.h"
#include "core/job/in_process.h"

namespace shufflelab::checks {
namespace {

constexpr int64_t kSliceSteps = 1'000'000;

void addLines(Lines& lines, std::string_view text) {
  for (const std::string_view line : linesOf(text)) lines.emplace_back(withoutLineEnd(line));
}

// A trace stands in for files that are not text.
void addOutput(Lines& lines, java::FileSystem& files, const job::JobReport& job) {
  for (const job::TaskReport& task : job.reduces.empty() ? job.maps : job.reduces) {
    if (task.trace) {
      for (const job::OutputRecord& record : task.trace->outputs) {
        lines.push_back(record.key.value_or("") + '\t' + record.value.value_or(""));
      }
      continue;
    }
    for (const job::WrittenFile& file : task.files) {
      const std::string text = readRange(files, file.path, 0, file.bytes);
      if (!isPacked(text)) addLines(lines, text);
    }
  }
}

}  // namespace

const job::Failure* firstFailure(const job::RunResult& result) {
  const job::Failure* ofTask = job::firstTaskFailure(result);
  return ofTask != nullptr || !result.failure ? ofTask : &*result.failure;
}

Work<Outcome> Subject::run(const Input& input, job::RunOptions options, bool keepsLines) {
  ++runs;
  job::MemoryFileSystem scratch = input.over(files);
  job::RunRequest varied = request;
  varied.options = options;
  job::InProcessRun run(program, scratch, std::move(varied));
  Outcome outcome;
  size_t jobsRead = 0;
  for (bool ended = false; !ended; ++slices) {
    ended = run.advance(kSliceSteps);
    // At once, as the driver may go on to delete the files.
    const std::vector<job::JobReport>& jobs = run.result().jobs;
    if (jobs.size() > jobsRead && jobs.back().succeeded) {
      jobsRead = jobs.size();
      outcome.succeeded = options.variedJob == static_cast<int32_t>(jobsRead) - 1;
      if (keepsLines && (outcome.succeeded || !options.variedJob)) addOutput(outcome.lines, scratch, jobs.back());
      ended |= outcome.succeeded;
    }
    co_await Pause();
  }
  outcome.result = run.result();
  if (options.variedJob) co_return outcome;
  outcome.succeeded = firstFailure(outcome.result) == nullptr;
  for (const job::ConsoleChunk& chunk : outcome.result.console) {
    if (!chunk.task && chunk.stream == java::ConsoleStream::Out) addLines(outcome.lines, chunk.text);
  }
  co_return outcome;
}

}  // namespace shufflelab::checks
