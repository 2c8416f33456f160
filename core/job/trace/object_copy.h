#pragma once

#include "core/java/vm/vm.h"

namespace shufflelab::job {

// Copies an object of another Vm on the same Image, with what it refers to, and runs no code in that Vm. Classes and
// enum constants become the target's own. In a very large graph, the far references become null.
java::Object* copyInto(java::Vm& target, java::Object& original);

}  // namespace shufflelab::job
