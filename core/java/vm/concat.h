#pragma once

#include "core/java/vm/call_stack.h"
#include "core/java/vm/vm.h"

namespace shufflelab::java {

// Carries out Op::Concat on the frame's registers.
String* concatenate(Vm& vm, const ConcatSite& site, Frame frame);

}  // namespace shufflelab::java
