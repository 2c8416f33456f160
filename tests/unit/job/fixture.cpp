#include "tests/unit/job/fixture.h"

#include <stdexcept>

#include "core/job/paths.h"

namespace shufflelab::job {

std::shared_ptr<java::Program> compile(std::vector<java::SourceFile> sources) {
  static Engine engine;
  auto program = engine.compile(std::move(sources));
  if (program->errors().empty()) return program;
  const java::Diagnostic& error = program->errors().front();
  throw std::invalid_argument(error.file + ':' + std::to_string(error.begin.line) + ": " + error.message);
}

Files filesIn(MemoryFileSystem& files) {
  const std::string folder = childOf(files.workingDirectory(), "");
  Files found;
  for (const auto& [path, entry] : files.entries()) {
    if (entry.isDirectory || nameOf(path).starts_with('.')) continue;
    found[path.starts_with(folder) ? path.substr(folder.size()) : path] = shuffle::asText(entry.contents.bytesFrom(0));
  }
  return found;
}

std::string printed(const RunResult& result, java::ConsoleStream stream) {
  std::string text;
  for (const ConsoleChunk& chunk : result.console) {
    if (chunk.stream == stream) text += chunk.text;
  }
  return text;
}

}  // namespace shufflelab::job
