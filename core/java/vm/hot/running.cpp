// The Machine's side of hot code: when to translate a method, and the ways in and out.

#include <algorithm>
#include <bit>
#include <tuple>

#include "core/java/vm/hot/translator.h"
#include "core/java/vm/machine.h"

namespace shufflelab::java {
namespace {

// Hot calls use the JavaScript engine's stack, which natives that call back into Java need too.
constexpr int32_t kDeepestHotCalls = 16;
constexpr int kDeepestNestingOfHotCode = 8;
// A translation is redone after this many surprises, then after twice as many, and so on.
constexpr uint32_t kFirstSurprises = 32;

HotStop stopOf(uintptr_t answer) {
  return answer > static_cast<uintptr_t>(HotStop::Alarm) ? HotStop::Returned : static_cast<HotStop>(answer);
}

}  // namespace

[[gnu::noinline]] void Machine::translate(Method& method) {
  const auto offsetOf = [&](const auto* member) {
    return static_cast<uint32_t>(reinterpret_cast<const std::byte*>(member) - reinterpret_cast<const std::byte*>(this));
  };
  const HotRuntime runtime = {.vm = offsetOf(&vmAddress_),
                              .top = offsetOf(&stack().top),
                              .stackLimit = offsetOf(&stack().limit_),
                              .remainingSteps = offsetOf(&meter_.remaining_),
                              .heapCursor = offsetOf(&heap_.cursor_),
                              .heapRunEnd = offsetOf(&heap_.runEnd_),
                              .readyClasses = offsetOf(&classes_.readyTable_),
                              .readyClassCount = offsetOf(&classes_.readyCount_),
                              .leave = [](const HotMethod::Exit* exit, Machine* machine,
                                          std::byte* base) { return machine->leave(*exit, base); },
                              .call = [](Machine* machine, int32_t depth) { return machine->callFromHotCode(depth); },
                              .runLongInstruction = runLongInstruction};
  const HotMethod::Entry enterCold = [](Machine* machine, std::byte* base, int32_t, int32_t) {
    const FrameHeader header = Frame{.base = base}.header();
    machine->stack().top = openFrame(*header.method, base, header.caller);
    machine->warmUp(*header.method);
    return static_cast<uintptr_t>(machine->meter_.hasRung() ? HotStop::Alarm : HotStop::Unusual);
  };
  Translator translator(runtime, image_.hotMethodOf(method));
  const ModuleWriter& written = translator.translate(method);
  image_.install(method, written.module(method.owner->name + '.' + method.name), written.imports(), enterCold);
}

// Counts one more run of a method that has no hot code. True if it has some now.
bool Machine::warmUp(Method& method) {
  if (++method.linkage.heat <= options_.hotHeat) return false;
  if (!image_.hasHotCodeHost() || !hasLiveness(*method.code)) {
    method.linkage.heat = 0;
    return false;
  }
  translate(method);
  return true;
}

HotStop Machine::leave(const HotMethod::Exit& exit, std::byte* base) {
  const HotMethod::Place* place = exit.place;
  stack().top = {exit.pc, base + place->offset};
  for (; place->caller != nullptr; place = place->caller)
    Frame{.base = base + place->offset}.header() = {{place->call, base + place->caller->offset}, place->method};
  meter_.charge(exit.owedSteps);

  HotMethod& hot = *place->method->linkage.hot;
  // It may have stopped for want of room. If there is none, the interpreter finds out at the right call.
  std::ignore = stack().reserve(hot.bytesAbove);
  if (exit.evidence != nullptr) ++*exit.evidence;
  if (exit.isUnforeseen) ++hot.surprises;
  if (exit.isUnforeseen && hot.surprises >= kFirstSurprises && std::has_single_bit(hot.surprises))
    image_.uninstall(*place->method);
  return exit.isSafepoint && meter_.hasRung() ? HotStop::Alarm : HotStop::Unusual;
}

// Requires that the top frame is the method's and at its start or a loop's, after a safepoint whose alarm is silent.
// If it returns, its frame is still the top.
[[gnu::always_inline]] inline HotStop Machine::runHot(Method& method, int32_t start, int32_t depth) {
  if (method.linkage.hotIndex == 0 && !warmUp(method)) return HotStop::Unusual;
  const uintptr_t answer = method.linkage.hot->entry(this, stack().top.base, start, depth);
  if (stopOf(answer) == HotStop::Returned) stack().top.base = std::bit_cast<std::byte*>(answer);
  return stopOf(answer);
}

// Leaves the caller at its call.
[[gnu::always_inline]] inline void Machine::returnFromHot(const Method& method) {
  Frame& top = stack().top;
  const Slot result = top[0];
  top = top.header().caller;
  if (method.result != ValueKind::Void) top[top.pc->a] = result;
}

HotStop Machine::enterHotCode() {
  Frame& top = stack().top;
  Method& method = *top.header().method;
  method.linkage.heat = std::min(method.linkage.heat, options_.hotHeat);
  if (nesting_ > kDeepestNestingOfHotCode || (method.linkage.hotIndex == 0 && !warmUp(method))) return HotStop::Unusual;
  // At a loop, the code does not check these itself.
  if (meter_.remaining_ < kHotStepMargin || !stack().reserve(method.linkage.hot->bytesAbove)) return HotStop::Unusual;
  const HotStop stop = runHot(method, static_cast<int32_t>(top.instructionIndex()), kDeepestHotCalls);
  if (stop != HotStop::Returned) return stop;
  returnFromHot(method);
  ++top.pc;
  return stop;
}

[[gnu::always_inline]] HotStop Machine::runHotToEnd(Method& method) {
  if (nesting_ > kDeepestNestingOfHotCode) return HotStop::Unusual;
  const HotStop stop = runHot(method, 0, kDeepestHotCalls);
  if (stop == HotStop::Returned) result_ = method.result != ValueKind::Void ? stack().top[0] : Slot{};
  return stop;
}

// A virtual call, on a receiver that is not null.
HotStop Machine::callFromHotCode(int32_t depth) {
  Frame& top = stack().top;
  const Frame caller = top;
  Method& target = resolve(caller[caller.pc->c].ref, *caller.pc->call->method);
  if (target.linkage.kind == Linkage::Kind::Native) {
    if (!runNative(target, caller)) return HotStop::Returned;
    ++top.pc;
    return HotStop::Alarm;
  }
  if (target.linkage.kind != Linkage::Kind::Bytecode) {
    runFrameless(target.linkage, caller);
    return HotStop::Returned;
  }
  if (!stack().hasRoomToCall(target, caller)) return HotStop::Unusual;
  top = openCall(target, caller);
  if (meter_.spend(kCallSteps)) return HotStop::Alarm;
  const HotStop stop = runHot(target, 0, depth - 1);
  if (stop == HotStop::Returned) returnFromHot(target);
  return stop;
}

}  // namespace shufflelab::java
