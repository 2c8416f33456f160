// What happens at a safepoint once the StepMeter's alarm has rung.

#include <algorithm>
#include <utility>

#include "core/java/vm/machine.h"

namespace shufflelab::java {
namespace {

// How long a thread runs before the others get a turn.
constexpr int64_t kTurnSteps = 200'000;
// How long it may stay in code that the library called, such as a key's hashCode(), before it loses its turn even
// there.
constexpr int64_t kLongestTurnSteps = 100 * kTurnSteps;
// The room that the scheduler needs on a thread's stack.
constexpr size_t kSchedulerStackBytes = 2048;
// How soon to look again when a turn or a slice is over but cannot end here.
constexpr int64_t kRetrySteps = 1000;
constexpr int64_t kSliceRetrySteps = 100'000;

}  // namespace

Machine::Stop Machine::safepoint() {
  if (tailCall_) {
    const TailCall call = *std::exchange(tailCall_, std::nullopt);
    --stack().top.pc;  // Back to the native's call, which receives the result.
    stack().push(*call.method, call.arguments);
  }
  if (fiberSwitch_) {
    const auto [next, endsCurrent] = *std::exchange(fiberSwitch_, std::nullopt);
    const FiberId previous = fibers_.current();
    fibers_.switchTo(next);
    if (endsCurrent) fibers_.remove(previous);
    turnStart_ = meter_.now();
    turnEnd_ = turnStart_ + kTurnSteps;
  }
  if (heap_.wantsCollection()) collect();
  if (std::exchange(isSuspending_, false)) return Outcome::Kind::Suspended;

  checkBudget();
  const int64_t now = meter_.now();
  const bool isSliceOver = now > sliceEnd_;
  if (isSliceOver && nesting_ == 0) return Outcome::Kind::Paused;
  if (now > turnEnd_) preempt();
  meter_.setAlarm(std::min({budgetEnd_, isSliceOver ? now + kSliceRetrySteps : sliceEnd_, turnEnd_, nextLook_}));
  return std::nullopt;
}

void Machine::checkBudget() {
  const int64_t now = meter_.now();
  if (now > budgetEnd_ || (now > nextLook_ && hasStalled())) {
    refillBudget();
    throw Halt{{.kind = Outcome::Kind::OutOfSteps, .stack = stackTrace()}};
  }
}

bool Machine::hasStalled() {
  const bool hasStalled = stallWatch_.look(budgetEnd_) > kLongestStall;
  nextLook_ = meter_.now() + stallWatch_.stepsBetweenLooks();
  return hasStalled;
}

double Machine::budgetLeft() const {
  return static_cast<double>(budgetEnd_ - meter_.now()) / static_cast<double>(options_.stepBudget);
}

void Machine::setBudgetLeft(double share) {
  budgetEnd_ = meter_.now() + static_cast<int64_t>(share * static_cast<double>(options_.stepBudget));
  meter_.ring();
}

// Makes the thread call the scheduler. The library has no locks, so this happens only in a user's code.
void Machine::preempt() {
  if (fibers_.count() == 1) {
    turnEnd_ = kNever;
    return;
  }
  const int64_t now = meter_.now();
  const Method* running = stack().top.header().method;
  if (running == nullptr || running->owner->isLibrary) {
    // The delay varies, or a loop might be in the library at every look.
    turnEnd_ = now + static_cast<int64_t>(scramble(now) % kRetrySteps);
    return;
  }
  turnEnd_ = now + kTurnSteps;
  if (activations_.size() > 1 || nesting_ > 0) return;
  if (now - turnStart_ < kLongestTurnSteps && isCalledBackByLibrary()) return;
  if (!stack().reserve(kSchedulerStackBytes)) return;
  if (giveWay_ == nullptr) giveWay_ = &image_.method("shufflelab.lang.Threads", "giveWay()");
  link(*giveWay_);
  stack().pushEntry(Op::Resume);
  stack().push(*giveWay_, {});
}

// Whether the JDK is in the middle of something that the user's code asked of it.
bool Machine::isCalledBackByLibrary() const {
  bool isInsideJdk = false;
  bool hasUserCaller = false;
  fibers_.running.walk([&](const Method& method, Frame) {
    if (method.owner->isLibrary) {
      isInsideJdk |= method.owner->name.starts_with("java.");
    } else {
      hasUserCaller = isInsideJdk;
    }
    return !hasUserCaller;
  });
  return hasUserCaller;
}

}  // namespace shufflelab::java
