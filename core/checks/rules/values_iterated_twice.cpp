#include <algorithm>

#include "core/checks/lab/text.h"
#include "core/checks/rules/rules.h"
#include "core/job/failure.h"
#include "core/job/task/running_task.h"

namespace shufflelab::checks {
namespace {

// Tells the places that ask for values apart by their stacks, and finds one that only ever comes after the values' end.
struct Loops final : job::Observer {
  struct Place {
    job::SourceLine source;
    bool isLoop = false;
    bool hasFoundValue = false;
    // If it has come too late: after which loop, with how many values, and for which key.
    const Place* after = nullptr;
    int64_t values = 0;
    job::Shown key;
  };

  explicit Loops(const Code& code) : code(code) {}

  void callBegins(job::RunningTask& /*task*/, java::Object& /*reducer*/) override {
    finished = nullptr;
    counts.clear();
  }

  void askedForValue(job::RunningTask& task, bool found) override {
    Place* place = placeOf(task.vm());
    if (place == nullptr) return;
    if (found) {
      place->hasFoundValue = true;
      ++counts[place];
    } else if (finished == nullptr) {
      if (place->isLoop && counts.contains(place)) finished = place;
    } else if (place->isLoop && place->values < counts[finished]) {
      place->after = finished;
      place->values = counts[finished];
      if (const auto key = task.currentGroups()->keyOfCall()) place->key = task.display().showKey(*key);
    }
  }

  // Null if none of the user's code is running.
  Place* placeOf(const java::Vm& vm) {
    const std::vector<java::StackFrame> stack = vm.stackTrace();
    const auto isUsers = [](const java::StackFrame& frame) { return !frame.method->owner->isLibrary; };
    std::vector<int> lines;
    for (const java::StackFrame& frame : stack) {
      if (isUsers(frame)) lines.push_back(frame.line);
    }
    if (const auto known = places.find(lines); known != places.end()) return &known->second;
    const auto source = job::runningLine(vm);
    if (!source) return nullptr;
    const auto caller = std::ranges::find_if(
        stack, [](const java::StackFrame& frame) { return !frame.method->owner->name.starts_with("shufflelab.job."); });
    // The library asks only in loops, such as forEach.
    const bool isLoop = !isUsers(*caller) || hasWord(code.text(*source), "for") || hasWord(code.text(*source), "while");
    return &places.emplace(lines, Place{*source, isLoop}).first->second;
  }

  const Code& code;
  std::map<std::vector<int>, Place> places;
  const Place* finished = nullptr;  // The loop that has reached the end of this call's values.
  std::map<const Place*, int64_t> counts;
};

}  // namespace

Verdict valuesIteratedTwice(Trial& trial) {
  const bool hasOwnCode = trial.code.find(trial.classes.reducer) != nullptr ||
                          trial.code.find(trial.classes.combiner.value_or("")) != nullptr;
  if (!hasOwnCode || trial.job.reduces.empty()) co_return std::nullopt;
  Loops observer(trial.code);
  co_await trial.observe(observer);
  for (const auto& [lines, place] : observer.places) {
    if (place.hasFoundValue || place.after == nullptr) continue;
    const auto loop = [&](const Loops::Place& at) { return std::string(trimmed(trial.code.text(at.source))); };
    co_return Finding{
        .message = phrase("A key's values can be read only once, so the second loop finds none: {a} values, then 0.",
                          std::to_string(place.values)),
        .fix = phrase("Copy the values into a list in the first loop, and run the second over that list."),
        .source = place.source,
        .evidence = {{phrase("First loop, on line {a}", std::to_string(place.after->source.line)), loop(*place.after)},
                     {phrase("Second loop, on line {a}", std::to_string(place.source.line)), loop(place)}},
        .key = place.key};
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
