#include "tests/unit/checks/fixture.h"

namespace shufflelab::checks {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string kEmitText = "emit(new Text(f[0]), new Text(f[1]));";

TEST(ValueOrder, ThatDecidesTheLinesOrAFailureWarns) {
  const std::string records =
      "int best = 0; for (IntWritable v : all(values)) if (v.get() > best) emit(key, best = v.get());";
  expectOnly({.oldApi = true, .reduce = records}, "depends-on-value-order");
  const std::string failing = R"(String head = null;
      for (Text v : values) if (v.find("H") == 0) head = v.toString(); else emit(head.toLowerCase(), v);)";
  const Finding finding = expectOnly({.value = "Text", .map = kEmitText, .reduce = failing, .input = "a,x\na,H\n"},
                                     "depends-on-value-order");
  EXPECT_THAT(evidenceOf(finding), Contains(HasSubstr("NullPointerException")));
}

TEST(ValueOrder, ThatOnlyShowsIsNotedAndSortingCuresIt) {
  const std::string gather = "List<Integer> l = new ArrayList<>(); for (IntWritable v : values) l.add(v.get());";
  expectOnly({.reduce = gather + "emit(key, l);"}, "depends-on-value-order", Level::Note);
  expectClean({.reduce = gather + "Collections.sort(l); emit(key, l);"});
}

TEST(Reuse, OfValuesIsFoundAndCured) {
  for (const bool oldApi : {false, true}) {
    const Job job{.oldApi = oldApi, .reduce = R"(List<IntWritable> l = new ArrayList<>();
        for (IntWritable v : all(values)) l.add(v);
        Collections.sort(l); emit(key, l);)"};
    const Finding finding = expectOnly(job, "writable-reused");
    EXPECT_THAT(blamedLine(job, finding), HasSubstr("l.add(v)"));
    EXPECT_EQ(finding.edit.value().text, "new IntWritable(v.get())");
  }
}

TEST(Reuse, OfKeysIsFound) {
  expectOnly({.reduce = "keys.add(key);", .reducerMembers = R"(List<Text> keys = new ArrayList<>();
                  protected void cleanup(Context out) throws IOException, InterruptedException { emit(keys, 0); })"},
             "writable-reused");
}

TEST(Reuse, OfAMappersLineIsFound) {
  expectOnly({.members = "static class Memory { Text first; } static final ThreadLocal<Memory> M1 = "
                         "ThreadLocal.withInitial(Memory::new);",
              .map = "if (offset.get() == 0) M1.get().first = line; emit(M1.get().first, new IntWritable(1));"},
             "writable-reused");
}

TEST(TwoLoops, AreFoundInEachForm) {
  const Job job{
      .reduce = "int n = 0; for (Object v : values) n++;\nvalues.forEach(v -> System.out.println(v)); emit(key, n);"};
  const Finding finding = expectOnly(job, "values-iterated-twice");
  EXPECT_THAT(finding.message, HasSubstr("3 values, then 0"));
  EXPECT_THAT(blamedLine(job, finding), HasSubstr("forEach"));
  expectOnly({.oldApi = true,
              .reduce = "while (values.hasNext()) values.next();\nwhile (values.hasNext()) emit(key, values.next());"},
             "values-iterated-twice");
  expectOnly({.members = "static int size(Iterable<?> all) { int n = 0; for (Object o : all) n++; return n; }",
              .reduce = "emit(key, size(values));\nemit(key, size(values));"},
             "values-iterated-twice");
}

