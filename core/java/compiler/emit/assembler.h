#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/java/vm/bytecode.h"

namespace shufflelab::java {

// Fifteen times the JVM's limit in bytes. Each level of finally blocks within finally blocks doubles the code.
inline constexpr uint32_t kMaxInstructions = 1'000'000;

// Builds one method's Code: its registers, instructions and jumps.
class Assembler {
 public:
  using Label = int32_t;

  // Releases the registers taken during its life.
  class RegisterScope {
   public:
    explicit RegisterScope(Assembler& assembler)
        : assembler_(assembler), references_(assembler.references_), others_(assembler.others_) {}
    RegisterScope(const RegisterScope&) = delete;
    RegisterScope& operator=(const RegisterScope&) = delete;
    ~RegisterScope() {
      assembler_.references_ = references_;
      assembler_.others_ = others_;
    }

   private:
    Assembler& assembler_;
    int references_;
    int others_;
  };

  explicit Assembler(int arguments) : others_(arguments) { code_->otherRegisters = arguments; }

  Register take(ValueKind kind);
  // Whether the method needs more registers than the VM has; its code is then unusable.
  [[nodiscard]] bool overflowed() const {
    return code_->referenceRegisters > kMaxRegisters || code_->otherRegisters > kMaxRegisters;
  }

  [[nodiscard]] bool isTooLong() const { return position() > kMaxInstructions; }

  // Where in the source the next instructions come from.
  void at(uint32_t sourceOffset) { sourceOffset_ = sourceOffset; }
  [[nodiscard]] uint32_t position() const { return static_cast<uint32_t>(code_->instructions.size()); }
  Instruction& emit(Op op, Register a = 0, Register b = 0, Register c = 0);
  void move(Register to, Register from);

  Label newLabel();
  void place(Label label) { labels_[label] = position(); }
  Instruction& jump(Op op, Label target, Register a = 0, Register b = 0);
  // The table's jumps are labels.
  void jumpByTable(Register selector, SwitchTable table);

  Code& code() { return *code_; }
  std::unique_ptr<Code> finish();

 private:
  std::unique_ptr<Code> code_ = std::make_unique<Code>();
  int references_ = 0;
  int others_;
  uint32_t sourceOffset_ = 0;
  std::vector<uint32_t> labels_;
  std::vector<uint32_t> jumps_;
};

}  // namespace shufflelab::java
