// Literals, names, calls, `new`, and the suffixes that may follow them.

#include "core/java/syntax/grammar.h"
#include "core/java/syntax/literals.h"

namespace shufflelab::java::syntax {

using enum TokenKind;

const ast::Expr* Parser::parsePostfix() {
  const ast::Expr* expression = parsePrimary();
  while ((at(Dot) && !startsConstructorCall(1)) || at(LeftBracket) || at(ColonColon) || at(PlusPlus) ||
         at(MinusMinus)) {
    deepen();
    expression = parseSuffix(expression);
  }
  return expression;
}

const ast::Expr* Parser::parseSuffix(const ast::Expr* target) {
  const TokenKind kind = advance().kind;
  if (kind == Dot) return parseAfterDot(target);
  if (kind == ColonColon) return parseMethodReference(target);
  if (kind == LeftBracket) {
    auto* element = make<ast::Index>();
    element->array = target;
    element->index = parseExpression();
    expect(RightBracket);
    return finish(element, target->span.begin);
  }
  auto* step = make<ast::Unary>();
  step->op = kind == PlusPlus ? ast::UnaryOp::PostIncrement : ast::UnaryOp::PostDecrement;
  step->operand = target;
  return finish(step, target->span.begin);
}

const ast::Expr* Parser::parseAfterDot(const ast::Expr* target) {
  const uint32_t begin = target->span.begin;
  if (at(New)) return parseNew(target, begin);
  if (at(This) || at(Super)) return parseThisOrSuper(toType(target), begin);
  if (at(Less) || (at(Identifier) && kindAt(1) == LeftParen)) return parseCall(target, begin);
  if (at(Class)) {
    auto* literal = make<ast::ClassLiteral>();
    literal->type = toType(target);
    advance();
    return finish(literal, begin);
  }
  auto* select = make<ast::Select>();
  select->target = target;
  if (at(Identifier) || (isKeyword(kindAt(0)) && !peek().startsLine)) {
    select->name = parseName();
  } else {
    // The editor offers the target's members here.
    select->name.span = {previousEnd(), previousEnd()};
    log().report(select->name.span, "A name is missing after the '.'.");
  }
  return finish(select, begin);
}

// [TypeArguments] (Name | 'new')
const ast::Expr* Parser::parseMethodReference(const ast::Expr* target) {
  parseTypeArguments();
  auto* reference = make<ast::MethodReference>();
  reference->target = target;
  reference->name = at(New) ? ast::Name{spellingOf(New), advance().span} : parseName();
  return finish(reference, target->span.begin);
}

const ast::Expr* Parser::parsePrimary() {
  const uint32_t begin = here();
  if (isLiteral(kindAt(0))) return parseLiteral(false);
  if (startsTypeInExpression()) return parseTypeInExpression();
  switch (kindAt(0)) {
    case Identifier: {
      if (kindAt(1) == LeftParen) return parseCall(nullptr, begin);
      auto* identifier = make<ast::Identifier>();
      identifier->name = parseName();
      return finish(identifier, begin);
    }
    case LeftParen: {
      advance();
      auto* parenthesized = make<ast::Parenthesized>();
      parenthesized->inner = parseExpression();
      expectCloser(RightParen);
      return finish(parenthesized, begin);
    }
    case Switch: {
      auto* choice = make<ast::SwitchExpr>();
      parseSwitch(*choice, true);
      return finish(choice, begin);
    }
    case This:
    case Super: return parseThisOrSuper(nullptr, begin);
    case New: return parseNew(nullptr, begin);
    case LeftBrace:
      if (peek().startsLine) break;
      fail(peek().span, "Values in braces can only start a declaration's array. Write 'new' and the type before them.");
    default: break;
  }
  failMissing("An expression");
}

const ast::Expr* Parser::parseLiteral(bool negated) {
  const Token token = advance();
  auto* literal = make<ast::Literal>();
  readLiteral(text(), token, negated, *literal, log());
  return finish(literal, token.span.begin);
}

const ast::Expr* Parser::parseThisOrSuper(const ast::Type* qualifier, uint32_t begin) {
  if (startsConstructorCall(0)) failMisplacedConstructorCall();
  if (advance().kind == This) {
    auto* self = make<ast::This>();
    self->qualifier = qualifier;
    return finish(self, begin);
  }
  const bool selects = at(Dot) && kindAt(1) != New && !startsConstructorCall(1);
  if (!selects && !at(ColonColon)) fail(spanFrom(begin), "'super' must be followed by '.' and a member's name.");
  auto* parent = make<ast::Super>();
  parent->qualifier = qualifier;
  return finish(parent, begin);
}

// A type that cannot be read as a name, before `.class` or `::`.
bool Parser::startsTypeInExpression() {
  const Ahead end = skipType(0);
  if (!end) return false;
  const TokenKind last = kindAt(*end - 1);
  if (kindAt(*end) == Dot) return kindAt(*end + 1) == Class && (last == RightBracket || isPrimitiveOrVoid(last));
  if (kindAt(*end) != ColonColon) return false;
  for (size_t i = 0; i < *end; ++i) {
    if (kindAt(i) != Identifier && kindAt(i) != Dot) return true;
  }
  return false;
}

const ast::Expr* Parser::parseTypeInExpression() {
  const ast::Type* type = parseTypeOrVoid();
  if (at(ColonColon)) {
    auto* name = make<ast::TypeName>();
    name->type = type;
    return finish(name, type->span.begin);
  }
  skip(2);
  auto* literal = make<ast::ClassLiteral>();
  literal->type = type;
  return finish(literal, type->span.begin);
}

// [TypeArguments] Name Arguments
const ast::Expr* Parser::parseCall(const ast::Expr* target, uint32_t begin) {
  auto* call = make<ast::Call>();
  call->target = target;
  call->typeArguments = parseTypeArguments();
  call->name = parseName();
  call->arguments = parseArguments();
  return finish(call, begin);
}

ast::Exprs Parser::parseArguments() {
  ast::Exprs arguments;
  expect(LeftParen);
  if (!at(RightParen) && !at(Semicolon) && !at(RightBrace)) {
    arguments.push_back(parseExpression());
    while (accept(Comma)) arguments.push_back(parseExpression());
    if (!peek().startsLine && (at(Identifier) || at(New) || isLiteral(kindAt(0))))
      failMissing("A ',', an operator or a ')'");
  }
  expectCloser(RightParen);
  return arguments;
}

// 'new' [TypeArguments] Type Arguments [ClassBody]
const ast::Expr* Parser::parseNew(const ast::Expr* outer, uint32_t begin) {
  advance();
  parseTypeArguments();
  const ast::Type* type = parseElementType(true);
  dropAnnotations();
  if (outer == nullptr && at(LeftBracket)) return parseNewArray(type, begin);
  if (type->kind == ast::Type::Kind::Primitive) failMissing("A '['");
  auto* creation = make<ast::New>();
  creation->outer = outer;
  creation->type = type;
  creation->arguments = parseArguments();
  if (at(LeftBrace)) creation->body = parseAnonymousClass();
  return finish(creation, begin);
}

// {'[' Expression ']'} {'[' ']'} [ArrayInitializer]
const ast::Expr* Parser::parseNewArray(const ast::Type* element, uint32_t begin) {
  if (element->diamond) fail(element->span, "An array cannot be created with '<>'.");
  auto* creation = make<ast::NewArray>();
  while (kindAt(skipAnnotations(0)) == LeftBracket && kindAt(skipAnnotations(0) + 1) != RightBracket) {
    skip(skipAnnotations(0) + 1);
    creation->lengths.push_back(parseExpression());
    expect(RightBracket);
    element = arrayOf(element);
  }
  creation->type = parseDimensions(element);
  if (at(LeftBrace) != creation->lengths.empty()) {
    fail(spanFrom(begin), at(LeftBrace) ? "A new array has either a length or values in braces, not both."
                                        : "A new array needs a length, or values in braces.");
  }
  if (at(LeftBrace)) creation->initializer = parseArrayInitializer();
  return finish(creation, begin);
}

const ast::Expr* Parser::parseInitializer() { return at(LeftBrace) ? parseArrayInitializer() : parseExpression(); }

// '{' [Initializer {',' Initializer}] [','] '}'
const ast::ArrayInitializer* Parser::parseArrayInitializer() {
  const Level level(*this);
  const uint32_t begin = advance().span.begin;
  auto* array = make<ast::ArrayInitializer>();
  if (at(Comma) && kindAt(1) == RightBrace) advance();
  while (!accept(RightBrace)) {
    array->elements.push_back(parseInitializer());
    if (!at(RightBrace) && !accept(Comma)) failMissing("A ',' or a '}'");
  }
  return finish(array, begin);
}

}  // namespace shufflelab::java::syntax
