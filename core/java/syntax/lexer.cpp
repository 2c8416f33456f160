#include "core/java/syntax/lexer.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace shufflelab::java::syntax {
namespace {

using enum TokenKind;

constexpr unsigned kTabWidth = 4;
constexpr std::string_view kTextBlockQuotes = R"(""")";

using ByteSet = std::array<bool, 256>;

constexpr ByteSet bytesWhere(auto predicate) {
  ByteSet set{};
  for (char32_t byte = 0; byte < set.size(); ++byte) set[byte] = predicate(byte);
  return set;
}

constexpr ByteSet allBytesBut(std::u32string_view excluded) {
  return bytesWhere([excluded](char32_t byte) { return !excluded.contains(byte); });
}

constexpr ByteSet kAsciiNameParts = bytesWhere(isAsciiNamePart);
constexpr ByteSet kPlainInComment = allBytesBut(U"*\\\r\n");
constexpr ByteSet kPlainInBlock = allBytesBut(U"{}\"'/");

uint32_t skipAll(const ByteSet& set, std::string_view text, uint32_t offset) {
  while (offset < text.size() && set[static_cast<uint8_t>(text[offset])]) ++offset;
  return offset;
}

// The offset after the first `closer` that no backslash escapes.
uint32_t skipPast(std::string_view closer, bool escapes, std::string_view text, uint32_t offset) {
  for (; offset < text.size(); ++offset) {
    if (text[offset] == closer[0] && text.substr(offset).starts_with(closer)) return offset + closer.size();
    if (escapes && text[offset] == '\\') ++offset;
  }
  return text.size();
}

std::string unicodeNameOf(char32_t character) {
  std::string digits;
  for (; character != 0 || digits.size() < 4; character >>= 4) digits.insert(0, 1, "0123456789ABCDEF"[character & 15]);
  return "U+" + digits;
}

}  // namespace

Lexer::Lexer(std::string_view text, uint32_t offset, ErrorLog& log) : text_(text), offset_(offset), log_(log) {
  if (offset == 0 && text.starts_with(kByteOrderMark)) offset_ = kByteOrderMark.size();
  // DOS editors ended a file with Ctrl-Z, and Java allows it.
  if (text_.ends_with('\x1A')) text_.remove_suffix(1);
  measureIndent();
}

Token Lexer::next() {
  Token token;
  skipSpaceAndComments(token);
  token.indent = indent_;
  token.span.begin = offset_;
  token.kind = scan(token);
  token.span.end = offset_;
  return token;
}

uint32_t Lexer::skipBlock(uint32_t open) {
  int depth = 0;
  for (uint32_t at = open; at < text_.size(); at = skipAll(kPlainInBlock, text_, at)) {
    const std::string_view rest = text_.substr(at++);
    if (rest[0] == '{') {
      ++depth;
    } else if (rest[0] == '}') {
      if (--depth == 0) return offset_ = at;
    } else if (rest[0] != '/') {
      const std::string_view quotes = rest.starts_with(kTextBlockQuotes) ? kTextBlockQuotes : rest.substr(0, 1);
      at = skipPast(quotes, true, text_, at - 1 + quotes.size());
    } else if (rest.starts_with("//") || rest.starts_with("/*")) {
      at = skipPast(rest[1] == '/' ? "\n" : "*/", false, text_, at + 1);
    }
  }
  log_.report({open, open + 1}, "This '{' is never closed.");
  return offset_ = text_.size();
}

char32_t Lexer::take() {
  const auto [value, end] = characterAt(text_, offset_);
  const uint32_t begin = std::exchange(offset_, end);
  if (value > kEndOfText) reportUnreadable(begin, value);
  return value;
}

// A comment may be in any encoding, but Java reads Unicode escapes even there.
char32_t Lexer::takeInComment() {
  const auto [value, end] = characterAt(text_, offset_);
  if (value == kBadUnicodeEscape) return take();
  offset_ = end;
  return value;
}

