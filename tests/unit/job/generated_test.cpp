// A sample of tests/generated, for the sanitizers. The conformance suite runs all of it.

#include <gtest/gtest.h>

#include "core/job/in_process.h"
#include "tests/support/disk.h"
#include "tests/unit/job/fixture.h"

namespace shufflelab::job {
namespace {

TEST(GeneratedJobs, EveryTenthEqualsHadoops) {
  std::vector<java::SourceFile> sources;
  for (const auto& entry : std::filesystem::directory_iterator("tests/generated")) {
    if (entry.path().extension() == ".java") sources.emplace_back(entry.path().filename(), readFile(entry));
  }
  MemoryFileSystem files = loadFolder("tests/generated");
  const RunResult result = runInProcess(compile(std::move(sources)), files,
                                        {.mainClass = "GeneratedJobs", .arguments = {"check", "1", "10"}});
  EXPECT_EQ(result.exitStatus, 0) << printed(result) << printed(result, java::ConsoleStream::Err);
}

}  // namespace
}  // namespace shufflelab::job
