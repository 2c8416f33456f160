// Blocks, declarations, branches and jumps.

#include <algorithm>

#include "core/java/compiler/check/checker.h"

namespace shufflelab::java {

using tree::Expr;
using tree::Stmt;
using Syntax = ast::StmtKind;

bool Checker::isVar(const ast::Type* type) {
  return type->kind == ast::Type::Kind::Named && type->qualifier == nullptr && type->name.text == "var";
}

Stmt* Checker::checkStatement(const ast::Stmt& stmt, const Scope*& scope) {
  switch (stmt.kind) {
    case Syntax::Block: return checkBlock(stmt.as<ast::Block>(), *scope);
    case Syntax::Expression: return build_.evaluate(check(*stmt.as<ast::ExpressionStmt>().expression, *scope));
    case Syntax::ConstructorCall: return checkConstructorCall(stmt.as<ast::ConstructorCall>(), *scope);
    case Syntax::If: return checkIf(stmt.as<ast::If>(), scope);
    case Syntax::While: return checkLoop(stmt, stmt.as<ast::While>().condition, *stmt.as<ast::While>().body, {}, scope);
    case Syntax::DoWhile:
      return checkLoop(stmt, stmt.as<ast::DoWhile>().condition, *stmt.as<ast::DoWhile>().body, {}, scope);
    case Syntax::For: return checkFor(stmt.as<ast::For>(), *scope);
    case Syntax::ForEach: return checkForEach(stmt.as<ast::ForEach>(), *scope);
    case Syntax::Labeled: return checkLabeled(stmt.as<ast::Labeled>(), *scope);
    case Syntax::Break: return checkJump(stmt, stmt.as<ast::Break>().label, *scope);
    case Syntax::Continue: return checkJump(stmt, stmt.as<ast::Continue>().label, *scope);
    case Syntax::Yield: return checkYield(stmt.as<ast::Yield>(), *scope);
    case Syntax::Return: return checkReturn(stmt.as<ast::Return>(), *scope);
    case Syntax::Throw: return checkThrow(stmt.as<ast::Throw>(), *scope);
    case Syntax::Switch: return checkSwitch(stmt.as<ast::SwitchStmt>(), stmt.span, *scope, nullptr);
    case Syntax::Try: return checkTry(stmt.as<ast::Try>(), *scope);
    case Syntax::Synchronized: {
      const auto& guarded = stmt.as<ast::Synchronized>();
      Expr* lock = checkValue(*guarded.lock, *scope);
      if (lock->type->isPrimitive())
        lock = fail(*scope, guarded.lock->span, "synchronized needs an object, not a primitive value.");
      return synchronize(lock, checkBlock(*guarded.body, *scope), *scope);
    }
    case Syntax::LocalClass: {
      ClassSymbol& symbol = symbols_.enterLocalClass(*stmt.as<ast::LocalClass>().declaration, *scope);
      Scope& inner = symbols_.extend(*scope);
      inner.localClass = &symbol;
      scope = &inner;
      checkLocalClass(symbol);
      break;
    }
    case Syntax::Assert: {
      // Assertions are off, as they are in Hadoop's JVMs; they are checked but never run.
      const auto& assertion = stmt.as<ast::Assert>();
      std::vector<Stmt*> parts = {build_.evaluate(checkCondition(*assertion.condition, *scope))};
      if (assertion.message != nullptr) parts.push_back(build_.evaluate(checkValue(*assertion.message, *scope)));
      return build_.branch(build_.integer(0, stmt.span, ValueKind::Boolean), build_.block(std::move(parts), stmt.span),
                           nullptr);
    }
    case Syntax::Locals:
    case Syntax::Empty: break;
  }
  return build_.block({}, stmt.span);
}

Stmt* Checker::checkNested(const ast::Stmt& stmt, const Scope& scope) {
  const Scope* inner = &scope;
  return checkStatement(stmt, inner);
}

void Checker::checkStatements(const ast::Stmts& statements, const Scope*& scope, uint32_t end,
                              std::vector<Stmt*>& into) {
  const ast::Stmt* outer = context_.statement;
  bool reachable = true;
  for (const ast::Stmt* stmt : statements) {
    if (!reachable) error(*scope, stmt->span, "This statement can never be reached.");
    context_.statement = stmt;
    symbols_.diagnostics().blame({});
    const Scope* before = scope;
    if (const auto* locals = stmt->tryAs<ast::Locals>()) {
      for (const ast::Variable* variable : locals->variables) into.push_back(checkLocal(*variable, scope));
    } else {
      into.push_back(checkStatement(*stmt, scope));
    }
    reachable = into.back()->completes;
    if (scope != before) symbols_.index().note(*scope, Span{stmt->span.end, end});
  }
  context_.statement = outer;
}

Stmt* Checker::checkBlock(const ast::Block& block, const Scope& scope) {
  symbols_.index().note(scope, block.span);
  const Scope* inner = &scope;
  std::vector<Stmt*> statements;
  checkStatements(block.statements, inner, block.span.end, statements);
  return build_.block(std::move(statements), block.span);
}

Stmt* Checker::checkLocal(const ast::Variable& variable, const Scope*& scope) {
  Expr* value = nullptr;
  TypeRef type = nullptr;
  if (!isVar(variable.type)) {
    type = symbols_.resolve(*variable.type, *scope);
  } else {
    if (variable.initializer != nullptr) value = checkValue(*variable.initializer, *scope);
    if (value == nullptr || value->type->is(Type::Kind::Null)) {
      value = fail(*scope, variable.name.span,
                   concat("var needs a value that shows the type of ", variable.name.text, "."));
    }
    type = types_.denotable(value->type);
  }
  Local& local = newLocal(*scope, variable.name, type);
  local.isFinal = (variable.modifiers.flags & kFinal) != 0;
  local.hasInitializer = variable.initializer != nullptr;
  scope = &declare(local, *scope);
  if (value == nullptr && variable.initializer != nullptr) value = check(*variable.initializer, *scope, type);
  if (local.isFinal && value != nullptr && value->is(Expr::Kind::Constant) && value->type == type)
    local.constant = value->constant;
  return build_.declare(local, value);
}

Stmt* Checker::checkIf(const ast::If& stmt, const Scope*& scope) {
  Expr* condition = checkCondition(*stmt.condition, *scope);
  const Scope& whenTrue = withBindings(*scope, *condition, true);
  const Scope& whenFalse = withBindings(*scope, *condition, false);
  Stmt* then = checkNested(*stmt.then, whenTrue);
  Stmt* otherwise = stmt.otherwise != nullptr ? checkNested(*stmt.otherwise, whenFalse) : nullptr;
  // A pattern's variable stays in scope if the only way on is through its match.
  const bool otherwiseCompletes = otherwise == nullptr || otherwise->completes;
  if (then->completes != otherwiseCompletes) scope = then->completes ? &whenTrue : &whenFalse;
  return build_.branch(condition, then, otherwise);
}

Stmt* Checker::checkLabeled(const ast::Labeled& stmt, const Scope& scope) {
  if (std::ranges::contains(context_.targets, stmt.label.text, &Target::label)) {
    error(scope, stmt.label.span, concat("The label ", stmt.label.text, " is already in use."));
  }
  const ast::Stmt* labeled = stmt.body;
  while (const auto* inner = labeled->tryAs<ast::Labeled>()) labeled = inner->body;
  Stmt* block = build_.block({}, stmt.span);
  context_.targets.push_back({block, labeled, stmt.label.text});
  block->statements = {checkNested(*stmt.body, scope)};
  context_.targets.pop_back();
  block->completes = block->statements[0]->completes || block->isBroken;
  return block;
}

Stmt* Checker::checkJump(const ast::Stmt& stmt, const ast::Name& label, const Scope& scope) {
  const bool continues = stmt.kind == Syntax::Continue;
  const auto& targets = context_.targets;
  auto found = std::find_if(targets.rbegin(), targets.rend(), [&](const Target& target) {
    return target.yields != nullptr ||
           (target.label == label.text && (!continues || !label.text.empty() || target.node->kind == Stmt::Kind::Loop));
  });
  if (continues && found != targets.rend() && !found->label.empty()) {
    found = std::find_if(targets.rbegin(), targets.rend(), [loop = found->syntax](const Target& target) {
      return target.syntax == loop && target.node->kind == Stmt::Kind::Loop;
    });
  }
  if (found == targets.rend() || found->yields != nullptr) {
    error(scope, stmt.span,
          found != targets.rend() ? "Only yield can leave a switch expression."
          : !label.text.empty()
              ? concat("No ", continues ? "loop" : "statement", " around this one is labelled ", label.text, ".")
          : continues ? "continue must be inside a loop."
                      : "break must be inside a loop or a switch.");
    return build_.block({}, stmt.span);
  }
  (continues ? found->node->isContinued : found->node->isBroken) = true;
  return build_.leave(continues ? Stmt::Kind::Continue : Stmt::Kind::Break, nullptr, stmt.span, found->node);
}

Stmt* Checker::checkReturn(const ast::Return& stmt, const Scope& scope) {
  const TypeRef result = context_.result;
  if (result == nullptr ||
      std::ranges::any_of(context_.targets, [](const Target& target) { return target.yields != nullptr; })) {
    error(scope, stmt.span,
          result == nullptr ? "An initializer cannot return." : "Only yield can leave a switch expression.");
    if (result == nullptr) return build_.block({}, stmt.span);
  } else if (stmt.value == nullptr) {
    if (!result->is(ValueKind::Void) && !result->isError())
      error(scope, stmt.span, concat("This return needs a value of type ", nameOf(result), "."));
  } else if (result->is(ValueKind::Void)) {
    error(scope, stmt.value->span, "This method is void, so it cannot return a value.");
  } else {
    return returnOf(*prepare(*stmt.value, scope), stmt.span);
  }
  return build_.leave(Stmt::Kind::Return, nullptr, stmt.span);
}

}  // namespace shufflelab::java
