#pragma once

#include <map>
#include <optional>
#include <utility>

#include "core/java/vm/class.h"
#include "core/java/vm/hot/hot_method.h"
#include "core/java/vm/hot/knowledge.h"
#include "core/java/vm/hot/module_writer.h"
#include "core/java/vm/liveness.h"

namespace shufflelab::java {

// Writes a HotMethod's function. Registers are locals, which reach their frames only before a call or an exit.
class Translator {
 public:
  Translator(const HotRuntime& runtime, HotMethod& result);

  // Requires hasLiveness.
  const ModuleWriter& translate(Method& method);

 private:
  using Local = ModuleWriter::Local;
  using Label = ModuleWriter::Label;
  using Type = ModuleWriter::Type;
  enum Parameter : Local { kMachine, kBase, kStart, kDepth, kParameters };

  // The end of a block.
  struct Junction {
    Label label = 0;
    std::optional<Knowledge> known;  // Nothing until it is jumped to.
  };

  struct Loop {
    Instruction* end;  // After its last instruction.
    RegisterSet written;
    bool hasCalls = false;
    Label label = 0;
  };

  // One method's part of the function: the entered one's, or that of a call inside it.
  struct Inlining {
    const HotMethod::Place& place;
    Code& code;
    Inlining* caller = nullptr;
    size_t depth = 0;
    size_t firstValue = 0;  // In Knowledge::values.
    Instruction* pc = nullptr;
    std::map<Instruction*, Loop> loops;
    std::map<Instruction*, Junction> targets;  // Those whose blocks are open.
    Junction end;
    Label exit = 0;  // Takes an Exit, once this frame's registers are written.
  };

  // frames.cpp: registers, steps and exits
  [[nodiscard]] Inlining openFrame(Method& method, int32_t offset);
  [[nodiscard]] size_t indexOf(Register offset) const { return frame_->firstValue + numberOf(frame_->code, offset); }
  Knowledge::Value& valueOf(Register offset) { return known_.values[indexOf(offset)]; }
  std::pair<Local, Type> localOf(const Inlining& frame, Register offset);
  Local localOf(const Inlining& frame, Register offset, Type type);
  ModuleWriter& get(Register offset, ValueKind kind = ValueKind::Int);
  Knowledge::Value& set(const Inlining& frame, Register offset, ValueKind kind);
  Knowledge::Value& setResult(ValueKind kind) { return set(*frame_, frame_->pc->a, kind); }
  void copy(Register from, const Inlining& frame, Register to);
  void reload(Register offset);
  void writeRegisters(const Inlining& frame, RegisterSet live);
  void writeRegistersIfMany();
  void writeHeader(const Inlining& caller, const Method& method, int32_t offset);
  void writeFrames(const RegisterSet& innermostLive);
  [[nodiscard]] static RegisterSet alwaysLiveIn(const Inlining& frame);
  void owe(int32_t steps);
  void spend(int32_t steps, Instruction* next);
  void lookAtMeter(Instruction* next);
  void exit(HotMethod::Exit details = {});
  // Takes its condition from the stack.
  void exitIf(const HotMethod::Exit& details = {});
  // Where a part of the current frame lies, from kBase.
  [[nodiscard]] uint32_t addressOf(int32_t offset) const { return kBias + frame_->place.offset + offset; }

  // translator.cpp: blocks, loops and jumps
  void translateMethod();
  void findLoops();
  void translateRange(Instruction* begin, Instruction* end, bool isLoop);
  void translateLoop(Instruction* head);
  void dispatchEntry(const std::vector<Instruction*>& heads);
  void reloadAll(const Instruction* next);
  void checkEntry();
  void translateInstruction();
  void translateBranch();
  void translateReturn();
  void jump(int32_t distance);
  void flowTo(Instruction* target);
  void flowTo(Junction& junction);
  void arriveAt(Junction& junction);
  // Emits code that runs if the stack's top is true, and does not come back.
  template <class Emit>
  void aside(Emit emit) {
    const Knowledge before = known_;
    out_.open(Wasm::If);
    emit();
    out_.close();
    known_ = before;
    isReached_ = true;
  }

  // operations.cpp
  void translateArithmetic();
  void translateCondition();

  // objects.cpp
  void translateAccess(const Instruction& instruction);
  void translateTypeTest();
  void testSupertype(Register object, const Class* type);
  void translateNew();
  void allocate(const Class& type);
  void requireObject(Register offset);
  void learnNotNull(Register offset);
  void pushElement(int32_t size);
  void pushReady(std::optional<uint32_t> classId, uint32_t part);
  void setToClassObject(const Class* type);

  template <class Member>
  [[nodiscard]] uint32_t offsetIn(Member Class::* member) const {
    const Class& any = *frame_->place.method->owner;
    return reinterpret_cast<const std::byte*>(&(any.*member)) - reinterpret_cast<const std::byte*>(&any);
  }

  // intrinsics.cpp: false unless the native's work is written out.
  bool replaceNative(const Method& target);
  bool readString(const Method& target);

  // calls.cpp
  void translateCall();
  void dispatch();
  void callKnown(Method& target, bool needsFrame);
  void callNative(const Method& target);
  void callHot(Method& target);
  void callThroughMachine();
  void runInMachine();
  [[nodiscard]] bool isWorthInlining(const Method& target) const;
  void inlineCall(Method& target);
  void writeArguments(int32_t offset);
  void saveTop();
  void restoreBase();

  // A load's offset cannot be negative, so kBase is kept this far below the frame. The stack lies above that in memory.
  static constexpr int32_t kBias = 1 << 16;

  const HotRuntime& runtime_;
  HotMethod& result_;
  ModuleWriter out_{kParameters};
  Local scratch_ = out_.addLocal(Type::I32);
  Local otherScratch_ = out_.addLocal(Type::I32);
  Local steps_ = out_.addLocal(Type::I64);
  std::map<std::pair<size_t, Type>, Local> locals_;  // Calls that follow each other share theirs.
  Inlining* frame_ = nullptr;
  Knowledge known_;
  bool isReached_ = true;
  uint32_t lastIdentity_ = 0;
  size_t instructions_ = 0;
};

}  // namespace shufflelab::java
