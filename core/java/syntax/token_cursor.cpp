#include "core/java/syntax/token_cursor.h"

#include <algorithm>
#include <utility>

#include "core/java/syntax/braces.h"

namespace shufflelab::java::syntax {
namespace {

using enum TokenKind;

// Enough for most method bodies, which are parsed one at a time.
constexpr size_t kInitialTokens = 256;

bool continuesAfterBlock(TokenKind kind) {
  return kind == Else || kind == Catch || kind == Finally || kind == RightParen || kind == Semicolon || kind == Comma ||
         kind == Dot;
}

}  // namespace

TokenCursor::TokenCursor(std::string_view text, uint32_t offset, ErrorLog& log)
    : text_(text), log_(log), lexer_(text, offset, log) {
  tokens_.reserve(kInitialTokens);
}

void TokenCursor::readAllAndRepairBraces() {
  readUpTo(SIZE_MAX);
  unclosedBraces_ = repairBraces(tokens_, log_);
}

const Token& TokenCursor::readUpTo(size_t index) {
  while (tokens_.size() <= index && (tokens_.empty() || tokens_.back().kind != End)) tokens_.push_back(lexer_.next());
  return tokens_.back();
}

bool TokenCursor::touchesPrevious(size_t ahead) {
  const uint32_t begin = peek(ahead).span.begin;
  return peek(ahead - 1).span.end == begin;
}

Token TokenCursor::advance() {
  const Token token = peek();
  if (token.kind != End) ++index_;
  return token;
}

void TokenCursor::skip(size_t count) {
  for (; count > 0; --count) advance();
}

void TokenCursor::expect(TokenKind kind) {
  if (!accept(kind)) failMissing("A " + quoted(spellingOf(kind)));
}

void TokenCursor::expectCloser(TokenKind kind) {
  if (accept(kind)) return;
  reportMissing("A " + quoted(spellingOf(kind)));
  const Token next = peek();
  const bool onOwnLine = next.startsLine && next.indent <= tokens_[index_ - 1].indent;
  const bool endsHeader = kind == RightParen && (next.kind == Semicolon || next.kind == LeftBrace);
  if (!onOwnLine && !endsHeader && next.kind != RightBrace && next.kind != End) throw Abandoned{};
}

bool TokenCursor::acceptEndOfBlock(Span opener) {
  if (!at(End)) return accept(RightBrace);
  if (!std::exchange(reportedEarlyEnd_, true)) assumeCloser(opener);
  return true;
}

void TokenCursor::assumeCloser(Span opener) {
  --unclosedBraces_;
  log_.reportBrace(opener, kUnclosedBraceMessage);
}

void TokenCursor::skipBlockUnread() {
  const uint32_t end = lexer_.skipBlock(here());
  tokens_.resize(++index_);
  tokens_.back().span.end = end;
}

void TokenCursor::fail(Span span, std::string_view message) {
  log_.report(span, message);
  throw Abandoned{};
}

void TokenCursor::failUnsupported(Span span, std::string_view feature) {
  log_.reportUnsupported(span, "ShuffleLab does not support " + std::string(feature) + ".");
  throw Abandoned{};
}

void TokenCursor::reportMissing(std::string_view wanted) {
  const Token found = peek();
  if (found.kind == Invalid) return;
  const Span gap{previousEnd(), previousEnd()};
  if (found.startsLine || found.kind == End || found.kind == RightBrace || found.kind == Semicolon) {
    log_.report(gap, std::string(wanted) + " is missing here.");
  } else {
    log_.report(found.span, std::string(wanted) + " is expected here, not " + quoted(textOf(found.span)) + ".");
  }
}

void TokenCursor::failMissing(std::string_view wanted) {
  reportMissing(wanted);
  throw Abandoned{};
}

// Goes back to the construct's start, to know which braces belong to it, and consumes at least one token.
void TokenCursor::skipRestOfConstruct(size_t start) {
  const size_t failure = std::exchange(index_, start);
  const int indent = peek().indent;
  int braces = 0;
  bool inHeader = at(For) || (at(Try) && kindAt(1) == LeftParen);  // Where a ';' ends nothing.
  do {
    const TokenKind kind = advance().kind;
    if (kind == LeftBrace) ++braces;
    if (kind == RightBrace) braces = std::max(braces - 1, 0);
    if (kind == LeftBrace || (kind == RightParen && peek().startsLine)) inHeader = false;
    if (braces > 0 || index_ < failure) continue;
    if (at(RightBrace)) return;
    if (kind == Semicolon && !inHeader && !at(Else)) return;
    if (kind == RightBrace && !continuesAfterBlock(kindAt(0)) && !(at(While) && tokens_[start].kind == Do)) return;
    if (kind != RightBrace && startsNextConstruct(indent)) return;
  } while (!at(End));
}

bool TokenCursor::startsNextConstruct(int indent) {
  const Token next = peek();
  const TokenKind last = tokens_[index_ - 1].kind;
  const bool ended = last == Invalid || last == Identifier || last == RightParen || isLiteral(last);
  const bool starts = next.kind == Identifier || next.kind == At || isKeyword(next.kind);
  const bool continues = next.kind == Throws || next.kind == Extends || next.kind == Implements || next.kind == Else;
  return next.startsLine && next.indent <= indent && ended && starts && !continues;
}

}  // namespace shufflelab::java::syntax
