#pragma once

#include <utility>
#include <vector>

#include "core/java/vm/vm.h"
#include "core/job/bound_file_system.h"
#include "core/job/trace.h"

namespace shufflelab::job {

// Joins the chunk to the last one if they are of the same task and stream.
void appendChunk(std::vector<ConsoleChunk>& console, const ConsoleChunk& chunk);

// `stream` tells apart the random numbers of a run's driver and tasks.
java::VmOptions vmOptionsOf(const RunOptions& options, uint32_t stream);

// The files and the console of a driver or a task.
class Sandbox final : public java::Environment {
 public:
  Sandbox(java::FileSystem& files, const std::vector<PathBinding>& bindings, std::optional<int32_t> task)
      : files_(files, bindings), task_(task) {}

  BoundFileSystem& files() override { return standIn_ != nullptr ? standIn_->files() : files_; }
  void print(java::ConsoleStream stream, std::string_view bytes) override;
  std::vector<ConsoleChunk> takeConsole() { return std::exchange(console_, {}); }

  // While a task runs in the driver's Vm, its sandbox stands in for the driver's. Null ends that.
  void replaceWith(Sandbox* standIn) { standIn_ = standIn; }

 private:
  BoundFileSystem files_;
  std::optional<int32_t> task_;
  std::vector<ConsoleChunk> console_;
  Allowance printable_{kMostPrintedBytes, "More than " + megabytes(kMostPrintedBytes) + " were printed to the console"};
  Sandbox* standIn_ = nullptr;
};

}  // namespace shufflelab::job
