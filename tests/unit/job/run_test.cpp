// Runs, tasks and traces, on a word count that each test changes a little.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "core/job/in_process.h"
#include "core/job/map_outputs.h"
#include "core/job/task.h"
#include "tests/unit/job/fixture.h"

namespace shufflelab::job {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

constexpr int64_t kSlice = 1'000'000;
constexpr int kMapLine = 9;

struct Snippets {
  std::string map;
  std::string reduce =
      "int sum = 0; for (IntWritable n : values) sum += n.get(); out.write(key, new IntWritable(sum));";
  std::string setup;
};

std::string sourceOf(const Snippets& code) {
  return R"(import org.apache.hadoop.fs.*; import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*; import org.apache.hadoop.mapreduce.lib.output.*;
import java.io.IOException; import java.util.*;
public class Count {
  static int shared;
  static class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
    protected void map(LongWritable at, Text line, Context out) throws IOException, InterruptedException {
      int weight = 1;
      )" +
         code.map + R"(
      for (String word : line.toString().split(" ")) out.write(new Text(word), new IntWritable(weight));
    }
  }
  static class Sum extends Reducer<Text, IntWritable, Text, IntWritable> {
    protected void reduce(Text key, Iterable<IntWritable> values, Context out) throws IOException, InterruptedException {
      )" +
         code.reduce + R"(
    }
  }
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setMapperClass(Words.class);
    job.setReducerClass(Sum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    )" + code.setup +
         R"(
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
})";
}

class RunTest : public testing::Test {
 protected:
  RunTest() {
    std::ignore = folder_.write("/workspace/in/long", shuffle::asBytes("b a b\r\nc a\n"));
    std::ignore = folder_.write("/workspace/in/short", shuffle::asBytes("a d\n"));
  }

  void prepare(const Snippets& code) {
    program_ = compile({{"Count.java", sourceOf(code)}});
    files_.emplace(MemoryFileSystem::over(folder_));
  }

  RunResult run(const Snippets& code, const RunOptions& options = {}) {
    prepare(code);
    request_.options = options;
    return runInProcess(program_, *files_, request_);
  }

  std::string output() { return filesIn(*files_)["out/part-r-00000"]; }

  // Starts a run whose tasks the test hands out itself.
  std::vector<TaskOrder> start(const Snippets& code) {
    prepare(code);
    run_.emplace(program_, *files_, request_);
    return nextOrders();
  }

  std::vector<TaskOrder> nextOrders() {
    while (run_->advance(kSlice) == RunState::Running) {
    }
    return run_->takeOrders();
  }

  std::unique_ptr<Task> perform(const TaskOrder& order, std::optional<TraceRequest> trace = {}) {
    auto task = std::make_unique<Task>(program_, *files_, order.description, outputs_.gather(order), std::move(trace));
    while (!task->advance(kSlice)) {
    }
    return task;
  }

  void complete(const TaskOrder& order) {
    TaskResult result = perform(order)->takeResult();
    outputs_.keep(order, std::move(result.output));
    run_->completeTask(order.id, result.summary, std::move(result.files));
  }

  TaskTrace replay(const TaskOrder& order, const TraceRequest& trace) {
    return perform(order, trace)->report().trace.value();
  }

  MemoryFileSystem folder_;
  std::optional<MemoryFileSystem> files_;
  std::shared_ptr<java::Program> program_;
  RunRequest request_{.mainClass = "Count", .arguments = {"in", "out"}};
  std::optional<job::Run> run_;
  MapOutputs outputs_;
};

const std::string kCounts = "a\t3\nb\t2\nc\t1\nd\t1\n";
const std::string kEachValue = "for (IntWritable n : values) if (key.toString().equals(\"a\")) out.write(key, n);";
const std::string kWeighByOffset = "weight = line.getLength() * 10 + (int) at.get();";

TEST_F(RunTest, CommitsInTaskOrderWhateverOrderTasksEndIn) {
  const auto maps = start({.map = "System.out.println(line);"});
  ASSERT_EQ(maps.size(), 2);
  complete(maps[1]);
  EXPECT_THAT(run_->takeConsole(), IsEmpty());
  EXPECT_EQ(run_->progress().mapsDone, 1);
  complete(maps[0]);
  complete(nextOrders().at(0));
  EXPECT_THAT(nextOrders(), IsEmpty());
  EXPECT_EQ(printed(run_->result()), "b a b\nc a\na d\n");
  EXPECT_EQ(output(), kCounts);
}

TEST_F(RunTest, KeepsWhatEveryTaskAppendsToOneFile) {
  const auto maps = start({.map = R"(for (String name : new String[] {"new", "old"})
                                       try (var log = new java.io.FileWriter(name, true)) { log.write(line + ";"); })",
                           .setup = R"(try (var log = new java.io.FileWriter("old")) { log.write("first;"); })"});
  complete(maps.at(1));
  complete(maps.at(0));
  EXPECT_THAT(filesIn(*files_),
              testing::IsSupersetOf({Pair("new", "b a b;c a;a d;"), Pair("old", "first;b a b;c a;a d;")}));
}

