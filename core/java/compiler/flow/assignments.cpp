#include "core/java/compiler/flow/assignments.h"

#include <algorithm>
#include <boost/dynamic_bitset.hpp>

#include "core/java/compiler/model/tree.h"

namespace shufflelab::java {
namespace {

using tree::Expr;
using tree::Stmt;

// Variables are numbered with the class's blank final fields first, and then the function's locals.
struct State {
  boost::dynamic_bitset<> surely;
  boost::dynamic_bitset<> possibly;

  void join(const State& other) {
    surely &= other.surely;
    possibly |= other.possibly;
  }
};

class Assignments {
 public:
  Assignments(SymbolTable& symbols, Function& function, std::vector<FieldSymbol*> fields,
              const State* afterInitializers)
      : symbols_(symbols),
        function_(function),
        fields_(std::move(fields)),
        afterInitializers_(afterInitializers),
        size_(fields_.size() + function.locals.size()),
        state_{boost::dynamic_bitset<>(size_), boost::dynamic_bitset<>(size_)} {}

  // The state of the fields at the function's end.
  State analyze() {
    for (Local* parameter : function_.parameters) define(*parameter);
    for (const Function::Capture& capture : function_.captures) define(*capture.copy);
    visit(*function_.body);
    land(Stmt::Kind::Return, nullptr);
    for (const Local* local : function_.locals) {
      if (!local->capturedAt || !local->reassignedAt) continue;
      error(*local->capturedAt,
            concat("A lambda or an inner class cannot use ", local->name, ", as it changes at line ",
                   std::to_string(file().unit->source.lineOf(local->reassignedAt->begin)), "."));
    }
    state_.surely.resize(fields_.size());
    state_.possibly.resize(fields_.size());
    return state_;
  }

 private:
  struct Exit {
    const Stmt* jump;
    State state;
    bool yieldsFalse = false;
  };

  [[nodiscard]] const FileSymbol& file() const { return *function_.owner->file; }
  void error(Span span, std::string message) { symbols_.diagnostics().error(file(), span, std::move(message)); }
  [[nodiscard]] State unreachable() const {
    return {boost::dynamic_bitset<>(size_).set(), boost::dynamic_bitset<>(size_)};
  }
  [[nodiscard]] size_t indexOf(const Local& local) const { return fields_.size() + local.index; }

  [[nodiscard]] std::optional<size_t> variableOf(const Expr& expr) const {
    if (expr.is(Expr::Kind::Local)) return indexOf(*expr.local);
    const auto field = std::ranges::find(fields_, expr.field);
    if (field == fields_.end() || (!expr.operands.empty() && expr.operands[0]->local != function_.parameters[0]))
      return std::nullopt;
    return field - fields_.begin();
  }

  void define(const Local& local) { define(indexOf(local)); }
  void define(size_t variable) {
    state_.surely.set(variable);
    state_.possibly.set(variable);
  }

  void assign(const Expr& target) {
    const std::optional<size_t> variable = variableOf(target);
    if (!variable) return;
    if (state_.possibly[*variable]) {
      if (target.local != nullptr) target.local->reassignedAt = target.span;
      if (target.local == nullptr || target.local->isFinal) {
        error(target.span, concat(nameOf(target), " is final, and may already have its value here."));
      }
    }
    define(*variable);
    for (boost::dynamic_bitset<>& assigned : tries_) assigned.set(*variable);
  }

  static std::string_view nameOf(const Expr& variable) {
    return variable.local != nullptr ? variable.local->name : variable.field->name;
  }

  // Continues with the jumps to `target`, as well as with what falls through.
  void land(Stmt::Kind kind, const Stmt* target) {
    std::erase_if(exits_, [&](const Exit& exit) {
      const bool arrives = exit.jump->kind == kind && exit.jump->target == target;
      if (arrives) state_.join(exit.state);
      return arrives;
    });
  }

  // Leaves the state for when the condition holds, and returns the one for when it does not.
  State split(const Expr& condition) {
    if (condition.is(Expr::Kind::Constant) && condition.type->is(ValueKind::Boolean))
      return condition.isConstant(true) ? unreachable() : std::exchange(state_, unreachable());
    if (condition.is(Expr::Kind::Not)) return std::exchange(state_, split(*condition.operands[0]));
    if (condition.is(Expr::Kind::And)) {
      State otherwise = split(*condition.operands[0]);
      otherwise.join(split(*condition.operands[1]));
      return otherwise;
    }
    if (condition.is(Expr::Kind::Or)) {
      const State early = std::exchange(state_, split(*condition.operands[0]));
      State otherwise = split(*condition.operands[1]);
      state_.join(early);
      return otherwise;
    }
    if (condition.is(Expr::Kind::Conditional)) {
      State other = split(*condition.operands[0]);
      State otherwise = split(*condition.operands[1]);
      std::swap(state_, other);
      otherwise.join(split(*condition.operands[2]));
      state_.join(other);
      return otherwise;
    }
    if (condition.is(Expr::Kind::Switch)) return visitSwitch(*condition.statement);
    visit(condition);
    return state_;
  }

