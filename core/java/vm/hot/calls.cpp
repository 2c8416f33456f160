// Calls: copied into their caller, made to a native or to hot code, or left to the Machine.

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/java/vm/call_stack.h"
#include "core/java/vm/hot/translator.h"
#include "core/java/vm/prepare.h"
#include "core/java/vm/step_meter.h"

namespace shufflelab::java {
namespace {

// Sizes in instructions. The browser's optimizer takes longer than it saves on a function much above the last.
constexpr size_t kTinyMethod = 12;
constexpr size_t kLargestInlined = 80;
constexpr size_t kLargestFunction = 400;
constexpr size_t kDeepestInlining = 10;
// A call is rare if its method has gone round this many times for each run of it.
constexpr uint32_t kRoundsPerRareCall = 50;
// A call that has changed its class, or met a third, less often than this did so only while the program started.
constexpr uint32_t kFewestMisses = 16;

}  // namespace

void Translator::translateCall() {
  const Instruction& instruction = *frame_->pc;
  if (instruction.op == Op::CallVirtual) return dispatch();
  if (instruction.op < Op::CallVirtual) return exit({.isUnforeseen = true});
  Method& target = *instruction.call->method;
  if ((target.modifiers & kStatic) == 0) requireObject(instruction.c);
  callKnown(target, instruction.op <= Op::EnterDirect);
}

void Translator::dispatch() {
  const Register receiver = frame_->pc->c;
  CallSite& site = *frame_->pc->call;
  const auto callOn = [&](const Class& type, Method& target) {
    known_.learn(indexOf(receiver), [&](Knowledge::Value& value) { value.type = &type; });
    learnNotNull(receiver);
    callKnown(target, target.linkage.kind == Linkage::Kind::Bytecode);
  };
  if (const Class* type = valueOf(receiver).type) {
    Method* target = type->knownOverride(*site.method);
    if (target == nullptr || target->linkage.kind == Linkage::Kind::Unlinked) return exit({.isUnforeseen = true});
    requireObject(receiver);
    return callOn(*type, *target);
  }
  if (site.cachedClass == nullptr) return exit({.isUnforeseen = true});

  // Null has no class, as memory starts with zeros.
  const auto compareClass = [&](const Class* type, Wasm comparison) {
    get(receiver).memory(Wasm::I32Load, 0).pointer(type).op(comparison);
  };
  if (site.earlierClass == nullptr || site.changes < kFewestMisses) {
    compareClass(site.cachedClass, Wasm::I32Ne);
    exitIf({.isUnforeseen = true, .evidence = &site.changes});
    return callOn(*site.cachedClass, *site.cachedTarget);
  }
  Junction end{out_.open(Wasm::Block)};
  for (const auto& [type, target] :
       {std::pair{site.cachedClass, site.cachedTarget}, {site.earlierClass, site.earlierTarget}}) {
    compareClass(type, Wasm::I32Eq);
    aside([&] {
      callOn(*type, *target);
      if (isReached_) flowTo(end);
    });
  }
  if (site.strangers < kFewestMisses) {
    exit({.isUnforeseen = true, .evidence = &site.strangers});
  } else {
    requireObject(receiver);
    callThroughMachine();
    flowTo(end);
  }
  arriveAt(end);
}

void Translator::callKnown(Method& target, bool needsFrame) {
  if (needsFrame) return isWorthInlining(target) ? inlineCall(target) : callHot(target);
  if (target.linkage.kind == Linkage::Kind::Empty) return;
  if (target.linkage.kind != Linkage::Kind::Native)
    return translateAccess(accessInPlaceOf(*frame_->pc, target.linkage));
  if (!replaceNative(target)) callNative(target);
  spend(kNativeCallSteps, frame_->pc + 1);
}

void Translator::saveTop() {
  writeFrames(liveBefore(frame_->code, frame_->pc));
  known_.safeSteps = 0;
  out_.get(kMachine).pointer(frame_->pc).memory(Wasm::I32Store, runtime_.top + offsetof(Frame, pc));
  out_.get(kMachine).get(kBase).i32(static_cast<int32_t>(addressOf(0))).op(Wasm::I32Add);
  out_.memory(Wasm::I32Store, runtime_.top + offsetof(Frame, base));
}

// The stack moves when it grows.
void Translator::restoreBase() {
  out_.get(kMachine).memory(Wasm::I32Load, runtime_.top + offsetof(Frame, base));
  out_.i32(static_cast<int32_t>(addressOf(0))).op(Wasm::I32Sub).set(kBase);
}

void Translator::writeArguments(int32_t offset) {
  for (const Register argument : frame_->pc->call->arguments) {
    out_.get(kBase);
    get(argument, ValueKind::Long).memory(Wasm::I64Store, addressOf(std::exchange(offset, offset + kSlotSize)));
  }
}

void Translator::callNative(const Method& target) {
  const Register arguments = frame_->pc->b;
  writeArguments(arguments);
  saveTop();
  out_.get(kMachine).memory(Wasm::I32Load, runtime_.vm);
  out_.get(kBase).i32(static_cast<int32_t>(addressOf(arguments))).op(Wasm::I32Add).call(target.native);
  if (target.result == ValueKind::Void) {
    out_.op(Wasm::Drop);
  } else {
    setResult(ValueKind::Long);
  }
  restoreBase();
}

// As openCall. The table's first function stands in for a method that is not hot.
void Translator::callHot(Method& target) {
  const int32_t base = frame_->pc->b + static_cast<int32_t>(target.linkage.bytesBelow);
  result_.bytesAbove = std::max(result_.bytesAbove, frame_->place.offset + base + target.linkage.bytesAbove);
  known_.owedSteps += kCallSteps;
  writeFrames(liveDuring(frame_->code, frame_->pc));
  known_.safeSteps = 0;
  writeArguments(base);
  writeHeader(*frame_, target, frame_->place.offset + base);
  for (const Register unset : liveButUnset(target))
    out_.get(kBase).i64(0).memory(Wasm::I64Store, addressOf(base + unset));

  out_.get(kMachine).get(kBase).i32(static_cast<int32_t>(addressOf(base))).op(Wasm::I32Add);
  out_.i32(0).get(kDepth).i32(1).op(Wasm::I32Sub);
  out_.pointer(&target.linkage.hotIndex).memory(Wasm::I32Load, 0).callFromTable().tee(scratch_);
  out_.i32(std::to_underlying(HotStop::Alarm)).op(Wasm::I32LeU).open(Wasm::If);
  out_.get(scratch_).op(Wasm::Return).close();
  out_.get(scratch_).i32(static_cast<int32_t>(addressOf(base))).op(Wasm::I32Sub).set(kBase);
  if (target.result == ValueKind::Void) return;
  out_.get(scratch_).memory(Wasm::I64Load, 0);
  setResult(ValueKind::Long);
}

void Translator::callThroughMachine() {
  saveTop();
  out_.get(kMachine).get(kDepth).call(runtime_.call).tee(scratch_).open(Wasm::If);
  out_.get(scratch_).op(Wasm::Return).close();
  restoreBase();
  if (frame_->pc->call->method->result != ValueKind::Void) reload(frame_->pc->a);
}

void Translator::runInMachine() {
  saveTop();
  out_.get(kMachine).call(runtime_.runLongInstruction);
  restoreBase();
  reload(frame_->pc->a);
}

bool Translator::isWorthInlining(const Method& target) const {
  if (frame_->depth == kDeepestInlining || !hasLiveness(*target.code)) return false;
  for (const Inlining* frame = frame_; frame != nullptr; frame = frame->caller) {
    if (frame->place.method == &target) return false;
  }
  const size_t size = target.code->instructions.size();
  if (size <= kTinyMethod) return instructions_ < 2 * kLargestFunction;
  const bool isRare = frame_->pc->call->runs < frame_->place.method->linkage.heat / kRoundsPerRareCall;
  return !isRare && size <= kLargestInlined && instructions_ + size <= kLargestFunction;
}

void Translator::inlineCall(Method& target) {
  Inlining& caller = *frame_;
  Knowledge before = known_;
  Inlining callee =
      openFrame(target, caller.place.offset + caller.pc->b + static_cast<int32_t>(target.linkage.bytesBelow));
  const std::vector<Register>& arguments = caller.pc->call->arguments;
  for (size_t i = 0; i < arguments.size(); ++i) copy(arguments[i], callee, offsetOf(static_cast<int>(i)));
  for (const Register unset : liveButUnset(target)) {
    out_.i32(0);
    set(callee, unset, ValueKind::Int);
  }

  frame_ = &callee;
  callee.end.label = out_.open(Wasm::Block);
  callee.exit = out_.open(Wasm::Block, Type::I32);
  spend(kCallSteps, target.linkage.start);
  translateMethod();
  frame_ = &caller;
  known_ = std::move(before);
  writeRegisters(caller, liveDuring(caller.code, caller.pc));
  out_.br(caller.exit);
  arriveAt(callee.end);
}

}  // namespace shufflelab::java
