#include "tests/unit/checks/fixture.h"

#include <boost/algorithm/string/replace.hpp>
#include <stdexcept>
#include <tuple>

#include "core/checks/lab/text.h"
#include "core/job/engine.h"
#include "core/job/memory_file_system.h"

namespace shufflelab::checks {
namespace {

constexpr const char* kNewApi = R"(import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
public class Main {
  static <T> Iterable<T> all(Iterable<T> values) { return values; }
  $MEMBERS
  public static class M extends Mapper<LongWritable, Text, $K, $V> {
    protected void map(LongWritable offset, Text line, Context out) throws IOException, InterruptedException {
      String[] f = line.toString().split(",");
      $MAP
    }
  }
  public static class C extends Reducer<$K, $V, $K, $V> {
    protected void reduce($K key, Iterable<$V> values, Context out) throws IOException, InterruptedException {
      $COMBINE
    }
  }
  public static class R extends Reducer<$K, $V, Object, Object> {
    $FIELDS
    protected void reduce($K key, Iterable<$V> values, Context out) throws IOException, InterruptedException {
      $REDUCE
    }
  }
  public static void main(String[] args) throws Exception {
    Path in = new Path(args[0]);
    if ($CHAINED) in = Copier.copy(in);
    Job job = Job.getInstance();
    job.setMapperClass(M.class);
    job.setReducerClass(R.class);
    job.setMapOutputKeyClass($K.class);
    job.setMapOutputValueClass($V.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    $SETUP
    job.waitForCompletion(false);
  }
})";

constexpr const char* kOldApi = R"(import org.apache.hadoop.mapred.*;
public class Main {
  static <T> Iterable<T> all(Iterator<T> values) { return () -> values; }
  $MEMBERS
  public static class M extends MapReduceBase implements Mapper<LongWritable, Text, $K, $V> {
    public void map(LongWritable offset, Text line, OutputCollector<$K, $V> out, Reporter r) throws IOException {
      String[] f = line.toString().split(",");
      $MAP
    }
  }
  public static class C extends MapReduceBase implements Reducer<$K, $V, $K, $V> {
    public void reduce($K key, Iterator<$V> values, OutputCollector<$K, $V> out, Reporter r) throws IOException {
      $COMBINE
    }
  }
  public static class R extends MapReduceBase implements Reducer<$K, $V, Object, Object> {
    $FIELDS
    public void reduce($K key, Iterator<$V> values, OutputCollector<Object, Object> out, Reporter r) throws IOException {
      $REDUCE
    }
  }
  public static void main(String[] args) throws Exception {
    Path in = new Path(args[0]);
    if ($CHAINED) in = Copier.copy(in);
    JobConf job = new JobConf();
    job.setMapperClass(M.class);
    job.setReducerClass(R.class);
    job.setMapOutputKeyClass($K.class);
    job.setMapOutputValueClass($V.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    $SETUP
    JobClient.runJob(job);
  }
})";

constexpr const char* kImports =
    "import java.io.*; import java.util.*; import org.apache.hadoop.fs.Path; import org.apache.hadoop.io.*;\n";

constexpr const char* kCopier = R"(import org.apache.hadoop.mapred.*;
class Copier extends MapReduceBase implements Mapper<Object, Text, Text, NullWritable> {
  public void map(Object offset, Text line, OutputCollector<Text, NullWritable> out, Reporter r) throws IOException {
    out.collect(line, NullWritable.get());
  }
  static Path copy(Path in) throws IOException {
    JobConf job = new JobConf();
    job.setMapperClass(Copier.class);
    job.setNumReduceTasks(0);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, new Path("copy"));
    JobClient.runJob(job);
    return new Path("copy");
  }
})";

std::vector<std::string> namesOf(const CheckResult& result) {
  std::vector<std::string> names;
  names.reserve(result.findings.size());
  for (const Finding& finding : result.findings)
    names.push_back(finding.check + (finding.level == Level::Note ? " note" : ""));
  return names;
}

std::string edited(const std::string& source, const Edit& edit) {
  const java::SourceFile file("", source);
  const uint32_t begin = file.offsetOf(edit.range.begin);
  return std::string(source).replace(begin, file.offsetOf(edit.range.end) - begin, edit.text);
}

}  // namespace

