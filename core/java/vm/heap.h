#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <vector>

#include "core/java/vm/class.h"

namespace shufflelab::java {

// Memory for objects, which never move. Small ones are laid one after another into the free lines of blocks, and a
// collection frees each line on which nothing lives. Large ones are allocated separately.
class Heap {
 public:
  // With `collectAlways`, every object is separate, so that a sanitizer sees any use of a dead one.
  Heap(size_t limit, bool collectAlways);

  // These return a zeroed object; `bytes` is a multiple of 8. The first is null unless the current free run has room,
  // the second only if the system has none. Neither looks at the limit.
  Object* tryAllocate(Class& type, uint64_t bytes) {
    if (bytes > static_cast<size_t>(runEnd_ - cursor_)) return nullptr;
    auto* object = reinterpret_cast<Object*>(cursor_);
    cursor_ += bytes;
    object->type = &type;
    return object;
  }
  Object* allocate(Class& type, size_t bytes);

  [[nodiscard]] size_t limit() const { return limit_; }
  // Counts garbage too, until it is collected.
  [[nodiscard]] size_t usedBytes() const { return usedBytes_; }
  [[nodiscard]] bool hasRoomFor(uint64_t bytes) const { return usedBytes_ + bytes <= limit_; }
  // Counts memory that is held elsewhere as used, for good.
  void countOutside(size_t bytes) {
    outsideBytes_ += bytes;
    usedBytes_ += bytes;
  }
  [[nodiscard]] bool wantsCollection() const { return usedBytes_ > nextCollection_; }
  void requestCollection() { nextCollection_ = 0; }

  // A collection is these three: begin, mark each root (which may be null), finish.
  void beginCollection();
  void mark(Object* object);
  void finishCollection();

 private:
  friend class Machine;  // For hot code.

  struct Block;
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  Object* allocateSeparately(Class& type, size_t bytes);
  bool findFreeRun(size_t bytes);
  void scan(Object& object);
  void sweepSeparateObjects();
  void releaseSpareBlocks(size_t bytesToKeep);
  [[nodiscard]] size_t allowance() const;

  std::byte* cursor_ = nullptr;
  std::byte* runEnd_ = nullptr;

  size_t limit_;
  bool collectAlways_;
  size_t usedBytes_ = 0;
  size_t outsideBytes_ = 0;
  size_t nextCollection_;
  uint32_t currentMark_ = 1;

  std::vector<std::unique_ptr<Block, Free>> blocks_;
  size_t nextBlock_ = 0;  // Where the search for a free run goes on.
  size_t nextLine_ = 0;
  std::vector<std::unique_ptr<Object, Free>> separate_;
  std::vector<Object*> unscanned_;
};

}  // namespace shufflelab::java
