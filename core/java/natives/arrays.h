#pragma once

#include "core/java/vm/natives.h"

namespace shufflelab::java {

void addArraysNatives(Natives& natives);

}  // namespace shufflelab::java
