#include <gmock/gmock.h>

#include "core/java/syntax/error_log.h"
#include "tests/unit/java_syntax/parsing.h"

namespace shufflelab::java {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

struct Mistake {
  std::string source;
  std::string error;  // The start of the only one.
};

void expectInMethod(std::initializer_list<Mistake> mistakes) {
  for (const auto& [source, error] : mistakes) {
    EXPECT_THAT(parseStatements(source + "\nafter();").messages(), ElementsAre(StartsWith(error))) << source;
  }
}

void expectInFile(std::initializer_list<Mistake> mistakes) {
  for (const auto& [source, error] : mistakes) {
    EXPECT_THAT(Parsed(source).messages(), ElementsAre(StartsWith(error))) << source;
  }
}

std::string repeated(std::string_view text, size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(SyntaxErrors, NameBadCharacters) {
  expectInMethod({
      {"f(\"a);", "2:3: This string has no closing \""},
      {"if (f(\"a)) {\n  g();\n}", "2:7: This string has no closing \""},
      {"f(); /* a", "2:6: This comment is never closed"},
      {"f('ab');", "2:3: Single quotes hold exactly one char."},
      {"f('');", "2:3: A character literal cannot be empty."},
      {R"(f("a\d");)", R"(2:5: '\d' is not an escape that Java knows. For a backslash, write '\\d'.)"},
      {R"(// C:\users)", R"(2:6: Java reads \u as the start)"},
      {R"(f("""a""");)", "2:3: A text block's text must start"},
      {"f(“a b”);", "2:3: '“' is a curly quote."},
      {"f(\"a”);", "2:3: This string ends with a curly quote."},
      {"f（a，b）；", "2:2: '（' is full-width punctuation. Java needs the plain '('."},
      {"int\u00A0a;\nint\u00A0b;", "2:4: This is an invisible character (U+00A0)"},
      {"// \xD6\xD0\nf(\"\xD6\xD0\");\nf(\"\xCE\xC4\");",
       "3:4: This text is not UTF-8; the file was probably saved as GBK"},
      {"#include <a>", "2:1: The character '#' is not allowed"},
  });
}

TEST(SyntaxErrors, ExplainBadStatements) {
  expectInMethod({
      {"int a = 1", "2:10: A ';' is missing here."},
      {"f(g(a);", "2:7: A ')' is missing here."},
      {"if (a {\n  f();\n} else {\n}", "2:7: A ')' is expected here, not '{'."},
      {"f(a b);", "2:5: A ',', an operator or a ')' is expected here, not 'b'."},
      {"a = ;", "2:4: An expression is missing here."},
      {"for (int i = 0, i < n; i++) {\n  f();\n}", "2:19: A ';' is expected here, not '<'."},
      {"for (a : b) f();", "2:6: The loop's variable needs a type"},
      {"List<Set<A> a = b;", "2:1: This type has more '<' than '>'."},
      {"a + b;", "2:3: This is not a statement"},
      {"int class = 1;", "2:5: 'class' is a reserved word"},
      {"String new = a;", "2:8: 'new' is a reserved word"},
      {"int 2nd;", "2:5: A name cannot start with a digit."},
      {"int a[3];", "2:7: An array's length belongs after 'new'"},
      {"a = new int[2] {1, 2};", "2:5: A new array has either"},
      {"a = {1, 2};", "2:5: Values in braces"},
      {"if (a) int b = 1;", "2:8: A declaration cannot be the whole body"},
      {"if (a); { f(); }\nelse { g(); }", "3:1: This 'else' has no 'if'."},
      {"try { f(); }", "2:1: This 'try' needs"},
      {"static int a;", "2:8: A local variable or parameter cannot be 'static'."},
      {"void g() {\n  f();\n}", "2:1: A method cannot be declared inside another method."},
      {"super();", "2:1: A call of 'this(...)' or 'super(...)' must be the first"},
      {"switch (a) { case 1 -> f(); case 2: g(); }", "2:29: A switch cannot mix"},
  });
}

TEST(SyntaxErrors, ExplainBadDeclarations) {
  expectInFile({
      {"int a = 1;\nf(a);\nclass A {}", "1:1: This code must be inside a class."},
      {"public void f() {\n}\nvoid g() {}", "1:1: A method must be inside a class."},
      {"class A {\n  System.out.println(1);\n  a = 2;\n  if (a) { f(); }\n}",
       "2:3: This statement must be inside a method."},
      {"class A { public public int a; }", "1:18: The modifier 'public' is repeated."},
      {"class A { public private int a; }", "1:18: 'public' and 'private' cannot be used together."},
      {"static class A {}", "1:8: A top-level class cannot be 'static'."},
      {"class A { public B() {} }", "1:18: The method 'B' needs a return type. If it is meant as a constructor"},
      {"class A { void f(a, b) {\n  g();\n} }", "1:18: A parameter needs both"},
      {"class A { void f(int... a, int b) {} }", "1:25: Only the last parameter"},
      {"class A { void f(); {} }", "1:19: This ';' cuts the method off"},
      {"class A extends B, C {}", "1:20: A class can extend only one class."},
      {"interface A { int b; }", "1:19: A field of an interface is a constant"},
      {"import a.b\nclass A {}", "1:11: A ';' is missing here."},
      {"class A {}\nimport a.B;", "2:1: Imports must come before"},
  });
}

TEST(SyntaxErrors, PointAtTheBraceAtFault) {
  expectInFile({
      {"class A {\n  void f() {\n  }\n", "1:9: This '{' is never closed"},
      {"class A {\n  void f() {\n    g();\n\n  void g() {\n  }\n}", "2:12: This '{' is never closed"},
      {"class A {\n  void f() {\n    if (a) {\n      g();\n    h();\n  }\n  int b;\n}",
       "3:12: This '{' is never closed"},
      {"class A {\n  void f() {\n    try {\n      g();\n    catch (E e) {\n    }\n  }\n}",
       "3:9: This '{' is never closed"},
      {"class A\n{\n\tvoid f()\n\t{\n\t\twhile (a)\n\t\t{\n\t\t\tg();\n\t}\n}", "6:3: This '{' is never closed"},
      {"class A {\nvoid f() {\ng();\npublic void g() {\n}\n}", "2:10: This '{' is never closed"},
      {"class A {\n  void f() {\n    g();\n    }\n  }\n  void g() {}\n}", "4:5: This '}' has no '{'"},
      {"class A {\n  void f() {\n    if (a)\n      g();\n    } else {\n    }\n  }\n}", "3:11: A '{' is missing here."},
      {"class A {\n  void f()\n      throws E\n    g();\n  }\n}", "3:15: A '{' is missing here."},
      {"class A\n  void f() {\n  }\n}", "1:8: A '{' is missing here."},
      {"class A {\n  void f() {\n    int[] a = 1};\n    g();\n  }\n}", "3:16: This '}' has no '{'"},
      {"class A {\n}\n}", "3:1: This '}' has no '{'"},
      {"class A {\nvoid f() {\n}\n}\nvoid g() {\n}\n}", "5:1: This code is outside the class."},
  });
}

TEST(SyntaxErrors, ComeSeveralAtOnceAndLeaveTheRestOfTheTree) {
  const Parsed parsed = parseStatements("a()\nb(1 2);\nc();\nint = 3;");
  EXPECT_THAT(parsed.messages(), ElementsAre(StartsWith("2:4"), StartsWith("3:5"), StartsWith("5:5")));
  EXPECT_EQ(parsed.statements().size(), 2);
  EXPECT_EQ(parseStatements(repeated("a = ;\n", 999)).errors.size(), syntax::kMaxSyntaxErrors);
}

void expectUnsupported(const Parsed& parsed, const std::string& feature) {
  ASSERT_THAT(parsed.messages(), ElementsAre(testing::HasSubstr(feature)));
  EXPECT_TRUE(parsed.errors[0].unsupported);
}

TEST(SyntaxErrors, RefuseNewerJavaByName) {
  expectUnsupported(parseStatements("switch (a) {\ncase B b when c -> f();\ncase C c -> g();\n}"),
                    "patterns in a switch");
  expectUnsupported(parseReturning("switch (a) { case P(int x) -> 1; }"), "patterns in a switch");
  expectUnsupported(parseStatements("switch (a) { case null: f(); }"), "'case null'");
  expectUnsupported(parseReturning("a instanceof P(int x)"), "record patterns");
  expectUnsupported(Parsed("module a.b {\n  requires c;\n}"), "module declarations");
}

TEST(Limits, BoundEveryKindOfNesting) {
  const auto forms = [](size_t n) {
    return std::vector{repeated("(", n) + "a" + repeated(")", n),
                       "a" + repeated(".f()", n),
                       "(a" + repeated(".b", n / 2) + ")" + repeated("[0]", n / 2),
                       repeated("!", n) + "a",
                       repeated("a = ", n) + "a",
                       repeated("a ? b : ", n) + "c",
                       "new " + repeated("A<", n) + "B" + repeated(">", n) + "()",
                       "new A" + repeated("[]", n) + "{}",
                       "new A[]" + repeated("{", n) + repeated("}", n),
                       "() -> " + repeated("{", n) + repeated("}", n)};
  };
  constexpr int kLevelsAround = 10;
  for (const auto& form : forms(kMaxNesting - kLevelsAround)) EXPECT_THAT(parseReturning(form).messages(), IsEmpty());
  for (const auto& form : forms(kMaxNesting)) expectUnsupported(parseReturning(form), "levels deep");
  for (const auto& form : forms(100'000)) expectUnsupported(parseReturning(form), "levels deep");
}

TEST(Limits, AllowLongChainsOfOperators) {
  EXPECT_THAT(parseReturning("a" + repeated(" + b.c()", kMaxChainedOperators)).messages(), IsEmpty());
  expectUnsupported(parseReturning("a" + repeated(" + b", kMaxChainedOperators + 1)), "operators in a row");
}

}  // namespace
}  // namespace shufflelab::java
