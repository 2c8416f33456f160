#pragma once

// Hadoop's classes: their Java source, from library/, and their natives, from natives/.

#include <span>

#include "core/java/compiler/library.h"
#include "core/java/vm/natives.h"

namespace shufflelab::job {

std::span<const java::LibraryFile> hadoopFiles();
void addHadoopNatives(java::Natives& natives);

}  // namespace shufflelab::job
