
#include "core/checks/lab/torn_groups.h"
#include "core/checks/rules/rules.h"

namespace shufflelab::checks {

Verdict groupSplitAcrossReducers(Trial& trial) {
  // Without a grouping comparator, keys that sort as equal may be just ties, which a partitioner is free to part.
  const bool hashesEqualKeys =
      hasOwnSort(trial) && trial.job.reduces.size() > 1 && simpleName(trial.classes.partitioner) == "HashPartitioner";
  if (trial.job.reduces.empty() || (!trial.classes.groupingComparator && !hashesEqualKeys)) co_return std::nullopt;
  Variation variation;
  if (trial.job.reduces.size() == 1) variation.reducers = kMoreReducers;
  const ShuffleLog& log = *co_await trial.shuffle(variation);
  KeyBench bench(trial, log);
  // The very same key is on two reducers if the partitioner goes by the value, or by an identity hash.
  const auto torn = co_await findTornGroup(bench, log, [](TornGroup group) {
    return group.earlier->reducer != group.later->reducer && group.earlier->keys.front() != group.later->keys.front();
  });
  if (!torn) co_return std::nullopt;

  const std::string partitioner = simpleName(trial.classes.partitioner);
  const auto onItsReducer = [&](const ShuffleLog::Call* call) {
    return Evidence{phrase("On reducer {a}", std::to_string(call->reducer)), bench.show(call->keys.front())};
  };
  Finding finding{
      .message =
          phrase("{a} sends two keys of one group to different reducers, where they can never meet.", partitioner),
      .fix = phrase("Use a partitioner that looks only at the fields by which keys are grouped."),
      .source =
          trial.code.lineOf(trial.classes.partitioner, {"getPartition"}).or_else([&] { return lineOfGrouping(trial); }),
      .evidence = {onItsReducer(torn->earlier), onItsReducer(torn->later)},
      .key = bench.show(torn->earlier->keys.front())};
  if (variation.reducers) {
    finding.level = Level::Note;
    finding.message =
        phrase("With more than one reducer, {a} would send two keys of one group to different reducers.", partitioner);
    finding.otherRun = variation;
  }
  co_return finding;
}

}  // namespace shufflelab::checks
