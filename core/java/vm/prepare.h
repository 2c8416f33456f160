#pragma once

// Turns the compiler's code into the interpreter's, in place. Instructions keep their indexes.
//
// - Registers become byte offsets from register 0 (see call_stack.h).
// - A jump's `c` is the number of steps that it costs, which is 0 unless it goes backwards.
// - A call's `b` is the offset where its caller's frame ends, and `c` is its receiver. If it has no result, `a` is a
//   spare register.
// - GetStatic and PutStatic hold the class's id in `k` and the field's index in `jump`.

#include "core/java/vm/call_stack.h"

namespace shufflelab::java {

constexpr Register offsetOf(int index) {
  const int offset = index * kSlotSize;
  return static_cast<Register>(index < 0 ? offset - kFrameHeaderSize : offset);
}

constexpr bool isCall(Op op) {
  return (op >= Op::CallStatic && op <= Op::CallVirtual) || (op >= Op::EnterStatic && op <= Op::NativeDirect);
}
constexpr bool isJump(Op op) { return op >= Op::Jump && op <= Op::IfNotNull; }
// Rewrites method.code and fills in method.linkage.
void prepare(Method& method);

// Replaces a CallStatic or CallDirect, whose target is linked, with the cheapest instruction that does the same
// and reads the same registers.
void quicken(Instruction& call);
// The field access that a call of a Getter or Setter comes to.
Instruction accessInPlaceOf(const Instruction& call, const Linkage& target);

}  // namespace shufflelab::java
