#include "core/java/vm/call_stack.h"

#include <algorithm>
#include <bit>

namespace shufflelab::java {
namespace {

constexpr size_t kFirstStackBytes = 4096;

// An entry frame's code: the call that it seems to be making, then what follows the return.
constinit std::array<Instruction, 2> leavingCode = {{{.op = Op::CallStatic}, {.op = Op::Leave}}};
constinit std::array<Instruction, 2> resumingCode = {{{.op = Op::CallStatic}, {.op = Op::Resume}}};

}  // namespace

[[gnu::always_inline]] void CallStack::pushEntry(Op ending) {
  const Frame entry{(ending == Op::Leave ? leavingCode : resumingCode).data(), end() + kFrameHeaderSize};
  entry.header() = {top, nullptr};
  entry[0] = {};
  top = entry;
}

[[gnu::always_inline]] void CallStack::push(Method& method, std::span<const Slot> arguments) {
  top = openFrame(method, end() + method.linkage.bytesBelow, top);
  volatile Slot* next = &top[0];
  for (const Slot& argument : arguments) (next++)->l = argument.l;
}

[[gnu::noinline]] bool CallStack::grow(size_t bytes) {
  const size_t used = end() - memory_.get();
  if (used + bytes > kMaxStackBytes) return false;
  const size_t size = std::max(kFirstStackBytes, std::bit_ceil(used + bytes));
  auto larger = std::make_unique_for_overwrite<std::byte[]>(size);
  std::copy_n(memory_.get(), used, larger.get());
  for (Frame* frame = &top; frame->base != nullptr; frame = &frame->header().caller) {
    frame->base = larger.get() + (frame->base - memory_.get());
  }
  memory_ = std::move(larger);
  limit_ = memory_.get() + size;
  return true;
}

}  // namespace shufflelab::java
