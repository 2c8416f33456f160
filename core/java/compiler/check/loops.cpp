// The four kinds of loop, all lowered to one.

#include "core/java/compiler/check/checker.h"

namespace shufflelab::java {

using tree::Expr;
using tree::Stmt;

Stmt* Checker::checkLoopBody(Stmt& loop, const ast::Stmt& syntax, const ast::Stmt& body, const Scope& scope) {
  symbols_.index().note(scope, body.span);
  context_.targets.push_back({&loop, &syntax});
  Stmt* checked = checkNested(body, scope);
  context_.targets.pop_back();
  return checked;
}

Stmt* Checker::checkLoop(const ast::Stmt& syntax, const ast::Expr* condition, const ast::Stmt& body,
                         const ast::Exprs& updates, const Scope*& scope) {
  Stmt& loop = *build_.make(
      Stmt{.kind = Stmt::Kind::Loop, .span = syntax.span, .testsFirst = syntax.kind != ast::StmtKind::DoWhile});
  if (!loop.testsFirst) loop.body = checkLoopBody(loop, syntax, body, *scope);
  loop.value =
      condition != nullptr ? checkCondition(*condition, *scope) : build_.integer(1, syntax.span, ValueKind::Boolean);
  if (loop.testsFirst) {
    const Scope& inner = withBindings(*scope, *loop.value, true);
    if (loop.value->isConstant(false))
      error(inner, body.span, "This statement can never be reached, as the loop's condition is false.");
    loop.body = checkLoopBody(loop, syntax, body, inner);
    for (const ast::Expr* update : updates) loop.statements.push_back(build_.evaluate(check(*update, inner)));
  }
  const bool reachesTest = loop.testsFirst || loop.body->completes || loop.isContinued;
  loop.completes = loop.isBroken || (reachesTest && !loop.value->isConstant(true));
  if (!loop.isBroken) scope = &withBindings(*scope, *loop.value, false);
  return &loop;
}

Stmt* Checker::checkFor(const ast::For& loop, const Scope& scope) {
  const Scope* inner = &scope;
  std::vector<Stmt*> statements;
  checkStatements(loop.initializers, inner, loop.span.end, statements);
  statements.push_back(checkLoop(loop, loop.condition, *loop.body, loop.updates, inner));
  return build_.block(std::move(statements), loop.span);
}

Stmt* Checker::checkForEach(const ast::ForEach& syntax, const Scope& scope) {
  const Span span = syntax.iterable->span;
  const Scope* inner = &scope;
  std::vector<Stmt*> statements;
  const auto hold = [&](Expr* value) -> Local& {
    Local& local = temporary(*inner, value->type, span);
    inner = &declare(local, *inner);
    statements.push_back(build_.declare(local, value));
    return local;
  };
  Stmt& loop = *build_.make(Stmt{.kind = Stmt::Kind::Loop, .span = syntax.span});
  Expr* source = checkValue(*syntax.iterable, scope);
  const TypeRef site = types_.memberSite(source->type);
  Expr* element = nullptr;
  if (site->is(Type::Kind::Array)) {
    const TypeRef intType = types_.primitive(ValueKind::Int);
    Local& array = hold(source);
    Local& length = hold(build_.make(Expr::Kind::Length, intType, span, {build_.read(array, span)}));
    Local& index = hold(build_.integer(0, span));
    loop.value = build_.binary(ast::BinaryOp::Less, build_.read(index, span), build_.read(length, span), span);
    loop.statements = {
        build_.evaluate(update(build_.read(index, span), ast::BinaryOp::Add, build_.integer(1, span), span, scope))};
    element = build_.make(Expr::Kind::Element, types_.capture(site->element), span,
                          {build_.read(array, span), build_.read(index, span)});
  } else {
    if (!site->isError() && types_.asSuper(site, symbols_.libraryClass("java.lang.Iterable")) == nullptr) {
      source = fail(
          scope, span,
          concat("for (... : ...) needs an array or an Iterable, and this is of type ", nameOf(source->type), "."));
    }
    Local& iterator = hold(callOn(source, "iterator", scope));
    loop.value = callOn(build_.read(iterator, span), "hasNext", scope);
    element = callOn(build_.read(iterator, span), "next", scope);
  }
  const ast::Variable& variable = *syntax.variable;
  Local& local =
      newLocal(*inner, variable.name,
               isVar(variable.type) ? types_.denotable(element->type) : symbols_.resolve(*variable.type, scope));
  local.isFinal = (variable.modifiers.flags & kFinal) != 0;
  if (!types_.isConvertible(element->type, local.type)) {
    element = fail(scope, span,
                   concat("The elements are of type ", nameOf(element->type), ", not ", nameOf(local.type), "."));
  }
  Stmt* first = build_.declare(local, build_.convert(element, local.type));
  loop.body = build_.block({first, checkLoopBody(loop, syntax, *syntax.body, declare(local, *inner))}, syntax.span);
  statements.push_back(&loop);
  return build_.block(std::move(statements), syntax.span);
}

}  // namespace shufflelab::java
