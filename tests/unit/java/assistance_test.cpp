#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/java/compiler/program.h"
#include "core/java/jdk.h"

namespace shufflelab::java {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::IsEmpty;
using testing::Not;

// The sources mark the cursor with |.
class Assistance : public testing::Test {
 protected:
  Position open(std::string text) {
    const size_t cursor = text.find('|');
    const SourceFile file("A.java", text.erase(cursor, 1));
    const SourceFile other("B.java",
                           "class B {\n  private int secret;\n  static int twice(int n) { return 2 * n; }\n}");
    program_.emplace(std::vector{file, other}, library_, natives_);
    return file.positionOf(cursor);
  }

  static std::string inMethod(const std::string& body) {
    return "import java.util.*;\nclass A {\n  int field;\n  static void run(Map<String, List<B>> map) {\n" + body +
           "\n  }\n}";
  }

  std::vector<std::string> completions(const std::string& text) {
    const Position cursor = open(text);
    std::vector<std::string> found;
    for (const Completion& one : program_->completionsAt("A.java", cursor)) {
      found.push_back(one.name + (one.parameters.empty() ? "" : "()") +
                      (one.import.empty() ? "" : " from " + one.import));
    }
    return found;
  }

  std::optional<Declaration> declaration(const std::string& body) {
    const Position cursor = open(inMethod(body));
    return program_->declarationAt("A.java", cursor);
  }

 private:
  Library library_{jdkFiles()};
  Natives natives_;
  std::optional<Program> program_;
};

TEST_F(Assistance, CompletesMembersInUnfinishedStatements) {
  for (const char* body :
       {"map.|", "map.pu|\nint next = 1;", "int n = map.|", "System.out.println(map.|);", "if (map.|", "run(map.|",
        "for (String key : map.|) {}", "List.of(map).forEach(m -> m.|);", "map\n  .|"}) {
    EXPECT_THAT(completions(inMethod(body)), AllOf(Contains("put()"), Not(Contains("of()")))) << body;
  }
}

TEST_F(Assistance, OffersOnlyWhatIsAccessible) {
  EXPECT_THAT(completions(inMethod("map.get(\"\").get(0).|")), AllOf(Contains("toString()"), Not(Contains("secret"))));
  EXPECT_THAT(completions(inMethod("Map.|")), AllOf(Contains("of()"), Contains("Entry"), Not(Contains("put()"))));
  EXPECT_THAT(completions(inMethod("new int[1].|")), Contains("length"));
  EXPECT_THAT(completions(inMethod("unknown.|")), IsEmpty());
}

TEST_F(Assistance, CompletesWhatIsInScope) {
  EXPECT_THAT(completions(inMethod("{ int gone; } int before; |\n int after;")),
              AllOf(Contains("before"), Contains("map"), Contains("run()"), Not(Contains("gone")),
                    Not(Contains("after")), Not(Contains("field"))));
}

TEST_F(Assistance, CompletesClassesWithTheirImports) {
  EXPECT_THAT(completions(inMethod("B|")),
              AllOf(Contains("B"), Contains("BitSet"), Contains("BigDecimal from java.math.BigDecimal")));
  EXPECT_THAT(completions("import java.util.|\nclass A {}"), AllOf(Contains("List"), Contains("regex")));
  EXPECT_THAT(completions("import shufflelab.|\nclass A {}"), IsEmpty());
}

TEST_F(Assistance, DescribesAndLocatesDeclarations) {
  const std::optional<Declaration> method = declaration("B.tw|ice(1);");
  ASSERT_TRUE(method && method->definition);
  EXPECT_EQ(method->text, "static int B.twice(int n)");
  EXPECT_EQ(method->definition->file, "B.java");
  EXPECT_EQ(method->definition->begin.line, 3);
  EXPECT_EQ(declaration("var keys = map.keySet(); ke|ys.clear();")->text, "Set<String> keys");
  EXPECT_EQ(declaration("new HashMap<Str|ing, B>();")->text.substr(0, 22), "class java.lang.String");
  EXPECT_FALSE(declaration("map.cle|ar();")->definition);
  EXPECT_FALSE(declaration("int n = 1 +  |  2;"));
}

}  // namespace
}  // namespace shufflelab::java
