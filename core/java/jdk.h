#pragma once

// The JDK's classes: their Java source, from library/, and their natives, from natives/.

#include <span>

#include "core/java/compiler/library.h"
#include "core/java/vm/natives.h"

namespace shufflelab::java {

std::span<const LibraryFile> jdkFiles();
void addJdkNatives(Natives& natives);

}  // namespace shufflelab::java
