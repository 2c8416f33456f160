#include <algorithm>
#include <set>

#include "core/checks/lab/key_bench.h"
#include "core/checks/rules/rules.h"
#include "core/job/failure.h"
#include "core/job/task/running_task.h"

namespace shufflelab::checks {
namespace {

// Finds keys that a combiner writes and that its task's mapper never did.
struct NewKeys final : job::Observer {
  struct Change {
    std::string given;
    std::string written;
    std::optional<job::SourceLine> source;
  };
  static constexpr size_t kMost = 20;

  void taskBegins(job::RunningTask& /*task*/) override { mappedKeys.clear(); }

  void mapped(job::RunningTask& /*task*/, java::Object& /*key*/, java::Object& /*value*/, const shuffle::Record& record,
              int32_t /*partition*/) override {
    mappedKeys.emplace(shuffle::asText(record.key));
  }

  void combined(job::RunningTask& task, const shuffle::Record& record) override {
    const std::string_view written = shuffle::asText(record.key);
    const auto given = task.currentGroups()->keyOfCall();
    if (!given || changes.size() == kMost || mappedKeys.contains(written)) return;
    changes.push_back({std::string(shuffle::asText(*given)), std::string(written), job::runningLine(task.vm())});
  }

  std::set<std::string, std::less<>> mappedKeys;
  std::vector<Change> changes;
};

Verdict changedKey(Trial& trial) {
  if (trial.code.find(*trial.classes.combiner) == nullptr) co_return std::nullopt;
  NewKeys observer;
  co_await trial.observe(observer, {.combinerRuns = 1});
  if (observer.changes.empty()) co_return std::nullopt;
  KeyBench bench(trial, *co_await trial.shuffle());
  for (const auto& [given, written, source] : observer.changes) {
    // A key may carry something that the comparators pass over.
    if (bench.groupInCombiner(given, written).value_or(0) == 0) continue;
    co_return Finding{
        .message =
            phrase("The combiner {a} writes another key than it was given, and Hadoop does not sort or partition "
                   "a combiner's output again.",
                   simpleName(*trial.classes.combiner)),
        .fix = phrase("Have the mapper write the final key, and keep the key unchanged in the combiner."),
        .source = source,
        .evidence = {{phrase("Key given"), bench.show(given)}, {phrase("Key written"), bench.show(written)}},
        .key = bench.show(given),
        .otherRun = Variation{.combinerRuns = 0}};
  }
  co_return std::nullopt;
}

// A combiner also changes the order of values, which is another check's business. So the difference must be in lines
// that no order of the values changes.
Work<bool> goesBeyondOrder(Trial& trial, Variation plain, const Outcome& combined) {
  const Outcome& without = *co_await trial.run(plain);
  if (without.succeeded != combined.succeeded) co_return true;
  const Lines lines = withSortedWords(without.lines);
  Lines lost = trial.compare(lines, withSortedWords(combined.lines)).first;
  bool countDiffers = without.lines.size() != combined.lines.size();
  for (const job::TieOrder order : {job::TieOrder::Reversed, job::TieOrder::Shuffled}) {
    if (lost.empty() && !countDiffers) break;
    plain.tieOrder = order;
    const Outcome& reordered = *co_await trial.run(plain);
    lost = trial.compare(lost, trial.compare(lines, withSortedWords(reordered.lines)).first).first;
    countDiffers &= reordered.lines.size() == without.lines.size();
  }
  co_return !lost.empty() || countDiffers;
}

std::optional<Edit> removalOfCombiner(const Trial& trial) {
  const Code::Call* call = trial.code.setter(trial.job, {"setCombinerClass"});
  // Only then is the job sure to be complete without it.
  const bool isReducer = trial.classes.combiner == trial.classes.reducer;
  return isReducer && call != nullptr && call->wholeStatement ? std::optional(Edit{call->statement, ""}) : std::nullopt;
}

Verdict changedOutput(Trial& trial, std::optional<int64_t> splitBytes, int32_t runs) {
  const Outcome& combined = *co_await trial.run({.splitBytes = splitBytes, .combinerRuns = runs});
  // Splits seldom matter by themselves, so this mostly saves a run.
  if (trial.contrast({}, *co_await trial.run({.combinerRuns = 0}), {}, combined).empty()) co_return std::nullopt;
  const Variation plain{.splitBytes = splitBytes, .combinerRuns = 0};
  const Outcome& without = *co_await trial.run(plain);
  auto evidence = trial.contrast(
      phrase("Without the combiner"), without,
      runs == 1 ? phrase("With the combiner run once") : phrase("With the combiner run twice"), combined);
  if (evidence.empty() || !co_await goesBeyondOrder(trial, plain, combined)) co_return std::nullopt;
  const job::JobReport& job = (without.succeeded ? without : combined).result.jobs.back();
  evidence.push_back({phrase("Map tasks"), std::to_string(job.maps.size())});
  const bool showsAsItIs = !splitBytes && runs == 1;
  co_return Finding{
      .message =
          phrase("The combiner {a} changes the job's result, and Hadoop may run a combiner once, several times or "
                 "not at all.",
                 simpleName(*trial.classes.combiner)),
      .fix = phrase("Remove the combiner, or have it write partial results of the same form as the mapper's, such as a "
                    "sum and a count, and finish them in the reducer."),
      .source = trial.code.lineOf(trial.job, {"setCombinerClass"}),
      .evidence = std::move(evidence),
      .otherRun = showsAsItIs ? plain : Variation{.splitBytes = splitBytes, .combinerRuns = runs},
      .edit = removalOfCombiner(trial)};
}

}  // namespace

Verdict combinerChangesResult(Trial& trial) {
  if (!trial.classes.combiner || trial.job.reduces.empty()) co_return std::nullopt;
  if (const Finding* sought = trial.sought; sought == nullptr || sought->key) {
    if (auto finding = co_await changedKey(trial); finding || sought != nullptr) co_return finding;
  } else if (!sought->otherRun->splitBytes) {
    co_return co_await changedOutput(trial, std::nullopt, std::max(1, *sought->otherRun->combinerRuns));
  }
  if (trial.sought == nullptr) {
    if (auto finding = co_await changedOutput(trial, std::nullopt, 1)) co_return finding;
  }
  const Outcome& plain = *co_await trial.run({.combinerRuns = 0});
  if (!plain.succeeded) co_return std::nullopt;
  int64_t bytes = 0;
  for (const job::TaskReport& map : plain.result.jobs.back().maps) bytes += map.split->length;
  // Uneven, since an average of averages is right for equal parts.
  for (const int64_t percent : {60, 35, 15}) {
    if (auto finding = co_await changedOutput(trial, bytes * percent / 100 + 1, 1)) co_return finding;
  }
  if (trial.sought != nullptr) co_return std::nullopt;
  co_return co_await changedOutput(trial, std::nullopt, 2);
}

}  // namespace shufflelab::checks
