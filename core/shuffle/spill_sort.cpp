#include "core/shuffle/spill_sort.h"

#include <algorithm>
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
      const uint32_t ranks = rankKeys();
      if (!tiesMatter_) {
        placeByCounting(ranks);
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
  struct Item {
    uint32_t rank;  // At first, the number of the record's distinct key.
    uint32_t record;
  };
  struct DistinctKey {
    uint64_t prefix;
    int32_t partition;
    uint32_t number;
  };
  // Records in one partition with the same key bytes are equal.
  struct HashKey {
    using is_avalanching = std::true_type;
    size_t operator()(const PartitionedRecord& record) const {
      return boost::hash<std::string_view>()(asText(record.record().key)) + static_cast<size_t>(record.partition) * 0x9e3779b9U;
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
      const PartitionedRecord& record = records_[index];
      const auto [known, isNew] = numbers_.try_emplace(record, static_cast<uint32_t>(keys_.size()));
      if (isNew) {
        addKey(record);
      } else if (!tiesMatter_) {
        tiesMatter_ = !sameBytes(known->first.record().value, record.record().value);
      }
      items_.push_back({known->second, static_cast<uint32_t>(index)});
    }
  }

  void addKey(const PartitionedRecord& record) {
    ByteView normal = order_.normalize(record.record().key, scratch_);
    if (normal.data() == scratch_.data()) normal = store_.add(normal);
    keys_.push_back({prefixOf(normal), record.partition, static_cast<uint32_t>(keys_.size())});
    normals_.push_back(normal);
  }

  // Gives each item its rank, and returns the number of ranks.
  uint32_t rankKeys() {
    numbers_ = decltype(numbers_)();
    const auto less = [this](const DistinctKey& a, const DistinctKey& b) {
      if (a.partition != b.partition) return a.partition < b.partition;
      if (a.prefix != b.prefix) return a.prefix < b.prefix;
      return compareBytes(normals_[a.number], normals_[b.number]) < 0;
    };
    std::ranges::sort(keys_, less);
    std::vector<uint32_t> rankOf(keys_.size());
    uint32_t rank = 0;
    for (size_t at = 1; at < keys_.size(); ++at) {
      if (less(keys_[at - 1], keys_[at])) {
        ++rank;
      } else {
        tiesMatter_ = true;
      }
      rankOf[keys_[at].number] = rank;
    }
    for (Item& item : items_) item.rank = rankOf[item.rank];
    return rank + 1;
  }

  void placeByCounting(uint32_t ranks) {
    std::vector<uint32_t> places(ranks);
    for (const Item item : items_) ++places[item.rank];
    uint32_t total = 0;
    for (uint32_t& place : places) total += std::exchange(place, total);
    std::vector<PartitionedRecord> sorted(records_.size());
    for (const Item item : items_) sorted[places[item.rank]++] = records_[item.record];
    records_ = std::move(sorted);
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
  std::vector<ByteView> normals_;  // By number.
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
