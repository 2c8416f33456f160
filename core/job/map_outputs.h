#pragma once

#include <map>
#include <utility>

#include "core/job/task_order.h"

namespace shufflelab::job {

// Keeps the maps' output for the reducers, where no host does.
class MapOutputs {
 public:
  void keep(const TaskOrder& order, shuffle::Bytes output) {
    if (std::exchange(job_, order.job) != order.job) outputs_.clear();
    outputs_[order.id] = std::move(output);
  }

  // The order's inputs, end to end.
  [[nodiscard]] shuffle::Bytes gather(const TaskOrder& order) const {
    shuffle::Bytes input;
    if (!order.inputs.empty()) input.reserve(static_cast<size_t>(order.bytes));
    for (const auto& [task, begin, end] : order.inputs) {
      const uint8_t* output = outputs_.at(task).data();
      input.insert(input.end(), output + begin, output + end);
    }
    return input;
  }

 private:
  int32_t job_ = 0;
  std::map<int32_t, shuffle::Bytes> outputs_;
};

}  // namespace shufflelab::job
