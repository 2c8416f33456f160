#include "tests/unit/checks/fixture.h"

namespace shufflelab::checks {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string kByName = pairComparator("ByName", "x.name.compareTo(y.name)");
const std::string kNameCount = "String name = key.name; int n = 0; for (Object v : all(values)) n++; emit(name, n);";

Job grouped(bool oldApi, const std::string& pair, const std::string& setUp = "") {
  return {.oldApi = oldApi,
          .key = "Pair",
          .members = pair + kByName,
          .map = kEmitPair,
          .reduce = kNameCount,
          .setUp = (oldApi ? "job.setOutputValueGroupingComparator(ByName.class);"
                           : "job.setGroupingComparatorClass(ByName.class);") +
                   setUp};
}

Job sorted(const std::string& compareTo, const std::string& input, const std::string& extra = "") {
  return {.key = "Pair",
          .members = pairClass("public int hashCode() { return 0; }" + extra, compareTo),
          .map = kEmitPair,
          .input = input};
}

TEST(Grouping, ThatTheSortTearsApartIsFound) {
  for (const bool oldApi : {false, true}) {
    const Finding finding =
        expectOnly(grouped(oldApi, pairClass(kHashOfName, "Integer.compare(rank, o.rank)")), "grouping-not-adjacent");
    EXPECT_THAT(evidenceOf(finding), ElementsAre("One key: a/1", "Sorted between them: b/5", "The other key: a/9"));
    EXPECT_EQ(finding.smallestInput.at(0).text.size(), 12);
  }
}

TEST(Grouping, ThatIsTornFarApartIsFound) {
  Job job = grouped(false, pairClass(kHashOfName, "Integer.compare(rank, o.rank)"));
  job.input = "";
  for (int rank = 0; rank < 300; ++rank)
    job.input += "n" + std::to_string(rank == 290 ? 100 : rank) + ',' + std::to_string(rank) + '\n';
  EXPECT_EQ(checkJob(job).findings.at(0).key, "n100/100");
}

TEST(Grouping, OfASecondarySortIsClean) {
  expectClean(grouped(false, pairClass(kHashOfName), "job.setNumReduceTasks(2);"));
  expectClean(grouped(true, pairClass(kHashOfName)));
}

TEST(Grouping, NeedsOnlyItsZeros) {
  Job job = grouped(false, pairClass(kHashOfName));
  job.members = pairClass(kHashOfName) + pairComparator("ByName", "x.name.equals(y.name) ? 0 : 1");
  expectClean(job);
  job.members = pairClass(kHashOfName) + pairComparator("ByName", "x.name == y.name ? 0 : 1");
  expectOnly(job, "comparator-contract");
}

TEST(Grouping, AcrossReducersWarnsOrWouldWithMore) {
  const std::string pair = pairClass("public int hashCode() { return rank; }");
  const Finding finding = expectOnly(grouped(true, pair, "job.setNumReduceTasks(2);"), "group-split-across-reducers");
  EXPECT_THAT(evidenceOf(finding), testing::UnorderedElementsAre("On reducer 0: a/2", "On reducer 1: a/1"));
  expectOnly(grouped(false, pair), "group-split-across-reducers", Level::Note);
}

TEST(Grouping, KeyReadAfterTheLoopIsNotedInTheNewApiOnly) {
  for (const bool oldApi : {false, true}) {
    Job job = grouped(oldApi, pairClass(kHashOfName));
    job.reduce = "for (Object v : all(values)) continue; emit(key.name, key.rank);";
    oldApi ? expectClean(job) : void(expectOnly(job, "key-changes-while-iterating", Level::Note));
  }
}

TEST(HashCode, ThatIsMissingWarnsOrWouldWithMoreReducers) {
  Job job{.oldApi = true, .key = "Pair", .members = pairClass(""), .map = kEmitPair};
  expectOnly(job, "key-without-hashcode", Level::Note);
  job.setUp = "job.setNumReduceTasks(2);";
  EXPECT_THAT(expectOnly(job, "key-without-hashcode").message, HasSubstr("Pair has no hashCode"));
}

TEST(HashCode, OfAnEnumIsFound) {
  const Job job{
      .key = "Pair",
      .members = "enum Side { a, b }\n" + pairClass("public int hashCode() { return Side.valueOf(name).hashCode(); }"),
      .map = kEmitPair,
      .setUp = "job.setNumReduceTasks(3);"};
  EXPECT_THAT(blamedLine(job, expectOnly(job, "key-without-hashcode")), HasSubstr("Side.valueOf"));
}

Job partitioned(const std::string& expression, const std::string& setUp) {
  return {.members =
              "public static class P extends Partitioner<Text, IntWritable> {\n"
              "public int getPartition(Text key, IntWritable value, int n) { return " +
              expression + "; } }",
          .setUp = "job.setPartitionerClass(P.class);\n" + setUp};
}

TEST(Partitioner, MayGoByTheValueOrByChance) {
  expectClean(partitioned("value.get() % n", "job.setNumReduceTasks(2);"));
  expectClean(partitioned("new Random().nextInt(n)", "job.setNumReduceTasks(2);"));
}

TEST(Partitioner, MayPartKeysThatMerelyTie) {
  Job job = sorted("Integer.compare(rank, o.rank)", "a,1\nb,1\n");
  job.members +=
      "static class P extends Partitioner<Pair, Object> { public int getPartition(Pair k, Object v, int n) { return "
      "k.name.charAt(0) % n; } }";
  job.setUp = "job.setPartitionerClass(P.class); job.setNumReduceTasks(2);";
  expectClean(job);
}

TEST(Partitioner, WithOneReducerIsUnused) {
  EXPECT_THAT(expectOnly(partitioned("value.get() > 8 ? 3 : 0", ""), "partitioner-unused").edit.value().text,
              HasSubstr("job.setNumReduceTasks(4);"));
  EXPECT_EQ(expectOnly(partitioned("value.get() > 8 ? 1 : 0", "job.setNumReduceTasks(1);"), "partitioner-unused")
                .edit.value()
                .text,
            "2");
}

TEST(Partitioner, ThatOverloadsAReducerIsNoted) {
  Job job = partitioned("key.charAt(0) == 'a' ? 1 : 0", "job.setNumReduceTasks(2);");
  expectClean(job);
  for (int line = 0; line < 300; ++line) job.input += "a,1\n";
  EXPECT_THAT(evidenceOf(expectOnly(job, "skewed-partitions", Level::Note)),
              ElementsAre("Records by reducer: 2, 303", "Commonest key: a"));
}

TEST(Contract, KeyUnequalToItselfIsFound) {
  EXPECT_THAT(evidenceOf(expectOnly(sorted("rank > o.rank ? 1 : -1", "a,1\n"), "comparator-contract")),
              ElementsAre("Comparison: compare(a/1,  a/1) = [-1]"));
}

TEST(Contract, AsymmetricPairIsFound) {
  EXPECT_THAT(expectOnly(sorted("rank > o.rank ? 1 : 0", "a,1\nb,2\n"), "comparator-contract").message,
              HasSubstr("which comes first"));
}

TEST(Contract, CycleIsFound) {
  const Finding finding = expectOnly(sorted("(rank - o.rank) / 10", "a,0\na,7\na,14\n"), "comparator-contract");
  EXPECT_EQ(finding.evidence.size(), 3);
  EXPECT_THAT(finding.message, testing::Not(HasSubstr("overflowed")));
}

TEST(Contract, SubtractionIsFoundOnlyWhereItOverflows) {
  for (const char* input : {"a,2000000000\na,0\na,-2000000000\n", "a,2000000000\na,-2000000000\n"}) {
    EXPECT_THAT(expectOnly(sorted("o.rank - rank", input), "comparator-contract").message, HasSubstr("overflowed"));
  }
  expectClean(sorted("o.rank - rank", "a,2000000000\na,0\na,-5\n"));
}

TEST(MergedKeys, AreFoundOnlyIfEqualsTellsThemApart) {
  const std::string input = "a,1\na,2\nb,1\n";
  const std::string byName = "name.compareTo(o.name)";
  const Finding finding =
      expectOnly(sorted(byName, input, R"(public boolean equals(Object o) { return toString().equals("" + o); })"),
                 "distinct-keys-merged");
  EXPECT_EQ(finding.smallestInput.at(0).text, "a,1\na,2\n");
  for (const char* equals : {"", "public boolean equals(Object o) { return name.equals(((Pair) o).name); }"}) {
    Job job = sorted(byName, input, equals);
    job.reduce = kNameCount;
    expectClean(job);
  }
}

TEST(NumbersAsText, AreNotedOnlyWhenOutOfOrder) {
  EXPECT_THAT(evidenceOf(expectOnly({.oldApi = true, .input = "9,1\n10,1\n"}, "numbers-sorted-as-text", Level::Note)),
              ElementsAre("Sorted first: 10", "Sorted next: 9"));
  expectClean({.input = "09,1\n10,1\n"});
  expectClean({.input = "9,1\n10,1\nx,1\n"});
}

}  // namespace
}  // namespace shufflelab::checks
