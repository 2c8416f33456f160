#pragma once

#include <cstdint>
#include <vector>

#include "core/java/vm/call_stack.h"

namespace shufflelab::java {

using FiberId = int32_t;

// The call stacks of a Vm's threads. Which one runs is decided in Java, by shufflelab.lang.Threads.
class Fibers {
 public:
  static constexpr FiberId kMain = 0;

  // The current fiber's stack. It has a fixed address, for the interpreter's sake.
  CallStack running;

  [[nodiscard]] FiberId current() const { return current_; }
  [[nodiscard]] size_t count() const { return parked_.size() - unused_.size(); }
  // Ended fibers and the current one are empty here.
  [[nodiscard]] const std::vector<CallStack>& parked() const { return parked_; }

  FiberId add(CallStack stack) {
    if (unused_.empty()) {
      parked_.push_back(std::move(stack));
      return static_cast<FiberId>(parked_.size() - 1);
    }
    const FiberId id = unused_.back();
    unused_.pop_back();
    parked_[id] = std::move(stack);
    return id;
  }

  void switchTo(FiberId id) {
    if (id != current_) exchangeFor(id);
  }

  // Requires a parked fiber.
  void remove(FiberId id) {
    parked_[id] = {};
    unused_.push_back(id);
  }

 private:
  [[gnu::noinline]] void exchangeFor(FiberId id) {
    std::swap(running, parked_[current_]);
    std::swap(running, parked_[id]);
    current_ = id;
  }
  std::vector<CallStack> parked_ = std::vector<CallStack>(1);
  std::vector<FiberId> unused_;
  FiberId current_ = kMain;
};

}  // namespace shufflelab::java
