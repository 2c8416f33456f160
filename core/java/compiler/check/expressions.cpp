// The expressions that are neither names, calls nor operators.

#include <algorithm>

#include "core/java/compiler/check/checker.h"

namespace shufflelab::java {

using tree::Expr;
using Kind = Expr::Kind;

Expr* Checker::checkStandalone(const ast::Expr& expr, const Scope& scope) {
  switch (expr.kind) {
    case ast::ExprKind::Literal: return checkLiteral(expr.as<ast::Literal>());
    case ast::ExprKind::Identifier:
    case ast::ExprKind::Select: return checkName(expr, scope, false);
    case ast::ExprKind::This: return checkThis(expr.as<ast::This>(), scope);
    case ast::ExprKind::NewArray: return checkNewArray(expr.as<ast::NewArray>(), scope);
    case ast::ExprKind::ArrayInitializer:
      return fail(scope, expr.span, "An array written as {...} needs a declared array type, or new T[] before it.");
    case ast::ExprKind::Index: {
      Expr* element = checkIndex(expr.as<ast::Index>(), scope);
      element->type = types_.capture(element->type);
      return element;
    }
    case ast::ExprKind::Unary: return checkUnary(expr.as<ast::Unary>(), scope);
    case ast::ExprKind::Binary: return checkBinary(expr.as<ast::Binary>(), scope);
    case ast::ExprKind::Assign: return checkAssign(expr.as<ast::Assign>(), scope);
    case ast::ExprKind::Cast: return checkCast(expr.as<ast::Cast>(), scope);
    case ast::ExprKind::InstanceOf: return checkInstanceOf(expr.as<ast::InstanceOf>(), scope);
    case ast::ExprKind::ClassLiteral: {
      const TypeRef type = symbols_.resolve(*expr.as<ast::ClassLiteral>().type, scope);
      if (type->is(Type::Kind::Variable))
        return fail(scope, expr.span, "A type parameter has no .class, as it is erased at run time.");
      return type->isError() ? build_.error(expr.span) : build_.classLiteral(type, expr.span);
    }
    default: return fail(scope, expr.span, "This is not a value.");
  }
}

Expr* Checker::checkLiteral(const ast::Literal& literal) {
  if (literal.type == ValueKind::Void) return build_.null(literal.span);
  const TypeRef type = literal.type == ValueKind::Reference ? types_.string() : types_.primitive(literal.type);
  return build_.constant(type, {literal.integer, literal.real, literal.text}, literal.span);
}

Expr* Checker::checkThis(const ast::This& expr, const Scope& scope) {
  ClassSymbol* owner = scope.owner;
  if (expr.qualifier != nullptr) {
    const TypeRef named = symbols_.resolve(*expr.qualifier, scope);
    while (owner != nullptr && owner != named->symbol) owner = owner->enclosing;
    if (owner == nullptr)
      return fail(scope, expr.qualifier->span, concat(nameOf(named), " is not a class around this code."));
  }
  return requireInstance(*owner, scope, expr.span, "this");
}

Expr* Checker::checkIndex(const ast::Index& index, const Scope& scope) {
  Expr* array = checkValue(*index.array, scope);
  Expr* position = check(*index.index, scope, types_.primitive(ValueKind::Int));
  const TypeRef type = types_.memberSite(array->type);
  if (type->isError()) return array;
  if (!type->is(Type::Kind::Array))
    return fail(scope, index.span, concat("[ ] needs an array, and this is of type ", nameOf(type), "."));
  return build_.make(Kind::Element, type->element, index.span, {array, position});
}

Expr* Checker::checkNewArray(const ast::NewArray& creation, const Scope& scope) {
  const TypeRef type = symbols_.resolve(*creation.type, scope);
  if (creation.initializer != nullptr) return checkArrayInitializer(*creation.initializer, scope, type);
  Expr* node = build_.make(Kind::NewArray, type, creation.span);
  for (const ast::Expr* length : creation.lengths)
    node->operands.push_back(check(*length, scope, types_.primitive(ValueKind::Int)));
  return types_.isReifiable(type)
             ? node
             : fail(scope, creation.span,
                    concat("An array of the generic type ", nameOf(type->element), " cannot be created."));
}

Expr* Checker::checkArrayInitializer(const ast::ArrayInitializer& initializer, const Scope& scope, TypeRef type) {
  if (type->isError()) return build_.error(initializer.span);
  if (!type->is(Type::Kind::Array))
    return fail(scope, initializer.span, concat("{...} makes an array, but ", nameOf(type), " is needed here."));
  if (!types_.isReifiable(type)) {
    return fail(scope, initializer.span,
                concat("An array of the generic type ", nameOf(type->element), " cannot be created."));
  }
  Expr* node = build_.make(Kind::ArrayLiteral, type, initializer.span);
  for (const ast::Expr* element : initializer.elements) node->operands.push_back(check(*element, scope, type->element));
  return node;
}

Expr* Checker::checkCast(const ast::Cast& cast, const Scope& scope) {
  Types parts;
  for (const ast::Type* part : cast.types) parts.push_back(symbols_.resolve(*part, scope));
  const TypeRef type = types_.intersection(parts);
  Argument& operand = *prepare(*cast.operand, scope);
  Expr* value = operand.isFunction() ? bind(operand, type) : finish(operand);
  if (type->isError()) return build_.error(cast.span);
  if (value->type->is(ValueKind::Void) || !types_.isCastable(value->type, type)) {
    return fail(scope, cast.span,
                concat("A value of type ", nameOf(value->type), " cannot be cast to ", nameOf(type), "."));
  }
  for (const TypeRef part : parts) value = build_.convert(value, part);
  if (value->type == type && value->is(Kind::Constant)) return value;
  return build_.make(Kind::Sequence, types_.capture(type), cast.span, {value});
}

Expr* Checker::checkInstanceOf(const ast::InstanceOf& test, const Scope& scope) {
  Expr* value = checkValue(*test.operand, scope);
  const TypeRef type = symbols_.resolve(*test.type, scope);
  if (value->type->isPrimitive() || type->isPrimitive())
    return fail(scope, test.span, "instanceof works on objects, not on primitive types.");
  if (!types_.isCastable(value->type, type)) {
    error(scope, test.span, concat("A value of type ", nameOf(value->type), " can never be a ", nameOf(type), "."));
  } else if (!types_.isReifiable(type) && value->type == types_.object()) {
    error(scope, test.type->span,
          concat("instanceof cannot test for ", nameOf(type), ", as type arguments are erased at run time."));
  }
  Expr* node = build_.make(Kind::InstanceOf, types_.primitive(ValueKind::Boolean), test.span,
                           {build_.convert(value, types_.object())});
  node->subject = types_.erasure(type);
  if (test.binding != nullptr) {
    node->local = &newLocal(scope, test.binding->name, type);
    node->local->isBinding = true;
  }
  return node;
}

Argument* Checker::prepareConditional(const ast::Conditional& conditional, const Scope& scope) {
  Expr* condition = checkCondition(*conditional.condition, scope);
  Argument* whenTrue = prepare(*conditional.whenTrue, withBindings(scope, *condition, true));
  Argument* whenFalse = prepare(*conditional.whenFalse, withBindings(scope, *condition, false));
  Expr* node =
      build_.make(Kind::Conditional, types_.error(), conditional.span, {condition, whenTrue->node, whenFalse->node});
  Argument* argument = typed(node, scope);
  argument->kind = Argument::Kind::Branches;
  argument->branches = {{whenTrue, &node->operands[1]}, {whenFalse, &node->operands[2]}};

  // Between numbers, booleans and null, the type does not depend on the target.
  const auto isPlain = [&](const Argument* branch) {
    const TypeRef type = branch->kind == Argument::Kind::Typed ? types_.unboxed(branch->node->type) : types_.error();
    return type->isPrimitive() || type->is(Type::Kind::Null);
  };
  const bool isConstant =
      whenTrue->node->type->isPrimitive() == whenFalse->node->type->isPrimitive() &&
      std::ranges::all_of(node->operands, [](const Expr* operand) { return operand->is(Kind::Constant); });
  if (isConstant || (isPlain(whenTrue) && isPlain(whenFalse))) {
    finish(*argument);
    if (isConstant && node->operands[1]->is(Kind::Constant))
      argument->node = node->operands[condition->isConstant(true) ? 1 : 2];
  }
  return argument;
}

}  // namespace shufflelab::java
