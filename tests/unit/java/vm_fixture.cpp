#include "tests/unit/java/vm_fixture.h"

#include <array>
#include <stdexcept>

#include "core/java/jdk.h"

namespace shufflelab::java {
namespace {

constexpr std::array<LibraryFile, 1> kProbeFiles = {{{"probe.Probe", R"(
  package probe;
  public class Probe {
    public static native void suspend();
    public static native void progress();
    public static native void callBack(Runnable action);
    public static native String hold(Runnable action);
  })"}}};

void callBack(Vm& vm, Object& action) {
  vm.callVirtual(vm.image().method("java.lang.Runnable", "run()"), {Slot::of(&action)});
}

Natives makeNatives() {
  Natives natives;
  addJdkNatives(natives);
  natives.add("probe.Probe.suspend", [](Vm& vm) { vm.suspend(); });
  natives.add("probe.Probe.progress", [](Vm& vm) { vm.refillBudget(); });
  natives.add("probe.Probe.callBack", [](Vm& vm, Object& action) { callBack(vm, action); });
  natives.add("probe.Probe.hold", [](Vm& vm, Object& action) {
    const Handle held(vm, vm.newString("held"));
    callBack(vm, action);
    return held.get();
  });
  return natives;
}

}  // namespace

void VmTest::load(std::string_view members) {
  static Library library({jdkFiles(), kProbeFiles});
  static const Natives natives = makeNatives();
  const std::string source = "import probe.Probe; public class Main { " + std::string(members) + " }";
  vm_.reset();
  program_ = std::make_unique<Program>(std::vector<SourceFile>{{"Main.java", source}}, library, natives);
  if (!program_->errors().empty()) throw std::invalid_argument(program_->errors().front().message);
  restart();
}

void VmTest::restart() { vm_ = std::make_unique<Vm>(program_->image(), static_cast<Environment&>(*this), options); }

void VmTest::start(std::string_view method) { vm_->start(program_->image().method("Main", method), {}); }

Outcome VmTest::finish(std::string_view method) {
  start(method);
  return vm_->run(kEndless);
}

std::string VmTest::thrownBy(const Outcome& outcome) {
  return outcome.kind == Outcome::Kind::Threw ? outcome.value.ref->type->name : "nothing";
}

FileSystem& VmTest::files() { throw std::logic_error("These tests use no files"); }

}  // namespace shufflelab::java
