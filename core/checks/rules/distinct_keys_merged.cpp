
#include "core/checks/lab/key_bench.h"
#include "core/checks/rules/rules.h"

namespace shufflelab::checks {

Verdict distinctKeysMerged(Trial& trial) {
  // The new API's own reducer writes each value with the key that it came with.
  const bool keepsEveryKey = trial.classes.reducer == "org.apache.hadoop.mapreduce.Reducer";
  if (trial.job.reduces.empty() || trial.classes.groupingComparator || !hasOwnSort(trial) || keepsEveryKey)
    co_return std::nullopt;
  const ShuffleLog& log = *co_await trial.shuffle();
  KeyBench bench(trial, log);
  for (const ShuffleLog::Call& call : log.calls) {
    const std::string& first = call.keys.front();
    for (size_t at = 1; at < call.keys.size(); ++at) {
      // Object's own equals tells all objects apart.
      if (!bench.equals(first, first).value_or(false)) co_return std::nullopt;
      if (bench.equals(first, call.keys[at]).value_or(true)) continue;
      co_return Finding{
          .message = phrase("Different keys share one reduce call, because Hadoop groups by the sort's comparison and "
                            "never calls equals."),
          .fix =
              phrase("Compare every field that tells keys apart. If the keys are meant to share a call, say so with a "
                     "grouping comparator."),
          .source = lineOfSort(trial),
          .evidence = {{phrase("One key"), bench.show(first)}, {phrase("The other key"), bench.show(call.keys[at])}},
          .key = bench.show(first)};
    }
    if (call.keys.size() > 1) co_await Pause();
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
