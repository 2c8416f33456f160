// The VM's fibers, for the scheduler in shufflelab.lang.Threads. These natives are private to it, and trust its ids.

#include "core/java/natives/lang/lang.h"
#include "core/java/vm/machine.h"

namespace shufflelab::java {

void addThreadNatives(Natives& natives) {
  const std::string prefix = "shufflelab.lang.Threads.";
  natives.add(prefix + "mainFiber",
              [](Vm& vm) { return vm.call(vm.image().method("java.lang.Thread", "mainFiber()"), {}).ref; });
  natives.add(prefix + "currentId", [](Vm& vm) { return vm.machine().currentFiber(); });
  natives.add(prefix + "create", [](Vm& vm, Object& fiber) {
    return vm.machine().newFiber(vm.image().method("shufflelab.lang.Threads", "run(Fiber)"), &fiber);
  });
  natives.add(prefix + "switchTo",
              [](Vm& vm, int32_t id, bool endsCurrent) { vm.machine().switchFiber(id, endsCurrent); });
  natives.add(prefix + "canResume", [](Vm& vm, int32_t id) { return vm.machine().canResume(id); });
  natives.add(prefix + "advanceClock", [](Vm& vm, int64_t nanos) { vm.machine().advanceClock(nanos); });
}

}  // namespace shufflelab::java
