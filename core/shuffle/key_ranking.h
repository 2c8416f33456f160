#pragma once

#include <cstdint>
#include <vector>

#include "core/shuffle/key_order.h"
#include "core/shuffle/record_store.h"

namespace shufflelab::shuffle {

struct DistinctKey {
  const uint8_t* stored;  // A record that has it.
  int32_t partition;
};

// Numbers keys from 0 by partition and then by an order that normalizes. Equal keys get the same rank.
class KeyRanking {
 public:
  KeyRanking(KeyOrder& order, int32_t partitions) : order_(order), partitions_(partitions) {}

  // Works on about `budget` of the keys, which are the same at each call; true once they are ranked.
  bool advance(std::span<const DistinctKey> keys, int64_t budget);

  // By the keys' indexes.
  [[nodiscard]] std::span<const uint32_t> ranks() const { return ranks_; }
  [[nodiscard]] uint32_t rankCount() const { return rankCount_; }
  // Whether the records of keys with one rank have the same bytes.
  [[nodiscard]] bool equalKeysAreAlike() const { return areAlike_; }

 private:
  // Sorting eight bytes at a time visits a key's memory once per round instead of once per comparison.
  struct Item {
    uint64_t prefix;
    uint32_t index;
    uint32_t length;  // Of the normalized key.
  };

  void begin();
  void normalize(size_t count);
  void rankFrom(std::span<Item> items, size_t offset);
  void rankRun(std::span<Item> run, size_t offset);
  void rankByComparing(std::span<Item> items);
  void rankAsEqual(std::span<const Item> items);
  static void sortByPrefix(std::span<Item> items, Item* spare);
  [[nodiscard]] ByteView normalOf(const Item& item) const { return {normals_[item.index], item.length}; }

  KeyOrder& order_;
  int32_t partitions_;
  std::span<const DistinctKey> keys_;

  std::vector<const uint8_t*> normals_;  // By index.
  RecordStore store_;
  Bytes scratch_;
  std::unique_ptr<Item[]> items_;  // By partition.
  std::unique_ptr<Item[]> spare_;
  std::vector<uint32_t> ends_;  // Of each partition's items so far.
  size_t rankedPartitions_ = 0;

  std::vector<uint32_t> ranks_;
  uint32_t rankCount_ = 0;
  bool areAlike_ = true;
};

}  // namespace shufflelab::shuffle
