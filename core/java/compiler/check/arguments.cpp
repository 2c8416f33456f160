// Brings an expression and its target type together.

#include <algorithm>

#include "core/java/compiler/check/checker.h"
#include "core/java/compiler/check/constants.h"
#include "core/java/compiler/check/overloads.h"

namespace shufflelab::java {

using tree::Expr;
using Kind = Argument::Kind;

namespace {

// An int constant may be assigned to a narrower type that holds it.
bool fitsAsConstant(const Expr& value, TypeRef narrow) {
  return value.is(Expr::Kind::Constant) && value.type->isIntegral() && !value.type->is(ValueKind::Long) &&
         narrow->isIntegral() && narrow->value < ValueKind::Int &&
         convertConstant(value.constant, ValueKind::Int, narrow->value).integer == value.constant.integer;
}

std::string describeMismatch(TypeRef found, TypeRef wanted) {
  if (found->is(ValueKind::Void)) return "This call returns nothing, so it has no value to use.";
  if (found->isNumeric() && wanted->isNumeric()) {
    return concat("Converting ", nameOf(found), " to ", nameOf(wanted),
                  " may lose information; if that is meant, add the cast (", nameOf(wanted), ").");
  }
  const Naming naming = nameOf(found) == nameOf(wanted) ? Naming::Qualified : Naming::Simple;
  return concat("This is of type ", nameOf(found, naming), ", but ", nameOf(wanted, naming), " is needed here.");
}

}  // namespace

Argument* Checker::typed(Expr* node, const Scope& scope) {
  return symbols_.arena().make<Argument>(Kind::Typed, node->span, &scope, node);
}

Argument* Checker::prepare(const ast::Expr& expr, const Scope& scope) {
  Argument* argument = nullptr;
  switch (expr.kind) {
    case ast::ExprKind::Parenthesized: return prepare(*expr.as<ast::Parenthesized>().inner, scope);
    case ast::ExprKind::Call: argument = prepareCall(expr.as<ast::Call>(), scope); break;
    case ast::ExprKind::New: argument = prepareNew(expr.as<ast::New>(), scope); break;
    case ast::ExprKind::Conditional: argument = prepareConditional(expr.as<ast::Conditional>(), scope); break;
    case ast::ExprKind::Switch: argument = prepareSwitch(expr.as<ast::SwitchExpr>(), scope); break;
    case ast::ExprKind::MethodReference: argument = prepareReference(expr.as<ast::MethodReference>(), scope); break;
    case ast::ExprKind::Lambda:
      argument = typed(build_.error(expr.span), scope);
      argument->kind = Kind::Lambda;
      break;
    default: argument = typed(checkStandalone(expr, scope), scope);
  }
  argument->span = expr.span;
  argument->syntax = &expr;
  return argument;
}

Arguments Checker::prepare(const ast::Exprs& exprs, const Scope& scope) {
  Arguments arguments;
  for (const ast::Expr* expr : exprs) arguments.push_back(prepare(*expr, scope));
  return arguments;
}

Expr* Checker::check(const ast::Expr& expr, const Scope& scope, TypeRef target) {
  if (const auto* initializer = expr.tryAs<ast::ArrayInitializer>())
    return checkArrayInitializer(*initializer, scope, target);
  return bind(*prepare(expr, scope), target);
}

Expr* Checker::checkValue(const ast::Expr& expr, const Scope& scope) {
  Expr* value = check(expr, scope);
  return value->type->is(ValueKind::Void) ? fail(scope, expr.span, describeMismatch(value->type, nullptr)) : value;
}

Expr* Checker::finish(Argument& argument) {
  if (argument.isFunction()) {
    return fail(*argument.scope, argument.span,
                "A lambda or method reference needs a functional interface as its target type.");
  }
  if (argument.kind == Kind::Branches) argument.node = finishBranches(argument);
  solve(argument.problem);
  argument.kind = Kind::Typed;
  return argument.node;
}

Expr* Checker::finishBranches(Argument& argument) {
  std::vector<Expr*> values;
  Types boxes;
  for (const auto& branch : argument.branches) {
    values.push_back(finish(*branch.argument));
    if (values.back()->type->isError()) return values.back();
    boxes.push_back(types_.boxed(values.back()->type));
  }
  const auto all = [&](const auto& holds) { return std::ranges::all_of(values, holds); };
  const auto content = [&](const Expr* value) { return types_.unboxed(value->type); };
  TypeRef type = values[0]->type;
  if (all([&](const Expr* value) { return types_.isSame(value->type, type); })) {
    if (type->is(ValueKind::Void)) type = types_.object();
  } else if (all([&](const Expr* value) { return content(value)->is(ValueKind::Boolean); })) {
    type = content(values[0]);
  } else if (all([&](const Expr* value) { return content(value)->isNumeric(); })) {
    for (const Expr* value : values) type = promote(type, value->type);
    for (const ValueKind kind : {ValueKind::Short, ValueKind::Char, ValueKind::Byte}) {
      const TypeRef narrow = types_.primitive(kind);
      const auto fits = [&](const Expr* value) {
        return types_.isSubtype(content(value), narrow) ||
               (value->type->is(ValueKind::Int) && fitsAsConstant(*value, narrow));
      };
      if (all(fits) && !all([&](const Expr* value) { return content(value) != narrow; })) type = narrow;
    }
  } else {
    std::erase(boxes, types_.primitive(ValueKind::Void));
    type = types_.leastUpperBound(boxes);
  }
  for (size_t i = 0; i < values.size(); ++i)
    *argument.branches[i].place = assignTo(values[i], type, *argument.branches[i].argument);
  argument.node->type = types_.capture(type);
  return argument.node;
}

Expr* Checker::assignTo(Expr* value, TypeRef target, const Argument& origin) {
  const bool lacksSupertype = value->type->symbol != nullptr && value->type->symbol->lacksSupertype;
  if (types_.isConvertible(value->type, target) || fitsAsConstant(*value, types_.unboxed(target)))
    return build_.convert(value, target);
  return lacksSupertype ? build_.error(origin.span)
                        : fail(*origin.scope, origin.span, describeMismatch(value->type, target));
}

Expr* Checker::bind(Argument& argument, TypeRef target) {
  Problem problem;
  Expr* node = bind(argument, target, problem);
  solve(problem);
  return node;
}

Expr* Checker::bind(Argument& argument, TypeRef target, Problem& problem) {
  target = settled(target);
  Expr* node = argument.node;
  if (argument.isFunction()) {
    constrainParameters(argument, target);
    problem.deferred.push_back({&argument, target});
    return node;
  }
  if (argument.kind == Kind::Branches) {
    for (const auto& branch : argument.branches) *branch.place = bind(*branch.argument, target, problem);
    problem.finishers.emplace_back([this, node, target] { node->type = types_.solved(target); });
    return node;
  }
  const size_t before = types_.mark();
  if (argument.kind == Kind::Generic) {
    const TypeRef result = types_.capture(settled(node->type));
    if (target->isPrimitive()) {
      if (result->is(Type::Kind::Inference) && unboxedBoundOf(types_, *result->inference) == nullptr &&
          !types_.isSubtype(types_.boxed(target), result)) {
        types_.rollBack(before);
      }
      finish(argument);
    } else if (types_.isSubtypeUnchecked(result, target)) {
      problem.absorb(argument.problem);
    } else {
      types_.rollBack(before);
      finish(argument);
    }
  }
  if (argument.kind == Kind::Typed) {
    if (node->type->isError()) types_.abandonAllIn(target);
    if (TypeSystem::isProper(target)) return assignTo(node, types_.solved(target), argument);
    if (!types_.isConvertible(node->type, target)) {
      types_.rollBack(before);
      return fail(*argument.scope, argument.span, describeMismatch(node->type, target));
    }
  }
  Expr* converted = build_.make(Expr::Kind::Error, types_.error(), argument.span, {node});
  problem.finishers.emplace_back(
      [this, converted, node, target] { *converted = *build_.convert(node, types_.solved(target)); });
  return converted;
}

// Prefers a function whose parameter types do not wait for another's result.
size_t Checker::nextDeferred(const Problem& problem) {
  const size_t count = problem.deferred.size();
  if (count == 1) return 0;
  std::vector<std::vector<InferenceVariable*>> inputs(count);
  std::vector<std::vector<InferenceVariable*>> outputs(count);
  for (size_t i = 0; i < count; ++i) {
    const TypeRef target = problem.deferred[i].target;
    const std::optional<Signature> function = functionTypeOf(symbols_, target);
    for (const TypeRef parameter : function ? function->parameters : Types{target})
      TypeSystem::collectUnsolved(parameter, inputs[i]);
    if (function) TypeSystem::collectUnsolved(function->result, outputs[i]);
  }
  for (size_t i = 0; i < count; ++i) {
    bool waits = false;
    for (size_t other = 0; other < count; ++other) {
      waits |= other != i && std::ranges::find_first_of(inputs[i], outputs[other]) != inputs[i].end();
    }
    if (!waits) return i;
  }
  return 0;
}

void Checker::solve(Problem& problem) {
  while (!problem.deferred.empty()) {
    const auto next = problem.deferred.begin() + static_cast<ptrdiff_t>(nextDeferred(problem));
    const Problem::Deferred function = *next;
    problem.deferred.erase(next);
    checkFunction(*function.argument, function.target, problem);
  }
  for (InferenceVariable* variable : problem.variables) types_.solve(*variable);
  for (const auto& finisher : std::exchange(problem, {}).finishers) finisher();
}

}  // namespace shufflelab::java
