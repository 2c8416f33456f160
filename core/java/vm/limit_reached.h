#pragma once

#include <stdexcept>
#include <vector>

#include "core/java/vm/vm.h"

namespace shufflelab::java {

// An Environment or a native throws this to end a program that asks for too much. It passes Java's handlers and
// Vm::run.
struct LimitReached : std::runtime_error {
  using std::runtime_error::runtime_error;

  std::vector<StackFrame> stack;  // The Vm fills it in.
};

}  // namespace shufflelab::java
