// The Machine's side of hot code: when to translate a method, and the way in.

#include <algorithm>
#include <bit>

#include "core/java/vm/hot/translator.h"
#include "core/java/vm/machine.h"

namespace shufflelab::java {
namespace {

// Hot calls use the JavaScript engine's stack, which natives that call back into Java need too.
constexpr int32_t kDeepestHotCalls = 16;
constexpr int kDeepestNestingOfHotCode = 8;
// A method this long, in instructions, is a table or generated code.
constexpr size_t kLargestHotMethod = 4000;
// A translation is redone after this many surprises, then after twice as many, and so on.
constexpr uint32_t kFirstSurprises = 32;

}  // namespace

void Machine::translate(Method& method) {
  const auto offsetOf = [&](const auto* member) {
    return static_cast<uint32_t>(reinterpret_cast<const std::byte*>(member) - reinterpret_cast<const std::byte*>(this));
  };
  const HotRuntime runtime = {.top = offsetOf(&stack().top),
                              .remainingSteps = offsetOf(&meter_.remaining_),
                              .heapCursor = offsetOf(&heap_.cursor_),
                              .heapRunEnd = offsetOf(&heap_.runEnd_),
                              .readyStatics = offsetOf(&classes_.readyTable_),
                              .readyStaticsCount = offsetOf(&classes_.readyCount_),
                              .call = [](Machine* machine, int32_t depth) { return machine->callFromHotCode(depth); },
                              .runLongInstruction =
                                  [](Machine* machine) {
                                    machine->runLongInstruction();
                                    return HotStop::Returning;
                                  }};
  HotMethod& hot = image_.hotMethodOf(method);
  Translator translator(runtime, hot, options_.hotHeat / 16);
  const ModuleWriter& written = translator.translate(method);
  image_.install(hot, written.module(method.owner->name + '.' + method.name), written.imports());
}

// Counts one more run of a method that has no hot code. True if it has some now.
bool Machine::warmUp(Method& method) {
  if (++method.linkage.heat <= options_.hotHeat) return false;
  if (!image_.hasHotCodeHost() || method.code->instructions.size() > kLargestHotMethod) {
    method.linkage.heat = 0;
    return false;
  }
  translate(method);
  return true;
}

void Machine::noteSurprise(HotMethod& hot) {
  ++hot.surprises;
  if (hot.surprises >= kFirstSurprises && std::has_single_bit(hot.surprises)) image_.uninstall(hot);
}

// Requires that the top frame is the method's, and at its start or a loop's.
[[gnu::always_inline]] inline HotStop Machine::runHot(Method& method, int32_t depth) {
  if ((method.linkage.hot == nullptr || method.linkage.hot->entry == nullptr) && !warmUp(method))
    return HotStop::Unusual;
  HotMethod& hot = *method.linkage.hot;
  CallStack& frames = stack();
  if (!frames.holds(frames.top.base + hot.bytesAbove) && !frames.reserve(hot.bytesAbove)) return HotStop::Unusual;
  const size_t position = frames.position();
  const auto start = static_cast<int32_t>(frames.top.pc - method.linkage.start);
  const uintptr_t answer = hot.entry(this, &vm_, frames.top.base, start, depth);
  if (answer <= static_cast<uintptr_t>(HotStop::Alarm)) return static_cast<HotStop>(answer);
  const auto [pc, frameOffset, stop] = *std::bit_cast<const HotMethod::Exit*>(answer);
  frames.top = {pc, frames.top.base - frames.position() + position + frameOffset};
  if (stop != HotStop::Unforeseen) [[likely]]
    return stop;
  noteSurprise(hot);
  return HotStop::Unusual;
}

HotStop Machine::enterHotCode() {
  Method& method = *stack().top.header().method;
  method.linkage.heat = std::min(method.linkage.heat, options_.hotHeat);
  return nesting_ > kDeepestNestingOfHotCode ? HotStop::Unusual : runHot(method, kDeepestHotCalls);
}

[[gnu::always_inline]] bool Machine::runHotToEnd(Method& method) {
  if (nesting_ > kDeepestNestingOfHotCode || runHot(method, kDeepestHotCalls) != HotStop::Returning) return false;
  const Frame frame = stack().top;
  result_ = frame.pc->op == Op::Return ? frame[frame.pc->a] : Slot{};
  return true;
}

// The receiver is not null, and a static or direct call has been linked.
HotStop Machine::callFromHotCode(int32_t depth) {
  Frame& top = stack().top;
  const Frame caller = top;
  Method* target = caller.pc->call->method;
  if (caller.pc->op == Op::CallVirtual) target = &resolve(caller[caller.pc->c].ref, *target);
  if (target->linkage.kind == Linkage::Kind::Native) {
    if (!runNative(*target, caller)) return HotStop::Returning;
    ++top.pc;
    return HotStop::Alarm;
  }
  if (target->linkage.kind != Linkage::Kind::Bytecode) {
    runFrameless(target->linkage, caller);
    return HotStop::Returning;
  }
  if (depth == 0 || !stack().hasRoomToCall(*target, caller)) return HotStop::Unusual;
  top = openCall(*target, caller);
  if (meter_.spend(kCallSteps)) return HotStop::Alarm;
  const HotStop stop = runHot(*target, depth - 1);
  if (stop == HotStop::Returning) top = top.pc->op == Op::Return ? returnValue(top) : top.header().caller;
  return stop;
}

}  // namespace shufflelab::java
