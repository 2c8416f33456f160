
#include "core/checks/lab/torn_groups.h"
#include "core/checks/rules/rules.h"

namespace shufflelab::checks {

Verdict groupingNotAdjacent(Trial& trial) {
  if (!trial.classes.groupingComparator) co_return std::nullopt;
  const ShuffleLog& log = *co_await trial.shuffle();
  KeyBench bench(trial, log);
  const auto torn = co_await findTornGroup(bench, log, [](TornGroup group) {
    return group.earlier->reducer == group.later->reducer && group.later > group.earlier + 1;
  });
  if (!torn) co_return std::nullopt;
  const std::string first = bench.show(torn->earlier->keys.front());
  co_return Finding{
      .message =
          phrase("Two keys of one group reach different reduce calls, because Hadoop asks {a} only about keys that "
                 "the sort has put next to each other.",
                 simpleName(*trial.classes.groupingComparator)),
      .fix = phrase("Sort first by the fields that the grouping comparator compares."),
      .source = lineOfGrouping(trial),
      .evidence = {{phrase("One key"), first},
                   {phrase("Sorted between them"), bench.show((torn->earlier + 1)->keys.front())},
                   {phrase("The other key"), bench.show(torn->later->keys.front())}},
      .key = first};
}

}  // namespace shufflelab::checks
