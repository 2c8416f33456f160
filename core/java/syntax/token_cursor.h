#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/java/syntax/error_log.h"
#include "core/java/syntax/lexer.h"
#include "core/java/syntax/token.h"

namespace shufflelab::java::syntax {

// Thrown, once the error is in the log, to give up the statement or member being read.
struct Abandoned {};

// The parser's place among the tokens, which are made on demand, and its ways of getting past an error.
class TokenCursor {
 public:
  TokenCursor(std::string_view text, uint32_t offset, ErrorLog& log);

  // Makes all tokens at once, so that unbalanced braces can be repaired before parsing starts.
  void readAllAndRepairBraces();

 protected:
  // The reference lasts until the next token is made.
  const Token& peek(size_t ahead = 0) {
    return index_ + ahead < tokens_.size() ? tokens_[index_ + ahead] : readUpTo(index_ + ahead);
  }
  TokenKind kindAt(size_t ahead) { return peek(ahead).kind; }
  bool at(TokenKind kind) { return kindAt(0) == kind; }
  // For words such as `record`, which are keywords only in some places.
  bool isWord(size_t ahead, std::string_view word) {
    return kindAt(ahead) == TokenKind::Identifier && textOf(peek(ahead).span) == word;
  }
  bool touchesPrevious(size_t ahead);

  Token advance();
  void skip(size_t count);
  bool accept(TokenKind kind) {
    if (!at(kind)) return false;
    ++index_;
    return true;
  }
  void expect(TokenKind kind);
  // For ';' and ')': if one was plainly just forgotten, reports that and carries on.
  void expectCloser(TokenKind kind);
  // Consumes the '}' of the block that `opener` began, or reports that it has none. False if the block goes on.
  bool acceptEndOfBlock(Span opener);
  // Whether the file lacks a '}' that its indentation could not place, and so the grammar must.
  [[nodiscard]] bool lacksCloser() const { return unclosedBraces_ > 0; }
  // Whether an error has been reported that may explain the file's extra '}', which leaves later code out of place.
  [[nodiscard]] bool closedEarly() const { return unclosedBraces_ < 0 && !log_.errors().empty(); }
  void assumeCloser(Span opener);
  // At a '{' of the library: see Lexer::skipBlock.
  void skipBlockUnread();

  [[nodiscard]] size_t index() const { return index_; }
  uint32_t here() { return peek().span.begin; }
  [[nodiscard]] uint32_t previousEnd() const { return index_ == 0 ? 0 : tokens_[index_ - 1].span.end; }
  [[nodiscard]] Span spanFrom(uint32_t begin) const { return {begin, previousEnd()}; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::string_view textOf(Span span) const { return text_.substr(span.begin, span.end - span.begin); }

  ErrorLog& log() { return log_; }
  [[noreturn]] void fail(Span span, std::string_view message);
  [[noreturn]] void failUnsupported(Span span, std::string_view feature);
  // `wanted` starts a sentence: "An expression".
  void reportMissing(std::string_view wanted);
  [[noreturn]] void failMissing(std::string_view wanted);

  // Calls `read`, and if it abandons its statement or member, moves to the start of the next.
  template <class Read>
  void recovering(Read read) {
    const size_t start = index_;
    try {
      read();
    } catch (const Abandoned&) {
      skipRestOfConstruct(start);
    }
  }

 private:
  const Token& readUpTo(size_t index);
  void skipRestOfConstruct(size_t start);
  bool startsNextConstruct(int indent);

  std::string_view text_;
  ErrorLog& log_;
  Lexer lexer_;
  std::vector<Token> tokens_;
  size_t index_ = 0;
  int unclosedBraces_ = 0;
  bool reportedEarlyEnd_ = false;
};

}  // namespace shufflelab::java::syntax
