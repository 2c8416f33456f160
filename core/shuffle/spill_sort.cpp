#include "core/shuffle/spill_sort.h"

#include <algorithm>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <optional>
#include <utility>

#include "core/shuffle/hadoop_sort.h"
#include "core/shuffle/record_store.h"

namespace shufflelab::shuffle {
namespace {

// Asks the order for every comparison.
class ComparingSort final : public SpillSort {
 public:
  ComparingSort(std::vector<PartitionedRecord>& records, KeyOrder& order) : sort_(records), order_(order) {
    std::ranges::reverse(records);
  }

  bool advance(int64_t budget) override {
    const auto compare = [this](const PartitionedRecord& a, const PartitionedRecord& b) {
      return a.partition != b.partition ? a.partition - b.partition : order_.compare(a.record().key, b.record().key);
    };
    return sort_.advance(compare, budget);
  }

 private:
  HadoopSort<PartitionedRecord> sort_;
  KeyOrder& order_;
};

// Hadoop's result depends only on the signs that the comparisons give. So this ranks the distinct keys with a faster
// sort, and then runs Hadoop's over the ranks; or not at all, where no order of equal keys can be told from another.
class RankingSort final : public SpillSort {
 public:
  RankingSort(std::vector<PartitionedRecord>& records, KeyOrder& order)
      : records_(records), order_(order), tiesMatter_(records.size() <= kMostRecordsWithExactIds) {
    items_.reserve(records.size());
  }

  bool advance(int64_t budget) override {
    if (items_.size() < records_.size()) {
      collectKeys(static_cast<size_t>(budget));
      return false;
    }
    if (!sort_) {
      rankKeys();
      if (!tiesMatter_) {
        placeByCounting();
        return true;
      }
      std::ranges::reverse(items_);
      sort_.emplace(items_);
    }
    if (!sort_->advance([](Item a, Item b) { return static_cast<int>(a.rank - b.rank); }, budget)) return false;
    placeAsSorted();
    return true;
  }

 private:
  static constexpr size_t kRecordsToJudgeRepeats = 32'000;
  static constexpr size_t kFewestKeysForARound = 4;
  static constexpr size_t kMostPrefixBytes = 64;

  struct Item {
    uint32_t rank;  // At first, the number of the record's distinct key.
    uint32_t record;
  };
  struct DistinctKey {
    uint64_t prefix;
    int32_t partition;
    uint32_t number;
  };
  struct Origin {
    ByteView normal;
    const uint8_t* stored;  // The first record with this key.
  };
  // Records in one partition with the same key bytes are equal.
  struct HashKey {
    using is_avalanching = std::true_type;
    size_t operator()(const PartitionedRecord& record) const {
      return boost::hash<std::string_view>()(asText(record.record().key)) +
             static_cast<size_t>(record.partition) * 0x9e3779b9U;
    }
  };
  struct SameKey {
    bool operator()(const PartitionedRecord& a, const PartitionedRecord& b) const {
      return a.partition == b.partition && sameBytes(a.record().key, b.record().key);
    }
  };

  void collectKeys(size_t count) {
    const size_t end = std::min(records_.size(), items_.size() + count);
    for (size_t index = items_.size(); index < end; ++index) {
      items_.push_back({numberFor(records_[index]), static_cast<uint32_t>(index)});
    }
    // Looking for repeats is wasted where there are hardly any; ranking finds them too.
    if (end >= kRecordsToJudgeRepeats && keys_.size() > end / 8 * 7) seeksRepeats_ = false;
  }

  uint32_t numberFor(const PartitionedRecord& record) {
    const auto number = static_cast<uint32_t>(keys_.size());
    if (seeksRepeats_) {
      if (const auto [known, isNew] = numbers_.try_emplace(record, number); !isNew) {
        tiesMatter_ = tiesMatter_ || !sameBytes(known->first.record().value, record.record().value);
        return known->second;
      }
    }
    ByteView normal = order_.normalize(record.record().key, scratch_);
    if (normal.data() == scratch_.data()) normal = store_.add(normal);
    keys_.push_back({prefixOf(normal), record.partition, number});
    origins_.push_back({normal, record.stored});
    return number;
  }

  // Gives each item its rank.
  void rankKeys() {
    numbers_ = decltype(numbers_)();
    rankOf_.resize(keys_.size());
    rankByPrefix(keys_, 0);
    for (Item& item : items_) item.rank = rankOf_[item.rank];
  }

