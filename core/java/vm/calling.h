#pragma once

// The steps of a call, for the interpreter and for hot code. `caller` stands at the call's instruction.

#include "core/java/vm/call_stack.h"

namespace shufflelab::java {

[[gnu::always_inline]] inline void passArguments(Frame caller, std::byte* destination) {
  const CallSite& site = *caller.pc->call;
  auto* arguments = reinterpret_cast<Slot*>(destination);
  arguments[0] = caller[caller.pc->c];
  arguments[1] = caller[site.leading[1]];
  arguments[2] = caller[site.leading[2]];
  if (!site.hasMore) return;
  for (size_t i = site.leading.size(); i < site.arguments.size(); ++i) arguments[i] = caller[site.arguments[i]];
}

// Requires CallStack::hasRoomToCall.
[[gnu::always_inline]] inline Frame openCall(Method& target, Frame caller) {
  std::byte* base = caller.base + caller.pc->b + target.linkage.bytesBelow;
  passArguments(caller, base);
  return openFrame(target, base, caller);
}

// Does what an Empty, Getter or Setter method does, on a receiver that is not null.
[[gnu::always_inline]] inline void runFrameless(const Linkage& target, Frame caller) {
  Object& receiver = *caller[caller.pc->c].ref;
  if (target.kind == Linkage::Kind::Getter32) {
    caller[caller.pc->a] = Slot::of(receiver.field<uint32_t>(target.fieldOffset));
  } else if (target.kind == Linkage::Kind::Getter64) {
    caller[caller.pc->a] = Slot::of(receiver.field<int64_t>(target.fieldOffset));
  } else if (target.kind == Linkage::Kind::Setter32) {
    receiver.field<int32_t>(target.fieldOffset) = caller[caller.pc->call->leading[1]].i;
  } else if (target.kind == Linkage::Kind::Setter64) {
    receiver.field<int64_t>(target.fieldOffset) = caller[caller.pc->call->leading[1]].l;
  }
}

// Runs a Return instruction, and gives the caller, still at its call.
[[gnu::always_inline]] inline Frame returnValue(Frame callee) {
  const Slot result = callee[callee.pc->a];
  const Frame caller = callee.header().caller;
  caller[caller.pc->a] = result;
  return caller;
}

}  // namespace shufflelab::java
