#pragma once

#include "core/java/vm/natives.h"

namespace shufflelab::java {

// The program's way to its Environment: files and the console.
void addWorkspaceNatives(Natives& natives);

}  // namespace shufflelab::java
