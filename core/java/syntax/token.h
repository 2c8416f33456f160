#pragma once

#include <cstdint>
#include <string_view>

#include "core/java/syntax/source.h"

namespace shufflelab::java::syntax {

// `>` is always a token of its own, as it may close type arguments, and so is the `=` of `+=` and its kin.
// The parser joins them when they touch.
// clang-format off
enum class TokenKind : uint8_t {
  End,
  Invalid,  // The lexer has already reported it.
  Identifier, Number, Character, String, TextBlock,

  Boolean, Byte, Short, Char, Int, Long, Float, Double, Void,  // In ValueKind's order.
  Abstract, Assert, Break, Case, Catch, Class, Const, Continue, Default, Do, Else, Enum, Extends, False, Final,
  Finally, For, Goto, If, Implements, Import, Instanceof, Interface, Native, New, Null, Package, Private, Protected,
  Public, Return, Static, Strictfp, Super, Switch, Synchronized, This, Throw, Throws, Transient, True, Try,
  Underscore, Volatile, While,

  LeftParen, RightParen, LeftBrace, RightBrace, LeftBracket, RightBracket, Semicolon, Comma, Dot, At, Question,
  Colon, Assign, Less, Greater, Bang, Tilde, Plus, Minus, Star, Slash, Percent, Ampersand, Bar, Caret,

  Ellipsis, ColonColon, Arrow, EqualEqual, BangEqual, LessEqual, LessLess, AmpersandAmpersand, BarBar, PlusPlus,
  MinusMinus,
};
// clang-format on

struct Token {
  TokenKind kind = TokenKind::End;
  bool startsLine = false;
  bool hasEscapes = false;  // An identifier that is spelled with Unicode escapes.
  uint8_t indent = 0;       // Of the line that the token is on. It only guides the reporting of errors.
  Span span;
};

constexpr bool isKeyword(TokenKind kind) { return kind >= TokenKind::Boolean && kind <= TokenKind::While; }
constexpr bool isPrimitiveOrVoid(TokenKind kind) { return kind >= TokenKind::Boolean && kind <= TokenKind::Void; }
constexpr bool isLiteral(TokenKind kind) {
  using enum TokenKind;
  return (kind >= Number && kind <= TextBlock) || kind == True || kind == False || kind == Null;
}

// Empty for the kinds that have no fixed spelling.
std::string_view spellingOf(TokenKind kind);
// A keyword's kind, or Identifier. `word` must not be empty.
TokenKind kindOfWord(std::string_view word);
// The punctuation spelled with exactly these characters, or Invalid.
TokenKind kindOfPunctuation(char32_t only);
TokenKind kindOfPunctuation(char32_t first, char32_t second);

}  // namespace shufflelab::java::syntax
