#include "core/java/vm/hot/translator.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/java/vm/prepare.h"

namespace shufflelab::java {

Translator::Translator(const HotRuntime& runtime, HotMethod& result) : runtime_(runtime), result_(result) {}

const ModuleWriter& Translator::translate(Method& method) {
  Inlining frame = openFrame(method, 0);
  frame_ = &frame;
  known_.safeSteps = kHotStepMargin;
  out_.get(kBase).i32(kBias).op(Wasm::I32Sub).set(kBase);
  frame.exit = out_.open(Wasm::Block, Type::I32);
  translateMethod();
  out_.get(kMachine).get(kBase).i32(kBias).op(Wasm::I32Add).call(runtime_.leave);
  frame_ = nullptr;
  return out_;
}

// Ends the frame's block for exits.
void Translator::translateMethod() {
  findLoops();
  std::vector<Instruction>& instructions = frame_->code.instructions;
  translateRange(instructions.data(), instructions.data() + instructions.size(), false);
  out_.op(Wasm::Unreachable).close();
}

// A loop reaches from the target of a backward jump to the last such jump, and to the end of each loop that it begins.
void Translator::findLoops() {
  std::map<Instruction*, Loop>& loops = frame_->loops;
  for (Instruction& instruction : frame_->code.instructions) {
    if (isJump(instruction.op) && instruction.immediate.jump <= 0)
      loops[&instruction + instruction.immediate.jump].end = &instruction + 1;
  }
  for (auto& [head, loop] : loops | std::views::reverse) {
    for (Instruction* inside = head; inside != loop.end; ++inside) {
      if (const auto inner = loops.find(inside); inner != loops.end()) loop.end = std::max(loop.end, inner->second.end);
      loop.written |= writtenBy(frame_->code, *inside);
      loop.hasCalls |= isCall(inside->op);
    }
  }
}

// A method's or a loop's instructions. A block ends before each that is jumped to, and before each loop.
void Translator::translateRange(Instruction* begin, Instruction* end, bool isLoop) {
  Inlining& frame = *frame_;
  const auto isHead = [&](Instruction* at) { return frame.loops.contains(at) && (at != begin || !isLoop); };
  const auto after = [&](Instruction* at) { return isHead(at) ? frame.loops[at].end : at + 1; };
  std::set<Instruction*> jumpedTo;
  for (Instruction* at = begin; at != end; ++at) {
    for (const int32_t jump : jumpsOf(*at)) {
      if (jump > 0) jumpedTo.insert(at + jump);
    }
  }
  std::vector<Instruction*> targets;
  for (Instruction* at = begin; at != end; at = after(at)) {
    if (isHead(at) || jumpedTo.contains(at)) targets.push_back(at);
  }
  for (Instruction* target : targets | std::views::reverse) frame.targets[target].label = out_.open(Wasm::Block);

  if (frame.caller == nullptr) {
    std::erase_if(targets, [&](Instruction* at) { return !isHead(at); });
    dispatchEntry(targets);
    if (!isLoop) checkEntry();
  }
  for (Instruction* at = begin; at != end; at = after(at)) {
    if (frame.targets.contains(at)) {
      if (isReached_) flowTo(at);
      arriveAt(frame.targets.extract(at).mapped());
    }
    if (!isReached_) continue;
    frame.pc = at;
    isHead(at) ? translateLoop(at) : translateInstruction();
  }
}

void Translator::translateLoop(Instruction* head) {
  Loop& loop = frame_->loops[head];
  for (size_t index = frame_->firstValue; index < known_.values.size(); ++index) {
    if (loop.written[index - frame_->firstValue]) known_.values[index] = {++lastIdentity_, true};
  }
  loop.label = out_.open(Wasm::Loop);
  translateRange(head, loop.end, true);
  out_.close();
}

// The interpreter may enter at any loop. The way to an inner one leads through the heads of those around it.
void Translator::dispatchEntry(const std::vector<Instruction*>& heads) {
  if (heads.empty()) return;
  Instruction* const first = frame_->code.instructions.data();
  out_.get(kStart);
  aside([&] {
    for (Knowledge::Value& value : known_.values) value = {++lastIdentity_};
    known_.safeSteps = kHotStepMargin;
    for (Instruction* head : heads) {
      const auto index = static_cast<int32_t>(head - first);
      out_.get(kStart).i32(index).op(Wasm::I32Eq);
      aside([&] {
        reloadAll(head);
        out_.i32(0).set(kStart);
        flowTo(head);
      });
      out_.get(kStart).i32(static_cast<int32_t>(frame_->loops[head].end - first)).op(Wasm::I32LtU);
      aside([&] { flowTo(head); });
    }
    out_.op(Wasm::Unreachable);
  });
}

void Translator::reloadAll(const Instruction* next) {
  const RegisterSet live = liveBefore(frame_->code, next) | alwaysLiveIn(*frame_);
  for (size_t number = 0; number < known_.values.size(); ++number) {
    if (live[number]) reload(registerNumbered(frame_->code, number));
  }
}

// The interpreter takes over if the calls are too deep, the stack too short or the alarm too near.
void Translator::checkEntry() {
  out_.get(kDepth).op(Wasm::I32Eqz);
  exitIf({.isSafepoint = true});
  out_.get(kBase).pointer(&result_.bytesAbove).memory(Wasm::I32Load, 0).op(Wasm::I32Add).i32(kBias).op(Wasm::I32Add);
  out_.get(kMachine).memory(Wasm::I32Load, runtime_.stackLimit).op(Wasm::I32GtU);
  exitIf({.isSafepoint = true});
  out_.get(kMachine).memory(Wasm::I64Load, runtime_.remainingSteps).i64(kHotStepMargin).op(Wasm::I64LtS);
  exitIf({.isSafepoint = true});
  reloadAll(frame_->pc);
}

void Translator::translateInstruction() {
  writeRegistersIfMany();
  const Instruction& instruction = *frame_->pc;
  const Op op = instruction.op;
  switch (op) {
    case Op::Move: return copy(instruction.b, *frame_, instruction.a);
    case Op::Constant: out_.i64(instruction.value.l); return void(setResult(ValueKind::Long));
    case Op::Jump: return jump(instruction.immediate.jump);
    case Op::Switch:
      for (const SwitchTable::Entry& entry : instruction.table->entries) {
        get(instruction.a).i32(entry.key).op(Wasm::I32Eq);
        aside([&] { jump(entry.jump); });
      }
      return jump(instruction.table->defaultJump);
    case Op::Return:
    case Op::ReturnVoid: return translateReturn();
    case Op::Throw: return exit();
    case Op::LoadClass: return setToClassObject(instruction.type);
    case Op::New:
    case Op::NewArray: return translateNew();
    case Op::InstanceOf:
    case Op::CheckCast: return translateTypeTest();
    case Op::RemFloat:
    case Op::RemDouble:
    case Op::Concat: return runInMachine();
    default: break;
  }
  if (op >= Op::CallStatic) return translateCall();
  if (op < Op::Jump) return translateArithmetic();
  isJump(op) ? translateBranch() : translateAccess(instruction);
}

void Translator::translateBranch() {
  const Instruction& instruction = *frame_->pc;
  const int32_t distance = instruction.immediate.jump;
  const Op op = instruction.op;
  if (op >= Op::IfNull && valueOf(instruction.a).isNotNull) {
    if (op == Op::IfNotNull) jump(distance);
    return;
  }
  translateCondition();
  aside([&] {
    if (op == Op::IfNotNull) learnNotNull(instruction.a);
    jump(distance);
  });
  if (op == Op::IfNull) learnNotNull(instruction.a);
}

void Translator::translateReturn() {
  Inlining& frame = *frame_;
  const bool hasResult = frame.pc->op == Op::Return;
  if (frame.caller != nullptr) {
    if (hasResult) copy(frame.pc->a, *frame.caller, frame.caller->pc->a);
    known_.values.resize(frame.firstValue);
    known_.writtenHeaders = std::min(known_.writtenHeaders, frame.caller->depth);
    return flowTo(frame.end);
  }
  if (hasResult) {
    out_.get(kBase);
    get(frame.pc->a, ValueKind::Long).memory(Wasm::I64Store, addressOf(0));
  }
  owe(0);
  out_.get(kBase).i32(kBias).op(Wasm::I32Add).op(Wasm::Return);
  isReached_ = false;
}

void Translator::jump(int32_t distance) {
  Instruction* target = frame_->pc + distance;
  // Only a jump into the middle of a loop has no block.
  if (distance > 0) return frame_->targets.contains(target) ? flowTo(target) : exit();
  known_.owedSteps += frame_->pc->c;
  lookAtMeter(target);
  out_.br(frame_->loops[target].label);
  isReached_ = false;
}

void Translator::flowTo(Instruction* target) {
  if (const auto loop = frame_->loops.find(target); loop != frame_->loops.end()) {
    // What a loop leaves alone is better written once, before it. The interpreter enters with all of it written.
    if (frame_->caller == nullptr || loop->second.hasCalls) {
      const RegisterSet live = liveBefore(frame_->code, target);
      writeFrames(frame_->caller == nullptr ? live : live & ~loop->second.written);
    }
    owe(0);
  }
  flowTo(frame_->targets[target]);
}

void Translator::flowTo(Junction& junction) {
  if (junction.known) {
    owe(junction.known->owedSteps);
    junction.known->meet(known_, lastIdentity_);
  } else {
    junction.known = known_;
  }
  out_.br(junction.label);
  isReached_ = false;
}

void Translator::arriveAt(Junction& junction) {
  out_.close();
  isReached_ = junction.known.has_value();
  if (junction.known) known_ = *std::move(junction.known);
}

}  // namespace shufflelab::java
