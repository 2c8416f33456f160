#pragma once

#include <memory>

#include "core/job/orders/orders.h"
#include "core/job/task/codec.h"

namespace shufflelab::job {

// The keys and values of a job's shuffle, and their sort order.
struct RecordTypes {
  RecordTypes(java::Vm& vm, java::Class& keyType, java::Class& valueType, java::Object& comparator,
              java::Object* configuration, bool seekProof)
      : key(vm, keyType, configuration),
        value(vm, valueType, configuration),
        seeksProofs(seekProof),
        order(orderOf(vm, comparator, keyType, seekProof)) {}

  Codec key;
  Codec value;
  bool seeksProofs;  // As orderOf takes it.
  std::unique_ptr<shuffle::KeyOrder> order;
};

// How much sorting or merging is done between two chances to pause, and what that costs.
inline constexpr int64_t kShuffleSlice = 4096;
inline constexpr int64_t kShuffleSliceSteps = 4 * kShuffleSlice;

}  // namespace shufflelab::job
