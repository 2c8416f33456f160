// Expressions from assignment down to prefix operators, casts and lambdas.

#include <string>

#include "core/java/syntax/grammar.h"

namespace shufflelab::java::syntax {

using enum TokenKind;
using ast::BinaryOp;
using ast::UnaryOp;

namespace {

enum Precedence : uint8_t {
  kLogicalOr = 1,
  kLogicalAnd,
  kOr,
  kXor,
  kAnd,
  kEquality,
  kRelational,
  kShift,
  kAdditive,
  kMultiplicative,
};

std::optional<UnaryOp> prefixOperatorOf(TokenKind kind) {
  switch (kind) {
    case Plus: return UnaryOp::Plus;
    case Minus: return UnaryOp::Minus;
    case Bang: return UnaryOp::Not;
    case Tilde: return UnaryOp::Complement;
    case PlusPlus: return UnaryOp::PreIncrement;
    case MinusMinus: return UnaryOp::PreDecrement;
    default: return std::nullopt;
  }
}

// `(a) - b` subtracts, but `(a) b` and `(a) !b` can only be casts.
bool followsOnlyACast(TokenKind kind) {
  return kind == Identifier || kind == LeftParen || kind == Bang || kind == Tilde || kind == This || kind == Super ||
         kind == New || kind == Switch || kind == Invalid || isLiteral(kind) || isPrimitiveOrVoid(kind);
}

// `List<Set<A> name` reads as a chain of comparisons.
bool looksLikeUnclosedTypeArguments(const ast::Expr& expression) {
  const auto* outer = expression.tryAs<ast::Binary>();
  const auto* inner = outer != nullptr ? outer->left->tryAs<ast::Binary>() : nullptr;
  return inner != nullptr && inner->op == BinaryOp::Less &&
         (outer->op == BinaryOp::Greater || outer->op == BinaryOp::Less);
}

}  // namespace

// Conditional [AssignmentOperator Expression]
const ast::Expr* Parser::parseExpression() {
  const Level level(*this);
  const ast::Expr* target = parseConditional();
  const Operator next = operatorAt(0);
  if (!next.assigns && !at(Assign)) return target;
  if (looksLikeUnclosedTypeArguments(*target)) fail(target->span, "This type has more '<' than '>'.");
  skip(next.tokens);
  deepen();
  auto* assignment = make<ast::Assign>();
  assignment->compound = next.assigns;
  assignment->op = next.op;
  assignment->target = target;
  assignment->value = parseExpression();
  return finish(assignment, target->span.begin);
}

// Binary ['?' Expression ':' Conditional]
const ast::Expr* Parser::parseConditional() {
  const ast::Expr* condition = parseBinary(kLogicalOr);
  if (!accept(Question)) return condition;
  deepen();
  auto* conditional = make<ast::Conditional>();
  conditional->condition = condition;
  conditional->whenTrue = parseExpression();
  expect(Colon);
  const Level level(*this);
  conditional->whenFalse = parseConditional();
  return finish(conditional, condition->span.begin);
}

Parser::Operator Parser::operatorAt(size_t ahead) {
  const auto joins = [&](size_t tokens, TokenKind kind) {
    return kindAt(ahead + tokens) == kind && touchesPrevious(ahead + tokens);
  };
  const auto assignable = [&](BinaryOp op, int precedence, size_t tokens = 1) {
    const bool assigns = joins(tokens, Assign);
    return Operator{op, precedence, tokens + (assigns ? 1 : 0), assigns};
  };
  switch (kindAt(ahead)) {
    case BarBar: return {BinaryOp::LogicalOr, kLogicalOr};
    case AmpersandAmpersand: return {BinaryOp::LogicalAnd, kLogicalAnd};
    case Bar: return assignable(BinaryOp::Or, kOr);
    case Caret: return assignable(BinaryOp::Xor, kXor);
    case Ampersand: return assignable(BinaryOp::And, kAnd);
    case EqualEqual: return {BinaryOp::Equal, kEquality};
    case BangEqual: return {BinaryOp::NotEqual, kEquality};
    case Less: return {BinaryOp::Less, kRelational};
    case LessEqual: return {BinaryOp::LessEqual, kRelational};
    case LessLess: return assignable(BinaryOp::ShiftLeft, kShift);
    case Plus: return assignable(BinaryOp::Add, kAdditive);
    case Minus: return assignable(BinaryOp::Subtract, kAdditive);
    case Star: return assignable(BinaryOp::Multiply, kMultiplicative);
    case Slash: return assignable(BinaryOp::Divide, kMultiplicative);
    case Percent: return assignable(BinaryOp::Remainder, kMultiplicative);
    case Greater:
      if (joins(1, Assign)) return {BinaryOp::GreaterEqual, kRelational, 2};
      if (!joins(1, Greater)) return {BinaryOp::Greater, kRelational};
      return joins(2, Greater) ? assignable(BinaryOp::ShiftRightUnsigned, kShift, 3)
                               : assignable(BinaryOp::ShiftRight, kShift, 2);
    default: return {};
  }
}

const ast::Expr* Parser::parseBinary(int lowestPrecedence) {
  const ast::Expr* left = parseUnary();
  for (int chained = 0;; ++chained) {
    if (at(Instanceof) && lowestPrecedence <= kRelational) {
      left = parseInstanceOf(left);
      continue;
    }
    const Operator next = operatorAt(0);
    if (next.precedence < lowestPrecedence || next.assigns) return left;
    if (chained == kMaxChainedOperators) {
      failUnsupported(peek().span, "more than " + std::to_string(kMaxChainedOperators) +
                                       " operators in a row. Split the expression");
    }
    if (left->kind != ast::ExprKind::Binary) deepen();
    auto* binary = make<ast::Binary>();
    const uint32_t begin = here();
    skip(next.tokens);
    binary->op = next.op;
    binary->opSpan = spanFrom(begin);
    binary->left = left;
    const Level level(*this);
    binary->right = parseBinary(next.precedence + 1);
    left = finish(binary, left->span.begin);
  }
}

// 'instanceof' Modifiers Type [Name]
const ast::Expr* Parser::parseInstanceOf(const ast::Expr* operand) {
  advance();
  deepen();
  auto* test = make<ast::InstanceOf>();
  test->operand = operand;
  const ast::ModifierList modifiers = parseVariableModifiers();
  test->type = parseType();
  if (at(LeftParen))
    failUnsupported(test->type->span, "record patterns (Java 21). Bind the record and call its accessors");
  if (at(Identifier) || modifiers.flags != 0) test->binding = parseDeclarator(modifiers, test->type);
  return finish(test, operand->span.begin);
}

const ast::Expr* Parser::parseUnary() {
  const std::optional<UnaryOp> op = prefixOperatorOf(kindAt(0));
  if (!op) {
    if (startsLambda()) return parseLambda();
    return startsCast() ? parseCast() : parsePostfix();
  }
  const Level level(*this);
  const uint32_t begin = advance().span.begin;
  auto* unary = make<ast::Unary>();
  unary->op = *op;
  unary->operand = op == UnaryOp::Minus && at(Number) ? parseLiteral(true) : parseUnary();
  return finish(unary, begin);
}

bool Parser::startsCast() {
  if (!at(LeftParen)) return false;
  Ahead end = skipType(1);
  while (end && kindAt(*end) == Ampersand) end = skipType(*end + 1);
  if (!end || kindAt(*end) != RightParen) return false;
  return isPrimitiveOrVoid(kindAt(*end - 1)) || followsOnlyACast(kindAt(*end + 1));
}

// '(' Type {'&' Type} ')' Unary
const ast::Expr* Parser::parseCast() {
  const Level level(*this);
  const uint32_t begin = advance().span.begin;
  auto* cast = make<ast::Cast>();
  cast->types = parseTypes(Ampersand);
  expect(RightParen);
  cast->operand = parseUnary();
  return finish(cast, begin);
}

bool Parser::startsLambda() {
  size_t arrow = 1;
  if (at(LeftParen)) {
    // Deciding on the first parameter keeps nested parentheses from being scanned again and again.
    const TokenKind next = kindAt(skipType(skipModifiers(1)).value_or(1));
    if (next != Identifier && next != Comma && next != RightParen && next != Ellipsis && next != At) return false;
    arrow = skipParentheses(0);
  } else if (!at(Identifier) && !at(Underscore)) {
    return false;
  }
  return kindAt(arrow) == Arrow && index() + arrow != caseArrowIndex_;
}

// (Name | '(' Name {',' Name} ')' | Parameters) '->' (Block | Expression)
const ast::Expr* Parser::parseLambda() {
  const Level level(*this);
  const uint32_t begin = here();
  auto* lambda = make<ast::Lambda>();
  if (at(LeftParen) && !(kindAt(1) == Identifier && (kindAt(2) == Comma || kindAt(2) == RightParen))) {
    bool varargs = false;
    lambda->parameters = parseParameters(varargs);
  } else {
    const bool parenthesized = accept(LeftParen);
    do {
      auto* parameter = make<ast::Variable>();
      parameter->name = parseName();
      lambda->parameters.push_back(parameter);
    } while (accept(Comma));
    if (parenthesized) expect(RightParen);
  }
  expect(Arrow);
  if (at(LeftBrace)) {
    lambda->block = parseBlock();
  } else {
    lambda->expression = parseExpression();
  }
  return finish(lambda, begin);
}

}  // namespace shufflelab::java::syntax
