#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/java/syntax/characters.h"
#include "core/java/syntax/error_log.h"
#include "core/java/syntax/token.h"

namespace shufflelab::java::syntax {

// Finds where tokens begin and end. What a literal means is for literals.h.
class Lexer {
 public:
  Lexer(std::string_view text, uint32_t offset, ErrorLog& log);

  // At the end of the text it returns End, again and again.
  Token next();

  // Moves past the brace that closes the one at `open`, without making tokens, and returns the offset after it.
  // This is for the library alone: it does not see a brace or a quote that is spelled as a Unicode escape.
  uint32_t skipBlock(uint32_t open);

  // The characters passed so far that stand between tokens, outside comments, and are blank or invisible but not
  // Java's white space.
  [[nodiscard]] const std::vector<Span>& foreignSpaces() const { return foreignSpaces_; }

 private:
  [[nodiscard]] char32_t peek() const { return characterAt(text_, offset_).value; }
  char32_t take();
  char32_t takeInComment();
  bool accept(std::string_view characters);

  void skipSpaceAndComments(Token& token);
  void measureIndent();
  void skipLineComment();
  void skipBlockComment(uint32_t begin, Token& token);

  TokenKind scan(Token& token);
  TokenKind scanWord(Token& token);
  TokenKind scanNumber();
  TokenKind scanQuoted(uint32_t begin, char32_t quote);
  TokenKind scanTextBlock(uint32_t begin);
  TokenKind scanPunctuation(uint32_t begin, char32_t first);
  TokenKind scanForeign(uint32_t begin, char32_t character);

  void reportUnreadable(uint32_t begin, char32_t character);
  void reportUnterminated(Span span, std::string_view message);

  std::string_view text_;
  uint32_t offset_;
  ErrorLog& log_;
  uint8_t indent_ = 0;
  // A file that has one of these faults has it on many lines, so only the first is reported.
  bool reportedEncoding_ = false;
  std::vector<Span> foreignSpaces_;
};

}  // namespace shufflelab::java::syntax
