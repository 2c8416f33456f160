// Registers and steps: where hot code keeps them, and how it hands them over.

#include <algorithm>
#include <cstddef>

#include "core/java/vm/call_stack.h"
#include "core/java/vm/hot/translator.h"
#include "core/java/vm/prepare.h"

namespace shufflelab::java {
namespace {

using enum ValueKind;

bool holdsReferences(const Method& method, Register offset) {
  const int index = offset / kSlotSize;
  return offset < 0 || (index < std::ssize(method.parameters) && method.parameters[index] == Reference);
}

size_t registerCount(const Code& code) { return code.referenceRegisters + code.otherRegisters; }

}  // namespace

// For a call at the current instruction, if there is one.
Translator::Inlining Translator::openFrame(Method& method, int32_t offset) {
  const bool isCall = frame_ != nullptr;
  const size_t firstValue = known_.values.size();
  for (size_t left = registerCount(*method.code); left > 0; --left) known_.values.push_back({++lastIdentity_});
  instructions_ += method.code->instructions.size();
  result_.bytesAbove = std::max(result_.bytesAbove, offset + method.linkage.bytesAbove);
  return {.place = result_.places.emplace_back(&method, offset, isCall ? &frame_->place : nullptr,
                                               isCall ? frame_->pc : nullptr),
          .code = *method.code,
          .caller = frame_,
          .depth = isCall ? frame_->depth + 1 : 0,
          .firstValue = firstValue,
          .pc = method.linkage.start};
}

std::pair<Translator::Local, Translator::Type> Translator::localOf(const Inlining& frame, Register offset) {
  const Type type = holdsReferences(*frame.place.method, offset) ? Type::I32 : Type::I64;
  return {localOf(frame, offset, type), type};
}

Translator::Local Translator::localOf(const Inlining& frame, Register offset, Type type) {
  const auto [known, isNew] = locals_.try_emplace({frame.firstValue + numberOf(frame.code, offset), type});
  if (isNew) known->second = out_.addLocal(type);
  return known->second;
}

// A reference is an int, and any register's bits are a long.
ModuleWriter& Translator::get(Register offset, ValueKind kind) {
  if (kind == Double && valueOf(offset).isAlsoDouble) return out_.get(localOf(*frame_, offset, Type::F64));
  const auto [local, type] = localOf(*frame_, offset);
  out_.get(local);
  if (type == Type::I32) return kind == Long ? out_.op(Wasm::I64ExtendI32U) : out_;
  if (kind == Int || kind == Float) out_.op(Wasm::I32WrapI64);
  if (kind == Float) out_.op(Wasm::F32ReinterpretI32);
  return kind == Double ? out_.op(Wasm::F64ReinterpretI64) : out_;
}

Knowledge::Value& Translator::set(const Inlining& frame, Register offset, ValueKind kind) {
  const auto [local, type] = localOf(frame, offset);
  if (kind == Double) out_.tee(localOf(frame, offset, Type::F64)).op(Wasm::I64ReinterpretF64);
  if (kind == Float) out_.op(Wasm::I32ReinterpretF32);
  const bool isWide = kind == Long || kind == Double;
  if (isWide != (type == Type::I64)) out_.op(isWide ? Wasm::I32WrapI64 : Wasm::I64ExtendI32U);
  out_.set(local);
  return known_.values[frame.firstValue + numberOf(frame.code, offset)] = {++lastIdentity_, true, kind == Double};
}

void Translator::copy(Register from, const Inlining& frame, Register to) {
  Knowledge::Value value = valueOf(from);
  value.isUnwritten = true;
  const ValueKind kind = localOf(*frame_, from).second == Type::I32 ? Int : value.isAlsoDouble ? Double : Long;
  get(from, kind);
  set(frame, to, kind) = value;
}

void Translator::reload(Register offset) {
  const bool isReference = localOf(*frame_, offset).second == Type::I32;
  out_.get(kBase).memory(isReference ? Wasm::I32Load : Wasm::I64Load, addressOf(offset));
  set(*frame_, offset, isReference ? Int : Long).isUnwritten = false;
}

// C++ that calls a method counts on its frame to keep the arguments alive.
RegisterSet Translator::alwaysLiveIn(const Inlining& frame) {
  RegisterSet live;
  const std::vector<ValueKind>& parameters = frame.place.method->parameters;
  for (size_t i = 0; frame.caller == nullptr && i < parameters.size(); ++i)
    live[frame.code.referenceRegisters + i] = parameters[i] == Reference;
  return live;
}

void Translator::writeRegisters(const Inlining& frame, RegisterSet live) {
  live |= alwaysLiveIn(frame);
  for (size_t number = 0; number < registerCount(frame.code); ++number) {
    if (!live[number] || !std::exchange(known_.values[frame.firstValue + number].isUnwritten, false)) continue;
    const Register offset = registerNumbered(frame.code, number);
    const auto [local, type] = localOf(frame, offset);
    out_.get(kBase).get(local);
    if (type == Type::I32) out_.op(Wasm::I64ExtendI32U);
    out_.memory(Wasm::I64Store, kBias + frame.place.offset + offset);
  }
}

// Each exit has code of its own to write them, which must not make the function huge.
void Translator::writeRegistersIfMany() {
  constexpr int kMostUnwritten = 16;
  const RegisterSet& live = liveBefore(frame_->code, frame_->pc);
  int count = 0;
  for (size_t number = 0; number < registerCount(frame_->code); ++number)
    count += static_cast<int>(live[number] && known_.values[frame_->firstValue + number].isUnwritten);
  if (count > kMostUnwritten) writeRegisters(*frame_, live);
}

void Translator::writeHeader(const Inlining& caller, const Method& method, int32_t offset) {
  const uint32_t header = kBias + offset - kFrameHeaderSize;
  out_.get(kBase).pointer(caller.pc).memory(Wasm::I32Store, header + offsetof(FrameHeader, caller.pc));
  out_.get(kBase).get(kBase).i32(kBias + caller.place.offset).op(Wasm::I32Add);
  out_.memory(Wasm::I32Store, header + offsetof(FrameHeader, caller.base));
  out_.get(kBase).pointer(&method).memory(Wasm::I32Store, header + offsetof(FrameHeader, method));
}

// As a call needs them, which may collect or throw.
void Translator::writeFrames(const RegisterSet& innermostLive) {
  writeRegisters(*frame_, innermostLive);
  for (const Inlining* frame = frame_; frame->caller != nullptr; frame = frame->caller) {
    if (frame->depth > known_.writtenHeaders) writeHeader(*frame->caller, *frame->place.method, frame->place.offset);
    writeRegisters(*frame->caller, liveDuring(frame->caller->code, frame->caller->pc));
  }
  known_.writtenHeaders = frame_->depth;
  owe(0);
}

// Moves the meter so that just this many steps are owed.
void Translator::owe(int32_t steps) {
  const int32_t paid = std::exchange(known_.owedSteps, steps) - steps;
  if (paid == 0) return;
  out_.get(kMachine).get(kMachine).memory(Wasm::I64Load, runtime_.remainingSteps).i64(paid).op(Wasm::I64Sub);
  out_.memory(Wasm::I64Store, runtime_.remainingSteps);
}

// A safepoint, after which the interpreter would go on at `next`.
void Translator::spend(int32_t steps, Instruction* next) {
  known_.owedSteps += steps;
  known_.safeSteps -= steps;
  if (known_.safeSteps < 0) lookAtMeter(next);
}

void Translator::lookAtMeter(Instruction* next) {
  out_.get(kMachine).get(kMachine).memory(Wasm::I64Load, runtime_.remainingSteps);
  out_.i64(std::exchange(known_.owedSteps, 0)).op(Wasm::I64Sub).tee(steps_);
  out_.memory(Wasm::I64Store, runtime_.remainingSteps).get(steps_).i64(kHotStepMargin).op(Wasm::I64LtS);
  exitIf({.pc = next, .isSafepoint = true});
  known_.safeSteps = kHotStepMargin;
}

// The callers' registers are written on the way out, by code that all exits of a call share.
void Translator::exit(HotMethod::Exit details) {
  details.place = &frame_->place;
  if (details.pc == nullptr) details.pc = frame_->pc;
  details.owedSteps = known_.owedSteps;
  writeRegisters(*frame_, liveBefore(frame_->code, details.pc));
  out_.pointer(&result_.exits.emplace_back(details)).br(frame_->exit);
  isReached_ = false;
}

void Translator::exitIf(const HotMethod::Exit& details) {
  aside([&] { exit(details); });
}

}  // namespace shufflelab::java
