#include "core/java/vm/prepare.h"

#include <algorithm>

#include "core/java/vm/call_stack.h"
#include "core/java/vm/layout.h"
#include "core/java/vm/step_meter.h"

namespace shufflelab::java {
namespace {

using Kind = Linkage::Kind;

constexpr bool kWidePointers = sizeof(Object*) == sizeof(int64_t);

// Without a write barrier, a reference is read and written like a number of its size.
Op bySize(Op op) {
  switch (op) {
    case Op::GetFieldRef: return kWidePointers ? Op::GetField64 : Op::GetField32;
    case Op::PutFieldRef: return kWidePointers ? Op::PutField64 : Op::PutField32;
    case Op::LoadRef: return kWidePointers ? Op::Load64 : Op::Load32;
    default: return op;
  }
}

void prepareInstruction(Instruction& instruction, Register frameEnd) {
  instruction.op = bySize(instruction.op);
  for (Register* operand : {&instruction.a, &instruction.b, &instruction.c}) *operand = offsetOf(*operand);
  if (isJump(instruction.op)) {
    const int32_t jump = instruction.immediate.jump;
    instruction.c = static_cast<Register>(jump > 0 ? 0 : std::clamp(1 - jump, kFewestLoopSteps, kMostLoopSteps));
  } else if (isCall(instruction.op)) {
    if (instruction.call->method->result == ValueKind::Void) instruction.a = frameEnd;
    instruction.b = frameEnd;
    instruction.c = instruction.call->leading[0];
  } else if (instruction.op == Op::GetStatic || instruction.op == Op::PutStatic) {
    const Field& field = *instruction.field;
    instruction.immediate = {static_cast<int32_t>(field.owner->id), static_cast<int32_t>(field.offset)};
  }
}

void prepareCall(CallSite& site) {
  for (Register& argument : site.arguments) argument = offsetOf(argument);
  site.hasMore = site.arguments.size() > site.leading.size();
  std::copy_n(site.arguments.begin(), std::min(site.arguments.size(), site.leading.size()), site.leading.begin());
}

Kind classify(const Method& method) {
  const std::vector<Instruction>& code = method.code->instructions;
  if (code[0].op == Op::ReturnVoid) return Kind::Empty;
  if (code.size() < 2 || (method.modifiers & kStatic) != 0) return Kind::Bytecode;
  const Instruction& first = code[0];
  if (first.b != 0) return Kind::Bytecode;
  if (code[1].op == Op::Return && code[1].a == first.a) {
    if (first.op == Op::GetField32) return Kind::Getter32;
    if (first.op == Op::GetField64) return Kind::Getter64;
  }
  if (code[1].op == Op::ReturnVoid && method.parameters.size() == 2 && first.a == offsetOf(1)) {
    if (first.op == Op::PutField32) return Kind::Setter32;
    if (first.op == Op::PutField64) return Kind::Setter64;
  }
  return Kind::Bytecode;
}

}  // namespace

void prepare(Method& method) {
  Code& code = *method.code;
  size_t outgoingSlots = CallSite().leading.size();
  for (CallSite& site : code.calls) {
    prepareCall(site);
    outgoingSlots = std::max(outgoingSlots, site.arguments.size());
  }
  for (ConcatSite& site : code.concats) {
    for (ConcatSite::Part& part : site.parts) part.source = offsetOf(part.source);
  }
  for (Handler& handler : code.handlers) handler.exception = offsetOf(handler.exception);
  const Register frameEnd = offsetOf(code.otherRegisters);
  for (Instruction& instruction : code.instructions) prepareInstruction(instruction, frameEnd);

  Linkage& linkage = method.linkage;
  linkage.kind = classify(method);
  linkage.start = code.instructions.data();
  linkage.bytesBelow = kFrameHeaderSize + alignUp(std::max(code.referenceRegisters, 1), kClearedTogether) * kSlotSize;
  linkage.bytesAbove = frameEnd + outgoingSlots * kSlotSize;
  if (linkage.kind >= Kind::Getter32) linkage.fieldOffset = code.instructions[0].immediate.k;
}

void quicken(Instruction& call) {
  const Linkage& target = call.call->method->linkage;
  const bool isStatic = call.op == Op::CallStatic;
  const Register receiver = call.c;
  switch (target.kind) {
    case Kind::Unlinked: break;
    case Kind::Empty:
      if (!isStatic && call.call->arguments.size() == 1) {
        call = {.op = Op::CheckNull, .a = receiver};
        break;
      }
      [[fallthrough]];
    case Kind::Bytecode: call.op = isStatic ? Op::EnterStatic : Op::EnterDirect; break;
    case Kind::Native: call.op = isStatic ? Op::NativeStatic : Op::NativeDirect; break;
    default: call = accessInPlaceOf(call, target);
  }
}

Instruction accessInPlaceOf(const Instruction& call, const Linkage& target) {
  const bool gets = target.kind <= Kind::Getter64;
  const bool isWide = target.kind == Kind::Getter64 || target.kind == Kind::Setter64;
  return {.op = gets ? (isWide ? Op::GetField64 : Op::GetField32) : (isWide ? Op::PutField64 : Op::PutField32),
          .a = gets ? call.a : call.call->leading[1],
          .b = call.c,
          .immediate = {.k = static_cast<int32_t>(target.fieldOffset)}};
}

}  // namespace shufflelab::java
