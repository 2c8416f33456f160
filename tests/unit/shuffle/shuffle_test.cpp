// Holds the sort, the spills, the merges and the grouping against the model, on seeded random input.

#include <gtest/gtest.h>

#include <numeric>
#include <random>

#include "core/shuffle/grouping.h"
#include "core/shuffle/hadoop_sort.h"
#include "core/shuffle/map_output.h"
#include "tests/unit/shuffle/model.h"

namespace shufflelab::shuffle {
namespace {

using model::Pair;
using model::Pairs;

enum class Kind : uint8_t { Ascending, Reversed, FirstByte, NeverZero, TiesAreLess, Erratic };

// Logs its calls. All kinds but the last may normalize.
class TestOrder final : public KeyOrder {
 public:
  TestOrder(Kind kind, bool normalizes) : kind_(kind), normalizes_(normalizes) {}

  int compare(ByteView a, ByteView b) override {
    log.append(asText(a)).append("?").append(asText(b)).append(" ");
    switch (kind_) {
      case Kind::Ascending: return compareBytes(a, b);
      case Kind::Reversed: return compareBytes(b, a);
      case Kind::FirstByte: return a[0] - b[0];
      case Kind::NeverZero: return compareBytes(a, b) < 0 ? -1 : 1;
      case Kind::TiesAreLess: return compareBytes(a, b) > 0 ? 1 : -1;
      case Kind::Erratic: break;
    }
    return static_cast<int>(random_() % 3) - 1;
  }

  [[nodiscard]] std::optional<int> tie() const override {
    if (!normalizes_) return std::nullopt;
    return kind_ == Kind::NeverZero ? 1 : kind_ == Kind::TiesAreLess ? -1 : 0;
  }

  ByteView normalize(ByteView key, Bytes& scratch) override {
    if (kind_ != Kind::Reversed) return kind_ == Kind::FirstByte ? key.first(1) : key;
    scratch.clear();
    for (const uint8_t byte : key) scratch.push_back(~byte);
    scratch.push_back(0xff);
    return scratch;
  }

  model::Compare forModel() {
    return [this](const std::string& a, const std::string& b) { return compare(asBytes(a), asBytes(b)); };
  }

  std::string log;

 private:
  Kind kind_;
  bool normalizes_;
  std::mt19937 random_;
};

Pairs randomPairs(std::mt19937& random, size_t count, unsigned distinct, int partitions) {
  Pairs pairs;
  for (size_t index = 0; index < count; ++index) {
    const auto number = static_cast<unsigned>(random() % distinct);
    // Some keys agree in more bytes than a prefix holds.
    const std::string key = (number % 3 == 0 ? "5 common start " : "") + std::to_string(number * 7919 % 1000003);
    pairs.push_back({key, std::to_string(index), static_cast<int>(random() % partitions)});
  }
  return pairs;
}

Pair pairOf(const Record& record, int partition) {
  return {std::string(asText(record.key)), std::string(asText(record.value)), partition};
}

Pairs pairsOf(std::span<const RecordRef> records, int partition) {
  Pairs pairs;
  for (const RecordRef& record : records) pairs.push_back(pairOf(record.record(), partition));
  return pairs;
}

// Keeps the first of each run of equal keys.
Pairs keepFirst(const Pairs& pairs) {
  Pairs kept;
  for (const Pair& pair : pairs) {
    if (kept.empty() || kept.back().key != pair.key) kept.push_back(pair);
  }
  return kept;
}

void finishWork(MapOutput& output, int64_t budget) {
  for (MapOutput::Step step{}; (step = output.advance(budget)) != MapOutput::Step::Done;) {
    if (step != MapOutput::Step::Combine) continue;
    for (const Pair& pair : keepFirst(pairsOf(output.combinerInput(), 0))) {
      output.addCombined({asBytes(pair.key), asBytes(pair.value)});
    }
  }
}

void feed(MapOutput& output, const Pairs& pairs, int64_t budget) {
  for (const Pair& pair : pairs) {
    if (!output.add(pair.partition, {asBytes(pair.key), asBytes(pair.value)})) finishWork(output, budget);
  }
  output.close();
  finishWork(output, budget);
}

class ShuffleTest : public testing::TestWithParam<std::pair<Kind, bool>> {
 protected:
  void expectSameCalls() {
    if (!order_.tie()) EXPECT_TRUE(order_.log == modelOrder_.log);
    order_.log.clear();
    modelOrder_.log.clear();
  }

