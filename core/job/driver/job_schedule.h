#pragma once

#include <functional>
#include <map>
#include <vector>

#include "core/job/messages.h"
#include "core/job/run.h"

namespace shufflelab::job {

struct PlannedSplit {
  Split split;
  shuffle::Bytes bytes;
};

// Orders one job's maps and then its reducers, and commits their results in task order.
class JobSchedule {
 public:
  using Printer = std::function<void(const ConsoleChunk&)>;

  // `common` is what the descriptions of all its tasks share. `report` and `files` must outlive it.
  JobSchedule(JobReport& report, TaskDescription common, std::vector<PlannedSplit> splits, int32_t firstId,
              java::FileSystem& files, Printer print);

  // In task order.
  std::vector<TaskOrder> takeOrders();
  // Both ignore a task that is not awaited.
  void complete(int32_t id, TaskSummary summary, std::vector<FileContents> files);
  void lose(int32_t id, std::string reason);

  [[nodiscard]] bool ended() const { return phase_ == nullptr; }
  [[nodiscard]] RunProgress progress() const;
  // Set if a task called System.exit.
  [[nodiscard]] std::optional<int32_t> exitStatus() const { return exitStatus_; }
  [[nodiscard]] int64_t taskMillis() const { return taskMillis_; }

 private:
  struct Answer {
    TaskSummary summary;
    std::vector<FileContents> files;
  };

  // Null if it is not awaited.
  TaskReport* awaited(int32_t id);
  void beginPhase(std::vector<TaskReport>& tasks);
  void endPhase();
  [[nodiscard]] TaskOrder orderFor(const TaskReport& task) const;
  void commit(Answer answer);
  java::FileResult<void> applyChanges(const Answer& answer);
  java::FileResult<void> writeFile(const std::string& path, const FileContents& contents);

  JobReport& report_;
  std::shared_ptr<const shuffle::Bytes> configuration_;
  TaskDescription common_;  // Without the configuration.
  std::vector<PlannedSplit> splits_;
  java::FileSystem& files_;
  Printer print_;

  std::vector<TaskReport>* phase_ = nullptr;
  size_t committed_ = 0;  // Of the phase.
  std::vector<int32_t> ready_;
  std::map<int32_t, Answer> answers_;  // By index: those that wait for an earlier task.
  int32_t mapsDone_ = 0;
  int32_t reducesDone_ = 0;
  std::vector<std::vector<uint32_t>> segmentStarts_;  // By map and partition, and then the end.
  std::vector<std::vector<SegmentSize>> segments_;    // By map and partition.
  std::optional<int32_t> exitStatus_;
  int64_t taskMillis_ = 0;
};

}  // namespace shufflelab::job
