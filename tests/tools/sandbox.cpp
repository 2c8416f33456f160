#include "tests/tools/sandbox.h"

#include <limits>

namespace shufflelab::java {

job::Engine& Sandbox::engine() {
  static job::Engine engine;
  return engine;
}

std::string Sandbox::runMain(Program& program, const VmOptions& options) {
  Image& image = program.image();
  Vm vm(image, *this, options);
  const auto finish = [&](std::string_view owner, std::string_view method, std::initializer_list<Slot> arguments) {
    vm.start(image.method(owner, method), arguments);
    return vm.run(std::numeric_limits<int64_t>::max());
  };
  Outcome outcome = finish(program.mainClasses().at(0), "main(String[])",
                           {Slot::of(vm.newArray(image.arrayOf(image.stringClass()), 0))});
  if (outcome.kind == Outcome::Kind::Returned) outcome = finish("shufflelab.lang.Threads", "awaitOthers", {});
  if (outcome.kind == Outcome::Kind::Threw) {
    finish("java.lang.Throwable", "printStackTrace()", {outcome.value});
    return err;
  }
  return outcome.kind == Outcome::Kind::OutOfSteps ? "  out of steps\n" : "";
}

}  // namespace shufflelab::java
