#pragma once

#include "core/java/vm/call_stack.h"
#include "core/java/vm/vm.h"

namespace shufflelab::java {

// The exception for the top frame's instruction, which cannot run. It is not thrown in C++, which takes V8 some 20 µs.
Object* exceptionAt(Vm& vm, Frame frame);

}  // namespace shufflelab::java
