// Calls: copied into their caller, made to a native, or left to the Machine.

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
constexpr size_t kLargestFunction = 300;
constexpr int kDeepestInlining = 8;

}  // namespace

bool Translator::translateCall() {
  const Instruction& instruction = *frame_->pc;
  const CallSite& site = *instruction.call;
  const bool isVirtual = instruction.op == Op::CallVirtual;
  if (isVirtual ? site.cachedClass == nullptr : instruction.op < Op::CallVirtual) {
    exit(HotStop::Unforeseen);
    return false;
  }
  if ((site.method->modifiers & kStatic) == 0) requireObject(instruction.c);
  if (!isVirtual) {
    callKnown(*site.method);
    return true;
  }
  const auto isNot = [&](const Class* type) {
    get(instruction.c).memory(Wasm::I32Load, 0).pointer(type).op(Wasm::I32Ne);
  };
  isNot(site.cachedClass);
  if (site.earlierClass == nullptr) {
    exitIf(HotStop::Unforeseen);
    callKnown(*site.cachedTarget);
    return true;
  }
  out_.open(Wasm::If);
  isNot(site.earlierClass);
  out_.open(Wasm::If);
  callThroughMachine();
  out_.op(Wasm::Else);
  callKnown(*site.earlierTarget);
  out_.close();
  out_.op(Wasm::Else);
  callKnown(*site.cachedTarget);
  out_.close();
  return true;
}

void Translator::callKnown(const Method& target) {
  const Instruction& instruction = *frame_->pc;
  using Kind = Linkage::Kind;
  if (target.linkage.kind == Kind::Native) {
    if (!readString(target)) callNative(target);
    setResult();
    return spend(kNativeCallSteps, &instruction + 1);
  }
  if (target.linkage.kind == Kind::Bytecode) return isWorthInlining(target) ? inlineCall(target) : callThroughMachine();
  if (target.linkage.kind == Kind::Empty) return;
  translateAccess(accessInPlaceOf(instruction, target.linkage));
}

void Translator::saveTop() {
  out_.get(kMachine).pointer(frame_->pc).memory(Wasm::I32Store, runtime_.top + offsetof(Frame, pc));
  out_.get(kMachine).get(kBase).i32(static_cast<int32_t>(addressOf(0))).op(Wasm::I32Add);
  out_.memory(Wasm::I32Store, runtime_.top + offsetof(Frame, base));
}

// The stack moves when it grows.
void Translator::restoreBase() {
  out_.get(kMachine).memory(Wasm::I32Load, runtime_.top + offsetof(Frame, base));
  out_.i32(static_cast<int32_t>(addressOf(0))).op(Wasm::I32Sub).set(kBase);
}

void Translator::callNative(const Method& target) {
  const Instruction& instruction = *frame_->pc;
  uint32_t address = addressOf(instruction.b);
  for (const Register argument : instruction.call->arguments) {
    out_.get(kBase);
    get(argument, ValueKind::Long).memory(Wasm::I64Store, std::exchange(address, address + kSlotSize));
  }
  saveTop();
  out_.get(kVm).get(kBase).i32(static_cast<int32_t>(addressOf(instruction.b))).op(Wasm::I32Add).call(target.native);
  restoreBase();
}

// Does the work of String.length and charAt, which loops over characters call each time round. False for any other.
bool Translator::readString(const Method& target) {
  if (target.owner->shape != Class::Shape::String || (target.name != "length" && target.name != "charAt")) return false;
  constexpr uint32_t kLength = sizeof(Object);
  constexpr uint32_t kWide = kLength + sizeof(String::length) + sizeof(String::hash);
  const Register string = frame_->pc->c;
  if (target.name == "length") {
    get(string).memory(Wasm::I64Load32U, kLength);
    return true;
  }
  const Register index = frame_->pc->call->arguments[1];
  get(index);
  get(string).memory(Wasm::I32Load, kLength).op(Wasm::I32GeU);
  exitIf(HotStop::Unusual);
  get(string).memory(Wasm::I32Load8U, kWide).open(Wasm::If, Type::I64);
  get(string);
  get(index).i32(1).op(Wasm::I32Shl).op(Wasm::I32Add).memory(Wasm::I64Load16U, sizeof(String)).op(Wasm::Else);
  get(string);
  get(index).op(Wasm::I32Add).memory(Wasm::I64Load8U, sizeof(String)).close();
  return true;
}

void Translator::callThroughMachine() {
  saveTop();
  out_.get(kMachine).get(kDepth).call(runtime_.call).tee(scratch_).open(Wasm::If);
  out_.get(scratch_).op(Wasm::Return).close();
  restoreBase();
  reload(frame_->pc->a);
}

void Translator::runInMachine() {
  saveTop();
  out_.get(kMachine).call(runtime_.runLongInstruction).op(Wasm::Drop);
  restoreBase();
  reload(frame_->pc->a);
}

bool Translator::isWorthInlining(const Method& target) const {
  int depth = 0;
  for (const Inlining* frame = frame_; frame != nullptr; frame = frame->caller) {
    if (&frame->method == &target || ++depth > kDeepestInlining) return false;
  }
  const size_t size = target.code->instructions.size();
  if (size <= kTinyMethod) return instructions_ < 2 * kLargestFunction;
  return size <= kLargestInlined && target.linkage.heat >= warmHeat_ && instructions_ + size <= kLargestFunction;
}

// As openFrame.
void Translator::inlineCall(const Method& target) {
  Inlining& caller = *frame_;
  Inlining callee{.method = target,
                  .offset = caller.offset + caller.pc->b + static_cast<int32_t>(target.linkage.bytesBelow),
                  .caller = &caller};
  const std::vector<Register>& arguments = caller.pc->call->arguments;
  for (size_t i = 0; i < arguments.size(); ++i) {
    get(arguments[i], ValueKind::Long);
    set(callee, offsetOf(static_cast<int>(i)));
  }
  const uint32_t callerBase = addressOf(0);
  frame_ = &callee;
  for (int i = 1; i <= target.code->referenceRegisters; ++i)
    out_.get(kBase).i64(0).memory(Wasm::I64Store, addressOf(offsetOf(-i)));
  const uint32_t header = addressOf(-kFrameHeaderSize);
  out_.get(kBase).pointer(caller.pc).memory(Wasm::I32Store, header + offsetof(FrameHeader, caller.pc));
  out_.get(kBase).get(kBase).i32(static_cast<int32_t>(callerBase)).op(Wasm::I32Add);
  out_.memory(Wasm::I32Store, header + offsetof(FrameHeader, caller.base));
  out_.get(kBase).pointer(&target).memory(Wasm::I32Store, header + offsetof(FrameHeader, method));
  spend(kCallSteps, target.linkage.start);
  callee.end = out_.open(Wasm::Block);
  translateBody();
  out_.close();
  frame_ = &caller;
}

}  // namespace shufflelab::java
