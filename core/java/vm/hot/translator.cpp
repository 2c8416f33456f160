#include "core/java/vm/hot/translator.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/java/vm/call_stack.h"
#include "core/java/vm/prepare.h"

namespace shufflelab::java {
namespace {

// How far each jump of the instruction goes.
std::vector<int32_t> jumpsOf(const Instruction& instruction) {
  if (isJump(instruction.op)) return {instruction.immediate.jump};
  if (instruction.op != Op::Switch) return {};
  std::vector<int32_t> jumps = {instruction.table->defaultJump};
  for (const SwitchTable::Entry& entry : instruction.table->entries) jumps.push_back(entry.jump);
  return jumps;
}

}  // namespace

Translator::Translator(const HotRuntime& runtime, HotMethod& result, uint32_t warmHeat)
    : runtime_(runtime), result_(result), warmHeat_(warmHeat) {}

const ModuleWriter& Translator::translate(const Method& method) {
  Inlining frame{.method = method};
  frame_ = &frame;
  out_.get(kBase).i32(kBias).op(Wasm::I32Sub).set(kBase);

  const auto arguments = static_cast<int>(method.parameters.size());
  for (int i = 0; i < arguments; ++i) reload(offsetOf(i));
  out_.get(kStart).open(Wasm::If);
  for (int i = -method.code->referenceRegisters; i < method.code->otherRegisters; ++i) {
    if (i < 0 || i >= arguments) reload(offsetOf(i));
  }
  out_.close();

  translateBody();
  out_.op(Wasm::Unreachable);
  frame_ = nullptr;
  return out_;
}

// A block ends before each instruction that is jumped to. A backward jump goes round one loop that holds them all.
void Translator::translateBody() {
  Inlining& frame = *frame_;
  const std::vector<Instruction>& code = frame.method.code->instructions;
  instructions_ += code.size();
  result_.bytesAbove = std::max(result_.bytesAbove, frame.offset + frame.method.linkage.bytesAbove);
  std::set<const Instruction*> loopStarts;
  for (const Instruction& instruction : code) {
    for (const int32_t jump : jumpsOf(instruction)) {
      frame.forwardTargets[&instruction + jump] = 0;
      if (jump <= 0) loopStarts.insert(&instruction + jump);
    }
  }
  if (!loopStarts.empty()) {
    if (frame.caller != nullptr) out_.i32(0).set(kStart);
    frame.loops = out_.open(Wasm::Loop);
  }
  for (auto& [target, label] : frame.forwardTargets | std::views::reverse) label = out_.open(Wasm::Block);
  for (const Instruction* start : loopStarts | std::views::reverse) {
    out_.get(kStart).i32(static_cast<int32_t>(start - code.data())).op(Wasm::I32Eq).brIf(frame.forwardTargets[start]);
  }

  std::set<const Instruction*> reached = loopStarts;
  bool isReached = true;
  for (const Instruction& instruction : code) {
    if (frame.forwardTargets.contains(&instruction)) {
      out_.close();
      frame.notNull.clear();
    }
    if (!isReached && !reached.contains(&instruction)) continue;
    frame.pc = &instruction;
    isReached = translateInstruction();
    for (const int32_t jump : jumpsOf(instruction)) reached.insert(&instruction + jump);
  }
  if (!loopStarts.empty()) out_.close();
}

bool Translator::translateInstruction() {
  const Instruction& instruction = *frame_->pc;
  const Op op = instruction.op;
  switch (op) {
    case Op::Move:
      get(instruction.b, ValueKind::Long);
      setResult();
      return true;
    case Op::Constant:
      out_.i64(instruction.value.l);
      setResult();
      return true;
    case Op::Jump: jump(instruction.immediate.jump); return false;
    case Op::Switch:
      for (const auto [key, distance] : instruction.table->entries) {
        get(instruction.a).i32(key).op(Wasm::I32Eq).brIf(frame_->forwardTargets[&instruction + distance]);
      }
      jump(instruction.table->defaultJump);
      return false;
    case Op::Return:
    case Op::ReturnVoid:
      if (frame_->caller == nullptr) {
        exit(HotStop::Returning);
        return false;
      }
      if (op == Op::Return) {
        get(instruction.a, ValueKind::Long);
        set(*frame_->caller, frame_->caller->pc->a);
      }
      out_.br(frame_->end);
      return false;
    case Op::Throw: exit(HotStop::Unusual); return false;
    case Op::New: translateNew(); return true;
    case Op::InstanceOf:
    case Op::CheckCast: translateTypeTest(); return true;
    default: break;
  }
  if (op >= Op::CallStatic) return translateCall();
  if (isLong(op)) {
    runInMachine();
  } else if (op < Op::Jump) {
    translateArithmetic();
  } else if (isJump(op)) {
    translateCondition();
    out_.open(Wasm::If);
    jump(instruction.immediate.jump);
    out_.close();
  } else {
    translateAccess(instruction);
  }
  return true;
}

void Translator::jump(int32_t distance) {
  const Instruction* target = frame_->pc + distance;
  if (distance > 0) {
    out_.br(frame_->forwardTargets[target]);
    return;
  }
  spend(frame_->pc->c, target);
  out_.i32(static_cast<int32_t>(target - frame_->method.linkage.start)).set(kStart).br(frame_->loops);
}

// Takes its condition from the stack.
void Translator::exitIf(HotStop stop, const Instruction* pc) {
  out_.open(Wasm::If);
  exit(stop, pc);
  out_.close();
}

// Each exit returns by itself: the browser's optimizer takes quadratic time over a block that hundreds jump to.
void Translator::exit(HotStop stop, const Instruction* pc) {
  Instruction* first = frame_->method.linkage.start;
  out_.pointer(&result_.exits.emplace_back(first + ((pc != nullptr ? pc : frame_->pc) - first), frame_->offset, stop))
      .op(Wasm::Return);
}

void Translator::spend(int32_t steps, const Instruction* next) {
  out_.get(kMachine)
      .get(kMachine)
      .memory(Wasm::I64Load, runtime_.remainingSteps)
      .i64(steps)
      .op(Wasm::I64Sub)
      .tee(steps_);
  out_.memory(Wasm::I64Store, runtime_.remainingSteps).get(steps_).i64(0).op(Wasm::I64LtS);
  exitIf(HotStop::Alarm, next);
}

Translator::Local Translator::localOf(Inlining& frame, Register offset) {
  const auto known = frame.registers.find(offset);
  return known != frame.registers.end() ? known->second : frame.registers[offset] = out_.addLocal(Type::I64);
}

// A reference is an int.
ModuleWriter& Translator::get(Register offset, ValueKind kind) {
  out_.get(localOf(*frame_, offset));
  if (kind == ValueKind::Int || kind == ValueKind::Float) out_.op(Wasm::I32WrapI64);
  if (kind == ValueKind::Float) out_.op(Wasm::F32ReinterpretI32);
  return kind == ValueKind::Double ? out_.op(Wasm::F64ReinterpretI64) : out_;
}

void Translator::set(Inlining& frame, Register offset, ValueKind kind) {
  if (kind == ValueKind::Double) out_.op(Wasm::I64ReinterpretF64);
  if (kind == ValueKind::Float) out_.op(Wasm::I32ReinterpretF32);
  if (kind == ValueKind::Int || kind == ValueKind::Float) out_.op(Wasm::I64ExtendI32U);
  frame.notNull.erase(offset);
  const Local local = localOf(frame, offset);
  out_.set(local).get(kBase).get(local).memory(Wasm::I64Store, kBias + frame.offset + offset);
}

void Translator::reload(Register offset) {
  frame_->notNull.erase(offset);
  out_.get(kBase).memory(Wasm::I64Load, addressOf(offset)).set(localOf(*frame_, offset));
}

}  // namespace shufflelab::java
