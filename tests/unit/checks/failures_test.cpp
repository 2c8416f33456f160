#include "tests/unit/checks/fixture.h"

namespace shufflelab::checks {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Finding explained(const Job& job) {
  const CheckResult result = checkJob(job);
  EXPECT_EQ(result.findings.size(), 1);
  return result.findings.empty() ? Finding() : result.findings.front();
}

void expectCause(const std::string& input, int64_t line, const std::string& cause, Job job = {}) {
  job.input = input;
  const Finding finding = explained(job);
  EXPECT_EQ(finding.check, "bad-input-line") << input;
  EXPECT_THAT(finding.message, HasSubstr(cause));
  EXPECT_EQ(finding.input.value_or(InputPlace()).line, line) << input;
}

TEST(BadInput, IsNamedWithItsLineAndCause) {
  expectCause("shop,count\r\na,1\r\n", 1, "header");
  expectCause("\xEF\xBB\xBFSales in May\nshop,count\na,1\n", 1, "title", {.oldApi = true});
  expectCause("a,1\n\nb,2\n", 2, "blank");
  expectCause("a;1\nb;2\n", 1, "separated by semicolons. The code splits at commas.");
  expectCause("a,1\nb, 2\n", 2, "space beside");
  expectCause("a,1\nb,n/a\n", 2, "not of the form");
  expectCause("1950-07-14,n/a\n1950-07-15,3\n", 1, "not of the form");
  expectCause("a,1\nb\n", 2, "fewer fields");
  expectCause(std::string("\xFF\xFE"
                          "a\0,\0"
                          "1\0\n\0",
                          10),
              1, "UTF-16");
  expectCause(
      "1\n\xEF\xBB\xBF"
      "2\n",
      2, "byte order mark", {.map = "emit(line, new IntWritable(Integer.parseInt(f[0])));"});
}

TEST(BadInput, IsNamedWhenTheMapperRefusesItItself) {
  const Job strict{.map =
                       R"(if (!line.toString().matches("[a-z],[0-9]")) throw new IOException("Bad line: " + line);)"};
  expectCause("shop,count\na,1\n", 1, "header", strict);
  expectCause("a,1\n\xB1\xB1,2\n", 2, "not UTF-8", strict);
}

TEST(BadInput, IsTracedBackFromAReducer) {
  expectCause("shop,count\na,1\n", 1, "header",
              {.value = "Text",
               .map = "emit(new Text(f[0]), new Text(f[1]));",
               .reduce = "for (Text v : values) Integer.parseInt(v.toString());"});
}

TEST(BadInput, IsNotBlamedForAnotherException) {
  EXPECT_THAT(checkJob({.map = R"(throw new IOException("no");)"}).findings, testing::IsEmpty());
}

TEST(Types, ThatDifferAreNamed) {
  const Finding finding =
      expectOnly({.setUp = "job.setMapOutputValueClass(Text.class);"}, "type-mismatch", Level::Note);
  EXPECT_THAT(evidenceOf(finding),
              ElementsAre("Declared: org.apache.hadoop.io.Text", "Actual: org.apache.hadoop.io.IntWritable"));
  EXPECT_TRUE(finding.edit);
  EXPECT_THAT(expectOnly({.reduce = R"(emit(key, new Text("x"));)", .setUp = "job.setCombinerClass(R.class);"},
                         "type-mismatch", Level::Note)
                  .message,
              HasSubstr("combiner writes Text"));
  EXPECT_THAT(explained({.setUp = "job.setInputFormatClass(KeyValueTextInputFormat.class);"}).message,
              HasSubstr("expects LongWritable, but is given Text"));
}

TEST(Partition, OutOfRangeIsExplained) {
  const Finding finding = explained({.members = "static class P extends Partitioner<Text, Object> { public int "
                                                "getPartition(Text k, Object v, int n) { return n; } }",
                                     .setUp = "job.setPartitionerClass(P.class); job.setNumReduceTasks(2);"});
  EXPECT_EQ(finding.message, "P returned 2, but this job's reducers are numbered from 0 to 1.");
}

TEST(Constructor, ThatHadoopCannotCallIsExplainedAndCured) {
  const Finding inner =
      expectOnly({.members = "public class Inner extends R {}", .setUp = "job.setReducerClass(Inner.class);"},
                 "inner-class-not-static");
  EXPECT_TRUE(inner.edit);
  const Finding missing = expectOnly({.oldApi = true,
                                      .value = "Unit",
                                      .members = "static class Unit implements Writable {\n Unit(int n) {} public void "
                                                 "write(DataOutput o) {} public void readFields(DataInput i) {}\n}",
                                      .map = "emit(line, new Unit(1));"},
                                     "missing-constructor", Level::Note);
  EXPECT_TRUE(missing.edit);
}

}  // namespace
}  // namespace shufflelab::checks
