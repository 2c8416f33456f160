#include "tests/unit/checks/fixture.h"

namespace shufflelab::checks {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string kSum = "int s = 0; for (IntWritable v : all(values)) s += v.get(); emit(key, new IntWritable(s));";
const std::string kMean =
    "int s = 0, n = 0; for (IntWritable v : all(values)) { s += v.get(); n++; } emit(key, new IntWritable(s / n));";
const std::string kCount = "int n = 0; for (Object v : all(values)) n++; emit(key, new IntWritable(n));";

TEST(Combiner, ThatCountsIsFoundInBothApis) {
  for (const bool oldApi : {false, true}) {
    const Job job{.oldApi = oldApi, .combine = kCount, .reduce = kCount};
    const Finding finding = expectOnly(job, "combiner-changes-result");
    EXPECT_THAT(evidenceOf(finding), ElementsAre("Without the combiner: a\t3\nb\t2",
                                                 "With the combiner run once: a\t1\nb\t1", "Map tasks: 1"));
    EXPECT_EQ(blamedLine(job, finding), "job.setCombinerClass(C.class);");
    EXPECT_EQ(finding.smallestInput.at(0).text, "a,2\na,9\n");
  }
}

TEST(Combiner, ThatAveragesIsFoundOnOtherSplits) {
  const Finding finding =
      expectOnly({.combine = kMean, .reduce = kMean, .input = "a,10\na,20\na,90\n"}, "combiner-changes-result");
  EXPECT_TRUE(finding.otherRun.value().splitBytes);
}

TEST(Combiner, ThatIsTheReducerCanBeRemoved) {
  const Job job{.reduce = kCount, .setUp = "job.setCombinerClass(R.class);"};
  EXPECT_TRUE(expectOnly(job, "combiner-changes-result").edit);
}

TEST(Combiner, ThatCannotRunTwiceIsFound) {
  const Finding finding =
      expectOnly({.value = "Text",
                  .map = "emit(new Text(f[0]), new Text(f[1]));",
                  .combine = R"(int s = 0; for (Text v : values) s += Integer.parseInt(v.toString());
                                                    emit(key, new Text("=" + s));)",
                  .reduce = R"(int s = 0; for (Text v : values) s += Integer.parseInt(v.toString().replace("=", ""));
                                                   emit(key, s);)"},
                 "combiner-changes-result");
  EXPECT_THAT(evidenceOf(finding), Contains(HasSubstr("run twice: [java.lang.NumberFormatException")));
}

TEST(Combiner, ThatChangesKeysIsFound) {
  const Job job{.oldApi = true, .combine = R"(key = new Text(key + "!");)" + kSum, .reduce = kSum};
  EXPECT_THAT(evidenceOf(expectOnly(job, "combiner-changes-result")), ElementsAre("Key given: a", "Key written: a!"));
}

TEST(Combiner, ThatSumsIsClean) {
  expectClean({.combine = kSum, .reduce = kSum});
  expectClean({.oldApi = true, .combine = kSum, .reduce = kSum, .chained = true});
}

TEST(Combiner, MayRoundFloatsWhoseTermsCancel) {
  const std::string sum = "float s = 0; for (FloatWritable v : values) s += v.get(); emit(key, new FloatWritable(s));";
  expectClean({.value = "FloatWritable",
               .map = "emit(new Text(f[0]), new FloatWritable(Float.parseFloat(f[1])));",
               .combine = sum,
               .reduce = sum,
               .input = "a,1000.1\na,0.3\nb,0.1\na,-1000.2\nb,0.7\na,-0.2\nb,0.2\n"});
}

