#include "core/shuffle/key_ranking.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace shufflelab::shuffle {
namespace {

constexpr size_t kLongestInsertion = 16;
constexpr int kMostDigitBits = 8;
// Keys that agree this far are compared, which bounds the recursion.
constexpr size_t kMostPrefixBytes = 256;

}  // namespace

bool KeyRanking::advance(std::span<const DistinctKey> keys, int64_t budget) {
  keys_ = keys;
  if (ends_.empty()) begin();
  if (normals_.size() < keys.size()) {
    normalize(static_cast<size_t>(budget));
    return false;
  }
  for (; rankedPartitions_ < ends_.size(); ++rankedPartitions_) {
    if (budget <= 0) return false;
    const uint32_t start = rankedPartitions_ == 0 ? 0 : ends_[rankedPartitions_ - 1];
    const std::span items(items_.get() + start, ends_[rankedPartitions_] - start);
    rankFrom(items, 0);
    budget -= std::ssize(items);
  }
  items_.reset();
  spare_.reset();
  store_ = {};
  return true;
}

void KeyRanking::begin() {
  ends_.resize(partitions_);
  for (const DistinctKey& key : keys_) ++ends_[key.partition];
  spare_ = std::make_unique_for_overwrite<Item[]>(std::ranges::max(ends_));
  std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
  items_ = std::make_unique_for_overwrite<Item[]>(keys_.size());
  normals_.reserve(keys_.size());
  ranks_.resize(keys_.size());
}

[[gnu::noinline]] void KeyRanking::normalize(size_t count) {
  for (const DistinctKey& key : keys_.subspan(normals_.size(), std::min(count, keys_.size() - normals_.size()))) {
    ByteView normal = order_.normalize(Record::at(key.stored).key, scratch_);
    items_[ends_[key.partition]++] = {prefixOf(normal), static_cast<uint32_t>(normals_.size()),
                                      static_cast<uint32_t>(normal.size())};
    if (normal.data() == scratch_.data()) normal = store_.add(normal);
    normals_.push_back(normal.data());
  }
}

// A radix sort that starts at the highest bit in which the prefixes differ, as real keys have much in common.
[[gnu::noinline]] void KeyRanking::sortByPrefix(std::span<Item> items, Item* spare) {
  if (items.size() <= kLongestInsertion) {
    for (size_t next = 1; next < items.size(); ++next) {
      const Item item = items[next];
      size_t at = next;
      for (; at > 0 && items[at - 1].prefix > item.prefix; --at) items[at] = items[at - 1];
      items[at] = item;
    }
    return;
  }
  uint64_t differing = 0;
  for (const Item& item : items) differing |= item.prefix ^ items[0].prefix;
  if (differing == 0) return;
  const int bits = std::min<int>(kMostDigitBits, std::bit_width(items.size()));
  const int shift = std::max(0, std::bit_width(differing) - bits);
  const auto digitOf = [&](const Item& item) { return static_cast<uint32_t>(item.prefix >> shift) % (1U << bits); };

  std::array<uint32_t, 1U << kMostDigitBits> allPlaces{};
  const auto places = std::span(allPlaces).first(1U << bits);
  for (const Item& item : items) ++places[digitOf(item)];
  std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
  for (const Item& item : items) spare[places[digitOf(item)]++] = item;
  std::copy_n(spare, items.size(), items.begin());
  uint32_t start = 0;
  for (const uint32_t end : places) {
    if (end - start > 1) sortByPrefix(items.subspan(start, end - start), spare);
    start = end;
  }
}

// The items' prefixes start at `offset`, and all before that is equal.
[[gnu::noinline]] void KeyRanking::rankFrom(std::span<Item> items, size_t offset) {
  sortByPrefix(items, spare_.get());
  while (!items.empty()) {
    size_t count = 1;
    while (count < items.size() && items[count].prefix == items[0].prefix) ++count;
    if (count == 1) {
      ranks_[items[0].index] = rankCount_++;
    } else {
      rankRun(items.first(count), offset + sizeof(uint64_t));
    }
    items = items.subspan(count);
  }
}

// The keys are equal before `offset`, if the shorter are filled up with zeros.
[[gnu::noinline]] void KeyRanking::rankRun(std::span<Item> run, size_t offset) {
  const auto [shortest, longest] = std::ranges::minmax(run, {}, &Item::length);
  if (longest.length <= offset && shortest.length == longest.length) return rankAsEqual(run);
  if (longest.length <= offset || offset >= kMostPrefixBytes) return rankByComparing(run);
  uint8_t fetched = 0;
  for (const Item& item : run) fetched += item.length > offset ? normals_[item.index][offset] : 0;
  keepFetched(fetched);
  for (Item& item : run) item.prefix = prefixOf(normalOf(item).subspan(std::min<size_t>(offset, item.length)));
  rankFrom(run, offset);
}

[[gnu::noinline]] void KeyRanking::rankByComparing(std::span<Item> items) {
  const auto less = [this](const Item& a, const Item& b) { return compareBytes(normalOf(a), normalOf(b)) < 0; };
  std::ranges::sort(items, less);
  while (!items.empty()) {
    size_t count = 1;
    while (count < items.size() && !less(items[0], items[count])) ++count;
    rankAsEqual(items.first(count));
    items = items.subspan(count);
  }
}

void KeyRanking::rankAsEqual(std::span<const Item> items) {
  const auto recordOf = [this](const Item& item) {
    const uint8_t* stored = keys_[item.index].stored;
    return ByteView(stored, Record::at(stored).end());
  };
  for (const Item& item : items) {
    areAlike_ = areAlike_ && sameBytes(recordOf(item), recordOf(items[0]));
    ranks_[item.index] = rankCount_;
  }
  ++rankCount_;
}

}  // namespace shufflelab::shuffle
