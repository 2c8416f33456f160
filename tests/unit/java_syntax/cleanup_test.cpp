#include "core/java/syntax/cleanup.h"

#include <gtest/gtest.h>

namespace shufflelab::java {
namespace {

TEST(Cleanup, LeavesValidSourceAlone) {
  for (const char* source :
       {"", "class A {\r\n}\r", "class A { int[] a = {\n1,\n2,\n3\n}; }", "/*\n1. a\n2. b\n*/ class A {}",
        "/*\n1. a\n2. b */ class A {}", "class A { String s = \"\u00A0\u3000\"; /* \u00A0 */ }",
        "class A {} // \xD6\xD0\xC2\xA0", "1\n2\n3\n", "1.5,\n2.5,\n", "1,\n2,\n"}) {
    const CleanedSource cleaned = cleanCopiedSource(source);
    EXPECT_EQ(cleaned.text, source);
    EXPECT_FALSE(cleaned.changed()) << source;
    EXPECT_EQ(cleaned.summary(), "");
  }
}

TEST(Cleanup, RemovesLineNumbersOfEveryStyle) {
  for (const char* listing :
       {"1. class A {\n2.   int a;\r\n3. }", " 9 class A {\n10   int a;\r\n11 }", "01.class A {\n02.   int a;\r\n03.}",
        "1class A {\n2\t  int a;\r\n3}", "1: class A {\n2:   int a;\r\n3: }", "class A {\n2.   int a;\r\n3. }",
        "1\n2\n3\nclass A {\n  int a;\r\n}", "1| class A {\n  int a;\r\n2| }"}) {
    EXPECT_EQ(cleanCopiedSource(listing).text, "class A {\n  int a;\r\n}") << listing;
  }
  EXPECT_EQ(cleanCopiedSource("class A {\n}\n1\n2\n").text, "class A {\n}\n");
  EXPECT_EQ(cleanCopiedSource("1 a\n\n3 b\n4\n1 c").text, "a\n\nb\n\nc");
  EXPECT_EQ(cleanCopiedSource("1 int[] a = {\n2 7,\n8};\n3 b").text, "int[] a = {\n7,\n8};\nb");
}

TEST(Cleanup, ReplacesSpacesInLiteralsOnlyIfTheyAlsoStandBetweenTokens) {
  const CleanedSource page = cleanCopiedSource("\uFEFF1. a\u00A0=\u00A0b.split(\"\u00A0\");\n2. //\u00A0c");
  EXPECT_EQ(page.text, "a = b.split(\" \");\n// c");
  EXPECT_EQ(page.summary(),
            "Removed a byte order mark. Removed 2 line numbers. "
            "Replaced 4 no-break or other special spaces, 1 of them in quotes.");
  EXPECT_EQ(cleanCopiedSource("\u3000a\u200Bb(\"\u3000\u00A0\");").text, " ab(\"\u3000\u00A0\");");
}

}  // namespace
}  // namespace shufflelab::java