TEST_F(RunTest, RetriesALostTaskOnce) {
  const auto maps = start({});
  run_->loseTask(maps[0].id, "gone");
  complete(maps[1]);
  complete(nextOrders().at(0));
  const TaskOrder reduce = nextOrders().at(0);
  run_->loseTask(reduce.id, "gone");
  EXPECT_EQ(nextOrders().at(0).id, reduce.id);
  run_->loseTask(reduce.id, "gone again");
  EXPECT_THAT(nextOrders(), IsEmpty());
  EXPECT_EQ(run_->result().jobs[0].maps[0].attempts, 2);
  EXPECT_EQ(firstTaskFailure(run_->result())->kind, Failure::Kind::WorkerLost);
  EXPECT_EQ(run_->result().exitStatus, 1);
}

TEST_F(RunTest, KeepsOnlyTheFilesOfTasksThatSucceed) {
  const RunResult result =
      run({.map = "if (at.get() > 0) Integer.parseInt(line.toString());", .setup = "job.setNumReduceTasks(0);"});
  EXPECT_THAT(filesIn(*files_), ElementsAre(Pair("out/part-m-00001", "a\t1\nd\t1\n")));
  const Failure& failure = *firstTaskFailure(result);
  EXPECT_EQ(failure.message, "java.lang.NumberFormatException: For input string: \"c a\"");
  EXPECT_EQ(std::ranges::find(failure.stack, false, &Frame::library)->line, kMapLine);
  EXPECT_EQ(failure.input.value().file, "/workspace/in/long");
  EXPECT_EQ(failure.input.value().line, 2);
  EXPECT_EQ(failure.input.value().value, "c a");
}

TEST_F(RunTest, NamesTheInputLineInALaterSplit) {
  const RunResult result = run({.map = "if (at.get() > 0) throw new IOException();"}, {.splitBytes = 2});
  EXPECT_EQ(firstTaskFailure(result)->input.value().line, 2);
}

TEST_F(RunTest, NamesTheKeyThatAReducerFailedOn) {
  const RunResult result = run({.reduce = "if (key.charAt(0) == 'c') throw new IOException(\"no\");"});
  EXPECT_EQ(firstTaskFailure(result)->key, "c");
}

TEST_F(RunTest, StopsAtTheFirstEndlessLoop) {
  const RunResult result = run({.map = "while (weight > 0) {}"}, {.stepBudget = 5'000'000});
  EXPECT_EQ(firstTaskFailure(result)->kind, Failure::Kind::OutOfSteps);
  EXPECT_EQ(firstTaskFailure(result)->stack.at(0).line, kMapLine);
  EXPECT_EQ(result.jobs[0].maps[1].state, TaskReport::State::NotRun);
}

TEST_F(RunTest, ExitInATaskEndsTheProgram) {
  for (const bool oneJvm : {false, true}) EXPECT_EQ(run({.map = "System.exit(7);"}, {.oneJvm = oneJvm}).exitStatus, 7);
}

TEST_F(RunTest, RefusesAJobFromInsideATask) {
  for (const bool oneJvm : {false, true}) {
    const RunResult result =
        run({.map = "try { Job.getInstance().submit(); } catch (ClassNotFoundException e) {}"}, {.oneJvm = oneJvm});
    EXPECT_THAT(firstTaskFailure(result)->message, HasSubstr("from inside a task"));
  }
}

TEST_F(RunTest, SharesStaticFieldsOnlyInOneJvm) {
  const Snippets code{.map = "System.out.print(shared++);", .setup = "shared = 5;"};
  EXPECT_EQ(printed(run(code)), "010");
  EXPECT_EQ(printed(run(code, {.oneJvm = true})), "567");
}

TEST_F(RunTest, ReplacesSplitsAndReducers) {
  const RunResult result = run({}, {.splitBytes = 4, .reducers = 3});
  EXPECT_EQ(result.jobs[0].maps.size(), 4);
  EXPECT_EQ(result.jobs[0].reduces.size(), 3);
}

TEST_F(RunTest, RunsTheCombinerAsOftenAsAsked) {
  const Snippets code{.reduce = "for (IntWritable n : values) out.write(key, new IntWritable(n.get() + 1));",
                      .setup = "job.setCombinerClass(Sum.class);"};
  for (const int runs : {0, 1, 3}) {
    run(code, {.combinerRuns = runs});
    EXPECT_THAT(output(), HasSubstr("d\t" + std::to_string(2 + runs)));
  }
}

TEST_F(RunTest, ReversesTies) {
  run({.map = kWeighByOffset, .reduce = kEachValue});
  EXPECT_EQ(output(), "a\t30\na\t37\na\t50\n");
  run({.map = kWeighByOffset, .reduce = kEachValue}, {.tieOrder = TieOrder::Reversed});
  EXPECT_EQ(output(), "a\t50\na\t37\na\t30\n");
}

TEST_F(RunTest, CanGiveFreshValues) {
  const Snippets code{
      .map = kWeighByOffset,
      .reduce = "List<IntWritable> kept = new ArrayList<>(); values.forEach(kept::add); values = kept;" + kEachValue};
  run(code);
  EXPECT_EQ(output(), "a\t50\na\t50\na\t50\n");
  run(code, {.reuseObjects = false});
  EXPECT_EQ(output(), "a\t30\na\t37\na\t50\n");
}

