#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/shuffle/hadoop_sort.h"
#include "core/shuffle/key_order.h"
#include "core/shuffle/key_ranking.h"
#include "core/shuffle/keyed_records.h"

namespace shufflelab::shuffle {

// In a spill with more records than this, records whose bytes are all the same may swap places, which only their ids
// can show. It is more than a page draws in full.
inline constexpr size_t kMostRecordsWithExactIds = 10'000;

struct SortedSpill {
  std::vector<RecordRef> records;
  std::vector<uint32_t> ends;  // Of each partition's records.

  [[nodiscard]] std::span<const RecordRef> partition(size_t index) const {
    return std::span(records).first(ends[index]).subspan(index == 0 ? 0 : ends[index - 1]);
  }
};

// Keeps the records of one spill, and sorts them by partition and key into the order that Hadoop leaves them in.
//
// That order depends only on the signs that the comparisons give. So where keys normalize, this ranks them with a
// faster sort, and then runs Hadoop's over the ranks; or not at all, if no order of equal keys can be told from
// another.
class Spill {
 public:
  // `order` must outlive it.
  Spill(KeyOrder& order, int32_t partitions);

  // From the second record on, each id is one more than the last.
  void add(int32_t partition, const Record& record, uint32_t id) {
    if (count_++ == 0) firstId_ = id;
    lastId_ = id;
    ++sorted_.ends[partition];
    records_.add(partition, record);
  }
  [[nodiscard]] uint32_t count() const { return count_; }

  // Does about `budget` comparisons' worth of work; true once the records are sorted. Nothing may be added after it.
  bool sort(int64_t budget);
  [[nodiscard]] const SortedSpill& sorted() const { return sorted_; }

 private:
  struct Item {
    uint32_t rank;  // Without a ranking, the number of the record's key.
    uint32_t record;
  };

  // The last that a pure order said of a key, on each side of a comparison.
  struct Answer {
    uint32_t other = std::numeric_limits<uint32_t>::max();
    int sign = 0;
  };
  struct Answers {
    Answer asLeft;
    Answer asRight;
  };

  struct ByAsking;
  struct ByRemembering;

  [[nodiscard]] uint32_t idOf(uint32_t index) const { return index == 0 ? firstId_ : lastId_ - (count_ - 1 - index); }
  void close();
  void placeByCounting(const KeyRanking& ranking);
  void beginSort();
  bool advanceSort(HadoopSort<Item>& sort, int64_t budget);
  void placeAsSorted();

  KeyOrder& order_;
  KeyedRecords records_;
  uint32_t count_ = 0;
  uint32_t firstId_ = 0;
  uint32_t lastId_ = 0;
  bool isClosed_ = false;

  std::optional<KeyRanking> ranking_;
  std::vector<Item> items_;
  std::vector<Answers> answers_;  // By the key's number.
  std::optional<HadoopSort<Item>> sort_;
  SortedSpill sorted_;
};

}  // namespace shufflelab::shuffle
