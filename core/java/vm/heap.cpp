#include "core/java/vm/heap.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "core/java/vm/layout.h"

namespace shufflelab::java {
namespace {

constexpr size_t kBlockAlignment = 32 * 1024;
constexpr size_t kLineSize = 128;
// Three lines short of the alignment: two hold the marks, and malloc keeps its own header in the third.
constexpr size_t kLinesPerBlock = kBlockAlignment / kLineSize - 3;
// A larger object would skip too many free runs in search of one that fits.
constexpr size_t kLargestInBlock = 4096;
// What may be allocated between collections while little is live. It is small enough to stay in the cache.
constexpr size_t kSmallestAllowance = size_t{2} << 20;
// Up to this, memory is cheaper than marking what lives more often.
constexpr size_t kGenerousAllowance = size_t{24} << 20;

}  // namespace

struct Heap::Block {
  std::array<std::byte, kLinesPerBlock * kLineSize> memory;
  std::array<bool, kLinesPerBlock> isLive;

  static Block& holding(Object& object) {
    return *reinterpret_cast<Block*>(reinterpret_cast<std::byte*>(&object) -
                                     reinterpret_cast<uintptr_t>(&object) % kBlockAlignment);
  }

  // The first line from `line` on whose liveness is `live`, or kLinesPerBlock.
  [[nodiscard]] size_t find(size_t line, bool live) const {
    const void* found = std::memchr(isLive.data() + line, live ? 1 : 0, kLinesPerBlock - line);
    return found != nullptr ? static_cast<const bool*>(found) - isLive.data() : kLinesPerBlock;
  }
};

Heap::Heap(size_t limit, bool collectAlways)
    : limit_(limit), collectAlways_(collectAlways), nextCollection_(allowance()) {}

Object* Heap::allocate(Class& type, size_t bytes) {
  if (collectAlways_ || bytes > kLargestInBlock) return allocateSeparately(type, bytes);
  return findFreeRun(bytes) ? tryAllocate(type, bytes) : nullptr;
}

Object* Heap::allocateSeparately(Class& type, size_t bytes) {
  auto* object = static_cast<Object*>(std::calloc(1, bytes));
  if (object == nullptr) return nullptr;
  *object = {&type, kSeparateBit};
  separate_.emplace_back(object);
  usedBytes_ += bytes;
  return object;
}

bool Heap::findFreeRun(size_t bytes) {
  for (;; ++nextBlock_, nextLine_ = 0) {
    if (nextBlock_ == blocks_.size()) {
      void* memory = nullptr;
      if (posix_memalign(&memory, kBlockAlignment, sizeof(Block)) != 0) return false;
      blocks_.emplace_back(static_cast<Block*>(memory))->isLive.fill(false);
    }
    Block& block = *blocks_[nextBlock_];
    while (nextLine_ < kLinesPerBlock) {
      const size_t first = block.find(nextLine_, false);
      nextLine_ = block.find(first, true);
      const size_t size = (nextLine_ - first) * kLineSize;
      if (size < bytes) continue;
      cursor_ = &block.memory[first * kLineSize];
      runEnd_ = cursor_ + size;
      std::memset(cursor_, 0, size);
      usedBytes_ += size;
      return true;
    }
  }
}

void Heap::beginCollection() {
  currentMark_ ^= kMarkBits;
  for (const auto& block : blocks_) block->isLive.fill(false);
  cursor_ = runEnd_ = nullptr;
  nextBlock_ = nextLine_ = 0;
  usedBytes_ = outsideBytes_;
}

void Heap::mark(Object* object) {
  if (object == nullptr || (object->header & currentMark_) != 0) return;
  object->header = (object->header & ~kMarkBits) | currentMark_;
  unscanned_.push_back(object);
}

void Heap::scan(Object& object) {
  const size_t size = sizeOf(object);
  if ((object.header & kSeparateBit) != 0) {
    usedBytes_ += size;
  } else {
    Block& block = Block::holding(object);
    const size_t start = reinterpret_cast<std::byte*>(&object) - block.memory.data();
    for (size_t line = start / kLineSize; line * kLineSize < start + size; ++line) {
      if (!block.isLive[line]) usedBytes_ += kLineSize;
      block.isLive[line] = true;
    }
  }
  forEachReference(object, [this](Object* reference) { mark(reference); });
}

void Heap::finishCollection() {
  while (!unscanned_.empty()) {
    Object* object = unscanned_.back();
    unscanned_.pop_back();
    scan(*object);
  }
  sweepSeparateObjects();
  nextCollection_ = usedBytes_ + allowance();
  releaseSpareBlocks(allowance());
}

void Heap::sweepSeparateObjects() {
  std::erase_if(separate_, [&](const auto& object) { return (object->header & currentMark_) == 0; });
}

void Heap::releaseSpareBlocks(size_t bytesToKeep) {
  size_t kept = 0;
  std::erase_if(blocks_, [&](const auto& block) {
    if (block->find(0, true) < kLinesPerBlock) return false;
    kept += sizeof(block->memory);
    return kept > bytesToKeep + kBlockAlignment;
  });
}

// The heap at least doubles between collections. Natives cannot collect, so near the limit half of what is left stays
// free for them, though not at the price of collecting all the time.
size_t Heap::allowance() const {
  if (collectAlways_) return 0;
  const size_t left = limit_ - std::min(limit_, usedBytes_);
  return std::min(std::max({usedBytes_, std::min(4 * usedBytes_, kGenerousAllowance), kSmallestAllowance}),
                  std::max(left / 2, limit_ / 16));
}

}  // namespace shufflelab::java
