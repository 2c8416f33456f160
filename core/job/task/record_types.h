#pragma once

#include <memory>

#include "core/job/task/codec.h"
#include "core/job/task/orders.h"

namespace shufflelab::job {

// The keys and values of a job's shuffle, and their sort order.
struct RecordTypes {
  RecordTypes(java::Vm& vm, java::Class& keyType, java::Class& valueType, java::Object& comparator,
              java::Object* configuration)
      : key(vm, keyType, configuration), value(vm, valueType, configuration), order(orderOf(vm, comparator, keyType)) {}

  Codec key;
  Codec value;
  std::unique_ptr<shuffle::KeyOrder> order;
};

// How much sorting or merging is done between two chances to pause, and what that costs.
inline constexpr int64_t kShuffleSlice = 4096;
inline constexpr int64_t kShuffleSliceSteps = 4 * kShuffleSlice;

}  // namespace shufflelab::job
