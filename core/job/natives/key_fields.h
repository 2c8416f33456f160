#pragma once

#include "core/java/vm/natives.h"

namespace shufflelab::job {

// The natives of KeyFields, on which KeyFieldBasedComparator and KeyFieldBasedPartitioner rest.
void addKeyFieldNatives(java::Natives& natives);

}  // namespace shufflelab::job
