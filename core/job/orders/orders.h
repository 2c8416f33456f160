#pragma once

#include <memory>

#include "core/java/vm/vm.h"
#include "core/shuffle/key_order.h"

namespace shufflelab::job {

// Whether the comparator is Hadoop's own for one of its Writables. Its raw form and its form for objects then agree.
bool isBuiltInOrder(const java::Object& comparator, const java::Class& keyType);

// The order that a RawComparator gives serialized keys of a class. With `seekProof` more comparators normalize, but of
// their answers only the signs are kept.
std::unique_ptr<shuffle::KeyOrder> orderOf(java::Vm& vm, java::Object& comparator, java::Class& keyType,
                                           bool seekProof);

bool mayRunJava(const shuffle::KeyOrder& order);

// From now on an order from orderOf that runs Java asks this instance of the same comparator class.
void replaceComparator(shuffle::KeyOrder& order, java::Object& comparator);

}  // namespace shufflelab::job
