#include "core/java/compiler/head_start.h"

#include <gtest/gtest.h>

#include "core/job/engine.h"
#include "core/job/in_process.h"
#include "core/job/json.h"
#include "core/job/memory_file_system.h"

namespace shufflelab::job {
namespace {

std::vector<java::SourceFile> sourcesWith(const std::string& statements) {
  return {
      {"Main.java", "import java.util.*;\nclass Main { public static void main(String[] a) { " + statements + " } }"}};
}

// The errors, or else all that the run gave.
std::string outcomeOf(const std::shared_ptr<java::Program>& program) {
  if (!program->errors().empty()) return compileResultJson(*program, false);
  MemoryFileSystem files;
  return toJson(runInProcess(program, files, {.mainClass = "Main"}));
}

TEST(HeadStartTest, ChangesNothingButWhenTheLibraryIsCompiled) {
  Engine engine;
  java::HeadStart headStart(engine.library(), engine.natives());
  for (const char* statements : {
           "System.out.println(new TreeSet<>(List.of(3, 1)).stream().map(n -> n * 2).toList());",
           "System.out.println(new TreeSet<>(List.of(5, 4)) + \" at \" + System.nanoTime());",
           "class TreeSet {} new TreeSet().first();",
           "System.out.println(new TreeSet<String>().first());",
       }) {
    const auto program = headStart.compile(sourcesWith(statements));
    EXPECT_EQ(outcomeOf(program), outcomeOf(engine.compile(sourcesWith(statements))));
    headStart.prepareAfter(*program);
  }
  const auto isCompiled = [](const std::shared_ptr<java::Program>& program) {
    return program->image().method("java.util.TreeSet", "<init>(Collection)").code != nullptr;
  };
  EXPECT_TRUE(isCompiled(headStart.compile(sourcesWith(""))));
  EXPECT_FALSE(isCompiled(headStart.compile(sourcesWith(""))));
}

}  // namespace
}  // namespace shufflelab::job
