// Branches, loops, try and switch.

#include "core/java/syntax/grammar.h"

namespace shufflelab::java::syntax {

using enum TokenKind;

// Keyword '(' Expression ')'
const ast::Expr* Parser::parseCondition() {
  advance();
  expect(LeftParen);
  const ast::Expr* condition = parseExpression();
  expectCloser(RightParen);
  return condition;
}

ast::Stmt* Parser::parseIf() {
  auto* statement = make<ast::If>();
  statement->condition = parseCondition();
  statement->then = parseSubstatement();
  if (accept(Else)) statement->otherwise = parseSubstatement();
  return statement;
}

ast::Stmt* Parser::parseWhile() {
  auto* loop = make<ast::While>();
  loop->condition = parseCondition();
  loop->body = parseSubstatement();
  return loop;
}

ast::Stmt* Parser::parseDoWhile() {
  advance();
  auto* loop = make<ast::DoWhile>();
  loop->body = parseSubstatement();
  if (!at(While)) failMissing("The 'while' of this 'do' loop");
  loop->condition = parseCondition();
  expectCloser(Semicolon);
  return loop;
}

// 'for' '(' [Locals | Expressions] ';' [Expression] ';' [Expressions] ')' Statement
ast::Stmt* Parser::parseFor() {
  advance();
  expect(LeftParen);
  if (at(Identifier) && kindAt(1) == Colon) fail(peek().span, "The loop's variable needs a type before its name.");
  auto* loop = make<ast::For>();
  if (startsLocals()) {
    const ast::Locals* locals = parseLocals();
    if (at(Colon) && locals->variables.size() == 1 && locals->variables[0]->initializer == nullptr) {
      return parseForEach(locals->variables[0]);
    }
    loop->initializers.push_back(locals);
  } else if (!at(Semicolon)) {
    for (const ast::Expr* expression : parseStatementExpressions()) {
      auto* statement = make<ast::ExpressionStmt>();
      statement->span = expression->span;
      statement->expression = expression;
      loop->initializers.push_back(statement);
    }
  }
  expect(Semicolon);
  if (!at(Semicolon)) loop->condition = parseExpression();
  expect(Semicolon);
  if (!at(RightParen)) loop->updates = parseStatementExpressions();
  expectCloser(RightParen);
  loop->body = parseSubstatement();
  return loop;
}

ast::Exprs Parser::parseStatementExpressions() {
  ast::Exprs expressions{checkedAsStatement(parseExpression())};
  while (accept(Comma)) expressions.push_back(checkedAsStatement(parseExpression()));
  return expressions;
}

// ':' Expression ')' Statement
ast::Stmt* Parser::parseForEach(const ast::Variable* variable) {
  advance();
  auto* loop = make<ast::ForEach>();
  loop->variable = variable;
  loop->iterable = parseExpression();
  expectCloser(RightParen);
  loop->body = parseSubstatement();
  return loop;
}

// 'try' ['(' Resource {';' Resource} [';'] ')'] Block {Catch} ['finally' Block]
ast::Stmt* Parser::parseTry() {
  const Span keyword = advance().span;
  auto* statement = make<ast::Try>();
  if (accept(LeftParen)) {
    statement->resources.push_back(parseResource());
    while (accept(Semicolon) && !at(RightParen)) statement->resources.push_back(parseResource());
    expectCloser(RightParen);
  }
  statement->body = parseBlock();
  while (accept(Catch)) statement->catches.push_back(parseCatch());
  if (accept(Finally)) statement->finally = parseBlock();
  if (statement->resources.empty() && statement->catches.empty() && statement->finally == nullptr) {
    log().reportBrace(keyword, "This 'try' needs a 'catch' or a 'finally'.");
  }
  return statement;
}

ast::Resource Parser::parseResource() {
  if (startsLocals()) {
    const ast::Locals* locals = parseLocals();
    if (locals->variables.size() > 1 || locals->variables[0]->initializer == nullptr) {
      fail(locals->span, "A resource declares one variable and gives it a value.");
    }
    return {.variable = locals->variables[0]};
  }
  const ast::Expr* existing = parseExpression();
  const ast::ExprKind kind = existing->kind;
  if (kind != ast::ExprKind::Identifier && kind != ast::ExprKind::Select && kind != ast::ExprKind::This) {
    fail(existing->span, "A resource must be a declaration or the name of a variable.");
  }
  return {.existing = existing};
}

// '(' Modifiers Type {'|' Type} Name ')' Block
ast::Catch Parser::parseCatch() {
  expect(LeftParen);
  const ast::ModifierList modifiers = parseVariableModifiers();
  ast::Catch clause{.types = parseTypes(Bar)};
  clause.variable = parseDeclarator(modifiers, clause.types[0]);
  expectCloser(RightParen);
  clause.body = parseBlock();
  return clause;
}

void Parser::parseSwitch(ast::SwitchBody& body, bool isExpression) {
  const Level level(*this);
  body.selector = parseCondition();
  const Span opener = peek().span;
  expect(LeftBrace);
  while (!acceptEndOfBlock(opener)) {
    body.cases.push_back(parseCase(isExpression));
    if (body.cases.back().arrow != body.cases.front().arrow) {
      fail(body.cases.back().span, "A switch cannot mix cases that use '->' with cases that use ':'.");
    }
  }
}

// ('default' | 'case' Label {',' Label}) ('->' ArrowBody | ':' {Statement})
ast::Case Parser::parseCase(bool isExpression) {
  const uint32_t begin = here();
  ast::Case clause{.isDefault = accept(Default)};
  if (!clause.isDefault) {
    if (!accept(Case)) fail(peek().span, "A statement in a switch must follow a 'case' or 'default' label.");
    clause.labels.push_back(parseCaseLabel());
    while (accept(Comma)) clause.labels.push_back(parseCaseLabel());
  }
  clause.arrow = accept(Arrow);
  if (clause.arrow) {
    clause.body.push_back(parseArrowBody(isExpression));
  } else {
    expect(Colon);
    while (!at(Case) && !at(Default) && !at(RightBrace) && !at(End)) parseStatementInto(clause.body);
  }
  clause.span = spanFrom(begin);
  return clause;
}

const ast::Expr* Parser::parseCaseLabel() {
  if (at(Null)) failUnsupported(peek().span, "'case null' (Java 21). Test for null before the switch");
  if (const Ahead end = skipType(skipModifiers(0)); end && !peek(*end).startsLine) {
    const bool deconstructs = kindAt(*end) == LeftParen && kindAt(skipParentheses(*end)) != Dot;
    if (deconstructs || kindAt(*end) == Identifier) {
      failUnsupported(peek().span, "patterns in a switch (Java 21). Use 'if' and 'instanceof'");
    }
  }
  size_t end = 0;
  while (kindAt(end) != Arrow && kindAt(end) != Comma && kindAt(end) != Semicolon && kindAt(end) != Case &&
         kindAt(end) != End) {
    ++end;
  }
  caseArrowIndex_ = index() + end;
  const ast::Expr* label = parseExpression();
  caseArrowIndex_.reset();
  return label;
}

// Block | Throw | Expression ';'
const ast::Stmt* Parser::parseArrowBody(bool isExpression) {
  if (at(LeftBrace) || at(Throw)) return parseBlockStatement();
  const uint32_t begin = here();
  if (at(Return) || at(If) || at(For) || at(While) || at(Break) || at(Continue) || at(Try)) {
    fail(peek().span, "After '->' comes an expression, a block or a 'throw'. Put this statement in braces.");
  }
  const ast::Expr* expression = parseExpression();
  expectCloser(Semicolon);
  if (isExpression) {
    auto* yield = make<ast::Yield>();
    yield->value = expression;
    return finish(yield, begin);
  }
  auto* statement = make<ast::ExpressionStmt>();
  statement->expression = checkedAsStatement(expression);
  return finish(statement, begin);
}

}  // namespace shufflelab::java::syntax
