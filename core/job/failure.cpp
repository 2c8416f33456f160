#include "core/job/failure.h"

#include <algorithm>
#include <new>

#include "core/java/vm/limit_reached.h"
#include "core/java/vm/throwables.h"

namespace shufflelab::job {
namespace {

using java::Object;
using java::Outcome;
using java::StackFrame;
using java::Vm;

constexpr size_t kMostCauses = 16;  // A chain of causes may be a cycle.
constexpr size_t kMostFrames = 100;

bool isUsers(const StackFrame& frame) { return !frame.method->owner->isLibrary; }

// In One JVM mode, the driver's frames lie beneath a task's.
bool beginsTask(const StackFrame& frame) {
  return frame.method->name == "run" && frame.method->owner->name == "shufflelab.job.Attempt";
}

std::vector<Frame> framesOf(const std::vector<StackFrame>& stack) {
  std::vector<Frame> frames;
  for (const StackFrame& frame : stack) {
    if (beginsTask(frame) || frames.size() == kMostFrames) break;
    const java::Class& owner = *frame.method->owner;
    if (owner.name.starts_with("shufflelab.")) continue;
    frames.push_back({owner.name, frame.method->name, owner.sourcePath, frame.line, owner.isLibrary});
  }
  return frames;
}

std::string textOf(Vm& vm, Object& throwable) {
  try {
    vm.refillBudget();
    const java::Slot text =
        vm.callVirtual(vm.image().method("java.lang.Object", "toString()"), {java::Slot::of(&throwable)});
    return text.ref != nullptr ? static_cast<java::String*>(text.ref)->toUtf8() : "null";
  } catch (...) {  // The user's own toString has failed, in whatever way.
    return throwable.type->name;
  }
}

Failure describeException(Vm& vm, Object& exception) {
  const java::Handle keep(vm, &exception);
  auto& throwables = vm.state<java::Throwables>();
  Failure failure{.message = textOf(vm, exception), .stack = framesOf(throwables.stackOf(exception))};
  Object* last = &exception;
  for (Object* cause = nullptr; failure.causes.size() < kMostCauses; last = cause) {
    cause = throwables.causeOf(*last);
    if (cause == nullptr || cause == last) break;
    const java::Handle keepCause(vm, cause);
    failure.causes.push_back(textOf(vm, *cause));
    std::vector<Frame> frames = framesOf(throwables.stackOf(*cause));
    if (!std::ranges::all_of(frames, &Frame::library)) failure.stack = std::move(frames);
  }
  return failure;
}

}  // namespace

std::expected<Outcome, Failure> runGuarded(Vm& vm, int64_t steps) {
  try {
    return vm.run(steps);
  } catch (const java::LimitReached& limit) {
    return std::unexpected(
        Failure{.kind = Failure::Kind::Limit, .message = limit.what(), .stack = framesOf(limit.stack)});
  } catch (const std::bad_alloc&) {
    return std::unexpected(Failure{.kind = Failure::Kind::Limit, .message = "The engine has run out of memory"});
  } catch (const std::logic_error& fault) {
    return std::unexpected(Failure{.kind = Failure::Kind::Internal, .message = fault.what()});
  }
}

Failure failureOf(Vm& vm, const Outcome& outcome) {
  if (outcome.kind == Outcome::Kind::Threw) return describeException(vm, *outcome.value.ref);
  if (outcome.kind == Outcome::Kind::Exited) {
    return {.kind = Failure::Kind::Exit,
            .message = "A task called System.exit(" + std::to_string(outcome.value.i) + ")"};
  }
  return {.kind = Failure::Kind::OutOfSteps,
          .message = "The code ran too long without taking another record; it may be in an endless loop",
          .stack = framesOf(outcome.stack)};
}

std::optional<SourceLine> runningLine(const Vm& vm) {
  for (const StackFrame& frame : vm.stackTrace()) {
    const java::Class& owner = *frame.method->owner;
    if (isUsers(frame)) return SourceLine{owner.sourcePath, frame.line, owner.simpleName + '.' + frame.method->name};
    const bool beginsCombiner = frame.method->name == "combine" && owner.name.starts_with("shufflelab.job.");
    if (beginsCombiner || beginsTask(frame)) break;
  }
  return std::nullopt;
}

}  // namespace shufflelab::job