std::string Job::source() const {
  std::string text = std::string(kImports) + (oldApi ? kOldApi : kNewApi);
  const std::vector<std::pair<std::string, std::string>> parts{
      {"$MEMBERS", members},
      {"$MAP", map},
      {"$COMBINE", combine},
      {"$FIELDS", reducerMembers},
      {"$REDUCE", reduce},
      {"$SETUP", (combine.empty() ? "" : "job.setCombinerClass(C.class);\n") + setUp},
      {"$CHAINED", chained ? "true" : "false"},
      {"$K", key},
      {"$V", value},
      {"emit(", oldApi ? "out.collect(" : "out.write("}};
  for (const auto& [name, part] : parts) boost::replace_all(text, name, part);
  return text;
}

CheckResult checkProgram(const std::string& source, const Files& files) {
  static job::Engine engine;
  const auto program = engine.compile({{"Main.java", source}, {"Copier.java", std::string(kImports) + kCopier}});
  for (const java::Diagnostic& error : program->errors()) {
    throw std::invalid_argument(std::to_string(error.begin.line) + ": " + error.message);
  }
  job::MemoryFileSystem folder;
  for (const auto& [path, text] : files) std::ignore = folder.write("/workspace/" + path, shuffle::asBytes(text));
  const size_t entries = folder.entries().size();
  Checker checker(program, folder, {.mainClass = "Main", .arguments = {"input", "output"}}, std::nullopt);
  while (!checker.advance()) {
  }
  EXPECT_EQ(folder.entries().size(), entries);
  return checker.result();
}

CheckResult checkJob(const Job& job) { return checkProgram(job.source(), {{"input/a.txt", job.input}}); }

Finding expectOnly(const Job& job, const std::string& check, Level level) {
  const std::vector<std::string> expected{check + (level == Level::Note ? " note" : "")};
  Job other = job;
  other.chained = true;
  EXPECT_EQ(namesOf(checkJob(other)), expected) << "in a chain";
  const CheckResult result = checkJob(job);
  EXPECT_EQ(namesOf(result), expected);
  if (result.findings.empty()) return {};
  const Finding& finding = result.findings.front();
  if (!finding.smallestInput.empty()) {
    EXPECT_THAT(namesOf(checkProgram(job.source(), {{"input/a.txt", finding.smallestInput[0].text}})),
                testing::Contains(expected[0]));
  }
  if (finding.edit) {
    const std::string source = edited(job.source(), *finding.edit);
    EXPECT_THAT(namesOf(checkProgram(source, {{"input/a.txt", job.input}})),
                testing::Not(testing::Contains(expected[0])))
        << source;
  }
  return finding;
}

void expectClean(const Job& job) {
  const CheckResult result = checkJob(job);
  EXPECT_THAT(namesOf(result), testing::IsEmpty());
  // A job that fails gets only a few.
  EXPECT_GE(result.runs, 5);
}

std::vector<std::string> evidenceOf(const Finding& finding) {
  std::vector<std::string> pieces;
  pieces.reserve(finding.evidence.size());
  for (const auto& [label, text, marked] : finding.evidence) {
    pieces.push_back(std::string(label).append(": ").append(text).append(marked.empty() ? "" : '[' + marked + ']'));
  }
  return pieces;
}

std::string blamedLine(const Job& job, const Finding& finding) {
  return finding.source ? std::string(trimmed(linesOf(job.source()).at(finding.source->line - 1))) : "";
}

std::string pairClass(const std::string& extra, const std::string& compareTo) {
  return R"(public static class Pair implements WritableComparable<Pair> {
    String name; int rank;
    Pair() {}
    Pair(String name, int rank) { this.name = name; this.rank = rank; }
    public void write(DataOutput out) throws IOException { out.writeUTF(name); out.writeInt(rank); }
    public void readFields(DataInput in) throws IOException { name = in.readUTF(); rank = in.readInt(); }
    public String toString() { return name + "/" + rank; }
    public int compareTo(Pair o) { return )" +
         (compareTo.empty() ? "name.equals(o.name) ? Integer.compare(rank, o.rank) : name.compareTo(o.name)"
                            : compareTo) +
         "; }\n" + extra + "}\n";
}

std::string pairComparator(const std::string& name, const std::string& expression) {
  return "public static class " + name + " extends WritableComparator {\n public " + name +
         "() { super(Pair.class, true); }\n" +
         "public int compare(WritableComparable a, WritableComparable b) { Pair x = (Pair) a, y = (Pair) b; return " +
         expression + "; } }\n";
}

}  // namespace shufflelab::checks
