// Fields, elements, calls and creation.

#include <algorithm>

#include "core/java/compiler/emit/generator.h"
#include "core/java/compiler/emit/opcodes.h"

namespace shufflelab::java {

using tree::Expr;
using Kind = Expr::Kind;

Generator::Place Generator::placeOf(const Expr& expr, const Expr* following) {
  if (expr.dropped != nullptr) discard(*expr.dropped);
  return {&expr, values(expr.operands, following)};
}

void Generator::accessField(Access access, FieldSymbol& symbol, Register value, Register object) {
  const bool gets = access == Access::Get;
  Field& field = loader_.fieldOf(symbol);
  if (symbol.has(kStatic)) {
    out_.emit(gets ? Op::GetStatic : Op::PutStatic, value).field = &field;
  } else {
    out_.emit(gets ? getFieldOp(field.kind) : putFieldOp(field.kind), value, object).immediate = {
        .k = static_cast<int32_t>(field.offset)};
  }
}

void Generator::load(const Place& place, Register to) {
  const Expr& expr = *place.expr;
  if (expr.is(Kind::Local)) return out_.move(to, registers_[expr.local->index]);
  place.parts.empty() ? out_.at(expr.span.begin) : mayMeetNull(expr);
  if (expr.is(Kind::Field))
    return accessField(Access::Get, *expr.field, to, place.parts.empty() ? Register{} : place.parts[0]);
  out_.emit(loadOp(expr.type->value), to, place.parts[0], place.parts[1]);
}

void Generator::store(const Place& place, Register from) {
  const Expr& expr = *place.expr;
  if (expr.is(Kind::Local)) return out_.move(registers_[expr.local->index], from);
  place.parts.empty() ? out_.at(expr.span.begin) : mayMeetNull(expr, NullUse::Write);
  if (expr.is(Kind::Field))
    return accessField(Access::Put, *expr.field, from, place.parts.empty() ? Register{} : place.parts[0]);
  out_.emit(storeOp(expr.type->value), from, place.parts[0], place.parts[1]);
}

Register Generator::assign(const Expr& expr) {
  const Expr& target = *expr.operands[0];
  if (target.is(Kind::Local)) {
    into(*expr.operands[1], registers_[target.local->index]);
    return registers_[target.local->index];
  }
  const Place place = placeOf(target, expr.operands[1]);
  const Register result = value(*expr.operands[1]);
  store(place, result);
  return result;
}

Register Generator::update(const Expr& expr, bool isUsed) {
  const Expr& target = *expr.operands[0];
  const Expr& next = *expr.operands[1];
  const bool keepsOld = isUsed && expr.isPostfix;
  if (target.is(Kind::Local) && !keepsOld) {
    const Register variable = registers_[expr.local->index] = registers_[target.local->index];
    into(next, variable);
    return variable;
  }
  const Place place = placeOf(target, &next);
  const Register old = registers_[expr.local->index] = out_.take(target.type->value);
  load(place, old);
  const Register result = value(next, target.is(Kind::Local) ? Hint{registers_[target.local->index]} : Hint{});
  store(place, result);
  return keepsOld ? old : result;
}

// The library's classes wait until one of their static fields is used, which no program can tell.
void Generator::initialize(ClassSymbol& symbol) {
  if (!function_.owner->isInterface() && symbols_.isSubclass(*function_.owner, symbol) && !symbol.isInterface()) return;
  if (symbol.isLibrary()) return;
  std::vector<ClassSymbol*> ancestors;
  symbols_.collectAncestors(symbol, ancestors);
  const auto runsCode = [&](ClassSymbol* ancestor) {
    return !ancestor->isLibrary() && loader_.classOf(*ancestor).hasInitializer;
  };
  if (std::ranges::any_of(ancestors, runsCode)) out_.emit(Op::Initialize).type = &loader_.classOf(symbol);
}

void Generator::invoke(MethodSymbol& method, bool isDirect, std::vector<Register> arguments, Register to) {
  isDirect |= method.isConstructor() || method.has(kPrivate | kFinal) || method.owner->has(kFinal);
  const Op op = method.has(kStatic) ? Op::CallStatic : isDirect ? Op::CallDirect : Op::CallVirtual;
  out_.emit(op, to).call = &out_.code().calls.emplace_back(CallSite{&loader_.methodOf(method), std::move(arguments)});
}

void Generator::call(const Expr& expr, Register to) {
  if (expr.dropped != nullptr) discard(*expr.dropped);
  std::vector<Register> arguments = values(expr.operands);
  if (expr.method->has(kStatic)) {
    out_.at(expr.span.begin);
    initialize(*expr.method->owner);
  } else {
    applyStores(expr, arguments[0]);
    mayMeetNull(expr);
  }
  invoke(*expr.method, expr.isDirect, std::move(arguments), to);
}

void Generator::applyStores(const Expr& expr, Register object) {
  for (const auto& [field, source] : expr.stores) {
    const Assembler::RegisterScope scope(out_);
    const Register given = value(*source);
    if (field != nullptr) {
      accessField(Access::Put, *field, given, object);
      continue;
    }
    for (const ClassSymbol::Capture& capture : source->type->symbol->captures) {
      const Register copy = out_.take(capture.field->type->value);
      accessField(Access::Get, *capture.field, copy, given);
      accessField(Access::Put, *capture.field, copy, object);
    }
  }
}

Register Generator::create(const Expr& expr) {
  const Register object = out_.take(ValueKind::Reference);
  const Assembler::RegisterScope scope(out_);
  out_.at(expr.span.begin);
  ClassSymbol& symbol = *expr.subject->symbol;
  if (symbol.isLambda() && expr.stores.empty()) {
    // A lambda that captures nothing is made once, and kept in its class's first field.
    const Label made = out_.newLabel();
    accessField(Access::Get, *symbol.fields[0], object, 0);
    out_.jump(Op::IfNotNull, made, object);
    out_.emit(Op::New, object).type = &loader_.classOf(symbol);
    accessField(Access::Put, *symbol.fields[0], object, 0);
    out_.place(made);
    return object;
  }
  initialize(symbol);
  out_.emit(Op::New, object).type = &loader_.classOf(expr.subject);
  applyStores(expr, object);
  if (expr.method != nullptr) {
    std::vector<Register> arguments = values(expr.operands);
    arguments.insert(arguments.begin(), object);
    out_.at(expr.span.begin);
    invoke(*expr.method, true, std::move(arguments), 0);
  }
  return object;
}

Register Generator::newArray(TypeRef type, std::span<const Register> lengths, Hint hint) {
  const Register array = hint ? *hint : out_.take(ValueKind::Reference);
  const Assembler::RegisterScope scope(out_);
  out_.emit(Op::NewArray, array, lengths[0]).type = &loader_.classOf(type);
  if (lengths.size() == 1) return array;
  // A negative length must throw even where the array around it is empty.
  for (const Register length : lengths.subspan(1)) {
    const Label valid = out_.newLabel();
    out_.jump(Op::IfGeIntK, valid, length);
    out_.emit(Op::NewArray, array, length).type = &loader_.classOf(type);
    out_.place(valid);
  }
  const Register index = out_.take(ValueKind::Int);
  const Label fill = out_.newLabel();
  const Label test = out_.newLabel();
  integer(index, 0);
  out_.jump(Op::Jump, test);
  out_.place(fill);
  out_.emit(Op::StoreRef, newArray(type->element, lengths.subspan(1)), array, index);
  out_.emit(Op::AddIntK, index, index).immediate = {.k = 1};
  out_.place(test);
  out_.jump(Op::IfLtInt, fill, index, lengths[0]);
  return array;
}

Register Generator::arrayLiteral(const Expr& expr) {
  const Register index = out_.take(ValueKind::Int);
  integer(index, static_cast<int32_t>(expr.operands.size()));
  const Register array = newArray(expr.type, {&index, 1});
  for (size_t i = 0; i < expr.operands.size(); ++i) {
    const Assembler::RegisterScope scope(out_);
    const Register element = value(*expr.operands[i]);
    integer(index, static_cast<int32_t>(i));
    out_.emit(storeOp(expr.type->element->value), element, array, index);
  }
  return array;
}

}  // namespace shufflelab::java
