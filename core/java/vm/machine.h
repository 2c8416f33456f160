#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/java/vm/calling.h"
#include "core/java/vm/class_states.h"
#include "core/java/vm/fibers.h"
#include "core/java/vm/heap.h"
#include "core/java/vm/layout.h"
#include "core/java/vm/limit_reached.h"
#include "core/java/vm/stall_watch.h"
#include "core/java/vm/step_meter.h"
#include "core/java/vm/vm.h"

namespace shufflelab::java {

// Calls from C++ into Java that may be under way at once. Each takes a few frames of the JavaScript engine's stack, of
// which a browser's worker has some 7,000, and the compiler must still fit on top.
inline constexpr int kMaxNesting = 128;
// Each has a stack outside the heap, and the scheduler looks at them all.
inline constexpr size_t kMaxThreads = 10'000;

// The inside of a Vm; what the two share is explained in vm.h.
// machine.cpp runs calls, interpreter.cpp instructions, safepoint.cpp what interrupts them, and allocation.cpp memory.
class Machine {
 public:
  Machine(Vm& vm, Image& image, Environment& environment, const VmOptions& options);

  Image& image() { return image_; }
  Environment& environment() { return environment_; }
  [[nodiscard]] const VmOptions& options() const { return options_; }
  ClassStates& classes() { return classes_; }
  Heap& heap() { return heap_; }
  CallStack& stack() { return fibers_.running; }
  StepMeter& meter() { return meter_; }

  void start(Method& method, std::span<const Slot> arguments);
  Outcome run(int64_t steps);
  Slot call(Method& method, std::span<const Slot> arguments);
  // The linked method that a virtual call runs.
  Method& resolve(Object* receiver, Method& declared) {
    Method* target = receiver != nullptr ? image_.dispatch(*receiver->type, declared) : nullptr;
    if (target == nullptr) raiseUnresolved(receiver, declared);
    link(*target);
    return *target;
  }

  // Each of these is the last thing that a native does, and takes effect as it returns.
  void suspend();
  // Gives the method's result in place of the native's. Unlike call(), the method can pause and wait for threads.
  Slot tailCall(Method& method, std::vector<Slot> arguments);
  void switchFiber(FiberId next, bool endsCurrent);

  // A parked fiber that will run a static method, which must leave it through switchFiber.
  FiberId newFiber(Method& method, Object* argument);
  [[nodiscard]] FiberId currentFiber() const { return fibers_.current(); }
  // False while the fiber's call from C++ lies beneath another fiber's, which must end first.
  [[nodiscard]] bool canResume(FiberId fiber) const;

  void refillBudget() { budgetEnd_ = meter_.now() + options_.stepBudget; }
  // Throws Halt if the budget is spent.
  void checkBudget();
  // The share of the budget that is left, for work that interrupts the program's own and must not refill it.
  [[nodiscard]] double budgetLeft() const;
  void setBudgetLeft(double share);
  [[nodiscard]] int64_t elapsedNanos() const { return (isClockStill_ ? 0 : meter_.now()) + sleptNanos_; }
  // From now on steps take no time.
  void stillClock() { isClockStill_ = true; }
  // If set, it hears of all bytes that become a String and are not just ASCII.
  std::function<void(std::string_view)>& decodingListener() { return decodingListener_; }
  void advanceClock(int64_t nanos) { sleptNanos_ += nanos; }
  [[nodiscard]] std::vector<StackFrame> stackTrace() const;

  Object* allocate(Class& type, uint64_t bytes) {
    Object* object = heap_.tryAllocate(type, bytes);
    return object != nullptr ? object : allocateSlowly(type, bytes);
  }
  // For memory that the program keeps outside the heap until the Vm ends. Raises OutOfMemoryError.
  void countAgainstHeap(size_t bytes);
  // For the exception that reports a full heap.
  Object* allocateBeyondLimit(Class& type, size_t bytes);
  [[noreturn]] void raiseNegativeSize(int32_t length);
  void requestCollection();
  int32_t identityHash(Object& object);
  Handle*& firstHandle() { return firstHandle_; }

 private:
  static constexpr int64_t kNever = std::numeric_limits<int64_t>::max() / 2;

  // A call from C++ that has not ended.
  struct Activation {
    FiberId fiber;
    size_t entry;  // Its entry frame's CallStack::position.
  };
  struct TailCall {
    Method* method;
    std::vector<Slot> arguments;
  };
  struct FiberSwitch {
    FiberId next;
    bool endsCurrent;
  };
  // Nothing means that the interpreter goes on.
  using Stop = std::optional<Outcome::Kind>;

