#pragma once

#include <map>
#include <set>
#include <vector>

#include "core/java/vm/class.h"
#include "core/java/vm/hot/hot_method.h"
#include "core/java/vm/hot/module_writer.h"

namespace shufflelab::java {

// Writes a HotMethod's function. Each register is an i64 local, and is also stored in its frame whenever it changes.
class Translator {
 public:
  // A method that has run `warmHeat` times is worth a copy inside its caller.
  Translator(const HotRuntime& runtime, HotMethod& result, uint32_t warmHeat);

  const ModuleWriter& translate(const Method& method);

 private:
  using Local = ModuleWriter::Local;
  using Label = ModuleWriter::Label;
  using Type = ModuleWriter::Type;
  enum Parameter : Local { kMachine, kVm, kBase, kStart, kDepth, kParameters };

  // One method's part of the function: the entered one's, or that of a call inside it.
  struct Inlining {
    const Method& method;
    int32_t offset = 0;  // Of its frame.
    Inlining* caller = nullptr;
    const Instruction* pc = nullptr;
    std::map<Register, Local> registers;
    std::set<Register> notNull;  // Since the last instruction that is jumped to.
    std::map<const Instruction*, Label> forwardTargets;
    Label loops = 0;  // Goes to the instruction whose index is in kStart.
    Label end = 0;
  };

  // translator.cpp: frames, registers and jumps
  void translateBody();
  // False if the next instruction cannot be reached from this one.
  bool translateInstruction();
  void jump(int32_t distance);
  void exitIf(HotStop stop, const Instruction* pc = nullptr);
  void exit(HotStop stop, const Instruction* pc = nullptr);
  void spend(int32_t steps, const Instruction* next);
  Local localOf(Inlining& frame, Register offset);
  ModuleWriter& get(Register offset, ValueKind kind = ValueKind::Int);
  void set(Inlining& frame, Register offset, ValueKind kind = ValueKind::Long);
  void setResult(ValueKind kind = ValueKind::Long) { set(*frame_, frame_->pc->a, kind); }
  void reload(Register offset);
  // Where a part of the current frame lies, from kBase less kBias.
  [[nodiscard]] uint32_t addressOf(int32_t offset) const { return kBias + frame_->offset + offset; }

  // operations.cpp
  void translateArithmetic();
  void translateCondition();
  void translateAccess(const Instruction& instruction);
  void translateTypeTest();
  void testInstance(Register object);
  void translateNew();
  void requireObject(Register offset);
  void pushElement(int32_t size);
  void pushStatics(int32_t classId);

  // calls.cpp
  bool translateCall();
  void callKnown(const Method& target);
  // These two leave the result on the stack.
  void callNative(const Method& target);
  bool readString(const Method& target);
  void callThroughMachine();
  void runInMachine();
  [[nodiscard]] bool isWorthInlining(const Method& target) const;
  void inlineCall(const Method& target);
  void saveTop();
  void restoreBase();

  // A load's offset cannot be negative, so kBase is kept this far below the frame. The stack lies above that in memory.
  static constexpr int32_t kBias = 1 << 16;

  const HotRuntime& runtime_;
  HotMethod& result_;
  uint32_t warmHeat_;
  ModuleWriter out_{kParameters};
  Local steps_ = out_.addLocal(Type::I64);
  Local scratch_ = out_.addLocal(Type::I32);
  Inlining* frame_ = nullptr;
  size_t instructions_ = 0;
};

}  // namespace shufflelab::java
