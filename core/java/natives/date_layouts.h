#pragma once

#include "core/java/vm/natives.h"

namespace shufflelab::java {

void addDateLayoutNatives(Natives& natives);

}  // namespace shufflelab::java
