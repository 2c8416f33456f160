// Modifiers and annotations.

#include <array>
#include <string>

#include "core/java/syntax/grammar.h"

namespace shufflelab::java::syntax {

using enum TokenKind;

namespace {

constexpr size_t kNonSealedTokens = 3;

constexpr Modifiers flagOf(TokenKind kind) {
  switch (kind) {
    case Public: return kPublic;
    case Private: return kPrivate;
    case Protected: return kProtected;
    case Static: return kStatic;
    case Final: return kFinal;
    case Synchronized: return kSynchronized;
    case Volatile: return kVolatile;
    case Transient: return kTransient;
    case Native: return kNative;
    case Abstract: return kAbstract;
    case Strictfp: return kStrict;
    case Default: return kDefault;
    default: return 0;
  }
}

// Of the lowest flag in `flags`.
std::string nameOf(Modifiers flags) {
  const Modifiers flag = flags & -flags;
  for (auto kind = static_cast<uint8_t>(Abstract); isKeyword(TokenKind{kind}); ++kind) {
    if (flagOf(TokenKind{kind}) == flag) return quoted(spellingOf(TokenKind{kind}));
  }
  return flag == kSealed ? "'sealed'" : "'non-sealed'";
}

// At most one modifier of each group may be written.
constexpr std::array kExclusiveGroups{kPublic | kProtected | kPrivate, kFinal | kSealed | kNonSealed,
                                      kFinal | kAbstract, kFinal | kVolatile};

Modifiers rivalsOf(Modifiers flag) {
  Modifiers rivals = 0;
  for (const Modifiers group : kExclusiveGroups) rivals |= (group & flag) != 0 ? group : 0;
  return rivals;
}

}  // namespace

Parser::Header Parser::parseHeader() {
  Header header{here(), {}};
  Modifiers& flags = header.modifiers.flags;
  while (true) {
    if (isAnnotation(0)) {
      header.modifiers.annotations.push_back(parseAnnotation());
      continue;
    }
    const Modifiers flag = modifierAt(0);
    if (flag == 0) return header;
    const uint32_t begin = here();
    skip(flag == kNonSealed ? kNonSealedTokens : 1);
    if ((flags & flag) != 0) {
      log().report(spanFrom(begin), "The modifier " + nameOf(flag) + " is repeated.");
    } else if (const Modifiers rivals = flags & rivalsOf(flag); rivals != 0) {
      log().report(spanFrom(begin), nameOf(rivals) + " and " + nameOf(flag) + " cannot be used together.");
    }
    flags |= flag;
  }
}

// 0 if no modifier starts there.
Modifiers Parser::modifierAt(size_t ahead) {
  const TokenKind kind = kindAt(ahead);
  if (kind == Synchronized && kindAt(ahead + 1) == LeftParen) return 0;
  if (kind == Default && (kindAt(ahead + 1) == Colon || kindAt(ahead + 1) == Arrow)) return 0;
  if (kind != Identifier) return flagOf(kind);

  const bool nonSealed = isWord(ahead, "non") && kindAt(ahead + 1) == Minus && isWord(ahead + 2, "sealed");
  if (!nonSealed && !isWord(ahead, "sealed")) return 0;
  const TokenKind next = kindAt(ahead + (nonSealed ? kNonSealedTokens : 1));
  if (next != Class && next != Interface && next != At && flagOf(next) == 0) return 0;
  return nonSealed ? kNonSealed : kSealed;
}

// Annotations too.
size_t Parser::skipModifiers(size_t ahead) {
  while (true) {
    ahead = skipAnnotations(ahead);
    const Modifiers flag = modifierAt(ahead);
    if (flag == 0) return ahead;
    ahead += flag == kNonSealed ? kNonSealedTokens : 1;
  }
}

// Call it with the cursor just after the header, or on the declaration's name.
void Parser::checkModifiers(const Header& header, Modifiers allowed, std::string_view subject) {
  const Modifiers wrong = header.modifiers.flags & ~allowed;
  if (wrong != 0) log().report(peek().span, std::string(subject) + " cannot be " + nameOf(wrong) + ".");
}

bool Parser::isAnnotation(size_t ahead) { return kindAt(ahead) == At && kindAt(ahead + 1) != Interface; }

size_t Parser::skipAnnotations(size_t ahead) {
  while (kindAt(ahead) == At && kindAt(ahead + 1) == Identifier) {
    ahead += 2;
    while (kindAt(ahead) == Dot && kindAt(ahead + 1) == Identifier) ahead += 2;
    if (kindAt(ahead) == LeftParen) ahead = skipParentheses(ahead);
  }
  return ahead;
}

// For parentheses that hold no statements: it stops at a ';'.
size_t Parser::skipParentheses(size_t ahead) {
  int open = 0;
  do {
    const TokenKind kind = kindAt(ahead);
    if (kind == End || kind == Semicolon) break;
    open += static_cast<int>(kind == LeftParen) - static_cast<int>(kind == RightParen);
    ++ahead;
  } while (open > 0);
  return ahead;
}

// '@' Name {'.' Name} ['(' [[Name '='] ElementValue {',' Name '=' ElementValue}] ')']
const ast::Type* Parser::parseAnnotation() {
  const Level level(*this);
  advance();
  const ast::Type* type = parseNamedType(nullptr);
  while (accept(Dot)) type = parseNamedType(type);
  if (!accept(LeftParen) || accept(RightParen)) return type;
  do {
    if (at(Identifier) && kindAt(1) == Assign) skip(2);
    dropElementValue();
  } while (accept(Comma));
  expectCloser(RightParen);
  return type;
}

void Parser::dropAnnotations() {
  while (isAnnotation(0)) parseAnnotation();
}

// Annotation | Conditional | '{' [ElementValue {',' ElementValue}] [','] '}'
void Parser::dropElementValue() {
  const Level level(*this);
  if (at(At)) {
    parseAnnotation();
  } else if (accept(LeftBrace)) {
    do {
      if (!at(RightBrace) && !at(Comma)) dropElementValue();
    } while (accept(Comma));
    expect(RightBrace);
  } else {
    parseConditional();
  }
}

}  // namespace shufflelab::java::syntax
