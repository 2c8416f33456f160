// A function's entry, and its statements.

#include <algorithm>

#include "core/java/compiler/emit/generator.h"

namespace shufflelab::java {

using tree::Stmt;

Generator::Generator(SymbolTable& symbols, Loader& loader, const Function& function)
    : symbols_(symbols),
      loader_(loader),
      function_(function),
      out_(static_cast<int>(function.parameters.size())),
      registers_(function.locals.size()) {}

std::unique_ptr<Code> Generator::generate(bool asBridge) {
  out_.at(function_.method->span.begin);
  for (size_t i = 0; i < function_.parameters.size(); ++i) {
    const Local& parameter = *function_.parameters[i];
    const Register argument = registers_[parameter.index] = static_cast<Register>(i);
    if (!asBridge || i == 0 || parameter.type->isPrimitive()) continue;
    Class& type = loader_.classOf(parameter.type);
    if (&type != &loader_.classOf(symbols_.types().object())) out_.emit(Op::CheckCast, argument).type = &type;
  }
  for (const Function::Capture& capture : function_.captures) {
    registers_[capture.copy->index] = out_.take(capture.copy->type->value);
    accessField(Access::Get, *capture.field, registers_[capture.copy->index], 0);
  }
  // A pattern's variable can outlive the statement that declares it.
  for (const Local* local : function_.locals) {
    if (local->isBinding) registers_[local->index] = out_.take(ValueKind::Reference);
  }
  statement(*function_.body);
  out_.at(std::max(function_.body->span.begin + 1, function_.body->span.end) - 1);
  out_.emit(Op::ReturnVoid);
  return out_.overflowed() || out_.isTooLong() ? nullptr : out_.finish();
}

void Generator::statements(const std::vector<Stmt*>& list) {
  for (const Stmt* stmt : list) statement(*stmt);
}

void Generator::statement(const Stmt& stmt) {
  if (out_.isTooLong()) return;
  out_.at(stmt.span.begin);
  if (stmt.kind == Stmt::Kind::Declare) {
    const Register variable = registers_[stmt.local->index] = out_.take(stmt.local->type->value);
    if (stmt.value != nullptr) into(*stmt.value, variable);
    return;
  }
  const Assembler::RegisterScope scope(out_);
  switch (stmt.kind) {
    case Stmt::Kind::Block:
      enclosures_.push_back({&stmt, out_.newLabel()});
      statements(stmt.statements);
      out_.place(enclosures_.back().exit);
      enclosures_.pop_back();
      break;
    case Stmt::Kind::Expression: discard(*stmt.value); break;
    case Stmt::Kind::If: choose(stmt); break;
    case Stmt::Kind::Loop: loop(stmt); break;
    case Stmt::Kind::Switch: switchOn(stmt, 0); break;
    case Stmt::Kind::Try: guard(stmt); break;
    case Stmt::Kind::Throw: {
      const Register exception = value(*stmt.value);
      out_.at(stmt.span.begin);
      nullSites_.push_back({out_.position(), NullUse::Throw, stmt.value});
      out_.emit(Op::Throw, exception);
      break;
    }
    default: leave(stmt);
  }
}

void Generator::choose(const Stmt& stmt) {
  if (stmt.value->is(Expr::Kind::Constant)) {
    if (const Stmt* taken = stmt.value->isConstant(true) ? stmt.body : stmt.otherwise) statement(*taken);
    return;
  }
  const Label otherwise = out_.newLabel();
  const Label end = out_.newLabel();
  branch(*stmt.value, false, otherwise);
  statement(*stmt.body);
  if (stmt.otherwise != nullptr && stmt.body->completes) out_.jump(Op::Jump, end);
  out_.place(otherwise);
  if (stmt.otherwise != nullptr) statement(*stmt.otherwise);
  out_.place(end);
}

// A loop is entered only at its top, as hot code needs it.
void Generator::loop(const Stmt& stmt) {
  const Label top = out_.newLabel();
  const Label exit = out_.newLabel();
  enclosures_.push_back({&stmt, exit, out_.newLabel()});
  out_.place(top);
  if (stmt.testsFirst) branch(*stmt.value, false, exit);
  statement(*stmt.body);
  out_.place(enclosures_.back().next);
  statements(stmt.statements);
  out_.at(stmt.span.begin);
  if (stmt.testsFirst) {
    out_.jump(Op::Jump, top);
  } else {
    branch(*stmt.value, true, top);
  }
  out_.place(exit);
  enclosures_.pop_back();
}

void Generator::switchOn(const Stmt& stmt, Register result) {
  const Register selector = value(*stmt.value);
  const Label exit = out_.newLabel();
  SwitchTable table{.defaultJump = exit};
  if (stmt.local != nullptr) {
    registers_[stmt.local->index] = selector;
    nullSites_.push_back({out_.position(), NullUse::Switch, stmt.value});
    out_.emit(Op::CheckNull, selector);
  }
  std::vector<Label> starts;
  for (const tree::Case& clause : stmt.cases) {
    const Label start = starts.emplace_back(out_.newLabel());
    if (clause.isDefault) table.defaultJump = start;
    for (const int32_t key : clause.keys) table.entries.push_back({key, start});
    for (const Expr* test : clause.tests) branch(*test, true, start);
  }
  if (table.entries.empty()) {
    out_.jump(Op::Jump, table.defaultJump);
  } else {
    out_.jumpByTable(selector, std::move(table));
  }
  enclosures_.push_back({.stmt = &stmt, .exit = exit, .result = result});
  for (size_t i = 0; i < starts.size(); ++i) {
    out_.place(starts[i]);
    statements(stmt.cases[i].body);
  }
  enclosures_.pop_back();
  out_.place(exit);
}

// Each way out of a try gets its own copy of the finally block.
void Generator::guard(const Stmt& stmt) {
  const Label end = out_.newLabel();
  const Register exception = out_.take(ValueKind::Reference);
  std::vector<std::pair<uint32_t, uint32_t>> guarded;
  const auto runGuarded = [&](const Stmt& body) {
    enclosures_.push_back({.stmt = &stmt, .guarded = {{out_.position(), 0}}});
    statement(body);
    enclosures_.back().guarded.back().second = out_.position();
    guarded.insert(guarded.end(), enclosures_.back().guarded.begin(), enclosures_.back().guarded.end());
    enclosures_.pop_back();
    if (body.completes) out_.jump(Op::Jump, end);
  };
  const auto handle = [&](size_t ranges, Class* type) {
    for (size_t i = 0; i < ranges; ++i)
      out_.code().handlers.push_back({guarded[i].first, guarded[i].second, out_.position(), type, exception});
  };
  runGuarded(*stmt.body);
  const size_t bodyRanges = guarded.size();
  for (const tree::Catch& clause : stmt.catches) {
    for (const TypeRef type : clause.types) handle(bodyRanges, &loader_.classOf(type));
    registers_[clause.local->index] = exception;
    runGuarded(*clause.body);
  }
  if (stmt.otherwise != nullptr) {
    handle(guarded.size(), nullptr);
    statement(*stmt.otherwise);
    out_.emit(Op::Throw, exception);
  }
  out_.place(end);
  if (stmt.otherwise != nullptr) statement(*stmt.otherwise);
}

void Generator::leave(const Stmt& jump) {
  const auto target = std::ranges::find(enclosures_, jump.target, &Enclosure::stmt);
  const size_t kept = jump.target != nullptr ? target - enclosures_.begin() + 1 : 0;
  const Enclosure goal = jump.target != nullptr ? *target : Enclosure{};
  const bool runsFinally = std::any_of(
      enclosures_.begin() + static_cast<ptrdiff_t>(kept), enclosures_.end(),
      [](const Enclosure& left) { return left.stmt->kind == Stmt::Kind::Try && left.stmt->otherwise != nullptr; });
  Register result = goal.result;
  if (jump.value != nullptr && jump.kind == Stmt::Kind::Return && !runsFinally) {
    result = value(*jump.value);
  } else if (jump.value != nullptr) {
    if (jump.kind == Stmt::Kind::Return) result = out_.take(jump.value->type->value);
    into(*jump.value, result);
  }

  std::vector<Enclosure> left;
  while (runsFinally && enclosures_.size() > kept) {
    Enclosure& enclosure = left.emplace_back(std::move(enclosures_.back()));
    enclosures_.pop_back();
    if (enclosure.stmt->kind != Stmt::Kind::Try) continue;
    enclosure.guarded.back().second = out_.position();
    if (enclosure.stmt->otherwise != nullptr) statement(*enclosure.stmt->otherwise);
  }
  out_.at(jump.span.begin);
  if (jump.kind == Stmt::Kind::Return) {
    out_.emit(jump.value != nullptr ? Op::Return : Op::ReturnVoid, result);
  } else {
    out_.jump(Op::Jump, jump.kind == Stmt::Kind::Continue ? goal.next : goal.exit);
  }
  for (; !left.empty(); left.pop_back()) {
    if (left.back().stmt->kind == Stmt::Kind::Try) left.back().guarded.emplace_back(out_.position(), 0);
    enclosures_.push_back(std::move(left.back()));
  }
}

}  // namespace shufflelab::java
