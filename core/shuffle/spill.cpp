#include "core/shuffle/spill.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace shufflelab::shuffle {
namespace {

constexpr uint32_t kStretch = 1024;

// V8 optimizes a function only for its next call, so a long loop runs fast only if it is made of many calls.
template <class Visit>
void inStretches(uint32_t count, Visit visit) {
  const auto visitOne = [&](uint32_t from, uint32_t to) __attribute__((noinline)) {
    const Visit own = visit;
    own(from, to);
  };
  for (uint32_t from = 0; from < count; from += kStretch) visitOne(from, std::min(count, from + kStretch));
}

template <class Visit>
void forEachIndex(uint32_t count, Visit visit) {
  inStretches(count, [visit](uint32_t from, uint32_t to) {
    for (uint32_t index = from; index < to; ++index) visit(index);
  });
}

}  // namespace

Spill::Spill(KeyOrder& order, int32_t partitions) : order_(order) { sorted_.ends.resize(partitions); }

bool Spill::sort(int64_t budget) {
  if (!isClosed_) close();
  if (!sort_ && !order_.tie()) ranking_.reset();
  if (!sort_ && ranking_) {
    if (!ranking_->advance(records_.keys(), budget)) return false;
    if (count_ > kMostRecordsWithExactIds && records_.repeatsAreAlike() && ranking_->equalKeysAreAlike()) {
      placeByCounting(*ranking_);
      return true;
    }
  }
  if (!sort_) beginSort();
  const bool isSorted = advanceSort(sort_.value(), budget);
  if (isSorted) placeAsSorted();
  return isSorted;
}

void Spill::close() {
  isClosed_ = true;
  records_.close();
  std::partial_sum(sorted_.ends.begin(), sorted_.ends.end(), sorted_.ends.begin());
  if (order_.tie()) ranking_.emplace(order_, static_cast<int32_t>(sorted_.ends.size()));
}

void Spill::placeByCounting(const KeyRanking& ranking) {
  sorted_.records.resize(count_);
  const uint32_t* const ranks = ranking.ranks().data();
  const uint32_t* const numbers = records_.numbers().data();
  const DistinctKey* const keys = records_.keys().data();
  RecordRef* const sorted = sorted_.records.data();
  std::vector<uint32_t> allPlaces(ranking.rankCount());
  uint32_t* const places = allPlaces.data();
  forEachIndex(count_, [=](uint32_t index) { ++places[ranks[numbers[index]]]; });
  std::exclusive_scan(allPlaces.begin(), allPlaces.end(), places, 0U);
  inStretches(count_, [=, this](uint32_t from, uint32_t to) {
    // In one loop, each store would wait for its place, and hold up all that follows.
    std::array<uint32_t, kStretch> found;
    for (uint32_t index = from; index < to; ++index) found[index - from] = places[ranks[numbers[index]]]++;
    for (uint32_t index = from; index < to; ++index)
      sorted[found[index - from]] = {keys[numbers[index]].stored, idOf(index)};
  });
}

// Hadoop starts from the last record.
void Spill::beginSort() {
  items_.resize(count_);
  forEachIndex(count_, [this](uint32_t index) {
    const uint32_t number = records_.numbers()[index];
    items_[count_ - 1 - index] = {ranking_ ? ranking_->ranks()[number] : number, index};
  });
  if (!ranking_ && order_.isPure() && records_.keys().size() <= count_ / 2) answers_.resize(records_.keys().size());
  sort_.emplace(items_);
}

struct Spill::ByAsking {
  KeyOrder& order;
  const DistinctKey* keys;

  int operator()(Item a, Item b) const {
    const DistinctKey& left = keys[a.rank];
    const DistinctKey& right = keys[b.rank];
    if (left.partition != right.partition) return left.partition - right.partition;
    return order.compare(Record::at(left.stored).key, Record::at(right.stored).key);
  }

  void expect(std::span<const Item> items) const {
    uint8_t fetched = 0;
    for (const Item item : items) fetched += *keys[item.rank].stored;
    keepFetched(fetched);
  }
};

// The sort compares many records with one, and so asks the same of each repeated key again and again.
struct Spill::ByRemembering {
  ByAsking ask;
  Answers* answers;

  int operator()(Item a, Item b) const {
    Answer& ofLeft = answers[a.rank].asLeft;
    if (ofLeft.other == b.rank) return ofLeft.sign;
    Answer& ofRight = answers[b.rank].asRight;
    if (ofRight.other == a.rank) return ofRight.sign;
    const int sign = ask(a, b);
    ofLeft = {b.rank, sign};
    ofRight = {a.rank, sign};
    return sign;
  }
};

[[gnu::noinline]] bool Spill::advanceSort(HadoopSort<Item>& sort, int64_t budget) {
  if (!answers_.empty()) return sort.advance(ByRemembering{{order_, records_.keys().data()}, answers_.data()}, budget);
  if (!ranking_) return sort.advance(ByAsking{order_, records_.keys().data()}, budget);
  const int tie = order_.tie().value();
  if (tie == 0) return sort.advance(ByRank(), budget);
  return sort.advance([tie](Item a, Item b) { return a.rank == b.rank ? tie : ByRank()(a, b); }, budget);
}

void Spill::placeAsSorted() {
  sort_.reset();
  sorted_.records.resize(count_);
  forEachIndex(count_, [this](uint32_t at) {
    sorted_.records[at] = {records_.stored(items_[at].record), idOf(items_[at].record)};
  });
  items_ = std::vector<Item>();
  answers_ = std::vector<Answers>();
}

}  // namespace shufflelab::shuffle