bool Lexer::accept(std::string_view characters) {
  uint32_t offset = offset_;
  for (const char expected : characters) {
    const auto [value, end] = characterAt(text_, offset);
    if (value != static_cast<char32_t>(expected)) return false;
    offset = end;
  }
  offset_ = offset;
  return true;
}

void Lexer::skipSpaceAndComments(Token& token) {
  while (true) {
    const uint32_t begin = offset_;
    const auto [value, end] = characterAt(text_, offset_);
    if (isBlank(value)) {
      offset_ = end;
    } else if (isLineEnd(value)) {
      offset_ = end;
      token.startsLine = true;
      measureIndent();
    } else if (value == '/' && accept("//")) {
      skipLineComment();
    } else if (value == '/' && accept("/*")) {
      skipBlockComment(begin, token);
    } else if (value >= 0x80 && (isForeignSpace(value) || isZeroWidth(value))) {
      offset_ = end;
      foreignSpaces_.push_back({begin, end});
      if (foreignSpaces_.size() > 1) continue;
      log_.report({begin, end}, "This is an invisible character (" + unicodeNameOf(value) +
                                    "), not an ordinary space. It probably came from a web page.");
    } else {
      return;
    }
  }
}

void Lexer::measureIndent() {
  unsigned width = 0;
  for (; offset_ < text_.size() && isBlank(text_[offset_]); ++offset_) {
    width += text_[offset_] == '\t' ? kTabWidth - (width % kTabWidth) : 1;
  }
  indent_ = static_cast<uint8_t>(std::min<unsigned>(width, UINT8_MAX));
}

void Lexer::skipLineComment() {
  while (true) {
    offset_ = skipAll(kPlainInComment, text_, offset_);
    if (isLineEnd(peek()) || takeInComment() == kEndOfText) return;
  }
}

void Lexer::skipBlockComment(uint32_t begin, Token& token) {
  const Span opener{begin, offset_};
  while (true) {
    offset_ = skipAll(kPlainInComment, text_, offset_);
    const char32_t character = takeInComment();
    if (character == '*' && accept("/")) break;
    if (isLineEnd(character)) token.startsLine = true;
    if (character == kEndOfText) {
      reportUnterminated(opener, "This comment is never closed: '*/' is missing.");
      return;
    }
  }
}

TokenKind Lexer::scan(Token& token) {
  const uint32_t begin = offset_;
  const auto [first, end] = characterAt(text_, offset_);
  if (isDigit(first) || (first == '.' && isDigit(characterAt(text_, end).value))) return scanNumber();
  if (isAsciiNamePart(first) || (first >= 0x80 && isNamePart(first)) || first == kBadEncoding) return scanWord(token);
  if (first == '"' && accept(kTextBlockQuotes)) return scanTextBlock(begin);
  take();
  if (first == '"' || first == '\'') return scanQuoted(begin, first);
  if (first == kEndOfText) return End;
  return scanPunctuation(begin, first);
}

TokenKind Lexer::scanWord(Token& token) {
  const uint32_t begin = offset_;
  offset_ = skipAll(kAsciiNameParts, text_, offset_);
  for (char32_t c = peek(); (c >= 0x80 || isAsciiNamePart(c)) && (isNamePart(c) || c == kBadEncoding); c = peek()) {
    token.hasEscapes |= text_[offset_] == '\\';
    take();
  }
  const std::string_view word = text_.substr(begin, offset_ - begin);
  return token.hasEscapes ? kindOfWord(withoutEscapes(word)) : kindOfWord(word);
}

// Takes all that might belong to the number, so that `12ab` is one malformed token.
TokenKind Lexer::scanNumber() {
  const char32_t exponentMark = accept("0x") || accept("0X") ? 'p' : 'e';
  char32_t previous = 0;
  for (char32_t c = peek();; c = peek()) {
    const bool isExponentSign = (c == '+' || c == '-') && (previous | 0x20U) == exponentMark;
    if (!isAsciiNamePart(c) && c != '.' && !isExponentSign) return Number;
    previous = take();
  }
}

