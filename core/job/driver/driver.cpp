#include "core/job/driver/driver.h"

#include <algorithm>

#include "core/java/vm/machine.h"
#include "core/job/failure.h"

namespace shufflelab::job {
namespace {

using java::Outcome;
using java::Slot;

// A result keeps this much of the console, in this many chunks.
constexpr size_t kKeptConsoleBytes = size_t{1} << 20;
constexpr size_t kKeptConsoleChunks = 10'000;

struct DriverSlot {
  explicit DriverSlot(java::Vm& /*vm*/) {}
  Driver* driver = nullptr;
};

}  // namespace

Driver::Driver(std::shared_ptr<java::Program> program, java::FileSystem& files, RunRequest request)
    : program_(std::move(program)),
      files_(files),
      request_(std::move(request)),
      sandbox_(files, request_.bindings, std::nullopt),
      vm_(program_->image(), sandbox_, vmOptionsOf(request_.options, 0)) {
  vm_.state<DriverSlot>().driver = this;
  if (options().stillClock) vm_.machine().stillClock();
  java::Image& image = vm_.image();
  java::Array* arguments =
      vm_.newArray(image.arrayOf(image.stringClass()), static_cast<int32_t>(request_.arguments.size()));
  std::ranges::transform(request_.arguments, arguments->elements<java::Object*>().begin(),
                         [&](const std::string& argument) { return vm_.newString(argument); });
  vm_.start(image.method(request_.mainClass, "main(String[])"), {Slot::of(arguments)});
}

Driver* Driver::of(java::Vm& vm) { return vm.state<DriverSlot>().driver; }

RunState Driver::advance(int64_t steps) {
  if (stage_ == Stage::Finished) return RunState::Finished;
  if (schedule() != nullptr) {
    if (options().oneJvm) runOwnTask(steps);
  } else if (const auto status = schedule_ ? schedule_->exitStatus() : std::nullopt) {
    finish(*status);
  } else {
    runProgram(steps);
    for (const ConsoleChunk& chunk : sandbox_.takeConsole()) print(chunk);
  }
  if (stage_ == Stage::Finished) return RunState::Finished;
  return schedule() != nullptr && !options().oneJvm ? RunState::Waiting : RunState::Running;
}

void Driver::runProgram(int64_t steps) {
  const auto outcome = runGuarded(vm_, steps);
  if (!outcome) {
    result_.failure = outcome.error();
    return finish(1);
  }
  switch (outcome->kind) {
    case Outcome::Kind::Paused:
    case Outcome::Kind::Suspended: break;
    case Outcome::Kind::Returned: endMain(nullptr); break;
    case Outcome::Kind::Exited: finish(outcome->value.i); break;
    case Outcome::Kind::Threw:
      if (!result_.failure) result_.failure = failureOf(vm_, *outcome);
      endMain(outcome->value.ref);
      break;
    case Outcome::Kind::OutOfSteps:
      if (!result_.failure) result_.failure = failureOf(vm_, *outcome);
      finish(1);
      break;
  }
}

void Driver::endMain(java::Object* uncaught) {
  if (stage_ == Stage::AfterMain) return finish(result_.failure ? 1 : 0);
  stage_ = Stage::AfterMain;
  vm_.start(vm_.image().method("shufflelab.job.Launcher", "finish"), {Slot::of(uncaught)});
}

void Driver::finish(int32_t exitStatus) {
  result_.exitStatus = exitStatus;
  stage_ = Stage::Finished;
}

void Driver::runOwnTask(int64_t steps) {
  if (!ownTask_) {
    for (TaskOrder& order : schedule_->takeOrders()) ownOrders_.push_back(std::move(order));
    const TaskOrder& order = ownOrders_.front();
    ownTask_ = std::make_unique<TaskExecution>(vm_.image(), files_, decodeDescription(order.description),
                                               ownOutputs_.gather(order), std::nullopt, &vm_);
    sandbox_.replaceWith(&ownTask_->sandbox());
  }
  if (!ownTask_->advance(steps)) return;
  sandbox_.replaceWith(nullptr);
  TaskResult result = std::exchange(ownTask_, nullptr)->takeResult();
  ownOutputs_.keep(ownOrders_.front(), std::move(result.output));
  schedule_->complete(ownOrders_.front().id, decodeSummary(result.summary), std::move(result.files));
  ownOrders_.pop_front();
  if (schedule_->ended()) ownOrders_.clear();
  vm_.refillBudget();
}

RunOptions Driver::jobOptions() const {
  const RunOptions& all = options();
  if (!all.variedJob || std::cmp_equal(*all.variedJob, result_.jobs.size())) return all;
  return {.oneJvm = all.oneJvm,
          .stillClock = all.stillClock,
          .seed = all.seed,
          .startMillis = all.startMillis,
          .traceRecords = all.traceRecords,
          .stepBudget = all.stepBudget,
          .hotHeat = all.hotHeat,
          .collectAlways = all.collectAlways};
}

bool Driver::bindMissingInput(const std::string& path) {
  // After a failure, what is missing is most likely that job's output.
  const bool binds = request_.fallbackInput && std::ranges::all_of(result_.jobs, &JobReport::succeeded);
  if (binds) {
    sandbox_.files().bind(result_.automaticBindings.emplace_back(path, *request_.fallbackInput));
  } else if (!std::ranges::contains(result_.missingInputs, path)) {
    result_.missingInputs.push_back(path);
  }
  return binds;
}

void Driver::submit(JobReport report, shuffle::Bytes configuration, std::vector<PlannedSplit> splits,
                    int32_t reducers) {
  TaskDescription common{.job = static_cast<int32_t>(result_.jobs.size()),
                         .reducers = reducers,
                         .options = jobOptions(),
                         .bindings = sandbox_.files().bindings(),
                         .configuration = std::move(configuration)};
  common.options.startMillis = vm_.currentMillis();
  const int32_t firstId = nextTaskId_;
  nextTaskId_ += static_cast<int32_t>(splits.size()) + reducers;
  schedule_.emplace(result_.jobs.emplace_back(std::move(report)), std::move(common), std::move(splits), firstId, files_,
                    [this](const ConsoleChunk& chunk) { print(chunk); });
  vm_.refillBudget();
}

void Driver::print(const ConsoleChunk& chunk) {
  appendChunk(console_, chunk);
  const size_t room = result_.console.size() < kKeptConsoleChunks ? kKeptConsoleBytes - keptConsoleBytes_ : 0;
  appendChunk(result_.console, {chunk.task, chunk.stream, chunk.text.substr(0, room)});
  keptConsoleBytes_ += std::min(room, chunk.text.size());
  result_.consoleCut |= chunk.text.size() > room;
}

}  // namespace shufflelab::job