TEST_F(RunTest, SurvivesACollectionAtEveryAllocation) {
  run({.setup = "job.setCombinerClass(Sum.class);"}, {.traceRecords = 10, .collectAlways = true});
  EXPECT_EQ(output(), kCounts);
}

TEST_F(RunTest, BindsPaths) {
  request_.arguments = {"hdfs://host:9000/user/*/data", "D:\\results"};
  request_.bindings = {{"hdfs://host:9000/user/me/data/", "in"}, {"D:\\results", "out"}};
  const RunResult result = run({});
  EXPECT_EQ(output(), kCounts);
  EXPECT_EQ(result.jobs.at(0).outputPath, "/workspace/out");
}

TEST_F(RunTest, ReportsOrBindsAMissingInput) {
  request_.arguments = {"hdfs://host/data/*", "out"};
  EXPECT_THAT(run({}).missingInputs, ElementsAre("hdfs://host/data"));
  request_.fallbackInput = "in";
  EXPECT_THAT(run({}).automaticBindings, ElementsAre(Field(&PathBinding::path, "hdfs://host/data")));
  EXPECT_EQ(output(), kCounts);
}

TEST_F(RunTest, TracesARecordFromItsLineToItsOutput) {
  const JobReport job = run({.setup = "job.setCombinerClass(Sum.class);"}, {.traceRecords = 100}).jobs.at(0);
  const TaskTrace& map = job.maps[0].trace.value();
  EXPECT_TRUE(map.complete);
  const MapRecord& written = map.records.at(3);
  EXPECT_EQ(written.key, "c");
  EXPECT_EQ(map.inputs.at(written.input.value()).line, 2);
  EXPECT_EQ(written.source.value().method, "Words.map");
  EXPECT_EQ(map.spills.at(0).sorted.back().id, written.id);
  EXPECT_EQ(map.spills.at(0).sorted.back().comparison, -1);
  EXPECT_EQ(map.combinerRuns.at(0).grouped.back().call, 2);
  EXPECT_EQ(map.records.back().call, 2);
  EXPECT_EQ(map.segments.at(0).placed.at(2).id, map.records.back().id);

  const TaskTrace& reduce = job.reduces[0].trace.value();
  EXPECT_TRUE(reduce.complete);
  EXPECT_EQ(reduce.merged.at(3).map, 0);
  EXPECT_EQ(reduce.merged.at(3).position, 2);
  EXPECT_EQ(reduce.grouped.at(1).verdict, 0);
  EXPECT_EQ(reduce.grouped.at(3).seenKey, "c");
  EXPECT_EQ(reduce.calls.at(0).records, 2);
  EXPECT_EQ(reduce.heaviestKeys.at(0).key, "a");
  EXPECT_EQ(reduce.outputs.at(2).cause, reduce.grouped.at(3).call);
  EXPECT_EQ(reduce.outputs.at(2).file, "part-r-00000");
  EXPECT_EQ(reduce.outputs.at(2).line, 3);
}

TEST_F(RunTest, ShowsTheFieldsOfAnObjectWithoutToStringAndLeavesItAlone) {
  const RunResult result =
      run({.reduce =
               "((Reducer.Context) out).write(new Object() { Thread.State state = Thread.State.NEW; double[] all = {1};"
               "public int hashCode() { shared++; return 0; } }, shared);"},
          {.traceRecords = 1});
  EXPECT_EQ(result.jobs.at(0).reduces[0].trace.value().outputs.at(0).key, "state=NEW, all=[1.0]");
  EXPECT_THAT(output(), HasSubstr("@0\t3\n"));
}

TEST_F(RunTest, ReplaysAWindowOrSeeksOne) {
  const auto maps = start({});
  const auto keyOf = [](const char* key) { return Field(&MapRecord::key, key); };
  const TaskTrace window = replay(maps[0], {.window = {2, 2}});
  EXPECT_FALSE(window.complete);
  EXPECT_THAT(window.records, ElementsAre(keyOf("b"), keyOf("c")));
  EXPECT_EQ(window.inputs.size(), 2);
  EXPECT_EQ(replay(maps[0], {{0, 1}, TraceSeek{.key = "c"}}).window.first, 3);
  EXPECT_EQ(replay(maps[0], {{0, 1}, TraceSeek{.key = "z"}}).window.count, 0);
  EXPECT_THAT(replay(maps[0], {{0, 1}, TraceSeek{.position = 4}}).records, ElementsAre(keyOf("c")));

  for (const TaskOrder& order : maps) complete(order);
  const TaskOrder reduce = nextOrders().at(0);
  EXPECT_EQ(replay(reduce, {{0, 1}, TraceSeek{.key = "b"}}).window.first, 3);
  EXPECT_EQ(replay(reduce, {{0, 1}, TraceSeek{.peer = 1, .position = 1}}).outputs.at(0).key, "d");
}

}  // namespace
}  // namespace shufflelab::job
