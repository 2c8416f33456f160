#include "core/java/compiler/emit/assembler.h"

#include <algorithm>

namespace shufflelab::java {

Register Assembler::take(ValueKind kind) {
  if (kind == ValueKind::Reference) {
    code_->referenceRegisters = std::max(code_->referenceRegisters, ++references_);
    return static_cast<Register>(-references_);
  }
  code_->otherRegisters = std::max(code_->otherRegisters, ++others_);
  return static_cast<Register>(others_ - 1);
}

Instruction& Assembler::emit(Op op, Register a, Register b, Register c) {
  code_->sourceOffsets.push_back(sourceOffset_);
  return code_->instructions.emplace_back(Instruction{.op = op, .a = a, .b = b, .c = c});
}

void Assembler::move(Register to, Register from) {
  if (to != from) emit(Op::Move, to, from);
}

Assembler::Label Assembler::newLabel() {
  labels_.push_back(0);
  return static_cast<Label>(labels_.size() - 1);
}

Instruction& Assembler::jump(Op op, Label target, Register a, Register b) {
  jumps_.push_back(position());
  Instruction& instruction = emit(op, a, b);
  instruction.immediate = {.k = 0, .jump = target};
  return instruction;
}

void Assembler::jumpByTable(Register selector, SwitchTable table) {
  std::ranges::sort(table.entries, {}, &SwitchTable::Entry::key);
  jumps_.push_back(position());
  emit(Op::Switch, selector).table = &code_->tables.emplace_back(std::move(table));
}

std::unique_ptr<Code> Assembler::finish() {
  for (const uint32_t from : jumps_) {
    const auto resolve = [&](int32_t& label) { label = static_cast<int32_t>(labels_[label] - from); };
    Instruction& instruction = code_->instructions[from];
    if (instruction.op != Op::Switch) {
      resolve(instruction.immediate.jump);
      continue;
    }
    resolve(instruction.table->defaultJump);
    for (SwitchTable::Entry& entry : instruction.table->entries) resolve(entry.jump);
  }
  return std::move(code_);
}

}  // namespace shufflelab::java
