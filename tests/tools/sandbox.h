#pragma once

#include <string>

#include "core/job/engine.h"
#include "core/job/memory_file_system.h"

namespace shufflelab::java {

// Runs a plain Java program, which submits no job, on files in memory.
class Sandbox final : public Environment {
 public:
  // Shared, so that each file of the library is parsed once.
  static job::Engine& engine();

  // Returns what went wrong, if anything did. Requires a program without errors and with a main method.
  std::string runMain(Program& program, const VmOptions& options);

  job::MemoryFileSystem& files() override { return files_; }
  void print(ConsoleStream stream, std::string_view bytes) override {
    (stream == ConsoleStream::Out ? out : err) += bytes;
  }

  std::string out;
  std::string err;

 private:
  job::MemoryFileSystem files_;
};

}  // namespace shufflelab::java
