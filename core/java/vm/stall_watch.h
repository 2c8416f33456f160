#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <utility>

#include "core/java/vm/vm.h"

namespace shufflelab::java {

// After this much real time the step budget ends, whatever is left of it.
inline constexpr std::chrono::seconds kLongestStall{12};

// Measures the real time that a Vm has run since its step budget was last refilled. Steps only estimate time: one that
// searches a long string or throws takes a thousand times as long as most.
class StallWatch {
 public:
  using Clock = std::chrono::steady_clock;

  // Not for a Vm that has been given more time on purpose, nor natively, where sanitizers and debuggers slow it down.
  static bool suits([[maybe_unused]] const VmOptions& options) {
#ifdef __EMSCRIPTEN__
    return options.stepBudget <= VmOptions().stepBudget;
#else
    return false;
#endif
  }

  // The time since the last look was not the program's.
  void resume() { lastLook_ = Clock::now(); }

  [[nodiscard]] int64_t stepsBetweenLooks() const { return steps_; }

  // `budgetEnd` changes with every refill.
  Clock::duration look(int64_t budgetEnd) {
    const Clock::time_point previous = std::exchange(lastLook_, Clock::now());
    const Clock::duration gap = lastLook_ - previous;
    steps_ = gap > kSlowGap ? kFewestSteps : std::min(2 * steps_, kMostSteps);
    if (std::exchange(budgetEnd_, budgetEnd) != budgetEnd) stalled_ = {};
    return stalled_ += std::min(gap, kLongestGap);
  }

 private:
  // Looks are rare, as they cost time, unless steps have turned out slow.
  static constexpr int64_t kMostSteps = 200'000;
  static constexpr int64_t kFewestSteps = 100;
  static constexpr Clock::duration kSlowGap = std::chrono::milliseconds(100);
  // A longer gap means that the machine slept, or the browser froze the page.
  static constexpr Clock::duration kLongestGap = std::chrono::seconds(2);

  Clock::time_point lastLook_ = Clock::now();
  Clock::duration stalled_{};
  int64_t budgetEnd_ = 0;
  int64_t steps_ = kMostSteps;
};

}  // namespace shufflelab::java
