#include "core/java/compiler/check/tree_builder.h"

#include <algorithm>
#include <stdexcept>

#include "core/java/common/utf.h"
#include "core/java/compiler/check/constants.h"

namespace shufflelab::java {

using tree::Expr;
using tree::Stmt;
using Kind = Expr::Kind;

Expr* TreeBuilder::make(Kind kind, TypeRef type, Span span, std::vector<Expr*> operands) {
  return make({.kind = kind, .type = type, .span = span, .operands = std::move(operands)});
}

Expr* TreeBuilder::constant(TypeRef type, Constant value, Span span) {
  return make({.kind = Kind::Constant, .type = type, .span = span, .constant = std::move(value)});
}

Expr* TreeBuilder::integer(int64_t value, Span span, ValueKind kind) {
  return constant(types_.primitive(kind), convertConstant({.integer = value}, ValueKind::Long, kind), span);
}

Expr* TreeBuilder::text(std::string_view utf8, Span span) {
  return constant(types_.string(), {.text = toUtf16(utf8)}, span);
}

Expr* TreeBuilder::classLiteral(TypeRef subject, Span span) {
  subject = types_.erasure(subject);
  const TypeRef argument =
      subject->is(ValueKind::Void) ? symbols_.libraryClass("java.lang.Void").raw : types_.boxed(subject);
  return make({.kind = Kind::ClassLiteral,
               .type = types_.classType(symbols_.libraryClass("java.lang.Class"), {argument}),
               .span = span,
               .subject = subject});
}

Expr* TreeBuilder::read(Local& local, Span span) {
  return make({.kind = Kind::Local, .type = types_.capture(local.type), .span = span, .local = &local});
}

Expr* TreeBuilder::read(FieldSymbol& field, Expr* receiver, Span span) {
  Expr* node = make({.kind = Kind::Field, .type = symbols_.typeOf(field), .span = span, .field = &field});
  if (field.has(kStatic)) {
    node->dropped = receiver;
  } else {
    node->operands = {convertReference(receiver, field.owner->raw)};
  }
  return node;
}

Expr* TreeBuilder::assign(Expr* target, Expr* value) {
  return make(Kind::Assign, target->type, target->span, {target, convert(value, target->type)});
}

Expr* TreeBuilder::call(MethodSymbol& method, std::vector<Expr*> operands, Span span) {
  const Signature& signature = symbols_.signatureOf(method);
  const size_t first = operands.size() - method.arity;
  for (size_t i = 0; i < method.arity; ++i) operands[first + i] = convert(operands[first + i], signature.parameters[i]);
  return make({.kind = Kind::Call,
               .type = types_.erasure(signature.result),
               .span = span,
               .operands = std::move(operands),
               .method = &method});
}

Expr* TreeBuilder::call(std::string_view owner, std::string_view name, const Types& parameters,
                        std::vector<Expr*> operands, Span span) {
  const auto erasesTo = [&](TypeRef declared, TypeRef wanted) { return types_.erasure(declared) == wanted; };
  for (MethodSymbol* method : symbols_.methodsNamed(symbols_.libraryClass(owner), name)) {
    if (method->arity == parameters.size() &&
        std::ranges::equal(symbols_.signatureOf(*method).parameters, parameters, erasesTo)) {
      return call(*method, std::move(operands), span);
    }
  }
  throw std::logic_error(concat("ShuffleLab's library lacks ", owner, ".", name, "(", namesOf(parameters), ")."));
}

Expr* TreeBuilder::binary(ast::BinaryOp op, Expr* left, Expr* right, Span span) {
  using Op = ast::BinaryOp;
  const Kind kind = op == Op::LogicalAnd  ? Kind::And
                    : op == Op::LogicalOr ? Kind::Or
                    : op >= Op::Equal     ? Kind::Compare
                                          : Kind::Arithmetic;
  const TypeRef type = kind == Kind::Arithmetic ? left->type : types_.primitive(ValueKind::Boolean);
  if (left->is(Kind::Constant) && right->is(Kind::Constant)) {
    if (auto value = fold(op, left->type->value, left->constant, right->constant))
      return constant(type, std::move(*value), span);
  }
  return make({.kind = kind, .type = type, .span = span, .operands = {left, right}, .op = op});
}

Expr* TreeBuilder::concatenable(Expr* value) {
  if (value->is(Kind::Constant)) {
    return constant(types_.string(), {.text = textOf(value->constant, value->type->value)}, value->span);
  }
  if (value->type->isIntegral() || value->is(Kind::Null) || types_.isString(value->type)) return value;
  return call("java.lang.String", "valueOf", {value->type->isPrimitive() ? value->type : types_.object()}, {value},
              value->span);
}

Expr* TreeBuilder::concatenate(Expr* left, Expr* right, Span span) {
  left = concatenable(left);
  right = concatenable(right);
  // As long as javac allows. Constants that each double the last would otherwise fill the compiler's memory.
  constexpr size_t kLongestConstant = 65535;
  if (left->is(Kind::Constant) && right->is(Kind::Constant) &&
      left->constant.text.size() + right->constant.text.size() <= kLongestConstant) {
    left->constant.text += right->constant.text;
    left->span = span;
    return left;
  }
  Expr* node = left->is(Kind::Concat) ? left : make(Kind::Concat, types_.string(), span, {left});
  node->span = span;
  node->operands.push_back(right);
  return node;
}

Expr* TreeBuilder::reify(Expr* value, TypeRef type) {
  const TypeRef erased = types_.erasure(type);
  const TypeRef known = types_.erasure(value->type);
  if (type->isPrimitive() || types_.isSubtype(known, erased)) {
    value->type = type;
    return value;
  }
  value->type = known;
  return make({.kind = Kind::Cast,
               .type = type,
               .span = value->span,
               .operands = {value},
               .subject = erased,
               .isImplicit = true});
}

Expr* TreeBuilder::convertReference(Expr* value, TypeRef to) {
  const TypeRef erased = types_.erasure(to);
  if (value->isImplicit && value->subject == erased) return value;
  Expr* bare = value->isImplicit ? value->operands[0] : value;
  if (types_.isSubtype(types_.erasure(bare->type), erased)) return bare;
  return make({.kind = Kind::Cast, .type = to, .span = value->span, .operands = {bare}, .subject = erased});
}

Expr* TreeBuilder::convert(Expr* value, TypeRef to) {
  const TypeRef from = value->type;
  if (from->isError() || to->isError()) return value;
  if (!to->isPrimitive()) {
    if (!from->isPrimitive()) return convertReference(value, to);
    const TypeRef content = types_.unboxed(to)->isPrimitive() ? types_.unboxed(to) : from;
    return call(types_.boxed(content)->symbol->binaryName, "valueOf", {content}, {convert(value, content)},
                value->span);
  }
  if (!from->isPrimitive()) {
    const TypeRef content = types_.unboxed(from)->isPrimitive() ? types_.unboxed(from) : to;
    const TypeRef box = types_.boxed(content);
    return convert(
        call(box->symbol->binaryName, nameOf(content) + "Value", {}, {convertReference(value, box)}, value->span), to);
  }
  if (from == to) return value;
  if (value->is(Kind::Constant))
    return constant(to, convertConstant(value->constant, from->value, to->value), value->span);
  return make(Kind::Convert, to, value->span, {value});
}

Stmt* TreeBuilder::block(std::vector<Stmt*> statements, Span span) {
  const bool completes = std::ranges::all_of(statements, &Stmt::completes);
  return make(
      Stmt{.kind = Stmt::Kind::Block, .span = span, .statements = std::move(statements), .completes = completes});
}

Stmt* TreeBuilder::evaluate(Expr* value) {
  return make(Stmt{.kind = Stmt::Kind::Expression, .span = value->span, .value = value});
}

Stmt* TreeBuilder::declare(Local& local, Expr* value) {
  return make(Stmt{.kind = Stmt::Kind::Declare, .span = local.span, .value = value, .local = &local});
}

Stmt* TreeBuilder::branch(Expr* condition, Stmt* then, Stmt* otherwise) {
  return make(Stmt{.kind = Stmt::Kind::If,
                   .span = condition->span,
                   .value = condition,
                   .body = then,
                   .otherwise = otherwise,
                   .completes = then->completes || otherwise == nullptr || otherwise->completes});
}

Stmt* TreeBuilder::leave(Stmt::Kind kind, Expr* value, Span span, Stmt* target) {
  return make(Stmt{.kind = kind, .span = span, .value = value, .target = target, .completes = false});
}

Stmt* TreeBuilder::guard(Stmt* body, std::vector<tree::Catch> catches, Stmt* finally) {
  const bool completes =
      (body->completes ||
       std::ranges::any_of(catches, [](const tree::Catch& clause) { return clause.body->completes; })) &&
      (finally == nullptr || finally->completes);
  return make(Stmt{.kind = Stmt::Kind::Try,
                   .span = body->span,
                   .body = body,
                   .otherwise = finally,
                   .catches = std::move(catches),
                   .completes = completes});
}

}  // namespace shufflelab::java
