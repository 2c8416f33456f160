#include "core/checks/checker.h"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "core/checks/failures/failures.h"
#include "core/checks/lab/text.h"
#include "core/checks/rules/rules.h"
#include "core/checks/shrinking.h"
#include "core/job/bound_file_system.h"

namespace shufflelab::checks {
namespace {

// Some ten seconds of reruns, after which the checks stop and say so.
constexpr int64_t kMostSlices = 10'000;

enum Trait : uint8_t {
  kShrinks = 1,      // It has a smallest input worth showing.
  kOnFailure = 2,    // It can explain a job that failed.
  kFundamental = 4,  // What it finds makes other reruns differ too,
  kSymptomatic = 8,  // and so these are then left out.
  kWholeProgram = 16,
};

struct Rule {
  std::string_view name;
  Verdict (*check)(Trial&);
  int traits;
};

constexpr auto kRules = std::to_array<Rule>({
    {"method-not-overriding", methodNotOverriding, kOnFailure},
    {"serialization-mismatch", serializationMismatch, kShrinks | kOnFailure | kFundamental},
    {"input-not-utf8", inputNotUtf8, kShrinks},
    {"comparator-contract", comparatorContract, kShrinks | kFundamental},
    {"key-without-hashcode", keyWithoutHashCode, kShrinks},
    {"grouping-not-adjacent", groupingNotAdjacent, kShrinks | kSymptomatic},
    {"group-split-across-reducers", groupSplitAcrossReducers, kShrinks | kSymptomatic},
    {"distinct-keys-merged", distinctKeysMerged, kShrinks | kFundamental | kSymptomatic},
    {"values-iterated-twice", valuesIteratedTwice, kShrinks},
    {"stale-text-bytes", staleTextBytes, kShrinks},
    {"writable-reused", writableReused, kShrinks | kFundamental | kSymptomatic},
    {"combiner-changes-result", combinerChangesResult, kShrinks | kSymptomatic},
    {"depends-on-value-order", dependsOnValueOrder, kShrinks | kSymptomatic},
    {"output-without-tostring", outputWithoutToString, kShrinks},
    {"partitioner-unused", partitionerUnused, 0},
    {"key-changes-while-iterating", keyChangesWhileIterating, kShrinks | kSymptomatic},
    {"state-carried-between-keys", stateCarriedBetweenKeys, kShrinks | kSymptomatic},
    {"numbers-sorted-as-text", numbersSortedAsText, kShrinks},
    {"skewed-partitions", skewedPartitions, 0},
    {"static-state-not-shared", staticStateNotShared, kShrinks | kOnFailure | kWholeProgram},
});

// Whether a folder holds nothing but what a job leaves, or is marked as a job's.
bool isOldOutput(java::FileSystem& files, const std::string& path) {
  const auto children = files.list(path);
  const auto isLeftOver = [](const java::FileInfo& child) {
    return child.name.starts_with("part-") || child.name.starts_with('.');
  };
  return children && (std::ranges::contains(*children, "_SUCCESS", &java::FileInfo::name) ||
                      std::ranges::all_of(*children, isLeftOver));
}

}  // namespace

class Checker::Inquiry {
 public:
  Inquiry(std::shared_ptr<java::Program> program, java::FileSystem& files, job::RunRequest request,
          std::optional<std::vector<std::string>> inputs)
      : files_(job::MemoryFileSystem::over(files)),
        subject_{std::move(program), files_, std::move(request)},
        work_(inquire(std::move(inputs))) {}

  bool advance() {
    if (!result.hasAllFindings && subject_.slices > lastSlice_) {
      result.extent = CheckResult::Extent::TooSlow;
      endFindings();
      isAbandoned_ = true;
    }
    return isAbandoned_ || work_.step();
  }

  CheckResult result;
  job::RunResult ownRun;

 private:
  Work<bool> inquire(std::optional<std::vector<std::string>> inputs) {
    if (!inputs) {
      ownRun = co_await survey();
      result.findings = explainFailure(*subject_.program, files_, ownRun);
    }
    lastSlice_ = subject_.slices + kMostSlices;
    input_ = sampleOf(files_, inputs ? *inputs : inputFilesOf(ownRun));
    result.inputBytes = input_.wholeBytes;
    result.checkedBytes = input_.bytes();
    const bool isSample = result.checkedBytes < result.inputBytes;
    if (input_.uncutBytes > kMostUncutBytes) {
      result.extent = CheckResult::Extent::TooLarge;
    } else {
      survey_ = inputs || isSample ? co_await survey() : ownRun;
      if (isSample)
        result.extent =
            firstFailure(survey_) != nullptr ? CheckResult::Extent::SampleFailed : CheckResult::Extent::Sample;
      co_await checkJobs();
    }
    endFindings();
    co_await Pause();
    for (size_t at = 0; at < result.findings.size(); ++at) co_await shrink(result.findings[at]);
    co_return true;
  }

