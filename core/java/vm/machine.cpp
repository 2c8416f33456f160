#include "core/java/vm/machine.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace shufflelab::java {
namespace {

template <class Action>
class OnExit {
 public:
  explicit OnExit(Action action) : action_(action) {}
  OnExit(const OnExit&) = delete;
  OnExit& operator=(const OnExit&) = delete;
  ~OnExit() { action_(); }

 private:
  Action action_;
};

const Handler* findHandler(const Code& code, uint32_t instruction, const Class& thrown) {
  for (const Handler& handler : code.handlers) {
    const bool covers = instruction >= handler.begin && instruction < handler.end;
    if (covers && (handler.type == nullptr || thrown.isSubclassOf(*handler.type))) return &handler;
  }
  return nullptr;
}

}  // namespace

Machine::Machine(Vm& vm, Image& image, Environment& environment, const VmOptions& options)
    : heap_(options.heapLimit, options.collectAlways),
      classes_(vm),
      vm_(vm),
      image_(image),
      environment_(environment),
      options_(options),
      budgetEnd_(options.stepBudget),
      nextLook_(StallWatch::suits(options) ? 0 : kNever) {}

void Machine::linkFirst(Method& method) {
  if (image_.link(method)) return;
  const bool isNative = (method.modifiers & kNative) != 0;
  vm_.raise(isNative ? "java.lang.UnsatisfiedLinkError" : "java.lang.AbstractMethodError",
            method.owner->name + '.' + method.signature);
}

void Machine::raiseUnresolved(const Object* receiver, const Method& declared) {
  if (receiver == nullptr) vm_.raise("java.lang.NullPointerException");
  vm_.raise("java.lang.AbstractMethodError", receiver->type->name + '.' + declared.signature);
}

void Machine::reserveStack(size_t bytes) {
  if (!stack().reserve(bytes)) vm_.raise("java.lang.StackOverflowError");
}

[[gnu::always_inline]] inline void Machine::beginActivation(Method& method, std::span<const Slot> arguments) {
  reserveStack(CallStack::kEntryBytes + CallStack::bytesFor(method));
  stack().pushEntry(Op::Leave);
  activations_.push_back({fibers_.current(), stack().position()});
  stack().push(method, arguments);
}

void Machine::endActivation() {
  fibers_.switchTo(activations_.back().fiber);
  stack().popThrough(activations_.back().entry);
  activations_.pop_back();
}

void Machine::start(Method& method, std::span<const Slot> arguments) {
  link(method);
  if (method.code == nullptr) throw std::logic_error("Cannot start the native method " + method.signature);
  beginActivation(method, arguments);
  awaitsInitializer_ = method.owner;
  refillBudget();
}

Outcome Machine::run(int64_t steps) {
  if (activations_.empty()) throw std::logic_error("The Vm has nothing to run");
  sliceEnd_ = meter_.now() + std::min(steps, kNever);
  meter_.ring();
  stallWatch_.resume();
  bool hasEnded = true;
  const OnExit finish([&] {
    sliceEnd_ = kNever;
    if (hasEnded) endActivation();
  });
  try {
    if (Class* type = std::exchange(awaitsInitializer_, nullptr)) classes_.initialize(*type);
    const Outcome::Kind kind = execute(nullptr);
    hasEnded = kind != Outcome::Kind::Paused && kind != Outcome::Kind::Suspended;
    return {.kind = kind, .value = hasEnded ? result_ : Slot{}};
  } catch (const JavaThrow& thrown) {
    return {.kind = Outcome::Kind::Threw, .value = Slot::of(thrown.exception)};
  } catch (Halt& halt) {
    return std::move(halt.outcome);
  }
}

Slot Machine::call(Method& method, std::span<const Slot> arguments) {
  link(method);
  if (nesting_ == kMaxNesting) vm_.raise("java.lang.StackOverflowError");
  ++nesting_;
  const OnExit unnest([&] { --nesting_; });
  if (method.native != nullptr) return callNative(method, arguments);

  beginActivation(method, arguments);
  const OnExit finish([&] { endActivation(); });
  if (execute(&method) == Outcome::Kind::Threw) throw JavaThrow{result_.ref};
  return result_;
}

