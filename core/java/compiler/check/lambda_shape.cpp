#include "core/java/compiler/check/lambda_shape.h"

namespace shufflelab::java {
namespace {

using Kind = ast::StmtKind;

const ast::Return* firstReturn(const ast::Stmt* stmt);

const ast::Return* firstReturn(const ast::Stmts& statements) {
  for (const ast::Stmt* stmt : statements) {
    if (const ast::Return* found = firstReturn(stmt)) return found;
  }
  return nullptr;
}

const ast::Return* firstReturn(const ast::Stmt* stmt) {
  if (stmt == nullptr) return nullptr;
  ast::Stmts inner;
  switch (stmt->kind) {
    case Kind::Return: return &stmt->as<ast::Return>();
    case Kind::Block: inner = stmt->as<ast::Block>().statements; break;
    case Kind::If: inner = {stmt->as<ast::If>().then, stmt->as<ast::If>().otherwise}; break;
    case Kind::While: inner = {stmt->as<ast::While>().body}; break;
    case Kind::DoWhile: inner = {stmt->as<ast::DoWhile>().body}; break;
    case Kind::For: inner = {stmt->as<ast::For>().body}; break;
    case Kind::ForEach: inner = {stmt->as<ast::ForEach>().body}; break;
    case Kind::Labeled: inner = {stmt->as<ast::Labeled>().body}; break;
    case Kind::Synchronized: inner = {stmt->as<ast::Synchronized>().body}; break;
    case Kind::Switch:
      for (const ast::Case& clause : stmt->as<ast::SwitchStmt>().cases)
        inner.insert(inner.end(), clause.body.begin(), clause.body.end());
      break;
    case Kind::Try:
      inner = {stmt->as<ast::Try>().body, stmt->as<ast::Try>().finally};
      for (const ast::Catch& clause : stmt->as<ast::Try>().catches) inner.push_back(clause.body);
      break;
    default: break;
  }
  return firstReturn(inner);
}

// Errs towards yes; the checker knows for sure once it has chosen a target.
bool mayNeverComplete(const ast::Block& block) {
  if (block.statements.empty()) return false;
  const ast::Stmt& last = *block.statements.back();
  if (const auto* loop = last.tryAs<ast::While>()) return loop->condition->kind == ast::ExprKind::Literal;
  if (const auto* loop = last.tryAs<ast::For>()) return loop->condition == nullptr;
  return last.kind != Kind::Expression && last.kind != Kind::Locals && last.kind != Kind::ForEach;
}

}  // namespace

LambdaShape shapeOf(const ast::Lambda& lambda) {
  if (lambda.expression != nullptr) return {.fitsVoid = hasEffect(*lambda.expression), .fitsValue = true};
  const ast::Return* exit = firstReturn(lambda.block);
  if (exit == nullptr) return {.fitsVoid = true, .fitsValue = mayNeverComplete(*lambda.block)};
  return {.fitsVoid = exit->value == nullptr, .fitsValue = exit->value != nullptr};
}

}  // namespace shufflelab::java
