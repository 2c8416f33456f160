// Gives the input, as the file "input", to the Java program DRIVER. It catches what bad input may rightly cause.

#include <stdexcept>

#include "tests/support/disk.h"
#include "tests/tools/sandbox.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace shufflelab::java;
  static const auto driver = Sandbox::engine().compile({SourceFile(DRIVER, shufflelab::job::readFile(DRIVER))});
  if (!driver->errors().empty()) throw std::logic_error(driver->errors()[0].message);
  Sandbox sandbox;
  sandbox.files().write(sandbox.files().workingDirectory() + "/input", {data, size}).value();
  sandbox.runMain(*driver, {.stepBudget = 3'000'000, .heapLimit = size_t{64} << 20});
  if (!sandbox.err.empty()) throw std::logic_error(sandbox.err);
  return 0;
}
