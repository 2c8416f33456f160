
#include "core/checks/rules/rules.h"
#include "core/job/task/running_task.h"

namespace shufflelab::checks {
namespace {

// Once a reducer has had all values, gives its key object the group's first key again.
struct KeyRestorer final : job::Observer {
  void askedForValue(job::RunningTask& task, bool found) override {
    if (found || !isReducer(task)) return;
    const job::Groups& groups = *task.currentGroups();
    if (const auto first = groups.keyOfCall()) task.types().key.read(*first, *groups.key());
  }
};

}  // namespace

Verdict keyChangesWhileIterating(Trial& trial) {
  const bool mayChange = trial.classes.groupingComparator && !trial.job.oldReduceApi && !trial.job.reduces.empty();
  if (!mayChange) co_return std::nullopt;
  const Outcome& usual = *co_await trial.run();
  KeyRestorer restorer;
  const Outcome restored = co_await trial.observe(restorer);
  auto evidence = trial.contrast(phrase("As it is"), usual, phrase("With the group's first key"), restored);
  if (evidence.empty() || !restored.succeeded) co_return std::nullopt;
  co_return Finding{
      .level = Level::Note,
      .message = phrase("The reducer reads its key after the loop, when it holds the group's last key: Hadoop refills "
                        "the key object with each value."),
      .fix = phrase("If you want the first key, copy its fields before the loop."),
      .source = trial.code.lineOf(trial.classes.reducer, {"reduce"}),
      .evidence = std::move(evidence)};
}

}  // namespace shufflelab::checks
