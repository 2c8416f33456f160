#pragma once

#include "core/java/vm/natives.h"

namespace shufflelab::java {

void addBigIntegerNatives(Natives& natives);

}  // namespace shufflelab::java
