// Values, operators and conditions.

#include <algorithm>
#include <stdexcept>

#include "core/java/compiler/emit/generator.h"
#include "core/java/compiler/emit/opcodes.h"

namespace shufflelab::java {

using tree::Expr;
using Kind = Expr::Kind;

namespace {

bool mayAssignLocals(const Expr* expr) {
  if (expr == nullptr) return false;
  if (expr->is(Kind::Switch) ||
      ((expr->is(Kind::Assign) || expr->is(Kind::Update)) && expr->operands[0]->is(Kind::Local)))
    return true;
  return mayAssignLocals(expr->dropped) || std::ranges::any_of(expr->operands, mayAssignLocals) ||
         std::ranges::any_of(expr->stores, mayAssignLocals, &tree::Store::value);
}

bool isIntConstant(const Expr& expr) { return expr.is(Kind::Constant) && expr.type->value <= ValueKind::Int; }

}  // namespace

void Generator::into(const Expr& expr, Register to) {
  const Assembler::RegisterScope scope(out_);
  out_.move(to, value(expr, to));
}

void Generator::discard(const Expr& expr) {
  if (expr.is(Kind::Update)) {
    update(expr, false);
  } else {
    value(expr.isImplicit ? *expr.operands[0] : expr);
  }
}

std::vector<Register> Generator::values(std::span<Expr* const> exprs, const Expr* following) {
  size_t lastAssignment = mayAssignLocals(following) ? exprs.size() : 0;
  for (size_t i = exprs.size(); i-- > 1 && lastAssignment == 0;) {
    if (mayAssignLocals(exprs[i])) lastAssignment = i;
  }
  std::vector<Register> registers;
  for (size_t i = 0; i < exprs.size(); ++i) {
    registers.push_back(i < lastAssignment ? out_.take(exprs[i]->type->value) : value(*exprs[i]));
    if (i < lastAssignment) into(*exprs[i], registers.back());
  }
  return registers;
}

void Generator::mayMeetNull(const Expr& user, NullUse use) {
  out_.at(user.span.begin);
  nullSites_.push_back({out_.position(), use, &user});
}

Register Generator::value(const Expr& expr, Hint hint) {
  switch (expr.kind) {
    case Kind::Local: return registers_[expr.local->index];
    case Kind::Assign: return assign(expr);
    case Kind::Update: return update(expr, true);
    case Kind::New: return create(expr);
    case Kind::NewArray: {
      const std::vector<Register> lengths = values(expr.operands);
      out_.at(expr.span.begin);
      return newArray(expr.type, lengths, lengths.size() == 1 ? hint : Hint{});
    }
    case Kind::ArrayLiteral: return arrayLiteral(expr);
    case Kind::Sequence:
      for (size_t i = 0; i + 1 < expr.operands.size(); ++i) discard(*expr.operands[i]);
      return value(*expr.operands.back(), hint);
    case Kind::Cast:
    case Kind::NotNull: {
      // A failed cast must leave a variable as it was, or the variable would hold the wrong class.
      const bool isGuarded = std::ranges::any_of(
          enclosures_, [](const Enclosure& around) { return around.stmt->kind == Stmt::Kind::Try; });
      const Register checked = value(*expr.operands[0], isGuarded ? Hint{} : hint);
      out_.at(expr.span.begin);
      if (expr.is(Kind::Cast)) {
        out_.emit(Op::CheckCast, checked).type = &loader_.classOf(expr.subject);
      } else {
        if (expr.isLock) mayMeetNull(expr);
        out_.emit(Op::CheckNull, checked);
      }
      return checked;
    }
    case Kind::Switch: {
      const Register result = out_.take(expr.type->value);
      const Assembler::RegisterScope scope(out_);
      switchOn(*expr.statement, result);
      return result;
    }
    case Kind::Convert:
      if (conversionOps(expr.operands[0]->type->value, expr.type->value).empty()) return value(*expr.operands[0], hint);
      break;
    default: break;
  }
  return compute(expr, destination(expr, hint));
}

Register Generator::compute(const Expr& expr, Register to) {
  const Assembler::RegisterScope scope(out_);
  switch (expr.kind) {
    case Kind::Constant:
    case Kind::Null: return constant(expr, to);
    case Kind::ClassLiteral: out_.emit(Op::LoadClass, to).type = &loader_.classOf(expr.subject); break;
    case Kind::Field:
    case Kind::Element: load(placeOf(expr, nullptr), to); break;
    case Kind::Length: {
      const Register array = value(*expr.operands[0]);
      mayMeetNull(expr);
      out_.emit(Op::ArrayLength, to, array);
      break;
    }
    case Kind::Call: call(expr, to); break;
    case Kind::Convert: convert(expr.operands[0]->type->value, expr.type->value, value(*expr.operands[0]), to); break;
    case Kind::Negate: out_.emit(negateOp(expr.type->value), to, value(*expr.operands[0])); break;
    case Kind::Arithmetic: arithmetic(expr, to); break;
    case Kind::Concat: concatenate(expr, to); break;
    case Kind::InstanceOf: {
      const Register object = value(*expr.operands[0]);
      if (expr.local != nullptr) out_.move(registers_[expr.local->index], object);
      out_.emit(Op::InstanceOf, to, object).type = &loader_.classOf(expr.subject);
      break;
    }
    case Kind::Error: throw std::logic_error("A tree with errors cannot be compiled.");
    default: {
      const bool chooses = expr.is(Kind::Conditional);
      const Label otherwise = out_.newLabel();
      const Label end = out_.newLabel();
      branch(chooses ? *expr.operands[0] : expr, false, otherwise);
      chooses ? into(*expr.operands[1], to) : integer(to, 1);
      out_.jump(Op::Jump, end);
      out_.place(otherwise);
      chooses ? into(*expr.operands[2], to) : integer(to, 0);
      out_.place(end);
    }
  }
  return to;
}

Register Generator::constant(const Expr& expr, Register to) {
  Slot& slot = out_.emit(Op::Constant, to).value;
  switch (expr.type->value) {
    case ValueKind::Reference:
      slot.ref = expr.is(Kind::Null) ? nullptr : loader_.image().literal(expr.constant.text);
      break;
    case ValueKind::Long: slot.l = expr.constant.integer; break;
    case ValueKind::Float: slot.f = static_cast<float>(expr.constant.real); break;
    case ValueKind::Double: slot.d = expr.constant.real; break;
    default: slot.i = static_cast<int32_t>(expr.constant.integer);
  }
  return to;
}

void Generator::convert(ValueKind from, ValueKind to, Register source, Register target) {
  for (const Op op : conversionOps(from, to)) out_.emit(op, target, std::exchange(source, target));
}

void Generator::arithmetic(const Expr& expr, Register to) {
  using Binary = ast::BinaryOp;
  const Expr* left = expr.operands[0];
  const Expr* right = expr.operands[1];
  if (isIntConstant(*left) && (expr.op == Binary::Add || expr.op == Binary::Multiply)) std::swap(left, right);
  const auto number = static_cast<int32_t>(right->constant.integer);
  const std::optional<Op> immediate =
      expr.type->value <= ValueKind::Int && isIntConstant(*right) ? immediateOp(expr.op, number) : std::nullopt;
  if (immediate) {
    out_.emit(*immediate, to, value(*left)).immediate = {.k = number};
    return;
  }
  const std::vector<Register> operands = values(expr.operands);
  out_.emit(arithmeticOp(expr.op, expr.type->value), to, operands[0], operands[1]);
}

void Generator::concatenate(const Expr& expr, Register to) {
  const std::vector<Register> sources = values(expr.operands);
  ConcatSite site;
  for (size_t i = 0; i < sources.size(); ++i) {
    const ValueKind kind = expr.operands[i]->type->value;
    site.parts.push_back({sources[i], kind < ValueKind::Char ? ValueKind::Int : kind});
  }
  out_.emit(Op::Concat, to).concat = &out_.code().concats.emplace_back(std::move(site));
}

void Generator::branch(const Expr& condition, bool when, Label target) {
  const Assembler::RegisterScope scope(out_);
  switch (condition.kind) {
    case Kind::Constant:
      if (condition.isConstant(when)) out_.jump(Op::Jump, target);
      break;
    case Kind::Not: branch(*condition.operands[0], !when, target); break;
    case Kind::And:
    case Kind::Or: {
      const bool decisive = condition.is(Kind::Or);
      const Label skip = out_.newLabel();
      branch(*condition.operands[0], decisive, decisive == when ? target : skip);
      branch(*condition.operands[1], when, target);
      out_.place(skip);
      break;
    }
    case Kind::Compare: compare(condition, when, target); break;
    default: out_.jump(when ? Op::IfNeIntK : Op::IfEqIntK, target, value(condition));
  }
}

void Generator::compare(const Expr& comparison, bool when, Label target) {
  const Expr& left = *comparison.operands[0];
  const Expr& right = *comparison.operands[1];
  if (isIntConstant(right)) {
    out_.jump(immediateBranchOp(comparison.op, when), target, value(left)).immediate.k =
        static_cast<int32_t>(right.constant.integer);
    return;
  }
  if (left.is(Kind::Null) || right.is(Kind::Null)) {
    out_.jump((comparison.op == ast::BinaryOp::Equal) == when ? Op::IfNull : Op::IfNotNull, target,
              value(left.is(Kind::Null) ? right : left));
    return;
  }
  std::vector<Register> operands = values(comparison.operands);
  if (left.type->is(ValueKind::Float)) {
    for (Register& operand : operands) {
      const Register narrow = std::exchange(operand, out_.take(ValueKind::Double));
      convert(ValueKind::Float, ValueKind::Double, narrow, operand);
    }
  }
  const Branch test = branchOp(comparison.op, left.type->value, when);
  out_.jump(test.op, target, operands[test.swapsOperands ? 1 : 0], operands[test.swapsOperands ? 0 : 1]);
}

}  // namespace shufflelab::java