  TestOrder order_{GetParam().first, GetParam().second};
  TestOrder modelOrder_{GetParam().first, false};
  std::mt19937 random_{42};
};

TEST_P(ShuffleTest, MapSideMatchesTheModel) {
  size_t mostSpills = 0;
  for (size_t round = 0; round < 120; ++round) {
    SCOPED_TRACE(round);
    const bool combines = round % 3 == 0;
    const MapOutputSettings settings{.partitions = static_cast<int>(1 + random_() % 5),
                                     .bufferBytes = round % 2 == 0 ? 1 << 20 : 1024,
                                     .mergeFactor = 2 + random_() % 9,
                                     .combinerRunsPerSpill = combines ? 1 : 0,
                                     .fewestSpillsToCombine = combines ? std::optional<size_t>(3) : std::nullopt};
    const Pairs pairs =
        randomPairs(random_, round < 30 ? round : random_() % 700, 1 + random_() % 90, settings.partitions);
    model::MapSide model{settings.partitions, settings.bufferBytes, settings.mergeFactor, modelOrder_.forModel(),
                         combines ? keepFirst : model::Combine()};
    const std::vector<Pairs> expected = model.run(pairs);

    MapOutput output(settings, order_);
    feed(output, pairs, static_cast<int64_t>(1 + random_() % 200));
    for (int partition = 0; partition < settings.partitions; ++partition) {
      ASSERT_EQ(pairsOf(output.result().partition(partition), partition), expected[partition]);
    }
    EXPECT_EQ(output.spilledRecords(), model.spilledRecords);
    expectSameCalls();
    mostSpills = std::max(mostSpills, model.spills);
  }
  EXPECT_GT(mostSpills, 10U);
}

TEST_P(ShuffleTest, LargeSpillMatchesTheModelWithAndWithoutTiesThatShow) {
  for (const bool sameValues : {true, false}) {
    Pairs pairs = randomPairs(random_, kMostRecordsWithExactIds + 1, 500, 1);
    for (Pair& pair : pairs) pair.value = sameValues ? "1" : pair.value;
    MapOutput output({}, order_);
    feed(output, pairs, 1000);
    EXPECT_EQ(pairsOf(output.result().partition(0), 0), model::sortSpill(pairs, modelOrder_.forModel()));
    expectSameCalls();
  }
}

TEST(MapOutputTest, SpillOfMostlyDistinctKeysMatchesTheModel) {
  std::mt19937 random(1);
  TestOrder order(Kind::Ascending, true);
  const auto byBytes = [](const std::string& a, const std::string& b) { return a.compare(b); };
  for (const bool sameValues : {true, false}) {
    Pairs pairs = randomPairs(random, 40'000, 200'000, 1);
    for (Pair& pair : pairs) {
      pair.key.append(random() % 2, '\0');
      if (sameValues) pair.value = "1";
    }
    MapOutput output({}, order);
    feed(output, pairs, 1000);
    EXPECT_TRUE(pairsOf(output.result().partition(0), 0) == model::sortSpill(pairs, byBytes));
  }
}

// Keys that start with a 7 break the order that the rest follow.
class WildOrder final : public KeyOrder {
 public:
  int compare(ByteView a, ByteView b) override { return a[0] == '7' ? -1 : compareBytes(a, b); }
  ByteView normalize(ByteView key, Bytes& /*scratch*/) override {
    isTame_ &= key[0] != '7';
    return key;
  }
  [[nodiscard]] std::optional<int> tie() const override { return isTame_ ? std::optional(0) : std::nullopt; }

