#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/shuffle/record.h"

namespace shufflelab::shuffle {

// Keeps bytes at fixed addresses for as long as it lives, however much is added.
class RecordStore {
 public:
  const uint8_t* add(const Record& record) {
    uint8_t* stored = reserve(record.size() + 2 * kMaxVintBytes);
    next_ = record.store(stored);
    return stored;
  }

  ByteView add(ByteView bytes) {
    uint8_t* stored = reserve(bytes.size());
    next_ = copyBytes(bytes, stored);
    return {stored, bytes.size()};
  }

 private:
  // Chunks double in size, so that a small task touches little memory and a large one wastes little.
  static constexpr size_t kFirstChunk = size_t{4} << 10;
  static constexpr size_t kMostDoublings = 8;

  uint8_t* reserve(size_t size) {
    if (static_cast<size_t>(end_ - next_) < size) addChunk(size);
    return next_;
  }

  [[gnu::noinline]] void addChunk(size_t leastSize) {
    const size_t size = std::max(leastSize, kFirstChunk << std::min(chunks_.size(), kMostDoublings));
    next_ = chunks_.emplace_back(std::make_unique_for_overwrite<uint8_t[]>(size)).get();
    end_ = next_ + size;
  }

  std::vector<std::unique_ptr<uint8_t[]>> chunks_;
  uint8_t* next_ = nullptr;
  uint8_t* end_ = nullptr;
};

}  // namespace shufflelab::shuffle
