#pragma once

#include "core/java/vm/natives.h"

namespace shufflelab::java {

void addZlibNatives(Natives& natives);

}  // namespace shufflelab::java
