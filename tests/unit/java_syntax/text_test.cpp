// Encodings, positions and literals.

#include <gmock/gmock.h>

#include "core/java/common/utf.h"
#include "tests/unit/java_syntax/parsing.h"

namespace shufflelab::java {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Utf, RoundTripsEveryLength) {
  const std::string bytes = "a\x7F\u0080\u07FF\u0800\uFFFF\U00010000\U0010FFFF";
  EXPECT_EQ(toUtf16(bytes), u"a\x7F\u0080\u07FF\u0800\uFFFF\U00010000\U0010FFFF");
  EXPECT_EQ(toUtf8(toUtf16(bytes)), bytes);
  EXPECT_FALSE(isAscii(bytes));
  EXPECT_TRUE(isAscii(bytes.substr(0, 2)));
}

TEST(Utf, ReplacesMalformedInputAsJavaDoes) {
  EXPECT_EQ(toUtf16("\xC0\x80"), u"\uFFFD\uFFFD");
  EXPECT_EQ(toUtf16("\xE0\x80\x80"), u"\uFFFD\uFFFD\uFFFD");
  EXPECT_EQ(toUtf16("\xE4\xB8x\xE4\xB8"), u"\uFFFDx\uFFFD");
  EXPECT_EQ(toUtf16("\xED\xA0\x80x\xED\xA0x"), u"\uFFFDx\uFFFDx");
  EXPECT_EQ(toUtf16("\xF0\x9F\x98x\xF4\x90"), u"\uFFFDx\uFFFD\uFFFD");
  EXPECT_EQ(toUtf8(std::u16string{0xDC00, 0xD800, u'x', 0xD800}), "??x?");
}

TEST(SourceFile, CountsLinesAndUtf16Columns) {
  const SourceFile source("A.java", "a\r\nb\rc\n中😀x");
  EXPECT_THAT(source.positionOf(3), testing::FieldsAre(2, 1));
  EXPECT_THAT(source.positionOf(14), testing::FieldsAre(4, 4));
  EXPECT_EQ(source.offsetOf({4, 4}), 14);
  EXPECT_EQ(source.offsetOf({1, 99}), 1);
  EXPECT_EQ(source.offsetOf({99, 1}), 15);
}

ast::Literal literal(const std::string& spelling) {
  const Parsed parsed = parseReturning(spelling);
  EXPECT_THAT(parsed.messages(), IsEmpty()) << spelling;
  const auto* minus = parsed.returned().tryAs<ast::Unary>();
  return (minus != nullptr ? *minus->operand : parsed.returned()).as<ast::Literal>();
}

TEST(Literals, ReadIntegersUpToTheirLimits) {
  EXPECT_EQ(literal("2_147_483_647").integer, INT32_MAX);
  EXPECT_EQ(literal("-2147483648").integer, INT32_MIN);
  EXPECT_EQ(literal("-9223372036854775808L").integer, INT64_MIN);
  EXPECT_EQ(literal("0xFFFF_FFFF").integer, -1);
  EXPECT_EQ(literal("0xFFFFFFFFl").integer, UINT32_MAX);
  EXPECT_EQ(literal("0_17").integer, 15);
  EXPECT_EQ(literal("0B101").integer, 5);
}

TEST(Literals, RoundRealsOnce) {
  EXPECT_EQ(literal("1.00000017881393421514957253748434595763683319091796875001f").real, 0x1.000002p0);
  EXPECT_EQ(literal("4.9e-324").real, 0x1p-1074);
  EXPECT_EQ(literal("0x1.8p+1").real, 3);
  EXPECT_EQ(literal(".5E1d").real, 5);
  EXPECT_EQ(literal("09.").real, 9);
  EXPECT_EQ(literal("0e9").real, 0);
}

TEST(Literals, RejectBadNumbers) {
  for (const auto& [spelling, fault] :
       std::initializer_list<std::pair<const char*, const char*>>{{"2147483648", "too large for an int"},
                                                                  {"1 - 2147483648", "too large for an int"},
                                                                  {"-(2147483648)", "too large for an int"},
                                                                  {"0x100000000", "too large for an int"},
                                                                  {"9223372036854775808L", "too large for a long"},
                                                                  {"3.5e38f", "too large for a float"},
                                                                  {"1e-400", "too small for a double"},
                                                                  {"09", "octal"},
                                                                  {"1_", "underscore"},
                                                                  {"0x_1", "underscore"},
                                                                  {"1._5", "underscore"},
                                                                  {"0x", "not a valid"},
                                                                  {"0b2", "not a valid"},
                                                                  {"1e", "not a valid"},
                                                                  {"0x1.8", "not a valid"},
                                                                  {"1.2.3", "not a valid"},
                                                                  {"1.5L", "not a valid"}}) {
    EXPECT_THAT(parseReturning(spelling).messages(), ElementsAre(HasSubstr(fault))) << spelling;
  }
}

TEST(Literals, ReadEscapes) {
  EXPECT_EQ(literal(R"("\t\s\"\\\1\101\477中")").text, u"\t \"\\\001A\0477中");
  EXPECT_EQ(literal(R"("\uu0041\\u0041\u005cn\uD83D\uDE00")").text, u"A\\u0041\n😀");
  EXPECT_EQ(literal(R"('\uD800')").integer, 0xD800);
  EXPECT_EQ(literal(R"('\'')").integer, '\'');
}

TEST(Literals, StripATextBlocksMargin) {
  EXPECT_EQ(literal("\"\"\" \r\n    a  \r\n\r\n     \"b\"\\s\n    c\\\n    d\n   \"\"\"").text,
            u" a\n\n  \"b\" \n c d\n");
  EXPECT_EQ(literal("\"\"\"\n  a\\\"\"\"\"").text, u"a\"");
}

}  // namespace
}  // namespace shufflelab::java
