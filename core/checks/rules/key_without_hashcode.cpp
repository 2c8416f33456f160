
#include <algorithm>

#include "core/checks/lab/key_bench.h"
#include "core/checks/rules/rules.h"

namespace shufflelab::checks {
namespace {

constexpr uint32_t kOtherSeeds = 3;

// Another seed gives other identity hashes, but also other random numbers, so only these are tried.
bool partitionsByHash(const Trial& trial) {
  const std::string& name = trial.classes.partitioner;
  const Code::Class* own = trial.code.find(name);
  if (own == nullptr)
    return simpleName(name) == "HashPartitioner" && trial.code.find(trial.classes.mapOutputKey) != nullptr;
  const std::string_view text = trial.code.text(own->range);
  return (text.contains("hash") || text.contains("Hash")) &&
         trial.code
             .callsIn(name, {"random", "randomUUID", "nextInt", "nextLong", "nextDouble", "nextFloat", "nextBoolean"})
             .empty();
}

Finding describe(const Trial& trial) {
  const std::string& key = trial.classes.mapOutputKey;
  const bool isOwnPartitioner = trial.code.find(trial.classes.partitioner) != nullptr;
  const bool hasHashCode = trial.code.find(key) == nullptr || trial.code.method(key, {"hashCode"}) != nullptr;
  if (!hasHashCode) {
    return {
        .message = phrase("{a} has no hashCode, so the partitioner uses a number that differs from object to object, "
                          "and equal keys miss each other.",
                          simpleName(key)),
        .fix = phrase("Override hashCode, with the fields by which keys are grouped."),
        .source = trial.code.lineOf(key)};
  }
  return {
      .message = phrase("The partition of a key comes from an identity hash, as that of an enum or an array is, and "
                        "so differs from task to task."),
      .fix = phrase("Hash the contents: an enum's name() or ordinal(), or Arrays.hashCode of an array."),
      .source = isOwnPartitioner ? trial.code.lineOf(trial.classes.partitioner, {"getPartition"})
                                 : trial.code.lineOf(key, {"hashCode"})};
}

}  // namespace

Verdict keyWithoutHashCode(Trial& trial) {
  if (trial.job.reduces.empty() || !partitionsByHash(trial)) co_return std::nullopt;
  Variation variation;
  if (trial.job.reduces.size() == 1) variation.reducers = kMoreReducers;
  const ShuffleLog& usual = *co_await trial.shuffle(variation);
  for (variation.seed = 1; variation.seed <= kOtherSeeds; ++variation.seed) {
    const ShuffleLog& other = *co_await trial.shuffle(variation);
    for (size_t at = 0; at < std::min(usual.records.size(), other.records.size()); ++at) {
      const auto& [key, partition] = usual.records[at];
      if (key != other.records[at].key) break;
      if (partition == other.records[at].partition) continue;
      Finding finding = describe(trial);
      finding.key = KeyBench(trial, usual).show(key);
      finding.evidence = {
          {phrase("On reducer {a}", std::to_string(partition)), *finding.key},
          {phrase("In another JVM, on reducer {a}", std::to_string(other.records[at].partition)), *finding.key}};
      finding.otherRun = variation;
      if (variation.reducers) {
        finding.level = Level::Note;
        finding.message += ' ' + phrase("With the one reducer that the job has now, this does no harm.");
      }
      co_return finding;
    }
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
