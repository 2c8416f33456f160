#include "core/job/engine.h"

#include "core/java/jdk.h"
#include "core/job/hadoop.h"

namespace shufflelab::job {

Engine::Engine() : library_{java::jdkFiles(), hadoopFiles()} {
  java::addJdkNatives(natives_);
  addHadoopNatives(natives_);
}

std::shared_ptr<java::Program> Engine::compile(std::vector<java::SourceFile> sources) {
  return std::make_shared<java::Program>(std::move(sources), library_, natives_);
}

}  // namespace shufflelab::job
