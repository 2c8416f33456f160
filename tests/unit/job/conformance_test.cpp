// Holds every case of tests/conformance against what Hadoop did. For one case: --gtest_filter='*map_only'.

#include <gtest/gtest.h>

#include <algorithm>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "core/job/in_process.h"
#include "core/job/json.h"
#include "tests/support/disk.h"
#include "tests/unit/job/fixture.h"

namespace shufflelab::job {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

std::vector<fs::path> cases() {
  std::set<fs::path> folders;
  for (const auto& entry : fs::directory_iterator("tests/conformance")) {
    if (exists(entry.path() / "expected")) folders.insert(entry.path());
  }
  return {folders.begin(), folders.end()};
}

std::vector<std::string> wordsIn(const fs::path& file, std::vector<std::string> otherwise) {
  if (!exists(file)) return otherwise;
  std::istringstream text(readFile(file));
  std::vector<std::string> words;
  for (std::string word; text >> std::quoted(word);) words.push_back(word);
  return words;
}

struct Observed {
  RunResult result;
  Files files;
  std::string report;
};

class Conformance : public testing::TestWithParam<fs::path> {
 protected:
  Conformance() {
    std::vector<java::SourceFile> sources;
    for (const auto& entry : fs::directory_iterator(GetParam())) {
      if (entry.path().extension() == ".java") sources.emplace_back(entry.path().filename(), readFile(entry));
    }
    program_ = compile(std::move(sources));
  }

  Observed run(RunOptions options) {
    options.oneJvm = std::ranges::contains(wordsIn(GetParam() / "flags", {}), "--one-jvm");
    MemoryFileSystem folder = loadFolder(GetParam());
    MemoryFileSystem written = MemoryFileSystem::over(folder);
    const RunResult result = runInProcess(program_, written,
                                          {.mainClass = program_->mainClasses().at(0),
                                           .arguments = wordsIn(GetParam() / "args", {"input", "output"}),
                                           .options = options});
    return {result, filesIn(written), reportJson(result)};
  }

  void expectSameAsPlain(const RunOptions& options) {
    const Observed plain = run({});
    const Observed other = run(options);
    EXPECT_EQ(other.result.exitStatus, plain.result.exitStatus);
    EXPECT_EQ(other.files, plain.files);
    EXPECT_EQ(other.report, plain.report);
    EXPECT_EQ(printed(other.result), printed(plain.result));
    EXPECT_TRUE(Json::accept(toJson(other.result)));
  }

 private:
  std::shared_ptr<java::Program> program_;
};

TEST_P(Conformance, GivesHadoopsResult) {
  const Json expected = Json::parse(readFile(GetParam() / "expected/result.json"));
  const Observed observed = run({});
  const Json report = Json::parse(observed.report);
  ASSERT_EQ(report["error"], expected["error"]);
  ASSERT_EQ(observed.result.exitStatus, expected["exit"].get<int>())
      << printed(observed.result, java::ConsoleStream::Err);
  EXPECT_EQ(printed(observed.result), expected["stdout"].get<std::string>());
  if (!expected["error"].is_null()) return;

  const fs::path folder = GetParam() / "expected/files";
  MemoryFileSystem files = exists(folder) ? loadFolder(folder) : MemoryFileSystem();
  EXPECT_EQ(observed.files, filesIn(files));
  ASSERT_EQ(report["counters"].size(), expected["counters"].size());
  for (size_t job = 0; job < expected["counters"].size(); ++job) {
    for (const auto& [name, value] : expected["counters"][job].items()) {
      EXPECT_EQ(report["counters"][job].value(name, Json()), value) << name << " of job " << job;
    }
  }
}

TEST_P(Conformance, IsTheSameWhenTraced) {
  expectSameAsPlain({.traceRecords = 3});
  expectSameAsPlain({.traceRecords = 300});
}

using Collecting = Conformance;

TEST_P(Collecting, IsTheSameWithACollectionAfterEveryAllocation) {
  expectSameAsPlain({.traceRecords = 3, .collectAlways = true});
}

std::string nameOfCase(const testing::TestParamInfo<fs::path>& info) {
  std::string name = info.param.filename();
  std::ranges::replace(name, '-', '_');
  return name;
}

std::vector<fs::path> smallCases() {
  std::vector<fs::path> folders;
  for (const char* name : {"combiner-grouping", "counters", "key-field-based", "key-write-read-eof", "library-chains",
                           "library-multiple-outputs-old", "ok-secondary-sort", "total-order"}) {
    folders.push_back(fs::path("tests/conformance") / name);
  }
  return folders;
}

INSTANTIATE_TEST_SUITE_P(Cases, Conformance, testing::ValuesIn(cases()), nameOfCase);
INSTANTIATE_TEST_SUITE_P(SmallCases, Collecting, testing::ValuesIn(smallCases()), nameOfCase);

}  // namespace
}  // namespace shufflelab::job