TEST(TwoLoops, ThatShareTheValuesAreClean) {
  expectClean({.oldApi = true, .reduce = R"(int n = 0;
      while (values.hasNext() && n < 2) { values.next(); n++; }
      while (values.hasNext()) { values.next(); n++; }
      if (!values.hasNext()) emit(key, n);)"});
}

TEST(StaleBytes, AreMarked) {
  const Job job{.map = "emit(new Text(new String(line.getBytes())), new IntWritable(1));", .input = "longer\nab\n"};
  EXPECT_THAT(evidenceOf(expectOnly(job, "stale-text-bytes")), Contains("The buffer: ab[nger]"));
  expectClean({.map = "emit(new Text(new String(line.getBytes(), 0, line.getLength())), new IntWritable(1));",
               .input = job.input});
}

Job withBag(const std::string& write, const std::string& read) {
  return {
      .value = "Bag",
      .members =
          "public static class Bag implements Writable {\n int a, b; Map<String, Integer> map = new HashMap<>();\n"
          "public void write(DataOutput out) throws IOException { " +
          write +
          " }\n"
          "public void readFields(DataInput in) throws IOException { " +
          read + " } }",
      .map = "Bag bag = new Bag(); bag.a = Integer.parseInt(f[1]); bag.map.put(f[1], 1); emit(new Text(f[0]), bag);"};
}

TEST(Serialization, InAnotherOrderIsFound) {
  const Finding finding = expectOnly(
      withBag("out.writeInt(a); out.writeInt(b);", "b = in.readInt(); a = in.readInt();"), "serialization-mismatch");
  EXPECT_THAT(evidenceOf(finding), ElementsAre(HasSubstr("Written: a = 1\nb = 0"), HasSubstr("Read back: a = 0\nb = 1"),
                                               HasSubstr("out.writeInt(a)"), HasSubstr("b = in.readInt()")));
}

TEST(Serialization, ExplainsAJobThatFails) {
  Job job = withBag("out.write(a);", "a = in.readInt();");
  job.oldApi = true;
  EXPECT_THAT(evidenceOf(expectOnly(job, "serialization-mismatch")), Contains("Read back: [java.io.EOFException]"));
}

TEST(Serialization, ThatLeavesStateIsFoundButNotAFieldLeftOut) {
  const std::string write = "out.writeInt(map.size()); for (String s : map.keySet()) out.writeUTF(s);";
  const std::string read = "for (int n = in.readInt(); n > 0; n--) map.put(in.readUTF(), 1);";
  EXPECT_THAT(expectOnly(withBag(write, read), "serialization-mismatch").message, HasSubstr("leaves some"));
  expectClean(withBag(write, "map.clear();" + read));
}

TEST(ToString, ThatIsMissingIsFoundForClassesAndArrays) {
  Job job = withBag("out.writeInt(a);", "a = in.readInt();");
  job.reduce = "for (Bag bag : values) emit(key, bag);";
  EXPECT_TRUE(expectOnly(job, "output-without-tostring").edit);
  expectOnly({.oldApi = true, .reduce = R"(emit(key, "x" + new String[0]);)"}, "output-without-tostring");
  expectClean({.input = "bob@decade,1\nMain@1b6d3586,2\n"});
}

TEST(ReducerFields, AreNotedOnlyIfTheyReachTheOutput) {
  const std::string reduce = "for (IntWritable v : all(values)) sum += v.get(); emit(key, sum);";
  const Job job{.oldApi = true, .reduce = reduce, .reducerMembers = "int sum;"};
  const Finding finding = expectOnly(job, "state-carried-between-keys", Level::Note);
  EXPECT_THAT(evidenceOf(finding), Contains("At a later key: sum = 12"));
  EXPECT_EQ(blamedLine(job, finding), "int sum;");
  expectClean({.reduce = "sum = 0;" + reduce, .reducerMembers = "int sum;"});
}

TEST(Statics, SetByTheDriverAreFound) {
  const Job job{.oldApi = true,
                .members = "static String other;\nstatic final Set<String> STOP = new TreeSet<>();",
                .map = "if (!STOP.contains(f[0])) emit(new Text(f[0]), new IntWritable(1));",
                .setUp = R"(other = "x"; STOP.add("a");)"};
  EXPECT_THAT(
      evidenceOf(expectOnly(job, "static-state-not-shared")),
      ElementsAre("In one JVM: ", "On a cluster: a\t3", "In one JVM: STOP = [a]", "In a JVM of its own: STOP = []"));
}

TEST(Statics, SetByMappersOrLeftNullAreFound) {
  const std::string emit = "emit(new Text(f[0]), new IntWritable(1));";
  expectOnly({.members = "static int lines;", .map = "lines++;" + emit, .reduce = "emit(key, lines);"},
             "static-state-not-shared");
  expectOnly({.members = "static String prefix;", .map = "prefix.length();" + emit, .setUp = R"(prefix = "";)"},
             "static-state-not-shared");
}

TEST(Statics, ThatAreOnlyReusedAreClean) {
  expectClean({.members = "static final Text WORD = new Text(); static String path;",
               .map = "WORD.set(f[0]); emit(WORD, new IntWritable(1));",
               .setUp = "path = args[0];"});
}

TEST(Overriding, ThatIsMissedIsFound) {
  const Finding finding =
      expectOnly({.reducerMembers = "protected void cleanUp(Context out) {}"}, "method-not-overriding");
  EXPECT_THAT(evidenceOf(finding), ElementsAre("Yours: cleanUp(Context)", "Hadoop calls: cleanup(Context)"));
  EXPECT_TRUE(finding.edit);
  expectOnly({.oldApi = true, .reducerMembers = "public void configure(org.apache.hadoop.conf.Configuration c) {}"},
             "method-not-overriding");
  expectOnly({.members = "static class Wrong extends Reducer<Text, IntWritable, Text, Text> { void reduce(Text k, "
                         "IntWritable v, Context c) {} }",
              .setUp = "job.setReducerClass(Wrong.class);"},
             "method-not-overriding");
}

TEST(Overriding, IsAskedOfTheMappersOfMultipleInputs) {
  const CheckResult result =
      checkJob({.members = "static class Other extends M { void setUp(Context c) {} }",
                .setUp = "MultipleInputs.addInputPath(job, in, TextInputFormat.class, Other.class);"});
  EXPECT_THAT(result.findings.at(0).message, HasSubstr("Other.setUp"));
}

TEST(Overriding, IsNotAskedOfAHelper) {
  expectClean({.reduce = "emit(cleanUp(key), 1);",
               .reducerMembers = "String cleanUp(Text key) { return key.toString().trim(); }"});
}

TEST(Encoding, IsFoundOnlyWhereBytesAreReplaced) {
  const std::string input = "a,1\ncaf\xE9,2\n";
  const Finding finding = expectOnly({.oldApi = true, .input = input}, "input-not-utf8");
  EXPECT_EQ(finding.input.value().line, 2);
  EXPECT_THAT(evidenceOf(finding), ElementsAre("Bytes: caf\\xE9,2", "Decoded: caf\uFFFD,2"));
  expectClean({.input = "café,1\n北京,2\n"});
  expectClean({.members = R"(static class Latin extends Mapper<Object, Text, Text, IntWritable> {
                   protected void map(Object o, Text line, Context out) throws IOException, InterruptedException {
                     emit(new Text(new String(line.copyBytes(), "ISO-8859-1")), new IntWritable(1)); } })",
               .setUp = "job.setMapperClass(Latin.class);",
               .input = input});
}

}  // namespace
}  // namespace shufflelab::checks