  // The keys' prefixes start at `offset`, and all before that is equal. Sorting them eight bytes at a time visits a
  // key's memory once per round instead of once per comparison.
  void rankByPrefix(std::span<DistinctKey> keys, size_t offset) {
    const auto less = [](const DistinctKey& a, const DistinctKey& b) {
      // Without branches, which the processor could not predict.
      return static_cast<int64_t>(a.partition) - static_cast<int64_t>(a.prefix < b.prefix) < b.partition;
    };
    boost::sort::pdqsort_branchless(keys.begin(), keys.end(), less);
    offset += sizeof(uint64_t);
    while (!keys.empty()) {
      size_t count = 1;
      while (count < keys.size() && !less(keys[0], keys[count])) ++count;
      const auto run = keys.first(count);
      keys = keys.subspan(count);
      if (count >= kFewestKeysForARound && offset < kMostPrefixBytes && reloadPrefixes(run, offset)) {
        rankByPrefix(run, offset);
      } else {
        rankByComparing(run);
      }
    }
  }

  // False if all the keys end before `offset`.
  bool reloadPrefixes(std::span<DistinctKey> keys, size_t offset) {
    bool goesOn = false;
    for (DistinctKey& key : keys) {
      const ByteView normal = origins_[key.number].normal;
      goesOn |= normal.size() > offset;
      key.prefix = prefixOf(normal.subspan(std::min(offset, normal.size())));
    }
    return goesOn;
  }

  void rankByComparing(std::span<DistinctKey> keys) {
    const auto less = [this](const DistinctKey& a, const DistinctKey& b) {
      return compareBytes(origins_[a.number].normal, origins_[b.number].normal) < 0;
    };
    if (keys.size() > 1) std::sort(keys.begin(), keys.end(), less);
    for (size_t at = 0; at < keys.size(); ++at) {
      const uint32_t number = keys[at].number;
      if (at == 0 || less(keys[at - 1], keys[at])) {
        numberOfRank_.push_back(number);
      } else if (!tiesMatter_) {
        tiesMatter_ = !sameBytes(recordOf(numberOfRank_.back()), recordOf(number));
      }
      rankOf_[number] = static_cast<uint32_t>(numberOfRank_.size() - 1);
    }
  }

  [[nodiscard]] ByteView recordOf(uint32_t number) const {
    return {origins_[number].stored, Record::at(origins_[number].stored).end()};
  }

  // The records of a rank are alike, so they share one's bytes, which whoever reads them then finds in the cache.
  void placeByCounting() {
    std::vector<uint32_t> places(numberOfRank_.size());
    for (const Item item : items_) ++places[item.rank];
    uint32_t total = 0;
    for (uint32_t& place : places) total += std::exchange(place, total);
    std::vector<uint32_t> ids(records_.size());
    for (const Item item : items_) ids[places[item.rank]++] = records_[item.record].id;

    size_t at = 0;
    auto key = keys_.begin();
    for (uint32_t rank = 0; rank < places.size(); ++rank) {
      while (key->number != numberOfRank_[rank]) ++key;
      for (const uint8_t* stored = origins_[key->number].stored; at < places[rank]; ++at) {
        records_[at] = {{stored, ids[at]}, key->partition};
      }
    }
  }

  void placeAsSorted() {
    std::vector<PartitionedRecord> sorted;
    sorted.reserve(records_.size());
    for (const Item item : items_) sorted.push_back(records_[item.record]);
    records_ = std::move(sorted);
  }

  std::vector<PartitionedRecord>& records_;
  KeyOrder& order_;
  bool tiesMatter_;

  boost::unordered_flat_map<PartitionedRecord, uint32_t, HashKey, SameKey> numbers_;
  std::vector<DistinctKey> keys_;
  bool seeksRepeats_ = true;
  std::vector<Origin> origins_;  // By number, as is the next.
  std::vector<uint32_t> rankOf_;
  std::vector<uint32_t> numberOfRank_;  // Of its first key.
  RecordStore store_;
  Bytes scratch_;

  std::vector<Item> items_;
  std::optional<HadoopSort<Item>> sort_;
};

}  // namespace

std::unique_ptr<SpillSort> SpillSort::of(std::vector<PartitionedRecord>& records, KeyOrder& order) {
  if (order.normalizes()) return std::make_unique<RankingSort>(records, order);
  return std::make_unique<ComparingSort>(records, order);
}

}  // namespace shufflelab::shuffle
