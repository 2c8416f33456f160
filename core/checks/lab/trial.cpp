#include "core/checks/lab/trial.h"

#include <algorithm>

#include "core/checks/lab/text.h"

namespace shufflelab::checks {
namespace {

constexpr size_t kShownLines = 3;
// Enough for all that a job makes of a sample.
constexpr int32_t kTracedRecords = 1'000'000;

bool writesPackedFiles(const job::JobReport& job) {
  const bool isCompressed = std::ranges::any_of(job.settings, [](const job::Setting& setting) {
    return setting.name == "mapreduce.output.fileoutputformat.compress" && setting.value == "true";
  });
  return isCompressed || job.classes.outputFormat.contains("SequenceFile") ||
         job.classes.outputFormat.contains("MapFile");
}

Evidence evidenceOf(std::string label, const Outcome& outcome, const Lines& lines) {
  if (const job::Failure* failure = firstFailure(outcome.result); failure != nullptr && !outcome.succeeded) {
    return {.label = std::move(label), .marked = printable(failure->message)};
  }
  Evidence evidence{std::move(label)};
  for (size_t index = 0; index < std::min(lines.size(), kShownLines); ++index) {
    evidence.text += (index > 0 ? "\n" : "") + printable(lines[index]);
  }
  if (lines.size() > kShownLines) evidence.text += "\n…";
  return evidence;
}

}  // namespace

Work<Outcome> Trial::rerun(Variation variation, job::Observer* observer) {
  job::RunOptions options = subject.request.options;
  options.oneJvm = variation.oneJvm.value_or(options.oneJvm);
  if (variation.splitBytes) options.splitBytes = variation.splitBytes;
  if (variation.reducers) options.reducers = variation.reducers;
  options.combinerRuns = variation.combinerRuns;
  options.tieOrder = variation.tieOrder;
  options.reuseObjects = variation.reuseObjects;
  options.exactTextBytes = variation.exactTextBytes;
  options.seed += variation.seed;
  options.observer = observer;
  options.variedJob = index_;
  options.stillClock = true;
  options.traceRecords = writesPackedFiles(job) ? kTracedRecords : 0;
  return subject.run(input, options, true);
}

Work<Outcome> Trial::observe(job::Observer& observer, Variation variation) { return rerun(variation, &observer); }

Work<const Outcome*> Trial::run(Variation variation) {
  if (!outcomes_.contains(variation)) {
    Outcome outcome = co_await rerun(variation, nullptr);
    outcomes_.emplace(variation, std::move(outcome));
  }
  co_return &outcomes_.at(variation);
}

Work<const ShuffleLog*> Trial::shuffle(Variation variation) {
  const auto [entry, isNew] = logs_.try_emplace(variation, subject.rounding);
  if (isNew) {
    Outcome outcome = co_await rerun(variation, &entry->second);
    outcomes_.emplace(variation, std::move(outcome));
  }
  co_return &entry->second;
}

std::vector<Evidence> Trial::contrast(std::string firstLabel, const Outcome& first, std::string secondLabel,
                                      const Outcome& second) {
  const Difference difference = compare(first.lines, second.lines);
  if (!difference && first.succeeded == second.succeeded) return {};
  return {evidenceOf(std::move(firstLabel), first, difference.first),
          evidenceOf(std::move(secondLabel), second, difference.second)};
}

}  // namespace shufflelab::checks
