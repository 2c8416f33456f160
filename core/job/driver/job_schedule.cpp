#include "core/job/driver/job_schedule.h"

#include <algorithm>
#include <utility>

#include "core/job/counters.h"
#include "core/job/paths.h"

namespace shufflelab::job {
namespace {

constexpr int32_t kMostAttempts = 2;
// With more tasks than this, each shows fewer records, so that a job's trace stays small.
constexpr int64_t kFullyTracedTasks = 16;

}  // namespace

JobSchedule::JobSchedule(JobReport& report, TaskDescription common, std::vector<PlannedSplit> splits, int32_t firstId,
                         java::FileSystem& files, Printer print)
    : report_(report),
      configuration_(std::make_shared<const shuffle::Bytes>(std::exchange(common.configuration, {}))),
      common_(std::move(common)),
      splits_(std::move(splits)),
      files_(files),
      print_(std::move(print)) {
  std::ranges::stable_sort(splits_, std::greater(), [](const PlannedSplit& planned) { return planned.split.length; });
  int32_t id = firstId;
  for (const PlannedSplit& planned : splits_) {
    report_.maps.push_back({.id = id, .kind = TaskKind::Map, .index = id - firstId, .split = planned.split});
    ++id;
  }
  for (int32_t index = 0; index < common_.reducers; ++index) {
    report_.reduces.push_back({.id = id++, .kind = TaskKind::Reduce, .index = index});
  }
  if (int32_t& traced = common_.options.traceRecords; traced > 0 && id - firstId > kFullyTracedTasks) {
    traced = static_cast<int32_t>(std::max<int64_t>(1, traced * kFullyTracedTasks / (id - firstId)));
  }
  beginPhase(report_.maps);
}

void JobSchedule::beginPhase(std::vector<TaskReport>& tasks) {
  phase_ = &tasks;
  committed_ = 0;
  for (const TaskReport& task : tasks) ready_.push_back(task.index);
  if (tasks.empty()) endPhase();
}

void JobSchedule::endPhase() {
  const bool succeeded = std::ranges::all_of(*phase_, [](const TaskReport& task) { return !task.failure; });
  ready_.clear();
  answers_.clear();
  if (succeeded && phase_ == &report_.maps) return beginPhase(report_.reduces);
  report_.succeeded = succeeded;
  phase_ = nullptr;
}

std::vector<TaskOrder> JobSchedule::takeOrders() {
  std::vector<TaskOrder> orders;
  for (const int32_t index : std::exchange(ready_, {})) {
    TaskReport& task = (*phase_)[index];
    ++task.attempts;
    orders.push_back(orderFor(task));
  }
  return orders;
}

TaskOrder JobSchedule::orderFor(const TaskReport& task) const {
  TaskOrder order{.id = task.id, .job = common_.job, .kind = task.kind, .index = task.index};
  TaskDescription description = common_;
  description.report = task;
  if (task.kind == TaskKind::Map) {
    description.split = splits_[task.index].bytes;
    order.bytes = splits_[task.index].split.length;
  } else {
    for (const TaskReport& map : report_.maps) {
      const SegmentSize size = segments_[map.index][task.index];
      const uint32_t start = segmentStarts_[map.index][task.index];
      description.segments.push_back(size);
      if (size.bytes > 0) order.inputs.push_back({map.id, start, start + size.bytes});
      order.bytes += size.bytes;
    }
  }
  order.description = {configuration_, encode(description)};
  return order;
}

TaskReport* JobSchedule::awaited(int32_t id) {
  if (ended()) return nullptr;
  const int32_t index = id - phase_->front().id;
  const bool waits = std::cmp_greater_equal(index, committed_) && std::cmp_less(index, phase_->size());
  return waits && !answers_.contains(index) ? &(*phase_)[index] : nullptr;
}

void JobSchedule::complete(int32_t id, TaskSummary summary, std::vector<FileContents> files) {
  const TaskReport* task = awaited(id);
  if (task == nullptr) return;
  ++(task->kind == TaskKind::Map ? mapsDone_ : reducesDone_);
  answers_.emplace(task->index, Answer{std::move(summary), std::move(files)});
  while (!answers_.empty() && std::cmp_equal(answers_.begin()->first, committed_)) {
    commit(std::move(answers_.extract(answers_.begin()).mapped()));
  }
}

void JobSchedule::lose(int32_t id, std::string reason) {
  const TaskReport* task = awaited(id);
  if (task == nullptr) return;
  if (task->attempts < kMostAttempts) return ready_.push_back(task->index);
  TaskSummary summary{.report = *task};
  summary.report.failure = Failure{.kind = Failure::Kind::WorkerLost, .message = std::move(reason)};
  complete(id, std::move(summary), {});
}

void JobSchedule::commit(Answer answer) {
  TaskSummary& summary = answer.summary;
  for (const ConsoleChunk& chunk : summary.console) print_(chunk);
  if (!summary.report.failure) {
    if (const auto applied = applyChanges(answer); !applied) {
      summary.report.failure = Failure{.kind = Failure::Kind::Commit, .message = applied.error()};
    }
  }
  TaskReport& task = (*phase_)[committed_++] = std::move(summary.report);
  task.state = task.failure ? TaskReport::State::Failed : TaskReport::State::Succeeded;
  taskMillis_ += summary.millis;
  if (task.failure) {
    task.files.clear();
    if (task.failure->kind == Failure::Kind::Exit) exitStatus_ = summary.exitStatus;
    // The other tasks would most likely be as endless.
    const Failure::Kind kind = task.failure->kind;
    if (exitStatus_ || kind == Failure::Kind::OutOfSteps || kind == Failure::Kind::Limit) return endPhase();
  } else {
    addCounters(report_.counters, task.counters);
  }
  if (task.kind == TaskKind::Map) {
    std::vector<uint32_t>& starts = segmentStarts_.emplace_back(1, 0);
    for (const SegmentSize& size : summary.segments) starts.push_back(starts.back() + size.bytes);
    segments_.push_back(std::move(summary.segments));
  }
  if (committed_ == phase_->size()) endPhase();
}

java::FileResult<void> JobSchedule::applyChanges(const Answer& answer) {
  java::FileResult<void> result;
  for (const std::string& path : answer.summary.removed) {
    // Another task may have removed it too.
    if (result && files_.stat(path).value_or(std::nullopt)) result = files_.remove(path);
  }
  for (const std::string& path : answer.summary.folders) {
    if (result) result = files_.makeDirectories(path);
  }
  for (size_t index = 0; index < answer.files.size() && result; ++index) {
    const std::string& path = answer.summary.report.files.at(index).path;
    const bool appends =
        std::ranges::contains(answer.summary.appended, path) && files_.stat(path).value_or(std::nullopt);
    result = appends ? answer.files[index].appendTo(files_, path) : writeFile(path, answer.files[index]);
  }
  return result;
}

// Under its own name, a file is whole or not there, even if the disk fills up or the process is killed.
java::FileResult<void> JobSchedule::writeFile(const std::string& path, const FileContents& contents) {
  const std::string temporary = childOf(parentOf(path), "." + std::string(nameOf(path)) + ".tmp");
  return files_.create(temporary).and_then([&] {
    auto result = contents.appendTo(files_, temporary).and_then([&] { return files_.rename(temporary, path); });
    if (!result) std::ignore = files_.remove(temporary);
    return result;
  });
}

RunProgress JobSchedule::progress() const {
  return {.job = common_.job + 1,
          .maps = static_cast<int32_t>(report_.maps.size()),
          .mapsDone = mapsDone_,
          .reduces = common_.reducers,
          .reducesDone = reducesDone_};
}

}  // namespace shufflelab::job
