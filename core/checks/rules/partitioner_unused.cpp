#include <algorithm>

#include "core/checks/rules/rules.h"

namespace shufflelab::checks {
namespace {

// A partitioner that stays below kMostNamed with this many reducers returns fixed numbers.
constexpr int32_t kManyReducers = 32;
constexpr int32_t kMostNamed = 16;

std::optional<Edit> setReducers(const Trial& trial, int32_t count) {
  const Code::Call* partitioner = trial.code.setter(trial.job, {"setPartitionerClass"});
  const Code::Call* call = trial.code.callBeside(partitioner, "setNumReduceTasks");
  if (call == nullptr) return trial.code.addCallAfter(partitioner, "setNumReduceTasks(" + std::to_string(count) + ')');
  if (call->arguments.front().constant != "1") return std::nullopt;
  return Edit{call->arguments.front().range, std::to_string(count)};
}

}  // namespace

Verdict partitionerUnused(Trial& trial) {
  const std::string& partitioner = trial.classes.partitioner;
  const bool isDefault = trial.code.find(partitioner) == nullptr && simpleName(partitioner) == "HashPartitioner";
  if (trial.job.reduces.size() != 1 || isDefault) co_return std::nullopt;
  const bool sortsTotally = simpleName(partitioner) == "TotalOrderPartitioner";
  Finding finding{
      // One reducer keeps groups together, and sorts everything, without any help.
      .level = trial.classes.groupingComparator || sortsTotally ? Level::Note : Level::Warning,
      .message = phrase("Hadoop never calls {a}, because the job has only one reducer.", simpleName(partitioner)),
      .fix = phrase("Call setNumReduceTasks with one reducer for each number that the partitioner can return."),
      .source = trial.code.lineOf(trial.job, {"setPartitionerClass"}),
      .evidence = {{phrase("Partitioner"), simpleName(partitioner)}, {phrase("Reducers"), "1"}}};
  // Its partition file is made for one number of reducers.
  if (sortsTotally) co_return finding;
  int32_t wanted = 0;
  for (const ShuffleLog::Mapped& record : (co_await trial.shuffle({.reducers = kManyReducers}))->records) {
    wanted = std::max(wanted, record.partition + 1);
  }
  if (wanted < 2 || wanted > kMostNamed) wanted = kMoreReducers;
  finding.otherRun = Variation{.reducers = wanted};
  finding.edit = setReducers(trial, wanted);
  co_return finding;
}

}  // namespace shufflelab::checks
