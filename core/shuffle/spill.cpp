#include "core/shuffle/spill.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "core/shuffle/hadoop_sort.h"
#include "core/shuffle/key_ranking.h"
#include "core/shuffle/keyed_records.h"
#include "core/shuffle/record_store.h"

namespace shufflelab::shuffle {
namespace {

// V8 optimizes a function only for its next call, so a long loop runs fast only if it is made of many calls.
template <class Visit>
void inStretches(uint32_t count, Visit visit) {
  constexpr uint32_t kStretch = 4096;
  const auto visitAll = [visit](uint32_t from, uint32_t to) __attribute__((noinline)) {
    for (uint32_t index = from; index < to; ++index) visit(index);
  };
  for (uint32_t from = 0; from < count; from += kStretch) visitAll(from, std::min(count, from + kStretch));
}

// Asks the order for every comparison.
class ComparingSpill final : public Spill {
 public:
  ComparingSpill(KeyOrder& order, int32_t partitions) : order_(order) { sorted_.ends.resize(partitions); }

  void add(int32_t partition, const Record& record, uint32_t id) override {
    items_.push_back({{store_.add(record), id}, partition});
    ++sorted_.ends[partition];
  }

  bool sort(int64_t budget) override {
    if (!sort_) {
      std::ranges::reverse(items_);
      sort_.emplace(items_);
    }
    const auto compare = [this](const Item& a, const Item& b) {
      return a.partition != b.partition ? a.partition - b.partition : order_.compare(a.record().key, b.record().key);
    };
    if (!sort_->advance(compare, budget)) return false;
    sorted_.records.assign(items_.begin(), items_.end());
    std::partial_sum(sorted_.ends.begin(), sorted_.ends.end(), sorted_.ends.begin());
    return true;
  }

 private:
  struct Item : RecordRef {
    int32_t partition;
  };

  KeyOrder& order_;
  RecordStore store_;
  std::vector<Item> items_;
  std::optional<HadoopSort<Item>> sort_;
};

// Hadoop's result depends only on the signs that the comparisons give. So this ranks the distinct keys with a faster
// sort, and then runs Hadoop's over the ranks; or not at all, where no order of equal keys can be told from another.
class RankingSpill final : public Spill {
 public:
  RankingSpill(KeyOrder& order, int32_t partitions) : ranking_(order, partitions) { sorted_.ends.resize(partitions); }

  void add(int32_t partition, const Record& record, uint32_t id) override {
    if (count_++ == 0) firstId_ = id;
    lastId_ = id;
    ++sorted_.ends[partition];
    records_.add(partition, record);
  }

  bool sort(int64_t budget) override {
    if (!sort_) {
      records_.close();
      if (!ranking_.advance(records_.keys(), budget)) return false;
      std::partial_sum(sorted_.ends.begin(), sorted_.ends.end(), sorted_.ends.begin());
      sorted_.records.resize(count_);
      if (count_ > kMostRecordsWithExactIds && records_.repeatsAreAlike() && ranking_.equalKeysAreAlike()) {
        placeByCounting();
        return true;
      }
      beginSort();
    }
    if (!sort_->advance(ByRank(), budget)) return false;
    placeAsSorted();
    return true;
  }

 private:
  struct Item {
    uint32_t rank;
    uint32_t record;
  };

  [[nodiscard]] uint32_t idOf(uint32_t index) const { return index == 0 ? firstId_ : lastId_ - (count_ - 1 - index); }

  void placeByCounting() {
    const uint32_t* const ranks = ranking_.ranks().data();
    const uint32_t* const numbers = records_.numbers().data();
    const DistinctKey* const keys = records_.keys().data();
    RecordRef* const sorted = sorted_.records.data();
    std::vector<uint32_t> allPlaces(ranking_.rankCount());
    uint32_t* const places = allPlaces.data();
    inStretches(count_, [=](uint32_t index) { ++places[ranks[numbers[index]]]; });
    std::exclusive_scan(allPlaces.begin(), allPlaces.end(), places, 0U);
    inStretches(count_, [=, this](uint32_t index) {
      sorted[places[ranks[numbers[index]]]++] = {keys[numbers[index]].stored, idOf(index)};
    });
  }

  // Hadoop starts from the last record.
  void beginSort() {
    items_.resize(count_);
    inStretches(count_, [this](uint32_t index) {
      items_[count_ - 1 - index] = {ranking_.ranks()[records_.numbers()[index]], index};
    });
    sort_.emplace(items_);
  }

  void placeAsSorted() {
    sort_.reset();
    inStretches(count_, [this](uint32_t at) {
      sorted_.records[at] = {records_.stored(items_[at].record), idOf(items_[at].record)};
    });
    items_ = std::vector<Item>();
  }

  KeyedRecords records_;
  uint32_t count_ = 0;
  uint32_t firstId_ = 0;
  uint32_t lastId_ = 0;

  KeyRanking ranking_;
  std::vector<Item> items_;
  std::optional<HadoopSort<Item>> sort_;
};

}  // namespace

std::unique_ptr<Spill> Spill::open(KeyOrder& order, int32_t partitions) {
  if (order.normalizes()) return std::make_unique<RankingSpill>(order, partitions);
  return std::make_unique<ComparingSpill>(order, partitions);
}

}  // namespace shufflelab::shuffle
