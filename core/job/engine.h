#pragma once

// The way in to this layer. A host compiles the same sources on each of its workers, keeps a Run (run.h) on one of
// them, and gives that run's orders to a Task (task.h) on any. in_process.h does all of that in one loop.

#include <memory>
#include <vector>

#include "core/java/compiler/library.h"
#include "core/java/compiler/program.h"
#include "core/java/vm/natives.h"

namespace shufflelab::job {

// The JDK's and Hadoop's classes. It must outlive its programs.
class Engine {
 public:
  Engine();

  std::shared_ptr<java::Program> compile(std::vector<java::SourceFile> sources);

  java::Library& library() { return library_; }
  [[nodiscard]] const java::Natives& natives() const { return natives_; }

 private:
  java::Library library_;
  java::Natives natives_;
};

}  // namespace shufflelab::job
