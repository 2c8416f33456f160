#pragma once

#include "core/java/vm/natives.h"

namespace shufflelab::job {

// Those of shufflelab.job.Lines, and of LineWriter.
void addLineReaderNatives(java::Natives& natives);
void addLineWriterNatives(java::Natives& natives);

}  // namespace shufflelab::job
