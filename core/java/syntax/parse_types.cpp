// Types, type arguments and type parameters.

#include <utility>

#include "core/java/syntax/grammar.h"

namespace shufflelab::java::syntax {

using enum TokenKind;
using TypeKind = ast::Type::Kind;

Parser::Ahead Parser::skipType(size_t ahead, int depth) {
  ahead = skipAnnotations(ahead);
  if (isPrimitiveOrVoid(kindAt(ahead))) {
    ++ahead;
  } else {
    if (kindAt(ahead) != Identifier) return std::nullopt;
    while (true) {
      const Ahead end = kindAt(ahead + 1) == Less ? skipTypeArguments(ahead + 1, depth + 1) : ahead + 1;
      if (!end) return std::nullopt;
      ahead = *end;
      if (kindAt(ahead) != Dot || kindAt(skipAnnotations(ahead + 1)) != Identifier) break;
      ahead = skipAnnotations(ahead + 1);
    }
  }
  while (true) {
    const size_t bracket = skipAnnotations(ahead);
    if (kindAt(bracket) != LeftBracket || kindAt(bracket + 1) != RightBracket) return ahead;
    ahead = bracket + 2;
  }
}

Parser::Ahead Parser::skipTypeArguments(size_t ahead, int depth) {
  checkDepth(depth);
  if (kindAt(ahead + 1) == Greater) return ahead + 2;
  do {
    ahead = skipAnnotations(ahead + 1);
    if (kindAt(ahead) == Question) {
      ++ahead;
      if (kindAt(ahead) != Extends && kindAt(ahead) != Super) continue;
      ++ahead;
    }
    const Ahead end = skipType(ahead, depth);
    if (!end) return std::nullopt;
    ahead = *end;
  } while (kindAt(ahead) == Comma);
  return kindAt(ahead) == Greater ? Ahead(ahead + 1) : std::nullopt;
}

const ast::Type* Parser::parseType() {
  const ast::Type* type = parseTypeOrVoid();
  rejectVoid(type);
  return type;
}

const ast::Type* Parser::parseTypeOrVoid() { return parseDimensions(parseElementType(false)); }

void Parser::rejectVoid(const ast::Type* type) {
  if (type->kind == TypeKind::Primitive && type->primitive == ValueKind::Void) {
    fail(type->span, "'void' can only be the return type of a method.");
  }
}

// Primitive | Name [TypeArguments] {'.' Name [TypeArguments]}
const ast::Type* Parser::parseElementType(bool allowDiamond) {
  const Level level(*this);
  dropAnnotations();
  if (isPrimitiveOrVoid(kindAt(0))) {
    const Token token = advance();
    auto* type = make<ast::Type>();
    type->kind = TypeKind::Primitive;
    type->primitive = static_cast<ValueKind>(std::to_underlying(token.kind) - std::to_underlying(Boolean));
    return finish(type, token.span.begin);
  }
  if (!at(Identifier)) failMissing("A type");
  ast::Type* type = nullptr;
  do {
    dropAnnotations();
    type = parseNamedType(type);
    if (at(Less) && kindAt(1) == Greater) {
      if (!allowDiamond) fail(peek().span, "'<>' can only follow 'new'. Write the type arguments here.");
      type->diamond = true;
      skip(2);
    }
    type->arguments = parseTypeArguments();
    finish(type, type->span.begin);
  } while (kindAt(0) == Dot && kindAt(1) != Class && accept(Dot));
  return type;
}

ast::Type* Parser::parseNamedType(const ast::Type* qualifier) {
  auto* type = make<ast::Type>();
  if (qualifier != nullptr) deepen();
  type->qualifier = qualifier;
  type->name = parseName();
  return finish(type, qualifier != nullptr ? qualifier->span.begin : type->name.span.begin);
}

// {'[' ']'}
const ast::Type* Parser::parseDimensions(const ast::Type* element) {
  while (true) {
    const size_t bracket = skipAnnotations(0);
    if (kindAt(bracket) != LeftBracket || kindAt(bracket + 1) != RightBracket) return element;
    skip(bracket + 2);
    element = arrayOf(element);
  }
}

const ast::Type* Parser::arrayOf(const ast::Type* element) {
  rejectVoid(element);
  int depth = depth_ + 1;
  for (const ast::Type* inner = element; inner->kind == TypeKind::Array; inner = inner->element) ++depth;
  checkDepth(depth);
  auto* array = make<ast::Type>();
  array->kind = TypeKind::Array;
  array->element = element;
  return finish(array, element->span.begin);
}

ast::Types Parser::parseTypes(TokenKind separator) {
  ast::Types types{parseType()};
  while (accept(separator)) types.push_back(parseType());
  return types;
}

// ['<' TypeArgument {',' TypeArgument} '>']
ast::Types Parser::parseTypeArguments() {
  if (!accept(Less)) return {};
  ast::Types arguments{parseTypeArgument()};
  while (accept(Comma)) arguments.push_back(parseTypeArgument());
  expect(Greater);
  return arguments;
}

// Type | '?' [('extends' | 'super') Type]
const ast::Type* Parser::parseTypeArgument() {
  dropAnnotations();
  const uint32_t begin = here();
  if (!accept(Question)) return parseType();
  auto* wildcard = make<ast::Type>();
  wildcard->kind = TypeKind::Wildcard;
  wildcard->superBound = accept(Super);
  if (wildcard->superBound || accept(Extends)) wildcard->element = parseType();
  return finish(wildcard, begin);
}

// ['<' Name ['extends' Type {'&' Type}] {',' ...} '>']
std::vector<ast::TypeParameter> Parser::parseTypeParameters() {
  std::vector<ast::TypeParameter> parameters;
  if (!accept(Less)) return parameters;
  do {
    dropAnnotations();
    parameters.push_back({.name = parseName()});
    if (accept(Extends)) parameters.back().bounds = parseTypes(Ampersand);
  } while (accept(Comma));
  expect(Greater);
  return parameters;
}

// For the `a.b` of `a.b.class`, `a.b.this` and `a.b.super`, which was read as an expression.
const ast::Type* Parser::toType(const ast::Expr* name) {
  auto* type = make<ast::Type>();
  type->span = name->span;
  if (const auto* identifier = name->tryAs<ast::Identifier>()) {
    type->name = identifier->name;
  } else if (const auto* select = name->tryAs<ast::Select>()) {
    type->name = select->name;
    type->qualifier = toType(select->target);
  } else {
    fail(peek().span,
         "Only the name of a class can come before " + quoted("." + std::string(textOf(peek().span))) + ".");
  }
  return type;
}

}  // namespace shufflelab::java::syntax
