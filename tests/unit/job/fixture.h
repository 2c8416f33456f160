#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/job/engine.h"
#include "core/job/memory_file_system.h"
#include "core/job/run.h"

namespace shufflelab::job {

using Files = std::map<std::string, std::string>;

// Throws if the sources have errors.
std::shared_ptr<java::Program> compile(std::vector<java::SourceFile> sources);
// The files that were made here, by their path from the working directory. Hidden ones are left out.
Files filesIn(MemoryFileSystem& files);
std::string printed(const RunResult& result, java::ConsoleStream stream = java::ConsoleStream::Out);

}  // namespace shufflelab::job
