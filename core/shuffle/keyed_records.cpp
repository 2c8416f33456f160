#include "core/shuffle/keyed_records.h"

#include <bit>
#include <utility>

namespace shufflelab::shuffle {
namespace {

constexpr size_t kRecordsToJudgeRepeats = 32'000;

// For one key, each partition gives another hash, so partitions need no comparing.
uint32_t hashOf(int32_t partition, ByteView key) {
  const auto mix = [](uint64_t hash, uint64_t word) { return std::rotl((hash ^ word) * 0x9E3779B97F4A7C15, 32); };
  size_t size = key.size();
  uint64_t hash = mix(0, size);
  for (; size > ShortRun::kLongest; size -= 8) hash = mix(hash, loadWord<uint64_t>(&key[size - 8]));
  const ShortRun rest(key.data(), size);
  return static_cast<uint32_t>(mix(mix(mix(hash, rest.low), rest.high), 0)) + partition * 0x9E3779B9U;
}

}  // namespace

[[gnu::always_inline]] void KeyedRecords::add(int32_t partition, const Record& record) {
  if (slots_.empty()) {
    addKey(partition, record);
    return;
  }
  Waiting& waiting = batch_[waiting_];
  waiting = {record, partition, hashOf(partition, record.key)};
  const bool fits = record.size() <= kLongestBatched;
  if (fits) {
    uint8_t* const key = &batchBytes_[waiting_ * kLongestBatched];
    uint8_t* const value = copyBytes(record.key, key);
    waiting.record = {{key, value}, {value, copyBytes(record.value, value)}};
  }
  if (++waiting_ == kBatch || !fits) admitBatch();
}

void KeyedRecords::close() {
  admitBatch();
  slots_ = std::vector<Slot>();
}

[[gnu::noinline]] void KeyedRecords::admitBatch() {
  const auto batch = std::span(batch_).first(std::exchange(waiting_, 0));
  if (batch.empty()) return;
  if (2 * (keys_.size() + kBatch) > slots_.size()) growTable();
  uint8_t fetched = 0;
  for (const Waiting& waiting : batch) {
    const uint8_t* stored = slots_[homeOf(waiting.hash)].stored;
    fetched += *(stored != nullptr ? stored : batchBytes_.data());
  }
  keepFetched(fetched);
  for (const Waiting& waiting : batch) admit(waiting);
  // Seeking is wasted where there are hardly any repeats; ranking finds them too.
  if (numbers_.size() >= kRecordsToJudgeRepeats && keys_.size() > numbers_.size() / 8 * 7) close();
}

[[gnu::always_inline]] inline void KeyedRecords::admit(const Waiting& waiting) {
  const auto& [record, partition, hash] = waiting;
  for (size_t at = homeOf(hash);; at = homeOf(at + 1)) {
    Slot& slot = slots_[at];
    if (slot.stored == nullptr) {
      slot = {addKey(partition, record), hash, numbers_.back()};
      return;
    }
    if (slot.hash != hash) continue;
    const Record first = Record::at(slot.stored);
    if (!sameBytes(first.key, record.key)) continue;
    numbers_.push_back(slot.number);
    if (!unshared_.empty() || !sameBytes(first.value, record.value)) unshared_.push_back(store_.add(record));
    return;
  }
}

[[gnu::noinline]] const uint8_t* KeyedRecords::addKey(int32_t partition, const Record& record) {
  const uint8_t* stored = store_.add(record);
  numbers_.push_back(static_cast<uint32_t>(keys_.size()));
  keys_.push_back({stored, partition});
  if (!unshared_.empty()) unshared_.push_back(stored);
  return stored;
}

[[gnu::noinline]] void KeyedRecords::growTable() {
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.stored == nullptr) continue;
    size_t at = homeOf(slot.hash);
    while (slots_[at].stored != nullptr) at = homeOf(at + 1);
    slots_[at] = slot;
  }
}

}  // namespace shufflelab::shuffle