Slot Machine::callNative(Method& method, std::span<const Slot> arguments) {
  const OnExit release([&, held = nativeArguments_.size()] { nativeArguments_.resize(held); });
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (method.parameters[i] == ValueKind::Reference) nativeArguments_.push_back(arguments[i].ref);
  }
  meter_.charge(kNativeCallSteps);
  return {.l = method.native(vm_, arguments.data())};
}

[[gnu::always_inline]] inline Outcome::Kind Machine::execute(Method* entered) {
  for (;; entered = nullptr) {
    try {
      HotStop stop = meter_.spend(kCallSteps) ? HotStop::Alarm : HotStop::Unusual;
      if (stop != HotStop::Alarm && entered != nullptr) stop = runHotToEnd(*entered);
      return stop == HotStop::Returned ? Outcome::Kind::Returned : interpret(stop == HotStop::Alarm);
    } catch (const JavaThrow& thrown) {
      if (!unwind(thrown.exception)) return Outcome::Kind::Threw;
    } catch (LimitReached& limit) {
      locate(limit);
      throw;
    }
  }
}

void Machine::locate(LimitReached& limit) const {
  if (limit.stack.empty()) limit.stack = stackTrace();
}

// Moves the top frame to the exception's handler. False if it came to an entry frame first.
bool Machine::unwind(Object* exception) {
  meter_.charge(kUnwindSteps);
  Frame& frame = stack().top;
  for (; frame.header().method != nullptr; frame = frame.header().caller) {
    const Method& method = *frame.header().method;
    if (const Handler* handler = findHandler(*method.code, frame.instructionIndex(), *exception->type)) {
      frame[handler->exception] = Slot::of(exception);
      frame.pc = method.linkage.start + handler->target;
      return true;
    }
  }
  result_ = Slot::of(exception);
  return false;
}

void Machine::suspend() {
  if (nesting_ > 0) {
    vm_.raise("java.lang.IllegalStateException",
              "ShuffleLab cannot wait for a job inside a static initializer or a call made by the framework");
  }
  isSuspending_ = true;
  meter_.ring();
}

Slot Machine::tailCall(Method& method, std::vector<Slot> arguments) {
  link(method);
  if (method.native != nullptr) return call(method, arguments);
  reserveStack(CallStack::bytesFor(method));
  tailCall_ = {&method, std::move(arguments)};
  meter_.ring();
  return {};
}

void Machine::switchFiber(FiberId next, bool endsCurrent) {
  fiberSwitch_ = {next, endsCurrent};
  meter_.ring();
}

FiberId Machine::newFiber(Method& method, Object* argument) {
  link(method);
  if (fibers_.count() == kMaxThreads) {
    vm_.raise("java.lang.OutOfMemoryError",
              "unable to create native thread: ShuffleLab runs at most " + std::to_string(kMaxThreads) + " at once");
  }
  CallStack stack;
  if (!stack.reserve(CallStack::kEntryBytes + CallStack::bytesFor(method))) raiseOutOfMemory();
  stack.pushEntry(Op::Leave);
  stack.push(method, std::array{Slot::of(argument)});
  if (fibers_.count() == 1) turnStart_ = turnEnd_ = meter_.now();
  meter_.ring();
  return fibers_.add(std::move(stack));
}

bool Machine::canResume(FiberId fiber) const {
  return activations_.back().fiber == fiber ||
         std::ranges::find(activations_, fiber, &Activation::fiber) == activations_.end();
}

std::vector<StackFrame> Machine::stackTrace() const {
  std::vector<StackFrame> trace;
  fibers_.running.walk([&](const Method& method, Frame frame) {
    trace.push_back({&method, image_.linker().lineOf(method, frame.instructionIndex())});
    return true;
  });
  return trace;
}

}  // namespace shufflelab::java
