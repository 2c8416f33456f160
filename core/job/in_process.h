#pragma once

#include <memory>

#include "core/job/run.h"

namespace shufflelab::job {

// Runs a program to its end in this thread, one task after another. The result's console is uncut.
RunResult runInProcess(const std::shared_ptr<java::Program>& program, java::FileSystem& files, RunRequest request);

}  // namespace shufflelab::job
