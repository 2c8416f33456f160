#pragma once

// A thread's frames. From low addresses to high, each is
//
//   reference registers | FrameHeader | arguments, then primitive registers
//
// and is known by its base, the address of register 0. A native's arguments lie just past its caller's frame.
// Wherever C++ calls Java there is an entry frame, which has no method and one register for the result.

#include <cstddef>
#include <memory>
#include <span>

#include "core/java/vm/class.h"

namespace shufflelab::java {

struct FrameHeader;

// A place in running code.
struct Frame {
  Instruction* pc = nullptr;
  std::byte* base = nullptr;

  [[nodiscard]] FrameHeader& header() const;
  [[nodiscard]] Slot& operator[](int32_t offset) const { return *reinterpret_cast<Slot*>(base + offset); }
  // Requires a frame with a method.
  [[nodiscard]] uint32_t instructionIndex() const;
};

struct alignas(Slot) FrameHeader {
  Frame caller;
  Method* method;
};

inline constexpr int kSlotSize = sizeof(Slot);
inline constexpr int kFrameHeaderSize = sizeof(FrameHeader);
// Reference registers come in groups of this many, so that most calls clear theirs without a loop.
inline constexpr int kClearedTogether = 4;
// Some 40,000 frames of a small method, a few times what a JVM's default stack holds.
inline constexpr size_t kMaxStackBytes = size_t{4} << 20;

inline FrameHeader& Frame::header() const { return *reinterpret_cast<FrameHeader*>(base - kFrameHeaderSize); }
inline uint32_t Frame::instructionIndex() const { return pc - header().method->linkage.start; }

// Sets up the frame of `method` at `base`, all but its arguments.
[[gnu::always_inline]] inline Frame openFrame(Method& method, std::byte* base, Frame caller) {
  const Frame frame{method.linkage.start, base};
  auto* const end = reinterpret_cast<Slot*>(base - kFrameHeaderSize);
  // Volatile keeps this from becoming a call of memset, which is slow for a few words.
  volatile Slot* group = reinterpret_cast<Slot*>(base - method.linkage.bytesBelow);
  do {
    for (int i = 0; i < kClearedTogether; ++i) group[i].l = 0;
    group += kClearedTogether;
  } while (group != end);
  frame.header() = {caller, &method};
  return frame;
}

// It starts small, as a program may have many threads, and moves when it grows.
class CallStack {
 public:
  // Null when the stack is empty. The interpreter stores it whenever it calls out.
  Frame top;

  [[nodiscard]] bool holds(const std::byte* end) const { return end <= limit_; }
  [[nodiscard]] bool hasRoomToCall(const Method& target, Frame caller) const {
    return holds(caller.base + caller.pc->b + bytesFor(target));
  }
  // Makes room for this much past the top frame; false if the stack would overflow.
  [[nodiscard]] bool reserve(size_t bytes) { return bytes <= static_cast<size_t>(limit_ - end()) || grow(bytes); }

  static constexpr size_t kEntryBytes = kFrameHeaderSize + kSlotSize;
  static size_t bytesFor(const Method& method) { return method.linkage.bytesBelow + method.linkage.bytesAbove; }

  // These need their room reserved. When the entry's callee returns, `ending` runs: Op::Leave or Op::Resume.
  void pushEntry(Op ending);
  void push(Method& method, std::span<const Slot> arguments);

  // Names the top frame in a way that survives growth.
  [[nodiscard]] size_t position() const { return top.base - memory_.get(); }
  // Removes that frame and all above it.
  void popThrough(size_t position) { top = Frame{.base = memory_.get() + position}.header().caller; }

  // Visits the frames of methods, innermost first, while `visit` returns true.
  template <class Visit>
  void walk(Visit visit) const {
    for (Frame frame = top; frame.base != nullptr; frame = frame.header().caller) {
      Method* method = frame.header().method;
      if (method != nullptr && !visit(*method, frame)) return;
    }
  }

 private:
  friend class Machine;  // For hot code.

  [[nodiscard]] std::byte* end() const {
    if (top.base == nullptr) return memory_.get();
    const Method* method = top.header().method;
    return top.base + static_cast<ptrdiff_t>(method != nullptr ? method->code->otherRegisters : 1) * kSlotSize;
  }
  bool grow(size_t bytes);

  std::unique_ptr<std::byte[]> memory_;
  std::byte* limit_ = nullptr;
};

}  // namespace shufflelab::java
