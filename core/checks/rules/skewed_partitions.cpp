#include <algorithm>
#include <cmath>

#include "core/checks/lab/key_bench.h"
#include "core/checks/rules/rules.h"

namespace shufflelab::checks {

Verdict skewedPartitions(Trial& trial) {
  // With fewer keys for each reducer and fewer records than these, chance explains it and it costs nothing.
  constexpr size_t kFewestKeysEach = 3;
  constexpr size_t kFewestRecords = 200;
  // A reducer is overloaded with this many times an even share, or nearly everything.
  constexpr double kOverload = 2.5;
  constexpr double kNearlyAll = 0.9;

  const size_t reducers = trial.job.reduces.size();
  if (reducers < 2) co_return std::nullopt;
  const ShuffleLog& log = *co_await trial.shuffle();
  const Outcome& outcome = *co_await trial.run();
  if (!outcome.succeeded) co_return std::nullopt;
  const std::vector<job::TaskReport>& tasks = outcome.result.jobs.back().reduces;
  int64_t total = 0;
  for (const job::TaskReport& task : tasks) total += task.input.records;
  if (log.calls.size() < kFewestKeysEach * reducers && std::cmp_less(total, kFewestRecords)) co_return std::nullopt;
  const job::TaskReport& heaviest =
      *std::ranges::max_element(tasks, {}, [](const auto& task) { return task.input.records; });
  const double share = static_cast<double>(heaviest.input.records) / static_cast<double>(total);
  if (share < std::min(kNearlyAll, kOverload / static_cast<double>(reducers))) co_return std::nullopt;

  std::map<std::string_view, int64_t> counts;
  for (const auto& [key, partition] : log.records) counts[key] += static_cast<int64_t>(partition == heaviest.index);
  const auto [key, count] = *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
  Finding finding{
      .level = Level::Note,
      .message = phrase("Reducer {a} gets {b}% of the records, and the job takes as long as its slowest reducer.",
                        std::to_string(heaviest.index), std::to_string(std::lround(100 * share))),
      .fix = phrase("Try another number of reducers, such as a prime, or a partitioner that spreads these keys."),
      .source = trial.code.lineOf(trial.job, {"setNumReduceTasks"}),
      .evidence = {{phrase("Records by reducer")}}};
  for (const job::TaskReport& task : tasks) {
    finding.evidence[0].text += (task.index > 0 ? ", " : "") + std::to_string(task.input.records);
  }
  if (2 * count > heaviest.input.records && !trial.classes.combiner) {
    finding.fix = phrase(
        "Most of them have one key, which no partitioner can divide: add a combiner, or spread that key "
        "over several and add them up in a second job.");
    finding.key = KeyBench(trial, log).show(key);
    finding.evidence.push_back({phrase("Commonest key"), *finding.key});
  }
  co_return finding;
}

}  // namespace shufflelab::checks
