#include <algorithm>

#include "core/checks/lab/text.h"
#include "core/checks/rules/rules.h"

namespace shufflelab::checks {
namespace {

int64_t linesWithNull(const Outcome& outcome) {
  return std::ranges::count_if(outcome.lines, [](const std::string& line) { return hasWord(line, "null"); });
}

bool isGrave(const Outcome& usual, const Outcome& reordered) {
  return !reordered.succeeded || usual.lines.size() != reordered.lines.size() ||
         linesWithNull(usual) != linesWithNull(reordered);
}

}  // namespace

Verdict dependsOnValueOrder(Trial& trial) {
  if (trial.job.reduces.empty()) co_return std::nullopt;
  // A combiner would leave each key one value, with no order to change.
  Variation variation;
  if (trial.classes.combiner && (co_await trial.run({.combinerRuns = 0}))->succeeded) variation.combinerRuns = 0;
  const Outcome& usual = *co_await trial.run(variation);
  if (!usual.succeeded) co_return std::nullopt;

  std::optional<Finding> note;
  for (const job::TieOrder order : {job::TieOrder::Reversed, job::TieOrder::Shuffled}) {
    variation.tieOrder = order;
    const Outcome& reordered = *co_await trial.run(variation);
    Finding finding{
        .source = trial.code.lineOf(trial.classes.reducer, {"reduce"}),
        .evidence = trial.contrast(phrase("In this run's order"), usual, phrase("In another order"), reordered),
        .otherRun = variation};
    if (finding.evidence.empty()) continue;
    if (isGrave(usual, reordered)) {
      finding.message = phrase("The reducer needs a key's values in one order, but Hadoop sorts only the keys.");
      finding.fix = phrase(
          "Collect the values and write after the loop, or put what decides the order into the key and "
          "use a secondary sort.");
      co_return finding;
    }
    finding.level = Level::Note;
    finding.message =
        phrase("The output follows the order of a key's values, which can change from run to run on a cluster.");
    finding.fix = phrase("If the order matters, sort the values in the reducer or use a secondary sort.");
    if (!note) note = std::move(finding);
  }
  co_return note;
}

}  // namespace shufflelab::checks
