// Unary, binary and assignment operators.

#include <algorithm>
#include <array>

#include "core/java/compiler/check/checker.h"

namespace shufflelab::java {

using tree::Expr;
using Kind = Expr::Kind;
using Op = ast::BinaryOp;

namespace {

// Later passes recurse into the left operand of any operator but a concatenation, with several frames a level.
constexpr int kMaxChainedOperations = 500;

std::string_view spellingOf(Op op) {
  static constexpr std::array kSpellings = {"+",   "-",  "*",  "/", "%",  "&", "|",  "^",  "<<", ">>",
                                            ">>>", "==", "!=", "<", "<=", ">", ">=", "&&", "||"};
  return kSpellings[static_cast<size_t>(op)];
}

// A constructor or initializer may set its own class's final fields; flow analysis sees that it does so once.
bool mayInitialize(const Expr& target, const Function& function) {
  const FieldSymbol& field = *target.field;
  const MethodSymbol& method = *function.method;
  if (field.owner != method.owner || field.syntax == nullptr || field.syntax->initializer != nullptr) return false;
  if (field.has(kStatic)) return method.origin == MethodSymbol::Origin::StaticInitializer;
  return method.isConstructor() && target.operands[0]->local == function.parameters[0] &&
         !(method.syntax != nullptr && method.syntax->compact);
}

}  // namespace

TypeRef Checker::promote(TypeRef a, TypeRef b) {
  return types_.primitive(std::max({types_.unboxed(a)->value, types_.unboxed(b)->value, ValueKind::Int}));
}

Expr* Checker::checkUnary(const ast::Unary& unary, const Scope& scope) {
  using Unary = ast::UnaryOp;
  const bool updates = unary.op >= Unary::PreIncrement;
  Expr* operand = updates ? checkTarget(*unary.operand, scope) : checkValue(*unary.operand, scope);
  if (operand->type->isError()) return operand;
  const TypeRef content = types_.unboxed(operand->type);
  if (unary.op == Unary::Not          ? !content->is(ValueKind::Boolean)
      : unary.op == Unary::Complement ? !content->isIntegral()
                                      : !content->isNumeric()) {
    return fail(scope, unary.span,
                concat("This operator cannot be used on a value of type ", nameOf(operand->type), "."));
  }
  if (updates) {
    const bool increments = unary.op == Unary::PreIncrement || unary.op == Unary::PostIncrement;
    Expr* node = update(operand, increments ? Op::Add : Op::Subtract, build_.integer(1, unary.span), unary.span, scope);
    node->isPostfix = unary.op >= Unary::PostIncrement;
    return node;
  }
  const TypeRef type = unary.op == Unary::Not ? content : promote(content, content);
  operand = build_.convert(operand, type);
  const bool isConstant = operand->is(Kind::Constant);
  switch (unary.op) {
    case Unary::Not:
      return isConstant ? build_.integer(1 - operand->constant.integer, unary.span, ValueKind::Boolean)
                        : build_.make(Kind::Not, type, unary.span, {operand});
    case Unary::Complement:
      return build_.binary(Op::Xor, operand, build_.integer(-1, unary.span, type->value), unary.span);
    case Unary::Minus:
      return isConstant ? build_.binary(Op::Multiply, operand, build_.integer(-1, unary.span, type->value), unary.span)
                        : build_.make(Kind::Negate, type, unary.span, {operand});
    default: return operand;
  }
}

Expr* Checker::checkBinary(const ast::Binary& binary, const Scope& scope) {
  // A chain of + may be thousands long, so its left spine is walked without recursion.
  std::vector<const ast::Binary*> spine = {&binary};
  while (const auto* inner = spine.back()->left->tryAs<ast::Binary>()) spine.push_back(inner);
  Expr* left = checkValue(*spine.back()->left, scope);
  for (int depth = 0; !spine.empty(); spine.pop_back()) {
    const ast::Binary& next = *spine.back();
    if (!left->is(Kind::Concat) && !left->is(Kind::Constant) && ++depth > kMaxChainedOperations) {
      return fail(scope, next.opSpan,
                  concat("This expression has more than ", std::to_string(kMaxChainedOperations),
                         " operators: split it into several statements."));
    }
    const bool isLogical = next.op == Op::LogicalAnd || next.op == Op::LogicalOr;
    Expr* right = checkValue(*next.right, isLogical ? withBindings(scope, *left, next.op == Op::LogicalAnd) : scope);
    left = operate(next.op, left, right, next.opSpan, scope);
  }
  return left;
}

Expr* Checker::operate(Op op, Expr* left, Expr* right, Span span, const Scope& scope) {
  if (left->type->isError() || right->type->isError()) return build_.error(span);
  if (op == Op::Add && (types_.isString(left->type) || types_.isString(right->type)))
    return build_.concatenate(left, right, span);
  const TypeRef a = types_.unboxed(left->type);
  const TypeRef b = types_.unboxed(right->type);
  const auto on = [&](TypeRef type) {
    return build_.binary(op, build_.convert(left, type), build_.convert(right, type), span);
  };
  const bool areBooleans = a->is(ValueKind::Boolean) && b->is(ValueKind::Boolean);
  const bool areIntegers = a->isIntegral() && b->isIntegral();
  const bool areNumbers = a->isNumeric() && b->isNumeric();
  switch (op) {
    case Op::LogicalAnd:
    case Op::LogicalOr:
      if (areBooleans) return on(a);
      break;
    case Op::And:
    case Op::Or:
    case Op::Xor:
      if (areBooleans || areIntegers) return on(areBooleans ? a : promote(a, b));
      break;
    case Op::ShiftLeft:
    case Op::ShiftRight:
    case Op::ShiftRightUnsigned:
      if (!areIntegers) break;
      return build_.binary(op, build_.convert(left, promote(a, a)),
                           build_.convert(right, types_.primitive(ValueKind::Int)), span);
    case Op::Equal:
    case Op::NotEqual:
      if (left->type->isPrimitive() || right->type->isPrimitive()) {
        if (areBooleans || areNumbers) return on(areBooleans ? a : promote(a, b));
        if (a->isPrimitive() == b->isPrimitive() || a->is(Type::Kind::Null) || b->is(Type::Kind::Null)) break;
      }
      if (types_.isCastable(types_.boxed(left->type), types_.boxed(right->type))) return on(types_.object());
      break;
    default:
      if (areNumbers) return on(promote(a, b));
  }
  return fail(scope, span,
              concat("The operator ", spellingOf(op), " cannot be used between ", nameOf(left->type), " and ",
                     nameOf(right->type), "."));
}

Expr* Checker::checkTarget(const ast::Expr& expr, const Scope& scope) {
  if (const auto* parenthesized = expr.tryAs<ast::Parenthesized>()) return checkTarget(*parenthesized->inner, scope);
  if (const auto* index = expr.tryAs<ast::Index>()) return checkIndex(*index, scope);
  if (expr.kind != ast::ExprKind::Identifier && expr.kind != ast::ExprKind::Select) {
    return fail(scope, expr.span, "Only a variable, a field or an array's element can be changed.");
  }
  Expr* target = checkName(expr, scope, true);
  if (target->is(Kind::Length)) return fail(scope, expr.span, "An array's length cannot be changed.");
  if (target->is(Kind::Local) && target->local->isFinal && target->local->hasInitializer) {
    return fail(scope, expr.span, concat(target->local->name, " is final, so it cannot be changed."));
  }
  if (target->is(Kind::Field) && target->field->has(kFinal) && !mayInitialize(*target, *scope.function)) {
    return fail(scope, expr.span, concat(target->field->name, " is final, so it cannot be changed."));
  }
  return target;
}

Expr* Checker::checkAssign(const ast::Assign& assignment, const Scope& scope) {
  Expr* target = checkTarget(*assignment.target, scope);
  if (assignment.compound)
    return update(target, assignment.op, checkValue(*assignment.value, scope), assignment.span, scope);
  Expr* value = bind(*prepare(*assignment.value, scope), target->type);
  return build_.make(Kind::Assign, types_.capture(target->type), assignment.span, {target, value});
}

Expr* Checker::update(Expr* target, Op op, Expr* operand, Span span, const Scope& scope) {
  const TypeRef type = target->type;
  Local& old = temporary(scope, target->is(Kind::Field) ? symbols_.typeOf(*target->field) : type, span);
  Expr* result = operate(op, build_.reify(build_.read(old, target->span), type), operand, span, scope);
  if (result->type->isError()) return result;
  // ++ narrows into any box, but += only into the box of its own result.
  const bool isStep = operand->span.begin == span.begin;
  if (!types_.isCastable(result->type, isStep ? types_.unboxed(type) : type)) {
    return fail(
        scope, span,
        concat("The result is of type ", nameOf(result->type), ", which cannot be stored in ", nameOf(type), "."));
  }
  return build_.make({.kind = Kind::Update,
                      .type = type,
                      .span = span,
                      .operands = {target, build_.convert(result, type)},
                      .local = &old});
}

}  // namespace shufflelab::java
