#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <string_view>

#include "core/java/compiler/program.h"
#include "core/java/vm/natives.h"

namespace shufflelab::java {

// Runs the members of a class `Main`, which may call these natives:
//
//   Probe.suspend()                  Vm::suspend
//   Probe.progress()                 Vm::refillBudget
//   Probe.callBack(Runnable)         runs it through Vm::callVirtual
//   Probe.hold(Runnable)             makes a string, keeps it in a Handle across a callBack, and returns it
class VmTest : public testing::Test, private Environment {
 protected:
  // Compiles the members and makes a Vm with `options`.
  void load(std::string_view members);
  // Replaces the Vm with a fresh one on the same program.
  void restart();
  // These take the name of a static method without parameters.
  void start(std::string_view method);
  Outcome finish(std::string_view method);

  Vm& vm() { return *vm_; }
  static std::string thrownBy(const Outcome& outcome);

  static constexpr int64_t kEndless = int64_t{1} << 60;

  VmOptions options;
  std::string console;

 private:
  FileSystem& files() override;
  void print(ConsoleStream /*stream*/, std::string_view bytes) override { console += bytes; }

  std::unique_ptr<Program> program_;
  std::unique_ptr<Vm> vm_;
};

}  // namespace shufflelab::java
