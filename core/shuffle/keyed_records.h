#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/shuffle/key_ranking.h"
#include "core/shuffle/record_store.h"

namespace shufflelab::shuffle {

// Keeps a spill's records and numbers their keys, so that a key that repeats is ranked only once, and a record that
// repeats is stored only once. A repeat may also go unnoticed.
class KeyedRecords {
 public:
  void add(int32_t partition, const Record& record);
  // Comes after the last add(), and before the rest.
  void close();

  // By number.
  [[nodiscard]] std::span<const DistinctKey> keys() const { return keys_; }
  // Of each record's key.
  [[nodiscard]] std::span<const uint32_t> numbers() const { return numbers_; }
  // Whether records with one number have the same bytes.
  [[nodiscard]] bool repeatsAreAlike() const { return unshared_.empty(); }
  [[nodiscard]] const uint8_t* stored(size_t index) const {
    const size_t shared = numbers_.size() - unshared_.size();
    return index < shared ? keys_[numbers_[index]].stored : unshared_[index - shared];
  }

 private:
  // Looking a key up mostly means waiting for memory. In a batch those waits overlap, which a library's table, with
  // its places hidden, does not allow.
  static constexpr size_t kBatch = 32;
  static constexpr size_t kLongestBatched = 128;
  static constexpr size_t kFirstSlots = 4 * kBatch;

  struct Slot {
    const uint8_t* stored = nullptr;  // The key's first record.
    uint32_t hash = 0;
    uint32_t number = 0;
  };
  struct Waiting {
    Record record;
    int32_t partition;
    uint32_t hash;
  };

  void admitBatch();
  void admit(const Waiting& waiting);
  const uint8_t* addKey(int32_t partition, const Record& record);
  void growTable();
  [[nodiscard]] size_t homeOf(uint32_t hash) const { return hash & (slots_.size() - 1); }

  RecordStore store_;
  std::vector<DistinctKey> keys_;
  std::vector<uint32_t> numbers_;
  // A record that repeats its key's first shares that one's bytes. These are all from the first that does not.
  std::vector<const uint8_t*> unshared_;

  std::vector<Slot> slots_ = std::vector<Slot>(kFirstSlots);  // Empty once repeats are no longer sought.
  std::array<Waiting, kBatch> batch_;
  size_t waiting_ = 0;
  std::array<uint8_t, kBatch * kLongestBatched> batchBytes_;
};

}  // namespace shufflelab::shuffle