  void visit(const Expr& expr) {
    switch (expr.kind) {
      case Expr::Kind::Not:
      case Expr::Kind::And:
      case Expr::Kind::Or:
      case Expr::Kind::Conditional:
      case Expr::Kind::Switch: state_.join(split(expr)); return;
      // What could not be understood may have assigned anything.
      case Expr::Kind::Error: state_.surely.set(); return;
      case Expr::Kind::Assign:
      case Expr::Kind::Update:
        if (expr.is(Expr::Kind::Update)) {
          visit(*expr.operands[0]);
          define(*expr.local);
        } else {
          visitParts(*expr.operands[0]);
        }
        visit(*expr.operands[1]);
        assign(*expr.operands[0]);
        return;

      default: visitParts(expr);
    }
    if (const std::optional<size_t> variable = variableOf(expr); variable && !state_.surely[*variable]) {
      error(expr.span, concat(nameOf(expr), " may not have been given a value before this."));
      state_.surely.set(*variable);
    }
    if (expr.is(Expr::Kind::InstanceOf) && expr.local != nullptr) define(*expr.local);
    if (expr.is(Expr::Kind::Call) && expr.method->isConstructor() && expr.method->owner == function_.owner) {
      const bool isInitializer = expr.method == function_.owner->instanceInitializer;
      for (size_t i = 0; i < fields_.size(); ++i) {
        state_.surely[i] = !isInitializer || afterInitializers_->surely[i];
        state_.possibly[i] = !isInitializer || afterInitializers_->possibly[i];
      }
    }
  }

  void visitParts(const Expr& expr) {
    if (expr.dropped != nullptr) visit(*expr.dropped);
    for (const tree::Store& store : expr.stores) visit(*store.value);
    for (const Expr* operand : expr.operands) visit(*operand);
  }

  void visit(const std::vector<Stmt*>& statements) {
    for (const Stmt* stmt : statements) visit(*stmt);
  }

  void visit(const Stmt& stmt) {
    switch (stmt.kind) {
      case Stmt::Kind::Block: visit(stmt.statements); break;
      case Stmt::Kind::Expression: visit(*stmt.value); break;
      case Stmt::Kind::Declare:
        state_.surely.reset(indexOf(*stmt.local));
        state_.possibly.reset(indexOf(*stmt.local));
        if (stmt.value == nullptr) break;
        visit(*stmt.value);
        define(*stmt.local);
        break;
      case Stmt::Kind::If: {
        State other = split(*stmt.value);
        visit(*stmt.body);
        std::swap(state_, other);
        if (stmt.otherwise != nullptr) visit(*stmt.otherwise);
        state_.join(other);
        break;
      }
      case Stmt::Kind::Loop: visitLoop(stmt); break;
      case Stmt::Kind::Switch: visitSwitch(stmt); break;
      case Stmt::Kind::Try: visitTry(stmt); break;
      default:
        if (stmt.kind == Stmt::Kind::Yield) {
          State otherwise = split(*stmt.value);
          exits_.push_back({&stmt, std::move(otherwise), true});
        } else if (stmt.value != nullptr) {
          visit(*stmt.value);
        }
        exits_.push_back({&stmt, std::exchange(state_, unreachable())});
        if (stmt.kind == Stmt::Kind::Throw) exits_.pop_back();
    }
    if (stmt.isBroken) land(Stmt::Kind::Break, &stmt);
  }

  // A second round shows what the first may have assigned. Inner loops then need only one, so this is not exponential.
  void visitLoop(const Stmt& loop) {
    State entry = state_;
    for (bool isLast = false;; isLast = true) {
      State done = loop.testsFirst ? split(*loop.value) : unreachable();
      visit(*loop.body);
      land(Stmt::Kind::Continue, &loop);
      visit(loop.statements);
      if (!loop.testsFirst) done = split(*loop.value);
      if (isLast || state_.possibly.is_subset_of(entry.possibly)) {
        state_ = std::move(done);
        return;
      }
      entry.possibly |= state_.possibly;
      state_ = entry;
    }
  }

