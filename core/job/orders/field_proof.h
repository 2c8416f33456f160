#pragma once

#include <optional>

#include "core/java/vm/vm.h"
#include "core/job/orders/field_order.h"

namespace shufflelab::job {

// Proves from the bytecode that a RawComparator does nothing but compare fields of its keys in turn, and says which.
// Nothing for one that might print, count, throw, overflow or break its contract.
std::optional<FieldRanking> proveFieldRanking(java::Image& image, java::Object& comparator, java::Class& keyType);

}  // namespace shufflelab::job
