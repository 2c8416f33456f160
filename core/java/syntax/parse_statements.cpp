// Blocks, local declarations and the statements that hold no other.

#include <string>

#include "core/java/syntax/grammar.h"

namespace shufflelab::java::syntax {

using enum TokenKind;

ast::Block* Parser::parseBlock() {
  const Span opener = peek().span;
  expect(LeftBrace);
  auto* block = make<ast::Block>();
  while (!acceptEndOfBlock(opener)) {
    if (lacksCloser() && startsMember()) {
      assumeCloser(opener);
      break;
    }
    parseStatementInto(block->statements);
  }
  return finish(block, opener.begin);
}

void Parser::parseStatementInto(ast::Stmts& statements) {
  recovering([&] { statements.push_back(parseBlockStatement()); });
}

bool Parser::startsMember() {
  return (modifierAt(skipAnnotations(0)) & (kPublic | kProtected | kPrivate | kStatic)) != 0 ||
         startsMethod(skipModifiers(0));
}

bool Parser::startsLocals() {
  if (modifierAt(0) != 0 || at(At)) return true;
  const Ahead end = skipType(0);
  if (!end) return false;
  const Token next = peek(*end);
  if (isPrimitiveOrVoid(kindAt(0))) return next.kind != Dot && next.kind != ColonColon;
  if (next.kind != Identifier) return isKeyword(next.kind) && !next.startsLine && kindAt(*end + 1) == Assign;
  // An unfinished `total` or `job.name` must not become the type of whatever starts the next line.
  return !next.startsLine ||
         (kindAt(*end + 1) != Dot && kindAt(*end + 1) != LeftParen && kindAt(*end + 1) != Identifier);
}

bool Parser::startsYield() {
  if (!isWord(0, "yield")) return false;
  const TokenKind next = kindAt(1);
  if (next == PlusPlus || next == MinusMinus) return kindAt(2) != Semicolon;
  return next != Assign && next != Dot && next != LeftBracket && next != Colon && !operatorAt(1).assigns;
}

const ast::Stmt* Parser::parseBlockStatement() {
  const Level level(*this);
  const uint32_t begin = here();
  const size_t afterModifiers = skipModifiers(0);
  if (startsClass(afterModifiers)) {
    const Header header = parseHeader();
    checkModifiers(header, kFinal | kAbstract | kStrict, "A class inside a method");
    auto* local = make<ast::LocalClass>();
    local->declaration = parseClass(header);
    return finish(local, begin);
  }
  if (startsYield() || !startsLocals()) return finish(parseStatement(), begin);
  if (startsMethod(afterModifiers)) fail(peek().span, "A method cannot be declared inside another method.");
  ast::Locals* locals = parseLocals();
  expectCloser(Semicolon);
  return finish(locals, begin);
}

// The body of an `if`, a loop or a label.
const ast::Stmt* Parser::parseSubstatement() {
  if (at(RightBrace) || at(End)) failMissing("A statement");
  const ast::Stmt* statement = parseBlockStatement();
  if (statement->kind != ast::StmtKind::Locals && statement->kind != ast::StmtKind::LocalClass) return statement;
  log().report(statement->span, "A declaration cannot be the whole body of an 'if' or a loop. Put it in braces.");
  auto* block = make<ast::Block>();
  block->statements = {statement};
  return finish(block, statement->span.begin);
}

// The caller sets the span.
ast::Stmt* Parser::parseStatement() {
  const Span first = peek().span;
  switch (kindAt(0)) {
    case LeftBrace: return parseBlock();
    case If: return parseIf();
    case While: return parseWhile();
    case Do: return parseDoWhile();
    case For: return parseFor();
    case Try: return parseTry();
    case Switch: {
      auto* statement = make<ast::SwitchStmt>();
      parseSwitch(*statement, false);
      return statement;
    }
    case Synchronized: {
      auto* statement = make<ast::Synchronized>();
      statement->lock = parseCondition();
      statement->body = parseBlock();
      return statement;
    }
    case Else: fail(first, "This 'else' has no 'if'. Look for a stray ';' or missing braces after the 'if'.");
    case Catch:
    case Finally: fail(first, "This " + quoted(textOf(first)) + " has no 'try' before it.");
    case Case:
    case Default: fail(first, quoted(textOf(first)) + " can only be used directly inside a switch.");
    case Import: fail(first, "'import' belongs at the top of the file, before any class.");
    case Throws: fail(first, "An exception is thrown with 'throw', not 'throws'.");
    case Goto:
    case Const: fail(first, quoted(textOf(first)) + " is a reserved word that Java does not use.");
    default: break;
  }
  if (at(Identifier) && kindAt(1) == Colon) {
    auto* labeled = make<ast::Labeled>();
    labeled->label = parseName();
    advance();
    labeled->body = parseSubstatement();
    return labeled;
  }
  ast::Stmt* statement = parseSimpleStatement();
  expectCloser(Semicolon);
  return statement;
}

// A statement that ends with a ';', up to that.
ast::Stmt* Parser::parseSimpleStatement() {
  const auto withLabel = [this](auto* jump) {
    if (at(Identifier) && (!peek().startsLine || kindAt(1) == Semicolon)) jump->label = parseName();
    return jump;
  };
  const auto withValue = [this](auto* exit) {
    exit->value = parseExpression();
    return exit;
  };
  if (at(Semicolon)) return make<ast::Empty>();
  if (accept(Break)) return withLabel(make<ast::Break>());
  if (accept(Continue)) return withLabel(make<ast::Continue>());
  if (accept(Throw)) return withValue(make<ast::Throw>());
  if (accept(Return)) return at(Semicolon) || at(RightBrace) ? make<ast::Return>() : withValue(make<ast::Return>());
  if (startsYield()) {
    advance();
    return withValue(make<ast::Yield>());
  }
  if (accept(Assert)) {
    auto* assertion = make<ast::Assert>();
    assertion->condition = parseExpression();
    if (accept(Colon)) assertion->message = parseExpression();
    return assertion;
  }
  return parseExpressionStatement();
}

// Without the ';'.
ast::Locals* Parser::parseLocals() {
  const uint32_t begin = here();
  auto* locals = make<ast::Locals>();
  const ast::ModifierList modifiers = parseVariableModifiers();
  const ast::Type* type = parseType();
  locals->variables = parseDeclarators(modifiers, type);
  if (locals->variables.size() > 1 && type->name.text == "var") {
    log().report(locals->variables[1]->name.span, "'var' declares only one variable at a time.");
  }
  return finish(locals, begin);
}

// Expression | [Expression '.'] [TypeArguments] ('this' | 'super') Arguments
ast::Stmt* Parser::parseExpressionStatement() {
  const uint32_t begin = here();
  const bool mayCallConstructor = index() == constructorCallIndex_;
  if (mayCallConstructor && startsConstructorCall(0)) return parseConstructorCall(nullptr);
  const ast::Expr* expression = parseExpression();
  if (at(Dot)) {  // Only a constructor call stops an expression at a dot.
    advance();
    if (!mayCallConstructor) failMisplacedConstructorCall();
    return parseConstructorCall(expression);
  }
  auto* statement = make<ast::ExpressionStmt>();
  statement->expression = at(Semicolon) ? checkedAsStatement(expression) : expression;
  return finish(statement, begin);
}

bool Parser::startsConstructorCall(size_t ahead) {
  if (kindAt(ahead) == Less) ahead = skipTypeArguments(ahead, 0).value_or(ahead);
  return (kindAt(ahead) == This || kindAt(ahead) == Super) && kindAt(ahead + 1) == LeftParen;
}

ast::Stmt* Parser::parseConstructorCall(const ast::Expr* outer) {
  parseTypeArguments();
  auto* call = make<ast::ConstructorCall>();
  if (outer != nullptr && at(This)) failMissing("'super'");
  call->isSuper = advance().kind == Super;
  call->outer = outer;
  call->arguments = parseArguments();
  return call;
}

void Parser::failMisplacedConstructorCall() {
  fail(peek().span, "A call of 'this(...)' or 'super(...)' must be the first statement of a constructor.");
}

const ast::Expr* Parser::checkedAsStatement(const ast::Expr* expression) {
  if (hasEffect(*expression)) return expression;
  const auto* binary = expression->tryAs<ast::Binary>();
  log().report(binary != nullptr ? binary->opSpan : expression->span,
               binary != nullptr && binary->op == ast::BinaryOp::Equal
                   ? "This is not a statement: '==' only compares. To assign, write '='."
                   : "This is not a statement: its value is not used.");
  return expression;
}

}  // namespace shufflelab::java::syntax
