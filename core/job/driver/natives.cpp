#include <algorithm>
#include <boost/pfr/core.hpp>

#include "core/java/vm/limit_reached.h"
#include "core/job/driver/driver.h"
#include "core/job/failure.h"
#include "core/job/limits.h"
#include "core/shuffle/splits.h"

namespace shufflelab::job {
namespace {

using java::Array;
using java::Object;
using java::String;
using java::Vm;

Driver& driverOf(Vm& vm) {
  Driver* driver = Driver::of(vm);
  if (driver == nullptr || driver->schedule() != nullptr) {
    vm.raise("java.lang.IllegalStateException", "ShuffleLab cannot submit a job from inside a task");
  }
  return *driver;
}

const JobReport& lastJob(Vm& vm) { return driverOf(vm).result().jobs.at(driverOf(vm).result().jobs.size() - 1); }

void checkNeed(Vm& vm, int64_t needed, int64_t most, const std::string& things) {
  if (needed <= most) return;
  vm.raise("java.io.IOException", "The job needs " + std::to_string(needed) + " " + things +
                                      ", and ShuffleLab allows at most " + std::to_string(most));
}

void checkLimits(Vm& vm, int64_t maps, int64_t reducers) {
  checkNeed(vm, maps + reducers, kMostTasks, "tasks");
  checkNeed(vm, maps * reducers, kMostSegments, "segments (map tasks times reducers)");
  if (std::ssize(driverOf(vm).result().jobs) == kMostJobs) {
    throw java::LimitReached("More than " + std::to_string(kMostJobs) + " jobs were submitted");
  }
}

std::optional<std::string> textOf(Object* string) {
  return string != nullptr ? std::optional(static_cast<String*>(string)->toUtf8()) : std::nullopt;
}

shuffle::Bytes bytesOf(Array& array) { return {array.elements<uint8_t>().begin(), array.elements<uint8_t>().end()}; }

JobClasses classesOf(Array& names) {
  JobClasses classes;
  boost::pfr::for_each_field(classes, [&](auto& field, size_t index) {
    if (const auto name = textOf(names.elements<Object*>()[index])) field = *name;
  });
  return classes;
}

std::vector<Setting> settingsOf(Array& texts) {
  std::vector<Setting> settings;
  const auto elements = texts.elements<Object*>();
  for (size_t at = 0; at < elements.size(); at += 2) {
    settings.push_back({textOf(elements[at]).value_or(""), textOf(elements[at + 1]).value_or("")});
  }
  std::ranges::sort(settings, {}, &Setting::name);
  return settings;
}

std::vector<PlannedSplit> splitsOf(Vm& vm, Array& planned) {
  const auto offset = [&](const char* name) { return vm.image().field("shufflelab.job.PlannedSplit", name).offset; };
  std::vector<PlannedSplit> splits;
  for (Object* split : planned.elements<Object*>()) {
    auto file = textOf(split->field<Object*>(offset("file")));
    if (file) file = driverOf(vm).resolve(*file);
    splits.push_back({.split = {.description = textOf(split->field<Object*>(offset("description"))).value_or(""),
                                .file = file,
                                .start = split->field<int64_t>(offset("start")),
                                .length = split->field<int64_t>(offset("length"))},
                      .bytes = bytesOf(*split->field<Array*>(offset("bytes")))});
  }
  return splits;
}

Array* cutsOf(Vm& vm, int64_t fileBytes, int64_t splitBytes) {
  if (const Driver* driver = Driver::of(vm)) splitBytes = driver->jobOptions().splitBytes.value_or(splitBytes);
  splitBytes = std::max<int64_t>(splitBytes, 1);
  const int64_t count = shuffle::splitCount(fileBytes, splitBytes);
  checkNeed(vm, count, kMostTasks, "tasks");
  Array* cuts = vm.newArray(java::ValueKind::Long, static_cast<int32_t>(count + 1));
  for (int64_t index = 0; index < count; ++index) cuts->elements<int64_t>()[index] = index * splitBytes;
  cuts->elements<int64_t>().back() = fileBytes;
  return cuts;
}

Array* counterNames(Vm& vm, const std::vector<Counter>& counters) {
  Array* names = vm.newArray(vm.image().arrayOf(vm.image().stringClass()), static_cast<int32_t>(4 * counters.size()));
  auto next = names->elements<Object*>().begin();
  for (const Counter& counter : counters) {
    for (const auto* text : {&counter.group, &counter.name, &counter.groupLabel, &counter.label}) {
      *next++ = vm.newString(*text);
    }
  }
  return names;
}

}  // namespace

void addDriverNatives(java::Natives& natives) {
  natives.add("shufflelab.job.InputFiles.cuts",
              [](Vm& vm, int64_t fileBytes, int64_t splitBytes) { return cutsOf(vm, fileBytes, splitBytes); });

  const std::string host = "shufflelab.job.JobHost.";
  natives.add(host + "reducers", [](Vm& vm, int32_t wanted) {
    return wanted == 0 ? 0 : std::max(1, driverOf(vm).jobOptions().reducers.value_or(wanted));
  });
  natives.add(host + "bindMissingInput", [](Vm& vm, String& path) {
    Driver* driver = Driver::of(vm);
    return driver != nullptr && driver->schedule() == nullptr && driver->bindMissingInput(path.toUtf8());
  });
  natives.add(host + "run", [](Vm& vm, String& name, String* outputPath, Array& configuration, Array& classes,
                               Array& settings, Array& splits, int32_t reducers, bool oldMapApi, bool oldReduceApi) {
    Driver& driver = driverOf(vm);
    checkLimits(vm, splits.length, reducers);
    JobReport report{.name = name.toUtf8(),
                     .oldMapApi = oldMapApi,
                     .oldReduceApi = oldReduceApi,
                     .source = runningLine(vm),
                     .outputPath = textOf(outputPath).transform([&](const auto& path) { return driver.resolve(path); }),
                     .classes = classesOf(classes),
                     .settings = settingsOf(settings)};
    vm.suspend();  // First, because it may refuse.
    driver.submit(std::move(report), bytesOf(configuration), splitsOf(vm, splits), reducers);
  });
  natives.add(host + "succeeded", [](Vm& vm) { return lastJob(vm).succeeded; });
  natives.add(host + "taskMillis", [](Vm& vm) { return driverOf(vm).taskMillis(); });
  natives.add(host + "counterNames", [](Vm& vm) { return counterNames(vm, lastJob(vm).counters); });
  natives.add(host + "counterValues", [](Vm& vm) {
    const std::vector<Counter>& counters = lastJob(vm).counters;
    Array* values = vm.newArray(java::ValueKind::Long, static_cast<int32_t>(counters.size()));
    std::ranges::transform(counters, values->elements<int64_t>().begin(), &Counter::value);
    return values;
  });
}

}  // namespace shufflelab::job