 private:
  bool isTame_ = true;
};

TEST(MapOutputTest, AnOrderThatStopsNormalizingMatchesTheModel) {
  std::mt19937 random(2);
  WildOrder order;
  const auto compare = [&](const std::string& a, const std::string& b) {
    return order.compare(asBytes(a), asBytes(b));
  };
  Pairs pairs = randomPairs(random, 400, 90, 1);
  // The first spills have no such key.
  std::ranges::stable_partition(std::span(pairs).first(200), [](const Pair& pair) { return pair.key[0] != '7'; });
  const MapOutputSettings settings{.bufferBytes = 1024};
  MapOutput output(settings, order);
  feed(output, pairs, 50);
  EXPECT_FALSE(order.normalizes());
  model::MapSide model{1, settings.bufferBytes, settings.mergeFactor, compare, model::Combine()};
  EXPECT_EQ(pairsOf(output.result().partition(0), 0), model.run(pairs)[0]);
}

TEST(ReduceSideTest, AnOrderThatStopsNormalizingMatchesTheModel) {
  std::mt19937 random(4);
  WildOrder plain;
  const auto compare = [&](const std::string& a, const std::string& b) {
    return plain.compare(asBytes(a), asBytes(b));
  };
  std::vector<Pairs> segments;
  std::deque<SegmentFile> files;
  std::vector<SegmentView> views;
  while (segments.size() < 5) {
    TestOrder mapOrder(Kind::Ascending, true);
    MapOutput output({}, mapOrder);
    feed(output, randomPairs(random, 100 + 10 * segments.size(), 90, 1), 50);
    files.emplace_back().addSegment(output.result().records);
    views.push_back(files.back()[0]);
    segments.push_back(pairsOf(output.result().records, 0));
  }
  WildOrder merging;
  Merge merge = Merge::forReducer(views, merging);
  while (!merge.advance(7)) {
  }
  const Pairs expected = model::mergeForReducer(segments, compare);
  ASSERT_EQ(pairsOf(merge.merged(), 0), expected);

  WildOrder order;
  Grouping grouping(order, merge.merged().front().record().key);
  EXPECT_TRUE(grouping.normalizes());
  for (size_t at = 1; at < expected.size(); ++at) {
    const int verdict = grouping.verdict(merge.merged()[at - 1].record().key, merge.merged()[at].record().key);
    ASSERT_EQ(verdict == 0, compare(expected[at - 1].key, expected[at].key) == 0);
  }
  EXPECT_FALSE(grouping.normalizes());
}

// It breaks every rule of an order, but always in the same way.
class ScrambledOrder final : public KeyOrder {
 public:
  int compare(ByteView a, ByteView b) override {
    ++calls;
    return static_cast<int>(std::hash<std::string>()(std::string(asText(a)).append("?").append(asText(b))) % 3) - 1;
  }
  [[nodiscard]] bool isPure() const override { return true; }

