#pragma once

#include <string>
#include <vector>

#include "core/checks/lab/output.h"
#include "core/job/observer.h"

namespace shufflelab::checks {

// The keys of one job, as bytes: where the maps sent them, and which reduce calls they reached.
struct ShuffleLog final : job::Observer {
  struct Mapped {
    std::string key;
    int32_t partition = 0;
  };
  struct Call {
    int32_t reducer = 0;
    std::vector<std::string> keys;  // In order, and without repeats of the one before.
  };

  // It adds the numbers in the values to `rounding`.
  explicit ShuffleLog(Rounding& rounding) : rounding_(rounding) {}

  void taskBegins(job::RunningTask& task) override;
  void mapped(job::RunningTask& task, java::Object& key, java::Object& value, const shuffle::Record& record,
              int32_t partition) override;
  void callBegins(job::RunningTask& task, java::Object& reducer) override;
  void taskEnds(job::RunningTask& task) override;

  shuffle::Bytes configuration;
  std::vector<Mapped> records;
  std::vector<Call> calls;  // Each reducer's are together, in order.

 private:
  Rounding& rounding_;
  std::vector<size_t> callStarts_;  // Of the reducer that is running.
};

bool isReducer(const job::RunningTask& task);

}  // namespace shufflelab::checks
