#include "core/java/vm/liveness.h"

#include <stdexcept>
#include <utility>

#include "core/java/vm/prepare.h"

namespace shufflelab::java {
namespace {

constexpr size_t kMostInstructions = 4000;
constexpr size_t kMostHandlers = 200;

enum Role : uint8_t { kNone = 0, kWritesA = 1, kReadsA = 2, kReadsB = 4, kReadsC = 8 };

// Apart from the arguments of a call and the parts of a Concat.
int rolesOf(const Instruction& instruction) {
  const Op op = instruction.op;
  const auto isIn = [op](Op first, Op last) { return op >= first && op <= last; };
  if (isCall(op)) return instruction.call->method->result == ValueKind::Void ? kNone : kWritesA;
  if (isIn(Op::AddInt, Op::RemDouble) || isIn(Op::LoadByte, Op::LoadRef)) return kWritesA | kReadsB | kReadsC;
  if (isIn(Op::AddIntK, Op::IntToChar) || isIn(Op::GetField32, Op::GetFieldRef)) return kWritesA | kReadsB;
  if (isIn(Op::IfEqInt, Op::IfNeRef) || isIn(Op::PutField32, Op::PutFieldRef)) return kReadsA | kReadsB;
  if (isIn(Op::IfEqIntK, Op::Switch)) return kReadsA;
  if (isIn(Op::Store8, Op::StoreRef)) return kReadsA | kReadsB | kReadsC;
  switch (op) {
    case Op::Constant:
    case Op::LoadClass:
    case Op::New:
    case Op::GetStatic:
    case Op::Concat: return kWritesA;
    case Op::Move:
    case Op::NewArray:
    case Op::ArrayLength:
    case Op::InstanceOf: return kWritesA | kReadsB;
    case Op::PutStatic:
    case Op::CheckCast:
    case Op::CheckNull:
    case Op::Return:
    case Op::Throw: return kReadsA;
    case Op::Jump:
    case Op::Initialize:
    case Op::ReturnVoid: return kNone;
    default: throw std::logic_error("An instruction's registers are not known");
  }
}

RegisterSet readBy(const Code& code, const Instruction& instruction) {
  RegisterSet read;
  const auto add = [&](Register offset) { read.set(numberOf(code, offset)); };
  const int roles = rolesOf(instruction);
  if ((roles & kReadsA) != 0) add(instruction.a);
  if ((roles & kReadsB) != 0) add(instruction.b);
  if ((roles & kReadsC) != 0) add(instruction.c);
  if (isCall(instruction.op)) {
    for (const Register argument : instruction.call->arguments) add(argument);
  } else if (instruction.op == Op::Concat) {
    for (const ConcatSite::Part& part : instruction.concat->parts) add(part.source);
  }
  return read;
}

bool fallsThrough(Op op) { return op != Op::Jump && op != Op::Switch && (op < Op::Return || op > Op::Throw); }

// What the instructions that may follow need, and this one does not give.
RegisterSet liveAcross(const Code& code, uint32_t index) {
  const Instruction& instruction = code.instructions[index];
  RegisterSet live;
  if (fallsThrough(instruction.op)) live = code.live[index + 1];
  for (const int32_t jump : jumpsOf(instruction)) live |= code.live[index + jump];
  live &= ~writtenBy(code, instruction);
  for (const Handler& handler : code.handlers) {
    if (index < handler.begin || index >= handler.end) continue;
    live |= RegisterSet(code.live[handler.target]).reset(numberOf(code, handler.exception));
  }
  return live;
}

void analyse(Code& code) {
  code.live.resize(code.instructions.size());
  for (bool hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (auto index = static_cast<uint32_t>(code.instructions.size()); index-- > 0;) {
      const RegisterSet live = liveAcross(code, index) | readBy(code, code.instructions[index]);
      hasChanged |= live != code.live[index];
      code.live[index] = live;
    }
  }
}

}  // namespace

bool hasLiveness(const Code& code) {
  return code.instructions.size() <= kMostInstructions && code.handlers.size() <= kMostHandlers &&
         std::cmp_less_equal(code.referenceRegisters + code.otherRegisters, RegisterSet().size());
}

size_t numberOf(const Code& code, Register offset) {
  return code.referenceRegisters + (offset < 0 ? offset + kFrameHeaderSize : offset) / kSlotSize;
}

Register registerNumbered(const Code& code, size_t number) {
  return offsetOf(static_cast<int>(number) - code.referenceRegisters);
}

std::vector<int32_t> jumpsOf(const Instruction& instruction) {
  if (isJump(instruction.op)) return {instruction.immediate.jump};
  if (instruction.op != Op::Switch) return {};
  std::vector<int32_t> jumps = {instruction.table->defaultJump};
  for (const SwitchTable::Entry& entry : instruction.table->entries) jumps.push_back(entry.jump);
  return jumps;
}

RegisterSet writtenBy(const Code& code, const Instruction& instruction) {
  return (rolesOf(instruction) & kWritesA) != 0 ? RegisterSet().set(numberOf(code, instruction.a)) : RegisterSet();
}

const RegisterSet& liveBefore(Code& code, const Instruction* instruction) {
  if (code.live.empty()) analyse(code);
  return code.live[instruction - code.instructions.data()];
}

std::vector<Register> liveButUnset(Method& method) {
  std::vector<Register> registers;
  Code& code = *method.code;
  for (int index = 1; hasLiveness(code) && index <= code.referenceRegisters; ++index) {
    if (liveBefore(code, method.linkage.start)[code.referenceRegisters - index]) registers.push_back(offsetOf(-index));
  }
  return registers;
}

RegisterSet liveDuring(Code& code, const Instruction* call) {
  if (code.live.empty()) analyse(code);
  return liveAcross(code, call - code.instructions.data());
}

}  // namespace shufflelab::java