  // machine.cpp
  void link(Method& method) {
    if (method.linkage.kind == Linkage::Kind::Unlinked) linkFirst(method);
  }
  [[gnu::noinline]] void linkFirst(Method& method);
  [[noreturn, gnu::noinline]] void raiseUnresolved(const Object* receiver, const Method& declared);

  void reserveStack(size_t bytes);
  void beginActivation(Method& method, std::span<const Slot> arguments);
  void endActivation();
  [[gnu::noinline]] Slot callNative(Method& method, std::span<const Slot> arguments);
  // `entered` is the top frame's method if that has just been called, or else null.
  Outcome::Kind execute(Method* entered);
  [[gnu::noinline]] bool unwind(Object* exception);

  [[gnu::noinline]] void locate(LimitReached& limit) const;

  // interpreter.cpp
  Outcome::Kind interpret(bool beginsAtAlarm);

  void fillInlineCache(CallSite& site, Object* receiver);
  // Runs the top frame's instruction, which allocates or is a floating remainder.
  // It is static so that hot code can call it.
  static void runLongInstruction(Machine* machine);
  // Leaves the caller on top, with its result. True if the alarm has rung.
  [[gnu::always_inline]] bool runNative(const Method& target, Frame caller) {
    std::byte* arguments = caller.base + caller.pc->b;
    passArguments(caller, arguments);
    Frame& top = stack().top = caller;
    const int64_t result = target.native(vm_, reinterpret_cast<Slot*>(arguments));
    top[top.pc->a].l = result;  // The stack moves if the native calls Java and that makes it grow.
    return meter_.spend(kNativeCallSteps);
  }

  // hot/running.cpp
  [[gnu::noinline]] bool warmUp(Method& method);
  void translate(Method& method);
  HotStop leave(const HotMethod::Exit& exit, std::byte* base);
  HotStop runHot(Method& method, int32_t start, int32_t depth);
  void returnFromHot(const Method& method);
  HotStop enterHotCode();
  // Runs a method that C++ has just called. If it returns, its result is in result_.
  HotStop runHotToEnd(Method& method);
  HotStop callFromHotCode(int32_t depth);

  // safepoint.cpp
  Stop safepoint();
  bool hasStalled();
  void preempt();
  [[nodiscard]] bool isCalledBackByLibrary() const;

  // allocation.cpp
  [[gnu::noinline]] Object* allocateSlowly(Class& type, uint64_t bytes);
  Object* allocateOrCollect(Class& type, uint64_t bytes);
  [[noreturn]] void raiseOutOfMemory();
  void collect();
  void markFrames(const CallStack& stack);

  StepMeter meter_;
  Fibers fibers_;
  Heap heap_;
  ClassStates classes_;
  Vm& vm_;
  Vm* vmAddress_ = &vm_;  // For hot code.
  Image& image_;
  Environment& environment_;
  VmOptions options_;

  std::vector<Activation> activations_;
  int nesting_ = 0;                     // How many call()s are under way.
  Class* awaitsInitializer_ = nullptr;  // The class of the method that start() was given.
  Slot result_{};                       // What the innermost activation returned or threw.

  bool isSuspending_ = false;

  std::optional<TailCall> tailCall_;
  std::optional<FiberSwitch> fiberSwitch_;

  // Times, in steps.
  int64_t budgetEnd_;
  int64_t sliceEnd_ = kNever;
  int64_t turnEnd_ = kNever;  // Of the current thread.
  int64_t turnStart_ = 0;
  int64_t nextLook_;  // Of the StallWatch.
  int64_t sleptNanos_ = 0;
  bool isClockStill_ = false;
  std::function<void(std::string_view)> decodingListener_;

  StallWatch stallWatch_;
  Handle* firstHandle_ = nullptr;
  std::vector<Object*> nativeArguments_;  // Of the natives that call() is running.
  uint64_t hashCount_ = 0;
  Method* giveWay_ = nullptr;
};

// Spreads the bits of a counter, for hashes and seeds.
constexpr uint64_t scramble(uint64_t value) {
  value *= 0x9E3779B97F4A7C15;
  value = (value ^ (value >> 32)) * 0xD6E8FEB86659FD93;
  return value ^ (value >> 32);
}

}  // namespace shufflelab::java
