// throw and try, and the statements that are lowered to try.

#include <tuple>

#include "core/java/compiler/check/checker.h"

namespace shufflelab::java {

using tree::Expr;
using tree::Stmt;

Stmt* Checker::checkThrow(const ast::Throw& stmt, const Scope& scope) {
  Expr* value = checkValue(*stmt.value, scope);
  if (!types_.isSubtype(value->type, throwable())) {
    value = fail(scope, stmt.value->span,
                 concat("Only a Throwable can be thrown, and this is of type ", nameOf(value->type), "."));
  }
  return build_.leave(Stmt::Kind::Throw, value, stmt.span);
}

Stmt* Checker::checkTry(const ast::Try& stmt, const Scope& scope) {
  // A jump out of the try never arrives if the finally block cannot complete.
  std::vector<std::tuple<Stmt*, bool, bool>> before;
  before.reserve(context_.targets.size());
  for (const Target& target : context_.targets)
    before.emplace_back(target.node, target.node->isBroken, target.node->isContinued);
  scope.function->hasFinally |= stmt.finally != nullptr || !stmt.resources.empty();
  Stmt* body = checkResources(stmt, 0, scope);
  std::vector<tree::Catch> catches;
  catches.reserve(stmt.catches.size());
  for (const ast::Catch& clause : stmt.catches) catches.push_back(checkCatch(clause, scope));
  if (stmt.finally == nullptr) return build_.guard(body, std::move(catches), nullptr);
  for (auto& [node, isBroken, isContinued] : before) {
    std::swap(node->isBroken, isBroken);
    std::swap(node->isContinued, isContinued);
  }
  Stmt* finally = checkBlock(*stmt.finally, scope);
  for (const auto& [node, isBroken, isContinued] : before) {
    node->isBroken |= finally->completes && isBroken;
    node->isContinued |= finally->completes && isContinued;
  }
  return build_.guard(body, std::move(catches), finally);
}

tree::Catch Checker::checkCatch(const ast::Catch& clause, const Scope& scope) {
  Types caught;
  for (const ast::Type* written : clause.types) {
    TypeRef type = symbols_.resolve(*written, scope);
    if (type->is(Type::Kind::Variable) || !types_.isSubtype(type, throwable())) {
      type =
          fail(scope, written->span, concat(nameOf(type), " is not an exception class, so it cannot be caught."))->type;
    }
    for (const TypeRef earlier : caught) {
      if (!type->isError() && !earlier->isError() &&
          (types_.isSubtype(type, earlier) || types_.isSubtype(earlier, type))) {
        error(scope, written->span,
              concat("One of ", nameOf(earlier), " and ", nameOf(type),
                     " is a kind of the other: name only the wider one."));
      }
    }
    caught.push_back(type);
  }
  Local& local = newLocal(scope, clause.variable->name, types_.leastUpperBound(caught));
  local.isFinal = caught.size() > 1 || (clause.variable->modifiers.flags & kFinal) != 0;
  return {&local, std::move(caught), checkBlock(*clause.body, declare(local, scope))};
}

// The try's body inside its resources from `index` on, lowered as section 14.20.3.1 of the specification has it.
Stmt* Checker::checkResources(const ast::Try& stmt, size_t index, const Scope& scope) {
  if (index == stmt.resources.size()) return checkBlock(*stmt.body, scope);
  const ast::Resource& written = stmt.resources[index];
  const Scope* inner = &scope;
  Stmt* open = nullptr;
  if (written.variable != nullptr) {
    open = checkLocal(*written.variable, inner);
  } else {
    Expr* value = checkValue(*written.existing, scope);
    open = build_.declare(temporary(scope, value->type, written.existing->span), value);
  }
  Local& resource = *open->local;
  resource.isFinal = true;
  const Span span = resource.span;
  Stmt* body = checkResources(stmt, index + 1, *inner);
  if (!types_.isSubtype(resource.type, symbols_.libraryClass("java.lang.AutoCloseable").raw)) {
    error(scope, span, concat(nameOf(resource.type), " is not AutoCloseable, so try cannot close it."));
    return build_.block({open, body}, stmt.span);
  }

  const auto read = [&](Local& local) { return build_.read(local, span); };
  const auto isSet = [&](Local& local) {
    return build_.binary(ast::BinaryOp::NotEqual, read(local), build_.null(span), span);
  };
  const auto close = [&] { return build_.evaluate(callOn(read(resource), "close", scope)); };
  Local& failure = temporary(scope, throwable(), span);
  Local& caught = temporary(scope, throwable(), span);
  Local& suppressed = temporary(scope, throwable(), span);
  Stmt* remember = build_.block({build_.evaluate(build_.assign(read(failure), read(caught))),
                                 build_.leave(Stmt::Kind::Throw, read(caught), span)},
                                span);
  Stmt* suppress = build_.evaluate(
      build_.call("java.lang.Throwable", "addSuppressed", {throwable()}, {read(failure), read(suppressed)}, span));
  Stmt* closeQuietly = build_.guard(close(), {{&suppressed, {throwable()}, suppress}}, nullptr);
  Stmt* finally = build_.branch(isSet(resource), build_.branch(isSet(failure), closeQuietly, close()), nullptr);
  return build_.block({open, build_.declare(failure, build_.null(span)),
                       build_.guard(body, {{&caught, {throwable()}, remember}}, finally)},
                      stmt.span);
}

Stmt* Checker::synchronize(Expr* lock, Stmt* body, const Scope& scope) {
  if (scope.file->isLibrary) return body;  // The library's code is never preempted.
  const Span span = lock->span;
  Local& held = temporary(scope, types_.object(), span);
  const auto monitors = [&](std::string_view name) {
    return build_.evaluate(
        build_.call("shufflelab.lang.Monitors", name, {types_.object()}, {build_.read(held, span)}, span));
  };
  Stmt* hold = build_.declare(held, build_.make(Expr::Kind::NotNull, held.type, span, {lock}));
  hold->value->isLock = true;
  return build_.block({hold, monitors("enter"), build_.guard(body, {}, monitors("exit"))}, body->span);
}

}  // namespace shufflelab::java