  int calls = 0;
};

TEST(MapOutputTest, APureOrderMatchesTheModelWithFewerCalls) {
  std::mt19937 random(5);
  ScrambledOrder plain;
  const auto compare = [&](const std::string& a, const std::string& b) {
    return plain.compare(asBytes(a), asBytes(b));
  };
  const Pairs pairs = randomPairs(random, 3000, 20, 1);
  ScrambledOrder order;
  MapOutput output({}, order);
  feed(output, pairs, 50);
  const std::vector<RecordRef>& sorted = output.result().records;
  const Pairs expected = model::sortSpill(pairs, compare);
  ASSERT_EQ(pairsOf(sorted, 0), expected);
  EXPECT_LT(order.calls, plain.calls / 2);

  Grouping grouping(order, sorted.front().record().key);
  for (size_t at = 1; at < sorted.size(); ++at) {
    ASSERT_EQ(grouping.verdict(sorted[at - 1].record().key, sorted[at].record().key),
              compare(expected[at - 1].key, expected[at].key));
  }
}

TEST(MapOutputTest, KeysOfEveryLengthMatchTheModel) {
  std::mt19937 random(3);
  TestOrder order(Kind::Ascending, true);
  Pairs pairs;
  while (pairs.size() < 5000) {
    std::string key(random() % 300, '\0');
    if (!key.empty() && random() % 2 == 0) key[random() % key.size()] = '\xff';
    pairs.push_back({key, std::string(random() % 200, static_cast<char>(random() % 2)), 0});
  }
  MapOutput output({}, order);
  feed(output, pairs, 1000);
  const auto byBytes = [](const std::string& a, const std::string& b) { return a.compare(b); };
  EXPECT_TRUE(pairsOf(output.result().partition(0), 0) == model::sortSpill(pairs, byBytes));
}

TEST_P(ShuffleTest, ReduceSideMatchesTheModel) {
  for (size_t maps = 0; maps < 30; ++maps) {
    SCOPED_TRACE(maps);
    std::vector<Pairs> segments;
    std::deque<SegmentFile> files;
    std::vector<SegmentView> views;
    TestOrder mapOrder(GetParam().first, false);
    while (segments.size() < maps) {
      MapOutput output({}, mapOrder);
      feed(output, randomPairs(random_, random_() % 20, 12, 1), 100);
      files.emplace_back().addSegment(output.result().records);
      views.push_back(files.back()[0]);
      segments.push_back(pairsOf(output.result().records, 0));
    }
    Merge merge = Merge::forReducer(views, order_);
    while (!merge.advance(7)) {
    }
    const Pairs expected = model::mergeForReducer(segments, modelOrder_.forModel());
    ASSERT_EQ(pairsOf(merge.merged(), 0), expected);

    if (expected.empty()) continue;
    Grouping grouping(order_, merge.merged().front().record().key);
    for (size_t at = 1; at < expected.size(); ++at) {
      const int verdict = grouping.verdict(merge.merged()[at - 1].record().key, merge.merged()[at].record().key);
      ASSERT_EQ(verdict == 0, modelOrder_.forModel()(expected[at - 1].key, expected[at].key) == 0);
    }
    expectSameCalls();
  }
}

INSTANTIATE_TEST_SUITE_P(Orders, ShuffleTest,
                         testing::Values(std::pair(Kind::Ascending, false), std::pair(Kind::Ascending, true),
                                         std::pair(Kind::Reversed, false), std::pair(Kind::Reversed, true),
                                         std::pair(Kind::FirstByte, false), std::pair(Kind::FirstByte, true),
                                         std::pair(Kind::NeverZero, false), std::pair(Kind::NeverZero, true),
                                         std::pair(Kind::TiesAreLess, true), std::pair(Kind::Erratic, false)));

// Recorded from Hadoop 3.4.2, for keys a, b, c, a, b, c... with values 0, 1, 2...
TEST(MapOutputTest, LeavesEqualKeysAsHadoopDoes) {
  for (const auto& [count, expected] :
       {std::pair(12, "9 6 3 0 10 7 4 1 11 8 5 2 "), std::pair(13, "12 9 6 3 0 7 4 10 1 2 5 11 8 ")}) {
    Pairs pairs;
    for (int index = 0; index < count; ++index)
      pairs.push_back({std::string(1, "abc"[index % 3]), std::to_string(index)});
    TestOrder order(Kind::Ascending, true);
    MapOutput output({}, order);
    feed(output, pairs, 100);
    std::string ids;
    for (int position = 0; position < count; ++position)
      ids += std::to_string(output.result().records[position].id) + " ";
    EXPECT_EQ(ids, expected);
  }
}

TEST(MapOutputTest, RecordLargerThanTheBufferIsASpillOfItsOwn) {
  TestOrder order(Kind::Ascending, true);
  MapOutput output({.bufferBytes = 256}, order);
  const Pairs pairs{{"c", "1"}, {"b", std::string(300, 'x')}, {"a", "2"}};
  feed(output, pairs, 100);
  EXPECT_EQ(pairsOf(output.result().partition(0), 0), Pairs(pairs.rbegin(), pairs.rend()));
  EXPECT_EQ(output.spilledRecords(), 6);
}

// McIlroy's adversary decides each item's value as late as it can, which drives any quicksort to its depth limit.
TEST(HadoopSortTest, FallsBackToTheModelsHeapSort) {
  constexpr int kCount = 600;
  std::vector<int> values(kCount, kCount);
  int frozen = 0;
  int candidate = 0;
  int comparisons = 0;
  std::vector<int> items(kCount);
  std::iota(items.begin(), items.end(), 0);
  HadoopSort<int> sort(items);
  const auto adversary = [&](int a, int b) {
    ++comparisons;
    if (values[a] == kCount && values[b] == kCount) values[a == candidate ? a : b] = frozen++;
    if (values[a] == kCount || values[b] == kCount) candidate = values[a] == kCount ? a : b;
    return values[a] - values[b];
  };
  while (!sort.advance(adversary, 10)) {
  }
  ASSERT_GT(comparisons, 35 * kCount);

  Pairs pairs;
  for (int item = kCount - 1; item >= 0; --item) pairs.push_back({std::to_string(1000 + values[item]), ""});
  TestOrder order(Kind::Ascending, false);
  TestOrder modelOrder(Kind::Ascending, false);
  MapOutput output({}, order);
  feed(output, pairs, 10);
  EXPECT_EQ(pairsOf(output.result().partition(0), 0), model::sortSpill(pairs, modelOrder.forModel()));
  EXPECT_TRUE(order.log == modelOrder.log);
}

}  // namespace
}  // namespace shufflelab::shuffle
