#pragma once

#include <map>
#include <tuple>
#include <utility>

#include "core/job/file_contents.h"
#include "core/job/task_order.h"

namespace shufflelab::job {

// Keeps the maps' output for the reducers, where no host does.
class MapOutputs {
 public:
  void keep(const TaskOrder& order, FileContents output) {
    if (std::exchange(job_, order.job) != order.job) outputs_.clear();
    outputs_[order.id] = std::move(output);
  }

  // The order's inputs, end to end.
  [[nodiscard]] shuffle::Bytes gather(const TaskOrder& order) const {
    shuffle::Bytes input;
    if (!order.inputs.empty()) input.reserve(static_cast<size_t>(order.bytes));
    for (const auto& [task, begin, end] : order.inputs) {
      input.resize(input.size() + (end - begin));
      std::ignore = outputs_.at(task).read(begin, std::span(input).last(end - begin));
    }
    return input;
  }

 private:
  int32_t job_ = 0;
  std::map<int32_t, FileContents> outputs_;
};

}  // namespace shufflelab::job
