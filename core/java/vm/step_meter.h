#pragma once

#include <cstdint>

namespace shufflelab::java {

// What work costs, so that a step takes about as long as one instruction whatever a program does.
inline constexpr int32_t kCallSteps = 10;
inline constexpr int32_t kNativeCallSteps = 12;
inline constexpr int32_t kUnwindSteps = 200;
inline constexpr int32_t kCollectionSteps = 2000;
inline constexpr int32_t kAllocatedBytesPerStep = 8;
// A loop costs its length each time round. The ceiling is for long bodies that are mostly skipped.
inline constexpr int32_t kFewestLoopSteps = 4;
inline constexpr int32_t kMostLoopSteps = 64;

// Counts steps towards an alarm, so that a safepoint needs only one test for all that might interrupt it.
class StepMeter {
 public:
  // True if the alarm has rung.
  [[nodiscard]] bool spend(int64_t steps) { return (remaining_ -= steps) < 0; }
  [[nodiscard]] bool hasRung() const { return remaining_ < 0; }
  void charge(int64_t steps) { remaining_ -= steps; }

  [[nodiscard]] int64_t now() const { return alarm_ - remaining_; }

  void setAlarm(int64_t time) {
    remaining_ = time - now();
    alarm_ = time;
  }
  void ring() { setAlarm(now() - 1); }

 private:
  friend class Machine;  // For hot code.

  int64_t remaining_ = 0;
  int64_t alarm_ = 0;
};

}  // namespace shufflelab::java
