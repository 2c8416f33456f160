// Runs a job natively, for debuggers and profilers, on a copy in memory of the working folder.
//
//   job_runner [--main CLASS] [--one-jvm] [--trace] [--json | --quiet] SOURCE... [-- ARG...]
//
// It prints the console and then the files that were written; or the RunResult; or only the console.

#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "core/job/engine.h"
#include "core/job/in_process.h"
#include "core/job/json.h"
#include "tests/support/disk.h"

namespace shufflelab::job {
namespace {

struct Command {
  std::vector<java::SourceFile> sources;
  RunRequest request{.arguments = {"input", "output"}};
  bool json = false;
  bool quiet = false;
};

Command parse(std::span<char*> words) {
  Command command;
  for (size_t at = 0; at < words.size(); ++at) {
    const std::string word = words[at];
    if (word == "--") {
      command.request.arguments.assign(words.begin() + static_cast<ptrdiff_t>(at) + 1, words.end());
      break;
    }
    if (word == "--main" && at + 1 < words.size()) {
      command.request.mainClass = words[++at];
    } else if (word == "--one-jvm") {
      command.request.options.oneJvm = true;
    } else if (word == "--trace") {
      command.request.options.traceRecords = 1000;
    } else if (word == "--json") {
      command.json = true;
    } else if (word == "--quiet") {
      command.quiet = true;
    } else {
      command.sources.emplace_back(word, readFile(word));
    }
  }
  return command;
}

void printFailure(const Failure& failure) {
  std::cerr << failure.message << '\n';
  for (const std::string& cause : failure.causes) std::cerr << "Caused by: " << cause << '\n';
  for (const Frame& frame : failure.stack) {
    std::cerr << "\tat " << frame.className << '.' << frame.method << ':' << frame.line << '\n';
  }
}

void print(const RunResult& result) {
  for (const ConsoleChunk& chunk : result.console) {
    (chunk.stream == java::ConsoleStream::Out ? std::cout : std::cerr) << chunk.text;
  }
  if (const Failure* failure = firstTaskFailure(result)) printFailure(*failure);
  if (result.failure && result.failure->kind != Failure::Kind::Exception) printFailure(*result.failure);
}

int run(Command command) {
  Engine engine;
  const auto program = engine.compile(std::move(command.sources));
  for (const java::Diagnostic& error : program->errors()) {
    std::cerr << error.file << ':' << error.begin.line << ": " << error.message << '\n';
  }
  if (!program->errors().empty()) return 2;
  if (command.request.mainClass.empty()) command.request.mainClass = program->mainClasses().at(0);

  MemoryFileSystem folder = loadFolder(".");
  MemoryFileSystem written = MemoryFileSystem::over(folder);
  const RunResult result = runInProcess(program, written, command.request);
  if (command.json) {
    std::cout << toJson(result) << '\n';
    return result.exitStatus;
  }
  print(result);
  for (const auto& [path, entry] : written.entries()) {
    if (!command.quiet && !entry.isDirectory)
      std::cout << "==> " << path << '\n' << shuffle::asText(entry.contents.bytesFrom(0));
  }
  return result.exitStatus;
}

}  // namespace
}  // namespace shufflelab::job

int main(int count, char** arguments) try {
  return shufflelab::job::run(shufflelab::job::parse(std::span(arguments, static_cast<size_t>(count)).subspan(1)));
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 2;
}
