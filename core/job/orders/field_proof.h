#pragma once

#include <optional>

#include "core/java/vm/vm.h"
#include "core/job/orders/field_order.h"

namespace shufflelab::job {

// Proves from the bytecode that a RawComparator does nothing but compare its keys' fields in turn, or values that
// it derives from each key alone, and says which. Nothing for one that might print, count or break its contract.
std::optional<FieldRanking> proveFieldRanking(java::Vm& vm, java::Object& comparator, java::Class& keyType);

// Proves less: that its answer depends on the two keys alone, and that it changes nothing.
bool provePure(java::Vm& vm, java::Object& comparator, java::Class& keyType);

}  // namespace shufflelab::job
