#include "core/checks/lab/key_bench.h"

#include "core/java/natives/data_streams.h"

namespace shufflelab::checks {
namespace {

using java::Object;
using java::Slot;
using java::ValueKind;

// In Hadoop a key lies inside a large buffer, so a comparator that reads a little too far does not fail.
constexpr size_t kSlackBytes = 64;

}  // namespace

KeyBench::KeyBench(Trial& trial, const ShuffleLog& log)
    : bench_(trial.subject), groupsObjects_(trial.job.oldReduceApi) {
  bench_.attempt([&] {
    Object* configuration = bench_.configure(log.configuration);
    const auto comparator = [&](std::string_view getter) {
      return vm_.call(vm_.image().method("org.apache.hadoop.mapred.JobConf", getter), {Slot::of(configuration)}).ref;
    };
    sort_.reset(comparator("getOutputKeyComparator"));
    grouping_.reset(comparator("getOutputValueGroupingComparator"));
    combinerGrouping_.reset(comparator("getCombinerKeyGroupingComparator"));
    codec_.emplace(vm_, vm_.image().classNamed(trial.classes.mapOutputKey), configuration);
  });
}

std::optional<int> KeyBench::ask(const std::function<Slot()>& question) {
  std::optional<int> answer;
  if (codec_) bench_.attempt([&] { answer = question().i; });
  return answer;
}

Object* KeyBench::read(java::Handle& into, std::string_view key) {
  into.reset(codec_->make());
  codec_->read(shuffle::asBytes(key), *into.get());
  return into.get();
}

std::optional<int> KeyBench::compareBytes(const java::Handle& comparator, std::string_view a, std::string_view b) {
  const auto padded = [&](std::string_view key) {
    return Slot::of(java::newByteArray(vm_, shuffle::asBytes(std::string(key).append(kSlackBytes, '\0'))));
  };
  return ask([&] {
    return vm_.callVirtual(compareRaw_, {Slot::of(comparator.get()), padded(a), Slot::of(0), Slot::of(a.size()),
                                         padded(b), Slot::of(0), Slot::of(b.size())});
  });
}

std::optional<int> KeyBench::group(std::string_view a, std::string_view b) {
  if (!groupsObjects_) return compareBytes(grouping_, a, b);
  return ask([&] {
    return vm_.callVirtual(vm_.image().method("java.util.Comparator", "compare"),
                           {Slot::of(grouping_.get()), Slot::of(read(left_, a)), Slot::of(read(right_, b))});
  });
}

std::optional<bool> KeyBench::equals(std::string_view a, std::string_view b) {
  return ask([&] {
    return vm_.callVirtual(vm_.image().method("java.lang.Object", "equals"),
                           {Slot::of(read(left_, a)), Slot::of(read(right_, b))});
  });
}

std::string KeyBench::show(std::string_view key) {
  if (!ask([&] { return Slot::of(read(left_, key)); })) return "?";
  return bench_.display().show(left_.get()).value_or("");
}

std::vector<int64_t> KeyBench::integersOf(std::string_view key) {
  std::vector<int64_t> integers;
  if (!ask([&] { return Slot::of(read(left_, key)); })) return integers;
  forEachPrimitive(vm_, left_.get(), [&](ValueKind kind, Slot value) {
    if (kind == ValueKind::Int) integers.push_back(value.i);
    if (kind == ValueKind::Long) integers.push_back(value.l);
  });
  return integers;
}

bool hasOwnSort(const Trial& trial) {
  return trial.classes.sortComparator || trial.code.find(trial.classes.mapOutputKey) != nullptr;
}

bool hasOwnGrouping(const Trial& trial) { return trial.classes.groupingComparator || hasOwnSort(trial); }

std::optional<job::SourceLine> lineOfSort(const Trial& trial) {
  const auto line =
      trial.code.lineOf(trial.classes.sortComparator.value_or(trial.classes.mapOutputKey), {"compare", "compareTo"});
  return line ? line : trial.code.lineOf(trial.job, {"setSortComparatorClass", "setOutputKeyComparatorClass"});
}

std::optional<job::SourceLine> lineOfGrouping(const Trial& trial) {
  if (!trial.classes.groupingComparator) return lineOfSort(trial);
  const auto line = trial.code.lineOf(*trial.classes.groupingComparator, {"compare"});
  return line ? line : trial.code.lineOf(trial.job, {"setGroupingComparatorClass", "setOutputValueGroupingComparator"});
}

}  // namespace shufflelab::checks