  // Runs the program as the user does, except that the output of an earlier run is not in its way.
  Work<job::RunResult> survey() {
    for (;;) {
      Outcome outcome = co_await subject_.run(input_, subject_.request.options, false);
      const auto& failure = outcome.result.failure;
      const auto folder = failure ? between(failure->message, "Output directory ", " already exists") : std::nullopt;
      if (!folder) co_return std::move(outcome.result);
      job::BoundFileSystem bound(files_, subject_.request.bindings);
      const std::string path = bound.resolve(pathOfUri(*folder));
      if (!isOldOutput(files_, path) || !files_.remove(path)) co_return std::move(outcome.result);
      --subject_.runs;
    }
  }

  static std::string pathOfUri(std::string_view uri) {
    const size_t host = uri.find("://");
    return std::string(uri.substr(std::min(uri.find('/', host == std::string_view::npos ? 0 : host + 3), uri.size())));
  }

  Work<bool> checkJobs() {
    // The rounds of an iterative program are checked once.
    std::set<std::tuple<std::string, std::string, int32_t>> seen;
    for (int32_t index = 0; index < std::ssize(survey_.jobs); ++index) {
      const job::JobReport& job = survey_.jobs[index];
      if (seen.emplace(job.classes.mapper, job.classes.reducer, job.source ? job.source->line : 0).second)
        co_await applyRules(index);
      if (!job.succeeded) break;
    }
    if (!survey_.jobs.empty()) co_await applyRules(std::nullopt);
    co_return true;
  }

  Trial trialOf(const Input& input, std::optional<int32_t> job) {
    return {subject_, input, survey_.jobs[job.value_or(0)], job};
  }

  Work<bool> applyRules(std::optional<int32_t> job) {
    Trial trial = trialOf(input_, job);
    bool succeeded = job && trial.job.succeeded;
    if (succeeded) {
      co_await trial.shuffle();
      succeeded = (co_await trial.run())->succeeded;
    }
    bool hasFundamentalFault = false;
    for (const Rule& rule : kRules) {
      const auto has = [&](Trait trait) { return (rule.traits & trait) != 0; };
      if (has(kWholeProgram) == job.has_value() || (!succeeded && !has(kOnFailure)) ||
          (hasFundamentalFault && has(kSymptomatic)))
        continue;
      std::optional<Finding> finding = co_await rule.check(trial);
      if (!finding) continue;
      hasFundamentalFault |= has(kFundamental);
      finding->check = rule.name;
      finding->job = job;
      // Two jobs may share the class that is at fault.
      if (std::ranges::none_of(result.findings, [&](const Finding& known) { return isSameFault(known, *finding); })) {
        result.findings.push_back(std::move(*finding));
      }
    }
    co_return true;
  }

  static bool isSameFault(const Finding& a, const Finding& b) {
    const auto place = [](const Finding& finding) {
      return finding.source ? std::pair(finding.source->file, finding.source->line) : std::pair(std::string(), 0);
    };
    return a.check == b.check && a.level == b.level && place(a) == place(b);
  }

  void endFindings() {
    std::ranges::stable_sort(result.findings, {}, &Finding::level);
    result.runs = subject_.runs;
    result.hasAllFindings = true;
  }

  Work<bool> shrink(Finding& finding) {
    const auto rule = std::ranges::find(kRules, finding.check, &Rule::name);
    if (rule == kRules.end() || (rule->traits & kShrinks) == 0) co_return false;
    const auto shows = [&](const Input& input) -> Work<bool> {
      Trial trial = trialOf(input, finding.job);
      trial.sought = &finding;
      std::optional<Finding> again = co_await rule->check(trial);
      if (again) again->check = finding.check;
      co_return again&& isSameFault(finding, *again);
    };
    finding.smallestInput = co_await smallestInput(subject_, input_, shows);
    co_return true;
  }

  job::MemoryFileSystem files_;
  Subject subject_;
  Input input_;
  job::RunResult survey_;  // Of `input_`.
  int64_t lastSlice_ = std::numeric_limits<int64_t>::max();
  bool isAbandoned_ = false;
  Work<bool> work_;  // Last, as it refers to the rest.
};

Checker::Checker(std::shared_ptr<java::Program> program, java::FileSystem& files, job::RunRequest request,
                 std::optional<std::vector<std::string>> inputs)
    : inquiry_(std::make_unique<Inquiry>(std::move(program), files, std::move(request), std::move(inputs))) {}

Checker::~Checker() = default;

bool Checker::advance() { return inquiry_->advance(); }
const CheckResult& Checker::result() const { return inquiry_->result; }
const job::RunResult& Checker::ownRun() const { return inquiry_->ownRun; }

}  // namespace shufflelab::checks