TEST(Combiner, MayRoundDoublesBesideLargeWholeNumbers) {
  const std::string input = "a,5000000000\na,0.1\na,-5e9\na,0.2\na,0.3\n";
  const std::string text =
      R"(double s = 0; for (Text v : values) s += Double.parseDouble("" + v); emit(key, new Text("" + s));)";
  expectClean({.value = "Text",
               .map = "emit(new Text(f[0]), new Text(f[1]));",
               .combine = text,
               .reduce = text,
               .input = input});
  const std::string sum =
      "double s = 0; for (DoubleWritable v : values) s += v.get(); emit(key, new DoubleWritable(s));";
  expectClean({.value = "DoubleWritable",
               .map = "emit(new Text(f[0]), new DoubleWritable(Double.parseDouble(f[1])));",
               .combine = sum,
               .reduce = sum,
               .input = input});
}

TEST(Combiner, IsNotExcusedByALargeNumberThatIsNotSummed) {
  const std::string mean =
      "float s = 0, n = 0; for (FloatWritable v : values) { s += v.get(); n++; } emit(key, new FloatWritable(s / n));";
  expectOnly({.value = "FloatWritable",
              .map = "emit(new Text(f[0]), new FloatWritable(Float.parseFloat(f[1])));",
              .combine = mean,
              .reduce = mean,
              .input = "a,1.5,1609459200.25\na,1.7,1609459201.25\na,2.5,1609459202.25\n"},
             "combiner-changes-result");
}

TEST(Combiner, IsNotBlamedForOrderOrTies) {
  const std::string list = R"(StringJoiner s = new StringJoiner(";"); for (Text v : values) s.add(v.toString());
                              emit(key, new Text(s.toString()));)";
  const std::string longest = R"(String s = ""; for (Text v : values) if (v.getLength() > s.length()) s = v.toString();
                                 emit(key, new Text(s));)";
  for (const std::string& code : {list, longest}) {
    expectOnly({.value = "Text", .map = "emit(new Text(f[0]), new Text(f[1]));", .combine = code, .reduce = code},
               "depends-on-value-order", Level::Note);
  }
}

TEST(Reruns, KeepTheClockAndTheSeeds) {
  expectClean({.members = "static final Random RANDOM = new Random(); static int calls;",
               .map = "calls++; emit(new Text(f[0]), new IntWritable(RANDOM.nextInt(100)));",
               .combine = kSum,
               .reduce = R"(key = new Text(key + " " + System.nanoTime() + " " + Math.random());)" + kSum});
}

TEST(Reruns, CompareTheRecordsOfSequenceFiles) {
  const std::string setUp = R"(job.setOutputFormatClass(SequenceFileOutputFormat.class);
                               job.setOutputKeyClass(Text.class); job.setOutputValueClass(IntWritable.class);)";
  expectClean({.combine = kSum, .reduce = kSum, .setUp = setUp});
  expectOnly({.combine = kCount, .reduce = kCount, .setUp = setUp}, "combiner-changes-result");
}

TEST(Reruns, UseASampleOfLargeInputAndShrinkIt) {
  Job job{.combine = kCount, .reduce = kCount, .input = ""};
  for (int line = 0; line < 8000; ++line) job.input += std::string(30, 'k') + std::to_string(line / 2) + ",1\n";
  const CheckResult result = checkJob(job);
  EXPECT_EQ(result.extent, CheckResult::Extent::Sample);
  EXPECT_EQ(result.inputBytes, std::ssize(job.input));
  EXPECT_LT(result.checkedBytes, result.inputBytes / 2);
  EXPECT_EQ(std::ranges::count(result.findings.at(0).smallestInput.at(0).text, '\n'), 2);
}

TEST(Reruns, PassOverAnEarlierRunsOutputButNotOtherFolders) {
  const Job job{.combine = kCount, .reduce = kCount};
  EXPECT_EQ(checkProgram(job.source(), {{"input/a", job.input}, {"output/_SUCCESS", ""}}).findings.size(), 1);
  EXPECT_EQ(checkProgram(job.source(), {{"input/a", job.input}, {"output/thesis", ""}}).runs, 1);
}

}  // namespace
}  // namespace shufflelab::checks
