// Runs the tests under tests/java, each of which holds its own expectations.
//
//   java_runner [--print] [--collect-always] FILE_OR_FOLDER...
//   java_runner --check-library [PREFIX]
//
// A test either ends in a comment "/* expected output", or marks each line that must not compile with "// error".
// One that imports from the package `support` is compiled together with tests/support/java.

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/disk.h"
#include "tests/tools/sandbox.h"

namespace shufflelab::java {
namespace {

constexpr std::string_view kExpectedOutput = "/* expected output\n";
constexpr std::string_view kErrorMark = "// error";

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string describe(const Diagnostic& error) {
  return "  " + std::to_string(error.begin.line) + ":" + std::to_string(error.begin.column) + ": " + error.message +
         "\n";
}

std::string compareErrors(const std::string& text, const std::vector<Diagnostic>& errors) {
  std::set<int> marked;
  int number = 0;
  for (const std::string& line : linesOf(text)) {
    ++number;
    if (line.ends_with(kErrorMark)) marked.insert(number);
  }
  std::string faults;
  for (const Diagnostic& error : errors) {
    if (!marked.contains(error.begin.line)) faults += describe(error);
  }
  for (const Diagnostic& error : errors) marked.erase(error.begin.line);
  for (const int line : marked) faults += "  " + std::to_string(line) + ": no error was reported\n";
  return faults;
}

std::string compareOutput(const std::string& expected, const std::string& actual) {
  if (expected == actual) return "";
  constexpr int kMostShown = 5;
  const std::vector<std::string> wanted = linesOf(expected);
  const std::vector<std::string> got = linesOf(actual);
  std::string faults = "  " + std::to_string(got.size()) + " lines of " + std::to_string(wanted.size()) + "\n";
  for (size_t i = 0, shown = 0; i < std::min(wanted.size(), got.size()) && shown < kMostShown; ++i) {
    if (wanted[i] == got[i]) continue;
    faults += "  line " + std::to_string(i + 1) + "\n  - " + wanted[i] + "\n  + " + got[i] + "\n";
    ++shown;
  }
  return faults;
}

std::set<std::filesystem::path> javaFilesAt(const std::filesystem::path& path) {
  if (!is_directory(path)) return {path};
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
    if (entry.path().extension() == ".java") files.insert(entry.path());
  }
  return files;
}

std::vector<SourceFile> sourcesOf(const std::filesystem::path& test, const std::string& text) {
  std::vector<SourceFile> sources{SourceFile(test.filename().string(), text)};
  if (!text.contains("import static support.")) return sources;
  for (const auto& path : javaFilesAt(test.parent_path() / "../../support/java")) {
    sources.emplace_back(path.filename().string(), job::readFile(path));
  }
  return sources;
}

class Runner {
 public:
  bool print = false;
  VmOptions options;

  void test(const std::filesystem::path& path) {
    try {
      record(path.string(), faultsOf(path));
    } catch (const std::logic_error& fault) {
      record(path.string(), fault.what());
    }
  }

  void checkLibrary(std::string_view prefix) {
    job::Engine& engine = Sandbox::engine();
    for (const std::string_view name : engine.library().names()) {
      if (name.starts_with(prefix)) record(name, Program::verify(name, engine.library(), engine.natives()));
    }
  }

  [[nodiscard]] int summarize() const {
    std::cout << passed_ << " passed, " << failed_ << " failed\n";
    return failed_ == 0 && passed_ > 0 ? 0 : 1;
  }

 private:
  std::string faultsOf(const std::filesystem::path& path) {
    const std::string text = job::readFile(path);
    const auto program = Sandbox::engine().compile(sourcesOf(path, text));
    if (print) {
      for (const Diagnostic& error : program->errors()) std::cout << describe(error);
    }
    if (!program->errors().empty() || text.contains(std::string(kErrorMark) + "\n")) {
      return compareErrors(text, program->errors());
    }
    Sandbox sandbox;
    const std::string failure = sandbox.runMain(*program, options);
    if (print) std::cout << sandbox.out << sandbox.err;
    const size_t comment = text.rfind(kExpectedOutput);
    if (comment == std::string::npos) return "  no expected output\n" + failure;
    const size_t begin = comment + kExpectedOutput.size();
    return compareOutput(text.substr(begin, text.rfind("*/") - begin), sandbox.out) + failure;
  }

  void record(std::string_view name, const std::string& faults) {
    ++(faults.empty() ? passed_ : failed_);
    if (!faults.empty()) std::cout << "FAILED " << name << "\n" << faults << "\n" << std::flush;
  }

  int passed_ = 0;
  int failed_ = 0;
};

}  // namespace
}  // namespace shufflelab::java

int main(int count, char** arguments) try {
  shufflelab::java::Runner runner;
  for (int i = 1; i < count; ++i) {
    const std::string_view argument = arguments[i];
    if (argument == "--print") {
      runner.print = true;
    } else if (argument == "--collect-always") {
      runner.options.collectAlways = true;
    } else if (argument == "--check-library") {
      runner.checkLibrary(i + 1 < count ? arguments[++i] : "");
    } else {
      for (const auto& path : shufflelab::java::javaFilesAt(argument)) runner.test(path);
    }
  }
  return runner.summarize();
} catch (const std::exception& fault) {
  std::cerr << fault.what() << "\n";
  return 2;
}
