// The bodies that the language writes for enums, records and bridges.

#include "core/java/compiler/check/checker.h"
#include "core/java/compiler/model/members.h"

namespace shufflelab::java {

using tree::Expr;
using tree::Stmt;
using Origin = MethodSymbol::Origin;
using Op = ast::BinaryOp;

Stmt* Checker::implicitBody(MethodSymbol& method, const Scope& scope) {
  ClassSymbol& owner = *method.owner;
  const Span span = method.span;
  Expr* result = nullptr;
  if (method.origin == Origin::EnumValues) {
    result = build_.make(Expr::Kind::ArrayLiteral, method.signature.result, span);
    for (FieldSymbol* field : owner.fields) {
      if (field->ordinal >= 0) result->operands.push_back(build_.read(*field, nullptr, span));
    }
  } else if (method.origin == Origin::EnumValueOf) {
    Expr* type = build_.classLiteral(owner.raw, span);
    result = build_.call("java.lang.Enum", "valueOf", {types_.erasure(type->type), types_.string()},
                         {type, build_.read(*scope.function->parameters[0], span)}, span);
  } else {
    result = recordMethodResult(method, scope);
  }
  return build_.leave(Stmt::Kind::Return, build_.convert(result, method.signature.result), span);
}

// The body of a native method's bridge.
Stmt* Checker::forwardToNative(MethodSymbol& method) {
  std::vector<Expr*> operands;
  operands.reserve(method.function->parameters.size());
  for (Local* parameter : method.function->parameters) operands.push_back(build_.read(*parameter, method.span));
  Expr* call = build_.call(method, std::move(operands), method.span);
  call->isDirect = true;
  return call->type->is(ValueKind::Void) ? build_.evaluate(call) : build_.leave(Stmt::Kind::Return, call, method.span);
}

Stmt* Checker::initializeEnumConstant(FieldSymbol& field, const Scope& scope) {
  const ast::EnumConstant& syntax = field.owner->syntax->constants[field.ordinal];
  const Span span = syntax.name.span;
  symbols_.index().note(scope, {.span = span, .field = &field});
  const Invocation call = constructorCall(field.type, prepare(syntax.arguments, scope), span);
  const std::optional<Candidate> chosen = choose(call, scope);
  Expr* creation = chosen ? finish(*construct(call, *chosen, nullptr, syntax.body, span, scope)) : build_.error(span);
  ClassSymbol& base = symbols_.libraryClass("java.lang.Enum");
  creation->stores.push_back({findField(symbols_, base, "name", *base.file), build_.text(field.name, span)});
  creation->stores.push_back({findField(symbols_, base, "ordinal", *base.file), build_.integer(field.ordinal, span)});
  return build_.evaluate(build_.assign(build_.read(field, nullptr, span), creation));
}

std::vector<Stmt*> Checker::storeComponents(const Scope& scope) {
  const std::vector<Local*>& parameters = scope.function->parameters;
  std::vector<Stmt*> stores;
  for (size_t i = 1; i < parameters.size(); ++i) {
    const Span span = parameters[i]->span;
    Expr* component = build_.read(*scope.owner->fields[i - 1], build_.read(*parameters[0], span), span);
    stores.push_back(build_.evaluate(build_.assign(component, build_.read(*parameters[i], span))));
  }
  return stores;
}

Expr* Checker::recordMethodResult(MethodSymbol& method, const Scope& scope) {
  ClassSymbol& record = *method.owner;
  const Span span = method.span;
  const std::vector<Local*>& parameters = scope.function->parameters;
  const auto valueOf = [&](FieldSymbol& field, Local& holder) {
    return build_.read(field, build_.read(holder, span), span);
  };
  if (method.origin == Origin::RecordAccessor)
    return valueOf(*findField(symbols_, record, method.name, *record.file), *parameters[0]);

  const TypeRef object = types_.object();
  Expr* result = nullptr;
  if (method.origin == Origin::RecordToString) {
    result = build_.text(concat(record.name, "["), span);
  } else if (method.origin == Origin::RecordHashCode) {
    result = build_.integer(0, span);
  } else {
    result = build_.make({.kind = Expr::Kind::InstanceOf,
                          .type = method.signature.result,
                          .span = span,
                          .operands = {build_.read(*parameters[1], span)},
                          .subject = record.raw});
  }
  for (size_t i = 0; i < record.syntax->components.size(); ++i) {
    FieldSymbol& field = *record.fields[i];
    Expr* own = valueOf(field, *parameters[0]);
    const TypeRef type = own->type;
    const std::string box = type->isPrimitive() ? types_.boxed(type)->symbol->binaryName : "";
    if (method.origin == Origin::RecordToString) {
      result = build_.concatenate(
          build_.concatenate(result, build_.text(concat(i == 0 ? "" : ", ", field.name, "="), span), span), own, span);
    } else if (method.origin == Origin::RecordHashCode) {
      Expr* hash = box.empty() ? build_.call("java.util.Objects", "hashCode", {object}, {own}, span)
                               : build_.call(box, "hashCode", {type}, {own}, span);
      result = build_.binary(Op::Add, build_.binary(Op::Multiply, result, build_.integer(31, span), span), hash, span);
    } else {
      Expr* other = valueOf(field, *parameters[1]);
      Expr* same = box.empty() ? build_.call("java.util.Objects", "equals", {object, object}, {own, other}, span)
                               : build_.binary(Op::Equal, build_.call(box, "compare", {type, type}, {own, other}, span),
                                               build_.integer(0, span), span);
      result = build_.binary(Op::LogicalAnd, result, same, span);
    }
  }
  return method.origin == Origin::RecordToString ? build_.concatenate(result, build_.text("]", span), span) : result;
}

}  // namespace shufflelab::java
