// The Machine's side of memory: the heap's limit, the collector's roots, and identity hashes.

#include <new>
#include <utility>

#include "core/java/vm/liveness.h"
#include "core/java/vm/machine.h"
#include "core/java/vm/prepare.h"
#include "core/java/vm/throwables.h"

namespace shufflelab::java {

Object* Machine::allocateSlowly(Class& type, uint64_t bytes) {
  if (!heap_.hasRoomFor(bytes)) raiseOutOfMemory();
  const size_t usedBefore = heap_.usedBytes();
  Object* object = heap_.allocate(type, bytes);
  if (object == nullptr) raiseOutOfMemory();
  meter_.charge(static_cast<int64_t>((heap_.usedBytes() - usedBefore) / kAllocatedBytesPerStep));
  if (heap_.wantsCollection()) meter_.ring();
  return object;
}

// For instructions, which unlike natives keep every reference where the collector finds it.
Object* Machine::allocateOrCollect(Class& type, uint64_t bytes) {
  if (!heap_.hasRoomFor(bytes)) collect();
  return allocateSlowly(type, bytes);
}

Object* Machine::allocateBeyondLimit(Class& type, size_t bytes) {
  if (Object* object = heap_.tryAllocate(type, bytes)) return object;
  Object* object = heap_.allocate(type, bytes);
  if (object == nullptr) throw std::bad_alloc();
  if (heap_.wantsCollection()) meter_.ring();
  return object;
}

void Machine::countAgainstHeap(size_t bytes) {
  if (!heap_.hasRoomFor(bytes)) raiseOutOfMemory();
  heap_.countOutside(bytes);
  meter_.charge(static_cast<int64_t>(bytes / kAllocatedBytesPerStep));
  if (heap_.wantsCollection()) meter_.ring();
}

void Machine::raiseOutOfMemory() {
  requestCollection();
  throw JavaThrow{vm_.state<Throwables>().make("java.lang.OutOfMemoryError", image_.literal(u"Java heap space"))};
}

void Machine::requestCollection() {
  // A program that asks in a loop, or retries after OutOfMemoryError, would otherwise take hours to spend its budget.
  meter_.charge(static_cast<int64_t>(heap_.usedBytes() / kAllocatedBytesPerStep) + kCollectionSteps);
  heap_.requestCollection();
  meter_.ring();
}

void Machine::collect() {
  heap_.beginCollection();
  markFrames(fibers_.running);
  for (const CallStack& stack : fibers_.parked()) markFrames(stack);
  classes_.markRoots(heap_);
  for (const Handle* handle = firstHandle_; handle != nullptr; handle = handle->next_) heap_.mark(handle->get());
  for (Object* argument : nativeArguments_) heap_.mark(argument);
  heap_.finishCollection();
}

// C++ that calls a method counts on its frame to keep the arguments alive.
void Machine::markFrames(const CallStack& stack) {
  const std::byte* calling = nullptr;  // The base of the last frame's caller.
  stack.walk([&](const Method& method, Frame frame) {
    Code& code = *method.code;
    const bool hasCalledJava = frame.base == std::exchange(calling, frame.header().caller.base);
    const bool keepsArguments = frame.header().caller.header().method == nullptr;
    std::optional<RegisterSet> live;
    if (hasLiveness(code)) live = hasCalledJava ? liveDuring(code, frame.pc) : liveBefore(code, frame.pc);
    for (int i = -code.referenceRegisters; i < std::ssize(method.parameters); ++i) {
      if (i >= 0 && method.parameters[i] != ValueKind::Reference) continue;
      if (!live || (*live)[code.referenceRegisters + i] || (i >= 0 && keepsArguments))
        heap_.mark(frame[offsetOf(i)].ref);
    }
    return true;
  });
}

int32_t Machine::identityHash(Object& object) {
  uint64_t source = object.header >> kHashShift;
  if ((object.header & kMarkBits) == kMarkBits) {
    // Other Vms share a literal, so its header must not tell which of them asked first.
    auto& literal = static_cast<String&>(object);
    for (int32_t i = 0; i < literal.length; ++i) source = scramble(source + literal.at(i));
  } else if (source == 0) {
    constexpr uint64_t kSources = (uint64_t{1} << (32 - kHashShift)) - 1;
    source = hashCount_++ % kSources + 1;
    object.header |= source << kHashShift;
  }
  return static_cast<int32_t>(scramble(source + scramble(options_.seed)) >> 33);
}

}  // namespace shufflelab::java