TokenKind Lexer::scanQuoted(uint32_t begin, char32_t quote) {
  bool escaped = false;
  bool sawCurlyQuote = false;
  while (!isLineEnd(peek()) && peek() != kEndOfText) {
    const char32_t character = take();
    if (character == quote && !escaped) return quote == '"' ? String : Character;
    escaped = character == '\\' && !escaped;
    sawCurlyQuote |= character >= 0x80 && static_cast<char32_t>(asciiLookAlikeOf(character)) == quote;
  }
  const std::string subject = quote == '"' ? "This string" : "This character literal";
  const std::string mark(1, static_cast<char>(quote));
  reportUnterminated({begin, offset_}, sawCurlyQuote
                                           ? subject + " ends with a curly quote. Java needs a straight one: " + mark
                                           : subject + " has no closing " + mark + " on its line.");
  return Invalid;
}

TokenKind Lexer::scanTextBlock(uint32_t begin) {
  const Span opener{begin, offset_};
  while (!accept(kTextBlockQuotes)) {
    const char32_t character = take();
    if (character == '\\') take();
    if (character == kEndOfText) {
      reportUnterminated(opener, R"(This text block is never closed: """ is missing.)");
      return Invalid;
    }
  }
  return TextBlock;
}

TokenKind Lexer::scanPunctuation(uint32_t begin, char32_t first) {
  if (first == '.' && accept("..")) return Ellipsis;
  if (const TokenKind pair = kindOfPunctuation(first, peek()); pair != Invalid) {
    take();
    return pair;
  }
  const TokenKind single = kindOfPunctuation(first);
  return single != Invalid ? single : scanForeign(begin, first);
}

// Reports a character that Java has no use for, and reads on as if it were the one that was meant.
TokenKind Lexer::scanForeign(uint32_t begin, char32_t character) {
  const Span span{begin, offset_};
  const std::string shown = quoted(text_.substr(begin, offset_ - begin));
  const char meant = asciiLookAlikeOf(character);
  if (meant == '"' || meant == '\'') {
    log_.report(span, shown + " is a curly quote. Java needs a straight one: " + meant);
    while (!isLineEnd(peek()) && peek() != kEndOfText) {
      const char32_t next = take();
      if (next == static_cast<char32_t>(meant) || asciiLookAlikeOf(next) == meant) break;
    }
    return Invalid;
  }
  if (meant != 0) {
    const char* style = character >= U'、' ? " is full-width punctuation" : " is a typographic sign";
    log_.report(span, shown + style + ". Java needs the plain '" + meant + "'.");
    return kindOfPunctuation(meant);
  }
  const bool printable = character > ' ' && (character < 0x7F || character > 0xA0);
  log_.report(span, "The character " + (printable ? shown : unicodeNameOf(character)) +
                        " is not allowed outside strings and comments.");
  return Invalid;
}

void Lexer::reportUnreadable(uint32_t begin, char32_t character) {
  if (character == kBadUnicodeEscape) {
    log_.report({begin, offset_},
                R"(Java reads \u as the start of a Unicode escape, even in a comment, and four hexadecimal digits )"
                R"(must follow. For a backslash, write \\.)");
  } else if (!std::exchange(reportedEncoding_, true)) {
    log_.report({begin, offset_},
                "This text is not UTF-8; the file was probably saved as GBK or another local encoding. "
                "Save it as UTF-8.");
  }
}

void Lexer::reportUnterminated(Span span, std::string_view message) {
  log_.report(span, message);
  if (text_.substr(span.begin, offset_ - span.begin).find_first_of("{}") != std::string_view::npos) {
    log_.noteSwallowedText();
  }
}

}  // namespace shufflelab::java::syntax
