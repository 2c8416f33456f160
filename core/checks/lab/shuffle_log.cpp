#include "core/checks/lab/shuffle_log.h"

#include <algorithm>

#include "core/checks/lab/bench.h"
#include "core/job/task/running_task.h"

namespace shufflelab::checks {

bool isReducer(const job::RunningTask& task) { return task.description().report.kind == job::TaskKind::Reduce; }

void ShuffleLog::taskBegins(job::RunningTask& task) {
  if (configuration.empty()) configuration = task.description().configuration;
  callStarts_.clear();
}

void ShuffleLog::mapped(job::RunningTask& task, java::Object& /*key*/, java::Object& value,
                        const shuffle::Record& record, int32_t partition) {
  records.push_back({std::string(shuffle::asText(record.key)), partition});
  rounding_.terms = std::max<int64_t>(rounding_.terms, std::ssize(records));
  if (job::formatOf(*value.type) == shuffle::Format::Text)
    return rounding_.addTerms(shuffle::asText(shuffle::contentOf(shuffle::Format::Text, record.value)));
  forEachPrimitive(task.vm(), &value, [&](java::ValueKind kind, java::Slot number) {
    if (kind == java::ValueKind::Float) rounding_.addTerm(number.f);
    if (kind == java::ValueKind::Double) rounding_.addTerm(number.d);
  });
}

void ShuffleLog::callBegins(job::RunningTask& task, java::Object& /*reducer*/) {
  if (isReducer(task)) callStarts_.push_back(task.currentGroups()->callStart().value());
}

void ShuffleLog::taskEnds(job::RunningTask& task) {
  if (callStarts_.empty()) return;
  const job::Groups& groups = *task.currentGroups();
  callStarts_.push_back(std::max(groups.position(), callStarts_.back() + 1));
  for (size_t index = 0; index + 1 < callStarts_.size(); ++index) {
    Call& call = calls.emplace_back(task.description().report.index);
    for (size_t at = callStarts_[index]; at < callStarts_[index + 1]; ++at) {
      const std::string_view key = shuffle::asText(groups.records()[at].record().key);
      if (call.keys.empty() || call.keys.back() != key) call.keys.emplace_back(key);
    }
  }
}

}  // namespace shufflelab::checks
