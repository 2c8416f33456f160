#pragma once

#include <memory>

#include "core/java/vm/vm.h"
#include "core/shuffle/key_order.h"

namespace shufflelab::job {

// The order that a RawComparator gives serialized keys of a class. If it normalizes, it never runs Java, and the
// comparator's form for objects agrees with it.
std::unique_ptr<shuffle::KeyOrder> orderOf(java::Vm& vm, java::Object& comparator, java::Class& keyType);

}  // namespace shufflelab::job