  // As split() does.
  State visitSwitch(const Stmt& stmt) {
    visit(*stmt.value);
    State entry = std::exchange(state_, unreachable());
    for (const tree::Case& clause : stmt.cases) {
      state_.join(entry);
      visit(clause.body);
      // A variable declared in one case is in scope, but has no value, in the later ones.
      for (const Stmt* inner : clause.body) {
        if (inner->kind == Stmt::Kind::Declare) entry.surely.reset(indexOf(*inner->local));
      }
    }
    if (std::ranges::none_of(stmt.cases, &tree::Case::isDefault)) state_.join(entry);
    State otherwise = unreachable();
    std::erase_if(exits_, [&](const Exit& exit) {
      const bool arrives = exit.yieldsFalse && exit.jump->target == &stmt;
      if (arrives) otherwise.join(exit.state);
      return arrives;
    });
    land(Stmt::Kind::Yield, &stmt);
    return otherwise;
  }

  void visitTry(const Stmt& stmt) {
    const size_t earlierExits = exits_.size();
    const State entry = state_;
    tries_.emplace_back(size_);
    const auto interrupted = [&] { return State{entry.surely, entry.possibly | tries_.back()}; };
    visit(*stmt.body);
    State done = state_;
    const State thrown = interrupted();
    for (const tree::Catch& clause : stmt.catches) {
      state_ = thrown;
      define(*clause.local);
      visit(*clause.body);
      done.join(state_);
    }
    state_ = interrupted();
    tries_.pop_back();
    if (stmt.otherwise != nullptr) {
      const size_t ownExits = exits_.size();
      visit(*stmt.otherwise);
      const auto pass = [&](State& through) {
        through.surely |= state_.surely;
        through.possibly |= state_.possibly;
      };
      pass(done);
      for (size_t i = earlierExits; i < ownExits; ++i) pass(exits_[i].state);
    }
    state_ = std::move(done);
  }

  SymbolTable& symbols_;
  Function& function_;
  std::vector<FieldSymbol*> fields_;
  const State* afterInitializers_;
  size_t size_;
  State state_;
  std::vector<Exit> exits_;
  std::vector<boost::dynamic_bitset<>> tries_;  // What each open try statement has assigned.
};

std::vector<FieldSymbol*> blankFinals(const ClassSymbol& symbol, bool isStatic) {
  std::vector<FieldSymbol*> fields = symbol.fields;
  std::erase_if(fields, [&](const FieldSymbol* field) {
    return !field->has(kFinal) || field->has(kStatic) != isStatic || field->syntax == nullptr ||
           field->syntax->initializer != nullptr;
  });
  return fields;
}

}  // namespace

void checkAssignments(SymbolTable& symbols, ClassSymbol& symbol) {
  const auto run = [&](const MethodSymbol* method, const std::vector<FieldSymbol*>& fields,
                       const State* afterInitializers) {
    if (method == nullptr) return State{boost::dynamic_bitset<>(fields.size()), boost::dynamic_bitset<>(fields.size())};
    return Assignments(symbols, *method->function, fields, afterInitializers).analyze();
  };
  const auto requireAll = [&](const std::vector<FieldSymbol*>& fields, const State& end,
                              const MethodSymbol* constructor) {
    for (size_t i = 0; i < fields.size(); ++i) {
      if (end.surely[i]) continue;
      const bool isWritten = constructor != nullptr && constructor->syntax != nullptr;
      const Span span =
          isWritten ? Span{constructor->syntax->bodySpan.end - 1, constructor->syntax->bodySpan.end} : fields[i]->span;
      symbols.diagnostics().error(*symbol.file, span,
                                  concat("The final field ", fields[i]->name, " may never be given a value."));
    }
  };
  const std::vector<FieldSymbol*> statics = blankFinals(symbol, true);
  requireAll(statics, run(symbol.staticInitializer, statics, nullptr), nullptr);
  const std::vector<FieldSymbol*> fields = blankFinals(symbol, false);
  const State initialized = run(symbol.instanceInitializer, fields, nullptr);
  for (const MethodSymbol* method : symbol.methods) {
    if (method->function == nullptr) continue;
    if (method->isConstructor()) {
      requireAll(fields, run(method, fields, &initialized), method);
    } else {
      run(method, {}, nullptr);
    }
  }
}

}  // namespace shufflelab::java
