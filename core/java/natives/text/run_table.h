#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace shufflelab::java {

// A function from 0, 1, 2... to integers that is constant over long runs.
class RunTable {
 public:
  struct Run {
    uint32_t begin;
    uint32_t end;
    int32_t value;
  };

  // Each run's length, then its value. Lengths are stored, not starts, because they compress far better.
  explicit RunTable(std::span<const int32_t> pairs) {
    uint32_t begin = 0;
    for (size_t i = 0; i < pairs.size(); i += 2) {
      runs_.push_back({begin, begin + pairs[i], pairs[i + 1]});
      begin = runs_.back().end;
    }
  }

  // 0 beyond the last run.
  int32_t operator[](uint32_t index) const {
    auto run = std::ranges::upper_bound(runs_, index, {}, &Run::end);
    return run == runs_.end() ? 0 : run->value;
  }

  [[nodiscard]] std::span<const Run> runs() const { return runs_; }

 private:
  std::vector<Run> runs_;
};

// The table for a generated array, built on first use.
template <const auto& kPairs>
const RunTable& runTable() {
  static const RunTable table(kPairs);
  return table;
}

}  // namespace shufflelab::java
